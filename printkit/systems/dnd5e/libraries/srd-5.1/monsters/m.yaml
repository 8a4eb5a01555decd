- name: Mage
  size: medium
  type: humanoid
  tags: any race
  ac: 12
  ac_note: 15 with mage armor
  hp: 40
  hit_dice: 9d8
  speed: 30
  str: 9
  dex: 14
  con: 11
  int: 17
  wis: 12
  cha: 11
  saves: {int: 6, wis: 4}
  skills: {arcana: 6, history: 6}
  passive_perception: 11
  languages: any four languages
  cr: "6"
  xp: 2300
  level: 9
  casting: int
  to_hit: 6
  dc: 14
  slots: [4, 3, 3, 3, 1]
  spells:
    - Fire Bolt
    - Light
    - Mage Hand
    - Prestidigitation
    - Detect Magic
    - Mage Armor
    - Magic Missile
    - Shield
    - Misty Step
    - Suggestion
    - Counterspell
    - Fireball
    - Fly
    - Greater Invisibility
    - Ice Storm
    - Cone of Cold
  actions:
    - {name: Spellcasting, spell: true, dc: 14}
    - {name: Dagger, to_hit: 5, range: reach 5 ft or range 20/60 ft, damage: 1d4+2 piercing}

- name: Magma Mephit
  size: small
  type: elemental
  ac: 11
  hp: 22
  hit_dice: 5d6+5
  speed: 30
  movement: fly 30 ft
  str: 8
  dex: 12
  con: 12
  int: 7
  wis: 10
  cha: 10
  skills: {stealth: 3}
  vulnerabilities: cold
  immunities: fire, poison, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Ignan, Terran
  cr: "1/2"
  xp: 100
  casting: cha
  dc: 10
  spells:
    - {from: Heat Metal, uses: 1}
  traits:
    - {name: Death Burst, trigger: it dies, area: 5 ft emanation, damage: 2d6 fire, save: dex, dc: 11, half: true}
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary mound of magma."}
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 10, text: It needs no material components.}
    - {name: Claws, to_hit: 3, range: reach 5 ft, damage: 1d4+1 slashing plus 1d4 fire}
    - {name: Fire Breath, recharge: 6, kind: save, area: 15 ft cone, damage: 2d6 fire, save: dex, dc: 11, half: true}

- name: Magmin
  size: small
  type: elemental
  ac: 14
  ac_note: natural armor
  hp: 9
  hit_dice: 2d6+2
  speed: 30
  str: 7
  dex: 15
  con: 12
  int: 8
  wis: 11
  cha: 10
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: fire
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Ignan
  cr: "1/2"
  xp: 100
  traits:
    - name: Death Burst
      trigger: it dies
      area: 10 ft emanation
      damage: 2d6 fire
      save: dex
      dc: 11
      half: true
      text: It lights flammable objects that nobody wears or carries.
    - name: Ignited Illumination
      cost: bonus
      text: It lights or puts out its flames. Ablaze, it gives bright light for 10 ft and dim light for 10 ft more.
  actions:
    - name: Touch
      to_hit: 4
      range: reach 5 ft
      damage: 2d6 fire
      text: >-
        A creature or flammable object burns: 1d6 fire at the end of the target's turn, until someone douses the flames
        with an action.

- name: Mammoth
  size: huge
  type: beast
  ac: 13
  ac_note: natural armor
  hp: 126
  hit_dice: 11d12+55
  speed: 40
  str: 24
  dex: 9
  con: 21
  int: 3
  wis: 11
  cha: 6
  passive_perception: 10
  cr: "6"
  xp: 2300
  traits:
    - name: Trampling Charge
      adds_to: Gore
      trigger: it has moved 20 ft or more straight at the target this turn
      save: str
      dc: 18
      applies: Prone
      text: "Fail: prone. If the target is prone, it may make one Stomp attack on it as a bonus action."
  actions:
    - {name: Gore, to_hit: 10, range: reach 10 ft, damage: 4d8+7 piercing}
    - {name: Stomp, to_hit: 10, range: reach 5 ft, damage: 4d10+7 bludgeoning, text: Only on a prone creature.}

- name: Manticore
  size: large
  type: monstrosity
  ac: 14
  ac_note: natural armor
  hp: 68
  hit_dice: 8d10+24
  speed: 30
  movement: fly 50 ft
  str: 17
  dex: 16
  con: 17
  int: 7
  wis: 12
  cha: 8
  senses: darkvision 60 ft
  passive_perception: 11
  languages: Common
  cr: "3"
  xp: 700
  traits:
    - {name: Tail Spike Regrowth, text: It has 24 tail spikes. Those used grow back after a long rest.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 2}, text: Or three Tail Spikes.}
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing}
    - {name: Claw, to_hit: 5, range: reach 5 ft, damage: 1d6+3 slashing}
    - {name: Tail Spike, to_hit: 5, kind: ranged, range: range 100/200 ft, damage: 1d8+3 piercing}

