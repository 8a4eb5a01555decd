- name: Pass Without Trace
  level: 2
  school: abjuration
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: You and creatures you choose within 30 ft of you get +10 to Stealth checks, leave no trail and can be tracked only by magic.

- name: Passwall
  level: 5
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Open a passage up to 5 ft wide, 8 ft tall and 20 ft deep in wood, plaster or stone that you see. The structure stays sound. When it closes, anything inside is put out unharmed in the free space nearest the surface you cast it on.

- name: Phantasmal Killer
  level: 4
  school: illusion
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Frightened
  text: "One creature you see saves. Fail: frightened; save again at each turn's end. Each of those later saves deals it 4d10 psychic on a failure, and ends the spell on a pass."
  upcast: +1d10 for each slot level above 4th.
  # Older copies of the SRD put the later saves at the turn's start.

- name: Phantom Steed
  level: 3
  school: illusion
  casting_time: 1 min
  ritual: true
  range: 30 ft
  components: V, S
  duration: 1 h
  utility: true
  text: A Large saddled steed appears for you or a rider you choose. It is a riding horse with speed 100 ft, and covers 10 miles an hour, or 13 at a fast pace. Its tack vanishes over 10 ft from it. The spell ends if it takes damage or you dismiss it with an action; it then fades, leaving 1 min to dismount.

- name: Planar Ally
  level: 6
  school: conjuration
  casting_time: 10 min
  range: 60 ft
  components: V, S
  duration: instant
  utility: true
  text: "A cosmic power you know sends a celestial, elemental or fiend; you may ask for one by name. It serves only if you can talk and agree a price: about 100 gp a minute, 1,000 gp an hour or 10,000 gp a day (up to 10 days), or a like gift or quest. Safe work costs half, work it favors half or nothing, and great danger more; it rarely takes a suicidal task. It goes home when done or if no deal is made. It takes a full share of XP."

- name: Planar Binding
  level: 5
  school: abjuration
  casting_time: 1 h
  range: 60 ft
  components: V, S, M (1,000 gp jewel, consumed)
  duration: 24 h
  save: cha
  utility: true
  text: "A celestial, elemental, fey or fiend in range for the whole casting saves. Fail: it obeys the letter of your orders, twisting them if hostile. A spell that summoned or made it lasts as long as this. If it finishes early it reports to you or, if you are on another plane, waits where you bound it."
  upcast: "6th: lasts 10 days. 7th: 30 days. 8th: 180 days. 9th: a year and a day."

- name: Plane Shift
  level: 7
  school: conjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (250 gp forked rod attuned to the plane)
  duration: instant
  attack: melee
  save: cha
  text: |-
    Choose one.
    **Travel:** with no roll, you and up to eight willing creatures holding hands go to another plane, at or near a place you name, or to a teleportation circle there whose sigils you know.
    **Banish:** attack a creature in reach. On a hit it saves. Fail: it goes to a random spot on a plane you name, and must find its own way back.

- name: Plant Growth
  level: 3
  school: transmutation
  casting_time: 1 action
  range: 150 ft
  components: V, S
  duration: instant
  text: "Ordinary plants within 100 ft of a point grow thick, except in patches you leave clear. Moving through them costs 4 ft for each 1 ft. Or cast it over 8 h: plants within half a mile of the point yield double for 1 year."

- name: Poison Spray
  level: 0
  school: conjuration
  casting_time: 1 action
  range: 10 ft
  components: V, S
  duration: instant
  save: con
  damage: 1d12 poison
  scales: true
  text: One creature you see saves. A pass takes nothing.
  upcast: 2d12 at caster level 5, 3d12 at 11 and 4d12 at 17.

- name: Polymorph
  level: 4
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  save: wis
  text: One creature you see saves if unwilling. No effect on a shapechanger or one at 0 hit points. It becomes a beast of CR up to its own CR or level, with all the beast's statistics and hit points, but its own alignment and personality. It can't speak, cast, do what needs hands or use its gear, which melds in. It reverts to its former hit points if it dies or drops to 0; excess damage carries over, and it is unconscious only if that takes it to 0.
  # Older copies of the SRD lack the rule for 0 hit points.

- name: Power Word Kill
  level: 9
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  text: One creature you see dies if it has at most 100 hit points. There is no save, and no effect on one with more.

- name: Power Word Stun
  level: 8
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  applies: Stunned
  text: One creature you see is stunned, with no first save, if it has at most 150 hit points; save again at each turn's end (Con), and a pass ends this.

- name: Prayer of Healing
  level: 2
  school: evocation
  casting_time: 10 min
  range: 30 ft
  components: V
  duration: instant
  healing: 2d8
  adds_modifier: true
  utility: true
  text: Heal each of up to six creatures you see. Undead and constructs are unaffected.
  upcast: +1d8 for each slot level above 2nd.
  per_slot: 1d8

- name: Prestidigitation
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 10 ft
  components: V, S
  duration: 1 h
  utility: true
  text: "Do one: make a brief harmless sight, sound or smell; light or put out a candle, torch or small campfire; clean or soil an object of up to 1 cubic ft; chill, warm or flavor that much nonliving matter for 1 h; put a color or small mark on something for 1 h; or make a trinket or image that fits your hand until the end of your next turn. Up to three lasting effects can run at once, and an action dismisses one."

