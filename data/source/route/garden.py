"""The landmarks of world 6, each in the season of the terrace that it stands on."""

from .palette import (AUTUMN, BLOSSOM, BRICK, CRYSTAL, DARK, FIRE, GLASS, GOLD, INK, JADE, JUNGLE,
                      LEAF, LIME, MOON_STONE, SLATE, SNOW, STONE, WATER, WHITE, WOOD, Ramp)
from .parts import clock, rainbow, smoke, sparkle, spokes, windows
from .pen import Mask, Pen, around, shifted, wave


def _snow_on(pen: Pen, shape: Mask, depth: int = 2) -> None:
    pen.flat(shape & ~shifted(shape, 0, depth), SNOW[2])


def _standard(pen: Pen, x: float, y: float, size: float, ramp: Ramp) -> None:
    pen.inked(pen.box(x - 1, y, x + 1, y + 2 * size), WOOD[1])
    pen.puffs(ramp, (x, y + 2.7 * size, size), (x - size * 0.7, y + 2 * size, size * 0.8),
              (x + size * 0.7, y + 2 * size, size * 0.8))


def _drifting(pen: Pen, ramp: Ramp, columns: range, top: int, time: float) -> None:
    """Petals, leaves or snow."""
    for index, x in enumerate(columns):
        age = (time + index * 0.37) % 1
        pen.flat(pen.oval(x + 2 * wave(age), top - 18 * age, 1.2), ramp[2])


def moon_gate(pen: Pen, time: float) -> None:
    pen.shadow(38)
    _standard(pen, -20, 8, 12, BLOSSOM)
    _standard(pen, 22, 8, 10, BLOSSOM)
    wall = pen.box(-35, 0, 35, 20) | (pen.oval(0, 14, 19) & (pen.y >= 0))
    pen.solid(wall & ~pen.oval(0, 13, 12), BRICK, pen.courses(6, 3))
    pen.solid(pen.ring(0, 13, 14, 3) & (pen.y >= 0), LIME)
    height = 6 + round(wave(time))
    pen.inked(pen.box(0, 2, 1, 2 + height) | pen.oval(-2, height + 3, 2.6, 1.6)
              | pen.oval(3, height + 4, 2.6, 1.6), LEAF[2])
    pen.solid(pen.arch(-25, -2, 6, 10), GOLD, pen.y % 3 == 0)
    pen.flat(pen.arch(-25, -2, 1.5, 2), DARK)
    pen.flat(pen.oval(*around(-25, 12, 6, time), 1.2), GOLD[2])
    pen.puffs(LEAF, (27, 3, 5), (33, 2, 4))
    _drifting(pen, BLOSSOM, range(-32, 36, 13), 34, time)


def manor(pen: Pen, time: float) -> None:
    pen.shadow(38)
    for x in (-24, 22):
        pen.solid(pen.box(x, 30, x + 4, 45), BRICK)
    smoke(pen, 24, 45, time)
    pen.solid(pen.box(-33, 4, 33, 28), LIME)
    pen.solid(pen.poly(-35, 28, -29, 38, 28, 38, 34, 28), SLATE, pen.y % 3 == 0)
    pen.solid(pen.box(-10, 4, 10, 33) | pen.peak(0, 33, 13, 44), WHITE)
    for y in (10, 20):
        for columns in (range(-29, -12, 6), range(15, 32, 6), range(-6, 7, 5)):
            windows(pen, columns, y)
    pen.inked(pen.arch(0, 4, 3, 15), WOOD[1])
    for side in (-1, 1):
        pen.solid(pen.box(side * 20 - 13, -1, side * 20 + 13, 5), JUNGLE, pen.courses(5, 3))
        pen.solid(pen.peak(side * 33, 4, 5, 19) | pen.oval(side * 33, 20, 2.6), JUNGLE)


