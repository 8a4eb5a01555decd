- name: Nondetection
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (25 gp diamond dust, consumed)
  duration: 8 h
  utility: true
  text: "A willing creature, or a place or object up to 10 ft each way, is hidden: divination spells cannot target it, and scrying sensors do not perceive it."
