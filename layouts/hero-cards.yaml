version: 2
about: Card stock. Cut on the lines, and give each player their own, with a pencil.
stock: card
size: "{{ aid.size or min(360, aid.room[0]) ~ 'x' ~ min(540, aid.room[1]) ~ 'pt' }}"
options:
  size: {type: size, about: "A card's size; 5x7.5in where the paper allows."}
parts:
  creature: {size: "{{ aid.size or min(360, aid.room[0]) ~ 'x' ~ min(270, aid.room[1] / 2) ~ 'pt' }}"}
  card: {size: poker, design: poker}
