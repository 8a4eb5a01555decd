# The `choices` that any hero has, in two columns, with icons of the colour `ink`.
version: 2
across: "{{ 2 if piece.width > 280 and choices|length > 1 else 1 }}"
gap: 0.6
size: "{{ small }}"
flow:
  - for: choice in choices
    keep: true
    gap: 0.75
    pad: [0, 1, 0, 0]
    row:
      - {if: choice.icon, icon: "{{ choice.icon }}", size: "{{ small + 2 }}", color: "{{ ink }}", valign: top}
      - grow: 1
        text:
          - {text: "{{ choice.name }}\_ ", style: strong}
          - {if: choice.cost, text: "{{ choice.cost }}\_ ", style: strong, color: "{{ ink }}"}
          - prose: "{{ choice.text }}"
