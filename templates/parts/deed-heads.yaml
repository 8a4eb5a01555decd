# The head of a table of deeds: its `heading` in `ink`, and a label over each of the `columns` that `heads` fills.
version: 2
sticky: true
under: "{{ ink }}"
line: 0.6
pad: [0.5, 0, 0.15]
gap: 1
valign: bottom
leading: 1
row:
  - {if: wide, text: "{{ heading }}", style: label, color: "{{ ink }}", width: 104pt}
  - {if: not wide, text: "{{ heading }}", style: label, color: "{{ ink }}", spacing: 0.02, grow: 1}
  - use: column-heads
