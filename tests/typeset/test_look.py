"""Themes, and the pieces that players see."""

import json
import re

import paper
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paper import MM, ROOT, SYSTEMS, example, views_of

from printkit import units

THEMES = ["classic", "tome", "slate"]


def tag(desk, front, size="60x20mm"):
    desk.write("layouts/tag.yaml", f"size: {size}")
    desk.write("templates/tag.yaml", f"title: Tag\npieces:\n  - front: {front}")
    return desk.build("system: 5e\naids: [tag]")["tag"]


def type_sizes(page):
    return {round(size, 1) for _, _, size, _ in paper.letters(page)}


@pytest.mark.parametrize(("size", "shown"), [("90x20mm", "Bartholomew"), ("25x20mm", "Bart"), ("10x20mm", "Z")])
def test_first_takes_the_first_choice_that_is_narrow_enough(desk, size, shown):
    pdf = tag(desk, "{size: display, first: [Bartholomew, Bart, Z]}", size)
    assert paper.text(pdf).split()[0] == shown and paper.spots(pdf, shown)[0][2] == 26


def test_first_keeps_to_its_height(desk):
    long = " ".join(["word"] * 40)
    assert paper.text(tag(desk, f"{{column: [{{grow: 1, first: [{long}, Short]}}]}}", "40x10mm")).startswith("Short")
    assert paper.text(tag(desk, f"{{column: [{{grow: 1, first: [{long}, Short]}}]}}", "40x60mm")).startswith("word")


def test_a_named_size_shrinks_only_to_another(desk):
    pdf = tag(desk, "{text: Bartholomew, size: display}", "45x20mm")
    assert paper.spots(pdf, "Bartholomew")[0][2] == 16


def test_a_name_follows_the_rim_of_its_token(desk):
    pdf = desk.build("system: 5e\nnpcs: [Giant Wolf Spider]\naids: [creature-tokens]")["creature-tokens"]
    angles = [angle for *_, angle in paper.letters(pypdfium2.PdfDocument(pdf)[0])[:15]]
    assert 45 < angles[0] < 135 and 225 < angles[-1] < 315 and len(set(angles)) == 15


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(
    ("system", "sheet", "ink"), [("scs", "letter", "color"), ("illevar", "a4", "gray"), ("5e", "a4", "saver")]
)
def test_every_theme_is_fit_to_print_in_few_sizes(desk, theme, system, sheet, ink):
    kit = desk.build(example(system), theme=theme, paper=sheet, ink=ink)
    assert {name: paper.print_faults(pdf) for name, pdf in kit.items()} == dict.fromkeys(kit, [])
    sizes = {name: max(len(type_sizes(page)) for page in pypdfium2.PdfDocument(pdf)) for name, pdf in kit.items()}
    assert {name: count for name, count in sizes.items() if count > 8} == {}


def test_built_in_templates_name_their_type_sizes_and_count_no_letters():
    faults = [
        (path.name, found[0])
        for path in ROOT.glob("templates/**/*.yaml")
        for found in re.finditer(
            r"\bsize: \"?(\{\{ )?\d.*|(name|text|shown|mark|label|known_as)\)?\|length", path.read_text("utf-8")
        )
    ]
    assert faults == []


@pytest.mark.parametrize(("theme", "face"), [("classic", b"FiraSans"), ("tome", b"Spectral"), ("slate", b"Barlow")])
def test_a_theme_brings_its_faces_and_lacks_no_greek_or_cyrillic(desk, theme, face):
    fight = "system: scs\nparty: [{name: Αριάδνη}, {name: Ярослава}]"
    pdf = desk.build(fight, theme=theme, aid="cheat-sheet")["cheat-sheet"]
    assert face in pdf.read_bytes() and paper.lacking(pdf, "Αριάδνη", "Ярослава") == []


