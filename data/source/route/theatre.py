"""The landmarks of world 5."""

from .palette import (BLOSSOM, BLUE, CRYSTAL, DARK, DUSK, FIRE, GLASS, GOLD, INK, IRON, JADE, LIME,
                      RED, SANDSTONE, SNOW, WATER, WHITE, WOOD)
from .parts import flag, flame, sparkle, spokes
from .pen import Mask, Pen, around, wave


def _curtains(pen: Pen, half: int, top: int) -> None:
    """A little stage's boards, drapes and pelmet."""
    opening = pen.box(-half, 4, half, top)
    for side in (-1, 1):
        drape = pen.oval(side * half, top, 14, top * 0.62) | (pen.x * side > half - 6)
        pen.solid(opening & drape, RED, pen.x % 3 == 0)
    pen.inked(pen.box(-half - 1, top - 2, half + 1, top + 3) & ((pen.y >= top) | (pen.x % 5 > 0)),
              GOLD[1])
    pen.solid(pen.box(-half - 3, 0, half + 3, 5), WOOD, pen.x % 7 == 0)
    for x in range(8 - half, half - 4, 11):
        pen.inked(pen.oval(x, 5, 2), GOLD[2])


def _rabbit(pen: Pen, x: float, y: float, size: float, time: float) -> Mask:
    """The first shadow that anyone learns to make."""
    shape = pen.oval(x, y + 3 * size, 4 * size, 3.4 * size) | pen.oval(x - 4 * size, y + size, size)
    shape |= pen.oval(x + 3.4 * size, y + 7 * size, 2.8 * size, 2.2 * size)
    for lean in (0, 0.09 + 0.04 * wave(time)):
        root = x + 2.4 * size, y + 8 * size
        shape |= pen.line(*root, *around(*root, 6 * size, 0.02 - lean), width=round(1.5 * size))
    return shape


def grand_stair(pen: Pen, time: float) -> None:
    pen.solid(pen.arch(0, 28, 15, 64), GOLD)
    pen.solid(pen.arch(0, 28, 12, 61), RED, pen.x % 3 == 0)
    pen.inked(pen.peak(0, 28, 8 + wave(time), 56), GOLD[2])
    for step in reversed(range(7)):
        half, y = 36 - step * 3.2, step * 4
        pen.solid(pen.box(-half, y, half, y + 4), WHITE, ink=LIME[0])
        carpet = pen.box(-half / 2, y, half / 2, y + 5)
        pen.flat(carpet, RED[1])
        pen.flat(carpet & (pen.y == y), RED[0])
    for side in (-1, 1):
        rail = pen.line(side * 35, 11, side * 25, 21, side * 17, 37, width=2)
        for x, y in ((30, 7), (25, 14), (21, 21), (17, 27)):
            pen.flat(pen.line(side * x, y, side * x, y + 8), INK)
        pen.inked(rail, GOLD[1])
        pen.solid(pen.box(side * 35 - 2, 0, side * 35 + 2, 21), GOLD)
        pen.inked(pen.oval(side * 35, 25, 4), GOLD[2])
        sparkle(pen, side * 35, 25, time + side / 4)


def sea_play(pen: Pen, time: float) -> None:
    pen.inked(pen.box(-38, 4, 38, 58), GLASS[2])
    pen.flat(pen.line(15, 45, 15, 58), INK)
    pen.flat(spokes(pen, 15, 43, 11, 10, time), FIRE[1])
    pen.inked(pen.oval(15, 43, 6.5), GOLD[2])
    pen.flat(pen.line(12, 41, 14, 39, 15, 39, 17, 41) | pen.box(12, 44, 13, 46)
             | pen.box(17, 44, 18, 46), INK)
    for row, paint in enumerate((BLUE, JADE, WATER)):
        along = (pen.x + round(3 * wave(time + row / 2)) + row * 5) % 12 - 6
        pen.inked(pen.box(-37, 4, 37, 40) & (pen.y < 19 - row * 6 + along * along / 7), paint[1])
        if row == 0:
            y, lean = 20 + 1.5 * wave(time), 2 * wave(time + 0.25)
            pen.solid(pen.poly(-8, y + 7, -8 + lean, y + 25, 4, y + 8), WHITE)
            pen.solid(pen.poly(-11, y + 7, -11 + lean, y + 20, -20, y + 7), RED)
            pen.solid(pen.poly(-23, y + 5 + lean, 6, y + 5 - lean, 1, y - 3, -18, y - 3), WOOD)
    _curtains(pen, 39, 58)


