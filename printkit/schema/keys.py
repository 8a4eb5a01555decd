"""The keys of an encounter file that every rule set shares."""

from __future__ import annotations

from typing import Any

from printkit import limits, units
from printkit.schema.fields import Field, Keys, one_of

ABILITIES = {
    "strength": "str",
    "dexterity": "dex",
    "constitution": "con",
    "intelligence": "int",
    "wisdom": "wis",
    "charisma": "cha",
}

# The usual other names of stats. Any rule set that declares the stat gets them.
SYNONYMS: dict[str, tuple[str, ...]] = {
    "ac": ("armor class", "armour class", "armor", "armour"),
    "hp": ("hit points", "hitpoints", "health", "max hp", "hp max", "max hit points"),
    "speed": ("spd",),
    "level": ("lvl", "lv"),
    "initiative": ("init", "initiative bonus", "initiative modifier"),
    "passive_perception": ("passive", "pp", "passive wisdom"),
    "saves": ("saving throws",),
    "to_hit": ("attack bonus", "atk bonus", "attack modifier", "attack mod", "hit bonus", "tohit", "hit"),
    "dc": ("save dc", "spell dc", "spell save dc"),
    "ap": ("action points",),
    "fort": ("fortitude",),
    "ref": ("reflex",),
    "wil": ("will", "willpower"),
    "def": ("defense", "defence"),
    "mdef": ("magic defense", "magic defence", "m def"),
    "defense": ("defence", "defenses", "defences"),
    "surges": ("healing surges",),
    **{short: (name,) for name, short in ABILITIES.items()},
}

_NAME = Field("text", "What it is called.", required=True)
_TEXT = Field("prose", "What it does. **Bold** and *italic* are styled.", ("desc", "description", "effect"))
_COUNT = Field("number", "How many copies.", ("qty", "quantity", "copies"), 1, least=1, most=limits.COUNT)
_COLOR = Field("color", "A theme colour such as `teal`, or a quoted one such as '#a02030'.", ("colour",))
_ICON = Field("icon", "A name from `printkit list icons`, or the path of an SVG file.")
_PORTRAIT = Field("path", "A PNG, JPEG or WebP picture.", ("image", "picture"))
_NOTES = Field("prose", "For the DM's eyes only. **Bold** and *italic* are styled.", ("note", "desc", "description"))
SAVES = one_of(*ABILITIES.values(), **ABILITIES)


def made_lenient(keys: Keys, but: str = "") -> Keys:
    """A sheet may have a column of its own with any of these names, except those that printkit has always read."""
    return Keys({key: field._replace(lenient=key not in but.split()) for key, field in keys.items()})


ACTION = Keys(
    name=_NAME,
    to_hit=Field("number", "The attack bonus.", SYNONYMS["to_hit"]),
    damage=Field("dice", "Like `7`, `2d6+3 slashing`, `1d8+STR` or `1d8 piercing plus 2d6 fire`.", ("dmg",)),
    dc=Field("number", "The number that a save must reach.", SYNONYMS["dc"], least=0),
    save=Field("choice", "Which save resists it, like `dex`.", ("saving throw",), choices=SAVES, open=True, after="dc"),
    spell=Field("flag", "True if it is a spell.", default=False),
    cost=Field("choice", "What it spends: one of the rule set's `costs`.", open=True),
    uses=Field("number", "How many times it can be used; prints boxes to tick.", least=0, most=limits.USES),
    per=Field(
        "choice",
        "When its `uses` come back; prints like 3/day. For a spell, a day.",
        choices=one_of("day", "rest", "long rest", "fight", "round", "turn"),
        open=True,
    ),
    recharge=Field("recharge", "The lowest d6 that recharges it: 5 means 5-6.", least=1, most=6),
    range=Field("text", "Its reach or range, as you want it printed."),
    text=_TEXT,
    phase=Field("text", "The phase that it falls in, if not the usual one."),
    points=Field("number", "How many of its `cost` it spends, as with legendary uses.", least=1, most=limits.USES),
    makes=Field("numbers", "A multiattack's counts, like {Bite: 1, Claw: 2}.", least=1, most=limits.USES),
    applies=Field("text", "The status that it gives."),
    area=Field("text", "What it covers, like `20 ft sphere`, `15 ft cone` or `60x5 ft line`."),
    save_damage=Field("dice", "What failing the save after a hit adds."),
    half=Field("flag", "True if passing the save halves the damage.", default=False),
    healing=Field("dice", "The hit points that it restores."),
    trigger=Field("text", "What sets it off, like `it dies`."),
    adds_to=Field("text", "The attack whose hit gains this damage or save, as with a charge."),
    projectiles=Field("number", "How many darts or rays it has. `damage` is that of one.", least=1, most=limits.USES),
    rider_when=Field("text", "When its save, status or `rider_damage` follows, like `with advantage`."),
    rider_damage=Field("dice", "What a hit adds at those times."),
)
ACTION = made_lenient(
    ACTION, but="name to_hit damage dc save spell cost uses recharge range text phase points makes applies"
)

