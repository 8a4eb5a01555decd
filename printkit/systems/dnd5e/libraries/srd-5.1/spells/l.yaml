- name: Legend Lore
  level: 5
  school: divination
  casting_time: 10 min
  range: self
  components: V, S, M (250 gp incense, consumed, and four 50 gp ivory strips)
  duration: instant
  utility: true
  text: Name or describe a person, place or thing. If it is of legendary importance, you learn a short summary of its lore, even forgotten or secret. This is true but may be figurative, and has more detail the more you already know.

- name: Lesser Restoration
  level: 2
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  text: "Cure a creature of one disease, or of one of these: blinded, deafened, paralyzed, poisoned."

- name: Levitate
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  save: con
  text: "A creature or object you see, of up to 500 lb, rises up to 20 ft and hangs there. Only an unwilling creature saves. It moves only by pushing or pulling on fixed things, as if climbing. On your turn you may raise or lower it up to 20 ft, within range: as an action, or as part of your move if it is you. It floats down when the spell ends."

- name: Light
  level: 0
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, M
  duration: 1 h
  utility: true
  save: dex
  rider_when: if a foe has the object
  text: An object up to 10 ft across gives bright light of any color for 20 ft and dim for 20 ft more. An opaque cover blocks it. A foe holding or wearing the object avoids the spell with a Dex save. It ends if you recast it or dismiss it with an action.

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
  text: Each creature in the line saves. Flammable things that no one wears or carries catch fire.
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
  text: Name or describe a kind of beast or plant. You learn how far off the nearest is and which way, if there is one within 5 miles.

- name: Locate Creature
  level: 4
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: Choose a creature you know, or the nearest of a kind you have seen within 30 ft. While it is within 1,000 ft, you sense its direction and which way it is moving. This fails if it is in another form, or if running water 10 ft wide or more lies between you.

- name: Locate Object
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 10 min
  concentration: true
  utility: true
  text: Choose a familiar object that you have seen within 30 ft, or the nearest of some kind. While it is within 1,000 ft, you sense its direction and which way it is moving. Any lead between you blocks this.

- name: Longstrider
  level: 1
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  utility: true
  text: One creature gains 10 ft of speed.
  upcast: One more target for each slot level above 1st.
