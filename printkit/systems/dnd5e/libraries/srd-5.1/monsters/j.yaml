- name: Jackal
  size: small
  type: beast
  ac: 12
  hp: 3
  hit_dice: 1d6
  speed: 40
  str: 8
  dex: 15
  con: 11
  int: 3
  wis: 12
  cha: 6
  skills: {perception: 3}
  passive_perception: 13
  cr: "0"
  xp: 10
  traits:
    - {name: Keen Hearing and Smell, text: It has advantage on Perception checks by hearing or smell.}
    - name: Pack Tactics
      text: It has advantage to attack a creature within 5 ft of one of its allies who is not incapacitated.
  actions:
    - {name: Bite, to_hit: 1, range: reach 5 ft, damage: 1d4-1 piercing}
