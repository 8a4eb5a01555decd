# Other tools' files as people really keep them, and formats to read. The keys are explained in test_cases.py.

a comment in a stat block:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards, turn-order-cards]\n"
  files:
    brew.md: |
      ___
      > ## Fen Reaver <!-- secretly the miller -->
      > *Medium humanoid, neutral*
      > ___
      > - **Armor Class** 14
      > - **Hit Points** 30 (4d8 + 12)
      > ___
      > ### Actions
      > ***Hook.*** *Melee Weapon Attack:* +5 to hit, reach 5 ft., one target. *Hit:* 7 (1d8 + 3) piercing damage. <!-- too strong? -->
  figures: {npcs/Fen Reaver/hp: 30, npcs/Fen Reaver/actions/Hook/damage: 1d8+3}
  hides: {turn-order-cards: [miller], stat-cards: [miller, too strong]}

a quoted block with one unmarked line:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Peat Hulk
      > *Large plant, unaligned*
      > ___
      > - **Armor Class** 12
      > - **Hit Points** 45 (6d10 + 12)
      > ___
      > ***Stubborn.*** It never flees.
      <br>It sulks when wet.
      >
      > ### Actions
      > ***Thump.*** *Melee Weapon Attack:* +6 to hit, reach 5 ft., one target. *Hit:* 11 (2d6 + 4) bludgeoning damage.
  figures: {npcs/Peat Hulk/actions/Thump/to_hit: 6, npcs/Peat Hulk/actions/Thump/damage: 2d6+4}
  prints: {stat-cards: [It sulks when wet]}

a blank line before the actions:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Eel Wife
      > *Medium fey, neutral*
      > ___
      > - **Armor Class** 13
      > - **Hit Points** 22 (5d8)
      > ___
      > ***Slick.*** No rope holds her.

      > ### Actions
      > ***Gaff.*** *Melee Weapon Attack:* +5 to hit, reach 10 ft., one target. *Hit:* 6 (1d6 + 3) piercing damage.
  figures: {"npcs/#": 1, npcs/Eel Wife/actions/Gaff/to_hit: 5, npcs/Eel Wife/actions/Gaff/damage: 1d6+3}

a column break inside a block:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Sluice Keeper
      > *Medium construct, unaligned*
      > ___
      > - **Armor Class** 16
      > - **Hit Points** 39 (6d8 + 12)
      > ___
      > ***Rusted.*** It creaks as it walks.
      >
      ```
      ```
      > ### Actions
      > ***Crank.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 7 (1d10 + 2) bludgeoning damage.
  figures: {npcs/Sluice Keeper/actions/Crank/to_hit: 4, npcs/Sluice Keeper/actions/Crank/damage: 1d10+2}

a bold sentence above the figures:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      # Reed Knight
      **Reed Knight** is a *Medium Humanoid*, sworn to the heron.
      **Armor Class** 17
      **Hit Points** 52 (8d8 + 16)
      **Speed** 25 ft.

      ### Actions

      ***Pike.*** *Melee Weapon Attack:* +5 to hit, reach 10 ft., one target. *Hit:* 8 (1d10 + 3) piercing damage.
  figures: {npcs/Reed Knight/ac: 17, npcs/Reed Knight/hp: 52, npcs/Reed Knight/speed: 25}

a score table without outer pipes:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Dyke Warden
      > *Medium humanoid, neutral*
      > ___
      > - **Armor Class** 14
      > - **Hit Points** 30 (4d8 + 12)
      > ___
      > STR | DEX | CON | INT | WIS | CHA
      >|:-:|:-:|:-:|:-:|:-:|:-:|
      > 15 (+2)|12 (+1)|16 (+3)|8 (-1)|13 (+1)|9 (-1)|
      > ___
      > - **Saving Throws** Con +5
      > - **Senses** passive Perception 11
      > - **Challenge** 2 (450 XP)
  figures:
    npcs/Dyke Warden/str: 15
    npcs/Dyke Warden/cha: 9
    npcs/Dyke Warden/saves/con: 5
    npcs/Dyke Warden/passive_perception: 11
    npcs/Dyke Warden/cr: "2"

a modifier where a score should be:
  input: "system: 5e\nnpcs: book.md\naids: [stat-cards]\n"
  files:
    book.md: |
      ## Ditch Glimmer

      _Tiny Fey, Neutral_

      **AC** 15
      **HP** 15 (6d4)

      <table>
      <tr><th></th><th></th><th>MOD</th><th>SAVE</th></tr>
      <tr><td>STR</td><td>-4</td><td>-4</td><td>DEX</td><td>20</td><td>+5</td><td>+5</td><td>CON</td><td>10</td><td>+0</td><td>+0</td></tr>
      <tr><td>INT</td><td>8</td><td>-1</td><td>-1</td><td>WIS</td><td>12</td><td>+1</td><td>+1</td><td>CHA</td><td>16</td><td>+3</td><td>+3</td></tr>
      </table>
  warns: [book.md]
  figures: {npcs/Ditch Glimmer/str: null, npcs/Ditch Glimmer/dex: 20, npcs/Ditch Glimmer/hp: 15}

two more ways to write a challenge:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Mud Lark
      > *Small humanoid, neutral*
      > ___
      > - **Armor Class** 12
      > - **Hit Points** 14 (4d6)
      > - **Challenge** ½ (100 XP)

      ___
      > ## Mud Baron
      > *Medium humanoid, neutral*
      > ___
      > - **Armor Class** 16
      > - **Hit Points** 91 (14d8 + 28)
      > - **Challenge** CR 5 (1,800 XP)
  figures: {npcs/Mud Lark/cr: 1/2, npcs/Mud Baron/cr: "5"}

a challenge that the sheet made a date:
  input: "system: 5e\nnpcs: foes.csv\naids: [stat-cards]\n"
  files: {foes.csv: "Name,AC,HP,CR\nNet Cutter,13,9,4-Jan\n"}
  says: [date]

the first of two saves counts:
  input: "system: 5e\nnpcs: Toad.md\naids: [stat-cards]\n"
  files:
    Toad.md: |
      ```statblock
      name: Barge Toad
      ac: 13
      hp: 85
      actions:
        - name: Toss
          desc: "Strength save DC 14, one creature it holds. On a failed save, it is hurled away. Anyone it lands on must succeed on a DC 12 Dexterity save or fall."
        - name: Gulp
          desc: "Dexterity Saving Throw: DC 16, one creature it holds. Failure: Down it goes. If the toad takes 20 damage in a turn, the toad must succeed on a DC 13 Constitution saving throw or spit it out."
      ```
  figures:
    npcs/Barge Toad/actions/Toss/save: str
    npcs/Barge Toad/actions/Toss/dc: 14
    npcs/Barge Toad/actions/Gulp/save: dex
    npcs/Barge Toad/actions/Gulp/dc: 16

