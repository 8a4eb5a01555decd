- name: Bag of Beans
  kind: wondrous item
  rarity: rare
  icon: game:beanstalk
  charges: 3d4
  text: |-
    Each charge is a bean; the empty bag has no magic.
    **Dump** any number: they are destroyed in one 10 ft sphere blast. All in it, you too, make a DC 15 Dex save. Fail: 5d4 force. Pass: half.
    **Plant** one in dirt or sand and water it: 1 min later it becomes what the GM picks or rolls.
  table:
    rows:
      - [d100, Effect]
      - ["01", "5d4 toadstools. An eater rolls any die. Odd: DC 15 Con save, or 5d6 poison and poisoned for 1 h. Even: 5d6 temporary HP for 1 h."]
      - ["02-10", "A 30 ft geyser for 1d4 min: water, beer, mayonnaise, tea, vinegar, wine or oil (GM's pick)."]
      - [11-20, "A Treant. Roll any die: odd is chaotic evil, even chaotic good."]
      - [21-30, "A fixed statue of you, alive for 24 h. It threatens you, and once you leave it urges all comers to hunt you as a villain. It knows where you are on its plane."]
      - [31-40, "A green campfire, for 24 h or until put out."]
      - [41-50, Three Shrieker Fungi.]
      - [51-60, "1d4+4 pink toads. A touch turns one, for 1 min, into a monster up to Large (GM's pick) that follows its nature; then it vanishes."]
      - [61-70, A hungry Bulette attacks.]
      - [71-80, "A tree, for 1 h, with 1d10+20 fruit; 1d8 of them are random potions. Picked fruit stays, and keeps its magic for 30 days."]
      - [81-90, "1d4+3 eggs. An eater makes a DC 20 Con save. Pass: +1 for good to its lowest score (random if tied). Fail: 10d6 force."]
      - [91-95, "A pyramid 60 ft square, with a Mummy, Mummy Lord or other undead, and treasure (GM's pick)."]
      - [96-00, "A giant beanstalk. The GM sets its height and where it leads, even another plane."]

- name: Bag of Devouring
  kind: wondrous item
  rarity: very rare
  icon: game:swap-bag
  passes_for: Bag of Holding
  curse: |-
    It is a creature's mouth, which senses what is put in; turning it inside out shuts it. Animal or plant matter wholly inside is eaten for good. A living creature that reaches in, or is partly inside, has a 50% chance to be pulled in. One that starts its turn inside is eaten, body and all.
    Escape takes an action and DC 15 Str (Athletics). Pulling another out takes an action and DC 20, if the rescuer is not pulled in first.
    It holds 1 cubic foot of objects, but once a day spits them onto another plane (the GM picks when and which). Piercing or tearing destroys it, and sends its contents to a random spot on the Astral Plane.

- name: Bag of Holding
  kind: wondrous item
  rarity: uncommon
  icon: game:swap-bag
  text: |-
    It weighs 5 lb, and holds up to 500 lb and 64 cubic feet (about 2x2x4 ft), with 10 min of air to share. Taking an item out is a Utilize action. Inside out, it spills all and is useless until righted. Overloaded, pierced or torn, it is destroyed, scattering all in the Astral Plane.
    Put in a Handy Haversack, Portable Hole or like space, it destroys both, and creatures within 10 ft are pulled, one way, to a random spot on the Astral Plane.

- name: Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:paw-print
  cost: action
  uses: 3
  per: day
  text: Three times until dawn, throw a ball of fur from it up to 20 ft (Magic action). It becomes a rolled creature until dawn or 0 HP, friendly to your side and acting right after you. A bonus action orders its next move and action; otherwise it follows its nature.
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
  icon: game:glass-ball
  cost: action
  range: 60 ft
  area: 10 ft sphere
  save: dex
  dc: 15
  damage: 5d4 force
  text: "Throw it as a Magic action; it bursts and is gone. Each creature in the area saves, and a pass takes no damage. A clear globe then seals the area for 1 min, trapping those who failed and are wholly inside. The rest are pushed out. Only air gets through: no attack or effect does. A captive's Utilize action rolls it up to half the captive's speed. It can be lifted, and weighs 1 lb whoever is inside. Beads are often found 1d4+4 at a time."

- name: Bead of Nourishment
  kind: wondrous item
  rarity: common
  icon: game:jelly-beans
  text: "Let it melt on your tongue: it feeds you as well as 1 day of rations."

- name: Belt of Cloud Giant Strength
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 27, if it is lower.

- name: Belt of Dwarvenkind
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:belt-buckles
  text: |-
    While you wear it, you have +2 Constitution (to at most 20), know Dwarvish, and have advantage on Cha (Persuasion) with dwarves and duergar.
    If you are neither, you also have darkvision 60 ft, resist poison damage, and have advantage on saves to avoid or end being poisoned.
    Each dawn while attuned, there is a 50% chance that you grow a full beard, if you can, or a thicker one.

- name: Belt of Fire Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 25, if it is lower.

- name: Belt of Frost Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 23, if it is lower.

- name: Belt of Giant Strength
  kind: wondrous item
  rarity: varies
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to its giant's score, if yours is lower.
  table:
    rows:
      - [Giant, Str, Rarity]
      - [Hill, "21", Rare]
      - [Frost or stone, "23", Very rare]
      - [Fire, "25", Very rare]
      - [Cloud, "27", Legendary]
      - [Storm, "29", Legendary]

- name: Belt of Hill Giant Strength
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 21, if it is lower.

- name: Belt of Stone Giant Strength
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 23, if it is lower.

