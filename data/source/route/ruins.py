"""The landmarks of world 1."""

from .palette import (AUTUMN, BLOSSOM, BLUE, DARK, GOLD, INK, JADE, JUNGLE, LEAF, LIME, MOON_STONE,
                      RED, SANDSTONE, STONE, WATER, WHITE, WOOD)
from .parts import flag, flame, rainbow, smoke, sparkle, windows
from .pen import Pen, around, wave


def post_office(pen: Pen, time: float) -> None:
    pen.shadow(21)
    pen.solid(pen.box(7, 20, 11, 31), SANDSTONE)
    smoke(pen, 9, 31, time)
    pen.solid(pen.box(-14, 0, 14, 16), WHITE)
    pen.solid(pen.poly(-18, 15, -11, 26, 10, 26, 17, 15), RED, pen.courses(4, 3))
    pen.inked(pen.arch(0, 0, 3, 10), BLUE[1])
    for x in (-11, 7):
        pen.inked(pen.box(x, 6, x + 4, 10), GOLD[2])
    pen.inked(pen.box(-5, 16, 4, 22), WHITE[2])
    pen.flat(pen.line(-5, 21, -1, 18, 3, 21), RED[1])
    pen.solid(pen.arch(20, -2, 2, 7), RED)


def windmill(pen: Pen, time: float) -> None:
    pen.shadow(22)
    pen.solid(pen.poly(-13, 0, -8, 36, 7, 36, 12, 0), WHITE, pen.courses(23, 7))
    pen.solid(pen.oval(0, 36, 11, 11) & (pen.y >= 35), RED)
    pen.inked(pen.arch(0, 0, 3, 9), WOOD[1])
    windows(pen, range(-1, 0), 18)
    for sail in range(4):
        turn = (sail + time + 0.5) / 4
        root, tip = around(0, 38, 7, turn), around(0, 38, 28, turn)
        edge = (*around(*tip, 7, turn + 0.25), *around(*root, 5, turn + 0.25))
        pen.inked(pen.poly(*root, *tip, *edge), LIME[2])
        for rib in (12, 17, 22):
            start = around(0, 38, rib, turn)
            pen.flat(pen.line(*start, *around(*start, 6, turn + 0.25)), WOOD[2])
        pen.flat(pen.line(0, 38, *tip, width=2), WOOD[0])
    pen.inked(pen.oval(0.5, 38.5, 2), GOLD[1])
    pen.puffs(BLOSSOM, (-19, 7, 6), (-14, 3, 4))
    pen.puffs(BLOSSOM, (17, 4, 5))


def aqueduct(pen: Pen, time: float) -> None:
    rainbow(pen, 8, 26, 40)
    wall = pen.box(-40, 0, 40, 34) & ~pen.poly(21, 36, 25, 27, 30, 24, 33, 16, 42, 13, 42, 36)
    for x in range(-31, 40, 16):
        wall &= ~pen.arch(x, -1, 5, 15)
    for x in range(-35, 22, 8):
        wall &= ~pen.arch(x, 21, 2, 29)
    pen.solid(wall, LIME, pen.courses(9, 6))
    pen.solid(pen.box(-41, 33, 20, 35), LIME)
    pen.solid(pen.box(-9, 0, 11, 58), LIME, pen.courses())
    pen.solid(pen.box(-11, 57, 13, 64) & ~((pen.y > 61) & (pen.x % 5 < 1)), LIME)
    pen.flat(pen.arch(1, 34, 5, 51), DARK)
    fall = pen.box(-3, -2, 5, 40)
    pen.flat(fall, WATER[1])
    pen.flat(fall & ((pen.y + round(time * 8) + pen.x * pen.x * 3) % 8 < 3), WHITE[2])
    for index, x in enumerate((-5, 6, 0)):
        pen.ball(x, -1, 4 + wave(time + index / 3), 3, WHITE)
    pen.puffs(LEAF, (-33, 36, 4), (-28, 35, 3))


