- name: Panther
  size: medium
  type: beast
  ac: 12
  hp: 13
  hit_dice: 3d8
  speed: 50
  movement: climb 40 ft
  str: 14
  dex: 15
  con: 10
  int: 3
  wis: 14
  cha: 7
  skills: {perception: 4, stealth: 6}
  passive_perception: 14
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 12
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Claw, to_hit: 4, range: reach 5 ft, damage: 1d4+2 slashing}

- name: Pegasus
  size: large
  type: celestial
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  speed: 60
  movement: fly 90 ft
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 15
  cha: 13
  saves: {dex: 4, wis: 4, cha: 3}
  skills: {perception: 6}
  passive_perception: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  cr: "2"
  xp: 450
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d6+4 bludgeoning}

- name: Phase Spider
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 32
  hit_dice: 5d10+5
  speed: 30
  movement: climb 30 ft
  str: 15
  dex: 15
  con: 12
  int: 6
  wis: 10
  cha: 6
  skills: {stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "3"
  xp: 700
  traits:
    - {name: Ethereal Jaunt, cost: bonus, text: "By magic it crosses from the Material Plane to the Ethereal, or back."}
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d10+2 piercing
      save: con
      dc: 11
      save_damage: 4d8 poison
      half: true
      text: >-
        If the poison drops the target to 0 HP, the target is stable, but poisoned for 1 h even if healed, and paralyzed
        while poisoned.

- name: Pit Fiend
  size: large
  type: fiend
  tags: devil
  ac: 19
  ac_note: natural armor
  hp: 300
  hit_dice: 24d10+168
  speed: 30
  movement: fly 60 ft
  str: 26
  dex: 14
  con: 24
  int: 22
  wis: 18
  cha: 24
  saves: {dex: 8, con: 13, wis: 10}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: truesight 120 ft
  passive_perception: 14
  languages: Infernal, telepathy 120 ft
  cr: "20"
  xp: 25000
  casting: cha
  dc: 21
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Fireball, at_will: true}
    - {from: Hold Monster, uses: 3}
    - {from: Wall of Fire, uses: 3}
  traits:
    - name: Fear Aura
      trigger: an enemy starts its turn in the area, unless the fiend is incapacitated
      area: 20 ft emanation
      save: wis
      dc: 21
      applies: Frightened
      text: "Fail: frightened until the start of the target's next turn. Pass: immune to its Fear Aura for 24 h."
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 21, text: It needs no material components.}
    - {name: Multiattack, makes: {Bite: 1, Claw: 1, Mace: 1, Tail: 1}}
    - name: Bite
      to_hit: 14
      range: reach 5 ft
      damage: 4d6+8 piercing
      save: con
      dc: 21
      applies: Poisoned
      text: >-
        Fail: poisoned; save again at each turn's end. While poisoned, the target cannot regain HP and takes 6d6 poison
        at the start of the target's turn.
    - {name: Claw, to_hit: 14, range: reach 10 ft, damage: 2d8+8 slashing}
    - {name: Mace, to_hit: 14, range: reach 10 ft, damage: 2d6+8 bludgeoning plus 6d6 fire}
    - {name: Tail, to_hit: 14, range: reach 10 ft, damage: 3d10+8 bludgeoning}

- name: Planetar
  size: large
  type: celestial
  ac: 19
  ac_note: natural armor
  hp: 200
  hit_dice: 16d10+112
  speed: 40
  movement: fly 120 ft
  str: 24
  dex: 20
  con: 24
  int: 19
  wis: 22
  cha: 25
  saves: {con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: radiant; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: charmed, exhaustion, frightened
  senses: truesight 120 ft
  passive_perception: 21
  languages: all, telepathy 120 ft
  cr: "16"
  xp: 15000
  casting: cha
  dc: 20
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - from: Invisibility
      at_will: true
      limit: self only
      text: It is invisible, with all that it wears and carries. The spell ends if it attacks or casts a spell.
    - {from: Blade Barrier, uses: 3}
    - {from: Dispel Evil and Good, uses: 3}
    - {from: Flame Strike, uses: 3}
    - {from: Raise Dead, uses: 3}
    - {from: Commune, uses: 1}
    - {from: Control Weather, uses: 1}
    - {from: Insect Plague, uses: 1}
  traits:
    - {name: Angelic Weapons, text: Its weapon attacks count as magical and add 5d8 radiant (already counted).}
    - {name: Divine Awareness, text: It knows a lie when it hears one.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 20, text: It needs no material components.}
    - {name: Multiattack, makes: {Greatsword: 2}}
    - {name: Greatsword, to_hit: 12, range: reach 5 ft, damage: 4d6+7 slashing plus 5d8 radiant}
    - name: Healing Touch
      uses: 4
      per: day
      range: touch
      healing: 6d8+3
      text: By magic, another creature is healed and rid of any curse, disease, poison, blindness or deafness.

- name: Plesiosaurus
  size: large
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 68
  hit_dice: 8d10+24
  speed: 20
  movement: swim 40 ft
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 12
  cha: 5
  skills: {perception: 3, stealth: 4}
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Hold Breath, text: It can hold its breath for 1 h.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 10 ft, damage: 3d6+4 piercing}

