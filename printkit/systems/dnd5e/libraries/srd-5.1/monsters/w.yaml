- name: Warhorse
  size: large
  type: beast
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  speed: 60
  str: 18
  dex: 12
  con: 13
  int: 2
  wis: 12
  cha: 7
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - name: Trampling Charge
      adds_to: Hooves
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 14
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one more Hooves attack on it as a bonus action."
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d6+4 bludgeoning}

- name: Warhorse Skeleton
  size: large
  type: undead
  ac: 13
  ac_note: barding scraps
  hp: 22
  hit_dice: 3d10+6
  speed: 60
  str: 18
  dex: 12
  con: 15
  int: 2
  wis: 8
  cha: 5
  vulnerabilities: bludgeoning
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "1/2"
  xp: 100
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d6+4 bludgeoning}

- name: Water Elemental
  size: large
  type: elemental
  ac: 14
  ac_note: natural armor
  hp: 114
  hit_dice: 12d10+48
  speed: 30
  movement: swim 90 ft
  str: 18
  dex: 14
  con: 18
  int: 5
  wis: 10
  cha: 8
  resistances: acid; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Aquan
  cr: "5"
  xp: 1800
  traits:
    - {name: Water Form, text: "It can enter and stop in an enemy's space, and pass a 1 inch gap without squeezing."}
    - {name: Freeze, text: "After taking cold damage, it is 20 ft slower until the end of its next turn."}
  actions:
    - {name: Multiattack, makes: {Slam: 2}}
    - {name: Slam, to_hit: 7, range: reach 5 ft, damage: 2d8+4 bludgeoning}
    - name: Whelm
      recharge: 4
      kind: save
      damage: 2d8+4 bludgeoning
      save: str
      dc: 15
      applies: Grappled
      text: >-
        Each creature in its space saves. Pass: pushed out, unharmed. Fail: the damage, and a Large or smaller target is
        grappled (escape DC 14). While held, the target is restrained, cannot breathe unless it breathes water, and
        takes 2d8+4 bludgeoning at the start of the elemental's turn. It holds one Large creature or two Medium or
        smaller. From within 5 ft, an action and a DC 14 Str check pulls out a creature or object.

- name: Weasel
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 30
  str: 3
  dex: 16
  con: 8
  int: 2
  wis: 12
  cha: 3
  skills: {perception: 3, stealth: 5}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1 piercing}

- name: Werebear, Bear Form
  size: large
  type: humanoid
  tags: human
  ac: 11
  ac_note: natural armor
  hp: 135
  hit_dice: 18d8+54
  speed: 40
  movement: climb 30 ft
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  skills: {perception: 7}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 17
  cr: "5"
  xp: 1800
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a Large hybrid, a Large bear or its true humanoid self. Only its size and AC change.
        Its gear does not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - name: Bite
      to_hit: 7
      range: reach 5 ft
      damage: 2d10+4 piercing
      save: con
      dc: 14
      rider_when: on a humanoid
      text: "Fail: cursed with werebear lycanthropy."
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing}

- name: Werebear, Human Form
  size: medium
  type: humanoid
  tags: human
  ac: 10
  hp: 135
  hit_dice: 18d8+54
  speed: 30
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  skills: {perception: 7}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 17
  languages: Common
  cr: "5"
  xp: 1800
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a Large hybrid, a Large bear or its true humanoid self. Only its size and AC change.
        Its gear does not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Greataxe: 2}}
    - {name: Greataxe, to_hit: 7, range: reach 5 ft, damage: 1d12+4 slashing}

- name: Werebear, Hybrid Form
  size: large
  type: humanoid
  tags: human
  ac: 11
  ac_note: natural armor
  hp: 135
  hit_dice: 18d8+54
  speed: 40
  movement: climb 30 ft
  str: 19
  dex: 10
  con: 17
  int: 11
  wis: 12
  cha: 12
  skills: {perception: 7}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 17
  languages: Common
  cr: "5"
  xp: 1800
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a Large hybrid, a Large bear or its true humanoid self. Only its size and AC change.
        Its gear does not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Claw: 2}, text: Or two Greataxe attacks.}
    - name: Bite
      to_hit: 7
      range: reach 5 ft
      damage: 2d10+4 piercing
      save: con
      dc: 14
      rider_when: on a humanoid
      text: "Fail: cursed with werebear lycanthropy."
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing}
    - {name: Greataxe, to_hit: 7, range: reach 5 ft, damage: 1d12+4 slashing}

