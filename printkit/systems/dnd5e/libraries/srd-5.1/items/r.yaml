- name: Red Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:dragon-breath
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: |-
    While you wear it, you have +1 AC and resist fire damage. You save with advantage against dragons' breath weapons and Frightful Presence.
    Once until dawn, an action tells you how far away the nearest red dragon within 30 miles is, and which way.

- name: Restorative Ointment
  kind: wondrous item
  rarity: uncommon
  icon: game:covered-jar
  cost: action
  charges: 1d4+1
  healing: 2d8+2
  text: Each charge is a dose, to swallow or rub on the skin. Besides healing the creature, it cures all its diseases, and it is no longer poisoned.

- name: Ring of Acid Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:acid-shield
  text: While you wear this pearl ring, you resist acid damage.

- name: Ring of Air Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:cloud-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Dominate Monster, dc: 17, limit: only an air elemental}
    - {from: Chain Lightning, dc: 17}
    - {from: Gust of Wind, dc: 17}
    - {from: Wind Wall, dc: 17}
  text: |-
    While you wear it, you attack elementals from the Plane of Air with advantage, and they attack you with disadvantage. You know Auran. You fall 60 ft a round, unharmed. The ring's spells are DC 17. Spend 2 charges to cast Dominate Monster on an air elemental.
    **Once you help slay one** while attuned, you resist lightning, fly at your walking speed and hover. Only then can you cast Chain Lightning (3 charges), Gust of Wind (2) and Wind Wall (1).

- name: Ring of Animal Influence
  kind: ring
  rarity: rare
  icon: game:paw
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts:
    - {from: Animal Friendship, dc: 13}
    - {from: Fear, dc: 13, limit: only beasts of Int 3 or less}
    - Speak with Animals
  text: |-
    Wearing it, spend 1 charge to cast one of these. The first two affect only beasts of Int 3 or less, and their saves are DC 13 Wis.
    **Animal Friendship:** One within 30 ft that sees and hears you saves. Fail: charmed for 24 h, or until your side harms it.
    **Fear** (concentration, 1 min): Each in a 30 ft cone saves. Fail: it drops what it holds, is frightened, and must Dash away each turn. It saves again on ending a turn with no line of sight to you.
    **Speak with Animals:** You can talk with beasts for 10 min.

- name: Ring of Cold Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:ice-shield
  text: While you wear this tourmaline ring, you resist cold damage.

- name: Ring of Djinni Summoning
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:djinn
  cost: action
  text: Wearing it, say its word to call its own **djinni** to a free space within 120 ft. It stays up to 1 h (concentration) or until at 0 HP. It is friendly to your side and obeys your orders in any language; with none it only defends itself. Once it leaves, you can't call it for 24 h. If it dies, the ring loses its magic.

- name: Ring of Earth Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:globe-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Dominate Monster, dc: 17, limit: only an earth elemental}
    - Stone Shape
    - Stoneskin
    - {from: Wall of Stone, dc: 17}
  text: |-
    While you wear it, you attack elementals from the Plane of Earth with advantage, and they attack you with disadvantage. You know Terran. Rubble, rocks and dirt are not difficult terrain for you. The ring's spells are DC 17. Spend 2 charges to cast Dominate Monster on an earth elemental.
    **Once you help slay one** while attuned, you resist acid, and pass through earth and rock as difficult terrain. Ending a turn inside shunts you to the nearest free space you last occupied. Only then can you cast Stone Shape (2 charges), Stoneskin (3) and Wall of Stone (3).

