version: 2
about: Plain paper. Pass it round, and have each player pencil their figures in.
stock: paper
kind: pages