plus damage after an aside:
  input: "system: 5e\nnpcs: Shifter.md\naids: [stat-cards]\n"
  files:
    Shifter.md: |
      ```statblock
      name: Weir Shifter
      ac: 14
      hp: 60
      actions:
        - name: Lash
          desc: "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) bludgeoning (piercing in eel form) damage plus 14 (4d6) poison damage."
      ```
  figures: {npcs/Weir Shifter/actions/Lash/average_damage: 21}

attacks in loose wordings:
  input: "system: 5e\nnpcs: Brawler.md\naids: [stat-cards]\n"
  files:
    Brawler.md: |
      ```statblock
      name: Quay Brawler
      ac: 14
      hp: 60
      actions:
        - {name: Cleaver, desc: "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 16 (2d6 + 4 plus 2d4) slashing damage."}
        - {name: Chain, desc: "Melee Weapon Attack. +8 to hit, reach 10 ft., one target. Hit: 8 (1d6 + 5) slashing damage."}
        - {name: Spike, desc: "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) plus 7 (2d6) poison damage."}
        - {name: Oar, desc: "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. *Hit* 9 (1d12 + 3) bludgeoning damage."}
      ```
  figures:
    npcs/Quay Brawler/actions/Cleaver/average_damage: 16
    npcs/Quay Brawler/actions/Chain/to_hit: 8
    npcs/Quay Brawler/actions/Spike/average_damage: 20
    npcs/Quay Brawler/actions/Oar/damage: 1d12+3

an NPC note with a leftover encounter table:
  input: "system: 5e\nnpcs: Mother Sedge.md\naids: [stat-cards]\n"
  files:
    Mother Sedge.md: "```statblock\nname: Mother Sedge\nac: 14\nhp: 30\n```\n\n```encounter-table\nname: Template\ncreatures:\n - 1: Commoner\n```\n"
  figures: {npcs/Mother Sedge/ac: 14, npcs/Mother Sedge/hp: 30}

an NPC note with an empty encounter:
  input: "system: 5e\nnpcs: Uncle Withy.md\naids: [stat-cards]\n"
  files:
    Uncle Withy.md: "```statblock\nname: Uncle Withy\nac: 12\nhp: 27\n```\n\n```encounter-table\nname: Uncle Withy\n```\n"
  figures: {npcs/Uncle Withy/ac: 12, npcs/Uncle Withy/hp: 27}

extends merges actions by name:
  input: "system: 5e\nbestiary: [vault]\nnpcs: [Punt Hexer]\naids: [stat-cards]\n"
  files:
    vault/Poler.md: &poler |
      ---
      statblock: inline
      ---
      ```statblock
      name: Punt Poler
      ac: 12
      hp: 16
      damage_immunities: poison
      actions:
        - {name: Pole, desc: "Melee Weapon Attack: +3 to hit, reach 10 ft. Hit: 4 (1d6 + 1) bludgeoning damage."}
        - {name: Sling, desc: "Ranged Weapon Attack: +4 to hit, range 30/120 ft. Hit: 4 (1d4 + 2) bludgeoning damage."}
      ```
    vault/Hexer.md: |
      ```statblock
      name: Punt Hexer
      extends: Punt Poler
      actions:
        - {name: Hex Bolt, desc: "Ranged Spell Attack: +5 to hit, range 60 ft. Hit: 7 (2d6) necrotic damage."}
      ```
  figures: {"npcs/Punt Hexer/actions/#": 3, npcs/Punt Hexer/actions/Pole/to_hit: 3, npcs/Punt Hexer/actions/Hex Bolt/to_hit: 5}

a tilde changes an action and a plus adds an immunity:
  input: "system: 5e\nbestiary: [vault]\nnpcs: [Punt Master]\naids: [stat-cards]\n"
  files:
    vault/Poler.md: *poler
    vault/Master.md: |
      ```statblock
      name: Punt Master
      extends: Punt Poler
      damage_immunities+: thunder
      actions~:
        - {name: Pole, desc: "Melee Weapon Attack: +7 to hit, reach 10 ft. Hit: 12 (2d6 + 5) bludgeoning damage."}
      ```
  figures: {"npcs/Punt Master/actions/#": 2, npcs/Punt Master/actions/Pole/to_hit: 7, npcs/Punt Master/actions/Pole/damage: 2d6+5}
  prints: {stat-cards: [poison, thunder]}

a block that points to a missing note:
  input: "system: 5e\nnpcs: Ambush.md\naids: [stat-cards]\n"
  files: {Ambush.md: "```statblock\nnote: Heron Priest\n```\n"}
  says: [Heron Priest]

regional effects and spell notes:
  input: "system: 5e\nnpcs: Crone.md\naids: [stat-cards]\n"
  files:
    Crone.md: |
      ```statblock
      name: Mere Crone
      ac: 16
      hp: 58
      spells:
        - "At will: fog cloud"
      spellsNotes: She casts it before the fight.
      regional_effects:
        - {name: Sour Wells, desc: Water within a mile tastes of iron.}
      ```
  prints: {stat-cards: [She casts it before the fight, tastes of iron]}

a tracker count without a colon:
  input: "system: 5e\nnpcs: Road.md\naids: [stat-cards]\n"
  files: {Road.md: "```encounter\ncreatures:\n  - 5 Bandit\n```\n"}
  figures: {npcs/Bandit/count: 5, npcs/Bandit/hp: 11}

an inline encounter:
  input: "system: 5e\nnpcs: Bridge.md\naids: [stat-cards]\n"
  files: {Bridge.md: "The toll is taken by `encounter: 3: Goblin, 1: Ogre`, who want salt.\n"}
  figures: {"npcs/#": 2, npcs/Goblin/count: 3, npcs/Ogre/hp: 59}

a tracker count of zero:
  input: "system: 5e\nnpcs: Camp.md\naids: [stat-cards]\n"
  files: {Camp.md: "```encounter\ncreatures:\n  - 2: Wolf\n  - 0: Ogre\n```\n"}
  figures: {"npcs/#": 1, npcs/Wolf/count: 2}

a tracker name with no stat block:
  input: "system: 5e\nnpcs: Shrine.md\naids: [stat-cards]\n"
  files: {Shrine.md: "```encounter\ncreatures:\n  - 2: Lamplighter of Ush\n```\n"}
  warns: [Lamplighter]
  figures: {npcs/Lamplighter of Ush/count: 2, npcs/Lamplighter of Ush/hp: null}

