- name: Zone of Truth
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  area: 15 ft sphere
  components: V, S
  duration: 10 min
  save: cha
  utility: true
  text: "A creature saves when it starts its turn in the area or first enters on a turn, and you know the result. Fail: it can't knowingly lie while there. It is aware of the spell, and may stay silent or evade."
