"""A missing value in a formula gives a missing value, and every other failure is a fault."""

import operator
import random

import pytest

from printkit.diagnostics import Fault
from printkit.formulas import formula
from printkit.schema.record import record

SCOPE = {
    "gap": None,
    "some": [3, None, 1],
    "by_name": {"a": 1, "b": None},
    "party": [record(name="A", ac=12, labels=[1]), record(name="B", ac=None, labels=[1])],
}
FILTERS = "abs dictsort first join last length list max min reverse round sort sum unique"
END_THE_FORMULA = [
    *(f"gap {sign} 1" for sign in ("<", "<=", ">", ">=")),
    *(f"1 is {test}(gap)" for test in ("lt", "le", "gt", "ge", "in", "containing")),
    *(f"gap | {name}" for name in FILTERS.split()),
    *(f"some | {name}" for name in ("sort", "max", "min")),
    *(f"party | {name}(attribute='ac')" for name in ("sort", "max", "min")),
    *("-gap", "+gap", "gap[1:]", "1 in gap", "1 not in gap", "gap in 'text'", "[gap] < [1]", "0 < 1 < gap"),
    *("gap is odd", "gap is even", "party | selectattr('ac', '>', 10)", "by_name | dictsort(by='value')"),
    *("[2, 1] | sort(reverse=gap)", "[1, 2] | join(gap)", "'a' | replace('a', gap)", "1.5 | round(gap)"),
    *("range(gap)", "chunks(gap, 2)", "share([1], gap, 2)", "padded([1], least=gap)", "runs(gap, 'ac')"),
    *("mean(gap, 'ac')", "head_count(padded(party, 3))", "traded_hp(10, 12, 18, gap)", "area_tiles(gap, [9, 9])"),
    *("max(some)", "min(*gap)", "words(1, 2, between=gap)"),
]


def result(source, **names):
    return formula(source, None)(SCOPE | names)


@pytest.mark.parametrize("step", END_THE_FORMULA)
def test_a_step_that_needs_a_missing_value_makes_the_whole_formula_missing(step):
    assert result(f"'yes' if ({step}) else 'no'") is None


@pytest.mark.parametrize("step", ["gap + 1", "2 ** gap", "gap.ac", "gap[0]", "some[gap]", "max(gap, 1)", "some | sum"])
def test_arithmetic_and_parts_are_missing_by_themselves(step):
    assert result(f"first({step}, 'instead')") == "instead"


@pytest.mark.parametrize(
    ("source", "value"),
    [("gap == 1", False), ("gap in some", True), ("2 < 1 < gap", False), ("some[:gap]", [3, None, 1])],
)
def test_a_step_that_can_do_without_the_value_goes_on(source, value):
    assert result(source) == value


@pytest.mark.parametrize(
    "source",
    [
        *("[1] | map('NoneType')", "1 | round(NoneType=2)", "runs(party, 'NoneType')", "runs(['ab'], gap or 'x')"),
        *("gap < tpyo", "gap | length(2)", "gap | list(2)", "chunks(gap)", "[gap] < 3", "gap in 5", "'a' < 1"),
    ],
)
def test_a_real_error_is_a_fault(source):
    with pytest.raises(Fault):
        result(source)


def test_chains_of_comparisons_agree_with_python_up_to_the_first_missing_value():
    signs = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
    signs |= {"==": operator.eq, "!=": operator.ne}
    chance = random.Random(5)
    for _ in range(300):
        a, b, c = (chance.choice([None, 0, 1, 2.5]) for _ in range(3))
        one, two = chance.choices(list(signs), k=2)
        try:
            expected = signs[one](a, b) and signs[two](b, c)
        except TypeError:
            expected = None
        assert result(f"a {one} b {two} c", a=a, b=b, c=c) is expected
