- name: Mace of Disruption
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:flanged-mace
  fits: [Mace]
  applies: Frightened
  text: |-
    Its hits deal an extra 2d6 radiant to fiends and undead. If such a target then has 25 HP or fewer, it makes a DC 15 Wis save. Fail: destroyed. Pass: frightened of you until the end of your next turn.
    Held, it gives bright light for 20 ft and dim for 20 ft more.

- name: Mace of Smiting
  kind: weapon
  rarity: rare
  icon: game:mace-head
  fits: [Mace]
  bonus: 1
  text: |-
    You have +1 to attack and damage rolls with it, or +3 against a construct.
    A natural 20 to hit deals an extra 2d6 bludgeoning, or an extra 4d6 to a construct. A construct that this leaves with 25 HP or fewer is destroyed.

- name: Mace of Terror
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:bone-mace
  fits: [Mace]
  charges: 3
  regains: 1d3 at dawn
  applies: Frightened
  text: "Holding it, use an action and 1 charge. Each creature you pick within 30 ft makes a DC 15 Wis save. Fail: frightened of you for 1 min; save again at each turn's end. It must spend its turns getting as far from you as it can, and can't choose to come within 30 ft of you or take reactions. Its only actions are to Dash, to try to escape what holds it, or to Dodge if it has nowhere to go."

- name: Mantle of Spell Resistance
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:magic-shield
  text: While you wear it, you save against spells with advantage.

- name: Manual of Bodily Health
  kind: wondrous item
  rarity: very rare
  icon: game:white-book
  text: Study and practice it for 48 h within 6 days. Your Con and its maximum both rise by 2. The book then has no magic for a century.

- name: Manual of Clay Golems
  kind: wondrous item
  rarity: very rare
  icon: game:golem-head
  text: |-
    Only a spellcaster with two or more 5th-level slots can use it; anyone else who tries to read it takes 6d6 psychic.
    Making a clay golem takes 30 days and 65,000 gp of supplies. Work without a break, with the book at hand and at most 8 h of rest a day. The book then burns, and its ashes, sprinkled on the golem, wake it. It understands and obeys your spoken orders.

- name: Manual of Flesh Golems
  kind: wondrous item
  rarity: very rare
  icon: game:frankenstein-creature
  text: |-
    Only a spellcaster with two or more 5th-level slots can use it; anyone else who tries to read it takes 6d6 psychic.
    Making a flesh golem takes 60 days and 50,000 gp of supplies. Work without a break, with the book at hand and at most 8 h of rest a day. The book then burns, and its ashes, sprinkled on the golem, wake it. It understands and obeys your spoken orders.

- name: Manual of Gainful Exercise
  kind: wondrous item
  rarity: very rare
  icon: game:weight-lifting-up
  text: Study and practice it for 48 h within 6 days. Your Str and its maximum both rise by 2. The book then has no magic for a century.

- name: Manual of Golems
  kind: wondrous item
  rarity: very rare
  icon: game:black-book
  text: Only a spellcaster with two or more 5th-level slots can use it; anyone else who tries to read it takes 6d6 psychic. The GM picks or rolls its golem. Work without a break, with the book at hand and at most 8 h of rest a day. The book then burns, and its ashes, sprinkled on the golem, wake it. It understands and obeys your spoken orders.
  table:
    rows:
      - [d20, Golem, Time, Supplies]
      - [1-5, Clay, 30 days, "65,000 gp"]
      - [6-17, Flesh, 60 days, "50,000 gp"]
      - ["18", Iron, 120 days, "100,000 gp"]
      - [19-20, Stone, 90 days, "80,000 gp"]

- name: Manual of Iron Golems
  kind: wondrous item
  rarity: very rare
  icon: game:metal-golem-head
  text: |-
    Only a spellcaster with two or more 5th-level slots can use it; anyone else who tries to read it takes 6d6 psychic.
    Making an iron golem takes 120 days and 100,000 gp of supplies. Work without a break, with the book at hand and at most 8 h of rest a day. The book then burns, and its ashes, sprinkled on the golem, wake it. It understands and obeys your spoken orders.

- name: Manual of Quickness of Action
  kind: wondrous item
  rarity: very rare
  icon: game:book-storm
  text: Study and practice it for 48 h within 6 days. Your Dex and its maximum both rise by 2. The book then has no magic for a century.

- name: Manual of Stone Golems
  kind: wondrous item
  rarity: very rare
  icon: game:rock-golem
  text: |-
    Only a spellcaster with two or more 5th-level slots can use it; anyone else who tries to read it takes 6d6 psychic.
    Making a stone golem takes 90 days and 80,000 gp of supplies. Work without a break, with the book at hand and at most 8 h of rest a day. The book then burns, and its ashes, sprinkled on the golem, wake it. It understands and obeys your spoken orders.

- name: Marble Elephant Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:elephant
  cost: action
  text: |-
    It is an **elephant** for up to 24 h, and rests 7 days after any use.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Marvelous Pigments
  kind: wondrous item
  rarity: very rare
  icon: game:palette
  text: "There are usually 1d4 pots. Each paints 1,000 square ft, at 100 per 10 min, and makes up to 10,000 cubic ft of lifeless objects or terrain. A finished picture becomes real and nonmagical: a door opens, and a pit's depth counts toward the total. Nothing made is worth over 25 gp; a costlier thing looks right, but proves fake on a close look. Fire or other energy fades at once and does no harm."

- name: Medallion of Thoughts
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:medal
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [{from: Detect Thoughts, dc: 13}]
  text: "Wearing it, spend 1 charge to cast Detect Thoughts (DC 13; concentration, 1 min). Read the surface thoughts of one creature within 30 ft (Int 4+, with a language); an action switches creature or senses minds there. An action probes deeper, which it notices and saves against with Wis. Fail: you learn its reasoning, mood and a chief concern. Pass: the spell ends. Once probed, it can use its action to end the spell by winning an Int contest."

- name: Mirror of Life Trapping
  kind: wondrous item
  rarity: very rare
  icon: game:mirror-mirror
  cost: action
  text: |-
    Within 5 ft of it, an action does one of these. **Switch** it on or off with its word; it must hang on a wall or the like to be switched on. **Call** a captive by name or cell, to see and talk with it. **Free** a captive with a second word, in the nearest free space, facing away.
    While it is on, anyone but you who sees their reflection within 30 ft makes a DC 15 Cha save, with advantage if they know what it is. Constructs always pass. Fail: trapped, with their gear, in one of its 12 cells. If all are full, a random captive is freed, in sight of it but facing away.
    A cell is endless fog, with sight of 10 ft. Captives don't age, and need no food, drink or sleep. Only magic for planar travel lets them escape.
    It is 4 ft tall and 50 lb, with AC 11 and 10 HP, and is vulnerable to bludgeoning. At 0 HP it shatters, and every captive appears near it.

- name: Mithral Armor
  kind: armor
  rarity: uncommon
  icon: game:chain-mail
  fits: [Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, heavy armor]
  equipment: {properties: no Str needed and no Stealth penalty}
  text: It needs no minimum Str, and gives no disadvantage on Stealth checks. As a chain shirt or breastplate, it fits under ordinary clothes.
