"""Riveted plate in a frame of girders, with the glow of the melt on its undersides."""

from random import Random

from ..brushes import arch, block
from ..cell import Cell, tile
from ..noise import noise
from ..picture import Picture, legend
from ..relief import HEIGHT, WIDTH
from ..underground.ground import (as_relief, coursed_side, laid_floor, light_edges, plain_tile,
                                  to_air)
from ..underground.shapes import box
from .palette import FLOORS, IRON, RUST, SMOKE


def face(cell: Cell) -> Picture:
    picture, depth = plain_tile(IRON[2]), to_air(cell)
    if cell.enclosed:
        return picture
    for line, tone in enumerate((6, 5, 3, 4, 4, 4, 4, 5, 3, 0, 1)):
        picture.fill(depth == line, IRON[tone])
    for x in (4, 12):
        for y in (4, 12):
            if 2 < depth[y, x] < 6:
                picture.stamp(x - 1, y - 1, ".67 256 12.", legend(IRON))
    if cell.variant in (1, 3):
        picture.stamp(3 + (cell.variant - 1) * 4, 6, "12 21 1. 1. .. 1.", legend(RUST))
    if cell.variant == 2:
        block(picture, 2, 1, 12, 10, IRON[3:6])
        picture.stamp(4, 3, "7......7 2......2 . . 7......7 2......2", legend(IRON))
    light_edges(picture, cell, IRON)
    picture.fill(cell.below == 1, SMOKE[7])
    picture.fill(cell.below == 2, SMOKE[4])
    picture.fill(cell.above == 0, IRON[7])
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    """A catwalk on a pierced joist."""
    picture = tile()
    colours = legend(IRON) | {"r": SMOKE[7]}
    for x in (0, 8):
        picture.stamp(x, 0, "77777777 44444444 550..055 50....05 550..055 rrrrrrrr 00000000",
                      colours)
    for x, is_end in ((0, left_end), (12, right_end)):
        if is_end:
            picture.stamp(x, 0, "0777 0556 0576 0456 0456 0476 0rrr 0000", colours)
    return picture


def _tread_plate(row: int) -> Picture:
    band = laid_floor(FLOORS[row], 32, 16, row)
    for y in (2, 6, 10):
        for x in range(y % 8, band.width, 8):
            band.stamp(x, y, "11. ..1" if y == 6 else ".11 1..", legend(FLOORS[row]))
    return band


def tops() -> list[Picture]:
    return [*map(_tread_plate, range(3)), laid_floor((*IRON[4:7], IRON[6]), 4, 16, 1)]


def side() -> Picture:
    return coursed_side(IRON[1:4], 16)


def relief() -> Picture:
    """Plates, some of them rusty and some with a grating over the fire."""
    sheet, random = Picture(WIDTH, HEIGHT, wraps=True), Random(6)
    plates = ((IRON[1], IRON[2], IRON[3]), (IRON[1], 0x303442, IRON[4]),
              (IRON[1], 0x252632, IRON[3]), (IRON[1], 0x382E34, 0x4C3C3E))
    for y in range(0, HEIGHT, 48):
        x = random.randrange(0, 64, 16)
        for i, width in enumerate(random.sample((48, 48, 64, 64, 80, 80), 6)):
            block(sheet, x, y, width, 48, random.choice(plates))
            for along in range(4, width - 3, 6):
                for down in (3, 42):
                    sheet.stamp(x + along, y + down, ".5 13", legend(IRON))
            if i == y // 48:
                arch(sheet, x + width // 2 - 15, y + 9, 30, 30, IRON[4])
                arch(sheet, x + width // 2 - 13, y + 11, 26, 26, IRON[0])
                fire = box(sheet, x, y, width, 48) & sheet.coloured(IRON[0])
                sheet.shade(fire & (sheet.xs % 4 % 3 > 0), (0x381818, 0x502018, 0x5C3018),
                            (sheet.ys - y - 14) / 7)
            x += width
    streaks = noise(sheet, 3, 48, 1) + noise(sheet, 40, 48, 2) - sheet.ys % 48 / 30
    sheet.fill((streaks > 0.35) & (sheet.ys % 48 > 5), 0x402E2E)
    return as_relief(sheet, IRON[2])
