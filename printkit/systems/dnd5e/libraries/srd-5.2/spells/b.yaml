- name: Bane
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: cha
  text: "Up to three creatures you can see save. Fail: the target takes 1d4 off each of its attack rolls and saves."
  upcast: One more creature for each slot level above 1st.

- name: Banishment
  level: 4
  school: abjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: cha
  applies: Incapacitated
  text: "One creature you can see saves. Fail: it goes to a harmless demiplane, incapacitated. When the spell ends it returns to its space, or the nearest empty one. If the spell runs the full 1 min, an aberration, celestial, elemental, fey or fiend goes instead to a random spot on a plane tied to its type (GM's pick)."
  upcast: One more creature for each slot level above 4th.

- name: Barkskin
  level: 2
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S, M
  duration: 1 h
  text: A willing creature's AC becomes 17 if it would be lower.

- name: Beacon of Hope
  level: 3
  school: abjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  concentration: true
  text: Any creatures you choose have advantage on Wis saves and death saves, and all healing gives them its maximum.

- name: Befuddlement
  level: 8
  school: enchantment
  casting_time: 1 action
  range: 150 ft
  components: V, S, M
  duration: instant
  save: int
  damage: 10d12 psychic
  half: true
  text: "One creature you can see saves. Fail: it also cannot cast spells or take the Magic action. It saves again after every 30 days, and a pass ends this. So does Greater Restoration, Heal or Wish."

- name: Bestow Curse
  level: 3
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  text: "One creature saves. Fail: it bears one curse that you pick:\nIt has disadvantage on checks and saves of one ability.\nIts attacks on you have disadvantage.\nIn combat it makes a Wis save at the start of its turn, and must Dodge on a failure.\nYour attacks and spells that damage it add 1d8 necrotic."
  upcast: "4th: concentration for 10 min. From 5th, no concentration: 8 h at 5th or 6th, 24 h at 7th or 8th, until dispelled at 9th."

- name: Black Tentacles
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 90 ft
  area: 20 ft square
  components: V, S, M
  duration: 1 min
  concentration: true
  save: str
  damage: 3d6 bludgeoning
  applies: Restrained
  text: "Ground you can see becomes difficult terrain. A creature saves if it is there as you cast, enters, or ends its turn there, at most once a turn. Fail: it takes the damage and is restrained until the spell ends. It can use an action to break free with a Str (Athletics) check against your spell DC."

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
  damage: 6d10 force
  half: true
  text: "Raise a wall of blades 20 ft high and 5 ft thick: straight, up to 100 ft long, or a ring up to 60 ft across. It gives three-quarters cover and is difficult terrain. A creature saves if it is in the wall as you cast, enters it, or ends its turn there, at most once a turn."

- name: Bless
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S, M (5 gp holy symbol)
  duration: 1 min
  concentration: true
  text: Up to three creatures add 1d4 to each of their attack rolls and saves.
  upcast: One more creature for each slot level above 1st.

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
  text: One creature you can see saves; a plant creature always fails. Or kill a nonmagical plant that is not a creature, with no save.
  upcast: +1d8 for each slot level above 4th.
  per_slot: 1d8

- name: Blindness/Deafness
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  components: V
  duration: 1 min
  save: con
  applies: Blinded
  text: "One creature you can see saves. Fail: blinded or deafened, as you choose; save again at each turn's end."
  upcast: One more creature for each slot level above 2nd.

- name: Blink
  level: 3
  school: transmutation
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  text: Roll 1d6 at the end of your turn. On 4-6 you slip into the Ethereal Plane (if already there, the spell ends). You see 60 ft into the plane you left, but only ethereal creatures can affect you or be affected, and others need a special sense to notice you. At the start of your next turn, or when the spell ends, return to an empty space you can see within 10 ft of where you left, or else the nearest one.

- name: Blur
  level: 2
  school: illusion
  casting_time: 1 action
  range: self
  components: V
  duration: 1 min
  concentration: true
  text: Attacks on you have disadvantage, unless the attacker perceives you by blindsight or truesight.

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
  text: Each creature in the area saves. Flammable objects there start burning, unless worn or carried.
  upcast: +1d6 for each slot level above 1st.
  per_slot: 1d6
