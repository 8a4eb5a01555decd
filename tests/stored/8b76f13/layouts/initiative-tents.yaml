version: 1
about: Card stock. Cut, fold, and hang them on the screen in order.
size: "{{ aid.size }}"
design: 2.5x3.5in
options:
  size: {type: size, default: 2.5x3.5in, about: A tent's size before folding.}
