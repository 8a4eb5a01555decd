# Initiative comes from dex, unless you give `initiative`.
party:
  - {name: Fighter, ac: 18, hp: 28, dex: 12}
  - {name: Wizard, ac: 12, hp: 17, dex: 14, dc: 13}

npcs:
  - 3 goblins            # any name from `printkit list monsters`
  - name: Bandit Chief   # or one of your own
    alias: Hooded rider  # the name that players see
    ac: 15
    hp: 40
    dex: 14
    actions:
      - {name: Sabre, to_hit: 5, damage: 1d8+3 slashing}
