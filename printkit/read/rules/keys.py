"""The keys of a rule-set file."""

from __future__ import annotations

from printkit.formulas.fields import formula_field, loop_field, words_field
from printkit.read.rules.borrowing import BORROWING
from printkit.read.rules.costs import COST
from printkit.read.rules.difficulty import DIFFICULTY
from printkit.read.rules.modules import module_names
from printkit.read.rules.order_track import ORDER_TRACK
from printkit.read.rules.standard import STANDARD
from printkit.schema.fields import Field, Keys, one_of

STAT_TYPES = ("number", "text", "prose", "flag", "dice", "choice", "numbers", "list")

STAT = Keys(
    type=Field("choice", "What kind of value it takes.", default="number", choices=one_of(*STAT_TYPES)),
    label=Field("text", "Its short name on paper."),
    about=Field("text", "What it means; editors show this."),
    default=Field("raw", "Its value when none is given."),
    aliases=Field("text", "Other names for the key.", many=True),
    choices=Field("text", "The words that a `choice` takes, or that a `number` takes besides digits.", many=True),
    synonyms=Field("raw", "Other words for choices, like {mook: minion}."),
    open=Field("flag", "True if a `choice` also takes other words.", default=False),
    least=Field("number", "The lowest number allowed."),
    most=Field("number", "The highest number allowed."),
    after=Field("text", "For a `choice`: the number that it may be typed behind, as in `level: 5 Elite`."),
    score=Field("flag", "True for an ability score, so that a modifier such as +3 is refused.", default=False),
    required=Field("flag", "True if an item of a list must have it.", default=False),
    hidden=Field("flag", "True if it only feeds formulas, and need not print.", default=False),
    lenient=Field("flag", "True if a value that cannot be read prints as text, with a warning.", default=False),
    of=Field("raw", "For a `list`: the stats of each item."),
    known=Field("raw", "For a `list`: the values that an item gets from its name alone."),
)


def _items(about: str, **fields: Field) -> Field:
    """A list whose items may be switched off with `when` and repeated with `for`."""
    control = {"when": formula_field("Leave it out unless this holds."), "for": loop_field("Repeat it.")}
    return Field("records", about, of=Keys(fields).plus(control))


_NAME = words_field("What it is called.", required=True)
_ICON = Field("icon", "Its icon.")
_COLOR = Field("color", "Its colour.", ("colour",))
_LINES = {"name": words_field("A bold lead-in."), "text": words_field("The words.")}
_ID = Field("text", "What templates know it by; by default its label, in lower case.")
_BLOCK_ID = Field("text", "What the screen's `panels` calls it; by default its name.")
_SHOWN = {
    "id": _ID,
    "label": words_field("Its short name on paper.", required=True),
    "value": formula_field("What to print."),
}
_FORMULAS = Field("raw", "Names, each with a formula.")