- name: Ring of Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:transportation-rings
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Dominate Monster, dc: 17, limit: only an elemental of the ring's element}
    - {from: Chain Lightning, dc: 17}
    - {from: Gust of Wind, dc: 17}
    - {from: Wind Wall, dc: 17}
    - Stone Shape
    - Stoneskin
    - {from: Wall of Stone, dc: 17}
    - {from: Burning Hands, dc: 17}
    - {from: Fireball, dc: 17}
    - {from: Wall of Fire, dc: 17}
    - Create or Destroy Water
    - {from: Control Water, dc: 17}
    - {from: Ice Storm, dc: 17}
    - {from: Wall of Ice, dc: 17}
  text: The GM picks or rolls its plane. While you wear it, you attack that plane's elementals with advantage, and they attack you with disadvantage. Its spells are DC 17. Spend 2 charges to cast Dominate Monster on an elemental of its element. You gain more once you help slay one while attuned. Charges are in brackets.
  table:
    rows:
      - [Plane, At first, After the slaying]
      - [Air, "Know Auran. Fall 60 ft a round, unharmed.", "Resist lightning. Fly at walking speed, and hover. Chain Lightning (3), Gust of Wind (2), Wind Wall (1)."]
      - [Earth, "Know Terran. Rubble, rocks and dirt are normal terrain.", "Resist acid. Pass through earth and rock as difficult terrain; ending a turn inside shunts you to your last free space. Stone Shape (2), Stoneskin (3), Wall of Stone (3)."]
      - [Fire, Know Ignan. Resist fire., "Immune to fire. Burning Hands (1), Fireball (2), Wall of Fire (3)."]
      - [Water, Know Aquan. Stand and walk on liquids., "Breathe underwater. Swim at walking speed. Create or Destroy Water (1), Control Water (3), Ice Storm (2), Wall of Ice (3)."]

- name: Ring of Evasion
  kind: ring
  rarity: rare
  attunement: true
  icon: game:dodging
  cost: reaction
  charges: 3
  regains: 1d3 at dawn
  text: Wearing it, spend 1 charge to turn a Dex save that you failed into a pass.

- name: Ring of Feather Falling
  kind: ring
  rarity: rare
  attunement: true
  icon: game:two-feathers
  text: While you wear it, you fall at 60 ft a round, and falls don't hurt you.

- name: Ring of Fire Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:fire-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Dominate Monster, dc: 17, limit: only a fire elemental}
    - {from: Burning Hands, dc: 17}
    - {from: Fireball, dc: 17}
    - {from: Wall of Fire, dc: 17}
  text: |-
    While you wear it, you attack elementals from the Plane of Fire with advantage, and they attack you with disadvantage. You know Ignan. You resist fire. The ring's spells are DC 17. Spend 2 charges to cast Dominate Monster on a fire elemental.
    **Once you help slay one** while attuned, you are immune to fire. Only then can you cast Burning Hands (1 charge), Fireball (2) and Wall of Fire (3).

- name: Ring of Fire Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:fire-shield
  text: While you wear this garnet ring, you resist fire damage.

- name: Ring of Force Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:energy-shield
  text: While you wear this sapphire ring, you resist force damage.

- name: Ring of Free Action
  kind: ring
  rarity: rare
  attunement: true
  icon: game:breaking-chain
  text: While you wear it, you move through difficult terrain at no extra cost, and magic can't lower your speed or make you paralyzed or restrained.

- name: Ring of Invisibility
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:invisible-face
  cost: action
  applies: Invisible
  text: Wearing it, you turn invisible, with all that you wear or carry. This lasts until you attack, cast a spell or end it with a bonus action, or the ring comes off.

- name: Ring of Jumping
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:leapfrog
  cost: bonus
  casts: [{from: Jump, limit: self only, casting_time: 1 bonus action, cost: bonus}]
  text: Wearing it, cast Jump on yourself at will. For 1 min you jump three times as far.

- name: Ring of Lightning Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:lightning-shield
  text: While you wear this citrine ring, you resist lightning damage.

- name: Ring of Mind Shielding
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:brain-freeze
  text: |-
    While you wear it, others' magic can't read your thoughts, detect your lies, or learn your alignment or creature type. Telepathy reaches you only if you allow it.
    An action makes the ring invisible, until another shows it, you take it off or you die.
    If you die wearing it, your soul enters it, unless one is there already. You may stay or pass on. While you stay, you can speak by telepathy to any wearer, who can't refuse.

