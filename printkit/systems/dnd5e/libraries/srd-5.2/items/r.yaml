- name: Red Dragon Scale Mail
  kind: armor
  rarity: very rare
  attunement: true
  icon: game:scale-mail
  fits: [Scale Mail]
  bonus: 1
  uses: 1
  per: day
  text: Wearing it, you have +1 AC and advantage on saves against dragons' breath weapons, and resist fire damage. Once until dawn, a Magic action tells you how far and which way the nearest red dragon is, within 30 miles.

- name: Ring of Acid Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this pearl ring, you resist acid damage.

- name: Ring of Air Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:cloud-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Chain Lightning, dc: 18}
    - Feather Fall
    - {from: Gust of Wind, dc: 18}
    - {from: Wind Wall, dc: 18}
  applies: Charmed
  text: |-
    Wearing it, you attack elementals with advantage, and they attack you with disadvantage.
    **Compel** (Magic action): an elemental you see within 60 ft makes a DC 18 Wis save. Fail: charmed until the start of your next turn, and you pick its next turn's move and action.
    You know Auran, resist lightning, and fly at your speed (hover). Its spells have DC 18.
  table:
    rows:
      - [Spell, Charges]
      - [Chain Lightning, "3"]
      - [Feather Fall, "0"]
      - [Gust of Wind, "2"]
      - [Wind Wall, "1"]

- name: Ring of Animal Influence
  kind: ring
  rarity: rare
  icon: game:paw
  cost: action
  charges: 3
  regains: 1d3 at dawn
  casts: [{from: Animal Friendship, dc: 13}, {from: Fear, dc: 13, limit: beasts only}, Speak with Animals]
  text: |-
    Wearing it, spend 1 charge to cast one. Saves are DC 13 Wis.
    **Animal Friendship:** a beast you see within 30 ft saves or is charmed for 24 h, or until your side damages it.
    **Fear** (concentration, 1 min): each beast in a 30 ft cone saves, or drops what it holds, is frightened, and must Dash away by the safest route each turn. It saves again when it ends a turn with no line of sight to you.
    **Speak with Animals:** you can talk with beasts for 10 min.

- name: Ring of Cold Resistance
  kind: ring
  rarity: rare
  icon: game:frozen-ring
  text: While you wear this tourmaline ring, you resist cold damage.

- name: Ring of Djinni Summoning
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:djinn
  cost: action
  text: Wearing it, take a Magic action to call its own **Djinni** to an empty space you pick within 120 ft. The djinni stays while you concentrate, up to 1 h, or until it has 0 HP. It is friendly to your side and obeys you; with no orders it only defends itself. Once it leaves, you must wait 24 h to call it. If it dies, the ring has no more magic.

- name: Ring of Earth Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:earth-crack
  charges: 5
  regains: 1d4+1 at dawn
  casts: [{from: Earthquake, dc: 18}, Stone Shape, Stoneskin, {from: Wall of Stone, dc: 18}]
  applies: Charmed
  text: |-
    Wearing it, you attack elementals with advantage, and they attack you with disadvantage.
    **Compel** (Magic action): an elemental you see within 60 ft makes a DC 18 Wis save. Fail: charmed until the start of your next turn, and you pick its next turn's move and action.
    You know Terran, resist acid, and ignore difficult terrain of rubble, rock or dirt. You pass through solid earth and rock as difficult terrain, leaving it undisturbed; ending a turn inside puts you back in the nearest empty space you were last in. Its spells have DC 18.
  table:
    rows:
      - [Spell, Charges]
      - [Earthquake, "5"]
      - [Stone Shape, "2"]
      - [Stoneskin, "3"]
      - [Wall of Stone, "3"]

