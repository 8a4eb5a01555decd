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
  text: "A creature saves when it first enters the area on a turn or starts its turn there, and you know the result. Fail: it cannot knowingly lie while inside. It is aware of the spell, and may stay silent or be evasive."
