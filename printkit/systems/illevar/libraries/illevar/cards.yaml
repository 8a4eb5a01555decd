- name: Trip
  kind: ability
  icon: game:tripwire
  ap: 1
  shift_target: 1
  direction: down
  text: A foe falls one place.
  flavor: Mind the step.

- name: Lunge
  kind: ability
  icon: game:piercing-sword
  ap: 2
  damage: WEAPON+STR
  shift: 2
  direction: up
  text: Strike, then climb the order.

- name: Shield Bash
  kind: ability
  icon: game:shield-bash
  ap: 2
  damage: 1d4+STR
  check: 4
  applies: Stun 1
  flavor: It rings like a bell.

- name: Heavy Blow
  kind: ability
  icon: game:hammer-drop
  ap: 2
  damage: WEAPON+1d6+STR
  shift: 1
  direction: down
  text: You must shift after the swing, hit or miss.

- name: Hurl
  kind: ability
  icon: game:catapult
  ap: 2
  damage: 1d4+STR
  shift_target: 2
  text: Throw a foe onto a tile to trigger it.

- name: Sidestep
  kind: ability
  icon: game:dodging
  ap: 1
  shift: 2
  applies: Obscured 2
  text: You gain the status.

- name: Hamstring
  kind: ability
  icon: game:achilles-heel
  ap: 2
  damage: 1d6+DEX
  check: 4
  applies: Weak 2
  flavor: Slow work, on one leg.

- name: Venom Edge
  kind: ability
  icon: game:dripping-knife
  ap: 2
  damage: 1d4+DEX
  check: 4
  applies: Poison 2
  flavor: A scratch will do.

- name: Pincer
  kind: ability
  icon: game:crossed-swords
  ap: 1
  damage: WEAPON+STR
  text: Deals 3 more if your ally is next to the target in the order.

- name: Taunt
  kind: ability
  icon: game:shouting
  ap: 1
  applies: Target
  text: You gain the status.
  flavor: Is that all?

- name: Brace
  kind: ability
  icon: game:armor-upgrade
  ap: 1
  applies: Buff 2
  text: You gain the status.

- name: Battle Cry
  kind: ability
  icon: game:biceps
  ap: 2
  applies: Brawn 3
  text: You or an ally gains the status.

- name: Leg Up
  kind: ability
  icon: game:jump-across
  ap: 1
  shift_target: 2
  direction: up
  hit_roll: false
  text: Move an ally. One who has acted does not act again.

- name: Ember Ring
  kind: ability
  icon: game:fire-ring
  ap: 3
  magic: true
  color: red
  damage: 2d6 magic
  zone: Burning Zone
  text: Whoever enters the tile takes 1d6 magic damage.

- name: Live Wire
  kind: ability
  icon: game:lightning-storm
  ap: 2
  magic: true
  color: amber
  damage: 1d6 magic
  zone: Electrified Zone
  text: Whoever enters the tile takes 1d4 magic damage.

- name: Grave Soil
  kind: ability
  icon: game:tombstone
  ap: 2
  magic: true
  color: navy
  zone: Necrotic Zone
  text: Whoever enters the tile takes 1d8 magic damage.

- name: Mire
  kind: ability
  icon: game:swamp
  ap: 1
  magic: true
  color: brown
  zone: Sap Zone
  text: Whoever enters the tile gains Weak 2.

- name: Anchor
  kind: ability
  icon: game:anchor
  ap: 2
  magic: true
  color: slate
  zone: Zone Lock
  text: Nobody can shift into or out of the tile's zone.

- name: Wellspring
  kind: ability
  icon: game:well
  ap: 3
  magic: true
  color: green
  zone: Healing Zone
  text: Whoever enters the tile regains 1d6 HP.

- name: Mend
  kind: ability
  icon: game:heart-plus
  ap: 2
  magic: true
  color: green
  healing: 1d6
  applies: Regen 2
  text: On you or an ally.

- name: Hush
  kind: ability
  icon: game:silence
  ap: 2
  magic: true
  check: 4
  applies: Silence 2
  flavor: Not another word.

- name: Frostbind
  kind: ability
  icon: game:frozen-block
  ap: 3
  magic: true
  color: teal
  damage: 1d4 magic
  check: 6
  applies: Stop
  text: The hit that ends this Stop deals 3 more.

- name: Gust
  kind: ability
  icon: game:whirlwind
  ap: 2
  magic: true
  color: blue
  shift_target: 3
  text: Move a foe, or an ally with no roll.

- name: Clear Ground
  kind: ability
  icon: game:broom
  ap: 1
  magic: true
  text: Remove one zone's tile.
  flavor: Good as new.

- name: Antidote
  kind: item
  text: Ends any kind of Poison on you or an ally.
  flavor: Tastes of wet dog.

- name: Salve
  kind: item
  icon: game:health-potion
  healing: 2d4+2
  text: On you or an ally.

- name: Smoke Pot
  kind: item
  icon: game:smoke-bomb
  applies: Obscured 3
  text: On you or an ally.

- name: Fire Flask
  kind: item
  icon: game:molotov
  damage: 1d6 magic
  zone: Burning Zone
  text: Whoever enters the tile takes 1d4 magic damage.

- name: Tonic
  kind: item
  icon: game:potion-ball
  text: You or an ally regains 3 spent AP.
  flavor: Bitter, and then bright.

- name: Smelling Salts
  kind: item
  icon: game:salt-shaker
  text: Ends Stun, Stop and Silence on an ally.
