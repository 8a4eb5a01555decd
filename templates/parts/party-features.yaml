# All that the PCs have beside their figures, for a fight with no party sheet.
version: 2
gap: 0.6
column:
  - {use: small-head, with: {heading: "'The party’s features'"}, repeat: true}
  - for: who in run_sheet.party_in_full
    keep: "{{ who.lines|length <= 4 }}"
    gap: 0.25
    column:
      - {text: "{{ who.name }}", style: name, size: body, color: "{{ who.color }}", sticky: true}
      - {for: deed in who.lines, use: deed-sentence}
      - use: creature-facts
      - {use: use-boxes, with: {lines: who.short_pool_lines}}
      - {for: pool in who.refills, use: round-boxes, with: {cells: 3}}
