# This panel's share of the phase track. The clip slides over the slot, beside the picture.
version: 2
row:
  - for: run in runs(share(stops, panel, aid.panels), 'group')
    grow: "{{ run|length }}"
    column:
      - {text: "{{ run[0].group }}", style: name, caps: true, spacing: 0.14, align: center, fill: night, stroke: "{{ 'night' if aid.ink == 'saver' else 'gold' }}", color: reverse accent, pad: 0.5}
      - row:
          - for: stop in run
            grow: 1
            fill: "{{ stop.color }}"
            stroke: "{{ stop.color if aid.ink == 'saver' else 'gold' }}"
            color: "reverse {{ stop.color }}"
            align: center
            pad: [0, 0.5]
            column:
              - height: 22pt
                valign: middle
                first:
                  - {for: "size in ['head', 'large', 'lead', 'body', 'fine']", text: "{{ stop.short }}", style: name, size: "{{ size }}", lines: 1}
                  - {text: "{{ stop.number }}", style: name}
              - stack:
                  - {polygon: "0,1 0,0.18 0.5,0 1,0.18 1,1", width: 5mm, height: "{{ '12mm' if piece.height > 650 else '9mm' }}", at: right, fill: white, stroke: "{{ stop.color }}"}
                  - {emblem: "{{ stop.icon }}", shadow: true, pad: [0, 5.5mm, 1, 0]}
                width: "{{ '18mm' if stops|length / aid.panels * 56 < piece.width else '100%' }}"