- name: Marilith
  size: large
  type: fiend
  tags: demon
  ac: 18
  ac_note: natural armor
  hp: 189
  hit_dice: 18d10+90
  speed: 40
  str: 18
  dex: 20
  con: 20
  int: 18
  wis: 16
  cha: 20
  saves: {str: 9, con: 10, wis: 8, cha: 10}
  resistances: cold, fire, lightning; bludgeoning, piercing and slashing from nonmagical attacks
  immunities: poison, poisoned
  senses: truesight 120 ft
  passive_perception: 13
  languages: Abyssal, telepathy 120 ft
  cr: "16"
  xp: 15000
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - {name: Magic Weapons, text: Its weapon attacks count as magical.}
    - {name: Reactive, text: It has a reaction on every turn of a combat.}
  actions:
    - {name: Multiattack, makes: {Longsword: 6, Tail: 1}}
    - {name: Longsword, to_hit: 9, range: reach 5 ft, damage: 2d8+4 slashing}
    - name: Tail
      to_hit: 9
      range: reach 10 ft
      damage: 2d10+4 bludgeoning
      applies: Grappled
      text: >-
        A Medium or smaller target is grappled (escape DC 19) and restrained while held. Meanwhile its Tail hits that
        target automatically and can attack no other.
    - {name: Teleport, text: "It teleports by magic, with its gear, to a free space it sees within 120 ft."}
    - name: Parry
      cost: reaction
      text: >-
        It adds 5 to its AC against one melee attack that would hit, if it sees the attacker and wields a melee weapon.

- name: Mastiff
  size: medium
  type: beast
  ac: 12
  hp: 5
  hit_dice: 1d8+1
  speed: 40
  str: 13
  dex: 14
  con: 12
  int: 3
  wis: 12
  cha: 7
  skills: {perception: 3}
  passive_perception: 13
  cr: "1/8"
  xp: 25
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
  actions:
    - name: Bite
      to_hit: 3
      range: reach 5 ft
      damage: 1d6+1 piercing
      save: str
      dc: 11
      applies: Prone
      text: "Fail: a creature falls prone."

- name: Medusa
  size: medium
  type: monstrosity
  ac: 15
  ac_note: natural armor
  hp: 127
  hit_dice: 17d8+51
  speed: 30
  str: 10
  dex: 15
  con: 16
  int: 12
  wis: 13
  cha: 15
  skills: {deception: 5, insight: 4, perception: 4, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Common
  cr: "6"
  xp: 2300
  traits:
    - name: Petrifying Gaze
      trigger: a creature it sees starts its turn within 30 ft and can see its eyes, unless the medusa is incapacitated
      save: con
      dc: 14
      applies: Restrained
      text: >-
        It may force the save. Fail by 5 or more: petrified at once. Other fail: restrained, with one more save at the
        end of the target's next turn; a pass frees it, and a fail leaves it petrified. Greater restoration or other
        magic undoes the stone. A creature that is not surprised can look away at the start of its turn to skip the
        save. That creature then cannot see the medusa until its own next turn starts, and saves at once if it looks. If
        the medusa sees its reflection in a polished surface within 30 ft in bright light, it suffers its own gaze.
  actions:
    - {name: Multiattack, makes: {Snake Hair: 1, Shortsword: 2}, text: Or two Longbow attacks.}
    - {name: Snake Hair, to_hit: 5, range: reach 5 ft, damage: 1d4+2 piercing plus 4d6 poison}
    - {name: Shortsword, to_hit: 5, range: reach 5 ft, damage: 1d6+2 piercing}
    - {name: Longbow, to_hit: 5, kind: ranged, range: range 150/600 ft, damage: 1d8+2 piercing plus 2d6 poison}

- name: Merfolk
  size: medium
  type: humanoid
  tags: merfolk
  ac: 11
  hp: 11
  hit_dice: 2d8+2
  speed: 10
  movement: swim 40 ft
  str: 10
  dex: 13
  con: 12
  int: 11
  wis: 11
  cha: 12
  skills: {perception: 2}
  passive_perception: 12
  languages: Aquan, Common
  cr: "1/8"
  xp: 25
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - name: Spear
      to_hit: 2
      range: reach 5 ft or range 20/60 ft
      damage: 1d6 piercing
      text: "With two hands in melee: 1d8 piercing."

- name: Merrow
  size: large
  type: monstrosity
  ac: 13
  ac_note: natural armor
  hp: 45
  hit_dice: 6d10+12
  speed: 10
  movement: swim 40 ft
  str: 18
  dex: 10
  con: 15
  int: 8
  wis: 10
  cha: 9
  senses: darkvision 60 ft
  passive_perception: 10
  languages: Abyssal, Aquan
  cr: "2"
  xp: 450
  traits:
    - {name: Amphibious, text: It breathes both air and water.}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claws: 1}, text: The Harpoon may replace the Claws.}
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d8+4 piercing}
    - {name: Claws, to_hit: 6, range: reach 5 ft, damage: 2d4+4 slashing}
    - name: Harpoon
      to_hit: 6
      range: reach 5 ft or range 20/60 ft
      damage: 2d6+4 piercing
      text: A Huge or smaller creature must win a Str contest with it or be pulled up to 20 ft toward it.

