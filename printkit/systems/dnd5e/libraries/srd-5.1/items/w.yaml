- name: Wand of Binding
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:imprisoned
  charges: 7
  regains: 1d6+1 at dawn
  casts: [{from: Hold Person, dc: 17}, {from: Hold Monster, dc: 17}]
  text: |-
    Holding it, use an action to cast **Hold Person** (2 charges; a humanoid within 60 ft) or **Hold Monster** (5; 90 ft, not undead). A target you see makes a DC 17 Wis save or is paralyzed (concentration, 1 min); save again at each turn's end.
    **Escape** (1 charge): Gain advantage on a check to escape a grapple or, as a reaction, on a save against being paralyzed or restrained.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Enemy Detection
  kind: wand
  rarity: rare
  attunement: true
  icon: game:radar-sweep
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  text: |-
    Say its word and spend 1 charge. For 1 min, as long as you hold it, you know which way the nearest hostile creature within 60 ft is, but not how far. It finds even those that are ethereal, invisible, disguised or hidden.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Fear
  kind: wand
  rarity: rare
  attunement: true
  icon: game:terror
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [{from: Command, limit: only Flee or Grovel}]
  save: wis
  dc: 15
  applies: Frightened
  text: |-
    Hold it to use a power.
    **Command** (1 charge): A creature you see within 60 ft saves, if it understands you and is not undead. Fail: it spends its next turn fleeing or falling prone, as you order, unless that would directly harm it.
    **Cone of Fear** (2 charges): All in a 60 ft cone save. Fail: frightened of you for 1 min; save again at each turn's end. It must spend its turns getting as far from you as it can, and can't choose to come within 30 ft of you or take reactions. Its only actions are to Dash, to try to escape what holds it, or to Dodge if it has nowhere to go.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Fireballs
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:fireball
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Fireball]
  range: 150 ft
  area: 20 ft sphere
  save: dex
  dc: 15
  damage: 8d6 fire
  half: true
  text: |-
    Holding it, spend 1 charge to cast Fireball at 3rd level. Each further charge adds a level, and so 1d6. The fire goes round corners and lights loose flammable things.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Lightning Bolts
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:lightning-branches
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Lightning Bolt]
  area: 100x5 ft line
  save: dex
  dc: 15
  damage: 8d6 lightning
  half: true
  text: |-
    Holding it, spend 1 charge to cast Lightning Bolt at 3rd level, in a line from you. Each further charge adds a level, and so 1d6. Loose flammable things catch fire.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Magic Detection
  kind: wand
  rarity: uncommon
  icon: game:aura
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [Detect Magic]
  text: Holding it, spend 1 charge to cast Detect Magic (concentration, 10 min). You sense whether there is magic within 30 ft. An action then shows an aura on each visible creature or object there that bears magic, and its school. It is blocked by 1 ft of stone, 1 inch of common metal, thin lead, or 3 ft of wood or earth.

- name: Wand of Magic Missiles
  kind: wand
  rarity: uncommon
  icon: game:missile-swarm
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Magic Missile]
  range: 120 ft
  text: |-
    Holding it, spend 1 charge to cast Magic Missile at 1st level. Three darts each deal 1d4+1 force, with no attack roll or save. Share them among creatures you see. Each further charge adds a level, and so one dart.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Paralysis
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:frozen-body
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  range: 60 ft
  save: con
  dc: 15
  applies: Paralyzed
  text: |-
    Holding it, spend 1 charge to fire a ray at a creature you see, which saves. Fail: paralyzed for 1 min; save again at each turn's end.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Polymorph
  kind: wand
  rarity: very rare
  attunement: by a spellcaster
  icon: game:frog
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Polymorph]
  range: 60 ft
  save: wis
  dc: 15
  text: |-
    Holding it, spend 1 charge to cast Polymorph (concentration, 1 h) on a creature you see, which saves if unwilling. No effect on a shapechanger or one at 0 HP. It becomes a beast of CR up to its own CR or level, with the beast's statistics and HP. It can't speak, cast or use gear. At 0 HP it reverts, and excess damage carries over.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Secrets
  kind: wand
  rarity: uncommon
  icon: game:secret-door
  cost: action
  charges: 3
  regains: 1d3 at dawn
  text: Holding it, spend 1 charge. It throbs and points to the nearest secret door or trap within 30 ft, if there is one.

