- name: Fire Elemental
  size: large
  type: elemental
  ac: 13
  hp: 93
  hit_dice: 11d10+33
  speed: 50
  str: 10
  dex: 17
  con: 16
  int: 6
  wis: 10
  cha: 7
  initiative: 3
  resistances: bludgeoning, piercing, slashing
  immunities: fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Primordial (Ignan)
  cr: "5"
  xp: 1800
  traits:
    - name: Fire Aura
      trigger: at the end of its turn, on every creature in the area
      area: 10 ft emanation
      damage: 1d10 fire
      text: >-
        Creatures and flammable objects there start burning. Whatever is burning takes 1d4 fire at the start of each of
        its own turns, until doused or smothered; a creature can also put itself out with an action by dropping prone.
    - name: Fire Form
      trigger: it first enters a creature's space on a turn
      damage: 1d10 fire
      text: It passes through a 1-inch gap at no extra cost in movement. It can enter and stay in a creature's space.
    - {name: Illumination, text: It gives bright light for 30 ft and dim light for 30 ft more.}
    - name: Water Susceptibility
      text: Each 5 ft that it moves in water, and each gallon splashed on it, deals it 1d6 cold.
  actions:
    - {name: Multiattack, makes: {Burn: 2}}
    - name: Burn
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+3 fire
      text: A creature or flammable object starts burning. Whatever is burning takes 1d4 fire at the start of each of its own turns, until doused or smothered; a creature can also put itself out with an action by dropping prone.

- name: Fire Giant
  size: huge
  type: giant
  ac: 18
  hp: 162
  hit_dice: 13d12+78
  speed: 30
  str: 25
  dex: 9
  con: 23
  int: 10
  wis: 14
  cha: 13
  initiative: 3
  saves: {dex: 3, con: 10, cha: 5}
  skills: {athletics: 11, perception: 6}
  immunities: fire
  passive_perception: 16
  languages: Giant
  cr: "9"
  xp: 5000
  actions:
    - {name: Multiattack, makes: {Flame Sword: 2}, text: Any of the attacks may instead be Hammer Throw.}
    - {name: Flame Sword, to_hit: 11, range: reach 10 ft, damage: 4d6+7 slashing plus 3d6 fire}
    - name: Hammer Throw
      to_hit: 11
      kind: ranged
      range: range 60/240 ft
      damage: 3d10+7 bludgeoning plus 1d8 fire
      text: The target is pushed up to 15 ft straight away, and has disadvantage on its next attack, if made before the end of the target's next turn.

- name: Flesh Golem
  size: medium
  type: construct
  ac: 9
  hp: 127
  hit_dice: 15d8+60
  speed: 30
  str: 19
  dex: 9
  con: 18
  int: 6
  wis: 10
  cha: 5
  initiative: -1
  immunities: lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands Common plus one other language but can't speak
  cr: "5"
  xp: 1800
  traits:
    - name: Aversion to Fire
      text: After it takes fire damage, its attacks and ability checks have disadvantage until the end of its next turn.
    - name: Berserk
      text: "If it starts its turn bloodied, roll 1d6: on a 6 it is berserk until destroyed or no longer bloodied. Each turn it then attacks the nearest creature in sight, or an object if it can't reach one. Its creator, within 60 ft and heard by it, can calm it with an action and a DC 15 Cha (Persuasion) check. That lasts until the start of the golem's next turn, when it rolls again if still bloodied."
    - {name: Immutable Form, text: It is unable to shape-shift.}
    - {name: Lightning Absorption, text: Lightning heals it by the amount of damage dealt.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 7, range: reach 5 ft, damage: 2d8+4 bludgeoning plus 1d8 lightning}

- name: Flying Snake
  size: tiny
  type: monstrosity
  ac: 14
  hp: 5
  hit_dice: 2d4
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 4
  dex: 15
  con: 11
  int: 2
  wis: 12
  cha: 5
  initiative: 2
  senses: blindsight 10 ft
  passive_perception: 11
  cr: "1/8"
  xp: 25
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1 piercing plus 2d4 poison}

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
  initiative: 1
  skills: {perception: 1, stealth: 3}
  senses: darkvision 30 ft
  passive_perception: 11
  cr: "0"
  xp: 10
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 10 ft long or 5 ft high, and needs no run-up."}
  actions:
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1 piercing}

- name: Frost Giant
  size: huge
  type: giant
  ac: 15
  hp: 149
  hit_dice: 13d12+65
  speed: 40
  str: 23
  dex: 9
  con: 21
  int: 9
  wis: 10
  cha: 12
  initiative: 2
  saves: {con: 8, wis: 3, cha: 4}
  skills: {athletics: 9, perception: 3}
  immunities: cold
  passive_perception: 13
  languages: Giant
  cr: "8"
  xp: 3900
  actions:
    - {name: Multiattack, makes: {Frost Axe: 2}, text: Any of the attacks may instead be Great Bow.}
    - {name: Frost Axe, to_hit: 9, range: reach 10 ft, damage: 2d12+6 slashing plus 2d8 cold}
    - name: Great Bow
      to_hit: 9
      kind: ranged
      range: range 150/600 ft
      damage: 2d10+6 piercing plus 2d6 cold
      text: The target's speed drops by 10 ft until the end of the target's next turn.
    - name: War Cry
      cost: bonus
      recharge: 5
      text: It picks itself or one creature that can see or hear it. That one gains 2d10+5 temporary HP, and has advantage on attacks until the start of the giant's next turn.
