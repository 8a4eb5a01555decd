- name: Gargoyle
  size: medium
  type: elemental
  ac: 15
  ac_note: natural armor
  hp: 52
  hit_dice: 7d8+21
  speed: 30
  movement: fly 60 ft
  str: 15
  dex: 11
  con: 16
  int: 6
  wis: 11
  cha: 7
  resistances: bludgeoning, piercing and slashing from nonmagical attacks that aren't adamantine
  immunities: poison, exhaustion, petrified, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Terran
  cr: "2"
  xp: 450
  traits:
    - {name: False Appearance, text: "While it keeps still, it looks just like a statue."}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Claws, to_hit: 4, range: reach 5 ft, damage: 1d6+2 slashing}

- name: Gelatinous Cube
  size: large
  type: ooze
  ac: 6
  hp: 84
  hit_dice: 8d10+40
  speed: 15
  str: 14
  dex: 3
  con: 20
  int: 1
  wis: 6
  cha: 1
  immunities: blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - name: Ooze Cube
      text: >-
        It fills its space. A creature that enters suffers Engulf, and saves with disadvantage. Those inside are visible
        but have total cover; it holds one Large creature or four Medium or smaller. From within 5 ft, an action and a
        DC 12 Str check pulls out a creature or object, and whoever tries takes 3d6 acid.
    - name: Transparent
      text: >-
        Until it moves or attacks, spotting it takes a DC 15 Perception check, even in plain view. A creature that tries
        to enter its space unawares is surprised.
  actions:
    - {name: Pseudopod, to_hit: 4, range: reach 5 ft, damage: 3d6 acid}
    - name: Engulf
      kind: save
      damage: 3d6 acid
      save: dex
      dc: 12
      applies: Restrained
      text: >-
        It moves up to its speed, and may enter the spaces of Large or smaller creatures; each saves. Pass: pushed 5 ft
        back or aside, unharmed; refusing the push counts as a fail. Fail: the damage, and engulfed. An engulfed target
        is restrained, cannot breathe, moves with the cube, and takes 6d6 acid at the start of the cube's turn. With an
        action and a DC 12 Str check, the target escapes to a space of choice within 5 ft.

- name: Ghast
  size: medium
  type: undead
  ac: 13
  hp: 36
  hit_dice: 8d8
  speed: 30
  str: 16
  dex: 17
  con: 10
  int: 11
  wis: 10
  cha: 8
  resistances: necrotic
  immunities: poison, poisoned, charmed, exhaustion
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common
  cr: "2"
  xp: 450
  traits:
    - name: Stench
      trigger: a creature starts its turn in the area
      area: 5 ft emanation
      save: con
      dc: 10
      applies: Poisoned
      text: "Fail: poisoned until the start of the target's next turn. Pass: immune to its Stench for 24 h."
    - {name: Turn Defiance, text: It and ghouls within 30 ft have advantage on saves against being turned.}
  actions:
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 2d8+3 piercing}
    - name: Claws
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 slashing
      save: con
      dc: 10
      applies: Paralyzed
      rider_when: unless undead
      text: "Fail: paralyzed for 1 min; save again at each turn's end."

- name: Ghost
  size: medium
  type: undead
  ac: 11
  hp: 45
  hit_dice: 10d8
  speed: 0
  movement: fly 40 ft (hover)
  str: 7
  dex: 13
  con: 10
  int: 10
  wis: 12
  cha: 17
  resistances: acid, fire, lightning, thunder; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: cold, necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained
  senses: darkvision 60 ft
  passive_perception: 11
  languages: any languages it knew in life
  cr: "4"
  xp: 1100
  traits:
    - {name: Ethereal Sight, text: "From the Material Plane it sees 60 ft into the Ethereal, and the other way round."}
    - name: Incorporeal Movement
      text: >-
        It moves through creatures and objects as difficult terrain. Ending its turn in an object deals it 1d10 force.
  actions:
    - {name: Withering Touch, to_hit: 5, range: reach 5 ft, damage: 4d6+3 necrotic}
    - name: Etherealness
      text: >-
        It crosses from the Material Plane to the Ethereal, or back. From the Border Ethereal it can be seen on the
        Material, and the other way round, but nothing on one plane can affect the other.
    - name: Horrifying Visage
      kind: save
      area: 60 ft emanation
      save: wis
      dc: 13
      applies: Frightened
      text: >-
        Each creature that sees it saves, except undead. Fail: frightened for 1 min; save again at each turn's end. Fail
        by 5 or more: also ages 1d4 × 10 years, which greater restoration undoes only within 24 h. A target that passes,
        or for which it ends, is immune to its Horrifying Visage for 24 h.
    - name: Possession
      recharge: 6
      kind: save
      range: 5 ft
      save: cha
      dc: 13
      applies: Incapacitated
      text: >-
        One humanoid it sees saves. Fail: the ghost vanishes and runs the body; the target is incapacitated but aware.
        Only effects that turn undead can target the ghost. It keeps its alignment, Int, Wis, Cha and immunity to being
        charmed and frightened, and otherwise uses the target's statistics, without its knowledge, class features or
        proficiencies. This ends when the body drops to 0 HP, the ghost leaves as a bonus action, or it is turned or
        forced out, as by dispel evil and good. It then appears in a free space within 5 ft. A target that passes, or
        for which it ends, is immune to its Possession for 24 h.

