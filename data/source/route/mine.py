"""The landmarks of world 2."""

from .palette import (BRICK, CRYSTAL, DARK, FIRE, GLASS, GOLD, INK, IRON, JADE, LEAF, LIME, RED,
                      SNOW, STONE, WATER, WHITE, WOOD)
from .parts import clock, crystal, smoke, sparkle, spokes, windows
from .pen import Pen, around, wave


def geode(pen: Pen, time: float) -> None:
    pen.inked(pen.oval(0, 0, 34, 5), WATER[0])
    pen.flat(pen.oval(0, 0, 24, 4) & (pen.y % 2 == 0)
             & ((pen.x + pen.y * 3 + int(time * 8)) % 8 < 4), CRYSTAL[2])
    pen.solid(pen.oval(0, 27, 25, 27), STONE, pen.courses(13, 9))
    pen.inked(pen.oval(1, 27, 20, 22), WHITE[1])
    pen.flat(pen.oval(1, 27, 18, 20), CRYSTAL[0])
    pen.flat(pen.oval(1, 27, 11, 12), CRYSTAL[1])
    for tooth in range(13):
        crystal(pen, *around(0, 27, 17, tooth / 13), 8 + tooth * 5 % 4, tooth / 13 + 0.5, CRYSTAL)
    pen.flat(pen.oval(0.5, 27, 4.5 + wave(time)), CRYSTAL[2])
    pen.flat(pen.oval(0.5, 27, 2.5 + wave(time)), WHITE[2])
    for x, length, lean in ((-25, 16, -0.06), (-19, 9, 0.03), (27, 13, 0.07)):
        crystal(pen, x, 1, length, lean, JADE)
    for index, (x, y) in enumerate(((-9, 38), (12, 19), (-27, 42), (27, 48))):
        sparkle(pen, x, y, time + index / 4)


def station_clock(pen: Pen, time: float) -> None:
    wall = pen.arch(0, 0, 33, 56)
    pen.solid(wall, LIME, pen.courses(5, 3))
    pen.flat(wall & (pen.y < 10) & ~pen.courses(5, 3), JADE[0])
    pen.solid(wall & ~pen.arch(0, 0, 30, 53), JADE)
    for x in (-17, 17):
        pen.solid(pen.arch(x, 0, 10, 23), BRICK)
        pen.flat(pen.arch(x, 0, 8, 21), DARK)
    pen.solid(pen.arch(17, 1, 5, 15), RED)
    pen.flat(pen.oval(17, 9, 2), GOLD[2])
    pen.solid(pen.box(-2, 0, 2, 26), IRON)
    clock(pen, 0, 37, 13, time)
    pen.inked(pen.box(-23, 27, -19, 36), DARK)
    pen.flat(pen.oval(-21, 34, 1.6) if time < 0.5 else pen.oval(-21, 29, 1.6),
             RED[2] if time < 0.5 else LEAF[2])
    pen.inked(pen.oval(21, 32, 2.5), GOLD[2])
    pen.solid(pen.box(-35, -2, 35, 1), STONE)


def headframe(pen: Pen, time: float) -> None:
    pen.shadow(32)
    pen.solid(pen.box(-31, 10, -27, 34), BRICK)
    smoke(pen, -29, 34, time)
    pen.solid(pen.box(-34, 0, -15, 13), BRICK, pen.courses(5, 3))
    pen.solid(pen.poly(-36, 12, -32, 19, -18, 19, -14, 12), SNOW)
    windows(pen, range(-30, -18, 7), 5, lit=True)
    pen.flat(pen.line(-18, 19, -11, 54) | pen.line(0, 0, 0, 40), INK)
    pen.inked(pen.line(-10, 2, 9, 14, -8, 26, 6, 38) | pen.line(10, 2, -9, 14, 8, 26, -6, 38),
              WOOD[1])
    pen.inked(pen.line(5, 40, 27, 0, width=2), WOOD[1])
    pen.inked(pen.line(-12, 0, -6, 40, width=3) | pen.line(12, 0, 6, 40, width=3), WOOD[2])
    pen.solid(pen.box(-11, 38, 12, 41), WOOD)
    pen.flat(spokes(pen, 0, 52, 12, 8, time), INK)
    pen.solid(pen.ring(0, 52, 14, 2.5), RED)
    pen.inked(pen.oval(0, 52, 2.4), GOLD[1])


def furnace(pen: Pen, time: float) -> None:
    pen.inked(pen.line(0, 48, 22, 48, 27, 42, 27, 20, width=4), IRON[1])
    pen.solid(pen.arch(26, 0, 7, 34), IRON, pen.y % 7 == 0)
    pen.solid(pen.box(-30, 0, -23, 44), BRICK, pen.courses(5, 3))
    smoke(pen, -26, 44, time, STONE)
    for index, x in enumerate((-4, 3, 0)):
        pen.flat(pen.peak(x, 54, 4, 64 + 3 * wave(time + index / 3)), FIRE[index])
    body = pen.poly(-15, 0, -19, 20, -9, 46, -9, 54, 8, 54, 8, 46, 18, 20, 14, 0)
    pen.solid(body, BRICK, pen.courses(6, 3))
    for y, half in ((22, 20), (36, 14), (52, 11)):
        pen.solid(pen.box(-half, y, half, y + 3), IRON, (pen.x % 4 == 0) & (pen.y == y + 1))
    pen.inked(pen.arch(0, 0, 9, 18), FIRE[0])
    pen.flat(pen.arch(0, 0, 7, 14 + 1.5 * wave(time)), FIRE[1])
    pen.flat(pen.arch(0, 0, 4, 9 + 2 * wave(time + 0.3)), FIRE[2])
    channel = pen.box(-33, -3, 33, 0)
    pen.inked(channel, FIRE[1])
    pen.flat(channel & ((abs(pen.x) - int(time * 8) + pen.y * 3) % 8 < 2), FIRE[2])


