# One of the rule set's small tables, `reference`.
version: 2
keep: true
gap: 0.75
column:
  - {text: "{{ reference.name }}", style: section}
  - table:
      - for: cells in reference.rows
        with: {top: loop.first}
        fill: "{{ 'wash' if top else 'none' }}"
        under: rule
        line: 0.4
        pad: [0.5, 0]
        valign: middle
        row:
          - for: cell in cells
            text: "{{ cell }}"
            style: "{{ 'label' if top or loop.first else 'name' }}"
            spacing: 0
            align: "{{ 'left' if loop.first else 'center' }}"
            pad: [0, 0.4]
            grow: 1
  - {prose: "{{ reference.text }}", size: body, color: muted}