- name: Wereboar, Boar Form
  size: medium
  type: humanoid
  tags: human
  ac: 11
  ac_note: natural armor
  hp: 78
  hit_dice: 12d8+24
  speed: 40
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  skills: {perception: 2}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 12
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a boar or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - name: Charge (Boar or Hybrid Form Only)
      adds_to: Tusks
      trigger: it has moved 15 ft or more straight at the target this turn
      damage: 2d6 slashing
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone."
    - name: Relentless (once a rest)
      uses: 1
      per: rest
      text: Damage of 14 or less that would drop it to 0 HP leaves it at 1 HP.
  actions:
    - name: Tusks
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 slashing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: "Fail: cursed with wereboar lycanthropy."

- name: Wereboar, Human Form
  size: medium
  type: humanoid
  tags: human
  ac: 10
  hp: 78
  hit_dice: 12d8+24
  speed: 30
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  skills: {perception: 2}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 12
  languages: Common (can't speak in boar form)
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a boar or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - name: Relentless (once a rest)
      uses: 1
      per: rest
      text: Damage of 14 or less that would drop it to 0 HP leaves it at 1 HP.
  actions:
    - {name: Multiattack, makes: {Maul: 2}}
    - {name: Maul, to_hit: 5, range: reach 5 ft, damage: 2d6+3 bludgeoning}

- name: Wereboar, Hybrid Form
  size: medium
  type: humanoid
  tags: human
  ac: 11
  ac_note: natural armor
  hp: 78
  hit_dice: 12d8+24
  speed: 30
  str: 17
  dex: 10
  con: 15
  int: 10
  wis: 11
  cha: 8
  skills: {perception: 2}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 12
  languages: Common
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a boar or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - name: Charge (Boar or Hybrid Form Only)
      adds_to: Tusks
      trigger: it has moved 15 ft or more straight at the target this turn
      damage: 2d6 slashing
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone."
    - name: Relentless (once a rest)
      uses: 1
      per: rest
      text: Damage of 14 or less that would drop it to 0 HP leaves it at 1 HP.
  actions:
    - {name: Multiattack, makes: {Maul: 2}, text: Tusks may replace one of them.}
    - {name: Maul, to_hit: 5, range: reach 5 ft, damage: 2d6+3 bludgeoning}
    - name: Tusks
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 slashing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: "Fail: cursed with wereboar lycanthropy."

- name: Wererat, Human Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  skills: {perception: 2, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 12
  languages: Common
  cr: "2"
  xp: 450
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a giant rat or its true humanoid self. Only its size changes. Its gear does
        not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Shortsword: 2}, text: The Hand Crossbow may replace either one.}
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, to_hit: 4, kind: ranged, range: range 30/120 ft, damage: 1d6+2 piercing}

