- name: Candle of Invocation
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:candle-light
  cost: action
  casts: [Gate]
  text: |-
    Lit, it gives dim light for 30 ft. It lasts 4 h in all, counted by the minute, and can be snuffed. In its light, creatures of its alignment have advantage on attacks, saves and checks, and such clerics and druids cast prepared 1st-level spells at that level with no slot.
    Or, on first lighting it, destroy it to cast Gate (concentration, 1 min): a portal up to 20 ft across opens within 60 ft, to an exact spot on another plane, or pulls through a creature there that you name.
    The GM picks its god and alignment, or rolls. Detect Evil and Good shows the alignment.
  table:
    rows:
      - [d20, Good, Neutral, Evil]
      - [Lawful, 18-20, 16-17, 14-15]
      - [Neutral, 12-13, 10-11, 8-9]
      - [Chaotic, 5-7, 3-4, 1-2]

- name: Cape of the Mountebank
  kind: wondrous item
  rarity: rare
  icon: game:cape
  cost: action
  uses: 1
  per: day
  casts: [Dimension Door]
  text: |-
    Wearing it, cast Dimension Door once until dawn. Teleport up to 500 ft to a spot you see, picture or give by distance and direction, with one willing creature within 5 ft that is no larger than you. If the spot is occupied, no one moves and each takes 4d6 force.
    Smoke lightly obscures the spaces you leave and reach until the end of your next turn, or until any wind clears it.

- name: Carpet of Flying
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: Its command word makes it hover and fly, and it follows your spoken directions while you are within 30 ft. It can carry up to double its load, but is at half speed when over the load. The GM picks or rolls its size.
  table:
    rows:
      - [d100, Size, Load, Fly]
      - [1-20, 3 × 5 ft, 200 lb, 80 ft]
      - [21-55, 4 × 6 ft, 400 lb, 60 ft]
      - [56-80, 5 × 7 ft, 600 lb, 40 ft]
      - [81-100, 6 × 9 ft, 800 lb, 30 ft]