NAMED = Keys(name=_NAME, text=_TEXT)
TRAIT = NAMED.plus(
    {
        "cost": ACTION["cost"]._replace(about="What it spends, if using it takes anything."),
        **{key: ACTION[key] for key in ("uses", "per", "dc", "save", "damage", "half", "area", "applies")},
        **{key: ACTION[key] for key in ("trigger", "adds_to")},
        "for_player": Field(
            "flag", "True if a PC's hero card has its text, and the DM's pages only name it.", default=False
        ),
    }
)
TRAIT = made_lenient(TRAIT, but="name text")

# A hazard has these, and any key of an action.
HAZARD = Keys(
    name=_NAME,
    notice=Field("number", "The DC to spot it.", ("spot", "detect"), least=0),
    disarm=Field("text", "The DC to disarm it, or how that is done.", ("disable",)),
)

CARD = Keys(
    kind=Field("text", "A free label, such as `ability` or `item`.", ("type",)),
    count=_COUNT,
    icon=_ICON,
    portrait=_PORTRAIT,
    color=_COLOR,
    magic=Field("flag", "True if its damage is magic.", default=False),
)

# Any card may have these, and so may an action that becomes one.
CARD_WORDS = Keys(
    flavor=Field("prose", "Words in italics under its text.", ("flavour", "flavor text", "flavour text")),
    footer=Field("text", "Small print at its foot, such as a set and its version."),
)

# Any card may have these too, unless its system's actions use the name.
SPELL = Keys(
    {
        "from": Field("text", "A spell to start from: one in a spellbook, or a built-in one."),
        "if_unknown": Field("raw", "Keys that it takes if no book has its `name`; for a spell, with `spell: true`."),
        "back": Field("prose", "Text for its back, or the path of a picture."),
        "level": Field("level", "A spell's level; 0 or `cantrip` for a cantrip.", ("spell level", "lvl")),
        "school": Field("text", "A spell's school."),
        "casting_time": Field("text", "Like `1 action` or `10 min`.", ("cast time",)),
        "components": Field("text", "Like `V, S, M`."),
        "duration": Field("text", "Like `instant` or `1 min`."),
        "concentration": Field("flag", "True if it needs concentration.", default=False),
        "ritual": Field("flag", "True if it can be cast as a ritual.", default=False),
        "upcast": Field("prose", "What a higher slot adds.", ("higher level", "higher levels", "at higher levels")),
        "per_slot": Field("dice", "The dice, or the number of `projectiles`, that each higher `level` adds."),
        "needs_dc": Field(
            "flag", "True if its text calls for the caster's DC, though it has no `save`.", default=False
        ),
        "attack": Field(
            "choice", "The spell attack that its caster makes.", choices=one_of("melee", "ranged"), open=True
        ),
        "adds_modifier": Field("flag", "True if the casting modifier is added to its dice.", default=False),
        "scales": Field(
            "flag", "True for a cantrip whose dice or `projectiles` grow at levels 5, 11 and 17.", default=False
        ),
        "utility": Field("flag", "True if it seldom matters in a fight, so the DM's pages name it.", default=False),
        "at_will": Field("flag", "True if it is cast with no slot.", default=False),
        "limit": Field("text", "A limit for this caster, like `self only`, or `by` and an action's name."),
        "summons": Field("text", "For a PC's spell: the creatures whose cards join it, like `2 Skeletons`.", many=True),
        "rarity": Field("text", "An item's rarity."),
        "attunement": Field("flag_or_text", "True if an item needs attunement, or who can attune to it."),
    }
)
SPELL = made_lenient(SPELL)

