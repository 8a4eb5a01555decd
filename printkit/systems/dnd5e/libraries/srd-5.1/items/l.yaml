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
    **Wish** (once until dawn): Holding it, use an action and 1 charge to cast Wish. With no charges, this power is gone. Wish copies any spell of up to 8th level, with no requirements. Or it makes a nonmagical object worth up to 25,000 gp; fully heals 20 creatures, with Greater Restoration; gives 10 a resistance, or 8 h of immunity to one spell or effect; forces a reroll from the last round; or does what the GM allows.
    Any wish but a copy strains you: until a long rest each spell you cast deals you 1d10 necrotic per level, your Str is at most 3 for 2d4 days, and there is a 33% chance you can never cast Wish again.
