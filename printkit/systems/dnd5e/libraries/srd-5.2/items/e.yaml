- name: Earth Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:cut-diamond
  cost: action
  text: Break this yellow diamond as a Utilize action, which ends its magic. An **Earth Elemental** appears in the nearest empty space. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action).

- name: Ebony Fly Figurine of Wondrous Power
  kind: wondrous item
  rarity: rare
  icon: game:fly
  cost: action
  text: |-
    Throw it to clear ground within 60 ft (Magic action): if there is room, it becomes a **Giant Fly** for up to 12 h. It is friendly to your side, understands your languages, obeys you and acts right after you; with no orders it only defends itself. It reverts early at 0 HP or at your touch (Magic action). After any use it rests 2 days.
    **Giant Fly:** a Large beast you can ride. AC 11, 19 HP, speed 30 ft, fly 60 ft, darkvision 60 ft, no attack. Str +2, Dex +1, Con +1, Int -4, Wis +0, Cha -4.

- name: Efficient Quiver
  kind: wondrous item
  rarity: uncommon
  icon: game:quiver
  text: It weighs at most 2 lb, and has three pockets. One holds 60 arrows, bolts or the like; one 18 javelins or the like; and one 6 long things, such as bows, quarterstaffs or spears. You draw from it as from any quiver or scabbard.

- name: Efreeti Bottle
  kind: wondrous item
  rarity: very rare
  icon: game:magic-lamp
  cost: action
  text: |-
    Unstop it as a Magic action. At the end of your turn an **Efreeti** appears in an empty space within 30 ft. At the first opening, the GM rolls.
    Once the efreeti is gone for good, so is the bottle's magic.
  table:
    rows:
      - [d10, The efreeti]
      - ["1", "Attacks you for 5 rounds, then vanishes."]
      - [2-9, "Understands and obeys you for 1 h, then is sealed in for 24 h. It serves three times; at the fourth opening it escapes."]
      - ["10", "Understands you and can cast Wish for you once. It vanishes then, or after 1 h."]

- name: Elemental Gem
  kind: wondrous item
  rarity: uncommon
  icon: game:gems
  cost: action
  text: Break it as a Utilize action, which ends its magic. Its elemental appears in the nearest empty space. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action).
  table:
    rows:
      - [Gem, Elemental]
      - [Blue sapphire, Air]
      - [Yellow diamond, Earth]
      - [Red corundum, Fire]
      - [Emerald, Water]

- name: Elixir of Health
  kind: potion
  rarity: rare
  icon: game:miracle-medecine
  cost: bonus
  text: Drink it, or feed it to another creature. The drinker is rid of every magical contagion, and is no longer blinded, deafened, paralyzed or poisoned.

- name: Elven Chain
  kind: armor
  rarity: rare
  icon: game:mail-shirt
  fits: [Chain Mail, Chain Shirt]
  bonus: 1
  text: While you wear it, you have +1 AC. You count as trained with it, whatever armor training you have.

- name: Energy Bow
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:lightning-bow
  fits: [Longbow, Shortbow]
  equipment: {damage_type: force}
  bonus: 1
  applies: Restrained
  text: |-
    You have +1 to attack and damage rolls with it. It makes its own arrows, which deal **force, not piercing**. Until it hits or misses, each gives bright light for 20 ft and dim for 20 ft more.
    **Restraint:** a ranged attack on a creature may give up its damage. One that is hit makes a DC 15 Str save or is restrained for 1 min. Escape takes an action and DC 20 Str (Athletics).
    **Transport** (Magic action): shoot a target you see within 60 ft, either a willing creature up to Medium or an object, not worn or carried, that fits a 5 ft cube. It teleports to an empty space you see within 10 ft of you.
    **Ladder** (Magic action): arrows make a ladder up to 60 ft long on a wall within 60 ft, for 1 min.

- name: Eversmoking Bottle
  kind: wondrous item
  rarity: uncommon
  icon: game:bottle-vapors
  cost: action
  text: Opening or closing it is a Magic action. Open, its smoke heavily obscures a 60 ft emanation from the bottle, which grows 10 ft each minute to at most 120 ft. Once it is closed, the cloud stays where it is and clears after 10 min. A strong wind, such as Gust of Wind, clears it after 1 min.

- name: Eyes of Charming
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:spectacles
  cost: action
  charges: 3
  regains: all at dawn
  casts: [Charm Person]
  range: 30 ft
  save: wis
  dc: 13
  text: "Wearing them, spend 1 charge to cast **Charm Person**; each further charge adds a level and a target. A humanoid you can see saves, with advantage if your side is fighting it. Fail: it is charmed and friendly to you for 1 h, or until you or an ally damages it. Afterward it knows that you charmed it."

- name: Eyes of Minute Seeing
  kind: wondrous item
  rarity: uncommon
  icon: game:microscope-lens
  text: While you wear them, you have darkvision to 1 ft, and advantage on Int (Investigation) checks to examine anything that close.

- name: Eyes of the Eagle
  kind: wondrous item
  rarity: uncommon
  icon: game:eagle-head
  text: While you wear them, Wis (Perception) checks by sight have advantage. In clear air you can pick out details of creatures and objects just 2 ft across, however far off.
