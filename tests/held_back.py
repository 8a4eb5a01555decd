"""Reads a PDF as the DM parts it: what lies in the open, and what is held back, on its own sheets or below the line."""

import paper
import pypdfium2

_FOOT = 52  # the small print, which credits every icon on the sheet


def _parted(path):
    """Each page, with the height above its foot at which the part to hold back ends."""
    for number, (page, words) in enumerate(zip(pypdfium2.PdfDocument(path), paper.pages(path), strict=True)):
        if "HOLD BACK" in words:
            yield page, page.get_height()
        else:
            yield page, paper.spots(path, "Gamemaster:", number)[0][1] + 12 if "hold these back" in words else 0


def _words(page, bottom, top):
    return " ".join(page.get_textpage().get_text_bounded(bottom=bottom, top=top).split())


def held_back(path):
    return " ".join(_words(page, 0, line) for page, line in _parted(path) if line)


def open_pages(path):
    """Each page that is not wholly held back, with the height at which its open part starts."""
    return [(page, max(line, _FOOT)) for page, line in _parted(path) if line < page.get_height()]


def in_the_open(path):
    return " ".join(_words(page, line, page.get_height()) for page, line in open_pages(path))


def open_pictures(path, parted_as=None):
    """Crop marks run up to the heavy line, so pictures to compare are parted at one height, that of `parted_as`."""
    pictures, lines = [], {number: line for number, (_, line) in enumerate(open_pages(parted_as or path))}
    for number, (page, own_line) in enumerate(open_pages(path)):
        line = lines.get(number, own_line)
        picture = page.render(scale=0.5).to_pil().convert("RGB")
        picture.paste("white", (0, round((page.get_height() - line) / 2), *picture.size))
        pictures.append(picture.tobytes())
    return pictures
