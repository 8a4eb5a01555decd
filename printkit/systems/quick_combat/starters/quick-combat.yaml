# options: {level_divisor: 2}   # lets the level gap change an NPC's hits

# A PC has the lower of 4 and its surges as hits.
party:
  - {name: Fighter, level: 3, surges: 9, ac: 20, fort: 17, ref: 14, will: 13}
  - {name: Wizard, level: 3, surges: 3, ac: 15, fort: 12, ref: 16, will: 16}

# rank is minion, standard, elite or solo; `role: brute` adds a hit.
npcs:
  - {name: Thug, count: 4, rank: minion, ac: 16, actions: [{name: Club, to_hit: 7}]}
  - name: Hexer
    rank: elite
    ac: 17
    actions:
      - {name: Curse, to_hit: 6, vs: will, hits: 2}
