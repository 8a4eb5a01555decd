"""Equal boxes are made once. A box that stands on many pieces is then also measured and drawn once."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from printkit.rules.formula import Scope
from printkit.typeset.box import Box, Look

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
