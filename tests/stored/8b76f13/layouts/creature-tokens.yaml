version: 1
about: Card stock. Cut out; fold standees on the dots and glue their feet.
size: "{{ who.squares }}in"
design: 1in
shape: round
gap: 3pt
options:
  style: {default: round, choices: [round, standee], about: "Flat round tokens, or fold-up standees."}
parts:
  standee:
    size: "{{ who.squares }}x{{ min(3.8 * who.squares, (aid.room[1] - 1) / 72) }}in"
    design: 1x3.8in