# Any card may have these, whether or not its system's actions do.
CARD_FIGURES = Keys(
    ap=Field("number", "Its cost in action or ability points.", least=0),
    check=Field("number", "The roll that its status needs."),
    shift=Field("number", "How far it moves its user."),
    shift_target=Field("number", "How far it moves its target."),
)

SIZES = {"tiny": 0.75, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}  # inches on the grid

CREATURE = Keys(
    {
        "name": _NAME._replace(aliases=("character", "character name", "monster", "monster name", "creature")),
        "count": _COUNT,
        "from": Field("text", "A creature to start from: one in a bestiary, or a built-in monster."),
        "from+": Field("text", "Further creatures to take from, for what `from` does not give.", many=True),
        "from_if_known": Field("text", "Like `from`, but no error if there is no such creature."),
        "alias": Field("text", "The name that players see."),
        "player": Field("text", "Who plays this character.", ("player name",)),
        "ally": Field("flag", "True for a friendly NPC.", ("friendly",), False),
        "arrives": Field(
            "number", "The round in which it joins the fight.", ("arrives in round",), least=1, most=limits.ROUNDS
        ),
        "hidden": Field("flag", "True if it is there from the start, but players do not know it.", default=False),
        "current_hp": Field(
            "number", "The hit points that it has left as the fight starts.", ("hp left", "current hit points"), least=0
        ),
        "size": Field("choice", "Sets the size of its token.", choices=one_of(*SIZES, **{s[0]: s for s in SIZES})),
        "type": Field("text", "What kind of creature it is, like `undead`; picks its icon."),
        "color": _COLOR,
        "icon": _ICON,
        "portrait": _PORTRAIT,
        "notes": _NOTES,
        "traits": Field("records", "Each a name, or a `name` and `text`.", of=TRAIT),
        "traits+": Field("records", "Traits to add to those that `from` gives.", of=TRAIT),
        "traits-": Field("records", "Names of traits to leave out of those that `from` gives.", of=TRAIT),
        "actions": Field("records", "What it can do.", ("attacks",), of=ACTION),
        "actions+": Field("records", "Actions to add to those that `from` gives.", of=ACTION),
        "actions-": Field("records", "Names of actions to leave out of those that `from` gives.", of=NAMED),
        "forms": Field("raw", "The creatures that a PC can turn into, each with a card."),
        "companions": Field("raw", "A PC's own creatures: allies in every fight, each with a card."),
        "items": Field(
            "raw", "What a PC carries, written like `treasure`. Its cards change none of the PC's figures.", default=()
        ),
        "written_for": Field(
            "choice", "Marks figures as 5e's, so that other rule sets take only what fits.", choices=one_of("5e")
        ),
    }
)
CREATURE = made_lenient(
    CREATURE, but="name count from alias player ally size type color icon portrait notes traits actions"
)

STATUS = Keys(
    count=_COUNT._replace(about="How many tokens; 0 for none.", default=None, least=0),
    icon=_ICON,
    color=_COLOR,
    text=_TEXT,
)

_EVENT = Keys(
    round=Field("number", "The round in which it happens.", least=1, most=limits.ROUNDS, required=True),
    text=_TEXT._replace(about="What happens.", required=True),
)

