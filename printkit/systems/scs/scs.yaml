version: 2
extends: 5e
name: Simultaneous Combat
about: Simultaneous Combat System 2.0 for 5e, with no initiative and no turns.
credit: Simultaneous Combat System 2.0 by u/Objective_Peanut42, after Dungeon Craft. 5e rules after the SRD 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
rulings: † marks a ruling of printkit's own, where the source is silent.
color: navy
icon: game:cycle

options:
  flat_damage: {type: flag, default: true, about: "NPCs deal half their dice's maximum, plus the modifier."}
  standard_ac: {choices: [auto], type: number, least: 1, most: 50, about: "One AC for all enemies: a number, or `auto` for their mean."}
  edition: {choices: ["2014", "2024"], default: "2014", about: "Which 5e gives the monsters, spells, conditions and difficulty."}

editions:
  2024:
    extends: 5e-2024
    credit: Simultaneous Combat System 2.0 by u/Objective_Peanut42, after Dungeon Craft. 5e rules after the SRD 5.2.1 by Wizards of the Coast LLC (CC-BY-4.0).
    # As in 5e-2024, less what they say of initiative.
    statuses+:
      - {name: Incapacitated, standard: x4977c, icon: game:halt, color: red, text: "No action, bonus action, reaction, speech or concentration."}
      - {name: Invisible, standard: x4362c, icon: game:invisible, color: blue, text: "Against those who cannot see it: attacks with advantage, is attacked with disadvantage, and escapes effects that need sight."}
    rules+:
      - name: Getting hurt
        items:
          - {name: Bloodied, text: At half its hit points or fewer., brief: true}
          - {name: Concentration, standard: xa4d2d, text: "When hurt: a Con save against the higher of **10** and half the damage, **30** at most. Ends if incapacitated.", brief: true}
          - {name: Death saves, standard: xebb23, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures; a 20 restores 1 HP. Damage is one failure, a critical two; as much as the HP maximum kills.", brief: party}

figures:
  encounter:
    shared_ac: mean(enemies, 'ac') if options.standard_ac == 'auto' else options.standard_ac
    party_to_hit: first(mean(party, 'to_hit'), 5)
  creature:
    table_ac: ac if pc or ally else first(shared_ac, ac)
    table_hp: traded_hp(hp, ac, table_ac, party_to_hit)
    best_to_hit: "(actions + spells)|map(attribute='to_hit', default=none)|select('number')|max|default(none) if pc and to_hit is none and not given(creature, 'to_hit')"
  action:
    phase: >-
      'reaction' if cost == 'reaction' else 'moves' if cost == 'lair' else 'magic' if cost == 'legendary'
      else 'attacks' if to_hit is not none or attack|default(none) or makes or name is containing('multiattack')
      else 'magic' if spell else 'moves' if cost == 'bonus' and adds_to and not trigger
      else 'attacks' if damage and dc is none and not save else 'moves'
    flat_damage: half_maximum(damage) if options.flat_damage and not (creature.pc or creature.has_player is defined)
    flat_critical: >-
      flat_damage + die_sizes(damage) // 2
      if flat_damage is not none and die_sizes(damage) and (to_hit is not none or attack|default(none) or adds_to)

display:
  stats+:
    - {label: AC, value: table_ac, main: true}
    - {label: HP, value: table_hp, main: true}
    - {label: Init, when: false}
    - {label: Hit, side: party, value: "signed(first(to_hit, best_to_hit))"}
  details+:
    - {label: Type, value: "type|default(none) if not pc"}
    - {label: By the book, value: "words(words('AC', ac) if ac is not none, words(hp, 'HP') if hp is not none, between=', ') if ac != table_ac and ac is not none"}
    - {label: Dex contest, value: "signed(modifier(dex)) if dex is not none and saves.dex != modifier(dex)"}
  # A round's allowance is spread over its cycles. A crowd moves as one, and would fill pages with these.
  tallies+:
    - {label: Feet left, when: "not pc and npcs|sum(attribute='count') <= 6"}
    - {label: Spent, when: "not pc and npcs|sum(attribute='count') <= 6"}
  track: [{label: HP, value: table_hp, left: "traded_hp(current_hp, ac, table_ac, party_to_hit)", caption: "{{ 'HP traded for AC†' if table_hp != hp }}"}]
  order:
  damage: first(flat_damage, dice_only(damage))
  dice: damage_types(damage) if flat_damage is none else damage
  tags+:
    - {label: Action, id: takes_action, value: "true if phase == 'moves' and cost in (none, 'action') and creature.pc"}
    - label: On a fail
      id: save_damage
      value: >-
        '+' ~ (half_maximum(save_damage) ~ ' (' ~ save_damage ~ ')'
        if options.flat_damage and not (creature.pc or creature.has_player is defined or on_card) and die_sizes(save_damage) else save_damage) if save_damage
    - {label: Critical†, id: flat_critical, value: flat_critical}
  caption: >-
    The d20 needed to hit, and its chance; the highest total lands first. A 1 misses; a 20 is a critical.
    A DC row gives the target's d20 to save.{{ ' Damage is flat.' if options.flat_damage else ' A critical rolls the dice twice.' }}
  sign: shared_ac

round:
  title: Action Cycle
  text: No turns. Everyone acts in each phase, up to three cycles a round.
  numbered: true
  by_turns: false
  repeats: 3
  repeat_name: Cycle
  start:
    - {name: Lair actions, text: Open the first Moves + Misc.}
    - {name: Legendary actions, text: Open the first Magic.}
    - {text: Everyone's allowance returns. Roll for recharges†.}
  end:
    - {text: End early when nobody has anything left.}
    - {name: Last of all, text: "Death saves†, ongoing damage†, then saves to shake off effects."}
  choices:
    - {name: Movement, icon: game:run, text: Split it over the cycles as you like.}
    - {name: Action, icon: game:broadsword, text: Spend it in the phase where it belongs.}
    - {name: Bonus action, icon: game:upgrade, text: "Sorts into the same phases, before or after your action. An attack goes in Attacks."}
    - {name: Reaction, icon: game:shield-reflect, text: "Interrupts at once, in any phase."}
  tips:
    - {name: Disengage, icon: game:exit-door, text: Also moves you 5 ft.}
    - {name: If the foes' AC is shown, icon: game:dice-twenty-faces-twenty, text: Only hits go on the board.}

hero_card:
  by_phase: true
  refresh: Hold any for a later cycle. All come back each round.
  spends:
    - {name: "{{ words('Move', speed ~ ' ft' if speed is not none) }}", text: "left: ______", icon: game:run, color: teal}
    - {name: Action, icon: game:broadsword, color: red}
    - {name: Bonus action, icon: game:upgrade, color: purple}
    - {name: Reaction, icon: game:shield-reflect, color: rose}
  choices:
    - {name: Dash, phase: moves, cost: Action, icon: game:sprint, text: Move your speed again.}
    - {name: Disengage, phase: moves, cost: Action, icon: game:exit-door, text: "Move 5 ft; provoke no attacks this round†."}
    - {name: Dodge, phase: moves, cost: Action, icon: game:dodging, text: "For a round†: attackers you see have disadvantage, your Dex saves advantage."}
    - {name: Help, phase: moves, cost: Action, icon: game:shaking-hands, text: "An ally has advantage on one check, or one attack on a foe within 5 ft of you."}
    - {name: Hide, phase: moves, cost: Action, icon: game:hidden, text: "Unseen, roll Stealth against {{ 'DC 15' if options.edition == '2024' else 'passive Perception' }}. Attack once with advantage."}
    - {name: Attack, phase: attacks, cost: Action, icon: game:broadsword, text: "{{ 'Only hits go on the board. ' if options.standard_ac else '' }}Lost if you drop before it lands."}
    - {name: Cast, phase: magic, when: spells or slots, icon: game:magic-swirl, text: "A Dexterity contest{{ ' (d20 ' ~ signed(modifier(dex)) ~ ')' if dex is not none else '' }} if one spell would stop another."}
    - {name: Opportunity attack, phase: reaction, icon: game:sword-clash, text: One melee attack as a foe you see leaves your reach.}
    - name: Unarmed strike
      phase: reaction
      icon: game:punch
      when: "spells and str is not none and level and not creature.actions|selectattr('to_hit', 'number')|list"
      text: "{{ signed(modifier(str) + 2 + (level - 1) // 4) ~ ' to hit, ' ~ max(0, 1 + modifier(str)) if str is not none and level }} bludgeoning."
  rules:
    - {name: To hit, text: "Meet or beat AC. A 1 misses; a 20 hits, with the damage dice twice. Ranged attacks have disadvantage at long range, or within 5 ft of a foe who sees you and can act."}
    - {name: Last in the round, text: "Death saves†, ongoing damage†, then saves to shake off effects."}
    - {name: For a round†, text: Through the same phase of the next round.}
    - {name: Concentration, when: spells or slots or dc, text: "When hurt, Con save: **10** or half the damage, if higher{{ ', **30** at most' if options.edition == '2024' else '' }}."}
    - {name: Death saves, text: "**10+** passes; three settle it. A 1 fails twice; a 20 gives 1 HP."}

order_track:
  title: The DM's attack ladder
  text: "Behind the screen, put **a chit on each NPC's attack total**. Count down from the highest, and take the players' dice on the board as their totals come up."
  ties: Whoever drops before their number loses the attack. Clear the ladder after each Attacks phase.
  lowest: 7
  highest: max(30, 20 + max([0] + actions|selectattr('to_hit')|map(attribute='to_hit')|list))
  lanes: [{name: Attack, icon: game:crossed-swords}, {name: Same total, icon: game:crossed-swords}]
  chits: 0 if pc else most_attacks

phases:
  - name: Moves + Misc.
    id: moves
    short: Moves
    icon: game:run
    color: teal
    text: Everyone moves at once, and does all but attacks and spells.
    detail: "All at once: movement, and whatever is neither attack nor spell (Dash, Disengage, Hide, Help, Lay on Hands), split freely. A Dexterity contest settles a race."
  - name: Attacks
    icon: game:crossed-swords
    color: red
    text: Roll attack and damage together. Set the d20 by your mini. Highest total lands first.
    detail: "Anything with an attack roll, spells too. Roll attack and damage together, and set the d20 by the mini. The highest total lands first; whoever drops before their number loses the attack."
  - name: Magic
    icon: game:magic-swirl
    color: purple
    text: Cast spells that have no attack roll. Saves and effects all happen at once.
    detail: "Spells with no attack roll; saves and effects all at once. A Dexterity contest if one spell would stop another."
  - {name: Reaction, icon: game:shield-reflect, color: rose, track: false, text: Interrupts at once. Opportunity attacks are reactions.}

statuses+:
  - {name: Blessed, standard: x4c0f2, icon: game:angel-wings, color: green, count: "clamp(party|length, 3, 6)", needed: "(actions + cards)|selectattr('name', 'eq', 'Bless')|list", text: Adds 1d4 to attack rolls and saves.}
  - {name: Baned, standard: x3a8eb, icon: game:cursed-star, color: purple, count: 3, needed: "(actions + cards)|selectattr('name', 'eq', 'Bane')|list", text: Takes 1d4 from attack rolls and saves.}
  - {name: Reaction spent, on_request: true, standard: x33b3d, icon: game:shield-reflect, color: rose, text: No reaction until the next round., count: "min(heads, 100)"}
  - {name: Move spent, on_request: true, standard: xee690, icon: game:boot-prints, color: teal, text: No movement left this round., count: "min(heads, 100)"}
  - {name: Action spent, on_request: true, standard: x12d70, icon: game:broadsword, color: red, text: No action left this round., count: "min(heads, 100)"}
  - {name: Bonus action spent, on_request: true, standard: x943a3, icon: game:upgrade, color: purple, text: No bonus action left this round., count: "min(heads, 100)"}

# The screen is used again, so this fight's AC stands here and not among the rules.
briefing:
  - {name: Standard AC, when: shared_ac, text: "Every enemy has AC **{{ shared_ac }}**, so only dice that hit go on the board. Cover and spells still add to it†: tell the players."}

rules:
  - name: The allowance
    items:
      - {name: No initiative, text: "Each round everyone has movement, an action, a bonus action and one reaction. Drawing or stowing one weapon is free, as is dropping any."}
      - {name: Three cycles, text: Anything may be held for a later cycle. The round ends early when nobody has anything left.}
      - {name: Disengage, text: "Moves 5 ft, and provokes no more that round†.", brief: true}
      - name: In the way
        text: >-
          {{ "Pass allies and the Tiny freely; others only if incapacitated or two sizes apart." if options.edition == '2024'
          else "Pass allies, or foes two sizes apart." }}
          {{ 'Those others' if options.edition == '2024' else 'Their spaces' }} and difficult terrain cost double, as does crawling. Stop in no one's space.
      - name: "{{ 'One slot a round†' if options.edition == '2024' else 'Bonus-action spells†' }}"
        brief: "actions|selectattr('spell')|selectattr('cost', 'eq', 'bonus')|list"
        text: "{{ 'Only one spell a round may use a slot' if options.edition == '2024' else 'In a round with one, any other spell must be a one-action cantrip' }}, reactions aside."
      - {name: Dexterity contest, text: "The higher d20 + Dex modifier is first; reroll a tie†."}
      - {name: Two attacks (optional), text: "For an action and a bonus action in the same Attacks phase, roll both and then assign the dice."}
  - name: Timing
    items:
      - {name: Lair actions, text: Open the round's first Moves + Misc., brief: "actions|selectattr('cost', 'eq', 'lair')|list"}
      - {name: Legendary actions, text: Open the round's first Magic. Their uses return each round†., brief: "actions|selectattr('cost', 'eq', 'legendary')|list"}
      - name: Which phase†
        text: "Multiattack, or any spell attack: Attacks. Extra damage lands with its hit. An ability that casts a spell: that spell's. A breath or other save, an action to break free, or moving a spell: Moves + Misc."
      - name: Grapple or shove
        text: >-
          For one attack, in Moves + Misc.†, on a foe up to one size larger.
          {{ 'It makes a Str or Dex save against 8 + Str modifier + proficiency, or is' if options.edition == '2024'
          else 'If Athletics beats its Athletics or Acrobatics, it is' }} grappled, prone or pushed 5 ft.
      - {name: Recharge†, text: Roll a d6 as the round starts., brief: "actions|selectattr('recharge')|list"}
      - {name: Ongoing effects, text: "A round ends with death saves†, ongoing damage†, then saves to end effects.", brief: true}
      - {name: Durations†, brief: true, text: "One round lasts through the same phase of the next, or from one round's end to the next. A minute is 10 rounds."}
      - {name: A minute, text: "Ends at the tracker's same box, one lap on."}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits, and doubles the dice."}
      - {name: Advantage, brief: true, text: "The higher of two d20s; disadvantage, the lower. Together they cancel."}
      - {name: At 0 HP, text: "A foe dies. A hero is unconscious until healed, and makes death saves."}
      - {name: Range, text: "Reach is 5 ft unless stated. Shots have disadvantage past the first figure, or within 5 ft of a foe who sees you and can act."}
      - {name: Equal totals†, brief: true, text: "They land together, even if one drops the other attacker."}
      - {name: Hindered mid-phase†, brief: true, text: "A roll stands as it was made. Whoever is incapacitated before their number loses the attack."}
      - {name: Flat damage, when: options.flat_damage, text: "NPCs deal half the dice's maximum, rounded down†, plus the modifier: 1d10+4 is **9**, or **14** on a critical†."}
      - name: One AC (optional)
        text: Show one AC for all enemies; only hits go on the board. AC lowered by 2 or more† becomes HP, and the reverse.
      - {name: Cover, standard: x99c16, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**."}
  - name: Getting hurt
    items:
      - {name: Concentration, standard: x5577a, text: "When hurt: a Con save against the higher of **10** and half the damage. Ends if incapacitated.", brief: true}
      - {name: Death saves, standard: xebb23, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures; a 20 restores 1 HP. Damage is one failure, a critical two; as much as the HP maximum kills.", brief: party}

kit+: [{name: initiative-tents, when: false}, {name: ac-sign, when: shared_ac}]

# The library speaks of turns, and this game has none. Where two phrases start at one place, the longer wins.
reword:
  # An effect that lasts to the next turn lasts through the same phase of the next round.
  - {phrase: until the start of * next turn, becomes: through the same phase of the next round†}
  - {phrase: until the start of the * next turn, becomes: through the same phase of the next round†}
  - {phrase: until the end of * next turn, becomes: through the same phase of the next round†}
  - {phrase: until the end of the * next turn, becomes: through the same phase of the next round†}
  - {phrase: until your next turn, becomes: through the same phase of the next round†}
  - {phrase: until its next turn is over, becomes: through the same phase of the next round†}
  - {phrase: before the start of * next turn, becomes: by the end of the same phase of the next round†}
  - {phrase: before the end of * next turn, becomes: by the end of the same phase of the next round†}
  - {phrase: by the end of * next turn, becomes: by the end of the same phase of the next round†}
  - {phrase: before * next turn ends, becomes: by the end of the same phase of the next round†}
  - {phrase: at the start of * next turn, becomes: as the same phase of the next round starts†}
  - {phrase: at the end of * next turn, becomes: as the same phase of the next round ends†}
  - {phrase: on * next turn, becomes: in the next round}
  - {phrase: its next turn, becomes: the next round}
  - {phrase: next turn, becomes: next round}
  # Saves against an effect come last in a round. One that waits for the next turn leaves the target a whole round.
  - {phrase: save again at each turn's start, becomes: save again at the round's end}
  - {phrase: at each turn's end, becomes: at the round's end}
  - {phrase: save again on each of its turns, becomes: save again at the round's end}
  - {phrase: save at the end of * next turn, becomes: save at the next round's end}
  - {phrase: save at the start of your next turn, becomes: save at the next round's end}
  - {phrase: restrained at the end of * next turn, becomes: restrained at the next round's end}
  - {phrase: "until the end of * next turn, when", becomes: "until the next round's end, when"}
  - {phrase: until its own next turn starts, becomes: until the next round's end}
  # What happens to a creature each turn happens once a round, with those saves.
  - {phrase: at the start of * turn, becomes: at the round's end†}
  - {phrase: at the end of * turn, becomes: at the round's end}
  - {phrase: "at the start of * turn, each turn", becomes: at each round's end†}
  - {phrase: "at the end of * turn, each turn", becomes: at each round's end}
  - {phrase: at the start of each of * turns, becomes: at each round's end†}
  - {phrase: at the end of each of * turns, becomes: at each round's end}
  - {phrase: at that turn's end, becomes: at the round's end}
  - {phrase: each time your turn ends, becomes: at each round's end}
  - {phrase: as its turns end, becomes: as each round ends}
  - {phrase: starts or ends its turn, becomes: ends a round†}
  - {phrase: only if it starts a turn, becomes: only if it ends a round†}
  - {phrase: start a turn, becomes: end a round†}
  - {phrase: start its turn, becomes: end a round†}
  - {phrase: starts a turn, becomes: ends a round†}
  - {phrase: starts its turn, becomes: ends a round†}
  - {phrase: starting a turn, becomes: ending a round†}
  - {phrase: starting its turn, becomes: ending a round†}
  - {phrase: ends its turn, becomes: ends a round}
  - {phrase: ends a turn, becomes: ends a round}
  - {phrase: ending its turn, becomes: ending a round}
  - {phrase: since its last turn began, becomes: this round}
  - {phrase: since its last turn, becomes: this round}
  - {phrase: lost since then, becomes: lost this round}
  - {phrase: stops this on its next turn, becomes: stops this for that round}
  # What settles how a creature acts comes before it acts.
  - {phrase: at the start of its turn it may take, becomes: "as a round starts, it may take"}
  - {phrase: on it then have advantage until the start of its next turn, becomes: on it then have advantage for that round}
  - {phrase: 1d10 at the start of its turn, becomes: 1d10 as each round starts}
  - {phrase: "1d10 at the start of its turn, each turn", becomes: 1d10 as each round starts}
  - {phrase: Wis save at the start of its turn, becomes: Wis save as each round starts}
  - {phrase: "Wis save at the start of its turn, each turn", becomes: Wis save as each round starts}
  - {phrase: if it starts a turn at, becomes: if it starts a round at}
  - {phrase: starts its turn bloodied, becomes: starts a round bloodied}
  - {phrase: "until the start of the golem's next turn, when", becomes: "until the next round starts, when"}
  - {phrase: loses its action that turn, becomes: loses its action in the next round}
  - {phrase: for that turn, becomes: for the next round}
  - {phrase: a d8 sets this turn, becomes: a d8 sets its next round}
  - {phrase: frightened until the end of the target's turn, becomes: frightened for the next round}
  - {phrase: until the end of that turn, becomes: for the next round}
  # Blink would end as soon as it began, if it were rolled at the round's end.
  - {phrase: "roll 1d20 at the end of your turn, each turn", becomes: "once a round, right after your action, roll 1d20"}
  - {phrase: roll 1d6 at the end of your turn, becomes: "once a round, right after your action, roll 1d6"}
  # A bonus action that moves and attacks spans two phases.
  - {phrase: half its speed and make one Bite, becomes: "half its speed in Moves + Misc., and make one Bite in Attacks"}
  - {phrase: "half its speed, and it attacks", becomes: "half its speed in Moves + Misc., and it attacks in Attacks"}
  - {phrase: half its speed and attacks, becomes: "half its speed in Moves + Misc., and attacks in Attacks"}
  # Damage in one turn is one creature's.
  - {phrase: taking 25 or more damage in one turn, becomes: taking 25 or more damage from one creature in a round}
  - {phrase: takes 25 or more damage in one turn, becomes: takes 25 or more damage from one creature in a round}
  - {phrase: at the end of any turn in which it took, becomes: at the end of a round in which one creature dealt it}
  # Nobody has a place in an order.
  - {phrase: share one initiative roll, becomes: act in the usual phases}
  - {phrase: rolls its own initiative, becomes: acts in the usual phases}
  - {phrase: has its own initiative, becomes: acts in the usual phases}
  - {phrase: with its own initiative, becomes: that acts in the usual phases}
  - {phrase: shares your initiative, becomes: acts when you do}
  - {phrase: acts on its initiative, becomes: acts in the usual phases}
  - {phrase: right after it on its initiative, becomes: right after it}
  - {phrase: right after the troll's turn, becomes: right after the troll}
  - {phrase: acts on your turn, becomes: acts when you do}
  - {phrase: act on your turn, becomes: act when you do}
  - {phrase: on its first turn, becomes: in the first round}
  - {phrase: had a turn, becomes: taken an action}
  - {phrase: "one reaction on each turn of a combat, whoever's turn it is", becomes: one reaction in each phase}
  - {phrase: a reaction on every turn of a combat, becomes: a reaction in every phase}
  - {phrase: turns in a row, becomes: rounds' worth of actions in a row}
  # Any other turn is a round.
  - {phrase: its turn ends, becomes: it does no more that round}
  - {phrase: turn ends within, becomes: it stops for the round within}
  - {phrase: turn ends, becomes: it does no more that round}
  - {phrase: until the turn ends, becomes: until the round ends†}
  - {phrase: ending its turn if, becomes: stopping for the round if}
  - {phrase: once on each of * turns, becomes: once a round}
  - {phrase: once on * turn, becomes: once a round}
  - {phrase: on each of * turns, becomes: each round}
  - {phrase: in each of * turns, becomes: in each round}
  - {phrase: spend its turns, becomes: spend each round}
  - {phrase: on its turn, becomes: during the round}
  - {phrase: on your turn, becomes: during the round}
  - {phrase: on a turn, becomes: in a round}
  - {phrase: on a later turn, becomes: in a later round}
  - {phrase: on any later turn, becomes: in any later round}
  - {phrase: on each later turn, becomes: in each later round}
  - {phrase: on later turns, becomes: in later rounds}
  - {phrase: each later turn, becomes: each later round}
  - {phrase: more of its turns, becomes: more rounds}
  - {phrase: its turn, becomes: the round}
  - {phrase: your turn, becomes: the round}
  - {phrase: a turn, becomes: a round}
  - {phrase: one turn, becomes: one round}
  - {phrase: each turn, becomes: each round}
  - {phrase: this turn, becomes: this round}
  - {phrase: that turn's, becomes: that round's}
  - {phrase: the turn, becomes: the round}
  - {phrase: per turn, becomes: per round}
  - {phrase: 1/turn, becomes: 1/round}
