- name: Call Lightning
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 120 ft
  area: 5 ft sphere
  components: V, S
  duration: 10 min
  concentration: true
  save: dex
  damage: 3d10 lightning
  half: true
  text: A cloud 10 ft tall and 60 ft in radius forms 100 ft above you; the spell fails if you can't see room for it. On casting, and as an action on later turns, a bolt strikes a point you see in range, and each creature within 5 ft of it saves. Outdoors in a storm you use that storm instead, for +1d10.
  upcast: +1d10 for each slot level above 3rd.
  per_slot: 1d10

- name: Calm Emotions
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  area: 20 ft sphere
  components: V, S
  duration: 1 min
  concentration: true
  save: cha
  text: "Each humanoid in the area saves, and may choose to fail. Fail: pick one. Effects that make it charmed or frightened are suppressed until the spell ends. Or it is indifferent to foes you choose until the spell ends, it is attacked or harmed by a spell, or it sees a friend harmed."

- name: Chain Lightning
  level: 6
  school: evocation
  casting_time: 1 action
  range: 150 ft
  components: V, S, M
  duration: instant
  save: dex
  damage: 10d8 lightning
  half: true
  text: Strike one creature or object you see, and up to three others within 30 ft of it. Each saves, and none can be struck twice.
  upcast: One more target for each slot level above 6th.

- name: Charm Person
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 h
  save: wis
  applies: Charmed
  text: "One humanoid you see saves, with advantage if you or your companions are fighting it. Fail: charmed, and treats you as a friendly acquaintance, until you or a companion harms it. Afterwards it knows you charmed it."
  upcast: One more target for each slot level above 1st, all within 30 ft of each other.

- name: Chill Touch
  level: 0
  school: necromancy
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: 1 round
  attack: ranged
  damage: 1d8 necrotic
  scales: true
  text: "Hit: the creature regains no hit points until the start of your next turn. An undead also attacks you with disadvantage until the end of your next turn."
  upcast: 2d8 at caster level 5, 3d8 at 11 and 4d8 at 17.

- name: Circle of Death
  level: 6
  school: necromancy
  casting_time: 1 action
  range: 150 ft
  area: 60 ft sphere
  components: V, S, M (500 gp black pearl powder)
  duration: instant
  save: con
  damage: 8d6 necrotic
  half: true
  text: Each creature in the area saves.
  upcast: +2d6 for each slot level above 6th.
  per_slot: 2d6

- name: Clairvoyance
  level: 3
  school: divination
  casting_time: 10 min
  range: 1 mile
  components: V, S, M (100 gp jeweled horn or glass eye)
  duration: 10 min
  concentration: true
  utility: true
  text: Put an invisible, untouchable sensor in a place you have seen or visited, or an obvious one such as behind a door. It stays there, and you either see or hear through it; an action switches. Those who see invisible things see a glowing orb the size of a fist.

- name: Clone
  level: 8
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp diamond and 1 cubic inch of flesh, consumed, and a 2,000 gp vessel)
  duration: instant
  utility: true
  text: An inert copy of a living creature, younger if you like, matures in a sealed vessel in 120 days and keeps while undisturbed. If the original dies after that, its soul, if free and willing, moves to the clone with its personality, memories and abilities but no gear. The old remains can never be revived.

- name: Cloudkill
  level: 5
  school: conjuration
  casting_time: 1 action
  range: 120 ft
  area: 20 ft sphere
  components: V, S
  duration: 10 min
  concentration: true
  save: con
  damage: 5d8 poison
  half: true
  text: Fog goes round corners and heavily obscures the area. A creature saves when it starts its turn there or first enters on a turn, even if it doesn't breathe. At the start of your turn the fog rolls 10 ft away from you along the ground, sinking into low places. A strong wind ends the spell.
  upcast: +1d8 for each slot level above 5th.
  per_slot: 1d8

