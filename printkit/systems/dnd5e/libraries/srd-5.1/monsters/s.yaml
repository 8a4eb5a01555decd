- name: Saber-Toothed Tiger
  size: large
  type: beast
  ac: 12
  hp: 52
  hit_dice: 7d10+14
  speed: 40
  str: 18
  dex: 14
  con: 15
  int: 3
  wis: 12
  cha: 8
  skills: {perception: 3, stealth: 6}
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 14
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d10+5 piercing}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 2d6+5 slashing}

- name: Sahuagin
  size: medium
  type: humanoid
  tags: sahuagin
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 4d8+4
  speed: 30
  movement: swim 40 ft
  str: 13
  dex: 11
  con: 12
  int: 12
  wis: 13
  cha: 9
  skills: {perception: 5}
  senses: darkvision 120 ft
  passive_perception: 15
  languages: Sahuagin
  cr: "1/2"
  xp: 100
  traits:
    - {name: Blood Frenzy, text: It has advantage on melee attacks against a creature that is missing any HP.}
    - name: Limited Amphibiousness
      text: It breathes both air and water, but suffocates unless it goes underwater at least every 4 h.
    - {name: Shark Telepathy, text: "By magical, limited telepathy it can command any shark within 120 ft."}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}, text: "The Spear, in melee, may replace the Claws."}
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d4+1 piercing}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing}
    - name: Spear
      to_hit: 3
      range: reach 5 ft or range 20/60 ft
      damage: 1d6+1 piercing
      text: "With two hands in melee: 1d8+1 piercing."

- name: Salamander
  size: large
  type: elemental
  ac: 15
  ac_note: natural armor
  hp: 90
  hit_dice: 12d10+24
  speed: 30
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 10
  cha: 12
  vulnerabilities: cold
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Ignan
  cr: "5"
  xp: 1800
  traits:
    - {name: Heated Body, trigger: "a creature touches it, or hits it in melee from within 5 ft", damage: 2d6 fire}
    - {name: Heated Weapons, text: Its hits with metal melee weapons add 1d6 fire (already counted).}
  actions:
    - {name: Multiattack, makes: {Spear: 1, Tail: 1}}
    - name: Spear
      to_hit: 7
      range: reach 5 ft or range 20/60 ft
      damage: 2d6+4 piercing plus 1d6 fire
      text: "With two hands in melee: 2d8+4 piercing plus 1d6 fire."
    - name: Tail
      to_hit: 7
      range: reach 10 ft
      damage: 2d6+4 bludgeoning plus 2d6 fire
      applies: Grappled
      text: >-
        The target is grappled (escape DC 14) and restrained while held. Meanwhile its Tail hits that target
        automatically and can attack no other.

- name: Satyr
  size: medium
  type: fey
  ac: 14
  ac_note: leather armor
  hp: 31
  hit_dice: 7d8
  speed: 40
  str: 12
  dex: 16
  con: 11
  int: 12
  wis: 10
  cha: 14
  skills: {perception: 2, performance: 6, stealth: 5}
  passive_perception: 12
  languages: Common, Elvish, Sylvan
  cr: "1/2"
  xp: 100
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Ram, to_hit: 3, range: reach 5 ft, damage: 2d4+1 bludgeoning}
    - {name: Shortsword, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Shortbow, to_hit: 5, kind: ranged, range: range 80/320 ft, damage: 1d6+3 piercing}

- name: Scorpion
  size: tiny
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 1
  hit_dice: 1d4-1
  speed: 10
  str: 2
  dex: 11
  con: 8
  int: 1
  wis: 8
  cha: 2
  senses: blindsight 10 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  actions:
    - name: Sting
      to_hit: 2
      range: reach 5 ft
      damage: 1 piercing
      save: con
      dc: 9
      save_damage: 1d8 poison
      half: true

