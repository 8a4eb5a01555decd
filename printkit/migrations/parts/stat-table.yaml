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
      - {text: "{{ heading }}", style: section, under: none, ornament: none, pad: 0, width: "{{ 0.235 * piece.width }}pt"}
      - for: stat in blank.stats
        grow: 1
        align: center
        column:
          - {text: "{{ stat.group if stat.group and (loop.first or blank.stats[loop.index - 2].group != stat.group) }}", style: label, spacing: 0, color: purple, align: left}
          - {text: "{{ stat.label }}", style: label, spacing: 0, color: "{{ 'purple' if stat.group else 'muted' }}", over: "{{ 'purple' if stat.group else 'none' }}", line: 0.4, pad: [0.25, 0.3, 0]}
      - {for: cell in spare, box: , grow: 1}
  - for: who in creatures or padded([], 5)
    with: {figures: (who or blank).stats}
    each:
      - over: "{{ 'none' if loop.first else 'rule' }}"
        line: 0.4
        valign: middle
        pad: [0.35, 0]
        row:
          - {if: who, use: who, with: {side: 18}, width: "{{ 0.235 * piece.width }}pt"}
          - {if: not who, box: , height: 6.2mm}
          - for: stat in figures
            pad: [0, 0.4]
            column:
              - {text: "{{ stat.value }}", style: figure, size: "{{ 'large' if stat.main else 'lead' }}"}
              - {if: stat.value is none, box: , style: blank}
          - {for: cell in spare, box: }
      - {if: who and who.has_particulars, use: particulars, pad: [0, 0, 0.75, 23pt]}
