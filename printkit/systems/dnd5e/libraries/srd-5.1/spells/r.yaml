- name: Raise Dead
  level: 5
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (500 gp diamond, consumed)
  duration: instant
  utility: true
  text: A creature dead up to 10 days, and not undead, returns with 1 hit point if its soul is willing and free. Mortal wounds, poison and nonmagical disease are cured; curses and magical disease are not. Missing parts stay missing, and the spell fails if one is vital. It has -4 on attacks, saves and checks, which eases by 1 with each long rest.

- name: Ray of Enfeeblement
  level: 2
  school: necromancy
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  attack: ranged
  text: "Hit: the creature's weapon attacks that use Str deal half damage, with no first save; save again at each turn's end (Con), and a pass ends the spell."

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
  text: "Hit: the creature also loses 10 ft of speed until the start of your next turn."
  upcast: 2d8 at caster level 5, 3d8 at 11 and 4d8 at 17.

- name: Regenerate
  level: 7
  school: transmutation
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: 1 h
  healing: 4d8+15
  utility: true
  text: Heal one creature. It then regains 1 hit point at the start of its turn, each turn (10 a minute). Severed parts grow back after 2 min, or rejoin at once if held to the stump.

- name: Reincarnate
  level: 5
  school: transmutation
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp oils, consumed)
  duration: instant
  utility: true
  text: "Touch any part of a humanoid dead up to 10 days. Its soul, if willing and free, gets a new adult body, keeping its memories and abilities but swapping racial traits. The GM picks or rolls 1d100: 1-4 dragonborn, 5-13 hill dwarf, 14-21 mountain dwarf, 22-25 dark elf, 26-34 high elf, 35-42 wood elf, 43-46 forest gnome, 47-52 rock gnome, 53-56 half-elf, 57-60 half-orc, 61-68 lightfoot halfling, 69-76 stout halfling, 77-96 human, 97-100 tiefling."

- name: Remove Curse
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  utility: true
  text: End every curse on a creature or object. A cursed magic item stays cursed, but its owner's attunement breaks, so it can be taken off or thrown away.

- name: Resilient Sphere
  level: 4
  school: evocation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  text: Seal a Large or smaller creature or object in a weightless globe. Only an unwilling creature saves. No object, energy, spell or damage passes in or out, but it can breathe. It can use its action to roll the globe at half its speed, and others can lift and move it. The globe is immune to damage, but Disintegrate destroys it and spares what is inside.

- name: Resistance
  level: 0
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 min
  concentration: true
  text: A willing creature may add 1d4 to one save, choosing before or after it rolls. That ends the spell.

- name: Resurrection
  level: 7
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp diamond, consumed)
  duration: instant
  utility: true
  text: A creature dead up to 100 years, not of old age and not undead, returns whole with all its hit points if its soul is willing and free. Poison and ordinary disease are cured; curses and magical disease are not. It has -4 on attacks, saves and checks, which eases by 1 with each long rest. If it was dead a year or more, then until a long rest you can't cast and have disadvantage on attacks, checks and saves.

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
  text: Everything unanchored in the area, which is 100 ft high, falls upward. A creature that can reach a fixed object may save to hang on. What hits a ceiling or other solid thing strikes it as in a normal fall; the rest hangs at the top. It all falls back when the spell ends.

- name: Revivify
  level: 3
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S, M (300 gp diamonds, consumed)
  duration: instant
  text: A creature dead no more than 1 min, and not of old age, returns with 1 hit point. Missing parts stay missing.
  # Older copies of the SRD give the school as conjuration.

- name: Rope Trick
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  utility: true
  text: A rope up to 60 ft long stands on end. At its top, an invisible opening leads to an extradimensional space for eight Medium or smaller creatures, who can pull the rope in. No attack or spell crosses the opening, but they see out as through a window 3 ft by 5 ft. Everything inside falls out when the spell ends.
