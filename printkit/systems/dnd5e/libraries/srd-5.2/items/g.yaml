- name: Gauntlets of Ogre Power
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:gauntlet
  text: Wearing them raises your Strength to 19, if it is lower.

- name: Gem of Brightness
  kind: wondrous item
  rarity: uncommon
  icon: game:crystal-shine
  cost: action
  charges: 50
  applies: Blinded
  text: |-
    Holding it, give a command word as a Magic action.
    **Glow** (free): bright light for 30 ft and dim for 30 ft more, until you repeat the word (bonus action) or use another.
    **Beam** (1 charge): a creature you see within 60 ft makes a DC 15 Con save. Fail: blinded for 1 min; save again at each turn's end.
    **Flare** (5 charges): the same for each creature in a 30 ft cone.
    With no charges left, it is a plain jewel worth 50 gp.

- name: Gem of Seeing
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:crystal-eye
  cost: action
  charges: 3
  regains: 1d3 at dawn
  text: Spend 1 charge as a Magic action. For 10 min, looking through the gem gives you truesight 120 ft.

- name: Giant Slayer
  kind: weapon
  rarity: rare
  icon: game:giant
  fits: [weapon]
  bonus: 1
  applies: Prone
  text: You have +1 to attack and damage rolls with it. A giant that it hits takes +2d6 damage of the weapon's type, and makes a DC 15 Str save or falls prone.

- name: Glamoured Studded Leather
  kind: armor
  rarity: rare
  icon: game:leather-armor
  fits: [Studded Leather Armor]
  bonus: 1
  text: While you wear it, you have +1 AC. A bonus action makes it look like any ordinary clothes or other armor that you like, though its bulk and weight stay the same. The look lasts until you change it or take the armor off.

- name: Gloves of Missile Snaring
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:catch
  cost: reaction
  text: While you wear them, if an attack with a ranged or thrown weapon hits you and you have a hand free, your reaction takes 1d10 + your Dex modifier off the damage. If none is left, you may catch the missile, provided that it fits in that hand.

- name: Gloves of Swimming and Climbing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:mountain-climbing
  text: While you wear them, you climb and swim at your speed, with +5 to Str (Athletics) checks for either.

- name: Gloves of Thievery
  kind: wondrous item
  rarity: uncommon
  icon: game:gloves
  text: While you wear them, nobody can perceive them, and your Dex (Sleight of Hand) checks have +5.

- name: Goggles of Night
  kind: wondrous item
  rarity: uncommon
  icon: game:steampunk-goggles
  text: Wearing them gives you darkvision 60 ft, or adds 60 ft to darkvision that you have.

- name: Gold Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist fire damage. Once until dawn, a Magic action tells you how far and which way the nearest gold dragon is, within 30 miles.

- name: Golden Lions Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:lion
  cost: action
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Lion** for up to 1 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 7 days.
    There are two, to use singly or both at once. Each rests on its own.

- name: Gray Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:badger
  cost: action
  uses: 3
  per: day
  text: Three times until dawn, throw a ball of fur from it up to 20 ft (Magic action). It becomes a rolled creature until dawn or 0 HP, friendly to your side and acting right after you. A bonus action orders its next move and action; otherwise it follows its nature.
  table:
    rows:
      - [d8, Creature, d8, Creature]
      - ["1", Weasel, "5", Panther]
      - ["2", Giant Rat, "6", Giant Badger]
      - ["3", Badger, "7", Dire Wolf]
      - ["4", Boar, "8", Giant Elk]

- name: Green Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist poison damage. Once until dawn, a Magic action tells you how far and which way the nearest green dragon is, within 30 miles.
