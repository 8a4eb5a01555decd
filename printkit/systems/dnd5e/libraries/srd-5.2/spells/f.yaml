- name: Fabricate
  level: 4
  school: transmutation
  casting_time: 10 min
  range: 120 ft
  components: V, S
  duration: instant
  utility: true
  text: Turn raw materials you can see into an object of the same stuff and quality. It can be Large (a 10 ft cube, or eight joined 5 ft cubes), or only Medium (a 5 ft cube) if metal, stone or other mineral. It cannot be a creature or magic item. Skilled work, such as weapons or armor, needs proficiency with the right artisan's tools.

- name: Faerie Fire
  level: 1
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 20 ft cube
  components: V
  duration: 1 min
  concentration: true
  save: dex
  text: Light outlines every object in the area, and each creature there that fails the save. Anything outlined gives dim light for 10 ft and gains nothing from being invisible. Attackers who can see it have advantage.

- name: Faithful Hound
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 8 h
  save: dex
  damage: 4d8 force
  text: A watchdog that only you see appears in an empty space in sight. It is intangible, beyond harm, and has truesight 30 ft. It barks loudly when a Small or larger creature comes within 30 ft without your password. At the start of your turn it bites one enemy within 5 ft of it, who saves; a pass takes no damage. A Magic action moves it up to 30 ft. It vanishes if over 300 ft from you.

- name: False Life
  level: 1
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: instant
  text: You gain 2d4+4 temporary HP.
  upcast: +5 temporary HP for each slot level above 1st.

- name: Fear
  level: 3
  school: illusion
  casting_time: 1 action
  range: self
  area: 30 ft cone
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Frightened
  text: "Each creature in the area saves. Fail: it drops what it holds and is frightened. Each turn it must Dash away from you by the safest route, if it has anywhere to go. It saves again only when it ends a turn with no line of sight to you; a pass frees it."

- name: Feather Fall
  level: 1
  school: transmutation
  casting_time: 1 reaction
  cost: reaction
  range: 60 ft
  components: V, M
  duration: 1 min
  text: Cast when you or a creature you can see within 60 ft falls. Up to five falling creatures sink at 60 ft a round. One that lands while the spell lasts takes no falling damage, and the spell ends for it.

- name: Find Familiar
  level: 1
  school: conjuration
  casting_time: 1 h
  ritual: true
  range: 10 ft
  components: V, S, M (10 gp incense, consumed)
  duration: instant
  utility: true
  text: "A celestial, fey or fiend spirit serves you with the statistics of a CR 0 beast, such as a Bat, Cat, Owl or Rat. It obeys you, rolls its own initiative, and can take any action but cannot attack. You can have only one; recasting changes its form.\nWithin 100 ft you speak with it by telepathy, and it can use its reaction to deliver a touch spell as you cast it. With a bonus action you see and hear through it, special senses included, until the start of your next turn.\nAt 0 HP it vanishes until you recast. A Magic action sends it to a pocket dimension, or recalls it to an empty space within 30 ft. At 0 HP or when sent away, it leaves its gear behind. You can also dismiss it for good."

- name: Find Steed
  level: 2
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  needs_dc: true
  text: "Summon a loyal Large celestial, fey or fiend steed, replacing any earlier one. It shares your initiative and is a controlled mount. If you are incapacitated, it acts right after you, to protect you. It vanishes, leaving its gear, at 0 HP or if you die; recast for it or another. L is the slot's level.\n**Steed:** AC 10 + L, HP 5 + 10 x L (L d10 Hit Dice), speed 60 ft, Str +4, Dex +1, Con +2, Int -2, Wis +1, Cha -1, passive Perception 11, telepathy with you to 1 mile. Within 5 ft, it regains as many HP as you do from a spell of level 1 or higher.\n**Slam:** your spell attack bonus, reach 5 ft, 1d8 + L radiant (celestial), psychic (fey) or necrotic (fiend).\n**Bonus action, once per long rest.** Celestial: a creature within 5 ft regains 2d8 + L HP. Fey: it and its rider teleport to an empty space within 60 ft. Fiend: a creature it can see within 60 ft makes a Wis save against your spell DC or is frightened until the end of your next turn."
  upcast: From 4th, it also has fly 60 ft.

