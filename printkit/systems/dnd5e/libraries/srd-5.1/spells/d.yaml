- name: Dancing Lights
  level: 0
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  utility: true
  text: Make up to four hovering lights, or one Medium glowing figure. Each gives dim light for 10 ft. A bonus action moves them up to 60 ft. Each must stay within 20 ft of another, and goes out if it leaves the range.

- name: Darkness
  level: 2
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 15 ft sphere
  components: V, M
  duration: 10 min
  concentration: true
  text: Darkness fills the area and goes round corners. Darkvision and nonmagical light can't pierce it. Cast on an object that you hold or that is loose, it moves with the object, and an opaque cover blocks it. It dispels any spell of up to 2nd level whose light it overlaps.

- name: Darkvision
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 8 h
  utility: true
  text: A willing creature gains darkvision 60 ft.

- name: Daylight
  level: 3
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 60 ft sphere
  components: V, S
  duration: 1 h
  utility: true
  text: The area is brightly lit, with dim light 60 ft beyond. Cast on an object that you hold or that is loose, it moves with the object, and an opaque cover blocks it. It dispels any spell of up to 3rd level whose darkness it overlaps.

- name: Death Ward
  level: 4
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S
  duration: 8 h
  text: When damage would take the creature to 0 hit points, it drops to 1 instead; or an effect that would kill it outright without damage fails against it. Either use ends the spell.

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
  text: "A bead waits, gaining 1d6 at the end of your turn, each turn. It explodes when you end the spell or lose concentration, and each creature in the area saves. Whoever touches it first makes a Dex save. Fail: it explodes. Pass: they may throw it up to 40 ft, and it explodes on hitting a creature or solid object. The fire goes round corners, damages objects and lights loose flammable things."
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
  text: A door for Medium creatures appears on a flat solid surface you see. It opens on a new empty room 30 ft each way, one you made before, or another caster's whose nature and contents you know. When the spell ends the door vanishes, trapping whatever is inside.

- name: Detect Evil and Good
  level: 1
  school: divination
  casting_time: 1 action
  range: self
  components: V, S
  duration: 10 min
  concentration: true
  utility: true
  text: You locate aberrations, celestials, elementals, fey, fiends and undead within 30 ft, and magically consecrated or desecrated places and objects. It is blocked by 1 ft of stone, 1 inch of common metal, thin lead, or 3 ft of wood or earth.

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
  text: You sense whether there is magic within 30 ft. An action then shows an aura on each visible creature or object there that bears magic, and its school. It is blocked by 1 ft of stone, 1 inch of common metal, thin lead, or 3 ft of wood or earth.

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
  text: You locate and identify poisons, poisonous creatures and diseases within 30 ft. It is blocked by 1 ft of stone, 1 inch of common metal, thin lead, or 3 ft of wood or earth.

- name: Detect Thoughts
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 min
  concentration: true
  utility: true
  save: wis
  rider_when: if probed
  text: "On casting or as an action, read the surface thoughts of a creature seen or sensed within 30 ft, or sense minds there (2 ft of rock, 2 inches of metal or thin lead blocks). It needs Int 4+ and a language. Another action probes deeper; it knows, and makes a Wis save. Fail: you learn its reasoning, mood and a chief concern. Pass: the spell ends. While you stay on it, it can use its action to end the spell by winning an Int contest."

- name: Dimension Door
  level: 4
  school: conjuration
  casting_time: 1 action
  range: 500 ft
  components: V
  duration: instant
  text: Teleport to an exact spot that you see, picture, or name by distance and direction, with what you can carry. You may take one willing creature within 5 ft, no larger than you and not overloaded. If the spot is occupied, no one moves and each traveller takes 4d6 force.

- name: Disguise Self
  level: 1
  school: illusion
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 h
  utility: true
  needs_dc: true
  text: "You and your gear look different: up to 1 ft taller or shorter and of any build, but with the same arrangement of limbs. Touch shows what is really there. A creature can use its action on an Investigation check against your spell DC to see that it is a disguise. An action dismisses it."

