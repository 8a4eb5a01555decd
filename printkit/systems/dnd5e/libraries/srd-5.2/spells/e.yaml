- name: Earthquake
  level: 8
  school: transmutation
  casting_time: 1 action
  range: 500 ft
  area: 100 ft sphere
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  applies: Prone
  text: "The area is a circle of ground around a point you can see, and is difficult terrain. As you cast and at the end of your turn, each creature on it saves. Fail: prone, and its concentration breaks. You may add:\n**Fissures:** at the end of the casting turn, 1d6 open right across the area, where you choose but not under structures. Each is 10 ft wide and 1d10 x 10 ft deep. A creature there makes a Dex save or falls in; on a pass it moves with the edge.\n**Structures** on the ground there take 50 bludgeoning as you cast and at the end of your turn, and collapse at 0 HP. A creature no farther from one than half its height then makes a Dex save. Fail: 12d6 bludgeoning, prone and buried; escape takes an action and a DC 20 Str (Athletics) check. Pass: half damage only."

- name: Eldritch Blast
  level: 0
  school: evocation
  casting_time: 1 action
  range: 120 ft
  components: V, S
  duration: instant
  attack: ranged
  damage: 1d10 force
  projectiles: 1
  scales: true
  text: Fire each beam at a creature or object. Each has its own attack roll, and may have its own target.
  upcast: Two beams at level 5, three at 11, four at 17. Each has its own attack roll and may have its own target.

- name: Elementalism
  level: 0
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S
  duration: instant
  utility: true
  text: Do one, within a 5 ft cube. **Air:** a breeze stirs things and shuts unheld doors and shutters. **Earth:** dust coats surfaces, or one word appears in dirt or sand. **Fire:** harmless embers light candles, torches or lamps, with smoke whose scent lasts 1 min. **Water:** a damp mist, or a cup of clean water that dries up in 1 min. **Sculpt:** a 1 ft cube of dirt, sand, fire, smoke, mist or water holds a rough shape for 1 h.

- name: Enhance Ability
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: Pick any ability but Con. The target has advantage on checks with it.
  upcast: One more creature for each slot level above 2nd, each with its own ability.

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  text: "Resize a creature you can see, with its gear, or an object nobody wears or carries. An unwilling creature saves to resist. Dropped items revert at once, thrown or fired ones after the attack.\n**Enlarge:** one size up, advantage on Str checks and saves, and +1d4 damage with weapons and unarmed strikes.\n**Reduce:** one size down, disadvantage on those rolls, and 1d4 less of that damage (minimum 1)."

- name: Ensnaring Strike
  level: 1
  school: conjuration
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V
  duration: 1 min
  concentration: true
  save: str
  applies: Restrained
  text: "Cast right after you hit a creature with a weapon. It saves, with advantage if Large or bigger. Pass: the spell ends. Fail: it is restrained, and takes 1d6 piercing at the start of its turn. It, or a creature in reach, can use an action to end the spell with a Str (Athletics) check against your spell DC."
  upcast: +1d6 for each slot level above 1st.

- name: Entangle
  level: 1
  school: conjuration
  casting_time: 1 action
  range: 90 ft
  area: 20 ft square
  components: V, S
  duration: 1 min
  concentration: true
  save: str
  applies: Restrained
  text: "The ground becomes difficult terrain. Each creature there as you cast saves, except you. Fail: restrained. It can use an action to break free with a Str (Athletics) check against your spell DC."

- name: Enthrall
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  utility: true
  text: "Any creatures you choose and can see save; one that your side is fighting always passes. Fail: -10 to Perception checks and passive Perception."

- name: Etherealness
  level: 7
  school: conjuration
  casting_time: 1 action
  range: self
  components: V, S
  duration: 8 h
  text: Enter the Border Ethereal; fails on the Ethereal or a plane not bordering it. Move in any direction (up or down costs double) and see 60 ft into the plane you left. You interact only with ethereal things; others need a special feature to sense or reach you. You return at the matching spot. If it is occupied, you go to the nearest empty one, taking 2 force per foot moved.
  upcast: Up to three willing creatures within 10 ft, counting you, for each slot level above 7th.

- name: Expeditious Retreat
  level: 1
  school: transmutation
  casting_time: 1 bonus action
  cost: bonus
  range: self
  components: V, S
  duration: 10 min
  concentration: true
  text: You Dash as you cast, and can Dash as a bonus action while the spell lasts.

- name: Eyebite
  level: 6
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  text: "As you cast, and with a Magic action on later turns, one creature you can see within 60 ft saves. A pass makes it safe from this casting. Fail: pick one.\n**Asleep:** unconscious until damaged or shaken awake with an action.\n**Panicked:** frightened; each turn it must Dash away from you by the safest, shortest route. This ends once it is at least 60 ft away and cannot see you.\n**Sickened:** poisoned."
