"""The Clock's weight, whole and cracked at each age; its spring; and the rings that mark them."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import rivets, slab, spokes, towards
from ..carving import Carving, spiral
from ..sorter.materials import flat
from .materials import AGES, GLOW, INK, ring, sprite_of, weathered

MIDDLE, HEART = (0, 0), (0, -26)
PULSE = (0, 1, 2, 3, 2, 1)
RING_FRAMES = 12
CRACK = ((3, -45), (-4, -37), (4, -30), (-4, -23), (3, -16), (-2, -7))


def _jagged(part: Carving, centre: tuple[int, int], radius: float, points: int) -> None:
    hole = part.polygon([towards(centre, way, radius * (1, 0.72, 0.92, 0.66)[index % 4])
                         for index, way in enumerate(spokes(points, 0.3))])
    part.add(hole + 2, AGES[2].metal[2:], 30, 2)
    flat(part, hole > 0, INK[0])


def _weight(row: int, is_cracked: bool) -> Carving:
    """The same crack is a hair Yesterday, a split Today and a gap Tomorrow."""
    age = AGES[row]
    weight = Carving(-27, -58, 27, 2)
    weight.add(ring(weight, (0, -51), 4.5, 1.6), age.metal, 0, 2)
    weight.add(np.minimum(21 - np.abs(weight.xs), 8 * slab(weight, -30, -46, 30, -2)), age.metal, 0,
               18)
    for top in (-49, -7):
        weight.add(slab(weight, -24, top, 24, top + 7), age.metal, 15, 3)
        rivets(weight, [(x, top + 3.5) for x in range(-18, 19, 9)])
    weathered(weight, age, 3)
    for y in (-40, -10):
        flat(weight, weight.solid & (np.abs(weight.ys - y) < 1.1), age.label[3])
    if is_cracked and row == 2:
        _jagged(weight, HEART, 22, 16)
    elif is_cracked:
        flat(weight, weight.stroke(CRACK, 1.4 + 3 * row) > 0, INK[0])
        flat(weight, weight.stroke(CRACK[1:-1], 1.6 * row) > 0, GLOW[2])
    return weight


def _spring(pulse: int) -> Carving:
    spring = Carving(-19, -19, 19, 19)
    spring.add(spring.stroke(spiral((-1, -1), 13 + pulse, 2.6), 1.8), GLOW[2:], 0, 2)
    return spring


def _breach() -> Carving:
    breach = Carving(-44, -44, 44, 44)
    _jagged(breach, MIDDLE, 32, 20)
    return breach


def _aim(pulse: int) -> Carving:
    aim = Carving(-46, -46, 46, 46)
    for way in spokes(4, 0.5):
        corners = [towards(MIDDLE, way * corner, 1)
                   for corner in (35 + pulse, 46 + pulse + 7j, 43 + pulse, 46 + pulse - 7j)]
        aim.add(aim.polygon(corners), AGES[0].label[4:], 0, 2)
    return aim


def _ring(spent: int) -> Carving:
    timer = Carving(-40, -40, 40, 40)
    for index, way in enumerate(spokes(RING_FRAMES, 0.5)):
        if index >= spent:
            ends = [towards(MIDDLE, way * -1j * lean, 35) for lean in (1 - 0.15j, 1 + 0.15j)]
            timer.add(timer.stroke(ends, 2.2), AGES[2].label[3:], 0, 2)
    return timer


def sprites() -> list[Sprite]:
    return [sprite_of("weight", [_weight(row, is_cracked) for row in range(len(AGES))
                                 for is_cracked in (False, True)]),
            sprite_of("spring", [_spring(pulse) for pulse in PULSE]),
            sprite_of("breach", [_breach()]),
            sprite_of("aim", [_aim(pulse) for pulse in PULSE]),
            sprite_of("ring", [_ring(spent) for spent in range(RING_FRAMES)])]
