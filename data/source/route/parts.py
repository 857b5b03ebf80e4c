"""Small things that several pictures have in them."""

from .palette import DARK, FIRE, GOLD, INK, WHITE, Ramp, colour
from .pen import Mask, Pen, around, wave


def flame(pen: Pen, x: float, y: float, time: float) -> None:
    sway = 1.5 * wave(time * 2 + x / 7)
    pen.flat(pen.oval(x, y + 2, 3) | pen.poly(x - 3, y + 3, x + sway, y + 9, x + 2, y + 3), FIRE[0])
    pen.flat(pen.oval(x, y + 2, 2) | pen.poly(x - 1, y + 3, x + sway / 2, y + 6, x, y + 3), FIRE[1])
    pen.flat(pen.oval(x, y + 1.5, 1.2), FIRE[2])


def flag(pen: Pen, x: float, y: float, ramp: Ramp, time: float) -> None:
    pen.flat(pen.line(x, y, x, y + 10), INK)
    for step in range(8):
        middle, half = y + 8 + wave(step / 8 - time) * step / 5, 2.6 - step / 4
        pen.flat(pen.box(x + 1 + step, middle - half, x + 2 + step, middle + half),
                 ramp[1 + step // 2 % 2])


def smoke(pen: Pen, x: float, y: float, time: float, ramp: Ramp = WHITE) -> None:
    for puff in range(3):
        age = (puff + time) / 3
        radius = 1.5 + 3.2 * wave(age * 0.42)
        pen.ball(x - 9 * age * age, y + 2 + 16 * age, radius, radius * 0.85, ramp)


def rainbow(pen: Pen, x: float, y: float, radius: float) -> None:
    for index, code in enumerate(("f08878", "f8d878", "98d898", "88b8e8")):
        pen.flat(pen.ring(x, y, radius - 2 * index, 2) & (pen.y > y), colour(code), 190)


def spokes(pen: Pen, x: float, y: float, radius: float, count: int, time: float) -> Mask:
    """In one loop they turn by one spoke."""
    mask = pen.oval(x, y, 1.5)
    for spoke in range(count):
        mask |= pen.line(x - 0.5, y - 0.5,
                         *around(x - 0.5, y - 0.5, radius, (spoke + time) / count))
    return mask


def clock(pen: Pen, x: float, y: float, radius: float, time: float) -> None:
    pen.solid(pen.oval(x, y, radius), GOLD)
    pen.flat(pen.oval(x, y, radius * 0.8), WHITE[2])
    for hour in range(12 if radius > 8 else 0):
        pen.flat(pen.oval(*around(x, y, radius * 0.68, hour / 12), 0.75), WHITE[0])
    x, y = x - 0.5, y - 0.5
    pen.flat(pen.line(*around(x, y, radius * 0.4, 0.85), x, y,
                      *around(x, y, radius * 0.62, time + 0.1)), INK)


def windows(pen: Pen, columns: range, y: float, lit: bool = False) -> None:
    for x in columns:
        pen.flat(pen.box(x, y, x + 2, y + 4), GOLD[2] if lit else DARK)


def sparkle(pen: Pen, x: float, y: float, time: float) -> None:
    arm = round(3 * wave(time))
    if arm > 0:
        pen.flat(pen.line(x - arm, y, x + arm, y) | pen.line(x, y - arm, x, y + arm), WHITE[2])


def crystal(pen: Pen, x: float, y: float, length: float, turns: float, ramp: Ramp) -> None:
    half = 1.2 + length / 9
    neck, tip = around(x, y, length * 0.72, turns), around(x, y, length, turns)
    left = (*around(x, y, half, turns - 0.25), *around(*neck, half, turns - 0.25))
    right = (*around(*neck, half, turns + 0.25), *around(x, y, half, turns + 0.25))
    pen.inked(pen.poly(*left, *tip, *right), ramp[0])
    pen.flat(pen.poly(x, y, *tip, *right), ramp[1])
    pen.flat(pen.line(*around(x, y, length / 3, turns), *tip), ramp[2])
