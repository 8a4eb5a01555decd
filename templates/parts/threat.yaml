# One row of the hit table, `line`, with the cells for this `part` of the targets. They take `span` of its width.
version: 2
pad: "{{ [1 if hit_sheet.is_roomy else 0.15, 0] }}"
over: "{{ 'none' if loop.first or line.is_rider else 'rule' }}"
line: 0.4
keep: true
column:
  - valign: middle
    row:
      - grow: 1
        pad: "{{ [0, 0.5, 0, 2 if line.is_rider else 0] }}"
        leading: 1.08
        column:
          - {if: not line.is_rider, text: "{{ line.name }}", style: name, leading: 1}
          - {if: line.is_rider, text: "{{ line.name }}", font: italic, color: purple}
          - {if: line.cells, text: "{{ line.notes }}"}
      - width: 52pt
        align: center
        leading: 1
        column:
          - {text: "{{ line.roll }}", style: name, leading: 1}
          - {if: line.is_save and line.dc is none, text: DC, style: label blank, align: left, pad: 0.5}
          - if: line.is_save
            text:
              - {text: "DC\_{{ line.dc }} ", style: name, color: purple, size: "{{ 'lead' if line.cells else 'large' }}"}
              - {text: "{{ line.save }}", style: label, color: purple, spacing: 0}
      - width: 72pt
        align: center
        pad: [0, 0.5]
        column:
          - {text: "{{ line.harm }}", style: figure, color: red, size: "{{ 'large' if line.harm is number and (hit_sheet.is_roomy or not line.cells) else 'lead' }}", leading: 1}
          - {if: line.cells, text: "{{ line.dice }}", style: fine, leading: 1}
      - if: line.cells
        width: "{{ span }}"
        valign: middle
        row:
          - for: cell in share(line.cells, part, parts)
            grow: 1
            align: center
            pad: [0, 0.4]
            column:
              - {text: "{{ cell.needs }}", style: figure, size: "{{ 'head' if hit_sheet.is_roomy else 'large' }}", color: "{{ 'purple' if line.is_save else 'ink' }}", leading: 0.95}
              - {text: "{{ cell.odds }}", style: fine, leading: 1}
              - {if: cell.needs is none, box: , style: blank, width: 22pt}
      - if: not line.cells
        width: "{{ span }}"
        pad: [0, 0.5, 0, 1.5]
        leading: 1.08
        column:
          - box:
          - text:
              - {text: "{{ line.dice }}{{ ' · ' if line.notes else '. ' if line.effect else '' }}"}
              - {text: "{{ line.notes }}{{ '.' if line.effect else '' }} ", style: strong}
              - prose: "{{ line.effect }}"
  - {if: line.under, prose: "{{ line.under }}", leading: 1.08, pad: "{{ [0, 0, 0, 2 if line.is_rider else 0] }}"}
