"""Plumbing to lay over the timber. The pipes join from tile to tile."""

from ..cell import tile
from ..picture import Picture, legend
from ..underground.fittings import chain, dial, lantern, mount, pipe, wheel
from ..underground.ground import numbered
from ..underground.track import STEEL
from ..world import Decal
from .palette import COPPER, SKY, TIMBER, VERDIGRIS, WATER


def draw() -> list[Decal]:
    return numbered({
        "pipe_upright": _pipe([(8, -8), (8, 24)]), "pipe_level": _pipe([(-8, 8), (24, 8)]),
        "pipe_bend": _pipe([(8, 24), (8, 8), (24, 8)]), "valve": _valve(), "gauge": _gauge(),
        "lamp": _lamp(), "chain": _chain(), "drain": _drain(), "depth_mark": _depth_mark()})


def _pipe(corners: list[tuple[int, int]]) -> Picture:
    picture = tile()
    pipe(picture, corners, 6, COPPER)
    return picture


def _valve() -> Picture:
    picture = _pipe([(8, -8), (8, 24)])
    mount(picture, wheel(7, 4, 0, VERDIGRIS), 8, 8)
    return picture


def _gauge() -> Picture:
    picture = _pipe([(8, -8), (8, 24)])
    dial(picture, (8, 8), 7, COPPER, SKY[3:])
    return picture


def _lamp() -> Picture:
    picture = tile()
    lantern(picture, 8, 1, COPPER)
    return picture


def _chain() -> Picture:
    picture = tile()
    chain(picture, 8, 0, 16, STEEL)
    return picture


def _drain() -> Picture:
    picture = Picture(16, 32)
    for radius, colour in ((7, TIMBER[0]), (6, VERDIGRIS[2]), (4, TIMBER[0])):
        picture.ellipse(8, 7, radius, radius, colour)
    for x, length in ((6, 13), (7, 21), (8, 17), (9, 9)):
        picture.rect(x, 9, 1, length, WATER[0])
        picture.rect(x, 9, 1, length // 2, WATER[1 + x % 2])
    return picture


def _depth_mark() -> Picture:
    """A chalked arrow."""
    picture = tile()
    picture.stamp(3, 2, """....7.... ...777... ..7.7.7.. .7..7..7. 7...7...7 ....7.... ....6....
                           ....7.... ....6.... ......... ....6....""", legend(TIMBER))
    return picture
