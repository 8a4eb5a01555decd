version: 2
about: Card stock. Cut on the lines; fold standees on the dots, and lock their feet by the slits.
stock: card
piece: token
size: "{{ who.squares * aid.size }}pt"
round_when: aid.shape == 'round' or aid.style == 'round'
options:
  style: {default: flat, choices: [flat, round, standee], about: "Flat tokens, flat ones that are cut round, or fold-up standees."}
  shape: {default: square, choices: [square, round], about: "Square for a paper trimmer, or round. A punch takes either."}
  size: {type: length, default: 1in, about: "The base of a medium creature, like 28mm."}
parts:
  standee:
    size: "{{ who.squares * aid.size }}x{{ min(3.8 * who.squares * aid.size, aid.room[1] - 1) }}pt"
