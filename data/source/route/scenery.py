"""What is scattered over the land, and what moves across it."""

from functools import partial

from .palette import (BLUE, BRICK, CRYSTAL, GOLD, INK, IRON, JADE, JUNGLE, LEAF, LIME, PINE, RED,
                      SANDSTONE, SLATE, SNOW, STONE, WATER, WHITE, WOOD, Ramp)
from .parts import crystal, windows
from .pen import Drawing, Pen, around, wave


def _tree(ramp: Ramp, size: float, pen: Pen, time: float) -> None:
    pen.shadow(size + 2)
    pen.inked(pen.box(0, 0, 1, size), WOOD[1])
    pen.puffs(ramp, (0.5, size * 1.9, size * 0.8), (1 - size / 2, size * 1.3, size * 0.7),
              (size / 2, size * 1.25, size * 0.7))


def trees(ramp: Ramp) -> list[Drawing]:
    return [partial(_tree, ramp, size) for size in (4.5, 5.5, 6.5)]


def _fir(ramp: Ramp, size: int, pen: Pen, time: float) -> None:
    pen.shadow(size)
    pen.flat(pen.box(-1, 0, 1, 3), INK)
    for tier in range(3):
        pen.solid(pen.peak(0, 2 + tier * size * 0.7, size - tier * 1.2, (tier * 0.7 + 1.7) * size),
                  ramp)


def firs(ramp: Ramp = PINE) -> list[Drawing]:
    return [partial(_fir, ramp, size) for size in (5, 6)]


def palm(pen: Pen, time: float) -> None:
    pen.inked(pen.line(0, 0, 1, 8, 3, 15), WOOD[2])
    leaves = pen.oval(3, 16, 2)
    for turn in (-0.24, -0.1, 0.1, 0.24):
        x, y = around(3, 16, 6, turn)
        leaves |= pen.line(3, 16, x, y, x + turn * 14, y - 4, width=2)
    pen.solid(leaves, JUNGLE)


def column(pen: Pen, time: float) -> None:
    pen.shadow(6)
    pen.solid(pen.poly(-2, 0, -2, 13, 2, 10, 2, 0) | pen.box(-3, 0, 4, 2), LIME)
    pen.solid(pen.box(6, -1, 11, 2), LIME)


def cactus(pen: Pen, time: float) -> None:
    pen.shadow(5)
    pen.solid(pen.box(-1, 0, 2, 13) | pen.line(-4, 10, -4, 6, 4, 5, 4, 9, width=2), LEAF)


def mesa(pen: Pen, time: float) -> None:
    pen.solid(pen.poly(-13, 0, -8, 6, -7, 16, 6, 16, 7, 6, 13, 0), SANDSTONE, pen.y % 5 == 1)


def stook(pen: Pen, time: float) -> None:
    pen.shadow(5)
    pen.solid(pen.poly(-4, 0, -1, 5, -3, 8, 3, 8, 1, 5, 4, 0), GOLD, pen.y == 5)


def poppies(pen: Pen, time: float) -> None:
    for x, y in ((-4, 3), (0, 5), (4, 2)):
        pen.flat(pen.line(x, 0, x, y), JUNGLE[1])
        pen.flat(pen.oval(x + 0.5, y + 1, 1.6), RED[1])


def sheep(pen: Pen, time: float) -> None:
    pen.flat(pen.box(-2, 0, -1, 2) | pen.box(2, 0, 3, 2), INK)
    pen.puffs(WHITE, (-1, 4, 2.8), (2, 4, 2.8))
    pen.flat(pen.oval(5, 5 - 3 * (time > 0.4), 1.9), INK)


def _boulder(ramp: Ramp, pen: Pen, time: float) -> None:
    pen.solid(pen.poly(-6, 0, -4, 6, 1, 8, 5, 4, 6, 0), ramp, pen.y == 3)


def boulder(ramp: Ramp) -> Drawing:
    return partial(_boulder, ramp)