- name: Ring of Necrotic Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:skull-ring
  text: While you wear this jet ring, you resist necrotic damage.

- name: Ring of Poison Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:snake-totem
  text: While you wear this amethyst ring, you resist poison damage.

- name: Ring of Protection
  kind: ring
  rarity: rare
  attunement: true
  icon: game:ring
  text: While you wear it, you have +1 to AC and saves.

- name: Ring of Psychic Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:psychic-waves
  text: While you wear this jade ring, you resist psychic damage.

- name: Ring of Radiant Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:sun-radiations
  text: While you wear this topaz ring, you resist radiant damage.

- name: Ring of Regeneration
  kind: ring
  rarity: very rare
  attunement: true
  icon: game:heart-plus
  text: While you wear it and have at least 1 HP, it heals you 1d6 HP each 10 min. A lost body part grows back whole in 1d6+1 days, if you never drop to 0 HP in that time.

- name: Ring of Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:big-diamond-ring
  text: While you wear it, you resist the damage type that its gem shows. The GM picks or rolls it.
  table:
    rows:
      - [d10, Type, Gem]
      - ["1", Acid, Pearl]
      - ["2", Cold, Tourmaline]
      - ["3", Fire, Garnet]
      - ["4", Force, Sapphire]
      - ["5", Lightning, Citrine]
      - ["6", Necrotic, Jet]
      - ["7", Poison, Amethyst]
      - ["8", Psychic, Jade]
      - ["9", Radiant, Topaz]
      - ["10", Thunder, Spinel]

- name: Ring of Shooting Stars
  kind: ring
  rarity: very rare
  attunement: outdoors at night
  icon: game:falling-star
  cost: action
  charges: 6
  regains: 1d6 at dawn
  casts: [Dancing Lights, Light, Faerie Fire]
  text: |-
    Wearing it in dim light or darkness, cast Dancing Lights or Light at will. 1 charge casts Faerie Fire.
    **Ball Lightning** (2 charges; concentration, 1 min): Make one to four 3 ft balls in free spaces you see within 120 ft. Each gives dim light for 30 ft. A bonus action moves each up to 30 ft, staying within 120 ft of you. When anyone but you comes within 5 ft of one, it strikes and vanishes: DC 15 Dex save, or take the lightning in the table.
    **Shooting Stars** (1 to 3 charges): Each charge shoots a mote at a point you see within 60 ft. All in a 15 ft cube from there make a DC 15 Dex save against 5d4 fire, for half.
  table:
    rows:
      - [Balls made, "1", "2", "3", "4"]
      - [Each deals, 4d12, 5d4, 2d6, 2d4]

