"""Blocks of jade under a band of gold, carved within with frets and masks."""

from ..brushes import block
from ..cell import Cell, tile
from ..common1.ground import (LIGHT, coping, coursed_side, meadow, paving, plain_tile,
                              relief_sheet, rim, slab)
from ..picture import Picture, legend
from ..world import Decal
from .carvings import EYE, FRET, MASK, inscribe
from .palette import BURNISHED, GOLD, JADE, LEAF, MATERIALS, SIGHT

GILT = 0xFFC070  # on dark jade, as relief


def face(cell: Cell) -> Picture:
    picture = plain_tile(JADE[3])
    for x, y in ((0, 0), (8, 0), (0, 8), (8, 8)):
        if cell.depth(x + 4, y + 4) < 8:
            block(picture, x, y, 8, 8, (JADE[2], *JADE[5:]))
            picture.stamp(x + 2, y + 2, "3333 3..3 3.33 3..." if x == y else ".... .37. .33.",
                          legend(JADE))
        elif cell.depth(x + 4, y + 4) < 14:
            block(picture, x, y, 8, 8, (JADE[2], *JADE[4:]))
    coping(picture, cell, (JADE[7], JADE[6], GOLD[4], GOLD[3], GOLD[3], GOLD[2], GOLD[1], JADE[0]))
    picture.fill((abs(cell.above - 3.5) < 1) & (abs(picture.xs - 7.5) < 2), SIGHT[1])
    rim(picture, cell, JADE)
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    return slab(JADE, GOLD[3], left_end, right_end)


def tops() -> list[Picture]:
    return [paving((0x142C3C, 0x204458, 0x305C70), 16, 8, 5),
            paving((0xB09C60, 0xDCCC90, 0xF0E4B4), 16, 8, 6),
            meadow(LEAF[3:], (JADE[7],), 7), paving(JADE[5:], 16, 16, 8)]


def side() -> Picture:
    return coursed_side(JADE[1:], 8)


def relief() -> Picture:
    sheet = relief_sheet(2)
    for y in (0, 96):
        for x in range(0, sheet.width, 24):
            inscribe(sheet, x, y + 4, FRET, 3, (LIGHT[0], LIGHT[4], LIGHT[5]))
            block(sheet, x, y + 28, 24, 4, LIGHT[1::2])
        for x in range(y // 2, sheet.width + y // 2, 96):
            block(sheet, x, y + 32, 64, 64, (LIGHT[0], LIGHT[2], LIGHT[4]))
            inscribe(sheet, x + 6, y + 38, EYE if x // 96 % 2 else MASK, 4,
                     (LIGHT[0], LIGHT[4], GILT))
            for line in range(32, 96, 16):
                block(sheet, x + 64, y + line, 32, 16, (LIGHT[0], *LIGHT[2 + line // 16 % 2:]))
    return sheet


def decals() -> list[Decal]:
    eye, fret = tile(), tile()
    block(eye, 0, 1, 16, 14, JADE[1::2])
    eye.stamp(2, 4, "...333333... .33abccba33. 3aabc00cbaa3 3aabc00cbaa3 .22abccba22. ...222222...",
              legend(GOLD) | legend(SIGHT, "abcd"))
    inscribe(fret, 0, 1, FRET, 2, GOLD[::2])
    return [*MATERIALS.decals("vines_top vines_middle vines_end moss fox_seal ivy roots crack "
                              "flowers drain"), Decal("eye", 116, eye), Decal("fret", 114, fret),
            Decal("gilding", 96, _gilding())]


def _gilding() -> Picture:
    """Gold plate for stone that moves: a corner, two edges and the inside, to flip as needed."""
    plate = Picture(32, 32)
    for x, y in ((0, 0), (16, 0), (0, 16), (16, 16)):
        plate.rect(x, y, 16, 16, BURNISHED[2])
        plate.rect(x + 1, y + 1, 14, 14, BURNISHED[3])
        plate.stamp(x + 5, y + 5, "..22.. .2442. 24bb42 24bb42 .2442. ..22..",
                    legend(BURNISHED) | legend(SIGHT, "abcd"))
    for inset, tone in enumerate((0, 4, 4, 1)):
        plate.rect(inset, inset, 32 - inset, 1, BURNISHED[tone])
        plate.rect(inset, inset, 1, 32 - inset, BURNISHED[tone])
    return plate
