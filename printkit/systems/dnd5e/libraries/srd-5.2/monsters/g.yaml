- name: Gargoyle
  size: medium
  type: elemental
  ac: 15
  hp: 67
  hit_dice: 9d8+27
  speed: 30
  movement: fly 60 ft
  str: 15
  dex: 11
  con: 16
  int: 6
  wis: 11
  cha: 7
  initiative: 2
  skills: {stealth: 4}
  immunities: poison, exhaustion, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Terran)
  cr: "2"
  xp: 450
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - {name: Claw, to_hit: 4, range: reach 5 ft, damage: 2d4+2 slashing}

- name: Gelatinous Cube
  size: large
  type: ooze
  ac: 6
  hp: 63
  hit_dice: 6d10+30
  speed: 15
  str: 14
  dex: 3
  con: 20
  int: 1
  wis: 6
  cha: 1
  initiative: -4
  immunities: acid, blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - name: Ooze Cube
      text: It is transparent and fills its space. A creature that enters the space saves against Engulf with disadvantage. It holds one Large creature or up to four Medium or Small ones, and they have total cover. A creature within 5 ft can pull out a creature or object with an action and a DC 12 Str (Athletics) check, and takes 3d6 acid for it.
    - name: Transparent
      text: Even in plain sight, noticing it takes a DC 15 Wis (Perception) check, unless the creature has seen it move or act.
  actions:
    - {name: Pseudopod, to_hit: 4, range: reach 5 ft, damage: 3d6+2 acid}
    - name: Engulf
      kind: save
      save: dex
      dc: 12
      damage: 3d6 acid
      half: true
      applies: Restrained
      text: "It moves up to its speed, drawing no opportunity attacks, and may pass through Large or smaller creatures if it has room to hold them. Each saves the first time its space is entered. Pass: the target steps to a free space within 5 ft of the cube, or fails if there is none. Fail: engulfed. An engulfed target is restrained and suffocating, casts no verbal spells, moves with the cube, and takes 3d6 acid at the start of the cube's turn. With an action and a DC 12 Str (Athletics) check, the target escapes to the nearest free space."

- name: Ghast
  size: medium
  type: undead
  ac: 13
  hp: 36
  hit_dice: 8d8
  speed: 30
  str: 16
  dex: 17
  con: 10
  int: 11
  wis: 10
  cha: 8
  initiative: 3
  saves: {wis: 2}
  resistances: necrotic
  immunities: poison, charmed, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common
  cr: "2"
  xp: 450
  traits:
    - name: Stench
      trigger: a creature starts its turn in the area
      save: con
      dc: 10
      area: 5 ft emanation
      applies: Poisoned
      text: "Fail: poisoned until the start of the target's next turn. Pass: immune to this ghast's Stench for 24 h."
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 2d8 necrotic}
    - name: Claw
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 slashing
      save: con
      dc: 10
      applies: Paralyzed
      rider_when: unless undead
      text: "Fail: paralyzed until the end of the target's next turn."

- name: Ghost
  size: medium
  type: undead
  ac: 11
  hp: 45
  hit_dice: 10d8
  speed: 5
  movement: fly 40 ft (hover)
  str: 7
  dex: 13
  con: 10
  int: 10
  wis: 12
  cha: 17
  initiative: 1
  resistances: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immunities: necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common plus one other language
  cr: "4"
  xp: 1100
  casting: cha
  spells:
    - {from: Etherealness, limit: by Etherealness}
  traits:
    - {name: Ethereal Sight, text: From the Material Plane it sees 60 ft into the Ethereal.}
    - name: Incorporeal Movement
      text: It passes through creatures and objects as difficult terrain. Ending its turn inside an object deals it 1d10 force.
  actions:
    - {name: Multiattack, makes: {Withering Touch: 2}}
    - {name: Withering Touch, to_hit: 5, range: reach 5 ft, damage: 3d10+3 necrotic}
    - name: Etherealness
      text: It casts Etherealness with no components. From the Border Ethereal it can be seen on the Material Plane, and the reverse, but it and things on the other plane can't affect each other.
    - name: Horrific Visage
      kind: save
      save: wis
      dc: 13
      area: 60 ft cone
      damage: 2d6+3 psychic
      applies: Frightened
      text: "Only creatures that can see it and are not undead save. Fail: also frightened until the start of the ghost's next turn. Pass: immune to this ghost's Horrific Visage for 24 h."
    - name: Possession
      recharge: 6
      kind: save
      range: range 5 ft
      save: cha
      dc: 13
      applies: Incapacitated
      text: "One humanoid it can see. Fail: the ghost vanishes and controls the body; the target is incapacitated but aware. Only effects aimed specifically at undead can target the ghost. It keeps its own statistics but uses the target's speed and Str, Dex and Con modifiers. This ends when the body drops to 0 HP or the ghost leaves as a bonus action; it then appears in a free space within 5 ft. After that, or on a pass, the target is immune to this ghost's Possession for 24 h."