def cascade(pen: Pen, time: float) -> None:
    pen.shadow(36)
    rainbow(pen, 0, 26, 38)
    for step in (2, 1, 0):
        half, top = 30 - 9 * step, 11 + 12 * step
        pen.solid(pen.box(-half, top - 12, half, top), LIME, pen.courses(8, 5))
        pen.inked(pen.box(-half - 1, top, half + 1, top + 2), WATER[1])
        fall = pen.box(-half / 2, top - 12, half / 2, top + 1)
        pen.flat(fall, WATER[1])
        pen.flat(fall & ((pen.y + round(time * 8) + pen.x * pen.x * 3) % 8 < 3), WHITE[2])
    pen.inked(pen.box(-1, 37, 1, 50), WATER[2], WATER[0])
    for drop in range(6):
        age = (time + drop / 3) % 1
        pen.flat(pen.oval((-1) ** drop * 9 * age, 50 + 12 * age - 24 * age * age, 1.3), WHITE[2])
    for x in (-33, 33):
        pen.inked(pen.box(x - 1, 0, x + 1, 18), WOOD[1])
        pen.solid(pen.arch(x, 6, 8, 28) & (pen.y > 6 + pen.x % 3 * 2), LEAF, pen.x % 3 == 0)


def folly(pen: Pen, time: float) -> None:
    pen.shadow(26)
    pen.inked(pen.oval(11, 66, 19), WHITE[1], MOON_STONE[1])
    for x, y, radius in ((20, 72, 4), (23, 60, 2.5), (12, 79, 2)):
        pen.flat(pen.oval(x, y, radius), LIME[1])
    tower = pen.poly(-13, 0, -10, 76, -5, 76, -4, 69, 1, 71, 3, 60, 9, 57, 12, 0)
    rubble = pen.poly(10, 0, 11, 17, 17, 14, 19, 7, 26, 5, 27, 0) | pen.box(-22, 0, -16, 5)
    for shape in (rubble, tower):
        pen.solid(shape, MOON_STONE, pen.courses())
        _snow_on(pen, shape, 3)
    for bottom in (23, 45):
        pen.inked(pen.box(-14, bottom - 4, 13, bottom - 2), SNOW[2])
        pen.inked(pen.arch(-1, bottom + 2, 2, bottom + 10), GOLD[2])
    pen.flat(pen.arch(0, 0, 4, 13), DARK)
    moth, wing = 52 + 2 * wave(time), 3 + 1.5 * wave(2 * time)
    pen.inked(pen.oval(-23 - wing, moth, wing, 4) | pen.oval(-23 + wing, moth, wing, 4), JADE[2])
    pen.flat(pen.line(-23, moth - 3, -23, moth + 2), INK)


def palm_house(pen: Pen, time: float) -> None:
    pen.shadow(36)
    glass = pen.arch(0, 4, 17, 48) | pen.arch(-17, 4, 16, 27) | pen.arch(17, 4, 16, 27)
    pen.solid(glass, GLASS)
    for x, top in ((-23, 15), (23, 14), (0, 51)):
        pen.flat(pen.line(x - 2, 4, x, top, width=2), WOOD[1])
    for x in (-23, 23, -8, 9):
        pen.ball(x, 12, 7, 6, JUNGLE)
    pen.flat(glass & (((pen.x + 3) % 6 == 0) | (pen.y % 11 == 3)), WHITE[2])
    _snow_on(pen, glass, 3)
    for turn in (-0.25, 0.25, -0.12, 0.12):
        bend = around(0, 51, 10, turn + wave(time) / 70)
        pen.solid(pen.line(0, 51, *bend, bend[0] + turn * 26, bend[1] - 5, width=3), JUNGLE)
    pen.solid(pen.box(-35, 0, 35, 5), STONE, pen.courses())
    pen.inked(pen.arch(0, 0, 4, 14), GOLD[2])
    sparkle(pen, 10, 36, time)


def avenue(pen: Pen, time: float) -> None:
    pen.shadow(36)
    pen.solid(pen.box(-18, 0, 18, 40), LIME, pen.courses(9, 5))
    pen.solid(pen.box(-21, 39, 21, 44) | pen.arch(0, 44, 10, 56), LIME)
    clock(pen, 0, 48, 6, time)
    view = pen.arch(0, 0, 10, 32)
    pen.inked(view, BLOSSOM[1])
    pen.flat(view & (pen.y < 22), FIRE[1])
    pen.flat(view & pen.oval(0, 11, 6), FIRE[2])
    pen.flat(view & (pen.y < 11), AUTUMN[0])
    pen.flat(view & pen.peak(0, 0, 8, 12), LIME[2])
    for x, y, size in ((-24, 6, 7), (24, 6, 7), (-30, -2, 8), (30, -2, 8)):
        _standard(pen, x, y, size, AUTUMN)
    _drifting(pen, AUTUMN, range(-36, 40, 24), 18, time)


