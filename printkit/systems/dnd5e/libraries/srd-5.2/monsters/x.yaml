- name: Xorn
  size: medium
  type: elemental
  ac: 19
  hp: 84
  hit_dice: 8d8+48
  speed: 20
  movement: burrow 20 ft
  str: 17
  dex: 10
  con: 22
  int: 11
  wis: 10
  cha: 11
  initiative: 0
  skills: {perception: 6, stealth: 6}
  immunities: poison, paralyzed, petrified, poisoned
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 16
  languages: Primordial (Terran)
  cr: "5"
  xp: 1800
  traits:
    - {name: Earth Glide, text: "It burrows through unworked, nonmagical earth and stone and leaves them undisturbed."}
    - {name: Treasure Sense, text: It knows exactly where any precious metal or gem within 60 ft is.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 3}}
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 4d6+3 piercing}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 1d10+3 slashing}
    - {name: Charge, cost: bonus, text: "It moves straight at an enemy it can sense, up to its speed or burrow speed."}