- name: Carpet of Flying (3 ft. × 5 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: Its command word makes it hover and fly, and it follows your spoken directions while you are within 30 ft. Its fly speed is 80 ft with up to 200 lb, or 40 ft with up to 400 lb, which is its limit.

- name: Carpet of Flying (4 ft. × 6 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: Its command word makes it hover and fly, and it follows your spoken directions while you are within 30 ft. Its fly speed is 60 ft with up to 400 lb, or 30 ft with up to 800 lb, which is its limit.

- name: Carpet of Flying (5 ft. × 7 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: Its command word makes it hover and fly, and it follows your spoken directions while you are within 30 ft. Its fly speed is 40 ft with up to 600 lb, or 20 ft with up to 1,200 lb, which is its limit.

- name: Carpet of Flying (6 ft. × 9 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: Its command word makes it hover and fly, and it follows your spoken directions while you are within 30 ft. Its fly speed is 30 ft with up to 800 lb, or 15 ft with up to 1,600 lb, which is its limit.

- name: Censer of Controlling Air Elementals
  kind: wondrous item
  rarity: rare
  icon: game:incense
  cost: action
  uses: 1
  per: day
  text: Once until dawn, while incense burns in it, its command word summons an air elemental within 90 ft, as by Conjure Elemental. It stays up to 1 h (concentration) or until at 0 HP. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. If your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.

- name: Chime of Opening
  kind: wondrous item
  rarity: rare
  icon: game:ringing-bell
  cost: action
  charges: 10
  range: 120 ft
  text: Spend 1 charge to strike it and point it at a door, lid, lock or other thing that opens. If the sound reaches it, one of its locks or latches opens; with none left, the thing itself opens. After the tenth use, the chime cracks and is useless.

- name: Circlet of Blasting
  kind: wondrous item
  rarity: uncommon
  icon: game:tiara
  cost: action
  uses: 1
  per: day
  casts: [{from: Scorching Ray, to_hit: 5}]
  range: 120 ft
  text: Wearing it, cast Scorching Ray once until dawn. Fire three rays at one target or several. Each is a ranged spell attack at +5 to hit, for 2d6 fire.

- name: Cloak of Arachnida
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:spider-web
  uses: 1
  per: day
  casts: [{from: Web, dc: 13, limit: fills twice the usual area}]
  text: |-
    While you wear it, you resist poison damage, and climb at your walking speed, hands free, even on ceilings. No web can catch you; webs are just difficult terrain.
    Once until dawn, an action casts **Web** within 60 ft, filling two 20 ft cubes (concentration, 1 h). The webs need support, are difficult terrain and lightly obscure. A creature that enters or starts its turn there makes a DC 13 Dex save or is restrained. An action and a DC 13 Str check frees it. Fire burns a 5 ft cube away in 1 round, dealing 2d4 fire to any who start a turn in it.

- name: Cloak of Displacement
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:two-shadows
  text: While you wear it, you seem to stand a little way off, so attacks on you have disadvantage. Taking damage stops this until the start of your next turn. It also stops while you are incapacitated, restrained or otherwise can't move.

- name: Cloak of Elvenkind
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:hood
  text: While you wear it with the hood up, you have advantage on Stealth checks to hide, and others have disadvantage on Perception checks to see you. Raising or lowering the hood is an action.

- name: Cloak of Protection
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:cloak
  text: While you wear it, you have +1 to AC and saves.

- name: Cloak of the Bat
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:vampire-cape
  uses: 1
  per: day
  casts: [{from: Polymorph, limit: "self only, as a bat that keeps your Int, Wis and Cha"}]
  text: |-
    While you wear it, you have advantage on Stealth checks. You have a fly speed of 40 ft as long as you are in dim light or darkness and grip its edges with both hands.
    Once until dawn, in dim light or darkness, an action casts **Polymorph** to make you a bat (concentration, 1 h). You have its statistics and HP, but keep your Int, Wis and Cha. You can't speak, cast or use gear. At 0 HP you revert, and excess damage carries over.

- name: Cloak of the Manta Ray
  kind: wondrous item
  rarity: uncommon
  icon: game:manta-ray
  text: While you wear it with the hood up, you breathe underwater and have a swim speed of 60 ft. Raising or lowering the hood is an action.

- name: Copper Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:horned-reptile
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist acid damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest copper dragon within 30 miles is, and which way.

- name: Crystal Ball
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:crystal-ball
  casts: [{from: Scrying, dc: 17}]
  text: "Touch it to cast Scrying (DC 17; 10 min to cast; concentration, 10 min). A creature on your plane makes a Wis save, at +5 if you have only heard of it or -5 if you know it well, and -2 if you have its likeness, -4 a belonging or -10 a body part. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Pass: you can't scry it for 24 h. Or fix the sensor in a place you have seen."

- name: Crystal Ball of Mind Reading
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:brain-tentacle
  casts: [{from: Scrying, dc: 17}, {from: Detect Thoughts, dc: 17, concentration: false, limit: within 30 ft of the sensor while the Scrying lasts}]
  text: |-
    Touch it to cast Scrying (DC 17; 10 min to cast; concentration, 10 min). A creature on your plane makes a Wis save, at +5 if you have only heard of it or -5 if you know it well, and -2 if you have its likeness, -4 a belonging or -10 a body part. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Pass: you can't scry it for 24 h. Or fix the sensor in a place you have seen.
    While you scry, an action casts **Detect Thoughts** (DC 17) on creatures you see within 30 ft of the sensor. It lasts 1 min with no concentration, but ends with the Scrying. You read the surface thoughts of one (Int 4+, with a language). An action probes deeper, which it notices, and forces a Wis save. Fail: you learn its reasoning, mood and a chief concern. Pass, or an Int contest that it wins as an action: Detect Thoughts ends.

- name: Crystal Ball of Telepathy
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:telepathy
  uses: 1
  per: day
  casts: [{from: Scrying, dc: 17}, {from: Suggestion, dc: 17, concentration: false, limit: "once until dawn, within 30 ft of the sensor while the Scrying lasts"}]
  text: |-
    Touch it to cast Scrying (DC 17; 10 min to cast; concentration, 10 min). A creature on your plane makes a Wis save, at +5 if you have only heard of it or -5 if you know it well, and -2 if you have its likeness, -4 a belonging or -10 a body part. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Pass: you can't scry it for 24 h. Or fix the sensor in a place you have seen.
    While you scry, you have telepathy with creatures you see within 30 ft of the sensor. Once until dawn, an action casts **Suggestion** on one (DC 17 Wis), if it understands you and can be charmed. Fail: it follows a reasonable-sounding course, not plainly harmful, until done or until your side damages it. This needs no concentration, but ends with the Scrying.

- name: Crystal Ball of True Seeing
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:all-seeing-eye
  casts: [{from: Scrying, dc: 17}]
  text: |-
    Touch it to cast Scrying (DC 17; 10 min to cast; concentration, 10 min). A creature on your plane makes a Wis save, at +5 if you have only heard of it or -5 if you know it well, and -2 if you have its likeness, -4 a belonging or -10 a body part. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Pass: you can't scry it for 24 h. Or fix the sensor in a place you have seen.
    While you scry, you have truesight out to 120 ft from the sensor.

- name: Cube of Force
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:cubeforce
  cost: action
  charges: 36
  regains: 1d20 at dawn
  text: |-
    Press a face and pay its charges; with too few, nothing happens. An invisible 15 ft cube surrounds you and moves with you for 1 min, or until no charges are left. Pressing another face changes it and restarts the time. You can't move closer to a solid object that it touches and blocks.
    It loses charges when these target or touch it: 1d20 to Prismatic Spray, 1d12 to Disintegrate, 1d10 to a Horn of Blasting, 1d6 to Passwall and 1d4 to Wall of Fire.
  table:
    rows:
      - [Face, Charges, It blocks]
      - ["1", "1", "Gas, wind and fog"]
      - ["2", "2", "Nonliving matter; you may let walls, floors and ceilings through"]
      - ["3", "3", Living matter]
      - ["4", "4", Spell effects]
      - ["5", "5", "Everything; you may let walls, floors and ceilings through"]
      - ["6", "0", "Nothing: the barrier ends"]

- name: Cubic Gate
  kind: wondrous item
  rarity: legendary
  icon: game:cube
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [Gate, {from: Plane Shift, dc: 17}]
  text: |-
    One side leads to the Material Plane, and five to planes the GM picks. Each use costs 1 charge.
    **Press a side once** to cast Gate (concentration, 1 min): a portal to its plane, 5 to 20 ft across, opens within 60 ft.
    **Press it twice** to cast Plane Shift to its plane: go with up to eight willing creatures holding hands, or banish one creature that you hit with a melee spell attack and that fails a DC 17 Cha save.
