# What a player can do.
version: 2
if: round.choices
gap: 0.75
column:
  - {text: Your choices, style: section}
  - for: choice in round.choices
    grow: 1
    gap: 2
    valign: middle
    under: "{{ 'none' if loop.last else 'rule' }}"
    line: 0.4
    with: {few: round.choices|length <= 5}
    row:
      - {icon: "{{ choice.icon }}", size: "{{ 'display' if few else 'head' }}", color: accent}
      - grow: 1
        pad: [0, 0, 0.5]
        column:
          - {text: "{{ choice.name }}", style: "{{ 'head' if few else 'name' }}"}
          - {prose: "{{ choice.text }}", size: "{{ 'lead' if few else 'body' }}"}
