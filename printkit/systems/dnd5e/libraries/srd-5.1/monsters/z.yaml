- name: Zombie
  size: medium
  type: undead
  ac: 8
  hp: 22
  hit_dice: 3d8+9
  speed: 20
  str: 13
  dex: 6
  con: 16
  int: 3
  wis: 6
  cha: 5
  saves: {wis: 0}
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 8
  languages: understands all languages it spoke in life but can't speak
  cr: "1/4"
  xp: 50
  traits:
    - name: Undead Fortitude
      text: >-
        When damage drops it to 0 HP, it makes a Con save with DC 5 + that damage. Pass: it has 1 HP instead. It gets no
        save against radiant damage or a critical hit.
  actions:
    - {name: Slam, to_hit: 3, range: reach 5 ft, damage: 1d6+1 bludgeoning}
