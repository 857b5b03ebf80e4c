"""Track, and what a station hangs on its walls."""

from ..brushes import arch, block
from ..cell import tile
from ..picture import Picture, legend
from ..underground.fittings import FLAME, dial
from ..underground.ground import numbered
from ..underground.shapes import ball, inked
from ..world import Decal
from .palette import BRASS, CREAM, GO, IRON, OXBLOOD, TEAK
from .terrain import RAILWAY


def draw() -> list[Decal]:
    return numbered(RAILWAY.decals() | {
        "line_map": _line_map(), "poster": _poster(), "timetable": _timetable(),
        "ticket_window": _ticket_window(), "clock": _clock(), "sconce": _sconce(),
        "arrow": _arrow(), "vent": _vent()})


def _framed(width: int) -> Picture:
    picture = Picture(width, 32)
    block(picture, 1, 4, width - 2, 24, BRASS[1:4])
    picture.rect(3, 6, width - 6, 20, CREAM[1])
    return inked(picture, OXBLOOD[0])


def _line_map() -> Picture:
    picture = _framed(32)
    for colour, stops in ((0x4060A8, [(5, 9), (12, 9), (20, 17), (25, 17)]),
                          (OXBLOOD[5], [(5, 15), (14, 15), (20, 9), (25, 9)]),
                          (IRON[3], [(5, 22), (12, 22), (18, 22), (25, 22)])):
        picture.line(stops, colour, 2)
        for x, y in stops:
            picture.rect(x, y, 2, 2, CREAM[3])
    return picture


def _poster() -> Picture:
    """It offers the seaside."""
    picture = _framed(16)
    picture.rect(3, 6, 10, 10, 0x7CA8B0)
    picture.rect(3, 16, 10, 5, 0x40688C)
    picture.stamp(4, 8, "...3... ..33... .333.3. 3333.33 ....... ....... 0000000 .00000.",
                  legend(CREAM))
    picture.rect(4, 23, 8, 1, TEAK[1])
    return picture


def _timetable() -> Picture:
    picture = _framed(16)
    for y in range(8, 25, 3):
        picture.rect(4, y, 3 + y % 2, 1, TEAK[1])
        picture.rect(10, y, 2, 1, TEAK[2])
    return picture


def _ticket_window() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 3, 2, 26, 27, CREAM[0])
    arch(picture, 6, 5, 20, 22, FLAME[0])
    ball(picture, (16, 17, 8, 9), FLAME[:2])
    for x in range(8, 25, 4):
        picture.rect(x, 7, 1, 15, BRASS[0])
    picture.rect(6, 21, 20, 1, BRASS[0])
    block(picture, 2, 27, 28, 3, TEAK[1:4])
    return inked(picture, OXBLOOD[0])


def _clock() -> Picture:
    picture = tile()
    dial(picture, (8, 8), 7, BRASS, CREAM[1:])
    return picture


def _sconce() -> Picture:
    picture = tile()
    picture.stamp(5, 9, "123332 .1232. ..23.. ..23.. .1232.", legend(BRASS))
    ball(picture, (8, 5, 4, 4), FLAME[1:])
    return inked(picture, OXBLOOD[0])


def _arrow() -> Picture:
    picture = tile()
    block(picture, 0, 3, 16, 10, IRON[:3])
    picture.stamp(3, 5, "......2... ......22.. 222222222. ......22.. ......2...", legend(GO))
    return picture


def _vent() -> Picture:
    picture = tile()
    block(picture, 1, 3, 14, 10, BRASS[:3])
    for x in range(3, 13, 2):
        picture.rect(x, 5, 1, 6, OXBLOOD[0])
    return picture
