# Faults met when the five systems are played from the paper alone. The keys are explained in test_cases.py.

scs a breath is on the hit table though no save is known:
  input: |
    system: scs
    aids: [hit-table]
    party: [{name: Wren, ac: 15}]
    npcs:
      - name: Drake
        actions:
          - {name: Bite, to_hit: 5, damage: 1d8}
          - {name: Cinder Breath, dc: 17, save: dex, damage: 7d6 fire}
  prints: {hit-table: [Bite, Cinder Breath, "17", 7d6]}

scs a bite's poison dice are on the hit table:
  input: |
    system: scs
    aids: [hit-table]
    party: [{name: Wren, ac: 15, con: 14}]
    npcs: [Giant Spider]
  prints: {hit-table: [Bite, 2d8]}

scs a built-in monster's repeated save names no turn:
  input: |
    system: scs
    aids: [cheat-sheet]
    npcs: [Ghoul]
  prints: {cheat-sheet: [Claws, Paralyzed]}
  hides: {cheat-sheet: [each turn]}

scs our rulings carry a dagger:
  input: |
    system: scs
    aids: [screen-insert]
    options: {standard_ac: 14}
    npcs: [{name: Orc, ac: 17, hp: 15}]
  prints: {screen-insert: ["†"]}

the fold-out counts as many rounds as the fight has:
  input: |
    system: world-of-roleplay
    aids: [action-cycle]
    cycles: [{name: Parley, rounds: 6}, {name: Brawl, rounds: 8}]
  prints: {action-cycle: ["11", "13", "14"]}

quick combat tells the DM about powers:
  input: "system: quick-combat\naids: [screen-insert]\n"
  prints: {screen-insert: [power]}

quick combat hits that need no roll are on the hit table:
  input: |
    system: quick-combat
    aids: [hit-table]
    party: [{name: Hesk, ac: 20}]
    npcs:
      - {name: Giant, actions: [{name: Club, to_hit: 9}, {name: Rockfall, hits: 2}]}
  prints: {hit-table: [Club, Rockfall]}

illevar magical damage meets MDEF:
  input: |
    system: illevar
    aids: [hit-table]
    party: [{name: Tobb, def: 4, mdef: 1}]
    npcs: [{name: Wisp, actions: [{name: Bolt, damage: 2d6 magical}]}]
  figures:
    npcs/Wisp/actions/Bolt/kind: magic
    odds/Wisp/Bolt/Tobb/damage_min: 1
    odds/Wisp/Bolt/Tobb/damage_max: 11

illevar the hit table has each Check, with or without damage:
  input: |
    system: illevar
    aids: [hit-table]
    party: [{name: Tobb, def: 4, mdef: 1}]
    npcs:
      - name: Gorgon
        actions:
          - {name: Fang, damage: 1d4, applies: Poison 2, check: 8}
          - {name: Glare, applies: Stun 2, check: 9}
  prints: {hit-table: [Fang, "8", Glare, Stun 2, "9"]}

illevar a shift says which way:
  input: |
    system: illevar
    aids: [ability-cards]
    npcs: [{name: Brute, actions: [{name: Shove, shift_target: 2, direction: down}]}]
    cards: [{name: Trip, ap: 1, shift_target: 1, direction: down}]
  figures: {npcs/Brute/actions/Shove/direction: down}
  prints: {ability-cards: [Trip, down]}
  hides: {ability-cards: [up or down]}

illevar a shift is a swap, either way unless stated:
  input: |
    system: illevar
    aids: [ability-cards, screen-insert]
    cards: [{name: Sidestep, ap: 1, shift: 2}]
  prints: {ability-cards: [up or down], screen-insert: [swap]}

illevar the fold-out names no terrain that is absent:
  input: |
    system: illevar
    aids: [action-cycle]
    party: [{name: Maren}]
    npcs: [{name: Asp}]
    terrain: [Obscured]
  hides: {action-cycle: [Fire, Poison terrain]}

world of roleplay each of a crowd has its own initiative row:
  input: |
    system: world-of-roleplay
    aids: [{round-tracker: {style: grid}}]
    party: [{name: Derek}, {name: Dave}, {name: Nim}, {name: Lys}, {name: Hob}]
    npcs: [{name: Bandit, count: 6}, {name: Wolf, count: 4}]
  prints: {round-tracker: [Bandit 2, Bandit 6, Wolf 4]}

world of roleplay save spells are on the hit table:
  input: |
    system: world-of-roleplay
    aids: [hit-table]
    party: [{name: Derek, ac: 16, saves: {frost: 2, willpower: 7}}]
    npcs:
      - name: Frosty
        int: 16
        actions:
          - {name: Ice Bolt, kind: spell, damage: 1d8 frost}
          - {name: Frost Nova, kind: save, bonus: 1, damage: 2d6 frost}
          - {name: Dread, kind: save, mind: true}
  prints: {hit-table: [Ice Bolt, Frost Nova, "17", 2d6, Dread, "26"]}

