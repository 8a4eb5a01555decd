# One `board` of the order track: columns of stops, each with a spot in every lane, and the tray after the last.
version: 2
style: page
column:
  - {use: order-heading, grow: 1}
  - pad: [0, 1]
    gap: 3pt
    row:
      - for: stops in board.columns
        grow: 1
        column:
          - if: stops
            height: 13pt
            row:
              - {text: Total, style: label, caps: false, spacing: 0, color: accent, width: 22pt, align: center, valign: middle}
              - for: lane in order_track.lanes
                grow: 1
                text: "{{ lane.name or '' }}"
                style: name
                size: body
                lines: 1
                align: center
                valign: middle
                color: "{{ lane.color or 'accent' }} deep"
                under: "{{ lane.color or 'accent' }}"
                line: 1.5
          - for: stop in stops
            height: "{{ board.spot }}pt"
            row:
              - width: 22pt
                with: {shade: "'accent' if stop.total is odd else 'accent deep'"}
                pad: [0.25, 0.25, 0, 0]
                column:
                  - grow: 1
                    fill: "{{ shade }}"
                    color: reverse accent
                    align: center
                    valign: middle
                    column:
                      - {text: "{{ stop.total|replace('-', '−') }}", style: figure, leading: 1, lines: 1, pad: [0, 1.7pt]}
                      - {for: "word in ['or', 'more' if stop.or_more else 'less']", if: stop.or_more or stop.or_less, text: "{{ word }}", style: name, size: fine, leading: 1}
                  # Each stop points at the next.
                  - {polygon: "0,-0.05 1,-0.05 0.5,1", height: 8pt, fill: "{{ shade }}"}
              - for: lane in order_track.lanes
                grow: 1
                emblem: "{{ lane.icon or system.icon }}"
                pad: "{{ 0.29 * board.spot }}pt"
                fill: white
                color: "{{ lane.color or 'accent' }} light"
                stroke: "{{ lane.color or 'accent' }} light"
                line: 0.6
                radius: corner
  - if: board.has_tray
    pad: [1.5, 1, 0]
    gap: 0.75
    column:
      - {text: "{{ order_track.tray_title }}", style: section, pad: [0, 1, 0.5], height: 17pt}
      - gap: 3pt
        row:
          - for: part in order_track.tray
            grow: 1
            height: "{{ board.spot + 26 }}pt"
            fill: white
            stroke: "{{ part.color or 'accent' }}"
            radius: corner
            column:
              - pad: [0.5, 1]
                gap: 1
                height: 26pt
                valign: middle
                row:
                  - {use: medal, with: {thing: "{'icon': part.icon or system.icon, 'color': part.color or 'accent'}"}}
                  - grow: 1
                    column:
                      - {text: "{{ part.name }}", style: name, leading: 1, lines: 1}
                      - {prose: "{{ part.text }}", leading: 1, lines: 1}
  - {text: "{{ system.credit }}", style: footer, align: center, pad: [1, 2, 2mm]}
