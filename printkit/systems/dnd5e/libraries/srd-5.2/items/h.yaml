- name: Hammer of Thunderbolts
  kind: weapon
  rarity: legendary
  attunement: true
  icon: game:hammer-drop
  fits: [Maul, Warhammer]
  bonus: 1
  charges: 5
  regains: 1d4+1 at dawn
  applies: Stunned
  text: |-
    You have +1 to attack and damage rolls with it. For 1 charge, throw it (range 20/60 ft); it flies back. If that throw hits, it is heard for 300 ft, and the target and all others within 30 ft of it, but not you, make a DC 17 Con save or are stunned until the end of your next turn.
    **With a Belt of Giant Strength or Gauntlets of Ogre Power** worn and attuned, the Strength it gives is 4 higher (at most 30), and on a natural 20 to hit a giant, the giant makes a DC 17 Con save or dies.

- name: Handy Haversack
  kind: wondrous item
  rarity: rare
  icon: game:backpack
  text: |-
    It weighs 5 lb. Two side pouches each hold up to 200 lb and 25 cubic feet, and the main one 500 lb and 64 cubic feet. Each has 10 min of air to share. Taking out any item is a Utilize action or a bonus action. Inside out, it spills all and is useless until righted. If a pouch is overloaded, pierced or torn, it is destroyed and all is lost, though an artifact turns up somewhere.
    Put in a Bag of Holding, Portable Hole or like space, it destroys both, and creatures within 10 ft, unless in total cover, are pulled, one way, to a random spot on the Astral Plane.

- name: Hat of Disguise
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:domino-mask
  cost: action
  casts: [Disguise Self]
  text: Wearing it, cast **Disguise Self** at will. For 1 h, or until the hat comes off, an illusion changes how you and your gear look. You can seem heavier or lighter, and 1 ft taller or shorter, but your limbs keep their layout. It does not stand up to touch. A creature sees through it with the Study action and an Int (Investigation) check against your spell DC (8 + proficiency bonus, if you are no caster).

- name: Hat of Many Spells
  kind: wondrous item
  rarity: very rare
  attunement: by a wizard
  icon: game:magic-hat
  casts:
    - Enlarge/Reduce
    - Faerie Fire
    - Fireball
    - Gust of Wind
    - {from: Invisibility, limit: self only}
    - Lightning Bolt
    - Phantasmal Force
    - Polymorph
    - Stinking Cloud
  text: |-
    Held, it is a focus for your wizard spells, but you must reach in and pull each one out (a somatic component). Its spells use your DC and attack bonus.
    **Unknown Spell:** holding it, pick a wizard spell that you do not know, of level 1 or higher and a level you can cast, whose materials cost at most 1,000 gp. Spend a slot of its level and make an Int (Arcana) check, DC 10 + that level. Pass: you cast it, in its usual time, and cannot try again until you finish a short or long rest. Fail: roll on the table instead.
  table:
    rows:
      - [d100, Effect]
      - ["01-50", "You cast (1d10): 1 Enlarge, 2 Reduce, 3 Faerie Fire, 4 Fireball, 5 Gust of Wind, 6 Invisibility on yourself, 7 Lightning Bolt, 8 Phantasmal Force, 9 Polymorph, 10 Stinking Cloud."]
      - [51-55, You are stunned until the end of your next turn.]
      - [56-60, Harmless butterflies fill a 10 ft cube within 30 ft for 1 min.]
      - [61-65, "You pull out (1d4): 1 a vial of acid, 2 a flask of alchemist's fire, 3 a crowbar, 4 a lit torch."]
      - [66-70, You are poisoned for 1 h.]
      - [71-75, You are petrified until the end of your next turn.]
      - [76-80, "You pull out (1d4): 1 a dagger, 2 a rope with a grappling hook, 3 a bag of caltrops, 4 a 50 gp gem."]
      - [81-85, "An uncontrolled beast appears in the nearest empty space, for 1 h or until 0 HP (1d4): 1 Camel, 2 Constrictor Snake, 3 Elephant, 4 Mule."]
      - [86-90, A Swarm of Bats fills your space and attacks you.]
      - [91-95, "An upright two-way portal, 10 ft across, opens in an empty space within 30 ft until the end of your next turn. The GM picks the plane."]
      - [96-00, "You pull out a magic item of the GM's choice, which lasts 1 h (1d6): 1-3 common, 4-5 uncommon, 6 rare."]

- name: Headband of Intellect
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:headband-knot
  text: Wearing it raises your Intelligence to 19, if it is lower.

- name: Helm of Brilliance
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:crested-helmet
  casts: [Daylight, {from: Fireball, dc: 18}, {from: Prismatic Spray, dc: 18}, {from: Wall of Fire, dc: 18}]
  text: |-
    It bears 1d10 diamonds, 2d10 rubies, 3d10 fire opals and 4d10 opals. A gem pried out crumbles, and with none left it has no magic. Wearing it, destroy a gem to cast that gem's spell (action, DC 18).
    **With a diamond,** undead that start a turn within 30 ft take 1d6 radiant, and dim light fills that area while any is in it.
    **With a ruby,** you resist fire.
    **With a fire opal,** a Magic action harmlessly lights a weapon you hold: +1d6 fire on a hit, bright light for 10 ft and dim for 10 ft more. A bonus action, or dropping or stowing it, puts it out.
    **If you take fire damage** by failing a save against a spell, roll a d20. On a 1, each other creature within 60 ft makes a DC 17 Dex save or takes 1 radiant for each gem left, and the helm is destroyed.
  table:
    rows:
      - [Gem, Spell]
      - [Diamond, Prismatic Spray]
      - [Ruby, Wall of Fire]
      - [Fire opal, Fireball]
      - [Opal, Daylight]

