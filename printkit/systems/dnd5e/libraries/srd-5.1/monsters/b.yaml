- name: Baboon
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 30
  movement: climb 30 ft
  str: 8
  dex: 14
  con: 11
  int: 4
  wis: 12
  cha: 6
  passive_perception: 11
  cr: "0"
  xp: 10
  traits:
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1d4-1 piercing}

- name: Badger
  size: tiny
  type: beast
  ac: 10
  hp: 3
  hit_dice: 1d4+1
  speed: 20
  movement: burrow 5 ft
  str: 4
  dex: 11
  con: 12
  int: 2
  wis: 12
  cha: 5
  senses: darkvision 30 ft
  passive_perception: 11
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Bite, to_hit: 2, range: reach 5 ft, damage: 1 piercing}

- name: Balor
  size: huge
  type: fiend
  tags: demon
  ac: 19
  ac_note: natural armor
  hp: 262
  hit_dice: 21d12+126
  speed: 40
  movement: fly 80 ft
  str: 26
  dex: 15
  con: 22
  int: 20
  wis: 16
  cha: 22
  saves: {str: 14, con: 12, wis: 9, cha: 12}
  resistances: cold, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: fire, poison, poisoned
  senses: truesight 120 ft
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft
  cr: "19"
  xp: 22000
  traits:
    - name: Death Throes
      trigger: it dies
      area: 30 ft emanation
      damage: 20d6 fire
      save: dex
      dc: 20
      half: true
      text: The blast destroys its weapons and lights flammable objects that nobody wears or carries.
    - name: Fire Aura
      trigger: >-
        at the start of its turn, on each creature in the area; also on one that touches it, or hits it in melee from
        within 5 ft
      area: 5 ft emanation
      damage: 3d6 fire
      text: Flammable objects in the area that nobody wears or carries catch fire at the start of its turn.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
  actions:
    - {name: Multiattack, makes: {Longsword: 1, Whip: 1}}
    - name: Longsword
      to_hit: 14
      range: reach 10 ft
      damage: 3d8+8 slashing plus 3d8 lightning
      text: A critical hit rolls the damage dice three times, not twice.
    - name: Whip
      to_hit: 14
      range: reach 30 ft
      damage: 2d6+8 slashing plus 3d6 fire
      save: str
      dc: 20
      text: "Fail: pulled up to 25 ft toward it."
    - {name: Teleport, text: "It teleports by magic, with its gear, to a free space it sees within 120 ft."}

- name: Bandit
  size: medium
  type: humanoid
  tags: any race
  ac: 12
  ac_note: leather armor
  hp: 11
  hit_dice: 2d8+2
  speed: 30
  str: 11
  dex: 12
  con: 12
  int: 10
  wis: 10
  cha: 10
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "1/8"
  xp: 25
  actions:
    - {name: Scimitar, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}
    - {name: Light Crossbow, to_hit: 3, kind: ranged, range: range 80/320 ft, damage: 1d8+1 piercing}

- name: Bandit Captain
  size: medium
  type: humanoid
  tags: any race
  ac: 15
  ac_note: studded leather armor
  hp: 65
  hit_dice: 10d8+20
  speed: 30
  str: 15
  dex: 16
  con: 14
  int: 14
  wis: 11
  cha: 14
  saves: {str: 4, dex: 5, wis: 2}
  skills: {athletics: 4, deception: 4}
  passive_perception: 10
  languages: any two languages
  cr: "2"
  xp: 450
  actions:
    - {name: Multiattack, makes: {Scimitar: 2, Dagger: 1}, text: All in melee. Or it throws two Daggers.}
    - {name: Scimitar, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Dagger, to_hit: 5, range: reach 5 ft or range 20/60 ft, damage: 1d4+3 piercing}
    - name: Parry
      cost: reaction
      text: >-
        It adds 2 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.

- name: Barbed Devil
  size: medium
  type: fiend
  tags: devil
  ac: 15
  ac_note: natural armor
  hp: 110
  hit_dice: 13d8+52
  speed: 30
  str: 16
  dex: 17
  con: 18
  int: 12
  wis: 14
  cha: 14
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 18
  languages: Infernal, telepathy 120 ft
  cr: "5"
  xp: 1800
  traits:
    - name: Barbed Hide
      damage: 1d10 piercing
      text: Any creature grappling it takes the damage at the start of the devil's turn.
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Tail: 1, Claw: 2}, text: Or Hurl Flame twice.}
    - {name: Claw, to_hit: 6, range: reach 5 ft, damage: 1d6+3 piercing}
    - {name: Tail, to_hit: 6, range: reach 5 ft, damage: 2d6+3 piercing}
    - name: Hurl Flame
      spell: true
      to_hit: 5
      kind: spell
      range: range 150 ft
      damage: 3d6 fire
      text: A flammable object that is hit catches fire, unless worn or carried.

