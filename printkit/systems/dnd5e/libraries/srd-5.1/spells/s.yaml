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
  text: One creature you see saves, with no bonus from cover. A pass takes nothing.
  upcast: 2d8 at caster level 5, 3d8 at 11 and 4d8 at 17.

- name: Sanctuary
  level: 1
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 30 ft
  components: V, S, M
  duration: 1 min
  save: wis
  text: "Ward one creature. Anyone who targets it with an attack or harmful spell saves first. Fail: the attacker picks another target or loses that attack or spell. Area effects ignore the ward. It ends if the warded creature attacks, or casts a spell that affects an enemy."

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
  text: "A creature on your plane saves, or may choose to fail if it knows. Its save is +5 if you have only heard of it, +0 if met, -5 if well known; and -2 if you have its likeness, -4 a belonging, -10 a body part. Pass: safe from your scrying for 24 h. Fail: you see and hear through an invisible sensor that stays within 10 ft of it. Or fix the sensor in a place you have seen. Those who see invisible things see a glowing orb."

- name: Secret Chest
  level: 4
  school: conjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (5,000 gp chest and 50 gp Tiny replica)
  duration: instant
  utility: true
  text: Send the chest (3 by 2 by 2 ft, holding 12 cubic ft of nonliving things) to the Ethereal Plane. As an action, touch the replica to bring it to free ground within 5 ft, or touch both to send it back. After 60 days, each day adds a 5% chance that the spell ends. It also ends if you recast it, end it with an action or the replica is destroyed. If the chest is ethereal then, it is lost for good.

- name: See Invisibility
  level: 2
  school: divination
  casting_time: 1 action
  range: self
  components: V, S, M
  duration: 1 h
  text: You see invisible creatures and objects. You also see into the Ethereal Plane, where things look ghostly.

- name: Seeming
  level: 5
  school: illusion
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: 8 h
  save: cha
  utility: true
  text: "Any creatures you see, and their gear, look different: up to 1 ft taller or shorter and of any build, but with the same arrangement of limbs. Only the unwilling save. Touch shows what is really there. A creature can use its action on an Investigation check against your spell DC to see that one is disguised. An action dismisses it."

- name: Sending
  level: 3
  school: evocation
  casting_time: 1 action
  range: unlimited
  components: V, S, M
  duration: 1 round
  utility: true
  text: A creature familiar to you hears up to 25 words in its mind, and understands them if its Int is at least 1. It recognizes you if it knows you, and may reply in kind at once. A message to another plane has a 5% chance of being lost.

- name: Sequester
  level: 7
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M (5,000 gp gem dust, consumed)
  duration: until dispelled
  applies: Invisible
  utility: true
  text: A willing creature or an object is invisible, and divination can't target or scry it. A creature is suspended in time and doesn't age. The spell ends if the target takes damage, or on a condition you set that occurs or can be seen within 1 mile of it.

- name: Shapechange
  level: 9
  school: transmutation
  casting_time: 1 action
  range: self
  components: V, S, M (1,500 gp jade circlet, worn)
  duration: 1 h
  concentration: true
  text: |-
    Become an average creature of a kind you have seen, of CR up to your level, not a construct or undead. You get its statistics, hit points and Hit Dice, but no class levels, Spellcasting, or legendary or lair actions. You keep your alignment, Int, Wis, Cha, proficiencies (using the better bonus) and any features its body can use. You have only its senses, and speak only if it can. Your gear drops, merges (inactive) or is worn if it fits.
    An action changes your form again, but can't raise your hit points. You revert to your former hit points; if you dropped to 0, excess damage carries over, and you are unconscious only if that takes you to 0.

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
  text: Each creature in the area saves, with disadvantage if made of stone, crystal, metal or other inorganic matter. Nonmagical objects that no one wears or carries take the damage too.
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
  text: "When an attack hits you or Magic Missile targets you: an invisible barrier gives you +5 AC, even against that attack, and stops all Magic Missile damage, until the start of your next turn."

- name: Shield of Faith
  level: 1
  school: abjuration
  casting_time: 1 bonus action
  cost: bonus
  range: 60 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  text: One creature gets +2 AC.