- name: Color Spray
  level: 1
  school: illusion
  casting_time: 1 action
  range: self
  area: 15 ft cone
  components: V, S, M
  duration: 1 round
  applies: Blinded
  text: Roll 6d10 as a pool. Take creatures in the area from fewest current hit points up, skipping any that are unconscious or can't see. If what is left of the pool covers a creature's hit points, subtract them and it is blinded. There is no save.
  upcast: +2d10 for each slot level above 1st.

- name: Command
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: 1 round
  save: wis
  text: "Say one word to a creature you see. Fail: it obeys on its next turn, if able. No effect on undead, if it doesn't understand, or if the order directly harms it. **Approach:** comes straight to you; turn ends within 5 ft. **Drop:** drops what it holds; turn ends. **Flee:** runs from you at top speed. **Grovel:** falls prone; turn ends. **Halt:** no move or action, but stays aloft. GM rules on others."
  upcast: One more target for each slot level above 1st, all within 30 ft of each other.

- name: Commune
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V, S, M
  duration: 1 min
  utility: true
  text: Ask your deity or its proxy up to three yes-or-no questions. The answers are correct, but may be "unclear" where it doesn't know, or a short phrase where one word would mislead or work against it. Each casting after the first before a long rest adds a 25% chance, rolled in secret, of no answer.

- name: Commune With Nature
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V, S
  duration: instant
  utility: true
  text: "Learn three facts about the land within 3 miles, or 300 ft in natural caves. Choose among: terrain and water; common plants, minerals, animals or peoples; powerful celestials, fey, fiends, elementals or undead; planar influence; buildings. It fails in built places such as towns and dungeons."

- name: Comprehend Languages
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M
  duration: 1 h
  utility: true
  text: You grasp the literal sense of any speech you hear, and of any writing you see and touch, at about 1 min a page. It reveals no secret messages, nor glyphs that belong to no written language.

- name: Compulsion
  level: 4
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  text: Creatures you choose and see, and that hear you, save; any that can't be charmed pass. As a bonus action on each of your turns you may name a horizontal direction. Each that failed must move as far as it can that way on its next turn, and may act first. After moving so, it may save again to end the effect. It provokes opportunity attacks, but need not enter a plainly deadly hazard.

- name: Cone of Cold
  level: 5
  school: evocation
  casting_time: 1 action
  range: self
  area: 60 ft cone
  components: V, S, M
  duration: instant
  save: con
  damage: 8d8 cold
  half: true
  text: Each creature in the area saves. Any that it kills is frozen solid until thawed.
  upcast: +1d8 for each slot level above 5th.
  per_slot: 1d8

- name: Confusion
  level: 4
  school: enchantment
  casting_time: 1 action
  range: 90 ft
  area: 10 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  text: |-
    Each creature in the area saves. Fail: it has no reactions and rolls 1d10 at the start of its turn, each turn; save again at each turn's end.
    **1:** uses all its movement in a random direction (1d8); no action.
    **2-6:** no move or action.
    **7-8:** one melee attack on a random creature in reach; if none, does nothing.
    **9-10:** acts normally.
  upcast: +5 ft of radius for each slot level above 4th.

- name: Conjure Animals
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 h
  concentration: true
  text: "Summon beasts, which also count as fey, in free spaces you see: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They are friendly, share one initiative roll and obey your spoken orders (no action). With no order they only defend themselves. Each vanishes at 0 hit points or when the spell ends."
  upcast: Twice as many with a 5th-level slot, three times with a 7th, four times with a 9th.
  # Some copies of the SRD lack the 9th-level slot.

- name: Conjure Celestial
  level: 7
  school: conjuration
  casting_time: 1 min
  range: 90 ft
  components: V, S
  duration: 1 h
  concentration: true
  text: Summon a celestial of up to CR 4 in a free space you see. It is friendly, rolls its own initiative and obeys spoken orders (no action) that fit its alignment. With no order it only defends itself. It vanishes at 0 hit points or when the spell ends.
  upcast: Up to CR 5 with a 9th-level slot.

