# The side of a tent or a standee that shows `who`. The plate is metal for PCs, pale for allies and dark for enemies.
version: 2
fill: white
pad: 4pt
gap: 2pt
column:
  - {use: picture-window, grow: 1}
  - use: nameplate
    height: "{{ plate }}pt"
    fill: "{{ 'gold' if who.pc else 'wash' if who.ally else 'night' }}"
    color: reverse
    radius: "{{ 'round' if who.pc else 0.5 }}"
    line: "{{ 2 if who.pc else 0.6 }}"
    pad: [1pt, "{{ 5 if who.pc and plate > 22 else 2.5 }}pt", 3.5pt]
