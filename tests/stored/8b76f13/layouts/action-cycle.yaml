version: 1
about: Card stock. Cut on dashes, fold on dots, hang it over the screen.
kind: foldout
options:
  width: {type: length, about: "Its width; beyond the paper it becomes an accordion."}
  thickness: {type: length, default: 3mm, about: How thick the screen is.}
