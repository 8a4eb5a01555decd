version: 2
about: Card stock. Cut on dashes, fold on dots, hang it over the screen.
stock: card
kind: foldout
options:
  width: {type: length, about: "Its width; beyond the paper it becomes an accordion."}
  thickness: {type: length, default: 3mm, about: How thick the screen is.}
parts:
  strip: {size: "17x{{ 12 + 12.5 * run|length }}mm"}
