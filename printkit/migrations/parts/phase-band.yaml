# Who can do what in one phase, `band`.
version: 2
keep: "{{ band.is_short }}"
gap: 0.75
column:
  - repeat: true
    fill: "{{ band.color }} tint"
    under: "{{ band.color }}"
    line: 1.2
    gap: 1.25
    row:
      - fill: "{{ band.color }}"
        color: "reverse {{ band.color }}"
        pad: [0.5, 1.5, 0.5, 0.75]
        gap: 1
        valign: middle
        row:
          - {icon: "{{ band.icon }}", size: head}
          - {text: "{{ words(band.number if band.track and round.numbered, band.name, between='\_\_') }}", style: name}
      - {prose: "{{ band.text }}", style: fine, color: ink, grow: 1, leading: 1.1, valign: middle, pad: [0.25, 0.5, 0.5, 0]}
  - for: who in band.actors
    keep: "{{ who.lines|length <= 3 }}"
    gap: 0.5
    over: "{{ 'none' if loop.first else 'rule' }}"
    line: 0.4
    pad: "{{ [0 if loop.first else 0.6, 0, 0] }}"
    column:
      - if: who.lines|length > 1
        repeat: true
        gap: 1
        valign: middle
        row:
          - {use: cameo, with: {side: 15}}
          - {text: "{{ who.name }}", style: name, color: "{{ who.color }}", grow: 1}
      - {if: who.lines|length > 1, for: deed in who.lines, use: deed, with: {owner: none}, pad: [0, 0, 0, 19pt]}
      - {if: who.lines|length == 1, use: deed, with: {deed: "who.lines[0]", owner: who}}
  - {if: not band.actors, ruled: 7mm, lines: 2, color: rule}