- name: Find the Path
  level: 6
  school: divination
  casting_time: 1 min
  range: self
  components: V, S, M (100 gp divination tools)
  duration: 1 day
  concentration: true
  utility: true
  text: Name a specific, unmoving place on this plane that is familiar to you; anything else fails. While on its plane you know its distance and direction, and at each fork, which way is most direct.

- name: Find Traps
  level: 2
  school: divination
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  utility: true
  text: You learn whether any trap is in range and in line of sight, and the general kind of danger, but not where it is. A trap is anything made to harm or endanger, including Alarm and Glyph of Warding. Natural hazards do not count.

- name: Finger of Death
  level: 7
  school: necromancy
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  save: con
  damage: 7d8+30 necrotic
  half: true
  text: One creature you can see saves. If this kills a humanoid, it becomes a Zombie at the start of your next turn and obeys your spoken orders.

- name: Fire Bolt
  level: 0
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d10 fire
  scales: true
  text: Attack a creature or object. A flammable object starts burning when hit, unless worn or carried.
  upcast: 2d10 at level 5, 3d10 at 11, 4d10 at 17.

- name: Fire Shield
  level: 4
  school: evocation
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 10 min
  text: "You give bright light for 10 ft and dim for 10 ft more. Pick a shield:\n**Warm:** you resist cold. A creature within 5 ft that hits you with a melee attack takes 2d8 fire.\n**Chill:** you resist fire. Such an attacker takes 2d8 cold."

- name: Fire Storm
  level: 7
  school: evocation
  casting_time: 1 action
  range: 150 ft
  area: 10 ft cube
  components: V, S
  duration: instant
  save: dex
  damage: 7d10 fire
  half: true
  text: Place up to ten such cubes, each touching at least one other. Each creature in them saves. Flammable objects there start burning, unless worn or carried.

- name: Fireball
  level: 3
  school: evocation
  casting_time: 1 action
  range: 150 ft
  area: 20 ft sphere
  components: V, S, M
  duration: instant
  save: dex
  damage: 8d6 fire
  half: true
  text: Each creature in the area saves. Flammable objects there start burning, unless worn or carried.
  upcast: +1d6 for each slot level above 3rd.
  per_slot: 1d6

- name: Flame Blade
  level: 2
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S, M
  duration: 10 min
  concentration: true
  attack: melee
  damage: 3d6 fire
  adds_modifier: true
  text: >-
    A blade of fire forms in your free hand. With a Magic action, attack with it. It gives bright light for 10 ft and
    dim for 10 ft more. It vanishes if you let go; a bonus action brings it back.
  upcast: +1d6 for each slot level above 2nd.
  per_slot: 1d6

- name: Flame Strike
  level: 5
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 10 ft cylinder
  components: V, S, M
  duration: instant
  save: dex
  damage: 5d6 fire plus 5d6 radiant
  half: true
  text: Each creature in the area, which is 40 ft high, saves.
  upcast: +1d6 fire and +1d6 radiant for each slot level above 5th.
  per_slot: 1d6 fire plus 1d6 radiant

- name: Flaming Sphere
  level: 2
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  damage: 2d6 fire
  half: true
  text: A ball of fire 5 ft across appears on empty ground. A creature that ends its turn within 5 ft of it saves. A bonus action rolls it up to 30 ft, over barriers up to 5 ft high and pits up to 10 ft wide. If it rolls into a creature, that creature saves and the ball stops for the turn. It ignites flammable objects it touches, unless worn or carried, and gives bright light for 20 ft and dim for 20 ft more.
  upcast: +1d6 for each slot level above 2nd.
  per_slot: 1d6

