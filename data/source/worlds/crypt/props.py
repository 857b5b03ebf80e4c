"""Candles, tombs, roots and the giant."""

from random import Random

from ..brushes import arch, block, boulder, curve, cylinder, emboss, foliage, limb, rope, vine
from ..common1.building import flame, pillar, vessel
from ..common1.plants import outlined
from ..noise import noise
from ..picture import Picture, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .head import head
from .palette import BRICK, CLAY, LICHEN, MATERIALS, ROOT, WAX


def draw() -> list[Prop]:
    return [animated(candles, 130), animated(candelabrum, 130), animated(hanging_lamp, 120),
            *map(still, (sarcophagus, headstone, pier, amphorae, hanging_roots, hanging_cobweb,
                         ink_caps)),
            *(MATERIALS.prop(still(prop)) for prop in (ruins.fox_statue, ruins.urn)),
            still(landmark)]


def _candle(picture: Picture, x: int, y: int, height: int, frame: int) -> None:
    cylinder(picture, x - 1, y - height, 3, height, WAX)
    picture.rect(x - 2, y - height + 1, 1, height // 3, WAX[1])
    flame(picture, x + 0.5, y - height - 1, 7, frame + x)


def candles(frame: int) -> Picture:
    picture = Picture(28, 24)
    picture.ellipse(14, 24, 13, 2, WAX[0])
    for x, height in ((5, 6), (11, 14), (16, 9), (22, 4)):
        _candle(picture, x, 24, height, frame)
    return picture


def candelabrum(frame: int) -> Picture:
    picture = Picture(32, 56)
    rope(picture, (4, 20), (26, 20), 9, ROOT[4])
    rope(picture, (4, 21), (26, 21), 9, ROOT[2])
    vessel(picture, 16, 16, (6, *[2] * 16, 4, 6, 4, *[2] * 15, 4, 6, 10, 14, 14), ROOT[2:])
    picture.outline(BRICK[0])
    for x, y in ((4, 20), (15, 16), (26, 20)):
        _candle(picture, x, y, 7, frame)
    return picture


def hanging_lamp(frame: int) -> Picture:
    picture = Picture(24, 56)
    for y in range(0, 24, 4):
        picture.stamp(11, y, ".5. 4.6 4.6 .5.", legend(BRICK))
    for x in (3, 21):
        picture.line([(12, 24), (x, 46)], BRICK[5])
    flame(picture, 12, 46, 14, frame)
    vessel(picture, 12, 46, (20, 18, 18, 16, 12, 8, 2, 4, 2), ROOT[1:])
    return picture


def sarcophagus() -> Picture:
    """It stands on end, with a sleeping fox on its lid."""
    picture = Picture(30, 60)
    picture.polygon([(8, 60), (2, 22), (6, 10), (5, 1), (12, 6), (18, 6), (25, 1), (24, 10),
                     (28, 22), (22, 60)], BRICK[6])
    emboss(picture, BRICK, 3)
    picture.stamp(8, 11, """3..3......3..3 .33...77...33. ......77...... 4....7777....4
                            .44..7777..44. ...44.22.44... .....4444.....""", legend(BRICK))
    for start, end in (((6, 34), (20, 25)), ((23, 34), (9, 25))):
        picture.line([start, end], BRICK[4], 3)
        picture.line([start, end], BRICK[7], 2)
    legs = (picture.ys > 39) & (abs(picture.across(15)) < 5)
    picture.step(legs & (picture.ys % 4 == 0), BRICK, -2)
    return outlined(picture, BRICK[0])


def headstone() -> Picture:
    picture = Picture(22, 28)
    arch(picture, 3, 1, 16, 26, BRICK[5])
    emboss(picture, BRICK)
    picture.stamp(7, 6, "...33... ..3..3.. ...33... ........ 333.3333 ........ .33333.3",
                  legend(BRICK))
    block(picture, 1, 24, 20, 4, BRICK[4:])
    foliage(picture, [(6, 23, 3, 2)], LICHEN[2:6], 1, 1.3)
    return outlined(picture, BRICK[0])


def pier() -> Picture:
    picture = Picture(32, 96)
    pillar(picture, (8, 0, 16, 96), BRICK[3:7])
    for y in (4, 34, 62):
        limb(picture, [(25, y), (22, y + 16), (6, y + 22)], (2.8 - y / 50, 2.2 - y / 50), ROOT[1:4])
    return outlined(picture, BRICK[0])


def amphorae() -> Picture:
    picture = Picture(36, 32)
    for x, y, body in ((12, 2, 10), (25, 10, 2)):
        jar = picture.blank()
        for handle in (x - 7, x + 6):
            jar.line([(x, y + 2), (handle, y + 2), (handle, y + 9)], CLAY[2])
        vessel(jar, x, y, (8, 6, 4, 4, 4, 4, 6, 10, 12, 14, *[16] * body, 14, 14, 12, 12, 10, 8, 6,
                           4, 6, 8), CLAY)
        jar.step((jar.ys == y + 11) | (jar.ys == y + 13) & (jar.xs % 2 > 0), CLAY, -2)
        picture.paste(outlined(jar, BRICK[0]))
    return picture


def hanging_roots() -> Picture:
    picture, random = Picture(56, 64), Random(3)
    for x, length in ((12, 34), (42, 42), (22, 48), (31, 62)):
        bend = [(x * 0.6 + 11, 0), (x + random.uniform(-14, 14), length / 2), (x, length)]
        limb(picture, bend, (length / 18, 0.5), ROOT[1:])
        for left, top in curve(bend[0], bend[1], bend[2], 4)[1:4]:
            picture.line([(left, top), (left + random.choice((-6, 6)), top + 9)], ROOT[3])
    return picture


def hanging_cobweb() -> Picture:
    """For a top-left corner."""
    picture = Picture(32, 32)
    spokes = ((1, 0), (0.85, 0.35), (0.62, 0.62), (0.35, 0.85), (0, 1))
    for reach in (11, 19, 27):
        picture.line([(x * reach, y * reach) for x, y in spokes], BRICK[5])
    for x, y in spokes:
        picture.line([(0, 0), (x * 31, y * 31)], BRICK[6])
    return picture


def ink_caps() -> Picture:
    picture = Picture(22, 16)
    for x, y in ((4, 7), (10, 1), (17, 5)):
        picture.rect(x, y, 1, 16, WAX[0])
        picture.stamp(x - 2, y, "..7.. .678. .678. 56778 5.6.7", legend(BRICK))
    return picture


def landmark() -> Picture:
    picture = head(BRICK[1:], 1.1)
    damp = noise(picture, 12, 7, 3) + noise(picture, 2, 2, 1) * 0.4 > 0.1
    picture.fill(picture.edge(0, -5) & damp, LICHEN[3])
    picture.fill(picture.edge(0, -2) & damp, LICHEN[5])
    for x, y, length in ((48, 76, 70), (60, 78, 36), (208, 110, 56)):
        vine(picture, x, y, length, LICHEN[2:])
    for seed, (x, size) in enumerate(((52, 16), (176, 18), (28, 10), (76, 9), (204, 11), (152, 7))):
        boulder(picture, (x, 249 - size / 3, size, size * 0.75), (BRICK[1], *BRICK[4:]), seed)
    picture.outline(BRICK[0])
    for x, height in ((8, 8), (14, 13), (222, 15), (228, 9), (236, 5)):
        _candle(picture, x, picture.height, height, 0)
    return picture
