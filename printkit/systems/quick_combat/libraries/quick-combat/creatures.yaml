# Attack totals fall around the source's examples, 16 to 27. A blow deals 1 hit, and a fireball or a sneak attack 2.
# Those that share a name with a 5e monster state no level or rank, and keep its action names, ranges and passive
# Perception: a fight that borrowed that monster then keeps its hits, and may still give it a rank by its `role`.

- name: Bandit
  size: medium
  type: humanoid
  color: brown
  icon: game:bandit
  role: skirmisher
  ac: 16
  fort: 12
  ref: 14
  will: 12
  initiative: 4
  stealth: 7
  passive_perception: 10
  traits:
    - {name: Ambusher, text: "While it has Surprise, its attacks deal 1 more hit."}
  actions:
    - {name: Scimitar, to_hit: 7, range: reach 5 ft}
    - {name: Light Crossbow, to_hit: 6, range: range 80/320 ft, text: "If readied, +2 against a foe who charges it."}

- name: Barrow Shade
  size: medium
  type: undead
  color: slate
  icon: game:floating-ghost
  level: 5
  rank: elite
  role: lurker
  ac: 18
  fort: 15
  ref: 19
  will: 17
  initiative: 8
  stealth: 11
  passive_perception: 14
  traits:
    - {name: Insubstantial, text: No weapon deals it more than 1 hit.}
    - {name: Vulnerable to Radiance, text: Divine or radiant attacks deal it 1 more hit.}
  actions:
    - {name: Grave Touch, to_hit: 8, vs: ref, applies: Weakened, text: Save ends.}
    - {name: Stolen Breath, to_hit: 8, vs: fort, hits: 0, recharge: 5, text: The target loses a healing surge.}
    - {name: Fade, cost: minor, text: "It sinks into a wall, and has combat advantage for its next attack."}

- name: Bog Troll
  size: large
  type: giant
  color: green
  icon: game:troll
  level: 7
  rank: elite
  role: brute
  ac: 19
  fort: 22
  ref: 17
  will: 16
  initiative: 5
  stealth: 4
  passive_perception: 15
  actions:
    - {name: Rend, makes: {Claw: 2}}
    - {name: Claw, to_hit: 10}
    - {name: Regrow, cost: minor, healing: 1, text: "On itself, unless fire or acid has hit it this round or last."}

- name: Cave Rat
  size: small
  type: beast
  color: brown
  icon: game:rat
  level: 1
  rank: minion
  role: skirmisher
  ac: 15
  fort: 12
  ref: 14
  will: 11
  initiative: 4
  stealth: 7
  passive_perception: 13
  traits:
    - {name: Underfoot, text: A foe beset by three or more rats grants combat advantage.}
  actions:
    - {name: Gnaw, to_hit: 6}

- name: Cutthroat
  size: medium
  type: humanoid
  color: navy
  icon: game:hooded-assassin
  level: 4
  role: lurker
  ac: 18
  fort: 14
  ref: 18
  will: 15
  initiative: 9
  stealth: 11
  passive_perception: 16
  actions:
    - {name: Knife, to_hit: 9}
    - {name: Sneak Attack, to_hit: 9, hits: 2, text: Only with combat advantage.}
    - {name: Tumble Behind, to_hit: 9, vs: ref, hits: 0, text: Success gives it combat advantage against that foe next round.}

- name: Duelist
  size: medium
  type: humanoid
  color: rose
  icon: game:fencer
  level: 5
  rank: elite
  role: soldier
  ac: 21
  fort: 16
  ref: 19
  will: 17
  initiative: 8
  stealth: 6
  passive_perception: 15
  actions:
    - {name: Rapier, to_hit: 12}
    - {name: Circle, cost: minor, to_hit: 8, vs: will, hits: 0, applies: Superior position, text: "The duelist gains it: +2 to its next attack."}
    - {name: Stop Thrust, cost: reaction, to_hit: 12, trigger: a foe charges it, text: A hit ends the charge.}

- name: Goblin
  size: small
  type: humanoid
  color: green
  icon: game:goblin-head
  role: skirmisher
  ac: 15
  fort: 12
  ref: 14
  will: 11
  initiative: 5
  stealth: 8
  passive_perception: 9
  traits:
    - {name: Nimble Escape, cost: minor, text: "It ducks out of melee. Melee attacks that land after its initiative roll miss it."}
  actions:
    - {name: Scimitar, to_hit: 6, range: reach 5 ft}
    - {name: Shortbow, to_hit: 6, range: range 80/320 ft}

