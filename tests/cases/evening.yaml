# An evening of several fights, its print jobs, and the screen. The keys are explained in test_cases.py.

three fights on few sheets:
  # As three files, these fights take 39 sheets.
  input: |
    system: 5e
    title: The green shrine
    party: party.yaml
    fights:
      - title: The gate
        npcs: [6 goblins, Bugbear, {from: Goblin, count: 4, arrives: 3}, {from: Worg, count: 2, arrives: 3}]
      - larder.yaml
      - title: The altar
        npcs: [Young Green Dragon, Mage, 4 cultists, Cult Fanatic]
    aids: [action-cycle, round-tracker, status-tokens, hit-table, cheat-sheet, screen-insert, initiative-tents, stat-cards, creature-tokens]
  files:
    larder.yaml: "system: 5e\ntitle: The larder\nnpcs: [Ogre, 4 wolves, Dire Wolf]\n"
    party.yaml: |
      - {name: Brannoch, level: 5, ac: 18, hp: 49}
      - {name: Wren, level: 5, ac: 16, hp: 38}
      - {name: Ilsabet, level: 5, ac: 12, hp: 32}
      - {name: Odo, level: 5, ac: 18, hp: 43}
      - {name: Karra, level: 5, ac: 15, hp: 55}
  args: [--pack]
  sheets: 22
  figures: {"fights/#": 3, "fights/The larder/npcs/#": 3, fights/The larder/difficulty/xp: 850}
  prints:
    cheat-sheet: [The gate, The larder, The altar]
    card-stock: [Bugbear, Dire Wolf, Cultist, Brannoch]
    plain-paper: [The gate, The altar]

a kind that is in two fights is printed once:
  input: |
    system: scs
    fights:
      - {title: Ford, npcs: [3 orcs]}
      - {title: Camp, npcs: [5 orcs, Ogre]}
    aids: [stat-cards, hit-table]
  once: {stat-cards: [Greataxe]}
  prints: {hit-table: [Ford, Camp, Orc 5]}
  figures: {fights/Camp/npcs/Orc/labels: [Orc 1, Orc 2, Orc 3, Orc 4, Orc 5]}

each Illevar fight has its own zones:
  input: |
    system: illevar
    party: [{name: Maren, hp: 20}]
    fights:
      - {title: Cellar, npcs: [{name: Sporeling, count: 2, hp: 9}], zones: [{position: 2, effect: Burning Zone, text: 3d10 fire}]}
      - {title: Roof, npcs: [{name: Gargoyle, hp: 30}], terrain: [Freezing]}
  prints: {turn-order-cards: [Maren, Sporeling, Gargoyle], cheat-sheet: [Cellar, Roof, 3d10, Freezing]}

a wave and a trap stay secret:
  input: |
    system: world-of-roleplay
    party: [{name: Derek, ac: 16}]
    npcs: [{name: Guard, hp: 12}, {name: Assassin, hp: 20, arrives: 4}]
    hazards: [{name: Falling net, notice: 17, dc: 19, damage: 3d8}]
    treasure: [417 gp]
  figures: {npcs/Assassin/arrives: 4, hazards/Falling net/notice: 17}
  prints: {cheat-sheet: [Assassin, Falling net, "17", 417 gp], hit-table: [Falling net, 3d8]}
  hides: {round-tracker: [Assassin, Falling net], initiative-tents: [Falling net]}

difficulty in 2014:
  input: |
    system: 5e
    aids: [cheat-sheet]
    party: [{name: Wren, level: 3}, {name: Odo, level: 3}, {name: Jun, level: 3}, {name: Pim, level: 2}]
    npcs: [Bugbear, 3 hobgoblins, {from: Ogre, ally: true}]
  figures: {difficulty/xp: 500, difficulty/adjusted_xp: 1000, difficulty/rating: hard, difficulty/thresholds/deadly: 1400}
  prints: {cheat-sheet: [hard]}

no level, no rating:
  input: "system: 5e\naids: [cheat-sheet]\nparty: [{name: Wren}]\nnpcs: [Ogre]\n"
  figures: {difficulty: null}

a screen of my own panels:
  input: |
    system: 5e
    tables:
      - {name: Tavern names, die: d4, rows: [The Wet Hen, The Ox, The Last Lamp, The Tithe]}
      - {name: Prices, rows: prices.csv}
    aids: [{screen-insert: {panels: [[conditions], [dcs, Tavern names, Prices]]}}]
  files: {prices.csv: "Item,Cost\nEel pie,3 cp\nFerry,2 sp\n"}
  pages: {screen-insert: 2}
  prints: {screen-insert: [Paralyzed, Nearly impossible, The Last Lamp, Eel pie, 2 sp]}

a table with too few rows for its die:
  input: "system: 5e\ntables:\n  - {name: Weather, die: d6, rows: [Rain, Fog, Sun, Hail]}\n"
  says: ["fight.yaml:3"]

an unknown panel:
  input: "system: 5e\naids:\n  - screen-insert: {panels: [[conditons]]}\n"
  error: ["fight.yaml:3", conditions]

an evening that includes itself:
  input: "system: 5e\nfights: [fight.yaml]\n"
  error: [itself]
