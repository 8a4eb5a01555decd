- name: Lamia
  size: large
  type: fiend
  ac: 13
  hp: 97
  hit_dice: 13d10+26
  speed: 40
  str: 16
  dex: 13
  con: 15
  int: 14
  wis: 15
  cha: 16
  initiative: 1
  skills: {deception: 7, insight: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Abyssal, Common
  cr: "4"
  xp: 1100
  casting: cha
  dc: 13
  spells:
    - {from: Disguise Self, at_will: true, limit: may look like a Large or Medium biped}
    - {from: Minor Illusion, at_will: true}
    - {from: Geas, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Scrying, uses: 1}
  actions:
    - {name: Multiattack, makes: {Claw: 2}, text: It may use Corrupting Touch in place of one Claw.}
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing plus 2d6 psychic}
    - name: Corrupting Touch
      kind: save
      range: range 5 ft
      save: wis
      dc: 13
      damage: 3d8 psychic
      applies: Charmed
      text: "One creature it can see. Fail: also cursed for 1 h, and charmed and poisoned while cursed."
    - {name: Spellcasting, spell: true, dc: 13, text: It needs no material components.}
    - {name: Leap, cost: bonus, text: It spends 10 ft of movement to jump as far as 30 ft.}

- name: Lemure
  size: medium
  type: fiend
  tags: devil
  ac: 9
  hp: 9
  hit_dice: 2d8
  speed: 20
  str: 10
  dex: 5
  con: 11
  int: 1
  wis: 11
  cha: 3
  initiative: -3
  resistances: cold
  immunities: fire, poison, charmed, frightened, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 10
  languages: understands Infernal but can't speak
  cr: "0"
  xp: 10
  traits:
    - name: Hellish Restoration
      text: If it dies in the Nine Hells, it returns at full HP after 1d10 days, unless its killer was under Bless or holy water is sprinkled on the remains.
  actions:
    - {name: Vile Slime, to_hit: 2, range: reach 5 ft, damage: 1d4 poison}

- name: Lich
  size: medium
  type: undead
  tags: wizard
  ac: 20
  hp: 315
  hit_dice: 42d8+126
  speed: 30
  str: 11
  dex: 16
  con: 16
  int: 21
  wis: 14
  cha: 16
  initiative: 17
  saves: {dex: 10, con: 10, int: 12, wis: 9}
  skills: {arcana: 19, history: 12, insight: 9, perception: 9}
  resistances: cold, lightning
  immunities: necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned
  senses: truesight 120 ft
  passive_perception: 19
  languages: all
  gear: Component Pouch
  cr: "21"
  xp: 33000
  legendary: 3
  casting: int
  dc: 20
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Detect Thoughts, at_will: true}
    - {from: Dispel Magic, at_will: true}
    - {from: Fireball, at_will: true, level: 5, damage: 10d6 fire}
    - {from: Invisibility, at_will: true}
    - {from: Lightning Bolt, at_will: true, level: 5, damage: 10d6 lightning}
    - {from: Mage Hand, at_will: true}
    - {from: Prestidigitation, at_will: true}
    - {from: Animate Dead, uses: 2}
    - {from: Dimension Door, uses: 2}
    - {from: Plane Shift, uses: 2}
    - {from: Chain Lightning, uses: 1}
    - {from: Finger of Death, uses: 1}
    - {from: Power Word Kill, uses: 1}
    - {from: Scrying, uses: 1}
    - {from: Counterspell, limit: by Protective Magic}
    - {from: Shield, limit: by Protective Magic}
    - {from: Fear, limit: by Frightening Gaze}
  traits:
    - {name: Legendary Resistance, uses: 4, per: day, text: It can turn a failed save into a pass.}
    - name: Spirit Jar
      text: If it has a spirit jar, it returns at full HP 1d10 days after being destroyed, in a free space in its lair.
    - name: In Its Lair
      text: It has 5 uses of Legendary Resistance a day and 4 legendary uses a round, and is worth 41,000 XP.
  actions:
    - {name: Multiattack, makes: {Eldritch Burst: 3}, text: Any of the attacks may instead be Paralyzing Touch.}
    - {name: Eldritch Burst, to_hit: 12, range: reach 5 ft or range 120 ft, damage: 4d12+5 force}
    - name: Paralyzing Touch
      to_hit: 12
      range: reach 5 ft
      damage: 3d6+5 cold
      applies: Paralyzed
      text: The target is paralyzed until the start of the lich's next turn.
    - {name: Spellcasting, spell: true, dc: 20}
    - {name: Protective Magic, cost: reaction, text: It casts Counterspell or Shield when that spell's trigger occurs.}
    - name: Deathly Teleport
      cost: legendary
      text: It teleports as far as 60 ft to a free space in sight. Every creature within 10 ft of where it stood takes 2d10 necrotic.
    - name: Disrupt Life
      cost: legendary
      uses: 1
      per: round
      kind: save
      save: con
      dc: 20
      area: 20 ft emanation
      damage: 9d6 necrotic
      half: true
      text: Undead are unaffected.
    - {name: Frightening Gaze, cost: legendary, uses: 1, per: round, text: It casts Fear.}

- name: Lion
  size: large
  type: beast
  ac: 12
  hp: 22
  hit_dice: 4d10
  speed: 50
  str: 17
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 8
  initiative: 2
  skills: {perception: 3, stealth: 4}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
    - {name: Running Leap, text: "After a 10 ft run-up, it can jump 25 ft long."}
  actions:
    - {name: Multiattack, makes: {Rend: 2}, text: It may use Roar in place of one Rend.}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}
    - name: Roar
      kind: save
      range: range 15 ft
      save: wis
      dc: 11
      applies: Frightened
      text: "One creature. Fail: frightened until the start of the lion's next turn."

- name: Lizard
  size: tiny
  type: beast
  ac: 10
  hp: 2
  hit_dice: 1d4
  speed: 20
  movement: climb 20 ft
  str: 2
  dex: 11
  con: 10
  int: 1
  wis: 8
  cha: 3
  initiative: 0
  senses: darkvision 30 ft
  passive_perception: 9
  cr: "0"
  xp: 10
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1 piercing}