- name: Scout
  size: medium
  type: humanoid
  tags: any race
  ac: 13
  ac_note: leather armor
  hp: 16
  hit_dice: 3d8+3
  speed: 30
  str: 11
  dex: 14
  con: 12
  int: 11
  wis: 13
  cha: 11
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  passive_perception: 15
  languages: any one language (usually Common)
  cr: "1/2"
  xp: 100
  traits:
    - {name: Keen Hearing and Sight, text: It has advantage on Perception checks by hearing or sight.}
  actions:
    - {name: Multiattack, makes: {Shortsword: 2}, text: Or two Longbow attacks.}
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Sea Hag
  size: medium
  type: fey
  ac: 14
  ac_note: natural armor
  hp: 52
  hit_dice: 7d8+21
  speed: 30
  movement: swim 40 ft
  str: 16
  dex: 13
  con: 16
  int: 12
  wis: 12
  cha: 13
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Aquan, Common, Giant
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Horrific Appearance
      trigger: a humanoid starts its turn in the area and sees its true form
      area: 30 ft emanation
      save: wis
      dc: 11
      applies: Frightened
      text: >-
        Fail: frightened for 1 min; save again at each turn's end, with disadvantage if the hag is in line of sight. A
        target that passes, or for which it ends, is immune to its Horrific Appearance for 24 h. Unless surprised or
        shown the form suddenly, a target can look away to skip the first save; it then attacks the hag with
        disadvantage until the start of the target's next turn.
  actions:
    - {name: Claws, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - name: Death Glare
      kind: save
      range: 30 ft
      save: wis
      dc: 11
      text: "Magic, on one frightened creature that it sees and that sees it. Fail: the target drops to 0 HP."
    - name: Illusory Appearance
      text: >-
        A magical illusion makes it and its gear look like an ugly creature of about its size and humanoid shape, until
        it dies or ends this as a bonus action. Touch gives it away. Otherwise, seeing through it takes an action and a
        DC 16 Investigation check.

- name: Sea Horse
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  speed: 0
  movement: swim 20 ft
  str: 1
  dex: 12
  con: 8
  int: 1
  wis: 10
  cha: 2
  passive_perception: 10
  cr: "0"
  xp: 0
  traits:
    - {name: Water Breathing, text: It breathes only underwater.}

- name: Shadow
  size: medium
  type: undead
  ac: 12
  hp: 16
  hit_dice: 3d8+3
  speed: 40
  str: 6
  dex: 14
  con: 13
  int: 6
  wis: 10
  cha: 8
  skills: {stealth: 4}
  vulnerabilities: radiant
  resistances: acid, cold, fire, lightning, thunder; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Amorphous, text: It passes a 1 inch gap without squeezing.}
    - {name: Shadow Stealth, cost: bonus, text: In dim light or darkness it takes Hide. Its Stealth is +6 there.}
    - {name: Sunlight Weakness, text: "In sunlight it has disadvantage on attacks, checks and saves."}
  actions:
    - name: Strength Drain
      to_hit: 4
      range: reach 5 ft
      damage: 2d6+2 necrotic
      text: >-
        The target loses 1d4 Str until it finishes a short or long rest, and dies at Str 0. A humanoid that is not evil
        and dies of this attack gives rise to a new shadow 1d4 h later.

- name: Shambling Mound
  size: large
  type: plant
  ac: 15
  ac_note: natural armor
  hp: 136
  hit_dice: 16d10+48
  speed: 20
  movement: swim 20 ft
  str: 18
  dex: 8
  con: 16
  int: 5
  wis: 10
  cha: 5
  skills: {stealth: 2}
  resistances: cold, fire
  immunities: lightning, blinded, deafened, exhaustion
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 10
  cr: "5"
  xp: 1800
  traits:
    - {name: Lightning Absorption, text: "Lightning does not harm it: it regains that many HP instead."}
  actions:
    - name: Multiattack
      makes: {Slam: 2, Engulf: 1}
      text: Engulf only if both Slams hit one Medium or smaller target, which is then grappled (escape DC 14).
    - {name: Slam, to_hit: 7, range: reach 5 ft, damage: 2d8+4 bludgeoning}
    - name: Engulf
      applies: Restrained
      text: >-
        It engulfs one Medium or smaller creature that it has grappled, with no save; it holds one at a time. The target
        is blinded and restrained, cannot breathe, and moves with it. At the start of the mound's turn, the target makes
        a DC 14 Con save or takes 2d8+4 bludgeoning.