- name: Ghoul
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 30
  str: 13
  dex: 15
  con: 10
  int: 7
  wis: 10
  cha: 6
  initiative: 2
  immunities: poison, charmed, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing plus 1d6 necrotic}
    - name: Claw
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 slashing
      save: con
      dc: 10
      applies: Paralyzed
      rider_when: unless undead or an elf
      text: "Fail: paralyzed until the end of the target's next turn."

- name: Giant Ape
  size: huge
  type: beast
  ac: 12
  hp: 168
  hit_dice: 16d12+64
  speed: 40
  movement: climb 40 ft
  str: 23
  dex: 14
  con: 18
  int: 5
  wis: 12
  cha: 7
  initiative: 5
  skills: {athletics: 9, perception: 4, survival: 4}
  passive_perception: 14
  cr: "7"
  xp: 2900
  actions:
    - {name: Multiattack, makes: {Fist: 2}}
    - {name: Fist, to_hit: 9, range: reach 10 ft, damage: 3d10+6 bludgeoning}
    - name: Boulder Toss
      recharge: 6
      kind: save
      range: range 90 ft
      save: dex
      dc: 17
      area: 5 ft sphere
      damage: 7d6 bludgeoning
      half: true
      applies: Prone
      text: "Centered on a point it can see. Fail: a Large or smaller target also falls prone."
    - {name: Leap, cost: bonus, text: It spends 10 ft of movement to jump as far as 30 ft.}

- name: Giant Badger
  size: medium
  type: beast
  ac: 13
  hp: 15
  hit_dice: 2d8+6
  speed: 30
  movement: burrow 10 ft
  str: 13
  dex: 10
  con: 17
  int: 2
  wis: 12
  cha: 5
  initiative: 0
  skills: {perception: 3}
  resistances: poison
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 2d4+1 piercing}

- name: Giant Bat
  size: large
  type: beast
  ac: 13
  hp: 22
  hit_dice: 4d10
  speed: 10
  movement: fly 60 ft
  str: 15
  dex: 16
  con: 11
  int: 2
  wis: 12
  cha: 6
  initiative: 3
  senses: blindsight 120 ft
  passive_perception: 11
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}

- name: Giant Boar
  size: large
  type: beast
  ac: 13
  hp: 42
  hit_dice: 5d10+15
  speed: 40
  str: 17
  dex: 10
  con: 16
  int: 2
  wis: 7
  cha: 5
  initiative: 0
  saves: {str: 5}
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - {name: Bloodied Fury, text: "While bloodied, it has advantage on its melee attacks."}
  actions:
    - name: Gore
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 2d6 piercing

- name: Giant Centipede
  size: small
  type: beast
  ac: 14
  hp: 9
  hit_dice: 2d6+2
  speed: 30
  movement: climb 30 ft
  str: 5
  dex: 14
  con: 12
  int: 1
  wis: 7
  cha: 3
  initiative: 2
  senses: blindsight 30 ft
  passive_perception: 8
  cr: "1/4"
  xp: 50
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      applies: Poisoned
      text: The target is poisoned until the start of the centipede's next turn.

- name: Giant Constrictor Snake
  size: huge
  type: beast
  ac: 12
  hp: 60
  hit_dice: 8d12+8
  speed: 30
  movement: swim 30 ft
  str: 19
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  skills: {perception: 2}
  senses: blindsight 10 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Bite: 1, Constrict: 1}}
    - {name: Bite, to_hit: 6, range: reach 10 ft, damage: 2d6+4 piercing}
    - name: Constrict
      kind: save
      range: range 10 ft
      save: str
      dc: 14
      damage: 2d8+4 bludgeoning
      applies: Grappled
      text: "One Large or smaller creature it can see. Fail: also grappled (escape DC 14)."

- name: Giant Crab
  size: medium
  type: beast
  ac: 15
  hp: 13
  hit_dice: 3d8
  speed: 30
  movement: swim 30 ft
  str: 13
  dex: 13
  con: 11
  int: 1
  wis: 9
  cha: 3
  initiative: 1
  skills: {stealth: 3}
  senses: blindsight 30 ft
  passive_perception: 9
  cr: "1/8"
  xp: 25
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - name: Claw
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 bludgeoning
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 11) by one of its two claws.

