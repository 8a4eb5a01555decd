- name: Mage
  size: medium
  type: humanoid
  tags: wizard
  ac: 15
  ac_note: mage armor
  hp: 81
  hit_dice: 18d8
  speed: 30
  str: 9
  dex: 14
  con: 11
  int: 17
  wis: 12
  cha: 11
  initiative: 2
  saves: {int: 6, wis: 4}
  skills: {arcana: 6, history: 6, perception: 4}
  passive_perception: 14
  languages: Common plus three other languages
  gear: Wand
  cr: "6"
  xp: 2300
  casting: int
  dc: 14
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Light, at_will: true}
    - {from: Mage Armor, at_will: true, limit: already in its AC}
    - {from: Mage Hand, at_will: true}
    - {from: Prestidigitation, at_will: true}
    - {from: Fireball, uses: 2, level: 4, damage: 9d6 fire}
    - {from: Invisibility, uses: 2}
    - {from: Cone of Cold, uses: 1}
    - {from: Fly, uses: 1}
    - {from: Misty Step, limit: by Misty Step}
    - {from: Counterspell, limit: by Protective Magic}
    - {from: Shield, limit: by Protective Magic}
  actions:
    - {name: Multiattack, makes: {Arcane Burst: 3}}
    - {name: Arcane Burst, to_hit: 6, range: reach 5 ft or range 120 ft, damage: 3d8+3 force}
    - {name: Spellcasting, spell: true, dc: 14}
    - {name: Misty Step, cost: bonus, uses: 3, per: day, text: It casts Misty Step.}
    - name: Protective Magic
      cost: reaction
      uses: 3
      per: day
      text: It casts Counterspell or Shield when that spell's trigger occurs.

- name: Magma Mephit
  size: small
  type: elemental
  ac: 11
  hp: 18
  hit_dice: 4d6+4
  speed: 30
  movement: fly 30 ft
  str: 8
  dex: 12
  con: 12
  int: 7
  wis: 10
  cha: 10
  initiative: 1
  skills: {stealth: 3}
  vulnerabilities: cold
  immunities: fire, poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Ignan, Terran)
  cr: "1/2"
  xp: 100
  traits:
    - {name: Death Burst, trigger: it dies, save: dex, dc: 11, area: 5 ft emanation, damage: 2d6 fire, half: true}
  actions:
    - {name: Claw, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing plus 1d6 fire}
    - {name: Fire Breath, recharge: 6, kind: save, save: dex, dc: 11, area: 15 ft cone, damage: 2d6 fire, half: true}

- name: Magmin
  size: small
  type: elemental
  ac: 14
  hp: 13
  hit_dice: 3d6+3
  speed: 30
  str: 7
  dex: 15
  con: 12
  int: 8
  wis: 11
  cha: 10
  initiative: 2
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Ignan)
  cr: "1/2"
  xp: 100
  traits:
    - {name: Death Burst, trigger: it dies, save: dex, dc: 11, area: 10 ft emanation, damage: 2d6 fire, half: true}
  actions:
    - name: Touch
      to_hit: 4
      range: reach 5 ft
      damage: 2d4+2 fire
      text: A creature, or a flammable object that no one wears or carries, starts burning. Whatever is burning takes 1d4 fire at the start of each of its own turns, until doused or smothered; a creature can also put itself out with an action by dropping prone.
    - name: Ignited Illumination
      cost: bonus
      text: It lights or puts out its flames. While ablaze it gives bright light for 10 ft and dim light for 10 ft more.

- name: Mammoth
  size: huge
  type: beast
  ac: 13
  hp: 126
  hit_dice: 11d12+55
  speed: 50
  str: 24
  dex: 9
  con: 21
  int: 3
  wis: 11
  cha: 6
  initiative: 2
  saves: {str: 10, con: 8}
  passive_perception: 10
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Gore: 2}}
    - name: Gore
      to_hit: 10
      range: reach 10 ft
      damage: 2d10+7 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Huge or smaller
    - name: Trample
      cost: bonus
      kind: save
      range: range 5 ft
      save: dex
      dc: 18
      damage: 4d10+7 bludgeoning
      half: true
      text: One prone creature.

