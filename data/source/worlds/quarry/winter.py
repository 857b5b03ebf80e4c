"""Snow, and the trees that stand in it."""

import numpy as np

from ..noise import noise
from ..picture import Picture, Ramp
from .palette import SNOW


def snowed_on(picture: Picture, depth: int) -> Picture:
    """Snow lies on whatever is wide and faces the sky."""
    wide = picture.opaque & picture.moved(picture.opaque, 1, 0)
    tops = wide & (np.cumsum(picture.opaque, axis=0) == 1)
    lumps = noise(picture, 7, 99, 1) * depth / 2
    for line in range(-depth, 2):
        picture.fill(picture.moved(tops, 0, line) & (lumps - depth / 1.5 <= line),
                     SNOW[1 if line == 1 else 2 if line == 0 else 3])
    return picture


def fir(height: int, needles: Ramp, snow: Ramp) -> Picture:
    """Each ramp takes three tones."""
    picture = Picture(height * 5 // 8 + 2, height)
    x, tiers = picture.width / 2, 3 + height // 24
    ragged = noise(picture, 3, 99, height) * height / 50
    picture.rect(x - height / 40 - 0.5, height * 0.8, height / 20 + 1, height, needles[0])
    for tier in reversed(range(tiers)):
        foot, tall = 1 + height * 0.88 * (tier + 1.3) / (tiers + 0.3), height * 1.5 / tiers
        tall = min(tall, foot - 1)
        across = picture.across(x - 0.5) / (height * 0.3 * (tier + 1.2) / (tiers + 0.2))
        down = (picture.ys - foot + tall) / tall
        bough = (abs(across) < down) & (picture.ys < foot + ragged - across ** 2 * 2)
        picture.shade(bough, needles, 1.4 + across + ragged * 0.3)
        picture.shade(bough & (down < 0.68 + ragged / tall * 1.5 + abs(across) * 0.16), snow,
                      1.7 + across * 2)
    return picture
