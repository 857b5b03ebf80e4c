"""Fireworks over the river, and the fair on both its banks."""

from random import Random

import numpy as np

from ..brushes import foliage
from ..picture import Picture
from ..town import sky
from ..town.distance import distant, dither, fade
from ..town.forms import swag
from ..town.palette import FLAME, INDIGO, PAPER, PLUM, ROSE, TEAL
from ..town.skyline import roofline
from ..world import Layer
from .lanterns import GLOWS, lantern
from .props import big_top, burst, still_wheel

NIGHT = (0x0E102C, 0x121636, 0x181C42, 0x1E224E, 0x26285A, 0x302E66, 0x3E3470, 0x4E3A78, 0x62427E)
LIT_UP = (NIGHT[4], NIGHT[6], 0x6C5494, 0x9C74A4, 0xD09CAC, 0xF8D4B4)


def draw() -> list[Layer]:
    night = sky.gradient(NIGHT, {-50: 0.2, 80: 2.6, 170: 5.4, 230: 8}, (420, 220), 1.5)
    sky.stars(night, 150, 190, (NIGHT[7], INDIGO[3], PAPER[4]))
    return [Layer(night, (0, 0.02)), Layer(_fireworks(), (0.04, 0.04)),
            Layer(_sky_lanterns(), (0.09, 0.07), drift=-4), Layer(_far_bank(), (0.08, 0.06)),
            Layer(_fair(), (0.22, 0.11)), Layer(_garlands(), (0.42, 0.2))]


def _fireworks() -> Picture:
    layer = Picture(896, 230, -20, wraps=True)
    for i, (x, y, radius) in enumerate(((130, 70, 62), (218, 122, 32), (330, 34, 40), (570, 64, 50),
                                        (660, 126, 28), (770, 44, 58))):
        for rise in range(y + radius // 2, 210, 4):
            layer.rect(x + (rise - y) ** 2 // 900, rise, 1, 2, NIGHT[7])
        halo = np.hypot(layer.across(x), layer.ys - y - 3) / radius + dither(layer) * 0.4
        layer.fill((halo < 0.6) & ((layer.xs + layer.ys) % 2 == 0), NIGHT[6])
        burst(layer, (x, y), radius, 0.75, (NIGHT[7], *GLOWS[i % 4][:3]))
    return fade(layer, NIGHT[4], {0: 0.38})


def _sky_lanterns() -> Picture:
    layer, random = Picture(704, 180, -10, wraps=True), Random(2)
    for i in range(22):
        layer.stamp(i * 32 + random.randrange(24), random.randrange(-8, 160),
                    (".00. 0000 0110 0110 .22.", "00 11")[i % 3 > 0],
                    {"0": 0x7C5068, "1": 0xAC7470, "2": 0xD8A480})
    return layer


def _far_bank() -> Picture:
    layer = Picture(1024, 190, 92, wraps=True)
    roofline(layer, 206, (NIGHT[5], NIGHT[5]), 0x9C74A4, 5)
    layer.paste(distant(still_wheel(), LIT_UP), 380, 92)
    roofline(layer, 222, (NIGHT[3], NIGHT[4]), 0xC08C78, 9)
    sky.water(layer, 234, (NIGHT[2], NIGHT[5], NIGHT[8]))
    return layer


def _fair() -> Picture:
    layer, random = Picture(1120, 130, 210, wraps=True), Random(5)
    for x in range(0, 1120, 56):
        foliage(layer, [(x, random.randint(286, 304), 30, 18)], INDIGO[:2], x, 3.4)
    for i, x in enumerate(range(50, 1120, 112)):
        half, ramp = (48, 24, 36, 30)[i % 4], (ROSE, TEAL, PLUM)[i % 3]
        y = 306 - half // 2
        for stripe in range(x - half + 3, x + half - 3, 6):
            layer.rect(stripe, y, 6, 50, (ramp, PAPER)[stripe // 6 % 2][1])
        layer.polygon([(x, y + 4), (x + half / 3, 322), (x - half / 3, 322)], FLAME[3])
        big_top(layer, x, y, half, (ramp, PAPER))
    fade(layer, NIGHT[4], {270: 0.62, 310: 0.62, 338: 0.88})
    for x in range(0, 1120, 7):
        y = 316 + random.randint(0, 5)
        layer.ellipse(x, y, 2.5, 3, NIGHT[3])
        layer.ellipse(x, y + 10, 5, 8, NIGHT[3])
        if x % 3 == 0:
            layer.stamp(x - 2, y - 5, "x..x x..x x..x", {"x": NIGHT[3]})
    layer.rect(0, 326, 1120, 14, NIGHT[3])
    return layer


def _garlands() -> Picture:
    layer = Picture(960, 150, 176, wraps=True)
    for x in range(60, 960, 320):
        layer.rect(x, 180, 3, 150, NIGHT[0])
        for y, sag in ((184, 34), (206, 52)):
            for i, place in enumerate(swag(layer, (x, y), (x + 320, y), sag, 26, INDIGO[2])):
                lantern(layer, place, 5, 5 + i % 2, GLOWS[(i + y) % 3])
    return fade(layer, NIGHT[5], {0: 0.5})
