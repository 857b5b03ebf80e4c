"""The landmarks of world 3."""

from .palette import (BLOSSOM, BLUE, BRICK, CRYSTAL, DARK, DUSK, GLASS, GOLD, INK, IRON, JADE, LIME,
                      RED, SLATE, SNOW, STONE, WATER, WHITE, WOOD)
from .parts import clock, smoke, sparkle, spokes, windows
from .pen import Pen, around, wave

DYES = (RED, GOLD, BLUE, JADE, BLOSSOM, CRYSTAL)


def hoarding(pen: Pen, time: float) -> None:
    pen.shadow(35)
    for x in (-22, -1, 20):
        pen.solid(pen.box(x, 0, x + 3, 26), WOOD)
    pen.solid(pen.box(-30, 24, 30, 57), WOOD)
    poster = pen.box(-27, 27, 27, 54)
    pen.flat(poster, GOLD[1])
    for ray in range(10):
        turn = (ray + time) / 10
        pen.flat(poster & pen.poly(-10, 40, *around(-10, 40, 50, turn),
                                   *around(-10, 40, 50, turn + 0.045)), GOLD[2])
    pen.inked(pen.ring(-1, 39, 5, 2) | pen.line(-16, 37, -23, 43, width=3), BLUE[0])
    pen.solid(pen.oval(-10, 38, 9, 8) & (pen.y > 30) | pen.oval(-10, 47, 2), BLUE)
    pen.flat(pen.box(-17, 38, -2, 40), WHITE[2])
    for y, end in ((46, 24), (40, 21), (34, 24)):
        pen.flat(pen.box(9, y, end, y + 3) & (pen.x % 4 > 0), RED[1])
    pen.inked(pen.poly(19, 27, 26, 34, 19, 34), WHITE[1])
    for x, dye in ((-20, RED), (20, JADE)):
        pen.solid(pen.box(x - 10, 0, x + 10, 6), WOOD)
        pen.flat(pen.box(x - 10, 7, x + 10, 13), DARK)
        pen.puffs(GOLD, (x - 5, 7, 2.5), (x, 7, 2.5), (x + 5, 7, 2.5))
        awning = pen.poly(x - 13, 12, x - 10, 19, x + 9, 19, x + 12, 12)
        pen.inked(awning, WHITE[2])
        pen.flat(awning & (pen.x % 6 < 3), dye[1])


def cathedral(pen: Pen, time: float) -> None:
    pen.solid(pen.box(-31, 0, 31, 22), WHITE)
    pen.solid(pen.poly(-33, 22, -28, 31, 27, 31, 32, 22), JADE, pen.x % 3 == 0)
    for x, half, top, tip in ((-18, 5, 36, 56), (18, 5, 36, 56), (0, 9, 48, 84)):
        pen.solid(pen.box(x - half, 0, x + half, top), WHITE, pen.y % 12 == 11)
        pen.solid(pen.peak(x, top, half + 1.5, tip), JADE, pen.y % 5 == 0)
        pen.flat(pen.arch(x, top - 11, 2, top - 3), DARK)
    pen.inked(pen.oval(0, 27, 5.5), CRYSTAL[1])
    pen.flat(spokes(pen, 0, 27, 4, 8, 0), GOLD[2])
    pen.inked(pen.arch(0, 0, 4, 17), WOOD[1])
    turn = wave(time + 0.25)
    pen.flat(pen.line(0, 82, 0, 88), INK)
    pen.inked(pen.poly(-5 * turn, 93, -2 * turn, 88, 2 * turn, 88, 4 * turn, 93, 2 * turn, 93,
                       0, 90), GOLD[2])
    pen.puffs(SNOW, (-33, 6, 8), (-22, 4, 8), (-12, 1, 5), (32, 7, 8), (22, 3, 7), (12, 1, 4),
              ink=SLATE[1])