def counterweight(pen: Pen, time: float) -> None:
    lift = round(9 * wave(time))
    pen.inked(pen.line(-20, 36 + lift, -20, 84, 21, 84, 21, 44 - lift), LIME[2])
    for x in (-33, 30):
        pen.solid(pen.box(x, 0, x + 4, 90), WOOD, pen.y % 9 == 0)
    pen.solid(pen.box(-37, 87, 38, 92), WOOD)
    for x in (-14, 15):
        pen.inked(pen.oval(x, 79, 7), IRON[1])
        pen.flat(spokes(pen, x, 79, 5, 4, lift / 9), GOLD[2])
    pen.solid(pen.oval(21, 33 - lift, 6.5, 9) | pen.peak(21, 46 - lift, 3, 47 - lift)
              | pen.box(19, 40 - lift, 23, 46 - lift), SANDSTONE, pen.y == 41 - lift)
    pen.solid(pen.oval(-12, 36 + lift, 15) & ~pen.oval(-5, 41 + lift, 12), GOLD)
    pen.flat(pen.line(-23, 35 + lift, -21, 34 + lift, -19, 35 + lift)
             | pen.line(-19, 29 + lift, -17, 27 + lift, -14, 27 + lift), INK)
    sparkle(pen, 0, 44 + lift, time)
    pen.solid(pen.box(-37, 0, 38, 4), WOOD, pen.x % 7 == 0)
    for x, y in ((-6, 8), (5, 8), (0, 14)):
        pen.solid(pen.oval(x, y, 6, 3.6), SANDSTONE)


def trap_room(pen: Pen, time: float) -> None:
    pen.inked(pen.arch(0, 0, 36, 62), SANDSTONE[0])
    pen.flat(pen.arch(0, 0, 33, 59), GOLD[1])
    pen.flat(pen.arch(0, 0, 33, 59) & pen.oval(22, 8, 30), GOLD[2])
    gape = 4 + 3 * wave(time)
    pen.flat(pen.poly(-27, 14, -24, 42, -19, 54, -14, 45, -8, 53, -4, 44, 19, 39 + gape,
                      17, 33 + gape, 14, 36 + gape, 11, 31 + gape, 8, 35 + gape, -3, 31,
                      7, 29 - gape / 2, 10, 33 - gape, 15, 28 - gape, -6, 22, -2, 14), DARK)
    pen.flat(pen.oval(-9, 39, 2.4, 1.6), GOLD[2])
    pen.solid(pen.oval(-19, 13, 14), WOOD)
    pen.flat(pen.oval(-19, 13, 10), DARK)
    pen.flat(spokes(pen, -19, 13, 11, 8, time), WOOD[2])
    # It is only a mouse.
    pen.inked(pen.oval(7, 3, 5, 3) | pen.oval(11, 7, 2) | pen.line(2, 1, -2, 3), IRON[2])
    pen.solid(pen.peak(25, 14, 7, 21) | pen.box(19, 0, 31, 2), IRON)
    pen.inked(pen.box(20, 3, 30, 13), WHITE[2])
    flame(pen, 25, 3, time)


def chandelier(pen: Pen, time: float) -> None:
    x = round(7 * wave(time))
    pen.inked(pen.line(0, 100, x, 44), GOLD[1])
    for half, y in ((15, 52), (29, 32)):
        for drop in range(-half + 3, half, 6):
            low = y - 9 - (half - abs(drop)) // 2
            pen.flat(pen.line(x + drop, y, x + drop, low), WHITE[2])
            pen.inked(pen.oval(x + drop + 0.5, low, 1.6, 2.6), GLASS[2], BLUE[0])
        for candle in range(-half + 1, half, 7 if half < 20 else 14):
            pen.inked(pen.box(x + candle - 1, y, x + candle + 1, y + 6), WHITE[2])
            flame(pen, x + candle, y + 6, time + candle / 9)
        pen.solid(pen.oval(x, y + 1, half + 2, 6) & (pen.y <= y), GOLD)
    sparkle(pen, x - 17, 14, time)
    sparkle(pen, x + 12, 10, time + 0.5)


def pantomime(pen: Pen, time: float) -> None:
    pen.inked(pen.box(-35, 4, 35, 58), CRYSTAL[0])
    pen.flat(pen.oval(-15, 46, 6) & ~pen.oval(-12, 48, 5), GOLD[2])
    pen.solid(pen.box(-10, 4, 18, 22), BLOSSOM, pen.courses(5, 4))
    for x, top in ((4, 35), (-10, 24), (18, 27)):
        pen.solid(pen.box(x - 4, 4 + 16 * (x == 4), x + 4, top), WHITE)
        pen.solid(pen.peak(x, top, 6, top + 13), BLUE)
        pen.flat(pen.box(x - 1, top - 7, x + 1, top - 3), FIRE[1])
    pen.inked(pen.arch(4, 4, 4, 15), GOLD[2])
    pen.puffs(CRYSTAL, (-23, 19, 7), (-20, 10, 7), (26, 9, 6))
    for index, (x, y) in enumerate(((-4, 50), (16, 48), (-20, 33), (11, 41), (25, 38))):
        sparkle(pen, x, y, time + index * 0.4)
    _curtains(pen, 36, 58)