def stone_head(pen: Pen, time: float) -> None:
    pen.shadow(34)
    for x, top in ((-31, 24), (26, 15)):
        pen.solid(pen.poly(x, 0, x, top, x + 5, top - 3, x + 5, 0), STONE, pen.x % 2 == 0)
    pen.solid(pen.poly(-20, 24, -24, 55, -5, 40), STONE)
    pen.solid(pen.poly(4, 41, 12, 51, 15, 47, 20, 49, 20, 26), STONE)
    pen.flat(pen.poly(-19, 36, -21, 49, -12, 41), STONE[0])
    pen.solid((pen.oval(0, 22, 21, 21) | pen.poly(-27, 10, -18, 26, 18, 26, 26, 12, 14, 0, -15, 0))
              & (pen.y >= 0), STONE)
    for side in (-1, 1):
        pen.flat(pen.line(side * 16, 26, side * 12, 23, side * 6, 23, width=2), INK)
        pen.flat(pen.line(side * 15, 30, side * 6, 29), STONE[0])
    pen.solid(pen.poly(-4, 24, -9, 10, 0, 7, 8, 10, 3, 24), STONE, ink=STONE[0])
    pen.flat(pen.poly(-4, 14, 3, 14, 0, 10), INK)
    pen.flat(pen.arch(0, 0, 6, 7), DARK)
    pen.flat(pen.line(9, 41, 6, 36, 9, 33, 7, 30), INK)
    pen.puffs(LEAF, (-8, 40, 5), (-2, 42, 4), (-13, 37, 3))
    pen.flat(pen.line(-14, 35, -19, 26, -18, 18, -21, 12), LEAF[0])
    pen.puffs(LEAF, (-22, 2, 5), (20, 1, 4))
    for x in (-12, 11):
        pen.inked(pen.box(x - 1, -2, x + 1, 2), WHITE[2])
        pen.flat(pen.oval(x + wave(time + x / 5) / 2, 5, 1.5, 2.4), GOLD[2])


def gatehouse(pen: Pen, time: float) -> None:
    pen.shadow(38)
    notches = pen.x % 6 < 2
    pen.solid(pen.poly(-39, 0, -39, 9, -33, 12, -31, 19, 30, 19, 33, 10, 38, 7, 38, 0), STONE,
              pen.courses())
    pen.solid(pen.box(-14, 0, 14, 39) & ~(notches & (pen.y > 35)), STONE, pen.courses())
    for x, top in ((-20, 50), (20, 45)):
        pen.solid(pen.box(x - 7, 0, x + 7, top), STONE, pen.courses())
        pen.solid(pen.box(x - 9, top - 6, x + 9, top + 3) & ~(notches & (pen.y >= top)), STONE)
        windows(pen, range(x - 1, x), top - 16, lit=True)
        windows(pen, range(x - 1, x), 15)
        flag(pen, x, top + 2, RED, time)
    pen.solid(pen.arch(0, 0, 11, 27), LIME, (pen.x + pen.y) % 5 == 0)
    gate = pen.arch(0, 0, 8, 24)
    pen.flat(gate, DARK)
    pen.flat(gate & (pen.y > 8) & ((pen.x % 4 == 1) | (pen.y % 4 == 3)), GOLD[0])
    pen.puffs(LEAF, (-27, 5, 6), (-25, 12, 4), (-27, 19, 3), (30, 3, 4))


