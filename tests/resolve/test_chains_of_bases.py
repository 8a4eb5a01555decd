"""A `from:` that a limit keeps from being followed says so."""

from printkit import limits


def chain_of(steps):
    heirs = ", ".join(f"{{name: c{step}x, from: c{step + 1}x}}" for step in range(steps))
    return f"system: 5e\nnpcs: [{heirs}, {{name: c{steps}x, hp: 9}}]"


def test_a_chain_is_followed_up_to_the_limit(desk):
    assert desk.load(chain_of(limits.NESTING)).npcs[0]["hp"] == 9
    assert "chain of `from:` is over the limit of 50 steps" in desk.fault(chain_of(limits.NESTING + 1))


def test_a_list_too_long_to_search_is_named_as_the_cause(desk, monkeypatch):
    monkeypatch.setattr(limits, "COUNT", 2)
    assert desk.load(chain_of(1)).npcs[0]["hp"] == 9
    assert "a list of over 2 creatures is not searched" in str(desk.faults(chain_of(2))[0])