- name: Ghoul
  size: medium
  type: undead
  ac: 12
  hp: 22
  hit_dice: 5d8
  speed: 30
  str: 13
  dex: 15
  con: 10
  int: 7
  wis: 10
  cha: 6
  immunities: poison, poisoned, charmed, exhaustion
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common
  cr: "1"
  xp: 200
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 2d6+2 piercing}
    - name: Claws
      to_hit: 4
      range: reach 5 ft
      damage: 2d4+2 slashing
      save: con
      dc: 10
      applies: Paralyzed
      rider_when: unless undead or an elf
      text: "Fail: paralyzed for 1 min; save again at each turn's end."

- name: Giant Ape
  size: huge
  type: beast
  ac: 12
  hp: 157
  hit_dice: 15d12+60
  speed: 40
  movement: climb 40 ft
  str: 23
  dex: 14
  con: 18
  int: 7
  wis: 12
  cha: 7
  skills: {athletics: 9, perception: 4}
  passive_perception: 14
  cr: "7"
  xp: 2900
  actions:
    - {name: Multiattack, makes: {Fist: 2}}
    - {name: Fist, to_hit: 9, range: reach 10 ft, damage: 3d10+6 bludgeoning}
    - {name: Rock, to_hit: 9, kind: ranged, range: range 50/100 ft, damage: 7d6+6 bludgeoning}

- name: Giant Badger
  size: medium
  type: beast
  ac: 10
  hp: 13
  hit_dice: 2d8+4
  speed: 30
  movement: burrow 10 ft
  str: 13
  dex: 10
  con: 15
  int: 2
  wis: 12
  cha: 5
  senses: darkvision 30 ft
  passive_perception: 11
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d6+1 piercing}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 2d4+1 slashing}

- name: Giant Bat
  size: large
  type: beast
  ac: 13
  hp: 22
  hit_dice: 4d10
  speed: 10
  movement: fly 60 ft
  str: 15
  dex: 16
  con: 11
  int: 2
  wis: 12
  cha: 6
  senses: blindsight 60 ft
  passive_perception: 11
  cr: "1/4"
  xp: 50
  traits:
    - {name: Echolocation, text: It has no blindsight while deafened.}
    - {name: Keen Hearing, text: It has advantage on Perception checks by hearing.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}

- name: Giant Boar
  size: large
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 42
  hit_dice: 5d10+15
  speed: 40
  str: 17
  dex: 10
  con: 16
  int: 2
  wis: 7
  cha: 5
  passive_perception: 8
  cr: "2"
  xp: 450
  traits:
    - name: Charge
      adds_to: Tusk
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d6 slashing
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone."
    - name: Relentless (once a rest)
      uses: 1
      per: rest
      text: Damage of 10 or less that would drop it to 0 HP leaves it at 1 HP.
  actions:
    - {name: Tusk, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}

- name: Giant Centipede
  size: small
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 4
  hit_dice: 1d6+1
  speed: 30
  movement: climb 30 ft
  str: 5
  dex: 14
  con: 12
  int: 1
  wis: 7
  cha: 3
  senses: blindsight 30 ft
  passive_perception: 8
  cr: "1/4"
  xp: 50
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 11
      save_damage: 3d6 poison
      text: >-
        A pass takes no poison. If the poison drops the target to 0 HP, the target is stable, but poisoned for 1 h even
        if healed, and paralyzed while poisoned.

- name: Giant Constrictor Snake
  size: huge
  type: beast
  ac: 12
  hp: 60
  hit_dice: 8d12+8
  speed: 30
  movement: swim 30 ft
  str: 19
  dex: 14
  con: 12
  int: 1
  wis: 10
  cha: 3
  skills: {perception: 2}
  senses: blindsight 10 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  actions:
    - {name: Bite, to_hit: 6, range: reach 10 ft, damage: 2d6+4 piercing}
    - name: Constrict
      to_hit: 6
      range: reach 5 ft
      damage: 2d8+4 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 16) and restrained while held. Meanwhile it cannot constrict another.

- name: Giant Crab
  size: medium
  type: beast
  ac: 15
  ac_note: natural armor
  hp: 13
  hit_dice: 3d8
  speed: 30
  movement: swim 30 ft
  str: 13
  dex: 15
  con: 11
  int: 1
  wis: 9
  cha: 3
  skills: {stealth: 4}
  senses: blindsight 30 ft
  passive_perception: 9
  cr: "1/8"
  xp: 25
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - name: Claw
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 11). Each of its two claws can hold one target.