- name: Prismatic Spray
  level: 7
  school: evocation
  casting_time: 1 action
  range: self
  area: 60 ft cone
  components: V, S
  duration: instant
  save: dex
  text: |-
    Each creature saves and rolls 1d8. Rays 1-5 deal 10d6, half on a pass:
    **1** fire, **2** acid, **3** lightning, **4** poison, **5** cold.
    **6.** Fail: restrained; Con save at the end of its turn, each turn. Three passes free it; three failures, in any order, leave it petrified for good.
    **7.** Fail: blinded until a Wis save at the start of your next turn; failing that sends it to a plane the GM picks.
    **8.** Two rays: roll twice, rerolling 8s.

- name: Prismatic Wall
  level: 9
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  needs_dc: true
  text: |-
    Make an opaque wall up to 90 ft long, 30 ft high and 1 inch thick, or a sphere up to 30 ft across; it fails if it crosses a creature. It gives bright light for 100 ft and dim for 100 ft more. You and those you name are safe. Others who see it make a Con save on coming or starting a turn within 20 ft, or are blinded for 1 min.
    Reaching or passing through takes a Dex save for each layer. Layers 1-5 deal 10d6 each, half on a pass. They can be destroyed only in order:
    **1 Red:** fire. Stops nonmagical ranged attacks. Ended by 25 cold.
    **2 Orange:** acid. Stops magical ranged attacks. Ended by strong wind.
    **3 Yellow:** lightning. Ended by 60 force.
    **4 Green:** poison. Ended by Passwall.
    **5 Blue:** cold. Ended by 25 fire.
    **6 Indigo:** restrained; Con save at the end of its turn, each turn, until three passes (free) or three failures (petrified for good). Stops spells. Ended by Daylight.
    **7 Violet:** blinded until a Wis save at the start of your next turn; failing that sends it to a plane the GM picks. Ended by Dispel Magic.
    A like spell of the same level or higher also serves. A rod of cancellation destroys the wall; Antimagic Field does nothing.

- name: Private Sanctum
  level: 4
  school: abjuration
  casting_time: 10 min
  range: 120 ft
  components: V, S, M
  duration: 24 h
  utility: true
  text: "Ward a cube of 5 to 100 ft. Choose any: no sound crosses its edge; no sight does, even darkvision; no divination sensor appears in or enters it; divination can't target creatures inside; no teleporting in or out; no planar travel. An action dismisses it. Cast there daily for a year, it is permanent."
  upcast: +100 ft to the cube for each slot level above 4th (200 ft at 5th).

- name: Produce Flame
  level: 0
  school: conjuration
  casting_time: 1 action
  range: self
  components: V, S
  duration: 10 min
  attack: ranged
  damage: 1d8 fire
  scales: true
  text: A flame in your hand, harmless to you, gives bright light for 10 ft and dim for 10 ft more. On casting or as a later action, you may throw it at a creature within 30 ft, making the attack and ending the spell. It also ends if you recast it or dismiss it with an action.
  upcast: 2d8 at caster level 5, 3d8 at 11 and 4d8 at 17.

- name: Programmed Illusion
  level: 6
  school: illusion
  casting_time: 1 action
  range: 120 ft
  components: V, S, M (25 gp jade dust)
  duration: until dispelled
  utility: true
  needs_dc: true
  text: Script an illusion of up to a 30 ft cube, with sound, that plays for up to 5 min. It stays hidden until a trigger you set is seen or heard within 30 ft of the area, and can play again 10 min after it ends. Things pass through it, which reveals it; so does an action and an Investigation check against your spell DC. Those who know see through it.

- name: Project Image
  level: 7
  school: illusion
  casting_time: 1 action
  range: 500 miles
  components: V, S, M (5 gp replica of you)
  duration: 24 h
  concentration: true
  utility: true
  needs_dc: true
  text: An intangible copy of you appears in a place you have seen. Any damage to it ends the spell. Your action moves it up to twice your speed and has it speak and act. A bonus action switches between its sight and hearing and your own; while using its senses, you are blinded and deafened where you are. Touch reveals it, as does an action and an Investigation check against your spell DC; those who know see through it.

- name: Protection From Energy
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 h
  concentration: true
  text: A willing creature resists one damage type that you pick from acid, cold, fire, lightning and thunder.

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (holy water or powdered silver and iron, consumed)
  duration: 10 min
  concentration: true
  text: Aberrations, celestials, elementals, fey, fiends and undead attack a willing creature with disadvantage, and can't make it charmed, frightened or possessed. If one already has, it has advantage on any new save against that.

- name: Protection from Poison
  level: 2
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 h
  text: "If the creature is poisoned, end one poison: one you know of, or one at random. For the duration it resists poison damage and has advantage on saves to avoid being poisoned."

- name: Purify Food and Drink
  level: 1
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 10 ft
  components: V, S
  duration: instant
  utility: true
  text: Remove poison and disease from all nonmagical food and drink within 5 ft of a point.
