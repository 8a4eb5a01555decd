- name: Camel
  size: large
  type: beast
  ac: 10
  hp: 17
  hit_dice: 2d10+6
  speed: 50
  str: 15
  dex: 8
  con: 17
  int: 2
  wis: 11
  cha: 5
  initiative: -1
  saves: {con: 5}
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/8"
  xp: 25
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 bludgeoning}

- name: Cat
  size: tiny
  type: beast
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed: 40
  movement: climb 40 ft
  str: 3
  dex: 15
  con: 10
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  saves: {dex: 4}
  skills: {perception: 3, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Jumper, text: Its jumps use Dex in place of Str.}
  actions:
    - {name: Scratch, to_hit: 4, range: reach 5 ft, damage: 1 slashing}

- name: Centaur Trooper
  size: large
  type: fey
  ac: 16
  hp: 45
  hit_dice: 6d10+12
  speed: 50
  str: 18
  dex: 14
  con: 14
  int: 9
  wis: 13
  cha: 11
  initiative: 2
  skills: {athletics: 6, perception: 3}
  passive_perception: 13
  languages: Elvish, Sylvan
  gear: Breastplate, Longbow, Pike
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Pike: 2}, text: Any of the attacks may instead be Longbow.}
    - {name: Pike, to_hit: 6, range: reach 10 ft, damage: 1d10+4 piercing}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}
    - name: Trampling Charge
      cost: bonus
      recharge: 5
      kind: save
      save: str
      dc: 14
      damage: 1d6+4 bludgeoning
      applies: Prone
      text: "It moves up to its speed, drawing no opportunity attacks, and may pass through Medium or smaller creatures. Each creature whose space it enters saves once. Fail: also prone."

- name: Chain Devil
  size: medium
  type: fiend
  tags: devil
  ac: 15
  hp: 85
  hit_dice: 10d8+40
  speed: 30
  str: 18
  dex: 15
  con: 18
  int: 11
  wis: 12
  cha: 14
  initiative: 5
  saves: {con: 7, wis: 4}
  resistances: bludgeoning, cold, piercing, slashing
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 11
  languages: Infernal; telepathy 120 ft
  cr: "8"
  xp: 3900
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Chain: 2, Conjure Infernal Chain: 1}}
    - name: Chain
      to_hit: 7
      range: reach 10 ft
      damage: 2d6+4 slashing
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 14) by one of its two chains, and restrained while held.
    - name: Conjure Infernal Chain
      kind: save
      range: range 60 ft
      save: dex
      dc: 15
      damage: 2d4+4 fire
      applies: Restrained
      text: "One creature it can see. Fail: also restrained until the end of the devil's next turn, and a Large or smaller target is pulled up to 30 ft straight toward it."
    - name: Unnerving Gaze
      cost: reaction
      trigger: a creature starts its turn in range, and each can see the other
      kind: save
      range: range 30 ft
      save: wis
      dc: 15
      applies: Frightened
      text: "Fail: frightened until the end of that turn. Pass: immune to this devil's gaze for 24 h."

- name: Chimera
  size: large
  type: monstrosity
  ac: 14
  hp: 114
  hit_dice: 12d10+48
  speed: 30
  movement: fly 60 ft
  str: 19
  dex: 11
  con: 19
  int: 3
  wis: 14
  cha: 10
  initiative: 0
  skills: {perception: 8}
  senses: darkvision 60 ft
  passive_perception: 18
  languages: understands Draconic but can't speak
  cr: "6"
  xp: 2300
  actions:
    - name: Multiattack
      makes: {Ram: 1, Bite: 1, Claw: 1}
      text: It may use Fire Breath, if available, in place of the Claw.
    - name: Bite
      to_hit: 7
      range: reach 5 ft
      damage: 2d6+4 piercing
      text: If the attack had advantage, the damage is 4d6+4 piercing instead.
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 1d6+4 slashing}
    - name: Ram
      to_hit: 7
      range: reach 5 ft
      damage: 1d12+4 bludgeoning
      applies: Prone
      text: A Medium or smaller target falls prone.
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 15, area: 15 ft cone, damage: 7d8 fire, half: true}