- name: Giant Crocodile
  size: huge
  type: beast
  ac: 14
  ac_note: natural armor
  hp: 85
  hit_dice: 9d12+27
  speed: 30
  movement: swim 50 ft
  str: 21
  dex: 9
  con: 17
  int: 2
  wis: 10
  cha: 7
  skills: {stealth: 5}
  passive_perception: 10
  cr: "5"
  xp: 1800
  traits:
    - {name: Hold Breath, text: It can hold its breath for 30 min.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Tail: 1}}
    - name: Bite
      to_hit: 8
      range: reach 5 ft
      damage: 3d10+5 piercing
      applies: Grappled
      text: The target is grappled (escape DC 16) and restrained while held. Meanwhile it cannot bite another.
    - name: Tail
      to_hit: 8
      range: reach 10 ft
      damage: 2d8+5 bludgeoning
      save: str
      dc: 16
      applies: Prone
      text: "Not on a target that it grapples. Fail: a creature falls prone."

- name: Giant Eagle
  size: large
  type: beast
  ac: 13
  hp: 26
  hit_dice: 4d10+4
  speed: 10
  movement: fly 80 ft
  str: 16
  dex: 17
  con: 13
  int: 8
  wis: 14
  cha: 10
  skills: {perception: 4}
  passive_perception: 14
  languages: Giant Eagle, understands Common and Auran but can't speak
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Talons: 1}}
    - {name: Beak, to_hit: 5, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Talons, to_hit: 5, range: reach 5 ft, damage: 2d6+3 slashing}

- name: Giant Elk
  size: huge
  type: beast
  ac: 14
  ac_note: natural armor
  hp: 42
  hit_dice: 5d12+10
  speed: 60
  str: 19
  dex: 16
  con: 14
  int: 7
  wis: 14
  cha: 10
  skills: {perception: 4}
  passive_perception: 14
  languages: Giant Elk, understands Common, Elvish, and Sylvan but can't speak
  cr: "2"
  xp: 450
  traits:
    - name: Charge
      adds_to: Ram
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d6
      save: str
      dc: 14
      applies: Prone
      text: "Fail: prone."
  actions:
    - {name: Ram, to_hit: 6, range: reach 10 ft, damage: 2d6+4 bludgeoning}
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 4d8+4 bludgeoning, text: Only on a prone creature.}

- name: Giant Fire Beetle
  size: small
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 4
  hit_dice: 1d6+1
  speed: 30
  str: 8
  dex: 10
  con: 12
  int: 1
  wis: 7
  cha: 3
  senses: blindsight 30 ft
  passive_perception: 8
  cr: "0"
  xp: 10
  traits:
    - {name: Illumination, text: It gives bright light for 10 ft and dim light for 10 ft more.}
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1d6-1 slashing}

- name: Giant Frog
  size: medium
  type: beast
  ac: 11
  hp: 18
  hit_dice: 4d8
  speed: 30
  movement: swim 30 ft
  str: 12
  dex: 13
  con: 11
  int: 2
  wis: 10
  cha: 3
  skills: {perception: 2, stealth: 3}
  senses: darkvision 30 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 20 ft long or 10 ft high, with no need of a run."}
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 piercing
      applies: Grappled
      text: The target is grappled (escape DC 11) and restrained while held. Meanwhile it cannot bite another.
    - name: Swallow
      applies: Restrained
      text: >-
        It makes one Bite on a Small or smaller target that it grapples. A hit swallows the target and ends the grapple;
        it holds one at a time. A swallowed target is blinded and restrained, has total cover from outside, and takes
        2d4 acid at the start of the frog's turn. If the frog dies, the target is no longer restrained and can crawl
        out, prone, for 5 ft of movement.

- name: Giant Goat
  size: large
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 19
  hit_dice: 3d10+3
  speed: 40
  str: 17
  dex: 11
  con: 12
  int: 3
  wis: 12
  cha: 6
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - name: Charge
      adds_to: Ram
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d4 bludgeoning
      save: str
      dc: 13
      applies: Prone
      text: "Fail: prone."
    - {name: Sure-Footed, text: It has advantage on Str and Dex saves not to be knocked prone.}
  actions:
    - {name: Ram, to_hit: 5, range: reach 5 ft, damage: 2d4+3 bludgeoning}

- name: Giant Hyena
  size: large
  type: beast
  ac: 12
  hp: 45
  hit_dice: 6d10+12
  speed: 50
  str: 16
  dex: 14
  con: 14
  int: 2
  wis: 12
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - name: Rampage
      cost: bonus
      text: >-
        After its melee attack drops a creature to 0 HP on its turn, it may move up to half its speed and make one Bite.
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 2d6+3 piercing}

- name: Giant Lizard
  size: large
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 19
  hit_dice: 3d10+3
  speed: 30
  movement: climb 30 ft
  str: 15
  dex: 12
  con: 13
  int: 2
  wis: 10
  cha: 5
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}

