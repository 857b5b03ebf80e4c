"""From the sunrise to the lineside. Lines are canvas lines with the camera at the floor."""

from random import Random

from ..brushes import arch, cylinder, foliage, rope
from ..common1.colours import fog
from ..lineside import rush
from ..noise import noise
from ..picture import CLEAR, Picture, Ramp
from ..town import sky
from ..town.forms import around, ball, cone, ring
from ..town.skyline import roofline
from ..world import Layer
from .palette import CITY, DAWN, GARDENS, WINDOW

SUN = (500, 118)


def draw() -> list[Layer]:
    return [Layer(_sky(), (0, 0.02)), Layer(_clouds(), (0.005, 0.03)),
            Layer(_city(), (0.012, 0.04)), Layer(_gasworks(), (0.04, 0.06)),
            Layer(_terraces(), (0.13, 0.1)), Layer(_gardens(), (0.3, 0.15)),
            Layer(_lineside(), (0.6, 0.22))]


def _sky() -> Picture:
    picture = sky.gradient(DAWN[:-1], {-30: 0, 30: 4, 90: 9, 150: 13, 200: 14}, SUN, 6)
    sky.stars(picture, 20, 30, DAWN[5::5])
    picture.ellipse(*SUN, 21, 21, DAWN[-1])
    return picture


def _clouds() -> Picture:
    layer = Picture(900, 100, 0, wraps=True)
    sky.streaks(layer, (0, 60), (DAWN[6], DAWN[11]), 4)
    sky.streaks(layer, (40, 98), (DAWN[10], DAWN[15]), 9)
    return layer


def _city() -> Picture:
    layer, ramp = Picture(1100, 150, 50, wraps=True), CITY[8:]
    _cathedral(layer, 390, 150, ramp)
    for x, top in ((90, 96), (236, 112), (590, 104), (700, 88), (1010, 108)):
        layer.rect(x - 5, top + 28, 10, 60, ramp[0])
        layer.rect(x + 2, top + 28, 3, 60, ramp[1])
        cone(layer, (x, top + 28), 5, 30, (ramp[0], ramp[0], ramp[2], ramp[1]))
        arch(layer, x - 2, top + 33, 3, 7, CITY[7])
    for x in (790, 900):
        layer.rect(x - 5, 112, 10, 70, ramp[0])
        cone(layer, (x, 112), 7, 13, ramp)
        for side in (-1, 1):
            rope(layer, (x, 116), (x + side * 55, 142), 5, ramp[0])
    layer.rect(730, 146, 230, 3, ramp[0])
    layer.fill(layer.edge(1, 0), ramp[4])
    roofline(layer, 158, CITY[8:10], CITY[12], 3)
    fog(layer, CITY[10], 160, 192, 2)
    return layer


