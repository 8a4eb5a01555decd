version: 2
name: Quick Combat
about: D&D 4e without minis, counted in hits.
credit: Quick Combat, from an unsigned forum post, untested by its writer.
rulings: † marks a ruling of printkit's own, where the source is silent. Other gaps follow D&D 4e.
color: green
icon: game:power-lightning
from_5e: [passive_perception]
library: [quick-combat, srd-5.1]

costs:
  - {name: standard, aliases: [action, standard action], default: true}
  - {name: minor, aliases: [minor action, bonus, bonus action, swift], label: Minor action, casting_time: 1 bonus action}
  - {name: reaction, aliases: [interrupt, immediate interrupt, opportunity attack], label: Reaction, casting_time: 1 reaction}
  - {name: free, aliases: [free action, legendary, legendary action, lair, lair action], label: Free action}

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
  acrobatics: {about: Acrobatics bonus.}
  athletics: {about: Athletics bonus.}
  endurance: {about: Endurance bonus.}

action_stats:
  vs: {type: choice, choices: [ac, fort, ref, will], synonyms: {fortitude: fort, reflex: ref}, default: ac, after: to_hit, about: The defence that it attacks.}
  hits: {default: 1, least: 0, most: 1000, about: How many hits it deals.}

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
    phase: "'initiation' if cost in ['reaction', 'free'] else 'execution'"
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
    - label: Skills
      value: >-
        words('Acrobatics ' ~ signed(acrobatics) if acrobatics is not none, 'Athletics ' ~ signed(athletics) if athletics is not none,
        'Endurance ' ~ signed(endurance) if endurance is not none, between=', ')
  track:
    - label: Hits
      value: hits
      mark: bloodied
      heals: pc or (hits > 1 and npcs|map(attribute='actions')|map('selectattr', 'healing')|map('list')|select|list)
      note: Cross off numbered boxes; a round one leaves it bloodied. In empty ones, write the hits left.
      caption: >-
        {{ words(words(rank if role is not naming(rank), role) if not pc, 'Bloodied at ' ~ bloodied if bloodied,
        'Fort ' ~ fort if fort, 'Ref ' ~ ref if ref, 'Will ' ~ will if will, between=' · ') }}
  tallies: [{label: Surges, value: surges, when: pc and surges != 0}]
  order: signed(initiative)
  roll: "words(signed(to_hit), 'vs', 'AC' if vs == 'ac' else vs|capitalize) if to_hit is not none"
  damage: "words(hits, 'hit' if hits == 1 else 'hits') if to_hit is not none or given(action, 'hits')"
  dice: none
  tags+:
    - {label: Bonus action, when: false}
    - {label: Lair, when: false}
    - {label: Legendary, when: false}
    - {label: Heals, id: healing, value: "words(healing, 'hit' if healing ~ '' == '1' else 'hits') if healing"}
    - {label: Damage dice, value: damage}
  needs: "needs ~ ('+' if needs < 20 else '') if needs"
  odds: percent(chance)
  caption: The d20 needed against the right defence, and its chance. A 1 misses; a 20 hits. Roll for each attack; the highest total lands first.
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
    - {text: "At Intent, roll a d6 for each spent recharge power†."}
    - {text: Declare for the NPCs too.}
  end:
    - {text: "After Effect, roll each “save ends”: 10 or more on a d20†."}
    - {text: Go back to Intent.}
  choices:
    - {name: Standard action, icon: game:broadsword, text: "Your main deed, told as story. If it fits one of your powers, you can do what others cannot.", short: "Your main deed, told as story and not as rules."}
    - {name: Minor action, icon: game:upgrade, text: "Something small beside it, like drawing a sword.", short: "Something small, like drawing a sword."}
    - {name: Ready, icon: game:hourglass, text: "Name a trigger, and take no action this round.", short: "Name a trigger; take no action this round."}
    - {name: Gain position, icon: game:hill-conquest, text: "Roll a skill or attack against a defence, for +2 to attack or defences, or combat advantage. Both can succeed.", short: "Skill or attack against a defence: +2 to attack or defences, or combat advantage."}
  tips:
    - {name: No roll, icon: game:dice-twenty-faces-twenty, text: "If its order matters, roll initiative."}
    - {name: Save ends, icon: game:shield-reflect, text: "After Effect, 10 or more on a d20†."}

