- name: Dancing Lights
  level: 0
  school: illusion
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  utility: true
  text: Make up to four hovering, torch-sized lights, or join them into one Medium, roughly human shape. Each gives dim light for 10 ft. A bonus action moves them up to 60 ft. Each must stay within 20 ft of another, and goes out if it leaves the range.

- name: Darkness
  level: 2
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 15 ft sphere
  components: V, M
  duration: 10 min
  concentration: true
  text: "Magical darkness fills the area, defeating darkvision and nonmagical light. You may cast it on an object that nobody wears or carries: it then spreads 15 ft from the object, and an opaque cover blocks it. It dispels any spell of level 2 or lower whose light it overlaps."

- name: Darkvision
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 8 h
  utility: true
  text: A willing creature gains darkvision 150 ft.

- name: Daylight
  level: 3
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 60 ft sphere
  components: V, S
  duration: 1 h
  utility: true
  text: "Bright sunlight fills the area, with dim light for 60 ft more. You may cast it on an object that nobody wears or carries: it then spreads 60 ft from the object, and an opaque cover blocks it. It dispels any spell of level 3 or lower whose darkness it overlaps."

- name: Death Ward
  level: 4
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 8 h
  text: When the target would next drop to 0 HP, it drops to 1 HP instead. Or, when an effect would kill it outright with no damage, that effect fails against it. Either one ends the spell.

- name: Delayed Blast Fireball
  level: 7
  school: evocation
  casting_time: 1 action
  range: 150 ft
  area: 20 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  damage: 12d6 fire
  half: true
  text: "A bead waits at a point, gaining 1d6 damage each time your turn ends. When the spell ends it explodes: each creature in the area saves, and flammable objects not worn or carried start burning. A creature that touches the bead makes a Dex save. Fail: it explodes. Pass: the creature may throw it up to 40 ft, and it explodes if it enters a creature's space or hits something solid."
  upcast: +1d6 for each slot level above 7th.
  per_slot: 1d6

- name: Demiplane
  level: 8
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: S
  duration: 1 h
  utility: true
  text: A Medium door appears on a flat, solid surface you can see. It leads to an empty wood or stone room, 30 ft each way. When the spell ends the door is gone and all inside stays there, though a creature may choose to be thrown out, landing prone in the nearest empty space. Each casting opens a new room, one of your old ones, or another caster's whose nature and contents you know.

- name: Detect Evil and Good
  level: 1
  school: divination
  casting_time: 1 action
  range: self
  components: V, S
  duration: 10 min
  concentration: true
  utility: true
  text: You sense where each aberration, celestial, elemental, fey, fiend and undead within 30 ft is, and where Hallow is active there. It cannot pierce thin lead, 1 inch of metal, or 1 ft of stone, dirt or wood.

- name: Detect Magic
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S
  duration: 10 min
  concentration: true
  utility: true
  text: You sense whether there is magic within 30 ft. If so, a Magic action shows an aura on each visible creature or object there that bears it, and the school of any spell. It cannot pierce thin lead, 1 inch of metal, or 1 ft of stone, dirt or wood.

- name: Detect Poison and Disease
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M
  duration: 10 min
  concentration: true
  utility: true
  text: You sense the place and kind of each poison, poisonous or venomous creature and magical contagion within 30 ft. It cannot pierce thin lead, 1 inch of metal, or 1 ft of stone, dirt or wood.

- name: Detect Thoughts
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M (1 cp)
  duration: 1 min
  concentration: true
  save: wis
  utility: true
  text: "Use one now, or by Magic action later, on minds within 30 ft with language or telepathy.\n**Sense** that they are there. Thin lead, 1 inch of metal or 1 ft of stone, dirt or wood blocks this.\n**Read** the top thoughts of one seen or sensed. Next turn, a Magic action can probe: it knows, and saves. Fail: learn its reasoning, mood and a main concern. Pass: the spell ends. While probed, its action can end the spell: Int (Arcana) against your spell DC."

- name: Dimension Door
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 500 ft
  components: V
  duration: instant
  text: Teleport to an exact spot that you can see, picture, or give by distance and direction. One willing creature within 5 ft may come too, landing within 5 ft of you. If either of you would land in a space that a creature occupies or objects fill, the teleport fails and each of you takes 4d6 force.

- name: Disguise Self
  level: 1
  school: illusion
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 h
  utility: true
  needs_dc: true
  text: An illusion changes how you and your gear look. You can seem heavier or lighter, and 1 ft taller or shorter, but your limbs keep the same layout. It does not stand up to touch. A creature sees through it with the Study action and an Int (Investigation) check against your spell DC.

- name: Disintegrate
  level: 6
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: instant
  save: dex
  damage: 10d6+40 force
  text: Aim at a target you can see. A creature saves, and a pass takes no damage. If this drops it to 0 HP, it and its nonmagical gear turn to dust, and only True Resurrection or Wish can revive it. A nonmagical object or a thing of magical force is destroyed with no save if Large or smaller; a bigger one loses a 10 ft cube.
  upcast: +3d6 for each slot level above 6th.
  per_slot: 3d6

