"""Gabled houses round a square, under fair-weather cloud."""

from random import Random

from ..brushes import arch, foliage
from ..noise import ridge
from ..picture import Picture, Ramp
from ..town import sky
from ..town.distance import distant, fade
from ..town.forms import awning, lattice, pennants, swag
from ..town.palette import DYES, INDIGO, LEAF, PAPER, PLUM, ROSE, SAFFRON, TEAL
from ..town.skyline import roofline, windows
from ..world import Layer
from .props import landmark

SKY = (0x5C9CDC, 0x68A8E2, 0x76B4E6, 0x86C0EA, 0x98CCEC, 0xAAD6EE, 0xBEE0EE, 0xD2E8EA, 0xE6F0E4)
CLOUD = (0xB4CCEA, 0xD0E0F2, 0xE8F0F6, 0xFCFCF6)
FAR = (0x8CA8CC, 0x9CB6D6, 0xAEC4DC, 0xC4D2E0, 0xDEE0E0, 0xF0EADE)
HAZE = 0xB8CCE2


def draw() -> list[Layer]:
    return [Layer(sky.gradient(SKY, {-40: 0.2, 90: 3, 230: 8}, (540, 30), 2.5), (0, 0.03)),
            Layer(_clouds(), (0.03, 0.04), drift=-3),
            Layer(_hill(), (0.07, 0.06)),
            Layer(_street(1024, 214, 3, {200: 0.62, 290: 0.88}), (0.2, 0.11)),
            Layer(_square(), (0.4, 0.2))]


def _clouds() -> Picture:
    layer, random = Picture(1024, 214, -10, wraps=True), Random(2)
    for x, y, size in ((110, 170, 66), (330, 62, 28), (470, 180, 48), (590, 96, 36), (790, 176, 74),
                       (900, 34, 24), (60, 44, 18)):
        sky.cumulus(layer, (x, y), size, CLOUD, random)
    sky.birds(layer, 230, 92, FAR[0])
    return layer


def _hill() -> Picture:
    layer = Picture(1024, 170, 80, wraps=True)
    layer.fill(layer.ys > 176 + ridge(layer, 300, 3) * 16, 0xB2D2DA)
    lattice(layer, (470, 180), (44, 44), 30, FAR[1:])
    layer.paste(distant(landmark(), FAR), 402, 84)
    roofline(layer, 200, FAR[2:], FAR[1], 4)
    return fade(layer, HAZE, {206: 0, 244: 1})


def _street(width: int, eaves: int, scale: int, haze: dict[int, float]) -> Picture:
    layer, random = Picture(width, 50 * scale, eaves - 23 * scale, wraps=True), Random(scale)
    x = 0
    while x < width - 12 * scale:
        front = random.choice((12, 16, 16, 20)) * scale
        _house(layer, (x, eaves + random.randint(-5, 7) * scale), front, scale,
               random.choice((ROSE, SAFFRON, TEAL, PAPER, ROSE, SAFFRON, PLUM)), random)
        x += front
        if random.random() < 0.3:
            foliage(layer, [(x + dx * scale, eaves + dy * scale, 6 * scale, 5 * scale)
                            for dx, dy in ((6, 8), (2, 14), (10, 15), (6, 21))], LEAF[1:], x, 3)
            x += 12 * scale
    layer.rect(0, eaves + 23 * scale, width, 4 * scale, INDIGO[3])
    return fade(layer, HAZE, haze) if haze else layer


def _house(layer: Picture, corner: tuple[int, int], width: int, scale: int, paint: Ramp,
           random: Random) -> None:
    x, y = corner
    house, style = layer.blank(), random.randrange(3)
    house.rect(x, y, width, layer.height, paint[3])
    if style == 0:
        for step in range(1, width // (4 * scale)):
            house.rect(x + step * 2 * scale, y - step * 3 * scale, width - step * 4 * scale,
                       3 * scale, paint[3])
    elif style == 1:
        house.ellipse(x + width / 2, y, width / 2 - scale, 5 * scale, paint[3])
        arch(house, x + width // 2 - 3 * scale, y - 11 * scale, 6 * scale, 9 * scale, paint[3])
    else:
        house.rect(x + 3 * scale, y - 11 * scale, 2 * scale, 6 * scale, ROSE[1])
        house.polygon([(x - 2, y), (x + 3 * scale, y - 8 * scale),
                       (x + width - 3 * scale, y - 8 * scale), (x + width + 2, y)], ROSE[2])
        house.step((house.ys < y) & (house.xs % 3 == 0), ROSE, -1)
    house.step(house.edge(-scale, 0), paint, -1)
    house.fill(house.edge(0, -2) | house.edge(1, 0), PAPER[4])
    house.rect(x, y, width, 1, PAPER[4])
    house.rect(x, y + 1, width, 2, paint[2])
    house.ellipse(x + width / 2, y - 4 * scale, scale * 1.2, scale * 1.2, INDIGO[2])
    windows(house, (x + scale, y + 2 * scale), (width - 2 * scale, 18 * scale), scale + 1,
            INDIGO[2:4], random)
    house.fill(house.moved(house.coloured(*INDIGO), 0, 1) & ~house.coloured(*INDIGO), PAPER[4])
    layer.paste(house)


def _square() -> Picture:
    layer = Picture(1280, 200, 170, wraps=True)
    layer.paste(_street(1280, 280, 4, {}))
    layer.rect(0, 352, 1280, 18, INDIGO[3])
    for i, x in enumerate(range(10, 1280, 80)):
        layer.rect(x + 3, 334, 54, 18, INDIGO[2])
        awning(layer, (x, 322 + i % 3 * 3), (60, 13), 6, (DYES[i % 5], PAPER))
    for x in range(40, 1280, 256):
        layer.rect(x, 196, 2, 160, INDIGO[2])
        for y, sag in ((198, 30), (216, 44)):
            pennants(layer, swag(layer, (x, y), (x + 256, y), sag, 11, INDIGO[2]), 3)
    return fade(layer, 0xA4B8D8, {290: 0.5, 368: 0.75})