- name: Shield Guardian
  size: large
  type: construct
  ac: 17
  ac_note: natural armor
  hp: 142
  hit_dice: 15d10+60
  speed: 30
  str: 18
  dex: 8
  con: 18
  int: 7
  wis: 10
  cha: 3
  immunities: poison, charmed, exhaustion, frightened, paralyzed, poisoned
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 10
  languages: understands commands given in any language but can't speak
  cr: "7"
  xp: 2900
  traits:
    - name: Bound
      text: >-
        It is bound by magic to an amulet. On the same plane, it knows which way and how far off the amulet is, and the
        wearer can call it by telepathy. Within 60 ft of the wearer, it takes half of the wearer's damage, rounded up,
        in the wearer's place.
    - {name: Regeneration, text: "At the start of its turn it regains 10 HP, unless it is at 0 HP."}
    - name: Spell Storing
      text: >-
        A caster who wears its amulet can cast a spell of 4th level or lower into it, to no effect at the time. On the
        wearer's order, or on a trigger that the caster set, it casts that spell as the caster specified, with no
        components. Casting the spell or storing another loses the stored one.
  actions:
    - {name: Multiattack, makes: {Fist: 2}}
    - {name: Fist, to_hit: 7, range: reach 5 ft, damage: 2d6+4 bludgeoning}
    - name: Shield
      cost: reaction
      text: When the wearer of its amulet is attacked while within 5 ft of it, the wearer gets +2 AC.

- name: Shrieker
  size: medium
  type: plant
  ac: 5
  hp: 13
  hit_dice: 3d8
  speed: 0
  str: 1
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  immunities: blinded, deafened, frightened
  senses: blindsight 30 ft (blind beyond that)
  passive_perception: 6
  cr: "0"
  xp: 10
  traits:
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary fungus."}
  actions:
    - name: Shriek
      cost: reaction
      text: >-
        When bright light or a creature is within 30 ft, it shrieks, and is heard for 300 ft. It goes on until the cause
        leaves that range, and then for 1d4 more of its turns.

- name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 45
  hit_dice: 6d8+18
  speed: 30
  movement: fly 60 ft
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: cold
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d10+4 piercing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Cold Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      damage: 4d8 cold
      save: con
      dc: 13
      half: true
      text: Shares its recharge with Paralyzing Breath.
    - name: Paralyzing Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      save: con
      dc: 13
      applies: Paralyzed
      text: "Fail: paralyzed for 1 min; save again at each turn's end. Shares its recharge with Cold Breath."

- name: Skeleton
  size: medium
  type: undead
  ac: 13
  ac_note: armor scraps
  hp: 13
  hit_dice: 2d8+4
  speed: 30
  str: 10
  dex: 14
  con: 15
  int: 6
  wis: 8
  cha: 5
  vulnerabilities: bludgeoning
  immunities: poison, poisoned, exhaustion
  senses: darkvision 60 ft
  passive_perception: 9
  languages: understands all languages it spoke in life but can't speak
  cr: "1/4"
  xp: 50
  actions:
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Shortbow, to_hit: 4, kind: ranged, range: range 80/320 ft, damage: 1d6+2 piercing}

- name: Solar
  size: large
  type: celestial
  ac: 21
  ac_note: natural armor
  hp: 243
  hit_dice: 18d10+144
  speed: 50
  movement: fly 150 ft
  str: 26
  dex: 22
  con: 26
  int: 25
  wis: 25
  cha: 30
  saves: {int: 14, wis: 14, cha: 17}
  skills: {perception: 14}
  resistances: radiant; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: necrotic, poison, charmed, exhaustion, frightened, poisoned
  senses: truesight 120 ft
  passive_perception: 24
  languages: all, telepathy 120 ft
  cr: "21"
  xp: 33000
  legendary: 3
  casting: cha
  dc: 25
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - from: Invisibility
      at_will: true
      limit: self only
      text: It is invisible, with all that it wears and carries. The spell ends if it attacks or casts a spell.
    - {from: Blade Barrier, uses: 3}
    - {from: Dispel Evil and Good, uses: 3}
    - {from: Resurrection, uses: 3}
    - {from: Commune, uses: 1}
    - {from: Control Weather, uses: 1}
  traits:
    - {name: Angelic Weapons, text: Its weapon attacks count as magical and add 6d8 radiant (already counted).}
    - {name: Divine Awareness, text: It knows a lie when it hears one.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 25, text: It needs no material components.}
    - {name: Multiattack, makes: {Greatsword: 2}}
    - {name: Greatsword, to_hit: 15, range: reach 5 ft, damage: 4d6+8 slashing plus 6d8 radiant}
    - name: Slaying Longbow
      to_hit: 13
      kind: ranged
      range: range 150/600 ft
      damage: 2d8+6 piercing plus 6d8 radiant
      save: con
      dc: 15
      rider_when: at 100 HP or fewer
      text: "Fail: it dies."
    - name: Flying Sword
      text: >-
        Its greatsword hovers by magic in a free space within 5 ft. While it sees the sword, it can use a bonus action
        to fly it up to 50 ft and then attack once with it or take it back in hand. The sword counts as held against any
        effect, and falls if the solar dies.
    - name: Healing Touch
      uses: 4
      per: day
      range: touch
      healing: 8d8+4
      text: By magic, another creature is healed and rid of any curse, disease, poison, blindness or deafness.
    - name: Teleport
      cost: legendary
      text: It teleports by magic, with its gear, to a free space it sees within 120 ft.
    - name: Searing Burst
      cost: legendary
      points: 2
      kind: save
      area: 10 ft emanation
      damage: 4d6 fire plus 4d6 radiant
      save: dex
      dc: 23
      half: true
      text: Magic; only creatures it chooses are affected.
    - name: Blinding Gaze
      cost: legendary
      points: 3
      kind: save
      range: 30 ft
      save: con
      dc: 15
      applies: Blinded
      text: >-
        One creature that it sees and that sees it saves. Fail: blinded until magic such as lesser restoration cures it.