_DISPLAY = Keys(
    stats=_items(
        "The figures printed for each creature. Your own stats that `display` leaves out follow them.",
        **_SHOWN,
        main=Field("flag", "True for the two or three that fit on a tent or a slot.", default=False),
        is_order=Field("flag", "True if it says the same as `order`, so that a tent prints it once.", default=False),
        group=words_field("A heading over several stats, like `Saves`."),
        side=Field("choice", "Whom it is for.", default="both", choices=one_of("party", "npcs", "both")),
    ),
    details=_items(
        "Lines under a creature's name, where they have a value.",
        **_SHOWN,
        aside=Field("flag", "True if a fight seldom needs it, so that only stat cards print it.", default=False),
    ),
    scores=_items("A further row of figures for stat cards.", **_SHOWN),
    track=_items(
        "What damage crosses off.",
        **_SHOWN,
        left=formula_field("The count that a creature with `current_hp` starts at, if `value` is not its `hp`."),
        mark=formula_field("The count left at which a box is drawn heavy."),
        heals=formula_field("True if lost points may come back, so that totals are written in and not crossed off."),
        note=words_field("How to read the boxes."),
        caption=words_field("Small print under the creature's name."),
    ),
    pools=_items(
        "Boxes to tick for a creature, where they have a value.",
        **_SHOWN,
        each_round=Field(
            "flag", "True if it refills, so that the cheat sheet has a set for each round.", default=False
        ),
    ),
    tallies=_items("Boxes beside each copy's damage on the hit table; with no value, one to write in.", **_SHOWN),
    versus=_items("The party's figures to print beside the NPCs', like spell DCs.", **_SHOWN),
    order=formula_field("A creature's bonus to its place in the order."),
    roll=formula_field("An action's roll, like +5."),
    damage=formula_field("An action's damage, printed large."),
    dice=formula_field("The small print beside the damage."),
    tags=_items(
        "An action's other figures, where they have a value.",
        **_SHOWN,
        corner=Field("flag", "True for a cost, which goes in a card's corner.", default=False),
        cost=Field("text", "The one of `costs` that it says, if any. That cost's own tag takes its place."),
    ),
    needs=formula_field("The large figure in a cell of the hit table."),
    odds=formula_field("The small print under it."),
    caption=words_field("How to read the hit table."),
    target=formula_field("The small print under a target's name."),
    stand_ins=Field("raw", "Creatures that head the hit table when there is no party."),
    stand_in_attacks=Field("raw", "Actions that make its rows when no enemy has an attack."),
    sign=formula_field("The number on the stand-up sign."),
)

_ROUND = Keys(
    title=words_field("The heading of the players' face."),
    text=words_field("One line under it."),
    numbered=Field("flag", "False if the phases have no fixed order.", default=True),
    repeats=Field("number", "How often the phases come in a round.", default=1, least=1, most=6),
    repeat_name=words_field("What one such pass is called."),
    start=_items("The DM's reminders for the start of a round.", **_LINES),
    end=_items("The DM's reminders for the end of a round.", **_LINES),
    choices=_items(
        "What a player can do.", **_LINES, icon=_ICON, short=words_field("Its text in fewer words, for a hero card.")
    ),
    tips=_items("Rules that players must know, for their side of the fold-out.", **_LINES, icon=_ICON),
    by_turns=formula_field("True if creatures act in turn, so that the cheat sheet gives each one whole."),
    reroll=words_field("If the order is rolled anew each round: the die and the direction."),
    sides=formula_field("True if that roll is one for each side."),
    groups=Field("flag", "True if the copies of an NPC share that roll.", default=False),
    end_phase=Field("text", "The id of the phase that also lists traits which act at the round's end."),
    declare=words_field("If intents are written down each round: the heading for them."),
    stretches=_items(
        "Runs of rounds. Their total sets the number of rounds.",
        name=words_field("The name that players see.", required=True),
        rounds=formula_field("How many rounds.", required=True),
    ),
)

_HERO_CARD = Keys(
    caption=words_field("The small print under a PC's name."),
    tracks=formula_field("False if another aid has the boxes for damage and `pools`."),
    leaves_out=formula_field("The ids of the `display` stats that this PC's card does without."),
    spends=_items(
        "What a PC has to spend in each round; each gets a spot to cover.",
        name=_NAME,
        text=words_field("A word or two under it, like `30 ft`."),
        icon=_ICON,
        color=_COLOR,
    ),
    refresh=words_field("When those come back."),
    by_phase=formula_field("True to sort a PC's actions, spells and choices by phase."),
    in_brief=formula_field("True to leave out the text of actions, which have cards of their own."),
    choices_title=words_field("The heading of the choices that fall in no phase."),
    choices=_items(
        "What any PC can do; by default the `choices` of the round.",
        **_LINES,
        icon=_ICON,
        cost=words_field("What it costs."),
        phase=words_field("The id of the phase that it falls in."),
    ),
    rules=_items("Rules that a player must know; by default the `tips` of the round.", **_LINES),
    form_caption=words_field("The small print under the name of one of a PC's `forms`."),
    form_rules=_items("The rules on the card of such a form.", **_LINES),
)

