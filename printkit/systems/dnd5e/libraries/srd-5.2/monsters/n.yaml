- name: Nalfeshnee
  size: large
  type: fiend
  tags: demon
  ac: 18
  hp: 184
  hit_dice: 16d10+96
  speed: 20
  movement: fly 30 ft
  str: 21
  dex: 10
  con: 22
  int: 19
  wis: 12
  cha: 15
  initiative: 5
  saves: {con: 11, int: 9, wis: 6, cha: 7}
  resistances: cold, fire, lightning
  immunities: poison, frightened, poisoned
  senses: truesight 120 ft
  passive_perception: 11
  languages: Abyssal; telepathy 120 ft
  cr: "13"
  xp: 10000
  traits:
    - name: Demonic Restoration
      text: If it dies outside the Abyss, it melts to ichor and returns there at once in a new body at full HP.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - {name: Multiattack, makes: {Rend: 3}}
    - {name: Rend, to_hit: 10, range: reach 10 ft, damage: 2d10+5 slashing plus 2d10 force}
    - {name: Teleport, text: It teleports as far as 120 ft to a free space in sight.}
    - name: Horror Nimbus
      cost: bonus
      recharge: 5
      kind: save
      save: wis
      dc: 15
      area: 15 ft emanation
      damage: 8d6 psychic
      applies: Frightened
      text: "Fail: also frightened for 1 min, or until the target takes damage or ends its turn with no line of sight to the nalfeshnee. Pass: immune to this nalfeshnee's Horror Nimbus for 24 h."
    - name: Pursuit
      cost: reaction
      text: When another creature it can see ends a move within 120 ft, it uses Teleport to a space within 10 ft of that creature.

- name: Night Hag
  size: medium
  type: fiend
  ac: 17
  hp: 112
  hit_dice: 15d8+45
  speed: 30
  str: 18
  dex: 15
  con: 16
  int: 16
  wis: 14
  cha: 16
  initiative: 5
  skills: {deception: 6, insight: 5, perception: 5, stealth: 5}
  resistances: cold, fire
  immunities: charmed
  senses: darkvision 120 ft
  passive_perception: 15
  languages: Abyssal, Common, Infernal, Primordial
  cr: "5"
  xp: 1800
  casting: int
  dc: 14
  spells:
    - {from: Detect Magic, at_will: true}
    - {from: Etherealness, at_will: true}
    - {from: Magic Missile, at_will: true, level: 4}
    - {from: Phantasmal Killer, uses: 2}
    - {from: Plane Shift, uses: 2, limit: self only, utility: true}
    - {from: Dream, limit: by Nightmare Haunting}
  traits:
    - name: Coven Magic
      text: With two or more allied hags within 30 ft, it can cast Augury, Find Familiar, Identify, Locate Object, Scrying or Unseen Servant (Int, DC 14), each once per long rest. They take their usual casting time and no material components.
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
    - name: Soul Bag
      text: It must hold or carry its bag to use Nightmare Haunting. The bag has AC 15 and 20 HP, and resists all damage. At 0 HP the bag turns to dust and frees its souls. The hag can make another after 7 days.
  actions:
    - {name: Multiattack, makes: {Claw: 2}}
    - {name: Claw, to_hit: 7, range: reach 5 ft, damage: 2d8+4 slashing}
    - name: Nightmare Haunting
      uses: 1
      per: day
      text: >-
        It needs its soul bag. From the Ethereal Plane it casts Dream, with itself as messenger, on a creature it can
        see on the Material Plane. The spell is wasted on a target under Protection from Evil and Good or inside a Magic
        Circle. The spell's damage also lowers the target's HP maximum by as much. If the spell kills, the soul is
        trapped in the bag, and the target can't be raised until it is freed.
    - {name: Spellcasting, spell: true, dc: 14, text: It needs no material components.}
    - name: Shape-Shift
      cost: bonus
      text: It becomes a Medium or Small humanoid, or resumes its true form. Only its size changes, and its gear does not transform.

- name: Nightmare
  size: large
  type: fiend
  ac: 13
  hp: 68
  hit_dice: 8d10+24
  speed: 60
  movement: fly 90 ft (hover)
  str: 18
  dex: 15
  con: 16
  int: 10
  wis: 13
  cha: 15
  initiative: 2
  immunities: fire
  passive_perception: 11
  languages: understands Abyssal, Common, and Infernal but can't speak
  cr: "3"
  xp: 700
  traits:
    - {name: Confer Fire Resistance, text: It can give its rider resistance to fire while mounted.}
    - {name: Illumination, text: It gives bright light for 10 ft and dim light for 10 ft more.}
  actions:
    - {name: Hooves, to_hit: 6, range: reach 5 ft, damage: 2d8+4 bludgeoning plus 3d6 fire}
    - name: Ethereal Stride
      text: It teleports between the Material and Ethereal Planes, with up to three willing creatures within 5 ft.

- name: Noble
  size: medium
  type: humanoid
  ac: 15
  hp: 9
  hit_dice: 2d8
  speed: 30
  str: 11
  dex: 12
  con: 11
  int: 12
  wis: 14
  cha: 16
  initiative: 1
  skills: {deception: 5, insight: 4, persuasion: 5}
  passive_perception: 12
  languages: Common plus two other languages
  gear: Breastplate, Rapier
  cr: "1/8"
  xp: 25
  actions:
    - {name: Rapier, to_hit: 3, range: reach 5 ft, damage: 1d8+1 piercing}
    - name: Parry
      cost: reaction
      text: When a melee attack hits it while it holds a weapon, it gains +2 AC against that attack, which may then miss.
