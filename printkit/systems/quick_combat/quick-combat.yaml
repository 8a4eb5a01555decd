version: 2
name: Quick Combat
about: D&D 4e without minis, counted in hits.
credit: Quick Combat, from an unsigned forum post, untested by its writer.
rulings: † marks a ruling of printkit's own, where the source is silent.
color: green
icon: game:power-lightning
from_5e: [passive_perception]

options:
  level_divisor: {least: 2, most: 4, about: "2, 3 or 4: the level gap to the party, divided by this, changes an NPC's hits."}

forms: {party: [surges], npcs: [rank, role], unused: [save_damage, rider_damage]}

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
harmful: given(action, 'hits') or damage or applies or save or dc is not none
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
    - {label: Init, value: signed(initiative), is_order: true}
    - {label: Stealth, value: signed(stealth)}
    - {label: Passive, value: passive_perception}
  details:
    - {label: Rank, value: "words(rank if role is not naming(rank), role) if not pc"}
    - {label: Level, value: level if not pc}
  track:
    - label: Hits
      value: hits
      mark: bloodied
      note: Cross off each hit as it lands. A round box leaves it bloodied†.
      caption: >-
        {{ words(words(rank if role is not naming(rank), role) if not pc,
        'Fort ' ~ fort if fort, 'Ref ' ~ ref if ref, 'Will ' ~ will if will, between=' · ') }}
  tallies: [{label: Surges, value: surges, when: pc and surges != 0}]
  order: signed(initiative)
  roll: "words(signed(to_hit), 'vs', 'AC' if vs == 'ac' else vs|capitalize) if to_hit is not none"
  damage: "words(hits, 'hit' if hits == 1 else 'hits') if to_hit is not none or given(action, 'hits')"
  dice: none
  tags+:
    - {label: Bonus action, when: false}
    - {label: Reaction, when: false}
    - {label: Interrupt, value: cost == 'reaction'}
    - {label: Minor action, value: cost == 'bonus'}
    - {label: Damage dice, value: damage}
  needs: "needs ~ ('+' if needs < 20 else '') if needs"
  odds: percent(chance)
  caption: The d20 needed against the right defence, and its chance. A 1 misses; a 20 hits. An action with no roll makes an initiative roll for its place.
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
  declare: Declared intents and rolls
  start:
    - {name: First round, text: Make Contact and settle surprise.}
    - {text: Declare for the NPCs too.}
    - {text: Say each modifier aloud before the roll.}
  end:
    - {text: Nothing waits for this. Each result has already landed.}
    - {text: The next round opens with Intent.}
  choices:
    - {name: Standard action, icon: game:broadsword, text: "Your main deed, told as story. If it fits one of your powers, you can do what others cannot."}
    - {name: Minor action, icon: game:upgrade, text: Something small beside it.}
    - {name: Ready, icon: game:hourglass, text: Name a trigger. It spends your round.}
    - {name: Gain position, icon: game:hill-conquest, text: "Win an opposed roll for +2 to attack or defences, or combat advantage."}
    - {name: Healing surge, icon: game:heart-plus, text: Restores 1 hit.}

phases:
  - {name: Make Contact, id: contact, short: Contact, icon: game:spyglass, color: slate, text: "First round: Stealth against Perception decides surprise.", detail: "Once, as the fight opens: Stealth against Passive Perception decides surprise."}
  - {name: Intent, icon: game:talk, color: teal, text: "Tell a standard and a minor action as story, not as rules.", detail: "Everyone, NPCs too, declares a standard and a minor action, as story and never as mechanics. All may revise until all agree."}
  - {name: Initiation, icon: game:power-lightning, color: amber, text: Readied actions and interrupts go off., detail: "Triggered readied actions, immediate interrupts, opportunity attacks and free actions happen."}
  - {name: Execution, icon: game:dice-twenty-faces-twenty, color: red, text: One roll each. The DM judges if your tale fits a power., detail: "Split into groups acting against each other. One roll each, against the usual defence or DC. Judge whether the tale fits a power; if not, it is a basic attack†."}
  - {name: Effect, icon: game:impact-point, color: purple, text: "Highest roll first. Each lands at once, and can cancel a later one.", detail: "Highest roll first; ties together. Cross off hits at once: a result can cancel a later action, and at 0 hits there are none."}