- name: Flesh to Stone
  level: 6
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  applies: Restrained
  text: "One creature you can see saves; a construct always passes. Pass: speed 0 until the start of your next turn. Fail: restrained; save again at each turn's end until it has three passes (the spell ends) or three failures (petrified while the spell lasts), in any order. If you concentrate for the full 1 min, it stays petrified until Greater Restoration or similar magic frees it."

- name: Floating Disk
  level: 1
  school: conjuration
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: A disk 3 ft across floats 3 ft above the ground in an empty space you can see. It carries 500 lb; any more ends the spell. It stays still while you are within 20 ft, and otherwise follows to keep that close. It manages stairs, slopes and rough ground, but no rise or drop of 10 ft or more. The spell ends if you are over 100 ft from it.

- name: Fly
  level: 3
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 10 min
  concentration: true
  text: A willing creature gains fly 60 ft and can hover. If it is aloft when the spell ends, it falls unless it has some way to stop.
  upcast: One more creature for each slot level above 3rd.

- name: Fog Cloud
  level: 1
  school: conjuration
  casting_time: 1 action
  range: 120 ft
  area: 20 ft sphere
  components: V, S
  duration: 1 h
  concentration: true
  text: Fog heavily obscures the area. Strong wind, such as Gust of Wind, clears it.
  upcast: +20 ft radius for each slot level above 1st.

- name: Forbiddance
  level: 6
  school: abjuration
  casting_time: 10 min
  ritual: true
  range: touch
  components: V, S, M (1,000 gp ruby dust)
  duration: 1 day
  utility: true
  text: Ward up to 40,000 square feet, 30 ft high, overlapping no other such ward. Nobody can enter by teleport, portal or planar travel. Pick radiant or necrotic, and any of aberrations, celestials, elementals, fey, fiends and undead. They take 5d10 on first entering in a turn or ending a turn there, unless they said your password (if any) as they entered. Cast daily there for 30 days, it lasts until dispelled, and the last casting consumes the dust.

- name: Forcecage
  level: 7
  school: evocation
  casting_time: 1 action
  range: 100 ft
  area: 20 ft cube
  components: V, S, M (1,500 gp ruby dust, consumed)
  duration: 1 h
  concentration: true
  save: cha
  rider_when: to teleport out
  text: "Make a fixed, invisible cage up to 20 ft a side (half-inch bars and gaps), or a solid box up to 10 ft a side that stops all matter and spells. Creatures wholly inside are trapped; those partly inside or too big are pushed out. Only magic gets one out: teleporting or planar travel needs a Cha save first, and a failure wastes that magic. It blocks ethereal travel, and Dispel Magic cannot end it."

- name: Foresight
  level: 9
  school: divination
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: 8 h
  text: A willing creature has advantage on attack rolls, ability checks and saves, and attacks on it have disadvantage. Casting this again ends it.

- name: Freedom of Movement
  level: 4
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  text: A willing creature ignores difficult terrain and can swim at its speed. Magic cannot lower its speed or make it paralyzed or restrained. For 5 ft of movement it slips out of any nonmagical restraint, such as manacles or being grappled.
  upcast: One more creature for each slot level above 4th.

- name: Freezing Sphere
  level: 6
  school: evocation
  casting_time: 1 action
  range: 300 ft
  area: 60 ft sphere
  components: V, S, M
  duration: instant
  save: con
  damage: 10d6 cold
  half: true
  text: "Each creature in the area saves. Water it strikes freezes 6 inches deep over a 30 ft square for 1 min. Surface swimmers there are restrained; escape takes an action and a Str (Athletics) check against your spell DC.\nYou may hold the globe instead. You or a creature you give it to can set it down, throw it 40 ft or sling it to normal range. It bursts on impact, or by itself after 1 min."
  upcast: +1d6 for each slot level above 6th.
  per_slot: 1d6
