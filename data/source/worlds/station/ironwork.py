"""Signs and castings for the screens."""

from ..brushes import arch, block, cylinder
from ..cell import tile
from ..picture import Picture, legend
from ..town.forms import ball, decals, dial, ring
from ..town.palette import BRASS, FLAME, INDIGO, PAPER, ROSE, SAFFRON, TEAL
from ..world import Decal
from .palette import PAINT


def draw() -> list[Decal]:
    return decals(column, wall_lamp, clock, seaside_poster, timetable, boss, louvre, scrollwork)


def column() -> Picture:
    """It joins on to itself downwards."""
    picture = Picture(16, 32)
    cylinder(picture, 3, 0, 10, 32, PAINT[1:5])
    picture.step(picture.xs % 3 == 0, PAINT, -1)
    cylinder(picture, 1, 0, 14, 3, BRASS[:4])
    return picture


def globe(picture: Picture, x: int, y: int, dim: bool = False) -> None:
    ball(picture, (x, y), 5, 5, (FLAME[3], PAPER[4 - dim]))
    picture.stamp(x - 3, y - 8, "..34.. ..23.. .2334. 122333", legend(PAINT))


def wall_lamp() -> Picture:
    picture = Picture(16, 32)
    picture.stamp(4, 16, "12333344 ..1234.. ...23... ...23... ..1234.. .122334. ..1233.. ...12...",
                  legend(PAINT))
    globe(picture, 8, 11)
    picture.outline(PAINT[0])
    return picture


def clock() -> Picture:
    picture = Picture(32, 32)
    dial(picture, (16, 16), 15, PAINT, PAPER)
    return picture


def seaside_poster() -> Picture:
    picture = Picture(32, 32)
    block(picture, 1, 1, 30, 30, PAPER[1:])
    picture.rect(3, 3, 26, 14, SAFFRON[4])
    picture.ellipse(21, 16, 6, 6, ROSE[3])
    picture.rect(3, 17, 26, 8, TEAL[2])
    picture.polygon([(11, 6), (16, 19), (6, 19)], INDIGO[2])
    picture.rect(6, 20, 11, 2, PAPER[4])
    picture.rect(7, 27, 18, 1, INDIGO[1])
    return picture


def timetable() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 1, 1, 30, 30, PAINT[3])
    arch(picture, 3, 3, 26, 26, PAINT[1])
    picture.ellipse(16, 8, 3, 3, BRASS[3])
    for y in range(14, 28, 3):
        picture.rect(6, y, 6 + y * 5 % 7, 1, PAPER[2])
        picture.rect(22, y, 4, 1, BRASS[3])
    return picture


def boss() -> Picture:
    picture = tile()
    ball(picture, (8, 8), 7, 7, PAINT[1:5])
    ring(picture, (8, 8), 4, 1, PAINT[0])
    return picture


def louvre() -> Picture:
    picture = tile()
    block(picture, 0, 0, 16, 16, PAINT[2:])
    for y in range(3, 14, 3):
        picture.rect(2, y, 12, 2, PAINT[0])
    return picture


def scrollwork() -> Picture:
    """It joins on to itself sideways."""
    picture = tile()
    for x in (4, 12):
        ring(picture, (x, 8), 4.4, 1.4, PAINT[4])
    for y in (2, 12):
        picture.rect(0, y, 16, 2, PAINT[2])
    return picture