a tracker line that skips hit points:
  input: "system: 5e\nnpcs: Gate.md\naids: [stat-cards]\n"
  files: {Gate.md: "```encounter\ncreatures:\n  - Orc, null, 18\n```\n"}
  figures: {npcs/Orc/ac: 18, npcs/Orc/hp: 15}

two parties in the tracker:
  input: "system: 5e\nparty: data.json\naids: [initiative-tents]\n"
  files:
    data.json: |
      {"players": [{"name": "Wren", "ac": 15, "hp": 24, "modifier": 3, "level": 3, "player": true},
                   {"name": "Odo", "ac": 12, "hp": 9, "modifier": 1, "level": 1, "player": true},
                   {"name": "Pim", "ac": 16, "hp": 12, "modifier": 0, "level": 1, "player": true}],
       "parties": [{"name": "Monday", "players": ["Wren"]}, {"name": "Friday", "players": ["Odo", "Pim"]}],
       "defaultParty": "Friday", "homebrew": [], "statuses": []}
  figures: {"party/#": 2, party/Odo/hp: 9, party/Pim/ac: 16}

a 5etools copy that swaps a word:
  input: "system: 5e\nbestiary: [brew.json]\nnpcs: [Rime Cur]\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [
        {"name": "Kiln Cur", "source": "Fen", "size": ["M"], "type": "elemental", "ac": [13], "hp": {"average": 27, "formula": "5d8 + 5"},
         "action": [{"name": "Nip", "entries": ["{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}9 ({@damage 2d6 + 2}) fire damage."]}]},
        {"name": "Rime Cur", "source": "Fen", "_copy": {"name": "Kiln Cur", "source": "Fen",
         "_mod": {"action": {"mode": "replaceTxt", "replace": "fire", "with": "cold"}}}}]}
  figures: {npcs/Rime Cur/hp: 27, npcs/Rime Cur/actions/Nip/damage_type: cold}

5etools copies that replace, rename and clear actions:
  input: "system: 5e\nbestiary: [brew.json]\nnpcs: [Axe Carter, Goad Carter, Tame Carter]\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [
        {"name": "Salt Carter", "source": "Fen", "size": ["M"], "type": "humanoid", "ac": [12], "hp": {"average": 11, "formula": "2d8 + 2"},
         "action": [{"name": "Whip", "entries": ["{@atk mw} {@hit 3} to hit, reach 10 ft., one target. {@h}3 ({@damage 1d4 + 1}) slashing damage."]},
                    {"name": "Stone", "entries": ["{@atk rw} {@hit 2} to hit, range 20/60 ft., one target. {@h}2 ({@damage 1d4}) bludgeoning damage."]}]},
        {"name": "Axe Carter", "source": "Fen", "_copy": {"name": "Salt Carter", "source": "Fen",
         "_mod": {"action": {"mode": "replaceArr", "replace": {"index": 0},
          "items": {"name": "Axe", "entries": ["{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}6 ({@damage 1d8 + 2}) slashing damage."]}}}}},
        {"name": "Goad Carter", "source": "Fen", "_copy": {"name": "Salt Carter", "source": "Fen",
         "_mod": {"action": {"mode": "renameArr", "renames": {"rename": "Whip", "with": "Goad"}}}}},
        {"name": "Tame Carter", "source": "Fen", "_copy": {"name": "Salt Carter", "source": "Fen"}, "action": null}]}
  figures:
    "npcs/Axe Carter/actions/#": 2
    npcs/Axe Carter/actions/Axe/to_hit: 4
    npcs/Axe Carter/actions/Stone/to_hit: 2
    "npcs/Goad Carter/actions/#": 2
    npcs/Goad Carter/actions/Goad/to_hit: 3
    "npcs/Tame Carter/actions/#": 0
  hides: {stat-cards: [Whip]}

a 5etools attack entry and staged failures:
  input: "system: 5e\nnpcs: brew.json\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [{"name": "Salt Gazer", "source": "Fen", "size": ["M"], "type": "monstrosity", "ac": [15], "hp": {"average": 45, "formula": "10d8"},
        "action": [
          {"name": "Claw", "entries": [{"type": "attack", "attackType": "MW", "attackEntries": ["{@hit 5} to hit, reach 5 ft., one target."],
            "hitEntries": ["10 ({@damage 2d6 + 3}) slashing damage."]}]},
          {"name": "Stare", "entries": ["{@actSave con} {@dc 13}. {@actSaveFail 1} It stiffens. {@actSaveFail 2} It turns to salt. {@actSaveFailBy 5} It crumbles."]}]}]}
  figures: {npcs/Salt Gazer/actions/Claw/to_hit: 5, npcs/Salt Gazer/actions/Claw/damage: 2d6+3}
  prints: {stat-cards: [First Failure, Second Failure, Failure by 5]}

rarer 5etools spell lists and speeds:
  input: "system: 5e\nnpcs: brew.json\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [{"name": "Osier Witch", "source": "Fen", "size": ["M"], "type": "fey", "ac": [15], "hp": {"average": 45, "formula": "10d8"},
        "speed": {"walk": 30, "fly": true},
        "spellcasting": [{"name": "Spellcasting", "headerEntries": ["She casts:"], "will": ["{@spell light}"],
          "restLong": {"1": ["{@spell fireball}"]}, "ritual": ["{@spell alarm}"], "recharge": {"5": ["{@spell fear}"]}}]}]}
  prints: {stat-cards: [fireball, alarm, fear, fly]}
  hides: {stat-cards: [fly True]}

a note that starts with an exclamation mark:
  input: "system: 5e\naids: [stat-cards]\nnpcs:\n  - name: Ferryman\n    notes: !Beware the oar\n"
  says: [quotes]

an escaped emoji in JSON:
  input: "system: 5e\nnpcs: foes.json\naids: [round-tracker]\n"
  files:
    foes.json: |
      [{"name": "Pond Drake", "ac": 12, "hp": 9, "notes": "Grins \ud83d\ude00"}]
  figures: {npcs/Pond Drake/hp: 9, npcs/Pond Drake/notes: "Grins \U0001F600"}

