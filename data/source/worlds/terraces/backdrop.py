"""Racing cloud, buttes, and hills cut into terraces."""

import numpy as np

from ..common1.colours import fog, hazed, shrunk, tint
from ..common1.landscape import grove, plant, sky, skyline, streaks, swell
from ..common1.plants import broadleaf, shrub, spire_tree
from ..noise import noise, noise_at
from ..picture import Field, Picture
from ..world import Layer
from .palette import AFTERNOON, CLOUD, MAPLE, SANDSTONE, STRAW, WOOD

DUST = 0xE0C8A8
FAR = 0xC0A8A4


def draw(amphitheatre: Picture) -> list[Layer]:
    return [Layer(sky(AFTERNOON, 160, (600, 70), 4), (0, 0.02)),
            Layer(_clouds(), (0.02, 0.03), drift=-22), Layer(_buttes(), (0.035, 0.05)),
            Layer(_hill(amphitheatre), (0.06, 0.075)), Layer(_terraces(), (0.2, 0.12)),
            Layer(_windbreak(), (0.42, 0.2))]


def _clouds() -> Picture:
    layer = Picture(1024, 130, -6, wraps=True)
    streaks(layer, (18, 56, 98), CLOUD, 4)
    return layer


def _buttes() -> Picture:
    layer = Picture(960, 150, 64, wraps=True)
    flutes, ledges = noise(layer, 4, 40, 1), noise(layer, 300, 5, 2)
    for x, y, half in ((680, 126, 60), (90, 84, 44), (162, 98, 7), (236, 76, 22),
                       (274, 92, 5), (830, 96, 60)):
        across, down = layer.across(x), layer.ys - y
        reach = half + down * 0.08 + np.maximum(layer.ys - 134, 0) * 1.5 + ledges * 2
        cap = flutes.round() * 1.5 + (abs(across) > half * 0.7) * 5
        body = (abs(across) < reach) & (down > cap)
        layer.shade(body, SANDSTONE[4:8], 1.7 + np.clip(across / reach * 2, -0.9, 0.8)
                    + np.where(layer.ys < 134, flutes * 0.7, ledges * 0.8))
    layer.step((layer.ys // 3 % 9 == 2), SANDSTONE, 1)
    tint(layer, 0xC4B4B4, 0.72)
    fog(layer, DUST, 152, 190, 3)
    return layer


def _cut(layer: Picture, depth: Field, rise: int, seed: int) -> None:
    """Steps a hillside. Each terrace is a curved field over a wall."""
    level = depth + noise(layer, 70, rise * 2.5, seed) * rise * 0.6 * np.clip(depth / rise, 0, 1)
    share, number = level % rise / rise, np.floor(level / rise)
    crop = noise_at(layer.xs / layer.width * 8, number, 8, seed)
    layer.shade(depth > 0, STRAW[3:6], 1.7 + crop + share * 0.6)
    wall = (depth > 0) & (share > 0.58)
    layer.shade(wall, SANDSTONE[3:6], 0.2 + (share - 0.58) * 5 + noise(layer, 3, 2, seed) * 0.6)


def _hill(amphitheatre: Picture) -> Picture:
    layer = Picture(1000, 180, 80, wraps=True)
    depth = swell(layer, 190, ((2, 14, 5.1), (3, 5, 2.1)))
    _cut(layer, depth, 9, 1)
    plant(layer, shrunk(amphitheatre, 2), 470, skyline(layer, depth, 470) + 12)
    trees = [spire_tree(7, 22, WOOD, STRAW[2:6], 1, -2), shrub(16, 10, MAPLE[1:], 1)]
    grove(layer, trees, depth, 26, 36, 2)
    tint(layer, FAR, 0.5)
    fog(layer, DUST, 212, 250, 4)
    return layer


def _terraces() -> Picture:
    layer = Picture(1024, 150, 170, wraps=True)
    depth = swell(layer, 236, ((2, 18, 1), (5, 7, 2)))
    _cut(layer, depth, 16, 5)
    trees = [spire_tree(12, 44, WOOD, STRAW[2:], 2, -5), shrub(26, 14, MAPLE[1:], 2),
             broadleaf(36, 32, WOOD, MAPLE, 3, -0.08)]
    grove(layer, trees, depth, 44, 40, 3)
    tint(layer, 0xC8A898, 0.52)
    fog(layer, 0xD0B090, 272, 312, 6)
    return layer


def _windbreak() -> Picture:
    layer = Picture(1200, 200, 160, wraps=True)
    depth = swell(layer, 308, ((3, 9, 0), (7, 4, 1)))
    for x, height in ((100, 128), (136, 104), (166, 116), (700, 110), (734, 132)):
        plant(layer, spire_tree(26, height, WOOD, STRAW[2:6], x, -14), x,
              skyline(layer, depth, x) + 6)
    for x in (420, 980):
        plant(layer, broadleaf(104, 92, WOOD, MAPLE, x, -0.12), x, skyline(layer, depth, x) + 4)
    blades = noise_at((layer.xs - layer.ys * 0.9) / 1.5, layer.ys / 9, 800, 1)
    layer.shade(depth + blades * 6 > 0, STRAW[2:6],
                3 - depth / 22 + blades * 0.8 + noise(layer, 60, 8, 2) * 0.7)
    fog(layer, STRAW[2], 340, 356, 7)
    return hazed(layer, 0xB89888, 0.46)
