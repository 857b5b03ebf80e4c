"""The title logo and the window icon, which share the fox's mask."""

from pathlib import Path

from PIL import Image, ImageDraw
from png_file import save_png

from .fox import tail
from .grids import grid
from .paint import Picture, blank, clipped, inked, mirrored, outlined, pick, silhouette, stamp
from .slab import face
from .sprite import Sprite

ICON_SIZES = (32, 64, 128, 256)
CAP_HEIGHT, STEM = 38, 10
WHITE, CLEAR = (255, 255, 255, 255), (0, 0, 0, 0)


def _mask(name: str) -> Picture:
    half = grid("logo", name)
    image = stamp(blank(2 * half.width, half.height), half)
    return stamp(image, mirrored(half), half.width)


def icon(size: int) -> Picture:
    image = outlined(stamp(blank(32, 32), _mask("icon"), 1, 1))
    return image.resize((size, size), Image.Resampling.NEAREST)


def save_icons(data_dir: Path) -> None:
    for size in ICON_SIZES:
        save_png(icon(size), data_dir / "icons" / f"rowhopper-{size}.png")


def _letter(letter: str) -> Picture:
    """A heavy capital, white on clear."""
    width = {"W": 40, "E": 23, "O": 29}.get(letter, 27)
    image = blank(width, CAP_HEIGHT)
    pen, right, foot = ImageDraw.Draw(image), width - 1, CAP_HEIGHT - 1

    def bar(left: int, top: int, end: int, bottom: int, radius: int = 2) -> None:
        pen.rounded_rectangle((left, top, end, bottom), radius, WHITE)

    if letter in "RPHE":
        bar(0, 0, STEM - 1, foot)
    if letter in "RP":
        bar(0, 0, right, 24, 10)
        pen.rounded_rectangle((STEM, 8, right - STEM + 1, 16), 2, CLEAR)
    if letter == "R":
        pen.polygon([(9, 22), (20, 20), (right, foot - 1), (right - 1, foot), (17, foot)], WHITE)
    if letter == "H":
        bar(width - STEM, 0, right, foot)
        bar(0, 14, right, 23)
    if letter == "E":
        for top, end in ((0, right), (14, right - 3), (foot - 8, right)):
            bar(0, top, end, top + 8)
    if letter == "O":
        bar(0, 0, right, foot, 12)
        pen.rounded_rectangle((STEM, 9, right - STEM, foot - 9), 3, CLEAR)
    if letter == "W":
        pen.polygon([(0, 0), (9, 0), (12, 20), (16, 8), (20, 8), (20, 25), (16, foot), (6, foot)],
                    WHITE)
        stamp(image, mirrored(image))
    return image


def embossed(shape: Picture, ramp: str, top: str, side: str) -> Picture:
    """`shape` as a slab in the game's projection, with a bevelled and graded front."""
    image = blank(shape.width + 5, shape.height + 8)
    for depth in range(6, 0, -1):
        x, y = 4 - (depth + 1) // 2, 7 - depth
        stamp(image, silhouette(shape, side), x, y)
        roof = shape.copy()
        roof.paste(CLEAR, (0, 1), shape)
        stamp(image, silhouette(roof, top), x, y)
    front = face(*shape.size, lambda x, y: pick(ramp, 1 - (y + (x + y) % 2 * 1.5) / shape.height))
    lower = stamp(blank(*shape.size), shape, 0, 1)
    bevel = stamp(silhouette(shape, "#"), clipped(clipped(front, shape), lower))
    return outlined(stamp(image, bevel, 4, 7))


def _track() -> Picture:
    """The three rows that the letters hop along."""
    def turf(x: int, y: int) -> str:
        along, row = x - min(y, 17) // 2, y // 6
        if not 0 <= along < 312:
            return "."
        if y >= 18:
            return "E" if y < 20 - (x % 5 < 2) else "O" if x % 12 == 0 or y == 23 else "P"
        return ("FG", "hS", "GH")[row][(7 * x + 13 * y * y) % 29 < 2 or y == 17]
    return face(321, 24, turf)


def logo() -> Picture:
    image, x = outlined(stamp(blank(336, 84), _track(), 1, 57)), 11
    stamp(image, outlined(tail(image.size, (299, 62), (-5, 60, 125), 2.2)))
    letters = []
    for index, (letter, lift) in enumerate(zip("ROWHOPPER", (0, 0, 0, 7, 16, 14, 11, 6, 0))):
        colours = ("CDD#", "B", "A") if index < 3 else ("2334", "2", "1")
        part = inked(_mask("logo")) if index == 4 else embossed(_letter(letter), *colours)
        letters.append((part, x, 28 - lift))
        x += part.width - 2
    for part, x, y in reversed(letters):
        stamp(image, part, x, y)
    return outlined(image)


def sprites() -> list[Sprite]:
    return [Sprite("ui.logo", [logo()]), Sprite("ui.icon", [icon(64)])]
