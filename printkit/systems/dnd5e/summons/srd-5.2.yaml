# What a spell changes in the creature that it summons, or the `creatures` that are its own, by the spell's name.
# Formulas see the spell's `level`, and its caster's `attack`, `dc` and `modifier`.
Find Familiar:
  traits:
    - {name: Familiar, text: "It cannot attack. It is a celestial, fey or fiend, rolls its own initiative, and vanishes at 0 HP. Within 100 ft of you, its reaction can deliver your touch spell."}
    - name: Pact of the Chain
      only: [Imp, Pseudodragon, Quasit, Skeleton, Sphinx of Wonder, Sprite, Venomous Snake]
      text: When you take the Attack action, you may give up one attack. It can then attack once, with its reaction.

Find Steed:
  creatures:
    - name: Otherworldly Steed
      size: large
      type: celestial, fey or fiend
      icon: game:horse-head
      ac: "{{ 10 + level }}"
      hp: "{{ 5 + 10 * level }}"
      hit_dice: "{{ level }}d10"
      speed: 60
      movement: "{{ 'fly 60 ft' if level >= 4 }}"
      str: 18
      dex: 12
      con: 14
      int: 6
      wis: 12
      cha: 8
      passive_perception: 11
      languages: telepathy with you to 1 mile
      traits:
        - {name: Life Bond, text: "Within 5 ft of you, it regains as many HP as you do from a spell of level 1 or higher."}
      actions:
        - {name: Otherworldly Slam, to_hit: "{{ attack }}", range: reach 5 ft, damage: "1d8+{{ level }}", text: "Radiant (celestial), psychic (fey) or necrotic (fiend)."}
        - {name: Healing Touch (celestial), cost: bonus, uses: 1, per: long rest, range: 5 ft, healing: "2d8+{{ level }}"}
        - {name: Fey Step (fey), cost: bonus, uses: 1, per: long rest, text: It and its rider teleport to an empty space within 60 ft.}
        - {name: Fell Glare (fiend), cost: bonus, uses: 1, per: long rest, range: 60 ft, dc: "{{ dc }}", save: wis, text: One creature that it sees is frightened until the end of your next turn.}

Giant Insect:
  creatures:
    - name: Giant Insect
      size: large
      type: beast
      icon: game:centipede
      ac: "{{ 11 + level }}"
      hp: "{{ 30 + 10 * (level - 4) }}"
      speed: 40
      movement: climb 40 ft; a wasp flies 40 ft
      str: 17
      dex: 13
      con: 15
      int: 4
      wis: 14
      cha: 3
      senses: darkvision 60 ft
      passive_perception: 12
      languages: understands yours
      traits:
        - {name: Spider Climb, text: "It climbs hard surfaces, even ceilings, with no check."}
      actions:
        - {name: Multiattack, text: "It makes {{ level // 2 }} attacks."}
        - {name: Poison Jab, to_hit: "{{ attack }}", range: reach 10 ft, damage: "1d6+{{ 3 + level }} piercing plus 1d4 poison"}
        - {name: Web Bolt (spider), to_hit: "{{ attack }}", range: range 60 ft, damage: "1d10+{{ 3 + level }} bludgeoning", text: Speed 0 until the start of the insect's next turn.}
        - {name: Venomous Spew (centipede), cost: bonus, range: 10 ft, dc: "{{ dc }}", save: con, text: One creature that it sees is poisoned until the start of the insect's next turn.}

Summon Dragon:
  creatures:
    - name: Draconic Spirit
      size: large
      type: dragon
      ac: "{{ 14 + level }}"
      hp: "{{ 50 + 10 * (level - 5) }}"
      speed: 30
      movement: fly 60 ft, swim 30 ft
      str: 19
      dex: 14
      con: 17
      int: 10
      wis: 14
      cha: 14
      resistances: acid, cold, fire, lightning, poison
      immunities: charmed, frightened, poisoned
      senses: blindsight 30 ft, darkvision 60 ft
      passive_perception: 12
      languages: Draconic; understands yours
      traits:
        - {name: Shared Resistances, text: "You resist one of its five damage types, picked as you cast."}
      actions:
        - {name: Multiattack, makes: {Rend: "{{ level // 2 }}", Breath Weapon: 1}}
        - {name: Rend, to_hit: "{{ attack }}", range: reach 10 ft, damage: "1d6+{{ 4 + level }} piercing"}
        - {name: Breath Weapon, area: 30 ft cone, dc: "{{ dc }}", save: dex, half: true, damage: 2d6, text: "Of a type that it resists, picked as you cast."}

Animate Objects:
  creatures:
    - &object
      name: Animated Object
      size: medium
      type: construct
      icon: game:wooden-chair
      ac: 15
      hp: 10
      speed: 30
      str: 16
      dex: 10
      con: 10
      int: 3
      wis: 3
      cha: 1
      immunities: poison, psychic; charmed, exhaustion, frightened, paralyzed, poisoned
      senses: blindsight 30 ft
      passive_perception: 6
      languages: understands yours
      actions:
        - {name: Slam, to_hit: "{{ attack }}", range: reach 5 ft, damage: "{{ level - 4 }}d4+3 force"}
    - <<: *object
      name: Large Animated Object
      size: large
      hp: 20
      actions:
        - {name: Slam, to_hit: "{{ attack }}", range: reach 5 ft, damage: "{{ level - 3 }}d6{{ signed(3 + (modifier or 0)) }} force", text: "{{ 'Add your casting modifier.' if modifier is none }}"}
    - <<: *object
      name: Huge Animated Object
      size: huge
      hp: 40
      actions:
        - {name: Slam, to_hit: "{{ attack }}", range: reach 5 ft, damage: "{{ level - 3 }}d12{{ signed(3 + (modifier or 0)) }} force", text: "{{ 'Add your casting modifier.' if modifier is none }}"}
