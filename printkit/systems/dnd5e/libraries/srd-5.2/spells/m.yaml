- name: Mage Armor
  level: 1
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 8 h
  text: A willing creature in no armor has a base AC of 13 + its Dex modifier. Putting on armor ends the spell.

- name: Mage Hand
  level: 0
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  utility: true
  text: A floating hand appears. As you cast, and with a Magic action later, it handles an object, opens an unlocked door or container, stows or fetches an item from an open one, or pours a vial. That action can also move it 30 ft. It cannot attack, activate magic items or carry over 10 lb. It vanishes if over 30 ft from you, or if you recast.

- name: Magic Circle
  level: 3
  school: abjuration
  casting_time: 1 min
  range: 10 ft
  area: 10 ft cylinder
  components: V, S, M (100 gp salt and silver powder, consumed)
  duration: 1 h
  utility: true
  needs_dc: true
  text: Ward an area 20 ft high, on ground you can see, against any of celestials, elementals, fey, fiends and undead. They cannot willingly enter without magic, and need a Cha save to teleport or plane-travel in. They attack those inside at disadvantage, and cannot make them possessed, charmed or frightened. You may reverse it, to hold them in and protect those outside.
  upcast: +1 h duration for each slot level above 3rd.

- name: Magic Jar
  level: 6
  school: necromancy
  casting_time: 1 min
  range: self
  components: V, S, M (500 gp gem, crystal or reliquary)
  duration: until dispelled
  save: cha
  utility: true
  text: "Your body goes limp and your soul enters the container. You sense from there, but cannot move or react. Your only action is to reach up to 100 ft: return to your living body, ending the spell, or try to possess a humanoid you can see that is not under Protection from Evil and Good or Magic Circle. It saves.\n**Pass:** you cannot try it again for 24 h. **Fail:** you control its body, with its HP, Hit Dice, Str, Dex, Con, speed and senses, and your other statistics. Its soul is in the container, aware but incapacitated and unable to move.\nWithin 100 ft of the container, a Magic action swaps you back. If the host dies, you die too unless the container is within 100 ft and you pass a Cha save against your own spell DC to return to it.\nIf the spell ends (destroying the container) or the container is destroyed, your soul and any soul in it return to their own bodies. One whose body is dead or over 100 ft away dies."

- name: Magic Missile
  level: 1
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  damage: 1d4+1 force
  projectiles: 3
  text: The darts hit at once, with no attack roll or save. Share them as you like among creatures you can see.
  upcast: One more dart for each slot level above 1st.
  per_slot: 1

- name: Magic Mouth
  level: 2
  school: illusion
  casting_time: 1 min
  ritual: true
  range: 30 ft
  components: V, S, M (10 gp jade dust, consumed)
  duration: until dispelled
  utility: true
  text: Store up to 25 words, spread over as much as 10 min, in an object you can see that nobody else wears or carries. Set a trigger that can be seen or heard within 30 ft of it. When that occurs, a mouth appears and speaks them in your voice, as loudly as you did. Choose as you cast whether it speaks once, ending the spell, or every time.

- name: Magic Weapon
  level: 2
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S
  duration: 1 h
  text: A nonmagical weapon becomes magical, with +1 to hit and damage. Casting this again ends it.
  upcast: +2 at 3rd to 5th, +3 at 6th or higher.

- name: Magnificent Mansion
  level: 7
  school: conjuration
  casting_time: 1 min
  range: 300 ft
  components: V, S, M (15 gp miniature door)
  duration: 24 h
  utility: true
  text: A door 5 by 10 ft leads you and those you name to a furnished home of up to fifty joined 10 ft cubes, with a banquet for 100. Within 30 ft you open or shut it (no action); shut, it cannot be perceived. Its 100 invulnerable servants do any human task but cannot harm anyone or leave. Its objects turn to smoke outside. When the spell ends, creatures and objects left inside are put out by the entrance.

