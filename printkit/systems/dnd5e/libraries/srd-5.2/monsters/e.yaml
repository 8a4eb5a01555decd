- name: Eagle
  size: small
  type: beast
  ac: 12
  hp: 4
  hit_dice: 1d6+1
  speed: 10
  movement: fly 60 ft
  str: 6
  dex: 15
  con: 12
  int: 2
  wis: 14
  cha: 7
  initiative: 2
  skills: {perception: 6}
  passive_perception: 16
  cr: "0"
  xp: 10
  actions:
    - {name: Talons, to_hit: 4, range: reach 5 ft, damage: 1d4+2 slashing}

- name: Earth Elemental
  size: large
  type: elemental
  ac: 17
  hp: 147
  hit_dice: 14d10+70
  speed: 30
  movement: burrow 30 ft
  str: 20
  dex: 8
  con: 20
  int: 5
  wis: 10
  cha: 5
  initiative: -1
  vulnerabilities: thunder
  immunities: poison, exhaustion, paralyzed, petrified, poisoned, unconscious
  senses: darkvision 60 ft, tremorsense 60 ft
  passive_perception: 10
  languages: Primordial (Terran)
  cr: "5"
  xp: 1800
  traits:
    - {name: Earth Glide, text: "It burrows through unworked, nonmagical earth and stone and leaves them undisturbed."}
    - {name: Siege Monster, text: Its damage to objects and structures is doubled.}
  actions:
    - {name: Multiattack, makes: {Slam: 2}, text: Any of the attacks may instead be Rock Launch.}
    - {name: Slam, to_hit: 8, range: reach 10 ft, damage: 2d8+5 bludgeoning}
    - name: Rock Launch
      to_hit: 8
      kind: ranged
      range: range 60 ft
      damage: 1d6+5 bludgeoning
      applies: Prone
      text: A Large or smaller target falls prone.

- name: Efreeti
  size: large
  type: elemental
  tags: genie
  ac: 17
  hp: 212
  hit_dice: 17d10+119
  speed: 40
  movement: fly 60 ft (hover)
  str: 22
  dex: 12
  con: 24
  int: 16
  wis: 15
  cha: 19
  initiative: 1
  saves: {wis: 6, cha: 8}
  immunities: fire
  senses: darkvision 120 ft
  passive_perception: 12
  languages: Primordial (Ignan)
  cr: "11"
  xp: 7200
  casting: cha
  dc: 16
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Elementalism, at_will: true}
    - {from: Gaseous Form, uses: 1}
    - {from: Invisibility, uses: 1}
    - {from: Major Image, uses: 1}
    - {from: Plane Shift, uses: 1}
    - {from: Tongues, uses: 1}
    - {from: Wall of Fire, uses: 1, level: 7, damage: 8d8 fire}
  traits:
    - name: Elemental Restoration
      text: If it dies outside the Elemental Plane of Fire, it turns to ash and returns there after 1d4 days in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Wishes
      text: There is a 30% chance that it knows Wish. It casts the spell only for a non-genie who states a wish that it understands, and suffers none of the stress. After three castings it must wait 365 days.
  actions:
    - {name: Multiattack, makes: {Heated Blade: 3}, text: Any of the attacks may instead be Hurl Flame.}
    - {name: Heated Blade, to_hit: 10, range: reach 5 ft, damage: 2d6+6 slashing plus 2d12 fire}
    - {name: Hurl Flame, to_hit: 8, kind: ranged, range: range 120 ft, damage: 7d6 fire}
    - {name: Spellcasting, spell: true, dc: 16, text: It needs no material components.}

- name: Elephant
  size: huge
  type: beast
  ac: 12
  hp: 76
  hit_dice: 8d12+24
  speed: 40
  str: 22
  dex: 9
  con: 17
  int: 3
  wis: 11
  cha: 6
  initiative: -1
  passive_perception: 10
  cr: "4"
  xp: 1100
  actions:
    - {name: Multiattack, makes: {Gore: 2}}
    - name: Gore
      to_hit: 8
      range: reach 5 ft
      damage: 2d8+6 piercing
      applies: Prone
      rider_when: after a straight 20 ft charge, if Huge or smaller
    - name: Trample
      cost: bonus
      kind: save
      range: range 5 ft
      save: dex
      dc: 16
      damage: 2d10+6 bludgeoning
      half: true
      text: One prone creature.