a 2014 block pasted from a PDF:
  input: "system: 5e\nnpcs: paste.txt\naids: [stat-cards]\n"
  files:
    paste.txt: |
      Bittern Stalker
      Large monstrosity, unaligned
      Armor Class 14 (natural armor)
      Hit Points 68 (8d10 + 24)
      Speed 40 ft., swim 30 ft.
      STR DEX CON INT WIS CHA
      18 (+4) 14 (+2) 16 (+3) 5 (−3) 13 (+1) 7 (−2)
      Saving Throws Con +5
      Skills Perception +3, Stealth +4
      Senses darkvision 60 ft., passive
      Perception 13
      Languages —
      Challenge 3 (700 XP)
      Reed Cloak. While it stands still among tall
      plants, the stalker looks like one of them.
      Actions
      Beak. Melee Weapon Attack: +6 to hit, reach 10 ft.,
      one target. Hit: 13 (2d8 + 4) piercing damage plus 7
      (2d6) poison damage.
      Boom (Recharge 5–6). The stalker booms in a
      15-foot cone. Each creature there must make a DC 13
      Constitution saving throw, taking 14 (4d6) thunder
      damage on a failed save, or half as much on a success.
      Reactions
      Wing Screen. The stalker adds 2 to its AC against one
      arrow that it sees coming.
  figures:
    "npcs/#": 1
    npcs/Bittern Stalker/size: large
    npcs/Bittern Stalker/ac: 14
    npcs/Bittern Stalker/hp: 68
    npcs/Bittern Stalker/speed: 40
    npcs/Bittern Stalker/int: 5
    npcs/Bittern Stalker/saves/con: 5
    npcs/Bittern Stalker/passive_perception: 13
    npcs/Bittern Stalker/cr: "3"
    npcs/Bittern Stalker/traits/Reed Cloak/text: While it stands still among tall plants, the stalker looks like one of them.
    "npcs/Bittern Stalker/actions/#": 3
    npcs/Bittern Stalker/actions/Beak/to_hit: 6
    npcs/Bittern Stalker/actions/Beak/average_damage: 20
    npcs/Bittern Stalker/actions/Boom/dc: 13
    npcs/Bittern Stalker/actions/Boom/recharge: 5
    npcs/Bittern Stalker/actions/Wing Screen/cost: reaction

a 2024 block pasted from a PDF:
  input: "system: 5e\nnpcs: paste.txt\naids: [stat-cards]\n"
  files:
    paste.txt: |
      Lantern Pilgrim
      Medium Undead, Lawful Neutral
      AC 15 Initiative +5 (15)
      HP 58 (9d8 + 18)
      Speed 30 ft.
      MOD SAVE MOD SAVE MOD SAVE
      Str 9 −1 −1 Dex 16 +3 +5 Con 14 +2 +2
      Int 11 +0 +0 Wis 15 +2 +4 Cha 12 +1 +1
      Immunities Poison; Exhaustion
      Senses Darkvision 60 ft.; Passive Perception 12
      Languages Common
      CR 3 (XP 700; PB +2)
      Traits
      Tireless Walker. The pilgrim needs no rest while
      its lantern burns.
      Actions
      Staff. Melee Attack Roll: +5, reach 5 ft. Hit: 10 (2d6 +
      3) Bludgeoning damage.
      Flare (Recharge 6). Wisdom Saving Throw: DC 12,
      each creature in a 15-foot Cone. Failure: 13 (3d8)
      Radiant damage. Success: Half damage.
      Bonus Actions
      Shutter. The pilgrim dims its lantern and takes the
      Hide action.
  figures:
    npcs/Lantern Pilgrim/ac: 15
    npcs/Lantern Pilgrim/initiative: 5
    npcs/Lantern Pilgrim/hp: 58
    npcs/Lantern Pilgrim/str: 9
    npcs/Lantern Pilgrim/wis: 15
    npcs/Lantern Pilgrim/saves/dex: 5
    npcs/Lantern Pilgrim/cr: "3"
    "npcs/Lantern Pilgrim/actions/#": 3
    npcs/Lantern Pilgrim/actions/Staff/to_hit: 5
    npcs/Lantern Pilgrim/actions/Staff/damage: 2d6+3
    npcs/Lantern Pilgrim/actions/Flare/dc: 12
    npcs/Lantern Pilgrim/actions/Flare/damage: 3d8
    npcs/Lantern Pilgrim/actions/Shutter/cost: bonus

a Fight Club compendium:
  input: "system: 5e\nnpcs: compendium.xml\naids: [stat-cards]\n"
  files:
    compendium.xml: |
      <?xml version="1.0" encoding="UTF-8"?>
      <compendium version="5" auto_indent="NO">
        <monster>
          <name>Cinder Newt</name>
          <size>S</size>
          <type>elemental</type>
          <alignment>unaligned</alignment>
          <ac>14 (natural armor)</ac>
          <hp>33 (6d6+12)</hp>
          <speed>25 ft., climb 25 ft.</speed>
          <str>9</str><dex>16</dex><con>14</con><int>4</int><wis>12</wis><cha>7</cha>
          <save>Dex +5</save>
          <skill>Stealth +5</skill>
          <passive>11</passive>
          <languages/>
          <cr>1</cr>
          <resist/>
          <immune>fire</immune>
          <trait><name>Warm Trail</name><text>Snow melts where it walks.</text></trait>
          <action>
            <name>Nip</name>
            <text>Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) piercing damage.</text>
            <attack>Nip|+5|1d6+3</attack>
          </action>
          <action><name>Scurry (Bonus Action)</name><text>The newt moves 10 feet.</text></action>
        </monster>
      </compendium>
  figures:
    npcs/Cinder Newt/size: small
    npcs/Cinder Newt/ac: 14
    npcs/Cinder Newt/hp: 33
    npcs/Cinder Newt/speed: 25
    npcs/Cinder Newt/dex: 16
    npcs/Cinder Newt/saves/dex: 5
    npcs/Cinder Newt/passive_perception: 11
    npcs/Cinder Newt/cr: "1"
    npcs/Cinder Newt/actions/Nip/to_hit: 5
    npcs/Cinder Newt/actions/Nip/damage: 1d6+3
    npcs/Cinder Newt/actions/Scurry/cost: bonus
  prints: {stat-cards: [Snow melts where it walks]}

