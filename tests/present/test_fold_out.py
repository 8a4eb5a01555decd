"""The fold-out: its wheel, its two tracks of rounds, and the panels of a wide one."""

import paper
import pypdfium2
import pytest
from paper import SYSTEMS, views_of

from printkit.typeset.pieces import accordion
from printkit.units import INCH, MM, PAPERS, Margin


def fold_out(desk, text, **options):
    return desk.build(text, aids=[{"action-cycle": options}])["action-cycle"]


def written(page, angles):
    return "".join(letter for letter, _, _, angle in paper.letters(page) if angle in angles)


def test_the_wheel_names_its_steps(desk):
    (page,) = pypdfium2.PdfDocument(fold_out(desk, "system: scs"))
    on_the_ring = written(page, set(range(360)) - {0, 180})
    assert sorted(on_the_ring) == sorted("MOVESATTACKSMAGIC")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("options", [{}, {"width": "22in"}])
def test_the_players_are_told_each_step_once(desk, system, options):
    pdf = fold_out(desk, f"system: {system}", **options)
    face = paper.squeezed("".join(written(page, {0}) for page in pypdfium2.PdfDocument(pdf)))
    steps = [phase for phase in views_of(desk.load(f"system: {system}")).fight.rules.phases.value if phase.track]
    assert [face.count(paper.squeezed(step.text.replace("*", ""))) for step in steps] == [1] * len(steps)


@pytest.mark.parametrize(
    ("rounds", "track"), [(4, "10987654321"), (14, "1413121110987654321"), (33, "+30+20+1010987654321")]
)
def test_the_dm_sees_the_rounds_too(desk, rounds, track):
    page = pypdfium2.PdfDocument(fold_out(desk, f"system: 5e\nrounds: {rounds}"))[0]
    assert written(page, {180}).endswith(f".{track}ROUND")  # upside down, so from the right


@pytest.mark.parametrize(
    ("width", "spans", "sheet", "sheets", "each"),
    [
        (22 * INCH, None, "letter", 4, 5.5 * INCH),
        (33 * INCH, None, "letter", 6, 5.5 * INCH),
        (34 * INCH, None, "letter", 4, 8.5 * INCH),
        (630 * MM, None, "a4", 3, 210 * MM),
        (18 * INCH, 2, "letter", 2, 9 * INCH),
        (18 * INCH, 3, "letter", 3, 6 * INCH),
        (None, 2, "a4", 4, 148.5 * MM),
    ],
)
def test_each_hinge_of_the_screen_gets_a_join(width, spans, sheet, sheets, each):
    count, (wide, _) = accordion.panels(width, spans, PAPERS[sheet], Margin(18, 36), 0)
    assert (count, wide) == (sheets, pytest.approx(each))


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_panel_of_the_widest_fold_out_is_empty(desk, system):
    pdf = fold_out(desk, f"system: {system}", panels=4)
    faces = [[size for _, _, size, angle in paper.letters(page) if angle == 0] for page in pypdfium2.PdfDocument(pdf)]
    assert len(faces) == 8 and min(sum(size >= 9 for size in face) for face in faces) > 30
    assert paper.print_faults(pdf) == []