- name: Elk
  size: large
  type: beast
  ac: 10
  hp: 11
  hit_dice: 2d10
  speed: 50
  str: 16
  dex: 10
  con: 11
  int: 2
  wis: 10
  cha: 6
  initiative: 0
  skills: {perception: 2}
  senses: darkvision 60 ft
  passive_perception: 12
  cr: "1/4"
  xp: 50
  actions:
    - name: Ram
      to_hit: 5
      range: reach 5 ft
      damage: 1d6+3 bludgeoning
      applies: Prone
      rider_when: after a straight 20 ft charge, if Large or smaller
      rider_damage: 1d6 bludgeoning

- name: Erinyes
  size: medium
  type: fiend
  tags: devil
  ac: 18
  hp: 178
  hit_dice: 21d8+84
  speed: 30
  movement: fly 60 ft
  str: 18
  dex: 16
  con: 18
  int: 14
  wis: 14
  cha: 18
  initiative: 7
  saves: {dex: 7, con: 8, cha: 8}
  skills: {perception: 6, persuasion: 8}
  resistances: cold
  immunities: fire, poison, poisoned
  senses: truesight 120 ft
  passive_perception: 16
  languages: Infernal; telepathy 120 ft
  cr: "12"
  xp: 8400
  traits:
    - name: Diabolical Restoration
      text: If it dies outside the Nine Hells, its body vanishes in smoke and it returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Magic Rope
      text: It needs its rope for Entangling Rope. The rope has AC 20 and 90 HP, and is immune to poison and psychic. The rope turns to dust at 0 HP, after 1 h spent 5 ft or more from the erinyes, or when the erinyes dies. A short or long rest lets it fully restore a damaged or destroyed rope.
  actions:
    - {name: Multiattack, makes: {Withering Sword: 3}, text: It may also use Entangling Rope.}
    - {name: Withering Sword, to_hit: 8, range: reach 5 ft, damage: 2d8+4 slashing plus 2d10 necrotic}
    - name: Entangling Rope
      kind: save
      range: range 120 ft
      save: str
      dc: 16
      damage: 4d6 force
      applies: Restrained
      text: "It needs its magic rope. One creature it can see. Fail: also restrained until the rope is destroyed, or the erinyes frees the target with a bonus action or uses this again."
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +4 AC against that attack, which may then miss.

- name: Ettercap
  size: medium
  type: monstrosity
  ac: 13
  hp: 44
  hit_dice: 8d8+8
  speed: 30
  movement: climb 30 ft
  str: 14
  dex: 15
  con: 13
  int: 7
  wis: 12
  cha: 8
  initiative: 2
  skills: {perception: 3, stealth: 4, survival: 3}
  senses: darkvision 60 ft
  passive_perception: 13
  cr: "2"
  xp: 450
  traits:
    - {name: Spider Climb, text: "It climbs difficult surfaces, even ceilings, with no check."}
    - {name: Web Walker, text: "Webs do not hinder it, and it knows where every creature touching the same web is."}
  actions:
    - {name: Multiattack, makes: {Bite: 1, Claw: 1}}
    - name: Bite
      to_hit: 4
      range: reach 5 ft
      damage: 1d6+2 piercing plus 1d4 poison
      applies: Poisoned
      text: The target is poisoned until the start of the ettercap's next turn.
    - {name: Claw, to_hit: 4, range: reach 5 ft, damage: 2d4+2 slashing}
    - name: Web Strand
      recharge: 5
      kind: save
      range: range 30 ft
      save: dex
      dc: 12
      applies: Restrained
      text: "One Large or smaller creature it can see. Fail: restrained until the web is destroyed. The web has AC 10 and 5 HP, is vulnerable to fire, and is immune to bludgeoning, poison and psychic."
    - name: Reel
      cost: bonus
      text: A creature within 30 ft that its Web Strand has restrained is pulled up to 25 ft straight toward it.

- name: Ettin
  size: large
  type: giant
  ac: 12
  hp: 85
  hit_dice: 10d10+30
  speed: 40
  str: 21
  dex: 8
  con: 17
  int: 6
  wis: 10
  cha: 8
  initiative: -1
  skills: {perception: 4}
  immunities: blinded, charmed, deafened, frightened, stunned, unconscious
  senses: darkvision 60 ft
  passive_perception: 14
  languages: Giant
  gear: Battleaxe, Morningstar
  cr: "4"
  xp: 1100
  actions:
    - {name: Multiattack, makes: {Battleaxe: 1, Morningstar: 1}}
    - name: Battleaxe
      to_hit: 7
      range: reach 5 ft
      damage: 2d8+5 slashing
      applies: Prone
      text: A Large or smaller target falls prone.
    - name: Morningstar
      to_hit: 7
      range: reach 5 ft
      damage: 2d8+5 piercing
      text: The target has disadvantage on its next attack, if made before the end of the target's next turn.
