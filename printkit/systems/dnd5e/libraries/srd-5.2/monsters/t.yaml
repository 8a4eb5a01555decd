- name: Tarrasque
  size: gargantuan
  type: monstrosity
  tags: titan
  ac: 25
  hp: 697
  hit_dice: 34d20+340
  speed: 60
  movement: burrow 40 ft, climb 60 ft
  str: 30
  dex: 11
  con: 30
  int: 3
  wis: 11
  cha: 11
  initiative: 18
  saves: {dex: 9, int: 5, wis: 9, cha: 9}
  skills: {perception: 9}
  resistances: bludgeoning, piercing, slashing
  immunities: fire, poison, charmed, deafened, frightened, paralyzed, poisoned
  senses: blindsight 120 ft
  passive_perception: 19
  cr: "30"
  xp: 155000
  legendary: 3
  traits:
    - {name: Legendary Resistance, uses: 6, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Reflective Carapace
      text: "Magic Missile and spells with a ranged attack roll do nothing to it. Roll 1d6 when one targets it: on a 6 the spell is reflected, and the caster becomes its target."
    - {name: Siege Monster, text: Its damage to objects and structures is doubled.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 3}, text: Any Claw may be a Tail instead.}
    - name: Bite
      to_hit: 19
      range: reach 15 ft
      damage: 4d12+10 piercing
      applies: Grappled
      text: The target is grappled (escape DC 20), and while held is restrained and can't teleport.
    - {name: Claw, to_hit: 19, range: reach 15 ft, damage: 4d8+10 slashing}
    - name: Tail
      to_hit: 19
      range: reach 30 ft
      damage: 3d8+10 bludgeoning
      applies: Prone
      text: A Huge or smaller target falls prone.
    - name: Thunderous Bellow
      recharge: 5
      kind: save
      save: con
      dc: 27
      area: 150 ft cone
      damage: 12d12 thunder
      half: true
      applies: Frightened
      text: "It also hits objects that no one wears or carries. Fail: also deafened and frightened until the end of the target's next turn."
    - name: Swallow
      cost: bonus
      kind: save
      save: str
      dc: 27
      applies: Restrained
      text: "One Large or smaller creature that it is grappling; it holds up to six. Fail: swallowed, which ends the grapple. The target is blinded and restrained, has total cover from outside, and takes 16d6 acid at the start of the tarrasque's turn. The target can't teleport. If one creature inside deals the tarrasque 60 or more damage in a turn, the tarrasque makes a DC 20 Con save at that turn's end or spits them all out, prone, within 10 ft. If the tarrasque dies, the target is no longer restrained and can crawl out, prone, for 20 ft of movement."
    - name: Onslaught
      cost: legendary
      makes: {Claw: 1}
      text: It moves up to half its speed and attacks. The attack may be Tail instead.
    - name: World-Shaking Movement
      cost: legendary
      uses: 1
      per: round
      area: 60 ft emanation
      applies: Prone
      text: >-
        It moves up to its speed, then sends out a shock wave. With no save, creatures in the area lose concentration,
        and Medium or smaller ones fall prone.

- name: Tiger
  size: large
  type: beast
  ac: 13
  hp: 30
  hit_dice: 4d10+8
  speed: 40
  str: 17
  dex: 16
  con: 14
  int: 3
  wis: 12
  cha: 8
  initiative: 3
  skills: {perception: 3, stealth: 7}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1"
  xp: 200
  actions:
    - name: Rend
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 slashing
      applies: Prone
      text: A Large or smaller target falls prone.
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}

- name: Tough
  size: medium
  type: humanoid
  ac: 12
  hp: 32
  hit_dice: 5d8+10
  speed: 30
  str: 15
  dex: 12
  con: 14
  int: 10
  wis: 10
  cha: 11
  initiative: 1
  passive_perception: 10
  languages: Common
  gear: Heavy Crossbow, Leather Armor, Mace
  cr: "1/2"
  xp: 100
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Mace, to_hit: 4, range: reach 5 ft, damage: 1d6+2 bludgeoning}
    - {name: Heavy Crossbow, to_hit: 3, kind: ranged, range: range 100/400 ft, damage: 1d10+1 piercing}

