version: 1
about: Card stock. Cut on the lines; keep them behind the screen.
size: "{{ aid.size }}"
options:
  size: {type: size, default: 3.5x5in, about: "poker, bridge, mini, tarot, or a width and height."}
