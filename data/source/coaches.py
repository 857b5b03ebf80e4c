"""Draws passenger coaches, as a level's own art for carts.

`sprite = coach_back` is for a cart in the back row: each row's coach has that row's colour. A coach
is 2 tiles high, and has a window for each tile of its length.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from actors.paint import Picture, blank, box, stamp
from actors.slab import DEPTH, SHEAR, bevelled, face, slab, slab_sprite
from actors.solids import rams, wheel
from actors.sprite import Sprite, write_level_art

WIDTH, HEIGHT, BODY = 64, 32, 27
# Shade, paint and light, then the colour of a window.
LIVERIES = {"back": "bcdm", "middle": "h67l", "front": "FGHm"}


def _side(livery: str) -> Picture:
    shade, paint, light, lit = list(livery)
    image = face(WIDTH, BODY, lambda x, y: "n" if y > 23 else shade if y > 17 else paint)
    box(image, 0, 17, WIDTH, 1, "j")
    for x in range(11, WIDTH - 16, 16):
        box(image, x, 4, 10, 10, "e")
        box(image, x + 1, 5, 8, 8, lit)
        box(image, x + 1, 11, 8, 2, "j")
        box(image, x + 1, 5, 2, 3, "#")
        box(image, x + 1, 20, 8, 1, paint)
    return bevelled(image, light, "n")


def _coach(livery: str, frame: int) -> Picture:
    shade, paint, light, _ = list(livery)
    top = bevelled(face(WIDTH, DEPTH, lambda x, y: paint), light, shade)
    end = face(SHEAR, BODY, lambda x, y: shade)
    image = stamp(blank(WIDTH + 22, HEIGHT + 18), slab(_side(livery), top, end), 6, frame % 2)
    for y in (6, 14):
        rams(image, y + frame % 2)
    for x in (17, 27, WIDTH - 10, WIDTH):
        stamp(image, wheel(-22.5 * frame), x, HEIGHT + 5)
    return image


def _sprites() -> Iterator[Sprite]:
    for row, livery in LIVERIES.items():
        for pose, frames in (("idle", 1), ("roll", 4)):
            pictures = [_coach(livery, frame) for frame in range(frames)]
            sprite = slab_sprite(f"coach_{row}.{pose}", pictures, (WIDTH, HEIGHT), 16,
                                 repeat=(24, 15, 16, 1))
            yield replace(sprite, file=f"{row}_{pose}.png")


def build(data_dir: Path) -> None:
    write_level_art(data_dir / "coaches", "coaches", _sprites())
