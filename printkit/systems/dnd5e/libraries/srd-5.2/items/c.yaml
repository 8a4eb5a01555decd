- name: Candle of Invocation
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:candle-light
  cost: action
  casts: [Gate]
  text: |-
    Lighting it is a Magic action. It burns for 4 h in all, counted by the minute, and can be snuffed and relit. It gives dim light for 30 ft. In that light you have advantage on d20 tests, and clerics and druids cast their prepared level 1 spells with no slot.
    Or, at its first lighting, destroy it to cast **Gate** (concentration, 1 min): a portal 5 to 20 ft across opens in sight within 60 ft, to a plane that the GM picks or rolls. Whatever enters its front goes through. Gods and planar rulers can bar it.
  table:
    rows:
      - [d100, Plane, d100, Plane]
      - ["01-05", Abyss, 55-59, Gehenna]
      - ["06-10", Acheron, 60-64, Hades]
      - [11-17, Arborea, 65-69, Limbo]
      - [18-25, Arcadia, 70-77, Mechanus]
      - [26-33, Beastlands, 78-85, Mount Celestia]
      - [34-41, Bytopia, 86-90, Nine Hells]
      - [42-46, Carceri, 91-95, Pandemonium]
      - [47-54, Elysium, 96-00, Ysgard]

- name: Cape of the Mountebank
  kind: wondrous item
  rarity: rare
  icon: game:cape
  cost: action
  uses: 1
  per: day
  casts: [Dimension Door]
  text: Once until dawn, wearing it, cast **Dimension Door** as a Magic action. Teleport up to 500 ft, to a spot you can see, picture, or give by distance and direction. One willing creature within 5 ft may come, landing within 5 ft of you. If either would land in a filled space, it fails and each takes 4d6 force. Smoke lightly obscures the space you left until the end of your next turn.

- name: Carpet of Flying
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: A Magic action and its command word set it hovering. It flies as you direct while you are within 30 ft. It can carry up to twice its load, but at half speed when over it. The GM picks or rolls its size.
  table:
    rows:
      - [d100, Size, Load, Fly]
      - ["01-20", 3x5 ft, 200 lb, 80 ft]
      - [21-55, 4x6 ft, 400 lb, 60 ft]
      - [56-80, 5x7 ft, 600 lb, 40 ft]
      - [81-00, 6x9 ft, 800 lb, 30 ft]

