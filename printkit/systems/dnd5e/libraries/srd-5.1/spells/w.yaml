- name: Wall of Fire
  level: 4
  school: evocation
  casting_time: 1 action
  range: 120 ft
  area: 60x1 ft line
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  damage: 5d8 fire
  half: true
  text: "An opaque wall 20 ft high and 1 ft thick rises on a solid surface: up to 60 ft long, or a ring up to 20 ft across. Each creature in it on casting saves. Pick one side to be hot. After that, a creature takes the damage with no save when it first enters the wall on a turn, or ends its turn in it or within 10 ft of the hot side."
  upcast: +1d8 for each slot level above 4th.
  per_slot: 1d8

- name: Wall of Force
  level: 5
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  text: "Make an invisible wall 1/4 inch thick, at any angle, even in midair: a dome or sphere of up to 10 ft radius, or a flat surface of ten joined 10 ft square panels. A creature in its way is pushed to the side you choose. Nothing passes physically or ethereally. Damage and Dispel Magic do nothing to it, but Disintegrate destroys it."

- name: Wall of Ice
  level: 6
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  save: dex
  damage: 10d6 cold
  half: true
  text: "Ice 1 ft thick forms on a solid surface: a dome or sphere of up to 10 ft radius, or a flat wall of ten joined 10 ft square panels. A creature in its way is pushed to one side and saves. Each 10 ft section has AC 12 and 30 hit points, and is vulnerable to fire. A destroyed one leaves frigid air: the first time on a turn that a creature crosses, it takes 5d6 cold, or half with a Con save."
  upcast: +2d6 on forming and +1d6 for the air for each slot level above 6th.

- name: Wall of Stone
  level: 5
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  save: dex
  rider_when: if shut in
  text: Make ten joined stone panels in any rough shape, fused to and held up by existing stone. Each is 10 ft square and 6 inches thick, or 10 by 20 ft and 3 inches; halve them for a span over 20 ft. Each has AC 15 and 30 hit points per inch thick. Creatures in the way are pushed to a side you pick. One that would be shut in makes a Dex save; on a pass its reaction moves it out, up to its speed. Concentrate the full 10 min and the wall is permanent and can't be dispelled.

- name: Wall of Thorns
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 120 ft
  area: 60x5 ft line
  components: V, S, M
  duration: 10 min
  concentration: true
  save: dex
  damage: 7d8 piercing
  half: true
  text: "A hedge 5 ft thick that blocks sight grows on a solid surface: up to 60 ft long and 10 ft high, or a ring 20 ft across and up to 20 ft high. Each creature in it on casting saves. Moving through costs 4 ft for each 1 ft. A creature that first enters on a turn or ends its turn there takes 7d8 slashing, or half with a Dex save."
  upcast: +1d8 to both for each slot level above 6th.

- name: Warding Bond
  level: 2
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (two 50 gp platinum rings, worn by you and the target)
  duration: 1 h
  text: A willing creature gets +1 to AC and saves and resists all damage. Whenever it takes damage, you take as much. The spell ends if you drop to 0 hit points, you are over 60 ft apart, it is cast again on either of you, or you dismiss it with an action.

- name: Water Breathing
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 24 h
  utility: true
  text: Up to ten willing creatures you see can breathe underwater, as well as in their usual way.

- name: Water Walk
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Up to ten willing creatures you see can cross any liquid, mud, snow or quicksand as if it were harmless firm ground, though lava's heat still hurts. One that is submerged rises to the surface at 60 ft a round.

- name: Web
  level: 2
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  area: 20 ft cube
  components: V, S, M
  duration: 1 h
  concentration: true
  save: dex
  applies: Restrained
  text: "Webs are difficult terrain and lightly obscure. A creature saves on starting its turn in them or entering on its turn. Fail: restrained while in them; it can use its action on a Str check against your spell DC to get free. Unless strung between solid things or laid on a surface (5 ft deep), they collapse, ending the spell at the start of your next turn. Fire burns a 5 ft cube away in 1 round, dealing 2d4 fire to any who start a turn in it."

- name: Weird
  level: 9
  school: illusion
  casting_time: 1 action
  range: 120 ft
  area: 30 ft sphere
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Frightened
  text: "Each creature in the area saves. Fail: frightened; save again at each turn's end. Each of those later saves deals it 4d10 psychic on a failure, and frees it on a pass."
  # Older copies of the SRD put the later saves at the turn's start.

- name: Wind Walk
  level: 6
  school: transmutation
  casting_time: 1 min
  range: 30 ft
  components: V, S, M
  duration: 8 h
  utility: true
  text: You and up to ten willing creatures you see become cloud, with fly 300 ft and resistance to nonmagical weapon damage. A cloud's only actions are to Dash or change back. Changing either way takes 1 min, spent incapacitated and unable to move. One aloft as cloud when the spell ends sinks safely at 60 ft a round for 1 min, then falls the rest.

- name: Wind Wall
  level: 3
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: str
  damage: 3d8 bludgeoning
  half: true
  text: Wind rises along one unbroken path on the ground, up to 50 ft long, 15 ft high and 1 ft thick. Each creature in it on casting saves. It stops gases, gaseous creatures, and flying creatures and objects that are Small or smaller, and lifts light loose things. Arrows, bolts and the like shot through it miss, but boulders and similar missiles are unaffected.

- name: Wish
  level: 9
  school: conjuration
  casting_time: 1 action
  range: self
  components: V
  duration: instant
  text: |-
    Copy any spell of up to 8th level, ignoring its requirements and components. Or do one: make a nonmagical object worth up to 25,000 gp and up to 300 ft across; fully heal up to 20 creatures you see and end all that Greater Restoration can; give up to ten you see resistance to one damage type, or 8 h of immunity to one spell or magical effect; or force a reroll from the last round, with advantage or disadvantage if you like, and keep either roll. The GM rules on greater wishes, which may fail or go awry.
    Any use but copying strains you. Until a long rest, each spell you cast deals you 1d10 necrotic per level, which nothing reduces. Your Str is at most 3 for 2d4 days; a day of rest takes 2 days off. There is a 33% chance you can never cast Wish again.

- name: Word of Recall
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 5 ft
  components: V
  duration: instant
  text: You and up to five willing creatures within 5 ft teleport to the free spaces nearest your sanctuary. You must first have set one by casting this in a place dedicated or strongly tied to your deity; otherwise nothing happens.
