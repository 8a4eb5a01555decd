- name: Camel
  size: large
  type: beast
  ac: 9
  hp: 15
  hit_dice: 2d10+4
  speed: 50
  str: 16
  dex: 8
  con: 14
  int: 2
  wis: 8
  cha: 5
  passive_perception: 9
  cr: "1/8"
  xp: 25
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4 bludgeoning}

- name: Cat
  size: tiny
  type: beast
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed: 40
  movement: climb 30 ft
  str: 3
  dex: 15
  con: 10
  int: 3
  wis: 12
  cha: 7
  skills: {perception: 3, stealth: 4}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Claws, to_hit: 0, range: reach 5 ft, damage: 1 slashing}

- name: Centaur
  size: large
  type: monstrosity
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  speed: 50
  str: 18
  dex: 14
  con: 14
  int: 9
  wis: 13
  cha: 11
  skills: {athletics: 6, perception: 3, survival: 3}
  passive_perception: 13
  languages: Elvish, Sylvan
  cr: "2"
  xp: 450
  traits:
    - name: Charge
      adds_to: Pike
      trigger: it has moved 30 ft or more straight at the target this turn
      damage: 3d6 piercing
  actions:
    - {name: Multiattack, makes: {Pike: 1, Hooves: 1}, text: Or two Longbow attacks.}
    - {name: Pike, to_hit: 6, range: reach 10 ft, damage: 1d10+4 piercing}
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d6+4 bludgeoning}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Chain Devil
  size: medium
  type: fiend
  tags: devil
  ac: 16
  ac_note: natural armor
  hp: 85
  hit_dice: 10d8+40
  speed: 30
  str: 18
  dex: 15
  con: 18
  int: 11
  wis: 12
  cha: 14
  saves: {con: 7, wis: 4, cha: 5}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Infernal, telepathy 120 ft
  cr: "8"
  xp: 3900
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Chain: 2}}
    - name: Chain
      to_hit: 8
      range: reach 10 ft
      damage: 2d6+4 slashing
      applies: Grappled
      text: >-
        Unless it already grapples a creature, the target is grappled (escape DC 14). While held, the target is
        restrained and takes 2d6 piercing at the start of the target's turn.
    - name: Animate Chains (once a rest)
      uses: 1
      per: rest
      text: >-
        It animates by magic up to four chains that it sees within 60 ft and that nobody wears or carries. Each is an
        object with AC 20 and 20 HP, resists piercing, and is immune to psychic and thunder. Each adds one Chain attack
        to its Multiattack. A chain can grapple one creature, but cannot attack while it does. A chain goes still at 0
        HP, or if the devil is incapacitated or dies.
    - name: Unnerving Mask
      cost: reaction
      trigger: a creature it sees starts its turn in range
      kind: save
      range: 30 ft
      save: wis
      dc: 14
      applies: Frightened
      text: >-
        It seems to be that creature's lost love or bitter foe. A target that can see the devil saves. Fail: frightened
        until the end of the target's turn.

- name: Chimera
  size: large
  type: monstrosity
  ac: 14
  ac_note: natural armor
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
  skills: {perception: 8}
  senses: darkvision 60 ft
  passive_perception: 18
  languages: understands Draconic but can't speak
  cr: "6"
  xp: 2300
  actions:
    - name: Multiattack
      makes: {Bite: 1, Horns: 1, Claws: 1}
      text: Fire Breath, if ready, may replace the Bite or the Horns.
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 2d6+4 piercing}
    - {name: Horns, to_hit: 7, range: reach 5 ft, damage: 1d12+4 bludgeoning}
    - {name: Claws, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 7d8 fire, save: dex, dc: 15, half: true}

- name: Chuul
  size: large
  type: aberration
  ac: 16
  ac_note: natural armor
  hp: 93
  hit_dice: 11d10+33
  speed: 30
  movement: swim 30 ft
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 11
  cha: 5
  skills: {perception: 4}
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 14
  languages: understands Deep Speech but can't speak
  cr: "4"
  xp: 1100
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Sense Magic
      text: At will it senses magic within 120 ft, as with detect magic. The sense is not itself magical.
  actions:
    - {name: Multiattack, makes: {Pincer: 2}, text: "If it is grappling a creature, it may also use Tentacles once."}
    - name: Pincer
      to_hit: 6
      range: reach 10 ft
      damage: 2d6+4 bludgeoning
      applies: Grappled
      text: A Large or smaller creature is grappled (escape DC 14), unless it already holds two others.
    - name: Tentacles
      kind: save
      save: con
      dc: 13
      applies: Poisoned
      text: >-
        One creature that it grapples saves. Fail: poisoned for 1 min, and paralyzed while poisoned; save again at each
        turn's end.

