- name: Universal Solvent
  kind: wondrous item
  rarity: legendary
  icon: game:corked-tube
  cost: action
  charges: 1d6+1
  text: Each charge is an ounce. As a Utilize action, pour any number on a surface in reach. Each at once dissolves 1 square foot of any adhesive, even Sovereign Glue.
