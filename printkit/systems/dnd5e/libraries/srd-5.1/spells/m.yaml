- name: Mage Armor
  level: 1
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 8 h
  text: A willing creature in no armor has a base AC of 13 + its Dex modifier. It ends if the creature puts on armor or you dismiss it with an action.

- name: Mage Hand
  level: 0
  school: conjuration
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 1 min
  utility: true
  text: A floating hand appears. Your action moves it up to 30 ft and has it handle an object, open something unlocked, stow or fetch an item, or pour a vial. It can't attack, activate magic items or lift over 10 lb. It vanishes if it is over 30 ft from you, you recast it or you dismiss it with an action.

- name: Magic Circle
  level: 3
  school: abjuration
  casting_time: 1 min
  range: 10 ft
  area: 10 ft cylinder
  components: V, S, M (100 gp holy water or powdered silver and iron, consumed)
  duration: 1 h
  utility: true
  needs_dc: true
  text: The ward is 20 ft high, on ground you see. Name any of celestials, elementals, fey, fiends and undead. They can't willingly enter by nonmagical means, and need a Cha save to teleport or planar travel in. They attack those inside with disadvantage, and can't make them charmed, frightened or possessed. You may cast it reversed, to keep them in and protect those outside.
  upcast: +1 h of duration for each slot level above 3rd.

- name: Magic Jar
  level: 6
  school: necromancy
  casting_time: 1 min
  range: self
  components: V, S, M (500 gp ornamental container)
  duration: until dispelled
  save: cha
  utility: true
  text: |-
    Your soul enters the jar and your body lies inert. You sense from there, but can't move or react. Your only action is to return to your body within 100 ft, ending the spell, or to possess a humanoid you see within 100 ft, unless Protection from Evil and Good or Magic Circle wards it. Pass: safe from you for 24 h. Fail: its soul is trapped in the jar, aware but helpless, and you take its statistics, but not its class features. You keep your own, and your alignment, Int, Wis and Cha.
    An action returns you to the jar within 100 ft, and the host to its body. If the host body dies, so does the host, and you die unless the jar is within 100 ft and you pass a Cha save against your spell DC.
    When the jar breaks or the spell ends (which breaks it), your soul and any in the jar go back to their bodies; each dies if its body is dead or over 100 ft away.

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
  components: V, S, M (honeycomb and 10 gp jade dust, consumed)
  duration: until dispelled
  utility: true
  text: Store up to 25 words, spoken over as long as 10 min, in an object you see that no one else holds or wears. Set a trigger that can be seen or heard within 30 ft of it. A mouth then appears and says them as you did. Choose on casting whether it speaks once, ending the spell, or every time.

- name: Magic Weapon
  level: 2
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S
  duration: 1 h
  concentration: true
  text: A nonmagical weapon becomes magical, with +1 to attack and damage rolls.
  upcast: "4th or 5th: +2. 6th or higher: +3."

- name: Magnificent Mansion
  level: 7
  school: conjuration
  casting_time: 1 min
  range: 300 ft
  components: V, S, M (ivory portal, marble and silver spoon, 5 gp each)
  duration: 24 h
  utility: true
  text: A door 5 ft by 10 ft admits you and those you name to a furnished extradimensional house of up to fifty 10 ft cubes. Within 30 ft you can open or shut it; shut, it is invisible. It has a banquet for 100, and 100 obedient servants who can't harm anyone or leave. Its furnishings turn to smoke outside. When the spell ends, everyone inside is put out by the door.

- name: Major Image
  level: 3
  school: illusion
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  needs_dc: true
  text: Make an image up to a 20 ft cube in a spot you see, with harmless sound, smell and temperature. While you are in range, your action moves it within range, and it can move and talk naturally. Things pass through it, which reveals it; so does an action and an Investigation check against your spell DC. Those who know see through it.
  upcast: "6th or higher: lasts until dispelled, with no concentration."

- name: Mass Cure Wounds
  level: 5
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 30 ft sphere
  components: V, S
  duration: instant
  healing: 3d8
  adds_modifier: true
  text: Heal each of up to six creatures in the area. Undead and constructs are unaffected.
  upcast: +1d8 for each slot level above 5th.
  per_slot: 1d8
  # Older copies of the SRD give the school as conjuration.

- name: Mass Heal
  level: 9
  school: evocation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  healing: "700"
  text: Share the healing as you like among creatures you see. Each is also cured of all disease and of being blinded or deafened. Undead and constructs are unaffected.
  # Older copies of the SRD give the school as conjuration.

- name: Mass Healing Word
  level: 3
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V
  duration: instant
  healing: 1d4
  adds_modifier: true
  text: Heal each of up to six creatures you see. Undead and constructs are unaffected.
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
  text: "In a sentence or two, suggest something that sounds reasonable to up to twelve creatures you see that hear and understand you. Any that can't be charmed are immune, and a plainly harmful act voids the spell. Fail: it does its best to comply, at once or on a trigger you set, until the task is done or you or a companion damages it."
  upcast: "7th: lasts 10 days. 8th: 30 days. 9th: a year and a day."

