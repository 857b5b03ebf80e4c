"""From the dripping forest floor, up through the canopy, to the peaks and the storm."""

from random import Random

import numpy as np

from ..brushes import foliage, limb, rope, vine
from ..common1.colours import fog, hazed, shrunk, tint
from ..common1.landscape import grove, plant, sky, swell, waterfall
from ..common1.plants import broadleaf, shrub
from ..noise import noise, noise_at
from ..picture import Picture
from ..world import Layer
from .palette import RAIN, SIGHT
from .props import fan_of_leaves, palm_tree


def draw(pyramid: Picture) -> list[Layer]:
    return [Layer(_sky(), (0, 0.02)), Layer(_storm(), (0.02, 0.03), drift=-9),
            Layer(_peaks(), (0.035, 0.05)), Layer(_clearing(pyramid), (0.06, 0.075)),
            Layer(_canopy(), (0.18, 0.13)), Layer(_giants(), (0.36, 0.3))]


def _sky() -> Picture:
    picture = sky(RAIN[4:], 150, (430, 90), 2.5)
    curtains = noise_at((picture.xs + picture.ys * 0.18) / 4, picture.ys / 160, 160, 2)
    curtains += noise(picture, 90, 300, 3)
    picture.step((curtains > 0.6) & (abs(picture.ys - 60) < 90), RAIN, -1)
    return picture


def _storm() -> Picture:
    """Rolls of cloud, darker overhead."""
    layer = Picture(768, 110, -40, wraps=True)
    for y, tone in ((66, 6), (42, 5), (20, 4), (0, 3)):
        bank, random = layer.blank(), Random(y)
        bank.rect(0, -40, 768, y + 16, RAIN[tone])
        for x in range(0, 768, 12):
            bank.ellipse(x, y - 24 + np.sin(x * np.pi / 128 + y) * 6, random.uniform(12, 28),
                         random.uniform(7, 15), RAIN[tone])
        bank.fill(bank.edge(3, 4), RAIN[tone + 1])
        layer.paste(bank)
    layer.rect(0, -40, 768, 1, RAIN[3])
    return layer


def _peaks() -> Picture:
    layer = Picture(800, 170, 50, wraps=True)
    rough, grain = noise(layer, 4, 3, 1) * 2, noise(layer, 4, 18, 2) * 0.5
    for x, y, half, tone in ((30, 92, 40, 9), (250, 84, 34, 9), (600, 100, 44, 9),
                             (340, 118, 40, 9), (130, 58, 46, 7), (690, 70, 40, 7),
                             (200, 122, 36, 7)):
        across = layer.across(x) / half
        body = layer.ys > y + abs(across) ** 2.6 * 60 + rough
        layer.shade(body, RAIN[tone:tone + 2], 0.7 + across * 0.8 + grain + rough * 0.1)
    for x, y in ((138, 100), (682, 112)):
        plant(layer, waterfall(9, 196 - y, RAIN[8:], x), x, 196)
        plant(layer, shrub(26, 10, RAIN[6:9], x), x, y + 3)
    fog(layer, RAIN[9], 150, 200, 3)
    return layer


def _clearing(pyramid: Picture) -> Picture:
    layer = Picture(960, 210, 56, wraps=True)
    small = shrunk(pyramid, 2)
    far = hazed(small, RAIN[8], 0.5)
    eye = small.coloured(*SIGHT)
    far.pixels[eye] = hazed(small, RAIN[8], 0.3).pixels[eye]
    plant(layer, far, 470, 190)
    ground = swell(layer, 196, ((2, 8, 4.9), (7, 3, 0)))
    layer.fill(ground > 0, RAIN[7])
    trees = [shrub(34, 20, RAIN[6:10], seed) for seed in range(3)]
    grove(layer, [*trees * 3, palm_tree(26, 38, RAIN[5:], RAIN[5:])], ground, 7, 28, 1)
    fog(layer, RAIN[8], 208, 250, 4)
    return layer


def _canopy() -> Picture:
    layer = Picture(896, 170, 160, wraps=True)
    ground = swell(layer, 252, ((3, 9, 1), (5, 5, 0)))
    layer.fill(ground > 0, RAIN[5])
    palms = [palm_tree(56, height, RAIN[3:], RAIN[4:]) for height in (62, 80)]
    grove(layer, [*palms, broadleaf(76, 66, RAIN[4:], RAIN[5:9], 1)], ground, 64, 8, 2)
    grove(layer, [shrub(60, 34, RAIN[4:8], seed) for seed in range(3)], ground, 15, 44, 3)
    fog(layer, RAIN[6], 280, 320, 5)
    return layer


def _giants() -> Picture:
    """Their crowns are above the canvas until he has climbed some way."""
    layer, random = Picture(900, 450, -90, wraps=True), Random(5)
    for x, y in ((110, -30), (640, 16)):
        crowns = [(x + dx, y + dy, rx, rx * 0.4) for dx, dy, rx in (
            (0, -30, 50), (-66, -10, 44), (70, -8, 46), (-112, 18, 30), (118, 22, 30), (6, 6, 36))]
        for cx, cy, _, _ in crowns:
            limb(layer, [(x, y + 84), (x, cy + 40), (cx, cy)], (7, 2), RAIN[3:6])
            vine(layer, int(cx) + 14, int(cy), random.randint(60, 190), RAIN[3:])
        for dx in (-50, 46):
            limb(layer, [(x, 250), (x, 330), (x + dx, 350)], (10, 5), RAIN[3:6])
        limb(layer, [(x - 4, 350), (x + 14, 190), (x, y + 70)], (17, 9), RAIN[3:7])
        layer.step((noise(layer, 2, 30, 1) > 0.5) & (abs(layer.across(x)) < 40), RAIN, -1)
        rope(layer, (x - 100, y + 20), (x + 4, y + 96), 44, RAIN[3])
        foliage(layer, crowns, RAIN[3:7], x, 3.2)
    ground = swell(layer, 340, ((4, 6, 0),))
    layer.fill(ground > 0, RAIN[3])
    grove(layer, [fan_of_leaves(84, 66, RAIN[2:]), fan_of_leaves(60, 44, RAIN[2:]),
                  shrub(64, 36, RAIN[3:6], 1)], ground, 38, 10, 6)
    fog(layer, RAIN[3], 336, 354, 7)
    tint(layer, RAIN[6], 0.2)
    return layer