- name: Wand of the War Mage, +1
  kind: wand
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:crystal-wand
  text: While you hold it, your spell attacks have +1 to hit and ignore half cover.

- name: Wand of the War Mage, +1, +2, or +3
  kind: wand
  rarity: varies
  attunement: by a spellcaster
  icon: game:bolt-spell-cast
  text: While you hold it, your spell attacks add its bonus to hit, and ignore half cover.
  table:
    rows:
      - [Rarity, Bonus]
      - [Uncommon, "+1"]
      - [Rare, "+2"]
      - [Very rare, "+3"]

- name: Wand of the War Mage, +2
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:orb-wand
  text: While you hold it, your spell attacks have +2 to hit and ignore half cover.

- name: Wand of the War Mage, +3
  kind: wand
  rarity: very rare
  attunement: by a spellcaster
  icon: game:lunar-wand
  text: While you hold it, your spell attacks have +3 to hit and ignore half cover.

- name: Wand of Web
  kind: wand
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:cobweb
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Web]
  range: 60 ft
  area: 20 ft cube
  save: dex
  dc: 15
  text: |-
    Holding it, spend 1 charge to cast Web (concentration, 1 h). The webs need support, are difficult terrain and lightly obscure. A creature saves on entering them or starting its turn there. Fail: restrained; an action and a DC 15 Str check frees it. Fire burns a 5 ft cube away in 1 round, dealing 2d4 fire to any who start a turn in it.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Wonder
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:fairy-wand
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts:
    - {from: Slow, dc: 15}
    - {from: Faerie Fire, dc: 15, range: 120 ft}
    - {from: Gust of Wind, dc: 15}
    - {from: Detect Thoughts, dc: 15}
    - {from: Stinking Cloud, dc: 15, range: 120 ft}
    - {from: Lightning Bolt, dc: 15}
    - {from: Enlarge/Reduce, dc: 15, range: 120 ft}
    - {from: Fireball, dc: 15, range: 120 ft}
    - {from: Darkness, range: 120 ft}
    - {from: Invisibility, limit: self only}
  range: 120 ft
  text: "Holding it, spend 1 charge, pick a creature, object or point as the target, and roll. Its spells are DC 15, and any range in feet becomes 120 ft. An area is centered on the target and includes it. Where several could be affected, the GM picks at random. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [d100, Effect]
      - [1-5, You cast Slow.]
      - [6-10, You cast Faerie Fire.]
      - [11-15, You are stunned with awe until the start of your next turn.]
      - [16-20, You cast Gust of Wind.]
      - [21-25, "You cast Detect Thoughts on the target. If it is no creature, you take 1d6 psychic instead."]
      - [26-30, You cast Stinking Cloud.]
      - [31-33, Rain lightly obscures a 60 ft radius until the start of your next turn.]
      - [34-36, "An uncontrolled animal appears in the free space nearest the target. Roll a d100: 1-25 rhinoceros, 26-50 elephant, 51-100 rat."]
      - [37-46, You cast Lightning Bolt.]
      - [47-49, Butterflies heavily obscure a 30 ft radius for 10 min.]
      - [50-53, "The target grows, as by Enlarge/Reduce. If it is no creature or can't be affected, you do."]
      - [54-58, You cast Darkness.]
      - [59-62, Grass sprouts in a 60 ft radius. Grass already there is ten times its size for 1 min.]
      - [63-65, "A loose object within 120 ft of the target, at most 10 ft each way, goes to the Ethereal Plane (GM's choice)."]
      - [66-69, "You shrink, as by Enlarge/Reduce."]
      - [70-79, You cast Fireball.]
      - [80-84, You cast Invisibility on yourself.]
      - [85-87, "The target, or the creature nearest a point, sprouts leaves for 24 h or until picked."]
      - [88-90, 1d4 × 10 gems of 1 gp shoot out in a 30 by 5 ft line. Creatures in it evenly share 1 bludgeoning per gem.]
      - [91-95, "You and all within 30 ft of you who can see make a DC 15 Con save. Fail: blinded for 1 min; save again at each turn's end."]
      - [96-97, "The target, or the creature nearest a point, has blue skin for 1d10 days."]
      - [98-100, "The target (you, if it is no creature) makes a DC 15 Con save. Fail by 5 or more: petrified. Fail by less: restrained, and it saves again at the end of its next turn, to be freed on a pass or petrified on a fail. Greater Restoration or like magic undoes the stone."]

