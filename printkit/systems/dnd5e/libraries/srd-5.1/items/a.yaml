- name: Adamantine Armor
  kind: armor
  rarity: uncommon
  icon: game:breastplate
  fits: [Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, heavy armor]
  text: While you wear it, critical hits on you count as ordinary hits.

- name: Air Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:saphir
  cost: action
  text: Break this blue sapphire, using it up, to summon an air elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Ammunition, +1
  kind: ammunition
  rarity: uncommon
  icon: game:broadhead-arrow
  fits: [ammunition]
  bonus: 1
  text: You have +1 to attack and damage rolls with this piece. It loses its magic when it hits a target.

- name: Ammunition, +1, +2, or +3
  kind: ammunition
  rarity: varies
  icon: game:arrow-cluster
  fits: [ammunition]
  text: Add this piece's bonus to attack and damage rolls with it. It loses its magic when it hits a target.
  table:
    rows:
      - [Rarity, Bonus]
      - [Uncommon, "+1"]
      - [Rare, "+2"]
      - [Very rare, "+3"]

- name: Ammunition, +2
  kind: ammunition
  rarity: rare
  icon: game:charged-arrow
  fits: [ammunition]
  bonus: 2
  text: You have +2 to attack and damage rolls with this piece. It loses its magic when it hits a target.

- name: Ammunition, +3
  kind: ammunition
  rarity: very rare
  icon: game:energy-arrow
  fits: [ammunition]
  bonus: 3
  text: You have +3 to attack and damage rolls with this piece. It loses its magic when it hits a target.

- name: Amulet of Health
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:heart-necklace
  text: While you wear it, your Con is 19, unless it is already higher.

- name: Amulet of Proof against Detection and Location
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:sight-disabled
  text: While you wear it, divination magic can't find or target you, and scrying sensors can't perceive you.

- name: Amulet of the Planes
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:intricate-necklace
  cost: action
  casts: [Plane Shift]
  text: |-
    Wearing it, name a place you know well on another plane, and make a DC 15 Int check.
    **Pass:** You cast Plane Shift. You and up to eight willing creatures holding hands arrive at or near that place.
    **Fail:** You and all creatures and objects within 15 ft go astray. Roll a d100: 1-60 is a random spot on that plane, and 61-100 a random plane.

- name: Anchor Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:anchor
  cost: action
  text: It works once. Touch it to a boat or ship, and nothing can move that vessel for 24 h, or until you touch the token to it again. The token then vanishes.

- name: Animated Shield
  kind: shield
  rarity: very rare
  attunement: true
  icon: game:winged-shield
  fits: [Shield]
  cost: bonus
  text: Hold it and say its command word. For 1 min it hovers in your space and guards you as if wielded, with your hands free. It stops early if you use a bonus action, are incapacitated or die. It then drops into a free hand, or to the ground.

- name: Apparatus of the Crab
  kind: wondrous item
  rarity: legendary
  icon: game:crab
  applies: Grappled
  text: |-
    This Large, 500 lb iron barrel has a hidden catch (DC 20 Investigation) for its hatch. It holds two Medium or smaller creatures, and needs one as pilot. It has AC 20, 200 HP and immunity to poison and psychic. With legs and tail out, it walks and swims 30 ft.
    Shut, it is airtight and watertight, with 10 h of air shared among those who breathe. It floats, and dives to 900 ft; any deeper, it takes 2d6 bludgeoning a minute.
    A creature inside can use an action to work one or two levers, which then spring back.
  table:
    rows:
      - [Lever, Up, Down]
      - ["1", Legs and tail out, "In: speed 0, with no bonuses"]
      - ["2", Front shutter opens, It shuts]
      - ["3", Four side shutters open, They shut]
      - ["4", Two claws out, Claws in]
      - ["5", "Each claw that is out attacks: +8, reach 5 ft, 2d6 bludgeoning", "The same, but a hit only leaves the target grappled (escape DC 15)"]
      - ["6", Go forward, Go backward]
      - ["7", Turn 90° left, Turn 90° right]
      - ["8", "Bright light for 30 ft, dim for 30 ft more", Light off]
      - ["9", Sink up to 20 ft in liquid, Rise up to 20 ft in liquid]
      - ["10", Rear hatch opens, It shuts and seals]

- name: Armor of Acid Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist acid damage.

- name: Armor of Cold Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist cold damage.

- name: Armor of Fire Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist fire damage.

- name: Armor of Force Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist force damage.

- name: Armor of Invulnerability
  kind: armor
  rarity: legendary
  attunement: true
  icon: game:cape-armor
  fits: [Plate Armor]
  uses: 1
  per: day
  text: While you wear it, you resist nonmagical damage. Once until dawn, an action makes you immune to such damage for 10 min, or until the armor comes off.

- name: Armor of Lightning Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist lightning damage.

- name: Armor of Necrotic Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist necrotic damage.

- name: Armor of Poison Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist poison damage.

- name: Armor of Psychic Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist psychic damage.

- name: Armor of Radiant Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist radiant damage.

- name: Armor of Resistance
  kind: armor
  rarity: rare
  attunement: true
  icon: game:armor-vest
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
  icon: game:armor-vest
  fits: [light armor, medium armor, heavy armor]
  text: While you wear it, you resist thunder damage.

- name: Armor of Vulnerability
  kind: armor
  rarity: rare
  attunement: true
  icon: game:shoulder-armor
  fits: [Plate Armor]
  text: While you wear it, you resist one of bludgeoning, piercing and slashing damage. The GM picks or rolls which.
  curse: Only Identify or attuning reveals the curse. Attuning makes you vulnerable to the two of bludgeoning, piercing and slashing that the armor does not resist. This lasts, even with the armor off, until Remove Curse or like magic targets you.
  alias: Armor of Resilience

- name: Armor, +1
  kind: armor
  rarity: rare
  icon: game:chest-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 1
  text: You have +1 AC while you wear it.

- name: Armor, +1, +2, or +3
  kind: armor
  rarity: varies
  icon: game:armor-upgrade
  fits: [light armor, medium armor, heavy armor]
  text: Add its bonus to your AC while you wear it.
  table:
    rows:
      - [Rarity, Bonus]
      - [Rare, "+1"]
      - [Very rare, "+2"]
      - [Legendary, "+3"]

- name: Armor, +2
  kind: armor
  rarity: very rare
  icon: game:layered-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 2
  text: You have +2 AC while you wear it.

- name: Armor, +3
  kind: armor
  rarity: legendary
  icon: game:abdominal-armor
  fits: [light armor, medium armor, heavy armor]
  bonus: 3
  text: You have +3 AC while you wear it.

- name: Arrow of Slaying
  kind: ammunition
  rarity: very rare
  icon: game:barbed-arrow
  fits: [ammunition]
  text: "It is made to slay one type, race or group of creature. Such a creature that it damages makes a DC 17 Con save. Fail: an extra 6d10 piercing. Pass: half as much. Once it deals this extra damage, it loses its magic. Bolts and other ammunition of slaying work alike."

- name: Arrow-Catching Shield
  kind: shield
  rarity: rare
  attunement: true
  icon: game:arrows-shield
  fits: [Shield]
  text: While you wield it, you have a further +2 AC against ranged attacks, so +4 in all. When a ranged attack is aimed at a target within 5 ft of you, your reaction can make you its target instead.
