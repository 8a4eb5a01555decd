- name: Telekinesis
  level: 5
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  save: str
  applies: Restrained
  text: "As you cast, or by Magic action later, move one Huge or smaller target you can see up to 30 ft, within range. A new target frees the last.\n**Creature:** it saves. Fail: moved, and restrained until the end of your next turn. If lifted, it falls then unless you repeat this and it fails again.\n**Object:** if worn or carried, its holder saves to keep it. You can also do fine work, such as using a simple tool or opening a door."

- name: Telepathic Bond
  level: 5
  school: divination
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Up to eight willing creatures can all talk by telepathy, at any distance on one plane, with no shared language. It does nothing for a creature with no language at all.

- name: Teleport
  level: 7
  school: conjuration
  casting_time: 1 action
  range: 10 ft
  components: V
  duration: instant
  text: "Send yourself and up to eight willing creatures you can see, or one object you can see (up to Large, not held or carried by an unwilling creature), to a place you know on this plane. It is exact if you know the sigils of a permanent circle there, or have an object taken from there in the last six months. Otherwise the GM rolls 1d100:\n**Often visited, studied or in sight:** 1-5 mishap, 6-13 similar, 14-24 off, 25+ exact.\n**Seen more than once:** 1-33 mishap, 34-43 similar, 44-53 off, 54+ exact.\n**Seen once or described:** 1-43 mishap, 44-53 similar, 54-73 off, 74+ exact.\n**No such place:** 1-50 mishap, 51+ similar.\n**Mishap:** each traveler takes 3d10 force; roll again. **Similar:** the nearest place like it in look or theme. **Off:** 2d12 miles away (1d8: 1 is east, then clockwise)."

- name: Teleportation Circle
  level: 5
  school: conjuration
  casting_time: 1 min
  range: 10 ft
  components: V, M (50 gp rare inks, consumed)
  duration: 1 round
  utility: true
  text: Draw a circle of 5 ft radius, linked until the end of your next turn to a permanent circle on this plane whose sigils you know. A creature that enters arrives within 5 ft of that one, or in the nearest empty space. You start out knowing two on the Material Plane (GM's pick), and can learn another with 1 min of study. Cast daily in one place for 365 days, it makes a permanent circle.

- name: Thaumaturgy
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 1 min
  utility: true
  text: "For 1 min, do one: change how your eyes look; triple your voice's volume, with advantage on Intimidation checks; make flames flicker, brighten, dim or change color; shake the ground harmlessly. Up to three of these can run at once. Or, for an instant, fling an unlocked door or window open or shut, or make a sound come from a point in range."

- name: Thunderwave
  level: 1
  school: evocation
  casting_time: 1 action
  range: self
  area: 15 ft cube
  components: V, S
  duration: instant
  save: con
  damage: 2d8 thunder
  half: true
  text: "Each creature in the cube, which spreads out from you, saves. Fail: also pushed 10 ft away. Loose objects wholly inside are pushed as far. The boom carries 300 ft."
  upcast: +1d8 for each slot level above 1st.
  per_slot: 1d8

- name: Time Stop
  level: 9
  school: transmutation
  casting_time: 1 action
  range: self
  components: V
  duration: instant
  text: You take 1d4+1 turns in a row while time stands still for all others. It ends early if your actions or effects affect another creature or anything that one wears or carries, or if you go over 1,000 ft from where you cast.

- name: Tiny Hut
  level: 3
  school: evocation
  casting_time: 1 min
  ritual: true
  range: self
  area: 10 ft emanation
  components: V, S, M
  duration: 8 h
  utility: true
  text: A fixed shelter forms; it fails unless every creature in the area fits wholly inside. Only creatures and objects inside as you cast can pass through it. Spells of level 3 or lower, and their effects, cannot cross. It is dry and comfortable, dim or dark as you wish (no action), opaque from outside and clear from within. It ends if you leave or cast it again.

- name: Tongues
  level: 3
  school: divination
  casting_time: 1 action
  range: touch
  components: V, M
  duration: 1 h
  utility: true
  text: One creature understands every spoken or signed language. Its own speech or signing is understood by anyone who hears or sees it and knows any language.

- name: Transport via Plants
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 10 ft
  components: V, S
  duration: 1 min
  utility: true
  text: Link an inanimate plant, Large or bigger, to another anywhere on this plane that you have seen or touched. Any creature can spend 5 ft of movement to step into the first and out of the second.

- name: Tree Stride
  level: 5
  school: conjuration
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  text: Once on each of your turns, spend 5 ft of movement to enter a living tree at least your size. You learn where all trees of its kind within 500 ft are. Spend 5 ft more to step out within 5 ft of it, or of any of those that is alive and at least your size. With no movement left, you come out within 5 ft of the tree you entered. You cannot end a turn inside a tree.

- name: True Polymorph
  level: 9
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  save: wis
  text: "Transform a creature you can see, or a nonmagical object in sight that nobody wears or carries. An unwilling creature saves to resist. It ends if the target dies or is destroyed. Concentrate for the full 1 h and it lasts until dispelled.\n**Creature to creature** of CR up to its CR or level: it uses the new statistics and anatomy but keeps its HP, Hit Dice, alignment and personality. It gains the form's HP as temporary HP, lost when the spell ends. It cannot speak or cast, and its gear melds in and gives no benefit.\n**Object to creature** no bigger, up to CR 9: it is friendly to your side, acts right after you and obeys you. After 1 h you lose control, though it may stay friendly.\n**Creature to nonmagical object** no bigger, gear and all: it has the object's statistics, and later recalls nothing of that time."

- name: True Resurrection
  level: 9
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (25,000 gp of diamonds, consumed)
  duration: instant
  utility: true
  text: "A creature dead for up to 200 years, not of old age, returns with full HP. Its wounds, poisons, magical contagions and curses are gone, and lost organs and limbs return. An undead comes back as it was before undeath. If no body remains, speak its name: it appears in a new one, in an empty space within 10 ft."

- name: True Seeing
  level: 6
  school: divination
  casting_time: 1 action
  range: touch
  components: V, S, M (25 gp mushroom powder, consumed)
  duration: 1 h
  text: A willing creature gains truesight 120 ft.

- name: True Strike
  level: 0
  school: divination
  casting_time: 1 action
  range: self
  components: S, M (a weapon worth 1 cp or more that you are proficient with)
  duration: instant
  text: Make one attack with the weapon, using your casting ability instead of Str or Dex, to hit and for damage. It deals radiant or its usual type, as you choose.
  upcast: Either way it adds 1d6 radiant at level 5, 2d6 at 11, 3d6 at 17.

- name: Tsunami
  level: 8
  school: conjuration
  casting_time: 1 min
  range: 1 mile
  area: 300x50 ft line
  components: V, S
  duration: 6 rounds
  concentration: true
  save: str
  damage: 6d10 bludgeoning
  half: true
  text: "A wall of water rises, up to 300 ft long, 300 ft high and 50 ft thick. Each creature in it saves.\nAt the start of your turn it moves 50 ft away from you, carrying those inside. Each creature up to Huge that is in it or is run over makes a Str save or takes 5d10 bludgeoning, at most once a round. At that turn's end the wall is 50 ft lower and this damage drops by 1d10. At 0 ft the spell ends.\nA creature inside needs a Str (Athletics) check against your spell DC to swim at all, and falls to the ground if it leaves."
