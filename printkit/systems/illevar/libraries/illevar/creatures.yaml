# The scale is that of the designer's one example, a hit of 1d6+4, against heroes of 14 to 30 HP.
- name: Bandit
  size: medium
  type: humanoid
  hp: 12
  ap: 3
  agility: 2
  dex: 2
  str: 2
  def: 1
  mdef: 0
  weapon: 1d6
  actions:
    - {name: Scimitar, ap: 1, damage: 1d6+DEX, shift: 1, direction: up}
    - {name: Light Crossbow, ap: 2, damage: 1d8+DEX, check: 7, applies: Weak 1}

- name: Bog Witch
  size: medium
  type: fey
  icon: game:witch-face
  hp: 20
  ap: 8
  agility: 1
  dex: 2
  str: 0
  def: 0
  mdef: 4
  weapon: 1d4
  actions:
    - {name: Hush, kind: magic, ap: 2, check: 4, applies: Silence 2}
    - {name: Wither, ap: 3, damage: 2d4 magic, zone: Sap Zone, text: Whoever enters the tile gains Weak 1.}
    - {name: Leech, ap: 2, damage: 1d6+2 magic, healing: 1d4, text: The witch is the one healed.}

- name: Cave Bat
  size: tiny
  type: beast
  icon: game:bat
  hp: 4
  ap: 2
  agility: 4
  dex: 3
  str: 1
  def: 0
  mdef: 0
  weapon: 1d4
  traits:
    - {name: Flitting, text: An attack on it misses on a 1 or a 2.}
  actions:
    - {name: Swoop, ap: 1, damage: 1d4+DEX, shift: 2}

- name: Cinder Imp
  size: small
  type: fiend
  icon: game:imp
  hp: 9
  ap: 4
  agility: 3
  dex: 2
  str: 0
  def: 0
  mdef: 3
  weapon: 1d4
  traits:
    - {name: Fireproof, text: A Burning Zone and Fire terrain do not harm it.}
  actions:
    - {name: Kindle, ap: 2, damage: 1d6+1 magic, zone: Burning Zone, text: Whoever enters the tile takes 1d4 magic damage.}

