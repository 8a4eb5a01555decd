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
  text: >-
    Raise an opaque wall on a solid surface, 20 ft high and 1 ft thick: up to 60 ft long, or a ring up to 20 ft across.
    Each creature in it as you cast saves. Pick one side to be hot. A creature takes the damage, with no save, when it
    first enters the wall on a turn, or ends its turn in it or within 10 ft of the hot side.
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
  text: "Make an invisible wall a quarter inch thick, at any angle, even floating: ten joined 10 ft square panels in a flat sheet, or a dome or globe of up to 10 ft radius. A creature in its path is pushed to the side you choose. Nothing physical passes, nor does ethereal travel. Damage and Dispel Magic do nothing to it, but Disintegrate destroys it."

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
  text: "Raise ice 1 ft thick on a solid surface: ten joined 10 ft square panels in a flat sheet, or a dome or globe of up to 10 ft radius. A creature in its path is pushed to the side you choose, and saves.\nEach 10 ft section has AC 12 and 30 HP, is vulnerable to fire, and is immune to cold, poison and psychic. A destroyed section leaves freezing air. A creature that first moves through that on a turn makes a Con save: 5d6 cold, half on a pass."
  upcast: +2d6 as it appears, and +1d6 for the air, for each slot level above 6th.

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
  text: "Make a nonmagical wall of ten joined panels, each 10 by 10 ft and 6 inches thick, or 10 by 20 ft and 3 inches thick. It can take any rough shape, such as a bridge or ramp, but must merge with and rest on existing stone, and cannot share a space with a creature or object. A span over 20 ft halves each panel's size, to make supports.\nA creature in its path is pushed to the side you choose. One that would be enclosed makes a Dex save; on a pass it can use its reaction to move up to its speed and get out.\nEach panel has AC 15 and 30 HP per inch, and is immune to poison and psychic. Destroying one may bring down its neighbors (GM's call). Concentrate for the full 10 min and the wall is permanent and cannot be dispelled."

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
  text: "Raise a sight-blocking hedge 5 ft thick on a solid surface: up to 60 ft long and 10 ft high, or a ring 20 ft across and up to 20 ft high. Each creature in it as you cast saves. Each foot moved through it costs 4 ft. A creature that first enters it on a turn, or ends its turn there, makes a Dex save, at most once a turn: 7d8 slashing, half on a pass."
  upcast: +1d8 to both for each slot level above 6th.

- name: Warding Bond
  level: 2
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (two 50 gp platinum rings, which you and the target must wear)
  duration: 1 h
  text: Another willing creature has +1 to AC and saves and resists all damage. Whenever it takes damage, you take as much. The spell ends if you drop to 0 HP, if you two are over 60 ft apart, or if it is cast again on either of you.

- name: Water Breathing
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 24 h
  utility: true
  text: Up to ten willing creatures can breathe underwater, as well as in their usual way.

- name: Water Walk
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Up to ten willing creatures can cross any liquid, such as water, acid, mud, snow, quicksand or lava, as if it were safe, solid ground. Lava's heat can still hurt. Going under or coming back onto the surface takes a bonus action, but one that falls in goes under.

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
  text: "Webs make lightly obscured difficult terrain. Unless hung between two solid things or laid on a surface (5 ft deep), they end at the start of your next turn. A creature saves when it first enters on a turn or starts its turn there. Fail: restrained while in them; escape takes an action and a Str (Athletics) check against your spell DC. Fire burns away a 5 ft cube in 1 round, dealing 2d4 fire to any creature that starts its turn in it."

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
  damage: 10d10 psychic
  half: true
  applies: Frightened
  text: "Creatures you choose in the area save. Fail: also frightened; save again at each turn's end. Each later failure deals 5d10 psychic, and a pass frees it."

- name: Wind Walk
  level: 6
  school: transmutation
  casting_time: 1 min
  range: 30 ft
  components: V, S, M
  duration: 8 h
  utility: true
  text: "You and up to ten willing creatures become cloud: fly 300 ft (hover), cannot be prone, and resist bludgeoning, piercing and slashing. A cloud's only actions are Dash, or a Magic action to turn back, which takes 1 min, stunned. Becoming cloud again also takes a Magic action and 1 min. A cloud aloft when the spell ends sinks safely at 60 ft a round for 1 min, then falls the rest."

- name: Wind Wall
  level: 3
  school: evocation
  casting_time: 1 action
  range: 120 ft
  area: 50x1 ft line
  components: V, S, M
  duration: 1 min
  concentration: true
  save: str
  damage: 4d8 bludgeoning
  half: true
  text: Raise wind up to 50 ft long, 15 ft high and 1 ft thick, on any unbroken path along the ground. Each creature in it as you cast saves. It stops fog, smoke, gas, gaseous creatures, and flying creatures or objects up to Small. Loose, light things in it fly upward. Arrows, bolts and other ordinary missiles shot through it always miss; boulders from giants or siege engines get through.

- name: Wish
  level: 9
  school: conjuration
  casting_time: 1 action
  range: self
  components: V
  duration: instant
  text: "Copy any spell of level 8 or lower, ignoring its requirements and costly components. Or pick one:\nMake a nonmagical object, up to 25,000 gp and 300 ft each way, on empty ground you can see.\nYou and up to twenty creatures you can see regain all HP and lose all that Greater Restoration can end.\nUp to ten creatures you can see resist one damage type forever, or are immune to one spell or magical effect for 8 h.\nSwap a feat for another you qualify for, unless it is a prerequisite for something you have.\nForce a reroll of any die from the last round, with advantage or disadvantage if you like, and keep either result.\nAsk the GM for anything else. The greater the wish, the likelier it fails, half works, backfires or draws powerful foes.\n**Any use but copying a spell strains you.** Until a long rest, each spell you cast deals you 1d10 necrotic per level, which nothing reduces. Your Str is 3 for 2d4 days; each day of rest takes 2 days off what remains. There is a 33% chance that you can never cast Wish again."

- name: Word of Recall
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 5 ft
  components: V
  duration: instant
  text: You and up to five willing creatures within 5 ft teleport to the empty spaces nearest your sanctuary. You must first have made a place your sanctuary by casting this there; with none, the spell does nothing.
