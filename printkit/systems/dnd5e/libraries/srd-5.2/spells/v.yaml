- name: Vampiric Touch
  level: 3
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  attack: melee
  damage: 3d6 necrotic
  text: "Attack a creature in reach. Hit: you regain half the necrotic damage dealt as HP. While the spell lasts, a Magic action on each of your turns repeats the attack, on any creature."
  upcast: +1d6 for each slot level above 3rd.
  per_slot: 1d6

- name: Vicious Mockery
  level: 0
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  save: wis
  damage: 1d6 psychic
  scales: true
  text: "One creature you can see or hear saves. Fail: it takes the damage, and its next attack has disadvantage, if made by the end of its next turn."
  upcast: 2d6 at level 5, 3d6 at 11, 4d6 at 17.

- name: Vitriolic Sphere
  level: 4
  school: evocation
  casting_time: 1 action
  range: 150 ft
  area: 20 ft sphere
  components: V, S, M
  duration: instant
  save: dex
  damage: 10d4 acid
  half: true
  text: "Each creature in the area saves. Fail: it also takes 5d4 acid at the end of its next turn."
  upcast: +2d4 to the first damage for each slot level above 4th.
  per_slot: 2d4
