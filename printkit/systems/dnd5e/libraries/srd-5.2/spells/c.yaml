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
  text: "A cloud, 10 ft tall and 60 ft in radius, forms at a point you can see above you. As you cast, and again with a Magic action, strike a point you can see beneath it: each creature within 5 ft of that point saves. If you cast outdoors in a storm, you take over that storm instead and deal +1d10."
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
  text: "Each humanoid in the area saves. For each that fails, pick one:\nIt is immune to being charmed or frightened, and those conditions are suppressed if it has them.\nIt turns from hostile to indifferent toward creatures you choose, until it takes damage, sees its allies take damage, or the spell ends."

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
  text: A bolt strikes a target you can see, then forks to up to three others that you pick within 30 ft of it. Each saves. Targets may be creatures or objects, and none is struck twice.
  upcast: One more target for each slot level above 6th.

- name: Charm Monster
  level: 4
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 h
  save: wis
  applies: Charmed
  text: "One creature you can see saves, with advantage if your side is fighting it. Fail: it is charmed and friendly to you, until the spell ends or you or an ally damages it. When the spell ends it knows that you charmed it."
  upcast: One more creature for each slot level above 4th.

- name: Charm Person
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 h
  save: wis
  applies: Charmed
  text: "One humanoid you can see saves, with advantage if your side is fighting it. Fail: it is charmed and friendly to you, until the spell ends or you or an ally damages it. When the spell ends it knows that you charmed it."
  upcast: One more target for each slot level above 1st.

- name: Chill Touch
  level: 0
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  attack: melee
  damage: 1d10 necrotic
  scales: true
  text: "Hit: the target cannot regain HP until the end of your next turn."
  upcast: 2d10 at level 5, 3d10 at 11, 4d10 at 17.

- name: Chromatic Orb
  level: 1
  school: evocation
  casting_time: 1 action
  range: 90 ft
  components: V, S, M (50 gp diamond)
  duration: instant
  attack: ranged
  damage: 3d8
  text: "Pick the damage type before you attack: acid, cold, fire, lightning, poison or thunder. If two or more of the damage dice match, the orb jumps to another target you pick within 30 ft of the last, with new attack and damage rolls. It jumps only once, and never targets a creature twice."
  upcast: +1d8 and one more possible jump for each slot level above 1st.

- name: Circle of Death
  level: 6
  school: necromancy
  casting_time: 1 action
  range: 150 ft
  area: 60 ft sphere
  components: V, S, M (500 gp black pearl powder)
  duration: instant
  save: con
  damage: 8d8 necrotic
  half: true
  text: Each creature in the area saves.
  upcast: +2d8 for each slot level above 6th.
  per_slot: 2d8

- name: Clairvoyance
  level: 3
  school: divination
  casting_time: 10 min
  range: 1 mile
  components: V, S, M (100 gp jeweled horn or glass eye)
  duration: 10 min
  concentration: true
  utility: true
  text: Put a sensor in a place you have seen or visited, or an obvious one such as behind a door. It stays there, invisible, intangible and beyond harm. You either see or hear as if you stood there; a bonus action swaps the sense. Anyone who can see the invisible sees a glowing, fist-sized orb.

- name: Clone
  level: 8
  school: necromancy
  casting_time: 1 h
  range: touch
  components: V, S, M (1,000 gp diamond, consumed, and a 2,000 gp sealable vessel to fit the creature)
  duration: instant
  utility: true
  text: Touch a creature or a cubic inch of its flesh. In 120 days an inert copy, the same age or younger, grows in the vessel, and keeps as long as that is undisturbed. If the original then dies, its soul moves to the clone if free and willing. The clone has its body, personality, memories and abilities, but no gear. The old remains cannot be revived.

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
  text: Fog heavily obscures the area. A creature saves if it is there as you cast, if the fog moves onto it, or if it enters or ends its turn there, at most once a turn. At the start of your turn the fog drifts 10 ft away from you. Strong wind, such as Gust of Wind, ends the spell.
  upcast: +1d8 for each slot level above 5th.
  per_slot: 1d8

- name: Color Spray
  level: 1
  school: illusion
  casting_time: 1 action
  range: self
  area: 15 ft cone
  components: V, S, M
  duration: instant
  save: con
  applies: Blinded
  text: "Each creature in the area saves. Fail: blinded until the end of your next turn."

- name: Command
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  save: wis
  text: "One creature you can see saves. Fail: on its next turn it obeys the word you chose.\n**Approach:** it comes by the most direct route, ending its turn if it gets within 5 ft of you.\n**Drop:** it lets go of what it holds; its turn ends.\n**Flee:** it spends the turn getting away as fast as it can.\n**Grovel:** it falls prone; its turn ends.\n**Halt:** no move, action or bonus action."
  upcast: One more creature for each slot level above 1st.

- name: Commune
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V, S, M
  duration: 1 min
  utility: true
  text: Ask a deity or its proxy up to three yes-or-no questions before the spell ends. The answers are correct, but may be "unclear" if it does not know, or a short phrase if one word would mislead or go against its interests. Each repeat casting before a long rest adds a 25% chance of no answer.