- name: Water Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:emerald
  cost: action
  text: Break this emerald, using it up, to summon a water elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Weapon, +1
  kind: weapon
  rarity: uncommon
  icon: game:broadsword
  fits: [weapon]
  bonus: 1
  text: You have +1 to attack and damage rolls with it.

- name: Weapon, +1, +2, or +3
  kind: weapon
  rarity: varies
  icon: game:crossed-swords
  fits: [weapon]
  text: Add its bonus to your attack and damage rolls with it.
  table:
    rows:
      - [Rarity, Bonus]
      - [Uncommon, "+1"]
      - [Rare, "+2"]
      - [Very rare, "+3"]

- name: Weapon, +2
  kind: weapon
  rarity: rare
  icon: game:shining-sword
  fits: [weapon]
  bonus: 2
  text: You have +2 to attack and damage rolls with it.

- name: Weapon, +3
  kind: weapon
  rarity: very rare
  icon: game:relic-blade
  fits: [weapon]
  bonus: 3
  text: You have +3 to attack and damage rolls with it.

- name: Well of Many Worlds
  kind: wondrous item
  rarity: legendary
  icon: game:magic-portal
  cost: action
  text: Spread this 6 ft round cloth on a solid surface to open a two-way portal to another world or plane, which the GM picks each time. An action folds it up and shuts the portal. After opening one, it can't open another for 1d8 h.

- name: Whip Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:whip
  cost: action
  text: "It works once. Throw it up to 10 ft, and it becomes a floating whip. As a bonus action, make a melee spell attack on a creature within 10 ft of the whip: +9 to hit, 1d6+5 force. Each later bonus action on your turn flies it up to 20 ft and attacks again. It vanishes after 1 h, if you dismiss it with an action, or if you are incapacitated or die."

- name: White Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:shoulder-scales
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist cold damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest white dragon within 30 miles is, and which way.

- name: Wind Fan
  kind: wondrous item
  rarity: uncommon
  icon: game:handheld-fan
  cost: action
  casts: [Gust of Wind]
  area: 60x10 ft line
  save: str
  dc: 13
  text: |-
    Holding it, cast Gust of Wind (concentration, 1 min). A creature that starts its turn in the wind saves, or is pushed 15 ft away. Moving toward you in it costs double. It clears gas and puts out open flames, and sheltered ones 50% of the time. A bonus action aims it anew.
    One use until dawn is safe. Each further use adds 20% to the chance (20%, 40% and so on) that it fails and tears into nonmagical rags.

- name: Winged Boots
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:winged-leg
  text: While you wear them, you fly at your walking speed, for up to 4 h in all. Each flight uses at least 1 min. If the time runs out in midair, you sink 30 ft a round until you land. Each 12 h unused gives back 2 h.

- name: Wings of Flying
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:wing-cloak
  cost: action
  text: Wearing this cloak, say its word, and it becomes wings that give you a fly speed of 60 ft. They last 1 h, or until you repeat the word as an action. You then can't use them for 1d12 h.