- name: Dispel Evil and Good
  level: 5
  school: abjuration
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: true
  save: cha
  rider_when: if dismissed
  text: "Celestials, elementals, fey, fiends and undead attack you at disadvantage. As a Magic action you may end the spell to do one:\n**Free:** a creature you touch is no longer possessed, charmed or frightened by such creatures.\n**Dismiss:** one of them you can see within 5 ft makes a Cha save. Fail: it is sent to its home plane, if not there already. Undead go to the Shadowfell and fey to the Feywild."

- name: Dispel Magic
  level: 3
  school: abjuration
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  text: Pick a creature, object or magical effect. Every spell on it of level 3 or lower ends. For each higher spell, make a check with your casting ability against DC 10 + its level; a success ends it.
  upcast: Spells up to the slot's level end with no check.

- name: Dissonant Whispers
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V
  duration: instant
  save: wis
  damage: 3d6 psychic
  half: true
  text: "One creature you can see saves. Fail: if it has its reaction, it must spend it at once to get as far from you as it can, by the safest route."
  upcast: +1d6 for each slot level above 1st.
  per_slot: 1d6

- name: Divination
  level: 4
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M (25 gp incense, consumed)
  duration: instant
  utility: true
  text: Ask a god or its servants one question about a goal, event or activity in the next 7 days. The GM answers truly, perhaps in a phrase or riddle, ignoring things that might change the outcome. Each repeat casting before a long rest adds a 25% chance of no answer.

- name: Divine Favor
  level: 1
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S
  duration: 1 min
  text: Your weapon hits deal +1d4 radiant.

- name: Divine Smite
  level: 1
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: instant
  text: Cast right after you hit with a melee weapon or unarmed strike. The attack deals +2d8 radiant, and 1d8 more to a fiend or undead.
  upcast: +1d8 for each slot level above 1st.

- name: Divine Word
  level: 7
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: 30 ft
  components: V
  duration: instant
  save: cha
  text: "Any creatures you choose save. Fail: the effect depends on its current HP.\n**41-50:** deafened for 1 min.\n**31-40:** blinded and deafened for 10 min.\n**21-30:** blinded, deafened and stunned for 1 h.\n**0-20:** it dies.\nAt any HP, a celestial, elemental, fey or fiend that fails is sent to its home plane, if not there already. For 24 h only Wish can bring it back."

- name: Dominate Beast
  level: 4
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  text: "One beast you can see saves, with advantage if your side is fighting it. Fail: charmed; it saves again whenever it takes damage, and a pass frees it. While on the same plane, you give it telepathic orders on your turn (no action), which it tries to obey on its turn. With no order left it acts freely, mainly to protect itself. You can spend your reaction to make it take one."
  upcast: It lasts 10 min at 5th, 1 h at 6th, 8 h at 7th or higher.

- name: Dominate Monster
  level: 8
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 h
  concentration: true
  save: wis
  applies: Charmed
  text: "One creature you can see saves, with advantage if your side is fighting it. Fail: charmed; it saves again whenever it takes damage, and a pass frees it. While on the same plane, you give it telepathic orders on your turn (no action), which it tries to obey on its turn. With no order left it acts freely, mainly to protect itself. You can spend your reaction to make it take one."
  upcast: It lasts 8 h at 9th.

- name: Dominate Person
  level: 5
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  text: "One humanoid you can see saves, with advantage if your side is fighting it. Fail: charmed; it saves again whenever it takes damage, and a pass frees it. While on the same plane, you give it telepathic orders on your turn (no action), which it tries to obey on its turn. With no order left it acts freely, mainly to protect itself. You can spend your reaction to make it take one."
  upcast: It lasts 10 min at 6th, 1 h at 7th, 8 h at 8th or higher.

- name: Dragon's Breath
  level: 2
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  area: 15 ft cone
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  rider_when: in the breath
  text: "Touch a willing creature and pick acid, cold, fire, lightning or poison. While the spell lasts, it can use a Magic action to breathe: each creature in the cone makes a Dex save, taking 3d6 of that type, or half on a pass."
  upcast: +1d6 for each slot level above 2nd.

- name: Dream
  level: 5
  school: illusion
  casting_time: 1 min
  range: special
  components: V, S, M
  duration: 8 h
  save: wis
  utility: true
  text: "You or a willing creature you touch enter a trance (incapacitated, speed 0) to visit the dreams of a creature you know on this plane. The visitor can talk and shape the dream, which is recalled fully, and can end the spell at will. If the target is awake, the visitor knows and may wait. You may make it a nightmare: after up to ten words, the target saves. Fail: its rest does no good, and it takes 3d6 psychic on waking."

- name: Druidcraft
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: "Do one: show a tiny sign, for 1 round, of the local weather over the next 24 h; open a flower, seed pod or bud; make a harmless sight, sound, smell or breeze within a 5 ft cube; light or put out a candle, torch or campfire."
