# Blocks for the DM screen, after the SRD 5.2.1 (the 2024 game). Cover, Skills and Sizes are the same in both games.
version: 1
extends: srd-5.1
blocks+:
  - name: Conditions
    icon: game:knockout
    always: true
    statuses: true
    replaces: [Reaction spent, Move spent, Action spent, Bonus action spent]
    items:
      - {name: Blinded, text: "Fails checks that need sight. Attacks with disadvantage; is attacked with advantage."}
      - {name: Charmed, text: "Cannot attack or aim damage or magic at its charmer, who has advantage on social checks with it."}
      - {name: Deafened, text: Fails checks that need hearing.}
      - {name: Exhaustion, text: "Each level: **−2** to d20 tests and **−5 ft** of speed. Death at level **6**. A long rest removes one."}
      - {name: Frightened, text: "Disadvantage on checks and attacks while the source is in line of sight. Cannot choose to go closer."}
      - {name: Grappled, text: "Speed 0. Disadvantage on attacks at anyone but the grappler. Ends if the grappler is incapacitated or out of range."}
      - {name: Incapacitated, text: "No action, bonus action, reaction, speech or concentration.{{ ' Disadvantage on initiative.' if by_turns else '' }}"}
      - {name: Invisible, text: "Against those who cannot see it: attacks with advantage, is attacked with disadvantage, and escapes effects that need sight.{{ ' Advantage on initiative.' if by_turns else '' }}"}
      - {name: Paralyzed, text: "Incapacitated; speed 0. Fails Str and Dex saves. Attacked with advantage; hits from within 5 ft are critical."}
      - {name: Petrified, text: "Incapacitated; speed 0. Fails Str and Dex saves. Attacked with advantage. Resists all damage; cannot be poisoned."}
      - {name: Poisoned, text: Disadvantage on attacks and checks.}
      - {name: Prone, text: "Crawls, or stands for half its speed (not at speed 0). Attacks with disadvantage. Attacked with advantage within 5 ft, else disadvantage."}
      - {name: Restrained, text: Speed 0. Disadvantage on attacks and Dex saves. Attacked with advantage.}
      - {name: Stunned, text: Incapacitated. Fails Str and Dex saves. Attacked with advantage.}
      - {name: Unconscious, text: "Cannot act, react, move or speak; all else as paralyzed. Unaware and prone; drops what it holds."}

  - name: Dying
    icon: game:death-skull
    always: true
    replaces: [Death saves]
    tables:
      - - [d20, Death save at 0 HP]
        - [1, Two failures]
        - [2–9, "A failure. Three: dead."]
        - [10–19, "A success. Three: stable."]
        - [20, Regains 1 HP]
    items:
      - {text: "{{ 'Roll as its turn starts. ' if by_turns else '' }}Healing or stability clears the counts."}
      - {name: Hurt at 0 HP, text: "A failure, even if stable; two for a critical hit."}
      - {name: Instant death, text: Damage past 0 HP reaches the HP maximum.}
      - {name: First aid, text: "The Help action and **DC 10** Medicine. Once stable, 1 HP after 1d4 hours."}
      - {name: Knockout, text: "A melee attacker may leave it unconscious at 1 HP, until healed or given first aid."}

  - name: Concentration
    icon: game:meditation
    always: true
    replaces: [Concentration, Concentrating]
    items:
      - {text: "When hurt, a Con save against the higher of **10** and **half the damage**, at most **30**. Ends if incapacitated, or on starting to concentrate on something else."}

  - name: Setting a DC
    id: dcs
    icon: game:on-target
    color: blue
    tables:
      - - [DC, Task, DC, Task]
        - [5, Very easy, 20, Hard]
        - [10, Easy, 25, Very hard]
        - [15, Medium, 30, Nearly impossible]
    items:
      - {name: Passive Perception, text: "10 + bonus; **+5** with advantage, **−5** with disadvantage."}
      - {name: Influence, text: "A hesitant monster: the higher of **15** and its Int score. Advantage if friendly, disadvantage if hostile."}

  - name: Light and sight
    id: light
    icon: game:torch
    color: green
    tables:
      - - [Source, Bright, Dim, Lasts]
        - [Candle, 5 ft, +5 ft, 1 h]
        - [Torch or *Light*, 20 ft, +20 ft, 1 h]
        - [Hooded lantern, 30 ft, +30 ft, 6 h]
        - [Bullseye (cone), 60 ft, +60 ft, 6 h]
    items:
      - {name: "Dim light, thin fog", text: "Lightly obscured: disadvantage on Perception by sight."}
      - {name: "Darkness, thick fog", text: "Heavily obscured: blinded when looking into it."}
      - {name: Darkvision, text: "In range, dim counts as bright, and darkness as dim, without color."}

  - name: Grappling and shoving
    id: grappling
    icon: game:grab
    items:
      - {name: Either, text: "An Unarmed Strike within 5 ft, on a target at most one size larger. It saves with **Str or Dex** against **DC 8 + Str modifier + proficiency**."}
      - {name: Grapple, text: "Needs a free hand. Dragging costs 1 extra foot a foot, unless the target is Tiny or two or more sizes smaller."}
      - {name: Escape, text: "An action: Athletics or Acrobatics against that DC. Also ends out of range, or if the grappler is incapacitated."}
      - {name: Shove, text: "Knocks it prone, or pushes it **5 ft** away."}

  - name: Falling
    icon: game:falling
    color: green
    items:
      - {text: "**1d6** bludgeoning for each **10 ft**, up to **20d6**. Lands prone if it takes any damage."}
      - {name: Into water, text: "A reaction and **DC 15** Athletics or Acrobatics halve it."}

  - name: Resting
    icon: game:campfire
    color: green
    items:
      - {name: "Short, 1 hour", text: "Nothing strenuous. Then spend Hit Dice: each heals its roll + Con modifier (at least 1)."}
      - {name: "Long, 8 hours", text: "At least 6 asleep, and at most 2 of light activity. All HP and all Hit Dice; lowered scores and HP maximum return; 1 less exhaustion. The next can start 16 hours later."}
      - {name: Either, text: "Needs 1 HP. {{ 'Initiative' if by_turns else 'A fight' }}, damage or a spell above a cantrip breaks it, and an hour of exertion breaks a long one. A short one is lost; a long one can resume at once, 1 hour longer each time."}

  - name: Travel
    icon: game:compass
    color: green
    tables:
      - - [Pace, Minute, Hour, Day]
        - [Fast, 400 ft, 4 mi, 30 mi]
        - [Normal, 300 ft, 3 mi, 24 mi]
        - [Slow, 200 ft, 2 mi, 18 mi]
    items:
      - {text: "Perception and Survival: disadvantage if fast, advantage if slow. Stealth: disadvantage unless slow."}
      - {name: Past 8 hours, text: "Each hour, a Con save at **DC 10 + 1** for each extra hour, or 1 exhaustion."}

  - name: Objects
    icon: game:wooden-crate
    color: green
    tables:
      - - [AC, Made of, AC, Made of]
        - [11, "Cloth, paper, rope", 19, "Iron, steel"]
        - [13, "Glass, ice", 21, Mithral]
        - [15, Wood, 23, Adamantine]
        - [17, Stone, "", ""]
      - - [HP, Fragile, Resilient]
        - [Tiny (lock), 2 (1d4), 5 (2d4)]
        - [Small (chest), 3 (1d6), 10 (3d6)]
        - [Medium (barrel), 4 (1d8), 18 (4d8)]
        - [Large (cart), 5 (1d10), 27 (5d10)]
    text: Immune to poison and psychic damage. With no ability scores, it fails every save.

  - name: Moving and jumping
    id: movement
    icon: game:sprint
    color: green
    items:
      - {name: 1 extra foot for each foot, text: "Difficult terrain and crawling; climbing or swimming without that speed. These add up."}
      - {name: Long jump, text: "**Str score** in feet. Into difficult terrain, **DC 10** Acrobatics or prone."}
      - {name: High jump, text: "**3 + Str modifier** in feet. Halve either jump without a 10 ft run; each foot costs movement."}

  - name: Hiding
    icon: game:hidden
    color: blue
    items:
      - {name: Hide, text: "**DC 15** Stealth, out of enemies' sight, and heavily obscured or behind three-quarters or total cover. It is invisible while hidden; its total is the Perception DC to find it."}
      - {name: Ends, text: "If an enemy finds it, or it rolls an attack, casts a verbal spell, or is louder than a whisper."}

  - name: Range and weapons
    id: weapons
    icon: game:bow-arrow
    items:
      - {name: Disadvantage, text: "At long range, and on any ranged attack within 5 ft of a foe who sees you and is not incapacitated."}
      - {name: Two weapons, text: "After the Attack action with a Light weapon, a bonus action attacks with a different one; add no positive ability modifier to its damage."}
      - {name: Unarmed, text: "**1 + Str modifier** bludgeoning."}

  - name: Suffocating
    icon: game:lungs
    color: green
    items:
      - {text: "Breath lasts **1 + Con modifier** minutes (at least 30 seconds). Out of breath or choking, **1 exhaustion** at each {{ 'turn' if by_turns else 'round' }}'s end. Only those levels go once it breathes."}

  - name: Underwater
    icon: game:big-wave
    color: green
    items:
      - {name: Melee weapons, text: "Disadvantage without a swim speed, unless they pierce."}
      - {name: Ranged weapons, text: "Disadvantage; they miss past normal range."}
      - {name: Fire, text: Everything resists it.}

  - name: Mounts
    icon: game:horse-head
    color: green
    items:
      - {name: On or off, text: "Costs half the rider's speed. The mount is willing, and at least a size larger."}
      - {name: Controlled, text: "A trained mount {{ 'takes its initiative from the rider, and ' if by_turns else '' }}can only Dash, Disengage or Dodge."}
      - {name: Falling off, text: "**DC 10** Dex save, or prone beside it, if the mount is forced to move or either is knocked prone."}

  - {name: Traps, when: false}

  - name: Harsh weather
    id: weather
    icon: game:snowing
    color: green
    items:
      - {name: "Cold, 0 °F or less", text: "Each hour, a **DC 10** Con save or 1 exhaustion. Resistance or immunity to cold passes it."}
      - {name: "Heat, 100 °F or more", text: "Without water, each hour, a Con save or 1 exhaustion: **DC 5**, then 1 higher each hour. Disadvantage in medium or heavy armor. Resistance or immunity to fire passes it."}
      - {name: Strong wind, text: "Disadvantage on ranged weapon attacks. A flyer lands at {{ 'its turn' if by_turns else 'the round' }}'s end, or falls."}
