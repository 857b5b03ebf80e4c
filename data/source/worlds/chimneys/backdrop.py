"""Ships, cranes and works, against the last of the sun."""

from random import Random

from ..brushes import cylinder
from ..picture import Picture, Ramp
from ..town import sky
from ..town.distance import distant, fade
from ..town.forms import ball, lattice
from ..town.skyline import roofline, windows
from ..world import Layer
from .props import landmark

DUSK = (0x261E30, 0x302236, 0x3C283A, 0x4A2E3E, 0x5A3442, 0x6C3C46, 0x80464A, 0x94524C, 0xA86250,
        0xBA7658, 0xCC8E66, 0xE0AE7C)
SUN = (220, 172)


def draw() -> list[Layer]:
    glow = sky.gradient(DUSK[:11], {-60: 1.2, 40: 3.6, 130: 6, 220: 8}, SUN, 3.4)
    glow.ellipse(*SUN, 40, 40, DUSK[11])
    sky.streaks(glow, (110, 200), DUSK[7:9], 12)
    return [Layer(glow, (0, 0.03)), Layer(_pall(), (0.03, 0.06), drift=-6),
            Layer(_harbour(), (0.07, 0.05)), Layer(_quays(), (0.19, 0.1)),
            Layer(_works(), (0.38, 0.18))]


def _plume(layer: Picture, x: int, y: int, length: int, size: float, ramp: Ramp) -> None:
    """Smoke that leans away on the wind, unlike the smoke that he rides."""
    random = Random(x)
    for i in range(length, -1, -1):
        age = i / length
        radius = (2 + size * age) * random.uniform(0.7, 1.1) * min((1.08 - age) * 5, 1)
        ball(layer, (x - age ** 1.6 * size * 11, y - age ** 0.6 * size * 3.6
                     + random.uniform(-0.4, 0.4) * radius), radius * 1.35, radius, ramp)


def _pall() -> Picture:
    layer, random = Picture(1024, 200, -70, wraps=True), Random(4)
    sky.streaks(layer, (30, 128), (DUSK[4], DUSK[7]), 5)
    for x in range(0, 1024, 171):
        sky.cumulus(layer, (x, random.randint(4, 46)), random.randint(36, 52),
                    (DUSK[6], DUSK[2], DUSK[3], DUSK[3]), random)
    return layer


def _harbour() -> Picture:
    layer = Picture(1024, 200, 84, wraps=True)
    for x, y in ((60, 170), (96, 182), (640, 164), (800, 178), (930, 168)):
        _plume(layer, x, y, 22, 9, DUSK[5:7])
        layer.rect(x - 2, y, 4, 60, DUSK[6])
    roofline(layer, 216, (DUSK[6], DUSK[6]), DUSK[9], 3)
    layer.paste(distant(landmark(0), DUSK[2:9]), 360, 104)
    sky.water(layer, 226, (DUSK[5], DUSK[7], DUSK[9]))
    for i, y in enumerate(range(228, 270, 3)):
        layer.rect(SUN[0] - 26 + i * 17 % 23, y, 34 - i * 2, 1, DUSK[10])
    return layer


def _quays() -> Picture:
    layer = Picture(1120, 190, 130, wraps=True)
    for x, y in ((30, 176), (560, 190), (650, 166), (1010, 184)):
        _crane(layer, x, y, DUSK[4:])
    _steamer(layer, 290, 276, DUSK[3:])
    _barque(layer, 780, 276, DUSK[3:])
    sky.water(layer, 278, (DUSK[4], DUSK[5], DUSK[8]))
    return layer


def _crane(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    lattice(layer, (x, y + 44), (6, 14), 234 - y, (ramp[0], ramp[0], ramp[1]))
    layer.rect(x - 13, y + 30, 24, 15, ramp[0])
    layer.rect(x + 3, y + 33, 5, 5, ramp[5])
    layer.line([(x - 11, y + 30), (x - 6, y + 6), (x + 62, y - 26), (x + 62, y + 22)], ramp[0])
    for foot in (28, 42):
        layer.line([(x + 8, y + foot), (x + 61, y - 26)], ramp[0], 2)
    layer.line([(x + 9 + i * 6, y + 28 - i * 6 + i % 2 * (12 - i * 2)) for i in range(8)], ramp[0])
    layer.ellipse(x + 62, y + 27, 5, 6, ramp[0])


def _steamer(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    for dx in (62, 88, 114):
        _plume(layer, x + dx + 2, y - 66, 14, 6, ramp[1:3])
        layer.polygon([(x + dx, y - 34), (x + dx - 4, y - 64), (x + dx + 8, y - 64),
                       (x + dx + 12, y - 34)], ramp[2])
        layer.rect(x + dx - 4, y - 64, 12, 6, ramp[0])
    layer.line([(x, y - 24), (x + 26, y - 76), (x + 28, y - 20)], ramp[1])
    layer.line([(x + 200, y - 28), (x + 160, y - 82), (x + 162, y - 20)], ramp[1])
    layer.rect(x + 50, y - 38, 94, 10, ramp[3])
    layer.rect(x + 38, y - 30, 116, 10, ramp[3])
    layer.polygon([(x - 2, y - 24), (x + 90, y - 20), (x + 202, y - 28), (x + 190, y + 2),
                   (x + 12, y + 2)], ramp[0])
    for dx in range(44, 150, 6):
        layer.rect(x + dx, y - 27, 2, 2, ramp[7])
        layer.dot(x + dx, y - 14, ramp[6])


def _barque(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    for dx, height in ((30, 84), (68, 104), (106, 92)):
        layer.rect(x + dx, y - height, 2, height, ramp[1])
        layer.line([(x + dx - 26, y - 12), (x + dx, y - height), (x + dx + 44, y - 18)], ramp[1])
        for i in range(4):
            layer.ellipse(x + dx + 1, y - height + 14 + i * 16, 8 + i * 3, 2, ramp[1])
    layer.polygon([(x, y - 20), (x + 60, y - 12), (x + 128, y - 16), (x + 156, y - 24),
                   (x + 124, y + 2), (x + 8, y + 2)], ramp[0])


def _works() -> Picture:
    layer, random = Picture(1280, 290, 80, wraps=True), Random(7)
    for x, y in ((90, 190), (130, 226), (560, 160), (900, 214), (1130, 180)):
        _plume(layer, x, y - 2, 30, 17, DUSK[3:5])
        cylinder(layer, x - 8, y, 16, 200, DUSK[2:5])
        for drop, half in ((0, 10), (9, 9), (50, 9)):
            cylinder(layer, x - half, y + drop, half * 2, 3, DUSK[1:6:2])
    for x in range(0, 1280, 160):
        y = random.randint(300, 326)
        for tooth in range(x, x + 128, 32):
            layer.polygon([(tooth, y), (tooth + 32, y - 20), (tooth + 32, y)], DUSK[2])
            layer.line([(tooth, y), (tooth + 31, y - 20)], DUSK[5])
        layer.rect(x, y, 128, 80, DUSK[2])
        windows(layer, (x + 4, y + 6), (120, 20), 5, (DUSK[3], DUSK[3], DUSK[7]), random)
    layer.rect(0, 346, 1280, 24, DUSK[2])
    return fade(layer, DUSK[4], {290: 0.1, 368: 0.6})