- name: Specter
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 0
  movement: fly 50 ft (hover)
  str: 1
  dex: 14
  con: 11
  int: 10
  wis: 10
  cha: 11
  resistances: acid, cold, fire, lightning, thunder; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands all languages it knew in life but can't speak
  cr: "1"
  xp: 200
  traits:
    - name: Incorporeal Movement
      text: >-
        It moves through creatures and objects as difficult terrain. Ending its turn in an object deals it 1d10 force.
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - name: Life Drain
      spell: true
      to_hit: 4
      kind: spell
      range: reach 5 ft
      damage: 3d6 necrotic
      save: con
      dc: 10
      text: >-
        Fail: the target's HP maximum drops by the damage taken until a long rest. The target dies at a maximum of 0.

- name: Spider
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  speed: 20
  movement: climb 20 ft
  str: 2
  dex: 14
  con: 8
  int: 1
  wis: 10
  cha: 2
  skills: {stealth: 4}
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "0"
  xp: 10
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Sense, text: "While touching a web, it knows just where every other creature touching that web is."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1 piercing
      save: con
      dc: 9
      save_damage: 1d4 poison
      text: A pass takes no poison.

- name: Spirit Naga
  size: large
  type: monstrosity
  ac: 15
  ac_note: natural armor
  hp: 75
  hit_dice: 10d10+20
  speed: 40
  str: 18
  dex: 17
  con: 14
  int: 16
  wis: 15
  cha: 16
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: poison, charmed, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Abyssal, Common
  cr: "8"
  xp: 3900
  level: 10
  casting: int
  to_hit: 6
  dc: 14
  slots: [4, 3, 3, 3, 2]
  spells:
    - Mage Hand
    - Minor Illusion
    - Ray of Frost
    - Charm Person
    - Detect Magic
    - Sleep
    - Detect Thoughts
    - Hold Person
    - Lightning Bolt
    - Water Breathing
    - Blight
    - Dimension Door
    - Dominate Person
  traits:
    - {name: Rejuvenation, text: "If it dies, it comes back with full HP in 1d6 days. Only wish can stop this."}
  actions:
    - {name: Spellcasting, spell: true, dc: 14, text: It needs only verbal components.}
    - name: Bite
      to_hit: 7
      range: reach 10 ft
      damage: 1d6+4 piercing
      save: con
      dc: 13
      save_damage: 7d8 poison
      half: true

- name: Sprite
  size: tiny
  type: fey
  ac: 15
  ac_note: leather armor
  hp: 2
  hit_dice: 1d4
  speed: 10
  movement: fly 40 ft
  str: 3
  dex: 18
  con: 10
  int: 14
  wis: 13
  cha: 11
  skills: {perception: 3, stealth: 8}
  passive_perception: 13
  languages: Common, Elvish, Sylvan
  cr: "1/4"
  xp: 50
  actions:
    - {name: Longsword, to_hit: 2, range: reach 5 ft, damage: 1 slashing}
    - name: Shortbow
      to_hit: 6
      kind: ranged
      range: range 40/160 ft
      damage: 1 piercing
      save: con
      dc: 10
      applies: Poisoned
      text: >-
        Fail: poisoned for 1 min. If the save totals 5 or less: also unconscious for that time, or until the target
        takes damage or another creature shakes it awake with an action.
    - name: Heart Sight
      kind: save
      range: touch
      save: cha
      dc: 10
      text: >-
        By magic it learns how a creature feels now. Fail: it also learns the target's alignment. Celestials, fiends and
        undead always fail.
    - name: Invisibility
      text: It and its gear turn invisible by magic while it concentrates, until it attacks or casts a spell.

