- name: Bag of Beans
  kind: wondrous item
  rarity: rare
  icon: game:jelly-beans
  charges: 3d4
  text: |-
    Each charge is a bean. **Dumped out,** they explode. All within 10 ft of them, you too, make a DC 15 Dex save against 5d4 fire, for half. Loose flammable things ignite.
    **Planted** in dirt or sand and watered, a bean takes effect there 1 min later. The GM picks, rolls or invents the effect.
  table:
    rows:
      - [d100, Effect]
      - ["1", "5d4 toadstools. Whoever eats one rolls a die. Odd: DC 15 Con save, or 5d6 poison and poisoned for 1 h. Even: 5d6 temporary HP for 1 h."]
      - [2-10, "A 30 ft geyser for 1d12 rounds. The GM picks water, beer, berry juice, tea, vinegar, wine or oil."]
      - [11-20, "A treant, 50% likely to be chaotic evil and attack."]
      - [21-30, "A fixed statue of you that threatens you for 24 h. Once you leave, it calls you a villain and urges comers to hunt you. It knows where you are on its plane."]
      - [31-40, "A blue campfire, for 24 h or until put out."]
      - [41-50, 1d6+6 shriekers.]
      - [51-60, "1d4+8 pink toads. A touch turns one into a monster, up to Large (GM's choice), that vanishes after 1 min."]
      - [61-70, "A bulette, which attacks."]
      - [71-80, "A tree, for 1 h, with 1d10+20 fruit: 1d8 are random potions, and one is an ingested poison (GM's choice). Picked fruit stays, and is magic for 30 days."]
      - [81-90, "1d4+3 eggs. Whoever eats one makes a DC 20 Con save. Fail: 10d6 force. Pass: its lowest score rises by 1 for good (roll for ties)."]
      - [91-99, "A pyramid 60 ft square: the lair of a mummy lord, whose sarcophagus holds treasure (GM's choice)."]
      - ["100", "A giant beanstalk, as tall as the GM likes. It leads where the GM likes, even to another plane."]

- name: Bag of Devouring
  kind: wondrous item
  rarity: very rare
  icon: game:swap-bag
  passes_for: Bag of Holding
  curse: It is the mouth of a creature that senses what goes in; turning it inside out shuts it. Animal or plant matter put wholly inside is lost forever. A living creature that reaches in, or is partly inside, has a 50% chance to be pulled in. One that starts its turn inside is eaten, and its body destroyed. Escaping takes an action and a DC 15 Str check. Pulling another out takes an action and a DC 20 Str check, if the helper is not pulled in first. It holds 1 cubic ft of objects, but once a day spits them onto another plane (the GM picks when and where). Piercing or tearing destroys it, and sends its contents to a random spot on the Astral Plane.

- name: Bag of Holding
  kind: wondrous item
  rarity: uncommon
  icon: game:swap-bag
  text: |-
    It holds 500 lb or 64 cubic ft (2 ft wide, 4 ft deep), and weighs 15 lb. Taking a thing out is an action. Creatures inside share 10 min of air (at least 1 min each). Inside out, it spills everything and is useless until righted. If overloaded, pierced or torn, it is destroyed and its contents scatter on the Astral Plane.
    Putting it in another item's extradimensional space destroys both, and pulls creatures within 10 ft one way to a random spot on the Astral Plane.

- name: Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:paw-print
  cost: action
  uses: 3
  per: day
  text: Pull out a fuzzy ball and throw it up to 20 ft, three times until dawn. It becomes a beast, rolled by the bag's color, until the next dawn or 0 HP. The beast is friendly to your side and acts on your turn. A bonus action sets its next move and action, or gives a general order; with none it follows its nature.
  table:
    rows:
      - [d8, Gray, Rust, Tan]
      - ["1", Weasel, Rat, Jackal]
      - ["2", Giant Rat, Owl, Ape]
      - ["3", Badger, Mastiff, Baboon]
      - ["4", Boar, Goat, Axe Beak]
      - ["5", Panther, Giant Goat, Black Bear]
      - ["6", Giant Badger, Giant Boar, Giant Weasel]
      - ["7", Dire Wolf, Lion, Giant Hyena]
      - ["8", Giant Elk, Brown Bear, Tiger]

