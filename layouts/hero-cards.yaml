version: 2
about: Card stock. Cut on the lines, and give each player their own, with a pencil.
stock: card
size: "{{ aid.size }}"
options:
  size: {type: size, default: 5x7.5in, about: "A width and height; long cards run on."}
