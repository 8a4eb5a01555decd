- name: Saber-Toothed Tiger
  size: large
  type: beast
  ac: 13
  hp: 52
  hit_dice: 7d10+14
  speed: 40
  str: 18
  dex: 17
  con: 15
  int: 3
  wis: 12
  cha: 8
  initiative: 3
  saves: {str: 6, dex: 5}
  skills: {perception: 5, stealth: 7}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "2"
  xp: 450
  traits:
    - {name: Running Leap, text: "After a 10 ft run-up, it can jump 25 ft long."}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 6, range: reach 5 ft, damage: 2d6+4 slashing}
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}

- name: Sahuagin Warrior
  size: medium
  type: fiend
  ac: 12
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
  initiative: 0
  skills: {perception: 5}
  resistances: acid, cold
  senses: darkvision 120 ft
  passive_perception: 15
  languages: Sahuagin
  cr: "1/2"
  xp: 100
  traits:
    - {name: Blood Frenzy, text: It has advantage on attacks against a creature that is missing any HP.}
    - name: Limited Amphibiousness
      text: It breathes both air and water, but suffocates on land unless it submerges every 4 h.
    - {name: Shark Telepathy, text: It controls sharks within 120 ft by magical telepathy.}
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - {name: Claw, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}
    - {name: Aquatic Charge, cost: bonus, text: "It swims straight at an enemy it can see, up to its swim speed."}

- name: Salamander
  size: large
  type: elemental
  ac: 15
  hp: 90
  hit_dice: 12d10+24
  speed: 30
  movement: climb 30 ft
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 10
  cha: 12
  initiative: 2
  vulnerabilities: cold
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Ignan)
  cr: "5"
  xp: 1800
  traits:
    - name: Fire Aura
      area: 5 ft emanation
      damage: 2d6 fire
      text: At the end of its turn, creatures of its choice in the area take the damage.
  actions:
    - {name: Multiattack, makes: {Flame Spear: 2}, text: It may use Constrict in place of one Flame Spear.}
    - name: Flame Spear
      to_hit: 7
      range: reach 5 ft or range 20/60 ft
      damage: 2d8+4 piercing plus 2d6 fire
      text: After a throw, hit or miss, the spear at once returns to its hand.
    - name: Constrict
      kind: save
      range: range 10 ft
      save: str
      dc: 15
      damage: 2d6+4 bludgeoning plus 2d6 fire
      applies: Grappled
      text: "One Large or smaller creature it can see. Fail: also grappled (escape DC 14), and restrained while held."

- name: Satyr
  size: medium
  type: fey
  ac: 13
  hp: 31
  hit_dice: 7d8
  speed: 40
  str: 12
  dex: 16
  con: 11
  int: 12
  wis: 10
  cha: 14
  initiative: 3
  skills: {perception: 2, performance: 6, stealth: 5}
  passive_perception: 12
  languages: Common, Elvish, Sylvan
  cr: "1/2"
  xp: 100
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Hooves
      to_hit: 5
      range: reach 5 ft
      damage: 1d4+3 bludgeoning
      text: A Medium or smaller target is pushed up to 10 ft straight away.
    - name: Mockery
      kind: save
      range: range 90 ft
      save: wis
      dc: 12
      damage: 1d6+2 psychic
      text: One creature it can see.

- name: Scorpion
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  speed: 10
  str: 2
  dex: 11
  con: 8
  int: 1
  wis: 8
  cha: 2
  initiative: 0
  senses: blindsight 10 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  actions:
    - {name: Sting, to_hit: 2, range: reach 5 ft, damage: 1 piercing plus 1d6 poison}

