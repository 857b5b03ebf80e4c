"""The Clock's case, dial and stand, at each age. They are measured from the hub of its hands."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import rivets, slab, spokes, towards
from ..carving import Carving, smoothed, spiral
from ..sorter.materials import disc, flat
from .materials import AGES, INK, SNOW, Age, cog, ring, roman, sprite_of, weathered

HUB = (0, 0)
FLOOR = 152
WHEEL_FRAMES = 4


def _cuckoo_house(case: Carving, age: Age) -> None:
    case.add(case.polygon([(-24, -80), (-24, -110), (0, -126), (24, -110), (24, -80)]), age.wood, 0,
             3)
    door = np.maximum(slab(case, -9, -105, 9, -90), case.oval((0, -105), 9, 9))
    case.add(door + 2.5, age.metal, 3, 2)
    flat(case, door > 0, INK[0])
    for side in (-1, 1):
        case.add(case.stroke([(0, -127), (side * 33, -105)], 4), age.metal, 5, 4)
        case.add(case.stroke(spiral((side * 36, -94), 10, 1.4, side), 3, 1.6), age.metal, 2, 3)


def _dial(case: Carving, age: Age) -> None:
    disc(case, HUB, 90, age.wood, 4, 5)
    case.add(ring(case, HUB, 88, 2.5), age.metal, 9, 2.5)
    for way in spokes(36, 0.5):
        disc(case, towards(HUB, way, 83), 1.6, age.metal, 9, 1.6)
    enamel = case.oval(HUB, 76, 76)
    case.add(enamel, age.enamel, 9, 1)
    case.tone += np.where(enamel > 0, 0.13 - (case.xs + case.ys) / 900
                          - 0.2 * np.clip(1 - enamel / 12, 0, 1), 0)
    case.add(ring(case, HUB, 77, 3.6), age.metal, 11, 3.6)
    flat(case, ring(case, HUB, 70.5, 0.55) > 0, age.enamel[0])
    for hour, way in enumerate(spokes(12, 0), 3):
        numeral = roman(case, (hour - 1) % 12 + 1, towards(HUB, way, 63), 9, 1, way * 1j)
        flat(case, numeral > 0, age.wood[1])
    for side in (-1, 1):
        case.tone[case.oval((side * 40, 14), 13, 8) > 0] -= 0.14


def _ruin(case: Carving) -> None:
    for crack in ([(52, -54), (44, -44), (49, -36), (43, -30)], [(-72, 20), (-56, 24), (-50, 36),
                  (-38, 40)], [(30, 68), (33, 54), (44, 46), (46, 34)], [(-14, -73), (-8, -58),
                  (-12, -50)]):
        flat(case, case.stroke(crack, 1.3, 0.5) > 0, INK[2])
    for x, length in ((-66, 16), (-54, 24), (-42, 12), (46, 20), (60, 13), (72, 18)):
        top = (90 * 90 - x * x) ** 0.5 - 3
        case.add(case.stroke([(x, top), (x, top + length)], 3, 0.4), SNOW, 14, 3)


def _case(age: Age) -> Carving:
    case = Carving(-93, -134, 93, 100)
    _cuckoo_house(case, age)
    _dial(case, age)
    if age.has_snow:
        _ruin(case)
    return weathered(case, age)


def _stand(age: Age) -> Carving:
    stand = Carving(-116, 20, 116, FLOOR + 2)
    stand.add(slab(stand, -76, 30, 76, FLOOR - 8), age.wood[:3], 0, 2)
    window = np.minimum(stand.oval((0, 150), 62, 56), FLOOR - 12 - stand.ys)
    stand.add(window + 3.0, age.metal[:4], 2, 2)
    flat(stand, window > 0, INK[0])
    for side in (-1, 1):
        x = side * 86
        stand.add(slab(stand, x - 11, 40, x + 11, FLOOR - 10), age.wood, 4, 10)
        for flute in (-5, 0, 5):
            stand.groove([(x + flute, 78), (x + flute, FLOOR - 32)], 0.8)
        for top, half, deep in ((62, 15, 7), (FLOOR - 26, 14, 6)):
            stand.add(slab(stand, x - half, top, x + half, top + deep), age.metal, 12, 3)
        stand.add(slab(stand, x - 19, FLOOR - 20, x + 19, FLOOR - 6), age.wood, 12, 3)
    stand.add(slab(stand, -112, FLOOR - 8, 112, FLOOR), age.metal, 15, 3)
    rivets(stand, [(x, FLOOR - 4) for x in range(-104, 105, 16)])
    return weathered(stand, age, 2)


def _bell(age: Age) -> Carving:
    """It is rocked about the foot of its stem."""
    bell = Carving(-36, -62, 36, 2)
    bell.add(slab(bell, -4, -22, 4, 0), INK[1:], 0, 4)
    disc(bell, (0, -55), 5, age.metal, 0, 5)
    bell.add(np.minimum(bell.oval((0, -20), 31, 32), 4 * (-18 - bell.ys)), age.metal, 2, 20, 0.9)
    bell.add(bell.stroke(smoothed([(-30, -20), (0, -17), (30, -20)]), 3.4), age.metal, 18, 3.4)
    return weathered(bell, age)


def _wheel(age: Age, frame: int) -> Carving:
    wheel = Carving(-46, -46, 46, 46)
    cog(wheel, HUB, 44, 16, frame / WHEEL_FRAMES, age.metal[:5])
    return wheel


def _nose(age: Age) -> Carving:
    nose = Carving(-13, -13, 13, 13)
    disc(nose, HUB, 11.5, age.metal, 0, 11)
    return weathered(nose, age, 2)


def sprites() -> list[Sprite]:
    wheels = [_wheel(age, frame) for age in AGES for frame in range(WHEEL_FRAMES)]
    return [sprite_of("wheel", wheels),
            *(sprite_of(name, [draw(age) for age in AGES]) for name, draw in
              (("case", _case), ("stand", _stand), ("bell", _bell), ("nose", _nose)))]
