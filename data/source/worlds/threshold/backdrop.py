"""The moon over the great wall. Near things stay low, to leave the boss a calm ground."""

from random import Random

from ..brushes import arch, glow
from ..common1.building import FIRE, archway, battlements, cornice, flame, wall
from ..common1.colours import fog, hazed
from ..common1.landscape import grove, peaks, plant, sky, streaks, swell
from ..common1.plants import shrub, spire_tree
from ..noise import noise
from ..picture import CLEAR, Picture, legend
from ..ruins.carvings import seated_fox
from ..world import Layer
from .palette import MOON, NIGHT

MOON_AT = (548, 62)


def draw(door: Picture) -> list[Layer]:
    return [Layer(_sky(), (0, 0.02)), Layer(_clouds(), (0.01, 0.03), drift=-4),
            Layer(_mountains(), (0.015, 0.04)), Layer(_great_wall(door), (0.03, 0.07)),
            Layer(_cloister(), (0.16, 0.13)), Layer(_yews(), (0.32, 0.22))]


def _sky() -> Picture:
    picture, random = sky(NIGHT, 210, MOON_AT, 6), Random(3)
    for _ in range(240):
        picture.dot(random.randrange(640), random.randrange(-38, 150),
                    random.choice((NIGHT[9], NIGHT[10], NIGHT[12], MOON[0])))
    for x, y in ((44, 40), (128, 18), (172, 66), (456, 14), (300, -20)):
        picture.stamp(x, y, "..0.. ..1.. 01210 ..1.. ..0..", legend((NIGHT[8], NIGHT[12], MOON[3])))
    picture.ellipse(*MOON_AT, 38, 38, NIGHT[12])
    moon = Picture(68, 68)
    moon.ellipse(34, 34, 34, 34, MOON[3])
    moon.step(noise(moon, 14, 11, 6) + noise(moon, 4, 4, 2) * 0.35 > 0.2, MOON, -1)
    for x, y, radius in ((20, 46, 5), (44, 54, 3), (48, 22, 4), (28, 16, 2.5)):
        moon.ellipse(x, y, radius, radius, MOON[1])
        moon.ellipse(x - 0.8, y + 0.8, radius - 1, radius - 1, MOON[2])
    moon.step(moon.edge(-3, 3), MOON, -1)
    plant(picture, moon, MOON_AT[0], MOON_AT[1] + 34)
    return picture


def _clouds() -> Picture:
    layer = Picture(960, 126, 2, wraps=True)
    streaks(layer, (26, 98), (NIGHT[5], NIGHT[6], NIGHT[9]))
    return layer


def _mountains() -> Picture:
    layer = Picture(720, 110, 84, wraps=True)
    peaks(layer, ((60, 92), (170, 116), (520, 124), (640, 108)), 0.7, NIGHT[5:9:2])
    fog(layer, NIGHT[7], 146, 180, 2)
    return layer


def _great_wall(door: Picture) -> Picture:
    layer = Picture(800, 330, -30, wraps=True)
    wall(layer, (-4, 150, 808, 150), NIGHT, 5, (16, 8))
    battlements(layer, 2, 150, 796, 7, NIGHT[4:9:2])
    for x in range(10, 800, 50):
        archway(layer, (x, 172, 28, 120), 3, NIGHT[4:], NIGHT[4])
    for x, top in ((166, 104), (462, 104), (16, 128), (690, 128)):
        wall(layer, (x, top, 46, 300 - top), NIGHT, 5, (12, 8))
        cornice(layer, x - 3, top, 52, (NIGHT[2], *NIGHT[4:9:2]))
        arch(layer, x + 20, top + 22, 6, 16, NIGHT[1])
        arch(layer, x + 21, top + 28, 4, 10, FIRE[0])
    for x, side in ((168, 1), (506, -1)):
        statue = Picture(42, 56)
        seated_fox(statue, 0, 0, 1, NIGHT[3:10:2])
        statue.pixels = statue.pixels[:, ::side]
        plant(layer, statue, x + side * 21, 104)
    plant(layer, hazed(door, NIGHT[4], 0.78), 337, 262)
    fog(layer, NIGHT[6], 222, 280, 4)
    return layer


def _cloister() -> Picture:
    """Two wings, with a wide gap between them."""
    layer = Picture(1000, 150, 180, wraps=True)
    wing = Picture(340, 130)
    wall(wing, (4, 20, 332, 110), NIGHT, 3, (10, 5))
    cornice(wing, 1, 17, 338, (NIGHT[1], *NIGHT[3:8:2]))
    for x in range(14, 330, 36):
        archway(wing, (x, 36, 24, 94), 3, NIGHT[2:], CLEAR)
    for x in (26, 170, 314):
        glow(wing, (x, 14, 26, 24), NIGHT)
        wing.polygon([(x - 6, 11), (x + 6, 11), (x + 1, 17), (x - 1, 17)], NIGHT[1])
        flame(wing, x, 11, 10, x, (FIRE[0], 0x84483C, 0xB87848, 0xD8A868))
    plant(layer, wing, 10, 318)
    for x, height in ((200, 104), (222, 80), (640, 84), (800, 110), (778, 76)):
        plant(layer, spire_tree(20, height, NIGHT, NIGHT[2:6], x), x, 300)
    fog(layer, NIGHT[5], 268, 312, 6)
    return layer


def _yews() -> Picture:
    layer = Picture(720, 90, 270, wraps=True)
    ground = swell(layer, 318, ((3, 5, 0),))
    layer.fill(ground > 0, NIGHT[2])
    grove(layer, [shrub(64, 38, NIGHT[2:6], seed) for seed in range(3)], ground, 30, 14, 1)
    fog(layer, NIGHT[3], 326, 350, 8)
    return layer
