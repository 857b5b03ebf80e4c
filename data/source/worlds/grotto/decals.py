"""Glow-worms, moss and cave paintings to lay over the basalt."""

from ..brushes import vine
from ..cell import tile
from ..picture import Picture, legend
from ..underground.ground import numbered
from ..underground.shapes import inked
from ..wear import crack
from ..world import Decal
from .growths import fern, geode, thread
from .palette import BASALT, DRIFTWOOD, MOSS, WORM


def draw() -> list[Decal]:
    return numbered({"threads": _threads(), "creeper": _creeper(), "geode": _geode(),
                     "painted_fox": _painted_fox(), "fern": _fern(), "lichen": _lichen(),
                     "crack": crack(BASALT, 3)})


def _threads() -> Picture:
    picture = Picture(16, 32)
    for x, length in ((2, 13), (6, 28), (10, 8), (13, 20)):
        thread(picture, x, 0, length, x)
    return picture


def _creeper() -> Picture:
    picture = Picture(16, 32)
    for x, length in ((4, 30), (11, 19)):
        vine(picture, x, 0, length, MOSS[1:])
    return picture


def _geode() -> Picture:
    picture = Picture(32, 32)
    geode(picture, (16, 16), 14)
    return inked(picture, BASALT[0])


def _painted_fox() -> Picture:
    picture = Picture(32, 32)
    picture.polygon([(1, 12), (6, 10), (11, 15), (21, 14), (23, 8), (25, 12), (27, 9), (27, 14),
                     (31, 17), (24, 19), (28, 25), (21, 21), (13, 21), (6, 26), (10, 18), (4, 17)],
                    DRIFTWOOD[3])
    picture.stamp(1, 11, ".44 444 .44", legend(DRIFTWOOD))
    return picture


def _fern() -> Picture:
    picture = tile()
    fern(picture, (7, 15), 11, MOSS[1:])
    return picture


def _lichen() -> Picture:
    picture = tile()
    for x, y in ((1, 3), (8, 1), (6, 8), (11, 11), (2, 12)):
        picture.stamp(x, y, ".01. 0132 .00." if x % 2 else ".1 02", legend(WORM))
    return picture
