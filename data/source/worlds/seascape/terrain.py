"""Rostra painted with the deep sea, under a coral valance."""

import math

import numpy as np

from ..cell import tile
from ..picture import Picture, legend
from ..repertory import staging
from ..repertory.scenery import scroll
from ..town.forms import ring
from ..town.palette import BRASS, PAPER, TEAL
from ..world import Decal

DEEP = (0x1C3058, 0x24487C, 0x2C5C90, 0x30669C, 0x4888B4, 0x78B4D0)
CORAL = (0x68303C, 0x984448, 0xC45C50, 0xE4806C, 0xFCE4C8)
ROSTRUM = staging.rostrum(DEEP, CORAL)


def tops() -> list[Picture]:
    return staging.boards((0x243858, 0x344C74, 0x40608C, 0x4C709C),
                          (0x70382C, 0xA85C44, 0xCC7C58, 0xDC946C))


def relief() -> Picture:
    """Bands of swell, with an eddy in each trough."""
    wall = Picture(192, 96, wraps=True)
    level = (wall.ys + abs(np.sin(wall.xs * math.pi / 32)) * -9) % 24
    wall.shade(~wall.opaque, DEEP, np.interp(level, (0, 2, 3, 23), (4.5, 4.5, 3.6, 1.4)))
    for y in range(16, 96, 24):
        for x in range(y // 24 % 2 * 32, 192, 64):
            scroll(wall, (x, y - 2), 6, DEEP[4])
    wall.fill(wall.xs % 96 == 48, DEEP[0])
    return ROSTRUM.relief(wall)


def decals() -> list[Decal]:
    return staging.markings(painted_fish, painted_anchor, porthole)


def painted_fish() -> Picture:
    picture = tile()
    picture.stamp(1, 4, ".....222..... 2..2333333... 2223323334033 2223233333333 2..2244444... "
                  "......22.....", legend(TEAL))
    return picture


def painted_anchor() -> Picture:
    picture = tile()
    picture.stamp(3, 2, "...222... ...2.2... ...222... .2222222. ....2.... ....2.... 2...2...2 "
                  "22..2..22 .2222222. ...222...", legend(PAPER))
    return picture


def porthole() -> Picture:
    picture = Picture(32, 32)
    picture.ellipse(16, 16, 12, 12, TEAL[1])
    picture.paste(painted_fish(), 8, 8)
    for radius, tone in ((14, 0), (13, 3), (11, 1)):
        ring(picture, (16, 16), radius, 2, BRASS[tone])
    return picture
