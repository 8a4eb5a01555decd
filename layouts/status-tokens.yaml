version: 2
about: Card stock. Cut on the lines, or use a 1 in punch.
stock: card
piece: token
size: "{{ aid.size }}"
round_when: aid.shape == 'round'
options:
  size: {type: size, default: 1in, about: The tokens' width.}
  shape: {default: square, choices: [square, round], about: "Square for a paper trimmer, or round. A punch takes either."}
  all: {type: flag, default: false, about: "Every status of the system, and not only those that can come up."}
  key: {type: flag, default: true, about: Also print a card with each status's effect.}
parts:
  key: {size: "{{ min(504, aid.room[0]) }}x{{ min(30 + 42 * ceil(listed|default(statuses)|length / clamp(aid.room[0] // 168, 1, 3)), 282, aid.room[1]) }}pt"}
