version: 1
about: Cut out; follow the rounds with a paperclip or a coin.
size: page
options:
  style: {default: mat, choices: [mat, strip], about: "A table mat, or a narrow strip for a paperclip."}
parts:
  strip: {size: 2.2x7in}