def _house(wall: Ramp, roof: Ramp, floors: int, gabled: bool, pen: Pen, time: float) -> None:
    half, top = 6 if gabled else 9, 2 + floors * 6
    pen.shadow(half + 3)
    pen.solid(pen.box(half - 5, top, half - 3, top + 9), BRICK)
    pen.solid(pen.box(-half, 0, half, top), wall)
    pen.solid(pen.peak(0, top, half + 2, top + 9) if gabled
              else pen.poly(-half - 1, top, 2 - half, top + 6, half - 3, top + 6, half, top),
              roof, pen.y % 3 == 0)
    for floor in range(floors):
        windows(pen, range(2 - half, half - 2, 6), 2 + floor * 6, lit=roof is SLATE)


def houses(walls: tuple[Ramp, ...], roof: Ramp) -> list[Drawing]:
    return [partial(_house, wall, roof, floors, gabled) for wall in walls
            for floors, gabled in ((1, False), (2, True), (2, False), (1, True))]


def crystals(pen: Pen, time: float) -> None:
    for x, length, lean in ((-3, 7, -0.1), (3, 8, 0.1), (0, 12, 0)):
        crystal(pen, x, 0, length, lean, CRYSTAL)


def nuggets(pen: Pen, time: float) -> None:
    pen.puffs(GOLD, (-3, 2, 2), (2, 4, 2.6), (4, -1, 1.6))


def ammonite(pen: Pen, time: float) -> None:
    coil = [number for step in range(24) for number in around(0, 6, step / 3.8, step / 10)]
    pen.flat(pen.line(*coil), LIME[1])


def fishbone(pen: Pen, time: float) -> None:
    ribs = pen.oval(0, 4, 8, 4) & (pen.x % 3 == 0)
    pen.flat(ribs | pen.line(-9, 4, 8, 4) | pen.poly(7, 1, 13, 4, 7, 7)
             | pen.line(-12, 7, -9, 4, -12, 1), LIME[1])


def cloud(pen: Pen, time: float) -> None:
    pen.puffs(WHITE, (-3, 10, 9), (9, 8, 7), (-14, 5, 6), (18, 4, 5), (-5, 4, 6), (7, 3, 5),
              ink=STONE[1])


def birds(pen: Pen, time: float) -> None:
    for index, (x, y) in enumerate(((0, 4), (-9, 9), (-13, 0))):
        tip = y + 1 + 2 * wave(time + index / 3)
        pen.flat(pen.line(x - 3, tip, x - 1, y + 1, x, y, x + 1, y + 1, x + 3, tip), INK)


def boat(pen: Pen, time: float) -> None:
    y = round(0.7 * wave(time))
    pen.solid(pen.poly(1, y + 6, 1, y + 21, 10, y + 6), WHITE)
    pen.solid(pen.poly(-2, y + 6, -2, y + 17, -9, y + 6), RED)
    pen.solid(pen.poly(-10, y + 3, 11, y + 3, 7, 0, -7, 0), WOOD)
    pen.flat(pen.box(-13, -2, 12, -1) & ((pen.x + int(time * 4)) % 4 > 0), WATER[2])


def balloon(pen: Pen, time: float) -> None:
    bag = pen.oval(0, 19, 9) | pen.poly(-7, 14, 6, 14, 1, 7, -2, 7)
    pen.flat(pen.line(-2, 7, -2, 2) | pen.line(1, 7, 1, 2), INK)
    pen.solid(bag, RED)
    pen.flat(bag & pen.oval(0, 17, 5.5, 13), WHITE[2])
    pen.flat(bag & pen.oval(0, 17, 2, 13), BLUE[1])
    pen.solid(pen.box(-2, 0, 2, 3), WOOD)


def cart(pen: Pen, time: float) -> None:
    pen.puffs(JADE, (-2, 8, 3), (2, 8, 2.6))
    pen.solid(pen.poly(-6, 7, 5, 7, 4, 2, -5, 2), IRON)
    pen.flat(pen.oval(-3, 1.5, 1.8) | pen.oval(3, 1.5, 1.8), SNOW[0])


def ripple(pen: Pen, time: float) -> None:
    half = 3 + round(1.4 * wave(time))
    pen.flat(pen.line(-half, 0, -1, 1, 0, 2, 1, 1, half, 0), WATER[2])