- name: Giant Crocodile
  size: huge
  type: beast
  ac: 14
  hp: 85
  hit_dice: 9d12+27
  speed: 30
  movement: swim 50 ft
  str: 21
  dex: 9
  con: 17
  int: 2
  wis: 10
  cha: 7
  initiative: -1
  skills: {stealth: 5}
  passive_perception: 10
  cr: "5"
  xp: 1800
  traits:
    - {name: Hold Breath, text: It can go 1 h without breathing.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail: 1}}
    - name: Bite
      to_hit: 8
      range: reach 5 ft
      damage: 3d10+5 piercing
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 15). While held, the target is restrained and Tail can't be used on it.
    - name: Tail
      to_hit: 8
      range: reach 10 ft
      damage: 3d8+5 bludgeoning
      applies: Prone
      text: A Large or smaller target falls prone.

- name: Giant Eagle
  size: large
  type: celestial
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  speed: 10
  movement: fly 80 ft
  str: 16
  dex: 17
  con: 13
  int: 8
  wis: 14
  cha: 10
  initiative: 3
  skills: {perception: 6}
  resistances: necrotic, radiant
  passive_perception: 16
  languages: Celestial; understands Common and Primordial (Auran) but can't speak them
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d4+3 slashing plus 1d6 radiant}

- name: Giant Elk
  size: huge
  type: celestial
  ac: 14
  hp: 42
  hit_dice: 5d12+10
  speed: 60
  str: 19
  dex: 18
  con: 14
  int: 7
  wis: 14
  cha: 10
  initiative: 6
  saves: {str: 6, dex: 6}
  skills: {perception: 4}
  resistances: necrotic, radiant
  senses: darkvision 90 ft
  passive_perception: 14
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  cr: "2"
  xp: 450
  actions:
    - name: Ram
      to_hit: 6
      range: reach 10 ft
      damage: 2d6+4 bludgeoning plus 2d4 radiant
      applies: Prone
      rider_when: after a straight 20 ft charge, if Huge or smaller
      rider_damage: 2d4 bludgeoning

- name: Giant Fire Beetle
  size: small
  type: beast
  ac: 13
  hp: 4
  hit_dice: 1d6+1
  speed: 30
  movement: climb 30 ft
  str: 8
  dex: 10
  con: 12
  int: 1
  wis: 7
  cha: 3
  initiative: 0
  resistances: fire
  senses: blindsight 30 ft
  passive_perception: 8
  cr: "0"
  xp: 10
  traits:
    - {name: Illumination, text: It gives bright light for 10 ft and dim light for 10 ft more.}
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1 fire}

- name: Giant Frog
  size: medium
  type: beast
  ac: 11
  hp: 18
  hit_dice: 4d8
  speed: 30
  movement: swim 30 ft
  str: 12
  dex: 13
  con: 11
  int: 2
  wis: 10
  cha: 3
  initiative: 1
  skills: {perception: 2, stealth: 4}
  senses: darkvision 30 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 20 ft long or 10 ft high, and needs no run-up."}
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+2 piercing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 11).
    - name: Swallow
      applies: Restrained
      text: It swallows a Small or smaller target that it is grappling, and can't Bite while the target is inside. The grapple ends; the target is blinded and restrained, with total cover from outside. At the end of the frog's next turn the target takes 2d4 acid and, if still alive, is spat out prone. If the frog dies, the target is no longer restrained and can crawl out, prone, for 5 ft of movement.

- name: Giant Goat
  size: large
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  speed: 40
  movement: climb 30 ft
  str: 17
  dex: 13
  con: 12
  int: 3
  wis: 12
  cha: 6
  initiative: 1
  saves: {str: 5}
  skills: {perception: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1/2"
  xp: 100
  actions:
    - name: Ram
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 2d4 bludgeoning

- name: Giant Hyena
  size: large
  type: beast
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  speed: 50
  str: 16
  dex: 14
  con: 14
  int: 2
  wis: 12
  cha: 7
  initiative: 2
  skills: {perception: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1"
  xp: 200
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 2d6+3 piercing}
    - name: Rampage
      cost: bonus
      uses: 1
      per: day
      makes: {Bite: 1}
      text: >-
        Right after it damages a creature that was already bloodied, it may move up to half its speed, and it attacks.

- name: Giant Lizard
  size: large
  type: beast
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  speed: 40
  movement: climb 40 ft
  str: 15
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  initiative: 1
  saves: {dex: 3}
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/4"
  xp: 50
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}

