- name: Jump
  level: 1
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S, M
  duration: 1 min
  utility: true
  text: Once on each of its turns, a willing creature can spend 10 ft of movement to leap up to 30 ft.
  upcast: One more creature for each slot level above 1st.
