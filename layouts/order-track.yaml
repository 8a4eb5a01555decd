version: 2
about: Card stock. Cut the chits apart, and lay the track where all who roll can reach it.
stock: card
piece: chit
size: "{{ aid.size }}pt"
design: 18mm
options:
  size: {type: length, default: 18mm, about: "The side of a chit. The track's spots grow with it."}
parts:
  board: {size: "{{ board_width }}x{{ board_height }}pt"}
  sides: {size: "{{ min(aid.room[0], max(400, 4 * aid.size + 120)) }}x{{ 170 + aid.size + 22 * phases|length }}pt"}
