"""Homes in the bank, and what lies buried beside them."""

from ..brushes import limb
from ..cell import tile
from ..picture import Picture, legend
from ..underground.ground import numbered
from ..underground.shapes import inked, turned
from ..world import Decal
from .palette import BLEWIT, CAP, DOOR, EARTH, FLESH, ROOT
from .village import mushroom, round_door, round_window


def draw() -> list[Decal]:
    return numbered({
        "door": _door(), "sleeper": _sleeper(), "parsnip": _parsnip(), "crock": _crock(),
        "window": _window(), "worm": _worm(), "bone": _bone(), "blewits": _blewits()})


def _door() -> Picture:
    picture = Picture(32, 32)
    round_door(picture, (16, 16), 14, DOOR)
    return picture


def _sleeper() -> Picture:
    """A dormouse, curled up for the winter."""
    picture = Picture(32, 32)
    picture.ellipse(16, 17, 15, 12, EARTH[4])
    picture.ellipse(16, 16, 14, 11, EARTH[0])
    picture.ellipse(16, 24, 10, 3, ROOT[1])
    limb(picture, [(12, 19), (15, 16), (20, 20)], (6, 4), ROOT[1:4])
    limb(picture, [(7, 21), (10, 27), (22, 24)], (1.5, 2), ROOT[2:])
    picture.stamp(18, 14, "33. 32. . ..... ..00.", legend(ROOT))
    return picture


def _parsnip() -> Picture:
    picture = Picture(16, 32)
    turned(picture, 8, ((1, 2), (4, 5), (14, 3.5), (30, 0.6)), ROOT[1:])
    picture.step((picture.ys % 5 == 2) & ((picture.xs + picture.ys) % 7 < 4), ROOT, -1)
    return inked(picture, EARTH[0])


def _crock() -> Picture:
    picture = Picture(16, 32)
    turned(picture, 8, ((8, 4), (11, 2.5), (16, 7), (21, 6), (27, 3)), EARTH[4:])
    picture.fill(picture.opaque & (picture.ys == 17 + picture.xs // 2 % 2), DOOR[2])
    return inked(picture, EARTH[0])


def _window() -> Picture:
    picture = tile()
    round_window(picture, (8, 8), 5)
    return picture


def _worm() -> Picture:
    picture = tile()
    picture.stamp(1, 5, "..344......44. .32.34....3404 .3...3...32.33 32...23.32.... ......332",
                  legend(CAP))
    return picture


def _bone() -> Picture:
    picture = tile()
    picture.stamp(2, 5, "22........22 232222222232 .1111111111. 12........21", legend(FLESH))
    return inked(picture, EARTH[1])


def _blewits() -> Picture:
    picture = tile()
    mushroom(picture, 6, 15, (4, 12), BLEWIT)
    mushroom(picture, 12, 15, (3, 7), BLEWIT)
    return picture
