- name: Unicorn
  size: large
  type: celestial
  ac: 12
  hp: 97
  hit_dice: 13d10+26
  speed: 50
  str: 18
  dex: 14
  con: 15
  int: 11
  wis: 17
  cha: 16
  initiative: 8
  immunities: poison, charmed, paralyzed, poisoned
  senses: darkvision 60 ft
  passive_perception: 13
  languages: Celestial, Elvish, Sylvan; telepathy 120 ft
  cr: "5"
  xp: 1800
  legendary: 3
  casting: cha
  dc: 14
  spells:
    - {from: Detect Evil and Good, at_will: true}
    - {from: Druidcraft, at_will: true}
    - {from: Calm Emotions, uses: 1}
    - {from: Dispel Evil and Good, uses: 1}
    - {from: Entangle, uses: 1}
    - {from: Pass without Trace, uses: 1}
    - {from: Word of Recall, uses: 1}
    - {from: Cure Wounds, limit: by Unicorn's Blessing}
    - {from: Lesser Restoration, limit: by Unicorn's Blessing}
  traits:
    - {name: Legendary Resistance, uses: 3, per: day, text: It can turn a failed save into a pass.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Hooves: 1, Radiant Horn: 1}}
    - {name: Hooves, to_hit: 7, range: reach 5 ft, damage: 2d6+4 bludgeoning}
    - {name: Radiant Horn, to_hit: 7, range: reach 5 ft, damage: 1d10+4 radiant}
    - {name: Spellcasting, spell: true, dc: 14, text: It needs no components.}
    - name: Unicorn's Blessing
      cost: bonus
      uses: 3
      per: day
      text: It casts Cure Wounds or Lesser Restoration on another creature that its horn touches.
    - name: Charging Horn
      cost: legendary
      makes: {Radiant Horn: 1}
      text: It moves up to half its speed, drawing no opportunity attacks, and attacks.
    - name: Shimmering Shield
      cost: legendary
      uses: 1
      per: round
      text: >-
        It picks itself or one creature in sight within 60 ft. That one gains 3d6 temporary HP, and has +2 AC until the
        end of the unicorn's next turn.
