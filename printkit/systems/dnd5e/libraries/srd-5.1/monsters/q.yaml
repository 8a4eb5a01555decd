- name: Quasit
  size: tiny
  type: fiend
  tags: demon
  ac: 13
  hp: 7
  hit_dice: 3d4
  speed: 40
  str: 5
  dex: 17
  con: 10
  int: 7
  wis: 10
  cha: 10
  skills: {stealth: 5}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: Abyssal, Common
  cr: "1"
  xp: 200
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a bat (speed 10 ft, fly 40 ft), a centipede (40 ft, climb 40 ft), a toad (40 ft, swim
        40 ft) or itself again. Only its speed changes. Its gear does not change, and it reverts on death.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Claw (Bite in Beast Form)
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+3 piercing
      save: con
      dc: 10
      save_damage: 2d4 poison
      applies: Poisoned
      text: "Fail: the poison damage, and poisoned for 1 min; save again at each turn's end."
    - name: Scare
      uses: 1
      per: day
      kind: save
      range: 20 ft
      save: wis
      dc: 10
      applies: Frightened
      text: >-
        One creature saves. Fail: frightened for 1 min; save again at each turn's end, with disadvantage if the quasit
        is in line of sight.
    - name: Invisibility
      text: It and its gear turn invisible by magic while it concentrates, until it attacks or uses Scare.

- name: Quipper
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 0
  movement: swim 40 ft
  str: 2
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  senses: darkvision 60 ft
  passive_perception: 8
  cr: "0"
  xp: 10
  traits:
    - {name: Blood Frenzy, text: It has advantage on melee attacks against a creature that is missing any HP.}
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1 piercing}
