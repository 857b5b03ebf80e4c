"""Towers in a sea of cloud. As he climbs, the near ones sink and the last stars come into view."""

from random import Random

from ..brushes import curve, cylinder
from ..picture import Picture, Ramp
from ..town import sky
from ..town.distance import distant, fade
from ..town.forms import cone, lancet
from ..world import Layer
from .props import crocketed, steeple

SKY = (0x44509C, 0x5060A8, 0x6070B4, 0x7480C0, 0x8C90C8, 0xA49CCC, 0xBCA8CC, 0xD4B2C8, 0xE8BEC2,
       0xF6CCBC, 0xFCDCBC, 0xFEEAC4, 0xFFF6D8)
FAR_CLOUD = (0xDCB8CC, 0xECC8C8, 0xFADCCA, 0xFFF0D4)
CLOUD = (0xB8A4D0, 0xCEB2D2, 0xECC8D0, 0xFEE4D4)
NEAR_CLOUD = (0x9C94C8, 0xB0A2D0, 0xD0B8D6, 0xF4D6D8)
FAR_STONE = (0xA08CBC, 0xB098C2, 0xC0A6C8, 0xD4B4C8, 0xECCCCC, 0xFEE6D4)
SUN = (200, 186)


def draw() -> list[Layer]:
    return [Layer(_sky(), (0, 0.07)), Layer(_cirrus(), (0.02, 0.09), drift=-2),
            Layer(_cathedral(), (0.05, 0.06)), Layer(_towers(), (0.14, 0.1)),
            Layer(_buttresses(), (0.3, 0.2)), Layer(_near_cloud(), (0.42, 0.24), drift=-7)]


def _sky() -> Picture:
    picture = sky.gradient(SKY, {-130: 0.2, -20: 2.6, 90: 6, 216: 9.8}, SUN, 3.2)
    sky.stars(picture, -10, 70, (SKY[4], SKY[6], SKY[12]))
    picture.ellipse(*SUN, 24, 24, 0xFFFDF0)
    picture.ellipse(520, -56, 11, 11, SKY[10])
    picture.ellipse(524, -60, 10, 10, SKY[1])
    return picture


def _cirrus() -> Picture:
    layer = Picture(768, 210, -40, wraps=True)
    sky.streaks(layer, (-40, 40), (SKY[5], SKY[7]), 3)
    sky.streaks(layer, (70, 166), (SKY[8], SKY[10]), 6)
    return layer


def _cathedral() -> Picture:
    layer = Picture(896, 216, 50, wraps=True)
    sky.cloud_bank(layer, 212, 16, FAR_CLOUD, 1)
    layer.polygon([(330, 230), (338, 190), (470, 190), (470, 230)], FAR_STONE[2])
    for x in range(336, 440, 13):
        crocketed(layer, (x, 206), 3, 24, FAR_STONE[1:5])
        lancet(layer, x + 4, 208, 5, 18, FAR_STONE[1])
    _tower(layer, 456, 180, 19, FAR_STONE[1:5], 0)
    layer.paste(distant(steeple(), (*FAR_STONE[:1], *FAR_STONE[:5])), 428, 54)
    for x, y in ((60, 196), (640, 186), (668, 200), (800, 204)):
        _tower(layer, x, y, 5, FAR_STONE[2:], 30)
    sky.cloud_bank(layer, 240, 26, FAR_CLOUD, 2)
    sky.birds(layer, 520, 130, FAR_STONE[1])
    return layer


def _tower(layer: Picture, x: int, y: int, half: int, ramp: Ramp, spire: int) -> None:
    """Its shaft runs from line `y` to the bottom of the layer. Takes four tones."""
    cylinder(layer, x - half, y, half * 2, layer.height, ramp[:3])
    if spire:
        crocketed(layer, (x, y), half - 1, spire, ramp)
    for top in range(y, layer.top + layer.height, half * 3 + 4):
        layer.rect(x - half - 1, top, half * 2 + 2, 2, ramp[3])
        for left in (x - half * 0.7, x + half * 0.15):
            lancet(layer, left, top + 6, half * 0.55, half * 2, ramp[0])
    for side in (-1, 1):
        cone(layer, (x + side * half, y + 2), half / 4 + 1, half * 1.6, ramp)


def _towers() -> Picture:
    layer = Picture(1024, 210, 110, wraps=True)
    for x, y, half in ((70, 190, 13), (104, 226, 9), (350, 236, 10), (690, 182, 14),
                       (860, 220, 11)):
        _tower(layer, x, y, half, (0x9488BC, 0xA898C4, 0xC4ACCC, 0xE8C8D0), half * 5 - 4)
    fade(layer, CLOUD[1], {210: 0, 290: 0.8})
    sky.cloud_bank(layer, 284, 36, CLOUD, 3)
    return layer


def _buttresses() -> Picture:
    layer = Picture(1024, 300, 50, wraps=True)
    stone = (0x7C78AC, 0x908ABA, 0xAC9EC6, 0xD8BED0)
    for x, y, way in ((250, 160, 1), (900, 200, -1)):
        for drop in (34, 84):
            ends = (x + way * 84, y + drop + 52)
            layer.polygon([(x, y + drop - 8), (ends[0], ends[1] - 12),
                           *curve(ends, (x + way * 40, y + drop + 8), (x, y + drop + 20))],
                          stone[1])
            layer.line([(x, y + drop - 8), (ends[0], ends[1] - 12)], stone[3])
        _tower(layer, x + way * 84, y + 64, 8, stone, 40)
        _tower(layer, x, y, 22, stone, 104)
    return fade(layer, NEAR_CLOUD[1], {230: 0, 340: 1})


def _near_cloud() -> Picture:
    layer, random = Picture(768, 120, 260, wraps=True), Random(8)
    sky.cumulus(layer, (560, 330), 58, NEAR_CLOUD, random)
    sky.cloud_bank(layer, 346, 48, NEAR_CLOUD, 4)
    return layer
