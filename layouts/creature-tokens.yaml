version: 2
about: Card stock. Cut out; fold standees on the dots and glue their feet.
stock: card
piece: token
size: "{{ who.squares * aid.size }}pt"
shape: round
gap: 3pt
options:
  style: {default: round, choices: [round, standee], about: "Flat round tokens, or fold-up standees."}
  size: {type: length, default: 1in, about: "The base of a medium creature, like 28mm."}
parts:
  standee:
    size: "{{ who.squares * aid.size }}x{{ min(3.8 * who.squares * aid.size, aid.room[1] - 1) }}pt"
