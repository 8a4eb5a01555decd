- name: Universal Solvent
  kind: wondrous item
  rarity: legendary
  icon: game:test-tubes
  cost: action
  text: Pour the tube out on a surface that you can reach. At once it dissolves up to 1 square ft of any adhesive, even Sovereign Glue.
