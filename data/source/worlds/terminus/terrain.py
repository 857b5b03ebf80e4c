"""Glazed tiles under a coping, and iron trestles."""

from random import Random

from ..cell import Cell
from ..picture import Picture
from ..relief import HEIGHT, WIDTH
from ..underground.ground import as_relief, coursed_side, laid_floor, light_edges, plain_tile
from ..underground.shapes import arch_reach, bearing, box
from ..underground.track import Railway
from .palette import BRASS, CREAM, FLOORS, IRON, OXBLOOD, TEAK

RAILWAY = Railway(TEAK, IRON)
GLAZE = (0x1E2E2C, 0x284038, 0x365444)


def face(cell: Cell) -> Picture:
    picture, random = plain_tile(OXBLOOD[2]), Random(cell.variant)
    along = (picture.xs + picture.ys // 4 % 2 * 4) % 8
    flank = (cell.left < 4 + picture.ys // 4 % 2 * 4) | (cell.right < 4 + picture.ys // 4 % 2 * 4)
    picture.fill(flank | (cell.above < 12), OXBLOOD[4])
    picture.step((picture.ys % 4 == 3) | (along == 0), OXBLOOD, -1)
    for _ in range(2):
        course = random.randrange(4)
        x = random.randrange(2) * 8 + (1 if course % 2 else 5)
        picture.step(box(picture, x, course * 4, 3, 1), OXBLOOD, 1 if cell.enclosed else 2)
    light_edges(picture, cell, OXBLOOD)
    picture.fill((cell.below > 0) & (cell.below < 4), BRASS[1])
    picture.fill((cell.below == 2) & (picture.xs % 4 == 1), BRASS[3])
    for line, colour in enumerate((CREAM[3], CREAM[2], CREAM[1], *[OXBLOOD[0]] * 5)):
        picture.fill(cell.above == line, colour)
    picture.fill((cell.above < 3) & (picture.xs == 0), CREAM[0])
    picture.fill((cell.above > 3) & (cell.above < 7) & (picture.xs % 8 // 4 == 1), CREAM[0])
    return picture


def tops() -> list[Picture]:
    return [laid_floor(FLOORS[0], 8, 4, 1), laid_floor(FLOORS[1], 16, 8, 2),
            laid_floor(FLOORS[2], 8, 4, 3), RAILWAY.deck()]


def side() -> Picture:
    return coursed_side(OXBLOOD[1:4], 4)


def relief() -> Picture:
    """A blind arcade with green panels, under a frieze."""
    sheet, random = Picture(WIDTH, HEIGHT, wraps=True), Random(2)
    for y in range(0, HEIGHT, 4):
        for x in range(-(y % 8), WIDTH - y % 8, 8):
            sheet.rect(x, y, 8, 4, OXBLOOD[random.choice((2, 2, 2, 3, 3))])
    for top in (0, HEIGHT // 2):
        storey = box(sheet, 0, top + 8, WIDTH, 76)
        for x in range(top // 2, WIDTH + top // 2, 96):
            out = arch_reach(sheet, x, top + 48)
            sheet.shade(storey & (out < 35), OXBLOOD, 3.5 + bearing(sheet, x, top + 48) * 26 % 2)
            sheet.fill(storey & (out < 28), OXBLOOD[1])
            sheet.fill(storey & (arch_reach(sheet, x - 1, top + 49) < 25), GLAZE[0])
            diamond = abs(sheet.across(x - 0.5)) * 1.4 + abs(sheet.ys - top - 56)
            sheet.fill((diamond < 19) & (diamond % 10 > 4), GLAZE[2])
            sheet.rect(x - 4, top + 11, 8, 11, BRASS[1])
        sheet.rect(0, top, WIDTH, 8, GLAZE[1])
        sheet.fill(box(sheet, 0, top, WIDTH, 8) & ((sheet.xs // 4 + sheet.ys // 4) % 2 == 0),
                   0x6A4C42)
    return as_relief(sheet, OXBLOOD[2])
