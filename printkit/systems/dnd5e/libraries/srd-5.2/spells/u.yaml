- name: Unseen Servant
  level: 1
  school: conjuration
  casting_time: 1 action
  ritual: true
  range: 60 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: An invisible, mindless, Medium force appears on empty ground. It has AC 10, 1 HP and Str 2, and cannot attack. Once a turn, your bonus action orders it to move up to 15 ft and handle an object. It does simple chores, such as fetching or cleaning, until they are done. The spell ends if it drops to 0 HP or a task would take it over 60 ft from you.
