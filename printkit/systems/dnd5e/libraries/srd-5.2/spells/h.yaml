- name: Hallow
  level: 5
  school: abjuration
  casting_time: 24 h
  range: touch
  area: 60 ft sphere
  components: V, S, M (1,000 gp incense, consumed)
  duration: until dispelled
  utility: true
  text: "Ward a radius up to 60 ft; it fails if it overlaps another Hallow. Pick any of aberrations, celestials, elementals, fey, fiends and undead. They cannot willingly enter, and nobody inside is possessed, charmed or frightened by them. Add one effect inside.\n**On creature types you pick:** they cannot be frightened; they are frightened; they resist one damage type; they are vulnerable to one; they cannot teleport or plane-travel in or out; or they can talk with anyone there despite language.\n**Or on the place:** darkness, proof against normal light and that of lower-level spells; bright light, proof against the darkness of lower-level spells; bodies buried there cannot become undead; or no sound comes out or gets in."

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  casting_time: 10 min
  range: 300 ft
  area: 150 ft cube
  components: V, S, M
  duration: 24 h
  utility: true
  needs_dc: true
  text: Natural terrain looks, sounds and smells like another kind. Buildings, gear and creatures are unchanged. It feels as it really is, so those who enter will likely notice. If touch does not reveal it, it takes the Study action and an Int (Investigation) check against your spell DC. One who knows sees a faint image over the real ground.

- name: Harm
  level: 6
  school: necromancy
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  save: con
  damage: 14d6 necrotic
  half: true
  text: "One creature you can see saves. Fail: its maximum HP also drops by the damage it took, but not below 1."

- name: Haste
  level: 3
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  text: A willing creature you can see has double speed, +2 AC and advantage on Dex saves. Each turn it has one extra action, only for Attack (a single attack), Dash, Disengage, Hide or Utilize. When the spell ends it is incapacitated, with speed 0, until the end of its next turn.

- name: Heal
  level: 6
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  healing: "70"
  text: One creature you can see regains HP, and is no longer blinded, deafened or poisoned.
  upcast: +10 HP for each slot level above 6th.
  per_slot: 10

- name: Healing Word
  level: 1
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V
  duration: instant
  healing: 2d4
  adds_modifier: true
  text: One creature you can see regains HP.
  upcast: +2d4 for each slot level above 1st.
  per_slot: 2d4

- name: Heat Metal
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  damage: 2d8 fire
  save: con
  rider_when: if held or worn
  text: "A crafted metal object you can see glows hot. Any creature touching it takes the damage, with no save; a bonus action on later turns repeats this if it is in range. A creature so damaged while holding or wearing it makes a Con save. Fail: it drops the object if it can. If it does not drop it, it has disadvantage on attacks and ability checks until the start of your next turn."
  upcast: +1d8 for each slot level above 2nd.
  per_slot: 1d8

- name: Hellish Rebuke
  level: 1
  school: evocation
  casting_time: 1 reaction
  cost: reaction
  range: 60 ft
  components: V, S
  duration: instant
  save: dex
  damage: 2d10 fire
  half: true
  text: Cast when a creature you can see within 60 ft damages you. That creature saves.
  upcast: +1d10 for each slot level above 1st.
  per_slot: 1d10

- name: Heroes' Feast
  level: 6
  school: conjuration
  casting_time: 10 min
  range: self
  components: V, S, M (1,000 gp jeweled bowl, consumed)
  duration: instant
  utility: true
  text: A feast for up to twelve appears in an empty 10 ft cube beside you, and takes 1 h to eat. For 24 h after that, each diner resists poison damage, cannot be frightened or poisoned, and adds 2d10 to its maximum HP, gaining as many HP.

- name: Heroism
  level: 1
  school: enchantment
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  text: A willing creature cannot be frightened. At the start of its turn it gains your casting modifier in temporary HP.
  upcast: One more creature for each slot level above 1st.

- name: Hex
  level: 1
  school: enchantment
  casting_time: 1 bonus action
  cost: bonus
  range: 90 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  text: Curse a creature you can see. Each of your attack rolls that hits it deals +1d6 necrotic, and it has disadvantage on checks with one ability that you pick. If it drops to 0 HP, a bonus action on a later turn curses a new creature.
  upcast: It lasts 4 h at 2nd, 8 h at 3rd or 4th, 24 h at 5th or higher.

- name: Hideous Laughter
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Incapacitated
  text: "One creature you can see saves. Fail: prone and incapacitated, and it cannot get up; save again at each turn's end. It also saves, with advantage, whenever it takes damage. A pass ends the spell."
  upcast: One more creature for each slot level above 1st.

- name: Hold Monster
  level: 5
  school: enchantment
  casting_time: 1 action
  range: 90 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Paralyzed
  text: "One creature you can see saves. Fail: paralyzed; save again at each turn's end."
  upcast: One more creature for each slot level above 5th.

- name: Hold Person
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Paralyzed
  text: "One humanoid you can see saves. Fail: paralyzed; save again at each turn's end."
  upcast: One more humanoid for each slot level above 2nd.

- name: Holy Aura
  level: 8
  school: abjuration
  casting_time: 1 action
  range: self
  area: 30 ft emanation
  components: V, S, M (1,000 gp reliquary)
  duration: 1 min
  concentration: true
  save: con
  applies: Blinded
  rider_when: if a fiend or undead hits in melee
  text: "While in the area, creatures you choose have advantage on saves, and attacks on them have disadvantage. A fiend or undead that hits one with a melee attack makes a Con save. Fail: blinded until the end of its next turn."

- name: Hunter's Mark
  level: 1
  school: divination
  casting_time: 1 bonus action
  cost: bonus
  range: 90 ft
  components: V
  duration: 1 h
  concentration: true
  text: Mark a creature you can see. Each of your attack rolls that hits it deals +1d6 force, and you have advantage on Perception and Survival checks to find it. If it drops to 0 HP, a bonus action moves the mark to another creature you can see in range.
  upcast: It lasts 8 h at 3rd or 4th, 24 h at 5th or higher.

- name: Hypnotic Pattern
  level: 3
  school: illusion
  casting_time: 1 action
  range: 120 ft
  area: 30 ft cube
  components: S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  text: "Each creature in the area that can see the pattern saves. Fail: charmed, and while charmed it is incapacitated with speed 0. It is freed if it takes damage or someone spends an action to shake it."
