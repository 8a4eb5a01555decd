- name: Raise Dead
  level: 5
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (500 gp diamond, consumed)
  duration: instant
  utility: true
  text: A creature dead for up to 10 days, and not undead when it died, returns with 1 HP. Its poisons are cured and its mortal wounds close. Lost body parts do not return, and the spell fails if a vital one is missing. It has -4 to attack rolls, ability checks and saves; each long rest eases this by 1.

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: con
  text: "One creature saves. Fail: it has disadvantage on attacks, checks and saves that use Str, and takes 1d8 off all its damage rolls; save again at each turn's end. If it passes the first save, its next attack before the start of your next turn has disadvantage."

- name: Ray of Frost
  level: 0
  school: evocation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d8 cold
  scales: true
  text: "Attack one creature. Hit: it loses 10 ft of speed until the start of your next turn."
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Ray of Sickness
  level: 1
  school: necromancy
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 2d8 poison
  applies: Poisoned
  text: "Attack one creature. Hit: poisoned until the end of your next turn, with no save."
  upcast: +1d8 for each slot level above 1st.
  per_slot: 1d8

- name: Regenerate
  level: 7
  school: transmutation
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: 1 h
  healing: 4d8+15
  utility: true
  text: One creature regains HP, and then 1 HP at the start of its turn while the spell lasts. Severed parts grow back after 2 min.

- name: Reincarnate
  level: 5
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp rare oils, consumed)
  duration: instant
  utility: true
  text: "Touch any part of a humanoid dead for up to 10 days. Its soul is called into a new body. The GM picks a playable species, or roll 1d10: 1 roll again, 2 dragonborn, 3 dwarf, 4 elf, 5 gnome, 6 goliath, 7 halfling, 8 human, 9 orc, 10 tiefling. It keeps its memories and abilities, but swaps its old species' traits for the new ones, making any choices they offer."

- name: Remove Curse
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  utility: true
  text: End every curse on one creature or object. A cursed magic item stays cursed, but its owner's attunement breaks, so that it can be taken off or thrown away.

- name: Resilient Sphere
  level: 4
  school: abjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  text: Seal a creature or object up to Large in a weightless globe; an unwilling creature saves to avoid it. No object, energy, spell or damage passes in or out, but the occupant can breathe. It can use an action to roll the globe at half its speed, and others can pick the globe up and move it. The globe is immune to damage, but Disintegrate destroys it, sparing what is inside.

- name: Resistance
  level: 0
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  text: Pick any damage type but force or psychic. Once a turn, when a willing creature takes that damage, it takes 1d4 less.

- name: Resurrection
  level: 7
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp diamond, consumed)
  duration: instant
  utility: true
  text: A creature dead for up to 100 years, not of old age and not while undead, returns with full HP. Its poisons are cured, mortal wounds close and lost parts return. It has -4 to attack rolls, ability checks and saves; each long rest eases this by 1. If it was dead 365 days or more, then until you finish a long rest you cannot cast, and have disadvantage on those rolls.

- name: Reverse Gravity
  level: 7
  school: transmutation
  casting_time: 1 action
  range: 100 ft
  area: 50 ft cylinder
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  text: Every unanchored creature and object in the area falls up to its top, 100 ft high, and hangs there. A creature with a fixed object in reach can save to hold on. Anything that meets a ceiling or anchored object on the way hits it as in a normal fall. When the spell ends, all fall back down.

- name: Revivify
  level: 3
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S, M (300 gp diamond, consumed)
  duration: instant
  text: A creature dead for up to 1 min returns with 1 HP, unless it died of old age. Lost body parts do not return.

- name: Rope Trick
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  utility: true
  text: A rope rises until upright or at a ceiling. At its top, an invisible portal, 3 by 5 ft, leads to a hidden space for up to eight creatures, Medium or smaller. The rope can be pulled in or let down. Those inside can see out, but no attack, spell or effect crosses either way. Everything inside drops out when the spell ends.
