"""What shows her row, and the mirror of her last phase."""

import math

from PIL import ImageDraw

from actors.paint import Picture, blank, flipped, inked, shaded
from actors.shapes import polygon
from actors.sprite import Sprite

# The game's own colours for the back, middle and front rows.
ROW_LIGHTS = ((0x48, 0x84, 0xff), (0xff, 0xec, 0xa0), (0x48, 0xdc, 0x50))
MIRROR_FRAMES = 8


def _ring(light: tuple[int, int, int]) -> Picture:
    image = blank(44, 10)
    pen = ImageDraw.Draw(image)
    pen.ellipse((0, 0, 43, 9), outline=light, width=2)
    pen.ellipse((9, 3, 34, 6), fill=light)
    return inked(image)


def _dot(light: tuple[int, int, int]) -> Picture:
    image = blank(2, 3)
    image.paste((*light, 255), (0, 0, 2, 3))
    return image


def _mirror(frame: int) -> Picture:
    """A pane of light, seen nearly edge on. It is added to the picture."""
    height = 208

    def shader(x: float, y: float) -> str:
        width = 13 * math.sqrt(max(0, 1 - (2 * y / height) ** 2))
        if abs(x) > width:
            return "."
        if abs(x) > width - 1.5:
            return "d"
        streak = (y + 2 * x + frame * 48 / MIRROR_FRAMES) % 48
        return "c" if streak < 5 or 9 < streak < 11 else "a"
    return shaded(28, height, shader)


def _arrows(frame: int) -> Picture:
    """They are teal, as those on a block that a dash breaks."""
    image = blank(46, 17)
    for index in range(3):
        x = 15 * index
        polygon(image, [(x, 0), (x + 6, 0), (x + 14, 8), (x + 6, 16), (x, 16), (x + 8, 8)],
                "DCCB"[(frame // 2 - index) % 4])
    return inked(image)


def _hop_arrows() -> list[Picture]:
    """They point to the middle row: from the back one, and from the front one."""
    image = blank(68, 11)
    for x in (0, 25, 50):
        polygon(image, [(x, 10), (x, 7), (x + 8, 0), (x + 16, 7), (x + 16, 10), (x + 8, 5)], "D")
    return [inked(flipped(image), "A"), inked(image, "A")]


def sprites() -> list[Sprite]:
    return [
        Sprite("magpie.ring", [_ring(light) for light in ROW_LIGHTS], anchor=(23, 6)),
        Sprite("magpie.plumb", [_dot(light) for light in ROW_LIGHTS]),
        Sprite("magpie.mirror", [_mirror(frame) for frame in range(MIRROR_FRAMES)],
               anchor=(14, 150)),
        Sprite("magpie.arrows", [_arrows(frame) for frame in range(8)], anchor=(24, 9)),
        Sprite("magpie.hop_arrows", _hop_arrows(), anchor=(35, 7)),
    ]
