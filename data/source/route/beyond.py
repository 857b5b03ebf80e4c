"""The land that is not yet on the route, as the postman has heard it described."""

from .palette import INK, IRON, LEAF, RED, STONE, WHITE
from .parts import clock, spokes
from .pen import Pen


def clock_garden(pen: Pen, time: float) -> None:
    pen.solid(pen.box(-11, 0, 11, 54), WHITE, pen.courses())
    pen.solid(pen.peak(0, 70, 19, 94), STONE)
    pen.solid(pen.box(-16, 42, 16, 70), WHITE)
    clock(pen, 0, 56, 12, time)
    pen.inked(pen.arch(0, 0, 4, 14), STONE[0])
    for x, size in ((-46, 5), (-27, 9), (32, 14)):
        pen.solid(pen.box(x - 1, 0, x + 2, size * 2), STONE)
        pen.puffs(LEAF, (x, size * 2.4, size), (x - size / 2, size * 1.8, size * 0.7),
                  (x + size / 2, size * 1.8, size * 0.7))


def compass(pen: Pen, time: float) -> None:
    pen.flat(pen.ring(0, 30, 20, 1) | pen.ring(0, 30, 17, 1) | spokes(pen, 0, 30, 16, 8, 0), INK)
    for dx, dy in ((1, 0), (-1, 0), (0, -1), (0, 1)):
        tip = dx * 27, 30 + dy * 27
        pen.inked(pen.poly(*tip, 4 * (dx - dy), 30 + 4 * (dx + dy), 0, 30), WHITE[2])
        pen.inked(pen.poly(*tip, 4 * (dx + dy), 30 + 4 * (dy - dx), 0, 30),
                  RED[1] if dy > 0 else IRON[1])
