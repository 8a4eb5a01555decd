# Whole monsters, spells and the 2024 game. The keys are explained in test_cases.py.

a built-in charm that allows no save each turn:
  input: "system: 5e\nnpcs: [Dryad]\naids: [stat-cards]\n"
  prints: {stat-cards: [Fey Charm]}
  hides: {stat-cards: [save again each turn]}

a veteran's multiattack:
  input: "system: 5e\nnpcs: [Veteran]\naids: [stat-cards]\n"
  figures: {npcs/Veteran/actions/Multiattack/makes: {Longsword: 2, Shortsword: 1}}

the way out of a web:
  input: "system: 5e\nnpcs: [Giant Spider]\naids: [stat-cards]\n"
  prints: {stat-cards: [DC 12, AC 10]}

a goblin's skills, tongues and worth:
  input: "system: 5e\nnpcs: [Goblin]\naids: [stat-cards]\n"
  figures: {npcs/Goblin/xp: 50, npcs/Goblin/skills/stealth: 6}
  prints: {stat-cards: [Stealth, Common]}

a mage runs from the paper:
  input: "system: scs\nparty: [{name: Wren, ac: 15, saves: {dex: 5}}]\nnpcs: [Mage]\naids: [hit-table, stat-cards]\n"
  figures:
    npcs/Mage/slots: [4, 3, 3, 3, 1]
    npcs/Mage/spells/Fire Bolt/damage: 2d10
    npcs/Mage/spells/Fire Bolt/phase: attacks
    npcs/Mage/spells/Fireball/phase: magic
    npcs/Mage/spells/Fireball/dc: 14
    npcs/Mage/spells/Counterspell/cost: reaction
    odds/Mage/Fire Bolt/Wren/needs: 9
  prints: {hit-table: [Fireball, 8d6, Cone of Cold, 8d8], stat-cards: [mage armor, "15"]}

a wizard's own deck:
  input: |
    system: 5e
    party: [{name: Ilsabet, class: Wizard, level: 5, to_hit: 7, dc: 15, slots: [4, 3, 2], spells: [fire bolt, Shield, Fireball]}]
  figures:
    party/Ilsabet/spells/Fire Bolt/damage: 2d10
    party/Ilsabet/spells/Fire Bolt/to_hit: 7
    party/Ilsabet/spells/Fireball/dc: 15
    party/Ilsabet/spells/Fireball/level: 3
    party/Ilsabet/spells/Fireball/area: 20 ft sphere
  prints: {spell-cards: [Ilsabet, Fireball, 8d6, 2d10]}

a misspelt spell:
  input: "system: 5e\nparty:\n  - {name: Odo, spells: [Cure Wonds]}\n"
  says: ["fight.yaml:3", Cure Wounds]

a card that is only an unknown name says so:
  input: "system: 5e\ncards: [Fireball, Potion of Yodelling]\naids: [ability-cards]\n"
  warns: [Potion of Yodelling]
  prints: {ability-cards: [8d6]}

my own spellbook wins:
  input: "system: 5e\nspellbook: [mine.csv]\ncards: [Fireball]\naids: [ability-cards]\n"
  files: {mine.csv: "name,level,damage,description\nFireball,3,6d6 fire,Our table's gentler blast.\n"}
  figures: {cards/Fireball/damage: 6d6}

area templates for just this fight:
  input: "system: 5e\nnpcs: [Young Green Dragon]\naids: [area-templates]\n"
  figures: {npcs/Young Green Dragon/actions/Poison Breath/area: 30 ft cone}
  prints: {area-templates: [30 ft, cone]}
  hides: {area-templates: [Dragon, Poison, sphere]}

the 2024 game:
  input: |
    system: 5e-2024
    party: [{name: Wren, level: 3}, {name: Jun, level: 3}, {name: Pim, level: 3}, {name: Odo, level: 3, spells: [Cure Wounds]}]
    npcs: [Ogre, 4 goblin warriors, Goblin Boss]
  figures:
    npcs/Ogre/hp: 68
    npcs/Goblin Warrior/hp: 10
    npcs/Goblin Boss/ac: 17
    difficulty/xp: 850
    difficulty/rating: moderate
  prints: {spell-cards: [2d8], screen-insert: [Influence, Study]}

the 2014 game is unchanged, and points to the other:
  input: "system: 5e\nnpcs: [Ogre, Goblin Warrior]\n"
  says: [5e-2024]

a healer's modifier comes from the class, and a cantrip grows:
  input: |
    system: 5e
    party: [{name: Odo, class: Cleric, level: 11, wis: 18, spells: [Cure Wounds, Sacred Flame]}]
  figures:
    party/Odo/spells/Cure Wounds/healing: 1d8+4
    party/Odo/spells/Sacred Flame/damage: 3d8
    party/Odo/spells/Sacred Flame/dc: 16

spells in a typed stat block are looked up:
  input: |
    system: 5e
    aids: [hit-table]
    npcs:
      - name: Hedge Witch
        traits: [{name: Spellcasting, text: "Spell save DC 13. 1st level (3 slots): burning hands"}]
  figures: {npcs/Hedge Witch/slots: [3], npcs/Hedge Witch/spells/Burning Hands/dc: 13}
  prints: {hit-table: [Burning Hands, 3d6]}

a trait that is a bonus action prints as one:
  input: "system: 5e\nnpcs: [Goblin]\naids: [stat-cards]\n"
  figures: {npcs/Goblin/traits/Nimble Escape/cost: bonus}
  prints: {stat-cards: [Nimble Escape · Bonus action]}

scs plays on the 2024 game, with its credit:
  input: "system: scs\noptions: {edition: 2024}\nnpcs: [Ogre]\naids: [cheat-sheet]\n"
  figures: {npcs/Ogre/hp: 68}
  prints: {cheat-sheet: [SRD 5.2.1]}
  hides: {cheat-sheet: [SRD 5.1]}
