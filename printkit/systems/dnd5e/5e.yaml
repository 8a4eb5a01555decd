version: 2
name: Fifth Edition
aliases: [dnd5e, dnd-5e, d&d-5e]
about: The plain 5e game of 2014, with initiative and turns.
credit: Rules after the SRD 5.1 by Wizards of the Coast LLC (CC-BY-4.0), in printkit's own words.
color: oxblood
icon: game:dice-twenty-faces-twenty
from_5e: all
library: srd-5.1
module: spellcasting

forms: {party: [class], npcs: [cr, xp, legendary, tags]}

stats:
  ac: {label: AC, about: Armor Class., least: 0}
  ac_note: {type: text, label: Armor, about: "What gives its AC, and any second AC."}
  hp: {label: HP, about: Hit points., least: 0}
  hit_dice: {type: text, about: The dice of its hit points.}
  speed: {about: Walking speed in feet., least: 0}
  movement: {type: text, about: "Other ways to move, like `fly 60 ft`."}
  str: {about: Strength score., least: 0, score: true}
  dex: {about: Dexterity score., least: 0, score: true}
  con: {about: Constitution score., least: 0, score: true}
  int: {about: Intelligence score., least: 0, score: true}
  wis: {about: Wisdom score., least: 0, score: true}
  cha: {about: Charisma score., least: 0, score: true}
  saves:
    type: numbers
    about: "Save bonuses, like {dex: 5}; otherwise the score's modifier, with proficiency in the two of a PC's class."
    choices: [str, dex, con, int, wis, cha]
    synonyms: {strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha}
  initiative: {about: Initiative bonus; otherwise the Dexterity modifier., hidden: true}
  passive_perception: {about: "Passive Perception; otherwise a PC's Perception bonus plus 10."}
  to_hit: {about: "A PC's best attack bonus, or a monster's spell attack bonus."}
  dc: {about: Spell save DC.}
  legendary: {about: Legendary uses a round; 3 if it has such actions., least: 0, most: 100}
  level: {about: "A PC's level, or a monster's as a caster."}
  class: {type: text, about: "A PC's class, or several with their levels, like `Fighter 2 / Wizard 3`."}
  skills: {type: numbers, about: "Skill bonuses, like {stealth: 6}.", lenient: true}
  languages: {type: text, about: What it speaks.}
  gear: {type: text, about: What it carries.}
  tags: {type: text, about: "What follows its type, like `goblinoid`.", hidden: true}
  xp: {label: XP, about: What it is worth; otherwise by its CR., least: 0, lenient: true}
  cr: {type: text, about: Challenge rating., aliases: [challenge, challenge rating]}
  senses: {type: text, about: Special senses.}
  resistances: {type: text, about: Damage that it halves.}
  immunities: {type: text, about: Damage and conditions that it ignores.}
  vulnerabilities: {type: text, about: Damage that it takes double.}

figures:
  creature:
    initiative: modifier(dex)
    saves: "{'str': modifier(str), 'dex': modifier(dex), 'con': modifier(con), 'int': modifier(int), 'wis': modifier(wis), 'cha': modifier(cha)}"
    xp: challenge_xp(cr) if not pc
    legendary: "3 if actions|selectattr('cost', 'eq', 'legendary')|list"
  action:
    phase: cost
    average_damage: average(damage)
  odds:
    needs: d20_needs(target.ac, to_hit)
    chance: chance_at_least('d20', needs)
    crit_on: 20
  saves:
    needs: clamp(dc - target.saves[save], 1, 21)
    chance: chance_at_least('d20', needs)

difficulty:
  xp: xp
  level: level
  # The factor goes up a step at each of these head counts; a small party takes the next up, a large one the next down.
  factor: >-
    [0.5, 1, 1.5, 2, 2.5, 3, 4, 5][
    [1, 2, 3, 7, 11, 15]|select('le', foes)|list|length + (1 if heroes < 3 else -1 if heroes > 5 else 0)]
  otherwise: trivial
  ratings:
    - {name: easy, xp: [25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800]}
    - {name: medium, xp: [50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900, 5700]}
    - {name: hard, xp: [75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300, 8500]}
    - {name: deadly, xp: [100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800, 3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500, 10900, 12700]}

checks:
  - {for: "action in actions|selectattr('save')", at: action.save, warning: true,
     when: "action.save not in ['str', 'dex', 'con', 'int', 'wis', 'cha'] and ' ' not in action.save and '/' not in action.save",
     message: "`{{ action.save }}` is not one of the six saves, so its odds stay blank",
     hint: "use str, dex, con, int, wis or cha"}

