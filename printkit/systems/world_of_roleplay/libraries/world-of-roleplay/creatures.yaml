# The scale is that of the source's examples: a base movement of 20, initiative from +1 to +8, a casting score of 16,
# and a hit of 12. A creature with a `from:` keeps that monster's AC, HP, scores and attacks.
- name: Archer
  size: medium
  type: humanoid
  icon: game:bowman
  ac: 12
  hp: 12
  str: 10
  dex: 15
  int: 10
  wil: 10
  base_move: 20
  gear: [light armor, large weapon]
  saves: {fire: 2, frost: 2, arcane: 0, willpower: 10}
  actions:
    - {name: Longbow, kind: ranged, damage: 1d8+1 piercing, range: 300 ft}
    - {name: Knife, damage: 1d4 piercing}

- name: Bandit
  from: Bandit
  wil: 10
  base_move: 20
  gear: [light armor, medium weapon]
  saves: {fire: 1, frost: 1, arcane: 0, willpower: 10}
  traits:
    - {name: Lookout's Shout, text: "In an ambush round, it first talks one surprised ally out of surprise."}

- name: Banshee
  size: medium
  type: undead
  icon: game:haunting
  ac: 14
  hp: 36
  str: 6
  dex: 14
  int: 12
  wil: 15
  casting: wil
  ap: 2
  base_move: 22
  initiative: 0
  saves: {fire: 2, frost: 8, arcane: 1, willpower: 15}
  defense: {frost: 4}
  actions:
    - {name: Grave Touch, kind: spell, damage: 2d6 frost, range: touch}
    - {name: Wail, mind: true, ap: 2, uses: 1, range: 60 ft, applies: Afraid, text: All who fail spend their next turn moving away.}

- name: Cave Troll
  size: large
  type: giant
  icon: game:troll
  ac: 13
  hp: 70
  str: 17
  dex: 9
  int: 6
  wil: 8
  ap: 2
  base_move: 20
  initiative: 6
  saves: {fire: -2, frost: 5, arcane: 1, willpower: 8}
  defense: {fire: -2, frost: 2}
  traits:
    - {name: Knitting Flesh, text: "It regains 5 HP as its turn starts, unless fire has hurt it since its last turn."}
  actions:
    - {name: Fist, damage: 2d6+3 bludgeoning}
    - {name: Boulder, kind: ranged, bonus: 4, ap: 2, damage: 3d8 bludgeoning, range: 120 ft}

- name: Duelist
  size: medium
  type: humanoid
  icon: game:fencer
  ac: 15
  hp: 28
  str: 14
  dex: 16
  int: 12
  wil: 12
  ap: 2
  base_move: 20
  gear: [medium weapon]
  saves: {fire: 3, frost: 3, arcane: 1, willpower: 12}
  traits:
    - {name: Keen Edge, text: Its natural 19 is a critical too.}
  actions:
    - {name: Rapier, bonus: 2, damage: 1d8+2 piercing}

- name: Fire Imp
  size: tiny
  type: fiend
  icon: game:imp
  ac: 14
  hp: 6
  str: 5
  dex: 16
  int: 13
  wil: 9
  base_move: 22
  initiative: -2
  saves: {fire: 10, frost: -2, arcane: 2, willpower: 9}
  defense: {fire: 5, frost: -2}
  actions:
    - {name: Ember, kind: spell, damage: 1d6 fire, range: 60 ft}

- name: Frost Mage
  size: medium
  type: humanoid
  icon: game:ice-spell-cast
  ac: 11
  hp: 24
  str: 8
  dex: 12
  int: 16
  wil: 13
  ap: 2
  base_move: 20
  gear: []
  saves: {fire: 0, frost: 6, arcane: 3, willpower: 13}
  defense: {frost: 2}
  actions:
    - {name: Ice Lance, kind: spell, damage: 1d10 frost, range: 120 ft}
    - {name: Frost Nova, kind: save, bonus: 1, ap: 2, damage: 1d6 frost, range: 30 ft, applies: Frozen, text: All who fail cannot move on their next turn.}
    - {name: Fear, mind: true, range: 60 ft, applies: Afraid, text: A target that fails spends its next turn moving away.}

- name: Goblin
  from: Goblin
  wil: 8
  base_move: 20
  gear: [light armor]
  saves: {fire: 2, frost: 1, arcane: 0, willpower: 8}
  traits:
    - {name: Nimble Escape, text: "After it attacks, it may move 30 ft more for no action point."}

- name: Hedge Priest
  size: medium
  type: humanoid
  icon: game:sun-priest
  ac: 13
  hp: 22
  str: 11
  dex: 10
  int: 11
  wil: 15
  casting: wil
  ap: 2
  base_move: 20
  gear: [light armor, medium weapon]
  saves: {fire: 1, frost: 1, arcane: 3, willpower: 15}
  actions:
    - {name: Mace, damage: 1d6+1 bludgeoning}
    - {name: Bind, kind: save, range: 60 ft, applies: Held, text: A target that fails has 1 action point less on its next turn.}
    - {name: Mend, healing: 2d6, uses: 3, range: touch, text: It heals one ally.}

- name: Mage
  from: Mage
  wil: 14
  base_move: 20
  gear: []
  saves: {fire: 3, frost: 3, arcane: 6, willpower: 14}
  defense: {fire: 1, frost: 1}
  actions+:
    - {name: Spellcasting, spell: true, damage: 2d8 arcane, range: 120 ft, text: It hurls a bolt of raw magic.}
    - {name: Firestorm, kind: save, uses: 2, damage: 4d6 fire, range: 120 ft, text: It burns all within 20 ft of one spot who fail.}
    - {name: Daze, mind: true, range: 60 ft, applies: Dazed, text: A target that fails adds 5 to its next initiative roll.}

- name: Ogre
  from: Ogre
  wil: 7
  base_move: 22
  gear: [large weapon, {name: bulk, initiative: 4}]
  saves: {fire: 2, frost: 4, arcane: 0, willpower: 7}
  traits:
    - {name: Slow to Notice, text: "In an ambush round, it is surprised on 1-5."}

- name: Orc
  from: Orc
  wil: 11
  base_move: 20
  gear: [light armor, large weapon]
  saves: {fire: 2, frost: 3, arcane: 0, willpower: 11}
  traits:
    - {name: Aggressive, text: "In the first round, it takes 3 off its initiative roll."}

- name: Pyromancer
  size: medium
  type: humanoid
  icon: game:pyromaniac
  ac: 12
  hp: 26
  str: 9
  dex: 12
  int: 15
  wil: 12
  ap: 2
  base_move: 20
  gear: [light armor]
  saves: {fire: 6, frost: 0, arcane: 3, willpower: 12}
  defense: {fire: 2}
  actions:
    - {name: Fire Dart, kind: spell, damage: 1d10 fire, range: 120 ft}
    - {name: Flame Wave, kind: save, ap: 2, uses: 2, damage: 2d6 fire, range: 30 ft, applies: Burning, text: All who fail also take 1d4 fire as their next turn starts.}

- name: Shield Bearer
  size: medium
  type: humanoid
  icon: game:spartan
  ac: 17
  hp: 20
  str: 14
  dex: 9
  int: 10
  wil: 12
  base_move: 20
  gear: [light armor, medium weapon, shield]
  saves: {fire: 3, frost: 2, arcane: 0, willpower: 12}
  defense: {fire: 1}
  traits:
    - {name: Shield Wall, text: An ally beside it has +1 AC.}
  actions:
    - {name: Longsword, damage: 1d8+2 slashing}

- name: Skeleton
  from: Skeleton
  wil: 8
  base_move: 18
  gear: [medium weapon]
  saves: {fire: 0, frost: 6, arcane: 0, willpower: 8}
  defense: {frost: 2}
  traits:
    - {name: Mindless, text: "Mind spells do nothing to it, and no talk ends its surprise."}

- name: Stone Sentinel
  size: large
  type: construct
  icon: game:rock-golem
  ac: 24
  hp: 40
  str: 18
  dex: 5
  int: 3
  wil: 10
  base_move: 16
  initiative: 9
  saves: {fire: 5, frost: 5, arcane: -2, willpower: 10}
  traits:
    - {name: Cracked Rune, text: Each critical against it lowers its AC by 4 for the rest of the fight.}
  actions:
    - {name: Slam, damage: 2d8+3 bludgeoning}

- name: Vampire Lord
  size: medium
  type: undead
  icon: game:vampire-dracula
  ac: 18
  hp: 120
  str: 18
  dex: 16
  int: 15
  wil: 17
  casting: wil
  ap: 3
  base_move: 24
  initiative: -1
  saves: {fire: 0, frost: 6, arcane: 4, willpower: 17}
  defense: {fire: -1, frost: 2}
  traits:
    - {name: The Stake, text: "At 0 HP it lies still. Unless staked within 3 rounds, it rises with 30 HP."}
  actions:
    - {name: Claw, damage: 2d6+4 slashing}
    - {name: Drink, ap: 2, damage: 3d6+4 piercing, text: It regains half the damage as HP.}
    - {name: Beguile, mind: true, ap: 2, range: 60 ft, applies: Charmed, text: A target that fails cannot attack it on their next turn.}

- name: Vampire Thrall
  size: medium
  type: humanoid
  icon: game:cultist
  ac: 12
  hp: 8
  str: 12
  dex: 10
  int: 8
  wil: 6
  base_move: 20
  gear: [light armor, medium weapon]
  saves: {fire: 0, frost: 1, arcane: 0, willpower: 6}
  traits:
    - {name: Bound, text: It flees when its master falls.}
  actions:
    - {name: Sword, damage: 1d6+1 slashing}

- name: Wolf
  from: Wolf
  wil: 10
  base_move: 28
  initiative: 0
  saves: {fire: 1, frost: 4, arcane: 0, willpower: 10}
  traits:
    - {name: Keen Hearing and Smell, text: "In an ambush round, it is surprised only on a 1."}
    - {name: Pack Tactics, text: It has +2 to hit a target that another wolf has attacked this round.}
  actions:
    - {name: Bite, damage: 2d4+2 piercing, range: reach 5 ft}

- name: Young Dragon
  size: large
  type: dragon
  icon: game:wyvern
  ac: 18
  hp: 140
  str: 20
  dex: 12
  int: 16
  wil: 15
  ap: 3
  base_move: 30
  initiative: 4
  saves: {fire: 10, frost: 1, arcane: 4, willpower: 15}
  defense: {fire: 5}
  traits:
    - {name: Wings, text: It flies as far as it moves.}
  actions:
    - {name: Claw, damage: 2d6+5 slashing}
    - {name: Bite, ap: 2, damage: 3d10+5 piercing}
    - {name: Fire Breath, kind: save, ap: 3, uses: 2, damage: 6d6 fire, area: 60 ft cone, half: true}
    - {name: Roar, mind: true, uses: 1, range: 120 ft, applies: Afraid, text: All who fail spend their next turn moving away.}