- name: Carpet of Flying (3 ft. × 5 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: A Magic action and its command word set it hovering. It flies as you direct while you are within 30 ft. It flies 80 ft with up to 200 lb, or 40 ft with up to 400 lb.

- name: Carpet of Flying (4 ft. × 6 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: A Magic action and its command word set it hovering. It flies as you direct while you are within 30 ft. It flies 60 ft with up to 400 lb, or 30 ft with up to 800 lb.

- name: Carpet of Flying (5 ft. × 7 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: A Magic action and its command word set it hovering. It flies as you direct while you are within 30 ft. It flies 40 ft with up to 600 lb, or 20 ft with up to 1,200 lb.

- name: Carpet of Flying (6 ft. × 9 ft.)
  kind: wondrous item
  rarity: very rare
  icon: game:red-carpet
  cost: action
  text: A Magic action and its command word set it hovering. It flies as you direct while you are within 30 ft. It flies 30 ft with up to 800 lb, or 15 ft with up to 1,600 lb.

- name: Censer of Controlling Air Elementals
  kind: wondrous item
  rarity: rare
  icon: game:incense
  cost: action
  uses: 1
  per: day
  text: As you swing the censer, a Magic action calls an **Air Elemental** to the empty space nearest it. It understands your languages, obeys you and acts right after you. It is gone after 1 h, at its death, or when you dismiss it (bonus action). The censer works again at dawn.

- name: Chime of Opening
  kind: wondrous item
  rarity: rare
  icon: game:windchimes
  cost: action
  charges: 10
  casts: [Knock]
  text: Strike it as a Magic action, for 1 charge, to cast **Knock**. An object you can see within 60 ft is unlocked, unstuck or unbarred. Only one lock opens, and it must be nonmagical; an Arcane Lock is suppressed for 10 min. The chime is heard up to 300 ft away. The tenth use cracks it for good.

- name: Circlet of Blasting
  kind: wondrous item
  rarity: uncommon
  icon: game:tiara
  cost: action
  uses: 1
  per: day
  casts: [{from: Scorching Ray, to_hit: 5}]
  range: 120 ft
  text: Once until dawn, wearing it, cast **Scorching Ray**. Fire three rays at one target or several. Each is a ranged spell attack at +5 to hit, for 2d6 fire.

- name: Cloak of Arachnida
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:hanging-spider
  uses: 1
  per: day
  casts: [{from: Web, dc: 13, limit: fills twice the usual area}]
  text: |-
    Wearing it, you resist poison damage, and climb at your speed, hands free, even on ceilings. Webs cannot catch you, and are only difficult terrain.
    **Web** (action, once until dawn; concentration, 1 h): fill twice the usual 20 ft cube, within 60 ft. It is lightly obscured difficult terrain, and ends at the start of your next turn unless hung between solid things or laid on a surface (5 ft deep). A creature that first enters on a turn, or starts its turn there, makes a DC 13 Dex save or is restrained while in it; escape takes an action and DC 13 Str (Athletics). Fire clears a 5 ft cube in 1 round, dealing 2d4 fire to any who start a turn in it.

- name: Cloak of Displacement
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:two-shadows
  text: While you wear it, you seem to stand a little way off, so attack rolls against you have disadvantage. Taking damage stops this until the start of your next turn. It also stops while your speed is 0.

- name: Cloak of Elvenkind
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:hood
  text: While you wear it, you have advantage on Dex (Stealth) checks, and others have disadvantage on Wis (Perception) checks to notice you.

- name: Cloak of Invisibility
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:invisible
  cost: action
  charges: 3
  regains: 1d3 at dawn
  applies: Invisible
  text: "Raise the hood as a Magic action and spend 1 charge: you are invisible for 1 h. Lowering the hood (no action) or taking off the cloak ends it."

- name: Cloak of Protection
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:cloak
  text: While you wear it, you have +1 to AC and to all saves.

- name: Cloak of the Bat
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:bat-wing
  uses: 1
  per: day
  casts: [{from: Polymorph, limit: "self only, as a Bat that keeps your Int, Wis and Cha"}]
  text: |-
    Wearing it gives advantage on Dex (Stealth). You fly 40 ft while you grip its edges in dim light or darkness.
    **Polymorph** (action, once until dawn, in dim light or darkness; concentration, 1 h): become a Bat, keeping your Int, Wis, Cha, type, HP and Hit Dice. You gain its HP as temporary HP, and change back when you have none. You cannot speak or cast, and your gear melds in and gives no benefit.

- name: Cloak of the Manta Ray
  kind: wondrous item
  rarity: uncommon
  attunement: true
  icon: game:manta-ray
  text: While you wear it, you swim 60 ft and can breathe underwater.

- name: Copper Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist acid damage. Once until dawn, a Magic action tells you how far and which way the nearest copper dragon is, within 30 miles.

- name: Crystal Ball
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:crystal-ball
  casts: [{from: Scrying, dc: 17}]
  text: "Touch it to cast **Scrying** (10 min to cast; concentration, 10 min). A creature on your plane makes a DC 17 Wis save, at +5 if you only know of it, -5 if you know it well; -2 if you have its likeness, -4 a possession, -10 a body part. Pass: you cannot scry it for 24 h. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Or fix the sensor in a place you have seen."

- name: Crystal Ball of Mind Reading
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:extra-lucid
  casts: [{from: Scrying, dc: 17}, {from: Detect Thoughts, dc: 17, concentration: false, limit: within 30 ft of the sensor while the Scrying lasts}]
  text: |-
    Touch it to cast **Scrying** (10 min to cast; concentration, 10 min). A creature on your plane makes a DC 17 Wis save, at +5 if you only know of it, -5 if you know it well; -2 if you have its likeness, -4 a possession, -10 a body part. Pass: you cannot scry it for 24 h. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Or fix the sensor in a place you have seen.
    **Detect Thoughts** (action; 1 min, no concentration; ends with the Scrying): read the top thoughts of a creature you see within 30 ft of the sensor, if it has language or telepathy. Next turn a Magic action can probe: it knows, and makes a DC 17 Wis save. Fail: learn its reasoning, mood and a main concern. Pass: this spell ends. While probed, it can end this spell with an action and a DC 17 Int (Arcana) check.

- name: Crystal Ball of Telepathy
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:telepathy
  uses: 1
  per: day
  casts: [{from: Scrying, dc: 17}, {from: Suggestion, dc: 17, concentration: false, limit: "once until dawn, within 30 ft of the sensor while the Scrying lasts"}]
  text: |-
    Touch it to cast **Scrying** (10 min to cast; concentration, 10 min). A creature on your plane makes a DC 17 Wis save, at +5 if you only know of it, -5 if you know it well; -2 if you have its likeness, -4 a possession, -10 a body part. Pass: you cannot scry it for 24 h. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Or fix the sensor in a place you have seen.
    You can talk by telepathy with creatures you see within 30 ft of the sensor.
    **Suggestion** on one of them (action, once until dawn; DC 17 Wis; 8 h, no concentration; ends with the Scrying): urge a course, in up to 25 words, that sounds doable and not plainly damaging to the target or its allies. It must hear and understand you. Fail: charmed, and it complies until the task is done or your side damages it.

- name: Crystal Ball of True Seeing
  kind: wondrous item
  rarity: legendary
  attunement: true
  icon: game:all-seeing-eye
  casts: [{from: Scrying, dc: 17}]
  text: |-
    Touch it to cast **Scrying** (10 min to cast; concentration, 10 min). A creature on your plane makes a DC 17 Wis save, at +5 if you only know of it, -5 if you know it well; -2 if you have its likeness, -4 a possession, -10 a body part. Pass: you cannot scry it for 24 h. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Or fix the sensor in a place you have seen.
    You have truesight for 120 ft around the sensor.

- name: Cube of Force
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:cubeforce
  charges: 10
  regains: 1d6 at dawn
  casts: [Mage Armor, Shield, Tiny Hut, Private Sanctum, {from: Resilient Sphere, dc: 17}, Wall of Force]
  text: Press a face and spend its charges to cast its spell, with a save DC of 17.
  table:
    rows:
      - [Spell, Takes, Charges]
      - [Mage Armor, Action, "1"]
      - [Shield, Reaction, "1"]
      - [Tiny Hut, 1 min, "3"]
      - [Private Sanctum, 10 min, "4"]
      - [Resilient Sphere, Action, "4"]
      - [Wall of Force, Action, "5"]

- name: Cubic Gate
  kind: wondrous item
  rarity: legendary
  icon: game:cube
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [Gate, Plane Shift]
  text: |-
    Each side leads to a plane: the Material, and five that the GM picks. Take a Magic action and spend 1 charge.
    **Gate** (press a side once; concentration, 1 min): a portal to that plane, 5 to 20 ft across, opens in sight within 60 ft. Whatever enters its front goes through. Gods and planar rulers can bar it. Speak the real name of a creature there, and it is pulled through, under no control.
    **Plane Shift** (press it twice): you and up to eight willing creatures, hands joined, go to that plane, at or near a place you name.
