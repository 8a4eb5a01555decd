# Who can do what in one phase, `band`.
version: 2
keep: "{{ band.is_short }}"
column:
  - repeat: true
    fill: "{{ band.color }} tint"
    under: "{{ band.color }}"
    line: 1
    radius: 0.5
    pad: [0.3, 1, 0.3, 0.3]
    gap: 1.25
    valign: middle
    row:
      - {use: medal, with: {thing: band}, width: 14pt, height: 14pt, pad: 2pt}
      - {text: "{{ words(band.number if band.track and round.numbered, band.name, between='\_\_') }}", style: name}
      - {prose: "{{ band.text }}", grow: 1}
  - if: "band.rows|map(attribute='rows')|map('selectattr', 'has_figures')|map('list')|select|list"
    use: deed-heads
    with: {heading: none, ink: "'muted'", heads: columns, indent: 84 if wide else 0}
    repeat: true
    under: none
  - {for: who in band.rows, use: owners-rows, with: {rows: who.rows, facts: false}}
  - {if: not band.rows, ruled: 7mm, lines: 2, color: rule}
