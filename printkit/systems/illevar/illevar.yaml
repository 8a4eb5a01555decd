version: 2
name: Illevar
about: The turn order is the battlefield, as a column of cards.
credit: Illevar, from its designer's blog; the rules are in progress.
rulings: † marks a ruling of printkit's own, where the source is silent.
color: purple
icon: game:poker-hand
library: [illevar, srd-5.1]

forms: {unused: [to_hit, dc, save, save_damage, half, cost, recharge, area, projectiles, rider_when, rider_damage]}

borrowing:
  lacks: [bonus, bonus action, reaction, legendary, lair, slot, cantrip, recharge, already counted, multiattack, spellcasting, spell, save, saving throw,
    fail, pass, passes, DC, AC, CR, check, advantage, disadvantage, ft, speed, opportunity, Dash, Disengage, Dodge, Hide, Hit Dice, proficiencies,
    blinded, charmed, deafened, exhaustion, frightened, grappled, grapple, incapacitated, invisible, paralyzed, petrified, poisoned, prone,
    restrained, stunned, surprised]
  drops: [range, area, recharge, makes, rider_when, rider_damage, adds_to, spell]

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
  kind: {type: choice, choices: [physical, magic], synonyms: {magical: magic}, about: "Whether DEF or MDEF is taken off; physical, unless it is a spell or `magic` or `magical` follows its dice."}
  ap: {about: Its cost in AP., least: 0}
  check: {about: Its status applies on a d10 of this or more., least: 1, most: 10}
  shift: {about: How many times the actor may swap places along the order.}
  shift_target: {about: How many times the target is swapped.}
  direction: {type: choice, choices: [up, down], about: Which way a shift goes; either way if left out., lenient: true}
  zone: {type: text, about: The zone effect that it lays.}
  hit_roll: {type: flag, label: Rolls to hit, lenient: true, about: "Whether it rolls to hit; by default, whatever is aimed at a foe does."}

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
      damage: {type: dice, about: What Poison or Fire deals.}
      check: {about: The d10 that Fire's check or Freezing's roll needs., least: 1}
      failures: {about: How many failed rolls in Freezing bring Stop., least: 1, most: 10}
    known:
      Poison: {text: "Every combatant takes poison damage as each round ends, ignoring DEF and MDEF†."}
      Fire: {text: Fire magic is stronger. Each PC checks each round or burns.}
      Freezing: {text: "PCs roll d10 + DEX as each round ends†; enough failures bring Stop."}
      Obscured: {text: Everyone is harder to hit.}

actions:
  - {name: Attack, when: weapon, damage: "with_bonus(weapon, first(str, 0))"}

action_cards: {when: name|lower != 'attack', kind: ability, magic: kind == 'magic'}

attack: damage
harmful: applies or check or shift_target or zone or save or dc is not none
figures:
  action:
    phase: "'action'"
    kind: "('magic' if spell or is_magic(damage) or magic|default(false) else 'physical') if not on_card"
    hit_roll: >-
      true if damage or (not healing and (shift_target or (applies and applies is not
      naming('regen', 'buff', 'brawn', 'obscured', 'target')) or applies is naming('stun', 'poison', 'stop', 'silence', 'weak'))) else false
    crit_damage: highest(damage) if hit_roll
  odds:
    needs: 2 if hit_roll else 1
    chance: 0.9 if hit_roll else 1
    crit_on: 10 if hit_roll
    guard: target.mdef if kind == 'magic' else target.def
    damage_min: after_defence(damage, guard, target.mdef)[0]
    damage_max: after_defence(damage, guard, target.mdef)[1]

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
  tallies: [{for: ground in terrain, when: pc and ground.name is naming('freezing'), label: Freezing failures, value: ground.failures}]
  order: signed(agility)
  roll: "'2+' if hit_roll"
  dice: "words(damage_types(damage), 'magic' if (kind == 'magic' or magic|default(false)) and not is_magic(damage), 'crit deals ' ~ crit_damage if crit_damage is not none, between=', ') if damage"
  tags:
    - {label: AP, value: ap, corner: true}
    - {label: Heals, id: healing, value: healing}
    - {label: Check, value: check}
    - {label: Applies, value: applies}
    - {label: Shift, value: "words(shift, direction or 'up or down') if shift"}
    - {label: Shift Target, value: "words(shift_target, direction or 'up or down') if shift_target"}
    - {label: DC, value: "words(dc, save|upper if save) if dc is not none"}
    - {label: Lays, id: zone, value: zone}
    - {label: Range, value: range or area}
    - {label: Uses, value: uses}
    - {label: Recharge, value: recharge}
  needs: "(damage_min if damage_min == damage_max else damage_min ~ '–' ~ damage_max) if damage_max is not none"
  odds: "'crit ' ~ damage_max if damage_max is not none and crit_on|default(10)"
  target: "words(words('DEF', target.def) if target.def is not none, words('MDEF', target.mdef) if target.mdef is not none, between=' · ') if target.id is defined"
  caption: "Damage after DEF or MDEF, never below 0†. On the d10: 1 misses, 2+ hits (90%), and 10 is a critical for the maximum. A Check applies its status on a d10 of that number or more."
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
    - {name: First round, text: "1d10 + agility, highest on top; ties to the higher DEX, then roll off†."}
    - {text: Take back every Acted token.}
  end:
    - {text: The round ends when every card has an Acted token.}
    - {text: Resolve any terrain that acts each round.}
  by_turns: true
  tips:
    - {name: "Shift #", icon: game:vertical-flip, text: "Swap places with a neighbour, up to # times†. Shift Target moves the target."}
    - {name: Zones, icon: game:fire-zone, text: Places stay put as cards move. A tile triggers on whoever enters.}
    - {name: Resisting, icon: game:d10, text: "If a status's card allows†, roll 2 + its # or more on a d10."}
  choices:
    - {name: Attack, icon: game:broadsword, text: No AP. STR + weapon damage + other effects.}
    - {name: Ability, icon: game:star-swirl, text: Pay its AP and follow the card.}
    - {name: Use Item, icon: game:standing-potion, text: "Follow the card, then discard it."}
    - {name: Trade, icon: game:trade, text: Spends the action of whoever starts it.}