- name: Conjure Elemental
  level: 5
  school: conjuration
  casting_time: 1 min
  range: 90 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  text: Choose a 10 ft cube of air, earth, fire or water. A matching elemental of up to CR 5 appears within 10 ft of it. It is friendly, rolls its own initiative and obeys spoken orders (no action); with none it only defends itself. It vanishes at 0 hit points or when the spell ends. But if your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.
  upcast: +1 CR for each slot level above 5th.

- name: Conjure Fey
  level: 6
  school: conjuration
  casting_time: 1 min
  range: 90 ft
  components: V, S
  duration: 1 h
  concentration: true
  text: Summon a fey, or a fey spirit in beast form, of up to CR 6 in a free space you see. It is friendly, rolls its own initiative and obeys spoken orders (no action) that fit its alignment; with none it only defends itself. It vanishes at 0 hit points or when the spell ends. But if your concentration breaks, it turns hostile, can't be dismissed and stays until 1 h after the summoning.
  upcast: +1 CR for each slot level above 6th.

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  casting_time: 1 min
  range: 90 ft
  components: V, S
  duration: 1 h
  concentration: true
  text: "Summon elementals in free spaces you see: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They are friendly, share one initiative roll and obey your spoken orders (no action). With no order they only defend themselves. Each vanishes at 0 hit points or when the spell ends."
  upcast: Twice as many with a 6th-level slot, three times with an 8th.

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 1 h
  concentration: true
  text: "Summon fey in free spaces you see: one of up to CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They are friendly, share one initiative roll and obey your spoken orders (no action). With no order they only defend themselves. Each vanishes at 0 hit points or when the spell ends."
  upcast: Twice as many with a 6th-level slot, three times with an 8th.

- name: Contact Other Plane
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V
  duration: 1 min
  utility: true
  text: "You make a DC 15 Int save. Fail: you take 6d6 psychic and, until a long rest or Greater Restoration, can't take actions, read, understand speech or talk sense. Pass: ask an otherworldly mind up to five questions. The GM answers each in one word (\"unclear\" if it doesn't know), or a short phrase if one word would mislead."

- name: Contagion
  level: 5
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 7 days
  attack: melee
  save: con
  rider_when: as its turns end
  text: |-
    Hit: it has a disease you choose, and makes a Con save at the end of its turn, each turn. Three passes end the spell. Three failures end the saves, and the disease lasts the duration. Cures for disease work on it. Each gives disadvantage on the rolls named:
    **Blinding Sickness:** Wis checks and saves; also blinded.
    **Filth Fever:** Str checks, saves and attacks.
    **Flesh Rot:** Cha checks; also vulnerable to all damage.
    **Mindfire:** Int checks and saves; in combat it acts as under Confusion.
    **Seizure:** Dex checks, saves and attacks.
    **Slimy Doom:** Con checks and saves; any damage leaves it stunned until the end of its next turn.

- name: Contingency
  level: 6
  school: evocation
  casting_time: 10 min
  range: self
  components: V, S, M (1,500 gp ivory statuette of you)
  duration: 10 days
  utility: true
  text: Also cast a spell of up to 5th level that takes 1 action and can target you, spending both slots, and describe a trigger. The first time the trigger occurs, that spell takes effect on you alone, like it or not, and this one ends. It also ends if you cast it again or the statuette leaves your person.

- name: Continual Flame
  level: 2
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, S, M (50 gp ruby dust, consumed)
  duration: until dispelled
  utility: true
  text: An object bears a flame as bright as a torch. It has no heat and needs no air. You can cover it, but nothing smothers or douses it.

