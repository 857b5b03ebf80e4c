"""Decals for anything that goes by rail."""

from ..brushes import block
from ..cell import tile
from ..picture import Picture, legend
from ..town.forms import outlined
from ..town.palette import BRASS, INDIGO, PAPER, ROSE, TEAL


def label() -> Picture:
    picture = tile()
    picture.line([(2, 1), (3, 4), (6, 6)], PAPER[2])
    picture.stamp(4, 6, "..33333333 .334444444 3034111144 .334444444 ..3411444r ..3333333r",
                  legend(PAPER) | {"r": ROSE[2]})
    return picture


def number_plate() -> Picture:
    picture = tile()
    picture.ellipse(8, 8, 7, 5.5, BRASS[2])
    picture.ellipse(8, 8, 6, 4.5, INDIGO[0])
    picture.stamp(5, 5, "3.3.33 3.3..3 333.33 ..3..3 ..3.33", legend(BRASS))
    return outlined(picture)


def notice() -> Picture:
    picture = tile()
    block(picture, 2, 1, 12, 14, PAPER[1:4])
    picture.rect(4, 3, 8, 2, INDIGO[1])
    for y in range(6, 13, 2):
        picture.rect(4, y, 3 + y % 3, 1, PAPER[0])
        picture.rect(10, y, 2, 1, PAPER[0])
    return picture


def poster() -> Picture:
    """The mountains at the end of the line."""
    picture = Picture(32, 32)
    block(picture, 3, 1, 26, 30, PAPER[1:4])
    picture.rect(5, 3, 22, 20, TEAL[3])
    picture.ellipse(22, 8, 3, 3, PAPER[4])
    picture.polygon([(5, 23), (5, 16), (13, 6), (19, 15), (22, 12), (27, 18), (27, 23)], INDIGO[2])
    picture.polygon([(9, 11), (13, 6), (17, 12), (13, 10), (12, 13)], PAPER[4])
    picture.stamp(6, 18, "2222.2222.2222.22.2 2222.2222.2222.2222 .0.0..0.0..0.0.0.0.",
                  legend(ROSE))
    picture.stamp(7, 25, "11.111.1.11..111.11 11.1.1.1.11..1.1.11", legend(ROSE))
    return picture