- name: Giant Octopus
  size: large
  type: beast
  ac: 11
  hp: 52
  hit_dice: 8d10+8
  speed: 10
  movement: swim 60 ft
  str: 17
  dex: 13
  con: 13
  int: 4
  wis: 10
  cha: 4
  skills: {perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "1"
  xp: 200
  traits:
    - {name: Hold Breath, text: "Out of water, it can hold its breath for 1 h."}
    - {name: Underwater Camouflage, text: It has advantage on Stealth checks underwater.}
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - name: Tentacles
      to_hit: 5
      range: reach 15 ft
      damage: 2d6+3 bludgeoning
      applies: Grappled
      text: >-
        A creature is grappled (escape DC 16) and restrained while held. Meanwhile it cannot use Tentacles on another.
    - name: Ink Cloud (once a rest)
      uses: 1
      per: rest
      area: 20 ft emanation
      text: >-
        Underwater only. Ink heavily obscures the area for 1 min, unless a significant current clears it. It may then
        Dash as a bonus action.

- name: Giant Owl
  size: large
  type: beast
  ac: 12
  hp: 19
  hit_dice: 3d10+3
  speed: 5
  movement: fly 60 ft
  str: 13
  dex: 15
  con: 12
  int: 8
  wis: 13
  cha: 10
  skills: {perception: 5, stealth: 4}
  senses: darkvision 120 ft
  passive_perception: 15
  languages: Giant Owl, understands Common, Elvish, and Sylvan but can't speak
  cr: "1/4"
  xp: 50
  traits:
    - {name: Flyby, text: Flying out of an enemy's reach draws no opportunity attack.}
    - {name: Keen Hearing and Sight, text: It has advantage on Perception checks by hearing or sight.}
  actions:
    - {name: Talons, to_hit: 3, range: reach 5 ft, damage: 2d6+1 slashing}

- name: Giant Poisonous Snake
  size: medium
  type: beast
  ac: 14
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  movement: swim 30 ft
  str: 10
  dex: 18
  con: 13
  int: 2
  wis: 10
  cha: 3
  skills: {perception: 2}
  senses: blindsight 10 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  actions:
    - name: Bite
      to_hit: 6
      range: reach 10 ft
      damage: 1d4+4 piercing
      save: con
      dc: 11
      save_damage: 3d6 poison
      half: true

- name: Giant Rat
  size: small
  type: beast
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 30
  str: 7
  dex: 15
  con: 11
  int: 2
  wis: 10
  cha: 4
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/8"
  xp: 25
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}

- name: Giant Rat (Diseased)
  size: small
  type: beast
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 30
  str: 7
  dex: 15
  con: 11
  int: 2
  wis: 10
  cha: 4
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "1/8"
  xp: 25
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d4+2 piercing
      save: con
      dc: 10
      text: >-
        Fail: a creature is diseased. Until cured, it regains HP only by magic, and its HP maximum drops by 1d6 every 24
        h. The target dies at a maximum of 0.

- name: Giant Scorpion
  size: large
  type: beast
  ac: 15
  ac_note: natural armor
  hp: 52
  hit_dice: 7d10+14
  speed: 40
  str: 15
  dex: 13
  con: 15
  int: 1
  wis: 9
  cha: 3
  senses: blindsight 60 ft
  passive_perception: 9
  cr: "3"
  xp: 700
  actions:
    - name: Claw
      to_hit: 4
      range: reach 5 ft
      damage: 1d8+2 bludgeoning
      applies: Grappled
      text: The target is grappled (escape DC 12). Each of its two claws can hold one target.
    - {name: Multiattack, makes: {Claw: 2, Sting: 1}}
    - name: Sting
      to_hit: 4
      range: reach 5 ft
      damage: 1d10+2 piercing
      save: con
      dc: 12
      save_damage: 4d10 poison
      half: true

- name: Giant Sea Horse
  size: large
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 16
  hit_dice: 3d10
  speed: 0
  movement: swim 40 ft
  str: 12
  dex: 15
  con: 11
  int: 2
  wis: 12
  cha: 5
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - name: Charge
      adds_to: Ram
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d6 bludgeoning
      save: str
      dc: 11
      applies: Prone
      text: "Fail: prone."
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - {name: Ram, to_hit: 3, range: reach 5 ft, damage: 1d6+1 bludgeoning}

- name: Giant Shark
  size: huge
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 126
  hit_dice: 11d12+55
  speed: 0
  movement: swim 50 ft
  str: 23
  dex: 11
  con: 21
  int: 1
  wis: 10
  cha: 5
  skills: {perception: 3}
  senses: blindsight 60 ft
  passive_perception: 13
  cr: "5"
  xp: 1800
  traits:
    - {name: Blood Frenzy, text: It has advantage on melee attacks against a creature that is missing any HP.}
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - {name: Bite, to_hit: 9, range: reach 5 ft, damage: 3d10+6 piercing}

- name: Giant Spider
  size: large
  type: beast
  ac: 14
  ac_note: natural armor
  hp: 26
  hit_dice: 4d10+4
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 16
  con: 12
  int: 2
  wis: 11
  cha: 4
  skills: {stealth: 7}
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 10
  cr: "1"
  xp: 200
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Sense, text: "While touching a web, it knows just where every other creature touching that web is."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - name: Bite
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 piercing
      save: con
      dc: 11
      save_damage: 2d8 poison
      half: true
      text: >-
        If the poison drops the target to 0 HP, the target is stable, but poisoned for 1 h even if healed, and paralyzed
        while poisoned.
    - name: Web
      recharge: 5
      to_hit: 5
      kind: ranged
      range: range 30/60 ft
      applies: Restrained
      text: >-
        The target is restrained until it breaks out with an action and a DC 12 Str check, or the web is destroyed: AC
        10, 5 HP, vulnerable to fire, immune to bludgeoning, poison and psychic.

- name: Giant Toad
  size: large
  type: beast
  ac: 11
  hp: 39
  hit_dice: 6d10+6
  speed: 20
  movement: swim 40 ft
  str: 15
  dex: 13
  con: 13
  int: 2
  wis: 10
  cha: 3
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "1"
  xp: 200
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - {name: Standing Leap, text: "It jumps up to 20 ft long or 10 ft high, with no need of a run."}
  actions:
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d10+2 piercing plus 1d10 poison
      applies: Grappled
      text: The target is grappled (escape DC 13) and restrained while held. Meanwhile it cannot bite another.
    - name: Swallow
      applies: Restrained
      text: >-
        It makes one Bite on a Medium or smaller target that it grapples. A hit swallows the target and ends the
        grapple; it holds one at a time. A swallowed target is blinded and restrained, has total cover from outside, and
        takes 3d6 acid at the start of the toad's turn. If the toad dies, the target is no longer restrained and can
        crawl out, prone, for 5 ft of movement.

- name: Giant Vulture
  size: large
  type: beast
  ac: 10
  hp: 22
  hit_dice: 3d10+6
  speed: 10
  movement: fly 60 ft
  str: 15
  dex: 10
  con: 15
  int: 6
  wis: 12
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  languages: understands Common but can't speak
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Sight and Smell, text: It has advantage on Perception checks by sight or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Multiattack, makes: {Beak: 1, Talons: 1}}
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 2d4+2 piercing}
    - {name: Talons, to_hit: 4, range: reach 5 ft, damage: 2d6+2 slashing}

