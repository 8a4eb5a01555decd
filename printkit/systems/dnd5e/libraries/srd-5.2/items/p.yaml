- name: Pearl of Power
  kind: wondrous item
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:oyster-pearl
  cost: action
  uses: 1
  per: day
  text: Once until dawn, with the pearl on you, a Magic action restores one of your spent spell slots, up to level 3.

- name: Periapt of Health
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:gem-pendant
  uses: 1
  per: day
  text: While you wear it, your saves to avoid or end being poisoned have advantage. Once until dawn, a Magic action heals you 2d4+2 HP.

- name: Periapt of Proof against Poison
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:gem-necklace
  text: While you wear it, you take no poison damage and cannot be poisoned.

- name: Periapt of Wound Closure
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:tribal-pendant
  text: While you wear it, you may count a death save's roll of 9 or lower as a 10, which passes. Each Hit Die that you roll to heal restores twice the HP.

- name: Philter of Love
  kind: potion
  rarity: uncommon
  icon: game:heart-bottle
  cost: bonus
  applies: Charmed
  text: Drink it, or feed it to another creature. The drinker is charmed for 1 h by the next creature that it sees within 10 min.

- name: Pipes of Haunting
  kind: wondrous item
  rarity: uncommon
  icon: game:pan-flute
  cost: action
  charges: 3
  regains: 1d3 at dawn
  range: 30 ft
  save: wis
  dc: 15
  applies: Frightened
  text: "Play them as a Magic action and spend 1 charge. Each creature you pick in range saves. Fail: frightened for 1 min; save again at each turn's end. One that passes is immune to these pipes for 24 h."