- name: Spy
  size: medium
  type: humanoid
  tags: any race
  ac: 12
  hp: 27
  hit_dice: 6d8
  speed: 30
  str: 10
  dex: 15
  con: 10
  int: 12
  wis: 14
  cha: 16
  skills: {deception: 5, insight: 4, investigation: 5, perception: 6, persuasion: 5, sleight of hand: 4, stealth: 4}
  passive_perception: 16
  languages: any two languages
  cr: "1"
  xp: 200
  traits:
    - {name: Cunning Action, cost: bonus, text: "It takes Dash, Disengage or Hide."}
    - name: Sneak Attack (1/Turn)
      uses: 1
      per: turn
      adds_to: a weapon hit
      trigger: >-
        it has advantage; or it has no disadvantage, and an ally who is not incapacitated is within 5 ft of the target
      damage: 2d6
  actions:
    - {name: Multiattack, makes: {Shortsword: 2}}
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, to_hit: 4, kind: ranged, range: range 30/120 ft, damage: 1d6+2 piercing}

- name: Steam Mephit
  size: small
  type: elemental
  ac: 10
  hp: 21
  hit_dice: 6d6
  speed: 30
  movement: fly 30 ft
  str: 5
  dex: 11
  con: 10
  int: 11
  wis: 10
  cha: 12
  immunities: fire, poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Aquan, Ignan
  cr: "1/4"
  xp: 50
  casting: cha
  spells:
    - {from: Blur, uses: 1}
  traits:
    - name: Death Burst
      trigger: it dies
      area: 5 ft emanation
      damage: 1d8 fire
      save: dex
      dc: 10
      text: A pass takes no damage.
  actions:
    - {name: Innate Spellcasting, spell: true, text: It needs no material components.}
    - {name: Claws, to_hit: 2, range: reach 5 ft, damage: 1d4 slashing plus 1d4 fire}
    - {name: Steam Breath, recharge: 6, kind: save, area: 15 ft cone, damage: 1d8 fire, save: dex, dc: 10, half: true}

- name: Stirge
  size: tiny
  type: beast
  ac: 14
  ac_note: natural armor
  hp: 2
  hit_dice: 1d4
  speed: 10
  movement: fly 40 ft
  str: 4
  dex: 16
  con: 11
  int: 2
  wis: 8
  cha: 6
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "1/8"
  xp: 25
  actions:
    - name: Blood Drain
      to_hit: 5
      range: reach 5 ft
      damage: 1d4+3 piercing
      text: >-
        It attaches, and then makes no attacks: the target loses 1d4+3 HP at the start of the stirge's turn. It lets go
        for 5 ft of movement, and does so once it has drained 10 HP or the target dies. Anyone, the target too, can pull
        it off with an action.

