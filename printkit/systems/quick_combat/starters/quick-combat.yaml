# options: {level_divisor: 2}   # lets the level gap change an NPC's hits

# A PC has the lower of 4 and its surges as hits. An action's cost is standard, minor, reaction or free.
party:
  - {name: Fighter, level: 3, surges: 9, ac: 20, fort: 17, ref: 14, will: 13, initiative: 2, actions: [{name: Longsword, to_hit: 9}]}
  - {name: Wizard, level: 3, surges: 3, ac: 15, fort: 12, ref: 16, will: 16, initiative: 3, actions: [{name: Fireball, to_hit: 5, vs: ref, hits: 2, uses: 1}]}

# rank is minion, standard, elite or solo; `role: brute` adds a hit.
npcs:
  - 4 Orc Drudges   # `printkit list monsters --system quick-combat` has more
  - name: Hexer
    rank: elite
    ac: 17
    fort: 14
    ref: 15
    will: 18
    actions:
      - {name: Curse, to_hit: 6, vs: will, hits: 2}