- name: Chuul
  size: large
  type: aberration
  ac: 16
  hp: 76
  hit_dice: 9d10+27
  speed: 30
  movement: swim 30 ft
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 11
  cha: 5
  initiative: 0
  skills: {perception: 4}
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 14
  languages: understands Deep Speech but can't speak
  cr: "4"
  xp: 1100
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Sense Magic, text: "It senses magic within 120 ft as if by Detect Magic, though the sense is not magical."}
  actions:
    - {name: Multiattack, makes: {Pincer: 2, Paralyzing Tentacles: 1}}
    - name: Pincer
      to_hit: 6
      range: reach 10 ft
      damage: 1d10+4 bludgeoning
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 14) by one of its two pincers.
    - name: Paralyzing Tentacles
      kind: save
      save: con
      dc: 13
      applies: Paralyzed
      text: "One creature that it is grappling. Fail: poisoned, and paralyzed while poisoned, for 1 min; save again at each turn's end."

- name: Clay Golem
  size: large
  type: construct
  ac: 14
  hp: 123
  hit_dice: 13d10+52
  speed: 30
  str: 20
  dex: 9
  con: 18
  int: 3
  wis: 8
  cha: 1
  initiative: 3
  resistances: bludgeoning, piercing, slashing
  immunities: acid, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Common plus one other language
  cr: "9"
  xp: 5000
  traits:
    - {name: Acid Absorption, text: Acid does it no damage and heals it by the amount dealt.}
    - name: Berserk
      text: "If it starts its turn bloodied, roll 1d6: on a 6 it is berserk until destroyed or no longer bloodied. Each turn it then attacks the nearest creature in sight, or an object if it can't reach one."
    - {name: Immutable Form, text: It is unable to shape-shift.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}, text: It makes three if it used Hasten this turn.}
    - name: Slam
      to_hit: 9
      range: reach 5 ft
      damage: 1d10+5 bludgeoning plus 1d12 acid
      text: The target's HP maximum drops by the acid damage taken.
    - {name: Hasten, cost: bonus, recharge: 5, text: It takes both Dash and Disengage.}

- name: Cloaker
  size: large
  type: aberration
  ac: 14
  hp: 91
  hit_dice: 14d10+14
  speed: 10
  movement: fly 40 ft
  str: 17
  dex: 15
  con: 12
  int: 13
  wis: 14
  cha: 7
  initiative: 5
  skills: {stealth: 5}
  immunities: frightened
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Deep Speech, Undercommon
  cr: "8"
  xp: 3900
  casting: wis
  spells:
    - {from: Mirror Image, limit: by Phantasms}
  traits:
    - {name: Light Sensitivity, text: "In bright light, its attacks have disadvantage."}
  actions:
    - {name: Multiattack, makes: {Attach: 1, Tail: 2}}
    - name: Attach
      to_hit: 6
      range: reach 5 ft
      damage: 3d6+3 piercing
      applies: Blinded
      text: It attaches to a Large or smaller target, which is blinded until it comes off. Meanwhile it can use Attach on no one else, and damage to the cloaker is halved (round down), with the target taking that amount too. It lets go for 5 ft of movement. The target or a creature within 5 ft can pull it off with an action and a DC 14 Str (Athletics) check.
    - {name: Tail, to_hit: 6, range: reach 10 ft, damage: 1d10+3 slashing}
    - name: Moan
      cost: bonus
      kind: save
      save: wis
      dc: 13
      area: 60 ft emanation
      applies: Frightened
      text: "Fail: frightened until the end of the cloaker's next turn. Pass: immune to this cloaker's Moan for 24 h."
    - name: Phantasms
      cost: bonus
      uses: 1
      per: rest
      text: It casts Mirror Image with no components. The spell ends if it starts or ends its turn in bright light.

