version: 2
about: Card stock. Cut, fold, and hang them on the screen in order.
stock: card
piece: tent
size: "{{ aid.size }}"
design: 2.5x3.5in
options:
  size: {type: size, default: 2.5x3.5in, about: A tent's size before folding.}
  spine: {type: length, default: 4mm, about: "The screen's thickness, between the two folds; 0 for one fold."}
  each: {type: flag, default: false, about: "A tent for each copy, even where a kind shares one place in the order."}