- name: Scout
  size: medium
  type: humanoid
  ac: 13
  hp: 16
  hit_dice: 3d8+3
  speed: 30
  str: 11
  dex: 14
  con: 12
  int: 11
  wis: 13
  cha: 11
  initiative: 2
  skills: {nature: 4, perception: 5, stealth: 6, survival: 5}
  passive_perception: 15
  languages: Common plus one other language
  gear: Leather Armor, Longbow, Shortsword
  cr: "1/2"
  xp: 100
  actions:
    - {name: Multiattack, makes: {Shortsword: 2}, text: Any of the attacks may instead be Longbow.}
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Sea Hag
  size: medium
  type: fey
  ac: 14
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
  initiative: 1
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common, Giant, Primordial (Aquan)
  cr: "2"
  xp: 450
  casting: con
  dc: 13
  spells:
    - {from: Disguise Self, limit: by Illusory Appearance, duration: 24 h}
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Coven Magic
      text: With two or more allied hags within 30 ft, it can cast Augury, Find Familiar, Identify, Locate Object, Scrying or Unseen Servant (Int, DC 11), each once per long rest. They take their usual casting time and no material components.
    - name: Vile Appearance
      trigger: a beast or humanoid starts its turn within 30 ft and can see the hag's true form
      save: wis
      dc: 11
      applies: Frightened
      text: >-
        Fail: frightened until the start of the target's next turn. Pass: immune to this hag's Vile Appearance for 24 h.
  actions:
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - name: Death Glare
      recharge: 5
      kind: save
      range: range 30 ft
      save: wis
      dc: 11
      damage: 3d8 psychic
      text: "One frightened creature it can see. Fail: a target with 20 HP or fewer drops to 0 HP; any other takes the damage."
    - {name: Illusory Appearance, text: "It casts Disguise Self (DC 13), which lasts 24 h."}

- name: Seahorse
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  speed: 5
  movement: swim 20 ft
  str: 1
  dex: 12
  con: 8
  int: 1
  wis: 10
  cha: 2
  initiative: 1
  skills: {perception: 2, stealth: 5}
  passive_perception: 12
  cr: "0"
  xp: 0
  traits:
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - {name: Bubble Dash, text: "Underwater, it moves up to its swim speed, drawing no opportunity attacks."}

- name: Shadow
  size: medium
  type: undead
  ac: 12
  hp: 27
  hit_dice: 5d8+5
  speed: 40
  str: 6
  dex: 14
  con: 13
  int: 6
  wis: 10
  cha: 8
  initiative: 2
  skills: {stealth: 6}
  vulnerabilities: radiant
  resistances: acid, cold, fire, lightning, thunder
  immunities: necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/2"
  xp: 100
  traits:
    - {name: Amorphous, text: It passes through a 1-inch gap at no extra cost in movement.}
    - {name: Sunlight Weakness, text: "In sunlight, its attacks, ability checks and saves have disadvantage."}
  actions:
    - name: Draining Swipe
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 necrotic
      text: The target loses 1d4 Str, and dies at Str 0. A humanoid killed by this attack rises as a Shadow after 1d4 h.
    - {name: Shadow Stealth, cost: bonus, text: "In dim light or darkness, it takes Hide."}

- name: Shambling Mound
  size: large
  type: plant
  ac: 15
  hp: 110
  hit_dice: 13d10+39
  speed: 30
  movement: swim 20 ft
  str: 18
  dex: 8
  con: 16
  int: 5
  wis: 10
  cha: 5
  initiative: -1
  skills: {stealth: 3}
  resistances: cold, fire
  immunities: lightning, deafened, exhaustion
  senses: blindsight 60 ft
  passive_perception: 10
  cr: "5"
  xp: 1800
  traits:
    - {name: Lightning Absorption, text: Lightning heals it by the amount of damage dealt.}
  actions:
    - {name: Multiattack, makes: {Charged Tendril: 3}, text: It may use Engulf in place of one Charged Tendril.}
    - name: Charged Tendril
      to_hit: 7
      range: reach 10 ft
      damage: 1d6+4 bludgeoning plus 2d4 lightning
      text: A Medium or smaller target is pulled 5 ft straight toward it.
    - name: Engulf
      kind: save
      range: range 5 ft
      save: str
      dc: 15
      applies: Grappled
      text: "One Medium or smaller creature; it holds one at a time. Fail: pulled into its space and grappled (escape DC 14). While held, the target is blinded and restrained, takes 3d6 lightning at the start of the target's turn, and is carried along at no cost in movement."

- name: Shield Guardian
  size: large
  type: construct
  ac: 17
  hp: 142
  hit_dice: 15d10+60
  speed: 30
  str: 18
  dex: 8
  con: 18
  int: 7
  wis: 10
  cha: 3
  initiative: -1
  immunities: poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 10
  languages: understands commands given in any language but can't speak
  cr: "7"
  xp: 2900
  traits:
    - name: Bound
      text: It is bound to an amulet. On the same plane, it knows how far and which way the amulet is, and the wearer can call it by telepathy to travel there. Within 60 ft of the wearer, it takes half of the wearer's damage (round up) in the wearer's place.
    - {name: Regeneration, text: "At the start of its turn, it regains 10 HP unless it is at 0 HP."}
    - name: Spell Storing
      text: The amulet's wearer can store one spell of up to level 4 in it, by casting the spell on it from within 5 ft to no other effect. A new spell replaces the old. It can cast the stored spell once, with no components, using the caster's ability and any terms that the caster set.
  actions:
    - {name: Multiattack, makes: {Fist: 2}}
    - {name: Fist, to_hit: 7, range: reach 10 ft, damage: 2d6+4 bludgeoning plus 2d6 force}
    - name: Protection
      cost: reaction
      text: When an attack hits its amulet's wearer within 5 ft of it, the wearer gains +5 AC until the start of the guardian's next turn. This counts against that attack, which may then miss.

