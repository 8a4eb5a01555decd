- name: Half-Red Dragon Veteran
  size: medium
  type: humanoid
  tags: human
  ac: 18
  ac_note: plate armor
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  str: 16
  dex: 13
  con: 14
  int: 10
  wis: 11
  cha: 10
  skills: {athletics: 5, perception: 2}
  resistances: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 12
  languages: Common, Draconic
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Longsword: 2, Shortsword: 1}, text: The Shortsword only if it is drawn.}
    - {name: Longsword, to_hit: 5, range: reach 5 ft, damage: 1d8+3 slashing, text: "With two hands: 1d10+3 slashing."}
    - {name: Shortsword, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Heavy Crossbow, to_hit: 3, kind: ranged, range: range 100/400 ft, damage: 1d10+1 piercing}
    - {name: Fire Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 7d6 fire, save: dex, dc: 15, half: true}

- name: Harpy
  size: medium
  type: monstrosity
  ac: 11
  hp: 38
  hit_dice: 7d8+7
  speed: 20
  movement: fly 40 ft
  str: 12
  dex: 13
  con: 12
  int: 7
  wis: 10
  cha: 13
  passive_perception: 10
  languages: Common
  cr: "1"
  xp: 200
  actions:
    - {name: Multiattack, makes: {Claws: 1, Club: 1}}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 2d4+1 slashing}
    - {name: Club, to_hit: 3, range: reach 5 ft, damage: 1d4+1 bludgeoning}
    - name: Luring Song
      kind: save
      area: 300 ft emanation
      save: wis
      dc: 11
      applies: Charmed
      text: >-
        Magic; each humanoid and giant that hears it saves. Fail: charmed until the song ends; save again at each turn's
        end. It keeps singing with a bonus action each later turn, and stops at will or if incapacitated. A charmed
        target is incapacitated and ignores other harpies' songs. If over 5 ft away, it must move toward the harpy on
        its turn by the most direct way, to get within 5 ft, heedless of opportunity attacks. It also saves again before
        entering harmful terrain, and whenever anything but the harpy damages it. Any pass ends it and gives immunity to
        this harpy's song for 24 h.

- name: Hawk
  size: tiny
  type: beast
  ac: 13
  hp: 1
  hit_dice: 1d4-1
  speed: 10
  movement: fly 60 ft
  str: 5
  dex: 16
  con: 8
  int: 2
  wis: 14
  cha: 6
  skills: {perception: 4}
  passive_perception: 14
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Talons, to_hit: 5, range: reach 5 ft, damage: 1 slashing}

- name: Hell Hound
  size: medium
  type: fiend
  ac: 15
  ac_note: natural armor
  hp: 45
  hit_dice: 7d8+14
  speed: 50
  str: 17
  dex: 12
  con: 14
  int: 6
  wis: 13
  cha: 6
  skills: {perception: 5}
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 15
  languages: understands Infernal but can't speak it
  cr: "3"
  xp: 700
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 2d6 fire}
    - {name: Fire Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 6d6 fire, save: dex, dc: 12, half: true}

- name: Hezrou
  size: large
  type: fiend
  tags: demon
  ac: 16
  ac_note: natural armor
  hp: 136
  hit_dice: 13d10+65
  speed: 30
  str: 19
  dex: 17
  con: 20
  int: 5
  wis: 12
  cha: 13
  saves: {str: 7, con: 8, wis: 4}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 11
  languages: Abyssal, telepathy 120 ft
  cr: "8"
  xp: 3900
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Stench
      trigger: a creature starts its turn in the area
      area: 10 ft emanation
      save: con
      dc: 14
      applies: Poisoned
      text: "Fail: poisoned until the start of the target's next turn. Pass: immune to its Stench for 24 h."
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 2}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 2d10+4 piercing}
    - {name: Claws, to_hit: 7, range: reach 5 ft, damage: 2d6+4 slashing}

- name: Hill Giant
  size: huge
  type: giant
  ac: 13
  ac_note: natural armor
  hp: 105
  hit_dice: 10d12+40
  speed: 40
  str: 21
  dex: 8
  con: 19
  int: 5
  wis: 9
  cha: 6
  skills: {perception: 2}
  passive_perception: 12
  languages: Giant
  cr: "5"
  xp: 1800
  actions:
    - {name: Multiattack, makes: {Greatclub: 2}}
    - {name: Greatclub, to_hit: 8, range: reach 10 ft, damage: 3d8+5 bludgeoning}
    - {name: Rock, to_hit: 8, kind: ranged, range: range 60/240 ft, damage: 3d10+5 bludgeoning}

- name: Hippogriff
  size: large
  type: monstrosity
  ac: 11
  hp: 19
  hit_dice: 3d10+3
  speed: 40
  movement: fly 60 ft
  str: 17
  dex: 13
  con: 13
  int: 2
  wis: 12
  cha: 8
  skills: {perception: 5}
  passive_perception: 15
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Claws: 1}}
    - {name: Beak, to_hit: 5, range: reach 5 ft, damage: 1d10+3 piercing}
    - {name: Claws, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}