Improved Initiative creatures, listed and exported:
  input: "system: 5e\nnpcs: [list.json, export.json]\naids: [stat-cards]\n"
  files:
    list.json: |
      [{"Name": "Rafter Imp", "Source": "Home", "Type": "Small fiend, chaotic evil",
        "HP": {"Value": 18, "Notes": "(4d6+4)"}, "AC": {"Value": 13, "Notes": ""}, "InitiativeModifier": 0, "Speed": ["20 ft.", "fly 40 ft."],
        "Abilities": {"Str": 7, "Dex": 16, "Con": 12, "Int": 10, "Wis": 11, "Cha": 14},
        "DamageVulnerabilities": [], "DamageResistances": ["cold"], "DamageImmunities": [], "ConditionImmunities": [],
        "Saves": [{"Name": "Cha", "Modifier": 4}], "Skills": [], "Senses": ["darkvision 60 ft."], "Languages": ["Common"], "Challenge": "1/2",
        "Traits": [{"Name": "Eavesdropper", "Content": "It hears through any ceiling.", "Usage": ""}],
        "Actions": [{"Name": "Nail", "Content": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 5 (1d4 + 3) piercing damage.", "Usage": ""}],
        "Reactions": [], "LegendaryActions": [], "Description": "", "ImageURL": "", "Player": ""}]
    export.json: |
      {"ImprovedInitiative.User": "[]", "Spells.m4c8": {"Id": "m4c8", "Name": "Soot Puff", "Level": 0},
       "Creatures.k3v9q1xa": {"Id": "k3v9q1xa", "Name": "Cellar Imp", "Path": "", "Source": "Home", "Type": "Small fiend, lawful evil",
        "HP": {"Value": 22, "Notes": "(4d6+8)"}, "AC": {"Value": 11, "Notes": ""}, "InitiativeModifier": 2, "Speed": ["25 ft."],
        "Abilities": {"Str": 12, "Dex": 12, "Con": 14, "Int": 9, "Wis": 10, "Cha": 8},
        "DamageVulnerabilities": [], "DamageResistances": [], "DamageImmunities": [], "ConditionImmunities": [],
        "Saves": [], "Skills": [], "Senses": [], "Languages": [], "Challenge": "1/4",
        "Traits": [], "Actions": [], "Reactions": [], "LegendaryActions": [], "Description": "", "ImageURL": "", "Player": ""}}
  figures:
    "npcs/#": 2
    npcs/Rafter Imp/size: small
    npcs/Rafter Imp/ac: 13
    npcs/Rafter Imp/hp: 18
    npcs/Rafter Imp/speed: 20
    npcs/Rafter Imp/initiative: 3
    npcs/Rafter Imp/saves/cha: 4
    npcs/Rafter Imp/cr: 1/2
    npcs/Rafter Imp/actions/Nail/to_hit: 5
    npcs/Rafter Imp/actions/Nail/damage: 1d4+3
    npcs/Cellar Imp/hp: 22
    npcs/Cellar Imp/initiative: 3
  prints: {stat-cards: [It hears through any ceiling]}

a Foundry actor:
  input: "system: 5e\nnpcs: fvtt-Actor-tar-boar.json\naids: [stat-cards]\n"
  files:
    fvtt-Actor-tar-boar.json: |
      {"name": "Tar Boar", "type": "npc", "img": null,
       "system": {
        "abilities": {"str": {"value": 18, "proficient": 0}, "dex": {"value": 10, "proficient": 0}, "con": {"value": 16, "proficient": 1},
                      "int": {"value": 3, "proficient": 0}, "wis": {"value": 11, "proficient": 0}, "cha": {"value": 6, "proficient": 0}},
        "attributes": {"ac": {"flat": 14, "calc": "natural", "formula": ""}, "hp": {"value": 51, "max": 51, "temp": 0, "tempmax": 0, "formula": "6d10 + 18"},
                       "movement": {"burrow": 0, "climb": 0, "fly": 0, "swim": 0, "walk": 40, "units": "ft", "hover": false}},
        "details": {"alignment": "Unaligned", "type": {"value": "beast", "subtype": ""}, "cr": 3},
        "traits": {"size": "lg", "di": {"value": []}, "dr": {"value": []}, "dv": {"value": ["fire"]}, "ci": {"value": []}}},
       "items": [
        {"_id": "a1b2c3d4e5f6g7h8", "name": "Tusks", "type": "weapon", "system": {
          "description": {"value": "<p>[[/attack extended]]. [[/damage extended]].</p>", "chat": ""},
          "equipped": true, "proficient": 1, "properties": [], "type": {"value": "natural", "baseItem": ""},
          "damage": {"base": {"number": 2, "denomination": 6, "bonus": "", "types": ["slashing"]}},
          "activities": {"dnd5eactivity000": {"_id": "dnd5eactivity000", "type": "attack", "activation": {"type": "action", "value": 1},
            "range": {"value": "5", "units": "ft"},
            "attack": {"ability": "str", "bonus": "", "flat": false, "type": {"value": "melee", "classification": "weapon"}},
            "damage": {"includeBase": true, "parts": []}}}}},
        {"_id": "b1b2c3d4e5f6g7h8", "name": "Hot Pitch", "type": "feat", "system": {
          "description": {"value": "<p>The boar shakes itself. Each creature beside it must make a [[/save]] saving throw, taking [[/damage average]] damage on a failed save.</p>", "chat": ""},
          "uses": {"max": "1", "spent": 0, "recovery": [{"period": "recharge", "formula": "5", "type": "recoverAll"}]},
          "activities": {"dnd5eactivity000": {"_id": "dnd5eactivity000", "type": "save", "activation": {"type": "action", "value": 1},
            "damage": {"onSave": "none", "parts": [{"number": 3, "denomination": 6, "bonus": "", "types": ["fire"]}]},
            "save": {"ability": ["dex"], "dc": {"calculation": "", "formula": "13"}}}}}},
        {"_id": "c1b2c3d4e5f6g7h8", "name": "Sticky Hide", "type": "feat", "system": {
          "description": {"value": "<p>Arrows cling to its flanks.</p>", "chat": ""}, "activities": {}}}],
       "effects": [], "flags": {}, "_stats": {"coreVersion": "13.344", "systemId": "dnd5e", "systemVersion": "4.4.0"}}
  figures:
    npcs/Tar Boar/size: large
    npcs/Tar Boar/ac: 14
    npcs/Tar Boar/hp: 51
    npcs/Tar Boar/speed: 40
    npcs/Tar Boar/saves/con: 5
    npcs/Tar Boar/cr: "3"
    npcs/Tar Boar/actions/Tusks/to_hit: 6
    npcs/Tar Boar/actions/Tusks/damage: 2d6+4
    npcs/Tar Boar/actions/Hot Pitch/dc: 13
    npcs/Tar Boar/actions/Hot Pitch/damage: 3d6
    npcs/Tar Boar/actions/Hot Pitch/recharge: 5
  prints: {stat-cards: [Arrows cling to its flanks]}
  hides: {stat-cards: ["[[", "<p>"]}

a Tetra-cube monster is refused by name:
  input: "system: 5e\nnpcs: shale crab.monster\naids: [stat-cards]\n"
  files:
    shale crab.monster: |
      {"name": "Shale Crab", "size": "large", "type": "beast", "tag": "", "alignment": "unaligned",
       "hitDice": 5, "armorName": "natural armor", "shieldBonus": 0, "natArmorBonus": 4, "otherArmorDesc": "10 (armor)",
       "speed": 25, "burrowSpeed": 0, "climbSpeed": 0, "flySpeed": 0, "hover": false, "swimSpeed": 20,
       "customHP": false, "customSpeed": false, "hpText": "4 (1d8)", "speedDesc": "30 ft.",
       "strPoints": 17, "dexPoints": 12, "conPoints": 15, "intPoints": 2, "wisPoints": 10, "chaPoints": 4,
       "blindsight": 0, "blind": false, "darkvision": 60, "tremorsense": 0, "truesight": 0, "telepathy": 0,
       "cr": "2", "customCr": "", "customProf": 2, "isLegendary": false, "isLair": false, "isMythic": false, "isRegional": false, "properties": [],
       "abilities": [{"name": "Rock Still", "desc": "At rest it passes for a boulder."}],
       "actions": [{"name": "Pincer", "desc": "_Melee Weapon Attack:_ +5 to hit, reach 5 ft., one target. _Hit:_ 12 (2d8 + 3) bludgeoning damage."}],
       "bonusActions": [], "reactions": [], "legendaries": [], "mythics": [], "lairs": [], "regionals": [],
       "sthrows": [{"name": "con", "order": 2}], "skills": [], "damagetypes": [], "specialdamage": [], "conditions": [], "languages": []}
  error: [Tetra-cube, Markdown]

an Open5e v2 page:
  input: "system: 5e\nnpcs: creatures.json\naids: [stat-cards]\n"
  files:
    creatures.json: |
      {"count": 1, "next": null, "previous": null, "results": [
       {"key": "fen_sedge-wyrm", "name": "Sedge Wyrm", "document": {"key": "fen", "name": "Fen Folio"},
        "size": {"key": "huge", "name": "Huge"}, "type": {"key": "dragon", "name": "Dragon"}, "alignment": "neutral",
        "armor_class": 17, "armor_detail": "natural armor", "hit_points": 126, "hit_dice": "12d12+48", "challenge_rating": 8.0,
        "speed": {"walk": 35, "swim": 40, "unit": "feet"}, "initiative_bonus": 1, "passive_perception": 12,
        "ability_scores": {"strength": 21, "dexterity": 12, "constitution": 18, "intelligence": 8, "wisdom": 14, "charisma": 11},
        "saving_throws": {"constitution": 7},
        "traits": [{"name": "Silt Lungs", "desc": "It breathes mud as well as air."}],
        "actions": [
         {"name": "Bite", "action_type": "ACTION", "order_in_statblock": 0, "legendary_action_cost": 1, "limited_to_form": null, "usage_limits": null,
          "desc": "Melee Weapon Attack: +8 to hit, reach 10 ft., one target. Hit: 16 (2d10 + 5) piercing damage.",
          "attacks": [{"name": "Bite attack", "attack_type": "WEAPON", "to_hit_mod": 8, "reach": 10, "damage_die_count": 2, "damage_die_type": "D10", "damage_bonus": null}]},
         {"name": "Coil Away", "action_type": "LEGENDARY_ACTION", "order_in_statblock": 0, "legendary_action_cost": 2, "limited_to_form": null, "usage_limits": null,
          "desc": "The wyrm swims 20 feet.", "attacks": []},
         {"name": "Silt Spray", "action_type": "ACTION", "order_in_statblock": 1, "legendary_action_cost": null, "limited_to_form": null,
          "usage_limits": {"type": "RECHARGE", "param": 5}, "attacks": [],
          "desc": "Each creature in a 30-foot cone must make a DC 15 Dexterity saving throw, taking 27 (6d8) acid damage on a failed save."}]}]}
  figures:
    npcs/Sedge Wyrm/size: huge
    npcs/Sedge Wyrm/ac: 17
    npcs/Sedge Wyrm/hp: 126
    npcs/Sedge Wyrm/str: 21
    npcs/Sedge Wyrm/saves/con: 7
    npcs/Sedge Wyrm/cr: "8"
    npcs/Sedge Wyrm/actions/Bite/damage: 2d10+5
    npcs/Sedge Wyrm/actions/Bite/cost: action
    npcs/Sedge Wyrm/actions/Silt Spray/recharge: 5
    npcs/Sedge Wyrm/actions/Coil Away/cost: legendary
    npcs/Sedge Wyrm/actions/Coil Away/points: 2
  prints: {stat-cards: [It breathes mud]}
  hides: {stat-cards: [unit feet]}

a D&D Beyond character is refused by name:
  input: "system: 5e\nparty: character.json\naids: [initiative-tents]\n"
  files:
    character.json: |
      {"id": 0, "success": true, "message": "Character successfully received.", "pagination": null, "data": {
        "id": 101, "name": "Brannoch Vell", "baseHitPoints": 34, "bonusHitPoints": null, "overrideHitPoints": null, "removedHitPoints": 0, "temporaryHitPoints": 0,
        "stats": [{"id": 1, "value": 16}, {"id": 2, "value": 12}, {"id": 3, "value": 14}, {"id": 4, "value": 8}, {"id": 5, "value": 13}, {"id": 6, "value": 10}],
        "bonusStats": [{"id": 1, "value": null}, {"id": 2, "value": null}, {"id": 3, "value": null}, {"id": 4, "value": null}, {"id": 5, "value": null}, {"id": 6, "value": null}],
        "overrideStats": [{"id": 1, "value": null}, {"id": 2, "value": null}, {"id": 3, "value": null}, {"id": 4, "value": null}, {"id": 5, "value": null}, {"id": 6, "value": null}],
        "race": {"fullName": "Dwarf", "sizeId": 4, "weightSpeeds": {"normal": {"walk": 25, "fly": 0, "burrow": 0, "swim": 0, "climb": 0}}},
        "classes": [{"level": 5, "isStartingClass": true, "definition": {"name": "Fighter", "hitDice": 10, "spellCastingAbilityId": null}}],
        "inventory": [
          {"id": 1, "equipped": true, "quantity": 1, "definition": {"name": "Chain Mail", "filterType": "Armor", "armorTypeId": 3, "armorClass": 16, "grantedModifiers": []}},
          {"id": 2, "equipped": true, "quantity": 1, "definition": {"name": "Shield", "filterType": "Armor", "armorTypeId": 4, "armorClass": 2, "grantedModifiers": []}}],
        "modifiers": {
          "race": [{"type": "bonus", "subType": "constitution-score", "value": 2, "fixedValue": 2, "statId": null}],
          "class": [{"type": "proficiency", "subType": "strength-saving-throws", "value": null, "statId": null},
                    {"type": "proficiency", "subType": "constitution-saving-throws", "value": null, "statId": null}],
          "background": [], "item": [], "feat": [], "condition": []},
        "characterValues": []}}
  error: ["D&D Beyond"]

an rpg-cards deck:
  input: "system: 5e\ncards: deck.json\naids: [ability-cards]\n"
  files:
    deck.json: |
      [{"count": 2, "color": "DodgerBlue", "title": "Eelskin Rope", "icon": "rope-coil", "tags": ["gear"],
        "contents": ["subtitle | Wondrous gear", "rule", "property | Length | Fifty feet", "fill | 2", "text | It <b>never</b> frays in water."]},
       {"count": 1, "color": "Maroon", "title": "Bog Lamp", "icon": "lantern-flame", "tags": [],
        "contents": ["section | At night", "text | It burns green near a grave."]}]
  figures: {"cards/#": 2, cards/Eelskin Rope/count: 2, cards/Bog Lamp/count: 1}
  prints: {ability-cards: [Wondrous gear, Length, Fifty feet, It never frays in water, At night, It burns green near a grave]}
  hides: {ability-cards: [subtitle, property, "<b>", "text |"]}

spells from the 5e API:
  input: "system: 5e\ncards: spells.json\naids: [ability-cards]\n"
  files:
    spells.json: |
      [{"index": "mud-dart", "name": "Mud Dart", "desc": ["A sour clod flies at one creature.", "Its boots stay filthy for a day."],
        "higher_level": ["Each higher slot adds another die."], "range": "60 feet", "components": ["V", "S"], "ritual": false,
        "duration": "Instantaneous", "concentration": false, "casting_time": "1 action", "level": 2, "attack_type": "ranged",
        "damage": {"damage_type": {"index": "acid", "name": "Acid"}, "damage_at_slot_level": {"2": "3d6", "3": "4d6", "4": "5d6"}},
        "school": {"index": "conjuration", "name": "Conjuration"}, "classes": [{"index": "druid", "name": "Druid"}], "subclasses": []}]
  figures: {cards/Mud Dart/level: 2, cards/Mud Dart/damage: 3d6}
  prints: {ability-cards: [Mud Dart, A sour clod flies, Its boots stay filthy, Each higher slot adds another die, 60 f]}

spells from Open5e:
  input: "system: 5e\ncards: spells.json\naids: [ability-cards]\n"
  files:
    spells.json: |
      {"count": 1, "next": null, "previous": null, "results": [
        {"slug": "heron-step", "name": "Heron Step", "desc": "You wade through marsh as if it were a road.", "higher_level": "", "range": "Self",
         "components": "V, S", "material": "", "ritual": "no", "duration": "8 hours", "concentration": "no", "casting_time": "1 action",
         "level": "3rd-level", "level_int": 3, "spell_level": 3, "school": "transmutation", "dnd_class": "Ranger", "document__slug": "fen"}]}
  figures: {cards/Heron Step/level: 3}
  prints: {ability-cards: [Heron Step, as if it were a road, 8 hours]}

spells from a sheet:
  input: "system: 5e\ncards: spells.csv\naids: [ability-cards]\n"
  files:
    spells.csv: |
      name,level,school,casting_time,range,components,duration,description
      Reed Ward,1,Abjuration,1 Reaction,self,S,1 round,"Reeds spring up, and turn a blow aside."
  figures: {cards/Reed Ward/level: 1}
  prints: {ability-cards: [Reed Ward, Reaction, 1 round, turn a blow aside]}

underscores for emphasis in a note:
  input: "system: 5e\nnpcs: Piper.md\naids: [stat-cards]\n"
  files:
    Piper.md: |
      ```statblock
      name: Sedge Piper
      ac: 12
      hp: 18
      traits:
        - {name: Old Tunes, desc: "It knows _[[fog cloud]]_ and __never__ stops playing."}
      ```
  prints: {stat-cards: [It knows fog cloud and never stops playing]}

villain actions in a note:
  input: "system: 5e\nnpcs: Queen.md\naids: [stat-cards]\n"
  files:
    Queen.md: |
      ```statblock
      name: Toll Queen
      ac: 15
      hp: 80
      villain_actions:
        - {name: Bar the Way, desc: Every gate on the bridge drops.}
      ```
  prints: {stat-cards: [Bar the Way, Every gate on the bridge drops]}

mythic actions keep their condition:
  input: "system: 5e\nnpcs: brew.json\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [{"name": "Mother Pike", "source": "Fen", "size": ["H"], "type": "monstrosity", "ac": [17], "hp": {"average": 150, "formula": "20d12 + 20"},
        "legendary": [{"name": "Dart", "entries": ["She swims 20 feet."]}],
        "mythicHeader": ["She has these only once she has shed her skin."],
        "mythic": [{"name": "Whirlpool", "entries": ["The pond spins."]}]}]}
  prints: {stat-cards: [Whirlpool, only once she has shed her skin]}

