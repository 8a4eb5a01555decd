- name: Tarrasque
  size: gargantuan
  type: monstrosity
  tags: titan
  ac: 25
  ac_note: natural armor
  hp: 676
  hit_dice: 33d20+330
  speed: 40
  str: 30
  dex: 11
  con: 30
  int: 3
  wis: 11
  cha: 11
  saves: {int: 5, wis: 9, cha: 9}
  immunities: fire, poison; bludgeoning, piercing and slashing from nonmagical attacks; charmed, frightened, paralyzed, poisoned
  senses: blindsight 120 ft
  passive_perception: 10
  cr: "30"
  xp: 155000
  legendary: 3
  traits:
    - {name: Legendary Resistance (3/Day), uses: 3, per: day, text: It may turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Reflective Carapace
      text: >-
        Magic missile, line spells and spells with a ranged attack roll do not affect it. Roll 1d6 when one targets it:
        on a 6 the spell turns back on the caster, as if it came from the tarrasque.
    - {name: Siege Monster, text: Objects and structures take double damage from it.}
  actions:
    - name: Multiattack
      makes: {Frightful Presence: 1, Bite: 1, Claw: 2, Horns: 1, Tail: 1}
      text: Frightful Presence is optional and comes first. Swallow may replace the Bite.
    - name: Bite
      to_hit: 19
      range: reach 10 ft
      damage: 4d12+10 piercing
      applies: Grappled
      text: A creature is grappled (escape DC 20) and restrained while held. Meanwhile it cannot bite another.
    - {name: Claw, to_hit: 19, range: reach 15 ft, damage: 4d8+10 slashing}
    - {name: Horns, to_hit: 19, range: reach 10 ft, damage: 4d10+10 piercing}
    - name: Tail
      to_hit: 19
      range: reach 20 ft
      damage: 4d6+10 bludgeoning
      save: str
      dc: 20
      applies: Prone
      text: "Fail: a creature falls prone."
    - name: Frightful Presence
      kind: save
      area: 120 ft emanation
      save: wis
      dc: 17
      applies: Frightened
      text: >-
        Creatures it chooses that are aware of it save. Fail: frightened for 1 min; save again at each turn's end, with
        disadvantage if the tarrasque is in line of sight. A target that passes, or for which it ends, is immune to its
        Frightful Presence for 24 h.
    - name: Swallow
      applies: Restrained
      text: >-
        It makes one Bite on a Large or smaller creature that it grapples. A hit deals its damage, swallows the target
        and ends the grapple. A swallowed target is blinded and restrained, has total cover from outside, and takes 16d6
        acid at the start of the tarrasque's turn. If one creature inside deals it 60 or more damage in one turn, it
        makes a DC 20 Con save at that turn's end or spits all of them out, prone, within 10 ft. If the tarrasque dies,
        the target is no longer restrained and can crawl out, prone, for 30 ft of movement.
    - {name: Attack, cost: legendary, makes: {Claw: 1}, text: Or one Tail attack.}
    - {name: Move, cost: legendary, text: It moves up to half its speed.}
    - {name: Chomp, cost: legendary, points: 2, makes: {Bite: 1}, text: Or it uses Swallow.}

- name: Thug
  size: medium
  type: humanoid
  tags: any race
  ac: 11
  ac_note: leather armor
  hp: 32
  hit_dice: 5d8+10
  speed: 30
  str: 15
  dex: 11
  con: 14
  int: 10
  wis: 10
  cha: 11
  skills: {intimidation: 2}
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "1/2"
  xp: 100
  traits:
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Multiattack, makes: {Mace: 2}}
    - {name: Mace, to_hit: 4, range: reach 5 ft, damage: 1d6+2 bludgeoning}
    - {name: Heavy Crossbow, to_hit: 2, kind: ranged, range: range 100/400 ft, damage: 1d10 piercing}

