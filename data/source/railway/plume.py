"""An engine's smoke, which streams to the left from the picture's bottom right."""

import math

from worlds.picture import Picture
from worlds.world import Prop

from .palette import STEAM

WIDTH, HEIGHT, FRAMES, PUFFS = 288, 88, 12, 8
MOUTH = (WIDTH - 24, HEIGHT - 2)
# The lumps of one puff: where each is, and its size, as shares of the puff's radius.
LUMPS = ((-1.1, -0.25, 0.6), (0, -0.2, 1), (0.9, 0.3, 0.65), (-0.5, 0.5, 0.6))


def _frame(step: int) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for puff in range(2 * PUFFS, -1, -1):
        age = (puff + 2 * step / FRAMES - 1) / (2 * PUFFS)
        if not 0 <= age < 1:
            continue
        radius = (8 + 22 * age ** 0.7) * min(1, 1.9 * (1 - age)) * (0.8 if puff % 2 else 1)
        x = MOUTH[0] - (WIDTH - 34) * age ** 1.45
        y = MOUTH[1] - 6 - 52 * (1 - math.exp(-5 * age)) + 12 * age * (puff % 2 - 0.5)
        for tone, share in enumerate((1, 0.9, 0.72, 0.4)):
            for across, down, size in LUMPS:
                reach, lift = radius * size * share, radius * size * (1 - share) * 0.6
                picture.ellipse(x + across * radius * min(1, 0.4 + 3 * age) + lift,
                                y + down * radius - lift, reach, reach, STEAM[tone])
    return picture


def plume() -> Prop:
    return Prop("plume", [_frame(step) for step in range(FRAMES)], 33)
