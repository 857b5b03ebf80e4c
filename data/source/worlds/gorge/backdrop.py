"""Thunderheads, the far wall with its falls and rainbow, the aqueduct, and stacks in the river."""

import numpy as np

from ..common1.building import wall
from ..common1.colours import fog, hazed, mix, shrunk, tint
from ..common1.landscape import cumulus, grove, plant, rock_face, sky, swell, waterfall
from ..common1.plants import shrub
from ..noise import noise, ridge
from ..picture import Picture
from ..world import Layer
from .aqueduct import arcade, snap
from .palette import CLOUD, LIMESTONE, NOON, PINE, RAINBOW, WATER
from .props import conifer

FAR, SPRAY = 0x5C98D4, 0xA0D0F0


def draw(tower: Picture) -> list[Layer]:
    return [Layer(sky(NOON, 170, (540, 10), 3), (0, 0.02)),
            Layer(_clouds(), (0.02, 0.03), drift=-2), Layer(_far_wall(), (0.05, 0.06)),
            Layer(_aqueduct(tower), (0.1, 0.09)), Layer(_stacks(), (0.3, 0.18))]


def _clouds() -> Picture:
    layer = Picture(960, 150, 4, wraps=True)
    for x, y, width, height in ((120, 130, 280, 110), (470, 150, 240, 76), (760, 120, 220, 92),
                                (380, 44, 90, 22), (600, 36, 60, 16)):
        plant(layer, cumulus(width, height, CLOUD, x), x, y)
    return layer


def _far_wall() -> Picture:
    layer = Picture(1000, 250, 30, wraps=True)
    lip = swell(layer, 114, ((2, 12, 2.4), (5, 5, 0))) + np.round(ridge(layer, 70, 2) * 1.6) * 8
    lip -= np.clip(70 - abs(layer.across(400)) * 0.8, 0, 60) // 12 * 12
    rock_face(layer, lip > 0, LIMESTONE[4:], (15, 48), 1)
    woods = [shrub(20, 9, PINE[2:6], seed) for seed in range(3)]
    grove(layer, woods, lip, 8, 2, 1)
    grove(layer, woods, lip, 15, 90, 2)
    tint(layer, FAR, 0.66)
    for x, width in ((130, 10), (262, 22), (560, 14), (590, 5), (830, 18)):
        top = layer.top + int(np.argmax(lip[:, x] > 0))
        plant(layer, hazed(waterfall(width, 236 - top, WATER, x), SPRAY, 0.25), x, 236)
    fog(layer, SPRAY, 212, 262, 3)
    _rainbow(layer, 330, 250, 186)
    return layer


def _rainbow(layer: Picture, x: int, y: int, radius: int) -> None:
    """Rock shows through it. The sky cannot, so there its colour is mixed in."""
    band = (radius - np.hypot(layer.across(x), layer.ys - y)) // 3
    layer.fill((band >= 0) & (band < len(RAINBOW)) & ~layer.opaque, mix(NOON[8], CLOUD[3], 0.3))
    strength = np.clip((y - 10 - layer.ys) // 22, 0, 4) * 0.11
    for number, colour in enumerate(RAINBOW):
        tint(layer, colour, strength * (band == number))


def _aqueduct(tower: Picture) -> Picture:
    layer = Picture(1152, 220, 80, wraps=True)
    bridge = arcade(48, 230)
    for x, half in ((330, 70), (760, 130), (1560, 90), (2000, 150)):
        snap(bridge, x, half)
    layer.paste(shrunk(bridge, 2), 0, 162)
    wall(layer, (574, 236, 52, 60), LIMESTONE, 6, (6, 3))
    plant(layer, shrunk(tower, 2), 600, 237)
    tint(layer, 0x94C0E4, 0.6)
    fog(layer, SPRAY, 226, 266, 5)
    return layer


def _stacks() -> Picture:
    layer = Picture(1200, 250, 110, wraps=True)
    layer.shade(layer.ys > 304, WATER[:3], 1.9 - (layer.ys - 304) / 30 + noise(layer, 22, 1.5, 2))
    rough, rock = noise(layer, 30, 14, 4) * 6, layer.blank()
    rock_face(rock, ~rock.opaque, LIMESTONE[3:], (16, 40), 7)
    for x, top, half in ((90, 190, 30), (150, 256, 22), (520, 236, 38), (850, 178, 24),
                         (905, 240, 30)):
        across = abs(layer.across(x))
        body = ((across < half + (layer.ys - top) * 0.12 + rough)
                & (layer.ys > top + (across / half) ** 3 * 12) & (layer.ys < 326))
        layer.pixels[body] = rock.pixels[body]
        layer.step(body & (layer.across(x) + rough < -half * 0.3), LIMESTONE, -2)
        layer.fill(body & ~layer.moved(body, -2, 1), LIMESTONE[7])
        plant(layer, conifer(34, 56, x), x + 4, top + 4)
        plant(layer, conifer(24, 36, x), x - 14, top + 6)
        for dx, dy in ((0, 9), (half * 0.6, 15), (-half * 0.7, 44), (half * 0.5, 70)):
            plant(layer, shrub(34, 15, PINE[1:6], x), x + dx, top + dy)
        plant(layer, cumulus(half * 4, 14, (*WATER[1:], WATER[3]), x), x, 331)
    fog(layer, WATER[0], 338, 354, 1)
    return hazed(layer, 0x6CA4D4, 0.52)