- name: Shillelagh
  level: 0
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: touch
  components: V, S, M
  duration: 1 min
  text: A club or quarterstaff you hold is magical and its damage die is 1d8. You may use your casting ability in place of Str for its melee attack and damage rolls. It ends if you let go or recast it.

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
  text: "You have advantage if the creature wears metal armor. Hit: it has no reactions until the start of its next turn."
  upcast: 2d8 at caster level 5, 3d8 at 11 and 4d8 at 17.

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
  text: No sound arises in or crosses the area, and no spell with a verbal component can be cast there. Anything wholly inside is immune to thunder damage, and a creature wholly inside is deafened.

- name: Silent Image
  level: 1
  school: illusion
  casting_time: 1 action
  range: 60 ft
  components: V, S, M
  duration: 10 min
  concentration: true
  utility: true
  needs_dc: true
  text: Make an image up to a 15 ft cube, with no sound or smell. Your action moves it within range, and it can seem to move naturally. Things pass through it, which reveals it; so does an action and an Investigation check against your spell DC. Those who know see through it.

- name: Simulacrum
  level: 7
  school: illusion
  casting_time: 12 h
  range: touch
  components: V, S, M (snow, a piece of the creature and 1,500 gp ruby dust, consumed)
  duration: until dispelled
  utility: true
  text: Copy a beast or humanoid that stays in range for the whole casting. The copy has its looks and statistics, but half its maximum hit points and no gear. It is friendly to you and those you name, obeys your spoken orders and acts on your turn. It never learns, improves or regains spell slots. Repairs take an alchemy lab and 100 gp a hit point. It is destroyed at 0 hit points or if you cast this again.

- name: Sleep
  level: 1
  school: enchantment
  casting_time: 1 action
  range: 90 ft
  area: 20 ft sphere
  components: V, S, M
  duration: 1 min
  applies: Unconscious
  text: Roll 5d8 as a pool. Take creatures in the area from fewest current hit points up, skipping the unconscious, undead and any that can't be charmed. If what is left of the pool covers a creature's hit points, subtract them and it falls unconscious, with no save. It wakes if it takes damage or someone uses an action to rouse it.
  upcast: +2d8 for each slot level above 1st.

- name: Sleet Storm
  level: 3
  school: conjuration
  casting_time: 1 action
  range: 150 ft
  area: 40 ft cylinder
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  applies: Prone
  text: "The area, 20 ft high, is heavily obscured and difficult terrain, and open flames there go out. A creature saves when it starts its turn there or first enters on a turn. Fail: it falls prone. A creature concentrating there must also pass a Con save against your spell DC or lose concentration."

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
  text: "Up to six creatures you choose in the area save. Fail: half speed, -2 to AC and Dex saves, no reactions, an action or a bonus action but not both, and at most one attack on its turn; save again at each turn's end. If it casts a 1-action spell, roll 1d20: on 11 or more the spell waits for its next turn and needs that action too, or is lost."

- name: Spare the Dying
  level: 0
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  text: A living creature at 0 hit points becomes stable. Undead and constructs are unaffected.

- name: Speak with Animals
  level: 1
  school: divination
  casting_time: 1 action
  ritual: true
  range: self
  components: V, S
  duration: 10 min
  utility: true
  text: You and beasts understand each other's speech. As far as their wits allow, they can tell of nearby places and monsters and what they noticed in the past day. The GM may let you talk one into a small favor.

- name: Speak with Dead
  level: 3
  school: necromancy
  casting_time: 1 action
  range: 10 ft
  components: V, S, M
  duration: 10 min
  utility: true
  text: A corpse that has a mouth and is not undead answers up to five questions. It knows only what it knew in life, languages included, and can't learn or predict. Answers tend to be short or cryptic, and it may lie if you are hostile or it knows you as an enemy. The spell fails on a corpse it was cast on in the last 10 days.

- name: Speak with Plants
  level: 3
  school: transmutation
  casting_time: 1 action
  range: self
  area: 30 ft emanation
  components: V, S
  duration: 10 min
  utility: true
  text: Plants in the area can tell you what happened there in the past day, and obey simple orders as the GM allows, but can't uproot. For the duration they can make their ground difficult terrain, or clear what they cause. You can have Entangle free a restrained creature. You can talk with plant creatures, but have no power over them.

