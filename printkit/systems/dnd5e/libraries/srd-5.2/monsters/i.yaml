- name: Ice Devil
  size: large
  type: fiend
  tags: devil
  ac: 18
  hp: 228
  hit_dice: 24d10+96
  speed: 40
  str: 21
  dex: 14
  con: 18
  int: 18
  wis: 15
  cha: 18
  initiative: 7
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  skills: {insight: 7, perception: 7, persuasion: 9}
  immunities: cold, fire, poison, poisoned
  senses: blindsight 120 ft
  passive_perception: 17
  languages: Infernal; telepathy 120 ft
  cr: "14"
  xp: 11500
  casting: int
  dc: 17
  spells:
    - from: Wall of Ice
      level: 8
      damage: 14d6 cold
      limit: by Ice Wall
      text: |-
        Raise ice 1 ft thick on a solid surface: ten joined 10 ft square panels in a flat sheet, or a dome or globe of up to 10 ft radius. A creature in its path is pushed to the side you choose, and saves.
        Each 10 ft section has AC 12 and 30 HP, is vulnerable to fire, and is immune to cold, poison and psychic. A destroyed section leaves freezing air. A creature that first moves through that on a turn makes a Con save: 7d6 cold, half on a pass.
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Ice Spear: 3}, text: It may make a Tail attack in place of one Ice Spear.}
    - name: Ice Spear
      to_hit: 10
      range: reach 5 ft or range 30/120 ft
      damage: 2d8+5 piercing plus 3d6 cold
      text: The target has -10 ft speed, takes no bonus action or reaction, and may move or take one action but not both, until the end of the target's next turn. After a throw, hit or miss, the spear at once returns to its hand.
    - {name: Tail, to_hit: 10, range: reach 10 ft, damage: 3d6+5 bludgeoning plus 4d8 cold}
    - name: Ice Wall
      recharge: 6
      text: It casts Wall of Ice (level 8, DC 17) with no components. Passing through the frigid air deals 7d6 cold at this level.

- name: Ice Mephit
  size: small
  type: elemental
  ac: 11
  hp: 21
  hit_dice: 6d6
  speed: 30
  movement: fly 30 ft
  str: 7
  dex: 13
  con: 10
  int: 9
  wis: 11
  cha: 12
  initiative: 1
  skills: {perception: 2, stealth: 3}
  vulnerabilities: fire
  immunities: cold, poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Primordial (Aquan, Auran)
  cr: "1/2"
  xp: 100
  casting: cha
  spells:
    - {from: Fog Cloud, limit: by Fog Cloud}
  traits:
    - {name: Death Burst, trigger: it dies, save: con, dc: 10, area: 5 ft emanation, damage: 2d4 cold, half: true}
  actions:
    - {name: Claw, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing plus 1d4 cold}
    - {name: Fog Cloud, uses: 1, per: day, text: It casts Fog Cloud with no components.}
    - {name: Frost Breath, recharge: 6, kind: save, save: con, dc: 10, area: 15 ft cone, damage: 3d4 cold, half: true}

- name: Imp
  size: tiny
  type: fiend
  tags: devil
  ac: 13
  hp: 21
  hit_dice: 6d4+6
  speed: 20
  movement: fly 40 ft
  str: 6
  dex: 17
  con: 13
  int: 11
  wis: 12
  cha: 14
  initiative: 3
  skills: {deception: 4, insight: 3, stealth: 5}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 11
  languages: Common, Infernal
  cr: "1"
  xp: 200
  casting: cha
  spells:
    - from: Invisibility
      limit: by Invisibility
      text: It is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Sting, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing plus 2d6 poison}
    - {name: Invisibility, text: It casts Invisibility on itself with no components.}
    - name: Shape-Shift
      text: It becomes a rat (speed 20 ft), a raven (20 ft, fly 60 ft) or a spider (20 ft, climb 20 ft), or resumes its true form. Only its speed changes, and its gear does not transform.

