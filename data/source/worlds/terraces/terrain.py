"""Beds of sandstone that the wind has rounded, under long dry grass."""

import numpy as np

from ..brushes import block
from ..cell import Cell, by_column, tile
from ..common1.ground import (LIGHT, coursed_side, meadow, plain_tile, relief_sheet, rim,
                              track)
from ..common1.landscape import swell
from ..noise import noise
from ..picture import Picture, legend
from ..ruins import terrain as ruins
from ..world import Decal
from .palette import INLAY, MATERIALS, PLUME, SANDSTONE, STRAW

# For each line of a tile: its tone beside the bed's, and how far in it has weathered.
BEDS = np.array(((1, 11), (0, 13), (0, 14), (0, 12), (-1, 9), (-2, 7), (1, 5), (0, 7), (-1, 5),
                 (1, 9), (0, 11), (0, 12), (0, 11), (0, 9), (-1, 7), (-2, 8)), float)
STALKS = ("6758657486576857", "5869576475869756", "7564758697564586")
WAVES = ("0000111111110000", "0011111000000000", "0000000011111100")


def face(cell: Cell) -> Picture:
    picture = plain_tile(SANDSTONE[3])
    line = (picture.ys + by_column(WAVES[cell.variant % len(WAVES)])).astype(int) % len(BEDS)
    inward = np.minimum.reduce([cell.left, cell.right, cell.above * 0.9, cell.below * 1.6])
    wear = (BEDS[line, 1] + 16 - inward * 2) / 9
    picture.shade(wear > 0, SANDSTONE, np.minimum(BEDS[line, 0] + 3.8 + wear * 0.7, 7))
    rim(picture, cell, SANDSTONE)
    hang = by_column(STALKS[cell.variant % len(STALKS)])
    picture.step(cell.above < 8, SANDSTONE, -2)
    picture.shade(cell.above < hang, STRAW, 5.4 - cell.above / 3.4 - picture.xs % 2 * 0.6)
    return picture


def tops() -> list[Picture]:
    return [meadow((0x2C3444, 0x444C54, 0x686C60), (), 8),
            track((0xC8A47C, 0xE4C8A0, 0xF4E0B8, 0xFCF0D4), STRAW[4], 9),
            meadow((0x747C2C, 0x989C38, 0xC4B448), (STRAW[5],), 10),
            MATERIALS.picture(ruins.tops()[3])]


def side() -> Picture:
    return coursed_side(SANDSTONE[1:], 8)


def relief() -> Picture:
    """Old dunes: each bed's fine layers sweep the other way."""
    sheet = relief_sheet(2)
    level = swell(sheet, 0, ((1, 10, 0), (3, 5, 1))) % sheet.height
    for number, (start, depth, tone) in enumerate(((0, 40, 3), (40, 12, 5), (52, 44, 2),
                                                   (96, 8, 4), (104, 50, 3), (154, 38, 2))):
        down = level - start
        bed = (down >= 0) & (down < depth)
        sweep = (sheet.xs * (-1) ** (number // 2) + abs(down) ** 1.5 * 0.6) % 48
        sheet.shade(bed, LIGHT, tone + 1.0 * ((sweep < 5) | (abs(sweep - 19) < 5)))
        sheet.fill(bed & (down < 3), LIGHT[tone + 1])
        sheet.fill(bed & (down > depth - 2), LIGHT[1])
    hollows = (noise(sheet, 6, 3, 2) > 0.62) & (abs(level - 128) < 14)
    sheet.fill(np.roll(hollows, 1, 0), LIGHT[5])
    sheet.fill(hollows, LIGHT[1])
    return sheet


def decals() -> list[Decal]:
    paintings = {
        "painted_ram": """.........222. ........2..22 .111111.2.112 1111111111111 .111111111.11
                          .111111111... .1.1...1.1... 1..1...1..1..""",
        "painted_sun": """1...1...1 .1.....1. ...222... ..2...2.. 1.2.2.2.1 ..2...2.. ...222...
                          .1.....1. 1...1...1"""}
    own = [Decal(name, 116 + number, tile()) for number, name in enumerate(paintings)]
    for decal in own:
        decal.picture.stamp(2, 4, paintings[decal.name], legend(PLUME))
    return [*MATERIALS.decals("moss window pilaster ivy roots crack crack_wide frieze"), *own,
            *_inlays()]


def _inlays() -> list[Decal]:
    """Violet, as plates and seals are: a line from a cause to its effect, and a rising stone."""
    line, bend, stud, riser = tile(), tile(), tile(), tile()
    for inset, tone in ((5, 0), (6, 2), (7, 3)):
        width = 16 - 2 * inset
        line.rect(0, inset, 16, width, INLAY[tone])
        bend.rect(0, inset, 16 - inset, width, INLAY[tone])
        bend.rect(inset, 0, width, 16 - inset, INLAY[tone])
        stud.ellipse(8, 6, 11 - inset, 11 - inset, INLAY[tone])
        stud.rect(inset, 6, width, 10, INLAY[tone])
    block(riser, 0, 0, 16, 16, INLAY)
    riser.stamp(4, 4, "...33... ..3333.. .333333. 33333333 ...33... ...33... ...33... ...33...",
                legend(INLAY))
    return [Decal("inlay_riser", 92, riser), Decal("inlay_stud", 115, stud),
            Decal("inlay_line", 118, line), Decal("inlay_bend", 119, bend)]
