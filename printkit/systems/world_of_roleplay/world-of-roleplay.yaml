version: 2
name: World of Roleplay
about: Minute-long rounds in Cycles, lowest initiative first.
credit: Combat rules from World of Roleplay.
rulings: † marks a ruling of printkit's own, where the source is silent.
color: teal
icon: game:world
library: [world-of-roleplay, srd-5.1]
from_5e: [ac, hp, str, dex, int, damage, kind, throwable, applies]

borrowing:
  lacks: [bonus action, legendary, lair, slot, cantrip, advantage, disadvantage, opportunity, Dash, Disengage, Dodge, Hide, Hit Dice, CR, proficiencies, Perception, Stealth, Medicine, Investigation, Insight, Persuasion]
  costs: [{name: bonus}]
  thrown: throwable
  conditions:
    - {name: Blinded, text: A blinded creature cannot make ranged attacks or aim spells.†}
    - {name: Charmed, text: A charmed creature will not attack whoever charmed it.†}
    - {name: Frightened, text: A frightened creature will not move closer to what it fears.†}
    - {name: Grappled, text: A grappled creature cannot move until it spends an action point to break free.†}
    - {name: Incapacitated, becomes: Helpless, text: A helpless creature has no turn and no reactions.†}
    - {name: Paralyzed, becomes: Helpless}
    - {name: Petrified, becomes: Turned to stone}
    - {name: Poisoned, text: A poisoned creature has no free move.†}
    - {name: Prone, text: A prone creature gives up its free move to stand.†}
    - {name: Restrained, text: A restrained creature cannot move.†}
    - {name: Stunned, becomes: Helpless}
    - {name: Unconscious, text: An unconscious creature has no turn and no reactions.†}