- name: Tough Boss
  size: medium
  type: humanoid
  ac: 16
  hp: 82
  hit_dice: 11d8+33
  speed: 30
  str: 17
  dex: 14
  con: 16
  int: 11
  wis: 10
  cha: 11
  initiative: 2
  saves: {str: 5, con: 5, cha: 2}
  passive_perception: 10
  languages: Common plus one other language
  gear: Chain Mail, Heavy Crossbow, Warhammer
  cr: "4"
  xp: 1100
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Multiattack, makes: {Warhammer: 2}, text: Any of the attacks may instead be Heavy Crossbow.}
    - name: Warhammer
      to_hit: 5
      range: reach 5 ft
      damage: 2d8+3 bludgeoning
      text: A Large or smaller target is pushed up to 10 ft straight away.
    - {name: Heavy Crossbow, to_hit: 4, kind: ranged, range: range 100/400 ft, damage: 2d10+2 piercing}

- name: Treant
  size: huge
  type: plant
  ac: 16
  hp: 138
  hit_dice: 12d12+60
  speed: 30
  str: 23
  dex: 8
  con: 21
  int: 12
  wis: 16
  cha: 12
  initiative: 3
  vulnerabilities: fire
  resistances: bludgeoning, piercing
  passive_perception: 13
  languages: Common, Druidic, Elvish, Sylvan
  cr: "9"
  xp: 5000
  traits:
    - {name: Siege Monster, text: Its damage to objects and structures is doubled.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 10, range: reach 5 ft, damage: 3d6+6 bludgeoning}
    - {name: Hail of Bark, to_hit: 10, kind: ranged, range: range 180 ft, damage: 4d10+6 piercing}
    - name: Animate Trees
      uses: 1
      per: day
      text: >-
        It animates one or two trees in sight within 60 ft. Each is a Treant with Int 1 and Cha 1, no speech and no
        Animate Trees, which obeys it and acts right after it on its initiative. This lasts 1 day, or until the tree or
        the treant dies or they are over 120 ft apart. The tree then takes root if it can.

- name: Triceratops
  size: huge
  type: beast
  tags: dinosaur
  ac: 14
  hp: 114
  hit_dice: 12d12+36
  speed: 50
  str: 22
  dex: 9
  con: 17
  int: 2
  wis: 11
  cha: 5
  initiative: -1
  passive_perception: 10
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Gore: 2}}
    - name: Gore
      to_hit: 9
      range: reach 5 ft
      damage: 2d12+6 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Huge or smaller
      rider_damage: 2d8 piercing

- name: Troll
  size: large
  type: giant
  ac: 15
  hp: 94
  hit_dice: 9d10+45
  speed: 30
  str: 18
  dex: 13
  con: 20
  int: 7
  wis: 9
  cha: 7
  initiative: 1
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Giant
  cr: "5"
  xp: 1800
  traits:
    - name: Loathsome Limbs
      uses: 4
      per: day
      text: >-
        If it is bloodied at the end of any turn in which it took 15 or more slashing damage, a limb drops into its
        space as a Troll Limb, which acts right after the troll's turn. The troll has 1 level of exhaustion per missing
        limb, and regrows them when it next regains HP.
    - name: Regeneration
      text: At the start of its turn it regains 15 HP. Acid or fire damage stops this on its next turn. It dies only by starting its turn at 0 HP without regenerating.
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 7, range: reach 10 ft, damage: 2d6+4 slashing}
    - {name: Charge, cost: bonus, text: "It moves straight at an enemy it can see, up to half its speed."}

- name: Troll Limb
  size: small
  type: giant
  ac: 13
  hp: 14
  hit_dice: 4d6
  speed: 20
  str: 18
  dex: 12
  con: 10
  int: 1
  wis: 9
  cha: 1
  initiative: 1
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "1/2"
  xp: 100
  traits:
    - name: Regeneration
      text: At the start of its turn it regains 5 HP. Acid or fire damage stops this on its next turn. It dies only by starting its turn at 0 HP without regenerating.
    - name: Troll Spawn
      text: "It has a whole troll's senses. If it survives 24 h, roll 1d12: on a 12 it becomes a Troll, and otherwise it withers."
  actions:
    - {name: Rend, to_hit: 6, range: reach 5 ft, damage: 2d4+4 slashing}

- name: Tyrannosaurus Rex
  size: huge
  type: beast
  tags: dinosaur
  ac: 13
  hp: 136
  hit_dice: 13d12+52
  speed: 50
  str: 25
  dex: 10
  con: 19
  int: 2
  wis: 12
  cha: 9
  initiative: 3
  saves: {str: 10, wis: 4}
  skills: {perception: 4}
  passive_perception: 14
  cr: "8"
  xp: 3900
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail: 1}}
    - name: Bite
      to_hit: 10
      range: reach 10 ft
      damage: 4d12+7 piercing
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 17). While held, the target is restrained and Tail can't be used on it.
    - name: Tail
      to_hit: 10
      range: reach 15 ft
      damage: 4d8+7 bludgeoning
      applies: Prone
      text: A Huge or smaller target falls prone.