def test_a_theme_file_extends_a_named_one_and_its_colours_can_be_used(desk):
    desk.write("mine.yaml", "extends: tome\ncolors: {moss: '#c80064'}")
    fight = "system: 5e\nnpcs: [{name: Orc, color: moss}]\naids: [initiative-tents]"
    for pdf in (desk.build(fight + "\nprint: {theme: mine.yaml}"), desk.build(fight, theme="mine.yaml")):
        assert b"Spectral" in pdf["initiative-tents"].read_bytes()
        assert (200, 0, 100) in {color for _, color in paper.picture(pdf["initiative-tents"]).getcolors(1 << 20)}


@pytest.mark.parametrize(
    ("theme", "content", "says"),
    [
        ("tomb", "", "did you mean `tome`"),
        ("mine.yaml", "extends: mine.yaml", "extends itself"),
        ("gone.yaml", "", "does not exist"),
    ],
)
def test_a_bad_theme_names_its_cause(desk, theme, content, says):
    desk.write("mine.yaml", content)
    assert says in desk.fault(f"system: scs\nprint: {{theme: {theme}}}")


LETTER = (
    "system: illevar\naids: [ability-cards]\ncards: [{name: Letter, text: Turn over., back: Meet at the weir.}, Rope]"
)


def test_a_cards_own_back_lands_behind_it(desk):
    pdf = desk.build(LETTER, duplex="long")["ability-cards"]
    front, back = paper.spots(pdf, "Turn")[0], paper.spots(pdf, "Meet", 1)[0]
    assert abs((612 - back[0]) - front[0]) < 180 and "weir" not in paper.pages(pdf)[0]


def test_with_no_backs_an_own_back_is_a_card_of_its_own(desk):
    (page,) = paper.pages(desk.build(LETTER)["ability-cards"])
    assert "Meet at the weir" in page


def test_a_picture_on_a_back_is_found_beside_the_file(desk):
    from PIL import Image

    desk.write("maps/x", "")
    Image.new("RGB", (300, 400), (200, 0, 100)).save("maps/map.png")
    desk.write("maps/deck.yaml", "- {name: Map, back: map.png}")
    pdf = desk.build("system: 5e\naids: [ability-cards]\ncards: maps/deck.yaml", duplex="long")["ability-cards"]
    assert b"/DCTDecode" in pdf.read_bytes() and "map.png" not in paper.text(pdf)


def test_long_text_runs_on_to_the_cards_back_first(desk):
    words = " ".join(f"w{n}x" for n in range(230))
    fight = f"system: illevar\naids: [ability-cards]\ncards: [{{name: Saga, text: {words}}}]"
    front, back = paper.pages(desk.build(fight, duplex="long")["ability-cards"])
    assert front.count("Saga") == back.count("Saga") == 1 and "w0x" in front and "w229x" in back


@pytest.mark.parametrize(("base", "across"), [("32mm", 32 * MM), ("0.75in", 54)])
def test_a_tokens_base_takes_any_length(desk, base, across):
    pdf = desk.build("system: 5e\nnpcs: [2 goblins]", aids={"creature-tokens": {"size": base}})["creature-tokens"]
    first, second = paper.spots(pdf, "Goblin")
    assert second[0] - first[0] == pytest.approx(across, abs=0.01)  # neighbours share a cut


def test_a_kind_that_shares_initiative_has_one_tent_unless_asked(desk):
    fight = "system: 5e\nnpcs: [3 goblins, Ogre, 2 goblins]"
    assert paper.text(desk.build(fight, aid="initiative-tents")["initiative-tents"]).count("Scimitar") == 1
    each = desk.build(fight, aids={"initiative-tents": {"each": True}})["initiative-tents"]
    assert paper.text(each).count("Scimitar") == 5


def test_a_tent_says_how_many_actions_it_leaves_out(desk):
    actions = [{"name": f"Terrible manoeuvre {n}", "to_hit": 3, "damage": "d6"} for n in range(30)]
    actions.append({"name": "Breath", "dc": 12, "damage": "6d6", "recharge": 5})
    fight = f"system: 5e\nnpcs: [{{name: Boss, actions: {json.dumps(actions)}}}]"
    printed = paper.text(desk.build(fight, aid="initiative-tents")["initiative-tents"])
    assert "Breath" in printed and f"and {30 - printed.count('Terrible')} more" in printed


