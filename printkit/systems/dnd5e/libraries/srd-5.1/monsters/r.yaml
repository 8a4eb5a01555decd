- name: Rakshasa
  size: medium
  type: fiend
  ac: 16
  ac_note: natural armor
  hp: 110
  hit_dice: 13d8+52
  speed: 40
  str: 14
  dex: 17
  con: 18
  int: 13
  wis: 16
  cha: 20
  skills: {deception: 10, insight: 8}
  vulnerabilities: piercing from magic weapons wielded by good creatures
  immunities: bludgeoning, piercing and slashing from nonmagical attacks
  senses: darkvision 60 ft
  passive_perception: 13
  languages: Common, Infernal
  cr: "13"
  xp: 10000
  casting: cha
  to_hit: 10
  dc: 18
  spells:
    - {from: Detect Thoughts, at_will: true}
    - {from: Disguise Self, at_will: true}
    - {from: Mage Hand, at_will: true}
    - {from: Minor Illusion, at_will: true}
    - {from: Charm Person, uses: 3}
    - {from: Detect Magic, uses: 3}
    - {from: Invisibility, uses: 3}
    - {from: Major Image, uses: 3}
    - {from: Suggestion, uses: 3}
    - {from: Dominate Person, uses: 1}
    - {from: Fly, uses: 1}
    - {from: Plane Shift, uses: 1}
    - {from: True Seeing, uses: 1}
  traits:
    - name: Limited Magic Immunity
      text: >-
        Spells of 6th level or lower cannot affect or detect it unless it wants them to. It saves with advantage against
        other spells and magic.
  actions:
    - {name: Innate Spellcasting, spell: true, dc: 18, text: It needs no material components.}
    - {name: Multiattack, makes: {Claw: 2}}
    - name: Claw
      to_hit: 7
      range: reach 5 ft
      damage: 2d6+2 slashing
      text: >-
        A creature is cursed by magic, with no save, and gains nothing from short or long rests until remove curse or
        similar magic lifts this.

- name: Rat
  size: tiny
  type: beast
  ac: 10
  hp: 1
  hit_dice: 1d4-1
  speed: 20
  str: 2
  dex: 11
  con: 9
  int: 2
  wis: 10
  cha: 4
  senses: darkvision 30 ft
  passive_perception: 10
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Smell, text: It has advantage on Perception checks by smell.}
  actions:
    - {name: Bite, to_hit: 0, range: reach 5 ft, damage: 1 piercing}

- name: Raven
  size: tiny
  type: beast
  ac: 12
  hp: 1
  hit_dice: 1d4-1
  speed: 10
  movement: fly 50 ft
  str: 2
  dex: 14
  con: 8
  int: 2
  wis: 12
  cha: 6
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - name: Mimicry
      text: It imitates simple sounds that it has heard. A DC 10 Insight check tells a listener that they are false.
  actions:
    - {name: Beak, to_hit: 4, range: reach 5 ft, damage: 1 piercing}

- name: Red Dragon Wyrmling
  size: medium
  type: dragon
  ac: 17
  ac_note: natural armor
  hp: 75
  hit_dice: 10d8+30
  speed: 30
  movement: climb 30 ft, fly 60 ft
  str: 19
  dex: 10
  con: 17
  int: 12
  wis: 11
  cha: 15
  saves: {dex: 2, con: 5, wis: 2, cha: 4}
  skills: {perception: 4, stealth: 2}
  immunities: fire
  senses: blindsight 10 ft, darkvision 60 ft
  passive_perception: 14
  languages: Draconic
  cr: "4"
  xp: 1100
  actions:
    - {name: Bite, to_hit: 6, range: reach 5 ft, damage: 1d10+4 piercing plus 1d6 fire}
    - {name: Fire Breath, recharge: 5, kind: save, area: 15 ft cone, damage: 7d6 fire, save: dex, dc: 13, half: true}

