version: 2
name: Ultra-Bastard
about: Lean D&D with initiative every round, by character or by side.
credit: Ultra-Bastard D&D by Michael Foreman.
rulings: † marks a ruling of printkit's own, where the source is silent.
color: brown
icon: game:battle-axe
library: [ultra-bastard, srd-5.1]
from_5e: [ac, hp, initiative, alertness, speed, saves, to_hit, damage, kind, dc, save, half, save_damage, healing, applies, throwable, reach]

borrowing:
  lacks: [bonus, bonus action, reaction, legendary, lair, slot, cantrip, critical, Dash, Disengage, Dodge, Hide]
  thrown: throwable
  long_reach: reach
  bonuses:
    - {stat: initiative, of: dex}
    - {stat: alertness, of: perception}
    - {stat: saves, of: saves}
  conditions:
    - {name: Blinded, becomes: Sightless, text: Attacks on a sightless creature have advantage.†}
    - {name: Charmed, becomes: Beguiled, text: A beguiled creature will not harm whoever beguiled it.†}
    - {name: Deafened, becomes: Deaf}
    - {name: Frightened, becomes: Cowed, text: A cowed creature will not move closer to what it fears.†}
    - {name: Grappled, becomes: Seized, text: A seized creature cannot move. It may give up its attack for a Str save to escape.†}
    - {name: Incapacitated, becomes: Helpless, text: "A helpless creature does nothing, and attacks on it have advantage.†"}
    - {name: Paralyzed, becomes: Helpless}
    - {name: Petrified, becomes: Turned to stone}
    - {name: Poisoned, becomes: Sickened, text: A sickened creature cannot have advantage.†}
    - {name: Prone, becomes: Floored, text: Attacks in melee on a floored creature have advantage. Getting up takes its move.†}
    - {name: Restrained, becomes: Pinned, text: "A pinned creature cannot move, and attacks on it have advantage.†"}
    - {name: Stunned, becomes: Helpless}
    - {name: Unconscious, becomes: Senseless, text: "A senseless creature does nothing, and attacks on it have advantage.†"}