- name: Poisonous Snake
  size: tiny
  type: beast
  ac: 13
  hp: 2
  hit_dice: 1d4
  speed: 30
  movement: swim 30 ft
  str: 2
  dex: 16
  con: 11
  int: 1
  wis: 10
  cha: 3
  senses: blindsight 10 ft
  passive_perception: 10
  cr: "1/8"
  xp: 25
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1 piercing
      save: con
      dc: 10
      save_damage: 2d4 poison
      half: true

- name: Polar Bear
  size: large
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 42
  hit_dice: 5d10+15
  speed: 40
  movement: swim 30 ft
  str: 20
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 1d8+5 piercing}
    - {name: Claws, to_hit: 7, range: reach 5 ft, damage: 2d6+5 slashing}

- name: Pony
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 11
  cha: 7
  passive_perception: 10
  cr: "1/8"
  xp: 25
  actions:
    - {name: Hooves, to_hit: 4, range: reach 5 ft, damage: 2d4+2 bludgeoning}

- name: Priest
  size: medium
  type: humanoid
  tags: any race
  ac: 13
  ac_note: chain shirt
  hp: 27
  hit_dice: 5d8+5
  speed: 25
  str: 10
  dex: 10
  con: 12
  int: 13
  wis: 16
  cha: 13
  skills: {medicine: 7, persuasion: 3, religion: 4}
  passive_perception: 13
  languages: any two languages
  cr: "2"
  xp: 450
  level: 5
  casting: wis
  to_hit: 5
  dc: 13
  slots: [4, 3, 2]
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Cure Wounds
    - Guiding Bolt
    - Sanctuary
    - Lesser Restoration
    - Spiritual Weapon
    - Dispel Magic
    - Spirit Guardians
  traits:
    - name: Divine Eminence
      cost: bonus
      adds_to: melee weapon hits
      damage: 3d6 radiant
      text: >-
        It spends a spell slot. The damage is magical, lasts until the turn ends, and gains 1d6 for each slot level
        above 1st.
  actions:
    - {name: Spellcasting, spell: true, dc: 13}
    - {name: Mace, to_hit: 2, range: reach 5 ft, damage: 1d6 bludgeoning}

- name: Pseudodragon
  size: tiny
  type: dragon
  ac: 13
  ac_note: natural armor
  hp: 7
  hit_dice: 2d4+2
  speed: 15
  movement: fly 60 ft
  str: 6
  dex: 15
  con: 13
  int: 10
  wis: 12
  cha: 10
  skills: {perception: 3, stealth: 4}
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 13
  languages: understands Common and Draconic but can't speak
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Senses, text: "It has advantage on Perception checks by sight, hearing or smell."}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Limited Telepathy
      text: By magic it shares simple ideas, feelings and images with a creature within 100 ft that knows a language.
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}
    - name: Sting
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 11
      applies: Poisoned
      text: >-
        Fail: poisoned for 1 h. Fail by 5 or more: also unconscious for that time, or until the target takes damage or
        another creature shakes it awake with an action.

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  ac: 18
  ac_note: natural armor
  hp: 247
  hit_dice: 15d20+90
  speed: 50
  movement: burrow 30 ft
  str: 28
  dex: 7
  con: 22
  int: 1
  wis: 8
  cha: 4
  saves: {con: 11, wis: 4}
  senses: blindsight 30 ft, tremorsense 60 ft
  passive_perception: 9
  cr: "15"
  xp: 13000
  traits:
    - {name: Tunneler, text: "It burrows through solid rock at half its burrow speed, leaving a tunnel 10 ft across."}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail Stinger: 1}}
    - name: Bite
      to_hit: 14
      range: reach 10 ft
      damage: 3d8+9 piercing
      save: dex
      dc: 19
      applies: Restrained
      rider_when: if Large or smaller
      text: >-
        Fail: swallowed. A swallowed target is blinded and restrained, has total cover from outside, and takes 6d6 acid
        at the start of the worm's turn. If one creature inside deals it 30 or more damage in one turn, it makes a DC 21
        Con save at that turn's end or spits all of them out, prone, within 10 ft. If the worm dies, the target is no
        longer restrained and can crawl out, prone, for 20 ft of movement.
    - name: Tail Stinger
      to_hit: 14
      range: reach 10 ft
      damage: 3d6+9 piercing
      save: con
      dc: 19
      save_damage: 12d6 poison
      half: true
