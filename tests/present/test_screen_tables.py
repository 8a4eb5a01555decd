import pytest

from printkit.art.headings import heading_icon
from printkit.present.aids.screen.tables import screen_table


def rolls(item):
    return [[str(roll), item] for roll in range(1, 9)]


@pytest.mark.parametrize(("item", "columns"), [("i" * 20, 4), ("W" * 14, 2)])
def test_a_list_is_folded_by_the_width_of_its_items_and_not_by_their_letters(item, columns):
    assert {len(row) for row in screen_table(None, rolls(item), rolled=True).rows} == {columns}


@pytest.mark.parametrize(("cell", "wide"), [("i" * 20, False), ("W" * 12, True)])
def test_a_table_is_wide_by_the_width_of_its_cells(cell, wide):
    assert screen_table(None, [[cell] * 4]).wide is wide


def test_a_figure_is_told_from_its_unit_and_leads_the_words_beside_it():
    [[far, words, cost]] = screen_table(None, [["400 ft", "A long way", "5 gp"]]).rows
    assert (far.figure, far.text, far.align) == ("400", "ft", "center")
    assert (words.figure, words.align) == (None, "left")
    assert (cost.figure, cost.align) == ("5", "right")


@pytest.mark.parametrize(
    ("heading", "icon"), [("Healing spells", "heart-pulse"), ("The GM’s rulings", "scale-balance"), ("Xyzzy", None)]
)
def test_a_heading_takes_the_first_icon_that_one_of_its_words_suggests(heading, icon):
    assert heading_icon(heading) == icon
