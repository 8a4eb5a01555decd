- name: Vampire
  size: medium
  type: undead
  ac: 16
  hp: 195
  hit_dice: 23d8+92
  speed: 40
  movement: climb 40 ft
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  initiative: 14
  saves: {dex: 9, con: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: necrotic
  senses: darkvision 120 ft
  passive_perception: 17
  languages: Common plus two other languages
  cr: "13"
  xp: 10000
  legendary: 3
  casting: cha
  dc: 17
  spells:
    - from: Charm Person
      limit: by Charm
      duration: 24 h
      text: >-
        One humanoid it can see saves, with advantage if the vampire's side is fighting it. Fail: charmed and friendly
        to it, until the spell ends or it or an ally damages the target other than by Bite. Afterward the target does
        not know that it was charmed.
    - {from: Command, limit: by Beguile}
  traits:
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - name: Misty Escape
      text: At 0 HP outside its resting place, it turns to mist by Shape-Shift with no action, or is destroyed if it can't. At 0 HP it can't leave mist form, and is destroyed unless it reaches its resting place within 2 h. There it resumes vampire form, paralyzed until it regains any HP; it regains 1 HP after 1 h there.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Forbiddance, text: It can enter a home only if someone who lives there invites it.}
    - {name: Running Water, text: Ending its turn in running water deals it 20 acid.}
    - name: Stake to the Heart
      text: A piercing weapon driven into its heart, while it is incapacitated in its resting place, leaves it paralyzed until the weapon is pulled out.
    - name: Sunlight
      text: Starting its turn in sunlight deals it 20 radiant. In sunlight, its attacks and ability checks have disadvantage.
    - name: In Its Lair
      text: It has 4 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 11,500 XP.
  actions:
    - {name: Multiattack, makes: {Grave Strike: 2, Bite: 1}, text: Vampire form only.}
    - name: Grave Strike
      to_hit: 9
      range: reach 5 ft
      damage: 1d8+4 bludgeoning plus 2d6 necrotic
      applies: Grappled
      text: Vampire form only. A Large or smaller target is grappled (escape DC 14) by one of its two hands.
    - name: Bite
      kind: save
      range: range 5 ft
      save: con
      dc: 17
      damage: 1d4+4 piercing plus 3d8 necrotic
      text: "Bat or vampire form only. One creature that is willing, grappled, incapacitated or restrained. Fail: the target's HP maximum also drops by the necrotic damage taken, and the vampire regains that many HP. A humanoid that this drops to 0 HP, if buried, rises at the next sunset as a Vampire Spawn that it controls."
    - name: Charm
      cost: bonus
      recharge: 5
      text: It casts Charm Person (DC 17) with no components, and the spell lasts 24 h. The charmed target is willing for its Bite, whose damage does not end the spell. Afterward the target does not know it was charmed.
    - name: Shape-Shift
      cost: bonus
      text: Unless in sunlight or running water, it becomes a Tiny bat (speed 5 ft, fly 30 ft) or a Medium mist (speed 5 ft, fly 20 ft, hover), or resumes vampire form. What it wears changes with it. As a bat it can't speak; only its size and speed differ otherwise. As mist it can't act, speak or handle objects, weighs nothing, can stay in an enemy's space, passes wherever air does but not through liquid, and resists all damage except from sunlight.
    - {name: Beguile, cost: legendary, uses: 1, per: round, text: It casts Command (DC 17) with no components.}
    - name: Deathless Strike
      cost: legendary
      makes: {Grave Strike: 1}
      text: It moves up to half its speed and attacks.

- name: Vampire Familiar
  size: medium
  type: humanoid
  ac: 15
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  movement: climb 30 ft
  str: 17
  dex: 16
  con: 15
  int: 10
  wis: 10
  cha: 14
  initiative: 5
  saves: {dex: 5, wis: 2}
  skills: {perception: 4, persuasion: 4, stealth: 7}
  resistances: necrotic
  immunities: charmed (except from its vampire master)
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common plus one other language
  gear: Daggers (10)
  cr: "3"
  xp: 700
  traits:
    - name: Vampiric Connection
      text: On the same plane, its vampire master can speak with it by telepathy and use its senses.
  actions:
    - {name: Multiattack, makes: {Umbral Dagger: 2}}
    - name: Umbral Dagger
      to_hit: 5
      range: reach 5 ft or range 20/60 ft
      damage: 1d4+3 piercing plus 3d4 necrotic
      text: A target that this drops to 0 HP is stable, but poisoned for 1 h and paralyzed while poisoned.
    - {name: Deathless Agility, cost: bonus, text: It takes Dash or Disengage.}