- name: Ring of Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:linked-rings
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Chain Lightning, dc: 18}
    - Feather Fall
    - {from: Gust of Wind, dc: 18}
    - {from: Wind Wall, dc: 18}
    - {from: Earthquake, dc: 18}
    - Stone Shape
    - Stoneskin
    - {from: Wall of Stone, dc: 18}
    - {from: Burning Hands, dc: 18}
    - {from: Fireball, dc: 18}
    - {from: Fire Storm, dc: 18}
    - {from: Wall of Fire, dc: 18}
    - Create or Destroy Water
    - {from: Ice Storm, dc: 18}
    - {from: Tsunami, dc: 18}
    - {from: Wall of Ice, dc: 18}
    - Water Walk
  applies: Charmed
  text: |-
    Wearing it, you attack elementals with advantage, and they attack you with disadvantage.
    **Compel** (Magic action): an elemental you see within 60 ft makes a DC 18 Wis save. Fail: charmed until the start of your next turn, and you pick its next turn's move and action.
    The GM picks or rolls its plane, which sets its spells (DC 18) and its gifts.
    **Air:** You know Auran, resist lightning, and fly at your speed (hover).
    **Earth:** You know Terran, resist acid, and ignore difficult terrain of rubble, rock or dirt. You pass through solid earth and rock as difficult terrain, leaving it undisturbed; ending a turn inside puts you back in the nearest empty space you were last in.
    **Fire:** You know Ignan, and are immune to fire damage.
    **Water:** You know Aquan, swim 60 ft, and can breathe underwater.
  table:
    rows:
      - [Plane, Spells (charges)]
      - [Air, "Chain Lightning (3), Feather Fall (0), Gust of Wind (2), Wind Wall (1)"]
      - [Earth, "Earthquake (5), Stone Shape (2), Stoneskin (3), Wall of Stone (3)"]
      - [Fire, "Burning Hands (1), Fireball (2), Fire Storm (4), Wall of Fire (3)"]
      - [Water, "Create or Destroy Water (1), Ice Storm (2), Tsunami (5), Wall of Ice (3), Water Walk (2)"]

- name: Ring of Evasion
  kind: ring
  rarity: rare
  attunement: true
  icon: game:dodging
  cost: reaction
  charges: 3
  regains: 1d3 at dawn
  text: Wearing it, use your reaction and 1 charge to turn a Dex save that you failed into a pass.

- name: Ring of Feather Falling
  kind: ring
  rarity: rare
  attunement: true
  icon: game:two-feathers
  text: While you wear it, you fall at 60 ft a round, and falls do not damage you.

- name: Ring of Fire Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:fire-ring
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - {from: Burning Hands, dc: 18}
    - {from: Fireball, dc: 18}
    - {from: Fire Storm, dc: 18}
    - {from: Wall of Fire, dc: 18}
  applies: Charmed
  text: |-
    Wearing it, you attack elementals with advantage, and they attack you with disadvantage.
    **Compel** (Magic action): an elemental you see within 60 ft makes a DC 18 Wis save. Fail: charmed until the start of your next turn, and you pick its next turn's move and action.
    You know Ignan, and are immune to fire damage. Its spells have DC 18.
  table:
    rows:
      - [Spell, Charges]
      - [Burning Hands, "1"]
      - [Fireball, "2"]
      - [Fire Storm, "4"]
      - [Wall of Fire, "3"]

- name: Ring of Fire Resistance
  kind: ring
  rarity: rare
  icon: game:fire-ring
  text: While you wear this garnet ring, you resist fire damage.

- name: Ring of Force Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this sapphire ring, you resist force damage.

- name: Ring of Free Action
  kind: ring
  rarity: rare
  attunement: true
  icon: game:breaking-chain
  text: While you wear it, you ignore the extra cost of difficult terrain. Magic cannot lower any speed of yours, or make you paralyzed or restrained.

- name: Ring of Invisibility
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:ring
  cost: action
  applies: Invisible
  text: Wearing it, take a Magic action to turn invisible. This lasts until you end it with a bonus action or the ring comes off.

- name: Ring of Jumping
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:jump-across
  cost: bonus
  casts: [{from: Jump, limit: self only}]
  text: Wearing it, cast **Jump** at will, on yourself only. For 1 min, once on each of your turns, you can spend 10 ft of movement to leap up to 30 ft.

- name: Ring of Lightning Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this citrine ring, you resist lightning damage.

