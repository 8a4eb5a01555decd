- name: Sacred Flame
  level: 0
  school: evocation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  save: dex
  damage: 1d8 radiant
  scales: true
  text: One creature you can see saves, with no bonus from half or three-quarters cover. A pass takes no damage.
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Sanctuary
  level: 1
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 30 ft
  components: V, S, M
  duration: 1 min
  save: wis
  text: "Ward one creature. Whoever targets it with an attack roll or a damaging spell saves first. Fail: they pick a new target or lose the attack or spell. Areas of effect still reach it. The ward ends if it makes an attack roll, casts a spell or deals damage."

- name: Scorching Ray
  level: 2
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 2d6 fire
  projectiles: 3
  text: Fire the rays at one target or several. Each has its own attack roll.
  upcast: One more ray for each slot level above 2nd.
  per_slot: 1

- name: Scrying
  level: 5
  school: divination
  casting_time: 10 min
  range: self
  components: V, S, M (1,000 gp focus, such as a crystal ball)
  duration: 10 min
  concentration: true
  save: wis
  utility: true
  text: "A creature on your plane saves, feeling only unease: +5 if you have only heard of it, +0 if met, -5 if well known; -2 if you have its likeness, -4 a possession, -10 hair or a body part. Pass: you cannot scry it for 24 h. Fail: you see and hear through an invisible, intangible sensor that stays within 10 ft of it (a glowing, fist-sized orb to any who can see it). Or fix the sensor in a place you have seen."

- name: Searing Smite
  level: 1
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: 1 min
  save: con
  rider_when: to end the burning
  text: Cast right after you hit with a melee weapon or unarmed strike. The attack deals +1d6 fire. While the spell lasts, the target takes 1d6 fire at the start of its turn and then makes a Con save; a pass ends the spell.
  upcast: +1d6 to both for each slot level above 1st.

- name: Secret Chest
  level: 4
  school: conjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (5,000 gp chest and 50 gp replica)
  duration: until dispelled
  utility: true
  text: Hide a chest (3 by 2 by 2 ft) of nonliving things on the Ethereal Plane. A Magic action touching the replica recalls it to empty ground within 5 ft; one touching both sends it back. After 60 days, each day adds a 5% chance that the spell ends, rolled at day's end. It also ends if you recast it or the replica is destroyed. A chest then on the Ethereal stays there.

- name: See Invisibility
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  text: You see invisible creatures and objects normally. You also see into the Ethereal Plane, where things look ghostly.

- name: Seeming
  level: 5
  school: illusion
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 8 h
  save: cha
  utility: true
  text: Disguise any creatures you can see, gear and all, alike or differently. An unwilling one saves to resist. Each can seem heavier or lighter, and 1 ft taller or shorter, but its limbs keep the same layout. It does not stand up to touch. The Study action with an Int (Investigation) check against your spell DC shows that a target is disguised.

- name: Sending
  level: 3
  school: divination
  casting_time: 1 action
  range: unlimited
  components: V, S, M
  duration: instant
  utility: true
  text: Send up to 25 words to the mind of a creature that you have met, or that someone who met it has described. It understands, recognizes you if it knows you, and can reply in kind at once. To another plane there is a 5% chance of failure, which you notice. Once it has had a message, it may block your Sendings for 8 h; if you try one, it fails and you learn why.

- name: Sequester
  level: 7
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M (5,000 gp gem dust, consumed)
  duration: until dispelled
  applies: Invisible
  utility: true
  text: An object or willing creature is invisible, and cannot be targeted by divination spells, or detected or viewed from afar by magic. A creature is also unconscious, does not age, and needs no food, water or air. The spell ends if the target takes damage, or on a condition you may set, which must occur or be visible within 1 mile of it.

- name: Shapechange
  level: 9
  school: transmutation
  casting_time: 1 action
  range: self
  components: V, S, M (1,500 gp jade circlet)
  duration: 1 h
  concentration: true
  text: Become a kind of creature you have seen, not a construct or undead, of CR up to your level or CR. A Magic action changes form again. Use its statistics, but keep your type, alignment, personality, Int, Wis, Cha, HP, Hit Dice, proficiencies, ability to communicate and Spellcasting. You gain the first form's HP as temporary HP, lost when the spell ends. Your gear drops or reshapes to fit, as you choose.

