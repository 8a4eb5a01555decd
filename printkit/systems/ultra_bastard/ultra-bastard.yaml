version: 2
name: Ultra-Bastard
about: Lean D&D with initiative every round, by character or by side.
credit: Ultra-Bastard D&D by Michael Foreman.
rulings: † marks a ruling of printkit's own, where the source is silent.
color: brown
icon: game:battle-axe
from_5e: [ac, hp, initiative, to_hit, damage, kind]

options:
  initiative: {type: choice, choices: [individual, group], default: individual, about: "Who rolls: each character and NPC group, or each side."}

forms: {npcs: [morale]}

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
  follow_up: {type: flag, default: false, about: True if it comes only in the resolution at the round's end., hidden: true}
  again: {type: flag, default: false, about: "True if it comes in its usual phase and again in the resolution, as a bow does.", lenient: true}
  delayed: {type: flag, default: false, about: True for a spell that resolves at the round's end.}

attack: to_hit is not none or (damage and dc is none and kind != 'spell')
figures:
  action:
    kind: "('spell' if spell or delayed else 'melee') if not on_card"
    phase: >-
      'resolution' if follow_up else 'turn' if options.initiative == 'individual'
      else 'melee' if kind == 'melee' and not spell else 'ranged'
    second_phase: "'resolution' if (again or delayed) and phase != 'resolution'"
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
    - {label: Init, value: signed(initiative), is_order: true}
    - {label: Alertness, value: signed(alertness)}
    - {label: Morale, value: morale, side: npcs}
  order: signed(initiative)
  damage: words(dice_only(damage), dice_only(off_hand), between=' / ')
  dice: "words(damage_types(damage), 'keep the higher' if off_hand, between=', ')"
  tags+:
    - {label: Thrown, value: kind == 'thrown'}
    - {label: Reach, value: "reach and reach|lower not in ['false', 'no'] and (reach|lower in ['true', 'yes'] or reach)"}
    - {label: Delayed, value: delayed}
    - {id: again, label: Again in the resolution†, value: again and not follow_up}
    - {id: follow_up, label: Follow-up, value: follow_up}
  needs: "('always' if needs == 1 else 'never' if needs == 21 else needs ~ ('+' if needs < 20 else '')) if needs"
  odds: percent(chance)
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance. Where the d20 cannot change the outcome, it says always or never†.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: The round
  text: "{{ 'One of each side rolls d20 + modifiers. The winner goes first in each phase.' if options.initiative == 'group' else 'Roll initiative again every round.' }}"
  reroll: "Every round, {{ 'one of each side rolls d20 + modifiers' if options.initiative == 'group' else 'roll d20 + modifiers' }}. The highest goes first."
  sides: options.initiative == 'group'
  groups: true
  by_turns: options.initiative == 'individual'
  start:
    - {text: "{{ 'One of each side rolls initiative†' if options.initiative == 'group' else 'Each character and NPC group rolls initiative' }}."}
    - {text: Out-of-turn attacks are ready again.}
  end:
    - {text: "{{ 'Follow-up' if options.initiative == 'group' else 'Resolution' }} ends the round; nothing comes after it."}
    - {text: Take back All-out defense and Spell pending markers.}
  choices:
    - {name: Move, icon: game:run, text: Before and after your attack.}
    - {name: Attack, icon: game:broadsword, text: d20 + modifiers meets or beats AC.}
    - {name: Spell, icon: game:magic-swirl, text: In place of the attack; not while in melee.}
    - {name: Task, icon: game:lever, text: A big one replaces the attack; a small one is free.}

phases:
  - {name: Initiative, when: options.initiative == 'individual', icon: game:dice-twenty-faces-twenty, color: blue, text: "Roll d20 + modifiers, highest first.", detail: "Each character or NPC group rolls d20 + modifiers, highest first, again every round."}
  - {name: Turns, id: turn, when: options.initiative == 'individual', icon: game:broadsword, color: red, text: "Move, and attack or cast a spell.", detail: "Each moves, and attacks or casts a spell."}
  - {name: Resolution, when: options.initiative == 'individual', together: true, icon: game:sunset, color: purple, text: "All at once: follow-up attacks, ongoing effects and spells, morale.", detail: "All at once: follow-up attacks, ongoing effects and delayed spells, morale."}
  - {name: Ranged + Spells, id: ranged, short: Ranged, when: options.initiative == 'group', icon: game:high-shot, color: teal, text: "Shoot, throw and cast.", detail: "Ranged attacks, thrown weapons and spells, the winning side first."}
  - {name: Move + Melee, id: melee, short: Melee, when: options.initiative == 'group', icon: game:crossed-swords, color: red, text: "Move, and strike in melee.", detail: "Movement and melee attacks, the winning side first."}
  - {name: Follow-up, id: resolution, when: options.initiative == 'group', icon: game:sunset, color: purple, text: "Follow-up attacks; delayed spells land.", detail: "Follow-up attacks and resolution, the winning side first: delayed spells land, and ongoing effects act."}

statuses:
  - {name: Engaged, icon: game:sword-clash, color: red, text: "In melee: no shooting or casting.", count: "min(heads, 100)"}
  - {name: Spell pending, icon: game:sands-of-time, color: purple, text: Resolves at the round's end; can be interrupted until then., count: "clamp(heads if actions|selectattr('delayed')|list else party|length, 2, 100)"}
  - {name: Surprised, icon: game:surprised, color: amber, text: "Sits out round 1; monsters may have initiative 0 instead.", count: larger_side}
  - {name: Helped, icon: game:shaking-hands, color: green, text: Has advantage from an ally who gave up the attack.}
  - {name: All-out defense, icon: game:shield-echoes, color: blue, text: Advantage on the save against the next attack this round., count: "clamp(party|length, 2, 100)"}
  - {name: Flanking, icon: game:backstab, color: teal, text: "Has an ally opposite: advantage.", count: larger_side}
  - {name: Out-of-turn attack used, icon: game:shield-reflect, color: rose, text: No more out-of-turn attacks this round., count: "min(heads, 100)"}
  - {name: Morale broken, icon: game:tattered-banner, color: slate, text: Has lost the will to fight; the DM says how., count: "clamp(head_count(enemies), 2, 100)"}

rules:
  - name: A turn
    items:
      - {name: Move and act, text: "A move, plus an attack or a spell. Movement may come before and after the attack."}
      - {name: To hit, text: d20 + modifiers meets or beats AC.}
      - {name: In melee, brief: true, text: No shooting or casting.}
      - {name: Delayed spells, brief: "actions|selectattr('delayed')|list", text: "Resolve at the round's end, and can be interrupted until then."}
      - {name: Follow-up attacks, brief: "actions|selectattr('follow_up')|list or actions|selectattr('again')|list", text: "Come in the resolution. One that comes **again**, as a bow does, has its usual place too†."}
      - {name: Initiative, when: options.initiative == 'group', text: "One of each side rolls d20 + modifiers, every round†. The winner goes first in each phase."}
      - {name: Morale, when: options.initiative == 'individual', brief: "npcs|selectattr('morale')|list", text: "Checked in the resolution. The rules give no procedure, so the DM judges."}
  - name: Mostly optional
    optional: true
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
