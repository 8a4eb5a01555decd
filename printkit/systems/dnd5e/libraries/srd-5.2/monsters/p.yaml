- name: Panther
  size: medium
  type: beast
  ac: 13
  hp: 13
  hit_dice: 3d8
  speed: 50
  movement: climb 40 ft
  str: 14
  dex: 16
  con: 10
  int: 3
  wis: 14
  cha: 7
  initiative: 3
  skills: {perception: 4, stealth: 7}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "1/4"
  xp: 50
  actions:
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}

- name: Pegasus
  size: large
  type: celestial
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  speed: 60
  movement: fly 90 ft
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 15
  cha: 13
  initiative: 2
  saves: {dex: 4, con: 5, wis: 4, cha: 3}
  skills: {perception: 6}
  passive_perception: 16
  languages: understands Celestial, Common, Elvish, and Sylvan but can't speak
  cr: "2"
  xp: 450
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 1d6+4 bludgeoning plus 2d4 radiant}

- name: Phase Spider
  size: large
  type: monstrosity
  ac: 14
  hp: 45
  hit_dice: 7d10+7
  speed: 30
  movement: climb 30 ft
  str: 15
  dex: 16
  con: 12
  int: 6
  wis: 10
  cha: 6
  initiative: 3
  skills: {stealth: 7}
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "3"
  xp: 700
  traits:
    - {name: Ethereal Sight, text: "From the Material Plane it sees 60 ft into the Ethereal, and the reverse."}
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Walker, text: "Webs do not hinder it, and it knows where every creature touching the same web is."}
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d10+3 piercing plus 2d8 poison
      text: A target that this drops to 0 HP is stable, but poisoned for 1 h and paralyzed while poisoned.
    - {name: Ethereal Jaunt, cost: bonus, text: It teleports between the Material and Ethereal Planes.}

- name: Piranha
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 5
  movement: swim 40 ft
  str: 2
  dex: 16
  con: 9
  int: 1
  wis: 7
  cha: 2
  initiative: 3
  senses: darkvision 60 ft
  passive_perception: 8
  cr: "0"
  xp: 10
  traits:
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1 piercing, text: Advantage if the target is missing any HP.}

- name: Pirate
  size: medium
  type: humanoid
  ac: 14
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  str: 10
  dex: 16
  con: 12
  int: 8
  wis: 12
  cha: 14
  initiative: 5
  saves: {dex: 5, cha: 4}
  passive_perception: 11
  languages: Common plus one other language
  gear: Daggers (6), Leather Armor
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Dagger: 2}, text: It may use Enthralling Panache in place of one Dagger.}
    - {name: Dagger, to_hit: 5, range: reach 5 ft or range 20/60 ft, damage: 1d4+3 piercing}
    - name: Enthralling Panache
      kind: save
      range: range 30 ft
      save: wis
      dc: 12
      applies: Charmed
      text: "One creature it can see. Fail: charmed until the start of the pirate's next turn."

- name: Pirate Captain
  size: medium
  type: humanoid
  ac: 17
  hp: 84
  hit_dice: 13d8+26
  speed: 30
  str: 10
  dex: 18
  con: 14
  int: 10
  wis: 14
  cha: 17
  initiative: 7
  saves: {str: 3, dex: 7, wis: 5, cha: 6}
  skills: {acrobatics: 7, perception: 5}
  passive_perception: 15
  languages: Common plus one other language
  gear: Pistol, Rapier
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Rapier: 3}, text: Any of the attacks may instead be Pistol.}
    - name: Rapier
      to_hit: 7
      range: reach 5 ft
      damage: 2d8+4 piercing
      text: After a hit, its next attack this turn has advantage.
    - {name: Pistol, to_hit: 7, kind: ranged, range: range 30/90 ft, damage: 2d10+4 piercing}
    - name: Captain's Charm
      cost: bonus
      kind: save
      range: range 30 ft
      save: wis
      dc: 14
      applies: Charmed
      text: "One creature it can see. Fail: charmed until the start of the pirate's next turn."
    - name: Riposte
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +3 AC against that attack. If the attack then misses, it makes one Rapier attack on the attacker, if in reach.

