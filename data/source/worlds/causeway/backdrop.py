"""From a rent in the clouds to the nearest swell. The nearer a wave is, the longer it is."""

from random import Random

import numpy as np

from ..brushes import arch, cylinder
from ..common1.landscape import cumulus, plant, rock_face, sky
from ..noise import noise, ridge
from ..picture import CLEAR, Field, Picture, Ramp
from ..world import Layer
from .palette import GALE, OILSKIN, RUST, SEA

HORIZON = 168
LIGHTHOUSE = 560


def draw() -> list[Layer]:
    return [
        Layer(sky(GALE, HORIZON, (470, 104), 6), (0, 0.02)),
        Layer(_squalls(), (0.008, 0.03), drift=-2),
        Layer(_headlands(), (0.018, 0.045)),
        Layer(_scud(), (0.07, 0.03), drift=-14),
        Layer(_waves(960, (188, 197, 208), 60, SEA[4:]), (0.07, 0.07)),
        Layer(_channel(), (0.16, 0.11)),
        Layer(_waves(1120, (258, 280), 224, SEA[2:]), (0.33, 0.17)),
        Layer(_waves(1280, (310, 338), 427, SEA), (0.6, 0.26)),
    ]


def _squalls() -> Picture:
    layer = Picture(960, 200, -24, wraps=True)
    for x, half in ((130, 46), (700, 64)):
        slant = abs(layer.across(x) + (layer.ys - 60) * 0.5) / half
        rain = (slant + noise(layer, 9, 60, x) * 0.2 < 1) & (layer.ys > 70)
        layer.shade(rain & ((layer.xs + layer.ys // 2) % 6 < 2), GALE, 4.5 + layer.ys / 22)
    random = Random(2)
    for line, tone, gap in ((104, 6, 240), (76, 4, 160), (44, 2, 120)):
        for x in range(0, 960, gap):
            plant(layer, cumulus(random.randint(170, 230), random.randint(40, 56), GALE[tone:],
                                 x + line), x + random.randint(-30, 30),
                  line + random.randint(-10, 8))
    return layer


def _scud() -> Picture:
    layer = Picture(1024, 60, 0, wraps=True)
    shreds = noise(layer, 150, 12, 4) + noise(layer, 36, 2.5, 5) * 0.4
    layer.fill(shreds - ((layer.ys - 26) / 24) ** 2 > 0.25, GALE[1])
    layer.fill(layer.edge(2, 2), GALE[3])
    return layer


def _headlands() -> Picture:
    layer = Picture(1120, 176, 28, wraps=True)
    coast = layer.ys > 140 + (layer.across(90) / 150) ** 4 * 30 + ridge(layer, 50, 2) * 5
    layer.shade(coast, GALE, 8.8 + noise(layer, 5, 22, 1) * 0.7)
    _sea_arch(layer, 960)
    layer.shade(layer.ys >= HORIZON, SEA, 6.9 - (layer.ys - HORIZON) / 24 + noise(layer, 14, 1, 3))
    layer.rect(0, 203, 1120, 1, SEA[5])
    _barque(layer, 300, HORIZON + 4)
    _lighthouse(layer, LIGHTHOUSE, 140)
    _breaker(layer, LIGHTHOUSE + 52, 180, 26, 82)
    brow = 136 + (layer.across(LIGHTHOUSE - 8) / 52) ** 4 * 14 + ridge(layer, 14, 6) * 3
    rock_face(layer, (layer.ys > brow) & (layer.ys < 180), GALE[3:8], (11, 16), 2)
    for x, half, height in ((58, 22, 38), (-70, 18, 24), (-10, 70, 11)):
        _breaker(layer, LIGHTHOUSE + x, 182, half, height)
    return layer


def _breaker(layer: Picture, x: int, foot: int, half: int, height: int) -> None:
    """A plume of spray, which frays and bends to the left as it rises."""
    rise = (foot - layer.ys) / height
    body = 1 - rise - abs(layer.across(x) + rise ** 2 * half * 0.5) ** 1.5 / half ** 1.5
    body += noise(layer, 3, 12, x) * 0.22 + noise(layer, 1, 1, x) * 0.25 * rise
    layer.shade((body > 0) & (layer.ys < foot + noise(layer, 9, 1, x) * 3),
                (GALE[14], SEA[8], SEA[7]), body * 3.2 + noise(layer, 2, 8, foot) * 0.6)


def _sea_arch(layer: Picture, x: int) -> None:
    rock = layer.blank()
    for along, top, half in ((0, 116, 38), (66, 130, 8), (92, 148, 5)):
        reach = half + (rock.ys - top) * 0.14 + noise(rock, 20, 6, top) * 2.5
        rock.shade((abs(rock.across(x + along)) < reach) & (rock.ys > top + ridge(rock, 16, 1) * 3),
                   GALE[6:9], 1.2 + rock.across(x + along) / reach * 0.6 + noise(rock, 4, 16, 2))
    arch(rock, x - 10, 136, 28, 50, CLEAR)
    layer.paste(rock)


def _barque(layer: Picture, x: int, y: int) -> None:
    layer.polygon([(x - 20, y - 7), (x + 22, y - 4), (x + 15, y + 1), (x - 16, y + 1)], GALE[5])
    for along, height in ((-10, 26), (1, 33), (12, 27)):
        layer.line([(x + along, y - 4), (x + along - height / 5, y - 4 - height)], GALE[5])
        for rise in range(9, height - 2, 8):
            layer.ellipse(x + along - rise / 5 - 1, y - 3 - rise, 5.5 - rise / 12, 3, GALE[7])
    layer.line([(x + 30, y - 9), (x + 20, y - 5)], GALE[5])


def _lighthouse(layer: Picture, x: int, foot: int) -> None:
    lamp = foot - 90
    out = abs(layer.across(x))
    beam: Field = 1 - out / 210 - (abs(layer.ys - lamp) / (3 + out * 0.09)) ** 4
    layer.shade(beam + noise(layer, 50, 1, 2) * 0.25 > 0.3, GALE[8:15], beam * 9 - 2)
    for y in range(lamp + 10, foot + 4):
        half = round(7 + ((y - lamp) / 90) ** 2 * 7)
        band = (0x4C3C44, 0x6C4448, 0x8C5450) if (y - lamp) // 16 % 2 else GALE[9::3]
        cylinder(layer, x - half, y, half * 2, 1, band)
    for y in (22, 44, 68):
        layer.rect(x, lamp + y, 2, 4, GALE[2])
    layer.ellipse(x, lamp - 5, 7.5, 6, GALE[2])
    layer.rect(x - 1, lamp - 15, 1, 5, GALE[2])
    cylinder(layer, x - 6, lamp - 5, 12, 11, (OILSKIN[2], OILSKIN[3], 0xFFFCE0))
    layer.stamp(x - 11, lamp + 4, "x" * 22 + " x..x..x..x..x..x..x..x" * 2 + " " + "x" * 22 + " .."
                + "x" * 18 + " ..." + "x" * 16, {"x": GALE[2]})
    layer.rect(x - 42, foot - 12, 26, 14, GALE[11])
    layer.polygon([(x - 45, foot - 11), (x - 39, foot - 20), (x - 19, foot - 20),
                   (x - 14, foot - 11)], GALE[3])
    layer.rect(x - 37, foot - 24, 3, 5, RUST[0])
    layer.stamp(x - 37, foot - 8, "xx.....xx.....xx " * 3, {"x": OILSKIN[3]})


def _wave(layer: Picture, line: int, length: int, ramp: Ramp) -> None:
    """Crests that lean with the wind, and foam that trails down their backs."""
    count = round(layer.width / length)
    phase = (layer.xs * count / layer.width + noise(layer, length * 1.3, np.inf, line) * 0.4
             + line * 0.37) % 1
    rise = np.where(phase < 0.35, phase / 0.35, (1 - phase) / 0.65) ** 1.7
    rise *= 0.8 + noise(layer, length, np.inf, line + 1) * 0.35
    height = 3 + length ** 0.5 * 0.7
    depth = layer.ys - line + rise * height + noise(layer, length / 9, np.inf, line) * 0.7
    grain = noise(layer, length / 3, 1.3, line + 2)
    lee = np.clip((0.35 - phase) * 9 + depth / height * 0.7, 0, 1) * rise
    layer.shade(depth > 0, ramp[:3], 2.5 - depth / height * 0.9 + grain * 0.55 - lee)
    foam = (rise - 0.25) * height * (0.7 + grain * 0.9)
    layer.fill((depth > 0) & (depth < foam), ramp[3])
    layer.fill((depth > grain * 2 - 1) & (depth < foam - 3) & (rise > 0.5), ramp[4])


def _waves(width: int, lines: tuple[int, ...], length: int, ramp: Ramp) -> Picture:
    layer = Picture(width, lines[-1] - lines[0] + 50, lines[0] - 24, wraps=True)
    for line in lines:
        _wave(layer, line, length, ramp)
    layer.rect(0, layer.top + layer.height - 1, width, 1, ramp[0])
    return layer


def _channel() -> Picture:
    layer = Picture(1280, 80, 186, wraps=True)
    _wave(layer, 224, 116, SEA[3:])
    for x in (260, 940):
        layer.line([(x - 6, 230), (x - 6, 208), (x + 5, 227)], SEA[2], 2)
        layer.ellipse(x - 2, 221, 3, 4, SEA[2])
        layer.polygon([(x - 10, 208), (x - 8, 199), (x - 1, 206)], SEA[2])
        layer.polygon([(x - 11, 230), (x + 9, 225), (x + 13, 242), (x - 8, 242)], SEA[2])
    _wave(layer, 240, 128, SEA[3:])
    layer.rect(0, 265, 1280, 1, SEA[3])
    return layer