def mill(pen: Pen, time: float) -> None:
    pen.shadow(34)
    pen.solid(pen.box(-14, 0, 16, 14), STONE, pen.courses())
    pen.solid(pen.box(-16, 14, 18, 36), WHITE)
    pen.flat(pen.box(-16, 14, 18, 36) & ((pen.x % 8 == 1) | (pen.y == 25)), WOOD[0])
    pen.solid(pen.poly(-20, 35, -10, 52, 11, 52, 21, 35), BRICK, pen.courses(4, 3))
    windows(pen, range(-4, 14, 8), 28)
    pen.inked(pen.arch(7, 0, 3, 10), WOOD[1])
    pen.flat(pen.line(18, 33, 39, 33, 39, 0), INK)
    for index, dye in enumerate((CRYSTAL, GOLD, RED)):
        for y in range(10 + index % 2 * 5, 33):
            x = 21 + index * 6 + round(wave(time + y / 24 + index / 4) * (33 - y) / 14)
            pen.flat(pen.box(x, y, x + 5, y + 1), dye[1])
            pen.flat(pen.box(x, y, x + 1, y + 1), dye[0])
    for paddle in range(12):
        turn = (paddle + time * 2) / 12
        pen.inked(pen.line(*around(-22, 17, 15, turn), *around(-22, 17, 20, turn), width=2),
                  WOOD[1])
    pen.inked(spokes(pen, -22, 17, 15, 6, time), WOOD[2])
    pen.solid(pen.ring(-22, 17, 17, 3), WOOD)
    pen.inked(pen.oval(-22, 17, 3), IRON[2])
    for index, x in enumerate((-31, -23, -15)):
        pen.ball(x, -1, 5 + wave(time + index / 3), 3, (WATER[1], WATER[2], WHITE[2]))


def leaning_tower(pen: Pen, time: float) -> None:
    pen.shadow(26)
    for floor in range(5):
        x, y = floor * 3 - 5, floor * 11
        pen.solid(pen.poly(x - 10, y + 1, x - 7, y + 12, x + 12, y + 9, x + 9, y - 1), STONE)
        pen.inked(pen.line(x - 9, y + 12, x + 13, y + 9), LIME[2])
        for column in (-5, 0, 5):
            lit = (floor + column) % 3 == 0
            pen.flat(pen.arch(x + column + 1.5, y + 3 - column / 6, 1.5, y + 8 - column / 6),
                     GOLD[2] if lit else DARK)
    pen.solid(pen.poly(-3, 57, 15, 74, 22, 53), SLATE, pen.courses(4, 3))
    pen.inked(pen.line(24, 0, 12, 26, width=2), WOOD[2])
    for streak in range(6):
        x, y = -34 + streak * 4, 62 - (streak * 7 + int(time * 48)) % 24
        pen.flat(pen.line(x, y, x - 1, y - 3), SLATE[1])
    if int(time * 8) in (2, 4):
        pen.inked(pen.poly(-17, 66, -22, 54, -17, 55, -21, 42, -11, 58, -16, 57, -12, 66), GOLD[2])
    pen.puffs(DUSK, (-22, 73, 9), (-32, 68, 7), (-11, 69, 7), (-21, 66, 6))


def airship(pen: Pen, time: float) -> None:
    pen.shadow(34)
    for x, top in ((-26, 30), (-14, 24)):
        pen.solid(pen.box(x, 10, x + 5, top), BRICK, pen.y % 6 == 0)
    smoke(pen, -24, 30, time, STONE)
    pen.solid(pen.poly(-31, 0, -31, 12, -20, 18, -20, 12, -9, 18, -9, 12, 2, 18, 2, 0), BRICK,
              pen.courses(5, 3))
    windows(pen, range(-27, 0, 6), 4, lit=True)
    pen.flat(pen.line(19, 0, 31, 10, 22, 20, 29, 30, 24, 40, 28, 48), INK)
    pen.inked(pen.line(18, 0, 25, 54) | pen.line(33, 0, 27, 54), IRON[2])
    pen.inked(pen.oval(26.5, 58, 3), RED[1 + int(time < 0.5)])
    y = 58 + round(1.2 * wave(time))
    pen.solid(pen.poly(-24, y, -32, y + 13, -39, y + 13, -35, y, -39, y - 13, -32, y - 13), RED)
    pen.flat(pen.line(-15, y, -11, y - 17) | pen.line(5, y, 1, y - 17), INK)
    pen.solid(pen.poly(-14, y - 16, 5, y - 16, 1, y - 21, -11, y - 21), WOOD)
    hull = pen.oval(-6, y, 29, 12)
    pen.inked(hull, LIME[0])
    for up, tone in ((9.5, LIME[1]), (5, LIME[2])):
        pen.flat(hull & pen.oval(-5, y + 11.5 - up, 28, up), tone)
    pen.flat(hull & pen.oval(-6, y, 29, 2.2), RED[1])
    pen.flat(hull & (pen.x > 17), GOLD[1])


