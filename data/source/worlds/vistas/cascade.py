"""A water garden in soft rain: a stair of falls below a temple, with fountains and willows."""

import numpy as np

from ..brushes import arch, curve, cylinder
from ..common1.colours import graded, mix, shrunk, tint
from ..common1.landscape import cumulus, grove, plant, sky, swell
from ..noise import noise, noise_at
from ..picture import Picture, Ramp
from ..world import Layer
from .ageing import break_off, creeper, ledge, scaffold, snow_on
from .distance import hill, lawn, recede
from .season import TIMBER, Aspect
from .tower import clock_tower
from .trees import topiary, tree, willow

SKIES = ((0x5C88A4, 0x7CA8B8, 0xA0C8C8, 0xC8E4D4, 0xECF8E0),
         (0x50608C, 0x7884A4, 0xB0A8B4, 0xE8C8AC, 0xFCE8B8),
         (0x485C88, 0x6880A8, 0x90A8C4, 0xB8CCDC, 0xE0ECF4))
HAZES = (0xA4D0CC, 0xB8ACB0, 0xA0B8D4)
WATERS = ((0x4898C0, 0x78C8E0, 0xB8ECF0, 0xF8FFFF), (0x407488, 0x68A0A8, 0xA8D0CC, 0xECF4E4),
          (0x68A0D0, 0x98CCEC, 0xC8ECFC, 0xFFFFFF))
RAINBOW = (0xB080E0, 0x70A0F0, 0x70E0A0, 0xF8F080, 0xFFB070, 0xFF7880)
AXIS, BROW, LAKE = 400, 92, 204


def draw(season: Aspect) -> list[Layer]:
    stops, haze = SKIES[season.age], HAZES[season.age]
    return [Layer(_sky(season, stops), (0, 0.02)), Layer(_clouds(stops), (0.01, 0.02), drift=-4),
            Layer(_hillside(season, haze), (0.025, 0.06)),
            Layer(_bank(season, haze), (0.22, 0.14))]