- name: Clay Golem
  size: large
  type: construct
  ac: 14
  ac_note: natural armor
  hp: 133
  hit_dice: 14d10+56
  speed: 20
  str: 20
  dex: 9
  con: 18
  int: 3
  wis: 8
  cha: 1
  immunities: acid, poison, psychic; bludgeoning, piercing and slashing from nonmagical attacks that aren't adamantine; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: understands the languages of its creator but can't speak
  cr: "9"
  xp: 5000
  traits:
    - {name: Acid Absorption, text: "Acid does not harm it: it regains that many HP instead."}
    - name: Berserk
      text: >-
        If it starts a turn at 60 HP or fewer, roll 1d6: on a 6 it goes berserk until destroyed or fully healed. Each
        turn it then attacks the nearest creature it sees. If it can reach none, it attacks an object, by preference one
        smaller than itself.
    - {name: Immutable Form, text: No spell or effect can change its form.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - name: Slam
      to_hit: 8
      range: reach 5 ft
      damage: 2d10+5 bludgeoning
      save: con
      dc: 15
      text: >-
        Fail: a creature's HP maximum drops by the damage taken, until greater restoration or other magic mends it. The
        target dies at a maximum of 0.
    - name: Haste
      recharge: 5
      text: >-
        By magic, until the end of its next turn, it has +2 AC and advantage on Dex saves, and can Slam as a bonus
        action.

- name: Cloaker
  size: large
  type: aberration
  ac: 14
  ac_note: natural armor
  hp: 78
  hit_dice: 12d10+12
  speed: 10
  movement: fly 40 ft
  str: 17
  dex: 15
  con: 12
  int: 13
  wis: 12
  cha: 14
  skills: {stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Deep Speech, Undercommon
  cr: "8"
  xp: 3900
  traits:
    - name: Damage Transfer
      text: >-
        While attached to a creature, it takes half of any damage dealt to it, rounded down. That creature takes the
        rest.
    - name: False Appearance
      text: While it keeps still and hides its underside, it looks just like a dark leather cloak.
    - {name: Light Sensitivity, text: In bright light it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail: 1}}
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+3 piercing
      text: >-
        It attaches to a Large or smaller target. If it had advantage, it covers the head: the target is blinded and
        cannot breathe while it is attached. While attached it can Bite only that target, and does so with advantage. It
        lets go for 5 ft of movement. Anyone, the target too, can pull it off with an action and a DC 16 Str check.
    - {name: Tail, to_hit: 6, range: reach 10 ft, damage: 1d8+3 slashing}
    - name: Moan
      kind: save
      area: 60 ft emanation
      save: wis
      dc: 13
      applies: Frightened
      text: >-
        Each creature that can hear it saves, except aberrations. Fail: frightened until the end of the cloaker's next
        turn. Pass: immune to its Moan for 24 h.
    - name: Phantasms (once a rest)
      uses: 1
      per: rest
      text: >-
        Outside bright light, it makes three magical copies that move with it; they vanish if it is in bright light.
        Whoever aims an attack or harmful spell at it rolls at random among it and the copies, unless that creature
        cannot see or relies on other senses. A copy has its AC and saves, and vanishes when hit or on failing a save
        against damage.

- name: Cloud Giant
  size: huge
  type: giant
  ac: 14
  ac_note: natural armor
  hp: 200
  hit_dice: 16d12+96
  speed: 40
  str: 27
  dex: 10
  con: 22
  int: 12
  wis: 16
  cha: 16
  saves: {con: 10, wis: 7, cha: 7}
  skills: {insight: 7, perception: 7}
  passive_perception: 17
  languages: Common, Giant
  cr: "9"
  xp: 5000
  casting: cha
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Fog Cloud, at_will: true}
    - {from: Light, at_will: true}
    - {from: Feather Fall, uses: 3}
    - {from: Fly, uses: 3}
    - {from: Misty Step, uses: 3}
    - {from: Telekinesis, uses: 3}
    - {from: Control Weather, uses: 1}
    - {from: Gaseous Form, uses: 1}
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Innate Spellcasting, spell: true, text: It needs no material components.}
    - {name: Multiattack, makes: {Morningstar: 2}}
    - {name: Morningstar, to_hit: 12, range: reach 10 ft, damage: 3d8+8 piercing}
    - {name: Rock, to_hit: 12, kind: ranged, range: range 60/240 ft, damage: 4d10+8 bludgeoning}

- name: Cockatrice
  size: small
  type: monstrosity
  ac: 11
  hp: 27
  hit_dice: 6d6+6
  speed: 20
  movement: fly 40 ft
  str: 6
  dex: 12
  con: 12
  int: 2
  wis: 13
  cha: 5
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "1/2"
  xp: 100
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d4+1 piercing
      save: con
      dc: 11
      applies: Restrained
      text: >-
        Fail: restrained by magic, with one more save at the end of the target's next turn. A pass frees it; a second
        fail leaves it petrified for 24 h.

- name: Commoner
  size: medium
  type: humanoid
  tags: any race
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
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "0"
  xp: 10
  actions:
    - {name: Club, to_hit: 2, range: reach 5 ft, damage: 1d4 bludgeoning}

- name: Constrictor Snake
  size: large
  type: beast
  ac: 12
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
  senses: blindsight 10 ft
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - name: Constrict
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 14) and restrained while held. Meanwhile it cannot constrict another.