- name: Shrieker Fungus
  size: medium
  type: plant
  ac: 5
  hp: 13
  hit_dice: 3d8
  speed: 5
  str: 1
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  initiative: -5
  immunities: blinded, charmed, deafened, frightened
  senses: blindsight 30 ft
  passive_perception: 6
  cr: "0"
  xp: 0
  actions:
    - name: Shriek
      cost: reaction
      text: When a creature or a source of bright light moves within 30 ft, it shrieks for 1 min or until it dies. The sound carries 300 ft.

- name: Silver Dragon Wyrmling
  size: medium
  type: dragon
  tags: metallic
  ac: 17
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
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: cold
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 6, range: reach 5 ft, damage: 1d10+4 piercing}
    - {name: Cold Breath, recharge: 5, kind: save, save: con, dc: 13, area: 15 ft cone, damage: 4d8 cold, half: true}
    - name: Paralyzing Breath
      kind: save
      save: con
      dc: 13
      area: 15 ft cone
      applies: Incapacitated
      text: "Fail: incapacitated until the end of the target's next turn, when the target saves a second time. Second fail: paralyzed for 1 min; save again at each turn's end."

- name: Skeleton
  size: medium
  type: undead
  ac: 14
  hp: 13
  hit_dice: 2d8+4
  speed: 30
  str: 10
  dex: 16
  con: 15
  int: 6
  wis: 8
  cha: 5
  initiative: 3
  vulnerabilities: bludgeoning
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: understands Common plus one other language but can't speak
  gear: Shortbow, Shortsword
  cr: "1/4"
  xp: 50
  actions:
    - {name: Shortsword, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Shortbow, to_hit: 5, kind: ranged, range: range 80/320 ft, damage: 1d6+3 piercing}

- name: Solar
  size: large
  type: celestial
  tags: angel
  ac: 21
  hp: 297
  hit_dice: 22d10+176
  speed: 50
  movement: fly 150 ft (hover)
  str: 26
  dex: 22
  con: 26
  int: 25
  wis: 25
  cha: 30
  initiative: 20
  skills: {perception: 14}
  immunities: poison, radiant, charmed, exhaustion, frightened, poisoned
  senses: truesight 120 ft
  passive_perception: 24
  languages: all; telepathy 120 ft
  cr: "21"
  xp: 33000
  legendary: 3
  casting: cha
  dc: 25
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Commune, uses: 1}
    - {from: Control Weather, uses: 1}
    - {from: Dispel Evil and Good, uses: 1}
    - {from: Resurrection, uses: 1}
    - {from: Cure Wounds, level: 2, healing: 4d8, limit: by Divine Aid}
    - {from: Lesser Restoration, limit: by Divine Aid}
    - {from: Remove Curse, limit: by Divine Aid}
  traits:
    - {name: Divine Awareness, text: It recognizes any lie that it hears.}
    - name: Exalted Restoration
      text: If it dies outside Mount Celestia, its body vanishes and it returns there at once in a new body at full HP.
    - {name: Legendary Resistance, uses: 4, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Flying Sword: 2}, text: It may use Slaying Bow in place of one Flying Sword.}
    - name: Flying Sword
      to_hit: 15
      range: reach 10 ft or range 120 ft
      damage: 4d6+8 slashing plus 8d8 radiant
      text: After a throw, hit or miss, the sword at once returns to its hand or hovers within 5 ft of it.
    - name: Slaying Bow
      kind: save
      range: range 600 ft
      save: dex
      dc: 21
      damage: 4d8+6 piercing plus 8d8 radiant
      text: "One creature it can see. Fail: a target with 100 HP or fewer dies; any other takes the damage."
    - {name: Spellcasting, spell: true, dc: 25, text: It needs no material components.}
    - name: Divine Aid
      cost: bonus
      uses: 3
      per: day
      text: It casts Cure Wounds (level 2), Lesser Restoration or Remove Curse.
    - name: Blinding Gaze
      cost: legendary
      uses: 1
      per: round
      kind: save
      range: range 120 ft
      save: con
      dc: 25
      applies: Blinded
      text: "One creature it can see. Fail: blinded for 1 min."
    - name: Radiant Teleport
      cost: legendary
      kind: save
      save: dex
      dc: 25
      area: 10 ft emanation
      damage: 2d10 radiant
      half: true
      text: It teleports as far as 60 ft to a free space in sight. The area is around where it arrives.