- name: Tiger
  size: large
  type: beast
  ac: 12
  hp: 37
  hit_dice: 5d10+10
  speed: 40
  str: 17
  dex: 15
  con: 14
  int: 3
  wis: 12
  cha: 8
  skills: {perception: 3, stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d10+3 piercing}
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}

- name: Treant
  size: huge
  type: plant
  ac: 16
  ac_note: natural armor
  hp: 138
  hit_dice: 12d12+60
  speed: 30
  str: 23
  dex: 8
  con: 21
  int: 12
  wis: 16
  cha: 12
  vulnerabilities: fire
  resistances: bludgeoning, piercing
  passive_perception: 13
  languages: Common, Druidic, Elvish, Sylvan
  cr: "9"
  xp: 5000
  traits:
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary tree."}
    - {name: Siege Monster, text: Objects and structures take double damage from it.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 10, range: reach 5 ft, damage: 3d6+6 bludgeoning}
    - {name: Rock, to_hit: 10, kind: ranged, range: range 60/180 ft, damage: 4d10+6 bludgeoning}
    - name: Animate Trees
      uses: 1
      per: day
      range: 60 ft
      text: >-
        By magic, one or two trees it sees become its allies. Each has a treant's statistics, but Int and Cha 1, no
        speech, and Slam as its only action. A tree stays so for 1 day, or until it dies, the treant dies or is over 120
        ft from it, or the treant ends this as a bonus action. It then takes root if it can.

- name: Tribal Warrior
  size: medium
  type: humanoid
  tags: any race
  ac: 12
  ac_note: hide armor
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 13
  dex: 11
  con: 12
  int: 8
  wis: 11
  cha: 8
  passive_perception: 10
  languages: any one language
  cr: "1/8"
  xp: 25
  traits:
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Spear
      to_hit: 3
      range: reach 5 ft or range 20/60 ft
      damage: 1d6+1 piercing
      text: "With two hands in melee: 1d8+1 piercing."

- name: Triceratops
  size: huge
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 95
  hit_dice: 10d12+30
  speed: 50
  str: 22
  dex: 9
  con: 17
  int: 2
  wis: 11
  cha: 5
  passive_perception: 10
  cr: "5"
  xp: 1800
  traits:
    - name: Trampling Charge
      adds_to: Gore
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Stomp attack on it as a bonus action."
  actions:
    - {name: Gore, to_hit: 9, range: reach 5 ft, damage: 4d8+6 piercing}
    - {name: Stomp, to_hit: 9, range: reach 5 ft, damage: 3d10+6 bludgeoning, text: Only on a prone creature.}

- name: Troll
  size: large
  type: giant
  ac: 15
  ac_note: natural armor
  hp: 84
  hit_dice: 8d10+40
  speed: 30
  str: 18
  dex: 13
  con: 20
  int: 7
  wis: 9
  cha: 7
  skills: {perception: 2}
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Giant
  cr: "5"
  xp: 1800
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Regeneration
      text: >-
        At the start of its turn it regains 10 HP, unless it took acid or fire damage since its last turn began. It dies
        only if it starts a turn at 0 HP and does not regenerate.
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 1d6+4 piercing}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}

- name: Tyrannosaurus Rex
  size: huge
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 136
  hit_dice: 13d12+52
  speed: 50
  str: 25
  dex: 10
  con: 19
  int: 2
  wis: 12
  cha: 9
  skills: {perception: 4}
  passive_perception: 14
  cr: "8"
  xp: 3900
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail: 1}, text: They must be on different targets.}
    - name: Bite
      to_hit: 10
      range: reach 10 ft
      damage: 4d12+7 piercing
      applies: Grappled
      text: >-
        A Medium or smaller creature is grappled (escape DC 17) and restrained while held. Meanwhile it cannot bite
        another.
    - {name: Tail, to_hit: 10, range: reach 10 ft, damage: 3d8+7 bludgeoning}
