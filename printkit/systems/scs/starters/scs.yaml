# One AC for all enemies: a number, or auto. Their HP changes to match.
options: {standard_ac: auto}

# to_hit is the best attack bonus, and dc the spell save DC. A PC's actions go on their hero card.
party:
  - {name: Fighter, ac: 18, hp: 28, to_hit: 5, actions: [{name: Longsword, to_hit: 5, damage: 1d8+3 slashing}]}
  - {name: Wizard, ac: 12, hp: 17, to_hit: 5, dc: 13}

npcs:
  - 3 goblins            # any name from `printkit list monsters`
  - name: Bandit Chief   # or one of your own
    ac: 15
    hp: 40
    dex: 14
    actions:
      - {name: Sabre, to_hit: 5, damage: 1d8+3 slashing}
      - {name: Smoke Spell, spell: true, dc: 12, save: con, uses: 1}