- name: Giant Wasp
  size: medium
  type: beast
  ac: 12
  hp: 13
  hit_dice: 3d8
  speed: 10
  movement: fly 50 ft
  str: 10
  dex: 14
  con: 10
  int: 1
  wis: 10
  cha: 3
  passive_perception: 10
  cr: "1/2"
  xp: 100
  actions:
    - name: Sting
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing
      save: con
      dc: 11
      save_damage: 3d6 poison
      half: true
      text: >-
        If the poison drops the target to 0 HP, the target is stable, but poisoned for 1 h even if healed, and paralyzed
        while poisoned.

- name: Giant Weasel
  size: medium
  type: beast
  ac: 13
  hp: 9
  hit_dice: 2d8
  speed: 40
  str: 11
  dex: 16
  con: 10
  int: 4
  wis: 12
  cha: 5
  skills: {perception: 3, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "1/8"
  xp: 25
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d4+3 piercing}

- name: Giant Wolf Spider
  size: medium
  type: beast
  ac: 13
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  movement: climb 40 ft
  str: 12
  dex: 16
  con: 13
  int: 3
  wis: 12
  cha: 4
  skills: {perception: 3, stealth: 7}
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 13
  cr: "1/4"
  xp: 50
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Sense, text: "While touching a web, it knows just where every other creature touching that web is."}
    - {name: Web Walker, text: Webs do not hinder its movement.}
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 piercing
      save: con
      dc: 11
      save_damage: 2d6 poison
      half: true
      text: >-
        If the poison drops the target to 0 HP, the target is stable, but poisoned for 1 h even if healed, and paralyzed
        while poisoned.

- name: Gibbering Mouther
  size: medium
  type: aberration
  ac: 9
  hp: 67
  hit_dice: 9d8+27
  speed: 10
  movement: swim 10 ft
  str: 10
  dex: 8
  con: 16
  int: 3
  wis: 10
  cha: 6
  immunities: prone
  senses: darkvision 60 ft
  passive_perception: 10
  cr: "2"
  xp: 450
  traits:
    - name: Aberrant Ground
      trigger: a creature starts its turn in the area
      area: 10 ft emanation
      save: str
      dc: 10
      text: "The ground in the area is difficult terrain. Fail: speed 0 until the start of the target's next turn."
    - name: Gibbering
      trigger: >-
        a creature that hears it starts its turn in the area, while the mouther sees a creature and is not incapacitated
      area: 20 ft emanation
      save: wis
      dc: 10
      text: >-
        Fail: no reactions until the start of the target's next turn, and a d8 sets this turn. 1-4: the target does
        nothing. 5-6: the target spends all its movement in a random direction, with no action or bonus action. 7-8: the
        target makes one melee attack on a random creature in reach, or does nothing if it cannot.
  actions:
    - {name: Multiattack, makes: {Bites: 1, Blinding Spittle: 1}, text: Blinding Spittle only if it is ready.}
    - name: Bites
      to_hit: 2
      range: reach 5 ft
      damage: 5d6 piercing
      save: str
      dc: 10
      applies: Prone
      rider_when: if Medium or smaller
      text: "Fail: prone. It absorbs a target that this damage kills."
    - name: Blinding Spittle
      recharge: 5
      kind: save
      range: 15 ft
      area: 5 ft sphere
      save: dex
      dc: 13
      applies: Blinded
      text: "A glob flashes at a point it sees. Fail: blinded until the end of the mouther's next turn."