def _cathedral(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    ball(layer, (x, y - 50), 23, 27, ramp[:3])
    layer.rect(x - 3, y - 86, 6, 11, ramp[0])
    cone(layer, (x, y - 86), 4, 12, ramp)
    for half, top, height in ((25, 50, 24), (62, 26, 40)):
        layer.rect(x - half, y - top, half * 2, height, ramp[0])
        layer.rect(x - half - 1, y - top, half * 2 + 2, 2, ramp[2])
        for left in range(x - half + 3, x + half - 3, 6):
            arch(layer, left, y - top + 6, 3, 12, CITY[7])
    for left in (x - 66, x + 52):
        ball(layer, (left + 7, y - 50), 6, 9, ramp[:3])
        cylinder(layer, left, y - 48, 14, 60, ramp[:2])
        layer.rect(left + 7, y - 65, 1, 8, ramp[0])
        arch(layer, left + 5, y - 44, 4, 11, CLEAR)


def _gasworks() -> Picture:
    layer = Picture(1280, 164, 62, wraps=True)
    for x, top in ((40, 104), (640, 96), (668, 116), (1090, 108)):
        _chimney(layer, x, top)
    layer.rect(250, 168, 370, 60, CITY[6])
    layer.rect(250, 168, 370, 1, CITY[10])
    for x in range(254, 610, 23):
        arch(layer, x, 175, 17, 60, CLEAR)
    for x, width, top, full in ((96, 84, 116, 0.8), (190, 60, 134, 0.6), (820, 96, 110, 0.45),
                                (926, 72, 130, 0.8)):
        _gasholder(layer, x, width, top, full)
    for x in (*range(610, 790, 22), *range(1030, 1330, 22)):
        layer.polygon([(x, 226), (x, 170), (x + 17, 160), (x + 22, 170), (x + 22, 226)], CITY[6])
        layer.line([(x + 17, 160), (x + 21, 169)], CITY[11])
        layer.rect(x + 6, 174, 9, 4, CITY[9])
    fog(layer, CITY[8], 182, 216, 5)
    return layer


def _chimney(layer: Picture, x: int, top: int) -> None:
    random = Random(x)
    for age in range(22, 0, -1):
        size = 2 + age * 0.3 + random.random() * 2
        ball(layer, (x + 3 - age ** 1.4, top - age ** 0.6 * 4.4 + random.uniform(-2, 2)),
             size * 1.4, size, DAWN[10 + (age < 12)::2][:2])
    cylinder(layer, x, top, 7, 120, CITY[5:9])
    layer.rect(x - 1, top + 2, 9, 2, CITY[5])


def _gasholder(layer: Picture, x: int, width: int, top: int, full: float) -> None:
    """A drum that has risen by the share `full` inside its frame."""
    lid = round(196 - (196 - top) * full)
    layer.ellipse(x + width / 2, lid, width / 2 - 3, 7, CITY[10])
    cylinder(layer, x + 3, lid, width - 6, 90, CITY[3:8])
    posts = [around((x + width / 2, 0), width / 2, 0.2 + i * 0.457)[0] for i in range(7)]
    for y in range(top, 200, 22):
        layer.rect(posts[-1], y, posts[0] - posts[-1], 2, CITY[5])
        for right, left in zip(posts, posts[1:]):
            layer.line([(left, y), (right, y + 22), (left, y + 22), (right, y)], CITY[5])
    for post in posts:
        layer.rect(post, top - 3, 2, 120, CITY[5])
        layer.rect(post + 1, top - 3, 1, 22, CITY[9])


def _terraces() -> Picture:
    layer, random = Picture(1200, 100, 168, wraps=True), Random(4)
    layer.rect(0, 226, 1200, 42, CITY[5])
    for start, count, eaves in ((10, 7, 204), (330, 5, 198), (640, 8, 206), (980, 4, 200)):
        for x in range(start, start + count * 34, 34):
            _house(layer, x, eaves, random)
        gap = start + count * 34 + 34
        foliage(layer, [(gap, 204, 17, 13), (gap - 14, 220, 16, 12), (gap + 16, 222, 18, 13)],
                GARDENS[2:6], start, 2.6)
    for x in range(20, 1200, 130):
        rope(layer, (x, 230), (x + 44, 230), 2, CITY[8])
        for left in range(x + 5, x + 40, 9):
            layer.rect(left, 232, 6, random.randint(4, 8), CITY[random.randint(8, 10)])
    fog(layer, CITY[6], 226, 262, 7)
    return layer


def _house(layer: Picture, x: int, eaves: int, random: Random) -> None:
    layer.rect(x, eaves, 34, 70, CITY[5])
    layer.rect(x - 1, eaves - 11, 36, 11, CITY[4])
    layer.rect(x - 1, eaves - 11, 36, 1, CITY[9])
    layer.rect(x, eaves - 18, 9, 9, CITY[5])
    layer.rect(x + 8, eaves - 18, 1, 8, CITY[10])
    for pot in (1, 5):
        layer.rect(x + pot, eaves - 21, 2, 3, CITY[6])
    layer.polygon([(x + 18, eaves + 40), (x + 18, eaves + 8), (x + 33, eaves + 15),
                   (x + 33, eaves + 40)], CITY[6])
    for left, down in ((6, 5), (6, 18), (23, 18)):
        layer.rect(x + left, eaves + down, 5, 7, CITY[4])
        if down < 9 and random.random() < 0.3:
            layer.rect(x + left, eaves + down, 5, 7, WINDOW)
            layer.rect(x + left, eaves + down + 3, 5, 1, CITY[7])


def _gardens() -> Picture:
    layer = Picture(1024, 76, 228, wraps=True)
    for x in (120, 470, 800):
        layer.polygon([(x, 280), (x, 250), (x + 22, 240), (x + 44, 250), (x + 44, 280)], CITY[5])
        layer.line([(x + 22, 240), (x + 44, 250)], CITY[7], 2)
    rush.hedge(layer, 274, 30, GARDENS[3:6], 3)
    layer.fill((abs(layer.ys - 272) < 7) & (noise(layer, 170, 99, 2) > 0), CITY[5])
    rush.bank(layer, 276, GARDENS[3:5], 5)
    rush.dashes(layer, (264, 284), 9, 12, CITY[7])
    return rush.smeared(layer, 2, 1)


def _lineside() -> Picture:
    layer = Picture(1280, 200, 160, wraps=True)
    for x in (300, 1010):
        cylinder(layer, x, 178, 5, 150, CITY[4:6])
        ring(layer, (x + 13, 178), 13, 3, CITY[4])
        layer.rect(x + 5, 178, 24, 14, CLEAR)
        layer.polygon([(x + 17, 183), (x + 24, 176), (x + 31, 183)], CITY[4])
        layer.ellipse(x + 24, 184, 5, 2, WINDOW)
    rush.hedge(layer, 316, 26, GARDENS[1:4], 8)
    rush.bank(layer, 316, GARDENS[:3], 6)
    return layer
