"""From the moon to the nearest pines. Lines are canvas lines with the camera at the floor."""

from random import Random

import numpy as np

from ..brushes import arch, cylinder
from ..common1.landscape import peaks
from ..lineside import rush
from ..noise import noise, ridge
from ..picture import CLEAR, Colour, Picture, Ramp
from ..town import sky
from ..town.forms import cone
from ..world import Layer
from .palette import LAMP, MOON, NIGHT

MOON_AT, SHORE = (450, 52), 172


def draw() -> list[Layer]:
    return [Layer(_sky_and_lake(), (0, 0.04)), Layer(_clouds(), (0.006, 0.04)),
            Layer(_mountains(), (0.01, 0.04)), Layer(_islands(), (0.035, 0.05)),
            Layer(_headlands(), (0.18, 0.11)), Layer(_lineside(), (0.55, 0.2))]


def _sky_and_lake() -> Picture:
    """The lake is here so that the moon's path stays under the moon."""
    picture = sky.gradient(NIGHT, {-30: 0, 50: 3, 130: 8, SHORE: 9, 230: 6, 320: 4}, MOON_AT, 7)
    sky.stars(picture, 120, 170, NIGHT[8::3])
    x, y = MOON_AT
    picture.ellipse(x, y, 20, 20, MOON[1])
    for dx, dy, size in ((-7, -6, 5), (4, -10, 3), (-2, 3, 4), (9, 5, 3), (-10, 8, 2)):
        picture.ellipse(x + dx, y + dy, size, size * 0.8, MOON[0])
    lake = (picture.ys > SHORE) & (picture.ys < 316)
    ripples = noise(picture, 15, 1, 3)
    path = abs(picture.across(x)) / (18 + abs(picture.ys - SHORE) * 0.4)
    picture.step(lake & (noise(picture, 50, 1, 4) > 0.55), NIGHT, 1)
    for reach in (1.4, 0.8, 0.3):
        picture.step(lake & (path - ripples < reach - (picture.ys - SHORE) / 130), NIGHT, 2)
    return picture


def _clouds() -> Picture:
    layer = Picture(900, 70, 40, wraps=True)
    sky.streaks(layer, (42, 108), (NIGHT[6], NIGHT[9]), 6)
    return layer


def _mountains() -> Picture:
    layer = Picture(1100, 130, 70, wraps=True)
    peaks(layer, ((60, 96), (200, 76), (330, 112), (590, 104), (720, 82), (860, 110), (980, 90)),
          0.62, NIGHT[5:8:2])
    snow = layer.ys < 116 + noise(layer, 6, 14, 2) * 14
    layer.step(snow & layer.coloured(NIGHT[7]), NIGHT, 2)
    layer.step(snow, NIGHT, 3)
    layer.fill(layer.ys > 158 + ridge(layer, 70, 5) * 6 + noise(layer, 2, 99, 1) * 2, NIGHT[4])
    random = Random(1)
    for x in (130, 640, 900):
        for _ in range(9):
            layer.dot(random.gauss(x, 12), random.randint(164, 170), LAMP)
    _reflect(layer, SHORE, NIGHT[7])
    return layer


def _reflect(layer: Picture, y: int, colour: Colour) -> None:
    """Replaces all below line `y` with a squat and broken image of what is above."""
    shore = y - layer.top
    ripples = noise(layer, 22, 1, y)
    layer.pixels[shore:] = CLEAR
    for depth in range(min(layer.height - shore - 1, shore // 3)):
        above = np.roll(layer.pixels[shore - 1 - depth * 3], (0, 2, -1, 1, -2)[depth % 5])
        shown = (above > 0) & (ripples[shore + depth] > depth / 20 - 0.9)
        layer.pixels[shore + depth, shown] = np.where(above == LAMP, LAMP, colour)[shown]


def _pine(layer: Picture, x: float, foot: float, height: float, ramp: Ramp) -> None:
    """Takes a tone for its shade and one for the moonlight."""
    tiers = int(height / 9) + 3
    for tier in range(tiers, 0, -1):
        y, half = foot - height * (1 - tier / tiers), height * 0.21 * (tier + 0.4) / tiers
        tip = (x, max(y - height / tiers * 2.2, foot - height))
        layer.polygon([(x - half, y), tip, (x + half, y)], ramp[0])
        layer.polygon([(x + half * 0.5, y - 1), tip, (x + half, y)], ramp[1])


def _wood(layer: Picture, x: int, foot: int, reach: int, height: int, ramp: Ramp) -> None:
    random = Random(x)
    layer.ellipse(x, foot, reach * 1.15, height / 6, ramp[0])
    for _ in range(reach * 9 // height):
        along = random.uniform(-1, 1)
        _pine(layer, x + along * reach, foot - 1,
              height * random.uniform(0.7, 1) * (1 - along * along * 0.6), ramp)


def _islands() -> Picture:
    layer = Picture(1400, 132, 94, wraps=True)
    _castle(layer, 560, 176)
    for x, reach in ((90, 50), (560, 72), (1180, 64)):
        _wood(layer, x, 194, reach, 30, NIGHT[3::2])
    for x in (290, 900):
        _steamer(layer, x, 194)
    _reflect(layer, 194, NIGHT[4])
    return layer


def _castle(layer: Picture, x: int, y: int) -> None:
    layer.ellipse(x, y + 14, 56, 22, NIGHT[3])
    layer.rect(x - 34, y - 26, 66, 30, NIGHT[7])
    layer.polygon([(x - 34, y - 26), (x - 26, y - 36), (x + 26, y - 36), (x + 32, y - 26)],
                  NIGHT[4])
    for left in range(x - 26, x + 28, 7):
        arch(layer, left, y - 20, 2, 5, LAMP if left % 3 else NIGHT[4])
    for dx, width, height in ((-40, 11, 34), (-12, 14, 56), (8, 8, 44), (28, 12, 36)):
        cylinder(layer, x + dx, y - height, width, height + 4, NIGHT[6:12:2])
        cone(layer, (x + dx + width / 2, y - height), width / 2 + 2, width * 1.7, NIGHT[3:7])
        arch(layer, x + dx + width // 2 - 1, y - height + 5, 2, 5, LAMP)


def _steamer(layer: Picture, x: int, y: int) -> None:
    layer.polygon([(x - 22, y - 4), (x + 25, y - 5), (x + 20, y), (x - 20, y)], NIGHT[2])
    layer.rect(x - 16, y - 9, 31, 5, NIGHT[9])
    layer.rect(x - 1, y - 18, 3, 9, NIGHT[2])
    for left in range(x - 14, x + 14, 3):
        layer.rect(left, y - 8, 1, 3, LAMP)


def _headlands() -> Picture:
    layer = Picture(1300, 120, 176, wraps=True)
    for x, reach, height in ((150, 110, 84), (620, 60, 60), (960, 130, 76)):
        _wood(layer, x, 268, reach, height, NIGHT[3:5])
    rush.bank(layer, 266, NIGHT[3:5], 4)
    return layer


def _lineside() -> Picture:
    layer = Picture(1500, 240, 120, wraps=True)
    for x, height in ((380, 200), (440, 150), (1180, 176)):
        _pine(layer, x, 324, height, NIGHT[2:4])
    rush.smeared(layer, 5, 2)
    rush.hedge(layer, 320, 28, NIGHT[1:4], 5)
    rush.bank(layer, 320, NIGHT[1:3], 7)
    return layer
