"""Jointed limestone, bleached at its edges, under thin turf."""

import numpy as np

from ..cell import Cell, tile
from ..common1.ground import (GREEN_LIGHT, LIGHT, coursed_side, fringe, meadow, paving, plain_tile,
                              relief_sheet, rim, stones)
from ..noise import facets, noise
from ..picture import Mask, Picture, legend
from ..ruins import terrain as ruins
from ..world import Decal
from .palette import GENTIAN, LIMESTONE, MATERIALS, PINE, WATER


def face(cell: Cell) -> Picture:
    picture = plain_tile(LIMESTONE[3])
    for x, y, width, height, depth, lot in stones(cell, (11, 5), 1):
        if depth > 14:
            continue
        tone, right, foot = 7 - (depth > 9), x + width, y + height
        picture.rect(x, y, width, height, LIMESTONE[tone - 4])
        picture.polygon([(x + 2, y), (right - 1, y), (right - 1, foot - 3), (right - 3, foot - 1),
                         (x, foot - 1), (x, y + 2)], LIMESTONE[tone])
        picture.polygon([(x, y + 2), (x + 3, foot - 3), (right - 1, foot - 3),
                         (right - 3, foot - 1), (x, foot - 1)], LIMESTONE[tone - 1])
        picture.line([(x + 2, y), (right - 2, y), (right - 2, y + height * lot * 0.7)],
                     LIMESTONE[tone + 1])
    if cell.enclosed and cell.variant % 2:
        picture.stamp(cell.variant, cell.variant * 5 % 12, "22... .2..2 ....2", legend(LIMESTONE))
    rim(picture, cell, LIMESTONE)
    fringe(picture, cell, LIMESTONE, PINE, 0.7)
    return picture


def tops() -> list[Picture]:
    return [meadow((0x143840, 0x285450, 0x4C7868), GENTIAN[1:2], 4),
            paving((0xBCB094, 0xE6DCBC, 0xF6EED4), 32, 5, 5),
            meadow(PINE[3:], (LIMESTONE[7], GENTIAN[2]), 6), MATERIALS.picture(ruins.tops()[3])]


def side() -> Picture:
    return coursed_side((LIMESTONE[1], *LIMESTONE[3:]), 16)


def relief() -> Picture:
    """Tall slabs with sunlit shoulders, and moss in the cracks."""
    sheet = relief_sheet(2)
    slabs = facets(sheet, 32, 64, 5, 3)
    chips = facets(sheet, 12, 24, 2, 8)

    def ends(dx: int, dy: int) -> Mask:
        differs: Mask = slabs != np.roll(slabs, (-dy, -dx), (0, 1))
        return differs

    sheet.shade(sheet.opaque, LIGHT[3:6], 1.3 + slabs * 0.9 + chips * 0.6)
    sheet.step(ends(-6, 4), LIGHT, -1)
    sheet.step(ends(3, -3), LIGHT, 2)
    sheet.fill(ends(-1, 1) | ends(-1, 0), LIGHT[0])
    moss = noise(sheet, 30, 3, 1) * 0.3 + chips
    sheet.shade(ends(0, -3) & (moss > 0.3), GREEN_LIGHT, 1.5 + noise(sheet, 2, 3, 3) * 1.5)
    return sheet


def decals() -> list[Decal]:
    return [*MATERIALS.decals("vines_top vines_middle vines_end moss window roots crack crack_wide "
                              "flowers drain"), Decal("seep", 116, _seep())]


def _seep() -> Picture:
    picture = tile()
    picture.rect(3, 1, 9, 2, LIMESTONE[0])
    for x, length in ((4, 7), (6, 13), (7, 10), (10, 6)):
        picture.rect(x, 2, 1, length, WATER[x % 2])
        picture.dot(x, 1 + length, WATER[3])
    return picture
