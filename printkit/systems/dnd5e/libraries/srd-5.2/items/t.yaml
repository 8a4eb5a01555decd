- name: Talisman of Pure Good
  kind: wondrous item
  rarity: legendary
  attunement: by a cleric or paladin
  icon: game:holy-symbol
  charges: 7
  text: |-
    A fiend or undead takes 8d6 radiant on touching it, and whenever it ends its turn carrying it. Worn or held, it is a holy symbol and gives +2 to spell attack rolls.
    For 1 charge and a Magic action, a fissure opens briefly under a creature you see on the ground within 120 ft. It makes a DC 20 Dex save, with disadvantage if a fiend or undead. Fail: destroyed, with no remains. Pass: 4d6 psychic. Spending the last charge destroys the talisman.

- name: Talisman of the Sphere
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:concentration-orb
  text: While you hold or wear it, your Int (Arcana) checks to control a Sphere of Annihilation have advantage. If you start your turn in control of one, a Magic action moves it 10 ft, plus 10 ft times your Int modifier, along any path.

- name: Talisman of Ultimate Evil
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:pentacle
  charges: 6
  text: |-
    Anyone but a fiend or undead takes 8d6 necrotic on touching it, and whenever it ends its turn carrying it. Worn or held, it is a holy symbol and gives +2 to spell attack rolls.
    For 1 charge and a Magic action, a fissure opens briefly under a creature you see on the ground within 120 ft. It makes a DC 20 Dex save, with disadvantage if a celestial. Fail: destroyed, with no remains. Pass: 4d6 psychic. Spending the last charge destroys the talisman.

- name: Tan Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:tiger-head
  cost: action
  uses: 3
  per: day
  text: Three times until dawn, throw a ball of fur from it up to 20 ft (Magic action). It becomes a rolled creature until dawn or 0 HP, friendly to your side and acting right after you. A bonus action orders its next move and action; otherwise it follows its nature.
  table:
    rows:
      - [d8, Creature, d8, Creature]
      - ["1", Jackal, "5", Black Bear]
      - ["2", Ape, "6", Giant Weasel]
      - ["3", Baboon, "7", Giant Hyena]
      - ["4", Axe Beak, "8", Tiger]

- name: Thunderous Greatclub
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:wood-club
  fits: [Greatclub]
  uses: 1
  per: day
  applies: Prone
  text: |-
    Attuned, your Strength is at least 20. Its hits deal +1d8 thunder to creatures, and +3d8 to objects that nobody wears or carries.
    **Clap** (Magic action): strike something hard; it is heard for 300 ft. Creatures in a 30 ft cone make a DC 15 Str save or fall prone. Nonmagical objects there take 3d8 thunder, unless worn or carried.
    **Earthquake** (Magic action, once until dawn): strike the ground. Within 50 ft, structures on the ground take 50 bludgeoning. Each creature on the ground there makes a DC 20 Dex save or falls prone, and if concentrating makes a DC 20 Con save or loses concentration. You may open a fissure there, 30 ft deep and 10 ft wide. Structures where it opens collapse into it. Creatures on that spot make a DC 20 Dex save. Fail: they fall in. Pass: they move with its edge.

- name: Tome of Clear Thought
  kind: wondrous item
  rarity: very rare
  icon: game:white-book
  text: "Study and practice it for 48 h within 6 days: your Intelligence rises by 2, to at most 30. The book is then without magic for a century."

- name: Tome of Leadership and Influence
  kind: wondrous item
  rarity: very rare
  icon: game:book-aura
  text: "Study and practice it for 48 h within 6 days: your Charisma rises by 2, to at most 30. The book is then without magic for a century."

- name: Tome of Understanding
  kind: wondrous item
  rarity: very rare
  icon: game:open-book
  text: "Study and practice it for 48 h within 6 days: your Wisdom rises by 2, to at most 30. The book is then without magic for a century."

- name: Tree Feather Token
  kind: wondrous item
  rarity: uncommon
  icon: game:oak
  cost: action
  text: Outdoors, touch it to an empty space on the ground as a Magic action. It becomes a nonmagical oak, 60 ft tall, with a trunk 5 ft thick and a crown of 20 ft radius.

- name: Trident of Fish Command
  kind: weapon
  rarity: uncommon
  attunement: true
  icon: game:magic-trident
  fits: [Trident]
  charges: 3
  regains: 1d3 at dawn
  casts: [{from: Dominate Beast, dc: 15, limit: a beast with a swim speed}]
  text: "Carrying it, spend 1 charge to cast **Dominate Beast** (action; concentration, 1 min) on a beast with a swim speed that you see within 60 ft. It makes a DC 15 Wis save, with advantage if your side is fighting it. Fail: charmed; it saves again whenever damaged. On the same plane, it obeys your telepathic orders (on your turn, no action); with none, it mainly protects itself. You can spend your reaction to make it use its own."