- name: Major Image
  level: 3
  school: illusion
  casting_time: 1 action
  range: 120 ft
  area: 20 ft cube
  components: V, S, M
  duration: 10 min
  concentration: true
  needs_dc: true
  text: Make an image, with sound, smell and temperature, at a spot you can see. It causes no damage or conditions. While in range, a Magic action moves it anywhere in range; it can move naturally and even talk. Touch reveals it, as does the Study action with an Int (Investigation) check against your spell DC. To one who knows, it is see-through and faint.
  upcast: From 4th, it lasts until dispelled, with no concentration.

- name: Mass Cure Wounds
  level: 5
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  area: 30 ft sphere
  components: V, S
  duration: instant
  healing: 5d8
  adds_modifier: true
  text: Center the area on a point you can see. Up to six creatures you choose in it each regain HP.
  upcast: +1d8 for each slot level above 5th.
  per_slot: 1d8

- name: Mass Heal
  level: 9
  school: abjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  healing: "700"
  text: Share the healing as you like among creatures you can see. Each one healed is no longer blinded, deafened or poisoned.

- name: Mass Healing Word
  level: 3
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V
  duration: instant
  healing: 2d4
  adds_modifier: true
  text: Up to six creatures you can see each regain HP.
  upcast: +1d4 for each slot level above 3rd.
  per_slot: 1d4

- name: Mass Suggestion
  level: 6
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, M
  duration: 24 h
  save: wis
  applies: Charmed
  text: "In up to 25 words, urge a course of action on up to twelve creatures you can see that hear and understand you. It must sound doable and not plainly damage any of them or their allies. Each saves. Fail: charmed, and it does its best to comply. It is freed when the task is done, or if you or your allies damage it."
  upcast: It lasts 10 days at 7th, 30 days at 8th, 366 days at 9th.

- name: Maze
  level: 8
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  text: One creature you can see is sent to a maze on a demiplane, with no save. It can take the Study action to try a DC 20 Int (Investigation) check; a success ends the spell. When the spell ends it returns to its space, or the nearest empty one.

- name: Meld into Stone
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: touch
  components: V, S
  duration: 8 h
  utility: true
  text: You and your gear merge with stone big enough to hold you, hidden from nonmagical senses. You sense time and can cast on yourself, but cannot see out, and checks to hear outside have disadvantage. Your only move is to leave where you entered (5 ft), ending the spell. If the stone is broken or reshaped so you no longer fit, you take 6d6 force; if destroyed or transmuted, 50 force. Either expels you, prone, to the nearest empty space to where you entered.

- name: Mending
  level: 0
  school: transmutation
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: instant
  utility: true
  text: Repair one break or tear in an object, up to 1 ft in any direction, leaving no mark. A magic item is mended but does not regain its magic.

- name: Message
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  components: S, M
  duration: 1 round
  utility: true
  text: Whisper to one creature. Only it hears, and only you hear its whispered reply. This passes through solid things if you know the target and know it is there, but not through magical silence, thin lead, or 1 ft of stone, metal or wood.

- name: Meteor Swarm
  level: 9
  school: evocation
  casting_time: 1 action
  range: 1 mile
  area: 40 ft sphere
  components: V, S
  duration: instant
  save: dex
  damage: 20d6 fire plus 20d6 bludgeoning
  half: true
  text: Center four such spheres on different points you can see. Each creature in any of them saves, and is affected just once. Nonmagical objects there that nobody wears or carries take the damage too, and start burning if flammable.

- name: Mind Blank
  level: 8
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 24 h
  text: A willing creature is immune to psychic damage and to being charmed. Nothing can sense its emotions or alignment, read its thoughts or magically locate it. No spell, even Wish, can learn about it, watch it from afar or control its mind.