- name: Ring of Mind Shielding
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:frontal-lobe
  text: |-
    While you wear it, no magic can read your thoughts or reveal your lies, alignment or creature type, and telepathy reaches you only if you let it. A Magic action makes the ring imperceptible, until you take another, remove it or die.
    If you die wearing it and it holds no soul, yours goes in, and may stay or pass on. From inside you can talk by telepathy with any wearer, who cannot shut you out.

- name: Ring of Necrotic Resistance
  kind: ring
  rarity: rare
  icon: game:skull-signet
  text: While you wear this jet ring, you resist necrotic damage.

- name: Ring of Poison Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this amethyst ring, you resist poison damage.

- name: Ring of Protection
  kind: ring
  rarity: rare
  attunement: true
  icon: game:big-diamond-ring
  text: While you wear it, you have +1 to AC and to all saves.

- name: Ring of Psychic Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this jade ring, you resist psychic damage.

- name: Ring of Radiant Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this topaz ring, you resist radiant damage.

- name: Ring of Regeneration
  kind: ring
  rarity: very rare
  attunement: true
  icon: game:heart-plus
  text: While you wear it and have at least 1 HP, you heal 1d6 HP each 10 min. A lost body part grows back whole in 1d6+1 days, if you never drop to 0 HP in that time.

- name: Ring of Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear it, you resist the damage type of its gem, which the GM picks or rolls.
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
  attunement: true
  icon: game:falling-star
  cost: action
  charges: 6
  regains: 1d6 at dawn
  casts: [Dancing Lights, Light, Faerie Fire]
  text: |-
    It casts **Dancing Lights** and **Light** for free, and **Faerie Fire** (your spell DC) for 1 charge.
    **Shooting Stars** (Magic action, 1 to 3 charges): each charge sends a mote to a point you see within 60 ft. All in a 15 ft cube from there make a DC 15 Dex save. Fail: 5d4 radiant. Pass: half.
    **Lightning Spheres** (Magic action, 2 charges; concentration, 1 min): up to four spheres, 3 ft across, appear in empty spaces you see within 120 ft, each giving dim light for 30 ft. A bonus action moves each up to 30 ft, within 120 ft of you. When one first comes within 5 ft of a creature, other than you, not in total cover, it strikes and is gone. That creature makes a DC 15 Dex save, for half damage on a pass.
  table:
    rows:
      - [Spheres made, Lightning from each]
      - ["1", 4d12]
      - ["2", 5d4]
      - ["3", 2d6]
      - ["4", 2d4]

