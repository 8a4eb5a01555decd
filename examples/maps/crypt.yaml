version: 1
system: 5e
title: The drowned crypt
map: crypt.png

party:
  - {name: Wren, class: Rogue, level: 3, ac: 15, hp: 24}
  - {name: Corvane, class: Fighter, level: 3, ac: 18, hp: 31}
npcs: [3 Skeletons, Ghoul]
notes: The skeletons rise from the tombs at C3, E3 and G3. The ghoul waits in the pool at K5.