- name: Shatter
  level: 2
  school: evocation
  casting_time: 1 action
  range: 60 ft
  area: 10 ft sphere
  components: V, S, M
  duration: instant
  save: con
  damage: 3d8 thunder
  half: true
  text: Each creature in the area saves; a construct has disadvantage. Nonmagical objects there take the damage too, unless worn or carried.
  upcast: +1d8 for each slot level above 2nd.
  per_slot: 1d8

- name: Shield
  level: 1
  school: abjuration
  casting_time: 1 reaction
  cost: reaction
  range: self
  components: V, S
  duration: 1 round
  text: Cast when an attack roll hits you or Magic Missile targets you. You have +5 AC, even against that attack, and Magic Missile cannot damage you, until the start of your next turn.

- name: Shield of Faith
  level: 1
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  text: One creature has +2 AC.

- name: Shillelagh
  level: 0
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S, M
  duration: 1 min
  text: A club or quarterstaff you hold has a d8 damage die. Its melee attacks can use your casting ability instead of Str, to hit and for damage, and can deal force instead of their usual type. The spell ends if you let go or cast it again.
  upcast: The die is d10 at level 5, d12 at 11, 2d6 at 17.

- name: Shining Smite
  level: 2
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: 1 min
  concentration: true
  text: Cast right after you hit a creature with a melee weapon or unarmed strike. The attack deals +2d6 radiant. While the spell lasts, attacks on the target have advantage, it gives bright light for 5 ft, and it gains nothing from being invisible.
  upcast: +1d6 for each slot level above 2nd.

- name: Shocking Grasp
  level: 0
  school: evocation
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  attack: melee
  damage: 1d8 lightning
  scales: true
  text: "Attack one creature. Hit: it makes no opportunity attacks until the start of its next turn."
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Silence
  level: 2
  school: illusion
  casting_time: 1 action
  ritual: true
  range: 120 ft
  area: 20 ft sphere
  components: V, S
  duration: 10 min
  concentration: true
  applies: Deafened
  text: No sound arises in the area or crosses it, and no spell with a V component can be cast there. Anything wholly inside is immune to thunder damage, and a creature wholly inside is deafened.

- name: Silent Image
  level: 1
  school: illusion
  casting_time: 1 action
  range: 60 ft
  area: 15 ft cube
  components: V, S, M
  duration: 10 min
  concentration: true
  utility: true
  needs_dc: true
  text: Make an image of an object, creature or other sight, with no sound or smell. A Magic action moves it anywhere in range, and it can seem to move naturally. Touch reveals it, as does the Study action with an Int (Investigation) check against your spell DC. To one who knows, it is see-through.

- name: Simulacrum
  level: 7
  school: illusion
  casting_time: 12 h
  range: touch
  components: V, S, M (1,500 gp ruby powder, consumed)
  duration: until dispelled
  utility: true
  text: Turn a same-sized pile of ice or snow into a copy of a beast or humanoid that stays within 10 ft as you cast. It has the same statistics, but is a construct with half the maximum HP and cannot cast this. It obeys you, acts on your turn and is friendly to those you name. It cannot rest or gain levels. It heals only by repair within 5 ft during your long rest, at 100 gp per HP. It is destroyed at 0 HP or if you recast.

- name: Sleep
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  area: 5 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  applies: Incapacitated
  text: "Creatures you choose in the area save. Fail: incapacitated until the end of its next turn, when it saves once more. If it fails again, it is unconscious while the spell lasts. It is freed if it takes damage or someone within 5 ft spends an action to shake it. One that does not sleep (such as an elf) or is immune to exhaustion always passes."

- name: Sleet Storm
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 150 ft
  area: 20 ft cylinder
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  applies: Prone
  text: "The area, 40 ft high, is heavily obscured, its ground is difficult terrain, and exposed flames go out. A creature saves when it first enters on a turn or starts its turn there. Fail: prone, and its concentration breaks."

- name: Slow
  level: 3
  school: transmutation
  casting_time: 1 action
  range: 120 ft
  area: 40 ft cube
  components: V, S, M
  duration: 1 min
  concentration: true
  save: wis
  text: "Up to six creatures you choose in the area save. Fail: half speed, -2 to AC and Dex saves, and no reactions. It takes an action or a bonus action, not both, and its Attack action is one attack only. Each spell it casts with an S component has a 25% chance to fail. It can save again at each turn's end."

