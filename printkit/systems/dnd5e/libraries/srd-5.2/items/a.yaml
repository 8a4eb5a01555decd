- name: Adamantine Armor
  kind: armor
  rarity: uncommon
  icon: game:abdominal-armor
  fits: [Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, heavy armor]
  text: While you wear it, critical hits on you count as ordinary hits.

- name: Air Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:saphir
  cost: action
  text: Break this blue sapphire as a Utilize action, which ends its magic. An **Air Elemental** appears in the nearest empty space. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action).

- name: Ammunition of Slaying
  kind: ammunition
  rarity: very rare
  icon: game:barbed-arrow
  fits: [ammunition]
  text: "It is made to kill one type of creature. If its name gives none, the GM picks or rolls. A creature of that type that it damages makes a DC 17 Con save. Fail: +6d10 force. Pass: half of that. Dealing this extra damage ends its magic."
  table:
    rows:
      - [d100, Type, d100, Type]
      - ["01-10", Aberration, 51-60, Fey]
      - [11-15, Beast, 61-70, Fiend]
      - [16-20, Celestial, 71-75, Giant]
      - [21-25, Construct, 76-80, Monstrosity]
      - [26-35, Dragon, 81-85, Ooze]
      - [36-45, Elemental, 86-90, Plant]
      - [46-50, Humanoid, 91-00, Undead]

- name: Ammunition, +1
  kind: ammunition
  rarity: uncommon
  icon: game:arrow-flights
  fits: [ammunition]
  bonus: 1
  text: You have +1 to attack and damage rolls with this piece. It loses its magic once it hits.

- name: Ammunition, +1, +2, or +3
  kind: ammunition
  rarity: varies
  icon: game:arrow-flights
  fits: [ammunition]
  text: You have a bonus, set by its rarity, to attack and damage rolls with this piece. It loses its magic once it hits.
  table:
    rows:
      - [Rarity, Bonus]
      - [Uncommon, "+1"]
      - [Rare, "+2"]
      - [Very rare, "+3"]

- name: Ammunition, +2
  kind: ammunition
  rarity: rare
  icon: game:broadhead-arrow
  fits: [ammunition]
  bonus: 2
  text: You have +2 to attack and damage rolls with this piece. It loses its magic once it hits.

- name: Ammunition, +3
  kind: ammunition
  rarity: very rare
  icon: game:charged-arrow
  fits: [ammunition]
  bonus: 3
  text: You have +3 to attack and damage rolls with this piece. It loses its magic once it hits.

- name: Amulet of Health
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:heart-necklace
  text: Wearing it raises your Constitution to 19, if it is lower.

- name: Amulet of Proof against Detection and Location
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:sight-disabled
  text: While you wear it, divination spells cannot target you and scrying sensors cannot perceive you, unless you let them.

- name: Amulet of the Planes
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:double-necklace
  cost: action
  casts: [Plane Shift]
  text: "Wearing it, take a Magic action, name a familiar place on another plane, and make a DC 15 Int (Arcana) check. Pass: you cast **Plane Shift**, taking you and up to eight willing creatures, hands joined, to that place or near it. Fail: you and every creature and object within 15 ft go to a random spot on a plane from the table."
  table:
    rows:
      - [d100, Plane]
      - ["01-60", The one you named]
      - [61-70, "1d6: 1 Air, 2 Earth, 3 Fire, 4 Water, 5 Feywild, 6 Shadowfell"]
      - [71-80, "1d8: 1 Arborea, 2 Arcadia, 3 Beastlands, 4 Bytopia, 5 Elysium, 6 Mechanus, 7 Mount Celestia, 8 Ysgard"]
      - [81-90, "1d8: 1 Abyss, 2 Acheron, 3 Carceri, 4 Gehenna, 5 Hades, 6 Limbo, 7 Nine Hells, 8 Pandemonium"]
      - [91-00, Astral]

- name: Anchor Feather Token
  kind: wondrous item
  rarity: uncommon
  icon: game:anchor
  cost: action
  text: Touch it to a boat or ship as a Magic action. Nothing can move the vessel for 24 h, or until you touch the token to it again. The token is then gone.

- name: Animated Shield
  kind: shield
  rarity: very rare
  attunement: true
  icon: game:vibrating-shield
  cost: bonus
  fits: [Shield]
  text: Holding it, take a bonus action to set it hovering in your space for 1 min. It guards you as if wielded, and your hands are free. It stops early if you end this (bonus action), die or are incapacitated. It then drops into a free hand, or else to the ground.