- name: Specter
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 30
  movement: fly 50 ft (hover)
  str: 1
  dex: 14
  con: 11
  int: 10
  wis: 10
  cha: 11
  initiative: 2
  resistances: acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder
  immunities: necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands Common plus one other language but can't speak
  cr: "1"
  xp: 200
  traits:
    - name: Incorporeal Movement
      text: It passes through creatures and objects as difficult terrain. Ending its turn inside an object deals it 1d10 force.
    - {name: Sunlight Sensitivity, text: "In sunlight, its attacks and ability checks have disadvantage."}
  actions:
    - name: Life Drain
      to_hit: 4
      range: reach 5 ft
      damage: 2d6 necrotic
      text: A creature's HP maximum drops by the damage taken.

- name: Sphinx of Lore
  size: large
  type: celestial
  ac: 17
  hp: 170
  hit_dice: 20d10+60
  speed: 40
  movement: fly 60 ft
  str: 18
  dex: 15
  con: 16
  int: 18
  wis: 18
  cha: 18
  initiative: 10
  skills: {arcana: 12, history: 12, perception: 8, religion: 12}
  resistances: necrotic, radiant
  immunities: psychic, charmed, frightened
  senses: truesight 120 ft
  passive_perception: 18
  languages: Celestial, Common
  cr: "11"
  xp: 7200
  legendary: 3
  casting: int
  dc: 16
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Identify, at_will: true}
    - {from: Mage Hand, at_will: true}
    - {from: Minor Illusion, at_will: true}
    - {from: Prestidigitation, at_will: true}
    - {from: Dispel Magic, uses: 1}
    - {from: Legend Lore, uses: 1}
    - {from: Locate Object, uses: 1}
    - {from: Plane Shift, uses: 1}
    - {from: Remove Curse, uses: 1}
    - {from: Tongues, uses: 1}
  traits:
    - name: Inscrutable
      text: Unless it allows, no magic can watch it from afar or read its thoughts. Insight checks on its aims or honesty have disadvantage.
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - name: In Its Lair
      text: It has 4 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 8,400 XP.
  actions:
    - {name: Multiattack, makes: {Claw: 3}}
    - {name: Claw, to_hit: 8, range: reach 5 ft, damage: 3d6+4 slashing}
    - name: Mind-Rending Roar
      recharge: 5
      kind: save
      save: wis
      dc: 16
      area: 300 ft emanation
      damage: 10d6 psychic
      applies: Incapacitated
      text: "Only enemies are affected. Fail: also incapacitated until the start of the sphinx's next turn."
    - {name: Spellcasting, spell: true, dc: 16, text: It needs no material components.}
    - name: Arcane Prowl
      cost: legendary
      makes: {Claw: 1}
      text: It may teleport as far as 30 ft to a free space in sight, and it attacks.
    - name: Weight of Years
      cost: legendary
      uses: 1
      per: round
      kind: save
      range: range 120 ft
      save: con
      dc: 16
      applies: Exhaustion
      text: >-
        One creature it can see. Fail: 1 level of exhaustion, and the target looks 3d10 years older while it has any.