a second figure in brackets:
  input: "system: 5e\nnpcs: brew.md\naids: [stat-cards]\n"
  files:
    brew.md: |
      ___
      > ## Bog Scribe
      > *Small humanoid, neutral*
      > ___
      > - **Armor Class** 11 (14 with mage armor)
      > - **Hit Points** 27 (6d6 + 6)
  figures: {npcs/Bog Scribe/hp: 27}
  prints: {stat-cards: [14, mage armor]}

skills and languages come through an import:
  input: "system: 5e\nnpcs: Spy.md\naids: [stat-cards]\n"
  files:
    Spy.md: |
      ```statblock
      name: Lock Listener
      ac: 13
      hp: 22
      skillsaves:
        - stealth: 7
      languages: Common, Aquan
      ```
  prints: {stat-cards: [Stealth, Aquan]}

an HTML entity in a note:
  input: "system: 5e\nnpcs: Ooze.md\naids: [stat-cards]\n"
  files:
    Ooze.md: |
      ```statblock
      name: Wash Tub Ooze
      ac: 8
      hp: 30
      damage_immunities: "&mdash;"
      ```
  figures: {npcs/Wash Tub Ooze/hp: 30}
  hides: {stat-cards: [mdash]}

flat damage repeated in brackets:
  input: "system: 5e\nnpcs: brew.json\naids: [stat-cards]\n"
  files:
    brew.json: |
      {"monster": [{"name": "Eel Seller", "source": "Fen", "size": ["M"], "type": "humanoid", "ac": [10], "hp": {"average": 4, "formula": "1d8"},
        "action": [{"name": "Slap", "entries": ["{@atk mw} {@hit 2} to hit, reach 5 ft., one target. {@h}1 ({@damage 1}) bludgeoning damage."]}]}]}
  figures: {npcs/Eel Seller/actions/Slap/to_hit: 2, npcs/Eel Seller/actions/Slap/average_damage: 1}

