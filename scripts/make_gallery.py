"""Draws the manual's pictures from the shipped examples and a few small fights. Run `make gallery`."""

from __future__ import annotations

import io
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter, ImageFont

import printkit
from printkit.files.search import SearchPath
from printkit.files.shipped import EXAMPLES, package_folder
from printkit.output.export.png import png_page
from printkit.read.flags import NO_FLAGS
from printkit.tools.calibration import write_calibration

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TABLE = "#d9d3c5"
CAPTIONS = {"action-cycle": "Fold-out (action cycle)", "ac-sign": "AC sign"}  # the rest are their names, in words
# The example that shows each aid best.
EXAMPLE_OF = {
    **dict.fromkeys(("action-cycle", "round-tracker", "status-tokens", "hit-table", "cheat-sheet"), "scs"),
    **dict.fromkeys(("screen-insert", "ac-sign", "hero-cards"), "scs"),
    **dict.fromkeys(("turn-order-cards", "zone-cards", "ability-cards"), "illevar"),
    **dict.fromkeys(("initiative-tents", "creature-tokens", "stat-cards", "party-sheet", "level-sheet"), "5e"),
    **dict.fromkeys(("spell-cards", "area-templates"), "5e-2024"),
    "order-track": "ultra-bastard",
    "battle-map": "maps/crypt",
}
RETINUE = """
system: 5e-2024
party:
  - {name: Fern, class: Druid 4, hp: 27, int: 12, wis: 17, cha: 10, forms: [Black Bear, Wolf],
     companions: [{from: Mastiff, name: Biscuit}], spells: [{from: Find Familiar, summons: Owl}]}
"""
LEVELLED_PARTY = """
system: 5e-2024
party:
  - {name: Fern, class: Druid 4, ac: 14, hp: 27, speed: 30, str: 8, dex: 14, con: 12, int: 12, wis: 17, cha: 10,
     spells: [Produce Flame, Healing Word, Moonbeam], forms: [Wolf]}
  - {name: Bran, class: Fighter 4, ac: 18, hp: 36, speed: 30, str: 16, dex: 12, con: 14, int: 10, wis: 12, cha: 8,
     actions: [{name: Longsword, to_hit: 5, damage: 1d8+3 slashing}, {name: Second Wind, healing: 1d10+4, uses: 3}]}
"""
ITEMS = """
system: 5e-2024
cards: [Potion of Healing, +1 Longsword, Wand of Magic Missiles, Scroll of Fireball, Cloak of Protection, 20 +1 Arrows,
        Bag of Holding, Flame Tongue (Greatsword), Boots of Speed, Gray Bag of Tricks, Ring of Feather Falling]
"""


def pages(system: str, aid: str | dict[str, object], dpi: int, **options: object) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as out:
        return rendered(printkit.build(EXAMPLES / f"{system}.yaml", out, aids=[aid], **options)[0], dpi)


def rendered(pdf: Path, dpi: int) -> list[Image.Image]:
    data = pdf.read_bytes()
    pngs = [png_page(data, page, 2 * dpi) for page in range(len(pypdfium2.PdfDocument(data)))]
    large = [Image.open(io.BytesIO(png)).convert("RGB") for png in pngs]
    return [page.reduce(2) for page in large]


def lay(table: Image.Image, page: Image.Image, x: int, y: int, angle: float = 0) -> None:
    sheet = page.convert("RGBA").rotate(angle, Image.Resampling.BICUBIC, expand=True)
    shadow = Image.new("L", table.size)
    shadow.paste(sheet.getchannel("A").point(lambda alpha: alpha * 0.4), (x + 2, y + 4))
    table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(5)))
    table.paste(sheet, (x, y), sheet)


def save(name: str, picture: Image.Image) -> None:
    picture.quantize(255, dither=Image.Dither.NONE).save(IMAGES / f"{name}.png", optimize=True)


def side_by_side(name: str, sheets: list[Image.Image], gap: int = 20) -> None:
    size = sum(sheet.width + gap for sheet in sheets) + gap, max(sheet.height for sheet in sheets) + 2 * gap
    table, x = Image.new("RGB", size, TABLE), gap
    for sheet in sheets:
        lay(table, sheet, x, gap)
        x += sheet.width + gap
    save(name, table)