- name: Control Water
  level: 4
  school: transmutation
  casting_time: 1 action
  range: 300 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  save: str
  rider_when: in the whirlpool
  text: |-
    Control open water in up to a 100 ft cube. Choose one effect; your action repeats or changes it.
    **Flood:** it rises up to 20 ft. In a large body of water a 20 ft wave crosses the area instead, and again at the start of your turn. It carries Huge or smaller vehicles along, with a 25% chance to capsize them.
    **Part:** a trench crosses the area, and refills over 1 round once ended.
    **Redirect:** flowing water runs any way you choose within the area, even up walls.
    **Whirlpool:** needs water 50 ft square and 25 ft deep. The vortex is 25 ft tall, 5 ft wide at the base and up to 50 ft at the top. Anything in the water within 25 ft is pulled 10 ft toward it; swimming away takes Athletics against your spell DC. A creature makes a Str save when it starts its turn in it or first enters on a turn. Fail: 2d8 bludgeoning and caught; swimming out takes an action, with disadvantage. Pass: half. Objects in it take 2d8 a round.

- name: Control Weather
  level: 8
  school: transmutation
  casting_time: 10 min
  range: self
  components: V, S, M
  duration: 8 h
  concentration: true
  utility: true
  text: |-
    You must stay under open sky. Shift each scale one step within 5 miles, and turn the wind. It takes 1d4 x 10 min; then you may shift again. Normal weather slowly returns afterwards.
    **Sky:** clear, light cloud, overcast or fog, rain or hail or snow, downpour or driving hail or blizzard.
    **Heat:** unbearable, hot, warm, cool, cold, arctic.
    **Wind:** calm, moderate, strong, gale, storm.

- name: Counterspell
  level: 3
  school: abjuration
  casting_time: 1 reaction
  cost: reaction
  range: 60 ft
  components: S
  duration: instant
  text: "When you see a creature in range casting a spell: that spell fails if it is 3rd level or lower. If higher, it fails only if you pass a check with your casting ability, DC 10 + its level."
  upcast: No check is needed for a spell of your slot's level or lower.

- name: Create Food and Water
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: Make 45 lb of plain food and 30 gallons of clean water, which feed 15 humanoids or 5 steeds for 24 h. The food spoils after 24 h; the water keeps.

- name: Create or Destroy Water
  level: 1
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: instant
  utility: true
  text: Create or destroy up to 10 gallons of water in an open container. Or make that much fall as rain in a 30 ft cube, putting out open flames there. Or clear fog from a 30 ft cube.
  upcast: +10 gallons, or +5 ft to the cube, for each slot level above 1st.
  # Some copies of the SRD lack the flames.

- name: Create Undead
  level: 6
  school: necromancy
  casting_time: 1 min
  range: 10 ft
  components: V, S, M (150 gp black onyx for each corpse)
  duration: instant
  utility: true
  text: Only at night. Up to three Small or Medium humanoid corpses rise as ghouls. As a bonus action, mentally give one order to any within 120 ft, followed until done; with none they only defend themselves. Control lasts 24 h. Recasting before then can renew it for three instead.
  upcast: "Raise or renew more. 7th: 4 ghouls. 8th: 5 ghouls, or 2 ghasts or wights. 9th: 6 ghouls, 3 ghasts or wights, or 2 mummies."

- name: Creation
  level: 5
  school: illusion
  casting_time: 1 min
  range: 30 ft
  components: V, S, M
  duration: special
  utility: true
  text: "Make a nonliving plant or mineral object, up to a 5 ft cube, of a form and material you have seen. It lasts as its briefest material does: plant matter 1 day, stone or crystal 12 h, precious metal 1 h, gems 10 min, adamantine or mithral 1 min. A spell that uses it as a component fails."
  upcast: +5 ft to the cube for each slot level above 5th.

- name: Cure Wounds
  level: 1
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  healing: 1d8
  adds_modifier: true
  text: Heal one creature. Undead and constructs are unaffected.
  upcast: +1d8 for each slot level above 1st.
  per_slot: 1d8
