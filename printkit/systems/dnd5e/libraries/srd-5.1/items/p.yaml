- name: Pearl of Power
  kind: wondrous item
  rarity: uncommon
  attunement: by a spellcaster
  icon: game:oyster-pearl
  cost: action
  uses: 1
  per: day
  text: Once until dawn, while you carry it, its command word restores one spell slot that you have spent. A slot of 4th level or higher comes back as 3rd level.

- name: Periapt of Health
  kind: wondrous item
  rarity: uncommon
  icon: game:tribal-pendant
  text: While you wear it, you can't catch a disease, and any that you already have has no effect.

- name: Periapt of Proof against Poison
  kind: wondrous item
  rarity: rare
  icon: game:emerald-necklace
  text: "While you wear it, no poison affects you: you take no poison damage, and can't be poisoned."

- name: Periapt of Wound Closure
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:bandage-roll
  text: While you wear it, you become stable if you start your turn dying, and each Hit Die that you roll to heal restores double.

- name: Philter of Love
  kind: potion
  rarity: uncommon
  icon: game:perfume-bottle
  cost: action
  applies: Charmed
  text: The first creature that you see within 10 min of drinking it has you charmed for 1 h. If you are usually drawn to its species and gender, you take it for your true love for that time.

- name: Pipes of Haunting
  kind: wondrous item
  rarity: uncommon
  icon: game:pan-flute
  cost: action
  charges: 3
  regains: 1d3 at dawn
  save: wis
  dc: 15
  applies: Frightened
  text: "You need proficiency with wind instruments. Play them and spend 1 charge. Each creature within 30 ft that hears them makes the save; you may spare all those not hostile to you. Fail: frightened of you for 1 min; save again at each turn's end. One that passes is immune to these pipes for 24 h."

- name: Pipes of the Sewers
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:rat
  cost: action
  charges: 3
  regains: 1d3 at dawn
  text: |-
    You need proficiency with wind instruments. Rats and giant rats don't attack you unless you threaten or harm them.
    **Call:** As you play (an action), a bonus action spends 1 to 3 charges. Each draws a swarm of rats by the shortest way, not yet under your control. It is wasted if the GM finds too few rats within half a mile.
    **Sway:** When a swarm of rats that no one else controls comes within 30 ft as you play, you may pit your Cha check against its Wis check. Win: it is friendly to your side and obeys while you play each round as an action; with no orders it only defends itself. If you lose, or it starts a turn unable to hear the pipes, it acts normally and can't be swayed for 24 h.

- name: Plate Armor of Etherealness
  kind: armor
  rarity: legendary
  attunement: true
  icon: game:black-knight-helm
  fits: [Plate Armor]
  uses: 1
  per: day
  text: Once until dawn, while you wear it, an action and its word put you in the Border Ethereal for 10 min, as by Etherealness. Taking it off, or an action to repeat the word, ends this. You move in any direction, through anything not ethereal; up or down costs double. You hear the plane you left and see 60 ft of it. Only ethereal things affect or are affected by you, and others can't normally perceive you. If you return in an occupied spot, shift to the nearest free one and take 2 force per foot moved.

- name: Portable Hole
  kind: wondrous item
  rarity: rare
  icon: game:hole
  cost: action
  text: |-
    Spread this cloth on a solid surface to open an extradimensional hole, 6 ft across and 10 ft deep. It makes no passage, and creatures can climb out. An action folds it up, near-weightless, with all inside. A creature shut in has 10 min of air; an action and a DC 10 Str check gets it out, within 5 ft of the cloth or its bearer.
    Putting it in another item's extradimensional space destroys both, and pulls creatures within 10 ft one way to a random spot on the Astral Plane.

- name: Potion of Acid Resistance
  kind: potion
  rarity: uncommon
  icon: game:fizzing-flask
  cost: action
  text: Drink it, and you resist acid damage for 1 h.

- name: Potion of Animal Friendship
  kind: potion
  rarity: uncommon
  icon: game:paw-heart
  cost: action
  casts: [{from: Animal Friendship, dc: 13}]
  text: "Drink it, and for 1 h you can cast Animal Friendship at will, as an action. A beast you see within 30 ft, with Int 3 or less, that sees and hears you, makes a DC 13 Wis save. Fail: charmed by you for 24 h, or until you or a companion harms it."