- name: Basilisk
  size: medium
  type: monstrosity
  ac: 15
  ac_note: natural armor
  hp: 52
  hit_dice: 8d8+16
  speed: 20
  str: 16
  dex: 8
  con: 15
  int: 2
  wis: 8
  cha: 7
  senses: darkvision 60 ft
  passive_perception: 9
  cr: "3"
  xp: 700
  traits:
    - name: Petrifying Gaze
      trigger: a creature starts its turn within 30 ft and each sees the other, unless the basilisk is incapacitated
      save: con
      dc: 12
      applies: Restrained
      text: >-
        It may force the save. Fail: restrained by magic, with one more save at the end of the target's next turn. A
        pass frees it; a second fail leaves it petrified until greater restoration or other magic. A creature that is
        not surprised can look away at the start of its turn to skip the save. That creature then cannot see the
        basilisk until its own next turn starts, and saves at once if it looks. If the basilisk sees its reflection
        within 30 ft in bright light, it turns the gaze on itself.
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 2d6+3 piercing plus 2d6 poison}

- name: Bat
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  speed: 5
  movement: fly 30 ft
  str: 2
  dex: 15
  con: 8
  int: 2
  wis: 12
  cha: 4
  senses: blindsight 60 ft
  passive_perception: 11
  cr: "0"
  xp: 10
  traits:
    - {name: Echolocation, text: It has no blindsight while deafened.}
    - {name: Keen Hearing, text: It has advantage on Perception checks by hearing.}
  actions:
    - {name: Bite, to_hit: 0, range: reach 5 ft, damage: 1 piercing}

- name: Bearded Devil
  size: medium
  type: fiend
  tags: devil
  ac: 13
  ac_note: natural armor
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  str: 16
  dex: 15
  con: 15
  int: 9
  wis: 11
  cha: 11
  saves: {str: 5, con: 4, wis: 2}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: Infernal, telepathy 120 ft
  cr: "3"
  xp: 700
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Steadfast, text: It cannot be frightened while it sees an ally within 30 ft.}
  actions:
    - {name: Multiattack, makes: {Beard: 1, Glaive: 1}}
    - name: Beard
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+2 piercing
      save: con
      dc: 12
      applies: Poisoned
      text: "Fail: poisoned for 1 min, and unable to regain HP meanwhile; save again at each turn's end."
    - name: Glaive
      to_hit: 5
      range: reach 10 ft
      damage: 1d10+3 slashing
      save: con
      dc: 12
      rider_when: unless undead or a construct
      text: >-
        Fail: a wound costs the creature 1d10 HP at the start of each of the target's turns. Each further hit with this
        attack adds 1d10 to that. Magical healing closes the wound, as does anyone's action and a DC 12 Medicine check.

- name: Behir
  size: huge
  type: monstrosity
  ac: 17
  ac_note: natural armor
  hp: 168
  hit_dice: 16d12+64
  speed: 50
  movement: climb 40 ft
  str: 23
  dex: 16
  con: 18
  int: 7
  wis: 14
  cha: 12
  skills: {perception: 6, stealth: 7}
  immunities: lightning
  senses: darkvision 90 ft
  passive_perception: 16
  languages: Draconic
  cr: "11"
  xp: 7200
  actions:
    - {name: Multiattack, makes: {Bite: 1, Constrict: 1}}
    - {name: Bite, to_hit: 10, range: reach 10 ft, damage: 3d10+6 piercing}
    - name: Constrict
      to_hit: 10
      range: reach 5 ft
      damage: 2d10+6 bludgeoning plus 2d10+6 slashing
      applies: Grappled
      text: >-
        Only on a Large or smaller creature. Unless it is already constricting one, the target is grappled (escape DC
        16) and restrained while held.
    - name: Lightning Breath
      recharge: 5
      kind: save
      area: 20x5 ft line
      damage: 12d10 lightning
      save: dex
      dc: 16
      half: true
    - name: Swallow
      applies: Restrained
      text: >-
        It makes one Bite on a Medium or smaller target that it grapples. A hit also swallows the target and ends the
        grapple; it holds one at a time. A swallowed target is blinded and restrained, has total cover from outside, and
        takes 6d6 acid at the start of the behir's turn. If the target deals it 30 or more damage in one turn, it makes
        a DC 14 Con save at that turn's end or spits the target out, prone, within 10 ft. If the behir dies, the target
        is no longer restrained and can crawl out, prone, for 15 ft of movement.