- name: Sphinx of Valor
  size: large
  type: celestial
  ac: 17
  hp: 199
  hit_dice: 19d10+95
  speed: 40
  movement: fly 60 ft
  str: 22
  dex: 10
  con: 20
  int: 16
  wis: 23
  cha: 18
  initiative: 12
  saves: {dex: 6, con: 11, int: 9, wis: 12}
  skills: {arcana: 9, perception: 12, religion: 15}
  resistances: necrotic, radiant
  immunities: psychic, charmed, frightened
  senses: truesight 120 ft
  passive_perception: 22
  languages: Celestial, Common
  cr: "17"
  xp: 18000
  legendary: 3
  casting: wis
  dc: 20
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Thaumaturgy, at_will: true}
    - {from: Detect Magic, uses: 1}
    - {from: Dispel Magic, uses: 1}
    - {from: Greater Restoration, uses: 1}
    - {from: Heroes' Feast, uses: 1}
    - {from: Zone of Truth, uses: 1}
  traits:
    - name: Inscrutable
      text: Unless it allows, no magic can watch it from afar or read its thoughts. Insight checks on its aims or honesty have disadvantage.
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - name: In Its Lair
      text: It has 4 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 20,000 XP.
  actions:
    - {name: Multiattack, makes: {Claw: 2, Roar: 1}}
    - {name: Claw, to_hit: 12, range: reach 5 ft, damage: 4d6+6 slashing}
    - name: Roar
      uses: 3
      per: day
      text: "Its magical roars come in order: First Roar, Second Roar, Third Roar. A long rest starts the order over."
    - name: First Roar
      kind: save
      save: wis
      dc: 20
      area: 500 ft emanation
      applies: Frightened
      text: "Its first use of Roar; only enemies are affected. Fail: frightened for 1 min."
    - name: Second Roar
      kind: save
      save: wis
      dc: 20
      area: 500 ft emanation
      applies: Paralyzed
      text: "Its second use of Roar; only enemies are affected. Fail: paralyzed for 1 min; save again at each turn's end."
    - name: Third Roar
      kind: save
      save: con
      dc: 20
      area: 500 ft emanation
      damage: 8d10 thunder
      half: true
      applies: Prone
      text: "Its third use of Roar; only enemies are affected. Fail: also prone."
    - {name: Spellcasting, spell: true, dc: 20, text: It needs no material components.}
    - name: Arcane Prowl
      cost: legendary
      makes: {Claw: 1}
      text: It may teleport as far as 30 ft to a free space in sight, and it attacks.
    - name: Weight of Years
      cost: legendary
      uses: 1
      per: round
      kind: save
      range: range 120 ft
      save: con
      dc: 16
      applies: Exhaustion
      text: >-
        One creature it can see. Fail: 1 level of exhaustion, and the target looks 3d10 years older while it has any.

- name: Sphinx of Wonder
  size: tiny
  type: celestial
  ac: 13
  hp: 24
  hit_dice: 7d4+7
  speed: 20
  movement: fly 40 ft
  str: 6
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 11
  initiative: 3
  skills: {arcana: 4, religion: 4, stealth: 5}
  resistances: necrotic, psychic, radiant
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Celestial, Common
  cr: "1"
  xp: 200
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d4+3 slashing plus 2d6 radiant}
    - name: Burst of Ingenuity
      cost: reaction
      uses: 2
      per: day
      text: When it or a creature within 30 ft makes an ability check or a save, it adds 2 to that roll.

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
  initiative: 2
  skills: {stealth: 4}
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "0"
  xp: 10
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Walker, text: "Webs do not hinder it, and it knows where every creature touching the same web is."}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1 piercing plus 1d4 poison}

- name: Spirit Naga
  size: large
  type: fiend
  ac: 17
  hp: 135
  hit_dice: 18d10+36
  speed: 40
  str: 18
  dex: 17
  con: 14
  int: 16
  wis: 15
  cha: 16
  initiative: 3
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: poison, charmed, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Abyssal, Common
  cr: "8"
  xp: 3900
  casting: int
  dc: 14
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Mage Hand, at_will: true}
    - {from: Minor Illusion, at_will: true}
    - {from: Water Breathing, at_will: true}
    - {from: Detect Thoughts, uses: 2}
    - {from: Dimension Door, uses: 2}
    - from: Hold Person
      uses: 2
      level: 3
      text: "Up to 2 humanoids you can see each save. Fail: paralyzed; save again at each turn's end."
    - {from: Lightning Bolt, uses: 2, level: 4, damage: 9d6 lightning}
  traits:
    - name: Fiendish Restoration
      text: It returns to life at full HP 1d6 days after dying. Nothing but Wish stops this.
  actions:
    - {name: Multiattack, makes: {Bite: 3}, text: Any of the attacks may instead be Necrotic Ray.}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 1d6+4 piercing plus 4d6 poison}
    - {name: Necrotic Ray, to_hit: 6, kind: ranged, range: range 60 ft, damage: 6d6 necrotic}
    - {name: Spellcasting, spell: true, dc: 14, text: It needs no somatic or material components.}

