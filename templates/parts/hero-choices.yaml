# The `choices` that any hero has: in two columns, with icons of the colour `ink`, or else `run_in` as one paragraph.
version: 2
size: "{{ small }}"
column:
  - if: run_in|default(false)
    text:
      - for: choice in choices
        each:
          - {text: "{{ choice.name }}\_", style: strong}
          - {if: choice.cost, text: "{{ choice.cost }} ", style: strong, color: "{{ ink }}"}
          - prose: "{{ choice.text }}\_ "
  - if: not run_in|default(false)
    across: "{{ 2 if piece.width > 280 and choices|length > 1 else 1 }}"
    gap: 0.6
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
