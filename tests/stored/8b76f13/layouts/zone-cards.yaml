version: 1
about: Card stock. Cut out; the slots go beside the turn order.
size: "{{ aid.size }}"
design: 2.5x1.5in
options:
  size: {type: size, default: 2.5x1.5in, about: A slot's size; keep its height that of the turn order cards.}
parts:
  tile: {size: 1.1in}
  terrain: {size: 1.1in, shape: round, gap: 3pt}
