"""The landmarks of world 4, and its trains."""

from functools import partial

import numpy as np

from .palette import (BLOSSOM, BLUE, BRICK, DARK, DUSK, FIRE, GLASS, GOLD, INK, IRON, JADE, LEAF,
                      LIME, MOON_STONE, RED, SANDSTONE, SLATE, SNOW, STONE, WATER, WHITE, WOOD,
                      Ramp)
from .parts import flag, smoke, sparkle, spokes, windows
from .pen import Drawing, Pen, around, grown, wave


def _wheels(pen: Pen, columns: tuple[int, ...], y: int, radius: float, time: float) -> None:
    for x in columns:
        pen.flat(pen.oval(x, y + radius, radius), INK)
        pen.flat(pen.oval(*around(x, y + radius, radius / 2.5, time * 2), 0.8), GOLD[2])


def _coach(pen: Pen, x: int, y: int, length: int, paint: Ramp, upper: Ramp) -> None:
    pen.inked(pen.box(x, y + 3, x + length, y + 12), paint[1])
    pen.flat(pen.box(x, y + 6, x + length, y + 11), upper[1])
    pen.flat(pen.box(x, y + 11, x + length, y + 12), WHITE[0])
    for left in range(x + 2, x + length - 2, 4):
        pen.flat(pen.box(left, y + 7, left + 2, y + 10), DARK if upper is WHITE else GOLD[2])


def _express(paint: Ramp, upper: Ramp, pen: Pen, time: float, y: int = 0) -> None:
    for puff in reversed(range(5)):
        age = (puff + time) / 5
        pen.puffs(WHITE, (29 - 38 * age, y + 17 + 8 * age ** 0.5, 1.2 + 3.2 * wave(age / 2)),
                  ink=STONE[1])
    pen.flat(pen.line(-30, y + 4, 20, y + 4), INK)
    for left in (-32, -11):
        _coach(pen, left, y, 18, paint, upper)
    pen.solid(pen.box(27, y + 9, 30, y + 15), IRON)
    pen.solid(pen.oval(22, y + 11, 2.2), GOLD)
    pen.solid(pen.box(10, y + 4, 30, y + 11) | pen.oval(30, y + 7.5, 3.5)
              | pen.box(10, y + 4, 17, y + 14), paint)
    pen.flat(pen.box(12, y + 9, 15, y + 12) | pen.box(25, y + 4, 26, y + 11), GOLD[2])
    _wheels(pen, (-28, -18, -7, 3, 30), y, 2, time)
    _wheels(pen, (15, 23), y, 3.4, time)


# From the back row to the front.
EXPRESSES: dict[str, Drawing] = {"kingfisher": partial(_express, BLUE, BLUE),
                                 "buttercup": partial(_express, RED, WHITE),
                                 "evergreen": partial(_express, LEAF, LEAF)}


def gasholder(pen: Pen, time: float) -> None:
    pen.shadow(36)
    pen.inked(pen.oval(17, 40, 14), FIRE[1], BLOSSOM[0])
    pen.flat(pen.oval(17, 40, 10), GOLD[2])
    pen.solid(pen.box(-29, 0, 9, 32) | pen.oval(-10, 32, 19, 6), JADE, pen.y % 8 == 7)
    for x in (-31, -17, -3, 10):
        pen.inked(pen.box(x, 0, x + 1, 50), RED[1])
        pen.inked(pen.oval(x + 0.5, 52, 1.5), GOLD[2])
    pen.flat(pen.box(-31, 43, 10, 49) & ((abs(pen.x % 10 - 5) == pen.y - 43) | (pen.y % 5 == 3))
             | pen.line(-31, 22, 10, 22), INK)
    for x in (8, 24):
        pen.solid(pen.box(x + 3, 14, x + 6, 27), BRICK)
        pen.solid(pen.box(x - 7, 0, x + 8, 15), BRICK, pen.courses(5, 3))
        pen.solid(pen.peak(x + 0.5, 15, 9, 24), SLATE)
        windows(pen, range(x - 4, x + 6, 7), 7, lit=True)
    smoke(pen, 29, 27, time)


def oast_house(pen: Pen, time: float) -> None:
    pen.shadow(36)
    pen.solid(pen.box(-4, 0, 31, 17), WHITE, pen.y % 3 == 0)
    pen.solid(pen.poly(-4, 17, -4, 30, 25, 30, 33, 17), WOOD, pen.courses(4, 3))
    pen.inked(pen.arch(20, 0, 5, 12), DARK)
    for x, top in ((-22, 21), (-2, 27)):
        pen.solid(pen.box(x - 10, 0, x + 10, top), BRICK, pen.courses(5, 3))
        pen.solid(pen.peak(x, top, 12, top + 31), SANDSTONE, pen.y % 4 == 0)
        pen.inked(pen.line(x, top + 27, x + 7 + 2 * wave(time + x / 9), top + 28), WHITE[2])
        pen.solid(pen.poly(x - 3, top + 23, x - 4, top + 33, x - 1, top + 33, x + 2, top + 23),
                  WHITE)
        windows(pen, range(x - 1, x), top - 9, lit=True)
    for x in (-33, 9, 32):
        pen.solid(pen.arch(x, -2, 6, 9), GOLD, pen.x % 3 == 0)
    for x in (-23, -18, -12, -5, 19, 23):
        pen.flat(pen.line(x, -2, x, 2), LEAF[0])
        pen.flat(pen.oval(x + 0.5 + wave(time + x / 30), 3 + x % 3, 1.8), RED[1])