def pyramid(pen: Pen, time: float) -> None:
    pen.shadow(40)
    for step in range(4):
        half, bottom = 36 - step * 7, step * 9
        pen.solid(pen.poly(-half, bottom, 2 - half, bottom + 8, half - 3, bottom + 8, half - 1,
                           bottom), GOLD, pen.courses(8, 9))
        pen.flat(pen.box(3 - half, bottom + 5, half - 3, bottom + 7) & (pen.x % 4 > 0), JADE[0])
    pen.solid(pen.poly(-8, 0, -5, 35, 4, 35, 7, 0), LIME, pen.y % 3 == 0)
    pen.solid(pen.box(-12, 36, 12, 52), JADE)
    pen.solid(pen.poly(-15, 52, -9, 57, 8, 57, 14, 52) | pen.peak(0, 57, 4, 64), GOLD)
    eye = pen.oval(0, 44, 8, (4.6, 4.6, 4.6, 4.6, 4.6, 2.5, 0.8, 2.5)[int(time * 8)])
    pen.inked(eye, WHITE[2])
    glance = round(2.4 * wave(time * 1.6))
    pen.flat(eye & pen.oval(glance, 44, 3.4), RED[1])
    pen.flat(eye & pen.oval(glance, 44, 1.2, 3), INK)
    pen.puffs(JUNGLE, (-33, 5, 6), (-26, 2, 4), (31, 3, 5), (22, 20, 3))


def amphitheatre(pen: Pen, time: float) -> None:
    pen.shadow(40)
    pen.solid(pen.oval(0, 30, 36, 13) | pen.box(-36, 10, 36, 30), SANDSTONE)
    for tier in range(4):
        pen.flat(pen.oval(0, 28 - tier * 1.5, 33 - tier * 4, 12 - tier * 2), SANDSTONE[0])
        pen.flat(pen.oval(0, 27 - tier * 1.5, 32 - tier * 4, 11 - tier * 2), SANDSTONE[2])
    pen.flat(pen.oval(0, 21, 17, 5), GOLD[2])
    front = (pen.oval(0, 9, 36, 11) | pen.box(-36, 9, 36, 30)) & ~pen.oval(0, 31, 35, 10)
    pen.solid(front & ~pen.poly(4, 24, 9, 16, 15, 16, 18, 12, 27, 15, 31, 27), SANDSTONE)
    for x in range(-30, 31, 7):
        rise = round(x * x / 160)
        pen.flat(pen.arch(x, 1 + rise, 2, 8 + rise), DARK)
        if x < 6:
            pen.flat(pen.arch(x, 12 + rise, 2, 18 + rise), DARK)
    for x, y in ((-28, 38), (-4, 43), (22, 40)):
        flag(pen, x, y, GOLD, time + x / 9)
    pen.puffs(AUTUMN, (36, 5, 6), (31, 1, 4))


def great_door(pen: Pen, time: float) -> None:
    pen.shadow(38)
    pen.inked(pen.oval(22, 74, 8) & ~pen.oval(18, 76, 7), GOLD[2])
    sparkle(pen, -16, 76, time)
    pen.solid(pen.poly(-26, 0, -23, 58, 22, 58, 25, 0), MOON_STONE, pen.courses(9, 6))
    pen.solid(pen.poly(-28, 57, -28, 61, 0, 70, 27, 61, 27, 57), MOON_STONE)
    door = pen.arch(0, 3, 15, 51)
    pen.solid(pen.arch(0, 3, 18, 54), WHITE, (pen.x + pen.y) % 6 == 0)
    pen.solid(door, JADE, pen.x % 5 == 0)
    pen.flat(door & (pen.y % 26 == 11), GOLD[0])
    pen.flat(door & (pen.x == 0), GOLD[1 + int(wave(time) > 0)])
    pen.inked(pen.poly(-7, 34, -3, 30, 3, 30, 7, 34, 8, 25, 0, 18, -8, 25), GOLD[1])
    pen.flat(pen.line(-5, 27, -3, 25) | pen.line(5, 27, 3, 25) | pen.oval(0.5, 20.5, 1), INK)
    pen.solid(pen.box(-29, 0, 29, 3), MOON_STONE)
    for x in (-32, 32):
        pen.solid(pen.box(x - 1, 0, x + 1, 12) | (pen.oval(x, 15, 5, 4) & (pen.y < 15)), GOLD)
        flame(pen, x, 15, time)