- name: Commune with Nature
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V, S
  duration: instant
  utility: true
  text: "Learn three facts about the land within 3 miles, or 300 ft in natural caves; it fails where building has replaced nature. Choose from: where settlements are; where planar portals are; where bodies of water are; where one celestial, elemental, fey, fiend or undead of CR 10 or more is (GM's pick); the commonest plant, mineral or beast (your pick)."

- name: Comprehend Languages
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M
  duration: 1 h
  utility: true
  text: You grasp the literal sense of any language that you hear or see signed. You can read any writing whose surface you touch, at about 1 min a page. Symbols and secret messages stay undeciphered.

- name: Compulsion
  level: 4
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  text: "Any creatures you choose and can see save. Fail: charmed. With a bonus action, name a horizontal direction: on its next turn each charmed target must spend all the movement it can going that way, by the safest route. After so moving it saves again, and a pass frees it."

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
  text: Each creature in the area saves. One that this kills is a frozen statue until it thaws.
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
  text: "Each creature in the area saves. Fail: no bonus actions or reactions; save again at each turn's end. It rolls 1d10 at the start of its turn:\n**1:** no action; all its movement goes one way (1d4: north, east, south, west).\n**2-6:** no move or action.\n**7-8:** no move; its action is one melee attack on a random creature in reach, or nothing if there is none.\n**9-10:** it acts as it likes."
  upcast: +5 ft radius for each slot level above 4th.

- name: Conjure Animals
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  save: dex
  damage: 3d10 slashing
  text: A Large, intangible pack appears in an empty space you can see. When you move on your turn, you may move it up to 30 ft to another. Within 5 ft of it you have advantage on Str saves. You may make a creature you can see save when the pack moves within 10 ft of it, or it enters a space or ends its turn within 10 ft of the pack, at most once a turn. A pass takes no damage.
  upcast: +1d10 for each slot level above 3rd.
  per_slot: 1d10

- name: Conjure Celestial
  level: 7
  school: conjuration
  casting_time: 1 action
  range: 90 ft
  area: 10 ft cylinder
  components: V, S
  duration: 10 min
  concentration: true
  save: dex
  damage: 6d12 radiant
  half: true
  text: "Bright light fills the area, 40 ft high. For each creature you can see in it, choose: it saves against the damage, or it regains 4d12 + your casting modifier HP. You may do so again when the light moves onto a creature you can see, or one enters or ends its turn there, at most once a turn for each. When you move on your turn, you may move the light up to 30 ft."
  upcast: +1d12 damage and healing for each slot level above 7th.

- name: Conjure Elemental
  level: 5
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  save: dex
  damage: 8d8
  applies: Restrained
  text: "A Large, intangible spirit fills an empty space. Pick air (lightning), earth (thunder), fire (fire) or water (cold). While it holds nobody, you may make a creature you can see save when it enters that space or starts its turn within 5 ft. Fail: it takes the damage and is restrained; save again at each turn's start. Each later failure deals 4d8, and a pass frees it."
  upcast: +1d8 for each slot level above 5th.

- name: Conjure Fey
  level: 6
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  attack: melee
  damage: 3d12 psychic
  adds_modifier: true
  applies: Frightened
  text: "A Medium spirit appears in an empty space you can see, and you may attack a creature within 5 ft of it. Hit: frightened of both you and the spirit until the start of your next turn. With a bonus action on later turns, teleport it up to 30 ft to an empty space you can see, and attack again."
  upcast: +1d12 for each slot level above 6th.
  per_slot: 1d12

- name: Conjure Minor Elementals
  level: 4
  school: conjuration
  casting_time: 1 action
  range: self
  area: 15 ft emanation
  components: V, S
  duration: 10 min
  concentration: true
  text: Each of your attacks that hits a creature in the area deals +2d8 acid, cold, fire or lightning, picked as you attack. Enemies treat the ground there as difficult terrain.
  upcast: +1d8 for each slot level above 4th.

- name: Conjure Woodland Beings
  level: 4
  school: conjuration
  casting_time: 1 action
  range: self
  area: 10 ft emanation
  components: V, S
  duration: 10 min
  concentration: true
  save: wis
  damage: 5d8 force
  half: true
  text: You may make a creature you can see save when the area moves onto it, or it enters or ends its turn there, at most once a turn. You can also Disengage as a bonus action.
  upcast: +1d8 for each slot level above 4th.
  per_slot: 1d8

- name: Contact Other Plane
  level: 5
  school: divination
  casting_time: 1 min
  ritual: true
  range: self
  components: V
  duration: 1 min
  utility: true
  text: "You make a DC 15 Int save. Pass: ask an otherworldly mind up to five questions before the spell ends. The GM answers each with one word (\"unclear\" if it does not know), or a short phrase if one word would mislead. Fail: you take 6d6 psychic and are incapacitated until you finish a long rest or receive Greater Restoration."