def big_wheel(pen: Pen, time: float) -> None:
    pen.shadow(32)
    for x, y, start, dye in ((-31, 68, 0, RED), (30, 72, 0.5, CRYSTAL)):
        age = (time + start) % 1
        for spark in range(10 if age < 0.7 else 0):
            pen.flat(pen.line(*around(x, y, 13 * age, spark / 10),
                              *around(x, y, 3 + 11 * age, spark / 10)), dye[1])
    pen.flat(spokes(pen, 0, 38, 26, 12, time * 3), INK)
    pen.inked(pen.ring(0, 38, 27, 1.5), WHITE[2])
    pen.flat(pen.ring(0, 38, 15, 1.2), RED[1])
    pen.inked(pen.line(-15, 0, 0, 38, 14, 0, width=3), RED[1])
    pen.solid(pen.oval(0, 38, 4.5), GOLD)
    for car in range(12):
        x, y = (round(number) for number in around(0, 38, 26, (car + time * 3) / 12))
        pen.solid(pen.oval(x, y - 3, 3.4, 3.8), DYES[car % 3])
        pen.flat(pen.box(x - 2, y - 3, x + 2, y - 1), GOLD[2])
    for x in (-27, 27):
        tent = pen.peak(x, 7, 11, 18) | pen.box(x - 8, 0, x + 8, 7)
        pen.inked(tent, WHITE[2])
        pen.flat(tent & (pen.x % 4 < 2), DYES[(x > 0) * 2][1])
        pen.flat(pen.peak(x, 0, 3, 7), DARK)


def station(pen: Pen, time: float) -> None:
    pen.shadow(44)
    roof = pen.arch(0, 0, 29, 49)
    pen.solid(roof, GLASS)
    pen.flat(roof & (spokes(pen, 0, 20, 30, 16, 0) | pen.ring(0, 20, 20, 1)), SLATE[0])
    pen.solid(roof & ~pen.arch(0, 0, 26, 46), IRON)
    pen.solid(pen.box(-29, 0, 29, 21), BRICK, pen.courses(5, 3))
    for x in (-17, 0, 17):
        pen.inked(pen.arch(x, 0, 6, 16), GOLD[2] if x else DARK)
    pen.solid(pen.oval(0, 6, 4.5), JADE)
    clock(pen, 0, 28, 7, 0)
    for x in (-34, 34):
        pen.solid(pen.box(x - 5, 0, x + 5, 36), BRICK, pen.courses(5, 3))
        pen.solid(pen.peak(x, 36, 7, 50), SLATE)
        windows(pen, range(x - 1, x), 26, lit=True)
    flick = 3 * (time < 0.25)
    pen.inked(pen.poly(4, 58, 21, 60 + flick, 21, 63 + flick, 3, 61), BLUE[0])
    pen.flat(pen.line(-2, 50, -2, 54) | pen.line(1, 50, 1, 54), INK)
    pen.inked(pen.oval(-1, 59, 7, 5.5) | pen.oval(-6, 66, 4), DARK)
    pen.flat(pen.oval(-2, 57, 4.5, 3), WHITE[2])
    pen.flat(pen.oval(2, 60, 5, 2), BLUE[1])
    pen.flat(pen.poly(-10, 67, -15, 65, -10, 64), INK)
    pen.flat(pen.box(-8, 66, -6, 68), WHITE[2])
    pen.flat(pen.ring(-15, 62, 3, 1.3), GOLD[1])
    sparkle(pen, -18, 62, time)
