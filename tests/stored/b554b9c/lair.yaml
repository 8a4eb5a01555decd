version: 1
system: 5e
title: The red lair
party: party.csv
npcs: [young red dragon, boar, 2 goblins]
