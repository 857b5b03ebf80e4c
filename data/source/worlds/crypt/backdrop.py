"""Storeys of vaults: roots and daylight at the top, and the giant in the water at the bottom."""

from random import Random

import numpy as np

from ..brushes import arch, brickwork, glow, limb
from ..common1.building import FIRE, archway, cornice, pillar
from ..common1.colours import dither, fog, hazed, tint
from ..common1.landscape import plant
from ..noise import noise, ridge
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .head import head
from .palette import DAYLIGHT, GLOOM


def draw() -> list[Layer]:
    return [Layer(_galleries(), (0.03, 0.05)), Layer(_giant(), (0.06, 0.07)),
            Layer(_nave(), (0.18, 0.16)), Layer(_roots(), (0.3, 0.22))]


def _daylight(layer: Picture, x: int, width: int) -> None:
    """A shaft that slants down to the left, and crosses `x` at the top of the canvas."""
    across = layer.across(x) + layer.ys * 0.36
    spread = width * (1 + layer.ys / 420)
    rays = 1.15 - abs(across / spread) + np.sin(across / spread * 9) * 0.12
    strength = np.clip(rays * 5, 0, 4) * np.interp(layer.ys, (0, 330), (1, 0.45))
    tint(layer, DAYLIGHT, np.maximum(np.floor(strength + dither(layer) * 0.6), 0) * 0.075)


def _candles(layer: Picture, x: int, y: int) -> None:
    glow(layer, (x, y - 5, 17, 17), GLOOM, 3)
    for dx, height in ((-3, 3), (0, 6), (3, 4)):
        layer.rect(x + dx, y - height, 1, height, GLOOM[-1])
        layer.rect(x + dx, y - height - 2, 1, 2, FIRE[1 + (dx == 0)])


def _galleries() -> Picture:
    layer, random = Picture(672, 370, -70, wraps=True), Random(2)
    layer.rect(0, -70, 672, 370, GLOOM[4])
    brickwork(layer, layer.opaque, GLOOM, (8, 4), 3)
    for y, width, height, bay in ((-36, 16, 30, 28), (18, 28, 46, 48), (88, 16, 30, 28),
                                  (142, 42, 120, 56)):
        cornice(layer, -4, y + height, 680, GLOOM[3:])
        for x in range(0, 672, bay):
            archway(layer, (x, y, width, height), 3, GLOOM[3:], GLOOM[2])
            arch(layer, x + width // 4, y + width // 3, width * 3 // 4, height - width // 3,
                 GLOOM[1 + (width > 40) * 2])
            if width < 40 and random.random() < 0.2:
                _candles(layer, x + width // 2, y + height)
    layer.step(layer.ys + dither(layer) * 24 > 10, GLOOM, 1)
    tint(layer, GLOOM[6], 0.25)
    fog(layer, GLOOM[6], 180, 262, 1)
    for x, width in ((190, 16), (530, 44)):
        _daylight(layer, x, width)
    layer.rect(0, -70, 672, 1, GLOOM[4])
    return layer


def _giant() -> Picture:
    layer = Picture(900, 250, 50, wraps=True)
    plant(layer, hazed(head(GLOOM[2:], 0.7), GLOOM[6], 0.42), 470, 240)
    for x, y, width in ((90, 176, 14), (130, 204, 12), (330, 196, 12), (720, 160, 16)):
        pillar(layer, (x, y, width, 90), GLOOM[4:9])
    water = layer.ys >= 240
    lines = np.clip(2 * (240 - layer.top) - 1 - np.arange(layer.height), 0, layer.height - 1)
    for line in range(240 - layer.top, layer.height):
        layer.pixels[line] = np.roll(layer.pixels[lines[line]], round(np.sin(line * 1.3) * 2))
    layer.fill(water & ~layer.opaque, GLOOM[4])
    layer.step(water & (noise(layer, 26, 1, 2) > 0.6), GLOOM, 2)
    for x in (376, 392, 560, 574, 200):
        _candles(layer, x, 241)
    tint(layer, 0x203838, water * 0.4)
    fog(layer, 0x242A2A, 262, 296, 3)
    return layer


def _nave() -> Picture:
    """Tall piers whose pointed vault comes into view from above."""
    layer = Picture(560, 560, -200, wraps=True)
    side = abs(layer.xs % 280 - 139.5)
    reach = np.hypot(side + 30, np.minimum(layer.ys - 86, 0) * 0.9) - 158
    layer.fill(reach > 0, GLOOM[2])
    brickwork(layer, reach > 14, GLOOM, (14, 7), 5)
    for start, tone in ((0, 5), (2, 3), (6, 1), (8, 4), (10, 3), (14, 0)):
        layer.fill((reach > start) & (reach < start + 4) & (layer.ys < 86), GLOOM[tone])
    layer.step((reach > 0) & (reach < 14) & (layer.ys % 13 == 0), GLOOM, -1)
    for x in (0, 280):
        pillar(layer, (x - 13, 84, 26, 280), GLOOM[1:6])
        for radius, colour in ((25, GLOOM[0]), (23, GLOOM[4]), (19, GLOOM[0])):
            layer.ellipse(x, -40, radius, radius, colour)
        for dx, dy in ((-8, 0), (8, 0), (0, -8), (0, 8)):
            layer.ellipse(x + dx, dy - 40, 7, 7, CLEAR)
        cornice(layer, x - 20, 80, 40, GLOOM[1:8:2])
        _candles(layer, x + 14, 80)
    for left in range(14, 560, 40):
        archway(layer, (left, -150, 16, 40), 3, GLOOM[1:], CLEAR)
    layer.rect(0, -200, 560, 1, GLOOM[1])
    layer.step(layer.ys + dither(layer) * 16 > 300, GLOOM, -1)
    return layer


def _root(layer: Picture, x: float, y: float, length: float, radius: float, ramp: Ramp,
          random: Random) -> None:
    end = (x + random.uniform(-0.45, 0.45) * length, y + length)
    limb(layer, [(x, y), (x + random.uniform(-0.4, 0.4) * length, y + length / 2), end],
         (radius, radius * 0.62), ramp)
    if radius > 1.1:
        for share in (0.62, 0.4):
            _root(layer, *end, length * random.uniform(0.5, 0.85), radius * share, ramp, random)


def _roots() -> Picture:
    layer, random = Picture(800, 380, -220, wraps=True), Random(8)
    for x, length, radius in ((70, 110, 8), (250, 70, 5), (400, 116, 9), (640, 90, 6)):
        _root(layer, x, -200, length, radius, (GLOOM[0], GLOOM[2], GLOOM[4]), random)
    layer.fill(layer.ys < -186 + ridge(layer, 60, 1) * 14, GLOOM[0])
    return layer
