# This panel's stops of the phase track, each with what happens in it if there is room. The clip slides over the slot.
version: 2
with: {face: "fold_out.panels[panel - 1]"}
row:
  - for: run in runs(face.stops, 'group')
    grow: "{{ run|length }}"
    column:
      - {text: "{{ run[0].group }}", style: name, caps: true, spacing: 0.14, align: center, color: accent, pad: 0.5, stroke: accent, line: 0.8}
      - grow: 1
        row:
          - for: stop in run
            grow: 1
            width: "{{ 100 / run|length }}%"
            stroke: "{{ stop.color }}"
            line: 0.8
            align: center
            column:
              - {box: , height: 3pt, fill: "{{ stop.color }}"}
              - height: 22pt
                valign: middle
                pad: "{{ [0, 1.5 if stop in [face.stops[0], face.stops[-1]] else 0.5] }}"
                color: "{{ stop.color }}"
                first:
                  - {for: "size in ['head', 'large', 'lead', 9, 'fine']", if: "size != 'head' or piece.width / face.stops|length > 55", text: "{{ stop.name if fold_out.track_explains else stop.short }}", style: name, size: "{{ size }}", lines: 1}
                  - {text: "{{ stop.number }}", style: name}
              - if: fold_out.track_explains
                grow: 1
                pad: [0, 1.75, 1]
                column:
                  - {prose: "{{ stop.text }}", size: "{{ 'large' if piece.height > 650 and piece.width / face.stops|length > 150 else 'lead' if piece.width / face.stops|length > 90 and piece.height > 540 else 9 }}", leading: 1.1}
              - stack:
                  - {polygon: "0,1 0,0.18 0.5,0 1,0.18 1,1", width: 4mm, height: 9mm, at: right, fill: gold}
                  - {emblem: "{{ stop.icon }}", color: "{{ stop.color }}", pad: [0, 5mm, 2mm, 0]}
                width: 12mm