- name: Ring of Spell Storing
  kind: ring
  rarity: rare
  attunement: true
  icon: game:power-ring
  text: |-
    It stores up to 5 levels of spells, counted by slot, and is found with 1d6-1 (GM's choice). Anyone touching it can cast a spell of 1st to 5th level into it, to no other effect; one that doesn't fit is wasted.
    Wearing it, you can cast a stored spell, which frees its room. It keeps its first caster's slot level, DC, attack bonus and casting ability, but is otherwise your own.

- name: Ring of Spell Turning
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:shield-reflect
  text: While you wear it, you save with advantage against a spell that targets you alone, and not an area. On a natural 20, such a spell of up to 7th level leaves you untouched and targets its caster, with the caster's own slot level, DC, attack bonus and casting ability.

- name: Ring of Swimming
  kind: ring
  rarity: uncommon
  icon: game:dolphin
  text: While you wear it, you have a swim speed of 40 ft.

- name: Ring of Telekinesis
  kind: ring
  rarity: very rare
  attunement: true
  icon: game:juggler
  cost: action
  casts: [{from: Telekinesis, limit: only objects that no one wears or carries}]
  text: Wearing it, cast Telekinesis at will (concentration, 10 min), but only on objects that no one wears or carries. On casting, and as an action later, move one that you see, of up to 1,000 lb, up to 30 ft any way, within 60 ft of you. You can do fine work with it, such as opening a door.

- name: Ring of the Ram
  kind: ring
  rarity: rare
  attunement: true
  icon: game:ram
  cost: action
  charges: 3
  regains: 1d3 at dawn
  range: 60 ft
  text: |-
    Wearing it, spend 1 to 3 charges on a target you see.
    **Creature:** The ring attacks at +7 to hit. For each charge, a hit deals 2d10 force and pushes it 5 ft away.
    **Object** that no one wears or carries: The ring makes a Str check to break it, with +5 for each charge.

- name: Ring of Three Wishes
  kind: ring
  rarity: legendary
  icon: game:diamond-ring
  cost: action
  charges: 3
  casts: [Wish]
  text: |-
    Wearing it, spend 1 charge to cast Wish. After the last, the ring has no magic.
    Wish copies any spell of up to 8th level, with no requirements or components. Or it makes a nonmagical object worth up to 25,000 gp; fully heals 20 creatures, with Greater Restoration; gives 10 a resistance, or 8 h of immunity to one spell or effect; forces a reroll from the last round; or does what the GM allows.
    Any wish but a copy strains you: until a long rest each spell you cast deals you 1d10 necrotic per level, your Str is at most 3 for 2d4 days, and there is a 33% chance you can never cast Wish again.

- name: Ring of Thunder Resistance
  kind: ring
  rarity: rare
  attunement: true
  icon: game:vibrating-shield
  text: While you wear this spinel ring, you resist thunder damage.

- name: Ring of Warmth
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:campfire
  text: While you wear it, you resist cold damage, and cold down to -50°F harms neither you nor your gear.

- name: Ring of Water Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:frozen-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Dominate Monster, dc: 17, limit: only a water elemental}
    - Create or Destroy Water
    - {from: Control Water, dc: 17}
    - {from: Ice Storm, dc: 17}
    - {from: Wall of Ice, dc: 17}
  text: |-
    While you wear it, you attack elementals from the Plane of Water with advantage, and they attack you with disadvantage. You know Aquan. You can stand and walk on liquids. The ring's spells are DC 17. Spend 2 charges to cast Dominate Monster on a water elemental.
    **Once you help slay one** while attuned, you breathe underwater and swim at your walking speed. Only then can you cast Create or Destroy Water (1 charge), Control Water (3), Ice Storm (2) and Wall of Ice (3).

- name: Ring of Water Walking
  kind: ring
  rarity: uncommon
  icon: game:wave-surfer
  text: While you wear it, the surface of any liquid bears you like solid ground.

- name: Ring of X-ray Vision
  kind: ring
  rarity: rare
  attunement: true
  icon: game:ribcage
  cost: action
  text: |-
    Wearing it, say its word. For 1 min, solid things within 30 ft are clear to you and let light through. You see through up to 1 ft of stone, 1 inch of common metal, or 3 ft of wood or earth, but not through even thin lead.
    Each further use before a long rest needs a DC 15 Con save. Fail: one level of exhaustion.

- name: Robe of Eyes
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:six-eyes
  text: |-
    While you wear it, you see all around, with advantage on Perception checks by sight. Out to 120 ft, you have darkvision, and see invisible things and into the Ethereal Plane. You never count as closing or averting your eyes.
    Light cast on the robe, or Daylight cast within 5 ft of it, leaves you blinded for 1 min. A Con save at the end of each of your turns ends that: DC 11 for Light, DC 15 for Daylight.

