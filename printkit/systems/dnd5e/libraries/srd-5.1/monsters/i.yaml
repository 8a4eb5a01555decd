- name: Ice Devil
  size: large
  type: fiend
  tags: devil
  ac: 18
  ac_note: natural armor
  hp: 180
  hit_dice: 19d10+76
  speed: 40
  str: 21
  dex: 14
  con: 18
  int: 18
  wis: 15
  cha: 18
  saves: {dex: 7, con: 9, wis: 7, cha: 9}
  resistances: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: cold, fire, poison, poisoned
  senses: blindsight 60 ft, darkvision 120 ft
  passive_perception: 12
  languages: Infernal, telepathy 120 ft
  cr: "14"
  xp: 11500
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1, Tail: 1}}
    - {name: Bite, to_hit: 10, range: reach 5 ft, damage: 2d6+5 piercing plus 3d6 cold}
    - {name: Claws, to_hit: 10, range: reach 5 ft, damage: 2d4+5 slashing plus 3d6 cold}
    - {name: Tail, to_hit: 10, range: reach 10 ft, damage: 2d6+5 bludgeoning plus 3d6 cold}
    - name: Wall of Ice
      recharge: 6
      kind: save
      range: 60 ft
      damage: 10d6 cold
      save: dex
      dc: 17
      half: true
      text: >-
        An opaque, magical wall of ice forms on a solid surface it sees: 1 ft thick, up to 30 ft long and 10 ft high, or
        a dome up to 20 ft across. A creature in its space is pushed out the shortest way, to the side it picks unless
        incapacitated, and then saves. The wall lasts 1 min, or until the devil is incapacitated or dies. Each 10 ft
        section has AC 5 and 30 HP, is vulnerable to fire, and is immune to acid, cold, necrotic, poison and psychic. A
        destroyed section leaves frigid air until the wall ends: a creature that finishes moving through it on a turn,
        willing or not, makes a DC 17 Con save for 5d6 cold, half on a pass.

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
  skills: {perception: 2, stealth: 3}
  vulnerabilities: bludgeoning, fire
  immunities: cold, poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 12
  languages: Aquan, Auran
  cr: "1/2"
  xp: 100
  casting: cha
  spells:
    - {from: Fog Cloud, uses: 1}
  traits:
    - {name: Death Burst, trigger: it dies, area: 5 ft emanation, damage: 1d8 slashing, save: dex, dc: 10, half: true}
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary shard of ice."}
  actions:
    - {name: Innate Spellcasting, spell: true, text: It needs no material components.}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing plus 1d4 cold}
    - {name: Frost Breath, recharge: 6, kind: save, area: 15 ft cone, damage: 2d4 cold, save: dex, dc: 10, half: true}

- name: Imp
  size: tiny
  type: fiend
  tags: devil
  ac: 13
  hp: 10
  hit_dice: 3d4+3
  speed: 20
  movement: fly 40 ft
  str: 6
  dex: 17
  con: 13
  int: 11
  wis: 12
  cha: 14
  skills: {deception: 4, insight: 3, persuasion: 4, stealth: 5}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Infernal, Common
  cr: "1"
  xp: 200
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a rat (speed 20 ft), a raven (20 ft, fly 60 ft), a spider (20 ft, climb 20 ft) or
        itself again. Only its speed changes. Its gear does not change, and it reverts on death.
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Sting (Bite in Beast Form)
      to_hit: 5
      range: reach 5 ft
      damage: 1d4+3 piercing
      save: con
      dc: 11
      save_damage: 3d6 poison
      half: true
    - {name: Invisibility, text: "It and its gear turn invisible by magic while it concentrates, until it attacks."}

- name: Invisible Stalker
  size: medium
  type: elemental
  ac: 14
  hp: 104
  hit_dice: 16d8+32
  speed: 50
  movement: fly 50 ft (hover)
  str: 16
  dex: 19
  con: 14
  int: 10
  wis: 15
  cha: 11
  skills: {perception: 8, stealth: 10}
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 18
  languages: Auran, understands Common but doesn't speak it
  cr: "6"
  xp: 2300
  traits:
    - {name: Invisibility, text: It is always invisible.}
    - name: Faultless Tracker
      text: >-
        Its summoner names a quarry. While both are on one plane, it knows which way and how far off the quarry is. It
        also knows where its summoner is.
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 6, range: reach 5 ft, damage: 2d6+3 bludgeoning}

- name: Iron Golem
  size: large
  type: construct
  ac: 20
  ac_note: natural armor
  hp: 210
  hit_dice: 20d10+100
  speed: 30
  str: 24
  dex: 9
  con: 20
  int: 3
  wis: 11
  cha: 1
  immunities: fire, poison, psychic; bludgeoning, piercing and slashing from nonmagical attacks that aren't adamantine; charmed, exhaustion, frightened, paralyzed, petrified, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: understands the languages of its creator but can't speak
  cr: "16"
  xp: 15000
  traits:
    - {name: Fire Absorption, text: "Fire does not harm it: it regains that many HP instead."}
    - {name: Immutable Form, text: No spell or effect can change its form.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}, text: The Sword may replace either one.}
    - {name: Slam, to_hit: 13, range: reach 5 ft, damage: 3d8+7 bludgeoning}
    - {name: Sword, to_hit: 13, range: reach 10 ft, damage: 3d10+7 slashing}
    - name: Poison Breath
      recharge: 6
      kind: save
      area: 15 ft cone
      damage: 10d8 poison
      save: con
      dc: 19
      half: true