statuses:
  - {name: Bloodied, icon: game:drop, color: red, text: An NPC down to half its hits†., count: "clamp(head_count(npcs|selectattr('bloodied')) if npcs else 4, 2, 100)"}
  - {name: Prone, icon: game:falling, color: amber, text: −2 to attack; grants combat advantage.}
  - {name: Combat advantage, icon: game:backstab, color: green, text: +2 to attack that foe., count: larger_side}
  - {name: Surprise, icon: game:surprised, color: rose, text: "A free round, with combat advantage over those without it.", count: "min(heads, 100)"}
  - {name: Readied, icon: game:hourglass, color: teal, text: Has spent the round; acts in Initiation when triggered., count: larger_side}
  - {name: Superior position, icon: game:hill-conquest, color: blue, text: "Won the move: +2 to attack, +2 to defences, or combat advantage."}
  - {name: Dazed, icon: game:uncertainty, color: purple, text: "One action a round; no immediate or opportunity actions, or flanking; grants combat advantage."}
  - {name: Stunned, icon: game:knockout, color: red, text: No actions or flanking; grants combat advantage.}
  - {name: Slowed, icon: game:snail, color: brown, text: "Moves at a crawl (speed 2)."}
  - {name: Immobilized, icon: game:anchor, color: slate, text: "Cannot move itself, but may teleport or be moved."}
  - {name: Marked, icon: game:targeted, color: navy, text: −2 to attacks that leave out the marker.}
  - {name: Weakened, icon: game:shattered-sword, color: brown, text: Its attacks do half their harm; the DM judges the hits†.}
  - {name: Blinded, icon: game:blindfold, color: slate, text: "−5 to attack, −10 Perception, no flanking; grants combat advantage and cannot gain it."}

tables:
  - name: Hits by rank
    rows:
      - [Rank, Minion, Standard, Elite, Solo, Brute]
      - [Hits, 1, 2, 4, 10, "+1"]
      - [Bloodied, "–", 1, 2, 5, half]
    text: A PC has the lower of 4 and their surges, or 4 if none are given†. Bloodied is half an NPC's final hits, rounded down†.

rules:
  - name: Contact
    items:
      - {name: Ambush, text: "Ambushers roll their lowest Stealth (others may Aid) against Passive Perception; a lookout may roll instead."}
      - {name: Surprise, text: "A free round, with combat advantage over those without it. Both sides can gain it.", brief: true}
      - {name: Closer rolls (optional), text: "Roll for each character. With no surprise, +2 initiative to the side with the better Perception roll."}
  - name: Intent to effect
    items:
      - {name: Declare, text: "A standard and a minor action, in story terms and never in game mechanics. Readying spends the round."}
      - {name: Powers, brief: true, text: "Judge whether the description fits one of the character's powers, which allow what others cannot do. An attack that fits none is a basic attack†."}
      - {name: Declaring in order (optional), text: "One d20 for each side, plus each character's initiative. Declare from the highest down, with no changes; delaying is allowed."}
      - {name: Rolls, text: "A 1 always misses and a 20 always hits. An action with no roll makes an initiative roll for its place."}
      - {name: At once, brief: true, text: "Results land from the highest roll down, not at the round's end, so one can cancel a later action. Ties happen together."}
  - name: Judging
    items:
      - {name: Modifiers, brief: true, text: "Say them aloud first. Charge **+1**. Prone **−2**, and grants combat advantage. An arrow nocked, with a clear line at a charging foe, **+2**."}
      - {name: Opposed movement, brief: true, text: "A skill or attack roll against a defence. The winner takes +2 to the follow-up attack, +2 to defences, or combat advantage. Both can win."}
  - name: Hits
    items:
      - {name: No hit points, brief: true, text: "The DM judges: a blow takes **1** hit, a fireball or sneak attack **2**, a vulnerability **1** more."}
      - {name: Healing, brief: true, text: "A healing surge restores 1 hit. At 0 hits, no actions."}
      - {name: Level gap, when: options.level_divisor, text: "An NPC gains or loses 1 hit for each full {{ options.level_divisor }} levels above or below the party's mean, to at least 1 hit†."}
