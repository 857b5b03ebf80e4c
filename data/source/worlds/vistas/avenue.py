"""The long avenue at sunset. His whole journey lies on the horizon, and the clock tower looms."""

import numpy as np

from ..brushes import block, cylinder
from ..common1.colours import graded, mix, tint
from ..common1.landscape import plant, swell
from ..picture import Picture, Ramp
from ..world import Layer
from .ageing import ledge, snow_on
from .distance import birds, lawn, light, recede, sunlit, wisps
from .horizon import journey
from .season import Aspect
from .tower import clock_tower
from .trees import topiary, tree

SKIES = ((0x7878C0, 0xC090C8, 0xF8ACB8, 0xFFD4A8, 0xFFF4C8),
         (0x704888, 0xC0607C, 0xF08860, 0xFCB858, 0xFFE898),
         (0x485098, 0x8070B0, 0xC890B8, 0xF4B4B0, 0xFFE0C8))
HAZES = (0xD8A8BC, 0xDC9878, 0xB4A0CC)
SUN, HORIZON = (350, 132), 166


def draw(season: Aspect) -> list[Layer]:
    stops, haze = SKIES[season.age], HAZES[season.age]
    return [Layer(_sky(stops, haze), (0, 0.03)), Layer(_tower(season, haze), (0.006, 0.05)),
            Layer(_far_side(season, haze), (0.12, 0.1)),
            Layer(_near_side(season, haze), (0.32, 0.17))]


def _sky(stops: Ramp, haze: int) -> Picture:
    picture = sunlit(stops, HORIZON + 10, SUN, 32)
    across, down = picture.across(SUN[0]), picture.ys - SUN[1]
    rays = np.sin(np.arctan2(down, across) * 15) > np.hypot(across, down) / 240 - 0.3
    picture.step(rays & (picture.ys > -30), graded(stops, 4), 1)
    wisps(picture, (18, 64), (mix(stops[0], stops[1], 0.7), stops[2], stops[3]))
    birds(picture, 200, 84, stops[0])
    land, ink = picture.blank(), mix(haze, stops[0], 0.42)
    journey(land, HORIZON, ink)
    land.fill(swell(land, HORIZON - 2, ((5, 1.5, 0),)) > 0, ink)
    recede(land, haze, 0, HORIZON, 16)
    picture.paste(land)
    return picture


def _tower(season: Aspect, haze: int) -> Picture:
    layer = Picture(704, 340, -36, wraps=True)
    plant(layer, clock_tower(season), 496, 300)
    light(layer, 0xF8D8D0)
    tint(layer, SKIES[season.age][0], 0.2)
    layer.fill(layer.edge(-1, 0) & layer.moved(layer.opaque, -3, 0), SKIES[season.age][3])
    recede(layer, haze, 0.12, 196)
    return layer


def _far_side(season: Aspect, haze: int) -> Picture:
    layer = Picture(384, 140, 140, wraps=True)
    for line, size, spacing, share in ((192, 20, 24, 0.74), (222, 40, 48, 0.66)):
        rank = layer.blank()
        lawn(rank, rank.ys - line, season)
        for i, x in enumerate(range(0, rank.width, spacing)):
            rank.polygon([(x - 2, line + 3), (x + 2, line + 3), (x - 14, line + 22),
                          (x - 34, line + 22)], season.grass[0])
            plant(rank, tree(size, season, (2, 4, 3, 6)[i % 4], i % 8 == 5), x, line + 4)
        light(rank, 0xFFDCC8)
        recede(rank, haze, share, line + 16, 30)
        layer.paste(rank)
    return layer


def _urn(season: Aspect) -> Picture:
    urn = Picture(28, 58)
    block(urn, 5, 30, 18, 28, season.stone[1:4])
    ledge(urn, 3, 28, 22, season)
    cylinder(urn, 11, 22, 6, 6, season.stone[1:])
    if not season.is_ruined:
        urn.ellipse(14, 17, 9, 7, season.stone[2])
        urn.ellipse(16, 16, 5, 5, season.stone[3])
        urn.ellipse(14, 8, 10, 4, season.blossom[2])
        ledge(urn, 3, 10, 22, season)
    snow_on(urn, season)
    return urn


def _near_side(season: Aspect, haze: int) -> Picture:
    layer = Picture(768, 230, 110, wraps=True)
    lawn(layer, layer.ys - 268, season)
    for i, x in enumerate(range(40, layer.width, 256)):
        plant(layer, tree(128, season, (2, 3, 4)[i], i == 1), x, 274)
        plant(layer, _urn(season), x + 128, 274)
        for side in (-1, 1):
            plant(layer, topiary(44, season, 0), x + 128 + side * 34, 274)
    light(layer, 0xFFDCC8)
    recede(layer, mix(haze, SKIES[season.age][0], 0.12), 0.54, 280)
    return layer
