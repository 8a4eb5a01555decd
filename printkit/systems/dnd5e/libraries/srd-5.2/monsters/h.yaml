- name: Half-Dragon
  size: medium
  type: dragon
  ac: 18
  hp: 105
  hit_dice: 14d8+42
  speed: 40
  str: 19
  dex: 14
  con: 16
  int: 10
  wis: 15
  cha: 14
  initiative: 5
  saves: {dex: 5, wis: 5}
  skills: {athletics: 7, perception: 5, stealth: 5}
  resistances: its Draconic Origin type
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 15
  languages: Common, Draconic
  cr: "5"
  xp: 1800
  traits:
    - name: Draconic Origin
      text: The GM picks acid, cold, fire, lightning or poison. That is the type of its resistance, its breath and its Claw's extra damage.
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - name: Claw
      to_hit: 7
      range: reach 10 ft
      damage: 1d4+4 slashing plus 2d6
      text: The 2d6 is of its Draconic Origin type.
    - name: Dragon's Breath
      recharge: 5
      kind: save
      save: dex
      dc: 14
      area: 30 ft cone
      damage: 8d6
      half: true
      text: The damage is of its Draconic Origin type.
    - {name: Leap, cost: bonus, text: It spends 10 ft of movement to jump as far as 30 ft.}

- name: Harpy
  size: medium
  type: monstrosity
  ac: 11
  hp: 38
  hit_dice: 7d8+7
  speed: 20
  movement: fly 40 ft
  str: 12
  dex: 13
  con: 12
  int: 7
  wis: 10
  cha: 13
  initiative: 1
  passive_perception: 10
  languages: Common
  cr: "1"
  xp: 200
  actions:
    - {name: Claw, to_hit: 3, range: reach 5 ft, damage: 2d4+1 slashing}
    - name: Luring Song
      kind: save
      save: wis
      dc: 11
      area: 300 ft emanation
      applies: Charmed
      text: "It sings while it concentrates. Humanoids and giants in the area when the song starts save. Fail: charmed until the song ends; save again at each turn's end. A charmed target is incapacitated, ignores other harpies' songs, and on its turn takes the most direct route to within 5 ft of the harpy, heedless of opportunity attacks. The target also repeats the save before entering harmful terrain, such as lava or a pit, and when damaged by anything but the harpy. Pass: immune to this harpy's song for 24 h."

- name: Hawk
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 10
  movement: fly 60 ft
  str: 5
  dex: 16
  con: 8
  int: 2
  wis: 14
  cha: 6
  initiative: 3
  skills: {perception: 6}
  passive_perception: 16
  cr: "0"
  xp: 10
  actions:
    - {name: Talons, to_hit: 5, range: reach 5 ft, damage: 1 slashing}

- name: Hell Hound
  size: medium
  type: fiend
  ac: 15
  hp: 58
  hit_dice: 9d8+18
  speed: 50
  str: 17
  dex: 12
  con: 14
  int: 6
  wis: 13
  cha: 6
  initiative: 1
  skills: {perception: 5}
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 15
  languages: understands Infernal but can't speak
  cr: "3"
  xp: 700
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 1d6 fire}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 12, area: 15 ft cone, damage: 5d6 fire, half: true}

- name: Hezrou
  size: large
  type: fiend
  tags: demon
  ac: 18
  hp: 157
  hit_dice: 15d10+75
  speed: 30
  str: 19
  dex: 17
  con: 20
  int: 5
  wis: 12
  cha: 13
  initiative: 6
  saves: {str: 7, con: 8, wis: 4}
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Abyssal; telepathy 120 ft
  cr: "8"
  xp: 3900
  traits:
    - name: Demonic Restoration
      text: If it dies outside the Abyss, it melts to ichor and returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Stench
      trigger: a creature starts its turn in the area
      save: con
      dc: 16
      area: 10 ft emanation
      applies: Poisoned
      text: "Fail: poisoned until the start of the target's next turn."
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 7, range: reach 5 ft, damage: 1d4+4 slashing plus 2d8 poison}
    - {name: Leap, cost: bonus, text: It spends 10 ft of movement to jump as far as 30 ft.}

- name: Hill Giant
  size: huge
  type: giant
  ac: 13
  hp: 105
  hit_dice: 10d12+40
  speed: 40
  str: 21
  dex: 8
  con: 19
  int: 5
  wis: 9
  cha: 6
  initiative: 2
  skills: {perception: 2}
  passive_perception: 12
  languages: Giant
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Tree Club: 2}, text: Any of the attacks may instead be Trash Lob.}
    - name: Tree Club
      to_hit: 8
      range: reach 10 ft
      damage: 3d8+5 bludgeoning
      applies: Prone
      text: A Large or smaller target falls prone.
    - name: Trash Lob
      to_hit: 8
      kind: ranged
      range: range 60/240 ft
      damage: 2d10+5 bludgeoning
      applies: Poisoned
      text: The target is poisoned until the end of the target's next turn.

- name: Hippogriff
  size: large
  type: monstrosity
  ac: 11
  hp: 26
  hit_dice: 4d10+4
  speed: 40
  movement: fly 60 ft
  str: 17
  dex: 13
  con: 13
  int: 2
  wis: 12
  cha: 8
  initiative: 1
  skills: {perception: 5}
  passive_perception: 15
  cr: "1"
  xp: 200
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}

- name: Hippopotamus
  size: large
  type: beast
  ac: 14
  hp: 82
  hit_dice: 11d10+22
  speed: 30
  movement: swim 30 ft
  str: 21
  dex: 7
  con: 15
  int: 2
  wis: 12
  cha: 4
  initiative: -2
  saves: {str: 7}
  skills: {perception: 3}
  passive_perception: 13
  cr: "4"
  xp: 1100
  traits:
    - {name: Hold Breath, text: It can go 10 min without breathing.}
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 2d10+5 piercing}

