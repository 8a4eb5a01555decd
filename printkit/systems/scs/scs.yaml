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
  action:
    phase: >-
      'reaction' if cost == 'reaction' else 'moves' if cost == 'lair' else 'magic' if cost == 'legendary'
      else 'attacks' if to_hit is not none or attack|default(none) or makes or name is containing('multiattack')
      else 'magic' if spell else 'attacks' if damage and dc is none and not save else 'moves'
    flat_damage: half_maximum(damage) if options.flat_damage

display:
  stats+:
    - {label: AC, value: table_ac, main: true}
    - {label: HP, value: table_hp, main: true}
    - {label: Init, when: false}
  details+:
    - {label: By the book, value: "words(words('AC', ac) if ac is not none, words(hp, 'HP') if hp is not none, between=', ') if ac != table_ac and ac is not none"}
  track: [{label: HP, value: table_hp, caption: "{{ 'HP traded for AC†' if table_hp != hp }}"}]
  order:
  damage: flat_damage if options.flat_damage else dice_only(damage)
  dice: damage if options.flat_damage else damage_types(damage)
  caption: >-
    The d20 needed to hit, and its chance; the highest total lands first. A 1 misses; a 20 hits and doubles the dice.
    A DC row gives the target's d20 to save.{{ ' Damage is flat†; its dice stand under it.' if options.flat_damage else '' }}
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
    - {text: Take back spent markers; roll for recharges†.}
  end:
    - {text: End early when nobody has anything left.}
    - {name: Last of all, text: Saves to shake off ongoing effects.}
  choices:
    - {name: Movement, icon: game:run, text: Split it over the cycles as you like.}
    - {name: Action, icon: game:broadsword, text: Spend it in the phase where it belongs.}
    - {name: Bonus action, icon: game:upgrade, text: "Sorts into the same phases, before or after your action."}
    - {name: Reaction, icon: game:shield-reflect, text: "Interrupts at once, in any phase."}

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
    text: Everyone moves at once, and does whatever is neither an attack nor a spell.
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
  - {name: Reaction spent, standard: x33b3d, icon: game:shield-reflect, color: rose, text: No reaction until the next round., count: "min(heads, 100)"}
  - {name: Move spent, standard: xee690, icon: game:boot-prints, color: teal, text: No movement left this round., count: "min(heads, 100)"}
  - {name: Action spent, standard: x12d70, icon: game:broadsword, color: red, text: No action left this round., count: "min(heads, 100)"}
  - {name: Bonus action spent, standard: x943a3, icon: game:upgrade, color: purple, text: No bonus action left this round., count: "min(heads, 100)"}

rules:
  - name: The allowance
    items:
      - {name: No initiative, text: "Each round everyone has movement, an action, a bonus action and one reaction."}
      - {name: Bonus actions, text: "Sort into the same phases, before or after the action."}
      - {name: Three cycles, text: Anything may be held for a later cycle. The round ends early when nobody has anything left.}
      - {name: Disengage, text: "Also moves its user 5 ft, provoking nothing.", brief: true}
      - {name: Two attacks (optional), text: "For an action and a bonus action in the same Attacks phase, roll both and then assign the dice."}
  - name: Timing
    items:
      - {name: Lair actions, text: Open the round's first Moves + Misc., brief: "actions|selectattr('cost', 'eq', 'lair')|list"}
      - {name: Legendary actions, text: Open the round's first Magic. Their uses return each round†., brief: "actions|selectattr('cost', 'eq', 'legendary')|list"}
      - {name: Multiattack†, text: Falls in Attacks. A breath or other save that is no spell falls in Moves + Misc.}
      - {name: Recharge†, text: Roll a d6 as the round starts., brief: "actions|selectattr('recharge')|list"}
      - {name: Ongoing effects, text: "Saves to shake them off come last in the round, and so do death saves†.", brief: true}
      - {name: Timing from the book†, brief: "npcs|selectattr('srd')|list", text: "What the book times by one creature is timed here by the round."}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits, and doubles the damage dice."}
      - {name: Flat damage, when: options.flat_damage, text: "Half the dice's maximum, plus the modifier: 1d10+4 is **9**. Halve all the dice at once and round down; a hit deals at least 1†."}
      - {name: Standard AC, when: shared_ac, brief: true, text: "Every enemy has AC **{{ shared_ac }}**, so only dice that hit go on the board."}
      - name: HP for AC
        when: shared_ac
        text: An enemy whose AC drops gains HP, and the reverse, so that after a change of 2 or more it takes as many swings to kill†.
      - {name: Cover, standard: x99c16, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**."}
  - name: Getting hurt
    items:
      - {name: Concentration, standard: x5577a, text: "When hurt: a Con save against the higher of **10** and half the damage. Ends if incapacitated.", brief: true}
      - {name: Death saves, standard: xebb23, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures; a 20 restores 1 HP. Damage is one failure, a critical two; as much as the HP maximum kills.", brief: party}

# The library speaks of turns, and this game has none.
reword:
  - {phrase: save again at each turn's end, becomes: save again at the round's end}
  - {phrase: save again at each turn's start, becomes: save again at the round's end}
  - {phrase: save again on each of its turns, becomes: save again at the round's end}
  - {phrase: the start of * next turn, becomes: the start of the next round}
  - {phrase: the start of the * next turn, becomes: the start of the next round}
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
  - {phrase: its own next turn, becomes: the next round}
  - {phrase: your next turn, becomes: the next round}
  - {phrase: on its first turn, becomes: in its first round}
  - {phrase: its last turn, becomes: the last round}
  - {phrase: on its turn, becomes: during the round}
  - {phrase: on your turn, becomes: during the round}
  - {phrase: on a turn, becomes: in a round}
  - {phrase: on a later turn, becomes: in a later round}
  - {phrase: on any later turn, becomes: in any later round}
  - {phrase: on each later turn, becomes: in each later round}
  - {phrase: on later turns, becomes: in later rounds}
  - {phrase: each later turn, becomes: each later round}
  - {phrase: its turn ends, becomes: its round is over}
  - {phrase: turn ends, becomes: round ends}
  - {phrase: one reaction on each turn of a, becomes: one reaction in each phase of a}
  - {phrase: a reaction on every turn of a, becomes: a reaction in every phase of a}
  - {phrase: whoever's turn it is, becomes: whoever is acting}
  - {phrase: right after its turn, becomes: right after it}
  - {phrase: had a turn, becomes: acted}
  - {phrase: acts on your turn, becomes: acts when you do}
  - {phrase: act on your turn, becomes: act when you do}
  - {phrase: its turn, becomes: the round}
  - {phrase: your turn, becomes: the round}
  - {phrase: its turns, becomes: its rounds}
  - {phrase: a turn, becomes: a round}
  - {phrase: one turn, becomes: one round}
  - {phrase: each turn, becomes: each round}
  - {phrase: this turn, becomes: this round}
  - {phrase: next turn, becomes: next round}
  - {phrase: the same turn, becomes: the same round}
  - {phrase: that turn's, becomes: that round's}
  - {phrase: for that turn, becomes: for that round}
  - {phrase: action that turn, becomes: action that round}
  - {phrase: the turn's, becomes: the round's}
  - {phrase: for the turn, becomes: for the round}
  - {phrase: spends the turn, becomes: spends the round}
  - {phrase: turns in a row, becomes: rounds' worth of actions in a row}

kit+: [{name: initiative-tents, when: false}, {name: ac-sign, when: shared_ac}]
