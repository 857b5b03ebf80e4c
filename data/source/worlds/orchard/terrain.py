"""Banks of earth, faced with dry stone and topped with turf."""

from random import Random

from ..brushes import boulder, curve, limb
from ..cell import Cell, tile
from ..common1.ground import (GREEN_LIGHT, LIGHT, coursed_side, fringe, inlay, meadow, plain_tile,
                              relief_sheet, rim, stones, track)
from ..common1.landscape import swell
from ..noise import noise
from ..picture import Picture, legend
from ..ruins import terrain as ruins
from ..world import Decal
from .palette import BARK, CHERRY, EARTH, GRASS, MATERIALS, PRIMROSE, STONE, THATCH

FUR = (0xA8C0D0, 0xE0FFFF)  # These are pale once they have multiplied the brown.


def face(cell: Cell) -> Picture:
    picture, random = plain_tile(EARTH[2]), Random(cell.variant)
    for tone in (1, 1, 3, 3):
        picture.rect(random.randrange(15), random.randrange(16), 2, 1, EARTH[tone])
    laid = [stone for stone in stones(cell, (6, 5, 5), 2) if stone.depth < 14.5]
    for x, y, width, height, _, _ in laid:
        picture.rect(x, y, width, height, STONE[1])
    for x, y, width, height, depth, lot in laid:
        tone = 6 - (depth > 9) + (lot > 0.7) - (lot < 0.2)
        picture.rect(x + 1, y + 1, width - 2, height - 2, STONE[tone - 1])
        picture.rect(x, y + 1, width - 1, height - 3, STONE[tone])
        picture.rect(x + 1, y, width - 3, 1, STONE[tone + 1])
    rim(picture, cell, STONE)
    fringe(picture, cell, STONE, GRASS)
    return picture


def tops() -> list[Picture]:
    return [meadow((0x123C34, 0x245C44, 0x488458), (0x9CA0E8, 0xC8C0F0), 1),
            track((0xB89C74, 0xD8C090, 0xECDAAC, 0xF8ECC8), GRASS[4], 2),
            meadow(GRASS[3:], (CHERRY[3], PRIMROSE[2]), 3), MATERIALS.picture(ruins.tops()[3])]


def side() -> Picture:
    return coursed_side((STONE[1], *STONE[3:]), 4)


def relief() -> Picture:
    """Beds of loam, with buried stones, old roots and sprouting bulbs."""
    sheet, random = relief_sheet(4), Random(4)
    level = (swell(sheet, 0, ((2, 6, 0), (5, 3, 1))) + noise(sheet, 5, 3, 1) * 2) % 64
    sheet.fill(level < 24, LIGHT[3])
    sheet.fill((level > 24) & (level < 28), LIGHT[5])
    for x, y in ((30, 10), (230, 100), (150, 150), (310, 30)):
        root = Picture(110, 70)
        path = curve((4, 4), (30, 50), (100, 46))
        for i in (5, 9, 13, 17):
            left, top = path[i]
            limb(root, [path[i], (left + 10, top + 2), (left + 18, top + (i % 8 - 3) * 8)],
                 (1.4, 0.5), LIGHT[5:6])
        limb(root, [(4, 4), (30, 50), (100, 46)], (3, 0.6), LIGHT[5:])
        root.pixels = root.pixels[:, ::random.choice((1, -1))]
        inlay(sheet, root, x, y)
    for number in range(70):
        stone, size = Picture(32, 24), 10 if number < 7 else random.uniform(2, 5)
        boulder(stone, (16, 12, size, size * 0.7), (LIGHT[1], 0x88A8C0, 0xA8D4E8, 0xD0FFFF), number)
        inlay(sheet, stone, random.randrange(sheet.width), random.randrange(sheet.height))
    sheet.paste(_den(), 250, 76)
    for x, y in ((90, 100), (200, 30), (340, 140)):
        sheet.stamp(x, y, """...g.g. ...gg.. ...g... ...g... ..666.. .66666. 5666666 5566666
                             .55566. ..4.4.. .4..4.4""", legend(LIGHT) | {"g": GREEN_LIGHT[2]})
    return sheet


def _den() -> Picture:
    """A rabbit who has not got up yet."""
    den = Picture(40, 24)
    den.ellipse(20, 13, 19, 11, LIGHT[5])
    den.ellipse(20, 12, 18, 10, LIGHT[1])
    den.ellipse(17, 17, 8, 5, FUR[0])
    den.ellipse(18, 16, 6, 3.5, FUR[1])
    den.ellipse(27, 18, 4.5, 3.5, FUR[1])
    den.ellipse(8, 18, 2, 2, FUR[1])
    for end in ((20, 9), (24, 8)):
        den.line([(26, 14), end], FUR[1], 2)
    den.rect(27, 18, 3, 1, LIGHT[0])
    return den


def decals() -> list[Decal]:
    return [*MATERIALS.decals("vines_top vines_middle vines_end moss ivy roots flowers"),
            Decal("burrow_door", 116, _burrow_door()), Decal("fossil", 117, _fossil())]


def _burrow_door() -> Picture:
    picture = tile()
    picture.ellipse(8, 8, 8, 8, STONE[5])
    picture.ellipse(8, 8, 6, 6, BARK[3])
    picture.step(picture.xs % 3 == 0, BARK, -1)
    picture.rect(10, 8, 2, 2, THATCH[4])
    return picture


def _fossil() -> Picture:
    picture = tile()
    picture.stamp(3, 3, """...6767... .67444676. .74676447. 6746.4746. 764764764. 6746446...
                           .67467676. ..6744677. ....67676.""", legend(STONE))
    return picture