reword:
  - {phrase: as a bonus action, becomes: for free}
  - {phrase: with a bonus action, becomes: for free}
  - {phrase: takes an action or a bonus action, becomes: moves or acts}
  - {phrase: action or bonus action, becomes: attack}
  - {phrase: use a bonus action to, becomes: freely}
  - {phrase: Dash as a bonus action, becomes: move again}
  - {phrase: "Hit Dice, speech, proficiencies, Legendary Resistance, lair actions", becomes: speech}
  - {phrase: "class features, legendary actions and lair actions", becomes: learned powers}
  - {phrase: "knowledge, class features or proficiencies", becomes: knowledge or training}
  - {phrase: of its CR or lower, becomes: no mightier than itself}
  - {phrase: no reactions, becomes: no out-of-turn attacks}
  - {phrase: "one more reaction, for opportunity attacks only", becomes: one more out-of-turn attack}
  - {phrase: opportunity attack, becomes: out-of-turn attack}
  - {phrase: opportunity attacks, becomes: out-of-turn attacks}
  - {phrase: radiant damage or a critical hit, becomes: radiant damage}
  - {phrase: while it concentrates, becomes: while it wills}
  - {phrase: as long as it concentrates, becomes: as long as it wills}
  - {phrase: regain HP or gain temporary HP, becomes: regain HP}
  - {phrase: short or long rest, becomes: rest}
  - {phrase: short or long rests, becomes: rest}
  - {phrase: long rest, becomes: night's rest}
  - {phrase: Perception, becomes: Alertness}
  - {phrase: falls prone, becomes: is prone}
  - {phrase: knocked prone, becomes: prone}
  - {phrase: grapples, becomes: has seized}
  - {phrase: grappling, becomes: holding}
  - {phrase: grapple, becomes: hold}

options:
  initiative: {type: choice, choices: [individual, group], default: individual, about: "Who rolls: each character and NPC group, or each side."}

forms: {party: [stealth], npcs: [morale]}

stats:
  ac: {label: AC, about: Armor Class.}
  hp: {label: HP, about: Hit points., least: 0}
  initiative: {about: Initiative bonus.}
  alertness: {about: Bonus against surprise.}
  stealth: {about: Bonus to surprise others., lenient: true}
  speed: {about: How far it moves; the rules set no unit., least: 0, lenient: true}
  saves:
    type: numbers
    about: "Saving throw bonuses, like {dex: 2}."
    synonyms: {strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha}
    choices: [str, dex, con, int, wis, cha]
    open: true
  morale: {about: Its morale; the rules give no procedure for it.}

action_stats:
  kind: {type: choice, choices: [melee, ranged, thrown, spell], synonyms: {save: spell}, about: "What sort of attack it is; melee, unless it is `delayed` or a `spell`."}
  off_hand: {type: dice, about: A second weapon's die; the higher of the two counts.}
  reach: {type: text, about: "True, or a length, for a much longer weapon."}
  throwable: {type: flag, default: false, about: True for a melee weapon that can also be thrown.}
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
    second_phase: >-
      'resolution' if (again or delayed) and phase != 'resolution' else 'ranged' if throwable and phase == 'melee'
  odds:
    needs: clamp(target.ac - to_hit, 1, 21)
    chance: chance_at_least('d20', needs)
    crit_on: none
  saves:
    needs: clamp(dc - (target.saves[save] or 0), 1, 21) if target.saves and save
    chance: chance_at_least('d20', needs)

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
    - {label: Speed, value: speed, when: "(party if pc else npcs)|selectattr('speed')|list"}
    - {label: Stealth, value: signed(stealth), side: party, when: "party|selectattr('stealth', 'number')|list"}
    - {label: Morale, value: morale, side: npcs}
  details:
    - {label: Saves, value: bonuses(saves)}
    - {label: Stealth, value: signed(stealth) if not pc}
  order: signed(initiative)
  damage: words(dice_only(damage), dice_only(off_hand), between=' / ')
  dice: "words(damage_types(damage), damage_types(off_hand) if damage_types(off_hand) != damage_types(damage), 'keep the higher' if off_hand, between=', ')"
  tags+:
    - {label: Thrown, value: kind == 'thrown'}
    - {id: throwable, label: Melee or thrown, value: throwable and kind != 'thrown'}
    - {label: Reach, value: "reach and reach|lower not in ['false', 'no'] and (reach|lower in ['true', 'yes'] or reach)"}
    - {label: Delayed, value: delayed}
    - {id: again, label: Again at the round's end†, value: again and not follow_up}
    - {id: follow_up, label: Follow-up, value: follow_up}
  needs: "('always' if needs == 1 else 'never' if needs == 21 else needs ~ ('+' if needs < 20 else '')) if needs"
  odds: "words('to save:' if saving, percent(chance)) if needs"
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance. A DC row gives the target's d20 to save†. Where the d20 cannot change the outcome, it says always or never†.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: The round
  text: "{{ 'One of each side rolls d20 + modifiers. The winner goes first in each phase.' if options.initiative == 'group' else 'Roll initiative again every round.' }}"
  reroll: "Every round, {{ 'one of each side rolls d20 + modifiers' if options.initiative == 'group' else 'roll d20 + modifiers' }}. The highest goes first."
  sides: options.initiative == 'group'
  groups: true
  end_phase: resolution
  by_turns: options.initiative == 'individual'
  start:
    - {text: "{{ 'One of each side rolls initiative, every round†' if options.initiative == 'group' else 'Each character and NPC group rolls initiative' }}."}
    - {text: Out-of-turn attacks are ready again.}
  end:
    - {text: "{{ 'Check morale† as Follow-up ends the round' if options.initiative == 'group' else 'Resolution ends the round; nothing comes after it' }}."}
    - {text: Take back All-out defense and Spell pending markers.}
  choices:
    - {name: Move, icon: game:run, text: "{{ 'In phase 2 only: before or after a melee attack' if options.initiative == 'group' else 'Before or after your attack' }}, or both."}
    - {name: Attack, icon: game:broadsword, text: d20 + modifiers meets or beats AC.}
    - {name: Spell, icon: game:magic-swirl, text: In place of the attack; not while in melee.}
    - {name: Task, icon: game:lever, text: A big one replaces the attack; a small one is free.}
    - {name: Help, icon: game:shaking-hands, text: "Optional. In place of the attack, give an ally advantage."}
    - {name: All-out defense, icon: game:shield-echoes, text: "Optional. In place of the attack: advantage on your save when next attacked this round."}
  tips:
    - {name: In melee, icon: game:sword-clash, text: No shooting or casting.}
    - {name: Provoking, icon: game:shield-reflect, text: "Optional. Moving through or out of a foe's reach draws an attack."}
    - {name: Flanking, icon: game:backstab, text: Optional. Allies in melee on opposite sides of a foe attack with advantage.}

hero_card:
  by_phase: options.initiative == 'group'
  spends:
    - {name: Out-of-turn attack, icon: game:shield-reflect, color: rose}
  refresh: Once a round.
  choices_title: In place of your attack
  choices:
    - {name: A big task, icon: game:lever, text: "Climb a ladder, light a lamp. Dropping a thing is free."}
    - {name: Help*, icon: game:shaking-hands, text: "An ally's roll has advantage.{{ ' In phase 1 or 2†.' if options.initiative == 'group' else '' }}"}
    - {name: All-out defense*, icon: game:shield-echoes, text: Advantage on your save when next attacked this round.}
  rules:
    - {name: Each round, text: "{{ 'One of you rolls d20 + Init (anew†); the winners lead each phase' if options.initiative == 'group' else 'Roll d20 + Init, highest first' }}. Attack or cast once, plus any extra below. Move {{ 'in phase 2, before or after you strike' if options.initiative == 'group' else 'before or after you attack' }}, or both."}
    - {name: To hit, text: "d20 + bonus meets or beats AC. No shooting or casting while in melee."}
    - {name: Saves, text: d20 + bonus meets or beats the DC†. Advantage is the better of two d20†.}
    - {name: Delayed, when: "actions|selectattr('delayed')|list", text: "It lands only at the round's end. Damage to you first wastes it†."}
    - {name: Again*, when: "actions|selectattr('again')|list", text: "If you attacked with it, do so once more at the round's end†."}
    - {name: Follow-up, when: "actions|selectattr('follow_up')|list", text: "It comes at the round's end, besides your attack."}
    - {name: Reach*, text: "As melee is joined, a much longer weapon strikes first, as its attack†."}
    - {name: Thrown*, when: "actions|selectattr('kind', 'eq', 'thrown')|list or actions|selectattr('throwable')|list", text: "Start out of melee with it in hand: throw as you close, then strike."}
    - {name: Two weapons*, when: "actions|selectattr('off_hand')|list", text: "Roll once to hit, then both dice, and keep the higher."}
    - {name: Provoking*, text: "Moving through or out of a foe's reach draws its attack."}
    - {name: Flanking*, text: Allies in melee on opposite sides of a foe attack with advantage.}
    - {name: Surprise*, text: "Roll d20 + Alertness against the DM's number, or miss round 1."}
    - {name: "*Optional", text: Ask the DM which are in play.}

phases:
  - {name: Initiative, when: options.initiative == 'individual', icon: game:dice-twenty-faces-twenty, color: blue, text: "Roll d20 + modifiers, highest first.", detail: "Each character or NPC group rolls d20 + modifiers, highest first, again every round."}
  - {name: Turns, id: turn, when: options.initiative == 'individual', icon: game:broadsword, color: red, text: "Move, and attack or cast a spell.", detail: "Each moves, and attacks or casts a spell."}
  - {name: Resolution, when: options.initiative == 'individual', together: true, icon: game:sunset, color: purple, text: "All at once: follow-up attacks, ongoing effects and spells, morale.", detail: "All at once: follow-up attacks, ongoing effects and delayed spells, morale."}
  - {name: Ranged + Spells, id: ranged, short: Ranged, when: options.initiative == 'group', icon: game:high-shot, color: teal, text: "Shoot, throw and cast.", detail: "Ranged attacks, thrown weapons and spells, the winning side first."}
  - {name: Move + Melee, id: melee, short: Melee, when: options.initiative == 'group', icon: game:crossed-swords, color: red, text: "Move, and strike in melee.", detail: "Movement and melee attacks, the winning side first."}
  - {name: Follow-up, id: resolution, when: options.initiative == 'group', icon: game:sunset, color: purple, text: "Follow-up attacks; delayed spells land.", detail: "Follow-up attacks and resolution, the winning side first: delayed spells land, and ongoing effects act."}

statuses:
  - {name: Engaged, icon: game:sword-clash, color: red, text: "In melee: no shooting or casting.", count: "clamp(heads, 2, 6)"}
  - {name: Spell pending, needed: "(actions + cards)|selectattr('delayed')|list", icon: game:sands-of-time, color: purple, text: Resolves at the round's end; can be interrupted until then., count: "clamp(heads // 6, 2, 5)"}
  - {name: Surprised, icon: game:surprised, color: amber, text: "Sits out round 1; monsters may have initiative 0 instead.", count: 2}
  - {name: Helped, icon: game:shaking-hands, color: green, text: Has advantage from an ally who gave up the attack.}
  - {name: All-out defense, icon: game:shield-echoes, color: blue, text: Advantage on the save against the next attack this round., count: "clamp(party|length // 2, 2, 6)"}
  - {name: Flanking, icon: game:backstab, color: teal, text: "In melee, with an ally opposite: advantage to attack.", count: 2}
  - {name: Out-of-turn attack used, icon: game:shield-reflect, color: rose, text: No more out-of-turn attacks this round., count: 2}  # heroes mark it on their cards
  - {name: Floored, needed: false, icon: game:falling, color: brown, text: Melee attacks on it have advantage. Getting up takes its move†.}
  - {name: Morale broken, icon: game:tattered-banner, color: slate, text: Has lost the will to fight; the DM says how., count: 2}

briefing:
  - {name: Recharge, when: "actions|selectattr('recharge')|list", text: "At the round's end, roll a d6 for each spent power; its number brings it back†."}

rules:
  - name: A turn
    items:
      - {name: Move and act, text: "A move, plus an attack or a spell. Movement {{ 'is in phase 2 only: before or after a melee attack' if options.initiative == 'group' else 'may come before or after the attack' }}, or both."}
      - {name: To hit, text: d20 + modifiers meets or beats AC.}
      - {name: Saves, brief: "actions|selectattr('dc')|list", text: "d20 + the save's bonus, or +0, meets or beats the DC†."}
      - {name: Advantage, text: Roll two d20 and keep the higher†.}
      - {name: In melee, brief: true, text: No shooting or casting.}
      - {name: Delayed spells, brief: "actions|selectattr('delayed')|list", text: "Resolve at the round's end. Damage to the caster before then interrupts one, and it is spent†."}
      - {name: At 0 HP, brief: true, text: "Out of the fight; the DM says if it is dead†."}
      - {name: Two ranges, brief: "'/' in actions|map(attribute='range')|select|join", text: "The second is the limit, with no penalty†."}
      - {name: Changing weapons, text: "A small task, so it is free†."}
      - {name: Follow-up attacks, text: "Come at the round's end. Optional: a weapon marked **again** that attacked this round attacks once more†."}
      - {name: Initiative, when: options.initiative == 'group', brief: true, text: "One of each side rolls d20 + modifiers, every round and with their own Init†. Help or defend in phase 1 or 2†."}
      - {name: Morale, brief: "npcs|selectattr('morale')|list", text: "Checked at the round's end{{ '†' if options.initiative == 'group' else '' }}. The rules give no procedure, so the DM judges; a higher score is steadier†."}
  - name: Mostly optional
    optional: true
    items:
      - {name: Surprise, text: "Each player rolls d20 + alertness against the DM's number, or sits out round 1. To surprise monsters the players roll stealth; on a success, monsters sit out round 1 or have initiative 0."}
      - {name: Help, text: Give up the attack; an ally gains advantage.}
      - {name: All-out defense, text: "Give up the attack; gain advantage on the save against the next attack this round. If it allows no save, the DM judges†."}
      - {name: Provoking, brief: true, text: Moving through or out of an enemy's reach provokes an attack. Each creature has one out-of-turn attack a round.}
      - {name: Flanking, brief: true, text: Allies in melee on opposite sides of a foe attack with advantage.}
      - {name: Reach, brief: "actions|selectattr('reach')|list", text: "When melee is joined, a much longer weapon strikes first, whatever the initiative. That is its attack for the round, so it must have one left†. Two Reach weapons cancel†."}
      - {name: Thrown, brief: "actions|selectattr('kind', 'eq', 'thrown')|list or actions|selectattr('throwable')|list", text: "If unengaged at the start of the turn, with the weapon in hand, throw while closing{{ ', in the ranged phase,' if options.initiative == 'group' else '' }} and still attack in melee."}
      - {name: Two weapons, brief: "actions|selectattr('off_hand')|list", text: "One attack roll; roll both damage dice and keep the higher. The dice may total 12 at most (d4 + d8, d6 + d6)."}

order_track:
  title: "{{ 'Who goes first' if options.initiative == 'group' else 'Highest goes first' }}"
  text: >-
    {{ 'Every round†, **one of each side** rolls **d20 + modifiers**. The winner goes first in each phase. Help or defend in phase 1 or 2†.' if options.initiative == 'group'
    else 'Every round, each character or NPC group rolls **d20 + modifiers** and puts a chit on that total. After your turn, move it to the tray if you have more to resolve.' }}
  ties: "**Ties** roll again†."
  lowest: min(-1, 1 + min([0] + creatures|selectattr('initiative')|map(attribute='initiative')|list))
  highest: max(26, 20 + max([0] + creatures|selectattr('initiative')|map(attribute='initiative')|list))
  lanes: [{name: First, icon: game:dice-twenty-faces-twenty}, {name: Tied, icon: game:dice-twenty-faces-twenty}]
  tray_title: "The round's end: all at once"
  tray:
    - {name: Follow-up attacks, icon: game:high-shot, color: teal, text: Those marked Again or Follow-up.}
    - {name: Spells and effects, icon: game:sands-of-time, color: purple, text: Delayed spells land; ongoing effects act.}
    - {name: Morale, icon: game:tattered-banner, color: slate, text: Whoever must check it.}
kit+: [order-track, {name: creature-tokens, when: creatures}, {name: round-tracker, when: false}]
