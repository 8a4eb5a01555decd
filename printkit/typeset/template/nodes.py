"""Compiles a template's tree into functions that turn data into boxes."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from printkit import formulas, limits
from printkit.art.drawing import WHITE, Item, mixed
from printkit.diagnostics import Fault, Report, Where, quoted, suggest
from printkit.files.search import SearchPath
from printkit.files.shipped import is_built_in
from printkit.formulas import Formula, Scope, as_text
from printkit.formulas.budget import Budget
from printkit.migrations import versions
from printkit.migrations.templates import retired_part
from printkit.model.template import Template
from printkit.read.yaml.parsing import read_document
from printkit.schema import values
from printkit.schema.nodes import Map, as_list, plain_key, where_of
from printkit.schema.record import Record
from printkit.typeset.boxes.board import Board
from printkit.typeset.boxes.box import Box
from printkit.typeset.boxes.choice import First
from printkit.typeset.boxes.circular import Rim, Wheel
from printkit.typeset.boxes.containers import Column, Row, Stack
from printkit.typeset.boxes.leaves import Crease, Emblem, IconBox, Picture, Polygon, Ruled, Ticks
from printkit.typeset.boxes.look import Look
from printkit.typeset.boxes.runs import Run
from printkit.typeset.boxes.tables import Flow, Grid, Table
from printkit.typeset.boxes.text import Paragraph
from printkit.typeset.template.sharing import Maker, Node, once_for_each_item, reads_only, shared_container, shared_leaf
from printkit.typeset.template.spans import runs_of
from printkit.typeset.template.style import Styler, Written, property_name

CONTAINERS: dict[str, Callable[[Look, list[Box]], Box]] = {
    "column": Column,
    "row": Row,
    "stack": Stack,
    "table": Table,
    "grid": Grid,
    "flow": Flow,
    "first": First,
    "wheel": Wheel,
    "board": Board,
}
LEAVES = (
    "text",
    "prose",
    "rim",
    "icon",
    "emblem",
    "image",
    "portrait",
    "map",
    "polygon",
    "boxes",
    "ruled",
    "fold",
    "cut",
    "box",
)
KINDS = (*CONTAINERS, *LEAVES, "use", "each")
CONTROLS = ("for", "if", "with", "mark")
_Made = TypeVar("_Made")
_Frames = list[list[Item]]  # what a box draws on each of the pieces that it runs over


class _WrittenBox(NamedTuple):
    """A box as a template writes it, with its keys sorted by their job."""

    kind: str
    content: object
    properties: Written
    controls: Written
    repeated: Written  # all but its `for`
    where: Where | None


class Compiler:
    """Compiles the templates of one build. What they make is charged to its `budget`."""

    def __init__(
        self, styler: Styler, search: SearchPath, report: Report, origins: Callable[[str], Where | None]
    ) -> None:
        self.styler, self.search, self.report, self.origins = styler, search, report, origins
        self.gallery, self.budget = styler.gallery, Budget()
        self._parts: dict[str, Map] = {}
        self._using: list[str] = []
        self.templates: dict[Path, Template] = {}
        self.remembers = False  # whether pieces are worth keeping, for a later build
        self._roots: dict[int, Node] = {}
        self._set: dict[Hashable, _Frames] = {}
        self._set_before: dict[Hashable, _Frames] = {}

    def start_again(self, report: Report, origins: Callable[[str], Where | None]) -> None:
        """Readies the compiler for another build in the same look."""
        self.report = self.styler.fallbacks.report = report
        self.origins, self.budget = origins, Budget()
        self._set, self._set_before = {}, self._set

    def root(self, raw: object) -> Node:
        """A side of a piece in one of `templates`, compiled once."""
        if id(raw) not in self._roots:
            self._roots[id(raw)] = self.node(raw)
        return self._roots[id(raw)]

    def as_before(self, key: Hashable, typeset: Callable[[], _Frames]) -> _Frames:
        """What this build or the last one set for an equal key. Equal boxes are one object, so they can be in it."""
        self._set[key] = self._set.get(key) or self._set_before.get(key) or typeset()
        return self._set[key]

    def node(self, raw: object) -> Node:
        return self._compiled(raw, self._box)

    def _compiled(self, raw: object, compile: Callable[[_WrittenBox], Maker[_Made]]) -> Maker[_Made]:
        """Compiles one box. A faulty one is reported and left out, so that the template's other faults are found."""
        with self.report.catching(where_of(raw)):
            self.budget.spend(where_of(raw), 1)
            if isinstance(raw, list):
                raise Fault("a box cannot be a bare list", "put it under `column:` or `row:`")
            return compile(self._sorted(raw if isinstance(raw, dict) else {"text": raw}, where_of(raw)))
        return lambda scope, look: []

    def _sorted(self, raw: Written, where: Where | None) -> _WrittenBox:
        given = {plain_key(key): (key, value) for key, value in raw.items()}
        kinds = [key for key in given if key in KINDS]
        if len(kinds) > 1:
            raise Fault(f"one box cannot be both `{kinds[0]}` and `{kinds[1]}`", "start the second with its own `- `")
        kind = kinds[0] if kinds else "box"
        properties = {}
        for key, (typed, value) in given.items():
            if key not in KINDS and key not in CONTROLS:
                with self.report.catching():
                    properties[property_name(typed, KINDS + CONTROLS)] = value
        controls = {key: value for key, (_, value) in given.items() if key in CONTROLS}
        repeated = {key: value for key, (_, value) in given.items() if key != "for"}
        return _WrittenBox(kind, repeated.get(kind), properties, controls, repeated, where)

    def _box(self, written: _WrittenBox) -> Node:
        kind, content, properties, controls, repeated, where = written
        if kind == "use":
            body = self._use(str(content), properties)
        elif kind == "each":
            body = self._children(content, self._box)
        else:
            body = self._styled(self._maker(kind, content, controls, where), properties, where)
        if "for" in controls:
            item = str(controls["for"]).partition(" in ")[0].strip()
            if reads_only(repeated, {item}):
                body = once_for_each_item(body, item, lambda: self.budget)
        return self.controlled(body, controls, where)

    def _span(self, written: _WrittenBox) -> Maker[Run]:
        """Compiles a box that stands inside a text, and so makes runs of it."""
        kind, content, properties, controls, _, where = written
        if kind == "each":
            return self.controlled(self._children(content, self._span), controls, where)
        if kind not in ("text", "prose"):
            raise Fault("only `text` and `prose` can stand inside text", "put the others in a `row:`")
        return self.controlled(self._styled(self._text(kind, content, where), properties, where), controls, where)

    def controlled(self, body: Maker[_Made], controls: Written, where: Where | None) -> Maker[_Made]:
        """The body under its `for`, then its `if`, then its `with`."""
        if not controls.keys() - {"mark"}:
            return body
        repeat = formulas.loop(str(controls["for"]), where_of(controls["for"], where)) if "for" in controls else None
        condition = expression(controls["if"], where) if "if" in controls else None
        if not isinstance(bound := controls.get("with") or {}, dict):
            raise Fault("`with` takes names and their formulas", "write it like with: {hurt: npc.hp < 10}")
        names = {str(name): expression(source, where) for name, source in bound.items()}

        if condition and not (repeat or names):
            return lambda scope, look: body(scope, look) if condition(scope) else []

        def run(scope: Scope, look: Look) -> list[_Made]:
            made: list[_Made] = []
            for each in repeat(scope) if repeat else (scope,):
                if self.budget.steps < 0 or self.budget.letters < 0:
                    self.budget.spend(where)
                if condition is None or condition(each):
                    if names:
                        each = {**each, **{name: value(each) for name, value in names.items()}}
                    made += body(each, look)
            return made

        return run

    def _styled(self, make: Maker[_Made], properties: Written, where: Where | None) -> Maker[_Made]:
        places = {key: where_of(value, where) for key, value in properties.items()}
        changing = {key: leaf(value, where) for key, value in properties.items() if _has_formula(value)}
        # A user's box is checked even if this build does not draw it.
        if not changing and not all(place and is_built_in(place.file) for place in places.values()):
            self.styler.look(self.styler.root, properties, places)
        looks: dict[Hashable, Look] = {}
        varying = list(changing.values())

        def run(scope: Scope, parent: Look) -> list[_Made]:
            self.budget.steps -= 1
            key: Hashable = parent
            for value in varying:
                key = (key, now if type(now := value(scope)) is str else (repr(now),))
            if (look := looks.get(key)) is None:
                current = {name: value(scope) for name, value in changing.items()}
                look = looks[key] = self.styler.look(parent, {**properties, **current}, places)
            try:
                return make(scope, look)
            except Fault as fault:
                raise fault.at(where) from None

        return run

    def _use(self, name: str, properties: Written) -> Node:
        """A shared part from `templates/parts/`; properties beside `use` override the part's own."""
        if name in self._using or len(self._using) > limits.NESTING // 5:
            raise Fault(f"the part {quoted(name)} includes itself", "remove this `use:`")
        if name not in self._parts:
            if not (path := self.search.find("templates", f"parts/{name}") or retired_part(name)):
                raise Fault(f"there is no part {quoted(name)}", suggest(name, self.search.names("templates", "parts")))
            self._parts[name] = read_document(path, self.search.files, self.report, versions.PART)
        self._using.append(name)
        try:
            return self._box(self._sorted({**self._parts[name], **properties}, self._parts[name].where))
        finally:
            self._using.pop()

    def _children(self, raw: object, compile: Callable[[_WrittenBox], Maker[_Made]]) -> Maker[_Made]:
        nodes = [self._compiled(child, compile) for child in as_list(raw)]

        def run(scope: Scope, look: Look) -> list[_Made]:
            made: list[_Made] = []
            for node in nodes:
                made += node(scope, look)
            return made

        return run

    def _text(self, kind: str, content: object, where: Where | None) -> Maker[Run]:
        if isinstance(content, list):
            return self._children(content, self._span)
        words = self._words(content, where)
        return lambda scope, look: self._runs(words(scope), look, kind, where)

    def _words(self, content: object, where: Where | None) -> Callable[[Scope], str]:
        value = leaf(content, where)

        def run(scope: Scope) -> str:
            text = given if type(given := value(scope)) is str else as_text(given)
            self.budget.letters -= len(text)
            return text

        return run

    def _runs(self, text: str, look: Look, kind: str, where: Where | None) -> list[Run]:
        return runs_of(text, look, self.styler, lambda: self.origins(text) or where, kind == "prose") if text else []

    def _maker(self, kind: str, content: object, controls: Written, where: Where | None) -> Node:
        if kind in CONTAINERS:
            return shared_container(self._children(content, self._box), CONTAINERS[kind])
        if kind in ("text", "prose") and isinstance(content, list):
            return shared_container(self._text(kind, content, where), _paragraph)
        if kind == "cut" and content and _has_formula(content):
            return shared_leaf(leaf(content, where), lambda look, given: _polygon(look, given, "cut"))
        if kind in ("fold", "cut", "box"):
            plain = cache(lambda look: [Box(look) if kind == "box" else Crease(look, kind)])
            return lambda scope, look: plain(look)
        value = leaf(content, where)
        if kind == "map":
            return lambda scope, look: self._map(look, value(scope))
        if kind == "boxes":
            marked, mark = leaf(controls.get("mark"), where), self.styler.look(self.styler.root, {"style": "mark"}, {})
            return shared_leaf(
                lambda scope: (value(scope), marked(scope)), lambda look, both: _ticks(look, both[0], both[1], mark)
            )
        if kind in ("text", "prose"):
            words = self._words(content, where)
            return shared_leaf(words, lambda look, text: _paragraph(look, self._runs(text, look, kind, where)))
        if kind == "rim":
            name = self._words(content, where)
            return shared_leaf(
                name, lambda look, text: Rim(look, self._runs(text, look, kind, where)) if text else None
            )
        makers: dict[str, Callable[[Look, object], Box]] = {
            "icon": self._icon,
            "emblem": self._emblem,
            "image": self._image,
            "portrait": partial(self._image, keeps_face=True),
            "polygon": _polygon,
            "ruled": self._ruled,
        }
        make = makers[kind]
        return shared_leaf(value, lambda look, given: make(look, given) if given else _empty(look))

    def _image(self, look: Look, given: object, keeps_face: bool = False) -> Box:
        return Picture(look, self.gallery.portrait(_path(given)), self.styler.ink, keeps_face)

    def _map(self, look: Look, given: object) -> list[Box]:
        from printkit.typeset.boxes.maps import map_box

        return [map_box(look, given, self.styler.ink)] if given else []

    def _icon(self, look: Look, given: object) -> Box:
        return IconBox(look, name := _icon_name(given), self.gallery.icon(name))

    def _emblem(self, look: Look, given: object) -> Box:
        if self.styler.ink == "saver":  # a large picture is most of a piece's ink
            look = replace(look, color=mixed(look.color, WHITE, 0.5))
        return Emblem(look, name := _icon_name(given), self.gallery.icon(name))

    def _ruled(self, look: Look, pitch: object) -> Box:
        return Ruled(look, max(4.0, self.styler.distance(pitch)))


