- name: Darkmantle
  size: small
  type: monstrosity
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  speed: 10
  movement: fly 30 ft
  str: 16
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  skills: {stealth: 3}
  senses: blindsight 60 ft
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Echolocation, text: It has no blindsight while deafened.}
    - name: False Appearance
      text: While it keeps still, it looks just like a stalactite, stalagmite or other cave formation.
  actions:
    - name: Crush
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning
      text: >-
        It attaches. If it had advantage and the target is Medium or smaller, it covers the head: the target is blinded
        and cannot breathe while it stays there. While attached it attacks only that target, with advantage, has speed 0
        with no bonuses, and moves with the target. An action and a DC 13 Str check pulls it off. It lets go for 5 ft of
        movement on its turn.
    - name: Darkness Aura
      uses: 1
      per: day
      area: 15 ft emanation
      text: >-
        Magical darkness moves with it and goes round corners while it concentrates, for up to 10 min. Darkvision and
        natural light cannot pierce it. Where it overlaps light from a spell of 2nd level or lower, that spell is
        dispelled.

- name: Death Dog
  size: medium
  type: monstrosity
  ac: 12
  hp: 39
  hit_dice: 6d8+12
  speed: 40
  str: 15
  dex: 14
  con: 14
  int: 3
  wis: 13
  cha: 6
  skills: {perception: 5, stealth: 4}
  senses: darkvision 120 ft
  passive_perception: 15
  cr: "1"
  xp: 200
  traits:
    - name: Two-Headed
      text: >-
        It has advantage on Perception checks, and on saves not to be blinded, charmed, deafened, frightened, stunned or
        knocked unconscious.
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing
      save: con
      dc: 12
      applies: Poisoned
      text: >-
        Fail: a creature is diseased, and poisoned until cured. The target saves again every 24 h, and each fail lowers
        its HP maximum by 1d10 until the cure. The target dies at a maximum of 0.

- name: Deep Gnome (Svirfneblin)
  size: small
  type: humanoid
  tags: gnome
  ac: 15
  ac_note: chain shirt
  hp: 16
  hit_dice: 3d6+6
  speed: 20
  str: 15
  dex: 14
  con: 14
  int: 12
  wis: 10
  cha: 9
  skills: {investigation: 3, perception: 2, stealth: 4}
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Gnomish, Terran, Undercommon
  cr: "1/2"
  xp: 100
  casting: int
  dc: 11
  spells:
    - {from: Nondetection, at_will: true, limit: self only}
    - {from: Blindness/Deafness, uses: 1}
    - {from: Blur, uses: 1}
    - {from: Disguise Self, uses: 1}
  traits:
    - {name: Stone Camouflage, text: It has advantage on Stealth checks to hide among rocks.}
    - {name: Gnome Cunning, text: "It has advantage on Int, Wis and Cha saves against magic."}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 11, text: It needs no material components.}
    - {name: War Pick, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}
    - name: Poisoned Dart
      to_hit: 4
      kind: ranged
      range: range 30/120 ft
      damage: 1d4+2 piercing
      save: con
      dc: 12
      applies: Poisoned
      text: "Fail: poisoned for 1 min; save again at each turn's end."

- name: Deer
  size: medium
  type: beast
  ac: 13
  hp: 4
  hit_dice: 1d8
  speed: 50
  str: 11
  dex: 16
  con: 11
  int: 2
  wis: 14
  cha: 5
  passive_perception: 12
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1d4 piercing}

- name: Deva
  size: medium
  type: celestial
  ac: 17
  ac_note: natural armor
  hp: 136
  hit_dice: 16d8+64
  speed: 30
  movement: fly 90 ft
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 20
  cha: 20
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: radiant; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: charmed, exhaustion, frightened
  senses: darkvision 120 ft
  passive_perception: 19
  languages: all, telepathy 120 ft
  cr: "10"
  xp: 5900
  casting: cha
  dc: 17
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Commune, uses: 1}
    - {from: Raise Dead, uses: 1}
  traits:
    - {name: Angelic Weapons, text: Its weapon attacks count as magical and add 4d8 radiant (already counted).}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 17, text: It needs only verbal components.}
    - {name: Multiattack, makes: {Mace: 2}}
    - {name: Mace, to_hit: 8, range: reach 5 ft, damage: 1d6+4 bludgeoning plus 4d8 radiant}
    - name: Healing Touch
      uses: 3
      per: day
      range: touch
      healing: 4d8+2
      text: By magic, another creature is healed and rid of any curse, disease, poison, blindness or deafness.
    - name: Change Shape
      text: >-
        By magic it becomes a humanoid or beast of its CR or lower, or itself again; it reverts on death. Its gear is
        absorbed or carried, as it likes. It keeps its statistics and speech, but takes the form's AC, movement, Str,
        Dex and special senses. It gains whatever else the form has that it lacks, except class features, legendary
        actions and lair actions.