- name: Cloud Giant
  size: huge
  type: giant
  ac: 14
  hp: 200
  hit_dice: 16d12+96
  speed: 40
  movement: fly 20 ft (hover)
  str: 27
  dex: 10
  con: 22
  int: 12
  wis: 16
  cha: 16
  initiative: 4
  saves: {con: 10, wis: 7}
  skills: {insight: 7, perception: 11}
  passive_perception: 21
  languages: Common, Giant
  cr: "9"
  xp: 5000
  casting: cha
  dc: 15
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Fog Cloud, at_will: true}
    - {from: Light, at_will: true}
    - {from: Control Weather, uses: 1}
    - {from: Gaseous Form, uses: 1}
    - {from: Telekinesis, uses: 1}
    - {from: Misty Step, limit: by Misty Step}
  actions:
    - name: Multiattack
      makes: {Thunderous Mace: 2}
      text: Any of the attacks may instead be Thundercloud. It may cast Fog Cloud in place of one attack.
    - {name: Thunderous Mace, to_hit: 12, range: reach 10 ft, damage: 3d8+8 bludgeoning plus 2d6 thunder}
    - name: Thundercloud
      to_hit: 12
      kind: ranged
      range: range 240 ft
      damage: 3d6+8 thunder
      applies: Incapacitated
      text: The target is incapacitated until the end of the target's next turn.
    - {name: Spellcasting, spell: true, dc: 15, text: It needs no material components.}
    - {name: Misty Step, cost: bonus, text: It casts Misty Step.}

- name: Cockatrice
  size: small
  type: monstrosity
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  speed: 20
  movement: fly 40 ft
  str: 6
  dex: 12
  con: 12
  int: 2
  wis: 13
  cha: 5
  initiative: 1
  immunities: petrified
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "1/2"
  xp: 100
  actions:
    - name: Petrifying Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d4+1 piercing
      save: con
      dc: 11
      applies: Restrained
      text: "Fail: restrained. If still restrained at the end of the target's next turn, the target saves a second time, and a pass ends it. Second fail: petrified instead for 24 h."

- name: Commoner
  size: medium
  type: humanoid
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed: 30
  str: 10
  dex: 10
  con: 10
  int: 10
  wis: 10
  cha: 10
  initiative: 0
  passive_perception: 10
  languages: Common
  gear: Club
  cr: "0"
  xp: 10
  traits:
    - {name: Training, text: "It is proficient in one skill that the GM picks, and has advantage on checks with it."}
  actions:
    - {name: Club, to_hit: 2, range: reach 5 ft, damage: 1d4 bludgeoning}

- name: Constrictor Snake
  size: large
  type: beast
  ac: 13
  hp: 13
  hit_dice: 2d10+2
  speed: 30
  movement: swim 30 ft
  str: 15
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  skills: {perception: 2, stealth: 4}
  senses: blindsight 10 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}
    - name: Constrict
      kind: save
      range: range 5 ft
      save: str
      dc: 12
      damage: 3d4 bludgeoning
      applies: Grappled
      text: "One Medium or smaller creature it can see. Fail: also grappled (escape DC 12)."

- name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  tags: metallic
  ac: 16
  hp: 22
  hit_dice: 4d8+4
  speed: 30
  movement: climb 30 ft, fly 60 ft
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  initiative: 3
  saves: {dex: 3, wis: 2}
  skills: {perception: 4, stealth: 3}
  immunities: acid
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "1"
  xp: 200
  actions:
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d10+2 slashing}
    - {name: Acid Breath, recharge: 5, kind: save, save: dex, dc: 11, area: 20x5 ft line, damage: 4d8 acid, half: true}
    - name: Slowing Breath
      kind: save
      save: con
      dc: 11
      area: 15 ft cone
      text: "Fail: until the end of the target's next turn, the target has half speed, takes no reactions, and gets an action or a bonus action on its turn but not both."

