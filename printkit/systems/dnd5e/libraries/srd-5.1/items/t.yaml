- name: Talisman of Pure Good
  kind: wondrous item
  rarity: legendary
  attunement: by a creature of good alignment
  icon: game:holy-symbol
  charges: 7
  text: |-
    Touching it, or ending a turn with it, deals 8d6 radiant to an evil creature and 6d6 to one neither good nor evil. For a good cleric or paladin it is a holy symbol, with +2 to spell attacks while worn or held.
    Wearing or holding it, use an action and 1 charge on a creature you see on the ground within 120 ft. If evil, it makes a DC 20 Dex save. Fail: a fissure destroys it, leaving no remains. Spending the last charge destroys the talisman.

- name: Talisman of the Sphere
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:orb-direction
  text: While you hold it, your proficiency bonus is doubled on Arcana checks to control a Sphere of Annihilation. If you start your turn in control of one, an action moves it 10 ft, plus 10 ft × your Int modifier.

- name: Talisman of Ultimate Evil
  kind: wondrous item
  rarity: legendary
  attunement: by a creature of evil alignment
  icon: game:pentagram-rose
  charges: 6
  text: |-
    Touching it, or ending a turn with it, deals 8d6 necrotic to a good creature and 6d6 to one neither good nor evil. For an evil cleric or paladin it is a holy symbol, with +2 to spell attacks while worn or held.
    Wearing or holding it, use an action and 1 charge on a creature you see on the ground within 120 ft. If good, it makes a DC 20 Dex save. Fail: a fissure destroys it, leaving no remains. Spending the last charge destroys the talisman.

- name: Tan Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:tiger-head
  cost: action
  uses: 3
  per: day
  text: Pull out a fuzzy ball and throw it up to 20 ft, three times until dawn. It becomes a beast from the table until the next dawn or 0 HP. The beast is friendly to your side and acts on your turn. A bonus action sets its next move and action, or gives a general order; with none it follows its nature.
  table:
    rows:
      - [d8, Beast, d8, Beast]
      - ["1", Jackal, "5", Black Bear]
      - ["2", Ape, "6", Giant Weasel]
      - ["3", Baboon, "7", Giant Hyena]
      - ["4", Axe Beak, "8", Tiger]

- name: Tome of Clear Thought
  kind: wondrous item
  rarity: very rare
  icon: game:book-aura
  text: Study and practice it for 48 h within 6 days. Your Int and its maximum both rise by 2. The book then has no magic for a century.

- name: Tome of Leadership and Influence
  kind: wondrous item
  rarity: very rare
  icon: game:book-cover
  text: Study and practice it for 48 h within 6 days. Your Cha and its maximum both rise by 2. The book then has no magic for a century.

- name: Tome of Understanding
  kind: wondrous item
  rarity: very rare
  icon: game:open-book
  text: Study and practice it for 48 h within 6 days. Your Wis and its maximum both rise by 2. The book then has no magic for a century.

- name: Tree Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:oak
  cost: action
  text: It works once. Outdoors, touch it to free ground. It becomes a nonmagical oak, 60 ft tall, with a trunk 5 ft across and a crown of 20 ft radius.

- name: Trident of Fish Command
  kind: weapon
  rarity: uncommon
  attunement: true
  icon: game:magic-trident
  fits: [Trident]
  charges: 3
  regains: 1d3 at dawn
  casts: [{from: Dominate Beast, dc: 15, limit: only a beast with an innate swim speed}]
  text: "Carrying this magic weapon, use an action and 1 charge to cast Dominate Beast (concentration, 1 min) on a beast with an innate swim speed that you see within 60 ft. It makes a DC 15 Wis save, with advantage if your side is fighting it. Fail: charmed, and obeys your mental orders; your action takes full control of it until the end of your next turn. It saves again whenever it takes damage."