def _sky(season: Aspect, stops: Ramp) -> Picture:
    """The rainbow fades by autumn, and in winter is a halo of ice."""
    ramp = graded(stops, 3)
    picture = sky(ramp, 170, (330, 130), 3)
    shower = noise_at((picture.xs + picture.ys * 0.3) / 80, picture.ys * 0, 8, 5) > 0.05
    rain = noise_at(np.floor(picture.xs + picture.ys * 0.3), picture.ys / 22, 640, 2) > 0.8
    picture.step(shower & rain & (abs(picture.ys - 75) < 90), ramp, season.pick(1, 1, 0))
    band = (np.hypot(picture.across(320), picture.ys - 250) - 204) / 4
    for i, colour in enumerate(RAINBOW):
        tint(picture, season.pick(colour, colour, 0xFFFFFF),
             (band // 1 == i) * season.pick(0.6, 0.14, 0.07 * (3 - abs(i - 2))))
    return picture


def _clouds(stops: Ramp) -> Picture:
    layer = Picture(768, 110, -30, wraps=True)
    ramp = (stops[0], mix(stops[0], stops[1], 0.6), mix(stops[1], stops[2], 0.4), stops[2])
    for x, y, width, height in ((90, 34, 260, 56), (390, 16, 220, 40), (620, 44, 200, 46)):
        plant(layer, cumulus(width, height, ramp, x), x, y)
    return layer


def _temple(season: Aspect) -> Picture:
    temple, stone = Picture(72, 66), season.stone
    if season.is_new:
        for x in range(14, 59, 11):
            temple.line(curve((x, 28), (x, 9), (36, 8)), TIMBER[1])
    else:
        temple.ellipse(36, 28, 22, 20, season.copper[1])
        temple.ellipse(41, 25, 14, 15, season.copper[2])
        cylinder(temple, 34, 2, 4, 7, stone[2:])
    cylinder(temple, 12, 28, 48, 7, stone[1:])
    for x in (13, 20, 29, 39, 48, 55):
        cylinder(temple, x, 35, 4, 25, stone[1:])
    temple.fill((temple.ys > 34) & temple.coloured(*season.copper), 0)
    ledge(temple, 10, 27, 52, season)
    cylinder(temple, 8, 60, 56, 6, stone[1:])
    if season.is_new:
        scaffold(temple, 48, 68, 22, 66, 10)
    if season.is_ruined:
        break_off(temple, [(28, 0), (38, 26), (46, 44), (60, 52)], 3)
    snow_on(temple, season)
    return temple


def _fountain(layer: Picture, x: int, foot: int, height: int, season: Aspect) -> None:
    """Its jets are low when it is new, and frozen in winter."""
    water, bowl = WATERS[season.age], foot - height // 3
    top = bowl - height * season.pick(0.5, 0.7, 0.4)
    for share in (-1, -0.55, 0.55, 1):
        layer.line(curve((x, bowl - 3), (x + share * height * 0.16, top * 2 - bowl),
                         (x + share * height * 0.36, bowl)), water[2 + (share > 0)])
    layer.rect(x - 1, top - 3, 2, bowl - top + 3, water[3])
    cylinder(layer, x - height // 16 - 1, bowl, height // 8 + 2, foot - bowl, season.stone[1:])
    half = height // 3
    layer.polygon([(x - half, bowl), (x + half, bowl), (x + half / 2, bowl + half / 3),
                   (x - half / 2, bowl + half / 3)], season.stone[2])
    ledge(layer, x - half, bowl - 1, half * 2, season)
    for dx in (-half - 1, -half + 2, half - 3, half):
        layer.rect(x + dx, bowl + 1, 1, foot - bowl - season.is_ruined * (dx % 5 + 4), water[2])


def _stair(layer: Picture, season: Aspect) -> None:
    """Terraces that widen as they come down, with the fall in the middle of each."""
    water, y = WATERS[season.age], BROW
    for step, drop in enumerate((16, 19, 22, 26, 29)):
        half, fall = 52 + step * 38, season.pick(9, 14, 14) + step * season.pick(6, 10, 10)
        terrace = layer.blank()
        terrace.rect(AXIS - half, y + 4, half * 2, drop - 4, season.stone[2])
        terrace.rect(AXIS - half, y, half * 2, 4, season.grass[2])
        for x in range(6, half - 10, 14 + step):
            for left in (AXIS + x, AXIS - x - 7 - step):
                arch(terrace, left, y + 9, 7 + step, drop - 9, season.stone[1])
        ledge(terrace, AXIS - half - 1, y + 4, half * 2 + 2, season)
        creeper(terrace, season, y + drop, drop * 2, step)
        layer.paste(terrace)
        down = layer.ys - y
        sheet = (abs(layer.across(AXIS)) < fall + down / 8) & (down >= 0) & (down < drop)
        ripple = noise(layer, 1.6, 26, step)
        tones = np.select([down < 3, down < 6, down > drop - 4 + ripple * 3], [1, 3, 3],
                          1.7 + ripple * 1.3)
        if season.is_ruined:
            tones = np.where(down < drop * (0.7 + noise(layer, 2, 99, step) * 0.5), tones + 0.7, 0)
        layer.shade(sheet, water, tones)
        for side in (-1, 1):
            plant(layer, topiary(24 + step * 3, season, 0), AXIS + side * (half - 7), y + 3)
        y += drop


def _hillside(season: Aspect, haze: int) -> Picture:
    layer = Picture(832, 290, 10, wraps=True)
    hill(layer, 146, 1, mix(haze, SKIES[season.age][0], 0.2), haze)
    plant(layer, shrunk(clock_tower(season), 3), 96, 170)
    depth = layer.ys - 186 + 92 * np.exp(-(layer.across(AXIS) / 190) ** 2)
    lawn(layer, np.minimum(depth, 40), season)
    grove(layer, [tree(34, season, seed) for seed in (2, 4, 3)], depth, season.pick(20, 20, 32),
          40, 3)
    tint(layer, haze, 0.36)
    plant(layer, _temple(season), AXIS, BROW + 1)
    _stair(layer, season)
    # The lake mirrors the hill, but ice does so only dimly.
    lake, shore = layer.blank(), LAKE - layer.top
    for line in range(shore, layer.height):
        lake.pixels[line] = np.roll(layer.pixels[2 * shore - line - 1], (0, 2, 1, -2)[line % 4])
    lake.fill((lake.ys >= LAKE) & (~lake.opaque | (noise(lake, 50, 1, 3) > 0.1)
                                   | (lake.ys > LAKE + 22)), WATERS[season.age][1])
    tint(lake, WATERS[season.age][1], season.pick(0.55, 0.55, 0.8))
    layer.paste(lake)
    for x in (AXIS - 130, AXIS + 130):
        _fountain(layer, x, LAKE + 6, 54, season)
    recede(layer, haze, 0.42, 226, 30)
    return layer


def _bank(season: Aspect, haze: int) -> Picture:
    layer = Picture(1024, 290, 50, wraps=True)
    for x, size in ((60, 190), (650, 150)):
        plant(layer, willow(size, season, x), x, 264)
    _fountain(layer, 840, 266, 96, season)
    rail = layer.blank()
    for x in range(0, rail.width, 8):
        rail.stamp(x, 250, ".123. ..2.. ..2.. .123. 11233 11233 .123. ..2.. .123. 11233",
                   dict(zip("123", season.stone[1:])))
    ledge(rail, -1, 247, rail.width + 1, season)
    if season.is_ruined:
        rail.fill(noise(rail, 50, np.inf, 4) > 0.3, 0)
    layer.paste(rail)
    lawn(layer, swell(layer, 260, ((4, 1, 0),)), season)
    recede(layer, mix(haze, season.grass[0], 0.1), 0.5, 270)
    return layer