- name: Couatl
  size: medium
  type: celestial
  ac: 19
  hp: 60
  hit_dice: 8d8+24
  speed: 30
  movement: fly 90 ft
  str: 16
  dex: 20
  con: 17
  int: 18
  wis: 20
  cha: 18
  initiative: 5
  saves: {con: 5, wis: 7}
  resistances: bludgeoning, piercing, slashing
  immunities: psychic, radiant
  senses: truesight 120 ft
  passive_perception: 15
  languages: all; telepathy 120 ft
  cr: "4"
  xp: 1100
  casting: wis
  dc: 15
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Detect Thoughts, at_will: true}
    - from: Shapechange
      at_will: true
      concentration: false
      text: >-
        It becomes a kind of beast or humanoid that it has seen, of CR up to its own. A Magic action changes form again.
        It uses the form's statistics, but keeps its type, alignment, personality, Int, Wis, Cha, HP, Hit Dice,
        proficiencies, ability to communicate and Spellcasting. It gains no temporary HP. Its gear drops or reshapes to
        fit, as it chooses.
    - {from: Create Food and Water, uses: 1}
    - {from: Dream, uses: 1}
    - {from: Greater Restoration, uses: 1}
    - {from: Scrying, uses: 1}
    - {from: Sleep, uses: 1}
    - {from: Bless, limit: by Divine Aid}
    - {from: Lesser Restoration, limit: by Divine Aid}
    - {from: Sanctuary, limit: by Divine Aid}
  traits:
    - {name: Shielded Mind, text: "Nothing can read its thoughts, and telepathy reaches it only if it allows."}
  actions:
    - name: Bite
      to_hit: 7
      range: reach 5 ft
      damage: 1d12+5 piercing
      applies: Poisoned
      text: The target is poisoned until the end of the couatl's next turn.
    - name: Constrict
      kind: save
      range: range 5 ft
      save: str
      dc: 15
      damage: 1d6+5 bludgeoning
      applies: Grappled
      text: "One Medium or smaller creature it can see. Fail: also grappled (escape DC 13), and restrained while held."
    - {name: Spellcasting, spell: true, dc: 15, text: It needs no components.}
    - name: Divine Aid
      cost: bonus
      uses: 2
      per: day
      text: It casts Bless, Lesser Restoration or Sanctuary with no components.

- name: Crab
  size: tiny
  type: beast
  ac: 11
  hp: 3
  hit_dice: 1d4+1
  speed: 20
  movement: swim 20 ft
  str: 6
  dex: 11
  con: 12
  int: 1
  wis: 8
  cha: 2
  initiative: 0
  skills: {stealth: 2}
  senses: blindsight 30 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Claw, to_hit: 2, range: reach 5 ft, damage: 1 bludgeoning}

- name: Crocodile
  size: large
  type: beast
  ac: 12
  hp: 13
  hit_dice: 2d10+2
  speed: 20
  movement: swim 30 ft
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  initiative: 0
  saves: {con: 3}
  skills: {stealth: 2}
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Hold Breath, text: It can go 1 h without breathing.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 piercing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 12), and restrained while held.

- name: Cultist
  size: medium
  type: humanoid
  ac: 12
  hp: 9
  hit_dice: 2d8
  speed: 30
  str: 11
  dex: 12
  con: 10
  int: 10
  wis: 11
  cha: 10
  initiative: 1
  saves: {wis: 2}
  skills: {deception: 2, religion: 2}
  passive_perception: 10
  languages: Common
  gear: Leather Armor, Sickle
  cr: "1/8"
  xp: 25
  actions:
    - {name: Ritual Sickle, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing plus 1 necrotic}

- name: Cultist Fanatic
  size: medium
  type: humanoid
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  speed: 30
  str: 11
  dex: 14
  con: 12
  int: 10
  wis: 14
  cha: 13
  initiative: 2
  saves: {wis: 4}
  skills: {deception: 3, persuasion: 3, religion: 2}
  passive_perception: 12
  languages: Common
  gear: Holy Symbol, Leather Armor
  cr: "2"
  xp: 450
  casting: wis
  to_hit: 4
  dc: 12
  spells:
    - {from: Light, at_will: true}
    - {from: Thaumaturgy, at_will: true}
    - {from: Command, uses: 2}
    - {from: Hold Person, uses: 1}
    - {from: Spiritual Weapon, limit: by Spiritual Weapon}
  actions:
    - {name: Pact Blade, to_hit: 4, range: reach 5 ft, damage: 1d8+2 slashing plus 2d6 necrotic}
    - {name: Spellcasting, spell: true, dc: 12}
    - {name: Spiritual Weapon, cost: bonus, uses: 2, per: day, text: It casts Spiritual Weapon.}