- name: Manticore
  size: large
  type: monstrosity
  ac: 14
  hp: 68
  hit_dice: 8d10+24
  speed: 30
  movement: fly 50 ft
  str: 17
  dex: 16
  con: 17
  int: 7
  wis: 12
  cha: 8
  initiative: 3
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Rend: 3}, text: Any of the attacks may instead be Tail Spike.}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}
    - {name: Tail Spike, to_hit: 5, kind: ranged, range: range 100/200 ft, damage: 1d8+3 piercing}

- name: Marilith
  size: large
  type: fiend
  tags: demon
  ac: 16
  hp: 220
  hit_dice: 21d10+105
  speed: 40
  movement: climb 40 ft
  str: 18
  dex: 20
  con: 20
  int: 18
  wis: 16
  cha: 20
  initiative: 10
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  skills: {perception: 8}
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: truesight 120 ft
  passive_perception: 18
  languages: Abyssal; telepathy 120 ft
  cr: "16"
  xp: 15000
  traits:
    - name: Demonic Restoration
      text: If it dies outside the Abyss, it melts to ichor and returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Reactive, text: "It gets one reaction on each turn of a combat, whoever's turn it is."}
  actions:
    - {name: Multiattack, makes: {Pact Blade: 6, Constrict: 1}}
    - {name: Pact Blade, to_hit: 10, range: reach 5 ft, damage: 1d10+5 slashing plus 2d6 necrotic}
    - name: Constrict
      kind: save
      range: range 5 ft
      save: str
      dc: 17
      damage: 2d10+4 bludgeoning
      applies: Grappled
      text: "One Medium or smaller creature it can see. Fail: also grappled (escape DC 14), and restrained while held."
    - {name: Teleport, cost: bonus, recharge: 5, text: It teleports as far as 120 ft to a free space in sight.}
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +5 AC against that attack, which may then miss.

- name: Mastiff
  size: medium
  type: beast
  ac: 12
  hp: 5
  hit_dice: 1d8+1
  speed: 40
  str: 13
  dex: 14
  con: 12
  int: 3
  wis: 12
  cha: 7
  initiative: 2
  saves: {wis: 3}
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "1/8"
  xp: 25
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 piercing
      applies: Prone
      text: A Medium or smaller target falls prone.

- name: Medusa
  size: medium
  type: monstrosity
  ac: 15
  hp: 127
  hit_dice: 17d8+51
  speed: 30
  str: 10
  dex: 17
  con: 16
  int: 12
  wis: 13
  cha: 15
  initiative: 6
  saves: {wis: 4}
  skills: {deception: 5, perception: 4, stealth: 6}
  senses: darkvision 150 ft
  passive_perception: 14
  languages: Common plus one other language
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Claw: 2, Snake Hair: 1}, text: Or it makes three Poison Ray attacks instead.}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 2d6+3 slashing}
    - {name: Snake Hair, to_hit: 6, range: reach 5 ft, damage: 1d4+3 piercing plus 4d6 poison}
    - {name: Poison Ray, to_hit: 5, kind: ranged, range: range 150 ft, damage: 2d8+2 poison}
    - name: Petrifying Gaze
      cost: bonus
      recharge: 5
      kind: save
      save: con
      dc: 13
      area: 30 ft cone
      applies: Restrained
      text: "If it sees its own reflection in the cone, it must save too. Fail: restrained. If still restrained at the end of the target's next turn, the target saves a second time, and a pass ends it. Second fail: petrified instead."

- name: Merfolk Skirmisher
  size: medium
  type: elemental
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  speed: 10
  movement: swim 40 ft
  str: 10
  dex: 13
  con: 12
  int: 11
  wis: 14
  cha: 12
  initiative: 1
  passive_perception: 12
  languages: Common, Primordial (Aquan)
  cr: "1/8"
  xp: 25
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - name: Ocean Spear
      to_hit: 2
      range: reach 5 ft or range 20/60 ft
      damage: 1d6 piercing plus 1d4 cold
      text: A creature's speed drops by 10 ft until the end of the target's next turn. After a throw, hit or miss, the spear at once returns to its hand.