- name: Wererat, Hybrid Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  ac_note: natural armor
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  skills: {perception: 2, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 12
  languages: Common
  cr: "2"
  xp: 450
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a giant rat or its true humanoid self. Only its size changes. Its gear does
        not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - name: Multiattack
      makes: {Shortsword: 2}
      text: The Hand Crossbow may replace either one, and a Bite may replace one.
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 11
      rider_when: on a humanoid
      text: "Fail: cursed with wererat lycanthropy."
    - {name: Shortsword, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Hand Crossbow, to_hit: 4, kind: ranged, range: range 30/120 ft, damage: 1d6+2 piercing}

- name: Wererat, Rat Form
  size: small
  type: humanoid
  tags: human
  ac: 12
  ac_note: natural armor
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  str: 10
  dex: 15
  con: 12
  int: 11
  wis: 10
  cha: 8
  skills: {perception: 2, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a giant rat or its true humanoid self. Only its size changes. Its gear does
        not change, and it reverts on death.
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 11
      rider_when: on a humanoid
      text: "Fail: cursed with wererat lycanthropy."

- name: Weretiger, Human Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  speed: 30
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  skills: {perception: 5, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Common
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a tiger or its true humanoid self. Only its size changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Multiattack, makes: {Scimitar: 2}, text: Or two Longbow attacks.}
    - {name: Scimitar, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Weretiger, Hybrid Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  hp: 120
  hit_dice: 16d8+48
  speed: 30
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  skills: {perception: 5, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  senses: darkvision 60 ft
  passive_perception: 15
  languages: Common
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a tiger or its true humanoid self. Only its size changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 15 ft or more straight at the target this turn
      save: str
      dc: 14
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
  actions:
    - {name: Multiattack, makes: {Scimitar: 2}, text: "Or two Longbow attacks, or two Claw attacks."}
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d10+3 piercing
      save: con
      dc: 13
      rider_when: on a humanoid
      text: "Fail: cursed with weretiger lycanthropy."
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}
    - {name: Scimitar, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Weretiger, Tiger Form
  size: large
  type: humanoid
  tags: human
  ac: 12
  ac_note: natural armor
  hp: 120
  hit_dice: 16d8+48
  speed: 40
  str: 17
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 11
  skills: {perception: 5, stealth: 4}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "4"
  xp: 1100
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a tiger or its true humanoid self. Only its size changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pounce
      adds_to: Claw
      trigger: it has moved 15 ft or more straight at the target this turn
      save: str
      dc: 14
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Bite attack on it as a bonus action."
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d10+3 piercing
      save: con
      dc: 13
      rider_when: on a humanoid
      text: "Fail: cursed with weretiger lycanthropy."
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing}

- name: Werewolf, Human Form
  size: medium
  type: humanoid
  tags: human
  ac: 11
  hp: 58
  hit_dice: 9d8+18
  speed: 30
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: {perception: 4, stealth: 3}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 14
  languages: Common
  cr: "3"
  xp: 700
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a wolf or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Multiattack, makes: {Spear: 2}}
    - name: Spear
      to_hit: 4
      range: reach 5 ft or range 20/60 ft
      damage: 1d6+2 piercing
      text: "With two hands in melee: 1d8+2 piercing."

- name: Werewolf, Hybrid Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  ac_note: natural armor
  hp: 58
  hit_dice: 9d8+18
  speed: 30
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: {perception: 4, stealth: 3}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 14
  languages: Common
  cr: "3"
  xp: 700
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a wolf or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 piercing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: "Fail: cursed with werewolf lycanthropy."
    - {name: Claws, to_hit: 4, range: reach 5 ft, damage: 2d4+2 slashing}

- name: Werewolf, Wolf Form
  size: medium
  type: humanoid
  tags: human
  ac: 12
  ac_note: natural armor
  hp: 58
  hit_dice: 9d8+18
  speed: 40
  str: 15
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: {perception: 4, stealth: 3}
  immunities: bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  passive_perception: 14
  cr: "3"
  xp: 700
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes a hybrid, a wolf or its true humanoid self. Only its AC changes. Its gear does not
        change, and it reverts on death.
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 piercing
      save: con
      dc: 12
      rider_when: on a humanoid
      text: "Fail: cursed with werewolf lycanthropy."

- name: White Dragon Wyrmling
  size: medium
  type: dragon
  ac: 16
  ac_note: natural armor
  hp: 32
  hit_dice: 5d8+10
  speed: 30
  movement: burrow 15 ft, fly 60 ft, swim 30 ft
  str: 14
  dex: 10
  con: 14
  int: 5
  wis: 10
  cha: 11
  saves: {dex: 2, con: 4, wis: 2, cha: 2}
  skills: {perception: 4, stealth: 2}
  immunities: cold
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d10+2 piercing plus 1d4 cold}
    - {name: Cold Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 5d8 cold, save: con, dc: 12, half: true}

- name: Wight
  size: medium
  type: undead
  ac: 14
  ac_note: studded leather armor
  hp: 45
  hit_dice: 6d8+18
  speed: 30
  str: 15
  dex: 14
  con: 16
  int: 10
  wis: 13
  cha: 15
  skills: {perception: 3, stealth: 4}
  resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 13
  languages: the languages it knew in life
  cr: "3"
  xp: 700
  traits:
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Longsword: 2}, text: Life Drain may replace one of them. Or two Longbow attacks.}
    - name: Life Drain
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 necrotic
      save: con
      dc: 13
      text: >-
        Fail: the target's HP maximum drops by the damage taken until a long rest. The target dies at a maximum of 0. A
        humanoid that this attack kills rises in 24 h as a zombie that the wight controls, unless brought back to life
        or its body is destroyed. It controls 12 zombies at most.
    - {name: Longsword, to_hit: 4, range: reach 5 ft, damage: 1d8+2 slashing, text: "With two hands: 1d10+2 slashing."}
    - {name: Longbow, to_hit: 4, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing}

