- name: Vampiric Touch
  level: 3
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  attack: melee
  damage: 3d6 necrotic
  text: Attack a creature in reach. You regain half the necrotic damage dealt. Your action on each later turn can repeat the attack.
  upcast: +1d6 for each slot level above 3rd.
  per_slot: 1d6

- name: Vicious Mockery
  level: 0
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  save: wis
  damage: 1d4 psychic
  scales: true
  text: "One creature you see saves if it can hear you, whether or not it understands. Fail: damage, and disadvantage on its next attack roll before its next turn ends."
  upcast: 2d4 at caster level 5, 3d4 at 11 and 4d4 at 17.
