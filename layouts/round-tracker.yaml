version: 2
about: Cut out; follow the rounds with a paperclip or a coin.
stock: paper
size: page
options:
  style: {default: mat, choices: [mat, strip, grid], about: "A table mat; a narrow strip for a paperclip; or, where the order is rolled each round, a grid to write the rolls in."}
parts:
  strip: {size: 2.2x7in}
