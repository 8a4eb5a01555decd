- name: Hammer of Thunderbolts
  kind: weapon
  rarity: legendary
  attunement: for its powers
  icon: game:hammer-drop
  fits: [Maul]
  bonus: 1
  charges: 5
  regains: 1d4+1 at dawn
  applies: Stunned
  text: |-
    You have +1 to attack and damage rolls with it, even unattuned. To attune and stay attuned, you must wear a Belt of Giant Strength and Gauntlets of Ogre Power.
    **Giant's Bane** (attuned): Held, it adds 4 to your Str, up to 30. A giant hit on a natural 20 makes a DC 17 Con save or dies.
    **Hurl** (attuned, 1 charge): A thrown attack, 20/60 ft. A hit is heard for 300 ft. The target and all within 30 ft of it make a DC 17 Con save. Fail: stunned until the end of your next turn.

- name: Handy Haversack
  kind: wondrous item
  rarity: rare
  icon: game:backpack
  text: |-
    It weighs 5 lb. Two side pouches hold 20 lb or 2 cubic ft each, and the middle 80 lb or 8 cubic ft. Taking a thing out is an action. A creature inside has 10 min of air. Inside out, it spills and is useless until righted. If overloaded, pierced or torn, it is destroyed and its contents are lost, though artifacts turn up again.
    Putting it in another item's extradimensional space destroys both, and pulls creatures within 10 ft one way to a random spot on the Astral Plane.

- name: Hat of Disguise
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:domino-mask
  cost: action
  casts: [Disguise Self]
  text: "Wearing it, cast Disguise Self at will. For 1 h, or until the hat comes off, you and your gear look different: up to 1 ft taller or shorter and of any build, with the same arrangement of limbs. Touch shows the truth, as does an action and an Investigation check against your spell DC."

- name: Headband of Intellect
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:headband-knot
  text: While you wear it, your Int is 19, unless it is already higher.

- name: Helm of Brilliance
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:crested-helmet
  casts: [Daylight, {from: Fireball, dc: 18}, {from: Prismatic Spray, dc: 18}, {from: Wall of Fire, dc: 18}]
  text: |-
    Wearing it, use an action and destroy a gem to cast its spell (DC 18). A gem pried out crumbles, and with none left the helm has no magic.
    **With a diamond:** While any undead is within 30 ft, it gives dim light that far, and undead that start a turn there take 1d6 radiant.
    **With a ruby:** You resist fire damage.
    **With a fire opal:** An action and a word light a weapon you hold, harmlessly to you and it. Its hits deal an extra 1d6 fire, and it gives bright light for 10 ft and dim for 10 ft more. Dropping it, stowing it or a bonus action ends this.
    **Risk:** When you fail a save against a spell and so take fire damage, roll a d20. On a 1, all others within 60 ft make a DC 17 Dex save or take 1 radiant per gem left. Helm and gems are then destroyed.
  table:
    rows:
      - [Gems, Spell]
      - [1d10 diamonds, Prismatic Spray]
      - [2d10 rubies, Wall of Fire]
      - [3d10 fire opals, Fireball]
      - [4d10 opals, Daylight]

- name: Helm of Comprehending Languages
  kind: wondrous item
  rarity: uncommon
  icon: game:light-helm
  cost: action
  casts: [Comprehend Languages]
  text: Wearing it, cast Comprehend Languages at will. For 1 h you grasp the literal sense of any speech you hear, and of any writing you see and touch, at about 1 min a page. It reveals no secret messages.

