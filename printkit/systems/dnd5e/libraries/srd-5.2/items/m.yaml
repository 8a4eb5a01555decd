- name: Mace of Disruption
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:flanged-mace
  fits: [Mace]
  applies: Frightened
  text: |-
    Its hits deal +2d6 radiant to fiends and undead. If that leaves one with 25 HP or fewer, it makes a DC 15 Wis save. Fail: destroyed. Pass: frightened until the end of your next turn.
    Held, it gives bright light for 20 ft and dim for 20 ft more.

- name: Mace of Smiting
  kind: weapon
  rarity: rare
  icon: game:mace-head
  fits: [Mace]
  bonus: 1
  text: You have +1 to attack and damage rolls with it, or +3 against a construct. A natural 20 to hit deals +7 bludgeoning. On a construct that 20 deals +14 instead, and destroys it if it is left with 25 HP or fewer.

- name: Mace of Terror
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:bone-mace
  fits: [Mace]
  charges: 3
  regains: 1d3 at dawn
  applies: Frightened
  text: "Holding it, spend 1 charge as a Magic action. Creatures you pick within 30 ft make a DC 15 Wis save. Fail: frightened for 1 min; save again at each turn's end. Such a creature must spend its turns getting as far from you as it can, and makes no opportunity attacks. Its only actions are to Dash or to try to escape what stops it moving; with nowhere to go, it may Dodge."

- name: Mantle of Spell Resistance
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:cape-armor
  text: While you wear it, your saves against spells have advantage.

- name: Manual of Bodily Health
  kind: wondrous item
  rarity: very rare
  icon: game:book-cover
  text: "Study and practice it for 48 h within 6 days: your Constitution rises by 2, to at most 30. The book is then without magic for a century."

- name: Manual of Clay Golems
  kind: wondrous item
  rarity: very rare
  icon: game:golem-head
  text: Only a spellcaster with two or more level 5 slots can use it; anyone else who tries to read it takes 6d6 psychic. Making a **Clay Golem** takes 65,000 gp of supplies and 30 days, working unbroken with the book at hand and resting at most 8 h a day. The book then burns, and its ashes wake the golem, which understands and obeys you.

- name: Manual of Flesh Golems
  kind: wondrous item
  rarity: very rare
  icon: game:frankenstein-creature
  text: Only a spellcaster with two or more level 5 slots can use it; anyone else who tries to read it takes 6d6 psychic. Making a **Flesh Golem** takes 50,000 gp of supplies and 60 days, working unbroken with the book at hand and resting at most 8 h a day. The book then burns, and its ashes wake the golem, which understands and obeys you.

- name: Manual of Gainful Exercise
  kind: wondrous item
  rarity: very rare
  icon: game:weight-lifting-up
  text: "Study and practice it for 48 h within 6 days: your Strength rises by 2, to at most 30. The book is then without magic for a century."

- name: Manual of Golems
  kind: wondrous item
  rarity: very rare
  icon: game:rule-book
  text: Only a spellcaster with two or more level 5 slots can use it; anyone else who tries to read it takes 6d6 psychic. Making its golem takes the time and supplies below, working unbroken with the book at hand and resting at most 8 h a day. The book then burns, and its ashes wake the golem, which understands and obeys you. The GM picks or rolls the kind.
  table:
    rows:
      - [d20, Golem, Time, Cost]
      - [1-5, Clay, 30 days, "65,000 gp"]
      - [6-17, Flesh, 60 days, "50,000 gp"]
      - ["18", Iron, 120 days, "100,000 gp"]
      - [19-20, Stone, 90 days, "80,000 gp"]

- name: Manual of Iron Golems
  kind: wondrous item
  rarity: very rare
  icon: game:metal-golem-head
  text: Only a spellcaster with two or more level 5 slots can use it; anyone else who tries to read it takes 6d6 psychic. Making an **Iron Golem** takes 100,000 gp of supplies and 120 days, working unbroken with the book at hand and resting at most 8 h a day. The book then burns, and its ashes wake the golem, which understands and obeys you.

- name: Manual of Quickness of Action
  kind: wondrous item
  rarity: very rare
  icon: game:book-storm
  text: "Study and practice it for 48 h within 6 days: your Dexterity rises by 2, to at most 30. The book is then without magic for a century."

- name: Manual of Stone Golems
  kind: wondrous item
  rarity: very rare
  icon: game:rock-golem
  text: Only a spellcaster with two or more level 5 slots can use it; anyone else who tries to read it takes 6d6 psychic. Making a **Stone Golem** takes 80,000 gp of supplies and 90 days, working unbroken with the book at hand and resting at most 8 h a day. The book then burns, and its ashes wake the golem, which understands and obeys you.

- name: Marble Elephant Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:elephant
  cost: action
  text: "Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes an **Elephant** for up to 24 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 7 days."

- name: Marvelous Pigments
  kind: wondrous item
  rarity: very rare
  icon: game:palette
  charges: 1d4
  text: |-
    Each charge is a pot. With one, paint any objects and terrain that fit in a 20 ft cube, such as doors or pits, and they become real. It takes 10 min of concentration inside the cube; if you leave or lose concentration, the work and the pot are lost.
    No object can be worth over 25 gp, nor one pot's objects over 500 gp in all. Dearer things look right, but prove worthless on close inspection. Painted energy, such as fire, fades harmlessly when you finish.

- name: Medallion of Thoughts
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:medal
  cost: action
  charges: 5
  regains: 1d4 at dawn
  casts: [{from: Detect Thoughts, dc: 13}]
  text: "Wearing it, spend 1 charge to cast **Detect Thoughts** (concentration, 1 min). At once, or by Magic action later, sense minds within 30 ft that have language or telepathy (thin lead, 1 inch of metal or 1 ft of stone, dirt or wood blocks this), or read the top thoughts of one seen or sensed within 30 ft. Next turn a Magic action can probe: the target knows, and makes a DC 13 Wis save. Fail: learn its reasoning, mood and a main concern. Pass: the effect ends. While probed, it can end the effect with an action and a DC 13 Int (Arcana) check."

