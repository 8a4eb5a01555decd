# One that starts `from:` its 5e namesake keeps that monster's AC, HP, attack bonuses and damage.

- name: Goblin
  from: Goblin
  icon: game:goblin-head
  morale: 6
  saves: {dex: 2, str: -1, wis: -1}
  traits:
    - {name: Slippery, text: It provokes no attack when it leaves an enemy's reach.}

- name: Orc
  from: Orc
  icon: game:orc-head
  morale: 9
  saves: {str: 3, con: 3}
  traits:
    - {name: Headlong, text: "It throws a javelin as it closes, and swings its axe in the same round."}

- name: Wolf
  from: Wolf
  icon: game:wolf-head
  morale: 7
  saves: {dex: 2, con: 1}
  traits:
    - {name: Pack Hunter, text: "It flanks whenever an ally is in melee with its prey, on any side."}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 2d4+2 piercing
      save: str
      dc: 11
      applies: Floored
      text: "Fail: floored."

- name: Skeleton
  from: Skeleton
  icon: game:skeleton
  saves: {dex: 2, con: 2}
  traits:
    - {name: Mindless, text: "It never checks morale, and never Helps."}
    - {name: Brittle, text: Clubs and hammers deal it double damage.}

- name: Bandit
  from: Bandit
  icon: game:bandit
  morale: 6
  saves: {dex: 1, con: 1}
  traits:
    - {name: Gang Up, text: "When it and an ally cannot flank a foe, one Helps and the other strikes."}

- name: Ogre
  from: Ogre
  icon: game:ogre
  morale: 9
  saves: {str: 4, con: 3, dex: -1, wis: -2}
  actions:
    - {name: Greatclub, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning, reach: true}
    - {name: Javelin, to_hit: 6, range: reach 5 ft or range 30/120 ft, damage: 2d6+4 piercing, throwable: true}

- name: Mage
  from: Mage
  icon: game:wizard-face
  morale: 7
  saves: {int: 6, wis: 4, dex: 2}
  actions:
    - {name: Spellcasting, spell: true, text: "It casts one of its spells. In melee it cannot, and backs away when it next moves."}
    - {name: Dagger, to_hit: 5, range: reach 5 ft or range 20/60 ft, damage: 1d4+2 piercing, throwable: true}
    - {name: Cinder Dart, kind: spell, to_hit: 6, range: 120 ft, damage: 2d10 fire}
    - name: Gathering Blaze
      delayed: true
      uses: 2
      range: 120 ft
      area: 20 ft sphere
      save: dex
      dc: 14
      damage: 8d6 fire
      half: true
    - {name: Step Between, delayed: true, uses: 1, text: It vanishes and reappears anywhere in sight.}

- name: Young Dragon
  size: large
  type: dragon
  icon: game:dragon-head
  ac: 17
  hp: 90
  initiative: 2
  alertness: 6
  morale: 10
  speed: 40
  saves: {str: 4, con: 5, dex: 2, wis: 3}
  traits:
    - {name: Wings, text: It flies 80 ft as its move.}
  actions:
    - {name: Jaws, to_hit: 7, damage: 2d10+4, reach: true}
    - {name: Tail Lash, to_hit: 7, damage: 1d8+4, follow_up: true}
    - name: Deep Breath
      kind: spell
      delayed: true
      uses: 3
      area: 30 ft cone
      save: dex
      dc: 14
      damage: 8d6 fire
      half: true
      text: It breathes in for all to see, and aims as the fire comes.

- name: Pikeman
  type: humanoid
  icon: game:pikeman
  ac: 15
  hp: 12
  initiative: 0
  alertness: 1
  morale: 9
  speed: 25
  saves: {str: 2, con: 1}
  traits:
    - {name: Second Rank, text: It can strike past one ally.}
  actions:
    - {name: Pike, to_hit: 4, damage: d10, reach: true}

- name: Archer
  type: humanoid
  icon: game:bowman
  ac: 12
  hp: 6
  initiative: 2
  alertness: 2
  morale: 7
  speed: 30
  saves: {dex: 2}
  actions:
    - {name: Yew Bow, kind: ranged, again: true, to_hit: 3, damage: d6, range: 150 ft}
    - {name: Knife, to_hit: 1, damage: d4}

- name: Reaver
  type: humanoid
  icon: game:barbarian
  ac: 13
  hp: 9
  initiative: 1
  alertness: 0
  morale: 8
  speed: 30
  saves: {str: 2, con: 1}
  actions:
    - {name: Axe and Knife, to_hit: 3, damage: d8, off_hand: d4}
    - {name: Hatchet, kind: thrown, to_hit: 2, damage: d6, range: 20 ft}

- name: Duelist
  type: humanoid
  icon: game:fencer
  ac: 15
  hp: 22
  initiative: 4
  alertness: 3
  morale: 8
  speed: 30
  saves: {dex: 4}
  actions:
    - {name: Paired Blades, to_hit: 5, damage: d6+2, off_hand: d6+2}
    - {name: Last Word, to_hit: 5, damage: d6, follow_up: true, text: Only at a foe who missed it this round.}

- name: Shield Bearer
  type: humanoid
  icon: game:spiked-shield
  ac: 17
  hp: 14
  initiative: 0
  alertness: 1
  morale: 10
  speed: 25
  saves: {str: 2, con: 2}
  traits:
    - {name: Shield Wall, text: An ally beside it cannot be flanked.}
  actions:
    - {name: Mace, to_hit: 3, damage: d6+1}

- name: Cutthroat
  type: humanoid
  icon: game:hooded-assassin
  ac: 13
  hp: 10
  initiative: 3
  alertness: 4
  morale: 6
  speed: 30
  saves: {dex: 3}
  actions:
    - {name: Two Dirks, to_hit: 4, damage: d4+2, off_hand: d4+2, rider_when: if it flanks or its foe is surprised, rider_damage: d6}
    - {name: Thrown Dirk, kind: thrown, to_hit: 4, damage: d4+2, range: 20 ft, uses: 2}

- name: Warlord
  type: humanoid
  icon: game:black-knight-helm
  ac: 18
  hp: 40
  initiative: 3
  alertness: 2
  morale: 11
  speed: 25
  saves: {str: 4, con: 3, wis: 2}
  traits:
    - {name: Rally, text: "At the end of each round, one ally in earshot whose morale broke fights on."}
  actions:
    - {name: Poleaxe, to_hit: 6, damage: d10+3, reach: true}
    - {name: Butt Spike, to_hit: 6, damage: d4+3, follow_up: true}

- name: Hedge Witch
  type: humanoid
  icon: game:witch-face
  ac: 11
  hp: 12
  initiative: 1
  alertness: 3
  morale: 7
  speed: 30
  saves: {wis: 3, int: 2}
  actions:
    - {name: Hex Dart, kind: spell, to_hit: 4, damage: d6, range: 60 ft}
    - {name: Bog Fire, delayed: true, uses: 2, range: 60 ft, area: 10 ft sphere, save: dex, dc: 13, damage: 3d6, half: true}
    - {name: Sickle, to_hit: 1, damage: d4}

- name: Bone Chanter
  type: humanoid
  icon: game:cultist
  ac: 12
  hp: 18
  initiative: 0
  alertness: 1
  morale: 10
  speed: 30
  saves: {wis: 3, con: 1}
  actions:
    - {name: Grave Chill, kind: spell, to_hit: 4, damage: d8, range: 30 ft}
    - {name: Call Them Back, delayed: true, uses: 3, range: 30 ft, text: One fallen ally stands up with 5 HP.}
    - {name: Staff, to_hit: 2, damage: d6}

- name: Bridge Troll
  size: large
  type: giant
  icon: game:troll
  ac: 15
  hp: 45
  initiative: -1
  alertness: 1
  morale: 10
  speed: 30
  saves: {str: 4, con: 5, wis: -1}
  traits:
    - {name: Knitting Flesh, text: "At the end of each round it regains 3 HP, unless fire hurt it in that round."}
  actions:
    - {name: Tree Trunk, to_hit: 6, damage: 2d6+2, reach: true}
    - {name: Stomp, to_hit: 4, damage: d6, follow_up: true}

- name: Trapdoor Spider
  type: beast
  icon: game:spider-alt
  ac: 13
  hp: 16
  initiative: 3
  alertness: 4
  morale: 7
  speed: 30
  saves: {dex: 3}
  traits:
    - {name: Ambush, text: Each player must roll 15 with alertness or be surprised.}
    - {name: Slow Venom, text: "At the end of each round, each foe that it bit in that round takes d4 damage."}
  actions:
    - {name: Fangs, to_hit: 4, damage: d6+1}

- name: Barrow Shade
  type: undead
  icon: game:floating-ghost
  ac: 14
  hp: 24
  initiative: 2
  alertness: 3
  speed: 40
  saves: {dex: 2, wis: 3}
  traits:
    - {name: Bodiless, text: "It drifts through walls, provokes no attacks and never checks morale."}
    - {name: Deathly Cold, text: "At the end of each round, each foe in melee with it takes 2 damage."}
  actions:
    - {name: Withering Hand, to_hit: 5, damage: d8+1}
