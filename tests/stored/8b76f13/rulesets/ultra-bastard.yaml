version: 1
name: Ultra-Bastard
about: Lean D&D with initiative every round, by character or by side.
credit: Ultra-Bastard D&D by Michael Foreman.
color: brown
icon: axe-battle
from_5e: [ac, hp, initiative, to_hit, damage, kind]

options:
  initiative: {type: choice, choices: [individual, group], default: individual, about: "Who rolls: each character and NPC group, or each side."}

stats:
  ac: {label: AC, about: Armor Class.}
  hp: {label: HP, about: Hit points., least: 0}
  initiative: {about: Initiative bonus.}
  alertness: {about: Bonus against surprise.}
  morale: {about: Its morale; the rules give no procedure for it.}

action_stats:
  kind: {type: choice, choices: [melee, ranged, thrown, spell], synonyms: {save: spell}, about: "What sort of attack it is; melee, unless it is `delayed` or a `spell`."}
  off_hand: {type: dice, about: A second weapon's die; the higher of the two counts.}
  reach: {type: text, about: "True, or a length, for a much longer weapon."}
  follow_up: {type: flag, default: false, about: True if it comes at the round's end., hidden: true}
  delayed: {type: flag, default: false, about: True for a spell that resolves at the round's end.}

attack: to_hit is not none or (damage and dc is none and kind != 'spell')
figures:
  action:
    kind: "('spell' if spell or delayed else 'melee') if not on_card"
    phase: >-
      'resolution' if follow_up else 'turn' if options.initiative == 'individual'
      else 'melee' if kind == 'melee' and not spell else 'ranged'
  odds:
    needs: clamp(target.ac - to_hit, 1, 21)
    chance: chance_at_least('d20', needs)
    crit_on: none

checks:
  - for: action in actions + cards
    when: die_sizes(action.damage) + die_sizes(action.off_hand) > 12
    at: action.off_hand
    message: "`{{ action.name }}` pairs {{ action.damage }} with {{ action.off_hand }}, and two weapons' dice may total 12 at most"
    hint: use d8 with d4, or d6 with d6

display:
  stats:
    - {label: AC, value: ac, main: true}
    - {label: HP, value: hp, main: true}
    - {label: Init, value: signed(initiative)}
    - {label: Alertness, value: signed(alertness)}
    - {label: Morale, value: morale, side: npcs}
  order: signed(initiative)
  damage: words(dice_only(damage), dice_only(off_hand), between=' / ')
  dice: "words(damage_types(damage), 'keep the higher' if off_hand, between=', ')"
  tags+:
    - {label: Thrown, value: kind == 'thrown'}
    - {label: Reach, value: "reach and reach|lower not in ['false', 'no'] and (reach|lower in ['true', 'yes'] or reach)"}
    - {label: Delayed, value: delayed}
  needs: "('always' if needs == 1 else 'never' if needs == 21 else needs ~ ('+' if needs < 20 else '')) if needs"
  odds: percent(chance)
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance. A 1 can hit and a 20 can miss.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: The round
  text: "{{ 'One roll for each side. The winner goes first in each phase.' if options.initiative == 'group' else 'Roll initiative again every round.' }}"
  reroll: "Every round, {{ 'each side rolls one d20' if options.initiative == 'group' else 'roll d20 + modifiers' }}. The highest goes first."
  sides: options.initiative == 'group'
  groups: true
  start:
    - {text: "Roll initiative {{ 'for each side' if options.initiative == 'group' else 'for each character and NPC group' }}."}
    - {text: Out-of-turn attacks are ready again.}
  end:
    - {text: "Follow-up attacks, ongoing effects and delayed spells."}
    - {text: Then check morale.}
  choices:
    - {name: Move, icon: run, text: Before and after your attack.}
    - {name: Attack, icon: sword, text: d20 + modifiers meets or beats AC.}
    - {name: Spell, icon: auto-fix, text: In place of the attack; not while in melee.}
    - {name: Task, icon: hand-back-right, text: A big one replaces the attack; a small one is free.}

phases:
  - {name: Initiative, when: options.initiative == 'individual', icon: dice-d20, color: blue, text: "Roll d20 + modifiers, highest first.", detail: "Each character or NPC group rolls d20 + modifiers, highest first, again every round."}
  - {name: Turns, id: turn, when: options.initiative == 'individual', icon: sword, color: red, text: "Move, and attack or cast a spell.", detail: "Each moves, and attacks or casts a spell."}
  - {name: Resolution, when: options.initiative == 'individual', icon: flag-checkered, color: purple, text: "All at once: follow-up attacks, ongoing effects and spells, morale.", detail: "All at once: follow-up attacks, ongoing effects and delayed spells, morale."}
  - {name: Ranged + Spells, id: ranged, short: Ranged, when: options.initiative == 'group', icon: bow-arrow, color: teal, text: "Shoot, throw and cast.", detail: "Ranged attacks, thrown weapons and spells, the winning side first."}
  - {name: Move + Melee, id: melee, short: Melee, when: options.initiative == 'group', icon: sword, color: red, text: "Move, and strike in melee.", detail: "Movement and melee attacks, the winning side first."}
  - {name: Follow-up, id: resolution, when: options.initiative == 'group', icon: flag-checkered, color: purple, text: "Follow-up attacks, then resolution.", detail: "Follow-up attacks, then ongoing effects, delayed spells and morale."}

statuses:
  - {name: Engaged, icon: sword-cross, color: red, text: "In melee: no shooting or casting.", count: "clamp(ceil(heads / 2), 2, 12)"}
  - {name: Spell pending, icon: timer-sand, color: purple, text: Resolves at the round's end; can be interrupted until then.}
  - {name: Surprised, icon: alert-decagram, color: amber, text: Sits out round 1.}
  - {name: Helped, icon: handshake, color: green, text: Has advantage from an ally.}
  - {name: All-out defense, icon: shield, color: blue, text: Advantage on the save against the next attack this round.}
  - {name: Flanking, icon: arrow-collapse-horizontal, color: teal, text: "Has an ally opposite: advantage."}
  - {name: Out-of-turn attack used, icon: flash, color: rose, text: No more out-of-turn attacks this round., count: "clamp(ceil(heads / 2), 2, 12)"}
  - {name: Morale broken, icon: exit-run, color: slate, text: Has lost the will to fight; the DM says how.}

rules:
  - name: A turn
    items:
      - {name: Move and act, text: "A move, plus an attack or a spell. Movement may come before and after the attack."}
      - {name: To hit, text: d20 + modifiers meets or beats AC. A 1 can hit and a 20 can miss.}
      - {name: In melee, brief: true, text: No shooting or casting.}
      - {name: Delayed spells, brief: "actions|selectattr('delayed')|list", text: "Resolve at the round's end, and can be interrupted until then."}
      - {name: Initiative, when: options.initiative == 'group', text: "One d20 for each side, every round. The winner goes first in each phase."}
      - {name: Morale, text: "Checked as the round ends. The rules give no procedure, so the DM judges."}
  - name: Mostly optional
    items:
      - {name: Surprise, text: "Each player rolls d20 + alertness against the DM's number, or sits out round 1. To surprise monsters the players roll stealth; the monsters then sit out round 1 or have initiative 0."}
      - {name: Help, text: Give up the attack; an ally gains advantage.}
      - {name: All-out defense, text: Give up the attack; gain advantage on the save against the next attack this round.}
      - {name: Provoking, brief: true, text: Moving through or out of an enemy's reach provokes an attack. Each creature has one out-of-turn attack a round.}
      - {name: Flanking, brief: true, text: Allies on opposite sides have advantage.}
      - {name: Reach, brief: "actions|selectattr('reach')|list", text: "When melee is joined, a much longer weapon strikes first."}
      - {name: Thrown, brief: "actions|selectattr('kind', 'eq', 'thrown')|list", text: "If unengaged at the start of the turn, throw while closing and still attack in melee."}
      - {name: Two weapons, brief: "actions|selectattr('off_hand')|list", text: "One attack roll; roll both damage dice and keep the higher. The dice may total 12 at most (d4 + d8, d6 + d6)."}

kit+: [initiative-tents]