phases:
  - {name: Start statuses, id: start, short: Start, icon: game:sunrise, color: amber, text: Resolve statuses marked start., detail: "Resolve Stun, Stop, Silence, Weak, Target, Buff, Brawn and Obscured."}
  - {name: Choose, id: action, icon: game:card-play, color: teal, text: "Attack, Ability, Use Item or Trade.", detail: "One action: Attack, Ability, Use Item or Trade."}
  - {name: Resolve, icon: game:d10, color: red, text: "d10: 1 misses, 2-9 hit, 10 deals maximum damage.", detail: "On a d10, 1 misses and 10 deals the maximum. Take off DEF or MDEF, then roll any Check."}
  - {name: End statuses, id: end, short: End, icon: game:sunset, color: blue, text: "Resolve those marked end. Lower each # you began with†.", detail: "Resolve Poison and Regen, then lower by one each # that the turn began with†."}
  - {name: Pass, icon: game:check-mark, color: purple, text: Take an Acted token., detail: "Lay an Acted token. The top card without one is next."}

statuses:
  - {name: Stun, needed: false, stacks: true, timing: start, marker: yellow die, die: yellow die, color: yellow, icon: game:knockout, text: "Pass # checks, each a d10 of 2 + # or more, or lose the action."}
  - {name: Poison, needed: false, stacks: true, timing: end, marker: purple die, die: "#d4 purple", color: purple, icon: game:poison-bottle, text: "Takes #d4, ignoring DEF and MDEF."}
  - {name: Bad Poison, needed: false, stacks: true, timing: end, marker: purple die, die: "#d6 purple", color: purple, icon: game:poison-cloud, text: "Takes #d6, ignoring DEF and MDEF."}
  - {name: Deadly Poison, needed: false, stacks: true, timing: end, marker: purple die, die: "#d8 purple", color: purple, icon: game:death-juice, text: "Takes #d8, ignoring DEF and MDEF."}
  - {name: Stop, needed: false, timing: start, marker: token, color: red, icon: game:halt, text: "No action, and takes extra damage, until damage or an effect frees it."}
  - {name: Silence, needed: false, stacks: true, timing: start, marker: gray die, die: gray die, color: slate, icon: game:silence, text: "No ability or spell cards for # turns, or until removed."}
  - {name: Weak, needed: false, stacks: true, timing: start, marker: token, color: brown, icon: game:shattered-sword, text: "On each hit, deals # less damage and takes # more†. A die on it shows #†."}
  - {name: Regen, needed: false, count: 2, stacks: true, timing: end, marker: green die, die: green die, color: green, icon: game:heart-plus, text: "Regains # HP†, for # turns."}
  - {name: Target, needed: false, count: 2, timing: start, marker: token, color: rose, icon: game:archery-target, text: Must be the one attacked or targeted by its foes† until its next turn starts.}
  - {name: Buff, needed: false, stacks: true, timing: start, color: teal, icon: game:armor-upgrade, text: "Takes # less damage†, for # turns."}
  - {name: Brawn, needed: false, stacks: true, timing: start, color: amber, icon: game:biceps, text: "Deals # more damage†, for # turns."}
  - {name: Obscured, needed: false, stacks: true, timing: start, marker: blue die, die: blue die, color: blue, icon: game:fog, text: "An attacker rolls # d10s, and each must be # or more."}
  - {name: Acted, color: navy, icon: game:check-mark, text: Has had its action this round., count: heads}