def system_kit(system: str, width: int = 2000, gap: int = 24, caption: int = 40) -> None:
    """The first sheet of every aid that the system's example prints, each over its name."""
    with tempfile.TemporaryDirectory() as out:
        sheets = {pdf.stem: rendered(pdf, 48)[0] for pdf in printkit.build(EXAMPLES / f"{system}.yaml", out)}
    rows: list[dict[str, Image.Image]] = [{}]
    for name, sheet in sorted(sheets.items(), key=lambda each: each[1].width):
        if gap + sum(each.width + gap for each in [*rows[-1].values(), sheet]) > width:
            rows.append({})
        rows[-1][name] = sheet
    heights = [max(sheet.height for sheet in row.values()) + caption + gap for row in rows]
    table = Image.new("RGB", (width, gap + sum(heights)), TABLE)
    font = ImageFont.truetype(package_folder("fontpkg_fira_sans") / "files" / "FiraSans-Bold.ttf", 26)
    for number, row in enumerate(rows):
        x = (width + gap - sum(sheet.width + gap for sheet in row.values())) // 2
        foot = sum(heights[: number + 1]) - caption
        for name, sheet in row.items():
            lay(table, sheet, x, foot - sheet.height)
            words = CAPTIONS.get(name, name.replace("-", " ").capitalize())
            ImageDraw.Draw(table).text((x + sheet.width / 2, foot + caption), words, "#2b2620", font, anchor="md")
            x += sheet.width + gap
    save(system, table)


def whole_kit() -> None:
    table = Image.new("RGB", (1800, 900), TABLE)
    lay(table, pages("5e", "cheat-sheet", 56)[0], 250, 20, 4)
    lay(table, pages("scs", "status-tokens", 56)[0], 1060, 20, -4)
    lay(table, pages("5e", "stat-cards", 56)[0], 10, 210, 7)
    lay(table, pages("5e-2024", "spell-cards", 56)[0], 1240, 210, -7)
    lay(table, pages("scs", "action-cycle", 76)[0], 577, 32)
    table.save(IMAGES / "kit.jpg", quality=88)


def themes() -> None:
    table = Image.new("RGB", (1400, 1200), TABLE)
    for column, theme in enumerate(("classic", "tome", "slate")):
        for row, (system, aid) in enumerate((("scs", "action-cycle"), ("illevar", "ability-cards"))):
            lay(table, pages(system, aid, 52, theme=theme)[0], 18 + 460 * column, 18 + 590 * row)
    table.save(IMAGES / "themes.jpg", quality=88)


def packed_evening() -> None:
    with tempfile.TemporaryDirectory() as out:
        paths = printkit.build(EXAMPLES / "evening.yaml", out)
        side_by_side("evening", rendered(next(path for path in paths if path.stem == "card-stock"), 40)[1:5])


def pages_of_text(encounter: str, aid: str, **options: object) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as out:
        (fight := Path(out, "fight.yaml")).write_text(encounter, "utf-8")
        return rendered(printkit.build(fight, out, aids=[aid], strict=True, **options)[0], 64)


def aid_pages(name: str) -> list[Image.Image]:
    if name == "level-sheet":
        return [pages_of_text(LEVELLED_PARTY, aid, pencil=True)[0] for aid in (name, "hero-cards")]
    if name == "order-track":  # its example has only the card for two sides
        return [pages(system, name, 64)[0] for system in ("world-of-roleplay", EXAMPLE_OF[name])]
    return pages(EXAMPLE_OF.get(name, "5e"), name, 50 if name in ("screen-insert", "battle-map") else 64)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    whole_kit()
    themes()
    packed_evening()
    side_by_side("campaign", pages_of_text(RETINUE, "hero-cards"))
    side_by_side("items", pages_of_text(ITEMS, "ability-cards"))
    for name in SearchPath().aids():
        side_by_side(name, aid_pages(name))
    for name in SearchPath().names("rulesets"):
        system_kit(name)
    side_by_side("inks", [pages("scs", "action-cycle", 44, ink=ink)[0] for ink in ("color", "gray", "saver")])
    side_by_side("accordion", pages("scs", {"action-cycle": {"width": "22in"}}, 44))
    two_sided, folded = (pages("illevar", "turn-order-cards", 44, duplex=how) for how in ("long", "fold"))
    side_by_side("backs", [*two_sided, folded[0]])
    side_by_side("bleed", pages("illevar", "ability-cards", 60, bleed="3mm")[:1])
    with tempfile.TemporaryDirectory() as folder:
        side_by_side("calibration", rendered(write_calibration(Path(folder), NO_FLAGS), 50))