- name: Berserker
  size: medium
  type: humanoid
  tags: any race
  ac: 13
  ac_note: hide armor
  hp: 67
  hit_dice: 9d8+27
  speed: 30
  str: 16
  dex: 12
  con: 17
  int: 9
  wis: 11
  cha: 9
  passive_perception: 10
  languages: any one language (usually Common)
  cr: "2"
  xp: 450
  traits:
    - name: Reckless
      text: >-
        At the start of its turn it may take advantage on that turn's melee weapon attacks. Attacks on it then have
        advantage until the start of its next turn.
  actions:
    - {name: Greataxe, to_hit: 5, range: reach 5 ft, damage: 1d12+3 slashing}

- name: Black Bear
  size: medium
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 19
  hit_dice: 3d8+6
  speed: 40
  movement: climb 30 ft
  str: 15
  dex: 10
  con: 14
  int: 2
  wis: 12
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  cr: "1/2"
  xp: 100
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 2d4+2 slashing}

- name: Black Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 33
  hit_dice: 6d8+6
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 15
  dex: 14
  con: 13
  int: 10
  wis: 11
  cha: 13
  saves: {dex: 4, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 4}
  immunities: acid
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d10+2 piercing plus 1d4 acid}
    - {name: Acid Breath, recharge: 5, kind: save, area: 15x5 ft line, damage: 5d8 acid, save: dex, dc: 11, half: true}

- name: Black Pudding
  size: large
  type: ooze
  ac: 7
  hp: 85
  hit_dice: 10d10+30
  speed: 20
  movement: climb 20 ft
  str: 16
  dex: 5
  con: 16
  int: 1
  wis: 6
  cha: 1
  immunities: acid, cold, lightning, slashing, blinded, charmed, deafened, exhaustion, frightened, prone
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 8
  cr: "4"
  xp: 1100
  traits:
    - {name: Amorphous, text: It passes a 1 inch gap without squeezing.}
    - name: Corrosive Form
      trigger: a creature touches it, or hits it in melee from within 5 ft
      damage: 1d8 acid
      text: >-
        A nonmagical metal or wooden weapon that hits it deals its damage, then takes a lasting -1 to damage; this adds
        up, and at -5 the weapon is destroyed. Such ammunition is destroyed after its damage. It eats through 2 inches
        of nonmagical wood or metal in 1 round.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - name: Pseudopod
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning plus 4d8 acid
      text: The target's nonmagical armor loses 1 AC for good with each hit, and is destroyed at AC 10.
    - name: Split
      cost: reaction
      text: >-
        When lightning or slashing damage strikes it while it is Medium or larger and has 10 HP or more, it splits in
        two. Each is one size smaller and has half its HP, rounded down.

- name: Blink Dog
  size: medium
  type: fey
  ac: 13
  hp: 22
  hit_dice: 4d8+4
  speed: 40
  str: 12
  dex: 17
  con: 12
  int: 10
  wis: 13
  cha: 11
  skills: {perception: 3, stealth: 5}
  passive_perception: 13
  languages: Blink Dog, understands Sylvan but can't speak it
  cr: "1/4"
  xp: 50
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d6+1 piercing}
    - name: Teleport
      recharge: 4
      text: >-
        It teleports by magic, with its gear, to a free space it sees within 40 ft. It may make one Bite before or
        after.

- name: Blood Hawk
  size: small
  type: beast
  ac: 12
  hp: 7
  hit_dice: 2d6
  speed: 10
  movement: fly 60 ft
  str: 6
  dex: 14
  con: 10
  int: 3
  wis: 14
  cha: 5
  skills: {perception: 4}
  passive_perception: 14
  cr: "1/8"
  xp: 25
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 1d4+2 piercing}

- name: Blue Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 52
  hit_dice: 8d8+16
  speed: 30
  movement: burrow 15 ft, fly 60 ft
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "3"
  xp: 700
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d10+3 piercing plus 1d6 lightning}
    - name: Lightning Breath
      recharge: 5
      kind: save
      area: 30x5 ft line
      damage: 4d10 lightning
      save: dex
      dc: 12
      half: true

- name: Boar
  size: medium
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 13
  dex: 11
  con: 12
  int: 2
  wis: 9
  cha: 5
  passive_perception: 9
  cr: "1/4"
  xp: 50
  traits:
    - name: Charge
      adds_to: Tusk
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 1d6 slashing
      save: str
      dc: 11
      applies: Prone
      text: "Fail: prone."
    - name: Relentless (once a rest)
      uses: 1
      per: rest
      text: Damage of 7 or less that would drop it to 0 HP leaves it at 1 HP.
  actions:
    - {name: Tusk, to_hit: 3, range: reach 5 ft, damage: 1d6+1 slashing}