- name: Mimic
  size: medium
  type: monstrosity
  tags: shapechanger
  ac: 12
  ac_note: natural armor
  hp: 58
  hit_dice: 9d8+18
  speed: 15
  str: 17
  dex: 12
  con: 15
  int: 5
  wis: 13
  cha: 8
  skills: {stealth: 5}
  immunities: acid, prone
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "2"
  xp: 450
  traits:
    - name: Shapechanger
      text: >-
        With an action it becomes an object, or its shapeless self again. Its statistics stay the same. Its gear does
        not change, and it reverts on death.
    - name: Adhesive (Object Form Only)
      applies: Grappled
      text: >-
        It sticks to whatever touches it. A Huge or smaller creature that is stuck is grappled (escape DC 13), and its
        checks to escape have disadvantage.
    - {name: False Appearance (Object Form Only), text: "While it keeps still, it looks just like an ordinary object."}
    - {name: Grappler, text: It attacks with advantage any creature that it has grappled.}
  actions:
    - name: Pseudopod
      to_hit: 5
      range: reach 5 ft
      damage: 1d8+3 bludgeoning
      text: In object form, the target also suffers Adhesive.
    - {name: Bite, to_hit: 5, range: reach 5 ft, damage: 1d8+3 piercing plus 1d8 acid}

- name: Minotaur
  size: large
  type: monstrosity
  ac: 14
  ac_note: natural armor
  hp: 76
  hit_dice: 9d10+27
  speed: 40
  str: 18
  dex: 11
  con: 16
  int: 6
  wis: 16
  cha: 9
  skills: {perception: 7}
  senses: darkvision 60 ft
  passive_perception: 17
  languages: Abyssal
  cr: "3"
  xp: 700
  traits:
    - name: Charge
      adds_to: Gore
      trigger: it has moved 10 ft or more straight at the target this turn
      damage: 2d8 piercing
      save: str
      dc: 14
      applies: Prone
      text: "Fail: pushed up to 10 ft away, and prone."
    - {name: Labyrinthine Recall, text: It remembers perfectly every path it has taken.}
    - name: Reckless
      text: >-
        At the start of its turn it may take advantage on that turn's melee weapon attacks. Attacks on it then have
        advantage until the start of its next turn.
  actions:
    - {name: Greataxe, to_hit: 6, range: reach 5 ft, damage: 2d12+4 slashing}
    - {name: Gore, to_hit: 6, range: reach 5 ft, damage: 2d8+4 piercing}

- name: Minotaur Skeleton
  size: large
  type: undead
  ac: 12
  ac_note: natural armor
  hp: 67
  hit_dice: 9d10+18
  speed: 40
  str: 18
  dex: 11
  con: 15
  int: 6
  wis: 8
  cha: 5
  vulnerabilities: bludgeoning
  immunities: poison, exhaustion, poisoned
  senses: darkvision 60 ft
  passive_perception: 9
  languages: understands Abyssal but can't speak
  cr: "2"
  xp: 450
  traits:
    - name: Charge
      adds_to: Gore
      trigger: it has moved 10 ft or more straight at the target this turn
      damage: 2d8 piercing
      save: str
      dc: 14
      applies: Prone
      text: "Fail: pushed up to 10 ft away, and prone."
  actions:
    - {name: Greataxe, to_hit: 6, range: reach 5 ft, damage: 2d12+4 slashing}
    - {name: Gore, to_hit: 6, range: reach 5 ft, damage: 2d8+4 piercing}

- name: Mule
  size: medium
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d8+2
  speed: 40
  str: 14
  dex: 10
  con: 13
  int: 2
  wis: 10
  cha: 5
  passive_perception: 10
  cr: "1/8"
  xp: 25
  traits:
    - {name: Beast of Burden, text: It carries as much as a Large animal.}
    - {name: Sure-Footed, text: It has advantage on Str and Dex saves not to be knocked prone.}
  actions:
    - {name: Hooves, to_hit: 2, range: reach 5 ft, damage: 1d4+2 bludgeoning}

