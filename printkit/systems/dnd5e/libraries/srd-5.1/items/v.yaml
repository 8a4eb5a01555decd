- name: Vicious Weapon
  kind: weapon
  rarity: rare
  icon: game:barbed-spear
  fits: [weapon]
  text: On a natural 20 to hit with it, the critical hit deals an extra 2d6 of the weapon's damage type.

- name: Vorpal Sword
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:decapitation
  fits: [Greatsword, Longsword, Scimitar]
  bonus: 3
  text: |-
    You have +3 to attack and damage rolls with it. It ignores resistance to slashing.
    A natural 20 to hit a creature cuts off one of its heads, which kills it if it can't live without that head. It takes an extra 6d8 slashing instead if it is immune to slashing, has or needs no head, has legendary actions, or is too big in the GM's view.
