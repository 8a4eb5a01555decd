- name: Ochre Jelly
  size: large
  type: ooze
  ac: 8
  hp: 52
  hit_dice: 7d10+14
  speed: 20
  movement: climb 20 ft
  str: 15
  dex: 6
  con: 14
  int: 2
  wis: 6
  cha: 1
  initiative: -2
  resistances: acid
  immunities: lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained
  senses: blindsight 60 ft
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - {name: Amorphous, text: It passes through a 1-inch gap at no extra cost in movement.}
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Pseudopod, to_hit: 4, range: reach 5 ft, damage: 3d6+2 acid}
    - name: Split
      cost: reaction
      text: If it is Large or Medium with 10 or more HP when it becomes bloodied or is subjected to lightning or slashing damage, it splits into two Ochre Jellies. Each is one size smaller, has half its HP (round down), and acts on its initiative.

- name: Octopus
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 5
  movement: swim 30 ft
  str: 4
  dex: 15
  con: 11
  int: 3
  wis: 10
  cha: 4
  initiative: 2
  skills: {perception: 2, stealth: 6}
  senses: darkvision 30 ft
  passive_perception: 12
  cr: "0"
  xp: 10
  traits:
    - {name: Compression, text: It passes through a 1-inch gap at no extra cost in movement.}
    - {name: Water Breathing, text: It breathes only water.}
  actions:
    - {name: Tentacles, to_hit: 4, range: reach 5 ft, damage: 1 bludgeoning}
    - name: Ink Cloud
      cost: reaction
      uses: 1
      per: day
      area: 5 ft cube
      text: >-
        Underwater, when a creature ends its turn within 5 ft, the octopus fills the cube around itself with ink and
        moves up to its swim speed. The ink heavily obscures the cube for 1 min, unless a strong current or the like
        clears it sooner.

- name: Ogre
  size: large
  type: giant
  ac: 11
  hp: 68
  hit_dice: 8d10+24
  speed: 40
  str: 19
  dex: 8
  con: 16
  int: 5
  wis: 7
  cha: 7
  initiative: -1
  senses: darkvision 60 ft
  passive_perception: 8
  languages: Common, Giant
  gear: Greatclub, Javelins (3)
  cr: "2"
  xp: 450
  actions:
    - {name: Greatclub, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning}
    - {name: Javelin, to_hit: 6, range: reach 5 ft or range 30/120 ft, damage: 2d6+4 piercing}

- name: Ogre Zombie
  size: large
  type: undead
  ac: 8
  hp: 85
  hit_dice: 9d10+36
  speed: 30
  str: 19
  dex: 6
  con: 18
  int: 3
  wis: 6
  cha: 5
  initiative: -2
  saves: {wis: 0}
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 8
  languages: understands Common and Giant but can't speak
  cr: "2"
  xp: 450
  traits:
    - name: Undead Fortitude
      text: When damage drops it to 0 HP, it stays at 1 HP if it passes a Con save, DC 5 + the damage. It gets no save against radiant damage or a critical hit.
  actions:
    - {name: Slam, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning}

- name: Oni
  size: large
  type: fiend
  ac: 17
  hp: 119
  hit_dice: 14d10+42
  speed: 30
  movement: fly 30 ft (hover)
  str: 19
  dex: 11
  con: 16
  int: 14
  wis: 12
  cha: 15
  initiative: 0
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {arcana: 5, deception: 8, perception: 4}
  resistances: cold
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common, Giant
  cr: "7"
  xp: 2900
  casting: cha
  dc: 13
  spells:
    - from: Charm Person
      uses: 1
      level: 2
      text: >-
        Up to 2 humanoids you can see each save, with advantage if your side is fighting them. Fail: the target is
        charmed and friendly to you, until the spell ends or you or an ally damages it. When the spell ends it knows
        that you charmed it.
    - {from: Darkness, uses: 1}
    - {from: Gaseous Form, uses: 1}
    - {from: Sleep, uses: 1}
    - from: Invisibility
      limit: by Invisibility
      text: It is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
  traits:
    - {name: Regeneration, text: "At the start of its turn, it regains 10 HP unless it is at 0 HP."}
  actions:
    - name: Multiattack
      makes: {Claw: 2}
      text: Any of the attacks may instead be Nightmare Ray. It may use Spellcasting in place of one attack.
    - {name: Claw, to_hit: 7, range: reach 10 ft, damage: 1d12+4 slashing plus 2d8 necrotic}
    - name: Nightmare Ray
      to_hit: 5
      kind: ranged
      range: range 60 ft
      damage: 2d6+2 psychic
      applies: Frightened
      text: The target is frightened until the start of the oni's next turn.
    - name: Shape-Shift
      text: It becomes a Small or Medium humanoid or a Large giant, or resumes its true form. Only its size changes, and its gear does not transform.
    - {name: Spellcasting, spell: true, dc: 13, text: It needs no material components.}
    - {name: Invisibility, cost: bonus, text: It casts Invisibility on itself with no components.}

- name: Otyugh
  size: large
  type: aberration
  ac: 14
  hp: 104
  hit_dice: 11d10+44
  speed: 30
  str: 16
  dex: 11
  con: 19
  int: 6
  wis: 13
  cha: 6
  initiative: 0
  saves: {con: 7}
  senses: darkvision 120 ft
  passive_perception: 11
  languages: "Otyugh; telepathy 120 ft (one way: no reply)"
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tentacle: 2}}
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 2d8+3 piercing
      applies: Poisoned
      text: "The target is poisoned, and makes a DC 15 Con save after each long rest. Pass: the poison ends. Fail: the target's HP maximum drops by 1d10 until the poison ends."
    - name: Tentacle
      to_hit: 6
      range: reach 10 ft
      damage: 2d8+3 piercing
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 13) by one of its two tentacles.
    - name: Tentacle Slam
      kind: save
      save: con
      dc: 14
      damage: 3d8+3 bludgeoning
      half: true
      applies: Stunned
      text: "Each creature that it is grappling saves. Fail: also stunned until the start of the otyugh's next turn."

- name: Owl
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  speed: 5
  movement: fly 60 ft
  str: 3
  dex: 13
  con: 8
  int: 2
  wis: 12
  cha: 7
  initiative: 1
  skills: {perception: 5, stealth: 5}
  senses: darkvision 120 ft
  passive_perception: 15
  cr: "0"
  xp: 10
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Talons, to_hit: 3, range: reach 5 ft, damage: 1 slashing}

- name: Owlbear
  size: large
  type: monstrosity
  ac: 13
  hp: 59
  hit_dice: 7d10+21
  speed: 40
  movement: climb 40 ft
  str: 20
  dex: 12
  con: 17
  int: 3
  wis: 12
  cha: 7
  initiative: 1
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 7, range: reach 5 ft, damage: 2d8+5 slashing}
