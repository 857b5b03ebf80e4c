"""The Milky Way, the train sheds, and steam from the platforms below."""

from random import Random

import numpy as np

from ..brushes import arch, cylinder
from ..noise import noise
from ..picture import Picture
from ..town import sky
from ..town.distance import distant, dither, fade
from ..town.forms import ball, cone, lattice
from ..town.palette import FLAME, PAPER
from ..town.skyline import roofline
from ..world import Layer
from .palette import PAINT, PANES, STEAM
from .props import fanlight, landmark

NIGHT = (0x3C4884, 0x40528E, 0x445C98, 0x4866A0, 0x4E72A8, 0x587EAE, 0x648AB4, 0x7498B8, 0x88A6BC)
FAR = (0x46609C, 0x4E6AA2, 0x5A76A8, 0x7488AC, 0x9CA0AC, 0xC8BCAC)


def draw() -> list[Layer]:
    return [Layer(_sky(), (0, 0.03)), Layer(_town(), (0.06, 0.05)), Layer(_sheds(), (0.18, 0.1)),
            Layer(_steam(896, 318, 30), (0.26, 0.13), drift=5), Layer(_ribs(), (0.38, 0.17)),
            Layer(_steam(768, 362, 44), (0.46, 0.19), drift=9)]


def _sky() -> Picture:
    night = sky.gradient(NIGHT, {-50: 0.4, 70: 2.4, 170: 5.4, 230: 8}, (320, 230), 1)
    off_axis = night.ys - 130 + night.xs * 0.26 + noise(night, 60, 40, 5) * 10
    clumps = 2.6 + noise(night, 26, 14, 2) + noise(night, 7, 5, 3) * 0.7
    rift = np.exp(-((off_axis + noise(night, 22, 12, 4) * 14) / 6) ** 2) * 1.3
    # It fades out at both sides, where the sky repeats.
    dust = (np.exp(-(off_axis / 36) ** 2) * clumps - rift) * np.sin(night.xs * np.pi / 640) ** 0.5
    for level in (0.7, 1.5, 2.3):
        night.step((dust + dither(night) * 0.8 > level) & (night.ys > night.top), NIGHT, 1)
    sky.stars(night, 180, 380, (NIGHT[8], 0xB8CCE4, PAPER[4]))
    return night


def _town() -> Picture:
    layer = Picture(1024, 160, 90, wraps=True)
    roofline(layer, 204, (NIGHT[6], NIGHT[6]), NIGHT[8], 12)
    layer.paste(distant(landmark(), FAR), 290, 92)
    roofline(layer, 228, FAR[1:], FAR[4], 2)
    layer.rect(0, 244, 1024, 6, FAR[2])
    return layer


def _sheds() -> Picture:
    """Glass vaults, and an express that leaves by the viaduct."""
    layer = Picture(1120, 150, 176, wraps=True)
    for x, radius in ((0, 48), (96, 72), (240, 48), (700, 64), (828, 64)):
        layer.paste(fanlight(radius), x, 272 - radius)
        cone(layer, (x + radius, 273 - radius), 3, 16, PAINT[1:5])
        layer.rect(x, 272, radius * 2, 60, PANES[4])
        for post in range(x, x + radius * 2 + 1, 16):
            layer.rect(post - 1, 272, 3, 60, PAINT[2])
    for left, right in ((336, 700), (956, 1120)):
        layer.rect(left, 270, right - left, 60, FAR[0])
        for x in range(left + 6, right - 20, 28):
            arch(layer, x, 278, 20, 50, NIGHT[7])
    _express(layer, 400, 270)
    return fade(layer, NIGHT[4], {250: 0.5, 324: 0.88})


def _express(layer: Picture, x: int, y: int) -> None:
    for left in range(x, x + 180, 45):
        layer.rect(left, y - 17, 43, 14, PAINT[1])
        layer.rect(left + 2, y - 19, 39, 2, PAINT[0])
        for dx in range(3, 40, 8):
            layer.rect(left + dx, y - 14, 5, 5, FLAME[3])
    for dx in range(6, 226, 11):
        layer.ellipse(x + dx, y - 3, 3.5, 3.5, PAINT[0])
    for dx, top, width in ((181, 22, 13), (194, 16, 34), (204, 20, 5), (220, 25, 5)):
        layer.rect(x + dx, y - top, width, top - 4, PAINT[0])
    layer.rect(x + 184, y - 19, 6, 5, FLAME[2])
    for i in range(15, -1, -1):
        size = 3 + 8 * np.sin(i / 5.3) * (0.8 + i % 3 / 8)
        ball(layer, (x + 221 - i * i * 0.35 - i * 5, y - 29 - i ** 0.5 * 7), size * 1.3, size,
             PAPER[2:])


def _steam(width: int, y: int, size: int) -> Picture:
    layer = Picture(width, size * 2 + 12, y - size * 3 // 2, wraps=True)
    sky.cumulus(layer, (width // 3, y), size * 1.1, STEAM, Random(size))
    sky.cloud_bank(layer, y, size * 3 // 4, STEAM, size)
    return fade(layer, NIGHT[5], {0: 0.4})


def _ribs() -> Picture:
    """The bare trusses of a vault that is still being built."""
    layer = Picture(1280, 220, 150, wraps=True)
    for x in (60, 860):
        dx, dy = layer.across(x), 350 - layer.ys
        reach, turn = np.hypot(dx, np.maximum(dy, 0)), np.arctan2(np.maximum(dy, 0), dx)
        web = (abs(reach - 158 - abs(turn * 9 % 1 - 0.5) * 28) < 1.3) & (dy > 0)
        layer.fill(web | (abs(reach - 157) < 2) | (abs(reach - 173) < 2), PAINT[1])
        layer.fill(abs(reach - 174.5) < 0.6, PAINT[4])
        cone(layer, (x, 176), 4, 22, PAINT[1:5])
    for x in (640, 1140):
        lattice(layer, (x, 250), (3, 6), 120, PAINT[1:4])
        cylinder(layer, x - 22, 258, 24, 4, PAPER[1:3])
        ball(layer, (x + 7, 262), 3, 3, FLAME[2:])
    return fade(layer, NIGHT[4], {0: 0.5})
