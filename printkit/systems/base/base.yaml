# What every rule set starts from.
version: 2
icon: game:crossed-swords
color: navy
library: srd-5.1
module: borrowing
costs:
  - {name: action, heading: Actions, aliases: [standard], default: true}
  - {name: bonus, heading: Bonus actions, aliases: [bonus action, minor, swift], tag: false, casting_time: 1 bonus action}
  - {name: reaction, heading: Reactions, tag: false, casting_time: 1 reaction}
  - {name: legendary, heading: Legendary actions, aliases: [legendary action], tag: false, opens_phase: true}
  - {name: lair, heading: Lair actions, aliases: [lair action], tag: false, opens_phase: true}
steady: [speed, base_move]
attack: to_hit is not none or (damage and dc is none)
harmful: damage or applies or save or dc is not none
display:
  roll: signed(to_hit)
  damage: dice_only(damage)
  dice: damage_types(damage)
  tags:
    - {label: DC, value: "words(dc, save|capitalize if save) if dc is not none"}
    - {label: Save, value: "save|capitalize if save and dc is none"}
    - {label: On a fail, id: save_damage, value: "'+' ~ save_damage if save_damage"}
    - {label: Half on a pass, id: half, value: half}
    - {label: Heals, id: healing, value: healing}
    - {label: Applies, value: applies}
    - {label: Range, value: range}
    - {label: Area, value: area}
    - {label: Recharge, value: "recharge ~ ('-6' if recharge < 6 else '') if recharge"}
    - {label: Uses, value: uses}
    - {label: Bonus action, cost: bonus, value: cost == 'bonus'}
    - {label: Reaction, cost: reaction, value: cost == 'reaction'}
    - {label: Lair, cost: lair, value: cost == 'lair'}
    - {label: Legendary, cost: legendary, value: "cost == 'legendary' and (points is none or points == 1 or '×' ~ points)"}
    - {label: AP, value: ap if on_card, corner: true}
    - {label: Check, value: check if on_card}
    - {label: Shift, value: shift if on_card}
    - {label: Shift Target, value: shift_target if on_card}
  track:
    - {label: HP, value: hp|default(none), when: hp is defined}
  needs: needs|default(none)
  odds: percent(chance|default(none))
  caption: The roll needed to hit, and its chance.
  stand_ins: [{}, {}, {}, {}]
round:
  title: The round
phases:
  - {name: Start, icon: game:sunrise, color: amber, text: Effects that start the round.}
  - {name: Act, icon: game:broadsword, color: red, text: Everyone acts.}
  - {name: End, icon: game:sunset, color: blue, text: Effects that end the round.}
kit: [action-cycle, round-tracker, status-tokens, hit-table, cheat-sheet, screen-insert, {name: ability-cards, when: cards},
      {name: hero-cards, when: party}, {name: party-sheet, when: party and fight_count > 1}]
