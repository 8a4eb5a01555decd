version: 1
system: scs
title: The toll bridge
options: {standard_ac: 14}
party:
  - {name: Wren, player: Rogue, ac: 15, hp: 24, speed: 30, to_hit: 5, dex: 17, saves: {dex: 5}}
  - {name: Corvane, ac: 18, hp: 31, to_hit: 5, dc: 12}
npcs:
  - 2 goblins
  - name: Maud the Tollkeeper
    alias: Old beggar
    icon: waves
    color: teal
    size: large
    ac: 16
    hp: 45
    legendary: 2
    notes: Bargains at 15 HP.
    traits: [{name: Sure Feet, text: Cannot be knocked off the bridge.}]
    actions:
      - {name: Boathook, to_hit: 5, damage: 2d8+1 piercing, range: 10 ft}
      - {name: Undertow, spell: true, dc: 13, save: str, damage: 2d6 cold, applies: Restrained, uses: 2}
      - {name: Spray, cost: reaction, recharge: 5, text: +2 AC against one ranged attack.}
events:
  - {round: 2, text: The **ferry** drifts loose.}
notes: The planks are slick.
aids: [action-cycle, cheat-sheet, hit-table, stat-cards, {creature-tokens: {style: standee}}]
print: {paper: a4, duplex: long}