- name: Copper Dragon Wyrmling
  size: medium
  type: dragon
  ac: 16
  ac_note: natural armor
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
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: acid
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "1"
  xp: 200
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d10+2 piercing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Acid Breath
      recharge: 5
      kind: save
      area: 20x5 ft line
      damage: 4d8 acid
      save: dex
      dc: 11
      half: true
      text: Shares its recharge with Slowing Breath.
    - name: Slowing Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      save: con
      dc: 11
      text: >-
        Fail: for 1 min the target has half speed and no reactions, makes at most one attack on its turn, and takes an
        action or a bonus action but not both; save again at each turn's end. Shares its recharge with Acid Breath.

- name: Couatl
  size: medium
  type: celestial
  ac: 19
  ac_note: natural armor
  hp: 97
  hit_dice: 13d8+39
  speed: 30
  movement: fly 90 ft
  str: 16
  dex: 20
  con: 17
  int: 18
  wis: 20
  cha: 18
  saves: {con: 5, wis: 7, cha: 6}
  resistances: radiant
  immunities: psychic; bludgeoning, piercing and slashing from nonmagical attacks
  senses: truesight 120 ft
  passive_perception: 15
  languages: all, telepathy 120 ft
  cr: "4"
  xp: 1100
  casting: cha
  dc: 14
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Detect Thoughts, at_will: true}
    - {from: Bless, uses: 3}
    - {from: Create Food and Water, uses: 3}
    - {from: Cure Wounds, uses: 3}
    - {from: Lesser Restoration, uses: 3}
    - {from: Protection from Poison, uses: 3}
    - {from: Sanctuary, uses: 3}
    - {from: Shield, uses: 3}
    - {from: Dream, uses: 1}
    - {from: Greater Restoration, uses: 1}
    - {from: Scrying, uses: 1}
  traits:
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
    - name: Shielded Mind
      text: It cannot be scried, and nothing can read its thoughts, sense its emotions or find where it is.
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 14, text: It needs only verbal components.}
    - name: Bite
      to_hit: 8
      range: reach 5 ft
      damage: 1d6+5 piercing
      save: con
      dc: 13
      applies: Poisoned
      text: >-
        Fail: poisoned for 24 h, and unconscious while poisoned. Another creature can shake the target awake with an
        action.
    - name: Constrict
      to_hit: 6
      range: reach 10 ft
      damage: 2d6+3 bludgeoning
      applies: Grappled
      text: >-
        Only on a Medium or smaller creature. The target is grappled (escape DC 15) and restrained while held. Meanwhile
        it cannot constrict another.
    - name: Change Shape
      text: >-
        By magic it becomes a humanoid or beast of its CR or lower, or itself again; it reverts on death. Its gear is
        absorbed or carried, as it likes. It keeps its statistics and speech, but takes the form's AC, movement, Str,
        Dex and other actions. It gains whatever else the form has that it lacks, except class features, legendary
        actions and lair actions. If the form has a bite, it can use its own Bite.

- name: Crab
  size: tiny
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 2
  hit_dice: 1d4
  speed: 20
  movement: swim 20 ft
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 2
  skills: {stealth: 2}
  senses: blindsight 30 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Claw, to_hit: 0, range: reach 5 ft, damage: 1 bludgeoning}

- name: Crocodile
  size: large
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 19
  hit_dice: 3d10+3
  speed: 20
  movement: swim 30 ft
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  skills: {stealth: 2}
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Hold Breath, text: It can hold its breath for 15 min.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d10+2 piercing
      applies: Grappled
      text: The target is grappled (escape DC 12) and restrained while held. Meanwhile it cannot bite another.

- name: Cult Fanatic
  size: medium
  type: humanoid
  tags: any race
  ac: 13
  ac_note: leather armor
  hp: 22
  hit_dice: 6d8+6
  speed: 30
  str: 11
  dex: 14
  con: 12
  int: 10
  wis: 13
  cha: 14
  skills: {deception: 4, persuasion: 4, religion: 2}
  passive_perception: 11
  languages: any one language (usually Common)
  cr: "2"
  xp: 450
  level: 4
  casting: wis
  to_hit: 3
  dc: 11
  slots: [4, 3]
  spells:
    - Light
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Inflict Wounds
    - Shield of Faith
    - Hold Person
    - Spiritual Weapon
  traits:
    - {name: Dark Devotion, text: It has advantage on saves not to be charmed or frightened.}
  actions:
    - {name: Spellcasting, spell: true, dc: 11}
    - {name: Multiattack, makes: {Dagger: 2}, text: Both in melee.}
    - {name: Dagger, to_hit: 4, range: reach 5 ft or range 20/60 ft, damage: 1d4+2 piercing}

- name: Cultist
  size: medium
  type: humanoid
  tags: any race
  ac: 12
  ac_note: leather armor
  hp: 9
  hit_dice: 2d8
  speed: 30
  str: 11
  dex: 12
  con: 10
  int: 10
  wis: 11
  cha: 10
  skills: {deception: 2, religion: 2}
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "1/8"
  xp: 25
  traits:
    - {name: Dark Devotion, text: It has advantage on saves not to be charmed or frightened.}
  actions:
    - {name: Scimitar, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}
