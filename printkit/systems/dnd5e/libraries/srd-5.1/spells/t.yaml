- name: Telekinesis
  level: 5
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  applies: Restrained
  text: |-
    On casting, and as an action later, move one target you see up to 30 ft any way within range, freeing the last.
    **Creature,** up to Huge: you must win your casting ability check against its Str check. It is restrained, even in midair, until the end of your next turn; repeat the contest to keep hold.
    **Object,** up to 1,000 lb: no roll, but the same contest if worn or carried. You can do fine work with it, such as opening a door.

- name: Telepathic Bond
  level: 5
  school: divination
  casting_time: 1 action
  ritual: true
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Up to eight willing creatures with Int 3 or more can all talk mind to mind, with no shared language, at any distance on the same plane.

- name: Teleport
  level: 7
  school: conjuration
  casting_time: 1 action
  range: 10 ft
  components: V
  duration: instant
  text: |-
    Send yourself and up to eight willing creatures you see, or one object you see (within a 10 ft cube, not held by the unwilling), to a place you know on this plane. It is exact with a permanent circle's sigils, or an object taken from there in the last 6 months. Otherwise the GM rolls 1d100:
    **Well known or in sight:** 1-5 mishap, 6-13 similar, 14-24 off, 25+ exact.
    **Seen a few times:** 1-33 mishap, 34-43 similar, 44-53 off, 54+ exact.
    **Seen once or described:** 1-43 mishap, 44-53 similar, 54-73 off, 74+ exact.
    **No such place:** 1-50 mishap, 51+ similar.
    **Mishap:** each traveller takes 3d10 force; roll again. **Similar:** a place like it, usually the nearest. **Off:** by 1d10 x 1d10 percent of the trip, in a random direction (1d8).

- name: Teleportation Circle
  level: 5
  school: conjuration
  casting_time: 1 min
  range: 10 ft
  components: V, M (50 gp chalks and inks, consumed)
  duration: 1 round
  utility: true
  text: Draw a circle 10 ft across, linked to a permanent circle on this plane whose sigils you know. Until the end of your next turn, whoever enters arrives within 5 ft of that circle, or in the nearest free space. You start knowing two on the Material Plane, and learn another with 1 min of study. Cast in one place daily for a year, it makes a permanent circle.

- name: Thaumaturgy
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 1 min
  utility: true
  text: "Do one. For 1 min: triple your voice's volume, make flames flicker or change brightness or color, shake the ground harmlessly, or change how your eyes look. Or at once: make a sound come from a point, or fling open or slam an unlocked door or window. Up to three lasting effects can run together, and an action dismisses one."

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
  text: "Each creature in a cube that starts from you saves. Fail: also pushed 10 ft away from you. So are loose objects wholly inside. The boom can be heard 300 ft away."
  upcast: +1d8 for each slot level above 1st.
  per_slot: 1d8

- name: Time Stop
  level: 9
  school: transmutation
  casting_time: 1 action
  range: self
  components: V
  duration: instant
  text: You take 1d4+1 turns in a row while no time passes for anyone else. It ends early if anything you do or create affects another creature or what it wears or carries, or if you go over 1,000 ft from where you cast it.

- name: Tiny Hut
  level: 3
  school: evocation
  casting_time: 1 min
  ritual: true
  range: self
  area: 10 ft sphere
  components: V, S, M
  duration: 8 h
  utility: true
  text: A fixed dome covers you and up to nine Medium or smaller creatures; it fails with more or larger ones. Only creatures and objects inside on casting can pass through, and no magic can. Inside it is dry, comfortable, and dim or dark as you wish. You see out, but no one sees in. It ends if you leave.

- name: Tongues
  level: 3
  school: divination
  casting_time: 1 action
  range: touch
  components: V, M
  duration: 1 h
  utility: true
  text: One creature understands all speech it hears, and any listener that knows a language understands it.

- name: Transport via Plants
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 10 ft
  components: V, S
  duration: 1 round
  utility: true
  text: Link an inanimate plant, Large or bigger, to another anywhere on this plane that you have seen or touched. Any creature can step into the first and out of the second for 5 ft of movement.

- name: Tree Stride
  level: 5
  school: conjuration
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  text: Once a round, spend 5 ft of movement to enter a living tree at least your size. You learn where all trees of its kind are within 500 ft. For 5 ft more, step out within 5 ft of it or of any of those that is alive and as big as you. With no movement left, you come out by the tree you entered. You can't end a turn inside one.

- name: True Polymorph
  level: 9
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  save: wis
  text: |-
    Change a creature or loose nonmagical object you see. An unwilling creature saves. No effect on a shapechanger or one at 0 hit points. It reverts if it dies or drops to 0 hit points. Concentrate the full 1 h and it lasts until dispelled.
    **Creature to creature** of CR up to its own CR or level: it takes all the new statistics and hit points, keeping alignment and personality. It does only what that body can, and its gear melds in, unusable. It reverts to its former hit points less any excess damage, and is unconscious only if that takes it to 0.
    **Object to creature** no larger, of CR 9 or less: it is friendly, and acts as you direct on your turn until the full 1 h is up.
    **Creature to object,** gear included: it has the object's statistics and remembers nothing of that time.
  # Older copies of the SRD lack the rule for 0 hit points, and make the change permanent.

- name: True Resurrection
  level: 9
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (25,000 gp diamonds and holy water, consumed)
  duration: instant
  utility: true
  text: A creature dead up to 200 years, not of old age, returns with all its hit points if its soul is willing and free. All wounds, poison, disease and curses are gone, and lost limbs and organs are restored. If no body remains, speak its name and it appears in a new one within 10 ft of you.

- name: True Seeing
  level: 6
  school: divination
  casting_time: 1 action
  range: touch
  components: V, S, M (25 gp eye ointment, consumed)
  duration: 1 h
  text: Out to 120 ft, a willing creature has truesight, spots magically hidden secret doors and sees into the Ethereal Plane.

- name: True Strike
  level: 0
  school: divination
  casting_time: 1 action
  range: 30 ft
  components: S
  duration: 1 round
  concentration: true
  text: Point at a target. Your first attack roll against it on your next turn has advantage, if the spell still lasts.
