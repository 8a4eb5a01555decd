- name: Earthquake
  level: 8
  school: evocation
  casting_time: 1 action
  range: 500 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: dex
  applies: Prone
  text: |-
    Ground within 100 ft of a point you see is difficult terrain. Anyone on it who is concentrating makes a Con save or loses the spell. On casting and at the end of your turn, each turn, creatures on it make the Dex save or fall prone. The GM may add:
    **Fissures:** at the start of your next turn 1d6 open across the area, 10 ft wide and 1d10 x 10 ft deep. A creature on one makes a Dex save or falls in; a structure on one collapses.
    **Structures** take 50 bludgeoning on casting and at the start of your turn, each turn, and collapse at 0. Creatures within half its height make a Dex save. Fail: 5d6 bludgeoning, prone and buried (action and DC 20 Athletics to escape). Pass: half damage only.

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
  text: Fire each beam at a creature. Each has its own attack roll, and may have its own target.
  upcast: Two beams at caster level 5, three at 11 and four at 17.

- name: Enhance Ability
  level: 2
  school: transmutation
  casting_time: 1 action
  range: touch
  components: V, S, M
  duration: 1 h
  concentration: true
  utility: true
  text: One creature has advantage on checks with an ability you choose. Str also doubles what it can carry. Dex also prevents damage from a fall of up to 20 ft, unless it is incapacitated. Con also gives 2d6 temporary hit points until the spell ends.
  upcast: One more target for each slot level above 2nd.

- name: Enlarge/Reduce
  level: 2
  school: transmutation
  casting_time: 1 action
  range: 30 ft
  components: V, S, M
  duration: 1 min
  concentration: true
  save: con
  text: |-
    Resize a creature you see, with its gear, or a loose object. Only an unwilling target saves. Dropped items revert.
    **Enlarge:** one size up (twice the height, 8 times the weight) as room allows, advantage on Str checks and saves, and +1d4 weapon damage.
    **Reduce:** one size down (half the height, 1/8 the weight), disadvantage on Str checks and saves, and -1d4 weapon damage (minimum 1).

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
  text: "The ground becomes difficult terrain. Each creature there when you cast saves. Fail: restrained. It can use its action on a Str check against your spell DC to get free."

- name: Enthrall
  level: 2
  school: enchantment
  casting_time: 1 action
  range: 60 ft
  components: V, S
  duration: 1 min
  save: wis
  utility: true
  text: "Creatures you choose and see, and that hear you, save, with advantage if your side is fighting them; any that can't be charmed pass. Fail: disadvantage on Perception to notice anyone but you, until it can't hear you. The spell ends if you are incapacitated or can't speak."

- name: Etherealness
  level: 7
  school: transmutation
  casting_time: 1 action
  range: self
  components: V, S
  duration: 8 h
  text: Enter the Border Ethereal, if your plane borders it; an action ends this. Move any way, through anything not ethereal; up or down costs double. You hear the plane you left and see 60 ft of it. Only ethereal things affect or are affected by you, and others can't normally perceive you. If you return in an occupied spot, shift to the nearest free one and take 2 force per foot.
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
  text: You may Dash as you cast this, and then as a bonus action on each of your turns.

- name: Eyebite
  level: 6
  school: necromancy
  casting_time: 1 action
  range: self
  components: V, S
  duration: 1 min
  concentration: true
  save: wis
  text: |-
    On casting, and as an action on later turns, one creature you see within 60 ft saves; any that has passed is immune to this casting. Fail: pick one.
    **Asleep:** unconscious until damaged or shaken awake with an action.
    **Panicked:** frightened, and must Dash away by the safest short route if it can; ends once it is 60 ft away and can't see you.
    **Sickened:** disadvantage on attacks and checks; save again at each turn's end.
