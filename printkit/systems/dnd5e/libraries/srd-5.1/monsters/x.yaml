- name: Xorn
  size: medium
  type: elemental
  ac: 19
  ac_note: natural armor
  hp: 73
  hit_dice: 7d8+42
  speed: 20
  movement: burrow 20 ft
  str: 17
  dex: 10
  con: 22
  int: 11
  wis: 10
  cha: 11
  skills: {perception: 6, stealth: 3}
  resistances: piercing and slashing from nonmagical attacks that aren't adamantine
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 16
  languages: Terran
  cr: "5"
  xp: 1800
  traits:
    - {name: Earth Glide, text: "It burrows through nonmagical, unworked earth and stone, and leaves them undisturbed."}
    - {name: Stone Camouflage, text: It has advantage on Stealth checks to hide among rocks.}
    - {name: Treasure Sense, text: It smells just where any precious metals and stones are within 60 ft.}
  actions:
    - {name: Multiattack, makes: {Claw: 3, Bite: 1}}
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 3d6+3 piercing}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 1d6+3 slashing}
