- name: Lantern of Revealing
  kind: wondrous item
  rarity: uncommon
  icon: game:old-lantern
  text: A pint of oil lights it for 6 h. It gives bright light for 30 ft and dim for 30 ft more. Invisible creatures and objects can be seen while in its bright light. A Utilize action lowers the hood, leaving dim light for 5 ft.

- name: Luck Blade
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:clover-spiked
  fits: [Glaive, Greatsword, Longsword, Rapier, Scimitar, Sickle, Shortsword]
  bonus: 1
  charges: 1d3
  casts: [Wish]
  text: |-
    You have +1 to attack and damage rolls with it. Carrying it gives +1 to saves.
    **Luck** (once until dawn, no action): if you carry it and are not incapacitated, reroll a failed d20 test and keep the new roll.
    **Wish** (once until dawn, action): holding it, spend 1 charge, which never returns. It copies any spell of level 8 or lower, ignoring requirements and costly components. Any other wish (see the spell) strains you: until a long rest each spell you cast deals you 1d10 necrotic per level (irreducible), your Str is 3 for 2d4 days, and there is a 33% chance that you can never cast Wish again.