- name: Reef Shark
  size: medium
  type: beast
  ac: 12
  ac_note: natural armor
  hp: 22
  hit_dice: 4d8+4
  speed: 0
  movement: swim 40 ft
  str: 14
  dex: 13
  con: 13
  int: 1
  wis: 10
  cha: 4
  skills: {perception: 2}
  senses: blindsight 30 ft
  passive_perception: 12
  cr: "1/2"
  xp: 100
  traits:
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
    - {name: Water Breathing, text: It breathes only underwater.}
  actions:
    - {name: Bite, to_hit: 4, range: reach 5 ft, damage: 1d8+2 piercing}

- name: Remorhaz
  size: huge
  type: monstrosity
  ac: 17
  ac_note: natural armor
  hp: 195
  hit_dice: 17d12+85
  speed: 30
  movement: burrow 20 ft
  str: 24
  dex: 13
  con: 21
  int: 4
  wis: 10
  cha: 5
  immunities: cold, fire
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 10
  cr: "11"
  xp: 7200
  traits:
    - {name: Heated Body, trigger: "a creature touches it, or hits it in melee from within 5 ft", damage: 3d6 fire}
  actions:
    - name: Bite
      to_hit: 11
      range: reach 10 ft
      damage: 6d10+7 piercing plus 3d6 fire
      applies: Grappled
      text: A creature is grappled (escape DC 17) and restrained while held. Meanwhile it cannot bite another.
    - name: Swallow
      applies: Restrained
      text: >-
        It makes one Bite on a Medium or smaller creature that it grapples. A hit deals its damage, swallows the target
        and ends the grapple. A swallowed target is blinded and restrained, has total cover from outside, and takes 6d6
        acid at the start of the remorhaz's turn. If one creature inside deals it 30 or more damage in one turn, it
        makes a DC 15 Con save at that turn's end or spits all of them out, prone, within 10 ft. If the remorhaz dies,
        the target is no longer restrained and can crawl out, prone, for 15 ft of movement.

- name: Rhinoceros
  size: large
  type: beast
  ac: 11
  ac_note: natural armor
  hp: 45
  hit_dice: 6d10+12
  speed: 40
  str: 21
  dex: 8
  con: 15
  int: 2
  wis: 12
  cha: 6
  passive_perception: 11
  cr: "2"
  xp: 450
  traits:
    - name: Charge
      adds_to: Gore
      trigger: it has moved 20 ft or more straight at the target this turn
      damage: 2d8 bludgeoning
      save: str
      dc: 15
      applies: Prone
      text: "Fail: prone."
  actions:
    - {name: Gore, to_hit: 7, range: reach 5 ft, damage: 2d8+5 bludgeoning}

- name: Riding Horse
  size: large
  type: beast
  ac: 10
  hp: 13
  hit_dice: 2d10+2
  speed: 60
  str: 16
  dex: 10
  con: 12
  int: 2
  wis: 11
  cha: 7
  passive_perception: 10
  cr: "1/4"
  xp: 50
  actions:
    - {name: Hooves, to_hit: 5, range: reach 5 ft, damage: 2d4+3 bludgeoning}

- name: Roc
  size: gargantuan
  type: monstrosity
  ac: 15
  ac_note: natural armor
  hp: 248
  hit_dice: 16d20+80
  speed: 20
  movement: fly 120 ft
  str: 28
  dex: 10
  con: 20
  int: 3
  wis: 10
  cha: 9
  saves: {dex: 4, con: 9, wis: 4, cha: 3}
  skills: {perception: 4}
  passive_perception: 14
  cr: "11"
  xp: 7200
  traits:
    - {name: Keen Sight, text: It has advantage on Perception checks by sight.}
  actions:
    - {name: Multiattack, makes: {Beak: 1, Talons: 1}}
    - {name: Beak, to_hit: 13, range: reach 10 ft, damage: 4d8+9 piercing}
    - name: Talons
      to_hit: 13
      range: reach 5 ft
      damage: 4d6+9 slashing
      applies: Grappled
      text: The target is grappled (escape DC 19) and restrained while held. Meanwhile it cannot use Talons on another.