display:
  stats:
    - {label: AC, value: ac, main: true}
    - {label: HP, value: hp, main: true}
    - {label: Init, value: signed(initiative), is_order: true}
    - {label: Speed, value: speed}
    - {label: Passive, value: passive_perception}
    - {label: Str, value: signed(saves.str), group: Saves}
    - {label: Dex, value: signed(saves.dex), group: Saves}
    - {label: Con, value: signed(saves.con), group: Saves}
    - {label: Int, value: signed(saves.int), group: Saves}
    - {label: Wis, value: signed(saves.wis), group: Saves}
    - {label: Cha, value: signed(saves.cha), group: Saves}
    - {label: Hit, value: signed(to_hit), side: party}
    - {label: DC, value: dc, side: party}
  versus: [{for: hero in party, label: "{{ hero.name }}", value: "'DC ' ~ hero.dc if hero.dc"}]
  details:
    - {label: CR, value: cr}
    - {label: Armor, value: ac_note}
    - {label: Moves, value: movement}
    - {label: Skills, value: bonuses(skills)}
    - {label: Senses, value: senses}
    - {label: Resists, value: resistances}
    - {label: Immune, value: immunities}
    - {label: Vulnerable, value: vulnerabilities}
    - {label: Spell attack, value: "signed(spell_attack) if given(creature, 'spell_attack') and not spells"}
    - {label: Spell DCs, value: "bonuses(dc_by_ability)|replace('+', '') if dc_by_ability is defined"}
    - {label: Spell attacks, value: "bonuses(attack_by_ability) if attack_by_ability is defined"}
    - {label: Casts with, value: "casting|capitalize if given(creature, 'casting') and not spells"}
    - {label: Speaks, id: languages, value: languages, aside: true}
    - {label: Gear, value: gear, aside: true}
    - {label: Hit dice, value: hit_dice, aside: true}
    - {label: XP, value: "xp|default(none) if not pc", aside: true}
  scores:
    - {label: Str, value: str}
    - {label: Dex, value: dex}
    - {label: Con, value: con}
    - {label: Int, value: int}
    - {label: Wis, value: wis}
    - {label: Cha, value: cha}
  pools:
    - {label: Legendary uses, value: legendary, each_round: true}
    - {label: Wild Shape, value: wild_shapes|default(none)}
  tallies: [{label: Death saves, value: 3, when: pc}, {label: Failed, value: 3, when: pc}]
  order: signed(initiative)
  damage: dice_only(damage) if (creature.pc or creature.has_player is defined) and not on_card else average_damage
  dice: damage_types(damage) if (creature.pc or creature.has_player is defined) and not on_card else damage
  needs: "('always' if needs == 1 else 'never' if needs == 21 else needs ~ ('+' if needs < 20 else '')) if needs"
  odds: "words('to save:' if saving, percent(chance)) if needs"
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance. A 1 misses; a 20 is a critical. A DC row gives the target's d20 to save.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: Your turn
  numbered: false
  groups: true
  by_turns: true
  text: Highest initiative first. Move, action and bonus action come in any order.
  start:
    - {name: First round, text: "Settle surprise, then roll initiative once."}
    - {text: Lair actions come on count 20; legendary ones after other creatures' turns.}
  end:
    - {text: Move the round clip on.}
    - {text: The order stays the same.}
  choices:
    - {name: Attack, icon: game:broadsword, short: "In melee or at range.", text: Strike in melee or at range.}
    - {name: Cast a Spell, icon: game:magic-swirl, text: One that takes an action.}
    - {name: Dash, icon: game:sprint, text: Move your speed again.}
    - {name: Disengage, icon: game:exit-door, short: "Provoke no attacks this turn.", text: "Moving provokes no attacks this turn."}
    - {name: Dodge, icon: game:dodging, short: "Seen attackers have disadvantage; Dex saves have advantage.", text: "Until your next turn, attackers you see have disadvantage; Dex saves have advantage. Not if incapacitated or at speed 0."}
    - {name: Help, icon: game:shaking-hands, short: "An ally gains advantage, once.", text: "An ally has advantage on one check, or one attack on a foe within 5 ft of you, before your next turn."}
    - {name: Hide, icon: game:hidden, short: "Roll Stealth, if out of clear sight.", text: "Make a Stealth check; not from those who see you clearly."}
    - {name: Ready, icon: game:sands-of-time, short: "Name a trigger, and react to it.", text: "React to a named trigger before your next turn. A spell takes concentration."}
    - {name: Search, icon: game:magnifying-glass, short: "Perception or Investigation.", text: Make a Perception or Investigation check.}
    - {name: Use an Object, icon: game:lever, short: "If it takes an action.", text: "One that takes an action, or a second one this turn."}

hero_card:
  caption: "{{ words('Level ' ~ level if level, without_level(class), between=' ' if number_in(without_level(class)) is none else ' · ') }}"
  leaves_out: "['hit'] if actions|selectattr('to_hit', 'number')|list"  # each attack has its own bonus
  spends:
    - {name: Move, text: "{{ speed ~ ' ft' if speed is not none }}", icon: game:run, color: teal}
    - {name: Action, icon: game:broadsword, color: red}
    - {name: Bonus action, icon: game:upgrade, color: purple}
    - {name: Reaction, icon: game:shield-reflect, color: rose}
  refresh: "All come back as {{ 'your turn' if by_turns else 'the round' }} starts."
  choices_title: "{{ 'Each of these takes your action' if by_turns }}"
  rules:
    - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 misses; a 20 hits and rolls the damage dice twice."}
    - {name: Opportunity attack, text: "Your reaction: one melee attack as a foe you see leaves your reach."}
    - {name: Concentration, when: spells or slots or dc, text: "When hurt: a Con save against the higher of **10** and half the damage."}
    - {name: At 0 HP, text: "A death save each {{ 'turn' if by_turns else 'round' }}: **10** or more passes; three either way settle it. A 1 is two failures; a 20 restores 1 HP."}

  # The figures of a form follow the edition of the library, and so do these words.
  form_caption: "{{ words('Wild Shape', 'from druid level ' ~ wild_shape.from_level if wild_shape.from_level else 'beyond its limits', between=', ') if wild_shape is defined }}"
  form_rules:
    - {name: Change, when: wild_shape is defined and not wild_shape.revised, text: "{{ 'A bonus action' if wild_shape.moon else 'An action' }} and {{ 'two uses' if wild_shape.moon and wild_shape.from_level == 10 else 'a use' }}; any rest restores the uses. It lasts half your druid level in hours, rounded down."}
    - {name: Ends, when: wild_shape is defined and not wild_shape.revised, text: "With a bonus action, or if you fall unconscious, reach 0 HP or die. You return to the HP that you had, less any damage past 0."}
    - {name: You keep, when: wild_shape is defined and not wild_shape.revised, text: "Concentration, and each feature that this body can use, but not your own special senses. Speech and hands are the beast's. No spells until Beast Spells, at level 18. Gear drops, merges or is worn."}
    - {name: Change, when: wild_shape is defined and wild_shape.revised, text: "A bonus action and a use; a short rest restores one, a long rest all. Gain the temporary HP, and keep your own HP. It lasts half your druid level in hours."}
    - {name: Ends, when: wild_shape is defined and wild_shape.revised, text: "With a bonus action, or if you use Wild Shape again, are incapacitated or die."}
    - {name: You keep, when: wild_shape is defined and wild_shape.revised, text: "Speech, concentration, class features and feats. No spells{{ ' but those of your circle' if wild_shape.moon else '' }} until Beast Spells, at level 18. Gear drops, merges or is worn."}
phases:
  - {name: Start, icon: game:sunrise, color: amber, text: Start-of-turn effects happen., detail: "Start-of-turn effects happen; roll for recharges."}
  - {name: Move, icon: game:run, color: teal, text: "Up to your speed, split as you like.", detail: "Up to its speed, before, between or after its actions."}
  - {name: Action, icon: game:broadsword, color: red, text: "Attack, cast, or take another action.", detail: "One a turn: attack, cast, or take another action."}
  - {name: Bonus action, id: bonus, short: Bonus, icon: game:upgrade, color: purple, text: "One, if something grants it.", detail: "One a turn, if something grants it."}
  - {name: End, icon: game:sunset, color: blue, text: Save against ongoing effects., detail: "Saves to shake off ongoing effects."}
  - {name: Reaction, icon: game:shield-reflect, color: rose, track: false, text: "One a round, on anyone's turn.", detail: "One, on anyone's turn; back as its own starts."}
  - {name: Legendary, icon: game:crown, color: brown, track: false, text: "One at a time, after another creature's turn; not while incapacitated."}
  - {name: Lair, icon: game:dungeon-gate, color: slate, track: false, text: "On initiative count 20, losing ties."}

statuses:
  - {name: Blinded, needed: false, standard: xfd49d, icon: game:blindfold, color: slate, text: "Fails checks that need sight. Attacks with disadvantage, and is attacked with advantage."}
  - {name: Charmed, needed: false, standard: x18a79, icon: game:charm, color: rose, text: "Cannot attack or aim harm at its charmer, who has advantage on social checks with it."}
  - {name: Deafened, needed: false, standard: xbaea5, icon: game:hearing-disabled, color: slate, text: Fails checks that need hearing.}
  - {name: Exhaustion, needed: false, standard: x6cc62, icon: game:tired-eye, color: brown, text: "Levels add up: 1 disadvantage on checks, 2 half speed, 3 disadvantage on attacks and saves, 4 half HP maximum, 5 speed 0, 6 death."}
  - {name: Frightened, needed: false, standard: xea157, icon: game:terror, color: purple, text: "Disadvantage on checks and attacks while the source is in sight; cannot willingly go closer."}
  - {name: Grappled, needed: false, standard: x65624, icon: game:grab, color: brown, text: "Speed 0. An action to escape: Athletics or Acrobatics. Ends if the grappler is incapacitated or out of reach."}
  - {name: Incapacitated, needed: false, standard: x6c7ae, icon: game:halt, color: red, text: "No actions, bonus actions or reactions. Loses concentration."}
  - {name: Invisible, needed: false, standard: x3bfd5, icon: game:invisible, color: blue, text: "Seen only by magic or a special sense; noise and tracks betray it. Attacks with advantage; attacked with disadvantage."}
  - {name: Paralyzed, needed: false, standard: x8727e, icon: game:electric, color: red, text: "Cannot act, react, move or speak. Fails Str and Dex saves; attacked with advantage; hits from within 5 ft are critical."}
  - {name: Petrified, needed: false, standard: x6c5d7, icon: game:stone-bust, color: slate, text: "Unaware; cannot act, react, move or speak. Fails Str and Dex saves; attacked with advantage. Resists all damage; immune to poison and disease."}
  - {name: Poisoned, needed: false, standard: x662c8, icon: game:poison-bottle, color: green, text: Disadvantage on attacks and checks.}
  - {name: Prone, count: "clamp(party|length, 2, 6)", standard: x12ae2, icon: game:falling, color: amber, text: "Attacks with disadvantage. Attacked with advantage within 5 ft, else disadvantage. Crawls, or stands for half its speed (not at speed 0)."}
  - {name: Restrained, needed: false, standard: x8de8d, icon: game:crossed-chains, color: brown, text: Speed 0. Disadvantage on attacks and Dex saves; attacked with advantage.}
  - {name: Stunned, needed: false, standard: xb93e1, icon: game:knockout, color: red, text: "Cannot act, react or move; speech falters. Fails Str and Dex saves; attacked with advantage."}
  - {name: Unconscious, count: 2, standard: xa08fe, icon: game:night-sleep, color: navy, text: "Cannot act, react, move or speak. Unaware, prone; drops what it holds. Fails Str and Dex saves; attacked with advantage; hits from within 5 ft are critical."}
  - {name: Concentrating, count: "clamp((creatures|selectattr('dc')|list + party|rejectattr('dc')|selectattr('slots')|list)|length, 2, 8)", needed: "(actions + cards)|map(attribute='concentration', default=false)|select|list or party|rejectattr('spells')|selectattr('slots')|list or party|rejectattr('spells')|selectattr('dc')|list", standard: x20062, icon: game:meditation, color: blue, text: "When hurt: a Con save against 10 or half the damage, whichever is higher. Ends if incapacitated, as when stunned."}
  - {name: Reaction spent, needed: false, standard: x80dd8, icon: game:shield-reflect, color: rose, text: No reaction until its next turn., count: "clamp(heads, 2, 12)"}

screen: srd-5.1

rules:
  - name: Before the first round
    items:
      - {name: Surprise, text: "Settle it first. The surprised lose their first turn, and cannot react until it ends."}
      - {name: Initiative, text: "Roll once: d20 + initiative (else the Dexterity modifier), highest first. Creatures of one kind share a roll."}
  - name: Between turns
    items:
      - {name: Opportunity attack, text: "A reaction: one melee attack as a foe you see leaves your reach, unless it Disengages, teleports or is moved.", brief: true}
      - {name: Legendary uses, text: They return at the start of the creature's own turn., brief: "actions|selectattr('cost', 'eq', 'legendary')|list"}
      - {name: Recharge, text: Roll a d6 at the start of its turn., brief: "actions|selectattr('recharge')|list"}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits, and rolls the damage dice twice."}
      - {name: Damage, text: "Prints as its average, beside the dice."}
      - {name: Cover, standard: x99c16, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**.", brief: true}
  - name: Casting
    items:
      - {name: Bonus-action spells, text: "On a turn with one, the only other spell allowed is a cantrip that takes an action.", brief: "actions|selectattr('spell')|selectattr('cost', 'eq', 'bonus')|list"}
  - name: Getting hurt
    items:
      - {name: Concentration, standard: x18d2c, text: "One spell at a time. When hurt: a Con save against the higher of **10** and half the damage. Ends if incapacitated.", brief: true}
      - {name: Death saves, standard: xebb23, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures; a 20 restores 1 HP. Damage is one failure, a critical two; as much as the HP maximum kills.", brief: true}

kit+: [initiative-tents, {name: creature-tokens, when: creatures}, {name: spell-cards, when: "party|selectattr('spells')|list or (cards + carried)|selectattr('casts')|list"}]
