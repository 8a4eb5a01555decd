- name: Fabricate
  level: 4
  school: transmutation
  casting_time: 10 min
  range: 120 ft
  components: V, S
  duration: instant
  utility: true
  text: Turn raw materials you see into a product of like quality, up to Large (a 10 ft cube or eight joined 5 ft cubes), or Medium (one 5 ft cube) if metal, stone or mineral. It can't make or alter creatures or magic items. Fine work, such as jewelry, weapons, glass or armor, needs your proficiency with the right tools.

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
  text: Objects in the area are outlined, and so is each creature there on casting that fails the save. What is outlined gives dim light for 10 ft and gains nothing from being invisible, and attackers who see it have advantage.

- name: Faithful Hound
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 8 h
  text: "A hound, invisible to all but you and immune to harm, guards a free space you see. It barks if a Small or larger creature comes within 30 ft without your password. It sees invisible and ethereal things and ignores illusions. At the start of your turn it bites one foe within 5 ft of it: your casting modifier + proficiency to hit, 4d8 piercing. It ends if you go over 100 ft away or dismiss it with an action."

- name: False Life
  level: 1
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  text: You gain 1d4+4 temporary hit points.
  upcast: +5 for each slot level above 1st.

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
  text: "Each creature in the area saves. Fail: it drops what it holds and is frightened. On each of its turns it must Dash away from you by the safest route, if it has anywhere to go. It saves again only when it ends a turn with no line of sight to you, and a pass frees it."

- name: Feather Fall
  level: 1
  school: transmutation
  casting_time: 1 reaction
  cost: reaction
  range: 60 ft
  components: V, M
  duration: 1 min
  text: "When you or a creature in range falls: up to five falling creatures slow to 60 ft a round. One that lands in time takes no falling damage and can land upright, which ends the spell for it."

- name: Feeblemind
  level: 8
  school: enchantment
  casting_time: 1 action
  range: 150 ft
  components: V, S, M
  duration: instant
  save: int
  text: "One creature you see takes 4d6 psychic, pass or fail. Fail: its Int and Cha become 1, and it can't cast, activate magic items, understand language or communicate. It still knows, follows and protects its friends. It saves again every 30 days. Greater Restoration, Heal or Wish also ends it."

- name: Find Familiar
  level: 1
  school: conjuration
  casting_time: 1 h
  ritual: true
  range: 10 ft
  components: V, S, M (10 gp charcoal, incense and herbs, consumed)
  duration: instant
  utility: true
  text: |-
    Gain one obedient celestial, fey or fiend with the statistics of a bat, cat, crab, frog, hawk, lizard, octopus, owl, poisonous snake, quipper, rat, raven, sea horse, spider or weasel. It has its own initiative and can't attack. It vanishes at 0 hit points; recasting brings it back or changes its form.
    Within 100 ft you share telepathy, its reaction can deliver your touch spell with your attack bonus, and your action lets you use its senses in place of your own sight and hearing until the start of your next turn. An action dismisses it, for now or for good, or recalls it to within 30 ft.

- name: Find Steed
  level: 2
  school: conjuration
  casting_time: 10 min
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: Bond with one loyal celestial, fey or fiend shaped as a warhorse, pony, camel, elk, mastiff or the like. It has those statistics, with Int at least 6, and understands one of your languages. You share telepathy within 1 mile. While you ride it, a spell that targets only you may target it too. It vanishes at 0 hit points or if you dismiss it with an action; recasting brings it back healed. An action can end the bond.

- name: Find the Path
  level: 6
  school: divination
  casting_time: 1 min
  range: self
  components: V, S, M (100 gp divining tools)
  duration: 24 h
  concentration: true
  utility: true
  text: Name a specific, fixed place on this plane that is familiar to you, or the spell fails. You need an object from there. While on its plane you know its distance and direction, and at each fork which way is shortest, though not which is safest.

- name: Find Traps
  level: 2
  school: divination
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  utility: true
  text: You learn whether any trap lies in range and line of sight, and the general kind of danger, but not where it is. A trap is anything made on purpose to cause a sudden harmful or unwanted effect, magical or not. Natural hazards don't count.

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
  text: Target one creature you see. If this kills a humanoid, it becomes a zombie at the start of your next turn and obeys your spoken orders forever.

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
  text: Target a creature or object. A hit lights a flammable object that no one wears or carries.
  upcast: 2d10 at caster level 5, 3d10 at 11 and 4d10 at 17.

