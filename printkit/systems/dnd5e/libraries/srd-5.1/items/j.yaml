- name: Javelin of Lightning
  kind: weapon
  rarity: uncommon
  icon: game:thrown-spear
  fits: [Javelin]
  uses: 1
  per: day
  text: "Once until dawn, say its word as you throw it at a target within 120 ft. It becomes a line of lightning 5 ft wide. Each creature between you and the target makes a DC 13 Dex save against 4d6 lightning, for half. Then make a ranged weapon attack on the target: a hit deals the javelin's damage plus 4d6 lightning. At all times it is a magic weapon."