RULESET = Keys(
    name=Field("text", "The system's name, as printed."),
    about=Field("text", "One line for `printkit list systems`."),
    aliases=Field("text", "For a built-in rule set: other names that `system:` takes.", many=True, hidden=True),
    extends=Field("raw", "A rule set to start from: a name or a path."),
    credit=Field("text", "Who made the system; printed small under its rules."),
    rulings=Field("text", "What the † in its text means; printed after the credit."),
    color=_COLOR,
    icon=_ICON,
    from_5e=Field("text", "Which figures of a 5e creature mean the same here: `all`, or a list of keys.", many=True),
    borrowing=Field("record", "How the built-in 5e monsters are fitted to this game.", of=BORROWING),
    library=Field("raw", "Its creatures and cards: a built-in library's name or a file's or folder's path, or a list."),
    module=Field(
        "choice",
        "`borrowing`, the default, fits 5e's monsters to the game. `spellcasting` also gives creatures 5e's spells.",
        choices=one_of(*module_names()),
    ),
    editions=Field("raw", "For each value of the option `edition`, the keys of this file that it changes."),
    options=Field("raw", "What `options:` takes, declared like stats."),
    stats=Field("raw", "A creature's stats."),
    action_stats=Field("raw", "An action's stats, beyond the built-in keys."),
    costs=Field("records", "What an action can spend, in the order of a turn.", of=COST),
    keys=Field("raw", "More keys for the encounter file itself, declared like stats."),
    actions=_items("Actions that creatures get from their stats.", name=_NAME, damage=formula_field("Its damage.")),
    action_cards=Field(
        "record",
        "Makes an ability card of each of a PC's actions.",
        of=Keys(
            when=formula_field("True for an action that has a card; by default, all do."),
            kind=words_field("The card's label."),
            magic=formula_field("True for a card that is magic."),
        ),
    ),
    steady=Field("text", "The stats that a new level leaves alone, so that `--pencil` prints them.", many=True),
    score_bonus=formula_field("What an ability `score` adds to dice that name it; by default `modifier(score)`."),
    attack=formula_field("True for an action that gets a row of odds."),
    harmful=formula_field("True for any other action that belongs on the hit table."),
    figures=Field(
        "record",
        "What to work out, in order. A value given in the encounter wins.",
        of=Keys(encounter=_FORMULAS, creature=_FORMULAS, action=_FORMULAS, odds=_FORMULAS, saves=_FORMULAS),
    ),
    checks=_items(
        "Rules that an encounter can break.",
        message=words_field("What is wrong.", required=True),
        hint=words_field("The fix."),
        at=Field("text", "The value whose line to name, like `zone.position`."),
        warning=Field("flag", "True to warn and go on.", default=False),
    ),
    difficulty=Field("record", "How to rate a fight, by its enemies' XP against the party's levels.", of=DIFFICULTY),
    display=Field("record", "Which figures go on paper, and how they read.", of=_DISPLAY),
    round=Field("record", "The round, for the fold-out and the tracker.", of=_ROUND),
    hero_card=Field("record", "What a PC's card has besides its own figures and actions.", of=_HERO_CARD),
    order_track=Field("record", "The track and chits for an order that is rolled anew each round.", of=ORDER_TRACK),
    phases=_items(
        "The steps of a round, in order.",
        name=_NAME,
        id=Field("text", "What an action's `phase` calls it; by default its name."),
        short=words_field("Its name on the track."),
        icon=_ICON,
        color=_COLOR,
        text=words_field("What it means, for players."),
        detail=words_field("The whole rule, for the DM; by default its `text`."),
        track=Field("flag", "False keeps it off the track, as for reactions.", default=True),
        once=Field("flag", "True if it only opens the fight, which keeps it off the round's wheel.", default=False),
        together=Field("flag", "In a game of turns, true for a phase in which all act at once.", default=False),
    ),
    statuses=_items(
        "The tokens.",
        name=_NAME,
        icon=_ICON,
        color=_COLOR,
        text=words_field("Its effect, in one line."),
        count=formula_field("How many tokens; by default, to suit the head count."),
        stacks=Field("flag", "True if it carries a number.", default=False),
        timing=words_field("When it acts."),
        marker=words_field("What marks it at the table, like `token` or `red die`."),
        die=words_field("The die that counts it, for its token."),
        needed=formula_field("Whether a kit has its tokens though nothing in it applies it; by default it has."),
        on_request=Field("flag", "True if it prints only with `all`, as for a spent marker.", default=False),
        standard=STANDARD,
    ),
    caused_statuses=_items(
        "The statuses that a fight brings other than by an action's `applies`.",
        name=words_field("Words that name a status.", required=True),
    ),
    tiles=_items(
        "Square tiles for `zone-cards`.",
        name=_NAME,
        kind=words_field("A small label."),
        icon=words_field("Its icon."),
        color=words_field("Its colour."),
        text=words_field("Its effect; without one it has a blank."),
        count=formula_field("How many."),
        round=formula_field("True for a token with round art."),
        needed=formula_field("Whether a kit has it; by default it has. A blank kit has every tile."),
    ),
    briefing=_items(
        "Lines about this encounter for the cheat sheet.",
        **_LINES,
        blank=words_field("The label of a box to write in, for a figure that nobody gave."),
    ),
    tables=_items(
        "Small reference tables.",
        name=_NAME,
        id=_BLOCK_ID,
        icon=_ICON,
        rows=Field("raw", "Lists of cells; the first is the heading."),
        text=words_field("A line under it."),
    ),
    rules=_items(
        "The reference on the screen insert, in sections.",
        name=_NAME,
        id=_BLOCK_ID,
        icon=_ICON,
        optional=formula_field("True if the table may leave these rules out."),
        items=_items(
            "Its rules.",
            **_LINES,
            brief=formula_field("True if the cheat sheet needs it for this fight."),
            standard=STANDARD,
        ),
    ),
    screen=words_field("A library of further blocks for the screen: a file's name in `rulesets/blocks/`."),
    reword=Field(
        "records",
        "Phrases to swap in the text of built-in monsters and spells.",
        of=Keys(
            phrase=Field("text", "Whole words, in any case. One `*` may stand for a word or two.", required=True),
            becomes=Field("text", "What prints instead."),
        ),
    ),
    forms=Field(
        "record",
        "Which keys the studio's forms offer only for the `party`, only for `npcs`, or never.",
        of=Keys(
            party=Field("text", "Stats that only heroes have.", many=True),
            npcs=Field("text", "Stats that only foes and allies have.", many=True),
            unused=Field("text", "Built-in keys of an action or a card that mean nothing in this game.", many=True),
        ),
    ),
    kit=_items("The aids printed by default.", name=Field("text", "An aid.", required=True)),
)

BLOCK_LIBRARY = Keys(
    extends=Field("raw", "A library to start from."),
    blocks=_items(
        "The blocks, most wanted first.",
        name=_NAME,
        id=_BLOCK_ID,
        icon=_ICON,
        color=_COLOR,
        tables=Field("raw", "Tables, each a list of rows; its first row is the heading."),
        items=_items("Its rules.", **_LINES),
        text=words_field("A line under it."),
        always=Field("flag", "True if the default screen must have it.", default=False),
        replaces=Field("text", "The rule set's rules and statuses that it makes needless.", many=True),
        statuses=Field("flag", "True if its items are fuller wordings of the statuses so named.", default=False),
    ),
)