- name: Mirror of Life Trapping
  kind: wondrous item
  rarity: very rare
  icon: game:mirror-mirror
  text: |-
    With it hung upright within 5 ft of you, a Magic action and a command word turn it on or off. While it is on, any creature but you that sees its reflection from within 30 ft makes a DC 15 Cha save, with advantage if it knows what the mirror is; constructs pass. Fail: it and its gear are trapped in one of 12 cells. If all are full, a random captive goes free, in sight of the mirror and facing away.
    A cell is endless fog, with sight to 10 ft. Captives do not age or need food, drink or sleep, and can leave by planar travel. Within 5 ft, a Magic action calls one up to talk, by name or cell; or, with a second word, frees one into the nearest empty space, facing away.
    It is 4x2 ft and 50 lb, with AC 11 and 10 HP, immune to poison and psychic, vulnerable to bludgeoning. At 0 HP it shatters, freeing all nearby.
    Put in a Bag of Holding, Portable Hole or like space, it destroys both, and creatures within 10 ft, unless in total cover, are pulled, one way, to a random spot on the Astral Plane.

- name: Mithral Armor
  kind: armor
  rarity: uncommon
  icon: game:chain-mail
  fits: [Chain Shirt, Scale Mail, Breastplate, Half Plate Armor, heavy armor]
  equipment: {properties: no Str needed and no Stealth penalty}
  text: It fits under ordinary clothes. It has no Strength requirement, and gives no disadvantage on Dex (Stealth) checks.

- name: Mysterious Deck
  kind: wondrous item
  rarity: legendary
  icon: game:poker-hand
  text: |-
    It has 13 cards (75% of decks) or 22. Say how many you will draw, then draw at random; extra cards do nothing. Each acts at once. If over 1 h passes between draws, all that you still owe fly out and act together. Drawn cards return to the deck, except Fool and Jester (reroll those once gone). Roll a d100 in your deck's column.
    **Avatar of Death:** Medium undead, AC 20, half its summoner's maximum HP, speed and fly 60 ft (hover), +3 in every ability and initiative, truesight 60 ft. It is immune to necrotic, poison, exhaustion, and being charmed, frightened, paralyzed, petrified, poisoned or unconscious. It passes through creatures and objects as difficult terrain, taking 1d10 force if it ends its turn in an object. Its attacks number half its summoner's proficiency bonus, rounded up, and always hit: reach 5 ft, 1d8+3 slashing plus 1d8 necrotic.
  table:
    rows:
      - ["13", "22", Card]
      - ["-", "01-05", "Balance: you may add 2 to one score (to at most 22) by taking 2 from another that is above 5."]
      - ["-", "06-10", "Comet: at initiative in your next fight with hostile creatures, you may pick one. If you yourself drop it to 0 HP in that fight, your death saves have advantage for 1 year."]
      - ["-", 11-14, "Donjon: you and your gear, except artifacts, vanish into an extradimensional sphere, in suspended animation until found and taken out. No divination finds you, but Wish can. Draw no more."]
      - ["01-08", 15-18, "Euryale: you are cursed with -2 to saves. Only a god or Fates ends this."]
      - ["-", 19-23, "Fates: once, at any time before you die, avoid or erase one event."]
      - ["09-16", 24-27, "Flames: a mighty devil works to ruin, torment and then kill you, until one of you dies."]
      - ["-", 28-31, "Fool: disadvantage on d20 tests for 72 h. Draw again, outside your count."]
      - ["-", 32-36, "Gem: 25 pieces of jewelry (2,000 gp each) or 50 gems (1,000 gp each) lie at your feet."]
      - [17-24, 37-41, "Jester: advantage on d20 tests for 72 h, or two extra draws."]
      - [25-32, 42-46, "Key: you gain a magic weapon, rare or rarer, that you are proficient with (GM's pick)."]
      - [33-40, 47-51, "Knight: a Knight (or other stat block, as the GM likes) of your alignment appears where you pick within 30 ft, loyal to you until death."]
      - [41-48, 52-56, "Moon: you can cast Wish 1d3 times."]
      - ["-", 57-60, "Puzzle: lose 1d4+1 Int or Wis for good (to no less than 1). You may draw one extra card."]
      - [49-56, 61-64, "Rogue: an NPC (GM's pick) turns hostile, and you do not know who until it is revealed. Only Wish or a god ends this."]
      - [57-64, 65-68, "Ruin: you lose all wealth, land and businesses, and all proof of them, but not magic items."]
      - ["-", 69-73, "Sage: once within 1 year, meditate on a question and get a true answer."]
      - [65-72, 74-77, "Skull: an Avatar of Death appears nearest you and attacks only you, until it has 0 HP or you die. Each ally who damages it summons their own, once. Those it slays can never be revived."]
      - [73-80, 78-82, "Star: add 2 to one score, to at most 24."]
      - [81-88, 83-87, "Sun: you gain a magic item (GM's pick), and 10 temporary HP each dawn until you die."]
      - ["-", 88-91, "Talons: all magic items on you disintegrate. Your artifacts vanish instead."]
      - [89-96, 92-96, "Throne: gain proficiency and expertise in History, Insight, Intimidation or Persuasion, and title to a small keep that you must first clear of monsters."]
      - [97-00, 97-00, "Void: your soul is held in an object that mighty beings guard (GM's pick of place). Your body lies inert, ageless and without needs. Wish can locate the object, but not restore you. Draw no more."]