- name: Stone Giant
  size: huge
  type: giant
  ac: 17
  ac_note: natural armor
  hp: 126
  hit_dice: 11d12+55
  speed: 40
  str: 23
  dex: 15
  con: 20
  int: 10
  wis: 12
  cha: 9
  saves: {dex: 5, con: 8, wis: 4}
  skills: {athletics: 12, perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Giant
  cr: "7"
  xp: 2900
  traits:
    - {name: Stone Camouflage, text: It has advantage on Stealth checks to hide among rocks.}
  actions:
    - {name: Multiattack, makes: {Greatclub: 2}}
    - {name: Greatclub, to_hit: 9, range: reach 15 ft, damage: 3d8+6 bludgeoning}
    - name: Rock
      to_hit: 9
      kind: ranged
      range: range 60/240 ft
      damage: 4d10+6 bludgeoning
      save: str
      dc: 17
      applies: Prone
      text: "Fail: a creature falls prone."
    - name: Rock Catching
      cost: reaction
      text: >-
        When a rock or the like is hurled at it, it makes a DC 10 Dex save. Pass: it catches the thing and takes no
        bludgeoning damage.

- name: Stone Golem
  size: large
  type: construct
  ac: 17
  ac_note: natural armor
  hp: 178
  hit_dice: 17d10+85
  speed: 30
  str: 22
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  immunities: poison, psychic; bludgeoning, piercing and slashing from nonmagical attacks that aren't adamantine; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: understands the languages of its creator but can't speak
  cr: "10"
  xp: 5900
  traits:
    - {name: Immutable Form, text: No spell or effect can change its form.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 10, range: reach 5 ft, damage: 3d8+6 bludgeoning}
    - name: Slow
      recharge: 5
      kind: save
      area: 10 ft emanation
      save: wis
      dc: 17
      text: >-
        Magic, on any creatures it sees and chooses. Fail: for 1 min the target has half speed and no reactions, makes
        at most one attack on its turn, and takes an action or a bonus action but not both; save again at each turn's
        end.

- name: Storm Giant
  size: huge
  type: giant
  ac: 16
  ac_note: scale mail
  hp: 230
  hit_dice: 20d12+100
  speed: 50
  movement: swim 50 ft
  str: 29
  dex: 14
  con: 20
  int: 16
  wis: 18
  cha: 18
  saves: {str: 14, con: 10, wis: 9, cha: 9}
  skills: {arcana: 8, athletics: 14, history: 8, perception: 9}
  resistances: cold
  immunities: lightning, thunder
  passive_perception: 19
  languages: Common, Giant
  cr: "13"
  xp: 10000
  casting: cha
  dc: 17
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Feather Fall, at_will: true}
    - {from: Levitate, at_will: true}
    - {from: Light, at_will: true}
    - {from: Control Weather, uses: 3}
    - {from: Water Breathing, uses: 3}
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 17, text: It needs no material components.}
    - {name: Multiattack, makes: {Greatsword: 2}}
    - {name: Greatsword, to_hit: 14, range: reach 10 ft, damage: 6d6+9 slashing}
    - {name: Rock, to_hit: 14, kind: ranged, range: range 60/240 ft, damage: 4d12+9 bludgeoning}
    - name: Lightning Strike
      recharge: 5
      kind: save
      range: 500 ft
      area: 10 ft sphere
      damage: 12d8 lightning
      save: dex
      dc: 17
      half: true
      text: A magical bolt strikes a point it sees.

