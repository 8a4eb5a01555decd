- name: Knock
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  utility: true
  text: An object you can see, such as a door, chest or manacles, is unlocked, unstuck or unbarred. Only one lock opens, and it must be nonmagical. An Arcane Lock on it is suppressed for 10 min. The knock is heard up to 300 ft away.
