"""Track, and the marks of frost and masons."""

from ..cell import tile
from ..mine.fixtures import ammonite
from ..picture import Picture, legend
from ..underground.ground import numbered
from ..underground.shapes import inked
from ..underground.track import STEEL
from ..wear import crack
from ..world import Decal
from .palette import GRANITE, PAINT, SNOW
from .terrain import RAILWAY


def draw() -> list[Decal]:
    return numbered(RAILWAY.decals() | {
        "frozen_seep": _frozen_seep(), "ammonite": _ammonite(), "masons_mark": _masons_mark(),
        "wedges": _wedges(), "crack": crack(GRANITE, 5)})


def _frozen_seep() -> Picture:
    picture = Picture(16, 32)
    for x, length in ((3, 12), (6, 27), (9, 20), (12, 9)):
        picture.rect(x, 3, 2, length, SNOW[0])
        picture.rect(x + 1, 3, 1, length - 4, SNOW[1])
    picture.ellipse(8, 4, 7, 2.5, SNOW[1])
    return picture


def _ammonite() -> Picture:
    picture = Picture(32, 32)
    ammonite(picture, (14, 14), 10, GRANITE[2:6])
    return inked(picture, GRANITE[1])


def _masons_mark() -> Picture:
    picture = tile()
    picture.line([(3, 12), (8, 3), (13, 12), (3, 12), (12, 6)], PAINT[2])
    return picture


def _wedges() -> Picture:
    picture = tile()
    picture.line([(0, 10), (6, 9), (15, 10)], GRANITE[0])
    for x in (2, 10):
        picture.stamp(x, 4, "3443 0230 .23. .23. .12. 0120", legend(STEEL))
    return picture
