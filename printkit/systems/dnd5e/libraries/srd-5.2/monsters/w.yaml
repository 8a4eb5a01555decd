- name: Warhorse
  size: large
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  speed: 60
  str: 18
  dex: 12
  con: 13
  int: 2
  wis: 12
  cha: 7
  initiative: 1
  saves: {wis: 3}
  passive_perception: 11
  cr: "1/2"
  xp: 100
  actions:
    - name: Hooves
      to_hit: 6
      range: reach 5 ft
      damage: 2d4+4 bludgeoning
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 2d4 bludgeoning

- name: Warhorse Skeleton
  size: large
  type: undead
  ac: 13
  hp: 22
  hit_dice: 3d10+6
  speed: 60
  str: 18
  dex: 12
  con: 15
  int: 2
  wis: 8
  cha: 5
  initiative: 1
  vulnerabilities: bludgeoning
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "1/2"
  xp: 100
  actions:
    - name: Hooves
      to_hit: 6
      range: reach 5 ft
      damage: 1d6+4 bludgeoning
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller

- name: Warrior Infantry
  size: medium
  type: humanoid
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed: 30
  str: 13
  dex: 11
  con: 11
  int: 8
  wis: 11
  cha: 8
  initiative: 0
  passive_perception: 10
  languages: Common
  gear: Chain Shirt, Spear
  cr: "1/8"
  xp: 25
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Spear, to_hit: 3, range: reach 5 ft or range 20/60 ft, damage: 1d6+1 piercing}

- name: Warrior Veteran
  size: medium
  type: humanoid
  ac: 17
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  initiative: 3
  skills: {athletics: 5, perception: 2}
  passive_perception: 12
  languages: Common plus one other language
  gear: Greatsword, Heavy Crossbow, Splint Armor
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Greatsword: 2}, text: Any of the attacks may instead be Heavy Crossbow.}
    - {name: Greatsword, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, to_hit: 3, kind: ranged, range: range 100/400 ft, damage: 2d10+1 piercing}
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +2 AC against that attack, which may then miss.

- name: Water Elemental
  size: large
  type: elemental
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  speed: 30
  movement: swim 90 ft
  str: 18
  dex: 14
  con: 18
  int: 5
  wis: 10
  cha: 8
  initiative: 2
  resistances: acid, fire
  immunities: poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Aquan)
  cr: "5"
  xp: 1800
  traits:
    - {name: Freeze, text: "After it takes cold damage, its speed drops by 20 ft until the end of its next turn."}
    - name: Water Form
      text: It can enter and stay in an enemy's space. It passes through a 1-inch gap at no extra cost in movement.
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - name: Slam
      to_hit: 7
      range: reach 5 ft
      damage: 2d8+4 bludgeoning
      applies: Prone
      text: A Medium or smaller target falls prone.
    - name: Whelm
      recharge: 4
      kind: save
      save: str
      dc: 15
      damage: 4d8+4 bludgeoning
      half: true
      applies: Grappled
      text: "Each creature in its space saves. Fail: a Large or smaller target is also grappled (escape DC 14). While held, the target is restrained, suffocates if unable to breathe water, and takes 2d8 bludgeoning at the start of the elemental's turn. It holds one Large creature or two smaller ones. A creature within 5 ft can pull one out with an action and a DC 14 Str (Athletics) check."

- name: Weasel
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 30
  movement: climb 30 ft
  str: 3
  dex: 16
  con: 8
  int: 2
  wis: 12
  cha: 3
  initiative: 3
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1 piercing}