- name: Hedge Witch
  size: medium
  type: humanoid
  color: purple
  icon: game:witch-face
  level: 4
  role: controller
  ac: 17
  fort: 14
  ref: 16
  will: 18
  initiative: 3
  stealth: 4
  passive_perception: 16
  actions:
    - {name: Evil Eye, to_hit: 8, vs: will, applies: Dazed, text: Save ends.}
    - {name: Grasping Roots, to_hit: 8, vs: ref, hits: 0, recharge: 5, area: a few foes close together, applies: Immobilized, text: Save ends.}
    - {name: Mending Charm, cost: minor, uses: 2, healing: 1, text: On an ally that she can see.}

- name: Hobgoblin Archer
  size: medium
  type: humanoid
  color: red
  icon: game:bowman
  level: 3
  role: artillery
  ac: 17
  fort: 13
  ref: 15
  will: 13
  initiative: 6
  stealth: 7
  passive_perception: 16
  traits:
    - {name: Arrow Nocked, text: "+2 to shoot a foe who charges it, given a clear line."}
  actions:
    - {name: Longbow, to_hit: 9}
    - {name: Pinning Shot, to_hit: 7, vs: ref, uses: 1, applies: Slowed, text: Save ends.}
    - {name: Short Blade, to_hit: 6}

- name: Iron Sentinel
  size: large
  type: construct
  color: slate
  icon: game:rock-golem
  level: 8
  rank: solo
  role: soldier
  ac: 24
  fort: 22
  ref: 18
  will: 19
  initiative: 3
  stealth: 0
  passive_perception: 14
  traits:
    - {name: Ponderous, text: "Its actions land last in their group, whatever it rolls."}
  actions:
    - {name: Pummel, makes: {Fist: 2}}
    - {name: Fist, to_hit: 13, hits: 2}
    - {name: Stamp, cost: minor, to_hit: 11, vs: fort, hits: 0, area: all in melee with it, applies: Prone}
    - {name: Bar the Way, cost: reaction, to_hit: 13, trigger: a foe tries to pass it, text: A hit stops the foe and cancels its action.}

- name: Mage
  size: medium
  type: humanoid
  color: blue
  icon: game:pointy-hat
  role: artillery
  ac: 17
  fort: 14
  ref: 17
  will: 19
  initiative: 5
  stealth: 4
  passive_perception: 11
  actions:
    - {name: Spellcasting, spell: true, to_hit: 11, text: A bolt of fire or frost at one foe.}
    - {name: Dagger, to_hit: 6, range: reach 5 ft or range 20/60 ft}
    - {name: Fireball, spell: true, to_hit: 9, vs: ref, hits: 2, uses: 1, area: all close together}
    - {name: Ward, spell: true, cost: reaction, uses: 1, trigger: a foe declares an attack on it, text: +2 to its defences this round.}

- name: Marsh Hydra
  size: huge
  type: beast
  color: teal
  icon: game:hydra
  level: 7
  rank: solo
  role: brute
  ac: 20
  fort: 22
  ref: 18
  will: 17
  initiative: 5
  stealth: 6
  passive_perception: 19
  actions:
    - {name: Many Heads, makes: {Bite: 3}}
    - {name: Bite, to_hit: 10}
    - {name: Tail Wave, cost: minor, to_hit: 8, vs: fort, hits: 0, recharge: 5, area: all in the water, applies: Prone}
    - {name: Snap, cost: reaction, to_hit: 10, trigger: a foe leaves melee with it}

- name: Ogre
  size: large
  type: giant
  color: bronze
  icon: game:ogre
  role: soldier
  ac: 18
  fort: 21
  ref: 15
  will: 15
  initiative: 3
  stealth: 1
  passive_perception: 8
  actions:
    - {name: Greatclub, to_hit: 11, range: reach 5 ft}
    - {name: Javelin, to_hit: 8, range: reach 5 ft or range 30/120 ft}
    - {name: Knock Down, to_hit: 9, vs: fort, applies: Prone, text: A move that the target has not yet made is lost.}
    - {name: Overhead Smash, to_hit: 9, hits: 2, recharge: 5}

- name: Orc
  size: medium
  type: humanoid
  color: olive
  icon: game:orc-head
  role: soldier
  ac: 17
  fort: 16
  ref: 13
  will: 12
  initiative: 3
  stealth: 3
  passive_perception: 10
  traits:
    - {name: Aggressive, cost: minor, text: "It rushes a foe that it sees, so that its attack is a charge, at +1."}
  actions:
    - {name: Greataxe, to_hit: 8, range: reach 5 ft}
    - {name: Javelin, to_hit: 6, range: reach 5 ft or range 30/120 ft}

- name: Orc Drudge
  size: medium
  type: humanoid
  color: brown
  icon: game:brutal-helm
  level: 3
  rank: minion
  role: soldier
  ac: 16
  fort: 15
  ref: 12
  will: 12
  initiative: 0
  stealth: 1
  passive_perception: 10
  traits:
    - {name: Mob, text: "+1 to attack for each other drudge on the same foe, up to +2."}
  actions:
    - {name: Club, to_hit: 8}