- name: Succubus/Incubus
  size: medium
  type: fiend
  tags: shapechanger
  ac: 15
  ac_note: natural armor
  hp: 66
  hit_dice: 12d8+12
  speed: 30
  movement: fly 60 ft
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: cold, fire, lightning, poison; bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Abyssal, Common, Infernal, telepathy 60 ft
  cr: "4"
  xp: 1100
  traits:
    - name: Telepathic Bond
      text: Its telepathy reaches a creature it has charmed at any distance, even on another plane.
    - name: Shapechanger
      text: >-
        With an action it becomes a Small or Medium humanoid, or itself again. Only its size and speed change: without
        wings it cannot fly. Its gear does not change, and it reverts on death.
  actions:
    - {name: Claw (Fiend Form Only), to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - name: Charm
      kind: save
      range: 30 ft
      save: wis
      dc: 15
      applies: Charmed
      text: >-
        Magic, on one humanoid it sees. Fail: charmed for 1 day, and obeys its spoken or telepathic orders. The target
        saves again if it suffers any harm or gets a suicidal order; a pass ends it. A target that passes, or for which
        it ends, is immune to its Charm for 24 h. It holds one target at a time: charming another frees the first.
    - name: Draining Kiss
      kind: save
      damage: 5d10+5 psychic
      save: con
      dc: 15
      half: true
      text: >-
        Magic, on a creature that is willing or that it has charmed. Pass or fail, the target's HP maximum drops by the
        damage taken until a long rest. The target dies at a maximum of 0.
    - {name: Etherealness, text: "By magic it crosses from the Material Plane to the Ethereal, or back."}

- name: Swarm of Bats
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 0
  movement: fly 30 ft
  str: 5
  dex: 15
  con: 10
  int: 2
  wis: 12
  cha: 4
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 60 ft
  passive_perception: 11
  cr: "1/4"
  xp: 50
  traits:
    - {name: Echolocation, text: It has no blindsight while deafened.}
    - {name: Keen Hearing, text: It has advantage on Perception checks by hearing.}
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny bat could. It cannot regain HP or gain
        temporary HP.
  actions:
    - name: Bites
      to_hit: 4
      range: reach 0 ft
      damage: 2d4 piercing
      text: "Only on a target in its space. At half its HP or fewer: 1d4 piercing instead."

- name: Swarm of Beetles
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 5d8
  speed: 20
  movement: burrow 5 ft, climb 20 ft
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny insect could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Bites
      to_hit: 3
      range: reach 0 ft
      damage: 4d4 piercing
      text: "Only on a target in its space. At half its HP or fewer: 2d4 piercing instead."

- name: Swarm of Centipedes
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 5d8
  speed: 20
  movement: climb 20 ft
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny insect could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Bites
      to_hit: 3
      range: reach 0 ft
      damage: 4d4 piercing
      text: >-
        Only on a target in its space. At half its HP or fewer: 2d4 piercing instead. A creature that it drops to 0 HP
        is stable, but poisoned for 1 h even if healed, and paralyzed while poisoned.

- name: Swarm of Insects
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 5d8
  speed: 20
  movement: climb 20 ft
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny insect could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Bites
      to_hit: 3
      range: reach 0 ft
      damage: 4d4 piercing
      text: "Only on a target in its space. At half its HP or fewer: 2d4 piercing instead."

- name: Swarm of Poisonous Snakes
  size: medium
  type: swarm of Tiny beasts
  ac: 14
  hp: 36
  hit_dice: 8d8
  speed: 30
  movement: swim 30 ft
  str: 8
  dex: 18
  con: 11
  int: 1
  wis: 10
  cha: 3
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 10
  cr: "2"
  xp: 450
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny snake could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Bites
      to_hit: 6
      range: reach 0 ft
      damage: 2d6 piercing
      save: con
      dc: 10
      save_damage: 4d6 poison
      half: true
      text: Only on a creature in its space. At half its HP or fewer, the piercing damage is 1d6.

- name: Swarm of Quippers
  size: medium
  type: swarm of Tiny beasts
  ac: 13
  hp: 28
  hit_dice: 8d8-8
  speed: 0
  movement: swim 40 ft
  str: 13
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 60 ft
  passive_perception: 8
  cr: "1"
  xp: 200
  traits:
    - {name: Blood Frenzy, text: It has advantage on melee attacks against a creature that is missing any HP.}
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny quipper could. It cannot regain HP or
        gain temporary HP.
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - name: Bites
      to_hit: 5
      range: reach 0 ft
      damage: 4d6 piercing
      text: "Only on a target in its space. At half its HP or fewer: 2d6 piercing instead."

- name: Swarm of Rats
  size: medium
  type: swarm of Tiny beasts
  ac: 10
  hp: 24
  hit_dice: 7d8-7
  speed: 30
  str: 9
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 3
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny rat could. It cannot regain HP or gain
        temporary HP.
  actions:
    - name: Bites
      to_hit: 2
      range: reach 0 ft
      damage: 2d6 piercing
      text: "Only on a target in its space. At half its HP or fewer: 1d6 piercing instead."

- name: Swarm of Ravens
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  hp: 24
  hit_dice: 7d8-7
  speed: 10
  movement: fly 50 ft
  str: 6
  dex: 14
  con: 8
  int: 3
  wis: 12
  cha: 6
  skills: {perception: 5}
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  passive_perception: 15
  cr: "1/4"
  xp: 50
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny raven could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Beaks
      to_hit: 4
      range: reach 5 ft
      damage: 2d6 piercing
      text: "Only on a target in its space. At half its HP or fewer: 1d6 piercing instead."

- name: Swarm of Spiders
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 5d8
  speed: 20
  movement: climb 20 ft
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny insect could. It cannot regain HP or
        gain temporary HP.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Sense, text: "While touching a web, it knows just where every other creature touching that web is."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - name: Bites
      to_hit: 3
      range: reach 0 ft
      damage: 4d4 piercing
      text: "Only on a target in its space. At half its HP or fewer: 2d4 piercing instead."

- name: Swarm of Wasps
  size: medium
  type: swarm of Tiny beasts
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 5d8
  speed: 5
  movement: fly 30 ft
  str: 3
  dex: 13
  con: 10
  int: 1
  wis: 7
  cha: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - name: Swarm
      text: >-
        It can share a space with another creature, and pass any gap that a Tiny insect could. It cannot regain HP or
        gain temporary HP.
  actions:
    - name: Bites
      to_hit: 3
      range: reach 0 ft
      damage: 4d4 piercing
      text: "Only on a target in its space. At half its HP or fewer: 2d4 piercing instead."
