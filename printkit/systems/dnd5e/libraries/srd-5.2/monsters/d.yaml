- name: Darkmantle
  size: small
  type: aberration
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
  initiative: 3
  skills: {stealth: 3}
  senses: blindsight 60 ft
  passive_perception: 10
  cr: "1/2"
  xp: 100
  actions:
    - name: Crush
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning
      text: It attaches to the target. If the attack had advantage, it also covers a Medium or smaller target, which is blinded and suffocating until it comes off. While attached it attacks only that target, with advantage, has speed 0 with no bonuses, and moves with the target. The target can pull it off with an action and a DC 13 Str (Athletics) check. It lets go on its turn for 5 ft of movement.
    - name: Darkness Aura
      uses: 1
      per: day
      area: 15 ft emanation
      text: >-
        Magical darkness fills the area while it concentrates, for up to 10 min. Neither darkvision nor any light gets
        through.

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
  initiative: 2
  skills: {perception: 5, stealth: 4}
  immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  senses: darkvision 120 ft
  passive_perception: 15
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 12
      applies: Poisoned
      text: "Fail: poisoned, and while poisoned a long rest does not restore the target's HP maximum. The target repeats the save every 24 h, and a pass ends the effect. Each further fail while poisoned lowers the target's HP maximum by 1d10."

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
  initiative: 3
  skills: {perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "0"
  xp: 10
  traits:
    - {name: Agile, text: Moving out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Ram, to_hit: 2, range: reach 5 ft, damage: 1d4 bludgeoning}

- name: Deva
  size: medium
  type: celestial
  tags: angel
  ac: 17
  hp: 229
  hit_dice: 27d8+108
  speed: 30
  movement: fly 90 ft (hover)
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 20
  cha: 20
  initiative: 4
  saves: {wis: 9, cha: 9}
  skills: {insight: 9, perception: 9}
  resistances: radiant
  immunities: charmed, exhaustion, frightened
  senses: darkvision 120 ft
  passive_perception: 19
  languages: all; telepathy 120 ft
  cr: "10"
  xp: 5900
  casting: cha
  dc: 17
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - from: Shapechange
      at_will: true
      concentration: false
      text: >-
        It becomes a kind of beast or humanoid that it has seen, of CR up to its own. A Magic action changes form again.
        It uses the form's statistics, but keeps its type, alignment, personality, Int, Wis, Cha, HP, Hit Dice,
        proficiencies, ability to communicate and Spellcasting. It gains no temporary HP. Its gear drops or reshapes to
        fit, as it chooses.
    - {from: Commune, uses: 1}
    - {from: Raise Dead, uses: 1}
    - {from: Cure Wounds, limit: by Divine Aid}
    - {from: Lesser Restoration, limit: by Divine Aid}
    - {from: Remove Curse, limit: by Divine Aid}
  traits:
    - name: Exalted Restoration
      text: If it dies outside Mount Celestia, its body vanishes and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Holy Mace: 2}}
    - {name: Holy Mace, to_hit: 8, range: reach 5 ft, damage: 1d6+4 bludgeoning plus 4d8 radiant}
    - {name: Spellcasting, spell: true, dc: 17, text: It needs no material components.}
    - name: Divine Aid
      cost: bonus
      uses: 2
      per: day
      text: It casts Cure Wounds, Lesser Restoration or Remove Curse.

- name: Dire Wolf
  size: large
  type: beast
  ac: 14
  hp: 22
  hit_dice: 3d10+6
  speed: 50
  str: 17
  dex: 15
  con: 15
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  skills: {perception: 5, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "1"
  xp: 200
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d10+3 piercing
      applies: Prone
      text: A Large or smaller target falls prone.

- name: Djinni
  size: large
  type: elemental
  tags: genie
  ac: 17
  hp: 218
  hit_dice: 19d10+114
  speed: 30
  movement: fly 90 ft (hover)
  str: 21
  dex: 15
  con: 22
  int: 15
  wis: 16
  cha: 20
  initiative: 2
  saves: {dex: 6, wis: 7}
  immunities: lightning, thunder
  senses: darkvision 120 ft
  passive_perception: 13
  languages: Primordial (Auran)
  cr: "11"
  xp: 7200
  casting: cha
  dc: 17
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Create Food and Water, uses: 2, limit: may make wine in place of water}
    - {from: Tongues, uses: 2}
    - {from: Wind Walk, uses: 2}
    - {from: Creation, uses: 1}
    - {from: Gaseous Form, uses: 1}
    - {from: Invisibility, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Plane Shift, uses: 1}
  traits:
    - name: Elemental Restoration
      text: If it dies outside the Elemental Plane of Air, it turns to mist and returns there after 1d4 days in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Wishes
      text: There is a 30% chance that it knows Wish. It casts the spell only for a non-genie who states a wish that it understands, and suffers none of the stress. After three castings it must wait 365 days.
  actions:
    - {name: Multiattack, makes: {Storm Blade: 3}, text: Any of the attacks may instead be Storm Bolt.}
    - {name: Storm Blade, to_hit: 9, range: reach 5 ft, damage: 2d6+5 slashing plus 2d6 lightning}
    - name: Storm Bolt
      to_hit: 9
      kind: ranged
      range: range 120 ft
      damage: 3d8 thunder
      applies: Prone
      text: A Large or smaller target falls prone.
    - name: Create Whirlwind
      kind: save
      range: range 120 ft
      save: str
      dc: 17
      area: 20 ft cylinder
      applies: Restrained
      text: "A whirlwind 60 ft high forms at a point it can see and lasts while it concentrates. At the start of its turn it may move the whirlwind up to 20 ft. Any other creature saves on entering the whirlwind or when the whirlwind enters its space, at most once a turn. Fail: restrained while inside, carried along, and 6d6 thunder at the start of the target's turn; save again at each turn's end."
    - {name: Spellcasting, spell: true, dc: 17, text: It needs no material components.}

