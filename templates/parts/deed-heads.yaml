# The head of a table of deeds: its `heading` in `ink`, and a label over each of the `columns` that `heads` fills.
version: 2
sticky: true
under: "{{ ink }}"
line: 0.6
pad: [0.6, 0, 0.2]
gap: 1
valign: bottom
style: label
spacing: 0
leading: 1
row:
  - {if: wide, text: "{{ heading or ' ' }}", color: "{{ ink }}", spacing: 0.08, width: "{{ 108 + indent }}pt"}
  - {if: not wide, text: "{{ heading or ' ' }}", color: "{{ ink }}", spacing: 0.04, grow: 1}
  - {if: columns.roll, text: "{{ 'To hit' if heads.roll else ' ' }}", align: center, width: "{{ max(28, 11.5 * columns.roll) }}pt"}
  - {if: columns.save, text: "{{ 'Save' if heads.save else ' ' }}", align: center, width: "{{ max(28, 9.5 * columns.save) }}pt"}
  - if: columns.harm or (wide and columns.dice)
    text: "{{ 'Damage' if heads.harm else ' ' }}"
    align: "{{ 'left' if wide else 'right' }}"
    width: "{{ max(36, 12 * columns.harm + (4 + 8.7 * columns.dice if wide else 0)) }}pt"
