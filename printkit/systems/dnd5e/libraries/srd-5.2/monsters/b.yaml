- name: Baboon
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 30
  movement: climb 30 ft
  str: 8
  dex: 14
  con: 11
  int: 4
  wis: 12
  cha: 6
  initiative: 2
  passive_perception: 11
  cr: "0"
  xp: 10
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1d4-1 piercing}

- name: Badger
  size: tiny
  type: beast
  ac: 11
  hp: 5
  hit_dice: 1d4+3
  speed: 20
  movement: burrow 5 ft
  str: 10
  dex: 11
  con: 16
  int: 2
  wis: 12
  cha: 5
  initiative: 0
  skills: {perception: 3}
  resistances: poison
  senses: darkvision 30 ft
  passive_perception: 13
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1 piercing}

- name: Balor
  size: huge
  type: fiend
  tags: demon
  ac: 19
  hp: 287
  hit_dice: 23d12+138
  speed: 40
  movement: fly 80 ft
  str: 26
  dex: 15
  con: 22
  int: 20
  wis: 16
  cha: 22
  initiative: 14
  saves: {con: 12, wis: 9}
  skills: {perception: 9}
  resistances: cold, lightning
  immunities: fire, poison, charmed, frightened, poisoned
  senses: truesight 120 ft
  passive_perception: 19
  languages: Abyssal; telepathy 120 ft
  cr: "19"
  xp: 22000
  traits:
    - name: Death Throes
      trigger: it dies
      save: dex
      dc: 20
      area: 30 ft emanation
      damage: 9d6 fire plus 9d6 force
      half: true
      text: If it dies outside the Abyss, it returns there at once in a new body at full HP.
    - name: Fire Aura
      area: 5 ft emanation
      damage: 3d8 fire
      text: At the end of its turn, every creature in the area takes the damage.
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Flame Whip: 1, Lightning Blade: 1}}
    - name: Flame Whip
      to_hit: 14
      range: reach 30 ft
      damage: 3d6+8 force plus 5d6 fire
      applies: Prone
      text: A Huge or smaller target is pulled up to 25 ft straight toward it and falls prone.
    - name: Lightning Blade
      to_hit: 14
      range: reach 10 ft
      damage: 3d8+8 force plus 4d10 lightning
      text: The target takes no reactions until the start of the balor's next turn.
    - name: Teleport
      cost: bonus
      text: It teleports itself, or a willing demon within 10 ft, as far as 60 ft to a free space it can see.

- name: Bandit
  size: medium
  type: humanoid
  ac: 12
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 11
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 10
  initiative: 1
  passive_perception: 10
  languages: Common, Thieves' Cant
  gear: Leather Armor, Light Crossbow, Scimitar
  cr: "1/8"
  xp: 25
  actions:
    - {name: Scimitar, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}
    - {name: Light Crossbow, to_hit: 3, kind: ranged, range: range 80/320 ft, damage: 1d8+1 piercing}

- name: Bandit Captain
  size: medium
  type: humanoid
  ac: 15
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  str: 15
  dex: 16
  con: 14
  int: 14
  wis: 11
  cha: 14
  initiative: 3
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  passive_perception: 10
  languages: Common, Thieves' Cant
  gear: Pistol, Scimitar, Studded Leather Armor
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Scimitar: 2}, text: Any of the attacks may instead be Pistol.}
    - {name: Scimitar, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Pistol, to_hit: 5, kind: ranged, range: range 30/90 ft, damage: 1d10+3 piercing}
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +2 AC against that attack, which may then miss.

- name: Barbed Devil
  size: medium
  type: fiend
  tags: devil
  ac: 15
  hp: 110
  hit_dice: 13d8+52
  speed: 30
  movement: climb 30 ft
  str: 16
  dex: 17
  con: 18
  int: 12
  wis: 14
  cha: 14
  initiative: 3
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 18
  languages: Infernal; telepathy 120 ft
  cr: "5"
  xp: 1800
  traits:
    - name: Barbed Hide
      damage: 1d10 piercing
      text: At the start of its turn, it deals the damage to any creature that it grapples or that grapples it.
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Claws: 1, Tail: 1}, text: Or it makes two Hurl Flame attacks instead.}
    - name: Claws
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+3 piercing
      applies: Grappled
      text: A Large or smaller target is grappled (escape DC 13), which takes both claws.
    - {name: Tail, to_hit: 6, range: reach 10 ft, damage: 2d10+3 slashing}
    - name: Hurl Flame
      to_hit: 5
      kind: ranged
      range: range 150 ft
      damage: 5d6 fire
      text: A flammable object that no one wears or carries starts burning.

