"""Fairground panelling, in lacquer and gilt."""

import numpy as np

from ..picture import Picture
from ..town import floors
from ..town.distance import dither
from ..town.forms import swag
from ..town.masonry import Masonry
from ..town.palette import BRASS, PLUM, WOOD

LACQUER = (0x24142C, 0x442444, 0x502C4C, 0x563050, 0x6C3C5C, 0x8C5470)
LIT = (0x301C38, 0x402444, 0x502C4C, 0x623454, 0x78405A, 0x904E5E, 0xA86460)

WALL = Masonry(
    LACQUER, (0x24142C, *BRASS), PLUM,
    surface="bccccccd bccccccd bccccccd bcccdccd bcccdccd bccccccd bccccccd bccccccd",
    corner="3CDD432a 3CD443Ba 3C443CBa 3443DCBa 343DDCBa 33DDDC2a 3CDDD32a 3CDD432a",
    coping="""5555555555555555 3333333333333333 1111111111111111 CDDDDDDC45555554 CDDDDDDC45555554
              BCCCCCCB34444443 aBCCCCBaa344443a .aBBBBa..a3333a. ..aaaa....aaaa..""",
    ledge="55555555 33333333 00000000 BCCCCCCB .BC54CB. ..B43B.. ...00...",
    marks=("d d d", "b b b b"))


def tops() -> list[Picture]:
    return [floors.paving((0x181838, 0x22244C, 0x323868, 0x424C84), 4, 4),
            floors.boards((0xA48460, 0xCCB084, 0xECD6A4, 0xFCECC0)),
            floors.paving((0x1C4844, 0x2C7058, 0x40906C, 0x64B084), 8, 8), floors.boards(WOOD[1:])]


def relief() -> Picture:
    """Harlequin panels, with a warm pool of light under each garland."""
    wall = Picture(384, 192, wraps=True)
    across, down = wall.xs % 96 - 47.5, wall.ys % 96
    diamond = abs(wall.xs % 16 - 7.5) / 8 + abs(wall.ys % 24 - 11.5) / 12 < 1
    light = 3.3 / (1 + (np.hypot(across / 1.2, down - 26) / 36) ** 2)
    wall.shade(~wall.opaque, LIT, 1.2 + light + diamond + dither(wall) * 0.5)
    for x in range(0, 384, 96):
        wall.rect(x - 5, 0, 10, 192, LIT[0])
        wall.rect(x - 3, 0, 6, 192, 0x443458)
        wall.rect(x + 1, 0, 1, 192, 0x644C78)
        for y in (0, 96):
            wall.rect(x, y, 96, 5, 0x8C6450)
            wall.rect(x, y + 5, 96, 2, LIT[0])
            for i, (left, top) in enumerate(swag(wall, (x, y + 7), (x + 96, y + 7), 16, 9, LIT[0])):
                wall.ellipse(left, top + 3, 2, 2.5, (0xC09090, 0x60A0A0, 0xC0A070)[i % 3])
    return WALL.relief(wall)
