"""Thin bricks under a kerb, with burial niches deep in the walls."""

from random import Random

from ..brushes import block, brickwork, glow
from ..cell import Cell, tile
from ..common1.building import archway, flame, vessel
from ..common1.ground import (LIGHT, coping, coursed_side, paving, plain_tile, relief_sheet, rim,
                              slab, stones)
from ..picture import Picture, legend
from ..world import Decal
from .palette import BRICK, LICHEN, MATERIALS, WAX

CANDLELIT = (0x604038, 0xA87050, 0xF0A060, 0xFFD890)


def face(cell: Cell) -> Picture:
    picture = plain_tile(BRICK[3])
    for x, y, width, height, depth, lot in stones(cell, (4, 4, 4, 4), 2):
        if depth < 14.5:
            tone = 5 - (depth > 8) + (lot > 0.8)
            picture.rect(x, y, width, height, BRICK[2])
            picture.rect(x, y, width - 1, height - 1, BRICK[tone])
            picture.rect(x + 2, y, width - 3, 1, BRICK[tone + 1])
    coping(picture, cell, [BRICK[tone] for tone in (8, 7, 6, 6, 6, 5, 1)])
    picture.fill((abs(cell.above - 3) < 2) & ((picture.xs + cell.above) % 4 == 0), BRICK[4])
    rim(picture, cell, BRICK)
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    return slab(BRICK, BRICK[4], left_end, right_end)


def tops() -> list[Picture]:
    return [paving((0x222840, 0x343E5A, 0x404C68), 8, 4, 1),
            paving((0xA89878, 0xD4C6A0, 0xE6DAB8), 16, 5, 2),
            paving(LICHEN[3:], 8, 4, 3), paving(BRICK[5:], 16, 16, 4)]


def side() -> Picture:
    return coursed_side(BRICK[1:], 4)


def relief() -> Picture:
    sheet, random = relief_sheet(2), Random(6)
    brickwork(sheet, sheet.opaque, LIGHT, (12, 4), 1)
    for y in range(0, sheet.height, 64):
        block(sheet, -2, y, sheet.width + 4, 5, (LIGHT[0], *LIGHT[3:]))
        for x in range(y // 64 * 16, sheet.width + y // 64 * 16, 48):
            if random.random() < 0.55:
                archway(sheet, (x, y + 20, 24, 30), 4, LIGHT[1:], LIGHT[2])
                block(sheet, x + 4, y + 33, 16, 10, (LIGHT[1], *LIGHT[3:]))
                continue
            archway(sheet, (x, y + 20, 24, 30), 4, (LIGHT[1], *LIGHT[3:]), LIGHT[1])
            block(sheet, x - 5, y + 49, 34, 3, LIGHT[2::2])
            _keepsake(sheet, x + 12, y + 49, random.randrange(4))
    return sheet


def _keepsake(sheet: Picture, x: int, y: int, kind: int) -> None:
    if kind < 2:
        vessel(sheet, x, y - 15, (4, 8, 6, 6, 8, 10, 12, 12, 12, 10, 10, 8, 6, 4, 8),
               CANDLELIT[:3] if kind else LIGHT[2:6])
    elif kind == 2:
        sheet.stamp(x - 5, y - 10, """4........5 44......55 4445555555 4455555555 4005555005
                                      4400550055 .44555555. ..445555.. ...4005... ....55....""",
                    legend(LIGHT))
    else:
        sheet.ellipse(x, y - 11, 9, 10, CANDLELIT[0])
        glow(sheet, (x, y - 12, 6, 7), CANDLELIT, 1)
        sheet.rect(x - 1, y - 9, 3, 9, LIGHT[6])
        sheet.rect(x, y - 14, 1, 4, CANDLELIT[3])


def decals() -> list[Decal]:
    sconce, plaque = tile(), tile()
    sconce.rect(7, 8, 3, 5, WAX[1])
    block(sconce, 4, 13, 9, 3, BRICK[4:])
    flame(sconce, 8.5, 8, 7, 0)
    block(plaque, 0, 2, 16, 12, BRICK[2::2])
    plaque.stamp(3, 5, "77.777.777 .......... .6666.666. .......... ..66.666..", legend(BRICK))
    return [*MATERIALS.decals("moss pilaster fox_seal roots crack crack_wide frieze niche drain"),
            Decal("sconce", 116, sconce), Decal("plaque", 117, plaque)]
