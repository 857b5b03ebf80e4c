"""A walled orchard in the early morning, with the clock tower far off on its hill."""

from ..brushes import arch, brickwork, cylinder, foliage
from ..common1.colours import mix, shrunk
from ..common1.landscape import grove, plant, skyline, swell
from ..noise import noise
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .ageing import break_off, creeper, ledge, snow_on
from .distance import birds, hill, lawn, recede, sunlit, wisps
from .season import BARK, GOLD, TIMBER, Aspect
from .tower import clock_tower
from .trees import tree

SKIES = ((0x60B0D0, 0x90D4DC, 0xC4ECD8, 0xF4F4C4, 0xFFFCE0),
         (0x5888C0, 0xA0B0C8, 0xF0C4A0, 0xFCDC98, 0xFFF4C8),
         (0x5868A8, 0x8890C8, 0xC4B4D8, 0xF4CCD4, 0xFFECE0))
HAZES = (0xB4DCD0, 0xE0BCA0, 0xB0B4DC)
SUN = (440, 92)
WALL_TOP, WALL_FOOT, BAY = 178, 236, 112


def draw(season: Aspect) -> list[Layer]:
    stops, haze = SKIES[season.age], HAZES[season.age]
    sky = sunlit(stops, 140, SUN, 15)
    wisps(sky, (26, 66), (stops[2], mix(stops[2], stops[3], 0.7), stops[3]))
    birds(sky, 210, 62, mix(stops[0], BARK[0], 0.3))
    return [Layer(sky, (0, 0.02)), Layer(_hills(season, stops, haze), (0.015, 0.04)),
            Layer(_fruit_trees(season, haze), (0.08, 0.08)),
            Layer(_wall(season), (0.24, 0.14))]


def _hills(season: Aspect, stops: Ramp, haze: int) -> Picture:
    layer = Picture(768, 190, 20, wraps=True)
    far = mix(haze, stops[1], 0.5)
    hill(layer, 120, 0.2, mix(far, stops[3], 0.35), mix(far, stops[3], 0.65))
    near = layer.blank()
    depth = swell(near, 136, ((1, 8, 0.6), (3, 12, 3.6), (7, 2, 0)))
    lawn(near, depth, season)
    plant(near, shrunk(clock_tower(season), 4), 556, skyline(near, depth, 556) + 6)
    grove(near, [tree(13, season, seed) for seed in (1, 2, 4)], depth, 13, 22, 1)
    recede(near, mix(haze, stops[0], 0.2), 0.52, 200)
    recede(near, mix(haze, stops[4], 0.5), 0.05, 146, 30)
    layer.paste(near)
    return layer


def _fruit_trees(season: Aspect, haze: int) -> Picture:
    layer = Picture(576, 150, 100, wraps=True)
    for line, size, spacing, share in ((164, 24, 32, 0.62), (188, 42, 64, 0.56)):
        rank = layer.blank()
        depth = swell(rank, line, ((1, 7, line), (2, 4, 1)))
        lawn(rank, depth, season)
        for i, x in enumerate(range(0, rank.width, spacing)):
            plant(rank, tree(size, season, (1, 3, 2)[i % 3], i % 4 == 1), x,
                  skyline(rank, depth, x) + 4)
        recede(rank, haze, share, line + 12, 34)
        layer.paste(rank)
    return layer


def _espalier(layer: Picture, x: int, season: Aspect) -> None:
    """It gains two tiers by autumn, and fruits."""
    tiers = season.pick(2, 4, 4)
    layer.rect(x - 1, WALL_FOOT - tiers * 11 - 3, 3, tiers * 11 + 3, BARK[1])
    for tier in range(tiers):
        y, reach = WALL_FOOT - 13 - tier * 11, int((40 - tier * 5) * min(season.growth, 1))
        layer.line([(x - reach, y - 2), (x - 6, y), (x, y + 4), (x + 6, y), (x + reach, y - 2)],
                   BARK[1], 2)
        for along in range(7, reach + 1, 7):
            for spur in (x - along, x + along):
                foliage(layer, [(spur, y - 2, 3, season.pick(2, 2, 1))],
                        season.pick(season.blossom, season.leaves, season.leaves)[1:], along, 1.4)
                if season.age == 1 and (along + tier) % 2:
                    layer.ellipse(spur, y + 3, 2, 2, 0xE03830)