- name: Doppelganger
  size: medium
  type: monstrosity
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
  initiative: 4
  skills: {deception: 6, insight: 3}
  immunities: charmed
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common plus three other languages
  cr: "3"
  xp: 700
  casting: cha
  dc: 12
  spells:
    - {from: Detect Thoughts, limit: by Read Thoughts}
  actions:
    - {name: Multiattack, makes: {Slam: 2}, text: "It also uses Unsettling Visage, if available."}
    - name: Slam
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+4 bludgeoning
      text: Advantage in the first round of each combat.
    - {name: Read Thoughts, text: It casts Detect Thoughts (DC 12) with no components.}
    - name: Unsettling Visage
      recharge: 6
      kind: save
      save: wis
      dc: 12
      area: 15 ft emanation
      applies: Frightened
      text: "Only creatures that can see it save. Fail: frightened for 1 min; save again at each turn's end."
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Medium or Small humanoid, or resumes its true form. Only its size changes, and its gear does not transform.

- name: Draft Horse
  size: large
  type: beast
  ac: 10
  hp: 15
  hit_dice: 2d10+4
  speed: 40
  str: 18
  dex: 10
  con: 15
  int: 2
  wis: 11
  cha: 7
  initiative: 0
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 1d4+4 bludgeoning}

- name: Dragon Turtle
  size: gargantuan
  type: dragon
  ac: 20
  hp: 356
  hit_dice: 23d20+115
  speed: 20
  movement: swim 50 ft
  str: 25
  dex: 10
  con: 20
  int: 10
  wis: 12
  cha: 12
  initiative: 6
  saves: {con: 11, wis: 7}
  resistances: fire
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Draconic, Primordial (Aquan)
  cr: "17"
  xp: 18000
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 3}, text: It may make a Tail attack in place of one Bite.}
    - name: Bite
      to_hit: 13
      range: reach 15 ft
      damage: 3d10+7 piercing plus 2d6 fire
      text: Being underwater gives no resistance to the fire damage.
    - name: Tail
      to_hit: 13
      range: reach 15 ft
      damage: 2d10+7 bludgeoning
      applies: Prone
      text: A Huge or smaller target falls prone.
    - name: Steam Breath
      recharge: 5
      kind: save
      save: con
      dc: 19
      area: 60 ft cone
      damage: 16d6 fire
      half: true
      text: Being underwater gives no resistance to the fire damage.

- name: Dretch
  size: small
  type: fiend
  tags: demon
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  speed: 20
  str: 12
  dex: 11
  con: 12
  int: 5
  wis: 8
  cha: 3
  initiative: 0
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Abyssal; telepathy 60 ft (only with those who know Abyssal)
  cr: "1/4"
  xp: 50
  actions:
    - {name: Rend, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}
    - name: Fetid Cloud
      uses: 1
      per: day
      kind: save
      save: con
      dc: 11
      area: 10 ft emanation
      applies: Poisoned
      text: >-
        Fail: poisoned until the end of the target's next turn. While poisoned, the target takes no reactions, and gets
        an action or a bonus action on its turn but not both.

