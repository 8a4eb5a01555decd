- name: Vampire Spawn
  size: medium
  type: undead
  ac: 15
  ac_note: natural armor
  hp: 82
  hit_dice: 11d8+33
  speed: 30
  str: 16
  dex: 16
  con: 16
  int: 11
  wis: 10
  cha: 12
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 60 ft
  passive_perception: 13
  languages: the languages it knew in life
  cr: "5"
  xp: 1800
  traits:
    - name: Regeneration
      text: >-
        At the start of its turn it regains 10 HP, unless it is at 0 HP, is in sunlight or running water, or took
        radiant or holy water damage since its last turn began.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - name: Vampire Weaknesses
      text: >-
        It cannot enter a home unless an occupant invites it. Ending its turn in running water deals it 20 acid.
        Starting its turn in sunlight deals it 20 radiant, and in sunlight it has disadvantage on attacks and checks. If
        a wooden piercing weapon is driven through its heart while it lies incapacitated in its resting place, it is
        destroyed.
  actions:
    - {name: Multiattack, makes: {Claws: 2}, text: A Bite may replace one of them.}
    - name: Bite
      to_hit: 6
      range: reach 5 ft
      damage: 1d6+3 piercing plus 2d6 necrotic
      text: >-
        Only on a creature that is willing, incapacitated, restrained or grappled by it. It regains HP equal to the
        necrotic damage taken, and the target's HP maximum drops by as much until a long rest. The target dies at a
        maximum of 0.
    - name: Claws
      to_hit: 6
      range: reach 5 ft
      damage: 2d4+3 slashing
      text: It may grapple the target (escape DC 13) in place of the damage.

- name: Vampire, Bat Form
  size: tiny
  type: undead
  tags: shapechanger
  ac: 16
  ac_note: natural armor
  hp: 144
  hit_dice: 17d8+68
  speed: 5
  movement: fly 30 ft
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 120 ft
  passive_perception: 17
  languages: the languages it knew in life
  cr: "13"
  xp: 10000
  legendary: 3
  traits:
    - name: Shapechanger
      text: >-
        Outside sunlight and running water, it can use an action to become a Tiny bat, a Medium mist or itself again; it
        reverts on death. What it wears changes too, but not what it carries. As a bat it cannot speak, walks 5 ft and
        flies 30 ft; only size and speed change. As mist it is weightless, flies 20 ft and hovers, and cannot take
        actions, speak or handle objects. Mist can stop in an enemy's space and go wherever air can without squeezing,
        but not through water. Mist has advantage on Str, Dex and Con saves, and is immune to nonmagical damage except
        from sunlight.
    - {name: Legendary Resistance (3/Day), uses: 3, per: day, text: It may turn a failed save into a pass.}
    - name: Misty Escape
      text: >-
        At 0 HP outside its resting place, it turns to mist rather than falling unconscious. If it cannot, as in
        sunlight or running water, it is destroyed. At 0 HP it must stay mist, and is destroyed unless it reaches its
        resting place in 2 h. There it takes vampire form and is paralyzed until it has 1 HP, which it regains after 1
        h.
    - name: Regeneration
      text: >-
        At the start of its turn it regains 20 HP, unless it is at 0 HP, is in sunlight or running water, or took
        radiant or holy water damage since its last turn began.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - name: Vampire Weaknesses
      text: >-
        It cannot enter a home unless an occupant invites it. Ending its turn in running water deals it 20 acid.
        Starting its turn in sunlight deals it 20 radiant, and in sunlight it has disadvantage on attacks and checks. If
        a wooden piercing weapon is driven through its heart while it lies incapacitated in its resting place, it is
        paralyzed until the stake is pulled out.
  actions:
    - name: Bite
      to_hit: 9
      range: reach 5 ft
      damage: 1d6+4 piercing plus 3d6 necrotic
      text: >-
        Only on a creature that is willing, incapacitated, restrained or grappled by it. It regains HP equal to the
        necrotic damage taken, and the target's HP maximum drops by as much until a long rest. The target dies at a
        maximum of 0. A humanoid killed so and buried in the ground rises the next night as a vampire spawn that it
        controls.
    - name: Charm
      kind: save
      range: 30 ft
      save: wis
      dc: 17
      applies: Charmed
      text: >-
        Magic, on one humanoid that it sees and that sees it. Fail: charmed for 24 h. The target is not controlled, but
        heeds and protects the vampire as a trusted friend, and takes its requests and deeds in the best light. The
        target is willing to be bitten, and saves again each time the vampire or its companions harm it; a pass ends it.
        It also ends if the vampire is destroyed, is on another plane, or ends it as a bonus action.
    - name: Children of the Night
      uses: 1
      per: day
      text: >-
        While the sun is down, it calls by magic 2d4 swarms of bats or rats, or, if outdoors, 3d6 wolves instead. They
        come in 1d4 rounds, are its allies and obey its spoken orders. They stay for 1 h, or until it dies or dismisses
        them as a bonus action.
    - {name: Move, cost: legendary, text: It moves up to its speed and draws no opportunity attacks.}
    - {name: Unarmed Strike, cost: legendary, text: "It makes one Unarmed Strike, in vampire form only."}
    - {name: Bite, cost: legendary, points: 2, text: "It makes one Bite, in vampire or bat form only."}

