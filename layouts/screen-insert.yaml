version: 2
about: Cut out and slide into the screen; the panel in large type faces the players.
stock: paper
size: "{{ aid.size }}"
options:
  orientation: {default: landscape, choices: [portrait, landscape], about: Which way up the panels are.}
  size: {type: size, default: page, about: "A panel's size, like 8x10in or a5; by default, as large as the paper allows."}
  panels: {type: raw, about: "The blocks on each panel, like [[round, party], players]; see `printkit list panels`."}
