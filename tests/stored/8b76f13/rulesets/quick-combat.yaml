version: 1
name: Quick Combat
about: D&D 4e without minis, counted in hits.
credit: Quick Combat, from an unsigned forum post, untested by its writer.
color: green
icon: lightning-bolt
from_5e: [passive_perception]

options:
  level_divisor: {least: 2, most: 4, about: "2, 3 or 4: the level gap to the party, divided by this, changes an NPC's hits."}

stats:
  level: {about: Its level., least: 0}
  rank: {type: choice, choices: [minion, standard, elite, solo], synonyms: {mook: minion, boss: solo}, after: level, about: Sets an NPC's hits.}
  role: {type: choice, open: true, choices: [brute], synonyms: {wrecker: brute}, after: level, about: A brute has one more hit.}
  surges: {about: A PC's healing surges left., least: 0}
  hits: {about: Overrides the hits that its rank or surges give., least: 0, most: 1000}
  ac: {label: AC, about: Armor Class.}
  fort: {about: Fortitude defence.}
  ref: {label: Ref, about: Reflex defence.}
  will: {about: Will defence.}
  initiative: {about: Initiative bonus.}
  stealth: {about: Stealth bonus.}
  passive_perception: {about: Passive Perception.}

action_stats:
  vs: {type: choice, choices: [ac, fort, ref, will], synonyms: {fortitude: fort, reflex: ref}, default: ac, after: to_hit, about: The defence that it attacks.}
  hits: {default: 1, least: 0, most: 1000, about: How many hits it takes.}

attack: to_hit is not none
figures:
  encounter:
    party_level: mean(party, 'level')
  creature:
    rank: >-
      ('minion' if role is naming('minion', 'mook') else 'elite' if role is naming('elite')
      else 'solo' if role is naming('solo', 'boss') else 'standard') if not pc
    hits: >-
      min(4, first(surges, 4)) if pc else
      max(1, {'minion': 1, 'standard': 2, 'elite': 4, 'solo': 10}[rank] + (1 if role is naming('brute', 'wrecker') else 0)
      + level_gap(level, party_level, options.level_divisor))
    bloodied: hits // 2 if not pc and hits > 1
  action:
    phase: "'initiation' if cost == 'reaction' else 'execution'"
  odds:
    needs: d20_needs(target[vs], to_hit)
    chance: chance_at_least('d20', needs)
    crit_on: 20

display:
  stats:
    - {label: AC, value: ac, main: true}
    - {label: Hits, value: hits, main: true}
    - {label: Bloodied, value: "first(bloodied, '–') if hits", side: npcs}
    - {label: Surges, value: surges, side: party}
    - {label: Fort, value: fort}
    - {label: Ref, value: ref}
    - {label: Will, value: will}
    - {label: Init, value: signed(initiative)}
    - {label: Stealth, value: signed(stealth)}
    - {label: Passive, value: passive_perception}
  details:
    - {label: Rank, value: "words(rank if role is not naming(rank), role) if not pc"}
    - {label: Level, value: level if not pc}
  track: [{label: Hits, value: hits, mark: bloodied, note: Cross off from the left. A round box leaves it bloodied.,
           caption: "{{ words('Fort\_' ~ fort if fort, 'Ref\_' ~ ref if ref, 'Will\_' ~ will if will, between=' · ') }}"}]
  order: signed(initiative)
  roll: "words(signed(to_hit), 'vs', 'AC' if vs == 'ac' else vs|capitalize) if to_hit is not none"
  damage: "words(hits, 'hit' if hits == 1 else 'hits') if to_hit is not none or hits != 1"
  dice: none
  tags+:
    - {label: Bonus action, when: false}
    - {label: Reaction, when: false}
    - {label: Interrupt, value: cost == 'reaction'}
    - {label: Minor action, value: cost == 'bonus'}
    - {label: Damage dice, value: damage}
  needs: "needs ~ ('+' if needs < 20 else '') if needs"
  odds: percent(chance)
  caption: The d20 needed against the right defence, and its chance. A 1 misses; a 20 hits.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins:
    - {name: vs 12, ac: 12, fort: 12, ref: 12, will: 12}
    - {name: vs 15, ac: 15, fort: 15, ref: 15, will: 15}
    - {name: vs 18, ac: 18, fort: 18, ref: 18, will: 18}
    - {name: vs 21, ac: 21, fort: 21, ref: 21, will: 21}
    - {name: vs 24, ac: 24, fort: 24, ref: 24, will: 24}

round:
  title: Five steps
  text: Say what you mean to do. Then everyone rolls at once.
  declare: Declared intents
  start:
    - {name: First round, text: Make Contact and settle surprise.}
    - {text: Declare for the NPCs too.}
    - {text: Say each modifier aloud before the roll.}
  end:
    - {text: Cross off hits and mark the bloodied.}
    - {text: "At 0 hits, no actions."}
  choices:
    - {name: Standard action, icon: sword, text: "Your main deed, told as story."}
    - {name: Minor action, icon: plus-thick, text: Something small beside it.}
    - {name: Ready, icon: timer-sand, text: Name a trigger. It spends your round.}
    - {name: Gain position, icon: run, text: "Win an opposed roll for +2 to attack or defences, or combat advantage."}
    - {name: Healing surge, icon: heart-plus, text: Restores 1 hit.}

phases:
  - {name: Make Contact, id: contact, short: Contact, icon: eye, color: slate, text: "First round: Stealth against Perception decides surprise.", detail: "Once, as the fight opens: Stealth against Passive Perception decides surprise."}
  - {name: Intent, icon: message-text, color: teal, text: Declare a standard and a minor action., detail: "Everyone, NPCs too, declares a standard and a minor action. All may revise until all agree."}
  - {name: Initiation, icon: flash, color: amber, text: Readied actions and interrupts go off., detail: "Triggered readied actions, immediate interrupts, opportunity attacks and free actions happen."}
  - {name: Execution, icon: dice-d20, color: red, text: One roll for each attack or action., detail: "Split into groups acting against each other. One roll for each attack or action, against the usual defence or DC."}
  - {name: Effect, icon: sort-numeric-descending, color: purple, text: Highest roll lands first; ties land together., detail: "Highest roll first; ties happen together. An earlier result can cancel a later action."}

statuses:
  - {name: Bloodied, icon: water, color: red, text: An NPC down to half its hits., count: "clamp(ceil(heads / 2), 2, 20)"}
  - {name: Prone, icon: arrow-collapse-down, color: amber, text: −2 to attack; grants combat advantage.}
  - {name: Combat advantage, icon: target, color: green, text: +2 to attack that foe.}
  - {name: Surprise, icon: alert-decagram, color: rose, text: "A free round, with combat advantage over those without it."}
  - {name: Readied, icon: timer-sand, color: teal, text: Has spent the round; acts in Initiation when triggered.}
  - {name: Superior position, icon: image-filter-hdr, color: blue, text: "Won the move: +2 to attack, +2 to defences, or combat advantage."}
  - {name: Dazed, icon: head-question, color: purple, text: "One action a round; no immediate or opportunity actions, or flanking; grants combat advantage."}
  - {name: Stunned, icon: star-four-points, color: red, text: No actions or flanking; grants combat advantage.}
  - {name: Slowed, icon: snail, color: brown, text: "Moves at a crawl (speed 2)."}
  - {name: Immobilized, icon: anchor, color: slate, text: "Cannot move itself, but may teleport or be moved."}
  - {name: Marked, icon: crosshairs, color: navy, text: −2 to attacks that leave out the marker.}
  - {name: Weakened, icon: arm-flex-outline, color: brown, text: Its attacks do half their harm; the DM judges the hits.}
  - {name: Blinded, icon: eye-off, color: slate, text: "−5 to attack, −10 Perception, no flanking; grants combat advantage and cannot gain it."}

tables:
  - name: Hits by rank
    rows:
      - [Rank, Minion, Standard, Elite, Solo, Brute]
      - [Hits, 1, 2, 4, 10, "+1"]
      - [Bloodied, "–", 1, 2, 5, half]
    text: A PC has the lower of 4 and their surges. Bloodied is half an NPC's final hits, rounded down.

rules:
  - name: Contact
    items:
      - {name: Ambush, text: "Ambushers roll their lowest Stealth (others may Aid) against Passive Perception; a lookout may roll instead."}
      - {name: Surprise, text: "A free round, with combat advantage over those without it. Both sides can gain it.", brief: true}
      - {name: Closer rolls (optional), text: "Roll for each character. With no surprise, +2 initiative to the side with the better Perception roll."}
  - name: Intent to effect
    items:
      - {name: Declare, text: "A standard and a minor action, in story terms. Readying spends the round."}
      - {name: Declaring in order (optional), text: "One d20 for each side, plus each character's initiative. Declare from the highest down, with no changes; delaying is allowed."}
      - {name: Rolls, text: "A 1 always misses and a 20 always hits. An action with no roll makes an initiative roll for its place."}
  - name: Judging
    items:
      - {name: Modifiers, brief: true, text: "Say them aloud first. Charge **+1**. Prone **−2**, and grants combat advantage. An arrow nocked, with a clear line at a charging foe, **+2**."}
      - {name: Opposed movement, brief: true, text: "A skill or attack roll against a defence. The winner takes +2 to the follow-up attack, +2 to defences, or combat advantage. Both can win."}
  - name: Hits
    items:
      - {name: No hit points, brief: true, text: "The DM judges: a blow takes **1** hit, a fireball or sneak attack **2**, a vulnerability **1** more."}
      - {name: Healing, brief: true, text: "A healing surge restores 1 hit. At 0 hits, no actions."}
      - {name: Level gap, when: options.level_divisor, text: "An NPC gains or loses 1 hit for each full {{ options.level_divisor }} levels above or below the party's mean; at least 1 hit."}
