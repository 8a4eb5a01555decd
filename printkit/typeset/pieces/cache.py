"""What builds of one file have in common, kept from each for the next, so that only changed pieces are set again."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from printkit.art.fonts import Fallbacks, font_file
from printkit.diagnostics import Report
from printkit.files.filesystem import Files
from printkit.files.search import SearchPath
from printkit.model.evening import Evening
from printkit.present.origins import Origins
from printkit.typeset.template.nodes import Compiler
from printkit.typeset.template.style import Styler


def new_compiler(evening: Evening, search: SearchPath, report: Report) -> Compiler:
    fonts = []
    for path in evening.options.fonts:
        with report.catching(evening.options.places.get("fonts")):
            fonts.append(font_file(Path(path), search.files))
    styler = Styler(evening.theme, evening.options.ink, Fallbacks(fonts, search.files, report))
    return Compiler(styler, search, report, Origins(evening))


class TypesetCache:
    """Compiled templates and typeset pieces. Whoever keeps it makes a new one when anything in `files` changes."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self._kept: tuple[object, Compiler] | None = None

    def compiler(self, evening: Evening, report: Report) -> Compiler:
        own, encounters = self.files, evening.search.files
        own.allowed, own.refused, own.code_page = encounters.allowed, encounters.refused, encounters.code_page
        kept, self._kept = self._kept, None
        if kept is None or kept[0] != _look_of(evening):
            compiler = new_compiler(evening, SearchPath(self.files, evening.path.parent), report)
            compiler.remembers = True
            return compiler
        kept[1].start_again(report, Origins(evening))
        return kept[1]

    def keep(self, compiler: Compiler, evening: Evening) -> None:
        """Only after a build with nothing to tell, as a box that is made once gives its warning once."""
        self._kept = _look_of(evening), compiler


@contextmanager
def compiler_for(evening: Evening, report: Report, cache: TypesetCache | None) -> Iterator[Compiler]:
    """The compiler for one build. The cache keeps it for the next, if this build has nothing to tell."""
    told = report.diagnostics
    compiler = cache.compiler(evening, report) if cache else new_compiler(evening, evening.search, report)
    yield compiler
    if cache and report.diagnostics == told:
        cache.keep(compiler, evening)


def _look_of(evening: Evening) -> object:
    return evening.theme, evening.options.ink, evening.options.fonts
