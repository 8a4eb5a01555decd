version: 1
about: Card stock. Cut on the lines.
size: "{{ aid.size }}"
design: poker
options:
  size: {type: size, default: poker, about: "poker, bridge, mini, tarot, or a width and height like 63x88mm."}
