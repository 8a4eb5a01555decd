- name: Young Black Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 127
  hit_dice: 15d10+45
  speed: 40
  movement: fly 80 ft, swim 40 ft
  str: 19
  dex: 14
  con: 17
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 5, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, stealth: 5}
  immunities: acid
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 16
  languages: Common, Draconic
  cr: "7"
  xp: 2900
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d10+4 piercing plus 1d8 acid}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Acid Breath, recharge: 5, kind: save, area: 30x5 ft line, damage: 11d8 acid, save: dex, dc: 14, half: true}

- name: Young Blue Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 152
  hit_dice: 16d10+64
  speed: 40
  movement: burrow 20 ft, fly 80 ft
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  saves: {dex: 4, con: 8, wis: 5, cha: 7}
  skills: {perception: 9, stealth: 4}
  immunities: lightning
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 19
  languages: Common, Draconic
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 9, range: reach 10 ft, damage: 2d10+5 piercing plus 1d10 lightning}
    - {name: Claw, to_hit: 9, range: reach 5 ft, damage: 2d6+5 slashing}
    - name: Lightning Breath
      recharge: 5
      kind: save
      area: 60x5 ft line
      damage: 10d10 lightning
      save: dex
      dc: 16
      half: true

- name: Young Brass Dragon
  size: large
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 110
  hit_dice: 13d10+39
  speed: 40
  movement: burrow 20 ft, fly 80 ft
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 3, con: 6, wis: 3, cha: 5}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: fire
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 16
  languages: Common, Draconic
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d10+4 piercing}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Fire Breath
      recharge: 5
      kind: save
      area: 40x5 ft line
      damage: 12d6 fire
      save: dex
      dc: 14
      half: true
      text: Shares its recharge with Sleep Breath.
    - name: Sleep Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: con
      dc: 14
      applies: Unconscious
      text: >-
        Fail: unconscious for 5 min, or until the target takes damage or someone wakes it with an action. Shares its
        recharge with Fire Breath.

- name: Young Bronze Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 142
  hit_dice: 15d10+60
  speed: 40
  movement: fly 80 ft, swim 40 ft
  str: 21
  dex: 10
  con: 19
  int: 14
  wis: 13
  cha: 17
  saves: {dex: 3, con: 7, wis: 4, cha: 6}
  skills: {insight: 4, perception: 7, stealth: 3}
  immunities: lightning
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 17
  languages: Common, Draconic
  cr: "8"
  xp: 3900
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 8, range: reach 10 ft, damage: 2d10+5 piercing}
    - {name: Claw, to_hit: 8, range: reach 5 ft, damage: 2d6+5 slashing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Lightning Breath
      recharge: 5
      kind: save
      area: 60x5 ft line
      damage: 10d10 lightning
      save: dex
      dc: 15
      half: true
      text: Shares its recharge with Repulsion Breath.
    - name: Repulsion Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: str
      dc: 15
      text: "Fail: pushed 40 ft away. Shares its recharge with Lightning Breath."

- name: Young Copper Dragon
  size: large
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 119
  hit_dice: 14d10+42
  speed: 40
  movement: climb 40 ft, fly 80 ft
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: acid
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 17
  languages: Common, Draconic
  cr: "7"
  xp: 2900
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d10+4 piercing}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Acid Breath
      recharge: 5
      kind: save
      area: 40x5 ft line
      damage: 9d8 acid
      save: dex
      dc: 14
      half: true
      text: Shares its recharge with Slowing Breath.
    - name: Slowing Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: con
      dc: 14
      text: >-
        Fail: for 1 min the target has half speed and no reactions, makes at most one attack on its turn, and takes an
        action or a bonus action but not both; save again at each turn's end. Shares its recharge with Acid Breath.

- name: Young Gold Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 178
  hit_dice: 17d10+85
  speed: 40
  movement: fly 80 ft, swim 40 ft
  str: 23
  dex: 14
  con: 21
  int: 16
  wis: 13
  cha: 20
  saves: {dex: 6, con: 9, wis: 5, cha: 9}
  skills: {insight: 5, perception: 9, persuasion: 9, stealth: 6}
  immunities: fire
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 19
  languages: Common, Draconic
  cr: "10"
  xp: 5900
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 10, range: reach 10 ft, damage: 2d10+6 piercing}
    - {name: Claw, to_hit: 10, range: reach 5 ft, damage: 2d6+6 slashing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Fire Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      damage: 10d10 fire
      save: dex
      dc: 17
      half: true
      text: Shares its recharge with Weakening Breath.
    - name: Weakening Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: str
      dc: 17
      text: >-
        Fail: disadvantage on attacks, checks and saves that use Str for 1 min; save again at each turn's end. Shares
        its recharge with Fire Breath.

- name: Young Green Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 136
  hit_dice: 16d10+48
  speed: 40
  movement: fly 80 ft, swim 40 ft
  str: 19
  dex: 12
  con: 17
  int: 16
  wis: 13
  cha: 15
  saves: {dex: 4, con: 6, wis: 4, cha: 5}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: poison, poisoned
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 17
  languages: Common, Draconic
  cr: "8"
  xp: 3900
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d10+4 piercing plus 2d6 poison}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - name: Poison Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      damage: 12d6 poison
      save: con
      dc: 14
      half: true

- name: Young Red Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 178
  hit_dice: 17d10+85
  speed: 40
  movement: climb 40 ft, fly 80 ft
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {perception: 8, stealth: 4}
  immunities: fire
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 18
  languages: Common, Draconic
  cr: "10"
  xp: 5900
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 10, range: reach 10 ft, damage: 2d10+6 piercing plus 1d6 fire}
    - {name: Claw, to_hit: 10, range: reach 5 ft, damage: 2d6+6 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, area: 30 ft cone, damage: 16d6 fire, save: dex, dc: 17, half: true}

- name: Young Silver Dragon
  size: large
  type: dragon
  ac: 18
  ac_note: natural armor
  hp: 168
  hit_dice: 16d10+80
  speed: 40
  movement: fly 80 ft
  str: 23
  dex: 10
  con: 21
  int: 14
  wis: 11
  cha: 19
  saves: {dex: 4, con: 9, wis: 4, cha: 8}
  skills: {arcana: 6, history: 6, perception: 8, stealth: 4}
  immunities: cold
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 18
  languages: Common, Draconic
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 10, range: reach 10 ft, damage: 2d10+6 piercing}
    - {name: Claw, to_hit: 10, range: reach 5 ft, damage: 2d6+6 slashing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Cold Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      damage: 12d8 cold
      save: con
      dc: 17
      half: true
      text: Shares its recharge with Paralyzing Breath.
    - name: Paralyzing Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: con
      dc: 17
      applies: Paralyzed
      text: "Fail: paralyzed for 1 min; save again at each turn's end. Shares its recharge with Cold Breath."

- name: Young White Dragon
  size: large
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 133
  hit_dice: 14d10+56
  speed: 40
  movement: burrow 20 ft, fly 80 ft, swim 40 ft
  str: 18
  dex: 10
  con: 18
  int: 6
  wis: 11
  cha: 12
  saves: {dex: 3, con: 7, wis: 3, cha: 4}
  skills: {perception: 6, stealth: 3}
  immunities: cold
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 16
  languages: Common, Draconic
  cr: "6"
  xp: 2300
  traits:
    - name: Ice Walk
      text: It crosses and climbs ice with no check. Difficult terrain of ice or snow costs it no extra movement.
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d10+4 piercing plus 1d8 cold}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Cold Breath, recharge: 5, kind: save, area: 30 ft cone, damage: 10d8 cold, save: con, dc: 15, half: true}