- name: Fire Shield
  level: 4
  school: evocation
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 10 min
  text: "Choose warm (you resist cold) or chill (you resist fire). A creature within 5 ft that hits you with a melee attack takes 2d8: fire if warm, cold if chill. You give bright light for 10 ft and dim for 10 ft more. An action ends it."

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
  text: Place up to ten such cubes, each sharing a face with another. Each creature in them saves. The fire damages objects and lights loose flammable things. You may spare plant life.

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
  text: Each creature in the area saves. The fire goes round corners and lights flammable things that no one wears or carries.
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
  text: >-
    A blade of fire appears in your free hand. As an action, attack with it. It gives bright light for 10 ft and dim for
    10 ft more. If you let go it vanishes, and a bonus action brings it back.
  upcast: +1d6 for every two slot levels above 2nd.

- name: Flame Strike
  level: 5
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 10 ft cylinder
  components: V, S, M
  duration: instant
  save: dex
  damage: 4d6 fire plus 4d6 radiant
  half: true
  text: Each creature in the column, which is 40 ft high, saves.
  upcast: +1d6 fire or radiant, as you choose, for each slot level above 5th.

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
  text: A ball of fire 5 ft across appears in a free space. A creature that ends its turn within 5 ft of it saves. A bonus action rolls it up to 30 ft, over barriers up to 5 ft high and pits up to 10 ft wide; if it rams a creature, it stops and that creature saves. It lights loose flammable things, and gives bright light for 20 ft and dim for 20 ft more.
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
  text: "One creature of flesh that you see saves. Fail: restrained, and it makes a Con save at the end of its turn, each turn, until it has three passes or three failures in any order. Three passes end the spell. Three failures leave it petrified for the duration, or until the effect is removed if you concentrate for the full 1 min. Breaks in the statue carry over if it is restored."

- name: Floating Disk
  level: 1
  school: conjuration
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: A disk 3 ft across floats 3 ft above the ground and holds up to 500 lb; more ends the spell. It stays put while you are within 20 ft, and otherwise follows to keep that close. It takes stairs, slopes and rough ground, but no rise or drop of 10 ft or more. The spell ends if you get over 100 ft from it.

- name: Fly
  level: 3
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 10 min
  concentration: true
  text: A willing creature gains a fly speed of 60 ft. If it is aloft when the spell ends, it falls unless it has a way not to.
  upcast: One more target for each slot level above 3rd.

- name: Fog Cloud
  level: 1
  school: conjuration
  casting_time: 1 action
  range: 120 ft
  area: 20 ft sphere
  components: V, S
  duration: 1 h
  concentration: true
  text: Fog goes round corners and heavily obscures the area. A wind of 10 miles an hour or more clears it.
  upcast: +20 ft of radius for each slot level above 1st.

- name: Forbiddance
  level: 6
  school: abjuration
  casting_time: 10 min
  ritual: true
  range: touch
  components: V, S, M (1,000 gp powdered ruby)
  duration: 24 h
  utility: true
  text: "Ward up to 40,000 sq ft of floor, 30 ft high, not overlapping another such ward. Nothing enters by teleport, portal or planar travel. Name any of celestials, elementals, fey, fiends and undead: they take 5d10 radiant or necrotic (pick on casting) on starting a turn there or first entering on a turn, unless they entered saying your password. Cast there daily for 30 days, it lasts until dispelled and uses up the materials."

- name: Forcecage
  level: 7
  school: evocation
  casting_time: 1 action
  range: 100 ft
  area: 20 ft cube
  components: V, S, M (1,500 gp ruby dust)
  duration: 1 h
  save: cha
  rider_when: to teleport out
  text: Make a fixed, invisible cage up to 20 ft a side (bars 1/2 inch apart), or a solid box up to 10 ft a side that stops all matter and spells. Creatures wholly inside are trapped, with no save; those partly inside or too big are pushed out. Nothing nonmagical or ethereal gets them out. To teleport or change planes out takes a Cha save, and a failure wastes that magic. Dispel Magic can't end it.

- name: Foresight
  level: 9
  school: divination
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: 8 h
  text: A willing creature can't be surprised and has advantage on attacks, checks and saves. Attacks against it have disadvantage. Casting this again ends it.

- name: Freedom of Movement
  level: 4
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  text: A willing creature ignores difficult terrain, and magic can't reduce its speed or make it paralyzed or restrained. For 5 ft of movement it slips any nonmagical restraint or grapple. It moves and attacks underwater with no penalty.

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
  text: "Each creature in the area saves. Water that it strikes freezes 6 inches deep over a 30 ft square for 1 min, trapping surface swimmers (action and Str check against your spell DC to escape). You may keep the globe instead: you or one you give it to can throw it 40 ft or sling it to normal range, and it bursts on impact. It can be set down, but bursts anyway after 1 min."
  upcast: +1d6 for each slot level above 6th.
  per_slot: 1d6