- name: Ring of Spell Storing
  kind: ring
  rarity: rare
  attunement: true
  icon: game:swirl-ring
  text: |-
    It holds up to 5 levels of spells (1d6-1 when found, GM's pick). Anyone touching it can cast a spell of level 1 to 5 into it, to no other effect; the slot's level is the room it takes, and one that does not fit is wasted.
    Wearing it, you can cast a stored spell, which frees its room. The spell keeps its first caster's slot level, DC, attack bonus and ability, and is yours in all else.

- name: Ring of Spell Turning
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:shield-reflect
  text: "While you wear it, your saves against spells have advantage, and passing one against a spell of level 7 or lower leaves you wholly unaffected. If that spell had no area and no target but you, your reaction can send it back: its caster saves against their own DC."

- name: Ring of Swimming
  kind: ring
  rarity: uncommon
  icon: game:dolphin
  text: While you wear it, you swim 40 ft.

- name: Ring of Telekinesis
  kind: ring
  rarity: very rare
  attunement: true
  icon: game:magic-palm
  cost: action
  casts: [Telekinesis]
  text: |-
    Wearing it, cast **Telekinesis** at will (concentration, 10 min). Then, or by Magic action later, move one target you see, up to Huge, up to 30 ft, staying within 60 ft. A new target frees the last. Saves are Str, against your spell DC.
    **Creature:** it saves, or is moved and restrained until the end of your next turn. If lifted, it falls then unless you repeat this and it fails again.
    **Object:** a holder or wearer saves to keep it. You can do fine work, such as opening a door.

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
    Wearing it, spend 1 to 3 charges as a Magic action, on a target you can see.
    **Creature:** make a ranged spell attack at +7. A hit deals 2d10 force and pushes it 5 ft away, for each charge.
    **Object,** nonmagical and not worn or carried: the ring tries to break it with a Str check, at +5 for each charge.

- name: Ring of Three Wishes
  kind: ring
  rarity: legendary
  icon: game:power-ring
  cost: action
  charges: 3
  casts: [Wish]
  text: "Wearing it, spend 1 charge to cast **Wish**. It copies any spell of level 8 or lower, ignoring requirements and costly components. Any other wish (see the spell) strains you: until a long rest each spell you cast deals you 1d10 necrotic per level (irreducible), your Str is 3 for 2d4 days, and there is a 33% chance that you can never cast Wish again. The last charge ends the ring's magic."

- name: Ring of Thunder Resistance
  kind: ring
  rarity: rare
  icon: game:diamond-ring
  text: While you wear this spinel ring, you resist thunder damage.

- name: Ring of Warmth
  kind: ring
  rarity: uncommon
  attunement: true
  icon: game:thermometer-hot
  text: While you wear it, any cold damage to you is 2d8 less. Temperatures of 0°F or below do no harm to you or your gear.

- name: Ring of Water Elemental Command
  kind: ring
  rarity: legendary
  attunement: true
  icon: game:wave-crest
  charges: 5
  regains: 1d4+1 at dawn
  casts:
    - Create or Destroy Water
    - {from: Ice Storm, dc: 18}
    - {from: Tsunami, dc: 18}
    - {from: Wall of Ice, dc: 18}
    - Water Walk
  applies: Charmed
  text: |-
    Wearing it, you attack elementals with advantage, and they attack you with disadvantage.
    **Compel** (Magic action): an elemental you see within 60 ft makes a DC 18 Wis save. Fail: charmed until the start of your next turn, and you pick its next turn's move and action.
    You know Aquan, swim 60 ft, and can breathe underwater. Its spells have DC 18.
  table:
    rows:
      - [Spell, Charges]
      - [Create or Destroy Water, "1"]
      - [Ice Storm, "2"]
      - [Tsunami, "5"]
      - [Wall of Ice, "3"]
      - [Water Walk, "2"]

- name: Ring of Water Walking
  kind: ring
  rarity: uncommon
  icon: game:waves
  cost: action
  casts: [{from: Water Walk, limit: self only}]
  text: Wearing it, cast **Water Walk** at will, on yourself only. For 1 h you cross any liquid, such as water, acid, mud, snow, quicksand or lava, as if it were safe, solid ground. Lava's heat can still hurt. Going under or coming back onto the surface takes a bonus action, but if you fall in you go under.

- name: Ring of X-ray Vision
  kind: ring
  rarity: rare
  attunement: true
  icon: game:skeleton-inside
  cost: action
  text: "Wearing it, take a Magic action: for 1 min, solid things within 30 ft are clear to you and let light through. You see through up to 1 ft of stone, 1 inch of common metal, or 3 ft of wood or dirt, but not through even thin lead. At each further use before a long rest, make a DC 15 Con save or gain a level of exhaustion."

- name: Robe of Eyes
  kind: wondrous item
  rarity: rare
  attunement: true
  icon: game:six-eyes
  text: |-
    While you wear it, you have darkvision and truesight to 120 ft, and Wis (Perception) checks by sight have advantage.
    Light cast on the robe, or Daylight cast within 5 ft of it, leaves you blinded for 1 min. A Con save at the end of each of your turns ends this: DC 11 for Light, DC 15 for Daylight.

- name: Robe of Scintillating Colors
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:rainbow-star
  cost: action
  charges: 3
  regains: 1d3 at dawn
  applies: Stunned
  text: Wearing it, spend 1 charge as a Magic action. Until the end of your next turn, it gives bright light for 30 ft and dim for 30 ft more, and anyone who can see you attacks you with disadvantage. As it starts, each creature in the bright light that can see you makes a DC 15 Wis save or is stunned for that time.

- name: Robe of Stars
  kind: wondrous item
  rarity: very rare
  attunement: true
  icon: game:stars-stack
  charges: 6
  regains: 1d6 at dusk
  casts: [{from: Magic Missile, level: 5}]
  text: |-
    Wearing it gives +1 to saves. Each charge is a star: as a Magic action, spend one to cast **Magic Missile** at level 5. Seven darts, shared among creatures you see within 120 ft, each hit for 1d4+1 force.
    A Magic action takes you and your gear to the Astral Plane. Another brings you back to the space you left, or the nearest empty one.

- name: Robe of the Archmagi
  kind: wondrous item
  rarity: legendary
  attunement: by a sorcerer, warlock or wizard
  icon: game:robe
  text: While you wear it, you have +2 to your spell DC and spell attack bonus, and save with advantage against spells and all other magic. With no armor on, your base AC is 15 + your Dex modifier.

- name: Robe of Useful Items
  kind: wondrous item
  rarity: uncommon
  icon: game:sewing-needle
  cost: action
  text: Wearing it, pull off a patch as a Magic action, and the patch becomes what it shows. With none left, the robe has no magic. It has two each of a lit bullseye lantern, dagger, mirror, pole, coiled rope and sack, and 4d4 more that the GM picks or rolls.
  table:
    rows:
      - [d100, Patch]
      - ["01-08", A bag of 100 gp]
      - ["09-15", "A silver coffer, 12x6x6 inches, worth 500 gp"]
      - [16-22, "An iron door up to 10x10 ft, barred on the side you pick, that fits and hinges itself in an opening in reach"]
      - [23-30, Ten 100 gp gems]
      - [31-44, A 24 ft wooden ladder]
      - [45-51, A Riding Horse with a riding saddle]
      - [52-59, "An open pit, a 10 ft cube, in the ground within 10 ft"]
      - [60-68, Four Potions of Healing]
      - [69-75, A 12 ft rowboat]
      - [76-83, A Spell Scroll of level 1 to 3 (your pick)]
      - [84-90, Two Mastiffs]
      - [91-96, "A 2x4 ft window, up to 2 ft deep, in an upright surface in reach"]
      - [97-00, A portable ram]

- name: Rod of Absorption
  kind: rod
  rarity: very rare
  attunement: true
  icon: game:orb-wand
  cost: reaction
  text: |-
    Holding it, use your reaction to cancel a spell with no area that targets only you. What it cost is lost, and the rod stores the levels it was cast at. It takes in 50 levels in its life, and ignores a spell that will not fit. It is found with 1d10 stored; attuning tells you both counts.
    A caster holding it can spend stored levels as a slot for a known or prepared spell, up to their own highest slot and level 5. Once used up and empty, it has no magic.

- name: Rod of Alertness
  kind: rod
  rarity: very rare
  attunement: true
  icon: game:bird-scepter
  uses: 1
  per: day
  casts: [Detect Evil and Good, Detect Magic, Detect Poison and Disease, See Invisibility]
  text: |-
    Holding it, you have advantage on initiative and Wis (Perception), and can cast Detect Evil and Good, Detect Magic, Detect Poison and Disease, and See Invisibility.
    **Aura** (once until dawn): plant it as a Magic action. It gives bright light for 60 ft and dim for 60 ft more. In the bright light, you and allies have +1 to AC and saves, and sense where invisible creatures in it are. This ends after 10 min, or when anyone pulls it up (Magic action).

- name: Rod of Lordly Might
  kind: rod
  rarity: legendary
  attunement: true
  icon: game:winged-scepter
  fits: [Mace]
  bonus: 3
  applies: Paralyzed, Frightened
  text: |-
    It is a magic mace with +3 to attack and damage rolls. Each of these powers works once until dawn, with DC 17.
    **Drain Life** (on a melee hit; Con): Fail: +4d6 necrotic, and you heal half of that.
    **Paralyze** (on a melee hit; Con): Fail: paralyzed for 1 min; save again at each turn's end.
    **Terrify** (Magic action; each creature you see within 30 ft; Wis): Fail: frightened for 1 min; save again at each turn's end.
    A bonus action presses a button. Its form lasts until you press another, or the same one to get the mace back.
  table:
    rows:
      - [Button, Form]
      - ["1", "A flaming magic longsword or shortsword: +2d6 fire on a hit, bright light for 40 ft and dim for 40 ft more."]
      - ["2", A +3 battleaxe.]
      - ["3", A +3 spear.]
      - ["4", "A runged pole up to 50 ft long, which anchors even in granite. It reverts under more than 4,000 lb or with no firm hold."]
      - ["5", "A ram: +10 to Str (Athletics) to break through doors and barriers."]
      - ["6", "The mace, showing magnetic north, if any, and about how far you are above or below ground."]

- name: Rod of Resurrection
  kind: rod
  rarity: legendary
  attunement: true
  icon: game:ankh
  charges: 5
  regains: 1 at dawn
  casts: [Heal, Resurrection]
  text: |-
    **Heal** (action, 1 charge): a creature you see within 60 ft regains 70 HP, and is no longer blinded, deafened or poisoned.
    **Resurrection** (1 h, 5 charges): touch one dead up to 100 years, not of old age or while undead. It returns whole, with full HP and no poison, but -4 to d20 tests, eased by 1 each long rest. If it was dead 365 days or more, you cannot cast and have disadvantage on d20 tests until a long rest.
    You must hold the rod. On spending the last charge, roll a d20: a 1 destroys the rod.

- name: Rod of Rulership
  kind: rod
  rarity: rare
  attunement: true
  icon: game:imperial-crown
  cost: action
  uses: 1
  per: day
  range: 120 ft
  save: wis
  dc: 15
  applies: Charmed
  text: "Once until dawn, present it as a Magic action. Each creature you pick and can see in range saves. Fail: charmed for 8 h, and it takes you for its trusted leader. It is freed if you or an ally harms it, or if it is ordered to act against its nature."

- name: Rod of Security
  kind: rod
  rarity: very rare
  icon: game:island
  cost: action
  text: |-
    Holding it, a Magic action takes you and up to 199 willing creatures you see to a harmless demiplane of your design, with food and water. Anything else from there vanishes if taken out. Nobody ages there, and each hour heals as if a Hit Die were spent.
    The stay lasts up to 200 days divided by the visitors (round down), or until you end it (Magic action). All return to where they were, or the nearest empty space. It works once in 10 days.

- name: Rope of Climbing
  kind: wondrous item
  rarity: uncommon
  icon: game:rope-coil
  cost: action
  text: |-
    It is 60 ft long and bears 3,000 lb. Holding one end, take a Magic action to send the other toward a spot within its length: 10 ft now, and 10 ft at the start of each of your turns, until it arrives or you stop it. You can also have it tie or untie itself, coil up, or knot or unknot. Knotted, it is 50 ft long and gives advantage on checks to climb it.
    It has AC 20 and 20 HP, is immune to poison and psychic, and mends 1 HP every 5 min. At 0 HP it is destroyed.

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
    Hold one end of this 30 ft rope and take a Magic action: a creature you see saves or is restrained. Escape takes an action and DC 15 Str (Athletics) or Dex (Acrobatics). You can free it by letting go, or by a bonus action that coils the rope in your hand. After an escape, your reaction does so, if you hold it. Otherwise it coils in the target's space.
    It has AC 20 and 20 HP, is immune to poison and psychic, and mends 1 HP every 5 min. At 0 HP it is destroyed.

- name: Rust Bag of Tricks
  kind: wondrous item
  rarity: uncommon
  icon: game:boar
  cost: action
  uses: 3
  per: day
  text: Three times until dawn, throw a ball of fur from it up to 20 ft (Magic action). It becomes a rolled creature until dawn or 0 HP, friendly to your side and acting right after you. A bonus action orders its next move and action; otherwise it follows its nature.
  table:
    rows:
      - [d8, Creature, d8, Creature]
      - ["1", Rat, "5", Giant Goat]
      - ["2", Owl, "6", Giant Boar]
      - ["3", Mastiff, "7", Lion]
      - ["4", Goat, "8", Brown Bear]