caused_statuses:
  - for: "zone in (actions + cards)|map(attribute='zone')|select|unique|list"
    name: "{{ 'Weak' if zone is naming('sap') else zone }}"
  - {for: zone in zones, name: "{{ 'Weak' if zone.effect is naming('sap') else zone.effect }}"}
  - {for: ground in terrain, when: ground.name is naming('freezing'), name: Stop}

tiles:
  - {for: zone in zones, name: "{{ zone.effect }}", kind: "Zone {{ zone.position }}", count: 1,
     text: "{{ zone.text or ('Applies Weak' if zone.effect is naming('sap')) }}"}
  - {name: Burning Zone, needed: false, icon: game:fire-zone, color: red}
  - {name: Zone Lock, needed: false, icon: game:padlock, color: slate}
  - {name: Necrotic Zone, needed: false, icon: game:death-zone, color: navy}
  - {name: Electrified Zone, needed: false, icon: game:lightning-storm, color: amber}
  - {name: Sap Zone, needed: false, icon: game:shattered-sword, color: brown, text: Applies Weak}
  - {name: Healing Zone, needed: false, icon: game:healing, color: green}
  - {name: Stun Zone, needed: false, text: Applies Stun, count: 1}
  - {for: "action in (actions + cards)|selectattr('zone')|list", name: "{{ action.zone }}",
     kind: "{{ action.name if action.text }}", text: "{{ action.text or ('Applies Weak' if action.zone is naming('sap')) }}"}
  - {name: Poison, needed: "'poison' in terrain|map(attribute='name')|map('lower')", kind: Terrain, round: true, icon: game:poison-gas, color: purple, count: 1}
  - {name: Fire, needed: "'fire' in terrain|map(attribute='name')|map('lower')", kind: Terrain, round: true, icon: game:flame, color: red, count: 1}
  - {name: Freezing, needed: "'freezing' in terrain|map(attribute='name')|map('lower')", kind: Terrain, round: true, icon: game:snowflake-2, color: teal, count: 1}
  - {name: Obscured, needed: "'obscured' in terrain|map(attribute='name')|map('lower')", kind: Terrain, round: true, icon: game:fog, color: blue, count: 1}
  - {for: ground in terrain, when: "ground.name|lower not in ['poison', 'fire', 'freezing', 'obscured']", name: "{{ ground.name }}", kind: Terrain, round: true, icon: game:peaks, count: 1}

briefing:
  - for: zone in zones
    name: "Position {{ zone.position }}: {{ zone.effect }}"
    text: "{{ zone.text or ('Applies Weak.' if zone.effect is naming('sap')) }}"
    blank: >-
      {{ ('Its #' if zone.effect is naming('sap', 'stun', 'poison', 'silence', 'weak', 'regen', 'buff', 'brawn', 'obscured')
      else 'Effect') if not zone.text and not number_in(zone.effect) }}
  - for: ground in terrain
    name: "{{ ground.name }} terrain"
    text: >-
      {{ words(ground.text, 'Safe on ' ~ ground.check ~ '+.' if ground.check, 'Deals ' ~ ground.damage ~ '.' if ground.damage,
      'Stop at ' ~ ground.failures ~ ' failed.' if ground.failures) }}
    blank: >-
      {{ words('Safe roll' if ground.name is naming('fire', 'freezing') and not ground.check,
      'Damage' if ground.name is naming('poison', 'fire') and not ground.damage,
      'Failures' if ground.name is naming('freezing') and not ground.failures,
      'Amount' if ground.name is naming('obscured'), between=', ') if not given(ground, 'text') }}
  - for: "zone in (actions + cards)|rejectattr('text')|map(attribute='zone')|select|unique|list"
    when: not number_in(zone)
    name: "{{ zone }}"
    text: "{{ 'Applies Weak.' if zone is naming('sap') }}"
    blank: "{{ 'Its #' if zone is naming('sap', 'stun', 'poison', 'silence', 'weak', 'regen', 'buff', 'brawn', 'obscured') else 'Effect' }}"
  - when: "(actions + cards)|selectattr('applies', 'naming', 'stop')|rejectattr('text')|list or terrain|selectattr('name', 'naming', 'freezing')|list"
    name: Stop
    blank: Extra damage
  - when: "party and cards|selectattr('kind', 'naming', 'item')|list"
    name: Item cards
    text: Deal them to the PCs before the fight†.