- name: Clockwork Warden
  size: large
  type: construct
  icon: game:robot-golem
  hp: 36
  ap: 5
  agility: -2
  dex: 0
  str: 4
  def: 4
  mdef: 1
  weapon: 1d8
  traits:
    - {name: Unliving, text: No kind of Poison affects it.}
  actions:
    - {name: Bolt the Gate, ap: 2, zone: Zone Lock, text: Nobody can shift into or out of the tile's zone.}
    - {name: Piston, ap: 1, damage: 1d6+STR, shift_target: 1, direction: down}

- name: Fen Adder
  size: small
  type: beast
  icon: game:snake
  hp: 7
  ap: 4
  agility: 3
  dex: 3
  str: 1
  def: 0
  mdef: 0
  weapon: 1d4
  actions:
    - {name: Venom, ap: 2, damage: 1d4+DEX, check: 5, applies: Bad Poison 2}

- name: Frost Shade
  size: medium
  type: undead
  icon: game:spectre
  hp: 18
  ap: 6
  agility: 2
  dex: 2
  str: 0
  def: 3
  mdef: 1
  weapon: 1d6
  actions:
    - {name: Freezing Grasp, ap: 3, damage: 1d6 magic, check: 7, applies: Stop, text: The hit that ends this Stop deals 3 more.}
    - {name: Fade, kind: magic, ap: 1, applies: Obscured 3, text: On itself.}

- name: Goblin
  size: small
  type: humanoid
  hp: 7
  ap: 2
  agility: 3
  dex: 2
  str: 1
  def: 1
  mdef: 0
  weapon: 1d6
  traits:
    - {name: Nimble Escape, text: 'When an attack misses it, it may Shift 1.'}
  actions:
    - {name: Scimitar, ap: 1, damage: 1d4+DEX, shift_target: 1, direction: down}
    - {name: Shortbow, ap: 1, damage: 1d6+DEX}

- name: Grave Caller
  size: medium
  type: humanoid
  icon: game:skull-staff
  hp: 22
  ap: 8
  agility: 0
  dex: 1
  str: 0
  def: 1
  mdef: 3
  weapon: 1d6
  actions:
    - {name: Open Grave, ap: 3, damage: 1d6+2 magic, zone: Necrotic Zone, text: Whoever enters the tile takes 1d6 magic damage.}
    - {name: Beckon, kind: magic, ap: 1, shift_target: 2}
    - {name: Knit Bones, kind: magic, ap: 2, healing: 2d4, text: On one undead ally.}

- name: Hedge Healer
  size: medium
  type: humanoid
  icon: game:herbs-bundle
  hp: 14
  ap: 7
  agility: 1
  dex: 1
  str: 0
  def: 0
  mdef: 3
  weapon: 1d4
  actions:
    - {name: Poultice, ap: 2, healing: 1d6, applies: Regen 2, text: On an ally or itself.}
    - {name: Fairy Ring, kind: magic, ap: 3, zone: Healing Zone, text: Whoever enters the tile regains 1d6 HP.}

- name: Mage
  size: medium
  type: humanoid
  hp: 18
  ap: 9
  agility: 1
  dex: 2
  str: 0
  def: 0
  mdef: 4
  weapon: 1d4
  traits:
    - {name: Spellcasting, text: 'Under Silence it can only Attack, Use Item or Trade.'}
  actions:
    - {name: Dagger, ap: 1, damage: 1d4+DEX, shift: 1}
    - {name: Arc, ap: 3, damage: 2d6 magic, zone: Electrified Zone, text: Whoever enters the tile takes 1d6 magic damage.}
    - {name: Displace, kind: magic, ap: 2, shift_target: 3}

- name: Ogre
  size: large
  type: giant
  hp: 40
  ap: 4
  agility: -2
  dex: -1
  str: 5
  def: 2
  mdef: 0
  weapon: 1d10
  actions:
    - {name: Greatclub, ap: 2, damage: 1d10+STR, check: 6, applies: Stun 1}
    - {name: Javelin, ap: 1, damage: 1d6+STR, shift_target: 2, direction: down}

- name: Orc
  size: medium
  type: humanoid
  hp: 15
  ap: 3
  agility: 0
  dex: 1
  str: 4
  def: 2
  mdef: 0
  weapon: 1d6
  traits:
    - {name: Aggressive, text: It deals 2 more damage to anyone below it in the order.}
  actions:
    - {name: Greataxe, ap: 2, damage: 1d12+STR, shift: 1, direction: down}
    - {name: Javelin, ap: 1, damage: 1d6+STR, shift: 2, direction: up}

- name: Shieldbearer
  size: medium
  type: humanoid
  icon: game:shield-bash
  hp: 22
  ap: 4
  agility: -1
  dex: 0
  str: 3
  def: 4
  mdef: 1
  weapon: 1d6
  actions:
    - {name: Hold the Line, ap: 1, applies: 'Target, Buff 2', text: Both on itself.}
    - {name: Bash, ap: 2, damage: 1d4+STR, check: 5, applies: Stun 1}

- name: Skeleton
  size: medium
  type: undead
  hp: 11
  ap: 2
  agility: 1
  dex: 2
  str: 2
  def: 2
  mdef: 0
  weapon: 1d6
  traits:
    - {name: Bloodless, text: No kind of Poison affects it.}
  actions:
    - {name: Shortsword, ap: 1, damage: 1d6+STR, check: 6, applies: Weak 1}
    - {name: Shortbow, ap: 1, damage: 1d8+DEX}

- name: Spore Matron
  size: large
  type: plant
  icon: game:mushroom-gills
  hp: 44
  ap: 8
  agility: -1
  dex: 0
  str: 3
  def: 2
  mdef: 3
  weapon: 1d8
  traits:
    - {name: At Home in Rot, text: Poison terrain does not harm it.}
  actions:
    - {name: Black Spores, ap: 3, damage: 1d4 magic, check: 6, applies: Deadly Poison 2}
    - {name: Roots, ap: 1, shift_target: 2, direction: down}
    - {name: Regrow, ap: 2, applies: Regen 3, text: On itself.}

- name: Sporeling
  size: small
  type: plant
  hp: 5
  ap: 2
  agility: 1
  dex: 1
  str: 1
  def: 0
  mdef: 1
  weapon: 1d4
  actions:
    - {name: Puff, ap: 1, check: 4, applies: Poison 1}

- name: War Drummer
  size: medium
  type: humanoid
  icon: game:drum
  hp: 13
  ap: 6
  agility: 2
  dex: 1
  str: 2
  def: 1
  mdef: 1
  weapon: 1d4
  actions:
    - {name: Battle Beat, ap: 2, applies: Brawn 2, text: On an ally.}
    - {name: Quick March, ap: 1, shift_target: 2, direction: up, hit_roll: false, text: On an ally.}
    - {name: Thunder Roll, ap: 2, zone: Stun Zone, text: Whoever enters the tile gains Stun 1.}

- name: Wolf
  size: medium
  type: beast
  hp: 10
  ap: 2
  agility: 3
  dex: 2
  str: 2
  def: 1
  mdef: 0
  weapon: 1d6
  traits:
    - {name: Pack Tactics, text: It deals 2 more damage if one of its allies is next to its target in the order.}
    - {name: Keen Hearing and Smell, text: It ignores Obscured.}
  actions:
    - {name: Bite, ap: 1, damage: 1d6+STR, shift_target: 1, direction: down}

- name: Young Dragon
  size: large
  type: dragon
  icon: game:dragon-head
  hp: 70
  ap: 9
  agility: 2
  dex: 2
  str: 5
  def: 4
  mdef: 3
  weapon: 2d6
  actions:
    - {name: Fire Breath, ap: 4, damage: 3d6 magic, zone: Burning Zone, text: Also roll to hit both of the target's neighbours. Whoever enters the tile takes 1d6 magic damage.}
    - {name: Tail Sweep, ap: 2, damage: 1d8+STR, shift_target: 2}
    - {name: Take Wing, ap: 1, shift: 3, direction: up, applies: Buff 2, text: On itself.}
