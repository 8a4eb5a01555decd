"""Users' text as styled runs. Only `**bold**` and `*italic*` mean anything, and only in prose."""

from __future__ import annotations

import re
from collections.abc import Callable

from printkit.art.fonts import built_in_font
from printkit.art.shaping import needs_shaping
from printkit.diagnostics import Where
from printkit.typeset.boxes.look import Look
from printkit.typeset.boxes.runs import Run
from printkit.typeset.template.style import Styler

# A star that touches a letter or digit on its outer side is arithmetic, as in 2*3*4.
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*])(.{0,2000}?[^\s*])\1(?![\w*])")
_FONTS = {1: "italic", 2: "bold", 3: "bold_italic"}
# Most faces stand the dagger on the line, where it reads as a t. This one raises it.
_DAGGER, _DAGGER_FACE = "†", "Spectral-ExtraBold"


def runs_of(
    text: str, look: Look, styler: Styler, origin: Callable[[], Where | None] | None, prose: bool = False
) -> list[Run]:
    """`origin` finds the text's line, which only a letter that the font lacks is worth."""
    if look.caps:
        text = text.upper()
    spans = _emphasised(text, 0) if prose and "*" in text else [(text, 0)]
    if _DAGGER in text:
        spans = [(part, stars) for words, stars in spans for part in re.split(f"({_DAGGER})", words) if part]
    runs, spacing = [], 0.0 if needs_shaping(text) else look.spacing  # joined letters cannot be spaced out
    for words, stars in spans:
        font = built_in_font(_DAGGER_FACE) if words == _DAGGER else styler.font(_FONTS[stars]) if stars else look.font
        if "\t" in words:
            words = words.replace("\t", " ")
        if font.draws(words):
            runs.append(Run(words, font, look.size, look.color, spacing))
        else:
            found = styler.fallbacks.runs(words, font, origin() if origin else None)
            runs += [Run(part, own, look.size, look.color, spacing) for part, own in found]
    return runs


def _emphasised(text: str, outer: int) -> list[tuple[str, int]]:
    parts = _EMPHASIS.split(text)
    spans = [(parts[0], outer)]
    for stars, inside, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        spans += [*_emphasised(inside, outer | len(stars)), (after, outer)]
    return [span for span in spans if span[0]]