- name: Sorcerous Burst
  level: 0
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d8
  scales: true
  text: "Attack a creature or object. Pick the damage type: acid, cold, fire, lightning, poison, psychic or thunder. Each 8 you roll on a d8 lets you add another d8, up to your casting modifier in extra dice."
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Spare the Dying
  level: 0
  school: necromancy
  casting_time: 1 action
  range: 15 ft
  components: V, S
  duration: instant
  text: A creature that is at 0 HP but not dead becomes stable.
  upcast: The range is 30 ft at level 5, 60 ft at 11, 120 ft at 17.

- name: Speak with Animals
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S
  duration: 10 min
  utility: true
  text: You can talk with beasts, and use any of the Influence action's skills on them. Most care only for survival and company, but any can tell you of nearby places and monsters, and what it has noticed in the last day.

- name: Speak with Dead
  level: 3
  school: necromancy
  casting_time: 1 action
  range: 10 ft
  components: V, S, M
  duration: 10 min
  utility: true
  text: Ask a corpse up to five questions. It must have a mouth, not have been undead at death, and not have had this cast on it in the last 10 days. It knows only what it knew in life, languages included, and cannot learn or guess at the future. Its answers tend to be short, cryptic or repetitive. It may lie if you antagonize it or it knows you as an enemy.

- name: Speak with Plants
  level: 3
  school: transmutation
  casting_time: 1 action
  range: self
  area: 30 ft emanation
  components: V, S
  duration: 10 min
  utility: true
  text: Plants in the area, which stays put, talk with you and obey simple orders. They can tell what happened there in the last day, and can move their branches and stalks but not uproot. While the spell lasts you can make overgrown difficult terrain normal, or ground with plants difficult. You can also talk with plant creatures there.

- name: Spider Climb
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  text: A willing creature can climb at its speed, and moves over walls and ceilings with its hands free.
  upcast: One more creature for each slot level above 2nd.

- name: Spike Growth
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 150 ft
  area: 20 ft sphere
  components: V, S, M
  duration: 10 min
  concentration: true
  damage: 2d4 piercing
  needs_dc: true
  text: "The ground is difficult terrain. A creature takes the damage for each 5 ft it moves into or within the area, with no save. It looks natural: one that could not see it as you cast needs the Search action and a Wis (Perception or Survival) check against your spell DC to spot the danger before entering."

- name: Spirit Guardians
  level: 3
  school: conjuration
  casting_time: 1 action
  range: self
  area: 15 ft emanation
  components: V, S, M
  duration: 10 min
  concentration: true
  save: wis
  damage: 3d8 radiant
  half: true
  text: Name any creatures to be spared as you cast. Others have half speed in the area. Each saves when the area moves onto it, or it enters or ends its turn there, at most once a turn. If you are evil, the damage is necrotic instead.
  upcast: +1d8 for each slot level above 3rd.
  per_slot: 1d8

- name: Spiritual Weapon
  level: 2
  school: evocation
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  attack: melee
  damage: 1d8 force
  adds_modifier: true
  text: A floating weapon appears, and you may at once attack a creature within 5 ft of it. With a bonus action on later turns, move it up to 20 ft and attack again.
  upcast: +1d8 for each slot level above 2nd.
  per_slot: 1d8

- name: Starry Wisp
  level: 0
  school: evocation
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d8 radiant
  scales: true
  text: "Attack a creature or object. Hit: it gives dim light for 10 ft and gains nothing from being invisible, until the end of your next turn."
  upcast: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

- name: Stinking Cloud
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 90 ft
  area: 20 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  applies: Poisoned
  text: "Gas heavily obscures the area. A creature that starts its turn there saves. Fail: for that turn it is poisoned, and while so poisoned takes no action or bonus action. Strong wind, such as Gust of Wind, clears the gas."

- name: Stone Shape
  level: 4
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: instant
  utility: true
  text: "Mold a stone object up to Medium, or a section of stone up to 5 ft each way, into any shape: a weapon, a passage, a sealed door. It can have two hinges and a latch, but no finer mechanism."

- name: Stoneskin
  level: 4
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M (100 gp diamond dust, consumed)
  duration: 1 h
  concentration: true
  text: A willing creature resists all bludgeoning, piercing and slashing damage.

