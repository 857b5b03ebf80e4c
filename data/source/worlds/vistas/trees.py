"""Trees that keep their branches from one season to the next."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random

from ..brushes import curve, foliage, limb
from ..common1.plants import frond
from ..noise import noise
from ..picture import Picture, Point, Ramp
from .ageing import snow_on
from .season import BARK, SNOW, Aspect

Bough = tuple[Point, Point, int]  # its ends, and how many forks it is from the trunk


def _boughs(start: Point, lean: float, length: float, order: int, seed: int) -> Iterator[Bough]:
    random = Random(seed)
    end = (start[0] + math.sin(lean) * length, start[1] - math.cos(lean) * length)
    yield start, end, order
    if order < 5 and length > 2.6:
        for turn in (-0.75, 0, 0.75) if order < 2 else (-0.45, 0.45):
            yield from _boughs(end, lean * 0.92 + turn + random.uniform(-0.2, 0.2),
                               length * random.uniform(0.62, 0.8), order + 1,
                               random.getrandbits(30))


@cache
def tree(prime: int, season: Aspect, seed: int, falls: bool = False) -> Picture:
    """It is `prime` tall in autumn. An odd seed blossoms. One that `falls` is down by winter."""
    size = prime * season.growth
    picture = Picture(int(size * 2), int(size * 1.05) + 3)
    lean = 1.2 if falls and season.is_ruined else 0
    boughs = list(_boughs((size, picture.height), lean, size * 0.3, 0, seed))
    for start, end, order in reversed(boughs):
        girth = size / 24 * 0.6 ** order
        if girth > 0.9:
            bend = ((start[0] + end[0]) / 2 + girth * 0.7, (start[1] + end[1]) / 2)
            limb(picture, [start, bend, end], (girth * 1.2, girth * 0.75), BARK[:3])
        elif season.is_ruined or order < 3:
            picture.line([start, end], BARK[1] if order < 4 else season.leaves[order - 3])
    if season.is_ruined:
        picture.fill(picture.edge(1, -1) & picture.coloured(*BARK)
                     & (noise(picture, 6, 6, seed) > -0.1), SNOW[3])
    else:
        last = min(3, max(order for _, _, order in boughs))
        clumps = sorted((y, x) for _, (x, y), order in boughs if order == last)
        foliage(picture, [(x, y, size * 0.125, size * 0.085) for y, x in clumps],
                season.blossom if seed % 2 else season.leaves, seed, 1.4 + size / 110)
    return picture


@cache
def willow(prime: int, season: Aspect, seed: int) -> Picture:
    """Curtains of strands that hang from arching boughs. In winter they are hoar frost."""
    size, random = prime * season.growth, Random(seed)
    picture = Picture(int(size * 1.3), int(size) + 2)
    middle = picture.width / 2
    fork = (middle, size * 0.55)
    limb(picture, [(middle - size * 0.06, size + 2), (middle + size * 0.07, size * 0.8), fork],
         (size / 17, size / 28), BARK[:3])
    for across, down in ((0, 0.03), (-0.22, 0.12), (0.22, 0.1), (-0.38, 0.32), (0.38, 0.3),
                         (0.12, 0.27), (-0.17, 0.33)):
        x, y = middle + across * size, down * size
        limb(picture, [fork, (middle + across * size * 0.3, y), (x, y + 4)], (size / 40, 1),
             BARK[:2])
        for _ in range(int(size * (0.16 if season.is_ruined else 0.5))):
            side, drop = random.uniform(-1, 1), random.uniform(0.22, 0.5) * size
            end = x + side * size * 0.19
            path = curve((x, y + 3), (end, y - size * 0.05), (end, y + drop), 12)
            tone = 2.3 + side * 0.9 + random.uniform(-0.6, 0.6)
            picture.line(path[5:], season.leaves[int(tone - 0.6)])
            picture.line(path[:8], season.leaves[int(tone + 0.6)], 1 if season.is_ruined else 2)
    return picture


@cache
def topiary(prime: int, season: Aspect, tiers: int) -> Picture:
    """A cone, or a stack of balls. By winter it has grown out of its shape."""
    size = int(prime * season.growth)
    picture = Picture(size, size + 4)
    middle = size / 2
    picture.rect(middle - 1, size / 2, 2, size, BARK[1])
    blobs = [(middle, size * (0.86 - i * 0.065), size * (0.22 - i * 0.017), size * 0.07)
             for i in range(13)]
    if tiers:
        blobs = [(middle, size * y, size * radius * 1.15, size * radius)
                 for y, radius in ((0.76, 0.17), (0.43, 0.125), (0.19, 0.085))[:tiers]]
    foliage(picture, blobs, season.evergreen, tiers, season.pick(1.2, 1.3, 2.2))
    snow_on(picture, season)
    return picture


def palm(height: int, lean: int, ramp: Ramp, droop: float, seed: int) -> Picture:
    """A ringed trunk and a head of fronds, which hang by `droop`. Takes four tones."""
    reach, random = 30 + height * 0.24, Random(seed)
    picture = Picture(int(reach * 2.4) + 2 * abs(lean), int(height + reach))
    x, y = picture.width / 2 + lean, reach
    limb(picture, [(x - lean, picture.height), (x - lean, y + height / 2), (x, y)], (4.2, 2.4),
         BARK[1:])
    picture.step(picture.ys % 5 == 0, BARK, -1)
    for i, turn in enumerate((-1.9, 1.9, -0.25, 0.3, -1.1, 1.1, -1.5, 1.55, -0.7, 0.7)):
        turn += random.uniform(-0.1, 0.1)
        dx, dy = math.sin(turn) * reach, -math.cos(turn) * reach
        frond(picture, (x, y, x + dx * 0.6, y + dy * 0.8 - reach * 0.2, x + dx * (1.1 - droop / 3),
                        y + dy * 0.7 + reach * droop), reach / 8, ramp[i > 3:])
    return picture