- name: Robe of Scintillating Colors
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:rainbow-star
  cost: action
  charges: 3
  regains: 1d3 at dawn
  applies: Stunned
  text: "Wearing it, spend 1 charge, and it dazzles until the end of your next turn. It gives bright light for 30 ft and dim for 30 ft more, and those who see you attack you with disadvantage. Each creature in the bright light that sees you as it starts makes a DC 15 Wis save. Fail: stunned until the dazzle ends."

- name: Robe of Stars
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:stars-stack
  charges: 6
  regains: 1d6 at dusk
  casts: [{from: Magic Missile, level: 5}]
  text: |-
    While you wear it, you have +1 to saves.
    **Stars** (action, 1 charge): Pull off a star to cast Magic Missile at 5th level. Seven darts each deal 1d4+1 force to a creature you see within 120 ft, with no roll to hit.
    **Astral step** (action): You and your gear enter the Astral Plane. Another action returns you to the space you left, or the nearest free one.

- name: Robe of the Archmagi
  kind: wondrous item
  rarity: legendary
  attunement: by a sorcerer, warlock, or wizard
  icon: game:robe
  text: "To attune, your alignment must match its color: white is good, gray neutral and black evil. While you wear it, you save with advantage against spells and other magic, and have +2 to your spell save DC and spell attacks. With no armor on, your base AC is 15 + your Dex modifier."

- name: Robe of Useful Items
  kind: wondrous item
  rarity: uncommon
  icon: game:sewing-needle
  cost: action
  text: "Wearing it, pull off a patch, which becomes what it shows. With none left, the robe is ordinary. It has two each of these: dagger, lit and filled bullseye lantern, steel mirror, 10 ft pole, 50 ft of hemp rope, sack. The GM picks or rolls 4d4 more."
  table:
    rows:
      - [d100, Patch]
      - [1-8, A bag of 100 gp]
      - [9-15, "A 1 ft silver coffer, worth 500 gp"]
      - [16-22, "An iron door up to 10 by 10 ft, barred on the side you pick, that fits itself to an opening in reach"]
      - [23-30, Ten 100 gp gems]
      - [31-44, A 24 ft wooden ladder]
      - [45-51, A riding horse with saddlebags]
      - [52-59, "A pit, a 10 ft cube, in ground within 10 ft"]
      - [60-68, Four Potions of Healing]
      - [69-75, A 12 ft rowboat]
      - [76-83, A scroll of a 1st- to 3rd-level spell]
      - [84-90, Two mastiffs]
      - [91-96, "A window, 2 by 4 ft and up to 2 ft deep, in an upright surface in reach"]
      - [97-100, A portable ram]

- name: Rod of Absorption
  kind: rod
  rarity: very rare
  attunement: true
  icon: game:magic-swirl
  cost: reaction
  text: |-
    Holding it, cancel a spell that targets you alone, not an area, and store its level as cast. It can absorb 50 levels in its whole life, and can't cancel a spell that won't fit. It is found with 1d10 stored. Attuning tells you how many it has absorbed and how many it holds.
    A caster holding it can spend stored levels as a slot for a known or prepared spell, up to 5th level and no higher than their own slots. Once it can take no more and is empty, it has no magic.

- name: Rod of Alertness
  kind: rod
  rarity: very rare
  attunement: true
  icon: game:winged-scepter
  casts: [Detect Evil and Good, Detect Magic, Detect Poison and Disease, See Invisibility]
  text: |-
    Holding it, you have advantage on initiative and Perception checks. An action casts Detect Evil and Good, Detect Magic, Detect Poison and Disease, or See Invisibility.
    **Aura** (action, once until dawn): Plant it for 10 min, or until an action pulls it up. It gives bright light for 60 ft and dim for 60 ft more. In the bright light, you and your friends have +1 to AC and saves, and sense where invisible foes in that light are.

