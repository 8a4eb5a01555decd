- name: Nalfeshnee
  size: large
  type: fiend
  tags: demon
  ac: 18
  ac_note: natural armor
  hp: 184
  hit_dice: 16d10+96
  speed: 20
  movement: fly 30 ft
  str: 21
  dex: 10
  con: 22
  int: 19
  wis: 12
  cha: 15
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: truesight 120 ft
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft
  cr: "13"
  xp: 10000
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Multiattack
      makes: {Horror Nimbus: 1, Bite: 1, Claw: 2}
      text: Horror Nimbus comes first, and only if it is ready.
    - {name: Bite, to_hit: 10, range: reach 5 ft, damage: 5d10+5 piercing}
    - {name: Claw, to_hit: 10, range: reach 10 ft, damage: 3d6+5 slashing}
    - name: Horror Nimbus
      recharge: 5
      kind: save
      area: 15 ft emanation
      save: wis
      dc: 15
      applies: Frightened
      text: >-
        Each creature that sees its magical light saves. Fail: frightened for 1 min; save again at each turn's end. A
        target that passes, or for which it ends, is immune to its Horror Nimbus for 24 h.
    - {name: Teleport, text: "It teleports by magic, with its gear, to a free space it sees within 120 ft."}

- name: Night Hag
  size: medium
  type: fiend
  ac: 17
  ac_note: natural armor
  hp: 112
  hit_dice: 15d8+45
  speed: 30
  str: 18
  dex: 15
  con: 16
  int: 16
  wis: 14
  cha: 16
  skills: {deception: 7, insight: 6, perception: 6, stealth: 6}
  resistances: cold, fire; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: charmed
  senses: darkvision 120 ft
  passive_perception: 16
  languages: Abyssal, Common, Infernal, Primordial
  cr: "5"
  xp: 1800
  casting: cha
  to_hit: 6
  dc: 14
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Magic Missile, at_will: true}
    - {from: Plane Shift, uses: 2, limit: self only, utility: true}
    - {from: Ray of Enfeeblement, uses: 2}
    - {from: Sleep, uses: 2}
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Night Hag Items
      text: >-
        It carries two very rare magic items of its own making, and will do much to get back a lost one. The heartstone
        lets it turn ethereal, cures any disease by touch, and takes 30 days to make. The soul bag catches the soul of
        an evil humanoid killed by Nightmare Haunting, holds one soul, works only for its maker, and takes 7 days and a
        humanoid sacrifice to make.
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 14, text: It needs no material components.}
    - {name: Claws (Hag Form Only), to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing}
    - name: Change Shape
      text: >-
        By magic it becomes a Small or Medium female humanoid, or itself again. Its statistics stay the same. Its gear
        does not change, and it reverts on death.
    - name: Etherealness
      text: If it has its heartstone, it crosses by magic from the Material Plane to the Ethereal, or back.
    - name: Nightmare Haunting
      uses: 1
      per: day
      text: >-
        From the Ethereal Plane it touches, by magic, a humanoid asleep on the Material; protection from evil and good
        on the target, or a magic circle, blocks this. The target has visions while the touch lasts. After 1 h of them
        the target gains nothing from the rest, and its HP maximum drops by 1d10 until greater restoration or similar
        magic. At a maximum of 0 the target dies, and an evil target's soul goes into the soul bag.

- name: Nightmare
  size: large
  type: fiend
  ac: 13
  ac_note: natural armor
  hp: 68
  hit_dice: 8d10+24
  speed: 60
  movement: fly 90 ft
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 15
  immunities: fire
  passive_perception: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  cr: "3"
  xp: 700
  traits:
    - {name: Confer Fire Resistance, text: It can give its rider resistance to fire.}
    - {name: Illumination, text: It gives bright light for 10 ft and dim light for 10 ft more.}
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning plus 2d6 fire}
    - name: Ethereal Stride
      text: >-
        By magic it crosses from the Material Plane to the Ethereal, or back, with up to three willing creatures within
        5 ft.

- name: Noble
  size: medium
  type: humanoid
  tags: any race
  ac: 15
  ac_note: breastplate
  hp: 9
  hit_dice: 2d8
  speed: 30
  str: 11
  dex: 12
  con: 11
  int: 12
  wis: 14
  cha: 16
  skills: {deception: 5, insight: 4, persuasion: 5}
  passive_perception: 12
  languages: any two languages
  cr: "1/8"
  xp: 25
  actions:
    - {name: Rapier, to_hit: 3, range: reach 5 ft, damage: 1d8+1 piercing}
    - name: Parry
      cost: reaction
      text: >-
        It adds 2 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.
