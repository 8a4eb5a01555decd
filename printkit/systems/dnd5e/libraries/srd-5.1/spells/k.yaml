- name: Knock
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  utility: true
  text: An object you see is unlocked, unstuck or unbarred. Only one lock opens, and it must be nonmagical. Arcane Lock on it is lifted for 10 min. The knock can be heard 300 ft away.