- name: Giant Octopus
  size: large
  type: beast
  ac: 11
  hp: 45
  hit_dice: 7d10+7
  speed: 10
  movement: swim 60 ft
  str: 17
  dex: 13
  con: 13
  int: 5
  wis: 10
  cha: 4
  initiative: 1
  skills: {perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "1"
  xp: 200
  traits:
    - {name: Water Breathing, text: "It breathes only water, and can hold its breath for 1 h out of it."}
  actions:
    - name: Tentacles
      to_hit: 5
      range: reach 10 ft
      damage: 2d6+3 bludgeoning
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 13) by all eight tentacles, and restrained while held.
    - name: Ink Cloud
      cost: reaction
      uses: 1
      per: day
      area: 10 ft cube
      text: >-
        When it takes damage underwater, it fills the cube around itself with ink and moves up to its swim speed. The
        ink heavily obscures the cube for 1 min, unless a strong current or the like clears it sooner.

- name: Giant Owl
  size: large
  type: celestial
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  speed: 5
  movement: fly 60 ft
  str: 13
  dex: 15
  con: 12
  int: 10
  wis: 14
  cha: 10
  initiative: 2
  saves: {wis: 4}
  skills: {perception: 6, stealth: 6}
  resistances: necrotic, radiant
  senses: darkvision 120 ft
  passive_perception: 16
  languages: Celestial; understands Common, Elvish, and Sylvan but can't speak them
  cr: "1/4"
  xp: 50
  casting: wis
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Clairvoyance, uses: 1}
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Talons, to_hit: 4, range: reach 5 ft, damage: 1d10+2 slashing}
    - {name: Spellcasting, spell: true, text: It needs no components.}

- name: Giant Rat
  size: small
  type: beast
  ac: 13
  hp: 7
  hit_dice: 2d6
  speed: 30
  movement: climb 30 ft
  str: 7
  dex: 16
  con: 11
  int: 2
  wis: 10
  cha: 4
  initiative: 3
  saves: {dex: 5}
  skills: {perception: 2}
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "1/8"
  xp: 25
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing}

- name: Giant Scorpion
  size: large
  type: beast
  ac: 15
  hp: 52
  hit_dice: 7d10+14
  speed: 40
  str: 16
  dex: 13
  con: 15
  int: 1
  wis: 9
  cha: 3
  initiative: 1
  senses: blindsight 60 ft
  passive_perception: 9
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Claw: 2, Sting: 1}}
    - name: Claw
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 13) by one of its two claws.
    - {name: Sting, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 2d10 poison}

- name: Giant Seahorse
  size: large
  type: beast
  ac: 14
  hp: 16
  hit_dice: 3d10
  speed: 5
  movement: swim 40 ft
  str: 15
  dex: 12
  con: 11
  int: 2
  wis: 12
  cha: 5
  initiative: 1
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - name: Ram
      to_hit: 4
      range: reach 5 ft
      damage: 2d6+2 bludgeoning
      text: If it moved 20 ft or more straight at the target just before the hit, the damage is 2d8+2 bludgeoning instead.
    - name: Bubble Dash
      cost: bonus
      text: Underwater, it moves up to half its swim speed, drawing no opportunity attacks.

- name: Giant Shark
  size: huge
  type: beast
  ac: 13
  hp: 92
  hit_dice: 8d12+40
  speed: 5
  movement: swim 60 ft
  str: 23
  dex: 11
  con: 21
  int: 1
  wis: 10
  cha: 5
  initiative: 3
  skills: {perception: 3}
  senses: blindsight 60 ft
  passive_perception: 13
  cr: "5"
  xp: 1800
  traits:
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - name: Bite
      to_hit: 9
      range: reach 5 ft
      damage: 3d10+6 piercing
      text: Advantage if the target is missing any HP.

- name: Giant Spider
  size: large
  type: beast
  ac: 14
  hp: 26
  hit_dice: 4d10+4
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 16
  con: 12
  int: 2
  wis: 11
  cha: 4
  initiative: 3
  skills: {perception: 4, stealth: 7}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "1"
  xp: 200
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Walker, text: "Webs do not hinder it, and it knows where every creature touching the same web is."}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 2d6 poison}
    - name: Web
      recharge: 5
      kind: save
      range: range 60 ft
      save: dex
      dc: 13
      applies: Restrained
      text: "One creature it can see. Fail: restrained until the web is destroyed. The web has AC 10 and 5 HP, is vulnerable to fire, and is immune to poison and psychic."

