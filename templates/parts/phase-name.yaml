# The picture, the number and the name of a phase, `band`.
version: 2
gap: 1
valign: middle
pad: [0, 0, 0, 0.25]
row:
  - {use: medal, with: {thing: band}, width: 13pt, height: 13pt, pad: 1.75pt}
  - {text: "{{ words(band.number if band.track and round.numbered, band.name, between='\_\_') }}", style: name, grow: 1}