- name: Contagion
  level: 5
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 7 days
  save: con
  damage: 11d8 necrotic
  applies: Poisoned
  text: "Pick an ability; the target saves. Fail: it takes the damage and is poisoned, and while poisoned has disadvantage on that ability's saves. It must save again at each turn's end until it has three passes (the spell ends) or three failures (it lasts 7 days). Anything that would end the poisoned condition works only if the target passes a Con save."

- name: Contingency
  level: 6
  school: abjuration
  casting_time: 10 min
  range: self
  components: V, S, M (1,500 gp statuette of you)
  duration: 10 days
  utility: true
  text: With this spell, cast another of level 5 or lower that takes an action and can target you, spending both slots, and describe a trigger. The first time that occurs, the stored spell takes effect at once, on you alone, wanted or not, and this spell ends. It also ends if you cast it again or the statuette ever leaves your person.

- name: Continual Flame
  level: 2
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, S, M (50 gp ruby dust, consumed)
  duration: until dispelled
  utility: true
  text: An object bears a flame with no heat or fuel, giving bright light for 20 ft and dim for 20 ft more. It can be covered, but not put out.

- name: Control Water
  level: 4
  school: transmutation
  casting_time: 1 action
  range: 300 ft
  area: 100 ft cube
  components: V, S, M
  duration: 10 min
  concentration: true
  save: str
  rider_when: in the whirlpool
  text: "Pick one effect on water in the area. It lasts until you change it; a Magic action on a later turn repeats or changes it.\n**Flood:** standing water rises up to 20 ft. In a large body of water, a 20 ft wave crosses the area instead, repeating at the start of your turn. It carries along vehicles up to Huge, each with a 25% chance to capsize.\n**Part:** a trench crosses the area. Afterward it refills over one round.\n**Redirect:** flowing water in the area runs any way you like, even up walls.\n**Whirlpool:** needs water 50 ft square and 25 ft deep. It is 25 ft tall, 5 ft wide at the base and up to 50 ft at the top. Creatures in the water within 25 ft are pulled 10 ft toward it. One that first enters it on a turn, or ends its turn there, makes a Str save: 2d8 bludgeoning, half on a pass. To swim away takes an action and a Str (Athletics) check against your spell DC."

- name: Control Weather
  level: 8
  school: transmutation
  casting_time: 10 min
  range: self
  components: V, S, M
  duration: 8 h
  concentration: true
  utility: true
  text: "Ends if you are indoors. Shift the weather within 5 miles a step on each scale, and turn the wind if you like. It takes 1d4 x 10 min; then you may shift it again. Afterward it slowly reverts.\n**Sky:** clear; light clouds; overcast or ground fog; rain, hail or snow; torrent, driving hail or blizzard.\n**Heat:** heat wave, hot, warm, cool, cold, freezing.\n**Wind:** calm, moderate, strong, gale, storm."

- name: Counterspell
  level: 3
  school: abjuration
  casting_time: 1 reaction
  cost: reaction
  range: 60 ft
  components: S
  duration: instant
  save: con
  text: "Cast when you see a creature within 60 ft casting a spell that has V, S or M components. It saves. Fail: its spell does nothing, and it loses the action, bonus action or reaction that it used, but not the slot."

- name: Create Food and Water
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: 45 lb of bland, nourishing food and 30 gallons of clean water appear on the ground or in containers. The food spoils in 24 h.

- name: Create or Destroy Water
  level: 1
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  area: 30 ft cube
  components: V, S, M
  duration: instant
  utility: true
  text: Create or destroy up to 10 gallons of water in an open container; what you create is clean. Or make rain in the area, putting out exposed flames. Or clear the area of fog.
  upcast: +10 gallons, or +5 ft to the cube, for each slot level above 1st.

- name: Create Undead
  level: 6
  school: necromancy
  casting_time: 1 min
  range: 10 ft
  components: V, S, M (150 gp black onyx for each corpse)
  duration: instant
  utility: true
  text: Only at night. Up to three Small or Medium humanoid corpses rise as Ghouls. With a bonus action, give one mental order to any within 120 ft; they follow it until done. With no order they Dodge and move only to avoid harm. They obey for 24 h. Recast before then to keep up to three for 24 h more, instead of raising any.
  upcast: "7th: four Ghouls. 8th: five Ghouls, or two Ghasts or Wights. 9th: six Ghouls, three Ghasts or Wights, or two Mummies."

- name: Creation
  level: 5
  school: illusion
  casting_time: 1 min
  range: 30 ft
  components: V, S, M
  duration: special
  utility: true
  text: "Make an object that fits in a 5 ft cube, of a plant or mineral material and a form that you have seen. It lasts as long as its shortest-lived material: plant matter 24 h, stone or crystal 12 h, precious metal 1 h, gems 10 min, adamantine or mithral 1 min. A spell that uses it as a component fails."
  upcast: +5 ft to the cube for each slot level above 5th.

- name: Cure Wounds
  level: 1
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  healing: 2d8
  adds_modifier: true
  text: One creature regains HP.
  upcast: +2d8 for each slot level above 1st.
  per_slot: 2d8
