version: 2
about: Cut out and slide into the screen; panels that say "Game master" face you.
stock: paper
pencil: true
size: "{{ aid.size }}"
options:
  orientation: {default: landscape, choices: [portrait, landscape], about: Which way up the panels are.}
  size: {type: size, default: page, about: "A panel's size, like 8x10in or a5; by default, as large as the paper allows."}
  panels: {type: raw, about: "How many panels face you, or the blocks on each, like [[round, party], [statuses]]; see `printkit list panels`."}
  outside: {type: raw, about: "The panels that face the players: `players`, `cycle`, `rounds`, `statuses`, or the path of a picture."}