tables:
  - name: Resisting a status
    rows:
      - ["Its #", 1, 2, 3, 4, 5]
      - [d10 needed, 3+, 4+, 5+, 6+, 7+]
    text: Stun's checks, or if a card allows†.

rules:
  - name: The Turn Order
    items:
      - {name: Set it, text: "1d10 + agility, highest on top; ties go to the higher DEX, then roll off†. The column is the battlefield."}
      - {name: One action, text: "Each combatant acts once a round, however the order changes. Mark it with an Acted token."}
      - {name: Latecomers, brief: "npcs|selectattr('arrives')|list", text: "One who arrives takes a new last zone, and acts that round†."}
      - name: "Shift #"
        brief: "(actions + cards)|selectattr('shift')|list or (actions + cards)|selectattr('shift_target')|list"
        text: >-
          The actor's card swaps places with its neighbour, up to # times, the way that the ability says or else either way†.
          **Shift Target #** moves the target. Nobody goes above first or below last, and being passed does no harm unless stated.
  - name: Attacks
    items:
      - {name: Roll a d10, text: "1 misses, and 10 is a critical for maximum damage. 2-9 hit, unless an ability or equipment says otherwise."}
      - {name: Abilities, text: "One aimed at a foe rolls to hit; one on an ally or a zone does not†. A miss does nothing but spend the AP, which do not return during a fight†."}
      - {name: Defence, text: "DEF is taken off physical damage and MDEF off magic, after any status, to no less than 0†."}
      - {name: "Check #", brief: "(actions + cards)|selectattr('check')|list", text: "The status applies on a d10 of # or more: Check 4 on a 4 or more."}
      - name: A status's number
        brief: "(actions + cards)|selectattr('applies')|list"
        text: "It counts its turns, and its checks if it is harmful; repeats stack, up to 5. A # that a turn began with drops by one as it ends†. Regen, Buff, Brawn and Weak are worth their #, unless the card gives an amount†. If its card allows†, it is resisted on a d10 of **2 + #** or more."
  - name: Zones
    items:
      - {name: Positions, text: One for each combatant. They stay put while cards move.}
      - {name: At 0 HP, brief: true, text: "Out of the order†. Clear that zone's tile, close the gap and remove the last zone, tile and all†. Healing stops at full HP†."}
      - {name: Tiles, brief: "zones or (actions + cards)|selectattr('zone')|list", text: "An ability lays its tile on its target's zone, or with no target on any, replacing any there†. A tile triggers on whoever enters: anyone a shift leaves there, even if swapped in†. Starting there, having it laid under you or closing a gap is not entering†. It stays until an ability clears it, or someone dies or falls unconscious there."}
      - {name: Kinds, text: "Burning Zone, Zone Lock, Necrotic Zone, Electrified Zone, Sap Zone (applies Weak), Healing Zone, and a zone for any status, such as Stun Zone."}
  - name: Terrain
    items:
      - {name: Poison, text: "Every combatant takes poison damage as each round ends, ignoring DEF and MDEF†."}
      - {name: Fire, text: Fire magic is stronger. Each PC checks each round or burns.}
      - {name: Freezing, text: "PCs roll d10 + DEX as each round ends†; enough failures bring Stop."}
      - {name: Obscured, text: Everyone is harder to hit.}

hero_card:
  tracks: false
  in_brief: true
  choices_title: One action a round
  rules:
    - {name: Your place, text: "1d10 + Agility, highest on top; ties: higher DEX, then roll off†."}
    - {name: To hit, text: "On a d10, 1 misses and 10 deals the maximum. The target takes off DEF, or MDEF for magic. A miss only spends the AP†."}
    - {name: "Check #", text: "After a hit, the status applies on a d10 of # or more."}
    - {name: "Shift #", text: "Swap places with a neighbour, up to # times†. Shift Target moves the target."}
    - {name: Tiles, text: "Lay one on your target's zone, or with no target on any†. It triggers on whoever ends a shift there, even if swapped in†."}
    - {name: Statuses, text: "They stack up to 5. As your turn ends, each # that it began with drops by one†. If its card allows†, resist one on a d10 of 2 + # or more."}
    - for: ground in terrain
      when: ground.name is naming('freezing')
      name: "{{ ground.name }}"
      text: >-
        {{ words(ground.text if given(ground, 'text') else 'Roll d10 + DEX as each round ends†.',
        'Safe on ' ~ ground.check ~ '+.' if ground.check, 'Stop at ' ~ ground.failures ~ ' failed.' if ground.failures) }}

kit+:
  - {name: ability-cards, when: "cards or party|map(attribute='actions')|map('rejectattr', 'name', 'eq', 'Attack')|map('list')|select|list"}
  - turn-order-cards
  - zone-cards
