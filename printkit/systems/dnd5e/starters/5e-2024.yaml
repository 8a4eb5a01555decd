# Initiative comes from dex, unless you give `initiative`.
party:
  - {name: Fighter, level: 3, ac: 18, hp: 28, dex: 12}
  - {name: Wizard, class: Wizard, level: 3, ac: 12, hp: 17, dex: 14, dc: 13,
     slots: [4, 2], spells: [Fire Bolt, Shield, Magic Missile]}   # any from `printkit list spells --system 5e-2024`

npcs:
  - 3 goblin warriors    # any name from `printkit list monsters --system 5e-2024`
  - name: Bandit Chief   # or one of your own
    alias: Hooded rider  # the name that players see
    ac: 15
    hp: 40
    dex: 14
    actions:
      - {name: Sabre, to_hit: 5, damage: 1d8+3 slashing}
