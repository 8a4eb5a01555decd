- name: Killer Whale
  size: huge
  type: beast
  ac: 12
  hp: 90
  hit_dice: 12d12+12
  speed: 5
  movement: swim 60 ft
  str: 19
  dex: 14
  con: 13
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  skills: {perception: 3, stealth: 4}
  senses: blindsight 120 ft
  passive_perception: 13
  cr: "3"
  xp: 700
  traits:
    - {name: Hold Breath, text: It can go 30 min without breathing.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 5d6+4 piercing}

- name: Knight
  size: medium
  type: humanoid
  ac: 18
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  str: 16
  dex: 11
  con: 14
  int: 11
  wis: 11
  cha: 15
  initiative: 0
  saves: {con: 4, wis: 2}
  immunities: frightened
  passive_perception: 10
  languages: Common plus one other language
  gear: Greatsword, Heavy Crossbow, Plate Armor
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Greatsword: 2}, text: Any of the attacks may instead be Heavy Crossbow.}
    - {name: Greatsword, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing plus 1d8 radiant}
    - {name: Heavy Crossbow, to_hit: 2, kind: ranged, range: range 100/400 ft, damage: 2d10 piercing plus 1d8 radiant}
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +2 AC against that attack, which may then miss.

- name: Kobold Warrior
  size: small
  type: dragon
  ac: 14
  hp: 7
  hit_dice: 3d6-3
  speed: 30
  str: 7
  dex: 15
  con: 9
  int: 8
  wis: 7
  cha: 8
  initiative: 2
  senses: darkvision 60 ft
  passive_perception: 8
  languages: Common, Draconic
  gear: Daggers (3)
  cr: "1/8"
  xp: 25
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
    - {name: Sunlight Sensitivity, text: "In sunlight, its attacks and ability checks have disadvantage."}
  actions:
    - {name: Dagger, to_hit: 4, range: reach 5 ft or range 20/60 ft, damage: 1d4+2 piercing}

- name: Kraken
  size: gargantuan
  type: monstrosity
  tags: titan
  ac: 18
  hp: 481
  hit_dice: 26d20+208
  speed: 30
  movement: swim 120 ft
  str: 30
  dex: 11
  con: 26
  int: 22
  wis: 18
  cha: 20
  initiative: 14
  saves: {str: 17, dex: 7, con: 15, wis: 11}
  skills: {history: 13, perception: 11}
  immunities: cold, lightning, frightened, grappled, paralyzed, restrained
  senses: truesight 120 ft
  passive_perception: 21
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak; telepathy 120 ft
  cr: "23"
  xp: 50000
  legendary: 3
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Legendary Resistance, uses: 4, per: day, text: It can turn a failed save into a pass.}
    - {name: Siege Monster, text: Its damage to objects and structures is doubled.}
    - name: In Its Lair
      text: It has 5 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 62,000 XP.
  actions:
    - {name: Multiattack, makes: {Tentacle: 2}, text: "It also uses Fling, Lightning Strike or Swallow."}
    - name: Tentacle
      to_hit: 17
      range: reach 30 ft
      damage: 4d6+10 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 20) by one of its ten tentacles, and restrained while held.
    - name: Fling
      kind: save
      range: range 60 ft
      save: dex
      dc: 25
      damage: 4d8 bludgeoning
      half: true
      applies: Prone
      text: "It hurls a Large or smaller creature that it is grappling to a space in sight that is not in the air. That creature and each one in the space save. Fail: also prone."
    - name: Lightning Strike
      kind: save
      range: range 120 ft
      save: dex
      dc: 23
      damage: 6d10 lightning
      half: true
      text: One creature it can see.
    - name: Swallow
      kind: save
      save: dex
      dc: 25
      damage: 3d8+10 piercing
      applies: Restrained
      text: "One creature that it is grappling; it holds up to four. Fail: a Large or smaller target is also swallowed, which ends the grapple. The target is then restrained, has total cover from outside, and takes 7d6 acid at the start of the target's turn. If one creature inside deals the kraken 50 or more damage in a turn, the kraken makes a DC 25 Con save at that turn's end or spits them all out, prone, within 10 ft. If the kraken dies, the target is no longer restrained and can crawl out, prone, for 15 ft of movement."
    - {name: Storm Bolt, cost: legendary, text: It uses Lightning Strike.}
    - name: Toxic Ink
      cost: legendary
      uses: 1
      per: round
      kind: save
      save: con
      dc: 23
      area: 15 ft emanation
      applies: Blinded
      text: >-
        Only while it is underwater. Fail: blinded and poisoned until the end of the kraken's next turn. Afterward it
        moves up to its speed.
