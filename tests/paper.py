"""Reads PDFs back: their words, letters, lines and pixels."""

import math
import re
from collections import defaultdict
from pathlib import Path

import pypdf
import pypdfium2
import pypdfium2.raw as raw
from PIL import ImageStat

from printkit.diagnostics import Report
from printkit.present.fight_views import TrueViews

ROOT = Path(__file__).parent.parent
SYSTEMS = sorted({path.stem for path in ROOT.glob("printkit/systems/*/*.yaml")} - {"base"})
WITH_AN_ORDER_TRACK = ["scs", "quick-combat", "world-of-roleplay", "ultra-bastard"]
MM = 72 / 25.4


def example(system):
    """Its text. A map that it names is copied to the current folder."""
    for picture in ROOT.glob(f"examples/{system}.png"):
        Path(picture.name).write_bytes(picture.read_bytes())
    return (ROOT / "examples" / f"{system}.yaml").read_text("utf-8")


def views_of(encounter):
    """What the templates are given."""
    return TrueViews(encounter.evening, encounter.evening.fights[0], Report())


def pages(path):
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(path)]


def text(path):
    return " ".join(pages(path))


def squeezed(words):
    return "".join(words.split()).casefold().replace("\ufffe", "-")


def lacking(path, *phrases):
    printed = squeezed(text(path))
    return [phrase for phrase in phrases if squeezed(phrase) not in printed]


def letters(page):
    """Each visible character with its box (left, bottom, right, top), size and angle."""
    found, textpage = [], page.get_textpage()
    for index in range(textpage.count_chars()):
        character, matrix = chr(raw.FPDFText_GetUnicode(textpage, index)), raw.FS_MATRIX()
        if not character.isspace() and not raw.FPDFText_IsGenerated(textpage, index):
            raw.FPDFText_GetMatrix(textpage, index, matrix)
            size = raw.FPDFText_GetFontSize(textpage, index) * math.hypot(matrix.c, matrix.d)
            angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
            found.append((character, textpage.get_charbox(index), size, angle))
    return found


def spots(path, word, number=0):
    """Wherever the word stands on a page: the middle of its first letter, its size and its angle."""
    found = letters(pypdfium2.PdfDocument(path)[number])
    starts = [hit.start() for hit in re.finditer(re.escape(word), "".join(letter[0] for letter in found))]
    return [
        ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, size, angle)
        for _, box, size, angle in map(found.__getitem__, starts)
    ]


def picture(path, number=0, dpi=50):
    return pypdfium2.PdfDocument(path)[number].render(scale=dpi / 72).to_pil().convert("RGB")


def coverage(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def print_faults(path, margin=18):
    """What a print shop would send back."""
    reader, faults = pypdf.PdfReader(path), []
    if reader.viewer_preferences["/PrintScaling"] != "/None":
        faults.append("may be scaled")
    for font in (font for page in reader.pages for font in page["/Resources"]["/Font"].values()):
        if "/FontFile2" not in font.get_object().get("/FontDescriptor", {}):
            faults.append("a font is not embedded")
    for number, page in enumerate(pypdfium2.PdfDocument(path), 1):
        (width, height), near = page.get_size(), defaultdict(list)
        for index, (character, (left, bottom, right, top), size, _) in enumerate(letters(page)):
            if min(left, bottom, width - right, height - top) < margin - 0.5 or size < 5.99 or character == "\0":
                faults.append(f"page {number}: {character!r} is in the margin, too small or missing")
            middle = (left + right) / 2, (bottom + top) / 2
            others = near[middle[0] // 12, middle[1] // 12]
            if character.isalnum():
                if any(index - other > 1 and math.dist(middle, there) < 1.5 for other, there in others):
                    faults.append(f"page {number}: {character!r} is over other text")
                others.append((index, middle))
    return faults + re.findall(r"\bNone\b|\bUndefined\b|\{\{", text(path))
