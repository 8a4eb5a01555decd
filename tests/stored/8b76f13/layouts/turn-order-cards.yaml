version: 1
about: Card stock. Cut out and lay them in a column.
size: "{{ aid.size }}"
design: 3.5x1.5in
upright_design: 2.75x2.75in
options:
  size: {type: size, default: 3.5x1.5in, about: A card's size.}
