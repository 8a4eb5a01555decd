version: 1
about: Cut out and slide into the screen; the last panel faces the players.
size: "{{ aid.size }}"
options:
  orientation: {default: landscape, choices: [portrait, landscape], about: Which way up the panels are.}
  size: {type: size, default: page, about: "A panel's size, like 8x10in or a5; by default, as large as the paper allows."}
