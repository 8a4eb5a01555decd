- name: Jump
  level: 1
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 min
  utility: true
  text: One creature jumps three times as far.
