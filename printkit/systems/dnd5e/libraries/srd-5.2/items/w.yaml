- name: Wand of Binding
  kind: wand
  rarity: rare
  attunement: true
  icon: game:crossed-chains
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Hold Monster, Hold Person]
  save: wis
  dc: 17
  text: |-
    Holding it, cast one of these at a target you can see (concentration, 1 min).
    **Hold Person** (2 charges): a humanoid within 60 ft.
    **Hold Monster** (5 charges): any creature within 90 ft.
    Fail: paralyzed; save again at each turn's end.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Enemy Detection
  kind: wand
  rarity: rare
  attunement: true
  icon: game:radar-sweep
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  text: "Spend 1 charge as a Magic action. For 1 min, while you hold it, you know which way the nearest hostile creature within 60 ft is, but not how far. It finds even invisible, ethereal, disguised or hidden ones. On spending the last charge, roll a d20: a 1 destroys it."

- name: Wand of Fear
  kind: wand
  rarity: rare
  attunement: true
  icon: game:terror
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [{from: Command, limit: flee or grovel only}, {from: Fear, area: 60 ft cone}]
  save: wis
  dc: 15
  text: |-
    **Command** (1 charge): a creature you see within 60 ft saves, or on its next turn, as you pick, flees as fast as it can, or falls prone and ends its turn.
    **Fear** (3 charges; concentration, 1 min): each creature in a 60 ft cone saves, or drops what it holds, is frightened, and must Dash away by the safest route each turn. It saves again when it ends a turn with no line of sight to you.
    You must hold the wand. On spending the last charge, roll a d20: a 1 destroys it.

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
    Holding it, spend 1 to 3 charges to cast **Fireball**. One casts it at level 3, and each further charge adds a level and 1d6. Each creature in the area saves. Flammable objects there start burning, unless worn or carried.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Lightning Bolts
  kind: wand
  rarity: rare
  attunement: by a spellcaster
  icon: game:bolt-spell-cast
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
    Holding it, spend 1 to 3 charges to cast **Lightning Bolt**. One casts it at level 3, and each further charge adds a level and 1d6. Each creature in the line, which starts at you, saves.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Magic Detection
  kind: wand
  rarity: uncommon
  icon: game:water-diviner-stick
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [Detect Magic]
  text: Holding it, spend 1 charge to cast **Detect Magic** (concentration, 10 min). You sense whether there is magic within 30 ft. If so, a Magic action shows an aura on each visible creature or object there that bears it, and the school of any spell. It cannot pierce thin lead, 1 inch of metal, or 1 ft of stone, dirt or wood.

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
    Holding it, spend 1 to 3 charges to cast **Magic Missile** at that level: three darts for 1 charge, four for 2, five for 3. Share them among creatures you can see. Each deals 1d4+1 force, with no attack roll or save.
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
    Holding it, spend 1 charge as a Magic action. One creature you can see saves. Fail: paralyzed for 1 min; save again at each turn's end.
    On spending the last charge, roll a d20: a 1 destroys it.

- name: Wand of Polymorph
  kind: wand
  rarity: very rare
  attunement: by a spellcaster
  icon: game:frog-prince
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [Polymorph]
  range: 60 ft
  save: wis
  dc: 15
  text: |-
    Holding it, spend 1 charge to cast **Polymorph** (concentration, 1 h). A creature you see saves, or becomes a beast you pick, of CR up to its own (or its level, with no CR). It keeps its alignment, personality, type, HP and Hit Dice. In that form it has the beast's HP as temporary HP, and it reverts when it has none. It cannot speak or cast, and its gear melds in, useless.
    On spending the last charge, roll a d20: a 1 destroys the wand.

- name: Wand of Secrets
  kind: wand
  rarity: uncommon
  icon: game:secret-door
  cost: action
  charges: 3
  regains: 1d3 at dawn
  text: Holding it, spend 1 charge as a Magic action. It pulses and points to the nearest secret door or trap within 60 ft, if there is one.

- name: Wand of the War Mage, +1
  kind: wand
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:crystal-wand
  text: While you hold it, you have +1 to spell attack rolls, and they ignore half cover.

- name: Wand of the War Mage, +1, +2, or +3
  kind: wand
  rarity: varies
  attunement: by a spellcaster
  icon: game:crystal-wand
  text: While you hold it, you have a bonus, set by its rarity, to spell attack rolls, and they ignore half cover.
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
  icon: game:crystal-wand
  text: While you hold it, you have +2 to spell attack rolls, and they ignore half cover.

- name: Wand of the War Mage, +3
  kind: wand
  rarity: very rare
  attunement: by a spellcaster
  icon: game:crystal-wand
  text: While you hold it, you have +3 to spell attack rolls, and they ignore half cover.

- name: Wand of Web
  kind: wand
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:spider-web
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  casts: [{from: Web, dc: 13}]
  range: 60 ft
  area: 20 ft cube
  text: |-
    Holding it, spend 1 charge to cast **Web** (concentration, 1 h). The web is lightly obscured difficult terrain, and ends at the start of your next turn unless hung between solid things or laid on a surface (5 ft deep). A creature that first enters on a turn, or starts its turn there, makes a DC 13 Dex save or is restrained while in it; escape takes an action and DC 13 Str (Athletics). Fire clears a 5 ft cube in 1 round, dealing 2d4 fire to any who start a turn in it.
    On spending the last charge, roll a d20: a 1 destroys the wand.

