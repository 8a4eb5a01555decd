version: 2
about: Card stock. Cut out; the slots go beside the turn order.
stock: card
piece: tile
size: "{{ aid.size }}"
design: 2.5x1.5in
options:
  size: {type: size, default: 2.5x1.5in, about: A slot's size; keep its height that of the turn order cards.}
  shape: {default: square, choices: [square, round], about: The cut of the terrain tokens.}
  all: {type: flag, default: false, about: "Every tile of the system, and not only those that can come up."}
parts:
  tile: {size: 1.1in}
  terrain: {size: 1.1in, round_when: aid.shape == 'round'}
