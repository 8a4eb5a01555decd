# The card for a game in which each side rolls once: a spot for each side, and the phases that the winner opens.
version: 2
style: page
column:
  - {use: order-heading}
  - grow: 1
    pad: [0.5, 2, 1]
    gap: 2
    row:
      - for: "side in [['The party', 'game:three-friends', 'blue'], ['Their foes', 'game:minions', 'red']]"
        grow: 1
        stroke: "{{ side[2] }}"
        line: 1.2
        radius: corner
        fill: "{{ side[2] }} tint"
        pad: 1.5
        gap: 2
        align: center
        valign: middle
        column:
          - {text: "{{ side[0] }}", style: head, color: "{{ side[2] }} deep"}
          - gap: 3
            valign: middle
            row:
              - {box: , grow: 1}
              - {emblem: "{{ side[1] }}", color: "{{ side[2] }}", width: 48pt, height: 48pt}
              - {text: Won the roll, style: label, fill: white, stroke: "{{ side[2] }}", radius: corner, valign: middle, pad: 2, width: "{{ aid.size + 4 }}pt", height: "{{ aid.size + 4 }}pt"}
              - {box: , grow: 1}
  - for: phase in phases|selectattr('track')|list
    pad: [0.5, 2]
    gap: 1.5
    valign: middle
    row:
      - {use: medal, with: {thing: phase}}
      - {text: "{{ phase.number }}. {{ phase.name }}", style: name, width: 30%, lines: 1}
      - {prose: "{{ phase.text }}", grow: 1, leading: 1.1}
  - {text: "{{ system.credit }}", style: footer, align: center, pad: [1, 2, 2mm]}
