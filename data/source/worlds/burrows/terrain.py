"""Crumbly earth, with roots, pebbles and worms' runs in it."""

from random import Random

import numpy as np

from ..brushes import limb
from ..cell import Cell, by_column, tile
from ..noise import noise
from ..picture import Picture, legend
from ..relief import HEIGHT, WIDTH
from ..underground.ground import (as_relief, coursed_side, laid_floor, light_edges, plain_tile,
                                  rough_floor, to_air)
from ..underground.shapes import ball
from .palette import EARTH, FLESH, FLOORS, ROOT

CLODS = ("4566654334566543", "4556776543455544", "4433456665456654", "4566543456777654",
         "4455544566654334")


def face(cell: Cell) -> Picture:
    picture, random = plain_tile(EARTH[2]), Random(cell.variant)
    depth = to_air(cell) + noise(picture, 4, 4, 1) * 2.5
    picture.shade(depth < 11, EARTH[:6], 6 - depth / 3.8)
    for _ in range(2 if cell.enclosed else 6):
        x, y = random.randrange(1, 14), random.randrange(1, 14)
        tone = EARTH.index(int(picture.pixels[y, x]))
        picture.stamp(x, y, ".2 00" if x % 2 else "22. .00", legend(EARTH[tone - 1:]))
    if cell.enclosed:
        return picture
    light_edges(picture, cell, EARTH)
    clods = by_column(CLODS[cell.variant])
    picture.shade(cell.above <= clods, EARTH, 7.4 - cell.above / clods * 2.4)
    picture.fill(cell.above == clods, EARTH[2])
    if cell.variant == 2:
        picture.stamp(5, 6, "23.. .2.. .23. ..2. .21. .1.1 .1..", legend(ROOT))
    if cell.variant == 4:
        picture.stamp(6, 8, ".1220 11120 .000.", legend(FLESH))
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    """A hurdle of woven hazel."""
    picture = tile()
    colours = legend(ROOT)
    picture.stamp(0, 0, """4444443234444432 2333321112333211 1112333321112333 3321122113321221
                           0000000000000000""", colours)
    for x, is_end in ((0, left_end), (12, right_end)):
        if is_end:
            picture.stamp(x, 0, "0440 0230 0340 0230 0230 0120 0120 .00.", colours)
    return picture


def tops() -> list[Picture]:
    return [*(rough_floor(ramp, seed + 4) for seed, ramp in enumerate(FLOORS)),
            laid_floor((*ROOT[1:4], ROOT[3]), 16, 4, 2)]


def side() -> Picture:
    return coursed_side((EARTH[2], EARTH[3], EARTH[3]), 8)


def relief() -> Picture:
    sheet, random = Picture(WIDTH, HEIGHT, wraps=True), Random(8)
    turn = sheet.xs * 2 * np.pi / WIDTH
    level = (sheet.ys + 9 * np.sin(2 * turn) + 4 * np.sin(5 * turn + 1)
             + (sheet.xs + sheet.ys) % 2 * 2) % HEIGHT
    for start, colour in ((0, EARTH[2]), (40, 0x442A22), (62, 0x4E3224), (74, EARTH[2]),
                          (118, 0x32221F), (150, 0x422C24)):
        sheet.fill(level >= start, colour)
    for _ in range(46):
        x, y, size = random.randrange(WIDTH), random.randint(8, 182), random.random() ** 3 * 6 + 2
        sheet.ellipse(x - 1, y + 1, size * 1.3 + 1, size, EARTH[1])
        ball(sheet, (x, y, size * 1.3, size), (0x42322E, 0x504038, 0x605044))
    bark = (EARTH[1], EARTH[4], 0x6C4C34)
    for x, y, lean in ((40, 4, 50), (200, 84, -60), (300, 10, 36)):
        for along, side_of in ((0.25, -1), (0.5, 1), (0.7, -1)):
            fork = (x + lean * along ** 2, y + 96 * along)
            limb(sheet, [fork, (fork[0] + side_of * 22, fork[1] + 4),
                         (fork[0] + side_of * 30, fork[1] + 30)], (2.4, 0.6), bark)
        limb(sheet, [(x, y + 20), (x, y + 8), (x - 16, y)], (4.5, 1), bark)
        limb(sheet, [(x, y + 16), (x + lean * 0.1, y + 56), (x + lean, y + 96)], (4.5, 0.8), bark)
    return as_relief(sheet, EARTH[2])
