"""Columns of basalt, with lichen that glows along their tops."""

from random import Random

from ..cell import Cell, by_column, tile
from ..noise import noise
from ..picture import Picture, legend
from ..relief import HEIGHT, WIDTH
from ..underground.ground import (as_relief, coursed_side, crazed_floor, laid_floor, light_edges,
                                  plain_tile, rough_floor)
from .palette import BASALT, DRIFTWOOD, FLOORS, MOSS, WORM

LENGTHS = ("7888876633444433", "4555544388999987", "8999987755666655", "3444433277888876",
           "6777766588999988")
LICHEN = (BASALT[1], *WORM[:3])
FRINGES = ("2232112343211232", "2123432112232122", "2211234543212212", "2321122112345322",
           "2112321123221122")


def face(cell: Cell) -> Picture:
    picture = plain_tile(BASALT[2])
    if cell.enclosed:
        return picture
    facets = by_column("1344556413445564")
    length = by_column(LENGTHS[cell.variant]) + 5
    flank = (cell.left < 8) | (cell.right < 8)
    picture.shade((cell.above < length) | flank | (cell.below < length - 4), BASALT, facets)
    picture.fill((cell.above == length) & ~flank, BASALT[1])
    picture.step(flank & ((picture.ys + picture.xs // 8 * 7) % 16 == 3), BASALT, -2)
    light_edges(picture, cell, BASALT)
    fringe = by_column(FRINGES[cell.variant])
    picture.shade(cell.above <= fringe, LICHEN, fringe - cell.above)
    if cell.variant in (2, 4):
        picture.stamp(cell.variant * 3 - 2, 4, "1 0 1 0 2 4", legend(WORM))
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    """A jetty of lashed poles."""
    picture = tile()
    colours = legend(DRIFTWOOD) | legend(MOSS, "abcde")
    picture.stamp(0, 0, """4444444044444440 3233323033232330 0000000000000000 2232224342223222
                           1111113231111111 0000bc000000b000 .....b......c... .....d..........""",
                  colours)
    for x, is_end in ((0, left_end), (12, right_end)):
        if is_end:
            picture.stamp(x, 0, "0440 0330 0230 0440 0230 0230 0120 0120 .00.", colours)
    return picture


def tops() -> list[Picture]:
    return [crazed_floor(FLOORS[0], 1), crazed_floor(FLOORS[1], 2), rough_floor(FLOORS[2], 3),
            laid_floor((*DRIFTWOOD[1:], DRIFTWOOD[4]), 8, 16, 4)]


def side() -> Picture:
    return coursed_side(BASALT[1:4], 32)


def relief() -> Picture:
    sheet, random = Picture(WIDTH, HEIGHT, wraps=True), Random(3)
    sheet.rect(0, 0, WIDTH, HEIGHT, BASALT[2])
    for x in range(0, WIDTH, 16):
        start = random.randrange(HEIGHT)
        for length in random.sample((36, 44, 52, 60), 4):
            tone = random.choice((1, 2, 2))
            for y in (start % HEIGHT, start % HEIGHT - HEIGHT):
                for left, width, step in ((0, 5, 0), (5, 7, 1), (12, 3, 2)):
                    sheet.rect(x + left, y, width, length, BASALT[tone + step])
                sheet.line([(x, y), (x + 5, y + 2), (x + 11, y + 2), (x + 15, y)], BASALT[1])
                sheet.rect(x + 5, y + 3, 7, 1, BASALT[tone + 2])
            start += length
        sheet.rect(x + 15, 0, 1, HEIGHT, BASALT[1])
    damp = noise(sheet, 48, 24, 5) - abs(sheet.ys - HEIGHT / 2) / 200
    sheet.fill((damp + noise(sheet, 2, 7, 6) * 0.3 > 0.42) & sheet.coloured(*BASALT[2:]), 0x1C3C50)
    sheet.fill((damp > 0.3) & (noise(sheet, 1, 1, 7) > 0.93), WORM[1])
    return as_relief(sheet, BASALT[2])