- name: Rod of Lordly Might
  kind: rod
  rarity: legendary
  attunement: true
  icon: game:spiked-mace
  fits: [Mace]
  bonus: 3
  applies: Paralyzed, Frightened
  text: |-
    It is a mace with +3 to attack and damage rolls. Each of these three powers works once until dawn.
    **Drain Life:** On a melee hit, force a DC 17 Con save. Fail: an extra 4d6 necrotic, and you regain half that many HP.
    **Paralyze:** On a melee hit, force a DC 17 Str save. Fail: paralyzed for 1 min; save again at each turn's end.
    **Terrify** (action, while held): Each creature you see within 30 ft makes a DC 17 Wis save. Fail: frightened of you for 1 min; save again at each turn's end.
    A bonus action presses a button. Its form lasts until you press another, or the same one to undo it.
  table:
    rows:
      - [Button, Form]
      - ["1", "A Flame Tongue sword: alight, it deals an extra 2d6 fire, with bright light for 40 ft and dim for 40 ft more."]
      - ["2", A +3 battleaxe.]
      - ["3", "A +3 spear, 6 ft long."]
      - ["4", "A ladder pole of up to 50 ft, which anchors even in granite. It reverts under more than 4,000 lb, or with no firm anchor."]
      - ["5", "A ram, with +10 to Str checks to break through barriers."]
      - ["6", "Its usual form. It shows magnetic north, if any, and roughly how far you are above or below ground."]

- name: Rod of Rulership
  kind: rod
  rarity: rare
  attunement: true
  icon: game:bird-scepter
  cost: action
  uses: 1
  per: day
  range: 120 ft
  save: wis
  dc: 15
  applies: Charmed
  text: "Once until dawn, hold it up. Each creature you pick and can see saves. Fail: charmed by you for 8 h, and takes you for its trusted leader. It is freed if you or a companion harms it, or if it is ordered to act against its nature."

- name: Rod of Security
  kind: rod
  rarity: very rare
  icon: game:island
  cost: action
  text: |-
    Holding it, take yourself and up to 199 willing creatures you see to an extraplanar paradise of your design. It has food and water for all; nothing else there can exist outside it. Visitors don't age, and each hour heal as if spending 1 Hit Die.
    The stay lasts up to 200 days divided by the number of visitors, rounded down, or until you end it with an action. All return to where they were, or the nearest free space. The rod then needs 10 days.

- name: Rope of Climbing
  kind: wondrous item
  rarity: uncommon
  icon: game:rope-coil
  cost: action
  text: |-
    It is 60 ft long and bears 3,000 lb. Hold one end and say its word to wake it. A bonus action sends the other end toward a spot: 10 ft at once and on each of your turns, until it arrives, runs out or is told to stop. On your order it ties or unties itself, coils, or knots or unknots. Knotted, it is 50 ft long and gives advantage on checks to climb it.
    The rope has AC 20 and 20 HP, regains 1 HP every 5 min, and is destroyed at 0 HP.

- name: Rope of Entanglement
  kind: wondrous item
  rarity: rare
  icon: game:lasso
  cost: action
  range: 20 ft
  save: dex
  dc: 15
  applies: Restrained
  text: |-
    Hold one end of this 30 ft rope and say its word. A creature you see saves. Fail: restrained. It can use its action on a DC 15 Str or Dex check, as it likes, to get free. A bonus action and a second word release it.
    The rope has AC 20 and 20 HP, regains 1 HP every 5 min, and is destroyed at 0 HP.

- name: Rust Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:bear-head
  cost: action
  uses: 3
  per: day
  text: Pull out a fuzzy ball and throw it up to 20 ft, three times until dawn. It becomes a beast from the table until the next dawn or 0 HP. The beast is friendly to your side and acts on your turn. A bonus action sets its next move and action, or gives a general order; with none it follows its nature.
  table:
    rows:
      - [d8, Beast, d8, Beast]
      - ["1", Rat, "5", Giant Goat]
      - ["2", Owl, "6", Giant Boar]
      - ["3", Mastiff, "7", Lion]
      - ["4", Goat, "8", Brown Bear]
