"""Granite, scored by the drills and capped with snow, and timber trestles."""

from random import Random

from ..cell import Cell, by_column
from ..noise import facets, noise
from ..picture import Picture
from ..relief import HEIGHT, WIDTH
from ..underground.ground import (as_relief, coursed_side, light_edges, plain_tile, rough_floor,
                                  to_air)
from ..underground.shapes import box
from ..underground.track import Railway
from .palette import FLOORS, GRANITE, LARCH, SNOW

RAILWAY = Railway(LARCH, LARCH)
DRIFTS = ("5566776554455665", "5678887654444555", "5544456778876555", "5567655445678865",
          "5444556666554445")


def face(cell: Cell) -> Picture:
    picture, random = plain_tile(GRANITE[2]), Random(cell.variant)
    for _ in range(5):
        picture.dot(random.randrange(16), random.randrange(16), GRANITE[random.choice((1, 3, 3))])
    if cell.enclosed:
        return picture
    chips = facets(picture, 8, 8, 2, 2)
    picture.shade(to_air(cell) < 8 + chips * 3, GRANITE, 4.4 + chips)
    picture.step((cell.above < 15) & (picture.xs % 8 == 2), GRANITE, -2)
    picture.step((cell.above < 15) & (picture.xs % 8 == 3), GRANITE, 1)
    light_edges(picture, cell, GRANITE)
    drift = by_column(DRIFTS[cell.variant])
    picture.fill(cell.above <= drift, GRANITE[1])
    picture.shade(cell.above < drift, SNOW, (drift - cell.above) * 0.8 - 0.2)
    return picture


def tops() -> list[Picture]:
    return [*(rough_floor(ramp, seed) for seed, ramp in enumerate(FLOORS)), RAILWAY.deck()]


def side() -> Picture:
    return coursed_side(GRANITE[2:5], 32)


def relief() -> Picture:
    """Lifts of stone as the drills left them, with rime in the joints."""
    sheet, random = Picture(WIDTH, HEIGHT, wraps=True), Random(3)
    stones = (GRANITE[1:5], (0x3E3E52, 0x5A5A70, 0x68687C, 0x787888),
              (0x343C58, 0x485470, 0x546280, 0x66748E))
    chips = facets(sheet, 26, 16, 1, HEIGHT // 16)
    rime = noise(sheet, 14, 64, 2) * 4
    for y in range(0, HEIGHT, 64):
        x = random.randrange(0, 96, 16)
        for width in random.sample((64, 80, 112, 128), 4):
            ramp, stone = random.choice(stones), box(sheet, x, y, width, 64)
            sheet.shade(stone, ramp, 1.75 + chips * 0.7)
            for hole in range(x + 8, x + width - 4, 10):
                length = random.randint(14, 30)
                sheet.rect(hole, y, 2, length, ramp[0])
                sheet.rect(hole - 1, y, 1, length, ramp[3])
            sheet.rect(x + width - 2, y, 2, 64, ramp[3])
            sheet.rect(x, y, 2, 64, ramp[0])
            sheet.rect(x, y + 62, width, 2, ramp[0])
            sheet.fill(stone & (sheet.ys - y < 1 + rime), 0x7C88AC)
            x += width
    return as_relief(sheet, GRANITE[2])