- name: Bead of Force
  kind: wondrous item
  rarity: rare
  icon: game:bubble-field
  cost: action
  range: 60 ft
  area: 10 ft sphere
  save: dex
  dc: 15
  damage: 5d4 force
  text: "Throw it, destroying it. Each creature in the area saves; a pass takes no damage. A clear globe then seals the area for 1 min, trapping those who failed and are wholly inside, and pushing the rest out. Only breathable air crosses it: no attack or effect does. A captive's action rolls it up to half the captive's walking speed. It can be lifted, and weighs 1 lb with all inside. Usually 1d4+4 beads are found together."

- name: Belt of Cloud Giant Strength
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:belt-buckles
  text: While you wear it, your Str is 27, unless it is already higher.

- name: Belt of Dwarvenkind
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:dwarf-face
  text: |-
    While you wear it, your Con rises by 2, to at most 20, and you have advantage on Persuasion checks with dwarves. If you are no dwarf, you also resist poison damage, save against poison with advantage, have darkvision 60 ft, and speak, read and write Dwarvish.
    Each dawn while attuned, there is a 50% chance that you grow a full beard, if you can, or that yours thickens.

- name: Belt of Fire Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:black-belt
  text: While you wear it, your Str is 25, unless it is already higher.

- name: Belt of Frost Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:belt-armor
  text: While you wear it, your Str is 23, unless it is already higher.

- name: Belt of Giant Strength
  kind: wondrous item
  rarity: varies
  attunement: true
  icon: game:belt
  text: While you wear it, your Str is the belt's, unless it is already higher.
  table:
    rows:
      - [Giant, Str, Rarity]
      - [Hill, "21", Rare]
      - [Stone or frost, "23", Very rare]
      - [Fire, "25", Very rare]
      - [Cloud, "27", Legendary]
      - [Storm, "29", Legendary]

- name: Belt of Hill Giant Strength
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:belt
  text: While you wear it, your Str is 21, unless it is already higher.

- name: Belt of Stone Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:belt-buckles
  text: While you wear it, your Str is 23, unless it is already higher.

- name: Belt of Storm Giant Strength
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:belt-armor
  text: While you wear it, your Str is 29, unless it is already higher.

- name: Berserker Axe
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:battle-axe
  fits: [Battleaxe, Greataxe, Handaxe]
  bonus: 1
  text: You have +1 to attack and damage rolls with it. While you are attuned, your HP maximum is higher by 1 for each of your levels.
  curse: "Attuning curses you. You won't part with the axe, and keep it in reach. You attack with other weapons at disadvantage while you see or hear a foe within 60 ft. When a hostile creature damages you while you have the axe, make a DC 15 Wis save. Fail: you go berserk. Each round your action must attack the nearest creature with the axe (at random if tied), using any extra attacks, and moving on to the next nearest when one falls. This ends when you start a turn seeing and hearing no creature within 60 ft."
  alias: Axe of Vigor

- name: Bird Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:condor-emblem
  cost: action
  text: It works once. Toss it 5 ft up, and it becomes a bird with a roc's statistics (Gargantuan, AC 15, 248 HP, fly 120 ft) that obeys simple orders but can't attack. It carries 500 lb at 16 mph, up to 144 miles a day, resting 1 h for each 3 h of flight; or 1,000 lb at half speed. It vanishes after a full day's distance, at 0 HP, or if you dismiss it with an action.

- name: Black Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:spiked-dragon-head
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist acid damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest black dragon within 30 miles is, and which way.

- name: Blue Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:dragon-head
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist lightning damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest blue dragon within 30 miles is, and which way.

- name: Boots of Elvenkind
  kind: wondrous item
  rarity: uncommon
  icon: game:leather-boot
  text: While you wear them, your steps are silent on any surface, and you have advantage on Stealth checks to move quietly.

