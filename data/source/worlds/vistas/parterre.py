"""Knots of box at noon, before a manor that is built, lived in and left roofless."""

import numpy as np

from ..brushes import arch, cylinder
from ..common1.colours import mix, shrunk, tint
from ..common1.landscape import cumulus, grove, plant, swell
from ..noise import noise
from ..picture import CLEAR, Picture
from ..world import Layer
from .ageing import break_off, crane, creeper, ledge, scaffold, snow_on
from .distance import hill, lawn, recede, sunlit
from .season import LAMP, SNOW, TIMBER, Aspect
from .tower import clock_tower
from .trees import topiary, tree

SKIES = ((0x3080DC, 0x50A4EC, 0x84C8F4, 0xBCE4F8, 0xECFAFC),
         (0x2C6CA8, 0x4890BC, 0x84B8C8, 0xCCDCC8, 0xFCF4D4),
         (0x5874B0, 0x7C9CCC, 0xA8C0E0, 0xD0DCF0, 0xF0F4FC))
HAZES = (0xB4DCDC, 0xCCCCB4, 0xB4C4E4)
AXIS, TERRACE = 400, 166
# The middle, half width and eaves of each part of the house, from back to front.
RANGES = ((AXIS, 180, 116), (AXIS - 176, 30, 102), (AXIS + 176, 30, 102), (AXIS, 42, 98))
SLATE = (0x404868, 0x586488, 0x7884A4)


def draw(season: Aspect) -> list[Layer]:
    stops, haze = SKIES[season.age], HAZES[season.age]
    clouds = Picture(960, 130, wraps=True)
    ramp = (mix(stops[1], stops[3], 0.5), mix(stops[2], stops[4], 0.5), stops[4], 0xFFFFFF)
    for x, y, width, height in ((120, 96, 190, 66), (350, 40, 90, 24), (640, 80, 170, 54),
                                (850, 50, 110, 28)):
        plant(clouds, cumulus(width, height, ramp, x), x, y)
    return [Layer(sunlit(stops, 150, (520, 22), 11), (0, 0.02)),
            Layer(clouds, (0.012, 0.03), drift=-3), Layer(_estate(season, haze), (0.025, 0.06)),
            Layer(_yew_walk(season, haze), (0.25, 0.15))]


def _range(house: Picture, middle: int, half: int, eaves: int, season: Aspect) -> None:
    left, right = middle - half, middle + half
    roof = [(left - 2, eaves), (left + 11, eaves - 18), (right - 11, eaves - 18),
            (right + 2, eaves)]
    for x in range(left + 12, right - 12, 30):
        cylinder(house, x, eaves - 27, 6, 27, season.brick[1:4])
        ledge(house, x - 1, eaves - 28, 8, season)
    if season.is_new:
        house.line(roof, TIMBER[1])
        for x in range(left + 11, right - 10, 6):
            house.line([(x, eaves - 18), (x + (x - middle) * 9 / half, eaves)], TIMBER[2])
    elif not season.is_ruined:
        house.polygon(roof, SLATE[1])
        house.polygon([*roof[:2], (left + 15, eaves)], SLATE[0])
        house.line(roof[1:], SLATE[2])
        for x in range(left + 20, right - 16, 15):
            arch(house, x, eaves - 11, 6, 8, season.stone[3])
            house.rect(x + 2, eaves - 8, 2, 4, SLATE[0])
    house.rect(left - 3, max(eaves, 116), 3 * (half < 99), TERRACE - 116, season.brick[0])
    house.rect(left, eaves, half * 2, TERRACE - eaves, season.brick[3 - (half > 99)])
    house.rect(left, TERRACE - 18, half * 2, 18, season.stone[3 - (half > 99)])
    for y in range(eaves, TERRACE, 4):
        for x in (left, right - 3):
            house.rect(x, y, 3, 3, season.stone[3])
    for y in range(TERRACE - 14, eaves + 3, -16):
        for x in range(left + 6, right - 6, 12 if half > 99 else 14):
            is_lit = season.age == 1 and (x * 7 + y) % 5 < 2
            house.rect(x - 1, y - 1, 7, 12, season.stone[4])
            house.rect(x, y, 5, 10, LAMP if is_lit else season.pick(
                SLATE[1], SLATE[0], CLEAR if y < 140 else SLATE[0]))
            if not season.is_ruined:
                house.rect(x, y + 4, 5, 1, season.stone[2])
    ledge(house, left - 2, eaves, half * 2 + 4, season)


