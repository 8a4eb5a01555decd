- name: Fire Elemental
  size: large
  type: elemental
  ac: 13
  hp: 102
  hit_dice: 12d10+36
  speed: 50
  str: 10
  dex: 17
  con: 16
  int: 6
  wis: 10
  cha: 7
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Ignan
  cr: "5"
  xp: 1800
  traits:
    - name: Fire Form
      trigger: >-
        a creature touches it or hits it in melee from within 5 ft, or it first enters a creature's space on a turn
      damage: 1d10 fire
      text: >-
        It can enter and stop in an enemy's space, and pass a 1 inch gap without squeezing. One whose space it enters
        also burns: 1d10 fire at the start of the target's turn, until someone douses the flames with an action.
    - {name: Illumination, text: It gives bright light for 30 ft and dim light for 30 ft more.}
    - name: Water Susceptibility
      text: It takes 1 cold damage per 5 ft that it moves in water, and per gallon splashed on it.
  actions:
    - {name: Multiattack, makes: {Touch: 2}}
    - name: Touch
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+3 fire
      text: >-
        A creature or flammable object burns: 1d10 fire at the start of the target's turn, until someone douses the
        flames with an action.

- name: Fire Giant
  size: huge
  type: giant
  ac: 18
  ac_note: plate armor
  hp: 162
  hit_dice: 13d12+78
  speed: 30
  str: 25
  dex: 9
  con: 23
  int: 10
  wis: 14
  cha: 13
  saves: {dex: 3, con: 10, cha: 5}
  skills: {athletics: 11, perception: 6}
  immunities: fire
  passive_perception: 16
  languages: Giant
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Greatsword: 2}}
    - {name: Greatsword, to_hit: 11, range: reach 10 ft, damage: 6d6+7 slashing}
    - {name: Rock, to_hit: 11, kind: ranged, range: range 60/240 ft, damage: 4d10+7 bludgeoning}

- name: Flesh Golem
  size: medium
  type: construct
  ac: 9
  hp: 93
  hit_dice: 11d8+44
  speed: 30
  str: 19
  dex: 9
  con: 18
  int: 6
  wis: 10
  cha: 5
  immunities: lightning, poison; bludgeoning, piercing and slashing from nonmagical attacks that aren't adamantine; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands the languages of its creator but can't speak
  cr: "5"
  xp: 1800
  traits:
    - name: Berserk
      text: >-
        If it starts a turn at 40 HP or fewer, roll 1d6: on a 6 it goes berserk until destroyed or fully healed. Each
        turn it then attacks the nearest creature it sees. If it can reach none, it attacks an object, by preference one
        smaller than itself. Its creator, within 60 ft and heard by it, can calm it with an action and a DC 15
        Persuasion check. If it then takes damage while at 40 HP or fewer, it may go berserk again.
    - name: Aversion of Fire
      text: After taking fire damage, it has disadvantage on attacks and checks until the end of its next turn.
    - {name: Immutable Form, text: No spell or effect can change its form.}
    - {name: Lightning Absorption, text: "Lightning does not harm it: it regains that many HP instead."}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 7, range: reach 5 ft, damage: 2d8+4 bludgeoning}

- name: Flying Snake
  size: tiny
  type: beast
  ac: 14
  hp: 5
  hit_dice: 2d4
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 4
  dex: 18
  con: 11
  int: 2
  wis: 12
  cha: 5
  senses: blindsight 10 ft
  passive_perception: 11
  cr: "1/8"
  xp: 25
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1 piercing plus 3d4 poison}

- name: Flying Sword
  size: small
  type: construct
  ac: 17
  ac_note: natural armor
  hp: 17
  hit_dice: 5d6
  speed: 0
  movement: fly 50 ft (hover)
  str: 12
  dex: 15
  con: 11
  int: 1
  wis: 5
  cha: 1
  saves: {dex: 4}
  immunities: poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 7
  cr: "1/4"
  xp: 50
  traits:
    - name: Antimagic Susceptibility
      text: >-
        It is incapacitated inside an antimagic field. If dispel magic targets it, it makes a Con save against the
        caster's spell DC. Fail: unconscious for 1 min.
    - {name: False Appearance, text: "While it keeps still and is not flying, it looks just like an ordinary sword."}
  actions:
    - {name: Longsword, to_hit: 3, range: reach 5 ft, damage: 1d8+1 slashing}

- name: Frog
  size: tiny
  type: beast
  ac: 11
  hp: 1
  hit_dice: 1d4-1
  speed: 20
  movement: swim 20 ft
  str: 1
  dex: 13
  con: 8
  int: 1
  wis: 8
  cha: 3
  skills: {perception: 1, stealth: 3}
  senses: darkvision 30 ft
  passive_perception: 11
  cr: "0"
  xp: 0
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 10 ft long or 5 ft high, with no need of a run."}

- name: Frost Giant
  size: huge
  type: giant
  ac: 15
  ac_note: patchwork armor
  hp: 138
  hit_dice: 12d12+60
  speed: 40
  str: 23
  dex: 9
  con: 21
  int: 9
  wis: 10
  cha: 12
  saves: {con: 8, wis: 3, cha: 4}
  skills: {athletics: 9, perception: 3}
  immunities: cold
  passive_perception: 13
  languages: Giant
  cr: "8"
  xp: 3900
  actions:
    - {name: Multiattack, makes: {Greataxe: 2}}
    - {name: Greataxe, to_hit: 9, range: reach 10 ft, damage: 3d12+6 slashing}
    - {name: Rock, to_hit: 9, kind: ranged, range: range 60/240 ft, damage: 4d10+6 bludgeoning}
