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
  key:
    size: >-
      {{ min(168 * columns|default(3), aid.room[0]) }}x{{ min(aid.room[1], 282 if letters is not defined else
      min(282, 36 + max(22 + 0.3 * letters|max, rows * (20 + 0.28 * letters|sum / letters|length)))) }}pt
