- name: Killer Whale
  size: huge
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 90
  hit_dice: 12d12+12
  speed: 0
  movement: swim 60 ft
  str: 19
  dex: 10
  con: 13
  int: 3
  wis: 12
  cha: 7
  skills: {perception: 3}
  senses: blindsight 120 ft
  passive_perception: 13
  cr: "3"
  xp: 700
  traits:
    - {name: Echolocation, text: It has no blindsight while deafened.}
    - {name: Hold Breath, text: It can hold its breath for 30 min.}
    - {name: Keen Hearing, text: It has advantage on Perception checks by hearing.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 5d6+4 piercing}

- name: Knight
  size: medium
  type: humanoid
  tags: any race
  ac: 18
  ac_note: plate armor
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  str: 16
  dex: 11
  con: 14
  int: 11
  wis: 11
  cha: 15
  saves: {con: 4, wis: 2}
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "3"
  xp: 700
  traits:
    - {name: Brave, text: It has advantage on saves not to be frightened.}
  actions:
    - {name: Multiattack, makes: {Greatsword: 2}}
    - {name: Greatsword, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}
    - {name: Heavy Crossbow, to_hit: 2, kind: ranged, range: range 100/400 ft, damage: 1d10 piercing}
    - name: Leadership (once a rest)
      uses: 1
      per: rest
      text: >-
        For 1 min, or until it is incapacitated, it can call out when a nonhostile creature it sees within 30 ft makes
        an attack or save. If that creature hears and understands, it adds 1d4. A creature can have only one such die at
        a time.
    - name: Parry
      cost: reaction
      text: >-
        It adds 2 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.

- name: Kobold
  size: small
  type: humanoid
  tags: kobold
  ac: 12
  hp: 5
  hit_dice: 2d6-2
  speed: 30
  str: 7
  dex: 15
  con: 9
  int: 8
  wis: 7
  cha: 8
  senses: darkvision 60 ft
  passive_perception: 8
  languages: Common, Draconic
  cr: "1/8"
  xp: 25
  traits:
    - {name: Sunlight Sensitivity, text: In sunlight it has disadvantage on attacks and on Perception checks by sight.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Dagger, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}
    - {name: Sling, to_hit: 4, kind: ranged, range: range 30/120 ft, damage: 1d4+2 bludgeoning}

- name: Kraken
  size: gargantuan
  type: monstrosity
  tags: titan
  ac: 18
  ac_note: natural armor
  hp: 472
  hit_dice: 27d20+189
  speed: 20
  movement: swim 60 ft
  str: 30
  dex: 11
  con: 25
  int: 22
  wis: 18
  cha: 20
  saves: {str: 17, dex: 7, con: 14, int: 13, wis: 11}
  immunities: lightning; bludgeoning, piercing and slashing from nonmagical attacks; frightened, paralyzed
  senses: truesight 120 ft
  passive_perception: 14
  languages: understands Abyssal, Celestial, Infernal, and Primordial but can't speak, telepathy 120 ft
  cr: "23"
  xp: 50000
  legendary: 3
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Freedom of Movement
      text: >-
        It ignores difficult terrain, and magic cannot cut its speed or make it restrained. For 5 ft of movement it
        escapes nonmagical bonds or being grappled.
    - {name: Siege Monster, text: Objects and structures take double damage from it.}
  actions:
    - {name: Multiattack, makes: {Tentacle: 3}, text: Fling may replace any of them.}
    - name: Bite
      to_hit: 17
      range: reach 5 ft
      damage: 3d8+10 piercing
      text: >-
        A Large or smaller creature grappled by it is swallowed, which ends the grapple. A swallowed target is blinded
        and restrained, has total cover from outside, and takes 12d6 acid at the start of the kraken's turn. If one
        creature inside deals it 50 or more damage in one turn, it makes a DC 25 Con save at that turn's end or spits
        all of them out, prone, within 10 ft. If the kraken dies, the target is no longer restrained and can crawl out,
        prone, for 15 ft of movement.
    - name: Tentacle
      to_hit: 17
      range: reach 30 ft
      damage: 3d6+10 bludgeoning
      applies: Grappled
      text: >-
        The target is grappled (escape DC 18) and restrained while held. Each of its ten tentacles can hold one target.
    - name: Fling
      applies: Prone
      text: >-
        It throws a Large or smaller object it holds, or such a creature it has grappled, up to 60 ft in a random
        direction; the target lands prone. Striking a solid surface deals it 1d6 bludgeoning per 10 ft thrown. A
        creature that the target is thrown at makes a DC 18 Dex save or takes the same damage and falls prone.
    - name: Lightning Storm
      kind: save
      range: 120 ft
      damage: 4d10 lightning
      save: dex
      dc: 23
      half: true
      text: Three magical bolts each strike a target it sees. The save and damage are for one bolt.
    - {name: Tentacle Attack or Fling, cost: legendary, makes: {Tentacle: 1}, text: Or it uses Fling.}
    - {name: Lightning Storm, cost: legendary, points: 2, text: It uses its Lightning Storm action.}
    - name: Ink Cloud
      cost: legendary
      points: 3
      kind: save
      area: 60 ft emanation
      damage: 3d10 poison
      save: con
      dc: 23
      half: true
      text: >-
        Underwater only. Ink goes round corners and heavily obscures the area for all but the kraken. Any other creature
        that ends a turn there saves. The ink lasts until the end of the kraken's next turn, unless a strong current
        clears it.
