# One action or spell, `deed`, with its figures in `columns`, and a line over it if it is `ruled`.
version: 2
keep: true
over: "{{ 'rule' if ruled and not deed.is_cast else 'none' }}"
line: 0.4
pad: [0.2, 0]
with: {is_below: not wide or (deed.is_wordy and deed.has_figures)}
column:
  - if: wide or deed.has_figures
    gap: 1
    valign: middle
    row:
      - {if: wide, width: 104pt, gap: 0.5, valign: middle, row: [{use: deed-name, grow: 1}, {boxes: "{{ deed.beside }}", size: "{{ 'large' if who.count > 1 else 'lead' }}", color: muted}]}
      - {if: not wide, use: deed-name, grow: 1}
      - if: deed.has_figures or (wide and deed.is_brief)
        each:
          - {if: columns.roll, text: "{{ first(deed.roll, ' ') }}", style: name, leading: 1, align: center, width: "{{ columns.roll }}pt"}
          - {if: columns.save, text: "{{ deed.save_to_make or ' ' }}", style: strong, color: purple, align: center, width: "{{ columns.save }}pt"}
          - if: columns.harm or (wide and columns.dice)
            width: "{{ max(36, columns.harm + (4 + columns.dice if wide else 0)) }}pt"
            gap: 1
            valign: middle
            align: "{{ 'left' if wide else 'right' }}"
            row:
              - {text: "{{ first(deed.harm, ' ') }}", style: name, color: red, leading: 1, align: "{{ 'right' if deed.harm is number or not wide else 'left' }}", width: "{{ max(1, columns.harm) }}pt"}
              - {if: wide, text: "{{ deed.dice }}", grow: 1}
      - {if: wide, use: deed-words, with: {notes: true, prose: not is_below}, grow: 1}
  - if: is_below
    gap: 1
    valign: middle
    pad: "{{ [0, 0, 0, 2 if wide else 0] }}"
    row:
      - {use: deed-words, with: {notes: not wide, prose: true}, grow: 1}
      - {if: not wide, boxes: "{{ deed.beside }}", size: "{{ 'large' if who.count > 1 else 'lead' }}", color: muted}
  - {boxes: "{{ deed.below }}", size: "{{ 'large' if who.count > 1 else 'lead' }}", color: muted, pad: [0.25, 0]}
