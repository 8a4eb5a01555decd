"""The words that printkit puts together for the paper. `templates/words.yaml` gives them, under these names.

A phrase with placeholders is filled in with `str.format`. To add one, give it a field here and a line in that file.
"""

from typing import NamedTuple

from printkit.frozen import frozen_value


class Ordinals(NamedTuple):
    """Ordinal numbers, for the levels of spells."""

    first: str
    second: str
    third: str
    other: str


class NameWords(NamedTuple):
    """Words by which a long name is shortened."""

    title_starts: str


class ActionWords(NamedTuple):
    """The labels of an action's figures."""

    to_hit: str
    damage: str
    dice_each: str
    allowance: str
    adds_to: str
    trigger: str
    save_when: str
    rider: str
    no_phase: str


class KeyLabels(NamedTuple):
    """The labels of an action's keys, for those that a rule set's `display` leaves out."""

    to_hit: str
    damage: str
    dc: str
    save: str
    save_damage: str
    half: str
    healing: str
    applies: str
    range: str
    area: str
    recharge: str
    uses: str
    per: str
    points: str
    projectiles: str
    ap: str
    check: str
    shift: str
    shift_target: str
    spell: str
    makes: str
    attack: str
    needs_dc: str
    adds_modifier: str
    scales: str
    per_slot: str


class PeriodWords(NamedTuple):
    """The times after which an action's uses come back."""

    day: str
    rest: str
    long_rest: str
    fight: str
    round: str
    turn: str


class CardWords(NamedTuple):
    """The small print of a card."""

    phase: str
    cast: str
    when: str
    range: str
    area: str
    lasts: str
    needs: str
    gives: str
    attunement: str
    attunement_needed: str
    limit: str
    at_will: str
    concentration: str
    ritual: str
    time_or_ritual: str
    level: str


class ItemWords(NamedTuple):
    """The labels on an item's card, and its line on the DM's page."""

    rarity: str
    attuned: str
    not_attuned: str
    use: str
    cost: str
    weapon: str
    ac: str
    bonus: str
    bonus_counted: str
    versatile: str
    properties: str
    fits: str
    casts: str
    mastery: str
    charges: str
    uses: str
    pieces: str
    regains: str
    cast_from: str
    carried_by: str
    card_says: str


class SpellWords(NamedTuple):
    """The rank and the rolls on a spell's card."""

    cantrip: str
    level: str
    no_school: str
    cast_at: str
    higher_levels: str
    higher_slots: str
    named_save: str
    save: str
    spell_dc: str
    dc: str
    half: str
    heals: str
    modifier: str


class SpellListWords(NamedTuple):
    """A caster's spells on the DM's pages."""

    heading: str
    others: str
    cantrip: str
    level: str
    at_will: str
    modifier: str
    concentration: str


class SpellcastingWords(NamedTuple):
    """The list of spells in the text of a Spellcasting action."""

    attacks: str
    at_will: str
    each: str
    cantrips: str
    others: str


class UnitWords(NamedTuple):
    """Words that stay on one line with a figure."""

    after_a_figure: str
    before_a_figure: str


class KindWords(NamedTuple):
    """A kind's side, disguise, hiding and arrival."""

    ally: str
    companion: str
    seen_as: str
    hidden: str
    some_hidden: str
    one_arrives: str
    all_arrive: str
    one_more_arrives: str
    more_arrive: str


class RetinueWords(NamedTuple):
    """A PC's forms, companions and summoned creatures."""

    forms: str
    summons: str
    form: str
    companion: str
    summoned: str
    slot: str
    temp_hp: str
    left: str


class PencilWords(NamedTuple):
    """The cards that outlast a level, and the sheet of their figures."""

    level: str
    spell_attack: str
    carries: str


class CheatSheetWords(NamedTuple):
    """Spells and arrivals on the cheat sheet and the stat cards."""

    first_slots: str
    pact_slots: str
    spell_level: str
    one_arrives: str
    several_arrive: str


class HitTableWords(NamedTuple):
    """The rows of the hit table."""

    hazard: str
    rider: str
    on_a_hit: str
    cast_by: str
    more: str


class ScreenWords(NamedTuple):
    """The headings of the DM screen's own blocks."""

    round: str
    choices: str
    statuses: str
    other_statuses: str
    roll_again: str
    party: str


class TentWords(NamedTuple):
    """The DM's side of an initiative tent."""

    save_after_a_hit: str


class RoundWords(NamedTuple):
    """The track of a round's phases."""

    repeat: str


class AreaWords(NamedTuple):
    """The size and shape on an area template."""

    size: str
    size_and_width: str
    either: str
    quarter: str
    part: str
    part_of_a_quarter: str
    cone: str
    line: str
    emanation: str
    sphere: str
    cylinder: str
    radius: str
    circle: str
    cube: str
    square: str


class SheetWords(NamedTuple):
    """The small print around the pieces: captions, rulers and glue tabs."""

    page: str
    held_back_page: str
    hold_back: str
    hold_back_until: str
    icons: str
    icons_and_others: str
    inches: str
    centimetres: str
    glue_tab: str
    card_job: str
    paper_job: str


class CalibrationWords(NamedTuple):
    """The sheet that `printkit calibrate` prints."""

    title: str
    print_long_edge: str
    print_short_edge: str
    scale: str
    edge: str
    drift: str
    save: str
    back_title: str
    back: str
    across: str
    up: str
    millimetres: str


@frozen_value
class Words:
    """Every phrase, by the section of the file that holds it."""

    ordinals: Ordinals
    names: NameWords
    actions: ActionWords
    keys: KeyLabels
    periods: PeriodWords
    cards: CardWords
    items: ItemWords
    spells: SpellWords
    spell_lists: SpellListWords
    spellcasting: SpellcastingWords
    units: UnitWords
    kinds: KindWords
    retinue: RetinueWords
    pencil: PencilWords
    cheat_sheet: CheatSheetWords
    hit_table: HitTableWords
    screen: ScreenWords
    tents: TentWords
    rounds: RoundWords
    areas: AreaWords
    sheets: SheetWords
    calibration: CalibrationWords

    def ordinal(self, number: int) -> str:
        first, second, third, other = self.ordinals
        return {1: first, 2: second, 3: third}.get(number) or other.format(number=number)

    def period(self, period: str) -> str:
        """The printed form of an action's `per`. One that users made up prints as they typed it."""
        word: str = self.periods._asdict().get(period.replace(" ", "_"), period)
        return word
