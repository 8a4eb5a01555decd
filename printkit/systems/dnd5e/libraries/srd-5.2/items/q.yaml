- name: Quarterstaff of the Acrobat
  kind: weapon
  rarity: very rare
  attunement: true
  icon: game:bo
  fits: [Quarterstaff]
  bonus: 2
  uses: 1
  per: rest
  text: |-
    You have +2 to attack and damage rolls with it. Holding it, a bonus action makes it a 6 inch rod, a 10 ft pole (as space allows) or a staff. A bonus action turns its dim light (10 ft) on or off; you may also light it after rolling initiative.
    **Staff or pole:** advantage on Dex (Acrobatics).
    **Staff:** throw it (30/120 ft), and it flies back. Once per short or long rest, when an attack hits you, your reaction adds 5 to your AC against it.
