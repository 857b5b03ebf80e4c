"""The font: Latin-1 in a 16x16 grid of cells, indexed by code point."""

import unicodedata

from PIL import Image

from .grids import grid
from .sprite import Sprite

CELL_WIDTH, CELL_HEIGHT = 10, 12
CAP_LINE, LOWER_CASE_LINE, DESCENDER_LINE = 3, 5, 10
STAND_IN = 127
_ALIASES = {chr(STAND_IN): "stand_in", "\N{SOFT HYPHEN}": "-"}


def _trimmed(name: str) -> Image.Image:
    image = grid("font", name)
    return image.crop(image.getbbox())


def _compose(cell: Image.Image, letter: str, mark: str) -> None:
    name = unicodedata.name(mark).removeprefix("COMBINING ").removesuffix(" ACCENT")
    accent = _trimmed(name.lower().replace(" ", "_"))
    body = grid("font", "ı" if letter == "i" else letter)
    if name == "DIAERESIS" and body.width == 4:
        accent = accent.resize((4, 1), Image.Resampling.NEAREST)
    top = CAP_LINE if letter.isupper() else LOWER_CASE_LINE
    line = DESCENDER_LINE if name == "CEDILLA" else max(0, top - 1 - accent.height)
    width = max(body.width, accent.width)
    cell.alpha_composite(body, ((width - body.width + (name == "GRAVE")) // 2, CAP_LINE))
    cell.alpha_composite(accent, ((width - accent.width + (name == "ACUTE")) // 2, line))


def glyph(character: str) -> Image.Image:
    """One cell, white on clear."""
    cell = Image.new("RGBA", (CELL_WIDTH, CELL_HEIGHT))
    parts = unicodedata.normalize("NFD", character)
    if len(parts) == 2:
        _compose(cell, parts[0], parts[1])
    else:
        cell.alpha_composite(grid("font", _ALIASES.get(character, character)), (0, CAP_LINE))
    return cell


def sprites() -> list[Sprite]:
    sheet = Image.new("RGBA", (16 * CELL_WIDTH, 16 * CELL_HEIGHT))
    for code in [*range(33, STAND_IN + 1), *range(161, 256)]:
        sheet.paste(glyph(chr(code)), (code % 16 * CELL_WIDTH, code // 16 * CELL_HEIGHT))
    return [Sprite("ui.font", [sheet], anchor=(0, 0), file="font/font.png")]