- name: Mummy
  size: medium
  type: undead
  ac: 11
  ac_note: natural armor
  hp: 58
  hit_dice: 9d8+18
  speed: 20
  str: 16
  dex: 8
  con: 15
  int: 6
  wis: 10
  cha: 12
  saves: {wis: 2}
  vulnerabilities: fire
  resistances: bludgeoning, piercing and slashing from nonmagical attacks
  immunities: necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft
  passive_perception: 10
  languages: the languages it knew in life
  cr: "3"
  xp: 700
  actions:
    - {name: Multiattack, makes: {Dreadful Glare: 1, Rotting Fist: 1}, text: Dreadful Glare is optional.}
    - name: Rotting Fist
      to_hit: 5
      range: reach 5 ft
      damage: 2d6+3 bludgeoning plus 3d6 necrotic
      save: con
      dc: 12
      text: >-
        Fail: a creature is cursed with mummy rot until remove curse or other magic lifts it. The target cannot regain
        HP, and its HP maximum drops by 3d6 every 24 h. At a maximum of 0 the target dies and turns to dust.
    - name: Dreadful Glare
      kind: save
      range: 60 ft
      save: wis
      dc: 11
      applies: Frightened
      text: >-
        Magic, on one creature that it sees and that sees it. Fail: frightened until the end of the mummy's next turn.
        Fail by 5 or more: also paralyzed for that time. Pass: immune for 24 h to the glare of every mummy, but not of
        mummy lords.

- name: Mummy Lord
  size: medium
  type: undead
  ac: 17
  ac_note: natural armor
  hp: 97
  hit_dice: 13d8+39
  speed: 20
  str: 18
  dex: 10
  con: 17
  int: 11
  wis: 18
  cha: 16
  saves: {con: 8, int: 5, wis: 9, cha: 8}
  skills: {history: 5, religion: 5}
  vulnerabilities: fire
  immunities: necrotic, poison; bludgeoning, piercing and slashing from nonmagical attacks; charmed, exhaustion, frightened, paralyzed, poisoned
  senses: darkvision 60 ft
  passive_perception: 14
  languages: the languages it knew in life
  cr: "15"
  xp: 13000
  legendary: 3
  level: 10
  casting: wis
  to_hit: 9
  dc: 17
  slots: [4, 3, 3, 3, 2, 1]
  spells:
    - Sacred Flame
    - Thaumaturgy
    - Command
    - Guiding Bolt
    - Shield of Faith
    - Hold Person
    - Silence
    - Spiritual Weapon
    - Animate Dead
    - Dispel Magic
    - Divination
    - Guardian of Faith
    - Contagion
    - Insect Plague
    - Harm
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Rejuvenation
      text: If it is destroyed and its heart is whole, it gets a new body with full HP within 5 ft of the heart in 24 h.
  actions:
    - {name: Spellcasting, spell: true, dc: 17}
    - {name: Multiattack, makes: {Dreadful Glare: 1, Rotting Fist: 1}, text: Dreadful Glare is optional.}
    - name: Rotting Fist
      to_hit: 9
      range: reach 5 ft
      damage: 3d6+4 bludgeoning plus 6d6 necrotic
      save: con
      dc: 16
      text: >-
        Fail: a creature is cursed with mummy rot until remove curse or other magic lifts it. The target cannot regain
        HP, and its HP maximum drops by 3d6 every 24 h. At a maximum of 0 the target dies and turns to dust.
    - name: Dreadful Glare
      kind: save
      range: 60 ft
      save: wis
      dc: 16
      applies: Frightened
      text: >-
        Magic, on one creature that it sees and that sees it. Fail: frightened until the end of the mummy lord's next
        turn. Fail by 5 or more: also paralyzed for that time. Pass: immune for 24 h to the glare of every mummy and
        mummy lord.
    - {name: Attack, cost: legendary, makes: {Rotting Fist: 1}, text: Or it uses Dreadful Glare.}
    - name: Blinding Dust
      cost: legendary
      kind: save
      area: 5 ft emanation
      save: con
      dc: 16
      applies: Blinded
      text: "Magic. Fail: blinded until the end of the target's next turn."
    - name: Blasphemous Word
      cost: legendary
      points: 2
      kind: save
      area: 10 ft emanation
      save: con
      dc: 16
      applies: Stunned
      text: >-
        Magic; each creature that hears it saves, except undead. Fail: stunned until the end of the mummy lord's next
        turn.
    - name: Channel Negative Energy
      cost: legendary
      points: 2
      area: 60 ft emanation
      text: >-
        By magic, no creature in the area can regain HP until the end of the mummy lord's next turn, even behind
        barriers or round corners.
    - name: Whirlwind of Sand
      cost: legendary
      points: 2
      text: >-
        By magic it turns to whirling sand, moves up to 60 ft with its gear, and turns back. As sand it takes no damage
        and cannot be grappled, petrified, prone, restrained or stunned.