- name: Basilisk
  size: medium
  type: monstrosity
  ac: 15
  hp: 52
  hit_dice: 8d8+16
  speed: 20
  str: 16
  dex: 8
  con: 15
  int: 2
  wis: 8
  cha: 7
  initiative: -1
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "3"
  xp: 700
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 2d6+3 piercing plus 2d6 poison}
    - name: Petrifying Gaze
      cost: bonus
      recharge: 4
      kind: save
      save: con
      dc: 12
      area: 30 ft cone
      applies: Restrained
      text: "If it sees its own reflection in the cone, it must save too. Fail: restrained. If still restrained at the end of the target's next turn, the target saves a second time, and a pass ends it. Second fail: petrified instead."

- name: Bat
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  speed: 5
  movement: fly 30 ft
  str: 2
  dex: 15
  con: 8
  int: 2
  wis: 12
  cha: 4
  initiative: 2
  senses: blindsight 60 ft
  passive_perception: 11
  cr: "0"
  xp: 10
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1 piercing}

- name: Bearded Devil
  size: medium
  type: fiend
  tags: devil
  ac: 13
  hp: 58
  hit_dice: 9d8+18
  speed: 30
  str: 16
  dex: 15
  con: 15
  int: 9
  wis: 11
  cha: 14
  initiative: 2
  saves: {str: 5, con: 4, cha: 4}
  resistances: cold
  immunities: fire, poison, frightened, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 10
  languages: Infernal; telepathy 120 ft
  cr: "3"
  xp: 700
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Beard: 1, Infernal Glaive: 1}}
    - name: Beard
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 piercing
      applies: Poisoned
      text: The target is poisoned until the start of the devil's next turn, and regains no HP while so poisoned.
    - name: Infernal Glaive
      to_hit: 5
      range: reach 10 ft
      damage: 1d10+3 slashing
      save: con
      dc: 12
      rider_when: unless already wounded so
      text: >-
        Fail: wounded, losing 1d10 HP at the start of the target's turn. The wound closes after 1 min, when a spell
        heals the target, or when the target or a creature within 5 ft takes an action and passes a DC 12 Wis (Medicine)
        check.

- name: Behir
  size: huge
  type: monstrosity
  ac: 17
  hp: 168
  hit_dice: 16d12+64
  speed: 50
  movement: climb 50 ft
  str: 23
  dex: 16
  con: 18
  int: 7
  wis: 14
  cha: 12
  initiative: 3
  skills: {perception: 6, stealth: 7}
  immunities: lightning
  senses: darkvision 90 ft
  passive_perception: 16
  languages: Draconic
  cr: "11"
  xp: 7200
  actions:
    - {name: Multiattack, makes: {Bite: 1, Constrict: 1}}
    - {name: Bite, to_hit: 10, range: reach 10 ft, damage: 2d12+6 piercing plus 2d10 lightning}
    - name: Constrict
      kind: save
      range: range 5 ft
      save: str
      dc: 18
      damage: 5d8+6 bludgeoning
      applies: Grappled
      text: "One Large or smaller creature it can see. Fail: also grappled (escape DC 16), and restrained while held."
    - name: Lightning Breath
      recharge: 5
      kind: save
      save: dex
      dc: 16
      area: 90x5 ft line
      damage: 12d10 lightning
      half: true
    - name: Swallow
      cost: bonus
      kind: save
      save: dex
      dc: 18
      applies: Restrained
      text: "One Large or smaller creature that it is grappling; it holds one at a time. Fail: swallowed, which ends the grapple. The target is blinded and restrained, has total cover from outside, and takes 6d6 acid at the start of the behir's turn. If the target deals it 30 or more damage in one turn, it makes a DC 14 Con save at that turn's end or spits the target out, prone, within 10 ft. If the behir dies, the target is no longer restrained and can crawl out, prone, for 15 ft of movement."

- name: Berserker
  size: medium
  type: humanoid
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  speed: 30
  str: 16
  dex: 12
  con: 17
  int: 9
  wis: 11
  cha: 9
  initiative: 1
  passive_perception: 10
  languages: Common
  gear: Greataxe, Hide Armor
  cr: "2"
  xp: 450
  traits:
    - {name: Bloodied Frenzy, text: "While bloodied, it has advantage on its attacks and saves."}
  actions:
    - {name: Greataxe, to_hit: 5, range: reach 5 ft, damage: 1d12+3 slashing}

- name: Black Bear
  size: medium
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d8+6
  speed: 30
  movement: climb 30 ft, swim 30 ft
  str: 15
  dex: 12
  con: 14
  int: 2
  wis: 12
  cha: 7
  initiative: 1
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "1/2"
  xp: 100
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d6+2 slashing}

