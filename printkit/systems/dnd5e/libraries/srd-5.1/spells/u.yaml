- name: Unseen Servant
  level: 1
  school: conjuration
  casting_time: 1 action
  ritual: true
  range: 60 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: "An invisible, mindless servant appears: AC 10, 1 hit point, Str 2, no attacks. As a bonus action, mentally order it to move up to 15 ft and handle an object. It keeps at a simple chore until done. The spell ends if it drops to 0 hit points or an order would take it over 60 ft from you."
