- name: Quasit
  size: tiny
  type: fiend
  tags: demon
  ac: 13
  hp: 25
  hit_dice: 10d4
  speed: 40
  str: 5
  dex: 17
  con: 10
  int: 7
  wis: 10
  cha: 10
  initiative: 3
  skills: {stealth: 5}
  resistances: cold, fire, lightning
  immunities: poison, poisoned
  senses: darkvision 120 ft
  passive_perception: 10
  languages: Abyssal, Common
  cr: "1"
  xp: 200
  casting: cha
  spells:
    - from: Invisibility
      limit: by Invisibility
      text: It is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
  traits:
    - {name: Magic Resistance, text: It has advantage on saves against spells and other magic.}
  actions:
    - name: Rend
      to_hit: 5
      range: reach 5 ft
      damage: 1d4+3 slashing
      applies: Poisoned
      text: The target is poisoned until the start of the quasit's next turn.
    - {name: Invisibility, text: It casts Invisibility on itself with no components.}
    - name: Scare
      uses: 1
      per: day
      kind: save
      range: range 20 ft
      save: wis
      dc: 10
      applies: Frightened
      text: "One creature. Fail: frightened for 1 min; save again at each turn's end."
    - name: Shape-Shift
      text: It becomes a bat (speed 10 ft, fly 40 ft), a centipede (40 ft, climb 40 ft) or a toad (40 ft, swim 40 ft), or resumes its true form. Only its speed changes, and its gear does not transform.
