"""Equal boxes are made once. A box that stands on many pieces is then also measured and drawn once."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from printkit.formulas import Scope, names_in_text, plain_name
from printkit.formulas.budget import Budget
from printkit.schema.nodes import plain_key
from printkit.typeset.boxes.box import Box
from printkit.typeset.boxes.look import Look

_Made = TypeVar("_Made")
_Given = TypeVar("_Given")

# A compiled part of a template. It makes boxes, or inside a text the runs of that text.
Maker = Callable[[Scope, Look], list[_Made]]
Node = Maker[Box]

_REMEMBERED = 300


class _RecentBoxes(Generic[_Given]):
    def __init__(self, make: Callable[[Look, _Given], Box | None]) -> None:
        self._make = make
        self._boxes: dict[Hashable, list[Box]] = {}

    def get(self, key: Hashable, look: Look, given: _Given) -> list[Box]:
        if (boxes := self._boxes.get(key)) is not None:
            if boxes:
                boxes[0].reused = True
            return boxes
        if len(self._boxes) > _REMEMBERED:
            self._boxes.clear()
        made = self._make(look, given)
        boxes = self._boxes[key] = [] if made is None else [made]
        return boxes


def shared_leaf(content: Callable[[Scope], _Given], make: Callable[[Look, _Given], Box | None]) -> Node:
    """A node that gives the very same box for equal content in an equal look."""
    recent = _RecentBoxes(make)

    def run(scope: Scope, look: Look) -> list[Box]:
        given = content(scope)
        return recent.get((look, given if type(given) is str else repr(given)), look, given)

    return run


def shared_container(children: Maker[_Made], make: Callable[[Look, list[_Made]], Box | None]) -> Node:
    """A node that gives the very same box for the same children in an equal look."""
    recent = _RecentBoxes(make)

    def run(scope: Scope, look: Look) -> list[Box]:
        given = children(scope, look)
        return recent.get((look, *given), look, given)

    return run


def once_for_each_item(body: Node, name: str, budget: Callable[[], Budget]) -> Node:
    """Runs a loop's body once for each item, and charges it each time. The body must read only `name`."""
    recent: dict[tuple[int, Look], tuple[object, list[Box], int, int]] = {}

    def run(scope: Scope, look: Look) -> list[Box]:
        item, left = scope[name], budget()
        if known := recent.get((id(item), look)):
            _, boxes, steps, letters = known
            left.steps, left.letters = left.steps - steps, left.letters - letters
            for box in boxes:
                box.reused = True
            return boxes
        if len(recent) > _REMEMBERED:
            recent.clear()
        steps, letters, boxes = left.steps, left.letters, body(scope, look)
        recent[id(item), look] = item, boxes, steps - left.steps, letters - left.letters  # kept, so its id stays taken
        return boxes

    return run


def reads_only(raw: object, names: set[str]) -> bool:
    """True if this part of a template surely asks for no other name. Any formula but a plain name makes it unsure."""
    if isinstance(raw, list):
        return all(reads_only(item, names) for item in raw)
    if not isinstance(raw, dict):
        return all(name in names for name in names_in_text(str(raw)))
    given = {plain_key(key): value for key, value in raw.items()}
    if "for" in given:
        item, _, items = str(given.pop("for")).partition(" in ")
        return plain_name(items) in names and reads_only(given, names | {item.strip()})
    asks_another = "if" in given and plain_name(str(given.pop("if"))) not in names
    return not (asks_another or {"use", "with"} & given.keys()) and reads_only(list(given.values()), names)
