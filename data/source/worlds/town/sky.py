"""Skies, clouds and water, in canvas lines with the camera at the floor."""

from collections.abc import Mapping
from random import Random

import numpy as np

from ..noise import noise
from ..picture import Colour, Picture, Point, Ramp
from .distance import by_line, dither


def gradient(ramp: Ramp, tones: Mapping[int, float], light: Point, shine: float) -> Picture:
    """A sky from the first line of `tones` to the last, `shine` tones lighter round `light`."""
    top, bottom = min(tones), max(tones)
    sky = Picture(640, bottom - top, top, wraps=True)
    reach = np.hypot(sky.across(light[0]) / 1.7, sky.ys - light[1])
    field = by_line(sky, tones) + shine / (1 + (reach / 62) ** 2) ** 2
    sky.shade(~sky.opaque, ramp, field + noise(sky, 110, 6, 1) * 0.16 + dither(sky) * 0.45)
    sky.rect(0, top, sky.width, 1, ramp[int(tones[top])])
    sky.rect(0, bottom - 1, sky.width, 1, int(sky.pixels[-1, 0]))
    return sky


def stars(sky: Picture, bottom: int, count: int, ramp: Ramp) -> None:
    """They thin out towards the line `bottom`. Takes three tones."""
    random = Random(count)
    for i in range(count):
        x = random.randrange(sky.width)
        y = sky.top + 3 + random.random() ** 1.4 * (bottom - sky.top)
        if i % 17 == 0:
            sky.stamp(x - 1, y - 1, ".0. 020 .0.", {"0": ramp[0], "2": ramp[2]})
        else:
            sky.dot(x, y, ramp[i % 3 == 0])


def cumulus(layer: Picture, foot: Point, size: float, ramp: Ramp, random: Random) -> None:
    """Tiers of puffs, each lit along its upper right. Takes four tones."""
    for rise, spread in ((0.62, 0.45), (0.34, 0.95), (0.08, 1.5)):
        tier = Picture(int(size * 4.4), int(size * 1.5))
        for i in range(13):
            along = (i - 6 + random.uniform(-0.5, 0.5)) / 6
            radius = size * random.uniform(0.16, 0.34) * (1.15 - abs(along) * 0.6)
            tier.ellipse(size * (2.2 + along * spread),
                         size * (1.25 - rise + along * along * rise * 0.45) - radius * 0.3,
                         radius * 1.3, radius, ramp[1])
        tier.ellipse(size * 2.2, size * (1.36 - rise), size * spread * 1.1, size * 0.13, ramp[1])
        tier.fill(tier.edge(-2, int(size / 9) + 1) & (rise < 0.1), ramp[0])
        tier.fill(tier.edge(int(size / 12), -int(size / 5)), ramp[2])
        tier.fill(tier.edge(2, -int(size / 16) - 1), ramp[3])
        layer.paste(tier, int(foot[0] - size * 2.2), int(foot[1] - size * 1.4))


def cloud_bank(layer: Picture, y: int, size: int, ramp: Ramp, seed: int) -> None:
    """Cloud from about line `y` to the bottom of the layer. Takes four tones."""
    random = Random(seed)
    layer.rect(0, y - size // 4, layer.width, layer.height, ramp[1])
    for x in random.sample(range(0, layer.width, size * 2), layer.width // (size * 2)):
        cumulus(layer, (x + random.uniform(-9, 9), y + random.uniform(-0.1, 0.3) * size),
                size * random.uniform(0.8, 1.3), [ramp[1], *ramp[1:]], random)


def streaks(layer: Picture, lines: tuple[int, int], ramp: Ramp, seed: int) -> None:
    """Long, thin clouds between two lines, lit from below. Takes two tones."""
    cloud = layer.blank()
    inside = by_line(layer, {lines[0]: -1, lines[0] + 14: 0, lines[1] - 14: 0, lines[1]: -1})
    cloud.fill(noise(layer, 150, 9, seed) + noise(layer, 30, 3, seed + 1) * 0.3 + inside > 0.45,
               ramp[0])
    cloud.fill(cloud.edge(2, 2), ramp[1])
    layer.paste(cloud)


def water(layer: Picture, y: int, ramp: Ramp) -> None:
    """Below line `y` it mirrors what is above, broken by ripples. Takes three tones."""
    shore = y - layer.top
    layer.rect(0, y, layer.width, layer.height, ramp[1])
    ripples = noise(layer, 16, 1, y)
    for depth in range(min(layer.height - shore - 1, shore // 2)):
        mirrored = np.roll(layer.pixels[shore - 1 - depth * 2], (0, 2, 0, -1, 1, -2)[depth % 6])
        shown = (mirrored > 0) & (ripples[shore + depth] > depth / 22 - 0.9)
        layer.pixels[shore + depth, shown] = mirrored[shown]
    open_water = (layer.ys >= y) & (layer.ys < layer.top + layer.height - 1)
    layer.fill(open_water & (ripples > 0.72), ramp[2])
    layer.rect(0, y, layer.width, 1, ramp[0])


def birds(layer: Picture, x: int, y: int, colour: Colour) -> None:
    for i, (dx, dy) in enumerate(((0, 0), (13, -6), (22, 4), (37, -3), (49, 7))):
        layer.stamp(x + dx, y + dy, ("x...x .x.x. ..x..", "..... xx.xx ..x..")[i % 2],
                    {"x": colour})
