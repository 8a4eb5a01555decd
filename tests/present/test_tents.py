import paper
import pytest
from paper import views_of

from printkit.present.template_names import DmNames


@pytest.mark.parametrize(
    ("version", "stat", "listed"),
    [
        (2, "label: Tempo, is_order: true", []),
        (2, "label: Init", ["Init"]),
        (1, "label: Init", []),
        (1, "label: Tempo, id: init", []),
        (1, "label: Tempo", ["Tempo"]),
    ],
)
def test_a_tent_does_not_repeat_its_order_among_its_stats(desk, version, stat, listed):
    desk.write("mine.yaml", f"version: {version}\ndisplay: {{order: 3, stats: [{{{stat}, value: 3}}]}}")
    (tent,) = DmNames(views_of(desk.load("system: mine.yaml\nnpcs: [{name: Orc}]"))).turns
    assert [each.label for each in tent.own.summaries[0].stats] == listed


def test_a_tent_gives_the_attacks_of_a_routine_before_a_harder_blow(desk):
    (tent,) = DmNames(views_of(desk.load("system: 5e\nnpcs: [Adult Green Dragon]"))).turns
    names = [action.deed.action.name for action in tent.own.summaries[0].actions]
    assert names[:5] == ["Multiattack", "Poison Breath", "Bite", "Claw", "Tail"]


def test_an_action_with_no_figures_does_not_crowd_the_dice_off_a_tent(desk):
    printed = paper.text(desk.build("system: 5e\nnpcs: [Goblin]", aids=["initiative-tents"])["initiative-tents"])
    assert "1d6+2" in printed and "Nimble Escape" in printed