- name: Helm of Comprehending Languages
  kind: wondrous item
  rarity: uncommon
  icon: game:light-helm
  cost: action
  casts: [Comprehend Languages]
  text: Wearing it, cast **Comprehend Languages** at will. For 1 h you grasp the literal sense of any language that you hear or see signed. You can read any writing whose surface you touch, at about 1 min a page. Symbols and secret messages stay undeciphered.

- name: Helm of Telepathy
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:psychic-waves
  casts: [{from: Detect Thoughts, dc: 13}, {from: Suggestion, dc: 13}]
  text: |-
    Wearing it, you have telepathy 30 ft, and can cast each of these once until dawn, as an action.
    **Detect Thoughts** (concentration, 1 min): At once, or by Magic action later, sense minds within 30 ft that have language or telepathy (thin lead, 1 inch of metal or 1 ft of stone, dirt or wood blocks this), or read the top thoughts of one seen or sensed within 30 ft. Next turn a Magic action can probe: it knows, and makes a DC 13 Wis save. Fail: learn its reasoning, mood and a main concern. Pass: the effect ends. While probed, it can end the effect with an action and a DC 13 Int (Arcana) check.
    **Suggestion** (concentration, 8 h; DC 13 Wis): on a creature you see within 30 ft, urge a course, in up to 25 words, that sounds doable and not plainly damaging to the target or its allies. It must hear and understand you. Fail: charmed, and it complies until the task is done or your side damages it.

- name: Helm of Teleportation
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:teleport
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [Teleport]
  text: |-
    Wearing it, spend 1 charge to cast **Teleport**. Send yourself and up to eight willing creatures, or one object up to Large that no unwilling creature holds, to a place you know on this plane. You must see them within 10 ft. It is exact with a permanent circle's sigils, or an object taken from there in the last six months. Otherwise the GM rolls 1d100; above the table's figures it is exact.
    **Mishap:** each takes 3d10 force; roll again. **Similar:** the nearest place like it. **Off:** 2d12 miles away (1d8: 1 is east, then clockwise).
  table:
    rows:
      - [The place, Mishap, Similar, "Off"]
      - [Familiar or in sight, 1-5, 6-13, 14-24]
      - [Seen more than once, 1-33, 34-43, 44-53]
      - [Seen once or described, 1-43, 44-53, 54-73]
      - [Does not exist, 1-50, 51-100, Never]

- name: Holy Avenger
  kind: weapon
  rarity: legendary
  attunement: by a paladin
  icon: game:winged-sword
  fits: [weapon]
  bonus: 3
  text: |-
    You have +3 to attack and damage rolls with it. Its hits deal +2d10 radiant to fiends and undead.
    While you hold it drawn, you and friendly creatures in a 10 ft emanation from you save with advantage against spells and all other magic. With 17 or more paladin levels, that is 30 ft.

- name: Horn of Blasting
  kind: wondrous item
  rarity: rare
  icon: game:mighty-horn
  cost: action
  area: 30 ft cone
  save: con
  dc: 15
  damage: 5d8 thunder
  half: true
  applies: Deafened
  text: |-
    Blow it as a Magic action; it is heard for 600 ft. Each creature in the cone saves, and one that fails is also deafened for 1 min. Glass and crystal objects there take 10d8 thunder, unless worn or carried.
    Each blast has a 20% chance to blow up the horn, which destroys it and deals you 10d6 force.

- name: Horn of Valhalla
  kind: wondrous item
  rarity: varies
  icon: game:hunting-horn
  cost: action
  text: |-
    Blow it as a Magic action, and not again for 7 days. It calls spirits to empty spaces within 60 ft. Each is a **Berserker** that cannot be charmed or frightened, and leaves after 1 h or at 0 HP. If you have what the horn needs, they are friendly to your side and obey you. If not, they attack you.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. While bloodied, it attacks and saves with advantage.
  table:
    rows:
      - [d100, Horn, Spirits, Needs]
      - ["01-40", Silver (rare), "2", Nothing]
      - [41-75, Brass (rare), "3", Proficiency with all simple weapons]
      - [76-90, Bronze (very rare), "4", Training with all medium armor]
      - [91-00, Iron (legendary), "5", Proficiency with all martial weapons]

- name: Horseshoes of a Zephyr
  kind: wondrous item
  rarity: very rare
  icon: game:hoof
  text: Each of the four takes a Magic action to put on or take off. A horse or the like that wears all four moves as usual but floats 4 inches up, so it can cross or stand over water, lava or unstable ground. It ignores difficult terrain, makes no tracks, and can travel 12 h a day with no exhaustion from the long march.

- name: Horseshoes of Speed
  kind: wondrous item
  rarity: rare
  icon: game:horseshoe
  text: Each of the four takes a Magic action to put on or take off. A horse or the like that wears all four has +30 ft of speed.