order_track:
  title: Highest roll first
  text: "Give each group that acts against each other a lane, and put down **a chit for each roll**. An action with no roll makes an initiative roll only if its order matters. A minor action that rolls takes your last chit."
  ties: "**Ties** happen together: stack the chits. Each result lands at once, and can cancel a later one."
  lowest: max(1, max([0] + actions|selectattr('to_hit')|map(attribute='to_hit')|list) - 10)
  highest: max(33, max([0] + actions|selectattr('to_hit')|map(attribute='to_hit')|list) + 22)
  lanes:
    - {name: Group A, icon: game:crossed-swords, color: red}
    - {name: Group B, icon: game:high-shot, color: blue}
    - {name: Group C, icon: game:magic-swirl, color: amber}
  chits: most_attacks + (1 if pc or 'minor' in (actions|list + traits|list)|map(attribute='cost')|list else 0)

phases:
  - {name: Make Contact, id: contact, short: Contact, once: true, icon: game:spyglass, color: slate, text: "Once, if a side is unaware: Stealth against Perception.", detail: "Once, before round 1. If a side is unaware, Stealth against Passive Perception decides surprise."}
  - {name: Intent, icon: game:talk, color: teal, text: "Tell a standard and a minor action as story, not as rules.", detail: "Everyone, NPCs too, declares a standard and a minor action, as story and never as mechanics. All may revise until all agree."}
  - {name: Initiation, icon: game:power-lightning, color: amber, text: "Readied actions, interrupts and opportunity attacks.", detail: "Triggered readied actions, immediate interrupts, opportunity attacks and free actions happen. If they conflict, roll as usual."}
  - {name: Execution, icon: game:dice-twenty-faces-twenty, color: red, text: Roll for each attack or opposed action., detail: "Split into groups acting against each other. Say modifiers aloud. Roll for each attack or opposed action."}
  - {name: Effect, icon: game:impact-point, color: purple, text: "Highest roll first. Each lands at once, and can cancel a later one.", detail: "In each group, highest roll first; ties together. Meet the defence or DC to succeed. Each result lands at once, and can cancel a later action."}

statuses:
  - {name: Bloodied, icon: game:drop, color: red, text: An NPC down to half its hits., count: "clamp(head_count(npcs|selectattr('bloodied')) if npcs else 4, 2, 4)"}
  - {name: Prone, count: "clamp(party|length, 2, 6)", icon: game:falling, color: amber, text: &prone −2 to all its rolls not yet made†; grants combat advantage. Standing up is a minor action†.}
  - {name: Combat advantage, icon: game:backstab, color: green, text: +2 to attack that foe., count: "clamp(party|length, 2, 6)"}
  - {name: Surprise, icon: game:surprised, color: rose, text: "A free round, with combat advantage over those without it. One token marks a group.", count: 2}
  - {name: Readied, icon: game:hourglass, color: teal, text: "Takes no action this round. Acts in Initiation when triggered, unless it has declared something else since†."}
  - {name: Superior position, icon: game:hill-conquest, color: blue, text: "The DM grants +2 to the follow-up attack, +2 to defences, or combat advantage."}
  - {name: Dazed, needed: false, icon: game:uncertainty, color: purple, text: &dazed "One action a round, standard or minor†; no immediate or opportunity actions, or flanking; grants combat advantage."}
  - {name: Stunned, needed: false, icon: game:knockout, color: red, text: &stunned No actions or flanking; grants combat advantage.}
  - {name: Slowed, needed: false, icon: game:snail, color: brown, text: &slowed "Moves at a crawl, so a move or charge yet to land goes last†."}
  - {name: Immobilized, needed: false, icon: game:anchor, color: slate, text: &immobilized "Cannot move itself, but may teleport or be moved."}
  - {name: Marked, needed: false, icon: game:targeted, color: navy, text: &marked −2 to attacks that leave out the marker.}
  - {name: Weakened, needed: false, icon: game:shattered-sword, color: brown, text: &weakened Its attacks do half their harm; the DM judges the hits†.}
  - {name: Blinded, needed: false, icon: game:blindfold, color: slate, text: &blinded "−5 to attack, −10 Perception, no flanking; grants combat advantage and cannot gain it."}

