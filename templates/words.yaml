# The words that printkit puts together for the paper. All other words are in the templates and the rule sets.
# Your own templates/words.yaml needs only the lines that differ. A {placeholder} is filled in; you may move or drop it.
version: 1

ordinals:
  first: 1st
  second: 2nd
  third: 3rd
  other: "{number}th"

names:
  title_starts: the, of  # a tight spot prints only what stands before one of these in a name

actions:
  to_hit: To hit
  damage: Damage
  dice_each: "{dice} each"  # for several darts or rays
  allowance: "{uses}/{period}"
  adds_to: Adds to
  trigger: "When:"
  save_when: "Save {when}"  # when the save after a hit is called for
  rider: Also  # what else a hit does, where nothing says when
  no_phase: Actions  # the heading for those that fall in no phase

keys:  # for what an action states and the rule set's `display` leaves out
  to_hit: To hit
  damage: Damage
  dc: DC
  save: Save
  save_damage: On a fail
  half: Half on a pass
  healing: Heals
  applies: Applies
  range: Range
  area: Area
  recharge: Recharge
  uses: Uses
  per: Per
  points: Points
  projectiles: Projectiles
  ap: AP
  check: Check
  shift: Shift
  shift_target: Shift Target
  spell: Spell
  makes: Makes
  attack: Attack
  needs_dc: Your DC
  adds_modifier: Add your modifier
  scales: Grows with level
  per_slot: Each higher slot

periods:
  day: day
  rest: rest
  long_rest: long rest
  fight: fight
  round: round
  turn: turn

cards:
  phase: Phase
  cast: Cast
  when: When
  range: Range
  area: Area
  lasts: Lasts
  needs: Needs
  gives: Gives
  attunement: Attunement
  attunement_needed: needed
  limit: Limit
  at_will: at will
  concentration: concentration
  ritual: ritual
  time_or_ritual: "{time} or ritual"
  level: "Level {level} {kind}"

items:
  rarity: Rarity
  attuned: needed
  not_attuned: none
  use: Use
  cost: "1 {cost}"
  weapon: Weapon
  ac: AC
  bonus: Bonus
  bonus_counted: "with its {bonus}"
  versatile: "versatile ({dice})"
  properties: Properties
  fits: Can be
  casts: Casts
  mastery: "**{name}** (if mastered): {text}"
  charges: "Charges: {count}"
  uses: "Uses: {count}"
  pieces: "{count} pieces"
  regains: "Regains {charges}"
  cast_from: Cast from
  carried_by: "{owner} has it."
  card_says: "Its card says {name}."

spells:
  cantrip: "{school} cantrip"
  level: "{ordinal}-level {school}"
  no_school: spell
  cast_at: "**Cast at {ordinal} level:** {text}"
  higher_levels: "**Higher levels:** {text}"
  higher_slots: "**Higher slots:** {text}"
  named_save: "{ability} save"
  save: Save
  spell_dc: Spell DC
  dc: "DC {dc}"
  half: half on a pass
  heals: Heals
  modifier: + your modifier

spell_lists:  # a caster's spells on the DM's pages
  heading: Spells
  others: "Also: {spells}."
  cantrip: Cantrip
  level: "{ordinal} level"
  at_will: At will
  modifier: plus its casting modifier
  concentration: Concentration

spellcasting:  # the list of spells in the text of a Spellcasting action
  attacks: "Spell attacks {bonus};"
  at_will: At will
  each: "{uses}/{period} each"
  cantrips: Cantrips
  others: Others

units:  # no line breaks between one of these and its figure
  after_a_figure: ft, HP, min, minute, minutes, h
  before_a_figure: DC

kinds:  # what the DM's pages say of a kind of creature
  ally: ally
  companion: "{owner}’s companion"
  seen_as: "seen as {alias}"
  hidden: hidden
  some_hidden: "No. {numbers} hidden"
  one_arrives: "arrives in round {round}"
  all_arrive: "arrive in round {round}"
  one_more_arrives: "1 arrives in round {round}"
  more_arrive: "{count} arrive in round {round}"

retinue:  # a PC's forms, companions and summoned creatures
  forms: Forms
  summons: Summons
  form: "{owner}’s form"
  companion: "{owner}’s companion"
  summoned: "{owner}’s {spell}"
  slot: "{ordinal}-level slot"
  temp_hp: Temp HP
  left: "{points} left"

pencil:  # the cards that outlast a level, and the sheet of their figures
  level: "Level {level}"
  spell_attack: Spell attack
  carries: Carries

cheat_sheet:  # and the stat cards
  first_slots: "Slots: {level}"  # the label of a caster's lowest slots
  pact_slots: "Pact slots, short rest: {level}"
  spell_level: "Level {level}"
  one_arrives: "{name} arrives."
  several_arrive: "{name} {first}–{last} arrive."

hit_table:
  hazard: Hazard
  rider: "then, {when}"  # the name of a save that follows an attack
  on_a_hit: on a hit  # when it follows, where nothing says otherwise
  cast_by: "By {action}"
  more: More on the cheat sheet.  # stands for a text that would crowd the table

screen:
  round: The round  # where the rule set has no title for it
  choices: Choices
  statuses: Statuses
  other_statuses: Other statuses
  roll_again: Roll again  # for the rolls that a table has no row for
  party: Party

tents:
  save_after_a_hit: "then {save}"

rounds:
  repeat: Pass  # one run through the phases, where the rule set has no name for it

areas:
  size: "{feet} ft"
  size_and_width: "{feet}x{width} ft"
  either: "{one} or {other}"
  quarter: a quarter
  part: "part {number} of {count}"
  part_of_a_quarter: "part {number} of {count} of a quarter: turn it about its corner"
  cone: cone
  line: line
  emanation: emanation
  sphere: sphere
  cylinder: cylinder
  radius: radius
  circle: circle
  cube: cube
  square: square

sheets:  # the small print around the pieces
  page: "page {number} of {count}"
  held_back_page: "HOLD BACK, page {number} of {count}"
  hold_back: "Game master: hold these back"
  hold_back_until: Keep them behind the screen until the fight calls for them.
  icons: "Icons by {artists}"  # their source and licence follow
  icons_and_others: "Icons by {artists} and others"
  inches: "{number} in"
  centimetres: "{number} cm"
  glue_tab: "{letter}: glue under the edge marked {letter}"
  card_job: Card stock
  paper_job: Plain paper

calibration:  # the sheet that `printkit calibrate` prints
  title: Printer calibration
  print_long_edge: "**1. Print** this file two-sided at 100% (Actual size), flipping on the **long edge**."
  print_short_edge: "**1. Print** this file two-sided at 100% (Actual size), flipping on the **short edge**."
  scale: >-
    **2. Scale.** Measure the two rulers. The top one is 100 mm, so each millimetre that it is short is a 1% error.
    If it is off, turn off “Fit to page” and print again.
  edge: >-
    **3. Edge.** Each comb has a tooth at every millimetre from the paper's edge. Count back from 20 to the last tooth
    that printed. Save the larger of left and right, then of top and bottom, like
    **printkit calibrate --save-margin 4mm,13mm**.
  drift: >-
    **4. Drift.** Hold the sheet to a light with the **back** toward you. The cross shows through. Read where it
    falls on the back's grid: X across, and Y up.
  save: "**5. Save** X and Y, like **printkit calibrate --save 1.5,-2**. This sheet never uses the saved offset."
  back_title: Back
  back: Hold this side toward you against a light. Read X and Y where the cross from the front falls on the grid.
  across: X, mm
  up: Y, mm
  millimetres: "{number} mm"
