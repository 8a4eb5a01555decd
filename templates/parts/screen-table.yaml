# A zebra table, `sheet`, whose figures are its largest type.
version: 2
grow: "{{ sheet.rows|length }}"
table:
  - if: sheet.heading
    repeat: true
    fill: "{{ block.color }} tint"
    pad: [0.5, 0.5]
    valign: bottom
    row:
      - for: cell in sheet.heading
        text: "{{ cell.text }}"
        style: label
        color: ink
        caps: false
        spacing: 0.02
        align: "{{ cell.align }}"
        pad: [0, 0.75]
  - for: cells in sheet.rows
    grow: 1
    keep: true
    fill: "{{ 'none' if loop.index % 2 else 'wash' }}"
    pad: [0.25, 0.5]
    valign: middle
    row:
      - for: cell in cells
        grow: "{{ cell.grow }}"
        align: "{{ cell.align }}"
        pad: [0.125, 0.75]
        leading: 1.1
        text:
          - {text: "{{ cell.figure }}", font: heading, size: "{{ cell.size }}", color: "{{ block.color }}"}
          - {if: cell.figure, text: "\_{{ cell.text }}", style: fine}
          - {if: not cell.figure, prose: "{{ cell.text }}"}