hero_card:
  caption: "{{ 'Level ' ~ level if level }}"
  rules:
    - name: Skills
      when: none in [acrobatics, athletics, endurance]
      text: >-
        {{ words('Acrobatics …………' if acrobatics is none, 'Athletics …………' if athletics is none,
        'Endurance …………' if endurance is none) }}
    - {name: Rolls, text: "One for each attack or opposed action; any other rolls initiative if its order matters. The highest lands first, and can cancel a later one; ties land together."}
    - {name: Modifiers, text: "The DM judges, such as charge +1, combat advantage +2, prone −2."}
    - {name: Hits, text: "At 0 you cannot act. Each surge restores 1, up to your starting hits†. A healing power spends its target's surge†."}
    - {name: Save ends, text: "After Effect, roll 10 or more on a d20†."}
    - {name: Areas, when: "actions|selectattr('area')|list", text: "The DM says who is caught. Roll once for its place and first target, then for each other as it lands†."}
    - {name: Recharge, when: "actions|selectattr('recharge')|list", text: Roll its d6 at Intent†.}
    - {name: Prone, when: "actions|selectattr('applies', 'naming', 'prone')|list", text: *prone}
    - {name: Dazed, when: "actions|selectattr('applies', 'naming', 'dazed')|list", text: *dazed}
    - {name: Stunned, when: "actions|selectattr('applies', 'naming', 'stunned')|list", text: *stunned}
    - {name: Slowed, when: "actions|selectattr('applies', 'naming', 'slowed')|list", text: *slowed}
    - {name: Immobilized, when: "actions|selectattr('applies', 'naming', 'immobilized')|list", text: *immobilized}
    - {name: Marked, when: "actions|selectattr('applies', 'naming', 'marked')|list", text: *marked}
    - {name: Weakened, when: "actions|selectattr('applies', 'naming', 'weakened')|list", text: *weakened}
    - {name: Blinded, when: "actions|selectattr('applies', 'naming', 'blinded')|list", text: *blinded}

briefing:
  - {name: Areas, when: "actions|selectattr('area')|list", text: "The DM says who is caught. Roll once for its place and its first target. When it lands, roll for each other target†."}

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
      - {name: Ambush, text: "Ambushers roll their lowest Stealth (others may Aid) against the best† Passive Perception; a lookout may roll Perception (Passive − 10) instead."}
      - {name: Surprise, text: "A free round, with combat advantage over those without it. Both sides can gain it. If both are aware, all act in round 1.", brief: true}
      - {name: Closer rolls (optional), text: "Roll for each character. With no surprise, +2 initiative to the side with the better Perception roll."}
  - name: Intent to effect
    items:
      - {name: Declare, text: "A standard and a minor action, in story terms and never in game mechanics. Readying spends the round."}
      - {name: Declaring in order (optional), text: "One d20 for each side, plus each character's initiative. Declare from the highest down, with no changes; delaying is allowed."}
      - {name: Powers, text: "Judge whether the description fits one of the character's powers, which allow what others cannot do. An attack that fits none is a basic attack†."}
      - {name: Rolls, brief: true, text: "One for each attack or opposed action; any other rolls initiative if its order matters. A 1 always misses and a 20 always hits."}
      - {name: At once, text: "Results land from the highest roll down, not at the round's end, so one can cancel a later action. Ties happen together."}
  - name: Special cases
    items:
      - {name: Opportunity attacks, brief: true, text: "Rushing past a foe in melee draws a basic melee attack, at Initiation. A hit with a power that stops movement costs the mover its action."}
      - {name: Areas, text: "The DM says who is caught. Roll once for its place and its first target. When it lands, roll for each other target†."}
      - {name: Recharge and saves, brief: true, text: "At Intent, roll a d6 for each spent recharge power†. After Effect, “save ends” takes **10** or more on a d20†."}
  - name: Judging
    items:
      - {name: Skills, text: "Choose from the description. For movement, most often Acrobatics, Athletics or Endurance."}
      - {name: Modifiers, brief: true, text: "Judge them, and say them aloud first. For example: charge **+1**; combat advantage **+2** to attack; prone **−2** to all rolls, and grants combat advantage; an arrow nocked, with a clear line at a charging foe, **+2**."}
      - {name: Opposed movement, brief: true, text: "Each rolls a skill or an attack against a defence. Success may give +2 to the follow-up attack, +2 to defences, or combat advantage. Both can succeed."}
  - name: Hits
    items:
      - {name: No hit points, brief: true, text: "The DM judges: a blow may deal **1** hit, a fireball or sneak attack **2**, a vulnerability **1** more. At 0 hits, no actions."}
      - {name: Healing, brief: true, text: "A healing surge restores 1 hit, up to the starting hits†. A healing power spends a PC target's surge†. One healed after dropping is prone, and has lost any action whose roll has passed."}
      - {name: Other healing, text: "The DM judges what it does, and what temporary hit points do."}
      - {name: Level gap, when: options.level_divisor, text: "An NPC gains or loses 1 hit for each full {{ options.level_divisor }} levels above or below the party's mean, to at least 1 hit†."}