- name: Giant Toad
  size: large
  type: beast
  ac: 11
  hp: 39
  hit_dice: 6d10+6
  speed: 30
  movement: swim 30 ft
  str: 15
  dex: 13
  con: 13
  int: 2
  wis: 10
  cha: 3
  initiative: 1
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1"
  xp: 200
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 20 ft long or 10 ft high, and needs no run-up."}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing plus 2d4 poison
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 12).
    - name: Swallow
      applies: Restrained
      text: It swallows one Medium or smaller target that it is grappling, and can't Bite or swallow another while the target is inside. The grapple ends; the target is blinded and restrained, has total cover from outside, and takes 3d6 acid at the end of each of the toad's turns. If the toad dies, the target is no longer restrained and can crawl out, prone, for 5 ft of movement.

- name: Giant Venomous Snake
  size: medium
  type: beast
  ac: 14
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  movement: swim 40 ft
  str: 10
  dex: 18
  con: 13
  int: 2
  wis: 10
  cha: 3
  initiative: 4
  skills: {perception: 2}
  senses: blindsight 10 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 6, range: reach 10 ft, damage: 1d4+4 piercing plus 1d8 poison}

- name: Giant Vulture
  size: large
  type: monstrosity
  ac: 10
  hp: 25
  hit_dice: 3d10+9
  speed: 10
  movement: fly 60 ft
  str: 15
  dex: 10
  con: 16
  int: 6
  wis: 12
  cha: 7
  initiative: 0
  skills: {perception: 3}
  resistances: necrotic
  senses: darkvision 60 ft
  passive_perception: 13
  languages: understands Common but can't speak
  cr: "1"
  xp: 200
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Gouge
      to_hit: 4
      range: reach 5 ft
      damage: 2d6+2 piercing
      applies: Poisoned
      text: The target is poisoned until the end of the target's next turn.

- name: Giant Wasp
  size: medium
  type: beast
  ac: 13
  hp: 22
  hit_dice: 5d8
  speed: 10
  movement: fly 50 ft
  str: 10
  dex: 14
  con: 10
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Sting, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing plus 2d4 poison}

- name: Giant Weasel
  size: medium
  type: beast
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed: 40
  movement: climb 30 ft
  str: 11
  dex: 17
  con: 10
  int: 4
  wis: 12
  cha: 5
  initiative: 3
  skills: {acrobatics: 5, perception: 3, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1/8"
  xp: 25
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing}

- name: Giant Wolf Spider
  size: medium
  type: beast
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  movement: climb 40 ft
  str: 12
  dex: 16
  con: 13
  int: 3
  wis: 12
  cha: 4
  initiative: 3
  skills: {perception: 3, stealth: 7}
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 13
  cr: "1/4"
  xp: 50
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing plus 2d4 poison}

- name: Gibbering Mouther
  size: medium
  type: aberration
  ac: 9
  hp: 52
  hit_dice: 7d8+21
  speed: 20
  movement: swim 20 ft
  str: 10
  dex: 8
  con: 16
  int: 3
  wis: 10
  cha: 6
  initiative: -1
  immunities: prone
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "2"
  xp: 450
  traits:
    - {name: Aberrant Ground, text: The ground within 10 ft of it is difficult terrain.}
    - name: Gibbering
      trigger: a creature starts its turn within 20 ft, unless the mouther is incapacitated
      save: wis
      dc: 10
      text: >-
        Fail: roll 1d8 for that turn. On 1-4 the target does nothing. On 5-6 the target takes no action or bonus action,
        and spends all its movement going in a random direction. On 7-8 the target makes one melee attack on a random
        creature in reach, or does nothing if it can't.
  actions:
    - name: Bite
      to_hit: 2
      range: reach 5 ft
      damage: 2d6 piercing
      applies: Prone
      text: A Medium or smaller target falls prone. Any target that this drops to 0 HP dies, and its body is absorbed; its gear remains.
    - name: Blinding Spittle
      recharge: 5
      kind: save
      range: range 30 ft
      save: dex
      dc: 10
      area: 10 ft sphere
      damage: 2d6 radiant
      applies: Blinded
      text: "Fail: also blinded until the end of the mouther's next turn."

