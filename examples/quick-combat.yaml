version: 1
system: quick-combat
title: Raid on the salt mine
options: {level_divisor: 2}
rounds: 6

party:
  - {name: Hesk, player: Fighter, level: 4, surges: 9, ac: 21, fort: 18, ref: 15, will: 14, initiative: 3, stealth: 1, passive_perception: 13,
     actions: [{name: Longsword, to_hit: 10, applies: Marked},
               {name: Bar the Way, cost: reaction, to_hit: 10, trigger: a foe rushes past, text: A hit cancels its action.}]}
  - {name: Sabine, player: Warlord, level: 4, surges: 3, ac: 19, fort: 17, ref: 15, will: 17, initiative: 4, stealth: 2, passive_perception: 12,
     actions: [{name: Spear, to_hit: 9},
               {name: Rally, cost: minor, uses: 2, healing: 1, text: An ally spends a surge.}]}
  - {name: Pell, player: Wizard, level: 4, surges: 2, ac: 16, fort: 13, ref: 17, will: 17, initiative: 4, stealth: 4, passive_perception: 19,
     actions: [{name: Frost Ray, to_hit: 6, vs: fort, applies: Slowed, text: Save ends.},
               {name: Fireball, to_hit: 6, vs: ref, hits: 2, uses: 1, area: all close together}]}

npcs:
  - name: Salt Drudge
    count: 4
    rank: minion
    level: 3
    ac: 17
    fort: 15
    ref: 14
    will: 13
    initiative: 2
    stealth: 2
    passive_perception: 11
    actions: [{name: Pick, to_hit: 8}]
  - name: Pit Hauler
    role: brute
    level: 4
    ac: 16
    fort: 18
    ref: 14
    will: 14
    initiative: 2
    stealth: 0
    passive_perception: 12
    actions:
      - {name: Chain Sweep, to_hit: 7, vs: ref, applies: Prone}
  - name: Overseer Vask
    alias: Veiled overseer
    rank: elite
    level: 6
    ac: 20
    fort: 17
    ref: 18
    will: 20
    initiative: 5
    stealth: 6
    passive_perception: 17
    notes: Floods the gallery when bloodied.
    actions:
      - {name: Lash, to_hit: 11}
      - {name: Withering Word, to_hit: 9, vs: will, hits: 2, recharge: 5, applies: Weakened, text: Save ends.}
      - {name: Human Shield, cost: reaction, uses: 1, trigger: a foe attacks him, text: A drudge takes the hit instead.}

events: [{round: 3, text: The ore cart breaks loose and rolls through the middle.}]
notes: Lantern light only. The gantry is a superior position.