- name: Vampire, Mist Form
  size: medium
  type: undead
  tags: shapechanger
  ac: 16
  ac_note: natural armor
  hp: 144
  hit_dice: 17d8+68
  speed: 0
  movement: fly 20 ft (hover)
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 120 ft
  passive_perception: 17
  languages: the languages it knew in life
  cr: "13"
  xp: 10000
  legendary: 3
  traits:
    - name: Shapechanger
      text: >-
        Outside sunlight and running water, it can use an action to become a Tiny bat, a Medium mist or itself again; it
        reverts on death. What it wears changes too, but not what it carries. As a bat it cannot speak, walks 5 ft and
        flies 30 ft; only size and speed change. As mist it is weightless, flies 20 ft and hovers, and cannot take
        actions, speak or handle objects. Mist can stop in an enemy's space and go wherever air can without squeezing,
        but not through water. Mist has advantage on Str, Dex and Con saves, and is immune to nonmagical damage except
        from sunlight.
    - {name: Legendary Resistance (3/Day), uses: 3, per: day, text: It may turn a failed save into a pass.}
    - name: Misty Escape
      text: >-
        At 0 HP outside its resting place, it turns to mist rather than falling unconscious. If it cannot, as in
        sunlight or running water, it is destroyed. At 0 HP it must stay mist, and is destroyed unless it reaches its
        resting place in 2 h. There it takes vampire form and is paralyzed until it has 1 HP, which it regains after 1
        h.
    - name: Regeneration
      text: >-
        At the start of its turn it regains 20 HP, unless it is at 0 HP, is in sunlight or running water, or took
        radiant or holy water damage since its last turn began.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - name: Vampire Weaknesses
      text: >-
        It cannot enter a home unless an occupant invites it. Ending its turn in running water deals it 20 acid.
        Starting its turn in sunlight deals it 20 radiant, and in sunlight it has disadvantage on attacks and checks. If
        a wooden piercing weapon is driven through its heart while it lies incapacitated in its resting place, it is
        paralyzed until the stake is pulled out.
  actions:
    - {name: Move, cost: legendary, text: It moves up to its speed and draws no opportunity attacks.}
    - {name: Unarmed Strike, cost: legendary, text: "It makes one Unarmed Strike, in vampire form only."}
    - {name: Bite, cost: legendary, points: 2, text: "It makes one Bite, in vampire or bat form only."}

