"""From the sun to the drifts beside the line. As the line climbs, the valley sinks out of sight."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ..brushes import arch, mist
from ..common1.landscape import cumulus, plant, sky, skyline, swell
from ..noise import noise, noise_at, ridge
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .palette import AZURE, DISTANCE, SNOW

SUN = (548, 30)
Summit = tuple[int, int, float]  # where it is, and how steeply it falls


def draw() -> list[Layer]:
    return [
        Layer(_sky(), (0, 0.04)),
        Layer(_far_range(), (0.008, 0.06)),
        Layer(_great_peaks(), (0.02, 0.08)),
        Layer(_viaducts(), (0.05, 0.11)),
        Layer(_forest(), (0.2, 0.14)),
        Layer(_drifts(), (0.55, 0.4)),
    ]


def _sky() -> Picture:
    layer = sky(AZURE, 170, SUN, 4)
    for radius, colour in ((19, AZURE[9]), (15, AZURE[12]), (12, SNOW[3])):
        layer.ellipse(*SUN, radius, radius, colour)
    return layer


def _massif(layer: Picture, summits: Sequence[Summit], shade: Ramp, light: Ramp) -> None:
    """Ribs of rock show through the snow. Each ramp is a tone of rock, and two of snow."""
    for x, y, slope in summits:
        across, down = layer.across(x), layer.ys - y
        fall = abs(across) * slope * (0.55 + 0.75 * np.exp(-abs(across) / 70))
        body = down > fall + ridge(layer, 26, x) * np.minimum(abs(across) / 5 + 1, 5)
        fan = across / (abs(down) + 18) + noise(layer, 14, 10, x) * 0.1
        spurs = noise_at(fan * 4.5, down / 60, 32, x)
        ribs = noise_at(fan * 13 + down / 9, down / 13, 64, x + y)
        ribs += noise(layer, 4, 3, y) * 0.3 + np.minimum(down / 260, 0.2)
        tones = np.where(ribs > 0.62, 0, 1.0 + (ribs < 0.25))
        layer.shade(body, shade, tones)
        layer.shade(body & (fan + spurs * 0.6 > 0), light, tones)


def _far_range() -> Picture:
    layer = Picture(896, 164, 36, wraps=True)
    for x, y, width in ((120, 74, 110), (420, 96, 70), (690, 84, 130)):
        plant(layer, cumulus(width, width // 4, DISTANCE[6:], x), x, y)
    _massif(layer, ((60, 104, 0.9), (200, 116, 0.8), (330, 96, 1), (470, 120, 0.8), (610, 108, 0.9),
                    (760, 112, 0.9)), (DISTANCE[6], DISTANCE[6], DISTANCE[7]), DISTANCE[7:])
    layer.rect(0, 186, 896, 14, DISTANCE[6])
    return layer


def _great_peaks() -> Picture:
    layer = Picture(1280, 240, 14, wraps=True)
    for x, width in ((452, 84), (410, 60)):
        plant(layer, cumulus(width, 16, DISTANCE[6:], x), x, 48 + (452 - x) / 8)
    _massif(layer, ((500, 22, 1.75), (130, 76, 1.1), (930, 66, 1.15), (1040, 92, 1),
                    (250, 112, 0.9), (640, 116, 0.9), (790, 124, 0.8), (1210, 126, 0.8),
                    (390, 132, 0.8)),
            DISTANCE[3:4] + DISTANCE[5:7], DISTANCE[5:6] + DISTANCE[8:])
    layer.rect(0, 226, 1280, 28, DISTANCE[5])
    mist(layer, (146, 168, 186, 204), DISTANCE, 5, 3)
    return layer


def _fir(layer: Picture, x: float, y: float, height: int, ramp: Ramp) -> None:
    """Takes a tone for needles and one for snow."""
    for rise in range(height):
        half = (height - rise) * (0.3 - rise % 5 * 0.035)
        layer.rect(x - half, y - rise, half * 2 + 1, 1, ramp[0])
        if rise % 5 > 2:
            layer.rect(x, y - rise, half + 1, 1, ramp[1])


def _viaduct(layer: Picture, x: int, y: int, spans: int) -> None:
    bridge = layer.blank()
    bridge.rect(x, y, spans * 22, 90, DISTANCE[3])
    for left in range(x, x + spans * 22, 22):
        arch(bridge, left + 3, y + 7, 16, 90, CLEAR)
    bridge.fill(bridge.edge(1, 0), DISTANCE[6])
    bridge.rect(x, y, spans * 22, 1, DISTANCE[8])
    bridge.rect(x, y + 3, spans * 22, 1, DISTANCE[2])
    layer.paste(bridge)
    for end in (x - 24, x + spans * 22 + 24):
        _massif(layer, [(end, y - 34, 1.25)], DISTANCE[3:6], DISTANCE[4:5] + DISTANCE[6:8])


def _village(layer: Picture, x: int, y: int) -> None:
    layer.rect(x - 2, y - 22, 6, 24, DISTANCE[7])
    layer.polygon([(x - 3, y - 22), (x + 1, y - 38), (x + 5, y - 22)], DISTANCE[1])
    layer.rect(x, y - 19, 2, 2, DISTANCE[1])
    for along, drop in ((-16, 0), (14, 1), (-34, 7), (31, 8), (-5, 9), (12, 14)):
        left, top = x + along, y + drop
        layer.polygon([(left - 6, top + 3), (left - 6, top - 4), (left, top - 8),
                       (left + 7, top - 4), (left + 7, top + 3)], 0x7C7C9C)
        layer.line([(left - 8, top - 4), (left, top - 9), (left + 7, top - 4)], DISTANCE[8], 2)
        layer.stamp(left - 3, top - 2, "x..x..x x..x..x", {"x": DISTANCE[7]})


def _viaducts() -> Picture:
    layer, random = Picture(1440, 150, 136, wraps=True), Random(4)
    _viaduct(layer, 110, 182, 14)
    _viaduct(layer, 850, 188, 13)
    depth = swell(layer, 208, ((2, 36, -0.8), (5, 6, 1), (13, 2, 0)))
    layer.shade(depth > 0, DISTANCE[4:7], 2.2 - depth / 44 + noise(layer, 34, 5, 2) * 0.6)
    for _ in range(520):
        x, drop = random.randrange(1440), random.randint(1, 50)
        if x // 45 % 4 and abs(x - 640) > 55:
            _fir(layer, x, skyline(layer, depth, x) + drop, random.randint(6, 11), DISTANCE[3:])
    _village(layer, 640, skyline(layer, depth, 640) + 10)
    mist(layer, (232, 246), DISTANCE, 4, 6)
    layer.fill(layer.ys > 266 + noise(layer, 60, 2, 1) * 6, DISTANCE[4])
    return layer


def _forest() -> Picture:
    layer, random = Picture(1024, 110, 216, wraps=True), Random(7)
    for line, tone in ((266, 3), (288, 2)):
        depth = swell(layer, line, ((2, 7, line), (5, 4, 0)))
        for x in range(0, 1024, 7):
            if (x + line) // 64 % 4:
                _fir(layer, x + random.randint(-3, 3), skyline(layer, depth, x) + 4,
                     random.randint(14, 34), DISTANCE[tone:])
        layer.shade(depth > 0, DISTANCE[tone:tone + 2], 0.6 + noise(layer, 90, 2, line) * 0.8)
    layer.rect(0, 325, 1024, 1, DISTANCE[2])
    return layer


def _drifts() -> Picture:
    layer = Picture(1280, 68, 292, wraps=True)
    for line in (316, 340):
        depth = swell(layer, line, ((2, 6, line), (3, 4, 1))) + noise(layer, 110, 1.2, line) * 3
        layer.shade(depth > 0, DISTANCE[3:6], 2.6 - depth / 14 + noise(layer, 200, 1.5, line) * 0.6)
    layer.rect(0, 359, 1280, 1, DISTANCE[3])
    return layer