- name: Incubus
  size: medium
  type: fiend
  ac: 15
  hp: 66
  hit_dice: 12d8+12
  speed: 30
  movement: fly 60 ft
  str: 8
  dex: 17
  con: 13
  int: 15
  wis: 12
  cha: 20
  initiative: 3
  skills: {deception: 9, insight: 5, perception: 5, persuasion: 9, stealth: 7}
  resistances: cold, fire, poison, psychic
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Abyssal, Common, Infernal; telepathy 60 ft
  cr: "4"
  xp: 1100
  casting: cha
  dc: 15
  spells:
    - {from: Disguise Self, at_will: true}
    - {from: Etherealness, at_will: true}
    - {from: Dream, uses: 1}
    - {from: Hypnotic Pattern, uses: 1}
  traits:
    - name: Succubus Form
      text: After a long rest it may become a Succubus and use that stat block. Its gear does not transform.
  actions:
    - {name: Multiattack, makes: {Restless Touch: 2}}
    - name: Restless Touch
      to_hit: 7
      range: reach 5 ft
      damage: 3d6+5 psychic
      text: The target is cursed, gaining nothing from short rests, for 24 h or until the incubus dies.
    - {name: Spellcasting, spell: true, dc: 15, text: It needs no material components.}
    - name: Nightmare
      cost: bonus
      recharge: 6
      kind: save
      range: range 60 ft
      save: wis
      dc: 15
      damage: 4d8 psychic
      text: "One creature it can see. Fail: a target with 20 HP or fewer takes no damage and is unconscious for 1 h, or until it takes damage or a creature within 5 ft wakes it with an action. Any other target takes the damage."

- name: Invisible Stalker
  size: large
  type: elemental
  ac: 14
  hp: 97
  hit_dice: 13d10+26
  speed: 50
  movement: fly 50 ft (hover)
  str: 16
  dex: 19
  con: 14
  int: 10
  wis: 15
  cha: 11
  initiative: 7
  skills: {perception: 8, stealth: 10}
  resistances: bludgeoning, piercing, slashing
  immunities: poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 18
  languages: Common, Primordial (Auran)
  cr: "6"
  xp: 2300
  traits:
    - name: Air Form
      text: It can enter and stay in an enemy's space. It passes through a 1-inch gap at no extra cost in movement.
    - {name: Invisibility, text: It is invisible.}
  actions:
    - {name: Multiattack, makes: {Wind Swipe: 3}, text: It may use Vortex in place of one Wind Swipe.}
    - {name: Wind Swipe, to_hit: 7, range: reach 5 ft, damage: 2d6+4 force}
    - name: Vortex
      kind: save
      save: con
      dc: 14
      damage: 1d8+3 thunder
      applies: Grappled
      text: "One Large or smaller creature in its space. Fail: also grappled (escape DC 13). While held, the target casts no verbal spells, and takes 2d6 thunder at the start of the stalker's turn."

- name: Iron Golem
  size: large
  type: construct
  ac: 20
  hp: 252
  hit_dice: 24d10+120
  speed: 30
  str: 24
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  initiative: 9
  immunities: fire, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: understands Common plus two other languages but can't speak
  cr: "16"
  xp: 15000
  traits:
    - {name: Fire Absorption, text: Fire heals it by the amount of damage dealt.}
    - {name: Immutable Form, text: It is unable to shape-shift.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Bladed Arm: 2}, text: Any of the attacks may instead be Fiery Bolt.}
    - {name: Bladed Arm, to_hit: 12, range: reach 10 ft, damage: 3d8+7 slashing plus 3d6 fire}
    - {name: Fiery Bolt, to_hit: 10, kind: ranged, range: range 120 ft, damage: 8d8 fire}
    - name: Poison Breath
      recharge: 6
      kind: save
      save: con
      dc: 18
      area: 60 ft cone
      damage: 10d10 poison
      half: true
