version: 1
about: Card stock. Cut out, or use a 1 in punch.
size: "{{ aid.size }}"
design: 1in
shape: round
gap: 3pt
options:
  size: {type: size, default: 1in, about: The tokens' diameter.}
  key: {type: flag, default: true, about: Also print cards with each status's effect.}
parts:
  key: {size: "{{ min(522, aid.room[0]) }}x{{ clamp(42 + 27 * ceil(statuses|length / max(1, aid.room[0] // 170)), 70, 200) }}pt"}