- name: Glabrezu
  size: large
  type: fiend
  tags: demon
  ac: 17
  hp: 189
  hit_dice: 18d10+90
  speed: 40
  str: 20
  dex: 15
  con: 21
  int: 19
  wis: 17
  cha: 16
  initiative: 6
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  skills: {deception: 7, perception: 7}
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: truesight 120 ft
  passive_perception: 17
  languages: Abyssal; telepathy 120 ft
  cr: "9"
  xp: 5000
  casting: int
  dc: 16
  spells:
    - {from: Darkness, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Dispel Magic, at_will: true}
    - {from: Confusion, uses: 1}
    - {from: Fly, uses: 1}
    - {from: Power Word Stun, uses: 1}
  traits:
    - name: Demonic Restoration
      text: If it dies outside the Abyss, it melts to ichor and returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Pincer: 2}, text: It also uses Pummel or Spellcasting.}
    - name: Pincer
      to_hit: 9
      range: reach 10 ft
      damage: 2d10+5 slashing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 15) by one of its two pincers.
    - name: Pummel
      kind: save
      save: dex
      dc: 17
      damage: 3d6+5 bludgeoning
      half: true
      text: One creature that it is grappling.
    - {name: Spellcasting, spell: true, dc: 16, text: It needs no material components.}

- name: Gladiator
  size: medium
  type: humanoid
  ac: 16
  hp: 112
  hit_dice: 15d8+45
  speed: 30
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 12
  cha: 15
  initiative: 5
  saves: {str: 7, dex: 5, con: 6, wis: 4}
  skills: {athletics: 10, performance: 5}
  passive_perception: 11
  languages: Common
  gear: Shield, Spears (3), Studded Leather Armor
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Spear: 3}, text: It may use Shield Bash in place of one Spear.}
    - {name: Spear, to_hit: 7, range: reach 5 ft or range 20/60 ft, damage: 2d6+4 piercing}
    - name: Shield Bash
      kind: save
      range: range 5 ft
      save: str
      dc: 15
      damage: 2d4+4 bludgeoning
      applies: Prone
      text: "One creature it can see. Fail: a Medium or smaller target also falls prone."
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +3 AC against that attack, which may then miss.

- name: Gnoll Warrior
  size: medium
  type: fiend
  ac: 15
  hp: 27
  hit_dice: 6d8
  speed: 30
  str: 14
  dex: 12
  con: 11
  int: 6
  wis: 10
  cha: 7
  initiative: 1
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Gnoll
  cr: "1/2"
  xp: 100
  actions:
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Bone Bow, to_hit: 3, kind: ranged, range: range 150/600 ft, damage: 1d10+1 piercing}
    - name: Rampage
      cost: bonus
      uses: 1
      per: day
      makes: {Rend: 1}
      text: Right after it damages a creature that was already bloodied, it moves up to half its speed and attacks.

- name: Goat
  size: medium
  type: beast
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed: 40
  movement: climb 30 ft
  str: 11
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 5
  initiative: 0
  saves: {str: 2}
  skills: {perception: 2}
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "0"
  xp: 10
  actions:
    - name: Ram
      to_hit: 2
      range: reach 5 ft
      damage: 1 bludgeoning
      text: If it moved 20 ft or more straight at the target just before the hit, the damage is 1d4 bludgeoning instead.

- name: Goblin Boss
  size: small
  type: fey
  tags: goblinoid
  ac: 17
  hp: 21
  hit_dice: 6d6
  speed: 30
  str: 10
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 10
  initiative: 2
  skills: {stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Common, Goblin
  gear: Chain Shirt, Scimitar, Shield, Shortbow
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Scimitar: 2}, text: Any of the attacks may instead be Shortbow.}
    - name: Scimitar
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 slashing
      rider_when: with advantage
      rider_damage: 1d4 slashing
    - name: Shortbow
      to_hit: 4
      kind: ranged
      range: range 80/320 ft
      damage: 1d6+2 piercing
      rider_when: with advantage
      rider_damage: 1d4 piercing
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}
    - name: Redirect Attack
      cost: reaction
      text: When a creature it can see makes an attack roll against it, it trades places with a Small or Medium ally within 5 ft, who becomes the target.

- name: Goblin Minion
  size: small
  type: fey
  tags: goblinoid
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 30
  str: 8
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 8
  initiative: 2
  skills: {stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Common, Goblin
  gear: Daggers (3)
  cr: "1/8"
  xp: 25
  actions:
    - {name: Dagger, to_hit: 4, range: reach 5 ft or range 20/60 ft, damage: 1d4+2 piercing}
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}

- name: Goblin Warrior
  size: small
  type: fey
  tags: goblinoid
  ac: 15
  hp: 10
  hit_dice: 3d6
  speed: 30
  str: 8
  dex: 15
  con: 10
  int: 10
  wis: 8
  cha: 8
  initiative: 2
  skills: {stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Common, Goblin
  gear: Leather Armor, Scimitar, Shield, Shortbow
  cr: "1/4"
  xp: 50
  actions:
    - name: Scimitar
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 slashing
      rider_when: with advantage
      rider_damage: 1d4 slashing
    - name: Shortbow
      to_hit: 4
      kind: ranged
      range: range 80/320 ft
      damage: 1d6+2 piercing
      rider_when: with advantage
      rider_damage: 1d4 piercing
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}

