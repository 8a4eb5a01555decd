- name: Bane
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: cha
  text: "Up to three creatures you see save. Fail: it subtracts 1d4 from each of its attack rolls and saves."
  upcast: One more target for each slot level above 1st.

- name: Banishment
  level: 4
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: cha
  text: "One creature you see saves. Fail: it vanishes. A native of this plane is incapacitated in a harmless demiplane. Any other goes to its home plane, and stays there if the spell lasts the full 1 min. Otherwise, when the spell ends, the target returns to its space or the nearest free one."
  upcast: One more target for each slot level above 4th.

- name: Barkskin
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  text: A willing creature's AC is at least 16, whatever armor it wears.

- name: Beacon of Hope
  level: 3
  school: abjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  concentration: true
  text: Any creatures you choose have advantage on Wis saves and death saves, and all healing they receive restores its maximum.

- name: Bestow Curse
  level: 3
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  text: "Fail: one curse you pick, or a like one the GM allows: disadvantage on one ability's checks and saves; disadvantage to attack you; a Wis save at the start of its turn, each turn, or it wastes its action; or your attacks and spells deal it +1d8 necrotic. Remove Curse ends it."
  upcast: "4th: lasts 10 min. 5th or 6th: 8 h. 7th or 8th: 24 h. 9th: until dispelled. From 5th it needs no concentration."

- name: Black Tentacles
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 90 ft
  area: 20 ft square
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  damage: 3d6 bludgeoning
  applies: Restrained
  text: "Ground you see becomes difficult terrain. A creature saves when it starts its turn there or first enters on a turn. Fail: damage, and restrained. One already restrained takes the damage at the start of its turn with no save. It can use its action on a Str or Dex check against your spell DC to get free."

- name: Blade Barrier
  level: 6
  school: evocation
  casting_time: 1 action
  range: 90 ft
  area: 100x5 ft line
  components: V, S
  duration: 10 min
  concentration: true
  save: dex
  damage: 6d10 slashing
  half: true
  text: "Raise a wall of blades 20 ft high and 5 ft thick: straight and up to 100 ft long, or a ring up to 60 ft across. It is difficult terrain and gives three-quarters cover to those behind it. A creature saves when it starts its turn in the wall or first enters on a turn."

- name: Bless
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  text: Up to three creatures may each add 1d4 to every attack roll and save.
  upcast: One more target for each slot level above 1st.

- name: Blight
  level: 4
  school: necromancy
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  save: con
  damage: 8d8 necrotic
  half: true
  text: Target one creature you see. Undead and constructs are unaffected. A plant creature or magical plant saves with disadvantage, and the damage is maximum. An ordinary plant dies with no save.
  upcast: +1d8 for each slot level above 4th.
  per_slot: 1d8

- name: Blindness/Deafness
  level: 2
  school: necromancy
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 1 min
  save: con
  applies: Blinded
  text: "One creature you see saves. Fail: blinded or deafened, as you choose; save again at each turn's end."
  upcast: One more target for each slot level above 2nd.

- name: Blink
  level: 3
  school: transmutation
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  text: Roll 1d20 at the end of your turn, each turn. On 11 or more you go to the Ethereal Plane (it fails if you were there already). You return at the start of your next turn, or when the spell ends, to a free space you see within 10 ft of where you left, or else the nearest. While gone you hear the plane you left and see 60 ft of it, only ethereal creatures affect or are affected by you, and others can't normally perceive you. An action dismisses it.

- name: Blur
  level: 2
  school: illusion
  casting_time: 1 action
  range: self
  components: V
  duration: 1 min
  concentration: true
  text: Attacks against you have disadvantage, unless the attacker needs no sight (blindsight) or sees through illusions (truesight).

- name: Branding Smite
  level: 2
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: 1 min
  concentration: true
  text: Your next weapon hit on a creature deals +2d6 radiant. Until the spell ends, that target is visible, can't turn invisible and gives off dim light for 5 ft.
  upcast: +1d6 for each slot level above 2nd.

- name: Burning Hands
  level: 1
  school: evocation
  casting_time: 1 action
  range: self
  area: 15 ft cone
  components: V, S
  duration: instant
  save: dex
  damage: 3d6 fire
  half: true
  text: Each creature in the area saves. Flammable things that no one wears or carries catch fire.
  upcast: +1d6 for each slot level above 1st.
  per_slot: 1d6