- name: Bone Devil
  size: large
  type: fiend
  tags: devil
  ac: 19
  ac_note: natural armor
  hp: 142
  hit_dice: 15d10+60
  speed: 40
  movement: fly 40 ft
  str: 18
  dex: 16
  con: 18
  int: 13
  wis: 14
  cha: 16
  saves: {int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: cold; bludgeoning, piercing and slashing from nonmagical attacks that aren't silvered
  immunities: fire, poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Infernal, telepathy 120 ft
  cr: "9"
  xp: 5000
  traits:
    - {name: Devil's Sight, text: Its darkvision works in magical darkness.}
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Claw: 2, Sting: 1}}
    - {name: Claw, to_hit: 8, range: reach 10 ft, damage: 1d8+4 slashing}
    - name: Sting
      to_hit: 8
      range: reach 10 ft
      damage: 2d8+4 piercing plus 5d6 poison
      save: con
      dc: 14
      applies: Poisoned
      text: "Fail: poisoned for 1 min; save again at each turn's end."

- name: Brass Dragon Wyrmling
  size: medium
  type: dragon
  ac: 16
  ac_note: natural armor
  hp: 16
  hit_dice: 3d8+3
  speed: 30
  movement: burrow 15 ft, fly 60 ft
  str: 15
  dex: 10
  con: 13
  int: 10
  wis: 11
  cha: 13
  saves: {dex: 2, con: 3, wis: 2, cha: 3}
  skills: {perception: 4, stealth: 2}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "1"
  xp: 200
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d10+2 piercing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Fire Breath
      recharge: 5
      kind: save
      area: 20x5 ft line
      damage: 4d6 fire
      save: dex
      dc: 11
      half: true
      text: Shares its recharge with Sleep Breath.
    - name: Sleep Breath
      recharge: 5
      kind: save
      area: 15 ft cone
      save: con
      dc: 11
      applies: Unconscious
      text: >-
        Fail: unconscious for 1 min, or until the target takes damage or someone wakes it with an action. Shares its
        recharge with Fire Breath.

- name: Bronze Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 32
  hit_dice: 5d8+10
  speed: 30
  movement: fly 60 ft, swim 30 ft
  str: 17
  dex: 10
  con: 15
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 2, con: 4, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: lightning
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d10+3 piercing}
    - {name: Breath Weapons, recharge: 5, text: It uses one of the two breaths below. They share one recharge.}
    - name: Lightning Breath
      recharge: 5
      kind: save
      area: 40x5 ft line
      damage: 3d10 lightning
      save: dex
      dc: 12
      half: true
      text: Shares its recharge with Repulsion Breath.
    - name: Repulsion Breath
      recharge: 5
      kind: save
      area: 30 ft cone
      save: str
      dc: 12
      text: "Fail: pushed 30 ft away. Shares its recharge with Lightning Breath."

- name: Brown Bear
  size: large
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 34
  hit_dice: 4d10+12
  speed: 40
  movement: climb 30 ft
  str: 19
  dex: 10
  con: 16
  int: 2
  wis: 13
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  cr: "1"
  xp: 200
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}}
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+4 piercing}
    - {name: Claws, to_hit: 5, range: reach 5 ft, damage: 2d6+4 slashing}

- name: Bugbear
  size: medium
  type: humanoid
  tags: goblinoid
  ac: 16
  ac_note: hide armor, shield
  hp: 27
  hit_dice: 5d8+5
  speed: 30
  str: 15
  dex: 14
  con: 13
  int: 8
  wis: 11
  cha: 9
  skills: {stealth: 6, survival: 2}
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Common, Goblin
  cr: "1"
  xp: 200
  traits:
    - {name: Brute, text: Its melee weapons deal one more damage die (already counted).}
    - name: Surprise Attack
      adds_to: any hit
      trigger: in the first round of combat, on a creature that it surprised
      damage: 2d6
  actions:
    - {name: Morningstar, to_hit: 4, range: reach 5 ft, damage: 2d8+2 piercing}
    - name: Javelin
      to_hit: 4
      range: reach 5 ft or range 30/120 ft
      damage: 2d6+2 piercing
      text: Thrown, it deals 1d6+2 piercing instead.

- name: Bulette
  size: large
  type: monstrosity
  ac: 17
  ac_note: natural armor
  hp: 94
  hit_dice: 9d10+45
  speed: 40
  movement: burrow 40 ft
  str: 19
  dex: 11
  con: 21
  int: 2
  wis: 10
  cha: 5
  skills: {perception: 6}
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 16
  cr: "5"
  xp: 1800
  traits:
    - {name: Standing Leap, text: "It jumps up to 30 ft long or 15 ft high, with no need of a run."}
  actions:
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 4d12+4 piercing}
    - name: Deadly Leap
      kind: save
      damage: 3d6+4 bludgeoning plus 3d6+4 slashing
      save: str
      dc: 16
      half: true
      applies: Prone
      text: >-
        After jumping 15 ft or more in its move, it lands in an occupied space. Each creature there saves with Str or
        Dex, as the target likes. Fail: also prone. Pass: pushed 5 ft to a free space that the target picks, or prone in
        the bulette's space if there is none.
