# A label over each of the `columns` of a table of deeds that `heads` fills.
version: 2
each:
  - {if: columns.roll, style: label, spacing: 0, align: center, width: "{{ columns.roll }}pt", column: [{if: heads.roll, text: To hit}]}
  - {if: columns.save, style: label, spacing: 0, align: center, width: "{{ columns.save }}pt", column: [{if: heads.save, text: Save}]}
  - if: columns.harm or (wide and columns.dice)
    style: label
    spacing: 0
    align: "{{ 'left' if wide else 'right' }}"
    width: "{{ max(36, columns.harm + (4 + columns.dice if wide else 0)) }}pt"
    column: [{if: heads.harm, text: Damage}]
