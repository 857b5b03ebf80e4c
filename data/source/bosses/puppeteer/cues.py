"""What shows him where to go. Each is in the colour of the row that it belongs to."""

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, Field, Place, Ramp
from ..sorter.materials import LABELS, disc, flat
from .materials import GOLD, HOLLOW, PORCELAIN, silhouette, sprite_of

BLUE, GREEN = LABELS[0], LABELS[2]
BOB = (0, 1, 2, 3, 2, 1)
ARROW = ((0, 0), (-8, 9), (-3, 9), (-3, 17), (3, 17), (3, 9), (8, 9))
CLOCK_FRAMES = 12


def _ring(part: Carving, radius: float, width: float) -> Field:
    return np.asarray(width - np.abs(part.oval((0, 0), radius, radius)))


def _pointer(tip: Place, way: complex, ramp: Ramp) -> Carving:
    """With a `way` of 1 it points up."""
    part = Carving(-40, -48, 20, 0)
    corners = [complex(*tip) + complex(*corner) * way for corner in ARROW]
    part.add(part.polygon([(corner.real, corner.imag) for corner in corners]), ramp[2:], 0, 2)
    return part


def _chevron(is_bright: bool) -> Carving:
    part = Carving(-8, -8, 8, 8)
    part.add(part.polygon([(-6, -6), (0, -6), (6, 0), (0, 6), (-6, 6), (0, 0)]),
             PORCELAIN[4:] if is_bright else GOLD[2:4], 0, 1)
    return part


def _spot(ramp: Ramp) -> Carving:
    part = Carving(-30, -9, 30, 9)
    part.add(np.minimum(part.oval((0, 0), 28, 7), 0.1 - part.oval((0, 0), 22, 4)), ramp[3:], 0, 1)
    return part


def _mark(bob: int) -> Carving:
    """The ghost of a lantern, in a ring."""
    part = Carving(-22, -22, 22, 22)
    spokes = np.arctan2(part.ys, part.xs) * 6 / np.pi % 1
    part.add(np.minimum(_ring(part, 17 + bob / 2, 1.3), 0.65 - spokes), GREEN[3:], 0, 1)
    glass = part.polygon([(-3, -7), (3, -7), (7, -3), (5, 9), (-5, 9), (-7, -3)])
    part.add(np.maximum(glass, part.oval((0, -9), 3, 3)), GREEN[3:], 0, 1)
    flat(part, glass > 1.6, GREEN[1])
    flat(part, part.stroke([(0, 4), (0, -2)], 2.4, 0.5) > 0, GREEN[5])
    return part


def _nose(bob: int) -> Carving:
    part = Carving(-22, -22, 22, 22)
    rays = np.cos(np.arctan2(part.ys, part.xs) * 8)
    part.add(part.oval((0, 0), 13 + bob, 13 + bob) + 3 * rays, PORCELAIN[4:], 0, 1)
    disc(part, (0, 0), 11, GOLD[1:], 2, 10)
    flat(part, np.abs(part.oval((0, 0), 11, 11)) < 0.6, HOLLOW)
    return part


def _clock(spent: int) -> Carving:
    part = Carving(-28, -28, 28, 28)
    left = np.arctan2(part.xs, part.ys) / np.pi / 2 + 0.5 - spent / CLOCK_FRAMES
    part.add(np.minimum(_ring(part, 24, 1.8), left * 99), BLUE[3:], 0, 1)
    return part


def sprites() -> list[Sprite]:
    return [sprite_of("take", [_pointer((0, -14 - bob), -1, GREEN) for bob in BOB]),
            sprite_of("hop", [_pointer((-26 - bob, -32 - bob), 1.2 - 0.6j, BLUE) for bob in BOB]),
            sprite_of("arrow", [_chevron(step == 0) for step in range(4)]),
            sprite_of("spot", [_spot(GREEN), _spot(PORCELAIN)]),
            sprite_of("mark", [_mark(bob) for bob in BOB]),
            sprite_of("nose", [_nose(bob) for bob in BOB]),
            sprite_of("clock", [_clock(spent) for spent in range(CLOCK_FRAMES)]),
            Sprite("puppeteer.ray", [silhouette(np.ones((3, 3), dtype=bool), "f08c20")],
                   anchor=(1, 1))]