- name: Roper
  size: large
  type: monstrosity
  ac: 20
  ac_note: natural armor
  hp: 93
  hit_dice: 11d10+33
  speed: 10
  movement: climb 10 ft
  str: 18
  dex: 8
  con: 17
  int: 7
  wis: 16
  cha: 6
  skills: {perception: 6, stealth: 5}
  senses: darkvision 60 ft
  passive_perception: 16
  cr: "5"
  xp: 1800
  traits:
    - {name: False Appearance, text: "While it keeps still, it looks just like a stalagmite or other cave formation."}
    - name: Grasping Tendrils
      text: >-
        It has up to six tendrils, each with AC 20 and 10 HP and immune to poison and psychic. An action and a DC 15 Str
        check also breaks one. Losing a tendril does it no damage, and it can grow another on its next turn.
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
  actions:
    - {name: Multiattack, makes: {Tendril: 4, Reel: 1, Bite: 1}}
    - {name: Bite, to_hit: 7, range: reach 5 ft, damage: 4d8+4 piercing}
    - name: Tendril
      to_hit: 7
      range: reach 50 ft
      applies: Grappled
      text: >-
        The target is grappled (escape DC 15) and restrained while held. A held target has disadvantage on Str checks
        and Str saves. Each tendril can hold one target.
    - {name: Reel, text: Every creature that it has grappled is pulled up to 25 ft straight toward it.}

- name: Rug of Smothering
  size: large
  type: construct
  ac: 12
  hp: 33
  hit_dice: 6d10
  speed: 10
  str: 17
  dex: 14
  con: 10
  int: 1
  wis: 3
  cha: 1
  immunities: poison, psychic, blinded, charmed, deafened, frightened, paralyzed, petrified, poisoned
  senses: blindsight 60 ft (blind beyond that)
  passive_perception: 6
  cr: "2"
  xp: 450
  traits:
    - name: Antimagic Susceptibility
      text: >-
        It is incapacitated inside an antimagic field. If dispel magic targets it, it makes a Con save against the
        caster's spell DC. Fail: unconscious for 1 min.
    - name: Damage Transfer
      text: While it has a creature grappled, it takes half of any damage dealt to it. That creature takes the rest.
    - {name: False Appearance, text: "While it keeps still, it looks just like an ordinary rug."}
  actions:
    - name: Smother
      to_hit: 5
      range: reach 5 ft
      applies: Grappled
      text: >-
        Only on a Medium or smaller creature. The target is grappled (escape DC 13). While held the target is
        restrained, blinded and at risk of suffocating, and takes 2d6+3 bludgeoning at the start of the target's turn.
        Meanwhile the rug cannot smother another.

- name: Rust Monster
  size: medium
  type: monstrosity
  ac: 14
  ac_note: natural armor
  hp: 27
  hit_dice: 5d8+5
  speed: 40
  str: 13
  dex: 12
  con: 13
  int: 2
  wis: 13
  cha: 6
  senses: darkvision 60 ft
  passive_perception: 11
  cr: "1/2"
  xp: 100
  traits:
    - {name: Iron Scent, text: It smells just where any ferrous metal is within 30 ft.}
    - name: Rust Metal
      text: >-
        A nonmagical metal weapon that hits it deals its damage, then takes a lasting -1 to damage; this adds up, and at
        -5 the weapon is destroyed. Such ammunition is destroyed after its damage.
  actions:
    - {name: Bite, to_hit: 3, range: reach 5 ft, damage: 1d8+1 piercing}
    - name: Antennae
      kind: save
      range: 5 ft
      save: dex
      dc: 11
      text: >-
        It rusts a nonmagical ferrous object it sees. A loose object loses a 1 ft cube, with no save. If the object is
        worn or carried, its bearer saves. Fail: armor or a shield loses 1 AC for good each time, and is destroyed at AC
        10 (armor) or +0 (shield); a held weapon rusts as in Rust Metal.
