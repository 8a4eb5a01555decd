# The deeds of `who` that have one cost, `group`, under their column heads.
version: 2
column:
  - {use: deed-heads, with: {heading: group.heading, ink: who.color, heads: group.columns}, repeat: true}
  - {for: pool in who.refills, if: "pool.id in group.pools|map(attribute='id')|list", use: round-boxes, pad: [0.5, 0]}
  - {for: deed in group.rows, use: deed-row, with: {ruled: not loop.first}}
