version: 1
extends: 5e
name: Simultaneous Combat
about: Simultaneous Combat System 2.0 for 5e, with no initiative and no turns.
credit: Simultaneous Combat System 2.0 by u/Objective_Peanut42, after Dungeon Craft. 5e rules after the SRD 5.1 by Wizards of the Coast LLC (CC-BY-4.0).
color: navy
icon: sync

options:
  flat_damage: {type: flag, default: true, about: "NPCs deal half their dice's maximum, plus the modifier."}
  standard_ac: {choices: [auto], type: number, least: 1, most: 50, about: "One AC for all enemies: a number, or `auto` for their mean."}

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
      else 'attacks' if to_hit is not none or makes or name is containing('multiattack')
      else 'magic' if spell else 'attacks' if damage and dc is none and not save else 'moves'
    flat_damage: half_maximum(damage) if options.flat_damage

display:
  stats+:
    - {label: AC, value: table_ac, main: true}
    - {label: HP, value: table_hp, main: true}
    - {label: Init, when: false}
  details+:
    - {label: By the book, value: "words(words('AC', ac) if ac is not none, words(hp, 'HP') if hp is not none, between=', ') if ac != table_ac and ac is not none"}
  track: [{label: HP, value: table_hp, when: not pc}]
  order:
  damage: flat_damage if options.flat_damage else dice_only(damage)
  dice: damage if options.flat_damage else damage_types(damage)
  sign: shared_ac

round:
  title: Action Cycle
  text: No turns. Everyone acts in each phase, up to three cycles a round.
  numbered: true
  repeats: 3
  repeat_name: Cycle
  start:
    - {name: Lair actions, text: Open the first Moves + Misc.}
    - {name: Legendary actions, text: Open the first Magic.}
    - {text: Take back spent markers; roll for recharges.}
  end:
    - {text: End early when nobody has anything left.}
    - {name: Last of all, text: Saves to shake off ongoing effects.}
  choices:
    - {name: Movement, icon: run, text: Split it over the cycles as you like.}
    - {name: Action, icon: sword, text: Spend it in the phase where it belongs.}
    - {name: Bonus action, icon: plus-thick, text: "Sorts into the same phases, before or after your action."}
    - {name: Reaction, icon: flash, text: "Interrupts at once, in any phase."}

phases:
  - name: Moves + Misc.
    id: moves
    short: Moves
    icon: run
    color: teal
    text: Everyone moves at once, and does whatever is neither an attack nor a spell.
    detail: "All at once: movement, and whatever is neither attack nor spell (Dash, Disengage, Hide, Help, Lay on Hands), split freely. A Dexterity contest settles a race."
  - name: Attacks
    icon: sword
    color: red
    text: Roll attack and damage together. Set the d20 by your mini. Highest total lands first.
    detail: "Anything with an attack roll, spells too. Roll attack and damage together, and set the d20 by the mini. The highest total lands first; whoever drops before their number loses the attack."
  - name: Magic
    icon: auto-fix
    color: purple
    text: Cast spells that have no attack roll. Saves and effects all happen at once.
    detail: "Spells with no attack roll; saves and effects all at once. A Dexterity contest if one spell would stop another."
  - {name: Reaction, icon: flash, color: rose, track: false, text: Interrupts at once. Opportunity attacks are reactions.}

statuses+:
  - {name: Reaction spent, icon: flash, color: rose, text: No reaction until the next round., count: "clamp(max(party|length + 1, ceil(heads / 2)), 2, 12)"}
  - {name: Move spent, icon: run, color: teal, text: No movement left this round., count: "clamp(max(party|length + 1, ceil(heads / 2)), 2, 12)"}
  - {name: Action spent, icon: sword, color: red, text: No action left this round., count: "clamp(max(party|length + 1, ceil(heads / 2)), 2, 12)"}
  - {name: Bonus action spent, icon: plus-thick, color: purple, text: No bonus action left this round., count: "clamp(max(party|length + 1, ceil(heads / 2)), 2, 12)"}

rules:
  - name: The allowance
    items:
      - {name: No initiative, text: "Each round everyone has movement, an action, a bonus action and one reaction."}
      - {name: Three cycles, text: Anything may be held for a later cycle. The round ends early when nobody has anything left.}
      - {name: Disengage, text: "Also moves its user 5 ft, provoking nothing.", brief: true}
      - {name: Two attacks (optional), text: "In one phase, roll both and then assign the dice."}
  - name: Timing
    items:
      - {name: Lair actions, text: Open the round's first Moves + Misc., brief: "actions|selectattr('cost', 'eq', 'lair')|list"}
      - {name: Legendary actions, text: Open the round's first Magic., brief: "actions|selectattr('cost', 'eq', 'legendary')|list"}
      - {name: Multiattack, text: Falls in Attacks. A breath or other save that is no spell falls in Moves + Misc.}
      - {name: Recharge, text: Roll a d6 as the round starts., brief: "actions|selectattr('recharge')|list"}
      - {name: Ongoing effects, text: Saves to shake them off come last in the round., brief: true}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits."}
      - {name: Flat damage, when: options.flat_damage, text: "Half the dice's maximum, rounded down once, plus the modifier; at least 1. So 1d10+4 is **9**."}
      - name: Standard AC
        when: shared_ac
        brief: true
        text: Every enemy has AC **{{ shared_ac }}**, so only dice that hit go on the board. An enemy whose AC drops by 2 or more gains HP, and the reverse, so that it takes as many swings to kill.
      - {name: Cover, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**."}
  - name: Getting hurt
    items:
      - {name: Concentration, text: "A Constitution save against the higher of **10** and half the damage.", brief: true}
      - {name: Death saves, text: "**10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures, damage is one, and a 20 restores 1 HP."}

kit+: [{name: initiative-tents, when: false}, {name: ac-sign, when: shared_ac}]
