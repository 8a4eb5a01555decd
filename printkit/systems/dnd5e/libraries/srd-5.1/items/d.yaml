- name: Dagger of Venom
  kind: weapon
  rarity: rare
  icon: game:dripping-knife
  fits: [Dagger]
  bonus: 1
  uses: 1
  per: day
  applies: Poisoned
  text: |-
    You have +1 to attack and damage rolls with it.
    Once until dawn, an action coats it in poison for 1 min, or until it hits a creature. The creature hit makes a DC 15 Con save. Fail: 2d10 poison, and poisoned for 1 min.

- name: Dancing Sword
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:spinning-sword
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  cost: bonus
  text: |-
    Toss it and say its word. It hovers, flies up to 30 ft and attacks a creature you pick within 5 ft of it, with your attack roll, adding your ability modifier to damage. Each later bonus action flies it up to 30 ft, staying within 30 ft of you, and may attack again.
    After its fourth attack it flies up to 30 ft back to your hand. It drops at your feet if no hand is free, or as near as it gets if blocked. It also stops hovering if you grasp it or go over 30 ft from it.

- name: Decanter of Endless Water
  kind: wondrous item
  rarity: uncommon
  icon: game:water-flask
  cost: action
  applies: Prone
  text: |-
    Unstop it and say a word. Fresh or salt water, as you choose, pours until the start of your next turn.
    **Stream:** 1 gallon. **Fountain:** 5 gallons.
    **Geyser:** 30 gallons, in a jet 30 ft by 1 ft. Holding it, use a bonus action to aim at a creature you see within 30 ft, which makes a DC 13 Str save. Fail: 1d4 bludgeoning, and prone. Or aim at a loose object of up to 200 lb, to topple it or push it up to 15 ft away.

- name: Deck of Illusions
  kind: wondrous item
  rarity: uncommon
  icon: game:card-random
  cost: action
  range: 30 ft
  text: |-
    It has 34 cards, usually less 1d20-1 when found. Draw one at random (a chosen card does nothing) and throw it to the ground. A lifelike but harmless illusion forms over it until dispelled or the card is moved; that card is then spent. If you see the illusion within 120 ft, an action moves it anywhere within 30 ft of its card.
    Things pass through it, which gives it away. So does an action and a DC 15 Investigation check, after which it looks translucent. Each of the two jokers shows you, the deck's owner.
  table:
    rows:
      - [Card, Hearts; diamonds, Spades; clubs]
      - [Ace, Red dragon; beholder, Lich; iron golem]
      - [King, Knight and 4 guards; archmage and mage apprentice, Priest and 2 acolytes; bandit captain and 3 bandits]
      - [Queen, Succubus or incubus; night hag, Medusa; erinyes]
      - [Jack, Druid; assassin, Veteran; berserker]
      - ["10", Cloud giant; fire giant, Frost giant; hill giant]
      - ["9", Ettin; ogre mage, Troll; ogre]
      - ["8", Bugbear; gnoll, Hobgoblin; orc]
      - ["2", Goblin; kobold, Goblin; kobold]

- name: Deck of Many Things
  kind: wondrous item
  rarity: legendary
  icon: game:card-draw
  text: |-
    75% of decks have 13 cards; the rest have 22, adding those marked †. Declare how many you will draw, then draw at random; further cards do nothing. Each acts at once, then returns to the deck, except the Fool and Jester. If you let over 1 h pass after a draw, the rest of your declared cards fly out and act together.
    **Avatar of death:** Medium undead, AC 20, half its summoner's HP maximum, speed and fly 60 ft (hover), all scores 16, darkvision and truesight 60 ft, passive Perception 13. It knows its summoner's languages. It is immune to necrotic, poison, turning and being charmed, frightened, paralyzed, petrified, poisoned or unconscious. It passes through creatures and objects as difficult terrain, and takes 1d10 force if it ends a turn in an object. Its action deals 1d8+3 slashing plus 1d8 necrotic to a creature within 5 ft, with no roll to hit.
  table:
    rows:
      - [Card, Effect]
      - ["Vizier†, ace of diamonds", "Once within a year, meditate on a question. You get a true answer, and the wisdom to use it."]
      - ["Sun, king of diamonds", "Gain 50,000 XP and a random wondrous item."]
      - ["Moon, queen of diamonds", You can cast Wish 1d3 times.]
      - ["Star, jack of diamonds", "One score of yours rises by 2, to at most 24."]
      - ["Comet†, 2 of diamonds", "Beat the next hostile monster or group alone, and you gain enough XP for a level."]
      - ["The Fates†, ace of hearts", "Once, at any time before you die, avoid or undo one event as if it had never been."]
      - ["Throne, king of hearts", "You are proficient in Persuasion, with double the bonus. You own a small keep, once you clear out its monsters."]
      - ["Key, queen of hearts", "Gain a magic weapon you are proficient with, rare or rarer (GM's choice)."]
      - ["Knight, jack of hearts", "A 4th-level fighter of your race appears where you pick within 30 ft, and is loyal until death. You play the fighter."]
      - ["Gem†, 2 of hearts", "Gain 25 pieces of jewelry of 2,000 gp each, or 50 gems of 1,000 gp each."]
      - ["Talons†, ace of clubs", All magic items on you disintegrate. Artifacts only vanish.]
      - ["The Void, king of clubs", "Your soul is held in a guarded object where the GM likes, and your body is incapacitated. Wish finds the object, but can't restore you. Draw no more."]
      - ["Flames, queen of clubs", "A mighty devil torments you, then tries to kill you, until one of you dies."]
      - ["Skull, jack of clubs", "An avatar of death appears within 10 ft, warns others off, and fights until you die or it has 0 HP. Each helper summons one more. Its victims can't be revived."]
      - ["Idiot†, 2 of clubs", Lose 1d4+1 Int for good (to at least 1). You may draw one extra card.]
      - ["Donjon†, ace of spades", "You vanish, without your gear, into suspended animation in an extradimensional sphere, until found and taken out. Divination can't find you, but Wish can. Draw no more."]
      - ["Ruin, king of spades", "Lose all your wealth and property, and any proof of owning it. You keep magic items."]
      - ["Euryale, queen of spades", You have -2 to saves until a god or The Fates lifts it.]
      - ["Rogue, jack of spades", "An NPC (GM's choice) turns hostile, unknown to you until someone reveals it. Only Wish or a god's act ends this."]
      - ["Balance†, 2 of spades", "Your alignment flips: lawful with chaotic, good with evil. True neutral and unaligned stay."]
      - ["Fool†, joker with TM", "Lose 10,000 XP, but never a level. Discard this and draw again; the two count as one draw."]
      - ["Jester, other joker", "Gain 10,000 XP, or draw two extra cards."]

