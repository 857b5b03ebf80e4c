"""Draws chimney smoke, as a level's own art for updrafts.

`sprite = smoke_back_3` is for a wind 3 tiles wide in the back row, and `puffs_back_3` is the same
smoke breaking up. Each row's smoke has that row's colour. A column joins up without a seam if its
height is a multiple of 3 tiles.
"""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from actors.sprite import Sprite, write_level_art
from PIL import Image, ImageDraw

TILE = 16
WIDTHS = (2, 3, 4)
# A frame is a head, a middle that repeats, and a tail. Billows spill past the box by the margin.
MARGIN, HEAD, MIDDLE, TAIL = 10, 24, 48, 24
HEIGHT = HEAD + MIDDLE + TAIL
FRAMES = 16
# Shade, body and light, then opacity. The front row's is the clearest, since it covers the others.
ROWS = {"back": ("#4660B4", "#789CEC", "#B8D4FF", 225),
        "middle": ("#B89468", "#F0DCA4", "#FFF8DC", 205),
        "front": ("#3C8C60", "#7CD08C", "#C8F4C0", 175)}


class Billow(NamedTuple):
    across: float  # From -1 at the left of the box to 1 at its right.
    down: int  # Pixels into the part that repeats.
    radius: float  # Pixels, in a column 3 tiles wide.


THICK = (Billow(0.05, 0, 15), Billow(-0.6, 6, 12), Billow(0.62, 13, 13), Billow(-0.15, 21, 14),
         Billow(-0.7, 30, 10), Billow(0.68, 35, 10), Billow(0.1, 39, 12))
BROKEN = (Billow(-0.55, 2, 8), Billow(0.6, 14, 7), Billow(-0.1, 27, 6), Billow(0.45, 39, 4),
          Billow(-0.75, 36, 3))
WISPS = (Billow(-0.85, 4, 1.5), Billow(0.85, 16, 2), Billow(-0.8, 28, 2), Billow(0.9, 40, 1.5))


def _placed(billows: tuple[Billow, ...], width: int,
            frame: int) -> Iterator[tuple[float, float, float]]:
    """The middle and radius of each. They swell as they leave the pot, and shrink at the top."""
    for lap in range(HEIGHT // MIDDLE + 2):
        for across, down, radius in billows:
            y = lap * MIDDLE + down - frame * MIDDLE // FRAMES - MIDDLE // 2
            grown = min(1, (y + 4) / (HEAD / 2), (HEIGHT - y) / (TAIL / 2))
            if grown > 0:
                sway = 1.5 * math.sin(math.tau * y / MIDDLE + down)
                yield (MARGIN + width / 2 * (1 + across * 0.9) + sway, MARGIN + y,
                       radius * grown * (width / (3 * TILE)) ** 0.4)


def _frame(billows: tuple[Billow, ...], row: str, width: int, frame: int) -> Image.Image:
    shade, body, light, opacity = ROWS[row]
    image = Image.new("RGBA", (width + 2 * MARGIN, MARGIN + HEIGHT))
    pen = ImageDraw.Draw(image)
    for x, y, radius in _placed(billows, width, frame):
        for colour, share in ((shade, 1), (body, 0.84), (light, 0.45)):
            size = radius * share
            towards_sun = (radius - size) * 0.6
            left, top = round(x + towards_sun - size), round(y - towards_sun - size)
            pen.ellipse((left, top, left + round(2 * size), top + round(2 * size)),
                        f"{colour}{opacity:02X}")
    return image


def _sprite(name: str, billows: tuple[Billow, ...], row: str, tiles: int, fps: int) -> Sprite:
    width = tiles * TILE
    frames = [_frame(billows, row, width, frame) for frame in range(FRAMES)]
    return Sprite(f"thing.{name}", frames, fps, size=(width, HEIGHT),
                  repeat=(0, MARGIN + HEAD, frames[0].width, MIDDLE),
                  file=f"{name.replace('.', '_')}.png")


def _sprites() -> Iterator[Sprite]:
    """The game speeds up the frames of a wind that blows."""
    for row in ROWS:
        for tiles in WIDTHS:
            yield _sprite(f"smoke_{row}_{tiles}.idle", WISPS, row, tiles, 8)
            yield _sprite(f"smoke_{row}_{tiles}.up", THICK, row, tiles, 3)
            yield _sprite(f"puffs_{row}_{tiles}.up", BROKEN, row, tiles, 3)
            # Puffs share their place with smoke, whose wisps already mark it while it is calm.
            yield Sprite(f"thing.puffs_{row}_{tiles}.idle", [Image.new("RGBA", (1, 1))],
                         file="clear.png")


def build(data_dir: Path) -> None:
    write_level_art(data_dir / "smoke", "smoke", _sprites())