def _hive(layer: Picture, x: int, season: Aspect) -> None:
    skep = Picture(16, 24)
    arch(skep, 1, 2, 14, 15, GOLD[1])
    skep.step(skep.xs > 8, GOLD, 1)
    skep.step(skep.ys % 3 == 0, GOLD, -1)
    arch(skep, 6, 13, 4, 4, BARK[0])
    skep.stamp(0, 17, "xxxxxxxxxxxxxxxx " * 2 + "..xx........xx.. " * 5, {"x": TIMBER[0]})
    snow_on(skep, season, 3)
    plant(layer, skep, x, WALL_FOOT + 6)


def _dovecote(layer: Picture, x: int, season: Aspect) -> None:
    cylinder(layer, x - 19, 136, 38, 100, season.brick[:4])
    for dx in (-11, -2, 7):
        arch(layer, x + dx, 146, 5, 8, BARK[0])
    ledge(layer, x - 21, 155, 42, season)
    if season.is_new:
        for dx in range(-24, 25, 12):
            layer.line([(x, 106), (x + dx, 136)], TIMBER[1], 2)
    elif not season.is_ruined:
        for tone, left in enumerate((-25, -12, 3, 16)):
            layer.polygon([(x, 104), (x + left, 137), (x + 25, 137)], season.copper[tone])
        layer.stamp(x - 3, 99, "....xx x..xxx xxxxx. .xxx.. ..x...", {"x": 0xFFFFFF})


def _wall(season: Aspect) -> Picture:
    layer = Picture(BAY * 8, 240, 70, wraps=True)
    wall, gate = layer.blank(), BAY * 5 // 2
    wall.rect(0, WALL_TOP, wall.width, 70, season.brick[2])
    wall.rect(0, WALL_TOP, wall.width, 6, season.brick[1])
    ledge(wall, -1, WALL_TOP, wall.width + 1, season)
    wall.ellipse(gate, 198, 47, 44, season.brick[2])
    for x in range(0, wall.width, BAY):
        cylinder(wall, x - 6, WALL_TOP - 8, 12, 76, season.brick[1:4])
        ledge(wall, x - 8, WALL_TOP - 10, 16, season)
        wall.ellipse(x, WALL_TOP - 14, 4, 4, season.stone[2])
        wall.ellipse(x + 1, WALL_TOP - 15, 2.5, 2.5, season.stone[4])
    _dovecote(wall, BAY * 6, season)
    brickwork(wall, noise(wall, 22, 9, 1) > 0.15, season.brick, (8, 4), 3)
    for radius, colour in ((37, season.stone[1]), (36, season.stone[3]), (31, CLEAR)):
        wall.ellipse(gate, 200, radius, radius, colour)
    creeper(wall, season, WALL_FOOT, 16, 2)
    if season.is_ruined:
        break_off(wall, [(100, 150), (130, 180), (170, 220), (215, 170), (230, 140), (280, 140),
                         (300, 204), (330, 170), (345, 140), (655, 130), (690, 156), (770, 150),
                         (830, 214), (880, 160)])
    snow_on(wall, season, 3)
    plant(layer, tree(132, season, 5), 70, WALL_FOOT - 8)
    plant(layer, tree(110, season, 7, True), 790, WALL_FOOT - 8)
    layer.paste(wall)
    for bay in (0, 3, 4, 5, 6) if season.is_ruined else (0, 1, 3, 4, 5, 6, 7):
        _espalier(layer, bay * BAY + BAY // 2, season)
    lawn(layer, swell(layer, WALL_FOOT, ((8, 1.5, 0),)), season)
    for x in (205, 224, 338, 654, 673, 692):
        _hive(layer, x, season)
    recede(layer, season.pick(0xC8DCCC, 0xD8BCA4, 0xB0B4DC), 0.52, 244)
    return layer
