- name: Young Black Dragon
  size: large
  type: dragon
  tags: chromatic
  ac: 18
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
  initiative: 5
  saves: {dex: 5, wis: 3}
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
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d4+4 slashing plus 1d6 acid}
    - {name: Acid Breath, recharge: 5, kind: save, save: dex, dc: 14, area: 30x5 ft line, damage: 14d6 acid, half: true}

- name: Young Blue Dragon
  size: large
  type: dragon
  tags: chromatic
  ac: 18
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
  initiative: 4
  saves: {dex: 4, wis: 5}
  skills: {perception: 9, stealth: 4}
  immunities: lightning
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 19
  languages: Common, Draconic
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 9, range: reach 10 ft, damage: 2d6+5 slashing plus 1d10 lightning}
    - name: Lightning Breath
      recharge: 5
      kind: save
      save: dex
      dc: 16
      area: 60x5 ft line
      damage: 10d10 lightning
      half: true

- name: Young Brass Dragon
  size: large
  type: dragon
  tags: metallic
  ac: 17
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
  initiative: 3
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, persuasion: 5, stealth: 3}
  immunities: fire
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 16
  languages: Common, Draconic
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Rend: 3}, text: It may use Sleep Breath in place of two Rends.}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d10+4 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 14, area: 40x5 ft line, damage: 11d6 fire, half: true}
    - name: Sleep Breath
      kind: save
      save: con
      dc: 14
      area: 30 ft cone
      applies: Incapacitated
      text: "Fail: incapacitated until the end of the target's next turn, when the target saves a second time. Second fail: unconscious for 1 min, or until the target takes damage or a creature within 5 ft wakes it with an action."

- name: Young Bronze Dragon
  size: large
  type: dragon
  tags: metallic
  ac: 17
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
  initiative: 3
  saves: {dex: 3, wis: 4}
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
    - {name: Multiattack, makes: {Rend: 3}, text: It may use Repulsion Breath in place of one Rend.}
    - {name: Rend, to_hit: 8, range: reach 10 ft, damage: 2d10+5 slashing}
    - name: Lightning Breath
      recharge: 5
      kind: save
      save: dex
      dc: 15
      area: 60x5 ft line
      damage: 9d10 lightning
      half: true
    - name: Repulsion Breath
      kind: save
      save: str
      dc: 15
      area: 30 ft cone
      applies: Prone
      text: "Fail: pushed up to 40 ft straight away and knocked prone."

- name: Young Copper Dragon
  size: large
  type: dragon
  tags: metallic
  ac: 17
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
  initiative: 4
  saves: {dex: 4, wis: 4}
  skills: {deception: 5, perception: 7, stealth: 4}
  immunities: acid
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 17
  languages: Common, Draconic
  cr: "7"
  xp: 2900
  actions:
    - {name: Multiattack, makes: {Rend: 3}, text: It may use Slowing Breath in place of one Rend.}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d10+4 slashing}
    - {name: Acid Breath, recharge: 5, kind: save, save: dex, dc: 14, area: 40x5 ft line, damage: 9d8 acid, half: true}
    - name: Slowing Breath
      kind: save
      save: con
      dc: 14
      area: 30 ft cone
      text: "Fail: until the end of the target's next turn, the target has half speed, takes no reactions, and gets an action or a bonus action on its turn but not both."

- name: Young Gold Dragon
  size: large
  type: dragon
  tags: metallic
  ac: 18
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
  initiative: 6
  saves: {dex: 6, wis: 5}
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
    - {name: Multiattack, makes: {Rend: 3}, text: It may use Weakening Breath in place of one Rend.}
    - {name: Rend, to_hit: 10, range: reach 10 ft, damage: 2d10+6 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 17, area: 30 ft cone, damage: 10d10 fire, half: true}
    - name: Weakening Breath
      kind: save
      save: str
      dc: 17
      area: 30 ft cone
      text: "It skips creatures already weakened by it. Fail: disadvantage on Str-based attack rolls, checks and saves, and -1d6 on damage rolls, for 1 min; save again at each turn's end."

- name: Young Green Dragon
  size: large
  type: dragon
  tags: chromatic
  ac: 18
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
  initiative: 4
  saves: {dex: 4, wis: 4}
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
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d6+4 slashing plus 2d6 poison}
    - name: Poison Breath
      recharge: 5
      kind: save
      save: con
      dc: 14
      area: 30 ft cone
      damage: 12d6 poison
      half: true

- name: Young Red Dragon
  size: large
  type: dragon
  tags: chromatic
  ac: 18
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
  initiative: 4
  saves: {dex: 4, wis: 4}
  skills: {perception: 8, stealth: 4}
  immunities: fire
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 18
  languages: Common, Draconic
  cr: "10"
  xp: 5900
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 10, range: reach 10 ft, damage: 2d6+6 slashing plus 1d6 fire}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 17, area: 30 ft cone, damage: 16d6 fire, half: true}

- name: Young Silver Dragon
  size: large
  type: dragon
  tags: metallic
  ac: 18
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
  initiative: 4
  saves: {dex: 4, wis: 4}
  skills: {history: 6, perception: 8, stealth: 4}
  immunities: cold
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 18
  languages: Common, Draconic
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Rend: 3}, text: It may use Paralyzing Breath in place of one Rend.}
    - {name: Rend, to_hit: 10, range: reach 10 ft, damage: 2d8+6 slashing}
    - {name: Cold Breath, recharge: 5, kind: save, save: con, dc: 17, area: 30 ft cone, damage: 11d8 cold, half: true}
    - name: Paralyzing Breath
      kind: save
      save: con
      dc: 17
      area: 30 ft cone
      applies: Incapacitated
      text: "Fail: incapacitated until the end of the target's next turn, when the target saves a second time. Second fail: paralyzed for 1 min; save again at each turn's end."

- name: Young White Dragon
  size: large
  type: dragon
  tags: chromatic
  ac: 17
  hp: 123
  hit_dice: 13d10+52
  speed: 40
  movement: burrow 20 ft, fly 80 ft, swim 40 ft
  str: 18
  dex: 10
  con: 18
  int: 6
  wis: 11
  cha: 12
  initiative: 3
  saves: {dex: 3, wis: 3}
  skills: {perception: 6, stealth: 3}
  immunities: cold
  senses: blindsight 30 ft, darkvision 120 ft
  passive_perception: 16
  languages: Common, Draconic
  cr: "6"
  xp: 2300
  traits:
    - name: Ice Walk
      text: It crosses and climbs ice with no check, and difficult terrain of ice or snow costs it no extra movement.
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d4+4 slashing plus 1d4 cold}
    - {name: Cold Breath, recharge: 5, kind: save, save: con, dc: 15, area: 30 ft cone, damage: 9d8 cold, half: true}