- name: Sprite
  size: tiny
  type: fey
  ac: 15
  hp: 10
  hit_dice: 4d4
  speed: 10
  movement: fly 40 ft
  str: 3
  dex: 18
  con: 10
  int: 14
  wis: 13
  cha: 11
  initiative: 4
  skills: {perception: 3, stealth: 8}
  passive_perception: 13
  languages: Common, Elvish, Sylvan
  cr: "1/4"
  xp: 50
  casting: cha
  spells:
    - from: Invisibility
      limit: by Invisibility
      text: It is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
  actions:
    - {name: Needle Sword, to_hit: 6, range: reach 5 ft, damage: 1d4+4 piercing}
    - name: Enchanting Bow
      to_hit: 6
      kind: ranged
      range: range 40/160 ft
      damage: 1 piercing
      applies: Charmed
      text: The target is charmed until the start of the sprite's next turn.
    - name: Heart Sight
      kind: save
      range: range 5 ft
      save: cha
      dc: 10
      text: "One creature it can see. Celestials, fiends and undead always fail. Fail: it learns the target's emotions and alignment."
    - {name: Invisibility, text: It casts Invisibility on itself with no components.}

- name: Spy
  size: medium
  type: humanoid
  ac: 12
  hp: 27
  hit_dice: 6d8
  speed: 30
  movement: climb 30 ft
  str: 10
  dex: 15
  con: 10
  int: 12
  wis: 14
  cha: 16
  initiative: 4
  skills: {deception: 5, insight: 4, investigation: 5, perception: 6, sleight of hand: 4, stealth: 6}
  passive_perception: 16
  languages: Common plus one other language
  gear: Hand Crossbow, Shortsword, Thieves' Tools
  cr: "1"
  xp: 200
  actions:
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing plus 2d6 poison}
    - {name: Hand Crossbow, to_hit: 4, kind: ranged, range: range 30/120 ft, damage: 1d6+2 piercing plus 2d6 poison}
    - {name: Cunning Action, cost: bonus, text: "It takes Dash, Disengage or Hide."}

- name: Steam Mephit
  size: small
  type: elemental
  ac: 10
  hp: 17
  hit_dice: 5d6
  speed: 30
  movement: fly 30 ft
  str: 5
  dex: 11
  con: 10
  int: 11
  wis: 10
  cha: 12
  initiative: 0
  skills: {stealth: 2}
  immunities: fire, poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Aquan, Ignan)
  cr: "1/4"
  xp: 50
  traits:
    - {name: Blurred Form, text: "Unless it is incapacitated, attacks against it have disadvantage."}
    - {name: Death Burst, trigger: it dies, save: dex, dc: 10, area: 5 ft emanation, damage: 2d4 fire, half: true}
  actions:
    - {name: Claw, to_hit: 2, range: reach 5 ft, damage: 1d4 slashing plus 1d4 fire}
    - name: Steam Breath
      recharge: 6
      kind: save
      save: con
      dc: 10
      area: 15 ft cone
      damage: 2d4 fire
      half: true
      text: "Fail: also -10 ft speed until the end of the mephit's next turn. Being underwater gives no resistance to the fire damage."

- name: Stirge
  size: tiny
  type: monstrosity
  ac: 13
  hp: 5
  hit_dice: 2d4
  speed: 10
  movement: fly 40 ft
  str: 4
  dex: 16
  con: 11
  int: 2
  wis: 8
  cha: 6
  initiative: 3
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "1/8"
  xp: 25
  actions:
    - name: Proboscis
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 piercing
      text: It attaches to the target. While attached it can't use Proboscis, and the target takes 2d4 necrotic at the start of the stirge's turn. It lets go for 5 ft of movement. The target or a creature within 5 ft can pull it off with an action.

- name: Stone Giant
  size: huge
  type: giant
  ac: 17
  hp: 126
  hit_dice: 11d12+55
  speed: 40
  str: 23
  dex: 15
  con: 20
  int: 10
  wis: 12
  cha: 9
  initiative: 5
  saves: {dex: 5, con: 8, wis: 4}
  skills: {athletics: 12, perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Giant
  cr: "7"
  xp: 2900
  actions:
    - {name: Multiattack, makes: {Stone Club: 2}, text: Any of the attacks may instead be Boulder.}
    - {name: Stone Club, to_hit: 9, range: reach 15 ft, damage: 3d10+6 bludgeoning}
    - name: Boulder
      to_hit: 9
      kind: ranged
      range: range 60/240 ft
      damage: 2d8+6 bludgeoning
      applies: Prone
      text: A Large or smaller target falls prone.
    - name: Deflect Missile
      cost: reaction
      recharge: 5
      trigger: a ranged attack hits it for bludgeoning, piercing or slashing damage
      kind: save
      range: range 60 ft
      save: dex
      dc: 17
      damage: 1d10+6 force
      text: >-
        It cuts that damage by 1d10+6. Only if none is left, it may force one creature it can see to save or take the
        force damage.

- name: Stone Golem
  size: large
  type: construct
  ac: 18
  hp: 220
  hit_dice: 21d10+105
  speed: 30
  str: 22
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  initiative: 3
  immunities: poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: understands Common plus two other languages but can't speak
  cr: "10"
  xp: 5900
  casting: con
  dc: 17
  spells:
    - {from: Slow, limit: by Slow}
  traits:
    - {name: Immutable Form, text: It is unable to shape-shift.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}, text: Any of the attacks may instead be Force Bolt.}
    - {name: Slam, to_hit: 10, range: reach 5 ft, damage: 2d8+6 bludgeoning plus 2d8 force}
    - {name: Force Bolt, to_hit: 9, kind: ranged, range: range 120 ft, damage: 4d10 force}
    - {name: Slow, cost: bonus, recharge: 5, text: It casts Slow (DC 17) with no components.}

