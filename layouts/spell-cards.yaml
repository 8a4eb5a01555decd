version: 2
about: Card stock. Cut on the lines, and give each caster their deck.
stock: card
size: "{{ aid.size }}"
design: poker
options:
  size: {type: size, default: poker, about: "poker, bridge, mini, tarot, or a width and height like 63x88mm."}