- name: Vampire Spawn
  size: medium
  type: undead
  ac: 16
  hp: 90
  hit_dice: 12d8+36
  speed: 30
  str: 16
  dex: 16
  con: 16
  int: 11
  wis: 10
  cha: 12
  initiative: 3
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: necrotic
  senses: darkvision 60 ft
  passive_perception: 13
  languages: Common plus one other language
  cr: "5"
  xp: 1800
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Forbiddance, text: It can enter a home only if someone who lives there invites it.}
    - {name: Running Water, text: Ending its turn in running water deals it 20 acid.}
    - {name: Stake to the Heart, text: A piercing weapon driven into its heart while it is incapacitated destroys it.}
    - name: Sunlight
      text: Starting its turn in sunlight deals it 20 radiant. In sunlight, its attacks and ability checks have disadvantage.
  actions:
    - {name: Multiattack, makes: {Claw: 2, Bite: 1}}
    - name: Claw
      to_hit: 6
      range: reach 5 ft
      damage: 2d4+3 slashing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 13) by one of its two claws.
    - name: Bite
      kind: save
      range: range 5 ft
      save: con
      dc: 14
      damage: 1d4+3 piercing plus 3d6 necrotic
      text: "One creature that is willing, grappled, incapacitated or restrained. Fail: the target's HP maximum also drops by the necrotic damage taken, and the vampire regains that many HP."
    - {name: Deathless Agility, cost: bonus, text: It takes Dash or Disengage.}

- name: Venomous Snake
  size: tiny
  type: beast
  ac: 12
  hp: 5
  hit_dice: 2d4
  speed: 30
  movement: swim 30 ft
  str: 2
  dex: 15
  con: 11
  int: 1
  wis: 10
  cha: 3
  initiative: 2
  senses: blindsight 10 ft
  passive_perception: 10
  cr: "1/8"
  xp: 25
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing plus 1d6 poison}

- name: Violet Fungus
  size: medium
  type: plant
  ac: 5
  hp: 18
  hit_dice: 4d8
  speed: 5
  str: 3
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  initiative: -5
  immunities: blinded, charmed, deafened, frightened
  senses: blindsight 30 ft
  passive_perception: 6
  cr: "1/4"
  xp: 50
  actions:
    - {name: Multiattack, makes: {Rotting Touch: 2}}
    - {name: Rotting Touch, to_hit: 2, range: reach 10 ft, damage: 1d8 necrotic}

- name: Vrock
  size: large
  type: fiend
  tags: demon
  ac: 15
  hp: 152
  hit_dice: 16d10+64
  speed: 40
  movement: fly 60 ft
  str: 17
  dex: 15
  con: 18
  int: 8
  wis: 13
  cha: 8
  initiative: 2
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Abyssal; telepathy 120 ft
  cr: "6"
  xp: 2300
  traits:
    - name: Demonic Restoration
      text: If it dies outside the Abyss, it melts to ichor and returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Shred: 2}}
    - {name: Shred, to_hit: 6, range: reach 5 ft, damage: 2d6+3 piercing plus 3d6 poison}
    - name: Spores
      recharge: 6
      kind: save
      save: con
      dc: 15
      area: 20 ft emanation
      applies: Poisoned
      text: "Fail: poisoned; save again at each turn's end. While poisoned, the target takes 1d10 poison at the start of the target's turn. A flask of holy water poured on the target also ends it."
    - name: Stunning Screech
      uses: 1
      per: day
      kind: save
      save: con
      dc: 15
      area: 20 ft emanation
      damage: 3d6 thunder
      applies: Stunned
      text: "Demons always pass. Fail: also stunned until the end of the vrock's next turn."

- name: Vulture
  size: medium
  type: beast
  ac: 10
  hp: 5
  hit_dice: 1d8+1
  speed: 10
  movement: fly 50 ft
  str: 7
  dex: 10
  con: 13
  int: 2
  wis: 12
  cha: 4
  initiative: 0
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Beak, to_hit: 2, range: reach 5 ft, damage: 1d4 piercing}