- name: Boots of Levitation
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:chelsea-boot
  cost: action
  casts: [{from: Levitate, limit: self only}]
  text: Wearing them, cast Levitate on yourself at will (concentration, 10 min). You rise up to 20 ft and hang there, and can go up or down 20 ft as part of your move each turn. Otherwise you move only by pushing or pulling on fixed things, as if climbing. You float down when it ends.

- name: Boots of Speed
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:sprint
  cost: bonus
  text: Wearing them, click the heels to turn them on; another click turns them off. While they are on, your walking speed doubles, and opportunity attacks on you have disadvantage. After 10 min of use in all, they stop working until you finish a long rest.

- name: Boots of Striding and Springing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:jump-across
  text: While you wear them, your walking speed is at least 30 ft, and neither encumbrance nor heavy armor slows you. You jump three times as far, within the movement that you have left.

- name: Boots of the Winterlands
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:fur-boot
  text: While you wear them, you resist cold damage, and ice and snow are not difficult terrain for you. You can bear cold down to -50°F with no other protection, or -100°F in heavy clothes.

- name: Bowl of Commanding Water Elementals
  kind: wondrous item
  rarity: rare
  icon: game:bowl-spiral
  cost: action
  uses: 1
  per: day
  text: Once until dawn, while it is full of water, its command word summons a water elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Bracers of Archery
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:bow-arrow
  text: While you wear them, you are proficient with longbows and shortbows, and your ranged attacks with those deal +2 damage.

- name: Bracers of Defense
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:bracers
  text: While you wear them with no armor and no shield, you have +2 AC.

- name: Brass Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:dragon-spiral
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist fire damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest brass dragon within 30 miles is, and which way.

- name: Brass Horn of Valhalla
  kind: wondrous item
  rarity: rare
  icon: game:viking-head
  cost: action
  text: |-
    Blow it to summon 3d4+3 spirits with a **berserker's** statistics within 60 ft. Each leaves after 1 h or at 0 HP. The horn then needs 7 days before its next use. If you are proficient with all simple weapons, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. At its turn's start it may take advantage on that turn's melee attacks; attacks on it then have advantage until its next turn.

- name: Brazier of Commanding Fire Elementals
  kind: wondrous item
  rarity: rare
  icon: game:fire-bowl
  cost: action
  uses: 1
  per: day
  text: Once until dawn, while a fire burns in it, its command word summons a fire elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Bronze Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:sea-dragon
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist lightning damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest bronze dragon within 30 miles is, and which way.

- name: Bronze Griffon Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:griffin-symbol
  cost: action
  text: |-
    It is a **griffon** for up to 6 h, and rests 5 days after any use.
    Say its word and throw it to clear ground within 60 ft, and it comes alive if there is room. It is friendly to your side, understands your languages and obeys spoken orders; with none it only defends itself. It reverts early at 0 HP, or if you touch it and say the word (action).

- name: Bronze Horn of Valhalla
  kind: wondrous item
  rarity: very rare
  icon: game:viking-helmet
  cost: action
  text: |-
    Blow it to summon 4d4+4 spirits with a **berserker's** statistics within 60 ft. Each leaves after 1 h or at 0 HP. The horn then needs 7 days before its next use. If you are proficient with all medium armor, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. At its turn's start it may take advantage on that turn's melee attacks; attacks on it then have advantage until its next turn.

- name: Brooch of Shielding
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:gem-pendant
  text: While you wear it, you resist force damage, and Magic Missile deals you none.

- name: Broom of Flying
  kind: wondrous item
  rarity: uncommon
  icon: game:magic-broom
  text: |-
    Stand astride it and say its command word to ride it through the air until you land. Its fly speed is 50 ft with up to 200 lb, or 30 ft with up to 400 lb, which is its limit.
    Say the word and name a place you know well within 1 mile, and it flies there alone. A second word calls it back from within 1 mile.