- name: Pit Fiend
  size: large
  type: fiend
  tags: devil
  ac: 21
  hp: 337
  hit_dice: 27d10+189
  speed: 30
  movement: fly 60 ft
  str: 26
  dex: 14
  con: 24
  int: 22
  wis: 18
  cha: 24
  initiative: 14
  saves: {dex: 8, wis: 10}
  skills: {perception: 10, persuasion: 19}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: truesight 120 ft
  passive_perception: 20
  languages: Infernal; telepathy 120 ft
  cr: "20"
  xp: 25000
  casting: cha
  dc: 21
  spells:
    - {from: Fireball, level: 5, damage: 10d6 fire, limit: by Hellfire Spellcasting}
    - from: Hold Monster
      level: 7
      limit: by Hellfire Spellcasting
      text: "Up to 3 creatures you can see each save. Fail: paralyzed; save again at each turn's end."
    - {from: Wall of Fire, limit: by Hellfire Spellcasting}
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - name: Fear Aura
      trigger: an enemy starts its turn in the area, unless the fiend is incapacitated
      save: wis
      dc: 21
      area: 20 ft emanation
      applies: Frightened
      text: >-
        Fail: frightened until the start of the target's next turn. Pass: immune to this pit fiend's aura for 24 h.
    - {name: Legendary Resistance, uses: 4, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Devilish Claw: 2, Fiery Mace: 1}}
    - name: Bite
      to_hit: 14
      range: reach 10 ft
      damage: 3d6+8 piercing
      save: con
      dc: 21
      applies: Poisoned
      text: "Fail: poisoned for 1 min; save again at each turn's end. While poisoned, the target regains no HP and takes 6d6 poison at the start of the target's turn."
    - {name: Devilish Claw, to_hit: 14, range: reach 10 ft, damage: 4d8+8 necrotic}
    - {name: Fiery Mace, to_hit: 14, range: reach 10 ft, damage: 4d6+8 force plus 6d6 fire}
    - name: Hellfire Spellcasting
      recharge: 4
      text: It casts Fireball (level 5, DC 21) twice with no material components. One of the two may be Hold Monster (level 7, up to 3 targets) or Wall of Fire instead.

- name: Planetar
  size: large
  type: celestial
  tags: angel
  ac: 19
  hp: 262
  hit_dice: 21d10+147
  speed: 40
  movement: fly 120 ft (hover)
  str: 24
  dex: 20
  con: 24
  int: 19
  wis: 22
  cha: 25
  initiative: 10
  saves: {str: 12, con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: radiant
  immunities: charmed, exhaustion, frightened
  senses: truesight 120 ft
  passive_perception: 21
  languages: all; telepathy 120 ft
  cr: "16"
  xp: 15000
  casting: cha
  dc: 20
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Commune, uses: 1}
    - {from: Control Weather, uses: 1}
    - {from: Dispel Evil and Good, uses: 1}
    - {from: Raise Dead, uses: 1}
    - {from: Cure Wounds, limit: by Divine Aid}
    - {from: Invisibility, limit: by Divine Aid}
    - {from: Lesser Restoration, limit: by Divine Aid}
    - {from: Remove Curse, limit: by Divine Aid}
  traits:
    - {name: Divine Awareness, text: It recognizes any lie that it hears.}
    - name: Exalted Restoration
      text: If it dies outside Mount Celestia, its body vanishes and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Radiant Sword: 3}, text: Or it uses Holy Burst twice instead.}
    - {name: Radiant Sword, to_hit: 12, range: reach 10 ft, damage: 2d6+7 slashing plus 4d8 radiant}
    - name: Holy Burst
      kind: save
      range: range 120 ft
      save: dex
      dc: 20
      area: 20 ft sphere
      damage: 7d6 radiant
      half: true
      text: Centered on a point it can see. Only enemies are affected.
    - {name: Spellcasting, spell: true, dc: 20, text: It needs no material components.}
    - name: Divine Aid
      cost: bonus
      uses: 2
      per: day
      text: It casts Cure Wounds, Invisibility, Lesser Restoration or Remove Curse.

- name: Plesiosaurus
  size: large
  type: beast
  tags: dinosaur
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  speed: 20
  movement: swim 40 ft
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 12
  cha: 5
  initiative: 2
  skills: {perception: 3, stealth: 4}
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Hold Breath, text: It can go 1 h without breathing.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 10 ft, damage: 2d6+4 piercing}

- name: Polar Bear
  size: large
  type: beast
  ac: 12
  hp: 42
  hit_dice: 5d10+15
  speed: 40
  movement: swim 40 ft
  str: 20
  dex: 14
  con: 16
  int: 2
  wis: 13
  cha: 7
  initiative: 2
  skills: {perception: 5, stealth: 4}
  resistances: cold
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 7, range: reach 5 ft, damage: 1d8+5 slashing}

- name: Pony
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 15
  dex: 10
  con: 13
  int: 2
  wis: 11
  cha: 7
  initiative: 0
  saves: {str: 4}
  passive_perception: 10
  cr: "1/8"
  xp: 25
  actions:
    - {name: Hooves, to_hit: 4, range: reach 5 ft, damage: 1d4+2 bludgeoning}

