"""From the moon to the roofs across the street, in canvas lines with the camera at the floor."""

from random import Random

import numpy as np

from ..brushes import mist, rope
from ..noise import noise, noise_at
from ..picture import Picture, Ramp
from ..world import Layer
from . import buildings
from .palette import STORM

MOON = (440, 92)


def draw() -> list[Layer]:
    return [
        Layer(_sky(), (0, 0.02)),
        Layer(_thunderheads(), (0.03, 0.03), drift=-5),
        Layer(_scud(), (0.06, 0.035), drift=-12),
        Layer(_skyline(), (0.1, 0.05)),
        Layer(_old_town(), (0.22, 0.09)),
        Layer(_across_the_street(), (0.42, 0.17)),
    ]


def _sky() -> Picture:
    sky = Picture(640, 250, -28, wraps=True)
    from_moon = np.hypot(sky.across(MOON[0]) / 1.5, sky.ys - MOON[1])
    tones = np.interp(sky.ys, (-28, 60, 170), (4.4, 6.4, 9.6)) + 5 * np.exp(-(from_moon / 72) ** 2)
    sky.shade(~sky.opaque, STORM[:11], tones + noise(sky, 90, 7, 1) * 0.3)
    squall = np.sin((sky.xs + sky.ys / 3) * np.pi / 320 + 0.2) + noise_at(
        (sky.xs + sky.ys / 3) / 5, sky.ys / 90, 128, 2) * 0.5
    sky.step(squall > 0.9, STORM, -1)
    sky.ellipse(*MOON, 27, 27, STORM[12])
    for dx, dy, radius in ((-9, -8, 7), (-2, -13, 4), (-12, 6, 5), (8, 9, 4), (12, -5, 2.5)):
        sky.ellipse(MOON[0] + dx, MOON[1] + dy, radius, radius * 0.85, STORM[11])
    mist(sky, (184, 196), STORM, 10, 2)
    sky.rect(0, sky.top, 640, 1, STORM[2])  # The game carries it upwards, past the scud.
    sky.rect(0, 216, 640, 6, STORM[10])
    return sky


def _billow(layer: Picture, x: float, y: float, size: float, ramp: Ramp, random: Random) -> None:
    """A heap of puffs with a silver lining. Takes three tones."""
    heap = layer.blank()
    for _ in range(16):
        along = random.uniform(-1, 1)
        radius = size * random.uniform(0.2, 0.46) * (1.15 - abs(along) * 0.7)
        heap.ellipse(x + along * size * 1.3, y - (1 - abs(along)) * size * random.uniform(0, 0.5),
                     radius * 1.35, radius, ramp[0])
    heap.ellipse(x, y, size * 1.7, size * 0.2, ramp[0])
    heap.fill(heap.edge(3, -int(size / 6) - 1), ramp[1])
    heap.fill(heap.edge(1, -2) & heap.edge(2, -1), ramp[2])
    layer.paste(heap)


def _thunderheads() -> Picture:
    layer = Picture(896, 110, 110, wraps=True)
    random = Random(3)
    for y, tone, spacing in ((154, 9, 224), (182, 9, 128)):
        for x in range(y, 896 + y, spacing):
            _billow(layer, x + random.uniform(-20, 20), y + random.uniform(-8, 8),
                    random.uniform(36, 58), STORM[tone:], random)
    mist(layer, (176, 188), STORM, 10, 4)
    layer.rect(0, 212, 896, 8, STORM[10])
    return layer


def _scud() -> Picture:
    layer = Picture(1024, 174, -48, wraps=True)
    random = Random(5)
    for y, tone, spacing in ((56, 4, 256), (36, 3, 128), (8, 3, 86), (-16, 2, 74), (-40, 2, 64)):
        for x in range(y * 3, 1024 + y * 3, spacing):
            _billow(layer, x + random.uniform(-16, 16), y + random.uniform(-7, 7),
                    random.uniform(38, 56), STORM[tone:], random)
    layer.fill(~layer.opaque & (layer.ys < -10), STORM[3])
    buildings.airship(layer, 250, 104, STORM[5:])
    return layer


def _skyline() -> Picture:
    layer = Picture(1024, 168, 96, wraps=True)
    random = Random(6)
    for y, tone in ((196, 9), (214, 8)):
        for x in range(0, 1024, 12):
            if not 600 < x < 830:
                buildings.far_house(layer, x, y + random.randint(-12, 10), STORM[tone:], random)
    layer.rect(0, 226, 1024, 40, STORM[9])
    buildings.cathedral(layer, 150, 214, STORM[7:])
    buildings.bridge(layer, 590, 850, 214, STORM[8:])
    buildings.clock_tower(layer, 500, 100, STORM[7:])
    mist(layer, (218, 228, 238), STORM, 9, 7)
    layer.rect(0, 244, 1024, 20, STORM[9])
    return layer


def _street(layer: Picture, y: int, scale: int, tone: int, seed: int) -> None:
    random = Random(seed)
    x = 0
    while x < layer.width - 8 * scale:
        width = random.randint(3, 6) * 4 * scale + 2 * scale
        eaves = y + random.randint(-7, 9) * scale
        buildings.town_house(layer, (x, eaves), width, scale, STORM[tone:], random)
        layer.rect(x + width, y + 12 * scale, 8 * scale, buildings.STREET, STORM[tone])
        x += width + random.choice((0, 0, 3, 7)) * scale


def _old_town() -> Picture:
    layer = Picture(1088, 140, 176, wraps=True)
    _street(layer, 236, 2, 7, 8)
    mist(layer, (250, 268), STORM, 8, 9)
    layer.rect(0, 276, 1088, 40, STORM[8])
    return layer


def _across_the_street() -> Picture:
    layer = Picture(1280, 148, 212, wraps=True)
    for x in range(100, 1280, 320):
        for arm in (0, 9):
            rope(layer, (x + 7, 222 + arm), (x + 313, 222 + arm), 17 + arm, STORM[6])
            layer.rect(x - 8, 222 + arm, 18, 2, STORM[5])
        layer.rect(x, 216, 2, 120, STORM[5])
    _street(layer, 296, 3, 5, 10)
    mist(layer, (326, 340), STORM, 6, 11)
    layer.rect(0, 356, 1280, 4, STORM[6])
    return layer
