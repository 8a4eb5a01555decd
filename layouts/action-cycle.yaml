version: 2
about: Card stock. Cut on dashes, fold on dots, hang it over the screen.
stock: card
kind: foldout
options:
  width: {type: length, about: "Its width, like 22in; a wide one is joined at the screen's hinges."}
  panels: {type: number, about: "How many of the screen's panels it covers; by default, judged by its width."}
  thickness: {type: length, default: 3mm, about: How thick the screen is.}
parts:
  strip: {size: "17x{{ 12 + 12.5 * run|length }}mm"}