- name: Potion of Clairvoyance
  kind: potion
  rarity: rare
  icon: game:eyeball
  cost: action
  text: Drink it for the effect of Clairvoyance (concentration, 10 min). Put an invisible, untouchable sensor within 1 mile, in a place you have seen or visited, or an obvious one such as behind a door. It stays there, and you either see or hear through it; an action switches. Those who see invisible things see a glowing orb.

- name: Potion of Climbing
  kind: potion
  rarity: common
  icon: game:mountain-climbing
  cost: action
  text: Drink it, and for 1 h you climb at your walking speed, with advantage on Athletics checks to climb.

- name: Potion of Cloud Giant Strength
  kind: potion
  rarity: very rare
  icon: game:muscle-up
  cost: action
  text: Drink it, and for 1 h your Str is 27, unless it is already higher.

- name: Potion of Cold Resistance
  kind: potion
  rarity: uncommon
  icon: game:snow-bottle
  cost: action
  text: Drink it, and you resist cold damage for 1 h.

- name: Potion of Diminution
  kind: potion
  rarity: rare
  icon: game:contract
  cost: action
  text: "Drink it, and you and your gear shrink for 1d4 h, as by Enlarge/Reduce, with no concentration. You are one size smaller: half the height and 1/8 the weight. You have disadvantage on Str checks and saves, and your weapons deal 1d4 less damage (minimum 1)."

- name: Potion of Fire Giant Strength
  kind: potion
  rarity: rare
  icon: game:fire-punch
  cost: action
  text: Drink it, and for 1 h your Str is 25, unless it is already higher.

- name: Potion of Fire Resistance
  kind: potion
  rarity: uncommon
  icon: game:fire-bottle
  cost: action
  text: Drink it, and you resist fire damage for 1 h.

- name: Potion of Flying
  kind: potion
  rarity: very rare
  icon: game:feathered-wing
  cost: action
  text: Drink it, and for 1 h you fly at your walking speed and can hover. If it ends in midair, you fall, unless something else holds you up.

- name: Potion of Force Resistance
  kind: potion
  rarity: uncommon
  icon: game:square-bottle
  cost: action
  text: Drink it, and you resist force damage for 1 h.

- name: Potion of Frost Giant Strength
  kind: potion
  rarity: rare
  icon: game:ice-golem
  cost: action
  text: Drink it, and for 1 h your Str is 23, unless it is already higher.

- name: Potion of Gaseous Form
  kind: potion
  rarity: rare
  icon: game:fog
  cost: action
  text: Drink it, and you and your gear are mist for 1 h, with no concentration. A bonus action or dropping to 0 HP ends it. You move only by flying 10 ft, and hover. You can share creatures' spaces and pass through cracks, but not liquids. You resist nonmagical damage, and have advantage on Str, Dex and Con saves. You can't talk, attack, cast, or use or drop objects.

- name: Potion of Giant Strength
  kind: potion
  rarity: varies
  icon: game:giant
  cost: action
  text: Drink it, and for 1 h your Str is its giant's, unless it is already higher.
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
  icon: game:heart-bottle
  cost: action
  healing: 4d4+4
  text: Drink it, or give it to another creature to drink. The drinker regains this many HP.

- name: Potion of Growth
  kind: potion
  rarity: uncommon
  icon: game:growth
  cost: action
  text: "Drink it, and you and your gear grow for 1d4 h, as by Enlarge/Reduce, with no concentration. You are one size larger, as room allows: twice the height and 8 times the weight. You have advantage on Str checks and saves, and your weapons deal an extra 1d4."

- name: Potion of Healing
  kind: potion
  rarity: common
  icon: game:health-potion
  cost: action
  healing: 2d4+2
  text: Drink it, or give it to another creature to drink. The drinker regains this many HP.

- name: Potion of Heroism
  kind: potion
  rarity: rare
  icon: game:standing-potion
  cost: action
  text: Drink it to gain 10 temporary HP for 1 h. For that hour you also add 1d4 to each attack roll and save, as by Bless, with no concentration.

