"""Input that would take minutes or gigabytes is refused, or read in one pass."""

import tracemalloc

import pytest
from plain import write_aid

from printkit import limits
from printkit.diagnostics import Fault
from printkit.formulas import as_text, budget, formula
from printkit.schema.record import Record

NPC = Record(name="Grub" * 500, text="Long. " * 2_000)
SCOPE = {"npc": NPC, "many": [0] * 5_000}


@pytest.fixture
def less_work(monkeypatch):
    """The count of work, and not the clock, must stop each of these."""
    monkeypatch.setattr(limits, "FORMULA_WORK", 200_000)
    monkeypatch.setattr(limits, "FORMULA_SECONDS", 1_000)


@pytest.mark.parametrize(
    "source",
    [
        "(['a b ' * 10] * 200)" + "|map('title')" * 50 + "|list|length",
        "range(999)|map('replace', '1', 'x' * 9000)|map('upper')|list|length",
        "range(999)|select('in', range(999))|list|length",
        "(['a'] * 600)|map(attribute='0.' * 600 ~ '0')|list|length",
        "(['a'] * 600)|selectattr('0.' * 600 ~ '0')|list|length",
        "(['a'] * 600)|max(attribute='0.' * 600 ~ '0')",
        "([npc] * 900)|sort(attribute='text')|length",
        "[" + "[0] * 9999, " * 50 + "]|length",
        "words(" + "many[:], " * 50 + ")|length",
        "('f' * 9000)|int(0, 16) > 1",
    ],
    ids=lambda source: source[:45],
)
def test_a_formula_is_charged_for_all_that_it_does(less_work, source):
    with pytest.raises(Fault, match="over the limit"):
        formula(source, None)(SCOPE)


def test_a_list_is_measured_before_it_becomes_text():
    with pytest.raises(Fault, match="over the limit"):
        as_text([NPC] * 1_000)


def test_everyday_chains_pass_for_the_largest_fight():
    npcs = [Record(name=f"Goblin {number}", hp=number % 9) for number in range(limits.COMBATANTS)]
    chain = "(npcs|selectattr('hp', 'gt', 7)|sort(attribute='name')|map(attribute='name')|map('upper')|list)[:2]"
    assert formula(chain, None)({"npcs": npcs}) == ["GOBLIN 1007", "GOBLIN 1016"]


def test_long_results_are_not_remembered():
    long_text = formula("'ab' * 50000 ~ number", None)
    long_text({"number": -1})
    tracemalloc.start()
    for number in range(100):
        long_text({"number": number})
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 1_000_000


def test_long_results_add_up_over_a_loop():
    long_text = formula("'ab' * 50000 ~ number", None)
    with budget.within(budget.Budget()), pytest.raises(Fault, match="over the limit of work"):
        for number in range(1_000):
            long_text({"number": number})


def test_a_runaway_chain_is_reported_on_its_line(desk, less_work):
    chain = "range(999)" + "|map('default', 1)" * 90 + "|list|length"
    write_aid(desk, "tags", f'front: {{text: "{{{{ {chain} }}}}"}}')
    fault = desk.fault("system: 5e\naids: [tags]")
    assert "tags.yaml:4:" in fault and "over the limit of work" in fault


BLOCKS = {
    "note.md": '```statblock\nname: Grub\nac: 12\nhp: 5\nactions: [{name: Bite, desc: "a %s z"}]\n```\n',
    "brew.md": "## Grub\n- **Armor Class** 12\n- **Hit Points** 5\n### Actions\n***Bite.*** a %s z\n",
    "book.yaml": 'npcs: [{name: Grub, hp: 5, actions: ["Bite +4, a %s z"]}]',
}


@pytest.mark.parametrize("name", BLOCKS)
@pytest.mark.parametrize("mark", ["[", "[[a|", "[a](", "(", " "])
def test_a_long_run_of_one_mark_is_read(desk, name, mark):
    """A search that starts again at every mark takes many minutes over this."""
    desk.write(name, BLOCKS[name] % (mark * (190_000 // len(mark))))
    (grub,) = desk.load(f"system: 5e\nbestiary: [{name}]\nnpcs: [Grub]").npcs
    assert grub["hp"] == 5 and grub["actions"][0]["name"].startswith("Bite")
