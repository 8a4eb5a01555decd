- name: Hallow
  level: 5
  school: evocation
  casting_time: 24 h
  range: touch
  components: V, S, M (1,000 gp herbs, oils and incense, consumed)
  duration: until dispelled
  utility: true
  needs_dc: true
  text: |-
    Ward a radius of up to 60 ft that overlaps no other Hallow. Celestials, elementals, fey, fiends and undead (you may exempt types) can't enter, and no one inside is charmed, frightened or possessed by them.
    You may add one effect, for everyone, one faith or following, or one kind of creature: can't be frightened; frightened; darkness or bright light that lower-level spells can't overcome; resistance or vulnerability to one damage type (not bludgeoning, piercing or slashing); the buried can't become undead; no teleporting or planar travel; no sound in or out; or all understand each other.
    A creature that starts its turn there or first enters on a turn may make a Cha save to ignore that effect until it leaves.

- name: Hallucinatory Terrain
  level: 4
  school: illusion
  casting_time: 10 min
  range: 300 ft
  components: V, S, M
  duration: 24 h
  utility: true
  needs_dc: true
  text: Natural terrain in a 150 ft cube looks, sounds and smells like another kind. Structures, gear and creatures are unchanged, and so is its feel. Where touch doesn't give it away, careful study and an Investigation check against your spell DC does; it then looks like a vague overlay.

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
  text: "Target one creature you see. The damage leaves it at least 1 hit point. Fail: its maximum hit points also drop by the damage taken, for 1 h or until an effect that cures disease."

- name: Haste
  level: 3
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  text: "A willing creature you see gets double speed, +2 AC, advantage on Dex saves and an extra action each turn: one weapon attack, Dash, Disengage, Hide or Use an Object. Once the spell ends, it loses all movement and actions until its next turn is over."

- name: Heal
  level: 6
  school: evocation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  healing: "70"
  text: Heal one creature you see, and cure it of blindness, deafness and all disease. Undead and constructs are unaffected.
  upcast: +10 for each slot level above 6th.
  per_slot: 10

- name: Healing Word
  level: 1
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V
  duration: instant
  healing: 1d4
  adds_modifier: true
  text: Heal one creature you see. Undead and constructs are unaffected.
  upcast: +1d4 for each slot level above 1st.
  per_slot: 1d4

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
  text: "A manufactured metal object you see burns everyone touching it, with no save: on casting, and as a bonus action on later turns. One who holds or wears it and takes the damage makes a Con save or drops it, if it can. If it doesn't drop it, pass or fail, it has disadvantage on attacks and checks until the start of your next turn."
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
  text: "When a creature you see in range damages you: that creature saves."
  upcast: +1d10 for each slot level above 1st.
  per_slot: 1d10

- name: Heroes' Feast
  level: 6
  school: conjuration
  casting_time: 10 min
  range: 30 ft
  components: V, S, M (1,000 gp jeweled bowl, consumed)
  duration: instant
  utility: true
  text: You and up to twelve others may eat a feast that takes 1 h. Afterwards each is cured of disease and poison, and for 24 h is immune to poison, can't be frightened, has advantage on Wis saves and adds 2d10 to its current and maximum hit points.

- name: Heroism
  level: 1
  school: enchantment
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  text: A willing creature can't be frightened. At the start of its turn, each turn, it gains your casting modifier in temporary hit points. They go when the spell ends.
  upcast: One more target for each slot level above 1st.
  # Some copies of the SRD lack the upcast.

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
  text: "One creature you see saves, unless its Int is 4 or less. Fail: prone, incapacitated and unable to stand; save again at each turn's end. It also saves, with advantage, whenever it takes damage. A pass ends the spell."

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
  text: "One creature you see saves; undead are unaffected. Fail: paralyzed; save again at each turn's end."
  upcast: One more target for each slot level above 5th, all within 30 ft of each other.
  # Some copies of the SRD garble the range and the repeated save.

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
  text: "One humanoid you see saves. Fail: paralyzed; save again at each turn's end."
  upcast: One more humanoid for each slot level above 2nd, all within 30 ft of each other.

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
  text: Creatures you choose in the area on casting have advantage on all saves, attacks against them have disadvantage, and they give dim light for 5 ft. A fiend or undead that hits one in melee makes a Con save or is blinded until the spell ends.

- name: Hunter's Mark
  level: 1
  school: divination
  casting_time: 1 bonus action
  cost: bonus
  range: 90 ft
  components: V
  duration: 1 h
  concentration: true
  text: Mark a creature you see. Your weapon hits on it deal +1d6, and you have advantage on Perception and Survival checks to find it. If it drops to 0 hit points, a bonus action on a later turn marks another.
  upcast: "3rd or 4th: lasts 8 h. 5th or higher: 24 h."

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
  text: "Each creature in the area that sees the pattern saves. Fail: charmed, and while so charmed, incapacitated with speed 0. It is freed if it takes damage or someone uses an action to shake it."