def clock_tower(pen: Pen, time: float) -> None:
    """It stands through all three seasons, with snow at its foot and blossom on its roof."""
    pen.shadow(34)
    for x, y, radius, turn in ((-20, 30, 11, time), (20, 20, 8, -time)):
        pen.solid(pen.ring(x, y, radius, 3) | spokes(pen, x, y, radius + 2, 8, turn), GOLD)
    pen.solid(pen.poly(-18, 0, -14, 50, 13, 50, 17, 0), LIME, pen.courses())
    case = pen.arch(0, 8, 8, 42)
    pen.inked(case, DARK)
    bob = around(0, 46, 29, 0.5 + wave(time) / 48)
    pen.flat(case & (pen.line(0, 46, *bob) | pen.oval(*bob, 4)), GOLD[1])
    pen.solid(pen.box(-21, 46, 21, 82), WHITE, pen.y % 32 == 16)
    pen.solid(pen.peak(0, 82, 25, 99), JADE, pen.x % 4 == 0)
    pen.inked(pen.oval(0, 100, 2), GOLD[1])
    clock(pen, 0, 64, 16, time)
    pen.puffs(BLOSSOM, (-20, 83, 5), (-14, 86, 4), (21, 82, 4))
    pen.puffs(AUTUMN, (-19, 46, 4), (-15, 41, 3), (18, 45, 4), (15, 39, 3))
    pen.puffs(SNOW, (-18, 3, 7), (-27, 1, 4), (17, 2, 6), (25, 1, 4))


def maze(pen: Pen, time: float) -> None:
    pen.shadow(24)
    for across, gap in ((22, 2), (14, -8), (7, 0)):
        hedge = pen.oval(0, 13, across, across * 0.6) & ~pen.oval(0, 14, across - 4,
                                                                  across * 0.6 - 3.4)
        pen.solid(hedge & ~pen.box(gap - 2, -2, gap + 3, 12), LEAF)
    pen.inked(pen.poly(0, 14, -3, 19, 0, 22, 3, 19), CRYSTAL[1])
    sparkle(pen, 3, 23, time)


def snow_fox(pen: Pen, time: float) -> None:
    pen.shadow(14)
    pen.puffs(SNOW, (-10, 8, 4), (0, 6, 8))
    pen.solid(pen.oval(0, 17, 6, 5) | pen.peak(-4, 19, 3, 28) | pen.peak(3, 19, 3, 28), SNOW)
    pen.inked(pen.poly(4, 18, 10, 16, 4, 15), FIRE[1])
    pen.flat(pen.box(1, 18, 2, 20), INK)
    pen.inked(pen.line(5, 11, -5, 11, -10, 14 + wave(time), width=2), JADE[1])


def sundial(pen: Pen, time: float) -> None:
    pen.shadow(13)
    pen.solid(pen.box(-8, 0, 8, 3) | pen.oval(0, 8, 4, 6), LIME)
    pen.solid(pen.oval(0, 16, 12, 4), GOLD)
    x, y = around(0, 0, 9, time)
    pen.flat(pen.line(0, 16, x, 16 + y / 3), WOOD[0])
    pen.inked(pen.poly(-4, 16, 3, 25, 3, 16), JADE[1])


def workshop(pen: Pen, time: float) -> None:
    pen.shadow(18)
    pen.solid(pen.box(7, 18, 11, 30), STONE)
    smoke(pen, 9, 30, time)
    pen.solid(pen.box(-12, 0, 12, 17) | pen.peak(0, 17, 12, 30), WOOD, pen.x % 4 == 0)
    roof = pen.line(-15, 16, -0.5, 31, 14, 16, width=4)
    pen.solid(roof, JADE)
    _snow_on(pen, roof)
    clock(pen, 0, 19, 4.5, 0)
    pen.inked(pen.arch(-6, 0, 3, 10), CRYSTAL[1])
    pen.inked(pen.box(2, 4, 9, 9), GOLD[2])
