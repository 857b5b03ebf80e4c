"""The bit: a fluted cone that turns, and loses its point and its teeth."""

import numpy as np

from actors.sprite import Sprite

from ..carving import EMPTY, Carving
from .metal import BRASS, IRON, SOOT, STEEL

SPIN_FRAMES = 6
BASE, POINT, RADIUS, PITCH = 42, 106, 35, 17
CRACKS = ([(52, -26), (58, -14), (54, -6), (62, 4)], [(74, 14), (70, 4), (77, -3)],
          [(48, 24), (56, 16), (53, 9)], [(66, -18), (70, -10), (84, -6)])


def _cone(wear: int, spin: int) -> Carving:
    cone = Carving(BASE - 4, -42, POINT + 4, 42)
    core = np.maximum(RADIUS * (POINT - cone.xs) / (POINT - BASE), 0.01)
    across = np.clip(cone.ys / core, -1, 1)
    round_it = across * (0.3 + 0.2 * across * across)
    thread = (cone.xs / PITCH + round_it * 1.3 + spin / SPIN_FRAMES) % 1
    radius = core + 4.5 * (thread - 0.5) * np.minimum(core / 9, 1)
    inside = (np.abs(cone.ys) < radius) & (cone.xs > BASE - 2) & (cone.xs < POINT)
    cone.height = np.where(inside, 0.6 * np.sqrt(np.abs(radius * radius - cone.ys * cone.ys)),
                           EMPTY)
    cone.paint(inside, STEEL)
    cone.tone += 0.3 * (np.abs(across + 0.42) < 0.13) + 0.34 * (thread - 0.4)
    cone.paint(inside & (thread < 0.2), IRON)
    cone.paint(inside & (thread > 0.84), STEEL[-3:])
    cone.paint(inside & (cone.xs > POINT - 13), BRASS)
    for course in CRACKS[:2 * wear]:
        cone.groove(course, 1.4, 0.6, SOOT)
    if wear:
        end = POINT - 3 - 4 * wear
        cone.cut(cone.polygon([(end + 3, -12), (end - 2, -2), (end + 3, 1), (end, 12),
                               (120, 12), (120, -12)]))
    return cone


def sprites() -> list[Sprite]:
    cones = [_cone(wear, spin) for wear in range(3) for spin in range(SPIN_FRAMES)]
    air = Carving(BASE, -44, POINT + 26, 44)
    heat = air.glow(air.oval((POINT - 16, 0), 40, 30) / 22, "ff6020")
    lost = _cone(2, 0)
    return [Sprite("borer.bit", [cone.picture(0.02) for cone in cones], anchor=lost.anchor),
            Sprite("borer.heat", [heat], anchor=air.anchor),
            Sprite("borer.lost_bit", [lost.picture(0.02)], anchor=(24, 42))]
