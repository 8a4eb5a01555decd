"""Makes one aid: its template and layout, bound to the plan, typeset and imposed."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from printkit import units
from printkit.diagnostics import Fault, Overrun, Report, Where, quoted, suggest
from printkit.formula import as_text
from printkit.formula.budget import Budget, within
from printkit.frame import Item, Sheet
from printkit.impose import accordion, grid
from printkit.impose.grid import Piece
from printkit.impose.marks import Pen
from printkit.impose.sheets import Press, impose_pages, impose_pieces
from printkit.model.encounter import AidRequest
from printkit.model.layout import aid_options, load_layout
from printkit.model.ruleset import fill
from printkit.plan.scope import Plan
from printkit.resources import Library, is_built_in
from printkit.source.nodes import Record
from printkit.template.nodes import Compiler, Node
from printkit.template.spans import runs_of
from printkit.template.template import Wanted, read_template, wanted_pieces
from printkit.typeset.box import Look
from printkit.typeset.containers import Stack
from printkit.typeset.fit import DoesNotFit, fit_page, fit_piece
from printkit.typeset.text import Paragraph
from printkit.units import Size

_PAGE_MARGIN = 0.45 * units.INCH
_ANY_WIDTH = 100_000.0
_USUAL_ENLARGEMENT = 120


class Aid(NamedTuple):
    name: str
    title: str
    audience: str
    kind: str
    advice: str
    sheets: list[Sheet]


@dataclass
class Job:
    """What the aids of one build share."""

    plan: Plan
    options: Record
    compiler: Compiler
    library: Library
    report: Report

    @property
    def press(self) -> Press:
        styler = self.compiler.styler
        pen = Pen(styler.font("body"), styler.color("muted"), styler.color("cut"))
        return Press(*(self.options[key] for key in ("paper", "margin", "bleed", "duplex", "offset")), pen)  # type: ignore[call-arg]

    @cached_property
    def footer(self) -> Look:
        styler = self.compiler.styler
        return styler.look(styler.root, {"style": "footer", "align": "left"}, {})

    def budget(self) -> Budget:
        encounter = self.plan.encounter
        lists: tuple[list[Any], ...] = (
            encounter.matchups,
            encounter.cards,
            encounter.statuses,
            encounter.scope["actions"],
            encounter.values["events"],
        )
        items = sum(map(len, lists)) + encounter.scope["heads"] * (1 + encounter.rounds // 40) + encounter.rounds
        return Budget(items, sum(path.stat().st_size for path in self.library.used if path.is_file()))


class Order:
    """An aid's pieces, listed and counted but not yet typeset."""

    def __init__(self, request: AidRequest, job: Job) -> None:
        self.job, self.request, self.press = job, request, job.press
        files = [job.library.find(kind, request.name) for kind in ("templates", "layouts")]
        if not (files[0] and files[1]):
            raise Fault(f"there is no aid called {quoted(request.name)}", suggest(request.name, job.library.aids()))
        self.template, self.layout = read_template(files[0], job.compiler), load_layout(files[1], job.report)
        self.options = aid_options(self.layout, request.options, job.report)
        self.title = self.template["title"] or request.name.replace("-", " ").capitalize()
        self.page = self._page_size()
        self.sizes: dict[str, tuple[Size, Where]] = {}
        aid = self.options.changed(title=self.title, panels=self.panels, ink=job.options["ink"], room=list(self.page))
        self.budget = job.compiler.budget = job.budget()
        with within(self.budget):
            scope = job.plan.scope(self.template["audience"], self._words()) | {"aid": aid}
            self.wanted = wanted_pieces(self.template, scope, job.compiler, self.press.duplex != "none")

    def _words(self) -> set[str]:
        """Every word in the template and in the parts that it may use; only those names need working out."""
        library = self.job.library
        words: set[str] = set()
        pending = [library.find("templates", self.request.name), library.find("layouts", self.request.name)]
        for path in pending:
            text = path.read_bytes().replace(b"\0", b"").decode("latin-1") if path else ""
            words.update(re.findall(r"\w+", text))
            parts = (
                library.find("templates", f"parts/{name}")
                for name in re.findall(r"""use["']?:\s*["']?([\w/-]+)""", text, re.I)
            )
            pending += [part for part in parts if part not in pending]
        return words

    def _page_size(self) -> Size:
        """What `size: page` means for this aid."""
        press, self.panels = self.press, 1
        paper = press.paper[::-1] if self.options.get("orientation") == "landscape" else press.paper
        if self.layout["kind"] == "pages":
            return grid.room(paper, max(press.margin, _PAGE_MARGIN))
        if self.layout["kind"] != "foldout":
            width, height = grid.room(paper, press.margin)
            return width - 2 * press.bleed, height - 2 * press.bleed
        try:
            self.panels, size = accordion.panels(self.options.get("width"), press.paper, press.margin, press.bleed)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, self.options.place("width")) from None
        return size

    def make(self, advance: Callable[[], None]) -> Aid:
        pieces: list[Piece] = []
        self.job.compiler.budget = self.budget
        with within(self.budget):
            for wanted in self.wanted:
                try:
                    pieces += self._pieces(wanted) * wanted.copies
                except Fault as fault:
                    self.job.report.add(self._for_the_user(fault, wanted))
                advance()
        kind, sheets = self.layout["kind"], []
        if kind == "foldout" and len(pieces) >= self.panels > 1:
            pieces[: self.panels] = accordion.joined(pieces[: self.panels], self.press.pen)
        if kind == "pages" and pieces:
            inset = max(self.press.margin, _PAGE_MARGIN)
            page = self.page[0] + 2 * inset, self.page[1] + 2 * inset + grid.STRIP
            sheets = impose_pages([piece.front for piece in pieces], page, inset, self.press, self._sheet_title)
        elif any(not piece.spare for piece in pieces):
            sheets = impose_pieces(pieces, self.press, self._sheet_title)
        return Aid(self.request.name, self.title, self.template["audience"], kind, self.layout["about"] or "", sheets)

    def _pieces(self, wanted: Wanted) -> list[Piece]:
        part = self._part(wanted)
        written = as_text(fill(part["size"], wanted.scope)) or "page"
        if written not in self.sizes:
            self.sizes[written] = self._size(written, part), self.options.places.get("size") or self._users_line(wanted)
            if self.layout["kind"] != "pages":
                grid.check_fits(Piece(self.sizes[written][0], [], where=self.sizes[written][1]), *self.press[:3])
        size, where = self.sizes[written]
        design = (size[0] <= size[1] and part["upright_design"]) or part["design"] or size
        zoom = min(size[0] / design[0], size[1] / design[1])
        fronts = self._frames(wanted.front, wanted, size, zoom, wanted.spec["run_on"])
        back = self._frames(wanted.back, wanted, size, zoom, False)[0] if wanted.back else None
        shape = part["shape"] == "round", part["gap"], wanted.copies > 1, wanted.spec["spare"]
        return [Piece(size, front, back, *shape, where=where) for front in fronts]

    def _part(self, wanted: Wanted) -> Record:
        name = fill(wanted.spec["part"], wanted.scope)
        if name is not None and as_text(name) not in self.layout["parts"]:
            hint = suggest(as_text(name), self.layout["parts"], "add it under `parts:` in the layout")
            raise Fault(f"the layout has no part {quoted(name)}", hint, wanted.spec.place("part"))
        return self.layout if name is None else self.layout["parts"][as_text(name)]

    def _size(self, written: str, part: Record) -> Size:
        if written.lower() == "page" or self.layout["kind"] == "pages":
            return self.page
        try:
            size = units.size(written, units.CARDS | units.PAPERS)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, self.options.places.get("size") or part.place("size")) from None
        if tuple(sorted(size)) == self.press.paper:
            return self.page
        # A size with a name follows the aid's `orientation`; a width and height stay as given.
        is_named = written.lower() in units.CARDS | units.PAPERS
        return size[::-1] if is_named and self.options.get("orientation") == "landscape" else size

    def _frames(self, node: Node, wanted: Wanted, size: Size, zoom: float, run_on: bool) -> list[list[Item]]:
        compiler = self.job.compiler
        piece = Record(width=size[0], height=size[1], wide=size[0] > size[1], zoom=zoom)
        boxes = node({**wanted.scope, "piece": piece}, compiler.styler.root)
        self.budget.spend(wanted.spec.where)
        box = boxes[0] if len(boxes) == 1 else Stack(compiler.styler.root, boxes)
        try:
            if self.layout["kind"] == "pages" or wanted.spec["enlarge"]:
                return fit_page(box, size, (wanted.spec["enlarge"] or _USUAL_ENLARGEMENT) / 100)
            return fit_piece(box, size, zoom, run_on)
        except DoesNotFit:
            message = (
                f"this does not fit on a piece of {units.in_mm(size)} in {self.request.name}, even in the smallest type"
            )
            larger = "give the aid a larger `size`" if "size" in self.options else "use larger paper"
            raise Fault(message, f"shorten the text, or {larger}", self._users_line(wanted)) from None

    def _for_the_user(self, fault: Fault, wanted: Wanted) -> Fault:
        """A built-in template fails only on what it was given, so its fault is shown on the user's own line."""
        if fault.where is None or is_built_in(fault.where.file):
            hint = "split the fight, or use fewer `rounds`" if isinstance(fault, Overrun) else fault.hint
            return type(fault)(f"{self.request.name}: {fault.message}", hint, self._users_line(wanted))
        return fault

    def _users_line(self, wanted: Wanted) -> Where:
        if wanted.where and not is_built_in(wanted.where.file):
            return wanted.where
        return self.options.places.get("size") or self.request.where or Where(str(self.job.plan.encounter.path))

    def _sheet_title(self, number: int, count: int, room: float) -> tuple[list[Item], float]:
        styler = self.job.compiler.styler
        look = self.job.footer
        pages = f"page {number} of {count}"
        for words in ((self.title, self.job.plan.encounter.rules.name, pages), (self.title, pages), (pages,)):
            line = Paragraph(look, runs_of(" · ".join(words), look, styler, self.template.where))
            if (width := line.lines_for(_ANY_WIDTH)[0][0].width) <= room:
                break
        items: list[Item] = []
        line.draw(items, 0, 3, _ANY_WIDTH, 9)
        return items, width