- name: Storm of Vengeance
  level: 9
  school: conjuration
  casting_time: 1 action
  range: 1 mile
  components: V, S
  duration: 1 min
  concentration: true
  save: con
  damage: 2d6 thunder
  applies: Deafened
  text: "A cloud 300 ft in radius forms. Each creature under it saves. Fail: it takes the damage and is deafened. Then, under it, at the start of your turn:\n**2nd:** 4d6 acid to all creatures and objects.\n**3rd:** six different targets make a Dex save: 10d6 lightning, half on a pass.\n**4th:** 2d6 bludgeoning to all creatures.\n**5th-10th:** 1d6 cold to all creatures; difficult terrain, heavily obscured, strong wind, no ranged weapon attacks."

- name: Suggestion
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, M
  duration: 8 h
  concentration: true
  save: wis
  applies: Charmed
  text: "In up to 25 words, urge a course of action on a creature you can see that hears and understands you. It must sound doable and not plainly damage the target or its allies. It saves. Fail: charmed, and it does its best to comply. It is freed when the task is done, or if you or your allies damage it."

- name: Summon Dragon
  level: 5
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: V, S, M (500 gp object engraved with a dragon)
  duration: 1 h
  concentration: true
  needs_dc: true
  text: "Summon a Large dragon spirit in an empty space you can see. It acts right after you and obeys your spoken orders (no action); with none it Dodges and avoids danger. It vanishes at 0 HP. L is the slot's level.\n**Spirit:** AC 14 + L, HP 50, speed 30 ft, fly 60 ft, swim 30 ft. Str +4, Dex +2, Con +3, Int +0, Wis +2, Cha +2, blindsight 30 ft, darkvision 60 ft, passive Perception 12. It speaks Draconic and understands your languages. It cannot be charmed, frightened or poisoned. It resists acid, cold, fire, lightning and poison, and you resist one of those, picked as you cast.\nIts action is its Breath and half L Rends, rounded down. **Rend:** your spell attack bonus, reach 10 ft, 1d6+4 + L piercing. **Breath:** 30 ft cone, Dex save against your spell DC, 2d6 of a type it resists (picked as you cast), half on a pass."
  upcast: +10 HP for each slot level above 5th.

- name: Sunbeam
  level: 6
  school: evocation
  casting_time: 1 action
  range: self
  area: 60x5 ft line
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  damage: 6d8 radiant
  half: true
  applies: Blinded
  text: "Each creature in the line saves. Fail: also blinded until the start of your next turn. While the spell lasts, a Magic action fires a new line, and a mote above you gives sunlight: bright for 30 ft and dim for 30 ft more."

- name: Sunburst
  level: 8
  school: evocation
  casting_time: 1 action
  range: 150 ft
  area: 60 ft sphere
  components: V, S, M
  duration: instant
  save: con
  damage: 12d6 radiant
  half: true
  applies: Blinded
  text: "Sunlight flashes, and each creature in the area saves. Fail: also blinded for 1 min; save again at each turn's end. Any spell's darkness in the area is dispelled."

- name: Symbol
  level: 7
  school: abjuration
  casting_time: 1 min
  range: touch
  area: 60 ft sphere
  components: V, S, M (1,000 gp diamond powder, consumed)
  duration: until dispelled or triggered
  utility: true
  needs_dc: true
  text: "Draw a glyph up to 10 ft across on a surface or inside a closable object. Moving the object over 10 ft ends the spell harmlessly. Spotting it takes a Wis (Perception) check against your spell DC. Set a trigger, such as touching, nearing or opening; you may limit it by creature type or exempt some, as by password.\nOnce triggered it dimly lights the area for 10 min, then ends. A creature saves if it is there at the start, first enters on a turn, or ends its turn there, at most once a turn. Pick the save and what a failure does:\n**Death (Con):** 10d10 necrotic, half on a pass.\n**Discord (Wis):** for 1 min it bickers, cannot communicate, and has disadvantage on attacks and ability checks.\n**Fear (Wis):** frightened for 1 min; each turn it must move at least 30 ft away from the glyph if it can.\n**Pain (Con):** incapacitated for 1 min.\n**Sleep (Wis):** unconscious for 10 min, or until damaged or shaken awake with an action.\n**Stunning (Wis):** stunned for 1 min."