TABLE = Keys(
    name=_NAME._replace(aliases=("title",)),
    rows=Field("raw", "A list of texts, a list of rows of cells, or a CSV or XLSX file.", ("file", "items", "entries")),
    die=Field("text", "Numbers the rows for this roll, like `d6`, `d100`, `2d6` or `d66`.", ("dice", "roll")),
    heading=Field("flag", "True if the first row names the columns; by default, judged by its cells.", ("header",)),
    text=_TEXT._replace(about="A line under it."),
    icon=_ICON,
    color=_COLOR,
)

CARD_TABLE = Keys({key: TABLE[key] for key in ("rows", "die", "heading", "text")})

EQUIPMENT = Keys(
    dice=Field("dice", "A weapon's damage dice."),
    damage_type=Field("text", "The type of that damage."),
    versatile=Field("dice", "Its dice in two hands."),
    range=Field("text", "How far it shoots or is thrown."),
    ac=Field("number", "The AC that armor gives.", least=0),
    ac_note=Field("text", "What is added to that, like `+ Dex`."),
    ac_bonus=Field("number", "What a shield adds to AC."),
    properties=Field("text", "Like `finesse, light`."),
    mastery=Field("text", "The name of a weapon's mastery."),
    text=_TEXT._replace(about="A rule of its own."),
)

# Any card may have these too, unless its system's actions use the name.
ITEM = Keys(
    charges=Field("text", "How many charges it has. Up to 20 print as boxes; more, or dice, as one to write in."),
    regains=Field("text", "The charges that come back, like `1d6+1 at dawn`."),
    casts=Field(
        "raw", "The spells that it casts, written like a creature's `spells`. Each gets a spell card.", default=()
    ),
    fits=Field("text", "The weapon or armor that it is, like `Longsword`; or all that it can be.", many=True),
    bonus=Field("number", "What it adds to attack and damage rolls, or to AC."),
    equipment=Field("record", "Figures that replace those of the weapon or armor that it `fits`.", of=EQUIPMENT),
    table=Field("raw", "A table under its text: its `rows`, and perhaps a `die`."),
    remark=Field("text", "Words for the DM's page alone, such as where it lies or what it is worth."),
    curse=Field("prose", "Its secret. It prints on the DM's page, and never on the card."),
    alias=Field("text", "The name on its card, where the true one is a secret."),
    passes_for=Field("text", "The item whose card players get in its place."),
)
ITEM = made_lenient(ITEM)

MAP = Keys(
    image=Field("path", "A PNG, JPEG or WebP picture, or a Universal VTT file.", ("file", "picture"), required=True),
    squares=Field("text", "Its columns and rows, like `22x30`. By default, from its file, its grid or its name."),
    across=Field("text", "Its columns alone, like `22` or `22.5`, in place of `squares`."),
    corner=Field("text", "Where two grid lines cross, in pixels from its top left, like `12,30`."),
    part=Field("text", "The squares to print, by two corners, like `C4:P18`. By default, all."),
    grid=Field("flag", "True to draw a grid over it. By default, only with `saver` ink."),
    square=Field("length", "The side of a printed square.", default=units.INCH),
)