- name: Potion of Hill Giant Strength
  kind: potion
  rarity: uncommon
  icon: game:biceps
  cost: action
  text: Drink it, and for 1 h your Str is 21, unless it is already higher.

- name: Potion of Invisibility
  kind: potion
  rarity: very rare
  icon: game:invisible
  cost: action
  applies: Invisible
  text: Drink it, and you and all that you wear or carry are invisible for 1 h, or until you attack or cast a spell.

- name: Potion of Lightning Resistance
  kind: potion
  rarity: uncommon
  icon: game:bottled-bolt
  cost: action
  text: Drink it, and you resist lightning damage for 1 h.

- name: Potion of Mind Reading
  kind: potion
  rarity: rare
  icon: game:potion-of-madness
  cost: action
  text: "Drink it for the effect of Detect Thoughts (DC 13; concentration, 1 min). Read the surface thoughts of one creature within 30 ft (Int 4+, with a language); an action switches creature or senses minds there. An action probes deeper, which it notices and saves against with Wis. Fail: you learn its reasoning, mood and a chief concern. Pass: the spell ends. Once probed, it can use its action to end the spell by winning an Int contest."

- name: Potion of Necrotic Resistance
  kind: potion
  rarity: uncommon
  icon: game:bottled-shadow
  cost: action
  text: Drink it, and you resist necrotic damage for 1 h.

- name: Potion of Poison
  kind: potion
  rarity: uncommon
  icon: game:health-potion
  passes_for: Potion of Healing
  curse: "An illusion masks this poison, and Identify shows the truth. The drinker takes 3d6 poison and makes a DC 13 Con save. Fail: poisoned, and takes 3d6 poison at the start of each of its turns; save again at each turn's end. Each pass takes 1d6 off that damage, and the poison ends when no dice are left."

- name: Potion of Poison Resistance
  kind: potion
  rarity: uncommon
  icon: game:vial
  cost: action
  text: Drink it, and you resist poison damage for 1 h.

- name: Potion of Psychic Resistance
  kind: potion
  rarity: uncommon
  icon: game:spiral-bottle
  cost: action
  text: Drink it, and you resist psychic damage for 1 h.

- name: Potion of Radiant Resistance
  kind: potion
  rarity: uncommon
  icon: game:round-potion
  cost: action
  text: Drink it, and you resist radiant damage for 1 h.

- name: Potion of Resistance
  kind: potion
  rarity: uncommon
  icon: game:bubbling-flask
  cost: action
  text: Drink it, and for 1 h you resist one damage type, which the GM picks or rolls.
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
  icon: game:wingfoot
  cost: action
  text: "Drink it for 1 min of Haste, with no concentration. You have double speed, +2 AC, advantage on Dex saves and an extra action each turn: one weapon attack, Dash, Disengage, Hide or Use an Object. Once it ends, you can't move or act until your next turn is over."

- name: Potion of Stone Giant Strength
  kind: potion
  rarity: rare
  icon: game:rock-golem
  cost: action
  text: Drink it, and for 1 h your Str is 23, unless it is already higher.

- name: Potion of Storm Giant Strength
  kind: potion
  rarity: legendary
  icon: game:thor-fist
  cost: action
  text: Drink it, and for 1 h your Str is 29, unless it is already higher.

- name: Potion of Superior Healing
  kind: potion
  rarity: rare
  icon: game:potion-ball
  cost: action
  healing: 8d4+8
  text: Drink it, or give it to another creature to drink. The drinker regains this many HP.

- name: Potion of Supreme Healing
  kind: potion
  rarity: very rare
  icon: game:magic-potion
  cost: action
  healing: 10d4+20
  text: Drink it, or give it to another creature to drink. The drinker regains this many HP.

- name: Potion of Thunder Resistance
  kind: potion
  rarity: uncommon
  icon: game:round-bottom-flask
  cost: action
  text: Drink it, and you resist thunder damage for 1 h.

- name: Potion of Water Breathing
  kind: potion
  rarity: uncommon
  icon: game:jellyfish
  cost: action
  text: Drink it, and for 1 h you can breathe underwater.