- name: Belt of Storm Giant Strength
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:belt-armor
  text: Wearing it raises your Strength to 29, if it is lower.

- name: Berserker Axe
  kind: weapon
  rarity: rare
  attunement: true
  icon: game:battle-axe
  fits: [Battleaxe, Greataxe, Halberd]
  bonus: 1
  text: You have +1 to attack and damage rolls with it. While you are attuned, your maximum HP is 1 higher for each of your levels.
  curse: |-
    Attuning curses you until Remove Curse or the like. You will not part with it or let it out of reach, cannot choose to end the attunement, and attack with other weapons at disadvantage.
    When another creature damages you while you have it, make a DC 15 Wis save or go berserk. Your enemy is then the nearest creature you see or hear (random if tied), and the next nearest once it dies or you lose it. Each turn you must get as close as you can and take the Attack action against it; if you cannot reach it, your turn ends once all your movement is spent. This ends when you start a turn seeing and hearing no creature within 60 ft.
  alias: Axe of Vigor

- name: Bird Feather Token
  kind: wondrous item
  rarity: rare
  icon: game:condor-emblem
  cost: action
  text: "Toss it 5 ft up as a Magic action: it becomes a **Roc** (Gargantuan, AC 15, 248 HP, fly 120 ft) that cannot attack and obeys simple commands. It flies 16 miles an hour with up to 500 lb, or half as fast with 1,000 lb, resting 1 h for each 3 h aloft. It is gone after its longest flight for a day (144 miles at full speed), at 0 HP, or when you dismiss it (Magic action)."

- name: Black Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist acid damage. Once until dawn, a Magic action tells you how far and which way the nearest black dragon is, within 30 miles.

- name: Blue Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist lightning damage. Once until dawn, a Magic action tells you how far and which way the nearest blue dragon is, within 30 miles.

- name: Boots of Elvenkind
  kind: wondrous item
  rarity: uncommon
  icon: game:leather-boot
  text: While you wear them, you have advantage on Dex (Stealth) checks, and your steps are silent on any surface.

- name: Boots of Levitation
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:tabi-boot
  cost: action
  casts: [{from: Levitate, limit: self only}]
  text: Wearing them, cast **Levitate** on yourself at will (concentration, 10 min). You rise up to 20 ft and hang there. As part of your move, you can go up or down by up to 20 ft on your turn. Otherwise you move only by pushing or pulling on fixed things, as if climbing. When it ends you drift safely down.

- name: Boots of Speed
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:sonic-shoes
  cost: bonus
  text: "Wearing them, click the heels as a bonus action: your speed doubles, and opportunity attacks on you have disadvantage. Another click ends it. After 10 min of use in all, they do nothing for you until you finish a long rest."

- name: Boots of Striding and Springing
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:boots
  text: While you wear them, your speed is at least 30 ft, and neither heavy armor nor a load over your carrying capacity lowers it. Once on each of your turns, 10 ft of movement buys a jump of up to 30 ft.

- name: Boots of the Winterlands
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:fur-boot
  text: While you wear them, you resist cold damage, and need no other protection at 0°F or below. Ice and snow are not difficult terrain for you.

- name: Bowl of Commanding Water Elementals
  kind: wondrous item
  rarity: rare
  icon: game:bubbling-bowl
  cost: action
  uses: 1
  per: day
  text: With the bowl full of water (3 gallons) and within 5 ft of you, a Magic action calls a **Water Elemental** to the empty space nearest it. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action). The bowl works again at dawn.

- name: Bracers of Archery
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:bracer
  text: While you wear them, you are proficient with longbows and shortbows, and have +2 to damage rolls with both.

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
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist fire damage. Once until dawn, a Magic action tells you how far and which way the nearest brass dragon is, within 30 miles.

- name: Brass Horn of Valhalla
  kind: wondrous item
  rarity: rare
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it as a Magic action, and not again for 7 days. It calls 3 spirits to empty spaces within 60 ft. Each is a **Berserker** that cannot be charmed or frightened, and leaves after 1 h or at 0 HP. If you are proficient with all simple weapons, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. While bloodied, it attacks and saves with advantage.

- name: Brazier of Commanding Fire Elementals
  kind: wondrous item
  rarity: rare
  icon: game:brasero
  cost: action
  uses: 1
  per: day
  text: Within 5 ft of the brazier, a Magic action calls a **Fire Elemental** to the empty space nearest it. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action). The brazier works again at dawn.

- name: Bronze Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist lightning damage. Once until dawn, a Magic action tells you how far and which way the nearest bronze dragon is, within 30 miles.

- name: Bronze Griffon Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:griffin-symbol
  cost: action
  text: "Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Griffon** for up to 6 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 5 days."

- name: Bronze Horn of Valhalla
  kind: wondrous item
  rarity: very rare
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it as a Magic action, and not again for 7 days. It calls 4 spirits to empty spaces within 60 ft. Each is a **Berserker** that cannot be charmed or frightened, and leaves after 1 h or at 0 HP. If you are trained with all medium armor, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. While bloodied, it attacks and saves with advantage.

- name: Brooch of Shielding
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:rosa-shield
  text: While you wear it, you resist force damage, and Magic Missile cannot damage you.

- name: Broom of Flying
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:magic-broom
  cost: action
  text: |-
    Stand astride it and take a Magic action: it hovers, and you can ride it until you land or get off. It flies 50 ft, or 30 ft with over 200 lb, and carries at most 400 lb.
    A Magic action sends it alone to a familiar place that you name within 1 mile. Another, with its command word, calls it back from up to 1 mile away.