reword:
  - {phrase: may then Dash as a bonus action, becomes: may then move again}
  - {phrase: as a bonus action, becomes: for free}
  - {phrase: with a bonus action, becomes: for free}
  - {phrase: "takes an action or a bonus action, not both", becomes: "moves or acts, not both"}
  - {phrase: a Con save, becomes: an arcane save}
  - {phrase: Con save, becomes: arcane save}
  - {phrase: while it concentrates, becomes: while it wills}
  - {phrase: as long as it concentrates, becomes: as long as it wills}
  - {phrase: regain HP or gain temporary HP, becomes: regain HP}
  - {phrase: short or long rest, becomes: rest}
  - {phrase: short or long rests, becomes: rest}
  - {phrase: long rest, becomes: night's rest}

options:
  round_length: {type: choice, choices: [full, half], default: full, about: "`half` makes a round half a minute, and halves movement."}

stats:
  ac: {label: AC, about: Armor Class.}
  hp: {label: HP, about: Hit points., least: 0}
  str: {about: Strength score., least: 0, score: true}
  dex: {about: Dexterity score., least: 0, score: true}
  int: {about: Intelligence score., least: 0, score: true}
  wil: {about: Willpower score., least: 0, score: true}
  casting: {type: choice, choices: [int, wil, str, dex], synonyms: {intelligence: int, willpower: wil, will: wil, strength: str, dexterity: dex}, default: int, about: The score that it casts with., hidden: true}
  base_move: {about: Base movement; the initiative modifier is taken off it., least: 0, hidden: true}
  gear:
    hidden: true
    type: list
    about: "What it carries; the items add up to its initiative modifier, and `[]` is +0."
    of:
      name: {type: text, about: The item., required: true}
      initiative: {required: true, about: "Only light (padded) armor, a medium weapon (longsword), a large weapon, a shield and a small bag have a known number; write others like {name: heavy armor, initiative: 4}."}
    known:
      light armor: {initiative: 1}
      padded armor: {initiative: 1}
      padded: {initiative: 1}
      medium weapon: {initiative: 2}
      longsword: {initiative: 2}
      long sword: {initiative: 2}
      large weapon: {initiative: 3}
      shield: {initiative: 3}
      large shield: {initiative: 3}
      small bag: {initiative: 2}
  initiative: {about: Its initiative modifier; wins over its gear.}
  ap: {label: AP, about: Action points; 2 for a PC and 1 for an NPC., least: 0, most: 100}
  saves: {type: numbers, open: true, about: "All that it adds to the d20 of a save, by damage type, like {fire: 1, willpower: 12}."}
  defense: {type: numbers, open: true, about: "Adds to AC against spells of a damage type, like {fire: 1}."}

action_stats:
  kind: {type: choice, choices: [melee, ranged, spell, save], about: "How it is rolled; melee unless it is a spell, a save or only text.", hidden: true}
  throwable: {type: flag, default: false, about: "True for a melee weapon that can also be thrown, with Dexterity.", hidden: true}
  bonus: {default: 0, about: Adds to its attack roll or its DC., hidden: true}
  mind: {type: flag, default: false, about: "True for a mind spell: a willpower save, 10 higher.", hidden: true}
  ap: {about: "Its cost in action points, if not 1.", least: 0}

keys:
  cycles:
    type: list
    about: The stretches of the fight. Players see only their numbers.
    of:
      name: {type: text, about: Its name for the DM.}
      rounds: {about: How many rounds it lasts., required: true, least: 1, most: 1000}

score_bonus: score - 10
attack: kind != 'save' and (to_hit is not none or damage)
figures:
  creature:
    initiative: "(gear if pc else gear|rejectattr('name', 'naming', 'bag', 'bags'))|sum(attribute='initiative') if given(creature, 'gear')"
    ap: 2 if pc else 1
    move_per_ap: max(0, base_move - initiative) * (5 if options.round_length == 'half' else 10)
    move_per_round: move_per_ap * (ap + 1)
  action:
    phase: "'turn'"
    kind: "('save' if mind or dc is not none or save else 'spell' if spell else 'melee' if damage or bonus or to_hit is not none or not text) if not on_card"
    to_hit: "creature[{'melee': 'str', 'ranged': 'dex', 'spell': creature.casting}[kind]] - 10 + bonus if kind in ['melee', 'ranged', 'spell'] and not makes"
    thrown_to_hit: to_hit - creature.str + creature.dex if throwable and kind == 'melee'
    lacks_range: kind in ['ranged', 'spell', 'save'] and not (action.range or area or makes)
    dc: creature[creature.casting] + bonus + (10 if mind else 0) if kind == 'save'
    save: "('willpower' if mind else first(damage_type(damage), 'arcane')) if kind == 'save'"
  odds:
    guard: >-
      target.ac + (first(target.defense[damage_type(damage)], target.defense[{'cold': 'frost', 'frost': 'cold'}[damage_type(damage)]], 0) if kind == 'spell' else 0)
    needs: d20_needs(guard, to_hit)
    chance: chance_at_least('d20', needs)
    crit_on: d20_needs(guard + 15, to_hit)
  # The source gives the DC and the target's bonus, and no more.
  saves: {save_bonus: "first(target.saves[save], target.saves[{'cold': 'frost', 'frost': 'cold'}[save]], target.wil if save == 'willpower' else none)", guard: none, needs: none, chance: none, crit_on: none}

display:
  stats:
    - {label: AC, value: ac, main: true}
    - {label: HP, value: hp, main: true}
    - {label: Init, value: signed(initiative), is_order: true}
    - {label: AP, value: ap}
    - {label: Move/AP, value: "move_per_ap ~ ' ft' if move_per_ap is not none"}
    - {id: move/rd, label: Move/rd†, value: "move_per_round ~ ' ft' if move_per_round is not none"}
    - {label: Str, value: str, group: Scores}
    - {label: Dex, value: dex, group: Scores}
    - {label: Int, value: int, group: Scores}
    - {label: Wil, value: wil, group: Scores}
  details:
    - {label: Saves, value: bonuses(saves)}
    - {label: Defense, value: bonuses(defense)}
    - {label: Base move, value: base_move if move_per_ap is none}
    - {label: Casts with, value: casting|capitalize if casting != 'int'}
  scores:
    - {label: Arcane save, value: signed(saves.arcane)}
    - {label: Will save, value: "signed(first(saves.willpower, wil))"}
  tallies: [{label: Position (ft)}]
  order: signed(initiative)
  tags+:
    - {label: AP, value: ap, corner: true}
    - {id: to_add, label: Bonus, value: signed(bonus) if bonus and to_hit is none and dc is none}
    - {label: Thrown, value: "'d20 ' ~ signed(thrown_to_hit) ~ ' instead' if thrown_to_hit is not none"}
    - {id: throwable, label: Melee or thrown, value: throwable and thrown_to_hit is none}
    - {id: range_blank, label: Range, value: "'_____ ft' if lacks_range"}
    - {id: as_frost, label: Counts as frost†, value: "kind in ['spell', 'save'] and damage_type(damage) == 'cold'"}
    - {label: Mind spell, value: mind and not save}
  needs: "signed(save_bonus) if saving else needs ~ ('+' if needs < 20 else '') if needs"
  odds: >-
    ('cannot save' if save_bonus is not none and dc is not none and save_bonus + 20 < dc else 'to save') if saving
    else words(percent(chance), 'crit ' ~ crit_on ~ '+' if crit_on < 20,
    'thrown ' ~ d20_needs(guard, thrown_to_hit) ~ '+' if thrown_to_hit is not none, between=' · ') if needs
  target: "words('AC', target.ac) if target.id is defined and target.ac is not none"
  caption: The d20 needed to hit, and its chance, with defense against a spell counted in. A 1 misses. A 20, or 15 over AC, rolls the damage dice again and adds them. In a DC row the target rolls d20† + the bonus shown, and saves on the DC or more.
  stand_in_attacks: [{name: "Bonus +2", to_hit: 2}, {name: "Bonus +4", to_hit: 4}, {name: "Bonus +6", to_hit: 6}, {name: "Bonus +8", to_hit: 8}, {name: "Bonus +10", to_hit: 10}]
  stand_ins: [{name: AC 10, ac: 10}, {name: AC 12, ac: 12}, {name: AC 14, ac: 14}, {name: AC 16, ac: 16}, {name: AC 18, ac: 18}, {name: AC 20, ac: 20}]

round:
  title: The round
  text: "About {{ 'half a minute' if options.round_length == 'half' else 'a minute' }}, with one turn each."
  by_turns: true
  reroll: Every round, roll 1d10 + modifier. The lowest goes first.
  stretches:
    - {for: cycle in cycles, name: "Cycle {{ loop.index }}", rounds: cycle.rounds}
    - {for: "start in range(0, rounds, 10)", when: not cycles, name: "Cycle {{ loop.index }}", rounds: "min(10, rounds - start)"}
  start:
    - {text: "Ambush round only: the unaware roll 1d10, and 1-3 is surprised."}
    - {text: Everyone rolls initiative again.}
  end:
    - {text: "Action points come back. After the ambush round, surprise is over."}
    - {text: A Cycle is usually 6 to 10 rounds.}
  choices:
    - {name: 2 action points, icon: game:two-coins, text: "An attack, a spell or one more move takes 1, unless it says more†."}
    - {name: Movement, icon: game:run, text: "One move is free: (base move − initiative modifier) × {{ 5 if options.round_length == 'half' else 10 }} ft."}
    - {name: One object, icon: game:hand, text: One interaction is free.}
  tips:
    - {name: To hit, icon: game:dice-twenty-faces-twenty, text: "d20 + bonus reaches AC. A 1 misses."}
    - {name: Critical, icon: game:impact-point, text: "A 20, or 15 over AC: damage dice twice."}
    - {name: Ambush, icon: game:hidden, text: "1-3 on a d10: you cannot act until someone unsurprised talks to you, or the round ends."}

hero_card:
  spends:
    - {for: "point in range(min(ap, 12))", name: Action point, icon: game:two-coins, color: red}
    - {name: Free move, text: "{{ move_per_ap ~ ' ft' if move_per_ap is not none }}", icon: game:run, color: teal}
    - {name: One object, icon: game:hand, color: amber}
  refresh: All come back each round.
  choices_title: For 1 action point, unless it says more†
  choices:
    - {name: Melee, icon: game:broadsword, text: "d20 {{ signed(str - 10) if str is not none else '+ Str − 10' }} against AC."}
    - {name: Ranged, icon: game:bow-arrow, text: "d20 {{ signed(dex - 10) if dex is not none else '+ Dex − 10' }} against AC."}
    - name: Spell
      icon: game:magic-swirl
      when: "creature[casting] is not none and (not creature.actions or creature.actions|selectattr('kind', 'in', ['spell', 'save'])|list)"
      text: "d20 {{ signed(creature[casting] - 10) }} against AC, or DC {{ creature[casting] }} (mind {{ creature[casting] + 10 }})."
    - {name: Move again, icon: game:run, text: "{{ move_per_ap ~ ' ft more' if move_per_ap is not none else 'As far as your free move' }}."}
  rules:
    - {name: Initiative, text: "Each round, 1d10 {{ signed(initiative) if initiative is not none else '+ your modifier' }}{{ ' (' ~ gear|map(attribute='name')|join(', ') ~ ')' if gear }}. Lowest goes first."}
    - {name: To hit, text: "Meet or beat AC. A natural 1 always misses."}
    - {name: Critical, text: "A natural 20, or **15** or more over AC. It hits, and you may roll the damage dice again and add them."}
    - {name: Saves, text: "d20† + your bonus for the damage type (arcane if the spell has none) meets or beats the DC. Not listed: +0, or your Wil score for willpower†."}
    - {name: Defense, when: defense, text: "It adds to your AC against spells of that damage type, and not to saves†."}
    - {name: For a round, when: "creature.actions|selectattr('applies')|list", text: "Until the target's next turn ends†."}
    - {name: Boxes, when: "creature.actions|selectattr('uses')|list", text: "Tick one for each use. They last the fight, unless it says otherwise†."}
    - {name: Ambush, text: "1-3 on a d10: no turn, reactions, spells or abilities that round. Talk with someone unsurprised ends it; take a missed turn right after theirs."}

order_track:
  title: Lowest goes first
  text: "Every round, **each character** rolls **1d10 + modifier** and puts a chit on that total. Play from the lowest up, and take your chit back when you have acted."
  ties: "**Ties** re-roll against each other, and the lower total takes the spot to the left (optional: act together)."
  low_first: true
  lowest: min(-4, 1 + min([0] + creatures|selectattr('initiative')|map(attribute='initiative')|list))
  highest: max(22, 10 + max([0] + creatures|selectattr('initiative')|map(attribute='initiative')|list))
  lanes: [{name: First, icon: game:d10}, {name: "Tied, 2nd", icon: game:d10}, {name: "Tied, 3rd", icon: game:d10}]

phases:
  - {name: Ambush, track: false, icon: game:hidden, color: amber, text: "Once, as the fight opens. Unaware? On 1-3 of a d10 you are surprised.", detail: "Once, as the fight opens. Anyone who may be surprised rolls 1d10: 1-3 loses the turn, reactions, spells and abilities."}
  - {name: Initiative, icon: game:d10, color: blue, text: "Every round: 1d10 + modifier, lowest first.", detail: "Every round, each character rolls 1d10 + modifier, lowest first. Ties re-roll (optional: act together)."}
  - {name: Turn, icon: game:broadsword, color: red, text: Spend your action points and move., detail: "A PC has 2 action points, movement and a free object interaction. A standard NPC has 1 action point."}

statuses:
  - {name: Surprised, icon: game:surprised, color: amber, text: "No turn, reactions, spells or abilities this round. Talk with someone unsurprised ends it; a missed turn comes right after the speaker's.", count: "min(larger_side, 4)"}

briefing:
  - {when: npcs, name: Who may be surprised, blank: Names}
  - {when: npcs, name: Distance at the start, blank: Feet}
  - for: cycle in cycles
    name: "Cycle {{ loop.index }}, rounds {{ cycles[:loop.index - 1]|sum(attribute='rounds') + 1 }}-{{ cycles[:loop.index]|sum(attribute='rounds') }}"
    text: "{{ cycle.name }}"
  - when: "npcs|selectattr('srd')|selectattr('pack', 'eq', 'srd-5.1')|list"
    name: A save with no DC
    text: Where a monster's words call for one, it is an arcane save against that monster's Str score†.
  - when: "actions|selectattr('recharge')|list"
    name: Recharge
    text: Once it is spent, roll a d6 as each of its owner's turns starts. It comes back on a number shown†.

tables:
  - name: Initiative modifier
    rows:
      - [Gear, Light armor, Medium weapon, Large weapon, Shield, Small bag]
      - [Adds, "+1", "+2", "+3", "+3", "+2"]
    text: Add up what is carried. Padded armor is light, and a longsword medium. Monsters have their own. Humanoid foes generally ignore the equipment modifier, read here as bags†.

rules:
  - name: Time
    items:
      - {name: Round, text: "About {{ 'half a minute' if options.round_length == 'half' else 'a minute' }}; one turn each."}
      - {name: Cycle, text: "A stretch of a fight, usually 6 to 10 rounds; shorter is legal. {{ 'Ten make about an hour.' if options.round_length == 'full' else '' }}"}
  - name: Surprise and movement
    items:
      - {name: Surprise, brief: true, text: "In the ambush round, 1-3 on a d10 loses the turn, reactions, spells and abilities, for that round only. Talking with an unsurprised character (free†) ends it sooner, and a missed turn is taken right after the speaker."}
      - {name: Movement, brief: true, text: "(Base move − initiative modifier) × {{ 5 if options.round_length == 'half' else 10 }} ft, not below 0. It comes once free, and once more for each action point†."}
  - name: Attacks
    items:
      - {name: Cost, brief: true, text: "An attack or a spell takes 1 action point, unless it says more†."}
      - {name: To hit, text: "d20 + score − 10 + bonus meets or beats AC. Strength for melee, Dexterity for ranged, the casting score for a spell."}
      - {name: Two ranges, brief: "'/' in actions|map(attribute='range')|join", text: "It reaches the longer, at no penalty†."}
      - {name: Defense, brief: "creatures|selectattr('defense')|list", text: "The target's defense against a spell's damage type adds to its AC, and not to its save†."}
      - {name: Critical, brief: true, text: "A natural 20, or beating AC by **15** or more. It always hits: the damage dice may be rolled again and added. A natural 1 always misses."}
      - {name: 0 HP, brief: true, text: A creature at 0 HP is out of the fight†.}
  - name: Other spells
    items:
      - {name: DC, brief: "actions|selectattr('dc')|list", text: "The casting score + bonus. The target rolls d20† + its save for the damage type (arcane if the spell has none), +0 if not listed†. The DC or more saves: no effect, unless it says half†."}
      - {name: Mind spells, brief: "actions|selectattr('mind')|list", text: "A willpower save, with the DC **10** higher. With no willpower save listed, add the Wil score†."}
      - {name: Cold, brief: "actions|selectattr('damage', 'naming', 'cold')|list or creatures|selectattr('saves.cold')|list or creatures|selectattr('defense.cold')|list", text: It is the same as frost†.}
      - {name: For a round, brief: "actions|selectattr('applies')|list", text: "Until the target's next turn ends†."}
      - {name: To flee, brief: "actions|selectattr('applies', 'naming', 'fleeing')|list or actions|selectattr('text', 'naming', 'flee', 'flees')|list", text: "Spend every move and action point on moving away†."}

kit+: [order-track]
