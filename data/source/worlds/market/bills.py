"""Posters and windows. The posters speak in pictures, so they need no translation."""

from collections.abc import Callable
from random import Random

import numpy as np

from ..brushes import block, foliage, limb
from ..cell import tile
from ..picture import CLEAR, Colour, Picture, Ramp, legend
from ..town.forms import awning, ball, decals, pennants, ring, swag
from ..town.palette import INDIGO, INK, IRON, LEAF, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from ..world import Decal


def draw() -> list[Decal]:
    return decals(window, blind_window, shuttered_window, tea_poster, magpie_poster, small_window,
                  moon_bill, fish_bill, torn_bill, flags, flower_box)


def rays(width: int, height: int, ramp: Ramp) -> Picture:
    """A sunburst in two tones."""
    picture = Picture(width, height)
    turn = np.arctan2(picture.ys - height * 0.55 + 0.25, picture.xs - width / 2 + 0.5)
    picture.shade(~picture.opaque, ramp, turn * 12 / np.pi % 2)
    return picture


def small_print(picture: Picture, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    """A line of words too far off to read."""
    random, end = Random(x + y), x + width
    while x < end:
        word = min(random.randint(2, 5) * height, end - x)
        picture.rect(x, y, word, height, colour)
        x += word + height


def teapot(picture: Picture, x: int, y: int, size: float, ramp: Ramp) -> None:
    pot = picture.blank()
    ring(pot, (x - size * 1.1, y - size * 0.1), size * 0.58, size * 0.17 + 0.5, ramp[2])
    limb(pot, [(x + size * 0.8, y + size * 0.35), (x + size * 1.35, y + size * 0.2),
               (x + size * 1.55, y - size * 0.6)], (size * 0.28, size * 0.1 + 0.4), ramp[1:4])
    ball(pot, (x, y - size * 0.98), size * 0.16, size * 0.16, ramp[2:])
    pot.rect(x - size * 0.55, y + size * 0.7, size * 1.1, size * 0.2, ramp[1])
    ball(pot, (x, y), size, size * 0.84, ramp[1:])
    pot.fill(pot.opaque & (abs(pot.xs - x) < size * 0.7) & (pot.ys == int(y - size * 0.6)), ramp[0])
    pot.outline(ramp[0])
    picture.paste(pot)


def _poster(ramp: Ramp, subject: Callable[[Picture], None]) -> Picture:
    picture = Picture(32, 32)
    picture.rect(1, 1, 29, 31, PAPER[0])
    picture.rect(2, 0, 29, 31, PAPER[2])
    picture.paste(rays(25, 21, ramp), 4, 2)
    subject(picture)
    small_print(picture, 5, 25, 23, 2, ramp[0])
    small_print(picture, 8, 28, 16, 1, PAPER[0])
    picture.polygon([(31, 26), (31, 32), (25, 32)], CLEAR)
    picture.polygon([(31, 26), (26, 26), (26, 31)], PAPER[4])
    return picture


def tea_poster() -> Picture:
    return _poster(ROSE[2:4], lambda picture: teapot(picture, 16, 14, 6.5, TEAL))


def magpie_poster() -> Picture:
    bird = """..............kkkk.... .............kkkkwk... .............kkkkkkkkk
              ............kkkkkk.... ..........kkkkkkkk.... ........kkwwwkkkkk....
              ......kbbbkwwkwwwk.... ....kbbbbbkkwwwwk..... .kkbbbkkkkwwwwwk......
              kbbkkk..kkkkkkk....... kkk........k.k........ ..........kk.kk......."""
    colours = {"k": INK, "w": PAPER[4], "b": INDIGO[2]}
    return _poster(SAFFRON[2:4], lambda picture: picture.stamp(5, 7, bird, colours))


def _bill(ramp: Ramp, art: str) -> Picture:
    picture = tile()
    picture.rect(1, 2, 12, 14, PAPER[0])
    picture.rect(2, 1, 12, 14, PAPER[2])
    picture.rect(3, 2, 10, 9, ramp[2])
    picture.stamp(4, 3, art, legend(PAPER))
    small_print(picture, 3, 12, 10, 1, ramp[0])
    return picture


def moon_bill() -> Picture:
    return _bill(PLUM, "..44.... .44...4. 443..... 443..... 4433...4 .4433... ..4433..")


def fish_bill() -> Picture:
    return _bill(TEAL, "........ ...444.. 4.44404. 44444444 3.33333. ...333..")


def torn_bill() -> Picture:
    picture = _bill(ROSE, "...4.... ..444... 4444444. .44444.. .44.44..")
    picture.polygon([(16, 4), (10, 8), (9, 11), (4, 16), (16, 16)], CLEAR)
    picture.fill(picture.edge(1, 1) & (picture.ys > 4), PAPER[4])
    return picture


def _casement(height: int) -> Picture:
    picture = Picture(16, height)
    top = height // 8 - 1
    block(picture, 1, top, 14, height - top - 3, PAPER[1:])
    picture.rect(3, top + 2, 10, height - top - 6, IRON[1])
    glass = picture.coloured(IRON[1])
    picture.fill(glass & ((picture.xs + picture.ys) % 14 < 4), IRON[2])
    picture.fill(glass & ((picture.xs == 8) | ((picture.ys - top) % 8 == 0)), PAPER[1])
    block(picture, 0, height - 4, 16, 3, PAPER[1:])
    return picture


def window() -> Picture:
    return _casement(32)


def small_window() -> Picture:
    return _casement(16)


def blind_window() -> Picture:
    picture = window()
    awning(picture, (0, 1), (16, 8), 4, (TEAL, PAPER))
    return picture


def shuttered_window() -> Picture:
    picture = Picture(32, 32)
    picture.paste(window(), 8)
    for x in (2, 23):
        block(picture, x, 4, 7, 23, TEAL)
        picture.fill(picture.coloured(TEAL[1]) & (picture.ys % 2 == 0), TEAL[2])
    picture.paste(flower_box(), 8, 17)
    return picture


def flower_box() -> Picture:
    picture = tile()
    foliage(picture, [(5, 7, 3, 2.5), (11, 7, 3, 2.5)], LEAF[1:], 1, 1.3)
    for x, y in ((2, 5), (6, 3), (9, 6), (12, 4)):
        picture.stamp(x, y, "34 23", legend(ROSE))
    block(picture, 1, 10, 14, 5, WOOD[1:])
    return picture


def flags() -> Picture:
    """It joins on to itself sideways."""
    picture = tile()
    swag(picture, (0, 2), (16, 2), 2, 8, PAPER[2])
    pennants(picture, [(4, 4), (12, 4)], 3)
    return picture