def booth(pen: Pen, time: float) -> None:
    pen.shadow(42)
    for part in (pen.box(-35, 0, 35, 58), pen.peak(0, 56, 43, 72)):
        pen.solid(part, WHITE)
        pen.flat(part & (pen.x % 10 < 5), RED[1])
    pen.solid(pen.box(-29, 12, 29, 54), GOLD)
    pen.inked(pen.box(-26, 15, 26, 51), GOLD[2])
    pen.flat(pen.oval(0, 32, 23, 16), WHITE[2])
    pen.flat(pen.oval(0, 51, 9, 5) & (pen.y < 51), DARK)
    for finger in (-2, -1, 1, 2):
        x, y = finger * 8, 40 + round(2 * wave(time + finger / 4))
        pen.flat(pen.line(finger * 3, 49, x, y + 6, x, y, width=2), DARK)
        pen.flat(pen.line(x, y, finger * 3, 25), DUSK[2])
    pen.flat(_rabbit(pen, -1, 17 + 2 * wave(time), 1.4, time), DARK)
    pen.inked(pen.box(-41, 54, 41, 58) & ((pen.y > 55) | (pen.x % 5 > 0)), GOLD[1])
    for x in (-38, 37):
        flag(pen, x, 59, CRYSTAL, time)


def pantomime_horse(pen: Pen, time: float) -> None:
    pen.shadow(18)
    # Its two halves are never in step.
    for x, start, trousers in ((-9, 0.3, BLUE), (6, 0, RED)):
        for side in (-1, 1):
            foot = x + side * (2 + 2 * wave(time + start))
            pen.inked(pen.line(x, 13, foot, 1, foot + 2, 1, width=2), trousers[1])
    nod = round(wave(time))
    hide = (pen.oval(-8, 17 - nod, 8, 6) | pen.oval(4, 18, 9, 6) | pen.line(7, 20, 10, 31, width=6)
            | pen.oval(15, 30 + nod, 7, 4) | pen.peak(9, 33, 2, 39))
    pen.inked(pen.line(-15, 19, -20, 17, -20, 10, width=2) | pen.line(3, 24, 6, 34, width=3),
              GOLD[1])
    pen.solid(hide, WHITE)
    pen.flat(pen.oval(-9, 18 - nod, 3) | pen.oval(3, 16, 2.4) | pen.oval(20, 29 + nod, 2), WOOD[1])
    pen.flat(pen.box(12, 31 + nod, 13, 33 + nod), INK)


def dressing_table(pen: Pen, time: float) -> None:
    pen.shadow(20)
    pen.solid(pen.arch(0, 14, 14, 44), WOOD)
    pen.solid(pen.arch(0, 17, 9, 39), GLASS, (pen.x - pen.y) % 13 < 2)
    for bulb in range(9):
        pen.flat(pen.oval(*around(0, 30, 12, (bulb - 4) / 11), 1.8),
                 WHITE[2] if (bulb + int(time * 4)) % 2 else GOLD[1])
    pen.solid(pen.box(-18, 0, 18, 12), BLOSSOM, pen.x % 3 == 0)
    pen.solid(pen.box(-20, 12, 20, 15), WHITE)
    pen.solid(pen.box(15, 16, 18, 21), JADE)
    pen.puffs(RED, (15, 25, 2.4), (19, 24, 2.4))


def lamplighters_bed(pen: Pen, time: float) -> None:
    pen.shadow(20)
    for x, top in ((-18, 20), (12, 13)):
        pen.solid(pen.box(x, 0, x + 2, top) | pen.oval(x + 1, top, 2), GOLD)
    pen.solid(pen.oval(-10, 12, 5, 3), WHITE)
    pen.solid(pen.oval(-8, 15, 4), WOOD)
    pen.solid(pen.poly(-12, 16, -6, 19, -14, 24), CRYSTAL)
    pen.solid(pen.box(-15, 4, 11, 10) | pen.oval(2, 10, 8, 5 + wave(time)), BLUE,
              (pen.x // 3 + pen.y // 3) % 2 == 0)
    for snore in range(2):
        age = (snore + time) / 2
        x, y, size = round(10 * age) - 5, 22 + 14 * age, 2 + round(2 * age)
        pen.flat(pen.line(x, y + size, x + size, y + size, x, y, x + size, y), SNOW[2])
    pen.inked(pen.line(19, 0, 19, 28), WOOD[2])
    flame(pen, 19.5, 29, time)
