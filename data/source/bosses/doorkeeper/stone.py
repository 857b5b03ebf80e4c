"""The Doorkeeper's materials, and what time and blows do to them."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, Place, shifted

STONE = ("2b2742", "3d3a5c", "545578", "6f7696", "8f9bb4", "b4c2d0", "dde6f0")
MARBLE = ("474868", "6b6a8a", "9494ac", "bcbcc8", "dedad8", "f6f0e0", "fffdf2")
DARK = ("1d1128", "241c38", "2f2a48", "413e60", "5c5e80", "8790ac")
GOLD = ("4d2c33", "7d4a38", "9c5424", "c98228", "e8ac30", "ffd43f", "fff4a8")
MOSS = ("16303c", "1c5448", "27744c", "3f9850", "6fbc58", "a8dc74")
JADE = ("123048", "17506a", "1a7082", "1c93a0", "35b8b4")
SPIRIT = ("1c93a0", "3fe0d0", "3fe0d0", "c4fff0", "ffffff")

PHASES = 3


def grow_moss(stone: Carving, seed: int, amount: float = 0) -> None:
    """It lies on what faces the sky, and trails down from there."""
    upward = np.clip(shifted(stone.height, 0, -2) - shifted(stone.height, 0, 2), -4, 4) / 4
    damp = stone.noise(17, seed) + 0.4 * stone.noise(4, seed + 1) + 0.5 * upward
    moss = (damp > 0.88 - amount) & stone.solid
    columns = np.floor(stone.xs).astype(int)
    trail = (columns * columns * 7 + columns * 3) % 11
    for drop in range(1, 6):
        moss |= np.roll(moss, 1, 0) & (trail > 5 + drop) & stone.solid
    stone.height[moss] += 1.2 + stone.noise(1.6, seed + 2)[moss]
    stone.paint(moss, MOSS)


def crack(stone: Carving, course: Sequence[Place], random: Random, lit: bool) -> None:
    """A jagged line with twigs. A deep one shows the light inside."""
    points = [course[0]]
    for (ax, ay), (bx, by) in zip(course, course[1:]):
        points += [(ax + (bx - ax) * step / 3 + random.uniform(-3, 3),
                    ay + (by - ay) * step / 3 + random.uniform(-3, 3)) for step in (1, 2, 3)]
    for x, y in points[1::2]:
        dx, dy = random.uniform(-8, 8), random.uniform(-7, 7)
        stone.groove([(x, y), (x + dx, y + dy / 3), (x + 1.3 * dx, y + dy)], 0.7, 0.4, DARK)
    stone.groove(points, 2.3 if lit else 1.3, 0.7, DARK)
    if lit:
        stone.groove(points[:-1], 1.3, 0.5, SPIRIT)


def worn(name: str, whole: Carving, cracks: Sequence[Sequence[Place]],
         chip: Callable[[Carving], None] | None = None) -> Sprite:
    """A frame for each phase: whole; with half the cracks; and with all, which glow."""
    frames = []
    for phase in range(PHASES):
        stone = deepcopy(whole)
        for index, course in enumerate(cracks[:(len(cracks) * phase + 1) // 2]):
            crack(stone, course, Random(index), lit=phase == PHASES - 1)
        if chip and phase == PHASES - 1:
            chip(stone)
        frames.append(stone.picture())
    return Sprite(f"doorkeeper.{name}", frames, anchor=whole.anchor)
