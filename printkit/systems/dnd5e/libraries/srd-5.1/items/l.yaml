- name: Lantern of Revealing
  kind: wondrous item
  rarity: uncommon
  icon: game:old-lantern
  text: It burns 6 h on a pint of oil, with bright light for 30 ft and dim for 30 ft more. Invisible creatures and objects can be seen while in its bright light. An action lowers its hood, leaving only dim light for 5 ft.

- name: Luck Blade
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:clover
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 1
  charges: 1d4-1
  casts: [Wish]
  text: |-
    You have +1 to attack and damage rolls with it. While you carry it, you have +1 to saves.
    **Luck** (once until dawn, no action): While you carry it, reroll one attack, check or save, and keep the new roll.
    **Wish** (once until dawn): Holding it, use an action and 1 charge to cast Wish. That copies any spell of up to 8th level; other wishes strain you, as the spell says. With no charges, this power is gone.
