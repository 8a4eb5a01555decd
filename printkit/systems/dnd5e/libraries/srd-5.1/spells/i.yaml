- name: Ice Storm
  level: 4
  school: evocation
  casting_time: 1 action
  range: 300 ft
  area: 20 ft cylinder
  components: V, S, M
  duration: instant
  save: dex
  damage: 2d8 bludgeoning plus 4d6 cold
  half: true
  text: Each creature in the area, which is 40 ft high, saves. It is difficult terrain until the end of your next turn.
  upcast: +1d8 bludgeoning for each slot level above 4th.
  per_slot: 1d8 bludgeoning

- name: Identify
  level: 1
  school: divination
  casting_time: 1 min
  ritual: true
  range: touch
  components: V, S, M (100 gp pearl)
  duration: instant
  utility: true
  text: Touch an object throughout the casting. You learn its magic properties and their use, its charges, whether it needs attunement, any spells on it and any spell that made it. Touch a creature instead to learn the spells on it.

- name: Illusory Script
  level: 1
  school: illusion
  casting_time: 1 min
  ritual: true
  range: touch
  components: S, M (10 gp lead ink, consumed)
  duration: 10 days
  utility: true
  text: What you write reads normally to you, those you name on casting and anyone with truesight. Others see an unreadable script or, if you choose, a different message in another hand and a language you know. Dispelling it erases both.

- name: Imprisonment
  level: 9
  school: abjuration
  casting_time: 1 min
  range: 30 ft
  components: V, S, M (likeness of the target and a special item, 500 gp per Hit Die)
  duration: until dispelled
  save: wis
  utility: true
  text: |-
    One creature you see saves. Pass: immune to your castings of this. Fail: it is held, ageless, needing no air, food or drink, and hidden from divination. Choose:
    **Burial** (mithral orb): sealed deep underground in a force sphere.
    **Chains** (precious chain): restrained and immovable.
    **Hedged** (jade model): shut in a tiny demiplane.
    **Minimus** (large gem): 1 inch tall in an unbreakable gem that only light passes.
    **Slumber** (rare herbs): can't be woken.
    Sphere, demiplane and gem block teleporting and planar travel. It ends on a plausible, observable condition that you set and the GM accepts, on a 9th-level Dispel Magic at the prison or item, or if you reuse the item.

- name: Incendiary Cloud
  level: 8
  school: conjuration
  casting_time: 1 action
  range: 150 ft
  area: 20 ft sphere
  components: V, S
  duration: 1 min
  concentration: true
  save: dex
  damage: 10d8 fire
  half: true
  text: Smoke goes round corners and heavily obscures the area. A creature saves if it is there on casting, first enters on a turn or ends its turn there. At the start of your turn the cloud moves 10 ft straight away from you, in a direction you pick. A wind of 10 miles an hour or more clears it.

- name: Inflict Wounds
  level: 1
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  attack: melee
  damage: 3d10 necrotic
  text: Attack one creature within your reach.
  upcast: +1d10 for each slot level above 1st.
  per_slot: 1d10

- name: Insect Plague
  level: 5
  school: conjuration
  casting_time: 1 action
  range: 300 ft
  area: 20 ft sphere
  components: V, S, M
  duration: 10 min
  concentration: true
  save: con
  damage: 4d10 piercing
  half: true
  text: Locusts fill the area and go round corners. It is lightly obscured and difficult terrain. A creature saves if it is there on casting, first enters on a turn or ends its turn there.
  upcast: +1d10 for each slot level above 5th.
  per_slot: 1d10

- name: Instant Summons
  level: 6
  school: conjuration
  casting_time: 1 min
  ritual: true
  range: touch
  components: V, S, M (1,000 gp sapphire, a new one each time)
  duration: until dispelled
  utility: true
  text: "Put an invisible mark on an object of up to 10 lb and 6 ft. Later, as an action, name it and crush the sapphire: it comes to your hand from any distance or plane, and the spell ends. If someone else has it, you learn who and roughly where instead. Dispelling the sapphire ends the spell."

- name: Invisibility
  level: 2
  school: illusion
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  applies: Invisible
  text: One creature is invisible, with whatever it wears or carries, until it attacks or casts a spell.
  upcast: One more target for each slot level above 2nd.

- name: Irresistible Dance
  level: 6
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 1 min
  concentration: true
  save: wis
  rider_when: to stop dancing
  text: One creature you see dances, with no first save, unless it can't be charmed. It spends all its movement in its own space and has disadvantage on attacks and Dex saves, and attacks against it have advantage. It can use its action to make a Wis save, and a pass ends the spell.