- name: Hobgoblin Captain
  size: medium
  type: fey
  tags: goblinoid
  ac: 17
  hp: 58
  hit_dice: 9d8+18
  speed: 30
  str: 15
  dex: 14
  con: 14
  int: 12
  wis: 10
  cha: 13
  initiative: 4
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Goblin
  gear: Greatsword, Half Plate Armor, Longbow
  cr: "3"
  xp: 700
  traits:
    - name: Aura of Authority
      area: 10 ft emanation
      text: Unless it is incapacitated, it and its allies in the area have advantage on attacks and saves.
  actions:
    - {name: Multiattack, makes: {Greatsword: 2}, text: Any of the attacks may instead be Longbow.}
    - {name: Greatsword, to_hit: 4, range: reach 5 ft, damage: 2d6+2 slashing plus 1d6 poison}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing plus 2d4 poison}

- name: Hobgoblin Warrior
  size: medium
  type: fey
  tags: goblinoid
  ac: 18
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 9
  initiative: 3
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Goblin
  gear: Half Plate Armor, Longbow, Longsword, Shield
  cr: "1/2"
  xp: 100
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Longsword, to_hit: 3, range: reach 5 ft, damage: 2d10+1 slashing}
    - {name: Longbow, to_hit: 3, kind: ranged, range: range 150/600 ft, damage: 1d8+1 piercing plus 3d4 poison}

- name: Homunculus
  size: tiny
  type: construct
  ac: 13
  hp: 4
  hit_dice: 1d4+2
  speed: 20
  movement: fly 40 ft
  str: 4
  dex: 15
  con: 14
  int: 10
  wis: 10
  cha: 7
  initiative: 2
  saves: {wis: 2, cha: 0}
  immunities: poison, charmed, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands Common plus one other language but can't speak
  cr: "0"
  xp: 10
  traits:
    - {name: Telepathic Bond, text: It and its master share telepathy while on the same plane.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1 piercing
      save: con
      dc: 12
      applies: Poisoned
      text: "Fail: poisoned until the end of the homunculus's next turn. Fail by 5 or more: poisoned for 1 min instead, and unconscious while poisoned, until the target takes damage."

- name: Horned Devil
  size: large
  type: fiend
  tags: devil
  ac: 18
  hp: 199
  hit_dice: 19d10+95
  speed: 30
  movement: fly 60 ft
  str: 22
  dex: 17
  con: 21
  int: 12
  wis: 16
  cha: 18
  initiative: 7
  saves: {str: 10, dex: 7, wis: 7, cha: 8}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: darkvision 150 ft (even in magical darkness)
  passive_perception: 13
  languages: Infernal; telepathy 120 ft
  cr: "11"
  xp: 7200
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Multiattack
      makes: {Searing Fork: 3}
      text: Any of the attacks may instead be Hurl Flame. It may use Infernal Tail in place of one attack.
    - {name: Searing Fork, to_hit: 10, range: reach 10 ft, damage: 2d8+6 piercing plus 2d8 fire}
    - name: Hurl Flame
      to_hit: 8
      kind: ranged
      range: range 150 ft
      damage: 5d8+4 fire
      text: A flammable object that no one wears or carries starts burning.
    - name: Infernal Tail
      kind: save
      range: range 10 ft
      save: dex
      dc: 17
      damage: 1d8+6 necrotic
      text: "One creature it can see. Fail: a target with no infernal wound also gets one, and loses 3d6 HP at the start of the target's turn. The wound closes after 1 min, when a spell heals the target, or when the target or a creature within 5 ft takes an action and passes a DC 17 Wis (Medicine) check."

- name: Hunter Shark
  size: large
  type: beast
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  speed: 5
  movement: swim 40 ft
  str: 18
  dex: 14
  con: 15
  int: 1
  wis: 10
  cha: 4
  initiative: 2
  skills: {perception: 2}
  senses: blindsight 60 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  traits:
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 3d6+4 piercing
      text: Advantage if the target is missing any HP.

- name: Hydra
  size: huge
  type: monstrosity
  ac: 15
  hp: 184
  hit_dice: 16d12+80
  speed: 40
  movement: swim 40 ft
  str: 20
  dex: 12
  con: 20
  int: 2
  wis: 10
  cha: 7
  initiative: 4
  skills: {perception: 6}
  immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  senses: darkvision 60 ft
  passive_perception: 16
  cr: "8"
  xp: 3900
  traits:
    - {name: Hold Breath, text: It can go 1 h without breathing.}
    - name: Multiple Heads
      text: It starts with five heads. One dies whenever it takes 25 or more damage in one turn, and it dies with the last. At the end of its turn, if a head lives and it has taken no fire damage since its last turn, two heads grow for each one lost since then. When heads grow, it regains 20 HP.
    - name: Reactive Heads
      text: Each head after the first gives it one more reaction, for opportunity attacks only.
  actions:
    - {name: Multiattack, makes: {Bite: 5}, text: It makes one Bite for each head that it has.}
    - {name: Bite, to_hit: 8, range: reach 10 ft, damage: 1d10+5 piercing}

- name: Hyena
  size: medium
  type: beast
  ac: 11
  hp: 5
  hit_dice: 1d8+1
  speed: 50
  str: 11
  dex: 13
  con: 12
  int: 2
  wis: 12
  cha: 5
  initiative: 1
  skills: {perception: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1d6 piercing}