- name: Glabrezu
  size: large
  type: fiend
  tags: demon
  ac: 17
  ac_note: natural armor
  hp: 157
  hit_dice: 15d10+75
  speed: 40
  str: 20
  dex: 15
  con: 21
  int: 19
  wis: 17
  cha: 16
  saves: {str: 9, con: 9, wis: 7, cha: 7}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: truesight 120 ft
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft
  cr: "9"
  xp: 5000
  casting: int
  dc: 16
  spells:
    - {from: Darkness, at_will: true}
    - {from: Detect Magic, at_will: true}
    - {from: Dispel Magic, at_will: true}
    - {from: Confusion, uses: 1}
    - {from: Fly, uses: 1}
    - {from: Power Word Stun, uses: 1}
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 16, text: It needs no material components.}
    - {name: Multiattack, makes: {Pincer: 2, Fist: 2}, text: It may cast one spell in place of both Fists.}
    - name: Pincer
      to_hit: 9
      range: reach 10 ft
      damage: 2d10+5 bludgeoning
      applies: Grappled
      text: A Medium or smaller creature is grappled (escape DC 15). Each of its two pincers can hold one target.
    - {name: Fist, to_hit: 9, range: reach 5 ft, damage: 2d4+2 bludgeoning}

- name: Gladiator
  size: medium
  type: humanoid
  tags: any race
  ac: 16
  ac_note: studded leather armor, shield
  hp: 112
  hit_dice: 15d8+45
  speed: 30
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 12
  cha: 15
  saves: {str: 7, dex: 5, con: 6}
  skills: {athletics: 10, intimidation: 5}
  passive_perception: 11
  languages: any one language (usually Common)
  cr: "5"
  xp: 1800
  traits:
    - {name: Brave, text: It has advantage on saves not to be frightened.}
    - {name: Brute, text: Its melee weapons deal one more damage die (already counted).}
  actions:
    - name: Multiattack
      makes: {Spear: 3}
      text: Any three melee attacks, Shield Bash included, or two ranged attacks.
    - name: Spear
      to_hit: 7
      range: reach 5 ft or range 20/60 ft
      damage: 2d6+4 piercing
      text: "With two hands in melee: 2d8+4 piercing."
    - name: Shield Bash
      to_hit: 7
      range: reach 5 ft
      damage: 2d4+4 bludgeoning
      save: str
      dc: 15
      applies: Prone
      rider_when: if Medium or smaller
      text: "Fail: prone."
    - name: Parry
      cost: reaction
      text: >-
        It adds 3 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.

- name: Gnoll
  size: medium
  type: humanoid
  tags: gnoll
  ac: 15
  ac_note: hide armor, shield
  hp: 22
  hit_dice: 5d8
  speed: 30
  str: 14
  dex: 12
  con: 11
  int: 6
  wis: 10
  cha: 7
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Gnoll
  cr: "1/2"
  xp: 100
  traits:
    - name: Rampage
      cost: bonus
      text: >-
        After its melee attack drops a creature to 0 HP on its turn, it may move up to half its speed and make one Bite.
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}
    - name: Spear
      to_hit: 4
      range: reach 5 ft or range 20/60 ft
      damage: 1d6+2 piercing
      text: "With two hands in melee: 1d8+2 piercing."
    - {name: Longbow, to_hit: 3, kind: ranged, range: range 150/600 ft, damage: 1d8+1 piercing}

- name: Goat
  size: medium
  type: beast
  ac: 10
  hp: 4
  hit_dice: 1d8
  speed: 40
  str: 12
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 5
  passive_perception: 10
  cr: "0"
  xp: 10
  traits:
    - name: Charge
      adds_to: Ram
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 1d4 bludgeoning
      save: str
      dc: 10
      applies: Prone
      text: "Fail: prone."
    - {name: Sure-Footed, text: It has advantage on Str and Dex saves not to be knocked prone.}
  actions:
    - {name: Ram, to_hit: 3, range: reach 5 ft, damage: 1d4+1 bludgeoning}

- name: Goblin
  size: small
  type: humanoid
  tags: goblinoid
  ac: 15
  ac_note: leather armor, shield
  hp: 7
  hit_dice: 2d6
  speed: 30
  str: 8
  dex: 14
  con: 10
  int: 10
  wis: 8
  cha: 8
  skills: {stealth: 6}
  senses: darkvision 60 ft
  passive_perception: 9
  languages: Common, Goblin
  cr: "1/4"
  xp: 50
  traits:
    - {name: Nimble Escape, cost: bonus, text: It takes Disengage or Hide.}
  actions:
    - {name: Scimitar, to_hit: 4, range: reach 5 ft, damage: 1d6+2 slashing}
    - {name: Shortbow, to_hit: 4, kind: ranged, range: range 80/320 ft, damage: 1d6+2 piercing}

