- name: Gauntlets of Ogre Power
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:gauntlet
  text: While you wear them, your Str is 19, unless it is already higher.

- name: Gem of Brightness
  kind: wondrous item
  rarity: uncommon
  icon: game:prism
  cost: action
  charges: 50
  applies: Blinded
  text: |-
    Hold it and say one of three words.
    **Glow** (free): Bright light for 30 ft and dim for 30 ft more, until you repeat the word as a bonus action or use another power.
    **Beam** (1 charge): A creature you see within 60 ft makes a DC 15 Con save. Fail: blinded for 1 min; save again at each turn's end.
    **Flare** (5 charges): The same, for each creature in a 30 ft cone.
    With no charges, it is a nonmagical jewel worth 50 gp.

- name: Gem of Seeing
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:crystal-eye
  cost: action
  charges: 3
  regains: 1d3 at dawn
  text: Say its command word and spend 1 charge. For 10 min, looking through it gives you truesight 120 ft.

- name: Giant Slayer
  kind: weapon
  rarity: rare
  icon: game:axe-sword
  fits: [Battleaxe, Greataxe, Handaxe, Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 1
  applies: Prone
  text: "You have +1 to attack and damage rolls with it. A hit deals an extra 2d6 of the weapon's damage type to any creature of the giant type, such as an ettin or troll. That creature makes a DC 15 Str save. Fail: prone."

- name: Glamoured Studded Leather Armor
  kind: armor
  rarity: rare
  icon: game:leather-armor
  fits: [Studded Leather Armor]
  bonus: 1
  text: While you wear it, you have +1 AC. As a bonus action, its command word makes it look like any ordinary clothes or other armor that you choose, with its bulk and weight unchanged. The look lasts until you change it again or take the armor off.

- name: Gloves of Missile Snaring
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:catch
  cost: reaction
  text: When a ranged weapon attack hits you while you wear them and have a hand free, cut its damage by 1d10 + your Dex modifier. If that leaves 0, you may catch a missile that fits in the hand.

- name: Gloves of Swimming and Climbing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:gloves
  text: While you wear them, you climb and swim at no extra cost in movement, and have +5 to Athletics checks to do either.

- name: Goggles of Night
  kind: wondrous item
  rarity: uncommon
  icon: game:steampunk-goggles
  text: While you wear them, you have darkvision 60 ft, or 60 ft more if you already have it.

- name: Gold Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:double-dragon
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist fire damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest gold dragon within 30 miles is, and which way.

- name: Golden Lions Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:lion
  cost: action
  text: |-
    Use one of the pair or both at once. Each is a **lion** for up to 1 h, and rests 7 days after any use.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Gray Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:wolf-head
  cost: action
  uses: 3
  per: day
  text: Pull out a fuzzy ball and throw it up to 20 ft, three times until dawn. It becomes a beast from the table until the next dawn or 0 HP. The beast is friendly to your side and acts on your turn. A bonus action sets its next move and action, or gives a general order; with none it follows its nature.
  table:
    rows:
      - [d8, Beast, d8, Beast]
      - ["1", Weasel, "5", Panther]
      - ["2", Giant Rat, "6", Giant Badger]
      - ["3", Badger, "7", Dire Wolf]
      - ["4", Boar, "8", Giant Elk]

- name: Green Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:wyvern
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist poison damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest green dragon within 30 miles is, and which way.
