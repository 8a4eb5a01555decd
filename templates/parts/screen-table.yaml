# A table, `sheet`, whose figures are its largest type.
version: 2
grow: "{{ sheet.rows|length }}"
table:
  - if: sheet.heading
    repeat: true
    under: "{{ block.color }}"
    line: 0.4
    pad: [0.25, 0]
    valign: bottom
    row:
      - for: cell in sheet.heading
        text: "{{ cell.text }}"
        font: heading
        color: muted
        leading: 1
        align: "{{ cell.align }}"
        pad: [0, 0.5]
  - for: cells in sheet.rows
    grow: 1
    keep: true
    under: rule
    line: 0.4
    valign: middle
    row:
      - for: cell in cells
        grow: "{{ cell.grow }}"
        align: "{{ cell.align }}"
        pad: [0.2, 0.5]
        leading: 1.1
        text:
          - {text: "{{ cell.figure }}", font: heading, size: "{{ cell.size }}", color: "{{ block.color }}"}
          - {if: cell.figure, text: "\_{{ cell.text }}", color: muted}
          - {if: not cell.figure, prose: "{{ cell.text }}"}
