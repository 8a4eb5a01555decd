- name: Lamia
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 97
  hit_dice: 13d10+26
  speed: 30
  str: 16
  dex: 13
  con: 15
  int: 14
  wis: 15
  cha: 16
  skills: {deception: 7, insight: 4, stealth: 3}
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Abyssal, Common
  cr: "4"
  xp: 1100
  casting: cha
  dc: 13
  spells:
    - {from: Disguise Self, at_will: true, limit: any humanoid form}
    - {from: Major Image, at_will: true}
    - {from: Charm Person, uses: 3}
    - {from: Mirror Image, uses: 3}
    - {from: Scrying, uses: 3}
    - {from: Suggestion, uses: 3}
    - {from: Geas, uses: 1}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 13, text: It needs no material components.}
    - {name: Multiattack, makes: {Claws: 1, Dagger: 1}, text: Intoxicating Touch may replace the Dagger.}
    - {name: Claws, to_hit: 5, range: reach 5 ft, damage: 2d10+3 slashing}
    - {name: Dagger, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing}
    - name: Intoxicating Touch
      spell: true
      to_hit: 5
      kind: spell
      range: reach 5 ft
      text: A magical curse gives the target disadvantage on Wis saves and on all ability checks for 1 h.

- name: Lemure
  size: medium
  type: fiend
  tags: devil
  ac: 7
  hp: 13
  hit_dice: 3d8
  speed: 15
  str: 10
  dex: 5
  con: 11
  int: 1
  wis: 11
  cha: 3
  resistances: cold
  immunities: fire, poison, charmed, frightened, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: understands Infernal but can't speak
  cr: "0"
  xp: 10
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - name: Hellish Rejuvenation
      text: >-
        If it dies in the Nine Hells, it returns with full HP in 1d10 days, unless a good creature under bless killed it
        or holy water is sprinkled on its remains.
  actions:
    - {name: Fist, to_hit: 3, range: reach 5 ft, damage: 1d4 bludgeoning}

- name: Lich
  size: medium
  type: undead
  ac: 17
  ac_note: natural armor
  hp: 135
  hit_dice: 18d8+54
  speed: 30
  str: 11
  dex: 16
  con: 16
  int: 20
  wis: 14
  cha: 16
  saves: {con: 10, int: 12, wis: 9}
  skills: {arcana: 18, history: 12, insight: 9, perception: 9}
  resistances: cold, lightning, necrotic
  immunities: poison; bludgeoning, piercing and slashing from nonmagical attacks; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 120 ft
  passive_perception: 19
  languages: Common plus up to five other languages
  cr: "21"
  xp: 33000
  legendary: 3
  level: 18
  casting: int
  to_hit: 12
  dc: 20
  slots: [4, 3, 3, 3, 3, 1, 1, 1, 1]
  spells:
    - Mage Hand
    - Prestidigitation
    - Ray of Frost
    - Detect Magic
    - Magic Missile
    - Shield
    - Thunderwave
    - Acid Arrow
    - Detect Thoughts
    - Invisibility
    - Mirror Image
    - Animate Dead
    - Counterspell
    - Dispel Magic
    - Fireball
    - Blight
    - Dimension Door
    - Cloudkill
    - Scrying
    - Disintegrate
    - Globe of Invulnerability
    - Finger of Death
    - Plane Shift
    - Dominate Monster
    - Power Word Stun
    - Power Word Kill
  traits:
    - {name: Legendary Resistance (3/Day), uses: 3, per: day, text: It may turn a failed save into a pass.}
    - name: Rejuvenation
      text: If it is destroyed and has a phylactery, it gets a new body with full HP within 5 ft of that in 1d10 days.
    - {name: Turn Resistance, text: It has advantage on saves against being turned.}
  actions:
    - {name: Spellcasting, spell: true, dc: 20}
    - name: Paralyzing Touch
      spell: true
      to_hit: 12
      kind: spell
      range: reach 5 ft
      damage: 3d6 cold
      save: con
      dc: 18
      applies: Paralyzed
      text: "Fail: paralyzed for 1 min; save again at each turn's end."
    - {name: Cantrip, cost: legendary, text: It casts one cantrip.}
    - {name: Paralyzing Touch, cost: legendary, points: 2, text: It makes one Paralyzing Touch attack.}
    - name: Frightening Gaze
      cost: legendary
      points: 2
      kind: save
      range: 10 ft
      save: wis
      dc: 18
      applies: Frightened
      text: >-
        Magic, on one creature it sees. Fail: frightened for 1 min; save again at each turn's end. A target that passes,
        or for which it ends, is immune to its Frightening Gaze for 24 h.
    - name: Disrupt Life
      cost: legendary
      points: 3
      kind: save
      area: 20 ft emanation
      damage: 6d6 necrotic
      save: con
      dc: 18
      half: true
      text: Magic; undead are not affected.

- name: Lion
  size: large
  type: beast
  ac: 12
  hp: 26
  hit_dice: 4d10+4
  speed: 50
  str: 17
  dex: 15
  con: 13
  int: 3
  wis: 12
  cha: 8
  skills: {perception: 3, stealth: 6}
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
    - {name: Running Leap, text: "After a 10 ft run, its long jump is up to 25 ft."}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing}
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}

- name: Lizard
  size: tiny
  type: beast
  ac: 10
  hp: 2
  hit_dice: 1d4
  speed: 20
  movement: climb 20 ft
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 3
  senses: darkvision 30 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 0, range: reach 5 ft, damage: 1 piercing}

- name: Lizardfolk
  size: medium
  type: humanoid
  tags: lizardfolk
  ac: 15
  ac_note: natural armor, shield; 13 without the shield
  hp: 22
  hit_dice: 4d8+4
  speed: 30
  movement: swim 30 ft
  str: 15
  dex: 10
  con: 13
  int: 7
  wis: 12
  cha: 7
  skills: {perception: 3, stealth: 4, survival: 5}
  passive_perception: 13
  languages: Draconic
  cr: "1/2"
  xp: 100
  traits:
    - {name: Hold Breath, text: It can hold its breath for 15 min.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Heavy Club: 1}, text: "Any two melee attacks, with different weapons."}
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Heavy Club, to_hit: 4, range: reach 5 ft, damage: 1d6+2 bludgeoning}
    - {name: Javelin, to_hit: 4, range: reach 5 ft or range 30/120 ft, damage: 1d6+2 piercing}
    - {name: Spiked Shield, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
