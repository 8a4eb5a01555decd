- name: Ice Knife
  level: 1
  school: conjuration
  casting_time: 1 action
  range: 60 ft
  components: S, M
  duration: instant
  attack: ranged
  damage: 1d10 piercing
  save: dex
  save_damage: 2d6 cold
  rider_when: hit or miss
  text: Attack one creature. Then it and every creature within 5 ft of it save against the cold.
  upcast: +1d6 cold for each slot level above 1st.
  per_slot: 1d6

- name: Ice Storm
  level: 4
  school: evocation
  casting_time: 1 action
  range: 300 ft
  area: 20 ft cylinder
  components: V, S, M
  duration: instant
  save: dex
  damage: 2d10 bludgeoning plus 4d6 cold
  half: true
  text: Each creature in the area, which is 40 ft high, saves. The ground there is difficult terrain until the end of your next turn.
  upcast: +1d10 bludgeoning for each slot level above 4th.
  per_slot: 1d10 bludgeoning

- name: Identify
  level: 1
  school: divination
  casting_time: 1 min
  ritual: true
  range: touch
  components: V, S, M (100 gp pearl)
  duration: instant
  utility: true
  text: Keep touching an object as you cast. You learn its magical properties, how to use them, its charges, whether it needs attunement, any spells on it, and any spell that made it. Touch a creature instead to learn what spells are on it.

- name: Illusory Script
  level: 1
  school: illusion
  casting_time: 1 min
  ritual: true
  range: touch
  components: S, M (10 gp ink, consumed)
  duration: 10 days
  utility: true
  text: What you write reads normally to you and any creatures you name. Others see an unreadable script or, if you prefer, a different message, in any hand and any language you know. Truesight reads the real one. Dispelling erases both.

- name: Imprisonment
  level: 9
  school: abjuration
  casting_time: 1 min
  range: 30 ft
  components: V, S, M (5,000 gp statuette of the target)
  duration: until dispelled
  save: wis
  utility: true
  text: "One creature you can see saves. Pass: it is immune to this spell for 24 h. Fail: it is imprisoned. It does not age or need air, food or drink, cannot teleport, and is hidden from divination spells. Pick one:\n**Burial:** sealed underground in a tight globe of force that nothing passes.\n**Chains:** restrained, and nothing can move it.\n**Hedged:** held in a demiplane proof against teleporting and planar travel.\n**Minimus:** 1 inch tall, in an unbreakable gem that only light passes.\n**Slumber:** unconscious, and cannot be woken.\nName an observable act that ends the spell; the GM must agree that it is very likely within ten years. Dispel Magic works only from a 9th-level slot, aimed at the prison or the statuette."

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
  text: Smoke heavily obscures the area. A creature saves if it is there as you cast, if the cloud moves onto it, or if it enters or ends its turn there, at most once a turn. At the start of your turn the cloud drifts 10 ft away from you, in a direction you pick. Strong wind, such as Gust of Wind, clears it.

- name: Inflict Wounds
  level: 1
  school: necromancy
  casting_time: 1 action
  range: touch
  components: V, S
  duration: instant
  save: con
  damage: 2d10 necrotic
  half: true
  text: One creature that you touch saves.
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
  text: The area is lightly obscured and difficult terrain. A creature saves if it is there as you cast, first enters on a turn, or ends its turn there, at most once a turn.
  upcast: +1d10 for each slot level above 5th.
  per_slot: 1d10

- name: Instant Summons
  level: 6
  school: conjuration
  casting_time: 1 min
  ritual: true
  range: touch
  components: V, S, M (1,000 gp sapphire)
  duration: until dispelled
  utility: true
  text: "Put an invisible mark on an object of up to 10 lb and 6 ft long, tying it to a sapphire (a new one for each casting). With a Magic action, name the object and crush the gem: it comes to your hand from any distance or plane, ending the spell. If another creature holds or carries it, it stays, and you learn who and where that creature is."

- name: Invisibility
  level: 2
  school: illusion
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  applies: Invisible
  text: One creature is invisible. The spell ends right after it makes an attack roll, deals damage or casts a spell.
  upcast: One more creature for each slot level above 2nd.

- name: Irresistible Dance
  level: 6
  school: enchantment
  casting_time: 1 action
  range: 30 ft
  components: V
  duration: 1 min
  concentration: true
  save: wis
  applies: Charmed
  text: "One creature you can see saves. Pass: it spends all its movement dancing in place until the end of its next turn. Fail: charmed. While charmed it spends all its movement dancing in place, has disadvantage on attacks and Dex saves, and attacks on it have advantage. It can use its action to save again; a pass frees it."