- name: Gold Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 60
  hit_dice: 8d8+24
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 19
  dex: 14
  con: 17
  int: 14
  wis: 11
  cha: 16
  saves: {dex: 4, con: 5, wis: 2, cha: 5}
  skills: {perception: 4, stealth: 4}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "3"
  xp: 700
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d10+4 piercing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Fire Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      damage: 4d10 fire
      save: dex
      dc: 13
      half: true
      text: Shares its recharge with Weakening Breath.
    - name: Weakening Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      save: str
      dc: 13
      text: >-
        Fail: disadvantage on attacks, checks and saves that use Str for 1 min; save again at each turn's end. Shares
        its recharge with Fire Breath.

- name: Gorgon
  size: large
  type: monstrosity
  ac: 19
  ac_note: natural armor
  hp: 114
  hit_dice: 12d10+48
  speed: 40
  str: 20
  dex: 11
  con: 18
  int: 2
  wis: 12
  cha: 7
  skills: {perception: 4}
  immunities: petrified
  senses: darkvision 60 ft
  passive_perception: 14
  cr: "5"
  xp: 1800
  traits:
    - name: Trampling Charge
      adds_to: Gore
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 16
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Hooves attack on it as a bonus action."
  actions:
    - {name: Gore, to_hit: 8, range: reach 5 ft, damage: 2d12+5 piercing}
    - {name: Hooves, to_hit: 8, range: reach 5 ft, damage: 2d10+5 bludgeoning}
    - name: Petrifying Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: con
      dc: 13
      applies: Restrained
      text: >-
        Fail: restrained, with one more save at the end of the target's next turn. A pass frees it; a second fail leaves
        it petrified until greater restoration or other magic.

- name: Gray Ooze
  size: medium
  type: ooze
  ac: 8
  hp: 22
  hit_dice: 3d8+9
  speed: 10
  movement: climb 10 ft
  str: 12
  dex: 6
  con: 16
  int: 1
  wis: 6
  cha: 2
  skills: {stealth: 2}
  resistances: acid, cold, fire
  immunities: blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 8
  cr: "1/2"
  xp: 100
  traits:
    - {name: Amorphous, text: It passes a 1 inch gap without squeezing.}
    - name: Corrode Metal
      text: >-
        A nonmagical metal weapon that hits it deals its damage, then takes a lasting -1 to damage; this adds up, and at
        -5 the weapon is destroyed. Such ammunition is destroyed after its damage. It eats through 2 inches of
        nonmagical metal in 1 round.
    - {name: False Appearance, text: "While it keeps still, it looks just like an oily pool or wet rock."}
  actions:
    - name: Pseudopod
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 bludgeoning plus 2d6 acid
      text: The target's nonmagical metal armor loses 1 AC for good with each hit, and is destroyed at AC 10.

- name: Green Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 38
  hit_dice: 7d8+7
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 15
  dex: 12
  con: 13
  int: 14
  wis: 11
  cha: 13
  saves: {dex: 3, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 3}
  immunities: poison, poisoned
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d10+2 piercing plus 1d6 poison}
    - name: Poison Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      damage: 6d6 poison
      save: con
      dc: 11
      half: true

- name: Green Hag
  size: medium
  type: fey
  ac: 17
  ac_note: natural armor
  hp: 82
  hit_dice: 11d8+33
  speed: 30
  str: 18
  dex: 12
  con: 16
  int: 13
  wis: 14
  cha: 14
  skills: {arcana: 3, deception: 4, perception: 4, stealth: 3}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common, Draconic, Sylvan
  cr: "3"
  xp: 700
  casting: cha
  dc: 12
  spells:
    - {from: Dancing Lights, at_will: true}
    - {from: Minor Illusion, at_will: true}
    - {from: Vicious Mockery, at_will: true}
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
    - name: Mimicry
      text: It imitates animal sounds and humanoid voices. A DC 14 Insight check tells a listener that they are false.
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 12, text: It needs no material components.}
    - {name: Claws, to_hit: 6, range: reach 5 ft, damage: 2d8+4 slashing}
    - name: Illusory Appearance
      text: >-
        A magical illusion makes it and its gear look like another creature of about its size and humanoid shape, until
        it dies or ends this as a bonus action. Touch gives it away. Otherwise, seeing through it takes an action and a
        DC 20 Investigation check.
    - name: Invisible Passage
      text: >-
        It and its gear turn invisible by magic while it concentrates, until it attacks or casts a spell. Meanwhile it
        leaves no trace, and only magic can track it.

- name: Grick
  size: medium
  type: monstrosity
  ac: 14
  ac_note: natural armor
  hp: 27
  hit_dice: 6d8
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 14
  con: 11
  int: 3
  wis: 14
  cha: 5
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "2"
  xp: 450
  traits:
    - {name: Stone Camouflage, text: It has advantage on Stealth checks to hide among rocks.}
  actions:
    - name: Multiattack
      makes: {Tentacles: 1, Beak: 1}
      text: The Beak comes only if the Tentacles hit, and on the same target.
    - {name: Tentacles, to_hit: 4, range: reach 5 ft, damage: 2d6+2 slashing}
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 1d6+2 piercing}

