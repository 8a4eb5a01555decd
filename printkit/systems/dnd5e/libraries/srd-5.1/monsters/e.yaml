- name: Eagle
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 10
  movement: fly 60 ft
  str: 6
  dex: 15
  con: 10
  int: 2
  wis: 14
  cha: 7
  skills: {perception: 4}
  passive_perception: 14
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Talons, to_hit: 4, range: reach 5 ft, damage: 1d4+2 slashing}

- name: Earth Elemental
  size: large
  type: elemental
  ac: 17
  ac_note: natural armor
  hp: 126
  hit_dice: 12d10+60
  speed: 30
  movement: burrow 30 ft
  str: 20
  dex: 8
  con: 20
  int: 5
  wis: 10
  cha: 5
  vulnerabilities: thunder
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, exhaustion, paralyzed, petrified, poisoned, unconscious
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 10
  languages: Terran
  cr: "5"
  xp: 1800
  traits:
    - {name: Earth Glide, text: "It burrows through nonmagical, unworked earth and stone, and leaves them undisturbed."}
    - {name: Siege Monster, text: Objects and structures take double damage from it.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 8, range: reach 10 ft, damage: 2d8+5 bludgeoning}

- name: Efreeti
  size: large
  type: elemental
  ac: 17
  ac_note: natural armor
  hp: 200
  hit_dice: 16d10+112
  speed: 40
  movement: fly 60 ft
  str: 22
  dex: 12
  con: 24
  int: 16
  wis: 15
  cha: 16
  saves: {int: 7, wis: 6, cha: 7}
  immunities: fire
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Ignan
  cr: "11"
  xp: 7200
  casting: cha
  to_hit: 7
  dc: 15
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Enlarge/Reduce, uses: 3}
    - {from: Tongues, uses: 3}
    - {from: Conjure Elemental, uses: 1, limit: fire elemental only}
    - {from: Gaseous Form, uses: 1}
    - {from: Invisibility, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Plane Shift, uses: 1}
    - {from: Wall of Fire, uses: 1}
  traits:
    - {name: Elemental Demise, text: "When it dies, its body goes up in fire and smoke and only its gear remains."}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 15, text: It needs no material components.}
    - {name: Multiattack, makes: {Scimitar: 2}, text: Or Hurl Flame twice.}
    - {name: Scimitar, to_hit: 10, range: reach 5 ft, damage: 2d6+6 slashing plus 2d6 fire}
    - {name: Hurl Flame, spell: true, to_hit: 7, kind: spell, range: range 120 ft, damage: 5d6 fire}

- name: Elephant
  size: huge
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 76
  hit_dice: 8d12+24
  speed: 40
  str: 22
  dex: 9
  con: 17
  int: 3
  wis: 11
  cha: 6
  passive_perception: 10
  cr: "4"
  xp: 1100
  traits:
    - name: Trampling Charge
      adds_to: Gore
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 12
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Stomp attack on it as a bonus action."
  actions:
    - {name: Gore, to_hit: 8, range: reach 5 ft, damage: 3d8+6 piercing}
    - {name: Stomp, to_hit: 8, range: reach 5 ft, damage: 3d10+6 bludgeoning, text: Only on a prone creature.}

- name: Elk
  size: large
  type: beast
  ac: 10
  hp: 13
  hit_dice: 2d10+2
  speed: 50
  str: 16
  dex: 10
  con: 12
  int: 2
  wis: 10
  cha: 6
  passive_perception: 10
  cr: "1/4"
  xp: 50
  traits:
    - name: Charge
      adds_to: Ram
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d6
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone."
  actions:
    - {name: Ram, to_hit: 5, range: reach 5 ft, damage: 1d6+3 bludgeoning}
    - {name: Hooves, to_hit: 5, range: reach 5 ft, damage: 2d4+3 bludgeoning, text: Only on a prone creature.}

- name: Erinyes
  size: medium
  type: fiend
  tags: devil
  ac: 18
  ac_note: plate armor
  hp: 153
  hit_dice: 18d8+72
  speed: 30
  movement: fly 60 ft
  str: 18
  dex: 16
  con: 18
  int: 14
  wis: 14
  cha: 18
  saves: {dex: 7, con: 8, wis: 6, cha: 8}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: truesight 120 ft
  passive_perception: 12
  languages: Infernal, telepathy 120 ft
  cr: "12"
  xp: 8400
  traits:
    - {name: Hellish Weapons, text: Its weapon attacks count as magical and add 3d8 poison (already counted).}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Longsword: 3}, text: A Longbow attack may replace any of them.}
    - name: Longsword
      to_hit: 8
      range: reach 5 ft
      damage: 1d8+4 slashing plus 3d8 poison
      text: "With two hands: 1d10+4 slashing plus 3d8 poison."
    - name: Longbow
      to_hit: 7
      kind: ranged
      range: range 150/600 ft
      damage: 1d8+3 piercing plus 3d8 poison
      save: con
      dc: 14
      applies: Poisoned
      text: "Fail: poisoned until lesser restoration or similar magic ends it."
    - name: Parry
      cost: reaction
      text: >-
        It adds 4 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.

- name: Ettercap
  size: medium
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 44
  hit_dice: 8d8+8
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 15
  con: 13
  int: 7
  wis: 12
  cha: 8
  skills: {perception: 3, stealth: 4, survival: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Sense, text: "While touching a web, it knows just where every other creature touching that web is."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 piercing plus 1d8 poison
      save: con
      dc: 11
      applies: Poisoned
      text: "Fail: poisoned for 1 min; save again at each turn's end."
    - {name: Claws, to_hit: 4, range: reach 5 ft, damage: 2d4+2 slashing}
    - name: Web
      recharge: 5
      to_hit: 4
      kind: ranged
      range: range 30/60 ft
      applies: Restrained
      text: >-
        Only on a Large or smaller creature. The target is restrained until it breaks out with an action and a DC 11 Str
        check, or the web is destroyed: AC 10, 5 HP, vulnerable to fire, immune to bludgeoning, poison and psychic.

- name: Ettin
  size: large
  type: giant
  ac: 12
  ac_note: natural armor
  hp: 85
  hit_dice: 10d10+30
  speed: 40
  str: 21
  dex: 8
  con: 17
  int: 6
  wis: 10
  cha: 8
  skills: {perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Giant, Orc
  cr: "4"
  xp: 1100
  traits:
    - name: Two Heads
      text: >-
        It has advantage on Perception checks, and on saves not to be blinded, charmed, deafened, frightened, stunned or
        knocked unconscious.
    - {name: Wakeful, text: One head is always awake while the other sleeps.}
  actions:
    - {name: Multiattack, makes: {Battleaxe: 1, Morningstar: 1}}
    - {name: Battleaxe, to_hit: 7, range: reach 5 ft, damage: 2d8+5 slashing}
    - {name: Morningstar, to_hit: 7, range: reach 5 ft, damage: 2d8+5 piercing}
