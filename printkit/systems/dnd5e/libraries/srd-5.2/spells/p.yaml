- name: Pass without Trace
  level: 2
  school: abjuration
  casting_time: 1 action
  range: self
  area: 30 ft emanation
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: In the area, you and any creatures you choose add 10 to Stealth checks and make no tracks.

- name: Passwall
  level: 5
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 h
  utility: true
  text: Open a passage, up to 5 ft wide, 8 ft tall and 20 ft deep, in wood, plaster or stone that you can see. The structure stays sound. When it closes, anything inside is put out unharmed in the empty space nearest the surface you cast on.

- name: Phantasmal Force
  level: 2
  school: illusion
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: int
  text: "One creature you can see saves. Fail: it alone perceives a phantasm, up to a 10 ft cube, with all its senses. It treats this as real and explains away anything odd. The Study action with an Int (Investigation) check against your spell DC ends the spell. On each of your turns, a dangerous phantasm can deal it 2d8 psychic if it is inside or within 5 ft; it feels a fitting kind of harm."

- name: Phantasmal Killer
  level: 4
  school: illusion
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  damage: 4d10 psychic
  half: true
  text: "One creature you can see saves. Fail: it also has disadvantage on attacks and ability checks; save again at each turn's end, taking the damage again on each failure. Any pass ends the spell; passing a later save takes no damage."
  upcast: +1d10 for each slot level above 4th.
  per_slot: 1d10

- name: Phantom Steed
  level: 3
  school: illusion
  casting_time: 1 min
  ritual: true
  range: 30 ft
  components: V, S
  duration: 1 h
  utility: true
  text: A Large, saddled steed appears on empty ground for you or a creature you choose. It is a Riding Horse with speed 100 ft, and covers 13 miles an hour. Its tack vanishes if taken over 10 ft from it. Any damage to it ends the spell. When the spell ends it fades, leaving 1 min to dismount.

- name: Planar Ally
  level: 6
  school: conjuration
  casting_time: 10 min
  range: 60 ft
  components: V, S
  duration: instant
  utility: true
  text: "A cosmic power you know sends a celestial, elemental or fiend; you may ask for one by name. It need not serve, and to bargain you must be able to communicate. Usual price: 100 gp a minute, 1,000 gp an hour, or 10,000 gp a day (up to 10 days). Safe work is half, work it favors half or free, and great danger more; it rarely takes suicidal work. It goes home once the task or term is over, reporting if it can, or at once with no deal."

- name: Planar Binding
  level: 5
  school: abjuration
  casting_time: 1 h
  range: 60 ft
  components: V, S, M (1,000 gp jewel, consumed)
  duration: 24 h
  save: cha
  utility: true
  text: "A celestial, elemental, fey or fiend in range for the whole casting saves. Fail: it must do its best to obey you, though a hostile one twists your words. A spell that summoned or made it lasts as long as this. If it finishes early it comes to report or, if you are on another plane, waits where you bound it."
  upcast: It lasts 10 days at 6th, 30 days at 7th, 180 days at 8th, 366 days at 9th.

- name: Plane Shift
  level: 7
  school: conjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (250 gp forked metal rod attuned to a plane)
  duration: instant
  text: You and up to eight willing creatures, hands joined in a circle, go to another plane. Name a general destination, and the GM sets you in or near it. Or arrive at a teleportation circle there whose sigils you know; any who do not fit land in the nearest empty spaces.

- name: Plant Growth
  level: 3
  school: transmutation
  casting_time: 1 action or 8 h
  range: 150 ft
  area: 100 ft sphere
  components: V, S
  duration: instant
  text: "**As an action:** normal plants in the area grow thick, so that each foot moved there costs 4 ft. You may leave any parts of it clear.\n**Over 8 h:** plants within half a mile of a point yield double food for 365 days. They can gain this only once a year."

- name: Poison Spray
  level: 0
  school: necromancy
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d12 poison
  scales: true
  text: Attack one creature.
  upcast: 2d12 at level 5, 3d12 at 11, 4d12 at 17.

- name: Polymorph
  level: 4
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  save: wis
  text: "One creature you can see saves. Fail: it becomes a beast you pick, of CR up to its own CR (or level, if it has none). It uses the beast's statistics and anatomy but keeps its alignment, personality, type, HP and Hit Dice. It gains the beast's HP as temporary HP. The spell ends when it has no temporary HP, and any left vanish when the spell ends. It cannot speak or cast, and its gear melds in and gives no benefit."

- name: Power Word Heal
  level: 9
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  text: One creature you can see regains all its HP, and is no longer charmed, frightened, paralyzed, poisoned or stunned. If prone, it may stand with its reaction.

- name: Power Word Kill
  level: 9
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  text: One creature you can see dies if it has 100 HP or fewer. If it has more, it takes 12d12 psychic. There is no save.

- name: Power Word Stun
  level: 8
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  applies: Stunned
  text: One creature you can see is stunned if it has 150 HP or fewer, with no first save; save again at each turn's end (Con), and a pass ends this. With more HP, it only has speed 0 until the start of your next turn.

