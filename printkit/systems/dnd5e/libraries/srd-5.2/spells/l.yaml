- name: Legend Lore
  level: 5
  school: divination
  casting_time: 10 min
  range: self
  components: V, S, M (250 gp incense, consumed, and four 50 gp ivory strips)
  duration: instant
  utility: true
  text: Name or describe a famous person, place or object. The GM sums up its important lore, perhaps with secrets. It is true but may be poetic or figurative, and the more you already know, the more exact it is. The spell fails if the subject is not really famous.

- name: Lesser Restoration
  level: 2
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S
  duration: instant
  text: One creature stops being blinded, deafened, paralyzed or poisoned (pick one).

- name: Levitate
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  save: con
  text: A creature, or loose object up to 500 lb, that you can see rises up to 20 ft and hangs there. An unwilling creature saves to resist. It moves only by pushing or pulling on fixed things, as if climbing. On your turn you can raise or lower it up to 20 ft, within range, with a Magic action, or as part of your move if it is you. When the spell ends it drifts safely down.

- name: Light
  level: 0
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, M
  duration: 1 h
  utility: true
  text: An object up to Large, not worn or carried by anyone else, gives bright light for 20 ft and dim for 20 ft more, in any color. An opaque cover blocks it. Casting this again ends it.

- name: Lightning Bolt
  level: 3
  school: evocation
  casting_time: 1 action
  range: self
  area: 100x5 ft line
  components: V, S, M
  duration: instant
  save: dex
  damage: 8d6 lightning
  half: true
  text: Each creature in the line saves.
  upcast: +1d6 for each slot level above 3rd.
  per_slot: 1d6

- name: Locate Animals or Plants
  level: 2
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M
  duration: instant
  utility: true
  text: Name or describe a kind of beast, plant creature or nonmagical plant. You learn how far away the nearest one within 5 miles is, and in which direction.

- name: Locate Creature
  level: 4
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: Pick a creature you know, or the nearest of a kind that you have seen from within 30 ft. While it is within 1,000 ft you sense its direction, and which way it moves. This fails if it is in another form, as by Polymorph or Flesh to Stone, or if any lead blocks the straight path to it.

- name: Locate Object
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: true
  utility: true
  text: Pick a familiar object that you have seen from within 30 ft, or the nearest of a kind. While it is within 1,000 ft you sense its direction, and which way it moves. This fails if any lead blocks the straight path to it.

- name: Longstrider
  level: 1
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  utility: true
  text: One creature gains 10 ft of speed.
  upcast: One more creature for each slot level above 1st.