- name: Griffon
  size: large
  type: monstrosity
  ac: 12
  hp: 59
  hit_dice: 7d10+21
  speed: 30
  movement: fly 80 ft
  str: 18
  dex: 15
  con: 16
  int: 2
  wis: 13
  cha: 8
  skills: {perception: 5}
  senses: darkvision 60 ft
  passive_perception: 15
  cr: "2"
  xp: 450
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Claws: 1}}
    - {name: Beak, to_hit: 6, range: reach 5 ft, damage: 1d8+4 piercing}
    - {name: Claws, to_hit: 6, range: reach 5 ft, damage: 2d6+4 slashing}

- name: Grimlock
  size: medium
  type: humanoid
  tags: grimlock
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 16
  dex: 12
  con: 12
  int: 9
  wis: 8
  cha: 6
  skills: {athletics: 5, perception: 3, stealth: 3}
  immunities: blinded
  senses: blindsight 30 ft or 10 ft while deafened (blind beyond that)
  passive_perception: 13
  languages: Undercommon
  cr: "1/4"
  xp: 50
  traits:
    - {name: Blind Senses, text: It has no blindsight while it is both deafened and unable to smell.}
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - {name: Stone Camouflage, text: It has advantage on Stealth checks to hide among rocks.}
  actions:
    - {name: Spiked Bone Club, to_hit: 5, range: reach 5 ft, damage: 1d4+3 bludgeoning plus 1d4 piercing}

- name: Guard
  size: medium
  type: humanoid
  tags: any race
  ac: 16
  ac_note: chain shirt, shield
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 13
  dex: 12
  con: 12
  int: 10
  wis: 11
  cha: 10
  skills: {perception: 2}
  passive_perception: 12
  languages: any one language (usually Common)
  cr: "1/8"
  xp: 25
  actions:
    - name: Spear
      to_hit: 3
      range: reach 5 ft or range 20/60 ft
      damage: 1d6+1 piercing
      text: "With two hands in melee: 1d8+1 piercing."

- name: Guardian Naga
  size: large
  type: monstrosity
  ac: 18
  ac_note: natural armor
  hp: 127
  hit_dice: 15d10+45
  speed: 40
  str: 19
  dex: 18
  con: 16
  int: 16
  wis: 19
  cha: 18
  saves: {dex: 8, con: 7, int: 7, wis: 8, cha: 8}
  immunities: poison, charmed, poisoned
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Celestial, Common
  cr: "10"
  xp: 5900
  level: 11
  casting: wis
  to_hit: 8
  dc: 16
  slots: [4, 3, 3, 3, 2, 1]
  spells:
    - Mending
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Cure Wounds
    - Shield of Faith
    - Calm Emotions
    - Hold Person
    - Bestow Curse
    - Clairvoyance
    - Banishment
    - Freedom of Movement
    - Flame Strike
    - Geas
    - True Seeing
  traits:
    - {name: Rejuvenation, text: "If it dies, it comes back with full HP in 1d6 days. Only wish can stop this."}
  actions:
    - {name: Spellcasting, spell: true, dc: 16, text: It needs only verbal components.}
    - name: Bite
      to_hit: 8
      range: reach 10 ft
      damage: 1d8+4 piercing
      save: con
      dc: 15
      save_damage: 10d8 poison
      half: true
    - name: Spit Poison
      to_hit: 8
      kind: ranged
      range: range 15/30 ft
      save: con
      dc: 15
      save_damage: 10d8 poison
      half: true

- name: Gynosphinx
  size: large
  type: monstrosity
  ac: 17
  ac_note: natural armor
  hp: 136
  hit_dice: 16d10+48
  speed: 40
  movement: fly 60 ft
  str: 18
  dex: 15
  con: 16
  int: 18
  wis: 18
  cha: 18
  skills: {arcana: 12, history: 12, perception: 8, religion: 8}
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: psychic, charmed, frightened
  senses: truesight 120 ft
  passive_perception: 18
  languages: Common, Sphinx
  cr: "11"
  xp: 7200
  legendary: 3
  level: 9
  casting: int
  to_hit: 8
  dc: 16
  slots: [4, 3, 3, 3, 1]
  spells:
    - Mage Hand
    - Minor Illusion
    - Prestidigitation
    - Detect Magic
    - Identify
    - Shield
    - Darkness
    - Locate Object
    - Suggestion
    - Dispel Magic
    - Remove Curse
    - Tongues
    - Banishment
    - Greater Invisibility
    - Legend Lore
  traits:
    - name: Inscrutable
      text: >-
        Nothing can read its thoughts or sense its emotions, and it is immune to divination spells that it refuses.
        Insight checks on its intent or sincerity have disadvantage.
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Spellcasting, spell: true, dc: 16, text: It needs no material components.}
    - {name: Multiattack, makes: {Claw: 2}}
    - {name: Claw, to_hit: 9, range: reach 5 ft, damage: 2d8+4 slashing}
    - {name: Claw Attack, cost: legendary, makes: {Claw: 1}}
    - name: Teleport
      cost: legendary
      points: 2
      text: It teleports by magic, with its gear, to a free space it sees within 120 ft.
    - {name: Cast a Spell, cost: legendary, points: 3, text: "It casts one prepared spell, spending a slot as usual."}
