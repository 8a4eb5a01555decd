- name: Ochre Jelly
  size: large
  type: ooze
  ac: 8
  hp: 45
  hit_dice: 6d10+12
  speed: 10
  movement: climb 10 ft
  str: 15
  dex: 6
  con: 14
  int: 2
  wis: 6
  cha: 1
  resistances: acid
  immunities: lightning, slashing, blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - {name: Amorphous, text: It passes a 1 inch gap without squeezing.}
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Pseudopod, to_hit: 4, range: reach 5 ft, damage: 2d6+2 bludgeoning plus 1d6 acid}
    - name: Split
      cost: reaction
      text: >-
        When lightning or slashing damage strikes it while it is Medium or larger and has 10 HP or more, it splits in
        two. Each is one size smaller and has half its HP, rounded down.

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
  skills: {perception: 2, stealth: 4}
  senses: darkvision 30 ft
  passive_perception: 12
  cr: "0"
  xp: 10
  traits:
    - {name: Hold Breath, text: "Out of water, it can hold its breath for 30 min."}
    - {name: Underwater Camouflage, text: It has advantage on Stealth checks underwater.}
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - name: Tentacles
      to_hit: 4
      range: reach 5 ft
      damage: 1 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 10). Meanwhile it cannot use Tentacles on another.
    - name: Ink Cloud (once a rest)
      uses: 1
      per: rest
      area: 5 ft emanation
      text: >-
        Underwater only. Ink heavily obscures the area for 1 min, unless a significant current clears it. It may then
        Dash as a bonus action.

- name: Ogre
  size: large
  type: giant
  ac: 11
  ac_note: hide armor
  hp: 59
  hit_dice: 7d10+21
  speed: 40
  str: 19
  dex: 8
  con: 16
  int: 5
  wis: 7
  cha: 7
  senses: darkvision 60 ft
  passive_perception: 8
  languages: Common, Giant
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
  saves: {wis: 0}
  immunities: poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 8
  languages: understands Common and Giant but can't speak
  cr: "2"
  xp: 450
  traits:
    - name: Undead Fortitude
      text: >-
        When damage drops it to 0 HP, it makes a Con save with DC 5 + that damage. Pass: it has 1 HP instead. It gets no
        save against radiant damage or a critical hit.
  actions:
    - {name: Morningstar, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning}

- name: Oni
  size: large
  type: giant
  ac: 16
  ac_note: chain mail
  hp: 110
  hit_dice: 13d10+39
  speed: 30
  movement: fly 30 ft
  str: 19
  dex: 11
  con: 16
  int: 14
  wis: 12
  cha: 15
  saves: {dex: 3, con: 6, wis: 4, cha: 5}
  skills: {arcana: 5, deception: 8, perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common, Giant
  cr: "7"
  xp: 2900
  casting: cha
  dc: 13
  spells:
    - {from: Darkness, at_will: true}
    - {from: Invisibility, at_will: true}
    - {from: Charm Person, uses: 1}
    - {from: Cone of Cold, uses: 1}
    - {from: Gaseous Form, uses: 1}
    - {from: Sleep, uses: 1}
  traits:
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
    - {name: Regeneration, text: "At the start of its turn it regains 10 HP, unless it is at 0 HP."}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 13, text: It needs no material components.}
    - {name: Multiattack, makes: {Glaive: 2}, text: Or two Claw attacks.}
    - {name: Claw (Oni Form Only), to_hit: 7, range: reach 5 ft, damage: 1d8+4 slashing}
    - name: Glaive
      to_hit: 7
      range: reach 10 ft
      damage: 2d10+4 slashing
      text: "In Small or Medium form: 1d10+4 slashing."
    - name: Change Shape
      text: >-
        By magic it becomes a Small or Medium humanoid, a Large giant, or itself again. Only its size changes. Of its
        gear only the glaive changes, shrinking to suit a humanoid. Both revert on its death.

- name: Orc
  size: medium
  type: humanoid
  tags: orc
  ac: 13
  ac_note: hide armor
  hp: 15
  hit_dice: 2d8+6
  speed: 30
  str: 16
  dex: 12
  con: 16
  int: 7
  wis: 11
  cha: 10
  skills: {intimidation: 2}
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Orc
  cr: "1/2"
  xp: 100
  traits:
    - {name: Aggressive, cost: bonus, text: It moves up to its speed toward an enemy it sees.}
  actions:
    - {name: Greataxe, to_hit: 5, range: reach 5 ft, damage: 1d12+3 slashing}
    - {name: Javelin, to_hit: 5, range: reach 5 ft or range 30/120 ft, damage: 1d6+3 piercing}

- name: Otyugh
  size: large
  type: aberration
  ac: 14
  ac_note: natural armor
  hp: 114
  hit_dice: 12d10+48
  speed: 30
  str: 16
  dex: 11
  con: 19
  int: 6
  wis: 13
  cha: 6
  saves: {con: 7}
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Otyugh
  cr: "5"
  xp: 1800
  traits:
    - name: Limited Telepathy
      text: >-
        By magic it sends simple messages and images to a creature within 120 ft that knows a language. That creature
        cannot answer the same way.
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tentacle: 2}}
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 2d8+3 piercing
      save: con
      dc: 15
      applies: Poisoned
      text: >-
        Fail: a creature is diseased, and poisoned until cured. The target saves again every 24 h: a pass cures it, and
        a fail lowers its HP maximum by 1d10 until the cure. The target dies at a maximum of 0.
    - name: Tentacle
      to_hit: 6
      range: reach 10 ft
      damage: 1d8+3 bludgeoning plus 1d8 piercing
      applies: Grappled
      text: >-
        A Medium or smaller target is grappled (escape DC 13) and restrained while held. Each of its two tentacles can
        hold one target.
    - name: Tentacle Slam
      kind: save
      damage: 2d6+3 bludgeoning
      save: con
      dc: 14
      half: true
      applies: Stunned
      text: >-
        Each creature that it has grappled is slammed into another or a solid surface, and saves. Fail: also stunned
        until the end of the otyugh's next turn.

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
  skills: {perception: 3, stealth: 3}
  senses: darkvision 120 ft
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
    - {name: Keen Hearing and Sight, text: It has advantage on Perception checks by hearing or sight.}
  actions:
    - {name: Talons, to_hit: 3, range: reach 5 ft, damage: 1 slashing}

- name: Owlbear
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 59
  hit_dice: 7d10+21
  speed: 40
  str: 20
  dex: 12
  con: 17
  int: 3
  wis: 12
  cha: 7
  skills: {perception: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "3"
  xp: 700
  traits:
    - {name: Keen Sight and Smell, text: It has advantage on Perception checks by sight or smell.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Claws: 1}}
    - {name: Beak, to_hit: 7, range: reach 5 ft, damage: 1d10+5 piercing}
    - {name: Claws, to_hit: 7, range: reach 5 ft, damage: 2d8+5 slashing}
