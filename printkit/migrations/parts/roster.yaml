# A table of `creatures` and their figures under `heading`; `blank` gives the columns and the write-in rows.
version: 2
with: {spare: "range(max(blank_pc.stats|length, blank_npc.stats|length) - blank.stats|length)"}
table:
  - repeat: true
    under: accent
    line: 1.2
    pad: [0, 0, 0.5]
    valign: bottom
    row:
      - {text: "{{ heading }}", style: section, caps: false, under: none, pad: 0, width: 124pt}
      - for: stat in blank.stats
        grow: 1
        align: center
        column:
          - {text: "{{ stat.group if stat.group and (loop.first or blank.stats[loop.index - 2].group != stat.group) }}", style: label, color: accent, align: left}
          - {text: "{{ stat.label }}", style: label, spacing: 0.02, over: "{{ 'accent' if stat.group else 'none' }}", line: 0.4, pad: [0.25, 0.4, 0]}
      - {for: cell in spare, box: , grow: 1}
  - for: who in creatures or padded([], 6)
    with: {who: who or blank}
    each:
      - with: {name: "words(who.name, '×' ~ who.count if who.count > 1)", caption: "words(who.player, 'ally' if who.ally, words('seen as', who.alias) if who.alias, between=' · ')"}
        over: "{{ 'none' if loop.first else 'rule' }}"
        line: 0.4
        row:
          - {use: name, pad: [0.5, 1, 0.5, 0], width: 124pt}
          - for: stat in who.stats
            valign: middle
            pad: [0.5, 0.5]
            column:
              - {text: "{{ stat.value }}", style: figure, size: "{{ 'large' if stat.main else 'lead' }}", font: "{{ 'heading' if stat.main else 'body' }}"}
              - {if: stat.value is none, box: , style: blank}
          - {for: cell in spare, box: }
      - if: who.details or who.traits or who.notes or who.pools
        pad: [0.25, 0, 0.75, 5]
        gap: 0.5
        column:
          - use: about
          - use: pools
