# Blocks for the DM screen, after the SRD 5.1 (the 2014 game). The default screen takes them in this order.
version: 1
blocks:
  - name: Conditions
    icon: game:knockout
    always: true
    statuses: true
    replaces: [Reaction spent, Move spent, Action spent, Bonus action spent]
    items:
      - {name: Blinded, text: "Fails checks that need sight. Attacks with disadvantage; is attacked with advantage."}
      - {name: Charmed, text: "Cannot attack or aim harm at its charmer, who has advantage on social checks with it."}
      - {name: Deafened, text: Fails checks that need hearing.}
      - {name: Exhaustion, text: "Levels add up: **1** disadvantage on checks, **2** half speed, **3** disadvantage on attacks and saves, **4** half HP maximum, **5** speed 0, **6** death."}
      - {name: Frightened, text: "Disadvantage on checks and attacks while the source is in line of sight. Cannot choose to go closer."}
      - {name: Grappled, text: "Speed 0. Ends if the grappler is incapacitated, or the two are forced out of reach."}
      - {name: Incapacitated, text: "No actions, bonus actions or reactions. Loses concentration."}
      - {name: Invisible, text: "Seen only by magic or a special sense; noise and tracks betray it. Attacks with advantage; attacked with disadvantage."}
      - {name: Paralyzed, text: "Incapacitated; cannot move or speak. Fails Str and Dex saves. Attacked with advantage; hits from within 5 ft are critical."}
      - {name: Petrified, text: "Incapacitated, still, mute and unaware. Fails Str and Dex saves. Attacked with advantage. Resists all damage; immune to new poison and disease."}
      - {name: Poisoned, text: Disadvantage on attacks and checks.}
      - {name: Prone, text: "Crawls, or stands for half its speed (not at speed 0). Attacks with disadvantage. Attacked with advantage within 5 ft, else disadvantage."}
      - {name: Restrained, text: Speed 0. Disadvantage on attacks and Dex saves. Attacked with advantage.}
      - {name: Stunned, text: "Incapacitated; cannot move, and speech falters. Fails Str and Dex saves. Attacked with advantage."}
      - {name: Unconscious, text: "Cannot act, react, move or speak; all else as paralyzed. Unaware; falls prone and drops what it holds."}

  - name: Cover
    icon: game:stone-wall
    always: true
    replaces: [Cover]
    tables:
      - - [Cover, Such as, "AC, Dex saves"]
        - [Half, "Low wall, creature", "+2"]
        - [Three-quarters, Arrow slit, "+5"]
        - [Total, No direct targeting, "–"]
    text: Only the best cover counts.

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
      - {name: First aid, text: "An action and **DC 10** Medicine. Once stable, 1 HP after 1d4 hours."}
      - {name: Knockout, text: "A melee attacker may leave its victim unconscious and stable."}

  - name: Concentration
    icon: game:meditation
    always: true
    replaces: [Concentration, Concentrating]
    items:
      - {text: "For each source of damage, a Con save against the higher of **10** and **half the damage**. Ends if incapacitated, or on starting to concentrate on something else."}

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
      - {name: Passive, text: "10 + modifiers; **+5** with advantage, **−5** with disadvantage."}
      - {name: Group check, text: Passes if at least half do.}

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
      - {name: "Darkness, thick fog", text: "Heavily obscured: as if blinded when looking into it."}
      - {name: Darkvision, text: "In range, darkness counts as dim light, without color."}

  - name: Grappling and shoving
    id: grappling
    icon: game:grab
    items:
      - {name: Either, text: "Takes the place of one attack, on a target in reach and at most one size larger. **Athletics** against its **Athletics or Acrobatics**; a tie changes nothing."}
      - {name: Grapple, text: "Needs a free hand. Dragging halves speed, unless the target is two or more sizes smaller."}
      - {name: Escape, text: "An action: its Athletics or Acrobatics against the grappler's Athletics."}
      - {name: Shove, text: "Knocks it prone, or pushes it **5 ft** away."}

  - name: Skills
    icon: game:skills
    color: blue
    items:
      - {name: Str, text: Athletics}
      - {name: Dex, text: "Acrobatics, Sleight of Hand, Stealth"}
      - {name: Int, text: "Arcana, History, Investigation, Nature, Religion"}
      - {name: Wis, text: "Animal Handling, Insight, Medicine, Perception, Survival"}
      - {name: Cha, text: "Deception, Intimidation, Performance, Persuasion"}

  - name: Falling
    icon: game:falling
    color: green
    items:
      - {text: "**1d6** bludgeoning for each **10 ft**, up to **20d6**. Lands prone if it takes any damage."}

  - name: Resting
    icon: game:campfire
    color: green
    items:
      - {name: "Short, 1 hour", text: "Nothing strenuous. Then spend Hit Dice: each heals its roll + Con modifier."}
      - {name: "Long, 8 hours", text: "All HP, and up to half its total Hit Dice (at least 1). With food and drink, 1 less exhaustion. Once in 24 hours, starting with 1 HP or more. Sleep, with at most 2 hours of light activity; an hour of walking, fighting or casting restarts it."}

  - name: Travel
    icon: game:compass
    color: green
    tables:
      - - [Pace, Minute, Hour, Day]
        - [Fast, 400 ft, 4 mi, 30 mi]
        - [Normal, 300 ft, 3 mi, 24 mi]
        - [Slow, 200 ft, 2 mi, 18 mi]
    items:
      - {text: "Fast: **−5** passive Perception. Slow: may sneak. Difficult terrain halves the distance."}
      - {name: Past 8 hours, text: "Each hour, a Con save at **DC 10 + 1** for each extra hour, or 1 exhaustion."}

  - name: Objects
    icon: game:wooden-crate
    color: green
    tables:
      - - [AC, Made of, AC, Made of]
        - [11, "Cloth, paper, rope", 19, "Iron, steel"]
        - [13, "Glass, ice", 21, Mithral]
        - [15, "Wood, bone", 23, Adamantine]
        - [17, Stone, "", ""]
      - - [HP, Fragile, Resilient]
        - [Tiny (lock), 2 (1d4), 5 (2d4)]
        - [Small (chest), 3 (1d6), 10 (3d6)]
        - [Medium (barrel), 4 (1d8), 18 (4d8)]
        - [Large (cart), 5 (1d10), 27 (5d10)]
    text: Immune to poison and psychic damage.

  - name: Moving and jumping
    id: movement
    icon: game:sprint
    color: green
    items:
      - {name: 1 extra foot for each foot, text: "Difficult terrain, crawling and squeezing; climbing or swimming without that speed. These add up."}
      - {name: Squeezing, text: "Through a space one size smaller: disadvantage on attacks and Dex saves; attacked with advantage."}
      - {name: Long jump, text: "**Str score** in feet. Into difficult terrain, **DC 10** Acrobatics or prone."}
      - {name: High jump, text: "**3 + Str modifier** in feet. Halve either jump without a 10 ft run; each foot costs movement."}

  - name: Hiding
    icon: game:hidden
    color: blue
    items:
      - {name: Hide, text: "Not from those who see it clearly; the invisible can always try. Stealth against a searcher's Perception, or else passive Perception. Noise or an attack, hit or miss, gives its place away."}
      - {name: Unseen, text: "Against those who cannot see it: attacks with advantage, and is attacked with disadvantage. An attack on the wrong spot misses."}

  - name: Range and weapons
    id: weapons
    icon: game:bow-arrow
    items:
      - {name: Disadvantage, text: "At long range, and on any ranged attack within 5 ft of a foe who sees you and is not incapacitated."}
      - {name: Two weapons, text: "After the Attack action with a light melee weapon, a bonus action attacks with one in the other hand; add no positive ability modifier to its damage."}
      - {name: Unarmed, text: "**1 + Str modifier** bludgeoning."}

  - name: Suffocating
    icon: game:lungs
    color: green
    items:
      - {text: "Breath lasts **1 + Con modifier** minutes (at least 30 seconds). Out of breath or choking, it lasts **Con modifier** rounds (at least 1), and it drops to 0 HP, dying. It cannot be healed or made stable until it breathes."}

  - name: Underwater
    icon: game:big-wave
    color: green
    items:
      - {name: Melee weapons, text: "Disadvantage without a swim speed, except with a dagger, javelin, shortsword, spear or trident."}
      - {name: Ranged weapons, text: "They miss past normal range. Within it, disadvantage, except with a crossbow, net or javelin-like throw."}
      - {name: Fire, text: Whatever is fully under resists it.}

  - name: Mounts
    icon: game:horse-head
    color: green
    items:
      - {name: On or off, text: "Once in a move, for half the rider's speed. The mount is willing, and at least a size larger."}
      - {name: Controlled, text: "A trained mount {{ 'takes its initiative from the rider, and ' if by_turns else '' }}can only Dash, Disengage or Dodge."}
      - {name: Falling off, text: "**DC 10** Dex save, or prone beside it, if the mount is forced to move or the rider is knocked prone. If the mount falls, so does the rider, unless a reaction lands it standing."}

  - name: Traps
    icon: game:wolf-trap
    tables:
      - - ["", Setback, Dangerous, Deadly]
        - [Levels 1–4, 1d10, 2d10, 4d10]
        - [Levels 5–10, 2d10, 4d10, 10d10]
        - [Levels 11–16, 4d10, 10d10, 18d10]
        - [Levels 17–20, 10d10, 18d10, 24d10]
        - [Save DC, 10–11, 12–15, 16–20]
        - [To hit, +3–5, +6–8, +9–12]

  - name: Sizes
    icon: game:body-height
    color: blue
    tables:
      - - [Size, Space, "Carries, lb"]
        - [Tiny, 2½ ft, 7½ × Str]
        - ["Small, Medium", 5 ft, 15 × Str]
        - [Large, 10 ft, 30 × Str]
        - [Huge, 15 ft, 60 × Str]
        - [Gargantuan, 20 ft or more, 120 × Str]
    text: "Pushes, drags or lifts twice as much, but moves only 5 ft with more than it can carry."
