"""A tower of arcades beside a huge moon. More of it shows as he climbs."""

import math
from random import Random

import numpy as np

from ..brushes import arch, cylinder
from ..common1.colours import dither, graded, mix, shrunk, tint
from ..common1.landscape import cumulus, grove, plant, sky, skyline, swell
from ..noise import noise
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .ageing import break_off, crane, creeper, ledge, scaffold, snow_on
from .distance import hill, lawn, light, recede
from .season import LAMP, Aspect
from .tower import clock_tower
from .trees import topiary, tree

SKIES = ((0x1C2C58, 0x244470, 0x306488, 0x48889C, 0x78B4B4),
         (0x281C48, 0x40285C, 0x643868, 0x945070, 0xC87C74),
         (0x141C48, 0x202C68, 0x344888, 0x506CAC, 0x809CD0))
MOONS = ((0xA8CCC4, 0xBCDCCC, 0xD0E8D4, 0xE8F8E0), (0xDC9C6C, 0xE8B078, 0xF4C488, 0xFCDCA0),
         (0xA4B8E0, 0xB8C8EC, 0xCCDCF4, 0xE8F0FC))
MOON, RADIUS = (390, 122), 104
AXIS, FOOT, STOREY, STOREYS = 310, 262, 46, 9


def draw(season: Aspect) -> list[Layer]:
    stops = SKIES[season.age]
    return [Layer(_sky(season, stops), (0, 0.01)), Layer(_clouds(stops), (0.015, 0.09), drift=-3),
            Layer(_tower_hill(season, stops), (0.03, 0.17)),
            Layer(_wood(season, stops), (0.25, 0.3))]


def _sky(season: Aspect, stops: Ramp) -> Picture:
    ramp, tones, random = graded(stops, 3), MOONS[season.age], Random(6)
    picture = sky(ramp[:-3], 290, MOON, 1)
    across, down = picture.across(MOON[0]), picture.ys - MOON[1]
    reach = np.hypot(across, down)
    for ring in (6, 16, 32, 56):
        picture.step(reach + dither(picture) * ring / 3 < RADIUS + ring, ramp, 1)
    for i in range(130):
        picture.stamp(random.randrange(640), random.randint(-34, 210),
                      "..o.. ..o.. ooxoo ..o.. ..o.." if i % 16 == 0 else "xo"[i % 3 > 0],
                      {"x": tones[3], "o": stops[4]})
    seas = noise(picture, 46, 38, 8) + noise(picture, 15, 13, 2) * 0.4
    picture.shade(reach < RADIUS, tones, 2.4 + np.clip(seas * 2, -0.9, 0.5) + dither(picture) * 0.4
                  + (across - down) / 230 * (reach / RADIUS) ** 3 * 1.6)
    for _ in range(17):
        turn, out = random.uniform(0, math.tau), random.random() ** 0.5 * (RADIUS - 16)
        x, y, size = MOON[0] + math.cos(turn) * out, MOON[1] + math.sin(turn) * out, 3 + out % 7
        picture.ellipse(x - 1, y + 1, size, size * 0.9, tones[3])
        picture.ellipse(x, y, size, size * 0.9, tones[0])
        picture.ellipse(x - 1, y + 1, size - 1, size * 0.9 - 1, tones[1])
    return picture


def _clouds(stops: Ramp) -> Picture:
    """Those above the picture come down into it as he climbs."""
    layer = Picture(900, 420, -180, wraps=True)
    ramp = (stops[1], stops[2], mix(stops[2], stops[3], 0.6), mix(stops[3], stops[4], 0.6))
    for x, y, width, height in ((480, 206, 250, 40), (110, 160, 190, 34), (760, 120, 150, 24),
                                (150, 50, 120, 18), (640, -20, 170, 26), (300, -110, 130, 20)):
        plant(layer, cumulus(width, height, ramp, x), x, y)
    return layer


