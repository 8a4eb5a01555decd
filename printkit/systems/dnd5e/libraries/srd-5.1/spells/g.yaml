- name: Gaseous Form
  level: 3
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  text: A willing, corporeal creature and its gear become mist, until it drops to 0 hit points. It moves only by flying 10 ft, and hovers even if stunned or incapacitated. It can share creatures' spaces and pass through cracks, but not liquids. It resists nonmagical damage and has advantage on Str, Dex and Con saves. It can't talk, attack, cast, or use or drop objects.

- name: Gate
  level: 9
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M (5,000 gp diamond)
  duration: 1 min
  concentration: true
  text: Open a round portal, 5 to 20 ft across, from a free space you see to an exact spot on another plane. Whatever enters its front, on either plane, comes out in the nearest free space. Deities and planar rulers can bar it from their presence or realms. If you speak the real name of a creature on another plane, it opens beside that creature and pulls it through to you. You have no control over it.

- name: Geas
  level: 5
  school: enchantment
  casting_time: 1 min
  range: 60 ft
  components: V
  duration: 30 days
  save: wis
  applies: Charmed
  utility: true
  text: "Give an order to a creature you see that understands you. Fail: charmed, and it takes 5d10 psychic when it acts directly against the order, at most once a day. An order that means certain death ends the spell. So does your action, Remove Curse, Greater Restoration or Wish."
  upcast: "7th or 8th: lasts 1 year. 9th: until one of those spells ends it."

- name: Gentle Repose
  level: 2
  school: necromancy
  casting_time: 1 action
  ritual: true
  range: touch
  components: V, S, M
  duration: 10 days
  utility: true
  text: A corpse or other remains can't decay or become undead. These days don't count toward the time limit of Raise Dead and similar spells.

- name: Giant Insect
  level: 4
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 10 min
  concentration: true
  text: Up to ten centipedes, three spiders, five wasps or one scorpion become their giant kinds; the GM may allow similar creatures. They obey your spoken orders and act on your turn. One shrinks back at 0 hit points, or when you use an action to release it.

- name: Glibness
  level: 8
  school: transmutation
  casting_time: 1 action
  range: self
  components: V
  duration: 1 h
  utility: true
  text: On any Cha check you may treat the die as a 15. Magic that tests for lies always finds you truthful.

- name: Globe of Invulnerability
  level: 6
  school: abjuration
  casting_time: 1 action
  range: self
  area: 10 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  text: A barrier forms around you and stays where it is. Spells of up to 5th level cast from outside have no effect on anything or any area inside, even if cast with a higher slot.
  upcast: It blocks spells one level higher for each slot level above 6th.

- name: Glyph of Warding
  level: 3
  school: abjuration
  casting_time: 1 h
  range: touch
  components: V, S, M (200 gp incense and diamond dust, consumed)
  duration: until dispelled
  utility: true
  needs_dc: true
  text: |-
    Put a nearly invisible glyph on a surface (up to 10 ft across) or in an object that closes; moving the object over 10 ft ends it harmlessly. Finding it takes Investigation against your spell DC. Set any trigger and exceptions, such as a password. It fires once, as you chose:
    **Runes:** each creature in a 20 ft sphere, round corners, makes a Dex save against 5d8 acid, cold, fire, lightning or thunder (your pick); half on a pass.
    **Spell:** cast into it a prepared spell of up to 3rd level that targets one creature or an area. It targets or centers on the intruder, whom anything summoned attacks, and runs its full duration with no concentration.
  upcast: Runes +1d8 for each slot level above 3rd, or store a spell of up to the slot's level.

- name: Goodberry
  level: 1
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: instant
  utility: true
  text: Make up to ten berries, which keep their magic for 24 h. Eating one takes an action, restores 1 hit point and feeds a creature for a day.

- name: Grease
  level: 1
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  area: 10 ft square
  components: V, S, M
  duration: 1 min
  save: dex
  applies: Prone
  text: "The ground becomes difficult terrain. A creature saves if it stands there when you cast, enters the area or ends its turn there. Fail: it falls prone."

- name: Greater Invisibility
  level: 4
  school: illusion
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  applies: Invisible
  text: You or another creature is invisible, with whatever it wears or carries. Attacking or casting does not end it.

- name: Greater Restoration
  level: 5
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (100 gp diamond dust, consumed)
  duration: instant
  text: "Remove one of these from a creature: one level of exhaustion; one effect that has it charmed or petrified; one curse, or its attunement to a cursed item; all reduction of one ability score; or one effect that lowers its maximum hit points."

- name: Guardian of Faith
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 8 h
  save: dex
  damage: 20 radiant
  half: true
  text: A Large guardian fills a free space you see. A creature hostile to you saves the first time on a turn that it moves to a space within 10 ft of the guardian. The guardian vanishes once it has dealt 60 damage in all.

- name: Guards and Wards
  level: 6
  school: abjuration
  casting_time: 10 min
  range: touch
  components: V, S, M (10 gp silver rod)
  duration: 24 h
  utility: true
  text: |-
    Ward up to 2,500 sq ft of connected floor (such as a 50 ft square), 20 ft high. You may exempt individuals or set a password.
    **Corridors** are heavily obscured by fog; at each fork, others have a 50% chance to mistake their direction for its opposite.
    **Doors** are under Arcane Lock, and up to ten look like wall.
    **Stairs** are filled as by Web, which regrows in 10 min.
    **Add one:** Dancing Lights in four corridors; Magic Mouth in two places; Stinking Cloud in two places (back within 10 min if blown away); Gust of Wind in one corridor or room; or Suggestion on those who enter one 5 ft square.
    Dispel Magic removes only one effect at a time. Cast there daily for a year, it is permanent.

- name: Guidance
  level: 0
  school: divination
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  utility: true
  text: A willing creature may add 1d4 to one ability check, choosing before or after it rolls. That ends the spell.

- name: Guiding Bolt
  level: 1
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: 1 round
  attack: ranged
  damage: 4d6 radiant
  text: "Hit: the next attack on that creature has advantage, if made before your next turn ends."
  upcast: +1d6 for each slot level above 1st.
  per_slot: 1d6

- name: Gust of Wind
  level: 2
  school: evocation
  casting_time: 1 action
  range: self
  area: 60x10 ft line
  components: V, S, M
  duration: 1 min
  concentration: true
  save: str
  text: "A creature that starts its turn in the wind saves. Fail: pushed 15 ft away from you along the line. Moving toward you in it costs 2 ft for each 1 ft. It clears gas and vapor and puts out open flames, with a 50% chance for sheltered ones. A bonus action aims it another way."
