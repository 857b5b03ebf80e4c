"""The glimmer that carries a change to a later time: a golden star, and the sparks behind it."""

import math

from .paint import Picture, outlined, pick, shaded
from .sprite import Sprite

FRAME, ANCHOR = 27, (13, 21)


def _star(reach: float, degrees: float, ramp: str) -> Picture:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

    def shader(x: float, y: float) -> str:
        along, across = abs(x * cos + y * sin), abs(y * cos - x * sin)
        out = (along ** 0.7 + across ** 0.7) / reach ** 0.7
        return pick(ramp, 1.6 * (1 - out)) if out <= 1 else "."
    return shaded(FRAME, FRAME, shader)


def sprites() -> list[Sprite]:
    head = [outlined(_star(12 - frame % 3, 15 * frame, "lm##"), "i") for frame in range(6)]
    trail = [outlined(_star(reach, 0, "lm#"), "j") for reach in (6, 5, 4, 5)]
    speck = [_star(reach, 0, "lm") for reach in (4, 2, 3)]
    return [Sprite("thing.spark.idle", head, 24, anchor=ANCHOR),
            Sprite("thing.spark.trail", trail, 24, anchor=ANCHOR),
            Sprite("thing.spark.speck", speck, 24, anchor=ANCHOR)]