- name: Black Dragon Wyrmling
  size: medium
  type: dragon
  tags: chromatic
  ac: 17
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 15
  dex: 14
  con: 13
  int: 10
  wis: 11
  cha: 13
  initiative: 4
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: acid
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d6+2 slashing plus 1d4 acid}
    - {name: Acid Breath, recharge: 5, kind: save, save: dex, dc: 11, area: 15x5 ft line, damage: 5d8 acid, half: true}

- name: Black Pudding
  size: large
  type: ooze
  ac: 7
  hp: 68
  hit_dice: 8d10+24
  speed: 20
  movement: climb 20 ft
  str: 16
  dex: 5
  con: 16
  int: 1
  wis: 6
  cha: 1
  initiative: -3
  immunities: acid, cold, lightning, slashing, charmed, deafened, exhaustion, frightened, grappled, prone, restrained
  senses: blindsight 60 ft
  passive_perception: 8
  cr: "4"
  xp: 1100
  traits:
    - {name: Amorphous, text: It passes through a 1-inch gap at no extra cost in movement.}
    - name: Corrosive Form
      trigger: a creature hits it with a melee attack
      damage: 1d8 acid
      text: >-
        Nonmagical ammunition that damages it is then destroyed. A nonmagical weapon that touches and damages it takes
        -1 to hit each time, and is destroyed at -5; Mending removes the penalty. It eats through 2 ft of nonmagical
        wood or metal in 1 min.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - name: Dissolving Pseudopod
      to_hit: 5
      range: reach 10 ft
      damage: 4d6+3 acid
      text: The target's nonmagical armor gives 1 less AC with each hit, and is destroyed if that brings it to AC 10. Mending removes the penalty.
    - name: Split
      cost: reaction
      text: If it is Large or Medium with 10 or more HP when it becomes bloodied or is subjected to lightning or slashing damage, it splits into two Black Puddings. Each is one size smaller, has half its HP (round down), and acts on its initiative.

- name: Blink Dog
  size: medium
  type: fey
  ac: 13
  hp: 22
  hit_dice: 4d8+4
  speed: 40
  str: 12
  dex: 17
  con: 12
  int: 10
  wis: 13
  cha: 11
  initiative: 3
  skills: {perception: 5, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Blink Dog; understands Elvish and Sylvan but can't speak them
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing}
    - {name: Teleport, cost: bonus, recharge: 4, text: It teleports as far as 40 ft to a free space in sight.}

- name: Blood Hawk
  size: small
  type: beast
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 10
  movement: fly 60 ft
  str: 6
  dex: 14
  con: 10
  int: 3
  wis: 14
  cha: 5
  initiative: 2
  skills: {perception: 6}
  passive_perception: 16
  cr: "1/8"
  xp: 25
  traits:
    - name: Pack Tactics
      text: It has advantage on attacks against a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Beak
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      text: Against a bloodied target the damage is 1d8+2 piercing instead.

- name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  tags: chromatic
  ac: 17
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  movement: burrow 15 ft, fly 60 ft
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d10+3 slashing plus 1d6 lightning}
    - name: Lightning Breath
      recharge: 5
      kind: save
      save: dex
      dc: 12
      area: 30x5 ft line
      damage: 6d6 lightning
      half: true

- name: Boar
  size: medium
  type: beast
  ac: 11
  hp: 13
  hit_dice: 2d8+4
  speed: 40
  str: 13
  dex: 11
  con: 14
  int: 2
  wis: 9
  cha: 5
  initiative: 0
  passive_perception: 9
  cr: "1/4"
  xp: 50
  traits:
    - {name: Bloodied Fury, text: "While bloodied, it has advantage on its attacks."}
  actions:
    - name: Gore
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Medium or smaller
      rider_damage: 1d6 piercing

- name: Bone Devil
  size: large
  type: fiend
  tags: devil
  ac: 16
  hp: 161
  hit_dice: 17d10+68
  speed: 40
  movement: fly 40 ft
  str: 18
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 16
  initiative: 7
  saves: {str: 8, int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft (even in magical darkness)
  passive_perception: 12
  languages: Infernal; telepathy 120 ft
  cr: "9"
  xp: 5000
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Claw: 2, Infernal Sting: 1}}
    - {name: Claw, to_hit: 8, range: reach 10 ft, damage: 2d8+4 slashing}
    - name: Infernal Sting
      to_hit: 8
      range: reach 10 ft
      damage: 2d10+4 piercing plus 4d8 poison
      applies: Poisoned
      text: The target is poisoned until the start of the devil's next turn, and regains no HP while poisoned.