- name: Maze
  level: 8
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 10 min
  concentration: true
  text: One creature you see is sent to a maze demiplane, with no save. It can use its action on a DC 20 Int check to escape, which ends the spell; a minotaur or goristro always passes. When the spell ends it returns to its space or the nearest free one.

- name: Meld Into Stone
  level: 3
  school: transmutation
  casting_time: 1 action
  ritual: true
  range: touch
  components: V, S
  duration: 8 h
  utility: true
  text: You and your gear step into stone big enough to hold you, hidden from nonmagical senses. You can't see out, and listen with disadvantage. You can cast on yourself, and move only to leave where you entered, ending the spell. If the stone is broken or reshaped so you don't fit, you take 6d6 bludgeoning; if destroyed or transmuted, 50. Either way you land prone in the free space nearest where you entered.

- name: Mending
  level: 0
  school: transmutation
  casting_time: 1 min
  range: touch
  components: V, S, M
  duration: instant
  utility: true
  text: Repair one break or tear of up to 1 ft in an object, without a trace. It can mend a magic item or construct, but restores no magic.

- name: Message
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 1 round
  utility: true
  text: Whisper to one creature, which can whisper back; no one else hears. It goes round corners, and through solid things if you know the target and that it is there. It is blocked by magical silence, 1 ft of stone, 1 inch of common metal, thin lead or 3 ft of wood.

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
  text: Four such bursts strike different points you see, and go round corners. Each creature in any of them saves, and is affected only once. They damage objects and light loose flammable things.

- name: Mind Blank
  level: 8
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 24 h
  text: A willing creature is immune to psychic damage, being charmed, divination spells and anything that reads thoughts or emotions. Not even Wish or its like can affect its mind or learn about it.

- name: Minor Illusion
  level: 0
  school: illusion
  casting_time: 1 action
  range: 30 ft
  components: S, M
  duration: 1 min
  utility: true
  needs_dc: true
  text: Make either a sound, from a whisper to a scream, steady or at intervals, or the image of an object up to a 5 ft cube, with no sound, light or smell. Touch reveals an image. An action and an Investigation check against your spell DC reveals either, and it then seems faint. It ends if you recast it or dismiss it with an action.

- name: Mirage Arcane
  level: 7
  school: illusion
  casting_time: 10 min
  range: sight
  components: V, S
  duration: 10 days
  utility: true
  text: Up to 1 mile square looks, sounds, smells and feels like other terrain of the same general shape. You can change or add structures, but not hide, change or add creatures. It can make or remove difficult terrain, or otherwise hinder movement. Pieces taken out vanish. Truesight sees the real land, but the illusion is still solid to the touch.

- name: Mirror Image
  level: 2
  school: illusion
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  text: "Three duplicates share your space. Whenever you are attacked, roll 1d20: the attack goes to a duplicate on 6+ with three left, 8+ with two, 11+ with one. A duplicate has AC 10 + your Dex modifier, and only an attack's hit destroys it. Attackers that can't see, rely on other senses (blindsight) or see through illusions (truesight) ignore them. It ends when all are gone or you dismiss it with an action."

- name: Mislead
  level: 5
  school: illusion
  casting_time: 1 action
  range: self
  components: S
  duration: 1 h
  concentration: true
  applies: Invisible
  text: You are invisible until you attack or cast a spell, and an illusory double stands in your place for the duration. Your action moves it up to twice your speed and has it speak and act as you like. A bonus action switches between its sight and hearing and your own; while using its senses, you are blinded and deafened where you are.

- name: Misty Step
  level: 2
  school: conjuration
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: instant
  text: Teleport up to 30 ft to a free space you see.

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
  text: "A creature you see saves, with advantage if you are fighting it. Fail: charmed, incapacitated and aware only of your voice. Damage or another spell aimed at it ends this with no change. In words it understands, erase, sharpen, alter or invent up to 10 min of the last 24 h. If you finish, this holds when the spell ends, but it shrugs off nonsense. Remove Curse or Greater Restoration undoes it."
  upcast: Reach back 7 days (6th), 30 days (7th), 1 year (8th) or any time (9th).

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
  text: Dim light fills a column 40 ft high. A creature saves when it starts its turn there or first enters on a turn. A shapechanger has disadvantage, and on a failure takes its true form and can't change until it leaves the light. On later turns, your action moves the beam 60 ft in any direction.
  upcast: +1d10 for each slot level above 2nd.
  per_slot: 1d10

- name: Move Earth
  level: 6
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 2 h
  concentration: true
  utility: true
  text: Reshape dirt, sand or clay in up to a 40 ft square into rises, trenches, walls or pillars, by at most half the area's longest side (20 ft at full size). It takes 10 min, too slow to trap or hurt most creatures, and then you may pick a new area. Stone is not shaped. Rocks, plants and structures shift with the ground, and a structure made unstable may fall.
