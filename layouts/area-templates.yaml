version: 2
about: Card stock or clear film. Cut along each shape's broad line, and tape numbered parts edge to edge.
stock: card
size: "{{ tile.size }}"
parts:
  round: {size: "{{ tile.size }}", shape: round, gap: 3pt}