- name: Storm Giant
  size: huge
  type: giant
  ac: 16
  hp: 230
  hit_dice: 20d12+100
  speed: 50
  movement: fly 25 ft (hover), swim 50 ft
  str: 29
  dex: 14
  con: 20
  int: 16
  wis: 20
  cha: 18
  initiative: 7
  saves: {str: 14, con: 10, wis: 10, cha: 9}
  skills: {arcana: 8, athletics: 14, history: 8, perception: 10}
  resistances: cold
  immunities: lightning, thunder
  senses: darkvision 120 ft, truesight 30 ft
  passive_perception: 20
  languages: Common, Giant
  cr: "13"
  xp: 10000
  casting: wis
  dc: 18
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Light, at_will: true}
    - {from: Control Weather, uses: 1}
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Storm Sword: 2}, text: Any of the attacks may instead be Thunderbolt.}
    - {name: Storm Sword, to_hit: 14, range: reach 10 ft, damage: 4d6+9 slashing plus 3d8 lightning}
    - name: Thunderbolt
      to_hit: 14
      kind: ranged
      range: range 500 ft
      damage: 2d12+9 lightning
      applies: Blinded
      text: The target is blinded and deafened until the start of the giant's next turn.
    - name: Lightning Storm
      recharge: 5
      kind: save
      range: range 500 ft
      save: dex
      dc: 18
      area: 10 ft cylinder
      damage: 10d10 lightning
      half: true
      text: The cylinder is 40 ft high, at a point it can see.
    - {name: Spellcasting, spell: true, dc: 18, text: It needs no material components.}

- name: Succubus
  size: medium
  type: fiend
  ac: 15
  hp: 71
  hit_dice: 13d8+13
  speed: 30
  movement: fly 60 ft
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  initiative: 3
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: cold, fire, poison, psychic
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Abyssal, Common, Infernal; telepathy 60 ft
  cr: "4"
  xp: 1100
  casting: cha
  dc: 15
  spells:
    - from: Dominate Person
      level: 8
      limit: by Charm
      duration: 8 h
      text: >-
        One humanoid you can see saves, with advantage if your side is fighting it. Fail: charmed; it saves again
        whenever it takes damage, and a pass frees it. While on the same plane, you give it telepathic orders on your
        turn (no action), which it tries to obey on its turn. With no order left it acts freely, mainly to protect
        itself. You can spend your reaction to make it take one.
  traits:
    - {name: Incubus Form, text: After a long rest it may become an Incubus and use that stat block.}
  actions:
    - {name: Multiattack, makes: {Fiendish Touch: 1}, text: It also uses Charm or Draining Kiss.}
    - {name: Fiendish Touch, to_hit: 7, range: reach 5 ft, damage: 2d10+5 psychic}
    - name: Charm
      text: It casts Dominate Person (level 8, DC 15) with no components; at this level it lasts up to 8 h.
    - name: Draining Kiss
      kind: save
      range: range 5 ft
      save: con
      dc: 15
      damage: 3d8 psychic
      half: true
      text: One creature that it has charmed. Pass or fail, the target's HP maximum drops by the damage taken.
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Medium or Small humanoid, or resumes its true form. It flies only in its true form; its other statistics stay the same, and its gear does not transform.

- name: Swarm of Bats
  size: large
  type: swarm
  tags: tiny beasts
  ac: 12
  hp: 11
  hit_dice: 2d10
  speed: 5
  movement: fly 30 ft
  str: 5
  dex: 15
  con: 10
  int: 2
  wis: 12
  cha: 4
  initiative: 2
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 60 ft
  passive_perception: 11
  cr: "1/4"
  xp: 50
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny bat. It never regains HP or gains temporary HP.
  actions:
    - name: Bites
      to_hit: 4
      range: reach 5 ft
      damage: 2d4 piercing
      text: While the swarm is bloodied, the damage is 1d4 piercing instead.

