- name: Gaseous Form
  level: 3
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  text: A willing creature and its gear become mist, until it drops to 0 HP or ends this with a Magic action. It can only fly 10 ft (hover), but can share spaces and pass narrow gaps; liquids are solid to it. It resists bludgeoning, piercing and slashing, cannot be prone, and has advantage on Str, Dex and Con saves. It cannot talk, attack, cast, or use or drop objects.
  upcast: One more creature for each slot level above 3rd.

- name: Gate
  level: 9
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M (5,000 gp diamond)
  duration: 1 min
  concentration: true
  text: A portal 5 to 20 ft across links an empty space in sight to an exact spot on another plane, which shows through it. Whatever enters its front arrives in the nearest empty space beyond. Gods and planar rulers can bar it from their presence or realms. If you speak the real name of a creature on another plane as you cast, it opens by that creature and pulls it to your side. You gain no control over it.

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
  text: "Order a creature you can see to do or avoid something. It saves, and always passes if it cannot understand you. Fail: charmed; it takes 5d10 psychic when it directly defies the order, at most once a day. A suicidal order ends the spell, as does Remove Curse, Greater Restoration or Wish."
  upcast: It lasts 365 days at 7th or 8th; at 9th, until one of those spells ends it.

- name: Gentle Repose
  level: 2
  school: necromancy
  casting_time: 1 action
  ritual: true
  range: touch
  components: V, S, M (2 cp, consumed)
  duration: 10 days
  utility: true
  text: A corpse or other remains cannot rot or become undead. These days do not count toward the time limit of Raise Dead and the like.

- name: Giant Insect
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  needs_dc: true
  text: "Summon a Large centipede, spider or wasp in an empty space you can see. It acts right after you and obeys your spoken orders (no action); with none it Dodges and avoids danger. It vanishes at 0 HP. L is the slot's level.\n**Beast:** AC 11 + L, HP 30, speed 40 ft, climb 40 ft (even ceilings, with no check), wasp fly 40 ft. Str +3, Dex +1, Con +2, Int -3, Wis +2, Cha -4, darkvision 60 ft, passive Perception 12. It understands your languages.\nIt makes half L attacks, rounded down, with your spell attack bonus. **Jab:** reach 10 ft, 1d6+3 + L piercing plus 1d4 poison. **Web (spider):** range 60 ft, 1d10+3 + L bludgeoning, and speed 0 until the start of the insect's next turn.\n**Spew (centipede, bonus action):** a creature it can see within 10 ft makes a Con save against your spell DC or is poisoned until the start of the insect's next turn."
  upcast: +10 HP for each slot level above 4th.

- name: Glibness
  level: 8
  school: enchantment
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
  area: 10 ft emanation
  components: V, S, M
  duration: 1 min
  concentration: true
  text: A barrier forms around you and does not move. Spells of level 5 or lower cast from outside it do nothing to anything inside, though they can be aimed there, and their areas leave it out.
  upcast: It blocks spells one level higher for each slot level above 6th.

- name: Glyph of Warding
  level: 3
  school: abjuration
  casting_time: 1 h
  range: touch
  area: 20 ft sphere
  components: V, S, M (200 gp diamond powder, consumed)
  duration: until dispelled or triggered
  save: dex
  utility: true
  text: "Draw a glyph up to 10 ft across on a surface or inside a closable object. Moving that over 10 ft ends the spell harmlessly. Spotting it takes a Wis (Perception) check against your spell DC. Set a trigger, such as touching, nearing or opening; you may limit it by creature type or exempt some, as by password. It fires once. Pick one:\n**Rune:** each creature in the area around the glyph saves, taking 5d8 acid, cold, fire, lightning or thunder (picked as you cast), or half on a pass.\n**Spell:** cast into it a prepared spell of level 3 or lower that targets one creature or an area. It targets, or centers on, whoever triggers it. Hostile summons, harmful objects and traps appear as near that creature as they can and attack it. A concentration spell runs its full duration."
  upcast: The rune deals +1d8 for each slot level above 3rd. A stored spell can be up to the slot's level.

- name: Goodberry
  level: 1
  school: conjuration
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 24 h
  utility: true
  text: You make ten berries, which vanish when the spell ends. Eating one takes a bonus action, restores 1 HP and feeds a creature for a day.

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
  text: "The ground becomes difficult terrain; the grease does not burn. A creature saves if it stands there as you cast, enters, or ends its turn there. Fail: prone."

- name: Greater Invisibility
  level: 4
  school: illusion
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  applies: Invisible
  text: One creature is invisible for the whole duration, whatever it does.

- name: Greater Restoration
  level: 5
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (100 gp diamond dust, consumed)
  duration: instant
  text: "Rid a creature of one of these: a level of exhaustion; being charmed or petrified; a curse, including attunement to a cursed item; all reduction to one ability score; all reduction to its maximum HP."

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
  text: A Large, hovering guardian fills an empty space you can see, and cannot be harmed. An enemy saves when it first moves to within 10 ft of it on a turn, or starts its turn there. The guardian is gone once it has dealt 60 damage in all.

- name: Guards and Wards
  level: 6
  school: abjuration
  casting_time: 1 h
  range: touch
  components: V, S, M (10 gp silver rod)
  duration: 24 h
  utility: true
  text: "Ward up to 2,500 square feet, 20 ft high: a 50 ft square, or joined 5 ft or 10 ft squares. You may exempt individuals, and anyone who says a password within 5 ft of it. Dispel Magic ends only one effect at a time; losing all four ends the spell. Cast daily there for 365 days, it lasts until all four are dispelled.\n**Corridors:** fog heavily obscures them. At each fork, anyone but you has a 50% chance to think it is going the opposite way.\n**Doors:** all have Arcane Lock, and up to ten can look like wall.\n**Stairs:** Web fills them, and regrows in 10 min.\n**One of:** Dancing Lights on a simple loop in four corridors; Magic Mouth in two places; Stinking Cloud in two places, returning within 10 min if dispersed; a constant Gust of Wind in one corridor or room; Suggestion, given mentally to any who enter one 5 ft square."

- name: Guidance
  level: 0
  school: divination
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 min
  concentration: true
  utility: true
  text: Pick a skill. A willing creature adds 1d4 to every check with that skill while the spell lasts.

- name: Guiding Bolt
  level: 1
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: 1 round
  attack: ranged
  damage: 4d6 radiant
  text: "Attack one creature. Hit: the next attack on it has advantage, if made by the end of your next turn."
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
  text: "Each creature in the line as you cast saves, as does any that ends its turn there. Fail: pushed 15 ft away along the line. Moving toward you in it costs 2 ft per foot. The wind scatters gas and vapor, puts out candles and such open flames, and has a 50% chance to put out sheltered ones. A bonus action on a later turn points it a new way."