- name: Vampire, Vampire Form
  size: medium
  type: undead
  tags: shapechanger
  ac: 16
  ac_note: natural armor
  hp: 144
  hit_dice: 17d8+68
  speed: 30
  str: 18
  dex: 18
  con: 18
  int: 17
  wis: 15
  cha: 18
  saves: {dex: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: necrotic; bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 120 ft
  passive_perception: 17
  languages: the languages it knew in life
  cr: "13"
  xp: 10000
  legendary: 3
  traits:
    - name: Shapechanger
      text: >-
        Outside sunlight and running water, it can use an action to become a Tiny bat, a Medium mist or itself again; it
        reverts on death. What it wears changes too, but not what it carries. As a bat it cannot speak, walks 5 ft and
        flies 30 ft; only size and speed change. As mist it is weightless, flies 20 ft and hovers, and cannot take
        actions, speak or handle objects. Mist can stop in an enemy's space and go wherever air can without squeezing,
        but not through water. Mist has advantage on Str, Dex and Con saves, and is immune to nonmagical damage except
        from sunlight.
    - {name: Legendary Resistance (3/Day), uses: 3, per: day, text: It may turn a failed save into a pass.}
    - name: Misty Escape
      text: >-
        At 0 HP outside its resting place, it turns to mist rather than falling unconscious. If it cannot, as in
        sunlight or running water, it is destroyed. At 0 HP it must stay mist, and is destroyed unless it reaches its
        resting place in 2 h. There it takes vampire form and is paralyzed until it has 1 HP, which it regains after 1
        h.
    - name: Regeneration
      text: >-
        At the start of its turn it regains 20 HP, unless it is at 0 HP, is in sunlight or running water, or took
        radiant or holy water damage since its last turn began.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - name: Vampire Weaknesses
      text: >-
        It cannot enter a home unless an occupant invites it. Ending its turn in running water deals it 20 acid.
        Starting its turn in sunlight deals it 20 radiant, and in sunlight it has disadvantage on attacks and checks. If
        a wooden piercing weapon is driven through its heart while it lies incapacitated in its resting place, it is
        paralyzed until the stake is pulled out.
  actions:
    - {name: Multiattack, makes: {Unarmed Strike: 1, Bite: 1}, text: Or two Unarmed Strike attacks; never two Bites.}
    - name: Unarmed Strike
      to_hit: 9
      range: reach 5 ft
      damage: 1d8+4 bludgeoning
      text: It may grapple the target (escape DC 18) in place of the damage.
    - name: Bite
      to_hit: 9
      range: reach 5 ft
      damage: 1d6+4 piercing plus 3d6 necrotic
      text: >-
        Only on a creature that is willing, incapacitated, restrained or grappled by it. It regains HP equal to the
        necrotic damage taken, and the target's HP maximum drops by as much until a long rest. The target dies at a
        maximum of 0. A humanoid killed so and buried in the ground rises the next night as a vampire spawn that it
        controls.
    - name: Charm
      kind: save
      range: 30 ft
      save: wis
      dc: 17
      applies: Charmed
      text: >-
        Magic, on one humanoid that it sees and that sees it. Fail: charmed for 24 h. The target is not controlled, but
        heeds and protects the vampire as a trusted friend, and takes its requests and deeds in the best light. The
        target is willing to be bitten, and saves again each time the vampire or its companions harm it; a pass ends it.
        It also ends if the vampire is destroyed, is on another plane, or ends it as a bonus action.
    - name: Children of the Night
      uses: 1
      per: day
      text: >-
        While the sun is down, it calls by magic 2d4 swarms of bats or rats, or, if outdoors, 3d6 wolves instead. They
        come in 1d4 rounds, are its allies and obey its spoken orders. They stay for 1 h, or until it dies or dismisses
        them as a bonus action.
    - {name: Move, cost: legendary, text: It moves up to its speed and draws no opportunity attacks.}
    - {name: Unarmed Strike, cost: legendary, text: "It makes one Unarmed Strike, in vampire form only."}
    - {name: Bite, cost: legendary, points: 2, text: "It makes one Bite, in vampire or bat form only."}

- name: Veteran
  size: medium
  type: humanoid
  tags: any race
  ac: 17
  ac_note: splint armor
  hp: 58
  hit_dice: 9d8+18
  speed: 30
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: {athletics: 5, perception: 2}
  passive_perception: 12
  languages: any one language (usually Common)
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Longsword: 2, Shortsword: 1}, text: The Shortsword only if it is drawn.}
    - {name: Longsword, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing, text: "With two hands: 1d10+3 slashing."}
    - {name: Shortsword, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Heavy Crossbow, to_hit: 3, kind: ranged, range: range 100/400 ft, damage: 1d10+1 piercing}

- name: Violet Fungus
  size: medium
  type: plant
  ac: 5
  hp: 18
  hit_dice: 4d8
  speed: 5
  str: 3
  dex: 1
  con: 10
  int: 1
  wis: 3
  cha: 1
  immunities: blinded, deafened, frightened
  senses: blindsight 30 ft (blind beyond that)
  passive_perception: 6
  cr: "1/4"
  xp: 50
  traits:
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary fungus."}
  actions:
    - {name: Multiattack, text: It makes 1d4 Rotting Touch attacks.}
    - {name: Rotting Touch, to_hit: 2, range: reach 10 ft, damage: 1d8 necrotic}

- name: Vrock
  size: large
  type: fiend
  tags: demon
  ac: 15
  ac_note: natural armor
  hp: 104
  hit_dice: 11d10+44
  speed: 40
  movement: fly 60 ft
  str: 17
  dex: 15
  con: 18
  int: 8
  wis: 13
  cha: 8
  saves: {dex: 5, wis: 4, cha: 2}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft
  cr: "6"
  xp: 2300
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Talons: 1}}
    - {name: Beak, to_hit: 6, range: reach 5 ft, damage: 2d6+3 piercing}
    - {name: Talons, to_hit: 6, range: reach 5 ft, damage: 2d10+3 slashing}
    - name: Spores
      recharge: 6
      kind: save
      area: 15 ft emanation
      save: con
      dc: 14
      applies: Poisoned
      text: >-
        The spores go round corners. Fail: poisoned; save again at each turn's end. While poisoned, the target takes
        1d10 poison at the start of the target's turn. A vial of holy water poured on the target also ends it.
    - name: Stunning Screech
      uses: 1
      per: day
      kind: save
      area: 20 ft emanation
      save: con
      dc: 14
      applies: Stunned
      text: "Each creature that hears it saves, except demons. Fail: stunned until the end of the vrock's next turn."

- name: Vulture
  size: medium
  type: beast
  ac: 10
  hp: 5
  hit_dice: 1d8+1
  speed: 10
  movement: fly 50 ft
  str: 7
  dex: 10
  con: 13
  int: 2
  wis: 12
  cha: 4
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Sight and Smell, text: It has advantage on Perception checks by sight or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Beak, to_hit: 2, range: reach 5 ft, damage: 1d4 piercing}