def steam_shovel(pen: Pen, time: float) -> None:
    for x in range(-35, 25, 12):
        pen.flat(pen.line(x, 0, x + 12, 15) | pen.line(x, 15, x + 12, 0), WOOD[0])
    for x in range(-35, 30, 12):
        pen.inked(pen.box(x, 0, x + 2, 16), WOOD[2])
    pen.solid(pen.box(-38, 16, 30, 19), WOOD, pen.x % 3 == 0)
    pen.solid(pen.box(-27, 36, -23, 50), IRON)
    smoke(pen, -25, 50, time)
    tip = 22, 52 + 3 * wave(time)
    pen.flat(pen.line(-10, 43, *tip, tip[0] + 3, tip[1] - 12), INK)
    pen.inked(pen.line(-6, 27, *tip, width=3), GOLD[1])
    x, y = tip[0] + 3, tip[1] - 13
    pen.puffs(SNOW, (x + 1, y + 1, 4))
    pen.solid(pen.poly(x - 6, y, x + 8, y, x + 3, y - 8, x - 5, y - 8), IRON)
    pen.solid(pen.box(-30, 25, -5, 40), RED, pen.x % 4 == 0)
    pen.solid(pen.poly(-33, 40, -29, 43, -7, 43, -3, 40), SNOW)
    pen.inked(pen.box(-14, 32, -8, 37), GLASS[2])
    for wheel in (-26, -18, -10):
        pen.solid(pen.oval(wheel, 23, 3.2), IRON)
    pen.puffs(SNOW, (-34, 1, 5), (-27, 0, 4), (30, 1, 6))


def toadstool(pen: Pen, time: float) -> None:
    for x, top, half in ((-25, 15, 8), (24, 11, 6)):
        pen.solid(pen.box(x - 2, 0, x + 2, top), LIME)
        pen.solid(pen.oval(x, top - 2, half, half - 1) & (pen.y >= top - 2), GOLD)
    pen.solid(pen.oval(0, 6, 13, 26) & (pen.y >= 0) | pen.box(-8, 20, 8, 36), LIME)
    pen.solid(pen.oval(0, 34, 28, 5), LIME, pen.x % 3 == 0)
    cap = pen.oval(0, 35, 31, 23) & ~pen.oval(0, 31, 34, 6) & (pen.y > 32)
    pen.solid(cap, RED)
    for x, y, size in ((-19, 43, 4), (-5, 51, 5), (9, 43, 4.5), (21, 47, 3), (-6, 40, 2),
                       (12, 55, 3)):
        pen.flat(cap & pen.oval(x, y, size, size * 0.7), WHITE[1 + (x > -9)])
    pen.solid(pen.oval(0, 7, 6.5), JADE, pen.x % 3 == 0)
    pen.flat(pen.oval(3, 7, 1.2), GOLD[2])
    pen.inked(pen.oval(1, 22, 2.6), GOLD[2])
    peek = max(0, 7 * wave(time))
    pen.solid(pen.arch(-15, 0, 3, peek + 2), IRON)
    pen.flat(pen.oval(-14, peek - 1, 1.4), RED[2])
    pen.puffs(WOOD, (-18, -1, 3.5), (-12, -1, 3.5))


def borer(pen: Pen, time: float) -> None:
    for x, length, lean in ((-30, 22, -0.05), (24, 30, 0.03), (33, 19, 0.08)):
        crystal(pen, x, 0, length, lean, CRYSTAL)
    jolt = int(time * 8) % 2
    pen.solid(pen.box(21, 36, 26, 51) | pen.box(19, 49, 28, 52), IRON)
    smoke(pen, 23, 52, time, STONE)
    pen.solid(pen.poly(-40, 23 + jolt, -8, 39 + jolt, -8, 7 + jolt), SNOW,
              (pen.x * 2 + pen.y + int(time * 24)) % 12 < 4)
    pen.solid(pen.oval(8, 39 + jolt, 9, 8), GLASS)
    pen.solid(pen.box(-5, 9 + jolt, 30, 39 + jolt), GOLD, (pen.x % 5 == 0) & (pen.y % 22 == 13))
    pen.solid(pen.box(-9, 6 + jolt, -3, 41 + jolt), RED, pen.y % 5 == 0)
    pen.inked(pen.oval(8, 26 + jolt, 6), WHITE[2])
    pen.flat(pen.oval(6, 25 + jolt, 3.2), RED[1])
    pen.flat(pen.line(1, 29 + jolt, 14, 34 + jolt, width=3), INK)
    pen.flat(pen.box(19, 18 + jolt, 27, 31 + jolt) & (pen.y % 3 == jolt), INK)
    pen.solid(pen.box(0, 0, 27, 11) | pen.oval(0, 5.5, 5.5) | pen.oval(27, 5.5, 5.5), IRON,
              (pen.x + int(time * 8)) % 4 == 0)
    for x in range(0, 28, 9):
        pen.inked(pen.oval(x, 5.5, 2.2), IRON[2])
    sparkle(pen, -41, 24, time * 2)