@pytest.mark.parametrize("rounds", [14, 20, 33])
def test_the_fold_out_counts_every_round_and_names_no_fight(desk, rounds):
    pdf = desk.build(f"system: scs\ntitle: Ambush\nrounds: {rounds}", aid="action-cycle")["action-cycle"]
    assert {str(number) for number in range(1, rounds + 1)} <= set(paper.text(pdf).split())
    assert "Ambush" not in paper.text(pdf)


def test_each_spot_on_a_turn_order_card_takes_a_one_inch_token(desk):
    pdf = desk.build("system: illevar\nparty: [Maren]", aid="turn-order-cards")["turn-order-cards"]
    first, second = paper.spots(pdf, "STATUS")
    assert second[0] - first[0] >= 72 and len(paper.spots(pdf, "ACTED")) == 1


def test_marks_stay_apart_when_a_names_letters_run_out(desk):
    encounter = desk.load(
        "system: illevar\nnpcs: [{name: Orc Archer}, {name: Orca}, {name: Ocr}, {name: Oc}, {name: Orc}]"
    )
    assert len({each.mark for each in views_of(encounter).copies}) == 5


NAMES = st.sampled_from(
    ["Goblin", "Gnoll", "Orc", "Orc Archer", "Wm", "Will-o'-Wisp", "Sir Reginald Wolfsbane-Montmorency III", "Жаба"]
)
CAST = st.lists(st.tuples(NAMES, st.sampled_from([1, 2, 11]), st.sampled_from(["tiny", "medium", "large"])), max_size=3)


@settings(max_examples=12)
@given(
    st.sampled_from(SYSTEMS),
    st.sampled_from(sorted(units.PAPERS)),
    st.sampled_from(THEMES),
    st.lists(NAMES, max_size=6),
    CAST,
)
def test_any_ordinary_cast_builds_on_any_named_paper(system, sheet, theme, party, cast):
    from printkit import pipeline
    from printkit.files.filesystem import MemoryFiles
    from printkit.read.flags import read_flags

    npcs = [{"name": name, "count": count, "size": size} for name, count, size in cast]
    fight = {"system": system, "party": [{"name": name} for name in party], "npcs": npcs}
    for aids in ([], ["creature-tokens", "initiative-tents", "turn-order-cards"]):
        files = MemoryFiles({str(ROOT / "fight.yaml"): json.dumps(fight)})
        flags = read_flags(paper=sheet, theme=theme, margin="10mm", aids=aids)
        assert pipeline.make(pipeline.load(ROOT / "fight.yaml", files, flags)).aids


def test_letters_are_kerned_as_they_are_measured_and_still_copy(desk):
    pdf = tag(desk, "{text: AVATAR office, size: display, align: right}", "90x20mm")
    kerned = paper.letters(pypdfium2.PdfDocument(pdf)[0])
    assert paper.text(pdf).startswith("AVATAR office")
    assert kerned[1][1][0] < kerned[0][1][2]  # the V reaches over the A's foot
    plain = paper.letters(pypdfium2.PdfDocument(tag(desk, "{text: e, size: display, align: right}", "90x20mm"))[0])
    assert kerned[11][1][2] == pytest.approx(plain[0][1][2], abs=0.05)


def test_a_font_with_more_letters_than_one_subset_prints_them_all(desk):
    letters = "".join(map(chr, [*range(0xC0, 0x17F), *range(0x410, 0x450), *range(0x3B1, 0x3C9)]))
    words = [letters[at : at + 9] for at in range(0, len(letters), 9)]
    assert paper.lacking(tag(desk, f"{{text: {' '.join(words)}}}", "150x80mm"), *words) == []


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("system", "label", "count"), [("5e", "PASSIVE", 4), ("world-of-roleplay", "MOVE/RD", 3)])
def test_the_longest_labels_of_a_stat_block_stay_whole(desk, theme, system, label, count):
    pdf = desk.build(example(system), theme=theme, paper="a4")["cheat-sheet"]
    assert paper.text(pdf).count(label) == count