def dining_car(pen: Pen, time: float) -> None:
    pen.inked(pen.oval(16, 49, 11) & ~pen.oval(10, 52, 10), GOLD[2])
    for x, y, start in ((-20, 50, 0), (-5, 57, 0.4), (33, 40, 0.7)):
        sparkle(pen, x, y, time + start)
    pen.inked(pen.oval(0, 2, 38, 7), SLATE[0], MOON_STONE[2])
    for y in (-3, -1, 1):
        pen.flat(pen.box(-27, y, 27, y + 1) & ((pen.x + round(wave(time + y / 4))) % 14 > 8),
                 GOLD[1])
    pen.solid(pen.box(-35, 3, 35, 6), STONE)
    _wheels(pen, (-24, -15, 15, 24), 6, 4, 0)
    pen.solid(pen.box(-22, 33, 22, 39), WHITE)
    pen.solid(pen.oval(0, 31, 34, 5), WHITE)
    pen.solid(pen.box(-32, 12, 32, 31), RED)
    pen.flat(pen.box(-32, 18, 32, 31), LIME[2])
    pen.flat(pen.box(-30, 14, 30, 15), GOLD[1])
    for x in (-21, -7, 7, 21):
        pen.inked(pen.arch(x, 19, 5, 29), GOLD[1])
        pen.flat(pen.box(x - 1, 19, x + 1, 23), WOOD[0])
        pen.flat(pen.peak(x, 23, 3.5, 28), WHITE[2] if int(time * 4) == x // 14 + 2 else RED[1])


def big_top(pen: Pen, time: float) -> None:
    pen.shadow(38)
    wall = pen.box(-33, 0, 17, 18)
    roof = pen.poly(-37, 18, -20, 29, -9, 47, -8, 47, 3, 29, 20, 18)
    for part, stripes in ((wall, pen.x % 8 < 4),
                          (roof, (pen.x + 8.5) * 3.4 // np.maximum(50 - pen.y, 1) % 2 == 0)):
        pen.solid(part, WHITE)
        pen.flat(part & stripes, RED[1])
    pen.inked(pen.box(-36, 16, 20, 19) & ((pen.y > 16) | (pen.x % 4 > 0)), GOLD[1])
    pen.flat(pen.peak(-8, 0, 8, 16), DARK)
    flag(pen, -9, 47, BLUE, time)
    nod = round(1.4 * wave(time))
    giraffe = pen.line(25, 12, 28, 44 + nod, width=4) | pen.oval(31, 46 + nod, 6, 3)
    pen.flat(pen.line(27, 48 + nod, 26, 52 + nod) | pen.line(30, 48 + nod, 30, 52 + nod), INK)
    pen.inked(giraffe, GOLD[1])
    pen.flat(giraffe & (pen.y < 42) & ((pen.y + pen.x // 2 * 3) % 6 < 2), WOOD[1])
    pen.flat(pen.box(30, 46 + nod, 31, 48 + nod), INK)
    pen.solid(pen.box(13, 3, 37, 16), BLUE, pen.x % 4 == 0)
    _wheels(pen, (18, 32), -1, 3.4, 0)


def lighthouse(pen: Pen, time: float) -> None:
    reach = 40 * wave(time + 1 / 16)
    pen.flat(pen.poly(0, 55, reach, 63, reach, 47), GOLD[2], 190)
    tower = pen.poly(-11, 6, -6, 49, 5, 49, 10, 6)
    pen.solid(tower, WHITE)
    pen.solid(tower & ((pen.y + pen.x // 3) // 9 % 2 == 0), RED, ink=RED[0])
    pen.flat(grown(tower) & ~tower, INK)
    pen.inked(pen.box(-4, 51, 4, 59), GOLD[2])
    pen.solid(pen.box(-9, 48, 9, 51), IRON)
    pen.solid(pen.peak(0, 59, 7, 67), RED)
    windows(pen, range(-1, 0), 30)
    pen.solid(pen.poly(-27, -2, -20, 9, -11, 6, -3, 11, 9, 8, 17, 12, 27, -2), STONE,
              pen.courses(9, 5))
    for x, start in ((-28, 0), (27, 0.5)):
        swell = 1 + wave(time + start)
        pen.puffs(SNOW, (x, 3 + 4 * swell, 3 + swell), (x - 5, 0, 4), (x + 5, 1 + swell, 4),
                  ink=WATER[0])


def viaduct(pen: Pen, time: float) -> None:
    for x, half, top in ((22, 22, 60), (-9, 33, 80)):
        peak = pen.peak(x, 0, half, top)
        pen.solid(peak, DUSK, (pen.x * 2 + pen.y) % 17 == 0)
        cap = peak & (pen.y > top * 0.56 + abs(pen.x % 8 - 4))
        pen.flat(cap, SNOW[2])
        pen.flat(cap & (pen.x < x - pen.y % 7 // 3), SNOW[0])
    for flake in range(5):
        age = (flake + time) / 5
        pen.flat(pen.oval(-12 - 22 * age, 76 + 3 * wave(age * 1.5), 1.4), SNOW[2])
    wall = pen.box(-40, 0, 40, 22)
    for pier in range(-30, 31, 15):
        wall &= ~pen.arch(pier, -1, 6, 17)
    pen.solid(wall, SANDSTONE, pen.courses(6, 4))
    pen.inked(pen.box(-42, 21, 42, 23), SNOW[2])
    _express(BLUE, BLUE, pen, time, 24)
    pen.puffs(SNOW, (-37, 2, 6), (-28, 0, 4), (36, 2, 6), ink=SLATE[1])


def sorting_van(pen: Pen, time: float) -> None:
    pen.shadow(42)
    lift = round(4 + 4 * wave(time))
    pen.solid(pen.box(19, 44, 23, 54 + lift), IRON)
    pen.solid(pen.oval(21, 57 + lift, 6, 4.5), WOOD)
    pen.solid(pen.box(12, 46 + lift, 30, 50 + lift), GOLD)
    for letter in range(3):
        age = (letter + time) / 3
        x, y = round(-38 + 26 * age), round(56 + 18 * wave(age / 2))
        pen.inked(pen.box(x - 4, y - 3, x + 4, y + 3), WHITE[2])
        pen.flat(pen.line(x - 4, y + 2, x - 1, y - 1, x + 3, y + 2), RED[1])
    pen.solid(pen.poly(-16, 44, -24, 58, -1, 58, -9, 44), GOLD)
    pen.solid(pen.oval(0, 41, 40, 6), IRON)
    pen.solid(pen.box(-37, 8, 37, 41), RED, pen.x % 9 == 0)
    pen.inked(pen.box(-28, 12, 28, 23), WOOD[2])
    for x in range(-27, 27, 5):
        for y in (13, 18):
            pen.flat(pen.box(x, y, x + 4, y + 4),
                     WHITE[2] if (x * 3 + y + int(time * 4)) % 4 == 0 else WOOD[0])
    for x in (-12, 12):
        pen.solid(pen.oval(x, 32, 7), GOLD)
        pen.flat(pen.oval(x, 32, 5), GLASS[2])
        pen.flat(pen.oval(x + 2.5 * wave(time), 31, 2.4), DARK)
    for x in (-27, -12, 12, 27):
        pen.inked(pen.oval(x, 5, 5.5), IRON[1])
        pen.flat(spokes(pen, x, 5, 4, 4, time), GOLD[2])


def lost_luggage(pen: Pen, time: float) -> None:
    pen.shadow(18)
    for level, (half, paint) in enumerate(((14, WOOD), (11, BLUE), (9, RED), (6, JADE))):
        x, y = round(wave(time) * level / 2) + level % 2 * 2, level * 8
        pen.solid(pen.box(x - half, y, x + half, y + 7), paint)
        pen.flat(pen.box(x - half, y, x + half, y + 7) & (abs(pen.x - x) == half // 2), GOLD[2])
    pen.flat(pen.line(x, 31, x, 42), INK)
    pen.solid(pen.oval(x, 38, 9, 6) & (pen.y > 37), BLOSSOM, (pen.x - x) % 4 == 0)


def signal_box(pen: Pen, time: float) -> None:
    pen.shadow(20)
    pen.solid(pen.box(-16, 0, 6, 12), BRICK, pen.courses(5, 3))
    pen.solid(pen.box(-17, 12, 7, 23), WHITE)
    pen.flat(pen.box(-15, 15, 6, 21) & (pen.x % 5 < 4), GOLD[1])
    pen.solid(pen.poly(-20, 23, -13, 31, 2, 31, 9, 23), SLATE, pen.y % 3 == 0)
    pen.inked(pen.box(14, 0, 15, 36), WHITE[2])
    is_clear = time < 0.5
    pen.inked(pen.line(14, 31, 24, 31 + 7 * is_clear, width=3), RED[1])
    pen.inked(pen.oval(14.5, 31, 2), LEAF[2] if is_clear else RED[2])


def water_tower(pen: Pen, time: float) -> None:
    pen.shadow(16)
    pen.inked(pen.line(-10, 0, -7, 18, 9, 0, 6, 18, -10, 0), WOOD[2])
    pen.inked(pen.line(9, 23, 18, 23, 18, 18, width=2), IRON[2])
    pen.solid(pen.box(-11, 17, 11, 33), MOON_STONE, pen.y % 6 == 3)
    pen.solid(pen.peak(0, 33, 14, 43), SLATE)
    pen.flat(pen.oval(0, 25, 4.5) & ~pen.oval(2, 26, 3.6), GOLD[2])
    pen.flat(pen.oval(19, 15 - 15 * time * time, 1.2, 1.8), WATER[0])
