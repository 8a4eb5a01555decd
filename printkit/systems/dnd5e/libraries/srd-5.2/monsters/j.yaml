- name: Jackal
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 40
  str: 8
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 6
  initiative: 2
  skills: {perception: 5, stealth: 4}
  senses: darkvision 90 ft
  passive_perception: 15
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1d4-1 piercing}