- name: Drider
  size: large
  type: monstrosity
  ac: 19
  hp: 123
  hit_dice: 13d10+52
  speed: 30
  movement: climb 30 ft
  str: 16
  dex: 19
  con: 18
  int: 13
  wis: 16
  cha: 12
  initiative: 4
  skills: {perception: 6, stealth: 10}
  senses: darkvision 120 ft
  passive_perception: 16
  languages: Elvish, Undercommon
  cr: "6"
  xp: 2300
  casting: wis
  dc: 14
  spells:
    - {from: Darkness, limit: by Magic of the Spider Queen}
    - {from: Faerie Fire, limit: by Magic of the Spider Queen}
    - {from: Web, limit: by Magic of the Spider Queen}
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Sunlight Sensitivity, text: "In sunlight, its attacks and ability checks have disadvantage."}
    - {name: Web Walker, text: "Webs do not hinder it, and it knows where every creature touching the same web is."}
  actions:
    - {name: Multiattack, makes: {Foreleg: 3}, text: Any of the attacks may instead be Poison Burst.}
    - {name: Foreleg, to_hit: 7, range: reach 10 ft, damage: 2d8+4 piercing}
    - {name: Poison Burst, to_hit: 6, kind: ranged, range: range 120 ft, damage: 3d6+3 poison}
    - name: Magic of the Spider Queen
      cost: bonus
      recharge: 5
      text: It casts Darkness, Faerie Fire or Web (DC 14) with no material components.

- name: Druid
  size: medium
  type: humanoid
  tags: druid
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  speed: 30
  str: 10
  dex: 12
  con: 13
  int: 12
  wis: 16
  cha: 11
  initiative: 1
  skills: {medicine: 5, nature: 3, perception: 5}
  passive_perception: 15
  languages: Common, Druidic, Sylvan
  gear: Studded Leather Armor
  cr: "2"
  xp: 450
  casting: wis
  dc: 13
  spells:
    - {from: Druidcraft, at_will: true}
    - {from: Speak with Animals, at_will: true}
    - {from: Entangle, uses: 2}
    - {from: Thunderwave, uses: 2}
    - {from: Animal Messenger, uses: 1}
    - {from: Longstrider, uses: 1}
    - {from: Moonbeam, uses: 1}
  actions:
    - {name: Multiattack, makes: {Vine Staff: 2}, text: Any of the attacks may instead be Verdant Wisp.}
    - {name: Vine Staff, to_hit: 5, range: reach 5 ft, damage: 1d8+3 bludgeoning plus 1d4 poison}
    - {name: Verdant Wisp, to_hit: 5, kind: ranged, range: range 90 ft, damage: 3d6 radiant}
    - {name: Spellcasting, spell: true, dc: 13}

- name: Dryad
  size: medium
  type: fey
  ac: 16
  hp: 22
  hit_dice: 5d8
  speed: 30
  str: 10
  dex: 12
  con: 11
  int: 14
  wis: 15
  cha: 18
  initiative: 1
  skills: {perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Elvish, Sylvan
  cr: "1"
  xp: 200
  casting: cha
  dc: 14
  spells:
    - {from: Animal Friendship, at_will: true}
    - {from: Charm Monster, at_will: true, limit: ends if cast again, duration: 24 h}
    - {from: Druidcraft, at_will: true}
    - {from: Entangle, uses: 1}
    - {from: Pass without Trace, uses: 1}
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Speak with Beasts and Plants, text: It talks with beasts and plants as though in a common language.}
  actions:
    - name: Multiattack
      makes: {Vine Lash: 1}
      text: The attack may be Thorn Burst instead. It may also cast Charm Monster.
    - {name: Vine Lash, to_hit: 6, range: reach 10 ft, damage: 1d8+4 slashing}
    - {name: Thorn Burst, to_hit: 6, kind: ranged, range: range 60 ft, damage: 1d6+4 piercing}
    - {name: Spellcasting, spell: true, dc: 14, text: It needs no material components.}
    - name: Tree Stride
      cost: bonus
      text: From within 5 ft of a Large or bigger tree, it teleports to a free space within 5 ft of another such tree. The trees must be within 60 ft of each other.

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
  initiative: 2
  skills: {perception: 2, stealth: 4}
  vulnerabilities: fire
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Primordial (Auran, Terran)
  cr: "1/2"
  xp: 100
  casting: cha
  dc: 10
  spells:
    - {from: Sleep, limit: by Sleep}
  traits:
    - name: Death Burst
      trigger: it dies
      save: dex
      dc: 10
      area: 5 ft emanation
      damage: 2d4 bludgeoning
      half: true
  actions:
    - {name: Claw, to_hit: 4, range: reach 5 ft, damage: 1d4+2 slashing}
    - name: Blinding Breath
      recharge: 6
      kind: save
      save: dex
      dc: 10
      area: 15 ft cone
      applies: Blinded
      text: "Fail: blinded until the end of the mephit's next turn."
    - {name: Sleep, uses: 1, per: day, text: It casts Sleep (DC 10) with no components.}