- name: Spider Climb
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  text: A willing creature can move on walls and ceilings with its hands free, and climbs at its walking speed.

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
  text: "The ground in the area is difficult terrain. A creature takes the damage for every 5 ft it moves into or within it, with no save. It looks natural: one that couldn't see the area on casting needs a Perception check against your spell DC to notice the danger before entering."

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
  text: On casting, exempt any creatures you see. Others have half speed in the area, and save when they start a turn there or first enter on a turn. The damage is necrotic if you are evil.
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
  attack: melee
  damage: 1d8 force
  adds_modifier: true
  text: A floating weapon appears and may attack a creature within 5 ft of it. As a bonus action on later turns, move it up to 20 ft and attack again. It vanishes if you recast the spell.
  upcast: +1d8 for every two slot levels above 2nd.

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
  text: "Gas goes round corners and heavily obscures the area. A creature wholly inside at the start of its turn saves against poison; it passes if it needs no air or is immune to poison. Fail: it loses its action that turn. A wind of 10 miles an hour clears the gas in 4 rounds, or of 20 in 1 round."

- name: Stone Shape
  level: 4
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: instant
  utility: true
  text: Mold a Medium or smaller stone object, or a piece of stone up to 5 ft each way, into any shape, such as a sealed door or a hole through a wall under 5 ft thick. It can have two hinges and a latch, but nothing finer.

- name: Stoneskin
  level: 4
  school: abjuration
  casting_time: 1 action
  range: touch
  components: V, S, M (100 gp diamond dust, consumed)
  duration: 1 h
  concentration: true
  text: A willing creature resists bludgeoning, piercing and slashing damage that is not magical.

- name: Storm of Vengeance
  level: 9
  school: conjuration
  casting_time: 1 action
  range: sight
  components: V, S
  duration: 1 min
  concentration: true
  save: con
  damage: 2d6 thunder
  applies: Deafened
  text: |-
    A cloud of 360 ft radius forms at a point you see. Each creature under it, down to 5,000 ft, saves. Fail: damage, and deafened for 5 min. Then on your turn, under the cloud:
    **Round 2:** 1d6 acid to every creature and object.
    **3:** bolts hit six different targets you pick for 10d6 lightning; Dex save for half.
    **4:** 2d6 bludgeoning to every creature.
    **5-10:** 1d6 cold to every creature. The area is difficult terrain and heavily obscured, ranged weapon attacks are impossible, concentration is severely distracted, and all fog and mist clears.

- name: Suggestion
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V, M
  duration: 8 h
  concentration: true
  save: wis
  text: "In a sentence or two, suggest something that sounds reasonable to a creature you see that hears and understands you. It is immune if it can't be charmed, and a plainly harmful act voids the spell. Fail: it does its best to comply, at once or on a trigger you set, until the task is done or you or a companion damages it."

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
  text: "Each creature in the line saves, undead and oozes with disadvantage. Fail: also blinded until your next turn. Your action on any later turn fires a new line. Meanwhile your hand gives sunlight, bright for 30 ft and dim for 30 ft more."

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
  text: "Each creature in this sunlight saves, undead and oozes with disadvantage. Fail: also blinded for 1 min; save again at each turn's end. It dispels darkness that a spell made in the area."

- name: Symbol
  level: 7
  school: abjuration
  casting_time: 1 min
  range: touch
  area: 60 ft sphere
  components: V, S, M (1,000 gp mercury, phosphorus and gem dust, consumed)
  duration: until dispelled
  utility: true
  needs_dc: true
  text: |-
    Put a nearly invisible glyph on a surface (up to 10 ft across) or in an object that closes; moving the object over 10 ft ends it harmlessly. Finding it takes Investigation against your spell DC. Set a trigger, any exceptions and one effect. Once triggered it dimly lights the area for 10 min, then ends. A creature saves if it is there at first, first enters on a turn or ends its turn there. A failure lasts 1 min unless stated.
    **Death** (Con): 10d10 necrotic; half on a pass.
    **Discord** (Con): can't communicate; disadvantage on attacks and checks.
    **Fear** (Wis): frightened, drops what it holds and moves at least 30 ft away each turn if able.
    **Hopelessness** (Cha): can't attack or target anyone with harm.
    **Insanity** (Int): can't act, read, understand or talk sense; the GM moves it.
    **Pain** (Con): incapacitated.
    **Sleep** (Wis): unconscious for 10 min, or until damaged or roused with an action.
    **Stunning** (Wis): stunned.
