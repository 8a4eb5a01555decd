# weapon and str make the Attack action. Each of a PC's actions prints as a card.
party:
  - {name: Duelist, hp: 20, ap: 4, agility: 2, dex: 3, str: 2, def: 2, mdef: 1, weapon: 1d8, actions: [Trip, Lunge]}
  - {name: Mender, hp: 16, ap: 6, agility: 1, dex: 2, str: 0, def: 1, mdef: 3, weapon: 1d4, actions: [Mend]}

npcs:
  - name: Asp
    count: 2
    hp: 8
    def: 1
    mdef: 0
    actions:
      - {name: Bite, damage: 1d4+2, applies: Poison 2, check: 4}

# A position is a place in the turn order, from 1.
zones: [{position: 2, effect: Burning Zone, text: 1d6}]
terrain: [Obscured]

cards:
  - {name: Antidote, kind: item, text: Ends Poison.}
