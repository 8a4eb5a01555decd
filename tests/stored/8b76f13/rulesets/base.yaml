# What every rule set starts from.
version: 1
icon: sword-cross
color: navy
attack: to_hit is not none or (damage and dc is none)
display:
  roll: signed(to_hit)
  damage: dice_only(damage)
  dice: damage_types(damage)
  tags:
    - {label: DC, value: "words(dc, save|capitalize if save) if dc is not none"}
    - {label: Save, value: "save|capitalize if save and dc is none"}
    - {label: Applies, value: applies}
    - {label: Range, value: range}
    - {label: Recharge, value: "recharge ~ ('-6' if recharge < 6 else '') if recharge"}
    - {label: Uses, value: uses}
    - {label: Bonus action, value: cost == 'bonus'}
    - {label: Reaction, value: cost == 'reaction'}
    - {label: Lair, value: cost == 'lair'}
    - {label: Legendary, value: "cost == 'legendary' and (points is none or points == 1 or '×' ~ points)"}
    - {label: AP, value: ap if on_card, corner: true}
    - {label: Check, value: check if on_card}
    - {label: Shift, value: shift if on_card}
    - {label: Shift Target, value: shift_target if on_card}
  track:
    - {label: HP, value: hp|default(none), when: not pc and hp is defined}
  needs: needs|default(none)
  odds: percent(chance|default(none))
  caption: The roll needed to hit, and its chance.
  stand_ins: [{}, {}, {}, {}]
round:
  title: The round
phases:
  - {name: Start, icon: flag, color: amber, text: Effects that start the round.}
  - {name: Act, icon: sword, color: red, text: Everyone acts.}
  - {name: End, icon: flag-checkered, color: blue, text: Effects that end the round.}
kit: [action-cycle, round-tracker, status-tokens, hit-table, cheat-sheet, screen-insert, {name: ability-cards, when: cards}]