- name: Defender
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:swords-emblem
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 3
  text: |-
    You have +3 to attack and damage rolls with it.
    On your first attack with it in each of your turns, you may move any part of that +3 from those rolls to your AC. The split lasts until the start of your next turn, and the AC counts only while you hold the sword.

- name: Demon Armor
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:spiked-armor
  fits: [Plate Armor]
  bonus: 1
  text: While you wear it, you have +1 AC, and speak and understand Abyssal. Its claws make your hands' unarmed strikes magic weapons that deal 1d8 slashing, with +1 to attack and damage rolls.
  curse: Once it is on, you can't take it off unless Remove Curse or like magic targets you. While in it, you attack demons with disadvantage, and save with disadvantage against their spells and special abilities.

- name: Dimensional Shackles
  kind: wondrous item
  rarity: rare
  icon: game:manacles
  cost: action
  text: Put them on an incapacitated creature, from Small to Large. They work as manacles, and also stop teleporting, planar travel and all other extradimensional movement, except going through a portal. You, or anyone you name as you put them on, can remove them with an action. Once in 30 days, the captive may try a DC 30 Athletics check to break free, destroying them.

- name: Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: While you wear it, you have +1 AC, resist its damage type, and save with advantage against dragons' breath weapons and Frightful Presence. Once until dawn, an action gives the distance and direction of the nearest dragon of its kind within 30 miles.
  table:
    rows:
      - [Dragon, Type]
      - ["Black, copper", Acid]
      - ["Silver, white", Cold]
      - ["Brass, gold, red", Fire]
      - ["Blue, bronze", Lightning]
      - [Green, Poison]

- name: Dragon Slayer
  kind: weapon
  rarity: rare
  icon: game:croc-sword
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 1
  text: You have +1 to attack and damage rolls with it. A hit deals an extra 3d6 of the weapon's damage type to any creature of the dragon type, such as a wyvern or dragon turtle.

- name: Dust of Disappearance
  kind: wondrous item
  rarity: uncommon
  icon: game:powder
  cost: action
  applies: Invisible
  text: Throw it in the air, using it up. You and all creatures and objects within 10 ft turn invisible for 2d4 min, rolled once for all. A creature that attacks or casts a spell reappears.

- name: Dust of Dryness
  kind: wondrous item
  rarity: uncommon
  icon: game:powder-bag
  cost: action
  charges: 1d6+4
  text: |-
    Each charge is a pinch. Sprinkled on water, a pinch shrinks a 15 ft cube of it into a near-weightless pellet the size of a marble. Anyone can use an action to smash the pellet on something hard, which frees the water and ends its magic.
    An elemental made mostly of water that meets a pinch makes a DC 13 Con save. Fail: 10d6 necrotic. Pass: half.

- name: Dust of Sneezing and Choking
  kind: wondrous item
  rarity: uncommon
  icon: game:powder
  passes_for: Dust of Disappearance
  curse: "Even Identify takes it for Dust of Disappearance. It has one use. When you throw it in the air (an action), you and all within 30 ft who need to breathe make a DC 15 Con save. Fail: incapacitated and suffocating, in a fit of sneezing; while conscious, save again at each turn's end. Lesser Restoration also ends it."

- name: Dwarven Plate
  kind: armor
  rarity: very rare
  icon: game:dwarf-helmet
  fits: [Plate Armor]
  bonus: 2
  text: While you wear it, you have +2 AC. When something forces you along the ground, your reaction can shorten the move by up to 10 ft.

- name: Dwarven Thrower
  kind: weapon
  rarity: very rare
  attunement: by a dwarf
  icon: game:thor-hammer
  fits: [Warhammer]
  bonus: 3
  text: You have +3 to attack and damage rolls with it. It has the thrown property (20/60 ft), and flies back to your hand right after a ranged attack. A ranged hit deals an extra 1d8, or an extra 2d8 to a giant.
