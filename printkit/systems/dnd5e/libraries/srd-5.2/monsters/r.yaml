- name: Rakshasa
  size: medium
  type: fiend
  ac: 17
  hp: 221
  hit_dice: 26d8+104
  speed: 40
  str: 14
  dex: 17
  con: 18
  int: 13
  wis: 16
  cha: 20
  initiative: 8
  skills: {deception: 10, insight: 8, perception: 8}
  vulnerabilities: piercing from weapons of creatures under Bless
  immunities: charmed, frightened
  senses: truesight 60 ft
  passive_perception: 18
  languages: Common, Infernal
  cr: "13"
  xp: 10000
  casting: cha
  dc: 18
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Detect Thoughts, at_will: true}
    - {from: Disguise Self, at_will: true}
    - {from: Mage Hand, at_will: true}
    - {from: Minor Illusion, at_will: true}
    - {from: Fly, uses: 1}
    - {from: Invisibility, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Plane Shift, uses: 1}
  traits:
    - name: Greater Magic Resistance
      text: It passes every save against spells and other magic, and every spell attack misses it. Unless it allows, no spell can watch it from afar or learn its thoughts, creature type or alignment.
    - name: Fiendish Restoration
      text: If it dies outside the Nine Hells, it melts to ichor and returns there at once in a new body at full HP.
  actions:
    - {name: Multiattack, makes: {Cursed Touch: 3}}
    - name: Cursed Touch
      to_hit: 10
      range: reach 5 ft
      damage: 2d6+5 slashing plus 3d12 necrotic
      text: A creature is cursed, and gains nothing from short or long rests while the curse lasts.
    - name: Baleful Command
      recharge: 5
      kind: save
      save: wis
      dc: 18
      area: 30 ft emanation
      damage: 8d6 psychic
      applies: Incapacitated
      text: "Only enemies are affected. Fail: also frightened and incapacitated until the start of the rakshasa's next turn."
    - {name: Spellcasting, spell: true, dc: 18, text: It needs no material components.}

- name: Rat
  size: tiny
  type: beast
  ac: 10
  hp: 1
  hit_dice: 1d4-1
  speed: 20
  movement: climb 20 ft
  str: 2
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 4
  initiative: 0
  skills: {perception: 2}
  senses: darkvision 30 ft
  passive_perception: 12
  cr: "0"
  xp: 10
  traits:
    - {name: Agile, text: Moving out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1 piercing}

- name: Raven
  size: tiny
  type: beast
  ac: 12
  hp: 2
  hit_dice: 1d4
  speed: 10
  movement: fly 50 ft
  str: 2
  dex: 14
  con: 10
  int: 5
  wis: 13
  cha: 6
  initiative: 2
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - name: Mimicry
      text: It imitates simple sounds that it has heard, such as a whisper. A DC 10 Wis (Insight) check reveals the trick.
  actions:
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 1 piercing}

- name: Red Dragon Wyrmling
  size: medium
  type: dragon
  tags: chromatic
  ac: 17
  hp: 75
  hit_dice: 10d8+30
  speed: 30
  movement: climb 30 ft, fly 60 ft
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "4"
  xp: 1100
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 6, range: reach 5 ft, damage: 1d10+4 slashing plus 1d6 fire}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 13, area: 15 ft cone, damage: 7d6 fire, half: true}

- name: Reef Shark
  size: medium
  type: beast
  ac: 12
  hp: 22
  hit_dice: 4d8+4
  speed: 5
  movement: swim 30 ft
  str: 14
  dex: 15
  con: 13
  int: 1
  wis: 10
  cha: 4
  initiative: 2
  skills: {perception: 2}
  senses: blindsight 30 ft
  passive_perception: 12
  cr: "1/2"
  xp: 100
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 2d4+2 piercing}

- name: Remorhaz
  size: huge
  type: monstrosity
  ac: 17
  hp: 195
  hit_dice: 17d12+85
  speed: 40
  movement: burrow 30 ft
  str: 24
  dex: 13
  con: 21
  int: 4
  wis: 10
  cha: 5
  initiative: 5
  immunities: cold, fire
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 10
  cr: "11"
  xp: 7200
  traits:
    - name: Heat Aura
      area: 5 ft emanation
      damage: 3d10 fire
      text: At the end of its turn, every creature in the area takes the damage.
  actions:
    - name: Bite
      to_hit: 11
      range: reach 10 ft
      damage: 2d10+7 piercing plus 4d6 fire
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 17), and restrained while held.
    - name: Swallow
      cost: bonus
      kind: save
      save: str
      dc: 19
      applies: Restrained
      text: "One Large or smaller creature that it is grappling; it holds up to two. Fail: swallowed, which ends the grapple. The target is blinded and restrained, has total cover from outside, and takes 3d6 acid plus 3d6 fire at the start of the remorhaz's turn. If one creature inside deals the remorhaz 30 or more damage in a turn, the remorhaz makes a DC 15 Con save at that turn's end or spits them all out, prone, within 5 ft. If the remorhaz dies, the target is no longer restrained and can crawl out, prone, for 15 ft of movement."