- name: Apparatus of the Crab
  kind: wondrous item
  rarity: legendary
  icon: game:crab
  applies: Grappled
  text: |-
    A DC 20 Int (Investigation) check finds the hatch's catch on this 500 lb iron barrel. It holds two creatures up to Medium, and needs one pilot. It is a Large object: AC 20, 200 HP, immune to poison and psychic, speed and swim 30 ft (0 with its legs in).
    Shut, it is airtight and watertight, with 10 h of air shared among those who breathe. It floats, and can dive to 900 ft; deeper, it takes 2d6 bludgeoning a minute.
    A Utilize action inside works up to two levers, which then spring back.
  table:
    rows:
      - [Lever, Up, Down]
      - ["1", Legs out, "Legs in: no speed, nor bonuses to it"]
      - ["2", Front shutter opens, It shuts]
      - ["3", Side shutters open, They shut]
      - ["4", Two claws out, Claws in]
      - ["5", "Each claw that is out: +8 to hit, reach 5 ft, 2d6 bludgeoning", "The same attack, but a hit only leaves the target grappled (escape DC 15)"]
      - ["6", "Forward, if legs are out", "Backward, likewise"]
      - ["7", "Turn 90° left, if legs are out", "Turn 90° right, likewise"]
      - ["8", "Bright light for 30 ft, dim for 30 ft more", Light off]
      - ["9", Sink up to 20 ft in liquid, Rise up to 20 ft in liquid]
      - ["10", Rear hatch opens, It seals]

- name: Armor of Acid Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist acid damage.

- name: Armor of Cold Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist cold damage.

- name: Armor of Fire Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist fire damage.

- name: Armor of Force Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist force damage.

- name: Armor of Invulnerability
  kind: armor
  rarity: legendary
  attunement: true
  icon: game:armor-upgrade
  fits: [Plate Armor]
  uses: 1
  per: day
  text: |-
    While you wear it, you resist bludgeoning, piercing and slashing.
    **Metal Shell** (once until dawn): a Magic action makes you immune to those three for 10 min, or until the armor comes off.

- name: Armor of Lightning Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist lightning damage.

- name: Armor of Necrotic Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist necrotic damage.

- name: Armor of Poison Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist poison damage.

- name: Armor of Psychic Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist psychic damage.

- name: Armor of Radiant Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist radiant damage.

- name: Armor of Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist one damage type, which the GM picks or rolls.
  table:
    rows:
      - [d10, Type, d10, Type]
      - ["1", Acid, "6", Necrotic]
      - ["2", Cold, "7", Poison]
      - ["3", Fire, "8", Psychic]
      - ["4", Force, "9", Radiant]
      - ["5", Lightning, "10", Thunder]

- name: Armor of Thunder Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist thunder damage.

- name: Armor of Vulnerability
  kind: armor
  rarity: rare
  attunement: true
  icon: game:lamellar
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist one of bludgeoning, piercing and slashing. The GM picks or rolls which.
  curse: "Attuning curses you: you are vulnerable to the two of bludgeoning, piercing and slashing that it does not resist, even with the armor off, and cannot choose to end the attunement. Remove Curse or like magic on you ends this. Only Identify or attuning reveals the curse."
  alias: Armor of Warding

- name: Armor, +1
  kind: armor
  rarity: rare
  icon: game:breastplate
  fits: [light armor, medium armor, heavy armor]
  bonus: 1
  text: You have +1 to AC while you wear it.

- name: Armor, +1, +2, or +3
  kind: armor
  rarity: varies
  icon: game:breastplate
  fits: [light armor, medium armor, heavy armor]
  text: You have a bonus, set by its rarity, to AC while you wear it.
  table:
    rows:
      - [Rarity, Bonus]
      - [Rare, "+1"]
      - [Very rare, "+2"]
      - [Legendary, "+3"]

- name: Armor, +2
  kind: armor
  rarity: very rare
  icon: game:chest-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 2
  text: You have +2 to AC while you wear it.

- name: Armor, +3
  kind: armor
  rarity: legendary
  icon: game:layered-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 3
  text: You have +3 to AC while you wear it.

- name: Arrow-Catching Shield
  kind: shield
  rarity: rare
  attunement: true
  icon: game:arrows-shield
  fits: [Shield]
  text: While you wield it, you have +2 AC against ranged attack rolls, on top of a shield's usual bonus. When a ranged attack roll is aimed at a target within 5 ft of you, you may use your reaction to be its target instead.
