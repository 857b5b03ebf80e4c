"""The nearer country, which passes too fast to be seen sharply.

Fine upright detail flickers at that speed, so all of this is long, level and sparse.
"""

from random import Random

import numpy as np

from ..brushes import rope
from ..noise import noise
from ..picture import Colour, Picture, Ramp


def smeared(layer: Picture, reach: int, seed: int) -> Picture:
    """Drags each pair of lines sideways by up to `reach`."""
    random = Random(seed)
    for line in range(0, layer.height, 2):
        pair = layer.pixels[line:line + 2]
        pair[:] = np.roll(pair, random.randint(-reach, reach), axis=1)
    return layer


def bank(layer: Picture, y: int, ramp: Ramp, seed: int) -> None:
    """Streaked ground from line `y` down. It runs through `ramp` and ends in its first tone."""
    bottom = layer.top + layer.height - 1
    tones = np.interp(layer.ys, (y, bottom), (len(ramp) - 0.5, 0.2))
    layer.shade(layer.ys > y + noise(layer, 150, 2, seed) * 3, ramp,
                tones + noise(layer, 110, 1.6, seed + 1) * 0.8)
    layer.rect(0, bottom, layer.width, 1, ramp[0])


def hedge(layer: Picture, y: int, height: int, ramp: Ramp, seed: int) -> None:
    """A blur of bushes that stand on line `y`. Takes three tones."""
    blur = layer.blank()
    crest = y - height * (0.55 + noise(blur, 120, np.inf, seed) * 0.45)
    depth = blur.ys - crest + noise(blur, 40, 1.5, seed + 1) * 4
    blur.shade((depth > 0) & (blur.ys < y + 6), ramp,
               2.6 - depth / height * 2.6 + noise(blur, 60, 2, seed + 2) * 0.7)
    layer.paste(blur)


def dashes(layer: Picture, lines: tuple[int, int], count: int, length: int,
           colour: Colour) -> None:
    """Flowers or glints, drawn out into lines. They come in drifts."""
    random = Random(colour)
    for _ in range(count):
        x, y = random.randrange(layer.width), random.randint(*lines)
        for _ in range(5):
            layer.rect(x + random.gauss(0, length * 1.5), y + random.randint(-4, 4),
                       random.randint(length // 2, length), 1, colour)


def telegraph(layer: Picture, lines: tuple[int, int], span: int, ramp: Ramp) -> None:
    """Poles between two lines, whose wires dip and rise as they pass. Takes three tones."""
    top, foot = lines
    for x in range(span // 3, layer.width, span):
        for y in (top + 5, top + 14):
            rope(layer, (x, y - 3), (x + span, y - 3), 17, ramp[2])
            layer.rect(x - 11, y, 27, 2, ramp[0])
            for along in (-10, -4, 7, 13):
                layer.rect(x + along, y - 3, 2, 3, ramp[2])
        layer.rect(x, top, 5, foot - top, ramp[0])
        layer.rect(x + 3, top, 2, foot - top, ramp[1])