- name: Dire Wolf
  size: large
  type: beast
  ac: 14
  ac_note: natural armor
  hp: 37
  hit_dice: 5d10+10
  speed: 50
  str: 17
  dex: 15
  con: 15
  int: 3
  wis: 12
  cha: 7
  skills: {perception: 3, stealth: 4}
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 piercing
      save: str
      dc: 13
      applies: Prone
      text: "Fail: a creature falls prone."

- name: Djinni
  size: large
  type: elemental
  ac: 17
  ac_note: natural armor
  hp: 161
  hit_dice: 14d10+84
  speed: 30
  movement: fly 90 ft
  str: 21
  dex: 15
  con: 22
  int: 15
  wis: 16
  cha: 20
  saves: {dex: 6, wis: 7, cha: 9}
  immunities: lightning, thunder
  senses: darkvision 120 ft
  passive_perception: 13
  languages: Auran
  cr: "11"
  xp: 7200
  casting: cha
  to_hit: 9
  dc: 17
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Thunderwave, at_will: true}
    - {from: Create Food and Water, uses: 3, limit: may make wine in place of water}
    - {from: Tongues, uses: 3}
    - {from: Wind Walk, uses: 3}
    - {from: Conjure Elemental, uses: 1, limit: air elemental only}
    - {from: Creation, uses: 1}
    - {from: Gaseous Form, uses: 1}
    - {from: Invisibility, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Plane Shift, uses: 1}
  traits:
    - {name: Elemental Demise, text: "When it dies, its body turns to a warm breeze and only its gear remains."}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 17, text: It needs no material components.}
    - {name: Multiattack, makes: {Scimitar: 3}}
    - name: Scimitar
      to_hit: 9
      range: reach 5 ft
      damage: 2d6+5 slashing plus 1d6 lightning
      text: It may make the 1d6 thunder instead.
    - name: Create Whirlwind
      kind: save
      range: 120 ft
      area: 5 ft cylinder
      save: str
      dc: 18
      applies: Restrained
      text: >-
        A magical whirlwind 30 ft tall forms at a point it sees, and lasts while it concentrates and keeps it in sight.
        Any other creature that enters saves. Fail: restrained. With an action it moves the whirlwind up to 60 ft, with
        those caught. Anyone's action and a DC 18 Str check frees one creature, even itself, to the nearest space
        outside.

- name: Doppelganger
  size: medium
  type: monstrosity
  tags: shapechanger
  ac: 14
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  str: 11
  dex: 18
  con: 14
  int: 11
  wis: 12
  cha: 14
  skills: {deception: 6, insight: 3}
  immunities: charmed
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common
  cr: "3"
  xp: 700
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a Small or Medium humanoid that it has seen, or itself again. Only its size changes.
        Its gear does not change, and it reverts on death.
    - {name: Ambusher, text: In the first round of combat it attacks with advantage any creature that it surprised.}
    - name: Surprise Attack
      adds_to: any hit
      trigger: in the first round of combat, on a creature that it surprised
      damage: 3d6
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 6, range: reach 5 ft, damage: 1d6+4 bludgeoning}
    - name: Read Thoughts
      range: 60 ft
      text: >-
        By magic it reads one creature's surface thoughts, for as long as it concentrates and the target stays in range.
        Meanwhile it has advantage on Insight, Deception, Intimidation and Persuasion against the target. Thin lead, 2
        inches of metal, 2 ft of stone, or 3 ft of wood or dirt blocks this.

- name: Draft Horse
  size: large
  type: beast
  ac: 10
  hp: 19
  hit_dice: 3d10+3
  speed: 40
  str: 18
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d4+4 bludgeoning}

- name: Dragon Turtle
  size: gargantuan
  type: dragon
  ac: 20
  ac_note: natural armor
  hp: 341
  hit_dice: 22d20+110
  speed: 20
  movement: swim 40 ft
  str: 25
  dex: 10
  con: 20
  int: 10
  wis: 12
  cha: 12
  saves: {dex: 6, con: 11, wis: 7}
  resistances: fire
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Aquan, Draconic
  cr: "17"
  xp: 18000
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}, text: One Tail may replace both Claws.}
    - {name: Bite, to_hit: 13, range: reach 15 ft, damage: 3d12+7 piercing}
    - {name: Claw, to_hit: 13, range: reach 10 ft, damage: 2d8+7 slashing}
    - name: Tail
      to_hit: 13
      range: reach 15 ft
      damage: 3d12+7 bludgeoning
      save: str
      dc: 20
      applies: Prone
      text: "Fail: a creature is pushed up to 10 ft away and falls prone."
    - name: Steam Breath
      recharge: 5
      kind: save
      area: 60 ft cone
      damage: 15d6 fire
      save: con
      dc: 18
      half: true
      text: Being underwater gives no resistance to it.