a block inside an Obsidian comment:
  input: "system: 5e\nnpcs: Weir.md\naids: [stat-cards, creature-tokens]\n"
  files:
    Weir.md: "```statblock\nname: Weir Guard\nac: 14\nhp: 20\n```\n\n%%\n```statblock\nname: Scrapped Idea\nac: 9\nhp: 5\n```\n%%\n"
  figures: {"npcs/#": 1, npcs/Weir Guard/hp: 20}

a block that extends two creatures:
  input: "system: 5e\nbestiary: [vault]\nnpcs: [Drowned Poler]\naids: [stat-cards]\n"
  files:
    vault/Poler.md: "```statblock\nname: Poler\nac: 12\nhp: 16\n```\n"
    vault/Drowned.md: "```statblock\nname: Drowned One\nspeed: 20 ft.\n```\n"
    vault/Both.md: "```statblock\nname: Drowned Poler\nextends: [Poler, Drowned One]\nhp: 25\n```\n"
  figures: {npcs/Drowned Poler/ac: 12, npcs/Drowned Poler/speed: 20, npcs/Drowned Poler/hp: 25}

a lone dash for no value:
  input: "system: 5e\nnpcs: Spirit.md\naids: [stat-cards]\n"
  files: {Spirit.md: "```statblock\nname: Called Otter\nac: 13\ncr: -\nhp: 20\n```\n"}
  figures: {npcs/Called Otter/ac: 13, npcs/Called Otter/hp: 20, npcs/Called Otter/cr: null}

