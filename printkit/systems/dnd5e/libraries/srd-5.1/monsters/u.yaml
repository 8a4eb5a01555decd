- name: Unicorn
  size: large
  type: celestial
  ac: 12
  hp: 67
  hit_dice: 9d10+18
  speed: 50
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 17
  cha: 16
  immunities: poison, charmed, paralyzed, poisoned
  senses: darkvision 60 ft
  passive_perception: 13
  languages: Celestial, Elvish, Sylvan, telepathy 60 ft
  cr: "5"
  xp: 1800
  legendary: 3
  casting: cha
  dc: 14
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Druidcraft, at_will: true}
    - {from: Pass Without Trace, at_will: true}
    - {from: Calm Emotions, uses: 1}
    - {from: Dispel Evil and Good, uses: 1}
    - {from: Entangle, uses: 1}
  traits:
    - name: Charge
      adds_to: Horn
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d8 piercing
      save: str
      dc: 15
      applies: Prone
      text: "Fail: prone."
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 14, text: It needs no components.}
    - {name: Multiattack, makes: {Hooves: 1, Horn: 1}}
    - {name: Hooves, to_hit: 7, range: reach 5 ft, damage: 2d6+4 bludgeoning}
    - {name: Horn, to_hit: 7, range: reach 5 ft, damage: 1d8+4 piercing}
    - name: Healing Touch
      uses: 3
      per: day
      range: touch
      healing: 2d8+2
      text: By magic, another creature is healed and rid of all diseases and poisons.
    - name: Teleport
      uses: 1
      per: day
      text: >-
        It teleports by magic to a place it knows well within 1 mile, with up to three willing creatures it sees within
        5 ft and all their gear.
    - {name: Hooves, cost: legendary, text: It makes one Hooves attack.}
    - name: Shimmering Shield
      cost: legendary
      points: 2
      range: 60 ft
      text: By magic, it or another creature it sees has +2 AC until the end of the unicorn's next turn.
    - {name: Heal Self, cost: legendary, points: 3, healing: 2d8+2, text: It heals itself by magic.}
