- name: Vicious Weapon
  kind: weapon
  rarity: rare
  icon: game:serrated-slash
  fits: [weapon]
  text: Its hits on creatures deal +2d6 damage of the weapon's own type.

- name: Vorpal Sword
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:decapitation
  fits: [Glaive, Greatsword, Longsword, Scimitar]
  bonus: 3
  text: |-
    You have +3 to attack and damage rolls with it. It ignores resistance to slashing.
    A natural 20 to hit a creature cuts off one of its heads, killing it if it cannot live without that head. The creature takes +30 slashing instead if it is immune to slashing, has or needs no head, is too big (GM's call), or spends a use of Legendary Resistance.