PRINT = Keys(
    paper=Field("paper", "letter, a4, legal, a3, a5, tabloid, or a size like 200x280mm.", default=(612.0, 792.0)),
    margin=Field(
        "margin",
        "The edges that the printer cannot reach: one length, or the long sides and then the two ends.",
        default=units.Margin(18.0, 36.0),
    ),
    ink=Field(
        "choice",
        "color, gray, or saver for outlines only.",
        default="color",
        choices=one_of("color", "gray", "saver", colour="color", grey="gray"),
    ),
    theme=Field("raw", "classic, tome or slate, or the path of a theme file."),
    large_print=Field("flag", "Set what players read at 12 pt or more. Their cards grow to suit.", default=False),
    pencil=Field("flag", "Print what a new level changes as boxes, on every piece of card.", default=False),
    duplex=Field(
        "choice",
        "Card backs: none, fold (beside the front), or on the reverse, flipped on the long or short edge.",
        default="none",
        choices=one_of("none", "fold", "long", "short", long_edge="long", short_edge="short"),
    ),
    offset=Field("offset", "X,Y: moves the backs right and up, as seen on the back page.", default=(0.0, 0.0)),
    bleed=Field("length", "How far the art runs past each cut.", default=0.0),
    gap=Field("length", "The least space between cards and other pieces.", default=0.0),
    marks=Field(
        "choice",
        "Registration marks for a cutting machine: none or silhouette.",
        default="none",
        choices=one_of("none", "silhouette"),
    ),
    pack=Field("flag", "Also write two print jobs, of card stock and plain paper, on few sheets.", default=False),
    new=Field("flag", "Pack, and leave out of the print jobs what `printkit printed` has recorded.", default=False),
    format=Field(
        "choice",
        "pdf, png (300 dpi), svg (cut paths), cards (print shop) or tabletop (Tabletop Simulator); one or several.",
        ("formats",),
        ["pdf"],
        choices=one_of("pdf", "png", "svg", "cards", "tabletop"),
        many=True,
    ),
    merge=Field("flag", "Also write the whole kit as one bookmarked PDF.", default=False),
    encoding=Field("encoding", "The code page of files that are not Unicode, like cp1250."),
    strict=Field("flag", "Treat warnings as errors.", default=False),
    fonts=Field("path", "TrueType files to try for characters that the built-in fonts lack.", many=True),
)

ENCOUNTER = Keys(
    system=Field("raw", "A name from `printkit list systems`, or the path of a rule-set file.", ("ruleset",)),
    title=Field("text", "The encounter's name, printed on the DM's pages.", ("name",)),
    party=Field("raw", "The player characters: a list, or a file of one.", ("players", "pcs", "heroes", "characters")),
    bestiary=Field("raw", "Files or folders that `from:` searches before the built-in monsters.", ("bestiaries",)),
    spellbook=Field("raw", "Files or folders of spells, searched before the built-in ones.", ("spellbooks",)),
    npcs=Field("raw", "Enemies and allies: a list, or a file of one.", ("monsters", "enemies", "foes", "creatures")),
    fights=Field("raw", "Several fights, each written out or an encounter file.", ("encounters",)),
    options=Field("raw", "The rule set's own options."),
    rounds=Field("number", "How many rounds the round tracker counts.", default=10, least=1, most=limits.ROUNDS),
    events=Field("records", "What happens in which round. For the DM only.", of=_EVENT),
    hazards=Field("raw", "Traps and dangers, each with a `name`. For the DM only.", ("traps",)),
    treasure=Field(
        "raw",
        "What there is to win: each a name, or a card's keys. A magic item, or one with `text`, is also a card.",
        ("loot",),
    ),
    map=Field("raw", "The battle map: its file, or its `image` and other keys.", ("battle map", "battlemap")),
    notes=_NOTES,
    statuses=Field("raw", "Changes or adds to the rule set's statuses: a count, or `count icon color text`."),
    cards=Field("raw", "Ability and item cards: a list, or a file of one."),
    tables=Field("raw", "Your own tables for the DM screen, each with a `name` and `rows`."),
    aids=Field("raw", "Which aids to print, each a name or {name: {options}}. By default, the rule set's kit."),
    **{
        "aids+": Field("raw", "Aids to print besides those, or options for one of them; written like `aids`."),
        "aids-": Field("raw", "Names of aids to leave out. Their options stay, for `--aid`."),
    },
    print=Field("record", "How to print. A flag on the command line beats these.", of=PRINT),
)


def value_unless_declared(record: dict[str, Any], key: str, keys: Keys) -> Any:
    """A built-in key's value, or its default where a rule set has taken the name for a stat of its own."""
    return (CREATURE if key in CREATURE else ACTION).defaults[key] if keys[key].label else record[key]
