"""Equal boxes are made once. A box that stands on many pieces is then also measured and drawn once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from printkit.formulas import Scope, names_in_text, plain_name
from printkit.formulas.budget import Budget
from printkit.schema.nodes import plain_key
from printkit.typeset.boxes.box import Box, Look

Node = Callable[[Scope, Look], list[Any]]

_REMEMBERED = 300


def made_once(content: Callable[..., Any], make: Callable[[Look, Any], Box | None], uses_look: bool = False) -> Node:
    """Equal content in an equal look gives the very same box."""
    recent: dict[Any, list[Box]] = {}

    def run(scope: Scope, look: Look) -> list[Any]:
        given = content(scope, look) if uses_look else content(scope)
        key = (look, *given) if uses_look else (look, given if type(given) is str else repr(given))
        if (boxes := recent.get(key)) is not None:
            if boxes:
                boxes[0].reused = True
            return boxes
        if len(recent) > _REMEMBERED:
            recent.clear()
        made = make(look, given)
        boxes = recent[key] = [] if made is None else [made]
        return boxes

    return run


def once_for_each_item(body: Node, name: str, budget: Callable[[], Budget]) -> Node:
    """For the body of a loop that `reads_only` its item, `name`. It is charged each time, but runs once."""
    recent: dict[tuple[int, Look], tuple[object, list[Any], int, int]] = {}

    def run(scope: Scope, look: Look) -> list[Any]:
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


def reads_only(raw: Any, names: set[str]) -> bool:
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