the stat block plugin's own bestiary:
  input: "system: 5e\nbestiary: [data.json]\nnpcs: [2 Silt Eels]\naids: [stat-cards]\n"
  files:
    data.json: |
      {"monsters": [["Silt Eel", {"image": null, "name": "Silt Eel", "size": "Large", "type": "beast", "ac": 13, "hp": 30, "stats": [15, 14, 12, 2, 10, 4], "cr": "1",
         "actions": [{"name": "Bite", "desc": "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."}]}]],
       "defaultLayouts": {}, "layouts": [], "default": "basic-5e-layout", "useDice": true, "version": {"major": 4, "minor": 2, "patch": 0}, "paths": ["/"]}
  figures: {npcs/Silt Eel/count: 2, npcs/Silt Eel/ac: 13, npcs/Silt Eel/hp: 30, npcs/Silt Eel/actions/Bite/damage: 1d8+2}

a tracker's party picked by name:
  input: "system: 5e\nparty: data.json#Monday\naids: [initiative-tents]\n"
  files:
    data.json: |
      {"players": [{"name": "Wren", "ac": 15, "hp": 24, "modifier": 3}, {"name": "Odo", "ac": 12, "hp": 9, "modifier": 1}],
       "parties": [{"name": "Monday", "players": ["Wren"]}, {"name": "Friday", "players": ["Odo"]}], "defaultParty": null, "statuses": []}
  figures: {"party/#": 1, party/Wren/hp: 24}

a block pasted from a web page:
  input: "system: 5e\nnpcs: paste.txt\naids: [stat-cards]\n"
  files:
    paste.txt: "Lock Troll\nLarge Giant, Neutral\nAC 15    Initiative +4 (14)\nHP 76 (8d10 + 32)\nSpeed 30 ft.\n\t\tMod \tSave\nSTR \t19 \t+4 \t+7\nDEX \t12 \t+1 \t+1\nCON \t18 \t+4 \t+4\n\t\tMod \tSave\nINT \t7 \t-2 \t-2\nWIS \t10 \t+0 \t+3\nCHA \t8 \t-1 \t-1\nCR 5 (XP 1,800; PB +3)\nActions\n\nWindlass. Melee Attack Roll: +7, reach 10 ft. Hit: 13 (2d8 + 4) Bludgeoning damage.\n"
  figures:
    npcs/Lock Troll/ac: 15
    npcs/Lock Troll/hp: 76
    npcs/Lock Troll/initiative: 4
    npcs/Lock Troll/str: 19
    npcs/Lock Troll/int: 7
    npcs/Lock Troll/saves/wis: 3
    npcs/Lock Troll/actions/Windlass/damage: 2d8+4

a note's picture is not dropped in silence:
  input: "system: 5e\nnpcs: Heron.md\naids: [creature-tokens]\n"
  files: {Heron.md: "```statblock\nname: Heron Knight\nimage: [[grey-bird.png]]\nac: 16\nhp: 44\n```\n"}
  warns: [grey-bird.png]

a monster block replaces the actions:
  input: "system: 5e\nnpcs: Orc.md\naids: [stat-cards]\n"
  files:
    Orc.md: |
      ```statblock
      monster: Orc
      name: Net Orc
      actions:
        - {name: Trident, desc: "Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 6 (1d6 + 3) piercing damage."}
      ```
  figures: {"npcs/Net Orc/actions/#": 1, npcs/Net Orc/hp: 15}

a merge with its star forgotten:
  input: "system: 5e\naids: [stat-cards]\nnpcs:\n  - &base {name: Guard, ac: 16}\n  - {<<: base, name: Captain}\n"
  says: ["fight.yaml:5"]

a merged key overridden in capitals:
  input: "system: 5e\naids: [stat-cards]\nnpcs:\n  - &base {name: Guard, ac: 16, hp: 11}\n  - {<<: *base, name: Captain, HP: 30}\n"
  figures: {npcs/Captain/hp: 30, npcs/Captain/ac: 16}

damage that follows a choice between dashes:
  input: |
    system: 5e
    aids: [stat-cards]
    npcs:
      - name: Adders
        actions:
          - name: Bites
            text: "Melee Attack Roll: +6, reach 5 ft. Hit: 8 (1d8 + 4) Piercing damage—or 6 (1d4 + 4) if hurt—plus 10 (3d6) Poison damage."
  figures: {npcs/Adders/actions/Bites/damage: 1d8+4 + 3d6}

a line of text added to, and a second base:
  input: |
    system: 5e
    aids: [stat-cards]
    npcs: [{from: Skeleton, from+: [Wolf], name: Bone Hound, immunities+: cold}]
  figures: {npcs/Bone Hound/hp: 13, npcs/Bone Hound/actions/#: 3}
  prints: {stat-cards: [", cold", Pack Tactics]}
