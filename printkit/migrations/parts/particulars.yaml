# All else about `who`: its details, traits and notes, boxes for what it can spend, and in a game of turns its actions.
version: 2
gap: 0.75
column:
  - leading: 1.12
    text:
      - for: detail in who.details
        each:
          - {text: "{{ detail.label }}\_", style: strong, color: muted}
          - {text: "{{ detail.value }}\_\_ ", color: muted}
      - if: who.spell_names
        each: [{text: "Spells\_", style: strong, color: muted}, {text: "{{ who.spell_names }}\_\_ ", color: muted}]
      - for: trait in who.passives
        each:
          - {text: "{{ trait.name }}. ", style: strong}
          - {prose: "{{ trait.text }}\_ "}
      - {prose: "{{ who.notes }}", color: oxblood}
  - {for: pools in who.pool_lines, use: spend}
  - for: pool in who.refills
    gap: 0.5
    column:
      - {text: "{{ words(pool.owner, pool.label ~ ': ' ~ pool.value ~ ' in each round', between=' · ') }}", style: label}
      - across: "{{ 10 if piece.width > 450 else 5 }}"
        gap: 0.5
        grid:
          - for: number in range(1, rounds + 1)
            style: blank
            valign: middle
            pad: [0, 0.75]
            gap: 0.3
            row:
              - {text: "{{ number }}", style: label, color: accent, spacing: 0, grow: 1}
              - {for: pip in range(pool.pips), box: , width: "{{ 9 if pool.pips < 4 else 5 }}pt", height: 9pt, radius: round, stroke: muted}
  - if: who.lines
    across: "{{ 2 if piece.width > 450 else 1 }}"
    gap: 1
    over: "{{ 'rule' if who.details or who.passives or who.notes or who.pool_lines else 'none' }}"
    line: 0.4
    pad: [0.5, 0, 0]
    flow:
      - {if: who.pools_beside, use: spend, with: {pools: who.pools_beside}}
      - {for: deed in who.lines, use: deed, with: {owner: none}, pad: [0, 2.5, 0, 0]}