- name: Merrow
  size: large
  type: monstrosity
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  speed: 10
  movement: swim 40 ft
  str: 18
  dex: 15
  con: 15
  int: 8
  wis: 10
  cha: 9
  initiative: 2
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Abyssal, Primordial (Aquan)
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 1}, text: "Each attack may be Bite, Claw or Harpoon."}
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 1d4+4 piercing
      applies: Poisoned
      text: The target is poisoned until the end of the merrow's next turn.
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 2d4+4 slashing}
    - name: Harpoon
      to_hit: 6
      range: reach 5 ft or range 20/60 ft
      damage: 2d6+4 piercing
      text: A Large or smaller target is pulled up to 15 ft straight toward it.

- name: Mimic
  size: medium
  type: monstrosity
  ac: 12
  hp: 58
  hit_dice: 9d8+18
  speed: 20
  str: 17
  dex: 12
  con: 15
  int: 5
  wis: 13
  cha: 8
  initiative: 3
  skills: {stealth: 5}
  immunities: acid, prone
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "2"
  xp: 450
  traits:
    - name: Adhesive
      text: Object form only. It sticks to whatever touches it. A Huge or smaller creature stuck to it is grappled (escape DC 13, with disadvantage).
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 piercing plus 1d8 acid
      text: If it is grappling the target, it has advantage and the piercing damage is 2d8+3 instead.
    - name: Pseudopod
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 bludgeoning plus 1d8 acid
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 13, with disadvantage).
    - name: Shape-Shift
      cost: bonus
      text: It takes the look of a Medium or Small object, or resumes its true blob form. Its statistics stay the same, and its gear does not transform.

- name: Minotaur of Baphomet
  size: large
  type: monstrosity
  ac: 14
  hp: 85
  hit_dice: 10d10+30
  speed: 40
  str: 18
  dex: 11
  con: 16
  int: 6
  wis: 16
  cha: 9
  initiative: 0
  skills: {perception: 7, survival: 7}
  senses: darkvision 60 ft
  passive_perception: 17
  languages: Abyssal
  cr: "3"
  xp: 700
  actions:
    - {name: Abyssal Glaive, to_hit: 6, range: reach 10 ft, damage: 1d12+4 slashing plus 3d6 necrotic}
    - name: Gore
      recharge: 5
      to_hit: 6
      range: reach 5 ft
      damage: 4d6+4 piercing
      applies: Prone
      rider_when: after a straight 10 ft charge, if Large or smaller
      rider_damage: 3d6 piercing

- name: Minotaur Skeleton
  size: large
  type: undead
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  speed: 40
  str: 18
  dex: 11
  con: 15
  int: 6
  wis: 8
  cha: 5
  initiative: 0
  vulnerabilities: bludgeoning
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: understands Abyssal but can't speak
  cr: "2"
  xp: 450
  actions:
    - name: Gore
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+4 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 2d8 piercing
    - {name: Slam, to_hit: 6, range: reach 5 ft, damage: 2d10+4 bludgeoning}

- name: Mule
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 14
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  initiative: 0
  saves: {str: 4}
  passive_perception: 10
  cr: "1/8"
  xp: 25
  traits:
    - {name: Beast of Burden, text: It carries as much as a creature one size larger.}
  actions:
    - {name: Hooves, to_hit: 4, range: reach 5 ft, damage: 1d4+2 bludgeoning}

