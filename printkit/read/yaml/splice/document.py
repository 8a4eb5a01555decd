"""A YAML text that takes changes. Each is read back and compared with what was meant before it is kept."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import chain
from typing import Any

from printkit.diagnostics import Fault
from printkit.read.yaml.splice import cuts, writing
from printkit.read.yaml.splice.marks import Alias, Marked, Node, Steps, marked
from printkit.read.yaml.splice.tabs import with_tabs_again


class Document:
    def __init__(self, text: str) -> None:
        self._as_given = text
        self._take(marked(text))
        self._spaced = self._text

    def _take(self, read: Marked) -> None:
        self._text, self._root = read.text, read.root
        self.tree: Any = read.tree

    @property
    def text(self) -> str:
        if self._spaced == self._as_given:
            return self._text
        again = with_tabs_again(self._as_given, self._spaced, self._text)
        try:
            return again if marked(again).tree == self.tree else self._text
        except Fault:
            return self._text

    def get(self, steps: Steps) -> Any:
        return _dig(self.tree, steps)

    def put(self, steps: Steps, value: object) -> None:
        """Sets a value. Of a list or a mapping that is there already, only the parts that differ are rewritten."""
        old = self.get(steps)
        if old == value:
            return
        if isinstance(old, dict) and isinstance(value, dict) and value:
            for key, item in value.items():
                self.put((*steps, key), item)
            for key in [key for key in old if key not in value]:
                self.remove((*steps, key))
        elif isinstance(old, list) and isinstance(value, list) and value:
            self._put_items(steps, old, value)
        else:
            self._set(steps, value)

    def _put_items(self, steps: Steps, old: list[Any], new: list[Any]) -> None:
        changes = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False).get_opcodes()
        for _, start, end, first, last in reversed([change for change in changes if change[0] != "equal"]):
            for at, item in enumerate(new[first:last], start):
                (self.put if at < end else self.insert)((*steps, at), item)
            for at in reversed(range(start + last - first, end)):
                self.remove((*steps, at))

    def _set(self, steps: Steps, value: object) -> None:
        if not steps:
            self._replace_all(value)
        elif not isinstance(self.get(steps[:-1]), dict | list):
            self._set(steps[:-1], [value] if isinstance(steps[-1], int) else {steps[-1]: value})
        else:
            parent, meant, holder = self._about_to_change(steps[:-1])
            holder[steps[-1]] = value
            if (at := parent.index(steps[-1])) is None:
                self._keep(cuts.with_pair(self._text, parent, str(steps[-1]), value), meant, parent, holder)
            else:
                self._keep(cuts.replaced(self._text, parent, at, value), meant, parent, holder)

    def _replace_all(self, value: object) -> None:
        before, after = self._text[: self._root.start], self._text[self._root.end :] or "\n"
        written = writing.after_key(value, -2).lstrip()
        self._keep([before + written + after, f"{before}\n{written}{after}"], value)

    def insert(self, steps: Steps, value: object) -> None:
        """Adds an item to a list. The last step is its index."""
        if self.get(steps[:-1]) is None:
            self._set(steps[:-1], [value])
            return
        node, meant, holder = self._about_to_change(steps[:-1])
        holder.insert(at := min(int(steps[-1]), len(holder)), value)
        self._keep(cuts.with_item(self._text, node, at, value), meant, node, holder)

    def remove(self, steps: Steps) -> None:
        if not steps:
            self._replace_all([])
            return
        node, meant, holder = self._about_to_change(steps[:-1])
        if (at := node.index(steps[-1])) is not None:
            del holder[steps[-1]]
            self._keep(cuts.without(self._text, node, at), meant, node, holder)

    def rename(self, steps: Steps, name: str) -> None:
        node, meant, holder = self._about_to_change(steps[:-1])
        if (at := node.index(steps[-1])) is None or (name in holder and name != steps[-1]):
            raise Fault(f"there is already one called {name}", "give it another name")
        holder[name], key = holder.pop(steps[-1]), node.keys[at]
        self._keep([self._text[: key.start] + writing.scalar(name, True, key.style) + self._text[key.end :]], meant)

    def swap(self, steps: Steps) -> None:
        """Swaps an item with the next."""
        node, meant, holder = self._about_to_change(steps[:-1])
        at = node.index(steps[-1])
        if at is not None and at + 1 < len(node.items):
            if node.kind == "list":
                holder[at : at + 2] = holder[at + 1], holder[at]
            self._keep(cuts.swapped(self._text, node, at), meant, node, holder)

    def make_a_list(self, steps: Steps) -> None:
        node, meant, value = self._about_to_change(steps)
        if steps:
            _dig(meant, steps[:-1])[steps[-1]] = [value]
        self._keep(cuts.as_a_list(self._text, node), meant if steps else [value], node, [value])

    def nest(self, keys: list[str], under: str, first: dict[str, Any]) -> None:
        """Moves some of the file's own keys into the first item of a new list. That item starts with `first`."""
        moving = sorted(at for key in keys if (at := self._root.index(key)) is not None)
        if not moving:
            self.put((under,), [first])
            return
        meant = self._root.data()
        meant[under] = [first | {key: meant.pop(key) for key in keys if key in meant}]
        self._keep(cuts.nested(self._text, self._root, moving, under, first), meant, self._root, meant)

    def _about_to_change(self, steps: Steps) -> tuple[Node, Any, Any]:
        """The node, a copy of the file's values, and the node's part of that copy."""
        for depth in range(1, len(steps) + 1):
            node = self._root.at(steps[:depth])
            if node is None or node.kind == "alias":  # it is borrowed from elsewhere, so it needs a copy of its own
                self._set(steps[:depth], _plain(self.get(steps[:depth])))
        meant = self._root.data()
        return self._root.at(steps) or self._root, meant, _dig(meant, steps)

    def _keep(self, ways: Iterable[str], meant: object, node: Node | None = None, value: object = None) -> None:
        """Keeps the first text that reads as `meant`. At the last, a node with no comment is rewritten as `value`."""
        if node and "#" not in self._text[node.start : node.end]:
            ways = chain(ways, [self._text[: node.start] + writing.inline(value, True) + self._text[node.end :]])
        for text in ways:
            try:
                if _filled((read := marked(text)).root.data()) == _filled(meant):
                    self._take(read)
                    return
            except (Fault, TypeError):
                continue
        raise Fault("this part of the file is written in a way that a form cannot change", "change it in the Text tab")


def _dig(value: object, steps: Steps) -> Any:
    for step in steps:
        if isinstance(value, list):
            value = value[step] if isinstance(step, int) and 0 <= step < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key[:]: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value and value[:]


def _filled(value: object) -> Any:
    """An emptied list or mapping is the same as no value."""
    if isinstance(value, dict):
        return {key: _filled(item) for key, item in value.items()} or None
    if isinstance(value, Alias) or not isinstance(value, list):
        return value
    return [_filled(item) for item in value] or None