- name: Dretch
  size: small
  type: fiend
  tags: demon
  ac: 11
  ac_note: natural armor
  hp: 18
  hit_dice: 4d6+4
  speed: 20
  str: 11
  dex: 11
  con: 12
  int: 5
  wis: 8
  cha: 3
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Abyssal, telepathy 60 ft (works only with creatures that understand Abyssal)
  cr: "1/4"
  xp: 50
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1d6 piercing}
    - {name: Claws, to_hit: 2, range: reach 5 ft, damage: 2d4 slashing}
    - name: Fetid Cloud
      uses: 1
      per: day
      kind: save
      area: 10 ft emanation
      save: con
      dc: 11
      applies: Poisoned
      text: >-
        Gas goes round corners and lightly obscures the area for 1 min, or until a strong wind clears it. A creature
        that starts a turn there saves. Fail: poisoned until the start of the target's next turn; meanwhile the target
        has no reactions, and takes an action or a bonus action but not both.

- name: Drider
  size: large
  type: monstrosity
  ac: 19
  ac_note: natural armor
  hp: 123
  hit_dice: 13d10+52
  speed: 30
  movement: climb 30 ft
  str: 16
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 12
  skills: {perception: 5, stealth: 9}
  senses: darkvision 120 ft
  passive_perception: 15
  languages: Elvish, Undercommon
  cr: "6"
  xp: 2300
  casting: wis
  dc: 13
  spells:
    - {from: Dancing Lights, at_will: true}
    - {from: Darkness, uses: 1}
    - {from: Faerie Fire, uses: 1}
  traits:
    - {name: Fey Ancestry, text: "It has advantage on saves not to be charmed, and no magic can make it sleep."}
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 13, text: It needs no material components.}
    - name: Multiattack
      makes: {Longsword: 3}
      text: Or three Longbow attacks. A Bite may replace one attack of either kind.
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d4 piercing plus 2d8 poison}
    - {name: Longsword, to_hit: 6, range: reach 5 ft, damage: 1d8+3 slashing, text: "With two hands: 1d10+3 slashing."}
    - {name: Longbow, to_hit: 6, kind: ranged, range: range 150/600 ft, damage: 1d8+3 piercing plus 1d8 poison}

- name: Drow
  size: medium
  type: humanoid
  tags: elf
  ac: 15
  ac_note: chain shirt
  hp: 13
  hit_dice: 3d8
  speed: 30
  str: 10
  dex: 14
  con: 10
  int: 11
  wis: 11
  cha: 12
  skills: {perception: 2, stealth: 4}
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Elvish, Undercommon
  cr: "1/4"
  xp: 50
  casting: cha
  dc: 11
  spells:
    - {from: Dancing Lights, at_will: true}
    - {from: Darkness, uses: 1}
    - {from: Faerie Fire, uses: 1}
  traits:
    - {name: Fey Ancestry, text: "It has advantage on saves not to be charmed, and no magic can make it sleep."}
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 11, text: It needs no material components.}
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - name: Hand Crossbow
      to_hit: 4
      kind: ranged
      range: range 30/120 ft
      damage: 1d6+2 piercing
      save: con
      dc: 13
      applies: Poisoned
      text: >-
        Fail: poisoned for 1 h. Fail by 5 or more: also unconscious while poisoned, until the target takes damage or
        another creature shakes it awake with an action.

- name: Druid
  size: medium
  type: humanoid
  tags: any race
  ac: 11
  ac_note: 16 with barkskin
  hp: 27
  hit_dice: 5d8+5
  speed: 30
  str: 10
  dex: 12
  con: 13
  int: 12
  wis: 15
  cha: 11
  skills: {medicine: 4, nature: 3, perception: 4}
  passive_perception: 14
  languages: Druidic plus any two languages
  cr: "2"
  xp: 450
  level: 4
  casting: wis
  to_hit: 4
  dc: 12
  slots: [4, 3]
  spells:
    - Druidcraft
    - Produce Flame
    - Shillelagh
    - Entangle
    - Longstrider
    - Speak with Animals
    - Thunderwave
    - Animal Messenger
    - Barkskin
  actions:
    - {name: Spellcasting, spell: true, dc: 12}
    - name: Quarterstaff
      to_hit: 2
      range: reach 5 ft
      damage: 1d6 bludgeoning
      text: "With two hands: 1d8 bludgeoning. With shillelagh: +4 to hit and 1d8+2 bludgeoning."