- name: Hobgoblin
  size: medium
  type: humanoid
  tags: goblinoid
  ac: 18
  ac_note: chain mail, shield
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 9
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Goblin
  cr: "1/2"
  xp: 100
  traits:
    - name: Martial Advantage
      uses: 1
      per: turn
      adds_to: a weapon hit
      trigger: an ally who is not incapacitated is within 5 ft of the target
      damage: 2d6
  actions:
    - {name: Longsword, to_hit: 3, range: reach 5 ft, damage: 1d8+1 slashing, text: "With two hands: 1d10+1 slashing."}
    - {name: Longbow, to_hit: 3, kind: ranged, range: range 150/600 ft, damage: 1d8+1 piercing}

- name: Homunculus
  size: tiny
  type: construct
  ac: 13
  ac_note: natural armor
  hp: 5
  hit_dice: 2d4
  speed: 20
  movement: fly 40 ft
  str: 4
  dex: 15
  con: 11
  int: 10
  wis: 10
  cha: 7
  immunities: poison, charmed, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: understands the languages of its creator but can't speak
  cr: "0"
  xp: 10
  traits:
    - name: Telepathic Bond
      text: >-
        While on the same plane as its master, it can share what it senses by magic, and the two can speak by telepathy.
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1 piercing
      save: con
      dc: 10
      applies: Poisoned
      text: >-
        Fail: poisoned for 1 min. Fail by 5 or more: poisoned for 1d10 min instead, and unconscious while poisoned.

- name: Horned Devil
  size: large
  type: fiend
  tags: devil
  ac: 18
  ac_note: natural armor
  hp: 178
  hit_dice: 17d10+85
  speed: 20
  movement: fly 60 ft
  str: 22
  dex: 17
  con: 21
  int: 12
  wis: 16
  cha: 17
  saves: {str: 10, dex: 7, wis: 7, cha: 7}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 13
  languages: Infernal, telepathy 120 ft
  cr: "11"
  xp: 7200
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Fork: 2, Tail: 1}, text: Hurl Flame may replace any of them.}
    - {name: Fork, to_hit: 10, range: reach 10 ft, damage: 2d8+6 piercing}
    - name: Tail
      to_hit: 10
      range: reach 10 ft
      damage: 1d8+6 piercing
      save: con
      dc: 17
      rider_when: unless undead or a construct
      text: >-
        Fail: a wound costs the creature 3d6 HP at the start of each of the target's turns. Each further hit with this
        attack adds 3d6 to that. Magical healing closes the wound, as does anyone's action and a DC 12 Medicine check.
    - name: Hurl Flame
      spell: true
      to_hit: 7
      kind: spell
      range: range 150 ft
      damage: 4d6 fire
      text: A flammable object that is hit catches fire, unless worn or carried.

- name: Hunter Shark
  size: large
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 45
  hit_dice: 6d10+12
  speed: 0
  movement: swim 40 ft
  str: 18
  dex: 13
  con: 15
  int: 1
  wis: 10
  cha: 4
  skills: {perception: 2}
  senses: blindsight 30 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  traits:
    - {name: Blood Frenzy, text: It has advantage on melee attacks against a creature that is missing any HP.}
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 2d8+4 piercing}

- name: Hydra
  size: huge
  type: monstrosity
  ac: 15
  ac_note: natural armor
  hp: 172
  hit_dice: 15d12+75
  speed: 30
  movement: swim 30 ft
  str: 20
  dex: 12
  con: 20
  int: 2
  wis: 10
  cha: 7
  skills: {perception: 6}
  senses: darkvision 60 ft
  passive_perception: 16
  cr: "8"
  xp: 3900
  traits:
    - {name: Hold Breath, text: It can hold its breath for 1 h.}
    - name: Multiple Heads
      text: >-
        It starts with five heads. With two or more, it has advantage on saves not to be blinded, charmed, deafened,
        frightened, stunned or knocked unconscious. Taking 25 or more damage in one turn kills a head, and it dies with
        its last. At the end of its turn, two heads grow for each lost since its last turn, unless it took fire damage
        in that time. Each new head restores 10 HP.
    - name: Reactive Heads
      text: Each head after the first gives it one more reaction, for opportunity attacks only.
    - {name: Wakeful, text: At least one head stays awake while it sleeps.}
  actions:
    - {name: Multiattack, makes: {Bite: 5}, text: One Bite for each head that it has now.}
    - {name: Bite, to_hit: 8, range: reach 10 ft, damage: 1d10+5 piercing}

- name: Hyena
  size: medium
  type: beast
  ac: 11
  hp: 5
  hit_dice: 1d8+1
  speed: 50
  str: 11
  dex: 13
  con: 12
  int: 2
  wis: 12
  cha: 5
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1d6 piercing}