- name: Werebear
  size: medium
  type: monstrosity
  tags: lycanthrope
  ac: 15
  hp: 135
  hit_dice: 18d8+54
  speed: 30
  movement: walk 40 ft (bear form only), climb 30 ft (bear form only)
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  initiative: 3
  skills: {perception: 7}
  senses: darkvision 60 ft
  passive_perception: 17
  languages: Common (can't speak in bear form)
  gear: Handaxes (4)
  cr: "5"
  xp: 1800
  actions:
    - name: Multiattack
      makes: {Rend: 2}
      text: Any of the attacks may instead be Handaxe. It may make a Bite in place of one attack.
    - name: Bite
      to_hit: 7
      range: reach 5 ft
      damage: 2d12+4 piercing
      save: con
      dc: 14
      rider_when: on a humanoid
      text: >-
        Bear or hybrid form only. Fail: cursed; on dropping to 0 HP, the target instead becomes a Werebear with 10 HP,
        run by the GM. Pass: immune to this werebear's curse for 24 h.
    - name: Handaxe
      to_hit: 7
      range: reach 5 ft or range 20/60 ft
      damage: 3d6+4 slashing
      text: Humanoid or hybrid form only.
    - {name: Rend, to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing, text: Bear or hybrid form only.}
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Large hybrid or a Large bear, or resumes its true humanoid form. Only its size changes, and its gear does not transform.

- name: Wereboar
  size: medium
  type: monstrosity
  tags: lycanthrope
  ac: 15
  hp: 97
  hit_dice: 15d8+30
  speed: 30
  movement: walk 40 ft (boar form only)
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  initiative: 2
  skills: {perception: 2}
  passive_perception: 12
  languages: Common (can't speak in boar form)
  gear: Javelins (6)
  cr: "4"
  xp: 1100
  actions:
    - name: Multiattack
      makes: {Tusk: 2}
      text: Any of the attacks may instead be Javelin. It may make a Gore in place of one attack.
    - name: Gore
      to_hit: 5
      range: reach 5 ft
      damage: 2d8+3 piercing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: >-
        Boar or hybrid form only. Fail: cursed; on dropping to 0 HP, the target instead becomes a Wereboar with 10 HP,
        run by the GM. Pass: immune to this wereboar's curse for 24 h.
    - name: Javelin
      to_hit: 5
      range: reach 5 ft or range 30/120 ft
      damage: 3d6+3 piercing
      text: Humanoid or hybrid form only.
    - name: Tusk
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Medium or smaller
      rider_damage: 2d6 piercing
      text: Boar or hybrid form only.
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Medium hybrid or a Small boar, or resumes its true humanoid form. Only its size changes, and its gear does not transform.

- name: Wererat
  size: medium
  type: monstrosity
  tags: lycanthrope
  ac: 13
  hp: 60
  hit_dice: 11d8+11
  speed: 30
  movement: climb 30 ft
  str: 10
  dex: 16
  con: 12
  int: 11
  wis: 10
  cha: 8
  initiative: 3
  skills: {perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common (can't speak in rat form)
  gear: Hand Crossbow
  cr: "2"
  xp: 450
  actions:
    - name: Multiattack
      makes: {Scratch: 2}
      text: Any of the attacks may instead be Hand Crossbow. It may make a Bite in place of one attack.
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 2d4+3 piercing
      save: con
      dc: 11
      rider_when: on a humanoid
      text: >-
        Rat or hybrid form only. Fail: cursed; on dropping to 0 HP, the target instead becomes a Wererat with 10 HP, run
        by the GM. Pass: immune to this wererat's curse for 24 h.
    - {name: Scratch, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - name: Hand Crossbow
      to_hit: 5
      kind: ranged
      range: range 30/120 ft
      damage: 1d6+3 piercing
      text: Humanoid or hybrid form only.
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Medium hybrid or a Small rat, or resumes its true humanoid form. Only its size changes, and its gear does not transform.

- name: Weretiger
  size: medium
  type: monstrosity
  tags: lycanthrope
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  speed: 30
  movement: walk 40 ft (tiger form only)
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  initiative: 2
  skills: {perception: 5, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Common (can't speak in tiger form)
  gear: Longbow
  cr: "4"
  xp: 1100
  actions:
    - name: Multiattack
      makes: {Scratch: 2}
      text: Any of the attacks may instead be Longbow. It may make a Bite in place of one attack.
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 2d8+3 piercing
      save: con
      dc: 13
      rider_when: on a humanoid
      text: >-
        Tiger or hybrid form only. Fail: cursed; on dropping to 0 HP, the target instead becomes a Weretiger with 10 HP,
        run by the GM. Pass: immune to this weretiger's curse for 24 h.
    - {name: Scratch, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      kind: ranged
      range: range 150/600 ft
      damage: 2d8+2 piercing
      text: Humanoid or hybrid form only.
    - name: Prowl
      cost: bonus
      text: Tiger or hybrid form only. It moves up to its speed, drawing no opportunity attacks, and may then take Hide.
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Large hybrid or a Large tiger, or resumes its true humanoid form. Only its size changes, and its gear does not transform.

- name: Werewolf
  size: medium
  type: monstrosity
  tags: lycanthrope
  ac: 15
  hp: 71
  hit_dice: 11d8+22
  speed: 30
  movement: walk 40 ft (wolf form only)
  str: 16
  dex: 14
  con: 14
  int: 10
  wis: 11
  cha: 10
  initiative: 4
  skills: {perception: 4, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common (can't speak in wolf form)
  gear: Longbow
  cr: "3"
  xp: 700
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Multiattack
      makes: {Scratch: 2}
      text: Any of the attacks may instead be Longbow. It may make a Bite in place of one attack.
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 2d8+3 piercing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: >-
        Wolf or hybrid form only. Fail: cursed; on dropping to 0 HP, the target instead becomes a Werewolf with 10 HP,
        run by the GM. Pass: immune to this werewolf's curse for 24 h.
    - {name: Scratch, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      kind: ranged
      range: range 150/600 ft
      damage: 2d8+2 piercing
      text: Humanoid or hybrid form only.
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Large hybrid or a Medium wolf, or resumes its true humanoid form. Only its size changes, and its gear does not transform.

- name: White Dragon Wyrmling
  size: medium
  type: dragon
  tags: chromatic
  ac: 16
  hp: 32
  hit_dice: 5d8+10
  speed: 30
  movement: burrow 15 ft, fly 60 ft, swim 30 ft
  str: 14
  dex: 10
  con: 14
  int: 5
  wis: 10
  cha: 11
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: cold
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - name: Ice Walk
      text: It crosses and climbs ice with no check, and difficult terrain of ice or snow costs it no extra movement.
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d8+2 slashing plus 1d4 cold}
    - {name: Cold Breath, recharge: 5, kind: save, save: con, dc: 12, area: 15 ft cone, damage: 5d8 cold, half: true}

- name: Wight
  size: medium
  type: undead
  ac: 14
  hp: 82
  hit_dice: 11d8+33
  speed: 30
  str: 15
  dex: 14
  con: 16
  int: 10
  wis: 13
  cha: 15
  initiative: 4
  skills: {perception: 3, stealth: 4}
  resistances: necrotic
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 13
  languages: Common plus one other language
  gear: Studded Leather Armor
  cr: "3"
  xp: 700
  traits:
    - {name: Sunlight Sensitivity, text: "In sunlight, its attacks and ability checks have disadvantage."}
  actions:
    - name: Multiattack
      makes: {Necrotic Sword: 2}
      text: Any of the attacks may instead be Necrotic Bow. It may use Life Drain in place of one attack.
    - {name: Necrotic Sword, to_hit: 4, range: reach 5 ft, damage: 1d8+2 slashing plus 1d8 necrotic}
    - {name: Necrotic Bow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing plus 1d8 necrotic}
    - name: Life Drain
      kind: save
      range: range 5 ft
      save: con
      dc: 13
      damage: 1d8+2 necrotic
      text: "One creature. Fail: the target's HP maximum also drops by the damage taken. A humanoid killed by this rises after 24 h as a Zombie that the wight controls (twelve at most), unless revived or the body is destroyed."

- name: Will-o'-Wisp
  size: tiny
  type: undead
  ac: 19
  hp: 27
  hit_dice: 11d4
  speed: 5
  movement: fly 50 ft (hover)
  str: 1
  dex: 28
  con: 10
  int: 13
  wis: 14
  cha: 11
  initiative: 9
  resistances: acid, bludgeoning, cold, fire, necrotic, piercing, slashing
  immunities: lightning, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Common plus one other language
  cr: "2"
  xp: 450
  traits:
    - {name: Ephemeral, text: It is unable to wear or carry anything.}
    - {name: Illumination, text: It gives bright light for 20 ft and dim light for 20 ft more.}
    - name: Incorporeal Movement
      text: It passes through creatures and objects as difficult terrain. Ending its turn inside an object deals it 1d10 force.
  actions:
    - {name: Shock, to_hit: 4, range: reach 5 ft, damage: 2d8+2 lightning}
    - name: Consume Life
      cost: bonus
      kind: save
      range: range 5 ft
      save: con
      dc: 10
      text: "One living creature at 0 HP that it can see. Fail: the target dies, and the wisp regains 3d6 HP."
    - name: Vanish
      cost: bonus
      text: It and its light are invisible while it concentrates. This ends right after it makes an attack roll or uses Consume Life.

- name: Winter Wolf
  size: large
  type: monstrosity
  ac: 13
  hp: 75
  hit_dice: 10d10+20
  speed: 50
  str: 18
  dex: 13
  con: 14
  int: 7
  wis: 12
  cha: 8
  initiative: 1
  skills: {perception: 5, stealth: 5}
  immunities: cold
  passive_perception: 15
  languages: Common, Giant
  cr: "3"
  xp: 700
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+4 piercing
      applies: Prone
      text: A Large or smaller target falls prone.
    - {name: Cold Breath, recharge: 5, kind: save, save: con, dc: 12, area: 15 ft cone, damage: 4d8 cold, half: true}

- name: Wolf
  size: medium
  type: beast
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 14
  dex: 15
  con: 12
  int: 3
  wis: 12
  cha: 6
  initiative: 2
  skills: {perception: 5, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "1/4"
  xp: 50
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing
      applies: Prone
      text: A Medium or smaller target falls prone.

- name: Worg
  size: large
  type: fey
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  speed: 50
  str: 16
  dex: 13
  con: 13
  int: 7
  wis: 11
  cha: 8
  initiative: 1
  skills: {perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Goblin, Worg
  cr: "1/2"
  xp: 100
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 piercing
      text: The next attack against the target has advantage, if made before the start of the worg's next turn.

- name: Wraith
  size: medium
  type: undead
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  speed: 5
  movement: fly 60 ft (hover)
  str: 6
  dex: 16
  con: 16
  int: 12
  wis: 14
  cha: 15
  initiative: 3
  resistances: acid, bludgeoning, cold, fire, piercing, slashing
  immunities: necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Common plus two other languages
  cr: "5"
  xp: 1800
  traits:
    - name: Incorporeal Movement
      text: It passes through creatures and objects as difficult terrain. Ending its turn inside an object deals it 1d10 force.
    - {name: Sunlight Sensitivity, text: "In sunlight, its attacks and ability checks have disadvantage."}
  actions:
    - name: Life Drain
      to_hit: 6
      range: reach 5 ft
      damage: 4d8+3 necrotic
      text: A creature's HP maximum drops by the damage taken.
    - name: Create Specter
      text: It raises a Specter from a humanoid corpse within 10 ft that died at most 1 min ago. The specter appears in that space or the nearest free one, and the wraith controls it (seven at most).

- name: Wyvern
  size: large
  type: dragon
  ac: 14
  hp: 127
  hit_dice: 15d10+45
  speed: 30
  movement: fly 80 ft
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 12
  cha: 6
  initiative: 0
  skills: {perception: 4}
  senses: darkvision 120 ft
  passive_perception: 14
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Bite: 1, Sting: 1}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 2d8+4 piercing}
    - name: Sting
      to_hit: 7
      range: reach 10 ft
      damage: 2d6+4 piercing plus 7d6 poison
      applies: Poisoned
      text: The target is poisoned until the start of the wyvern's next turn.