- name: Dryad
  size: medium
  type: fey
  ac: 11
  ac_note: 16 with barkskin
  hp: 22
  hit_dice: 5d8
  speed: 30
  str: 10
  dex: 12
  con: 11
  int: 14
  wis: 15
  cha: 18
  skills: {perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Elvish, Sylvan
  cr: "1"
  xp: 200
  casting: cha
  dc: 14
  spells:
    - {from: Druidcraft, at_will: true}
    - {from: Entangle, uses: 3}
    - {from: Goodberry, uses: 3}
    - {from: Barkskin, uses: 1}
    - {from: Pass Without Trace, uses: 1}
    - {from: Shillelagh, uses: 1}
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Speak with Beasts and Plants, text: It can talk with beasts and plants.}
    - name: Tree Stride
      text: >-
        Once on its turn, for 10 ft of movement, it steps by magic into a living tree in reach and out of another within
        60 ft of that one, to a free space within 5 ft of it. Both trees must be Large or bigger.
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 14, text: It needs no material components.}
    - name: Club
      to_hit: 2
      range: reach 5 ft
      damage: 1d4 bludgeoning
      text: "With shillelagh: +6 to hit and 1d8+4 bludgeoning."
    - name: Fey Charm
      kind: save
      range: 30 ft
      save: wis
      dc: 14
      applies: Charmed
      text: >-
        Magic, on one humanoid or beast that it sees and that sees it. Fail: charmed for 24 h. The target is not
        controlled, but heeds and protects the dryad as a trusted friend, and takes its requests and deeds in the best
        light. The target saves again each time the dryad or its allies harm it; a pass ends it. It also ends if the
        dryad dies, is on another plane, or ends it as a bonus action. Any pass: immune to its Fey Charm for 24 h. It
        can hold one humanoid and three beasts at most.

- name: Duergar
  size: medium
  type: humanoid
  tags: dwarf
  ac: 16
  ac_note: scale mail, shield
  hp: 26
  hit_dice: 4d8+8
  speed: 25
  str: 14
  dex: 11
  con: 14
  int: 11
  wis: 10
  cha: 9
  resistances: poison
  senses: darkvision 120 ft
  passive_perception: 10
  languages: Dwarvish, Undercommon
  cr: "1"
  xp: 200
  traits:
    - name: Duergar Resilience
      text: It has advantage on saves against poison, spells and illusions, and on those not to be charmed or paralyzed.
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - name: Enlarge (once a rest)
      uses: 1
      per: rest
      text: >-
        For 1 min it and its gear grow by magic to Large, or as big as the room allows. It has advantage on Str checks
        and Str saves, and its Str weapon attacks roll double damage dice (shown with each attack).
    - {name: War Pick, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing, text: "While enlarged: 2d8+2 piercing."}
    - name: Javelin
      to_hit: 4
      range: reach 5 ft or range 30/120 ft
      damage: 1d6+2 piercing
      text: "While enlarged: 2d6+2 piercing."
    - name: Invisibility (once a rest)
      uses: 1
      per: rest
      text: >-
        It and its gear turn invisible by magic while it concentrates, for up to 1 h. This ends if it attacks, casts a
        spell or uses Enlarge.

- name: Dust Mephit
  size: small
  type: elemental
  ac: 12
  hp: 17
  hit_dice: 5d6
  speed: 30
  movement: fly 30 ft
  str: 5
  dex: 14
  con: 10
  int: 9
  wis: 11
  cha: 10
  skills: {perception: 2, stealth: 4}
  vulnerabilities: fire
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Auran, Terran
  cr: "1/2"
  xp: 100
  casting: cha
  spells:
    - {from: Sleep, uses: 1}
  traits:
    - name: Death Burst
      trigger: it dies
      area: 5 ft emanation
      save: con
      dc: 10
      applies: Blinded
      text: "Fail: blinded for 1 min. The target may save again on each of its turns; a pass ends it."
  actions:
    - {name: Innate Spellcasting, spell: true, text: It needs no material components.}
    - {name: Claws, to_hit: 4, range: reach 5 ft, damage: 1d4+2 slashing}
    - name: Blinding Breath
      recharge: 6
      kind: save
      area: 15 ft cone
      save: dex
      dc: 10
      applies: Blinded
      text: "Fail: blinded for 1 min; save again at each turn's end."