- name: Orc Warlord
  size: medium
  type: humanoid
  color: red
  icon: game:barbarian
  level: 6
  rank: elite
  role: brute
  ac: 19
  fort: 21
  ref: 17
  will: 18
  initiative: 5
  stealth: 3
  passive_perception: 14
  traits:
    - {name: Last Blow, text: "If it drops before its attack lands, that attack still lands."}
  actions:
    - {name: War Axe, to_hit: 10, hits: 2}
    - {name: Bellow, cost: minor, recharge: 5, text: Allies whose attacks land after this get +2 to hit.}
    - {name: Challenge, cost: minor, to_hit: 8, vs: will, hits: 0, applies: Marked, text: Until the end of the next round.}

- name: Pike Guard
  size: medium
  type: humanoid
  color: navy
  icon: game:pikeman
  level: 2
  role: soldier
  ac: 18
  fort: 15
  ref: 13
  will: 13
  initiative: 3
  stealth: 1
  passive_perception: 12
  actions:
    - {name: Pike, to_hit: 8}
    - {name: Set for a Charge, cost: reaction, to_hit: 8, hits: 2, trigger: a foe charges it after it has readied}
    - {name: Hold the Line, cost: reaction, to_hit: 8, trigger: a foe rushes past it, text: A hit stops the foe and cancels its action.}

- name: Skeleton
  size: medium
  type: undead
  color: slate
  icon: game:death-skull
  role: soldier
  ac: 17
  fort: 14
  ref: 15
  will: 13
  initiative: 5
  stealth: 4
  passive_perception: 9
  traits:
    - {name: Vulnerable to Radiance, text: Divine or radiant attacks deal it 1 more hit.}
  actions:
    - {name: Shortsword, to_hit: 8, range: reach 5 ft}
    - {name: Shortbow, to_hit: 7, range: range 80/320 ft}

- name: Web Lurker
  size: large
  type: beast
  color: purple
  icon: game:hanging-spider
  level: 4
  role: lurker
  ac: 18
  fort: 15
  ref: 17
  will: 14
  initiative: 7
  stealth: 11
  passive_perception: 15
  actions:
    - {name: Fangs, to_hit: 9, text: Deals 1 more hit to an immobilized foe.}
    - {name: Cast Web, to_hit: 7, vs: ref, hits: 0, recharge: 4, applies: Immobilized, text: Save ends. A move not yet made is lost.}

- name: Wolf
  size: medium
  type: beast
  color: slate
  icon: game:wolf-head
  role: skirmisher
  ac: 16
  fort: 14
  ref: 15
  will: 13
  initiative: 5
  stealth: 6
  passive_perception: 13
  traits:
    - {name: Keen Hearing and Smell, text: "As a lookout, it uses the better of its roll and its Passive Perception."}
    - {name: Pack Tactics, text: It has combat advantage against a foe that an ally also attacks in melee.}
  actions:
    - {name: Bite, to_hit: 7, range: reach 5 ft}
    - {name: Drag Down, to_hit: 5, vs: fort, applies: Prone, text: Only with combat advantage.}

- name: Young Dragon
  size: large
  type: dragon
  color: red
  icon: game:dragon-head
  level: 5
  rank: solo
  role: skirmisher
  ac: 21
  fort: 19
  ref: 19
  will: 17
  initiative: 7
  stealth: 8
  passive_perception: 18
  traits:
    - {name: Wounded Fury, text: "When it is first bloodied, its Fire Breath recharges."}
  actions:
    - {name: Tooth and Claw, makes: {Bite: 1, Claw: 2}}
    - {name: Bite, to_hit: 10, hits: 2}
    - {name: Claw, to_hit: 10}
    - {name: Fire Breath, to_hit: 8, vs: ref, hits: 2, recharge: 5, area: all close together}
    - {name: Roar, cost: minor, to_hit: 8, vs: will, hits: 0, uses: 1, area: all who hear it, applies: Dazed, text: Save ends.}
    - {name: Tail Lash, cost: reaction, to_hit: 8, vs: ref, hits: 0, applies: Prone, trigger: a foe circles behind it}

- name: Zombie Shambler
  size: medium
  type: undead
  color: olive
  icon: game:shambling-zombie
  level: 2
  role: brute
  ac: 13
  fort: 15
  ref: 10
  will: 11
  initiative: -1
  stealth: 0
  passive_perception: 10
  traits:
    - {name: Vulnerable to Radiance, text: Divine or radiant attacks deal it 1 more hit.}
  actions:
    - {name: Slam, to_hit: 6}
    - {name: Clutch, to_hit: 4, vs: ref, hits: 0, applies: Immobilized, text: Save ends.}
