version: 2
about: Plain paper; keep it behind the screen.
stock: paper
kind: pages
options:
  orientation: {default: portrait, choices: [portrait, landscape], about: Which way up the page is.}
