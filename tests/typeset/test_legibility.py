"""Over all aids: text keeps clear of cuts and folds, no word breaks, and large print is large."""

import math
import re

import paper
import pypdfium2
import pytest
from lettering import clearances, kit_of, marks, sizes
from make_gallery import EXAMPLE_OF
from plain import write_aid

from printkit.art.drawing import Text
from printkit.files.search import SearchPath
from printkit.typeset.boxes.text import Paragraph

LONG_NAMES = """
system: scs
party: [{name: Quillathandria Moonwhisper, spells: [Prestidigitation]}, {name: Gwyn}]
npcs: [2 Pseudodragon, Tyrannosaurus Rex, Adult Green Dragon]
cards: [{name: Incomprehensibility, kind: transmogrification, text: It lasts., range: Indistinguishable}]
"""
SMALL_PIECES = [
    *({aid: {"size": "mini"}} for aid in ("spell-cards", "ability-cards")),
    {"creature-tokens": {"style": "standee"}},
    *("initiative-tents", "stat-cards", "order-track", "hero-cards", "area-templates"),
]
CLEAR = 2 * paper.MM - 0.15
CREDIT = 6.5


@pytest.fixture
def broken_words(monkeypatch):
    """Collects each stretch of a drawn line that is no whole word of its paragraph."""
    found, draw = [], Paragraph.draw_content

    def words(text):
        return set(re.split(r"[\s/-]+", text)) - {""}

    def watched(self, out, x, y, width, height):
        whole = words("".join(run.text for run in self.runs))
        for line in self.lines_for(width)[0]:
            found.extend(words("".join(text for _, text, _ in line.parts)) - whole)
        draw(self, out, x, y, width, height)

    monkeypatch.setattr(Paragraph, "draw_content", watched)
    return found


def too_near(kit):
    pieces = {id(piece): piece for piece in kit.pieces if not piece.is_page}.values()
    return {(piece.aid, text) for piece in pieces for text, apart in clearances(piece) if apart < CLEAR}


@pytest.mark.parametrize("aid", SearchPath().aids())
def test_text_keeps_clear_of_cuts_and_folds_and_its_words_whole(desk, aid, broken_words):
    kit = kit_of(desk, paper.example(EXAMPLE_OF[aid]), aid=aid)
    assert kit.pieces and too_near(kit) == set() and broken_words == []


@pytest.mark.parametrize("theme", ["classic", "tome", "slate"])
def test_so_do_long_names_on_small_pieces(desk, theme, broken_words):
    kit = kit_of(desk, LONG_NAMES, aids=SMALL_PIECES, theme=theme)
    assert too_near(kit) == set() and broken_words == []


@pytest.mark.parametrize("word, lines", [("Moonwhisper", 1), ("Moonwhisper" * 3, 4)])
def test_a_word_is_narrowed_to_its_line_unless_that_would_make_it_unreadable(desk, word, lines):
    write_aid(desk, "tag", f"{{front: {{column: [{{text: {word}, width: 35pt}}]}}}}", "size: 2in")
    (piece,) = kit_of(desk, "system: 5e", aid="tag").pieces
    drawn = "\n".join(text for text, _ in sizes(piece.front)).split("\n")
    assert "".join(drawn) == word and len(drawn) == lines
    assert min(size for _, size in sizes(piece.front)) == 7


@pytest.mark.parametrize("theme", ["classic", "tome", "slate"])
def test_the_dagger_is_raised_off_the_line_that_a_t_stands_on(desk, theme):
    cards = "system: 5e\ncards: [{name: Trip†, text: '**It** falls†'}]"
    pdf = desk.build(cards, aid="ability-cards", theme=theme)["ability-cards"]
    letters = paper.letters(pypdfium2.PdfDocument(pdf)[0])
    daggers = [(letters[at - 2][1], box, size) for at, (letter, box, size, _) in enumerate(letters) if letter == "†"]
    assert len(daggers) == 2
    assert all(box[1] - before[1] > 0.2 * size for before, box, size in daggers)


@pytest.mark.parametrize("aid", SearchPath().aids())
def test_large_print_sets_what_players_read_at_12_pt(desk, aid, broken_words):
    kit = kit_of(desk, paper.example(EXAMPLE_OF[aid]), aid=aid, large_print=True)
    assert [each for each in kit.diagnostics if each.severity == "warning"] == [] and broken_words == []
    assert too_near(kit) == set()
    if kit.aids[0].audience == "players":
        texts = [(text, at) for piece in kit.pieces for text, at in marks(piece.front) if isinstance(text, Text)]
        small = [text for text, at in texts if text.size * math.hypot(*at[2:4]) < 11.99]
        assert texts and [text.text for text in small if text.size > CREDIT] == []


def test_large_print_leaves_the_dms_pages_and_the_grid_alone(desk):
    fight, aids = "system: 5e\nnpcs: [Goblin]\n", ["cheat-sheet", "creature-tokens", "initiative-tents"]
    usual = kit_of(desk, fight, aids=aids)
    large = kit_of(desk, fight + "print: {large_print: true}", aids=aids)
    assert [piece.size for piece in large.pieces] == [piece.size for piece in usual.pieces]
    assert large.pieces[0].fingerprint == usual.pieces[0].fingerprint
    assert dict(sizes(large.pieces[-1].front))["AC"] == dict(sizes(usual.pieces[-1].front))["AC"]


@pytest.mark.parametrize("options, width", [({}, 252), ({"size": "poker"}, 180)])
def test_cards_grow_in_large_print_unless_their_size_is_given(desk, options, width):
    cards = "system: 5e\ncards: [{name: Trip, text: It falls.}]"
    (card,) = kit_of(desk, cards, aids={"ability-cards": options}, large_print=True).pieces
    assert card.size[0] == pytest.approx(width) and min(size for _, size in sizes(card.front)) > 11.99


def test_a_piece_with_no_room_for_large_print_says_so_and_still_prints(desk):
    write_aid(desk, "tag", "{front: {text: Down you go and there you stay}}", "size: 40x36pt", audience="players")
    kit = kit_of(desk, "system: 5e", aid="tag", large_print=True)
    assert len(kit.pieces) == 1 and "no room for large print" in kit.diagnostics[0].message