- name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  tags: metallic
  ac: 17
  hp: 60
  hit_dice: 8d8+24
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 19
  dex: 14
  con: 17
  int: 14
  wis: 11
  cha: 16
  initiative: 4
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "3"
  xp: 700
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 6, range: reach 5 ft, damage: 1d10+4 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 13, area: 15 ft cone, damage: 4d10 fire, half: true}
    - name: Weakening Breath
      kind: save
      save: str
      dc: 13
      area: 15 ft cone
      text: "It skips creatures already weakened by it. Fail: disadvantage on Str-based attack rolls, checks and saves, and -1d4 on damage rolls, for 1 min; save again at each turn's end."

- name: Gorgon
  size: large
  type: construct
  ac: 19
  hp: 114
  hit_dice: 12d10+48
  speed: 40
  str: 20
  dex: 11
  con: 18
  int: 2
  wis: 12
  cha: 7
  initiative: 0
  skills: {perception: 7}
  immunities: exhaustion, petrified
  senses: darkvision 60 ft
  passive_perception: 17
  cr: "5"
  xp: 1800
  actions:
    - name: Gore
      to_hit: 8
      range: reach 5 ft
      damage: 2d12+5 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
    - name: Petrifying Breath
      recharge: 5
      kind: save
      save: con
      dc: 15
      area: 30 ft cone
      applies: Restrained
      text: "Fail: restrained. If still restrained at the end of the target's next turn, the target saves a second time, and a pass ends it. Second fail: petrified instead."
    - name: Trample
      cost: bonus
      kind: save
      range: range 5 ft
      save: dex
      dc: 16
      damage: 2d10+5 bludgeoning
      half: true
      text: One prone creature.

- name: Gray Ooze
  size: medium
  type: ooze
  ac: 9
  hp: 22
  hit_dice: 3d8+9
  speed: 10
  movement: climb 10 ft
  str: 12
  dex: 6
  con: 16
  int: 1
  wis: 6
  cha: 2
  initiative: -2
  skills: {stealth: 2}
  resistances: acid, cold, fire
  immunities: blinded, charmed, deafened, exhaustion, frightened, grappled, prone, restrained
  senses: blindsight 60 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - {name: Amorphous, text: It passes through a 1-inch gap at no extra cost in movement.}
    - name: Corrosive Form
      text: Nonmagical ammunition that damages it is then destroyed. A nonmagical weapon that touches and damages it takes -1 to hit each time, and is destroyed at -5; Mending removes the penalty. It eats through 2 inches of nonmagical wood or metal in 1 round.
  actions:
    - name: Pseudopod
      to_hit: 3
      range: reach 5 ft
      damage: 2d8+1 acid
      text: The target's nonmagical armor gives 1 less AC with each hit, and is destroyed if that brings it to AC 10. Mending removes the penalty.

- name: Green Dragon Wyrmling
  size: medium
  type: dragon
  tags: chromatic
  ac: 17
  hp: 38
  hit_dice: 7d8+7
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  initiative: 3
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: poison, poisoned
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d10+2 slashing plus 1d6 poison}
    - name: Poison Breath
      recharge: 5
      kind: save
      save: con
      dc: 11
      area: 15 ft cone
      damage: 6d6 poison
      half: true

- name: Green Hag
  size: medium
  type: fey
  ac: 17
  hp: 82
  hit_dice: 11d8+33
  speed: 30
  movement: swim 30 ft
  str: 18
  dex: 12
  con: 16
  int: 13
  wis: 14
  cha: 14
  initiative: 1
  skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common, Elvish, Sylvan
  cr: "3"
  xp: 700
  casting: wis
  to_hit: 4
  dc: 12
  spells:
    - {from: Dancing Lights, at_will: true}
    - {from: Disguise Self, at_will: true, limit: lasts 24 h, duration: 24 h}
    - from: Invisibility
      at_will: true
      limit: self only; it leaves no tracks
      text: It is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
    - {from: Minor Illusion, at_will: true}
    - {from: Ray of Sickness, at_will: true, level: 3, damage: 4d8 poison}
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Coven Magic
      text: With two or more allied hags within 30 ft, it can cast Augury, Find Familiar, Identify, Locate Object, Scrying or Unseen Servant (Int, DC 11), each once per long rest. They take their usual casting time and no material components.
    - name: Mimicry
      text: It imitates animal sounds and humanoid voices. A DC 14 Wis (Insight) check reveals the trick.
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 1d8+4 slashing plus 1d6 poison}
    - {name: Spellcasting, spell: true, dc: 12, text: It needs no material components.}

