version: 1
name: Illevar
about: The turn order is the battlefield, as a column of cards.
credit: Illevar, from its designer's blog; the rules are in progress.
color: purple
icon: cards

stats:
  hp: {label: HP, about: Hit points., least: 0}
  ap: {label: AP, about: Ability points; prints a track., least: 0, most: 100, aliases: [ability points]}
  weapon: {type: dice, about: Weapon dice; with STR they make the Attack action., hidden: true}
  agility: {about: Bonus to the d10 that sets the order., aliases: [agi]}
  dex: {about: DEX bonus; breaks ties in the order.}
  str: {about: STR bonus; adds to weapon damage.}
  def: {about: Taken off physical damage.}
  mdef: {label: MDEF, about: Taken off magic damage.}

action_stats:
  kind: {type: choice, choices: [physical, magic], about: Whether DEF or MDEF is taken off; physical unless it is a spell.}
  ap: {about: Its cost in AP., least: 0}
  check: {about: Its status applies on a d10 of this or more., least: 1, most: 10}
  shift: {about: How far it moves the actor along the order.}
  shift_target: {about: How far it moves the target.}
  zone: {type: text, about: The zone effect that it lays.}

keys:
  zones:
    type: list
    about: Zone effects in place at the start.
    of:
      position: {about: "Its place in the order, from 1.", required: true, least: 1}
      effect: {type: text, about: "Like `Burning Zone`.", required: true, aliases: [name]}
      text: {type: prose, about: Its amount or effect., aliases: [desc]}
  terrain:
    type: list
    about: "Terrain in play: Poison, Fire, Freezing, Obscured, or your own."
    of:
      name: {type: text, about: The terrain., required: true}
      text: {type: prose, about: Its effect., aliases: [desc]}
    known:
      Poison: {text: Poison damage at each round's end.}
      Fire: {text: Fire magic is stronger. Check each round or burn.}
      Freezing: {text: "DEX rolls; after a set number of failures, Stop."}
      Obscured: {text: Everyone is harder to hit.}

actions:
  - {name: Attack, when: weapon, damage: "with_bonus(weapon, first(str, 0))"}

attack: damage
figures:
  action:
    phase: "'action'"
    kind: "('magic' if spell or damage_type(damage) == 'magic' else 'physical') if not on_card"
    crit_damage: highest(damage)
  odds:
    needs: 2
    chance: 0.9
    crit_on: 10
    guard: target.mdef if kind == 'magic' else target.def
    damage_min: max(0, lowest(damage) - guard)
    damage_max: max(0, highest(damage) - guard)

checks:
  - {for: "action in (actions + cards)|selectattr('applies')", when: number_in(action.applies) > 5, at: action.applies,
     message: "`{{ action.applies }}` is too high: a status stacks up to 5", hint: use 5 or less}
  - {for: "action in (actions + cards)|selectattr('zone')", when: "number_in(action.zone) > 5 and action.zone
      is naming('stun', 'poison', 'silence', 'weak', 'regen', 'buff', 'brawn', 'obscured')", at: action.zone,
     message: "`{{ action.zone }}` is too high: a status stacks up to 5", hint: use 5 or less}
  - {for: zone in zones, when: "number_in(zone.effect) > 5 and zone.effect
      is naming('stun', 'poison', 'silence', 'weak', 'regen', 'buff', 'brawn', 'obscured')", at: zone.effect,
     message: "`{{ zone.effect }}` is too high: a status stacks up to 5", hint: use 5 or less}
  - {for: status in own_statuses, when: number_in(status.name) > 5, at: status.name,
     message: "`{{ status.name }}` is too high: a status stacks up to 5", hint: use 5 or less}
  - {for: zone in zones, when: zone.position > heads, at: zone.position,
     message: "there is no position {{ zone.position }}: the order has one zone for each of its {{ heads }} combatants",
     hint: "use a position from 1 to {{ heads }}"}

display:
  stats:
    - {label: HP, value: hp, main: true}
    - {label: AP, value: ap}
    - {label: DEF, value: def, main: true}
    - {label: MDEF, value: mdef, main: true}
    - {label: Agility, value: signed(agility)}
    - {label: DEX, value: signed(dex)}
    - {label: STR, value: signed(str)}
  pools: [{label: AP, value: ap}]
  order: signed(agility)
  roll: "'2+' if damage and not on_card"
  dice: "words(damage_types(damage), 'magic' if kind == 'magic' or magic|default(false), 'crit deals ' ~ crit_damage, between=', ') if damage"
  tags:
    - {label: AP, value: ap, corner: true}
    - {label: Check, value: check}
    - {label: Applies, value: applies}
    - {label: Shift, value: shift}
    - {label: Shift Target, value: shift_target}
    - {label: Zone, value: zone}
    - {label: Range, value: range}
    - {label: Uses, value: uses}
    - {label: Recharge, value: recharge}
  needs: "(damage_min if damage_min == damage_max else damage_min ~ '–' ~ damage_max)|default(none) if guard is not none"
  odds: "'crit deals ' ~ damage_max if guard is not none"
  target: "words(words('DEF', target.def) if target.def is not none, words('MDEF', target.mdef) if target.mdef is not none, between=' · ') if target.id is defined"
  caption: "Damage after DEF or MDEF. On the d10: 1 misses, 2+ hits (90%), and 10 is a critical for the maximum."
  stand_in_attacks: [{name: d4, damage: d4}, {name: d6, damage: d6}, {name: d8, damage: d8}, {name: d10, damage: d10}]
  stand_ins:
    - {name: DEF 0, def: 0, mdef: 0}
    - {name: DEF 1, def: 1, mdef: 1}
    - {name: DEF 2, def: 2, mdef: 2}
    - {name: DEF 3, def: 3, mdef: 3}
    - {name: DEF 4, def: 4, mdef: 4}

round:
  title: Your turn
  text: The top card acts first. One action each, however the order changes.
  start:
    - {name: First round, text: "1d10 + agility, highest on top; ties to the higher DEX."}
    - {text: Take back every Acted token.}
  end:
    - {text: Poison terrain deals its damage.}
    - {text: Fire terrain's check comes once each round.}
  choices:
    - {name: Attack, icon: sword, text: No AP. Deals STR + weapon damage.}
    - {name: Ability, icon: star-four-points, text: Pay its AP and follow the card.}
    - {name: Use Item, icon: bottle-tonic, text: "Follow the card, then discard it."}
    - {name: Trade, icon: swap-horizontal, text: Spends the action of whoever starts it.}

phases:
  - {name: Start statuses, id: start, short: Start, icon: flag, color: amber, text: Resolve statuses marked start., detail: "Resolve Stun, Stop, Silence, Weak, Target, Buff, Brawn and Obscured."}
  - {name: Choose, id: action, icon: cards, color: teal, text: "Attack, Ability, Use Item or Trade.", detail: "One action: Attack, Ability, Use Item or Trade."}
  - {name: Resolve, icon: dice-d10, color: red, text: "d10: 1 misses, 2-9 hit, 10 deals maximum damage.", detail: "Roll the d10, take off DEF or MDEF, and follow the card."}
  - {name: End statuses, id: end, short: End, icon: flag-checkered, color: blue, text: Resolve statuses marked end., detail: "Resolve Poison and Regen."}
  - {name: Pass, icon: check-bold, color: purple, text: Take an Acted token., detail: "Lay an Acted token. The top card without one is next."}

statuses:
  - {name: Stun, stacks: true, timing: start, marker: yellow die, color: yellow, icon: star-four-points, text: "Pass # checks or lose the action."}
  - {name: Poison, stacks: true, timing: end, marker: purple die, color: purple, icon: bottle-tonic-skull, text: "#d4, ignoring DEF and MDEF; then # drops by one. Bad Poison rolls d6, Deadly Poison d8."}
  - {name: Stop, timing: start, marker: token, color: red, icon: hand-back-right, text: "No action, and takes extra damage, until damage or an effect frees it."}
  - {name: Silence, stacks: true, timing: start, marker: gray die, color: slate, icon: volume-off, text: "No ability or spell cards for # turns."}
  - {name: Weak, stacks: true, timing: start, marker: token, color: brown, icon: arrow-down-bold, text: Deals less damage and takes more.}
  - {name: Regen, stacks: true, timing: end, marker: green die, color: green, icon: heart-plus, text: "Regains HP equal to the effect for # turns."}
  - {name: Target, timing: start, marker: token, color: rose, icon: target, text: Must be the one attacked until its next turn starts.}
  - {name: Buff, stacks: true, timing: start, color: teal, icon: shield-plus, text: "Takes less damage, by the effect, for # turns."}
  - {name: Brawn, stacks: true, timing: start, color: amber, icon: arm-flex, text: "Deals more damage, by the effect, for # turns."}
  - {name: Obscured, stacks: true, timing: start, marker: blue die, color: blue, icon: weather-fog, text: "An attacker rolls # dice and must pass the check on each."}
  - {name: Acted, color: navy, icon: check-bold, text: Has had its action this round., count: heads}

tiles:
  - {for: zone in zones, name: "{{ zone.effect }}", kind: "Zone {{ zone.position }}", text: "{{ zone.text }}", count: 1}
  - {name: Burning Zone, icon: fire, color: red}
  - {name: Zone Lock, icon: lock, color: slate}
  - {name: Necrotic Zone, icon: skull, color: navy}
  - {name: Electrified Zone, icon: lightning-bolt, color: amber}
  - {name: Sap Zone, icon: arrow-down-bold, color: brown, text: Applies Weak}
  - {name: Healing Zone, icon: heart-plus, color: green}
  - {name: Stun Zone, text: Applies Stun, count: 1}
  - {for: "zone in (actions + cards)|map(attribute='zone')|select|unique|list", name: "{{ zone }}", count: 1}
  - {name: Poison, kind: Terrain, icon: bottle-tonic-skull, color: purple, count: 1}
  - {name: Fire, kind: Terrain, icon: fire, color: red, count: 1}
  - {name: Freezing, kind: Terrain, icon: snowflake, color: teal, count: 1}
  - {name: Obscured, kind: Terrain, icon: weather-fog, color: blue, count: 1}
  - {for: ground in terrain, when: "ground.name|lower not in ['poison', 'fire', 'freezing', 'obscured']", name: "{{ ground.name }}", kind: Terrain, icon: terrain, count: 1}

briefing:
  - {for: zone in zones, name: "Position {{ zone.position }}: {{ zone.effect }}", text: "{{ zone.text }}"}
  - {for: ground in terrain, name: "{{ ground.name }} terrain", text: "{{ ground.text }}"}

tables:
  - name: Resisting a status
    rows:
      - ["Its #", 1, 2, 3, 4, 5]
      - [d10 needed, 3+, 4+, 5+, 6+, 7+]
    text: "Only some can be resisted. The # counts its turns, and its checks if it is harmful. Repeats stack, up to 5."

rules:
  - name: The Turn Order
    items:
      - {name: Set it, text: "1d10 + agility, highest on top; ties go to the higher DEX. The column is the battlefield."}
      - {name: One action, text: "Each combatant acts once a round, however the order changes. Mark it with an Acted token."}
      - {name: "Shift #", brief: true, text: "Moves the actor along the order; **Shift Target #** moves the target. Nobody goes above first or below last, and being passed does no harm."}
  - name: Attacks
    items:
      - {name: Roll a d10, text: "1 misses, 2-9 hit, 10 is a critical for maximum damage."}
      - {name: Defence, text: "DEF is taken off physical damage and MDEF off magic, to no less than 0."}
      - {name: Check 4, brief: true, text: The card's status applies on a d10 of 4 or more.}
  - name: Zones
    items:
      - {name: Positions, text: "One for each combatant. They stay put while cards move, and are removed as combatants drop."}
      - {name: Tiles, brief: "zones or actions|selectattr('zone')|list", text: "A tile triggers on whoever enters. It stays until an ability clears it, or someone dies or falls unconscious there."}
      - {name: Kinds, text: "Burning Zone, Zone Lock, Necrotic Zone, Electrified Zone, Sap Zone (applies Weak), Healing Zone, and a zone for any status, such as Stun Zone."}
  - name: Terrain
    items:
      - {name: Poison, text: Poison damage at each round's end.}
      - {name: Fire, text: Fire magic is stronger. Check each round or burn.}
      - {name: Freezing, text: "DEX rolls; after a set number of failures, Stop."}
      - {name: Obscured, text: Everyone is harder to hit.}

kit+: [turn-order-cards, zone-cards]