def _paragraph(look: Look, runs: list[Run]) -> Box | None:
    return Paragraph(look, runs) if runs else _empty(look)


def expression(source: object, where: Where | None) -> Formula:
    if not isinstance(source, str):
        raise Fault("a formula is needed here", 'put it in "quotes"', where_of(source, where))
    return formulas.formula(source, where_of(source, where))


def leaf(raw: object, where: Where | None) -> Formula:
    if isinstance(raw, dict):
        raise Fault("YAML reads these braces as `key: value` pairs", 'put the text in "quotes"', where_of(raw, where))
    if isinstance(raw, list):
        items = [leaf(item, where) for item in raw]
        return lambda scope: [item(scope) for item in items]
    return formulas.text_with_formulas(str(raw), where_of(raw, where)) if _has_formula(raw) else lambda scope: raw


def _has_formula(raw: object) -> bool:
    return (
        any(map(_has_formula, raw))
        if isinstance(raw, list)
        else isinstance(raw, dict) or formulas.has_formula(str(raw))
    )


def _empty(look: Look) -> Box | None:
    """A box with nothing in it takes no room, unless it was given a size."""
    return Box(look) if look.grow or look.width is not None or look.height is not None else None


def _path(given: object) -> str:
    return (values.path(given) if where_of(given) and not isinstance(given, Record) else str(given)) or ""


def _icon_name(given: object) -> str:
    return _path(given) if str(given).lower().endswith(".svg") else str(given)


def _polygon(look: Look, given: object, role: str = "art") -> Box:
    numbers = [float(number) for number in re.findall(r"-?\d*\.?\d+", as_text(given))]
    if len(numbers) < 4 or len(numbers) % 2:
        raise Fault(f"{quoted(given)} is not a list of corners", "write them from 0 to 1, like 0.5,0 1,1 0,1")
    return Polygon(look, list(zip(numbers[::2], numbers[1::2], strict=True)), role)


def _ticks(look: Look, given: object, marked: object, mark: Look) -> Box | None:
    count = len(given) if isinstance(given, list) else values.number(given or 0) or 0
    if count > limits.COUNT:
        raise Fault(f"{count:,} boxes are over the limit of {limits.COUNT:,}", "use fewer")
    labels = [as_text(label) for label in given] if isinstance(given, list) else [""] * count
    return Ticks(look, labels, values.number(marked or 0), mark) if labels else _empty(look)