- name: Priest
  size: medium
  type: humanoid
  tags: cleric
  ac: 13
  hp: 38
  hit_dice: 7d8+7
  speed: 30
  str: 16
  dex: 10
  con: 12
  int: 13
  wis: 16
  cha: 13
  initiative: 0
  skills: {medicine: 7, perception: 5, religion: 5}
  passive_perception: 15
  languages: Common plus one other language
  gear: Chain Shirt, Holy Symbol, Mace
  cr: "2"
  xp: 450
  casting: wis
  dc: 13
  spells:
    - {from: Light, at_will: true}
    - {from: Thaumaturgy, at_will: true}
    - {from: Spirit Guardians, uses: 1}
    - {from: Bless, limit: by Divine Aid}
    - {from: Dispel Magic, limit: by Divine Aid}
    - {from: Healing Word, limit: by Divine Aid}
    - {from: Lesser Restoration, limit: by Divine Aid}
  actions:
    - {name: Multiattack, makes: {Mace: 2}, text: Any of the attacks may instead be Radiant Flame.}
    - {name: Mace, to_hit: 5, range: reach 5 ft, damage: 1d6+3 bludgeoning plus 2d4 radiant}
    - {name: Radiant Flame, to_hit: 5, kind: ranged, range: range 60 ft, damage: 2d10 radiant}
    - {name: Spellcasting, spell: true, dc: 13}
    - name: Divine Aid
      cost: bonus
      uses: 3
      per: day
      text: It casts Bless, Dispel Magic, Healing Word or Lesser Restoration.

- name: Priest Acolyte
  size: medium
  type: humanoid
  tags: cleric
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 14
  dex: 10
  con: 12
  int: 10
  wis: 14
  cha: 11
  initiative: 0
  skills: {medicine: 4, religion: 2}
  passive_perception: 12
  languages: Common
  gear: Chain Shirt, Holy Symbol, Mace
  cr: "1/4"
  xp: 50
  casting: wis
  dc: 12
  spells:
    - {from: Light, at_will: true}
    - {from: Thaumaturgy, at_will: true}
    - {from: Bless, limit: by Divine Aid}
    - {from: Healing Word, limit: by Divine Aid}
    - {from: Sanctuary, limit: by Divine Aid}
  actions:
    - {name: Mace, to_hit: 4, range: reach 5 ft, damage: 1d6+2 bludgeoning plus 1d4 radiant}
    - {name: Radiant Flame, to_hit: 4, kind: ranged, range: range 60 ft, damage: 2d6 radiant}
    - {name: Spellcasting, spell: true}
    - {name: Divine Aid, cost: bonus, uses: 1, per: day, text: "It casts Bless, Healing Word or Sanctuary."}

- name: Pseudodragon
  size: tiny
  type: dragon
  ac: 14
  hp: 10
  hit_dice: 3d4+3
  speed: 15
  movement: fly 60 ft
  str: 6
  dex: 15
  con: 13
  int: 10
  wis: 12
  cha: 10
  initiative: 2
  skills: {perception: 5, stealth: 4}
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 15
  languages: understands Common and Draconic but can't speak
  cr: "1/4"
  xp: 50
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}
    - name: Sting
      kind: save
      range: range 5 ft
      save: con
      dc: 12
      damage: 2d4 poison
      applies: Poisoned
      text: "One creature it can see. Fail: also poisoned for 1 h. Fail by 5 or more: unconscious too while poisoned, until the target takes damage or a creature within 5 ft wakes it with an action."

- name: Pteranodon
  size: medium
  type: beast
  tags: dinosaur
  ac: 13
  hp: 13
  hit_dice: 3d8
  speed: 10
  movement: fly 60 ft
  str: 12
  dex: 15
  con: 10
  int: 2
  wis: 9
  cha: 5
  initiative: 2
  skills: {perception: 1}
  passive_perception: 11
  cr: "1/4"
  xp: 50
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}

- name: Purple Worm
  size: gargantuan
  type: monstrosity
  ac: 18
  hp: 247
  hit_dice: 15d20+90
  speed: 50
  movement: burrow 50 ft
  str: 28
  dex: 7
  con: 22
  int: 1
  wis: 8
  cha: 4
  initiative: 3
  saves: {con: 11, wis: 4}
  senses: blindsight 30 ft, tremorsense 60 ft
  passive_perception: 9
  cr: "15"
  xp: 13000
  traits:
    - {name: Tunneler, text: "It burrows through solid rock at half its burrow speed, leaving a tunnel 10 ft wide."}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail Stinger: 1}}
    - name: Bite
      to_hit: 14
      range: reach 10 ft
      damage: 3d8+9 piercing
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 19), and restrained while held.
    - {name: Tail Stinger, to_hit: 14, range: reach 10 ft, damage: 2d6+9 piercing plus 10d6 poison}
    - name: Swallow
      cost: bonus
      kind: save
      save: str
      dc: 19
      applies: Restrained
      text: "One Large or smaller creature that it is grappling; it holds up to three. Fail: swallowed, which ends the grapple. The target is blinded and restrained, has total cover from outside, and takes 5d6 acid at the start of the worm's turn. If one creature inside deals the worm 30 or more damage in a turn, the worm makes a DC 21 Con save at that turn's end or spits them all out, prone, within 5 ft. If the worm dies, the target is no longer restrained and can crawl out, prone, for 20 ft of movement."