- name: Helm of Telepathy
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:elf-helmet
  cost: action
  casts: [{from: Detect Thoughts, dc: 13}, {from: Suggestion, dc: 13, limit: once until dawn}]
  text: |-
    Wearing it, cast **Detect Thoughts** (DC 13; concentration, 1 min). Focus on a creature within 30 ft (Int 4+, with a language) to read its surface thoughts. An action switches creature, or probes deeper, which it notices and saves against with Wis. Fail: you learn its reasoning, mood and a chief concern. Pass, or an Int contest that it wins as an action: the spell ends. A bonus action sends it a thought, and it may reply as a bonus action.
    Once until dawn, an action casts **Suggestion** on that creature (DC 13 Wis; concentration, 8 h), if it hears and understands you and can be charmed. Fail: it follows a reasonable-sounding course, not plainly harmful, until done or until your side damages it.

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
    Wearing it, spend 1 charge to cast Teleport. Send yourself and up to eight willing creatures you see within 10 ft to a place you know on this plane. Or send one object there that fits a 10 ft cube and that no unwilling creature has. It is exact with a permanent circle's sigils, or an object taken from the place in the last 6 months.
    Otherwise the GM rolls a d100 by how well you know the place: well (visited often, studied or in sight), slightly (seen more than once), barely (seen once or described) or falsely (it doesn't exist). A roll above those in the table is exact.
    **Mishap:** Each traveler takes 3d10 force, and the GM rolls again.
    **Similar:** You reach a like place, usually the nearest.
    **Off:** You miss by 1d10 × 1d10 percent of the distance, in a random direction.
  table:
    rows:
      - [Known, Mishap, Similar, "Off"]
      - [Well, 1-5, 6-13, 14-24]
      - [Slightly, 1-33, 34-43, 44-53]
      - [Barely, 1-43, 44-53, 54-73]
      - [Falsely, 1-50, 51-100, never]

- name: Holy Avenger
  kind: weapon
  rarity: legendary
  attunement: by a paladin
  icon: game:winged-sword
  fits: [Greatsword, Longsword, Rapier, Scimitar, Shortsword]
  bonus: 3
  text: |-
    You have +3 to attack and damage rolls with it. Its hits deal an extra 2d10 radiant to fiends and undead.
    While you hold it drawn, you and your friends within 10 ft save with advantage against spells and other magic. From paladin level 17, this reaches 30 ft.

- name: Horn of Blasting
  kind: wondrous item
  rarity: rare
  icon: game:mighty-horn
  cost: action
  area: 30 ft cone
  save: con
  dc: 15
  damage: 5d6 thunder
  half: true
  applies: Deafened
  text: |-
    Say its word and blow it; the blast is heard for 600 ft. Each creature in the cone saves. Fail: also deafened for 1 min. Glass or crystal creatures and objects save with disadvantage, and the damage to them is 10d6.
    Each use has a 20% chance to blow up the horn, destroying it and dealing you 10d6 fire.

- name: Horn of Valhalla
  kind: wondrous item
  rarity: varies
  icon: game:horn-internal
  cost: action
  text: |-
    Blow it to summon **berserkers** within 60 ft. Each leaves after 1 h or at 0 HP. The horn then needs 7 days. If you have its proficiency, they are friendly to your side and obey you; if not, they attack you. The GM picks or rolls its metal.
    **Berserker:** AC 13, 67 HP, speed 30 ft. Str +3, Dex +1, Con +3, Int -1, Wis +0, Cha -1. Greataxe: +5 to hit, 1d12+3 slashing. At its turn's start it may take advantage on that turn's melee attacks; attacks on it then have advantage until its next turn.
  table:
    rows:
      - [d100, Metal, Number, Proficiency]
      - [1-40, "Silver, rare", 2d4+2, Not needed]
      - [41-75, "Brass, rare", 3d4+3, All simple weapons]
      - [76-90, "Bronze, very rare", 4d4+4, All medium armor]
      - [91-100, "Iron, legendary", 5d4+5, All martial weapons]

- name: Horseshoes of a Zephyr
  kind: wondrous item
  rarity: very rare
  icon: game:pegasus
  text: A horse or like creature shod with all four moves as usual, but floats 4 inches up. It can cross or stand over water, lava and other unsound surfaces, ignores difficult terrain and leaves no tracks. It can travel 12 h a day at normal speed with no exhaustion from a forced march.

- name: Horseshoes of Speed
  kind: wondrous item
  rarity: rare
  icon: game:horseshoe
  text: A horse or like creature shod with all four has +30 ft of walking speed.