kit+: [order-track]

borrowing:
  lacks: [legendary, lair, slot, Hit Dice, CR, Turn Defiance, Turn Immunity, Turn Resistance]
  conditions:
    - {name: Charmed, text: A charmed creature cannot attack whoever charmed it†.}
    - {name: Frightened, text: A frightened creature has −2 to attack†.}
    - {name: Grappled, becomes: Immobilized}
    - {name: Restrained, becomes: Immobilized}
    - {name: Incapacitated, becomes: Stunned}
    - {name: Paralyzed, becomes: Stunned}
    - {name: Poisoned, becomes: Weakened}

# There are no turns here, and a borrowed monster's 5e terms become the nearest of this game's.
reword:
  - {phrase: save again at each turn's end, becomes: save ends}
  - {phrase: save again at each turn's start, becomes: save ends}
  - {phrase: save again on each of its turns, becomes: save ends}
  - {phrase: the start of * next turn, becomes: the next Intent}
  - {phrase: the start of the * next turn, becomes: the next Intent}
  - {phrase: the end of * next turn, becomes: the end of the next round}
  - {phrase: the end of the * next turn, becomes: the end of the next round}
  - {phrase: the start of * turn, becomes: the start of the round}
  - {phrase: the end of * turn, becomes: the end of the round}
  - {phrase: of each of * turns, becomes: of each round}
  - {phrase: once on each of * turns, becomes: once a round}
  - {phrase: once on * turn, becomes: once a round}
  - {phrase: on each of * turns, becomes: each round}
  - {phrase: on * next turn, becomes: in the next round}
  - {phrase: its next turn, becomes: the next round}
  - {phrase: on its turn, becomes: during the round}
  - {phrase: on its first turn, becomes: in its first round}
  - {phrase: had a turn, becomes: acted}
  - {phrase: its turn, becomes: the round}
  - {phrase: its turns, becomes: its rounds}
  - {phrase: a turn, becomes: a round}
  - {phrase: one turn, becomes: one round}
  - {phrase: each turn, becomes: each round}
  - {phrase: this turn, becomes: this round}
  - {phrase: that turn, becomes: that round}
  - {phrase: next turn, becomes: next round}
  - {phrase: same turn, becomes: same round}
  - {phrase: turn ends, becomes: round ends}
  - {phrase: bonus action, becomes: minor action}
  - {phrase: bonus actions, becomes: minor actions}
  - {phrase: advantage to attack, becomes: combat advantage against}
  - {phrase: have advantage, becomes: have +2†}
  - {phrase: has advantage, becomes: has +2†}
  - {phrase: with advantage, becomes: with combat advantage}
  - {phrase: disadvantage, becomes: −2†}
  - {phrase: takes Disengage or Hide, becomes: slips out of melee or hides}
  - {phrase: "takes Dash, Disengage or Hide", becomes: "sprints, slips out of melee or hides"}
  - {phrase: regains * HP, becomes: regains 1 hit†}
  - {phrase: regains HP, becomes: regains hits}
  - {phrase: regain HP, becomes: regain hits}
  - {phrase: 0 HP, becomes: 0 hits}
  - {phrase: 1 HP, becomes: 1 hit}
  - {phrase: it has advantage, becomes: it has combat advantage}
  - {phrase: it has advantage on, becomes: it has +2† on}
  - {phrase: has advantage to attack, becomes: has combat advantage against}
  - {phrase: it has advantage to attack, becomes: it has combat advantage against}
  - {phrase: last turn, becomes: last round}
  - {phrase: later turn, becomes: later round}
  - {phrase: on every turn of, becomes: at any time in}
  - {phrase: advantage on, becomes: +2† on}
  - {phrase: had advantage, becomes: had combat advantage}
  - {phrase: then Dash, becomes: then sprint}
