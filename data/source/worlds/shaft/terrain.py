"""Cribs of squared logs, round planking that is braced and plumbed."""

from random import Random

from ..brushes import flecks
from ..cell import Cell, tile
from ..noise import noise
from ..picture import Picture, legend
from ..relief import WIDTH
from ..underground.fittings import beam, mount, pipe, wheel
from ..underground.ground import as_relief, coursed_side, laid_floor, light_edges, plain_tile
from .palette import COPPER, FLOORS, TIMBER, VERDIGRIS, WATER, WOOD

LOG_END = ".166661. 15555561 15433561 15465561 15444561 14555551 .144441. ..1111.."


def face(cell: Cell) -> Picture:
    picture = plain_tile(TIMBER[2])
    if cell.enclosed:
        return picture
    crib = (cell.above < 8) | (cell.below < 8) | (cell.left < 8) | (cell.right < 8)
    line = picture.ys % 8
    picture.shade(crib, TIMBER, 4.0 + (line == 0) - (line > 4) - 2 * (line == 7))
    for x in (0, 8):
        if cell.left[12, x] == 0 or cell.right[12, x + 7] == 0:
            picture.stamp(x, 8, LOG_END, legend(TIMBER))
    picture.shade(cell.above < 8, TIMBER, 5.9 - cell.above / 3)
    picture.fill(cell.above == 7, TIMBER[0])
    picture.fill((cell.above == 3 + cell.variant % 2) & ((picture.xs + cell.variant * 5) % 16 < 7),
                 TIMBER[3])
    light_edges(picture, cell, TIMBER)
    picture.fill(cell.above == 0, TIMBER[7])
    if cell.variant in (1, 3):
        picture.stamp(6, 1, "2332 2432 1221 2332 2432 1221 0110", legend(COPPER))
    if cell.variant == 2:
        picture.stamp(9, 6, "11 0. 0. 1. .. 2.", legend(WATER))
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    """Staging, on copper brackets."""
    picture = tile()
    colours = legend(WOOD) | legend(COPPER, "abcde")
    picture.stamp(0, 0, """4444444444444440 3d33222333333d30 2222222221122220 1111111111111110
                           0000000000000000""", colours)
    if left_end:
        picture.stamp(0, 4, "addccdda aca.dca. acadca.. acdca... acca.... aaa.....", colours)
    if right_end:
        picture.stamp(8, 4, "addccdda .acd.ada ..acdada ...acdda ....acda .....aaa", colours)
    return picture


def tops() -> list[Picture]:
    floors = [laid_floor(ramp, 64, 4, seed) for seed, ramp in enumerate(FLOORS)]
    for seed, floor in enumerate(floors):
        flecks(floor, WATER[seed % 2 * 3 + seed // 2 * 2], 3, (3, 9), seed + 9)
    return [*floors, laid_floor((*TIMBER[4:7], TIMBER[6]), 16, 16, 3)]


def side() -> Picture:
    return coursed_side(TIMBER[1:4], 8)


def relief() -> Picture:
    height = 256
    sheet, random = Picture(WIDTH, height, wraps=True), Random(4)
    for y in range(0, height, 8):
        for x in range(y * 5 % 96, WIDTH + y * 5 % 96, 96):
            sheet.rect(x, y, 96, 8, TIMBER[1])
            sheet.rect(x + 1, y, 95, 7, random.choice((TIMBER[2], TIMBER[2], 0x342C2C, 0x44362E)))
    flecks(sheet, TIMBER[1], 320, (4, 14), 1)
    wet = noise(sheet, 5, 64, 2) + noise(sheet, 64, 64, 3) - abs(sheet.ys % 128 - 40) / 120
    sheet.fill((wet > 0.4) & (sheet.ys % 8 < 7), 0x2C3C3A)
    frame = (TIMBER[1], TIMBER[2], TIMBER[3], TIMBER[4])
    for x in range(0, WIDTH, 128):
        for y in (8, 136):
            for lean in (-44, 44):
                beam(sheet, (x, y + 50), (x + lean, y + 4), 6, frame)
        beam(sheet, (x, -4), (x, height + 4), 12, frame)
    for y in (8, 136):
        for x in range(0, WIDTH, 128):
            beam(sheet, (x, y), (x + 128, y), 12, frame)
        for x in range(0, WIDTH, 128):
            sheet.rect(x - 7, y - 5, 14, 10, 0x2A3A3C)
            sheet.stamp(x - 5, y - 3, "2........2 . . . . 2........2", legend(VERDIGRIS))
    copper = (TIMBER[1], 0x4C2A24, 0x663A2A, 0x784C34, 0x7A5C44)
    pipe(sheet, [(58, -16), (58, 84), (186, 84), (186, 212), (58, 212), (58, 272)], 8, copper)
    pipe(sheet, [(318, -16), (318, 272)], 10, (TIMBER[1], 0x203432, 0x26443E, 0x305448, 0x406450))
    mount(sheet, wheel(11, 5, 0, copper), 318, 80)
    return as_relief(sheet, TIMBER[2])
