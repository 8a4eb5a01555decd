- name: Nondetection
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (25 gp diamond dust, consumed)
  duration: 8 h
  utility: true
  text: A willing creature, or a place or object up to 10 ft across, is hidden from scrying sensors, and no divination can target it.
