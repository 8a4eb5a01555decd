- name: Zombie
  size: medium
  type: undead
  ac: 8
  hp: 15
  hit_dice: 2d8+6
  speed: 20
  str: 13
  dex: 6
  con: 16
  int: 3
  wis: 6
  cha: 5
  initiative: -2
  saves: {wis: 0}
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 8
  languages: understands Common plus one other language but can't speak
  cr: "1/4"
  xp: 50
  traits:
    - name: Undead Fortitude
      text: When damage drops it to 0 HP, it stays at 1 HP if it passes a Con save, DC 5 + the damage. It gets no save against radiant damage or a critical hit.
  actions:
    - {name: Slam, to_hit: 3, range: reach 5 ft, damage: 1d8+1 bludgeoning}