- name: Grick
  size: medium
  type: aberration
  ac: 14
  hp: 54
  hit_dice: 12d8
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 14
  con: 11
  int: 3
  wis: 14
  cha: 5
  initiative: 2
  skills: {stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Beak: 1, Tentacles: 1}}
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 2d6+2 piercing}
    - name: Tentacles
      to_hit: 4
      range: reach 5 ft
      damage: 1d10+2 slashing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 12) by all four tentacles.

- name: Griffon
  size: large
  type: monstrosity
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  speed: 30
  movement: fly 80 ft
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 13
  cha: 8
  initiative: 2
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - name: Rend
      to_hit: 6
      range: reach 5 ft
      damage: 1d8+4 piercing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 14), which takes both front claws.

- name: Grimlock
  size: medium
  type: aberration
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  movement: climb 30 ft
  str: 16
  dex: 12
  con: 12
  int: 9
  wis: 8
  cha: 6
  initiative: 1
  skills: {athletics: 5, perception: 3, stealth: 5}
  senses: blindsight 30 ft
  passive_perception: 13
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bone Cudgel, to_hit: 5, range: reach 5 ft, damage: 1d6+3 bludgeoning plus 1d4 psychic}

- name: Guard
  size: medium
  type: humanoid
  ac: 16
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 11
  cha: 10
  initiative: 1
  skills: {perception: 2}
  passive_perception: 12
  languages: Common
  gear: Chain Shirt, Shield, Spear
  cr: "1/8"
  xp: 25
  actions:
    - {name: Spear, to_hit: 3, range: reach 5 ft or range 20/60 ft, damage: 1d6+1 piercing}

- name: Guard Captain
  size: medium
  type: humanoid
  ac: 18
  hp: 75
  hit_dice: 10d8+30
  speed: 30
  str: 18
  dex: 14
  con: 16
  int: 12
  wis: 14
  cha: 13
  initiative: 4
  skills: {athletics: 6, perception: 4}
  passive_perception: 14
  languages: Common
  gear: Breastplate, Javelins (6), Longsword, Shield
  cr: "4"
  xp: 1100
  actions:
    - {name: Multiattack, makes: {Longsword: 2}, text: Any of the attacks may instead be Javelin.}
    - {name: Javelin, to_hit: 6, range: reach 5 ft or range 30/120 ft, damage: 3d6+4 piercing}
    - {name: Longsword, to_hit: 6, range: reach 5 ft, damage: 2d10+4 slashing}

- name: Guardian Naga
  size: large
  type: celestial
  ac: 18
  hp: 136
  hit_dice: 16d10+48
  speed: 40
  movement: climb 40 ft, swim 40 ft
  str: 19
  dex: 18
  con: 16
  int: 16
  wis: 19
  cha: 18
  initiative: 4
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  skills: {arcana: 11, history: 11, religion: 11}
  immunities: poison, charmed, paralyzed, poisoned, restrained
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Celestial, Common
  cr: "10"
  xp: 5900
  casting: wis
  dc: 16
  spells:
    - {from: Thaumaturgy, at_will: true}
    - {from: Clairvoyance, uses: 1}
    - {from: Cure Wounds, uses: 1, level: 6, healing: 12d8}
    - {from: Flame Strike, uses: 1, level: 6, damage: 6d6 fire plus 6d6 radiant}
    - {from: Geas, uses: 1}
    - {from: True Seeing, uses: 1}
  traits:
    - name: Celestial Restoration
      text: It returns to life at full HP 1d6 days after dying, unless someone casts Dispel Evil and Good on the remains.
  actions:
    - {name: Multiattack, makes: {Bite: 2}, text: It may use Poisonous Spittle in place of either Bite or both.}
    - {name: Bite, to_hit: 8, range: reach 10 ft, damage: 2d12+4 piercing plus 4d10 poison}
    - name: Poisonous Spittle
      kind: save
      range: range 60 ft
      save: con
      dc: 16
      damage: 7d8 poison
      half: true
      applies: Blinded
      text: "One creature it can see. Fail: also blinded until the start of the naga's next turn."
    - {name: Spellcasting, spell: true, dc: 16, text: It needs no somatic or material components.}