- name: Rhinoceros
  size: large
  type: beast
  ac: 13
  hp: 45
  hit_dice: 6d10+12
  speed: 40
  str: 21
  dex: 8
  con: 15
  int: 2
  wis: 12
  cha: 6
  initiative: -1
  passive_perception: 11
  cr: "2"
  xp: 450
  actions:
    - name: Gore
      to_hit: 7
      range: reach 5 ft
      damage: 2d8+5 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 2d8 piercing

- name: Riding Horse
  size: large
  type: beast
  ac: 11
  hp: 13
  hit_dice: 2d10+2
  speed: 60
  str: 16
  dex: 13
  con: 12
  int: 2
  wis: 11
  cha: 7
  initiative: 1
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Hooves, to_hit: 5, range: reach 5 ft, damage: 1d8+3 bludgeoning}

- name: Roc
  size: gargantuan
  type: monstrosity
  ac: 15
  hp: 248
  hit_dice: 16d20+80
  speed: 20
  movement: fly 120 ft
  str: 28
  dex: 10
  con: 20
  int: 3
  wis: 10
  cha: 9
  initiative: 8
  saves: {dex: 4, wis: 4}
  skills: {perception: 8}
  passive_perception: 18
  cr: "11"
  xp: 7200
  actions:
    - {name: Multiattack, makes: {Beak: 2}, text: It may make a Talons attack in place of one Beak.}
    - {name: Beak, to_hit: 13, range: reach 10 ft, damage: 3d12+9 piercing}
    - name: Talons
      to_hit: 13
      range: reach 5 ft
      damage: 4d6+9 slashing
      applies: Grappled
      text: A Huge or smaller target is grappled (escape DC 19) by both talons, and restrained while held.
    - name: Swoop
      cost: bonus
      recharge: 5
      text: While grappling a creature, it flies up to half its fly speed, drawing no opportunity attacks, and drops the creature.

- name: Roper
  size: large
  type: aberration
  ac: 20
  hp: 93
  hit_dice: 11d10+33
  speed: 10
  movement: climb 20 ft
  str: 18
  dex: 8
  con: 17
  int: 7
  wis: 16
  cha: 6
  initiative: 5
  skills: {perception: 6, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 16
  cr: "5"
  xp: 1800
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Multiattack, makes: {Tentacle: 2, Bite: 2}, text: It uses Reel after the Tentacles and before the Bites.}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 3d8+4 piercing}
    - name: Tentacle
      to_hit: 7
      range: reach 60 ft
      applies: Grappled
      text: The target is grappled (escape DC 14) by one of its six tentacles, and poisoned while held. A tentacle has AC 20 and 10 HP, and is immune to poison and psychic. Destroying one frees its captive and does the roper no harm; it grows back at the start of the roper's next turn.
    - {name: Reel, text: Every creature that it is grappling is pulled up to 30 ft straight toward it.}

- name: Rust Monster
  size: medium
  type: monstrosity
  ac: 14
  hp: 33
  hit_dice: 6d8+6
  speed: 40
  str: 13
  dex: 12
  con: 13
  int: 2
  wis: 13
  cha: 6
  initiative: 1
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - {name: Iron Scent, text: It knows exactly where any ferrous metal within 30 ft is.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Antennae: 2}}
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d8+1 piercing}
    - name: Antennae
      kind: save
      range: range 5 ft
      save: dex
      dc: 11
      text: "It picks one nonmagical metal weapon or suit of armor that a creature wears or carries, and that creature saves. Fail: armor gives 1 less AC, and is destroyed at AC 10; a weapon takes -1 to hit, and is destroyed at -5. The penalties add up, and Mending removes them."
    - name: Destroy Metal
      text: Its touch destroys a 1 ft cube of a nonmagical metal object within 5 ft that no one wears or carries.
    - {name: Reflexive Antennae, cost: reaction, text: "When an attack hits it, it uses Antennae."}