- name: Wand of Wonder
  kind: wand
  rarity: rare
  attunement: true
  icon: game:fairy-wand
  cost: action
  charges: 7
  regains: 1d6+1 at dawn
  range: 120 ft
  casts:
    - {from: Darkness, range: 120 ft}
    - {from: Faerie Fire, dc: 15, range: 120 ft}
    - {from: Fireball, dc: 15}
    - {from: Slow, dc: 15}
    - {from: Stinking Cloud, dc: 15, range: 120 ft}
    - {from: Gust of Wind, dc: 15, limit: in a line from you to the point}
    - {from: Lightning Bolt, dc: 15, limit: in a line from you to the point}
    - {from: Enlarge/Reduce, dc: 15, range: 120 ft}
    - {from: Invisibility, limit: self only}
    - {from: Polymorph, dc: 15, range: 120 ft, limit: into the form that you roll}
  text: "Holding it, spend 1 charge as a Magic action, pick a point in range, and roll. The effect starts from that point, unless it is on or from you. Its spells have DC 15 and a range of at least 120 ft. The GM picks at random among possible subjects. On spending the last charge, roll a d20: a 1 destroys it."
  table:
    rows:
      - [d100, Effect]
      - ["01-20", "You cast (1d10): 1-2 Darkness, 3-4 Faerie Fire, 5-6 Fireball, 7-8 Slow, 9-10 Stinking Cloud."]
      - [21-25, You are stunned until the start of your next turn.]
      - [26-30, "You cast Gust of Wind, in a line from you to the point."]
      - [31-35, You take 1d6 psychic.]
      - [36-40, "Rain lightly obscures a 60 ft radius, 120 ft high, for 1 min."]
      - [41-45, "Butterflies heavily obscure a 30 ft radius, 60 ft high, for 10 min."]
      - [46-50, "You cast Lightning Bolt, in a line from you to the point."]
      - [51-55, "The creature nearest the point grows, as by your Enlarge/Reduce. If it cannot be affected, you grow instead."]
      - [56-60, "An uncontrolled beast appears nearest the point, for 1 h or until 0 HP (1d4): 1 Rhinoceros, 2 Elephant, 3-4 Rat."]
      - [61-64, Grass covers the ground in a 60 ft radius. Any already there is ten times its size for 1 min.]
      - [65-68, "An object (GM's pick) within 120 ft of the point, if any, goes to the Ethereal Plane. It must be at most 10 ft each way, and not worn or carried."]
      - [69-72, "You shrink for 1 min, as by Enlarge/Reduce."]
      - [73-77, "The creature nearest the point sprouts leaves, which fall after 24 h if not picked."]
      - [78-82, "Each creature in a 30 ft emanation from you makes a DC 15 Con save. Fail: blinded for 1 min; save again at each turn's end."]
      - [83-87, You cast Invisibility on yourself.]
      - [88-92, "1d4x10 gems, worth 1 gp each, shoot from the wand in a 30x5 ft line toward the point. Each deals 1 bludgeoning, shared equally among the creatures there."]
      - [93-97, "You cast Polymorph on the creature nearest the point (1d4): 1 Black Bear, 2 Giant Wasp, 3-4 Frog."]
      - [98-00, "The creature nearest the point makes a DC 15 Con save. Fail: restrained, and it saves again at the end of its next turn. A pass frees it; a second failure leaves it petrified instead, until Greater Restoration or the like."]

- name: Water Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:emerald
  cost: action
  text: Break this emerald as a Utilize action, which ends its magic. A **Water Elemental** appears in the nearest empty space. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action).

- name: Weapon of Warning
  kind: weapon
  rarity: uncommon
  attunement: true
  icon: game:ringing-bell
  fits: [weapon]
  text: While it is in your reach, you and allies within 30 ft have advantage on initiative. When a fight starts, it wakes any of you from natural sleep, but not from magical sleep.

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
  icon: game:broadsword
  fits: [weapon]
  text: You have a bonus, set by its rarity, to attack and damage rolls with it.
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
  icon: game:rune-sword
  fits: [weapon]
  bonus: 3
  text: You have +3 to attack and damage rolls with it.

- name: Well of Many Worlds
  kind: wondrous item
  rarity: legendary
  icon: game:magic-portal
  cost: action
  text: Spread this cloth on a solid surface as a Magic action. It becomes a two-way portal, 6 ft across, to a world or plane that the GM picks each time. It stays open until a creature within 5 ft folds it up with a Magic action. After opening one portal, it needs 1d8 h before the next.

- name: Whip Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:whip
  cost: action
  text: "Throw it up to 10 ft as a Magic action: it becomes a floating whip. As a bonus action it makes a melee spell attack on a creature within 10 ft of it: +9 to hit, 1d6+5 force. Each later bonus action can fly it up to 20 ft and attack again. It is gone after 1 h, if you dismiss it (Magic action), or if you die or are incapacitated."

- name: White Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist cold damage. Once until dawn, a Magic action tells you how far and which way the nearest white dragon is, within 30 miles.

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
    Holding it, cast **Gust of Wind** (concentration, 1 min). A creature in the line as you cast, or ending its turn there, saves or is pushed 15 ft away. Moving toward you costs double. It scatters gas, puts out open flames such as candles, and sheltered ones half the time. A later bonus action turns it.
    Each further use before dawn adds a 20% chance (20%, 40% and so on) that it fails and is destroyed.

- name: Winged Boots
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:wingfoot
  cost: action
  charges: 4
  regains: 1d4 at dawn
  text: Wearing them, spend 1 charge as a Magic action for a fly speed of 30 ft for 1 h. If you are aloft when the time is up, you sink 30 ft a round to the ground.

- name: Wings of Flying
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:wing-cloak
  cost: action
  text: "A Magic action turns this cloak, as you wear it, into wings: you have a fly speed of 60 ft for 1 h, or until you end it with another. When they go, you fall if aloft, and must wait 1d12 h to use them again."