- name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  tags: metallic
  ac: 15
  hp: 22
  hit_dice: 4d8+4
  speed: 30
  movement: burrow 15 ft, fly 60 ft
  str: 15
  dex: 10
  con: 13
  int: 10
  wis: 11
  cha: 13
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "1"
  xp: 200
  actions:
    - {name: Rend, to_hit: 4, range: reach 5 ft, damage: 1d10+2 slashing}
    - {name: Fire Breath, recharge: 5, kind: save, save: dex, dc: 11, area: 20x5 ft line, damage: 4d6 fire, half: true}
    - name: Sleep Breath
      kind: save
      save: con
      dc: 11
      area: 15 ft cone
      applies: Incapacitated
      text: "Fail: incapacitated until the end of the target's next turn, when the target saves a second time. Second fail: unconscious for 1 min, or until the target takes damage or a creature within 5 ft wakes it with an action."

- name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  tags: metallic
  ac: 15
  hp: 39
  hit_dice: 6d8+12
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  initiative: 2
  saves: {dex: 2, wis: 2}
  skills: {perception: 4, stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Rend: 2}}
    - {name: Rend, to_hit: 5, range: reach 5 ft, damage: 1d10+3 slashing}
    - name: Lightning Breath
      recharge: 5
      kind: save
      save: dex
      dc: 12
      area: 40x5 ft line
      damage: 3d10 lightning
      half: true
    - name: Repulsion Breath
      kind: save
      save: str
      dc: 12
      area: 30 ft cone
      applies: Prone
      text: "Fail: pushed up to 30 ft straight away and knocked prone."

- name: Brown Bear
  size: large
  type: beast
  ac: 11
  hp: 22
  hit_dice: 3d10+6
  speed: 40
  movement: climb 30 ft
  str: 17
  dex: 12
  con: 15
  int: 2
  wis: 13
  cha: 7
  initiative: 1
  skills: {perception: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 1}}
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing}
    - name: Claw
      to_hit: 5
      range: reach 5 ft
      damage: 1d4+3 slashing
      applies: Prone
      text: A Large or smaller target falls prone.

- name: Bugbear Stalker
  size: medium
  type: fey
  tags: goblinoid
  ac: 15
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  str: 17
  dex: 14
  con: 14
  int: 11
  wis: 12
  cha: 11
  initiative: 2
  saves: {con: 4, wis: 3}
  skills: {stealth: 6, survival: 3}
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common, Goblin
  gear: Chain Shirt, Javelins (6), Morningstar
  cr: "3"
  xp: 700
  traits:
    - {name: Abduct, text: Moving a creature that it grapples costs it no extra movement.}
  actions:
    - {name: Multiattack, makes: {Morningstar: 2}, text: Any of the attacks may instead be Javelin.}
    - {name: Javelin, to_hit: 5, range: reach 10 ft or range 30/120 ft, damage: 3d6+3 piercing}
    - name: Morningstar
      to_hit: 5
      range: reach 10 ft
      damage: 2d8+3 piercing
      text: Advantage if it is grappling the target.
    - name: Quick Grapple
      cost: bonus
      kind: save
      range: range 10 ft
      save: dex
      dc: 13
      applies: Grappled
      text: "One Medium or smaller creature it can see. Fail: grappled (escape DC 13)."

- name: Bugbear Warrior
  size: medium
  type: fey
  tags: goblinoid
  ac: 14
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  str: 15
  dex: 14
  con: 13
  int: 8
  wis: 11
  cha: 9
  initiative: 2
  skills: {stealth: 6, survival: 2}
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Goblin
  gear: Hide Armor, Light Hammers (3)
  cr: "1"
  xp: 200
  traits:
    - {name: Abduct, text: Moving a creature that it grapples costs it no extra movement.}
  actions:
    - name: Grab
      to_hit: 4
      range: reach 10 ft
      damage: 2d6+2 bludgeoning
      applies: Grappled
      text: A Medium or smaller target is grappled (escape DC 12).
    - name: Light Hammer
      to_hit: 4
      range: reach 10 ft or range 20/60 ft
      damage: 3d4+2 bludgeoning
      text: Advantage if it is grappling the target.

- name: Bulette
  size: large
  type: monstrosity
  ac: 17
  hp: 94
  hit_dice: 9d10+45
  speed: 40
  movement: burrow 40 ft
  str: 19
  dex: 11
  con: 21
  int: 2
  wis: 10
  cha: 5
  initiative: 0
  skills: {perception: 6}
  senses: darkvision 60 ft, tremorsense 120 ft
  passive_perception: 16
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Bite: 2}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 2d12+4 piercing}
    - name: Deadly Leap
      kind: save
      range: range 15 ft
      save: dex
      dc: 15
      damage: 3d12 bludgeoning
      half: true
      applies: Prone
      text: "For 5 ft of movement it jumps up to 15 ft into a space that holds one or more Large or smaller creatures. Each creature there saves. Fail: also prone. Pass: pushed 5 ft straight away."
    - {name: Leap, cost: bonus, text: It spends 10 ft of movement to jump as far as 30 ft.}
