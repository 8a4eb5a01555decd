version: 1
name: Fifth Edition
about: The plain 5e game, with initiative and turns.
credit: Rules after the SRD 5.1 by Wizards of the Coast LLC (CC-BY-4.0), in printkit's own words.
color: oxblood
icon: dice-d20
from_5e: all

stats:
  ac: {label: AC, about: Armor Class., least: 0}
  hp: {label: HP, about: Hit points., least: 0}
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
    about: "Save bonuses, like {dex: 5}; otherwise the score's modifier."
    choices: [str, dex, con, int, wis, cha]
    synonyms: {strength: str, dexterity: dex, constitution: con, intelligence: int, wisdom: wis, charisma: cha}
  initiative: {about: Initiative bonus; otherwise the Dexterity modifier., hidden: true}
  passive_perception: {about: Passive Perception.}
  legendary: {about: Legendary uses a round; 3 if it has such actions., least: 0, most: 100}
  to_hit: {about: A PC's best attack bonus.}
  dc: {about: A PC's spell save DC.}
  level: {about: A PC's level., hidden: true}
  cr: {type: text, about: Challenge rating., aliases: [challenge, challenge rating]}
  senses: {type: text, about: Special senses.}
  resistances: {type: text, about: Damage that it halves.}
  immunities: {type: text, about: Damage and conditions that it ignores.}
  vulnerabilities: {type: text, about: Damage that it takes double.}

figures:
  creature:
    initiative: modifier(dex)
    saves: "{'str': modifier(str), 'dex': modifier(dex), 'con': modifier(con), 'int': modifier(int), 'wis': modifier(wis), 'cha': modifier(cha)}"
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

checks:
  - {for: "action in actions|selectattr('save')", at: action.save, warning: true,
     when: "action.save not in ['str', 'dex', 'con', 'int', 'wis', 'cha'] and ' ' not in action.save and '/' not in action.save",
     message: "`{{ action.save }}` is not one of the six saves, so its odds stay blank",
     hint: "use str, dex, con, int, wis or cha"}

display:
  stats:
    - {label: AC, value: ac, main: true}
    - {label: HP, value: hp, main: true}
    - {label: Init, value: signed(initiative)}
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
    - {label: Moves, value: movement}
    - {label: Senses, value: senses}
    - {label: Resists, value: resistances}
    - {label: Immune, value: immunities}
    - {label: Vulnerable, value: vulnerabilities}
  scores:
    - {label: Str, value: str}
    - {label: Dex, value: dex}
    - {label: Con, value: con}
    - {label: Int, value: int}
    - {label: Wis, value: wis}
    - {label: Cha, value: cha}
  pools: [{label: Legendary uses, value: legendary}]
  order: signed(initiative)
  damage: average_damage
  dice: damage
  needs: "('always' if needs == 1 else 'never' if needs == 21 else needs ~ ('+' if needs < 20 else '')) if needs"
  odds: "words('to save:' if saving, percent(chance)) if needs"
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance. A 1 misses; a 20 is a critical. A DC row gives the target's d20 to save.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: Your turn
  numbered: false
  text: Highest initiative first. Move, action and bonus action come in any order.
  start:
    - {name: First round, text: "Settle surprise, then roll initiative once."}
    - {text: Lair actions come on count 20; legendary ones after other creatures' turns.}
  end:
    - {text: Move the round clip on.}
    - {text: The order stays the same.}
  choices:
    - {name: Attack, icon: sword, text: Strike in melee or at range.}
    - {name: Cast a Spell, icon: auto-fix, text: One that takes an action.}
    - {name: Dash, icon: run-fast, text: Move your speed again.}
    - {name: Disengage, icon: exit-run, text: Your moves provoke no attacks this turn.}
    - {name: Dodge, icon: shield-half-full, text: Attackers you can see have disadvantage; your Dex saves have advantage.}
    - {name: Help, icon: handshake, text: An ally's next check or attack has advantage.}
    - {name: Hide, icon: eye-off, text: Make a Stealth check.}
    - {name: Ready, icon: timer-sand, text: Name a trigger; act on it with your reaction.}
    - {name: Search, icon: magnify, text: Make a Perception or Investigation check.}
    - {name: Use an Object, icon: hand-back-right, text: "Drink a potion, pull a lever, light a torch."}

phases:
  - {name: Start, icon: flag, color: amber, text: Start-of-turn effects happen., detail: "Start-of-turn effects happen; roll for recharges."}
  - {name: Move, icon: run, color: teal, text: "Up to your speed, split as you like.", detail: "Up to its speed, before, between or after its actions."}
  - {name: Action, icon: sword, color: red, text: "Attack, cast, or take another action.", detail: "One a turn: attack, cast, or take another action."}
  - {name: Bonus action, id: bonus, short: Bonus, icon: plus-thick, color: purple, text: "One, if something grants it.", detail: "One a turn, if something grants it."}
  - {name: End, icon: flag-checkered, color: blue, text: Save against ongoing effects., detail: "Saves to shake off ongoing effects."}
  - {name: Reaction, icon: flash, color: rose, track: false, text: "One a round, on anyone's turn.", detail: "One a round, on anyone's turn."}
  - {name: Legendary, icon: crown, color: brown, track: false, text: One at a time after another creature's turn.}
  - {name: Lair, icon: castle, color: slate, track: false, text: On initiative count 20.}

statuses:
  - {name: Blinded, icon: eye-off, color: slate, text: "Fails checks that need sight. Attacks with disadvantage, and is attacked with advantage."}
  - {name: Charmed, icon: heart, color: rose, text: "Cannot harm its charmer, who has advantage on social checks with it."}
  - {name: Deafened, icon: ear-hearing-off, color: slate, text: Fails checks that need hearing.}
  - {name: Exhaustion, icon: battery-low, color: brown, text: "Levels add up: 1 disadvantage on checks, 2 half speed, 3 on attacks and saves too, 4 half HP maximum, 5 speed 0, 6 death."}
  - {name: Frightened, icon: ghost, color: purple, text: Disadvantage on checks and attacks while the source is in sight; cannot go closer.}
  - {name: Grappled, icon: hand-back-right, color: brown, text: Speed 0. An action and an Athletics or Acrobatics check may break free.}
  - {name: Incapacitated, icon: cancel, color: red, text: No actions or reactions.}
  - {name: Invisible, icon: blur, color: blue, text: "Unseen. Attacks with advantage, and is attacked with disadvantage."}
  - {name: Paralyzed, icon: lightning-bolt, color: red, text: "As stunned, and cannot speak; hits from within 5 ft are critical."}
  - {name: Petrified, icon: diamond-stone, color: slate, text: "As stunned, and unaware; resists all damage; immune to poison and disease."}
  - {name: Poisoned, icon: bottle-tonic-skull, color: green, text: Disadvantage on attacks and checks.}
  - {name: Prone, icon: arrow-collapse-down, color: amber, text: "Attacks with disadvantage. Attacked with advantage within 5 ft, else disadvantage. Standing costs half its speed."}
  - {name: Restrained, icon: link-variant, color: brown, text: Speed 0. Disadvantage on attacks and Dex saves; attacked with advantage.}
  - {name: Stunned, icon: star-four-points, color: red, text: "Incapacitated and cannot move. Fails Str and Dex saves; attacked with advantage."}
  - {name: Unconscious, icon: sleep, color: navy, text: "As paralyzed, and prone and unaware; drops what it holds."}
  - {name: Concentrating, icon: head-cog, color: blue, text: "When hurt: a Con save against 10 or half the damage, whichever is higher."}
  - {name: Reaction spent, icon: flash, color: rose, text: No reaction until its next turn., count: "clamp(heads, 2, 12)"}

rules:
  - name: Before the first round
    items:
      - {name: Surprise, text: "Settle it first. The surprised lose their first turn, and cannot react until it ends."}
      - {name: Initiative, text: "Roll once: d20 + initiative (else the Dexterity modifier), highest first."}
  - name: Between turns
    items:
      - {name: Opportunity attack, text: "A reaction, when a foe leaves your reach.", brief: true}
      - {name: Legendary uses, text: They return at the start of the creature's own turn., brief: "actions|selectattr('cost', 'eq', 'legendary')|list"}
      - {name: Recharge, text: Roll a d6 at the start of its turn., brief: "actions|selectattr('recharge')|list"}
  - name: Attacks
    items:
      - {name: To hit, text: "d20 + bonus meets or beats AC. A 1 always misses; a 20 always hits, and rolls the damage dice twice."}
      - {name: Damage, text: "Prints as its average, beside the dice."}
      - {name: Cover, text: "Half cover is **+2** to AC and Dex saves, three-quarters **+5**.", brief: true}
  - name: Getting hurt
    items:
      - {name: Concentration, text: "A Constitution save against the higher of **10** and half the damage.", brief: true}
      - {name: Death saves, text: "A d20 of **10** or more passes. Three passes: stable. Three failures: dead. A 1 is two failures, damage is one, and a 20 restores 1 HP.", brief: true}

kit+: [initiative-tents]