- name: Disintegrate
  level: 6
  school: transmutation
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: instant
  save: dex
  damage: 10d6+40 force
  text: Target something you see. A creature that passes takes nothing. One brought to 0 hit points turns to dust with its nonmagical gear, and only True Resurrection or Wish revives it. A nonmagical object or a creation of force is destroyed outright if Large or smaller; a bigger one loses a 10 ft cube. Magic items are unharmed.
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
  text: |-
    Celestials, elementals, fey, fiends and undead attack you with disadvantage. Either of these actions ends the spell:
    **Free:** touch a creature charmed, frightened or possessed by such a being, and that ends.
    **Dismiss:** make a melee spell attack on such a being. On a hit it makes a Cha save or goes to its home plane, if not already there (undead to the Shadowfell, fey to the Feywild).

- name: Dispel Magic
  level: 3
  school: abjuration
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  text: Pick a creature, object or magical effect. Every spell on it of up to 3rd level ends. Each higher one ends if you pass a check with your casting ability, DC 10 + its level.
  upcast: No check is needed for a spell of your slot's level or lower.

- name: Divination
  level: 4
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S, M (25 gp incense and offering, consumed)
  duration: instant
  utility: true
  text: Ask a god or its servants one question about a goal or event in the next 7 days. The GM answers truly with a phrase, rhyme or omen, ignoring later changes in circumstance. Each casting after the first before a long rest adds a 25% chance, rolled in secret, of a random answer.

- name: Divine Favor
  level: 1
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  text: Your weapon hits deal +1d4 radiant.

- name: Divine Word
  level: 7
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: 30 ft
  components: V
  duration: instant
  save: cha
  text: |-
    Creatures you choose and see, and that hear you, save. Fail, by current hit points:
    **41-50:** deafened for 1 min.
    **31-40:** deafened and blinded for 10 min.
    **21-30:** deafened, blinded and stunned for 1 h.
    **20 or fewer:** dies.
    At any hit points, a celestial, elemental, fey or fiend that fails is sent to its home plane, if away from it, and can't return for 24 h except by Wish.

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
  text: "A beast you see saves, with advantage if your side is fighting it. Fail: charmed. While conscious and on its plane you give it simple mental orders (no action); with none it protects itself. Your action takes full control until the end of your next turn; using its reaction costs yours too. It saves again whenever it takes damage, and a pass ends the spell."
  upcast: "5th: lasts 10 min. 6th: 1 h. 7th or higher: 8 h."
  # Some copies of the SRD repeat Dominate Monster here.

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
  text: "A creature you see saves, with advantage if your side is fighting it. Fail: charmed. While conscious and on its plane you give it simple mental orders (no action); with none it protects itself. Your action takes full control until the end of your next turn; using its reaction costs yours too. It saves again whenever it takes damage, and a pass ends the spell."
  upcast: "9th: lasts 8 h."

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
  text: "A humanoid you see saves, with advantage if your side is fighting it. Fail: charmed. While conscious and on its plane you give it simple mental orders (no action); with none it protects itself. Your action takes full control until the end of your next turn; using its reaction costs yours too. It saves again whenever it takes damage, and a pass ends the spell."
  upcast: "6th: lasts 10 min. 7th: 1 h. 8th or higher: 8 h."

- name: Dream
  level: 5
  school: illusion
  casting_time: 1 min
  range: special
  components: V, S, M
  duration: 8 h
  utility: true
  save: wis
  rider_when: in a nightmare
  text: "You or a willing creature you touch enters a trance (aware, but no moves or actions; may end it at will). When a creature you know on this plane sleeps, the messenger talks with it and shapes its dream, which it remembers. Or send a nightmare of up to ten words: it makes a Wis save, with disadvantage if you have its hair or other body part. Fail: no benefit from the rest, and 3d6 psychic on waking. Creatures that never sleep are immune."

- name: Druidcraft
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: "Do one: show a sign for 1 round of the next 24 h of local weather; open a flower, pod or bud; make a brief harmless sight, sound or smell within a 5 ft cube; or light or put out a candle, torch or small campfire."