- name: Mummy
  size: medium
  type: undead
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  speed: 20
  str: 16
  dex: 8
  con: 15
  int: 6
  wis: 12
  cha: 12
  initiative: -1
  saves: {wis: 3}
  vulnerabilities: fire
  immunities: necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common plus two other languages
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Rotting Fist: 2, Dreadful Glare: 1}}
    - name: Rotting Fist
      to_hit: 5
      range: reach 5 ft
      damage: 1d10+3 bludgeoning plus 3d6 necrotic
      text: "A creature is cursed: it regains no HP, its HP maximum drops by 3d6 every 24 h, and a long rest does not restore that maximum. A creature that this attack drops to 0 HP dies and turns to dust."
    - name: Dreadful Glare
      kind: save
      range: range 60 ft
      save: wis
      dc: 11
      applies: Frightened
      text: "One creature it can see. Fail: frightened until the end of the mummy's next turn. Pass: immune to this mummy's glare for 24 h."

- name: Mummy Lord
  size: medium
  type: undead
  tags: cleric
  ac: 17
  hp: 187
  hit_dice: 25d8+75
  speed: 30
  str: 18
  dex: 10
  con: 17
  int: 11
  wis: 19
  cha: 16
  initiative: 10
  saves: {int: 5, wis: 9}
  skills: {history: 5, perception: 9, religion: 5}
  vulnerabilities: fire
  immunities: necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 60 ft
  passive_perception: 19
  languages: Common plus three other languages
  cr: "15"
  xp: 13000
  legendary: 3
  casting: wis
  to_hit: 9
  dc: 17
  spells:
    - {from: Dispel Magic, at_will: true}
    - {from: Thaumaturgy, at_will: true}
    - {from: Animate Dead, uses: 1}
    - {from: Harm, uses: 1}
    - {from: Insect Plague, uses: 1, level: 7, damage: 6d10 piercing}
    - from: Command
      level: 2
      limit: by Dread Command
      text: |-
        Up to 2 creatures you can see save. Fail: on its next turn the target obeys the word you chose.
        **Approach:** it comes by the most direct route, ending its turn if it gets within 5 ft of you.
        **Drop:** it lets go of what it holds; its turn ends.
        **Flee:** it spends the turn getting away as fast as it can.
        **Grovel:** it falls prone; its turn ends.
        **Halt:** no move, action or bonus action.
  traits:
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Undead Restoration
      text: If its heart is whole, it returns 24 h after being destroyed, in a new body at full HP in a free space in its lair. The heart is a Tiny object with AC 17 and 10 HP that only fire can damage.
    - name: In Its Lair
      text: It has 4 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 15,000 XP.
  actions:
    - name: Multiattack
      makes: {Rotting Fist: 1, Dreadful Glare: 1}
      text: It may use Channel Negative Energy in place of the Rotting Fist.
    - name: Rotting Fist
      to_hit: 9
      range: reach 5 ft
      damage: 2d10+4 bludgeoning plus 3d6 necrotic
      text: "A creature is cursed: it regains no HP, gains nothing from a long rest, and its HP maximum drops by 3d6 every 24 h. A creature that this attack drops to 0 HP dies and turns to dust."
    - {name: Channel Negative Energy, to_hit: 9, kind: ranged, range: range 60 ft, damage: 6d6+4 necrotic}
    - name: Dreadful Glare
      kind: save
      range: range 60 ft
      save: wis
      dc: 17
      damage: 6d6+4 psychic
      applies: Paralyzed
      text: "One creature it can see. Fail: also paralyzed until the end of the mummy's next turn."
    - {name: Spellcasting, spell: true, dc: 17, text: It needs no material components.}
    - name: Whirlwind of Sand
      cost: reaction
      text: When an attack hits it, it gains +2 AC against that attack, which may then miss, and teleports as far as 60 ft to a free space in sight. Creatures of its choice that it can see within 5 ft of that space are blinded until the end of the mummy's next turn.
    - {name: Dread Command, cost: legendary, uses: 1, per: round, text: "It casts Command (level 2, up to 2 targets)."}
    - {name: Glare, cost: legendary, uses: 1, per: round, text: It uses Dreadful Glare.}
    - name: Necrotic Strike
      cost: legendary
      makes: {Rotting Fist: 1}
      text: The attack may be Channel Negative Energy instead.