def _portico(house: Picture, season: Aspect) -> None:
    stone = season.stone
    if season.age == 1:
        house.ellipse(AXIS, 68, 17, 19, season.copper[1])
        house.ellipse(AXIS + 4, 65, 11, 14, season.copper[2])
        cylinder(house, AXIS - 3, 41, 6, 9, stone[1:])
        house.line([(AXIS, 41), (AXIS, 28)], stone[0])
        house.polygon([(AXIS, 28), (AXIS + 12, 31), (AXIS, 34)], season.blossom[2])
    cylinder(house, AXIS - 17, 68, 34, 30, stone[1:])
    ledge(house, AXIS - 19, 67, 38, season)
    for x in range(AXIS - 12, AXIS + 12, 7):
        arch(house, x, 73, 4, 9, stone[0])
    house.rect(AXIS - 32, 110, 64, 38, stone[0])
    for x in range(AXIS - 32, AXIS + 32, 12):
        cylinder(house, x, 110, 5, 38, stone[2:])
    house.polygon([(AXIS - 39, 110), (AXIS, 88), (AXIS + 39, 110)], stone[4])
    house.polygon([(AXIS - 28, 107), (AXIS, 92), (AXIS + 28, 107)], stone[2])
    house.ellipse(AXIS, 101, 3, 3, stone[0])
    ledge(house, AXIS - 36, 147, 72, season)
    arch(house, AXIS - 6, 151, 12, 15, stone[0])


def _manor(layer: Picture, season: Aspect) -> None:
    house = layer.blank()
    for middle, half, eaves in RANGES:
        _range(house, middle, half, eaves, season)
    _portico(house, season)
    creeper(house, season, TERRACE, season.pick(0, 44, 60), 6)
    if season.is_new:
        break_off(house, [(470, 40), (480, 112), (540, 130), (600, 140)])
        scaffold(house, 484, 612, 104, TERRACE, 16)
        scaffold(house, AXIS - 24, AXIS + 24, 52, 88, 12)
        crane(house, 556, 130, 66, 40, season)
    if season.is_ruined:
        break_off(house, [(250, 60), (270, 120), (300, 144), (335, 112), (345, 60), (395, 62),
                          (425, 92), (470, 84), (510, 136), (545, 100), (555, 66), (605, 124)])
    snow_on(house, season)
    layer.paste(house)


def _knots(layer: Picture, season: Aspect) -> None:
    """Square beds in perspective, each with a ring and a diamond of box."""
    down = np.maximum(layer.ys - 112, 1)
    across, away = abs(layer.across(AXIS)) / down / 1.15 - 0.06, 330 / down
    u, v = abs(across % 1 - 0.5), abs(away % 1 - 0.5)
    ground = layer.ys >= TERRACE + 8
    bed = ground & (across > 0) & (np.maximum(u, v) < 0.42)
    ring = np.hypot(u, v)
    layer.fill(ground, season.pick(0xF0E4C0, 0xE0C490, SNOW[2]))
    layer.fill(bed, season.grass[2])
    layer.fill(bed & (ring < 0.24), season.blossom[season.pick(2, 2, 4)])
    box = bed & ((np.maximum(u, v) > 0.36) | (abs(ring - 0.24) < 0.03) | (u + v < 0.08))
    if season.is_ruined:
        box &= noise(layer, 16, 6, 1) > -0.45
    height = season.pick(2, 3, 4)
    for up in range(height + 1):
        layer.fill(layer.moved(box, 0, -up), season.evergreen[3 if up == height else 1])


def _estate(season: Aspect, haze: int) -> Picture:
    layer = Picture(832, 290, 20, wraps=True)
    hill(layer, 134, 2, mix(haze, SKIES[season.age][1], 0.3), haze)
    plant(layer, shrunk(clock_tower(season), 3), 92, 156)
    ground = swell(layer, TERRACE - 8, ((1, 0, 0),))
    lawn(layer, ground, season)
    grove(layer, [tree(44, season, seed) for seed in (2, 3, 4)], ground, 30, 4, 2)
    tint(layer, haze, 0.3)
    _manor(layer, season)
    layer.rect(0, TERRACE, layer.width, 8, season.stone[2])
    layer.fill((abs(layer.ys - TERRACE - 5) < 2) & (layer.xs % 4 < 2), season.stone[0])
    ledge(layer, -1, TERRACE, layer.width + 1, season)
    _knots(layer, season)
    # He plays in front of the knots, so they are fainter than the house.
    tint(layer, haze, (layer.ys >= TERRACE + 4) * season.pick(0.52, 0.5, 0.66))
    recede(layer, haze, 0.34, 236)
    return layer


def _yew_walk(season: Aspect, haze: int) -> Picture:
    layer = Picture(720, 200, 140, wraps=True)
    top = season.pick(258, 250, 244) + noise(layer, 9, 99, 2) * season.pick(0.4, 0.8, 4)
    layer.shade(layer.ys > top, season.evergreen[:4],
                1.6 + noise(layer, 3, 2, 1) * 0.7 + (layer.ys < top + 5) * 1.6)
    snow_on(layer, season, 4)
    for i, x in enumerate(range(40, layer.width, 180)):
        plant(layer, topiary(96, season, i % 2 * 3), x, 268)
    recede(layer, mix(haze, season.evergreen[1], 0.15), 0.58, 272)
    return layer