- name: Will-o'-Wisp
  size: tiny
  type: undead
  ac: 19
  hp: 22
  hit_dice: 9d4
  speed: 0
  movement: fly 50 ft (hover)
  str: 1
  dex: 28
  con: 10
  int: 13
  wis: 14
  cha: 11
  resistances: acid, cold, fire, necrotic, thunder; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: lightning, poison, exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious
  senses: darkvision 120 ft
  passive_perception: 12
  languages: the languages it knew in life
  cr: "2"
  xp: 450
  traits:
    - name: Consume Life
      cost: bonus
      save: con
      dc: 10
      text: >-
        Magic, on one living creature at 0 HP that it sees within 5 ft. Fail: the target dies, and the wisp regains 3d6
        HP.
    - {name: Ephemeral, text: It can neither wear nor carry anything.}
    - name: Incorporeal Movement
      text: >-
        It moves through creatures and objects as difficult terrain. Ending its turn in an object deals it 1d10 force.
    - name: Variable Illumination
      text: >-
        It gives bright light for 5 ft to 20 ft, and dim light for as far again. It can change the radius as a bonus
        action.
  actions:
    - {name: Shock, spell: true, to_hit: 4, kind: spell, range: reach 5 ft, damage: 2d8 lightning}
    - name: Invisibility
      text: It and its light turn invisible by magic while it concentrates, until it attacks or uses Consume Life.

- name: Winter Wolf
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 75
  hit_dice: 10d10+20
  speed: 50
  str: 18
  dex: 13
  con: 14
  int: 7
  wis: 12
  cha: 8
  skills: {perception: 5, stealth: 3}
  immunities: cold
  passive_perception: 15
  languages: Common, Giant, Winter Wolf
  cr: "3"
  xp: 700
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
    - {name: Snow Camouflage, text: It has advantage on Stealth checks to hide in snow.}
  actions:
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 2d6+4 piercing
      save: str
      dc: 14
      applies: Prone
      text: "Fail: a creature falls prone."
    - {name: Cold Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 4d8 cold, save: dex, dc: 12, half: true}

- name: Wolf
  size: medium
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 12
  dex: 15
  con: 12
  int: 3
  wis: 12
  cha: 6
  skills: {perception: 3, stealth: 4}
  passive_perception: 13
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 2d4+2 piercing
      save: str
      dc: 11
      applies: Prone
      text: "Fail: a creature falls prone."

- name: Worg
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 26
  hit_dice: 4d10+4
  speed: 50
  str: 16
  dex: 13
  con: 13
  int: 7
  wis: 11
  cha: 8
  skills: {perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Goblin, Worg
  cr: "1/2"
  xp: 100
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 piercing
      save: str
      dc: 13
      applies: Prone
      text: "Fail: a creature falls prone."

- name: Wraith
  size: medium
  type: undead
  ac: 13
  hp: 67
  hit_dice: 9d8+27
  speed: 0
  movement: fly 60 ft (hover)
  str: 6
  dex: 16
  con: 16
  int: 12
  wis: 14
  cha: 15
  resistances: acid, cold, fire, lightning, thunder; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained
  senses: darkvision 60 ft
  passive_perception: 12
  languages: the languages it knew in life
  cr: "5"
  xp: 1800
  traits:
    - name: Incorporeal Movement
      text: >-
        It moves through creatures and objects as difficult terrain. Ending its turn in an object deals it 1d10 force.
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
  actions:
    - name: Life Drain
      to_hit: 6
      range: reach 5 ft
      damage: 4d8+3 necrotic
      save: con
      dc: 14
      text: >-
        Fail: the target's HP maximum drops by the damage taken until a long rest. The target dies at a maximum of 0.
    - name: Create Specter
      range: 10 ft
      text: >-
        A humanoid that died by violence no more than 1 min ago rises as a specter, in the corpse's space or the nearest
        free one. The wraith controls it, and seven specters at most.

- name: Wyvern
  size: large
  type: dragon
  ac: 13
  ac_note: natural armor
  hp: 110
  hit_dice: 13d10+39
  speed: 20
  movement: fly 80 ft
  str: 19
  dex: 10
  con: 16
  int: 5
  wis: 12
  cha: 6
  skills: {perception: 4}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "6"
  xp: 2300
  actions:
    - {name: Multiattack, makes: {Bite: 1, Stinger: 1}, text: "While it flies, Claws may replace either one."}
    - {name: Bite, to_hit: 7, range: reach 10 ft, damage: 2d6+4 piercing}
    - {name: Claws, to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing}
    - name: Stinger
      to_hit: 7
      range: reach 10 ft
      damage: 2d6+4 piercing
      save: con
      dc: 15
      save_damage: 7d6 poison
      half: true