- name: Prayer of Healing
  level: 2
  school: abjuration
  casting_time: 10 min
  range: 30 ft
  components: V
  duration: instant
  healing: 2d8
  utility: true
  text: Up to five creatures that stay in range for the whole casting each regain HP and gain a short rest's benefits. Nobody can benefit again until it finishes a long rest.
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
  text: "Do one: make a brief, harmless sight, sound, smell or breeze; light or put out a candle, torch or small campfire; clean or soil an object up to 1 cubic foot; chill, warm or flavor that much nonliving matter for 1 h; mark or color a surface for 1 h; make a hand-sized image or worthless, harmless trinket until the end of your next turn. Up to three lasting effects can run at once."

- name: Prismatic Spray
  level: 7
  school: evocation
  casting_time: 1 action
  range: self
  area: 60 ft cone
  components: V, S
  duration: instant
  save: dex
  damage: 12d6
  half: true
  text: "Each creature in the area saves and rolls 1d8. Only 1-5 deal damage: **1** fire, **2** acid, **3** lightning, **4** poison, **5** cold.\n**6:** Fail: restrained; save again at each turn's end (Con) until three passes (freed) or three failures (petrified until Greater Restoration or the like).\n**7:** Fail: blinded until a Wis save at the start of your next turn; failing it sends it to another plane (GM's pick).\n**8:** two rays; reroll 8s."

- name: Prismatic Wall
  level: 9
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  save: dex
  text: "Raise an opaque wall up to 90 ft long, 30 ft high and 1 inch thick, or a globe up to 30 ft across. It fails if placed on a creature. It gives bright light for 100 ft and dim for 100 ft more. You and those you name are safe from it. Any other creature that can see it and moves or starts its turn within 20 ft makes a Con save or is blinded for 1 min.\nReaching or passing through takes a Dex save for each layer. Layers 1-5 each deal 12d6, half on a pass. The layers (AC 10) can be destroyed only in order. Antimagic Field does nothing.\n**1 Red:** fire. Stops nonmagical ranged attacks. Destroyed by 25 cold.\n**2 Orange:** acid. Stops magical ranged attacks. Destroyed by strong wind.\n**3 Yellow:** lightning. Destroyed by 60 force.\n**4 Green:** poison. Destroyed by Passwall, or a spell as high that opens a portal in a solid surface.\n**5 Blue:** cold. Destroyed by 25 fire.\n**6 Indigo:** Fail: restrained; save again at each turn's end (Con) until three passes (freed) or three failures (petrified until Greater Restoration or the like). Stops spells. Destroyed by Daylight's bright light.\n**7 Violet:** Fail: blinded until a Wis save at the start of your next turn; failing it sends it to another plane (GM's pick). Destroyed by Dispel Magic, which affects no other layer."

- name: Private Sanctum
  level: 4
  school: abjuration
  casting_time: 10 min
  range: 120 ft
  area: 100 ft cube
  components: V, S, M
  duration: 24 h
  utility: true
  text: "Ward a cube 5 to 100 ft a side with any of these: no sound crosses its edge; no sight does, even darkvision; divination sensors cannot appear in it or enter; divination spells cannot target creatures in it; nothing teleports in or out; planar travel fails in it. Cast daily there for 365 days, it lasts until dispelled."
  upcast: +100 ft to the cube for each slot level above 4th.

- name: Produce Flame
  level: 0
  school: conjuration
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S
  duration: 10 min
  attack: ranged
  damage: 1d8 fire
  scales: true
  text: >-
    A heatless flame in your hand gives bright light for 20 ft and dim for 20 ft more. While it lasts, you can use a
    Magic action to throw it at a creature or object within 60 ft. Casting this again ends it.
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Programmed Illusion
  level: 6
  school: illusion
  casting_time: 1 action
  range: 120 ft
  area: 30 ft cube
  components: V, S, M (25 gp jade dust)
  duration: until dispelled
  utility: true
  needs_dc: true
  text: Script an illusion with sound, up to 5 min long, and a trigger that can be seen or heard within 30 ft of the area. It cannot be perceived until triggered; it then plays, vanishes, and resets after 10 min. Touch reveals it, as does the Study action with an Int (Investigation) check against your spell DC. To one who knows, it is see-through and sounds hollow.

- name: Project Image
  level: 7
  school: illusion
  casting_time: 1 action
  range: 500 miles
  components: V, S, M (5 gp statuette of you)
  duration: 1 day
  concentration: true
  utility: true
  needs_dc: true
  text: An intangible copy of you appears in any place in range that you have seen. You can see and hear through it. A Magic action moves it up to 60 ft and makes it speak and act as you like. Any damage to it ends the spell. Touch reveals it, as does the Study action with an Int (Investigation) check against your spell DC. To one who knows, it is see-through and sounds hollow.

- name: Protection from Energy
  level: 3
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 h
  concentration: true
  text: "A willing creature resists one damage type that you pick: acid, cold, fire, lightning or thunder."

- name: Protection from Evil and Good
  level: 1
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (25 gp holy water, consumed)
  duration: 10 min
  concentration: true
  text: Aberrations, celestials, elementals, fey, fiends and undead attack a willing creature at disadvantage, and cannot make it possessed, charmed or frightened. If one already has, the protected creature has advantage on any further save against that.

- name: Protection from Poison
  level: 2
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 1 h
  text: One creature is no longer poisoned. While the spell lasts it resists poison damage, and has advantage on saves against becoming or staying poisoned.

- name: Purify Food and Drink
  level: 1
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: 10 ft
  area: 5 ft sphere
  components: V, S
  duration: instant
  utility: true
  text: Nonmagical food and drink in the area are cleansed of poison and rot.