def _storey(tower: Picture, number: int, season: Aspect) -> list[tuple[int, int, int]]:
    """Returns the middle, sill and width of each arch."""
    half, top = 58 - number * 4, FOOT - (number + 1) * STOREY
    cylinder(tower, AXIS - half, top, half * 2, STOREY, season.stone[:4])
    arches = []
    for turn in (-1.04, -0.52, 0, 0.52, 1.04):
        width = round(half * 0.32 * math.cos(turn))
        x = round(AXIS + math.sin(turn) * half)
        arch(tower, x - width // 2 - 1, top + 11, width + 2, 29, season.stone[3 + (turn > 0)])
        is_open = season.is_ruined and number > 1 and abs(turn) < 1
        arch(tower, x - width // 2, top + 12, width, 28, CLEAR if is_open else 0x30304C)
        arches.append((x, top + 40, width))
    for x in range(AXIS - half - 2, AXIS + half, 5):
        tower.rect(x, top + 3, 2, 3, season.stone[3])
    ledge(tower, AXIS - half - 4, top, half * 2 + 8, season)
    return arches


def _tower_hill(season: Aspect, stops: Ramp) -> Picture:
    layer = Picture(768, 580, -230, wraps=True)
    tower, top = layer.blank(), FOOT - STOREY * STOREYS
    arches = [each for number in range(season.pick(6, STOREYS, 8))
              for each in _storey(tower, number, season)]
    creeper(tower, season, FOOT, season.pick(0, 170, 260), 3)
    if season.is_new:
        break_off(tower, [(AXIS - 16, -20), (AXIS + 10, 40), (AXIS + 46, 110)])
        scaffold(tower, AXIS - 66, AXIS + 66, 110, FOOT, 22)
        scaffold(tower, AXIS - 44, AXIS + 44, -44, 122, 22)
        scaffold(tower, AXIS - 22, AXIS + 22, top + 42, -32, 22)
        crane(tower, AXIS + 44, 110, 76, 56, season)
        crane(tower, AXIS, top + 52, 60, 50, season)
    elif season.is_ruined:
        break_off(tower, [(AXIS - 34, -110), (AXIS - 12, -80), (AXIS, 20), (AXIS + 22, 60),
                          (AXIS + 54, 130)])
    else:
        for tone, half in enumerate((27, 20, 9)):
            tower.polygon([(AXIS + tone * 6 - half, top), (AXIS + tone * 6 + half, top),
                           (AXIS, top - 66)], season.copper[tone + 1])
    snow_on(tower, season)
    hill(layer, 236, 1, season.stone[1], season.stone[2])
    plant(layer, shrunk(clock_tower(season), 3), 590, 250)
    tint(layer, stops[4], 0.4)
    layer.paste(tower)
    depth = layer.ys - 280 + 28 * np.exp(-(layer.across(AXIS) / 150) ** 2)
    lawn(layer, depth, season)
    grove(layer, [tree(36, season, 3), tree(30, season, 2), topiary(44, season, 0)], depth, 24,
          14, 1)
    light(layer, mix(stops[4], 0xFFFFFF, 0.35))
    recede(layer, stops[2], 0.36, 284, 34)
    for i, (x, sill, width) in enumerate(arches):
        if season.age == 1 and i * i % 7 < 2 and width > 6:
            arch(layer, x - width // 2 + 2, sill - 24, width - 4, 24, mix(LAMP, stops[3], 0.4))
        elif season.is_new and i % 3 == 0 and sill > 130:
            layer.rect(x - 1, sill - 20, 3, 4, LAMP)
    return layer


def _wood(season: Aspect, stops: Ramp) -> Picture:
    layer = Picture(704, 220, 160, wraps=True)
    depth = swell(layer, 308, ((2, 8, 0), (5, 3, 1)))
    lawn(layer, depth, season)
    for x, picture in ((60, tree(124, season, 3)), (170, topiary(84, season, 0)),
                       (480, topiary(66, season, 0)), (570, tree(104, season, 6, True))):
        plant(layer, picture, x, skyline(layer, depth, x) + 5)
    light(layer, mix(stops[4], 0xFFFFFF, 0.2))
    recede(layer, stops[1], 0.35, 326)
    return layer