world of roleplay Derek's gear as the source names it:
  input: |
    system: world-of-roleplay
    aids: [cheat-sheet]
    party: [{name: Derek, base_move: 20, gear: [padded armor, longsword, shield]}]
  figures: {party/Derek/initiative: 6, party/Derek/move_per_ap: 140}

ultra-bastard prints no rule about a natural 1 or 20:
  input: |
    system: ultra-bastard
    aids: [hit-table, screen-insert]
    party: [{name: Ysolde, ac: 15}]
    npcs: [{name: Reaver, actions: [{name: Axe, to_hit: 3, damage: d8}]}]
  hides:
    hit-table: [1 can hit, 20 can miss]
    screen-insert: [1 can hit, 20 can miss]

ultra-bastard a side's initiative takes modifiers:
  input: |
    system: ultra-bastard
    aids: [{round-tracker: {style: grid}}]
    options: {initiative: group}
    party: [{name: Ysolde}]
    npcs: [{name: Reaver}]
  prints: {round-tracker: [modifier]}

ultra-bastard spells with no attack roll are on the hit table:
  input: |
    system: ultra-bastard
    aids: [hit-table]
    party: [{name: Ysolde, ac: 15}]
    npcs:
      - name: Warlock
        actions:
          - {name: Staff, to_hit: 1, damage: d6}
          - {name: Meteor, kind: spell, delayed: true, dc: 14, damage: 4d6}
  prints: {hit-table: [Staff, Meteor, 4d6]}

ten copies of a kind whose initial is taken still print in Illevar:
  input: |
    system: illevar
    npcs:
      - {name: Goblin, count: 2}
      - {name: Gnoll, count: 10}
  prints: {turn-order-cards: [Goblin, Gnoll, 10]}

the blank scs kit prints on A5 with a 10 mm margin:
  input: "system: scs\n"
  args: [--paper, a5, --margin, 10mm]

scs has a spent marker for everyone:
  input: |
    system: scs
    aids: [{status-tokens: {key: false}}]
    party: [{name: Wren}, {name: Odo}, {name: Jun}]
    npcs: [4 orcs]
  counts: {status-tokens: {Reaction spent: 7, Move spent: 7}}

ultra-bastard a bow that shoots again prints in both phases:
  input: |
    system: ultra-bastard
    aids: [cheat-sheet]
    options: {initiative: group}
    npcs: [{name: Archer, actions: [{name: Yew Bow, kind: ranged, again: true, to_hit: 2, damage: d6}]}]
  figures: {npcs/Archer/actions/Yew Bow/phase: ranged}
  counts: {cheat-sheet: {Yew Bow: 2}}

world of roleplay no gear is no burden:
  input: "system: world-of-roleplay\naids: [cheat-sheet]\nparty: [{name: Nim, base_move: 20, gear: []}]\n"
  figures: {party/Nim/initiative: 0, party/Nim/move_per_ap: 200}

a dragon's tent has its breath:
  input: "system: 5e\naids: [initiative-tents]\nnpcs: [Young Green Dragon]\n"
  prints: {initiative-tents: [Breath]}

two entries of one kind share a stat card:
  input: "system: 5e\naids: [stat-cards]\nnpcs: [2 goblins, Ogre, 2 goblins]\n"
  once: {stat-cards: [Scimitar]}

everyone's damage, surges and legendary uses have a place:
  input: |
    system: scs
    rounds: 12
    aids: [hit-table, cheat-sheet]
    party: [{name: Wren, ac: 15, hp: 31}]
    npcs: [Adult White Dragon]
  prints: {hit-table: [Death saves, "31", "200"], cheat-sheet: ["Legendary uses: 3 in each round", "12"]}

quick combat has boxes for surges, and a Surprise marker for a whole side:
  input: |
    system: quick-combat
    aids: [hit-table, {status-tokens: {key: false}}]
    party: [{name: Hesk, surges: 9}]
    npcs: [{name: Kobold, count: 13, rank: minion}]
  prints: {hit-table: [Surges, Kobold 13]}
  counts: {status-tokens: {Surprise: 13}}

illevar has a tally for Freezing only in that terrain:
  input: "system: illevar\naids: [hit-table]\nterrain: [Freezing]\nparty: [{name: Ysa, hp: 9}]\n"
  prints: {hit-table: [Freezing failures]}

a status on the cheat sheet needs no other to explain it:
  input: "system: 5e\naids: [cheat-sheet]\nnpcs: [Ghoul]\n"
  prints: {cheat-sheet: [Fails Str and Dex saves]}
  once: {cheat-sheet: [Rules in play]}

a caster's tent has its worst spells:
  input: "system: 5e\naids: [initiative-tents]\nnpcs: [Mage]\n"
  prints: {initiative-tents: [Cone of Cold, Fireball]}

a kind shares a tent unless each is asked for:
  input: "system: 5e\naids: [initiative-tents]\nnpcs: [3 wolves]\n"
  once: {initiative-tents: [Bite]}