- name: Swarm of Crawling Claws
  size: medium
  type: swarm
  tags: tiny undead
  ac: 12
  hp: 49
  hit_dice: 11d8
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 14
  con: 11
  int: 5
  wis: 10
  cha: 4
  initiative: 2
  resistances: bludgeoning, piercing, slashing
  immunities: necrotic, poison, charmed, exhaustion, frightened, grappled, incapacitated, paralyzed, petrified, poisoned, prone, restrained, stunned
  senses: blindsight 30 ft
  passive_perception: 10
  languages: understands Common but can't speak
  cr: "3"
  xp: 700
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny creature. It never regains HP or gains temporary HP.
  actions:
    - name: Swarm of Grasping Hands
      to_hit: 4
      range: reach 5 ft
      damage: 4d8+2 necrotic
      applies: Prone
      text: While the swarm is bloodied, the damage is 2d8+2 necrotic instead. A Medium or smaller target falls prone.

- name: Swarm of Insects
  size: medium
  type: swarm
  tags: tiny beasts
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  speed: 20
  movement: climb or fly 20 ft (GM's choice)
  str: 3
  dex: 13
  con: 14
  int: 1
  wis: 7
  cha: 1
  initiative: 1
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 30 ft
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - {name: Spider Climb, text: "If it has a climb speed, it climbs difficult surfaces, even ceilings, with no check."}
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny insect. It never regains HP or gains temporary HP.
  actions:
    - name: Bites
      to_hit: 3
      range: reach 5 ft
      damage: 2d4+1 poison
      text: While the swarm is bloodied, the damage is 1d4+1 poison instead.

- name: Swarm of Piranhas
  size: medium
  type: swarm
  tags: tiny beasts
  ac: 13
  hp: 28
  hit_dice: 8d8-8
  speed: 5
  movement: swim 40 ft
  str: 13
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  initiative: 3
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 60 ft
  passive_perception: 8
  cr: "1"
  xp: 200
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny piranha. It never regains HP or gains temporary HP.
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - name: Bites
      to_hit: 5
      range: reach 5 ft
      damage: 2d4+3 piercing
      text: Advantage if the target is missing any HP. While the swarm is bloodied, the damage is 1d4+3 piercing instead.

- name: Swarm of Rats
  size: medium
  type: swarm
  tags: tiny beasts
  ac: 10
  hp: 14
  hit_dice: 4d8-4
  speed: 30
  movement: climb 30 ft
  str: 9
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 3
  initiative: 0
  saves: {dex: 2}
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "1/4"
  xp: 50
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny rat. It never regains HP or gains temporary HP.
  actions:
    - name: Bites
      to_hit: 2
      range: reach 5 ft
      damage: 2d4 piercing
      text: While the swarm is bloodied, the damage is 1d4 piercing instead.

- name: Swarm of Ravens
  size: medium
  type: swarm
  tags: tiny beasts
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  speed: 10
  movement: fly 50 ft
  str: 6
  dex: 14
  con: 12
  int: 5
  wis: 12
  cha: 6
  initiative: 2
  skills: {perception: 5}
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  passive_perception: 15
  cr: "1/4"
  xp: 50
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny raven. It never regains HP or gains temporary HP.
  actions:
    - name: Beaks
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing
      text: While the swarm is bloodied, the damage is 1d4 piercing instead.
    - name: Cacophony
      recharge: 6
      kind: save
      save: wis
      dc: 10
      applies: Deafened
      text: "One creature in its space. Fail: deafened until the start of the swarm's next turn, with disadvantage on attacks and ability checks while deafened."

- name: Swarm of Venomous Snakes
  size: medium
  type: swarm
  tags: tiny beasts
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
  initiative: 4
  resistances: bludgeoning, piercing, slashing
  immunities: charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned
  senses: blindsight 10 ft
  passive_perception: 10
  cr: "2"
  xp: 450
  traits:
    - name: Swarm
      text: It can share a space with another creature, and fits through any gap big enough for a Tiny snake. It never regains HP or gains temporary HP.
  actions:
    - name: Bites
      to_hit: 6
      range: reach 5 ft
      damage: 1d8+4 piercing plus 3d6 poison
      text: While the swarm is bloodied, the piercing damage is 1d4+4 instead.