- name: Pipes of the Sewers
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:rat
  charges: 3
  regains: 1d3 at dawn
  text: |-
    While you carry them, rats and giant rats are indifferent to you, and attack only if you threaten or harm them.
    Playing is a Magic action. As you play, a bonus action spends 1 to 3 charges. Each calls a **Swarm of Rats** toward the music by the shortest way, or is wasted if too few rats are within half a mile (GM's call).
    An uncontrolled swarm that comes within 30 ft as you play makes a DC 15 Wis save. Fail: it is friendly to your side and obeys you while you play each round; with no orders it only defends itself. If it passes, or later starts a turn over 30 ft from you, it is free and immune for 24 h.

- name: Plate Armor of Etherealness
  kind: armor
  rarity: legendary
  attunement: true
  icon: game:spectre
  cost: action
  fits: [Half Plate Armor, Plate Armor]
  uses: 1
  per: day
  text: Once until dawn, give its command word as a Magic action. For 8 h, or until you repeat that or take it off, you are in the Border Ethereal, moving in any direction (up or down costs double), seeing 60 ft into the plane left behind, and interacting only with ethereal things. It fails on the Ethereal or a plane not bordering it. A return into an occupied spot shunts to the nearest empty one, for 2 force per foot.

- name: Portable Hole
  kind: wondrous item
  rarity: rare
  icon: game:hole
  cost: action
  text: |-
    A Magic action spreads this cloth on a solid surface, or folds it up. Open, it is an extradimensional pit, 6 ft across and 10 ft deep, that can be climbed out of but is never a way through. Folded, it keeps its contents, weighs almost nothing, and has 1 h of air to share. A creature inside gets out, within 5 ft, with an action and DC 10 Str (Athletics).
    Put in a Bag of Holding, Handy Haversack or like space, it destroys both, and creatures within 10 ft, unless in total cover, are pulled, one way, to a random spot on the Astral Plane.

- name: Potion of Acid Resistance
  kind: potion
  rarity: uncommon
  icon: game:acid-tube
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists acid damage.

- name: Potion of Animal Friendship
  kind: potion
  rarity: uncommon
  icon: game:paw-heart
  cost: bonus
  casts: [{from: Animal Friendship, level: 3, dc: 13}]
  text: "Drink it, or feed it to another creature. The drinker can cast **Animal Friendship** at level 3. Up to three beasts that it sees within 30 ft make a DC 13 Wis save. Fail: charmed for 24 h. The spell ends if the drinker or an ally damages a target."

- name: Potion of Clairvoyance
  kind: potion
  rarity: rare
  icon: game:eyeball
  cost: bonus
  text: Drink it, or feed it to another creature. For 10 min, with no concentration, the drinker has a sensor within 1 mile, in a place it has seen or visited, or an obvious one such as behind a door. The sensor is fixed, invisible, intangible and beyond harm. The drinker either sees or hears as if it stood there; a bonus action swaps the sense. Those who see the invisible see a glowing orb.

- name: Potion of Climbing
  kind: potion
  rarity: common
  icon: game:vial
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker climbs at its speed, and its Str (Athletics) checks to climb have advantage.

- name: Potion of Cloud Giant Strength
  kind: potion
  rarity: very rare
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 27, unless it is already higher.

- name: Potion of Cold Resistance
  kind: potion
  rarity: uncommon
  icon: game:snow-bottle
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists cold damage.

- name: Potion of Diminution
  kind: potion
  rarity: rare
  icon: game:drink-me
  cost: bonus
  text: Drink it, or feed it to another creature. For 1d4 h, with no concentration, the drinker and its gear are one size smaller. It has disadvantage on Str checks and saves, and deals 1d4 less damage (minimum 1) with weapons and unarmed strikes. Dropped items revert at once, thrown or fired ones after the attack.

- name: Potion of Fire Giant Strength
  kind: potion
  rarity: rare
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 25, unless it is already higher.

- name: Potion of Fire Resistance
  kind: potion
  rarity: uncommon
  icon: game:fire-bottle
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists fire damage.

- name: Potion of Flying
  kind: potion
  rarity: very rare
  icon: game:fluffy-wing
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker flies at its speed, and can hover. If still aloft at the end, it falls unless something else holds it up.

- name: Potion of Force Resistance
  kind: potion
  rarity: uncommon
  icon: game:round-potion
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists force damage.

- name: Potion of Frost Giant Strength
  kind: potion
  rarity: rare
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 23, unless it is already higher.

- name: Potion of Gaseous Form
  kind: potion
  rarity: rare
  icon: game:fluffy-swirl
  cost: bonus
  text: Drink it, or feed it to another creature. The drinker and its gear are mist for 1 h (no concentration), until it drops to 0 HP or ends this with a bonus action. It can only fly 10 ft (hover), but can share spaces and pass narrow gaps; liquids are solid to it. It resists bludgeoning, piercing and slashing, cannot be prone, and has advantage on Str, Dex and Con saves. It cannot talk, attack, cast, or use or drop objects.

- name: Potion of Giant Strength
  kind: potion
  rarity: varies
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength rises to its giant's score, if it is lower.
  table:
    rows:
      - [Giant, Str, Rarity]
      - [Hill, "21", Uncommon]
      - [Frost or stone, "23", Rare]
      - [Fire, "25", Rare]
      - [Cloud, "27", Very rare]
      - [Storm, "29", Legendary]

- name: Potion of Greater Healing
  kind: potion
  rarity: uncommon
  icon: game:potion-ball
  cost: bonus
  healing: 4d4+4
  text: Drink it, or feed it to another creature. The drinker regains the HP rolled.

- name: Potion of Growth
  kind: potion
  rarity: uncommon
  icon: game:growth
  cost: bonus
  text: Drink it, or feed it to another creature. For 10 min, with no concentration, the drinker and its gear are one size larger. It has advantage on Str checks and saves, and deals +1d4 damage with weapons and unarmed strikes. Dropped items revert at once, thrown or fired ones after the attack.

- name: Potion of Healing
  kind: potion
  rarity: common
  icon: game:health-potion
  cost: bonus
  healing: 2d4+2
  text: Drink it, or feed it to another creature. The drinker regains the HP rolled.

- name: Potion of Heroism
  kind: potion
  rarity: rare
  icon: game:standing-potion
  cost: bonus
  text: "Drink it, or feed it to another creature. For 1 h the drinker has 10 temporary HP and the effect of **Bless**, with no concentration: it adds 1d4 to each attack roll and save."

- name: Potion of Hill Giant Strength
  kind: potion
  rarity: uncommon
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 21, unless it is already higher.

- name: Potion of Invisibility
  kind: potion
  rarity: rare
  icon: game:invisible-face
  cost: bonus
  applies: Invisible
  text: Drink it, or feed it to another creature. The drinker is invisible for 1 h, or until it makes an attack roll, deals damage or casts a spell.

- name: Potion of Invulnerability
  kind: potion
  rarity: rare
  icon: game:square-bottle
  cost: bonus
  text: Drink it, or feed it to another creature. The drinker resists all damage for 1 min.

- name: Potion of Lightning Resistance
  kind: potion
  rarity: uncommon
  icon: game:bottled-bolt
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists lightning damage.

- name: Potion of Longevity
  kind: potion
  rarity: very rare
  icon: game:sands-of-time
  cost: bonus
  text: "Drink it, or feed it to another creature. The drinker's body grows 1d6+6 years younger, but no younger than 13. Each later one of these may age it 1d6+6 years instead: a 10% chance for the second, 20% for the third, and so on."

- name: Potion of Mind Reading
  kind: potion
  rarity: rare
  icon: game:potion-of-madness
  cost: bonus
  text: "Drink it, or feed it to another creature. The drinker has **Detect Thoughts** for 10 min, with no concentration. At once, or by Magic action later, sense minds within 30 ft that have language or telepathy (thin lead, 1 inch of metal or 1 ft of stone, dirt or wood blocks this), or read the top thoughts of one seen or sensed within 30 ft. Next turn a Magic action can probe: the target knows, and makes a DC 13 Wis save. Fail: learn its reasoning, mood and a main concern. Pass: the effect ends. While probed, it can end the effect with an action and a DC 13 Int (Arcana) check."

- name: Potion of Necrotic Resistance
  kind: potion
  rarity: uncommon
  icon: game:skull-in-jar
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists necrotic damage.

- name: Potion of Poison
  kind: potion
  rarity: uncommon
  icon: game:health-potion
  passes_for: Potion of Healing
  curse: It is poison, which an illusion makes look, smell and taste like a helpful potion. Identify shows the truth. The drinker takes 4d6 poison, and makes a DC 13 Con save or is poisoned for 1 h.

- name: Potion of Poison Resistance
  kind: potion
  rarity: uncommon
  icon: game:corked-tube
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists poison damage.

- name: Potion of Psychic Resistance
  kind: potion
  rarity: uncommon
  icon: game:potion-of-madness
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists psychic damage.

- name: Potion of Radiant Resistance
  kind: potion
  rarity: uncommon
  icon: game:holy-water
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists radiant damage.

- name: Potion of Resistance
  kind: potion
  rarity: uncommon
  icon: game:round-potion
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists one damage type, which the GM picks or rolls.
  table:
    rows:
      - [d10, Type, d10, Type]
      - ["1", Acid, "6", Necrotic]
      - ["2", Cold, "7", Poison]
      - ["3", Fire, "8", Psychic]
      - ["4", Force, "9", Radiant]
      - ["5", Lightning, "10", Thunder]

- name: Potion of Speed
  kind: potion
  rarity: very rare
  icon: game:bottled-bolt
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 min, with no concentration, the drinker has double speed, +2 AC and advantage on Dex saves. Each turn it has one extra action, only for Attack (a single attack), Dash, Disengage, Hide or Utilize. Unlike Haste, it leaves no lethargy.

- name: Potion of Stone Giant Strength
  kind: potion
  rarity: rare
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 23, unless it is already higher.

- name: Potion of Storm Giant Strength
  kind: potion
  rarity: legendary
  icon: game:biceps
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker's Strength is 29, unless it is already higher.

- name: Potion of Superior Healing
  kind: potion
  rarity: rare
  icon: game:magic-potion
  cost: bonus
  healing: 8d4+8
  text: Drink it, or feed it to another creature. The drinker regains the HP rolled.

- name: Potion of Supreme Healing
  kind: potion
  rarity: very rare
  icon: game:spiral-bottle
  cost: bonus
  healing: 10d4+20
  text: Drink it, or feed it to another creature. The drinker regains the HP rolled.

- name: Potion of Thunder Resistance
  kind: potion
  rarity: uncommon
  icon: game:fizzing-flask
  cost: bonus
  text: Drink it, or feed it to another creature. For 1 h the drinker resists thunder damage.

- name: Potion of Vitality
  kind: potion
  rarity: very rare
  icon: game:heart-beats
  cost: bonus
  text: Drink it, or feed it to another creature. The drinker loses all exhaustion and is no longer poisoned. For 24 h, each Hit Die that it spends heals the most that it can.

- name: Potion of Water Breathing
  kind: potion
  rarity: uncommon
  icon: game:bubbling-flask
  cost: bonus
  text: Drink it, or feed it to another creature. For 24 h the drinker can breathe underwater.