- name: Mind Spike
  level: 2
  school: divination
  casting_time: 1 action
  range: 120 ft
  components: S
  duration: 1 h
  concentration: true
  save: wis
  damage: 3d8 psychic
  half: true
  text: "One creature you can see saves. Fail: while the spell lasts and you share a plane, you know where it is. It cannot hide from you, and being invisible does not help it against you."
  upcast: +1d8 for each slot level above 2nd.
  per_slot: 1d8

- name: Minor Illusion
  level: 0
  school: illusion
  casting_time: 1 action
  range: 30 ft
  components: S, M
  duration: 1 min
  utility: true
  needs_dc: true
  text: Make one sound or one image. A sound can be anything from a whisper to a scream, steady or now and then. An image is of an object within a 5 ft cube, has no sound, light or smell, and is given away by touch. The Study action with an Int (Investigation) check against your spell DC reveals either, and it then seems faint. Casting this again ends it.

- name: Mirage Arcane
  level: 7
  school: illusion
  casting_time: 10 min
  range: sight
  components: V, S
  duration: 10 days
  utility: true
  text: Terrain up to 1 mile square looks, sounds, smells and feels like another kind. You can alter or add structures, but not hide, disguise or add creatures. It can make or remove difficult terrain, or otherwise hinder movement. A piece taken out of the area vanishes. Truesight shows the real ground, but the illusion stays solid even so.

- name: Mirror Image
  level: 2
  school: illusion
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  text: Three doubles share your space. When an attack roll hits you, roll a d6 for each double left. If any die shows 3 or more, a double takes the hit instead and is destroyed. Nothing else harms them, and the spell ends with the last. It does not fool an attacker that is blinded or has blindsight or truesight.

- name: Mislead
  level: 5
  school: illusion
  casting_time: 1 action
  range: self
  components: S
  duration: 1 h
  concentration: true
  applies: Invisible
  text: You turn invisible, and an intangible double that cannot be harmed takes your place. You reappear right after you make an attack roll, deal damage or cast a spell, but the double stays. A Magic action moves it up to twice your speed and makes it speak and act as you like. You can see and hear from where it is.

- name: Misty Step
  level: 2
  school: conjuration
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: instant
  text: Teleport to an empty space you can see within 30 ft.

- name: Modify Memory
  level: 5
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  utility: true
  text: "One creature you can see saves, with advantage if you are fighting it. Fail: it is charmed, incapacitated and aware only of your voice. If it takes damage or another spell targets it, this ends with no change.\nYou may erase, sharpen, alter or invent its memory of one event, up to 10 min long, from the last 24 h. Describe the change in a language it understands. It takes hold when the spell ends, if you have finished. A memory at odds with its nature may not sway it, and an absurd one is dismissed. Remove Curse or Greater Restoration restores the truth."
  upcast: Reach back 7 days at 6th, 30 days at 7th, 365 days at 8th, any time at 9th.

- name: Moonbeam
  level: 2
  school: evocation
  casting_time: 1 action
  range: 120 ft
  area: 5 ft cylinder
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  damage: 2d10 radiant
  half: true
  text: "Dim light fills the area, 40 ft high. A creature saves if it is there as you cast, if the beam moves onto it, or if it enters or ends its turn there, at most once a turn. Fail: a shape-shifted creature also returns to its true form, and cannot shift until it leaves the beam. A Magic action on a later turn moves the beam up to 60 ft."
  upcast: +1d10 for each slot level above 2nd.
  per_slot: 1d10

- name: Move Earth
  level: 6
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  area: 40 ft square
  components: V, S, M
  duration: 2 h
  concentration: true
  utility: true
  text: "Reshape dirt, sand or clay in the area: raise or lower it, or make or remove a trench, wall or pillar, by up to half the area's longest side (20 ft at most). It takes 10 min, too slow as a rule to trap or hurt anyone. After each 10 min you may pick a new area. Stone cannot be shaped. Rocks, plants and structures shift with the ground, and an unstable structure may fall."
