"""Ivy, cracks and carvings to lay over the masonry."""

import numpy as np

from ..brushes import arch, block, cylinder, emboss, foliage, limb, vine
from ..cell import tile
from ..picture import Picture, legend
from ..wear import crack
from ..world import Decal
from .palette import BARK, BLOOM, MOSS, SPIRIT, STONE


def draw() -> list[Decal]:
    return [
        Decal("vines_top", 92, _vines((16, 16, 9), True)),
        Decal("vines_middle", 93, _vines((16, 16, 0), False)),
        Decal("vines_end", 94, _vines((13, 7, 0), False)),
        Decal("moss", 95, _moss(False)),
        Decal("window", 96, _window()), Decal("pilaster", 97, _pilaster()),
        Decal("fox_seal", 98, _fox_seal()), Decal("ivy", 100, _ivy()),
        Decal("roots", 102, _roots()),
        Decal("crack", 112, crack(STONE, 1)), Decal("crack_wide", 113, crack(STONE, 4)),
        Decal("frieze", 114, _frieze()), Decal("flowers", 115, _moss(True)),
        Decal("rune_eye", 116, _rune(".2222. 2....2 2.33.2 2....2 .2222. ..2... .222..")),
        Decal("rune_tree", 117, _rune("2.3.2. 2.3.2. .232.. ..3... ..2... .2.2.. 2...2.")),
        Decal("niche", 118, _niche()), Decal("drain", 119, _drain()),
    ]


def _vines(lengths: tuple[int, int, int], rooted: bool) -> Picture:
    picture = tile()
    for x, length in zip((3, 12, 8), lengths):
        vine(picture, x, 0, length, MOSS[2:])
    if rooted:
        foliage(picture, [(8, 2, 6, 3)], MOSS[1:5], 1, 1.6)
    return picture


def _moss(in_flower: bool) -> Picture:
    picture = tile()
    foliage(picture, [(6, 6, 4, 3), (10, 10, 4, 2.5)], MOSS[1:5], 2, 1.5)
    for x, y in ((3, 4), (9, 7), (6, 10)) if in_flower else ():
        picture.stamp(x, y, ".1. 121 .0.", legend(BLOOM))
    return picture


def _window() -> Picture:
    picture = Picture(16, 32)
    arch(picture, 0, 1, 16, 28, STONE[5])
    picture.step(picture.ys % 5 == 0, STONE, -2)
    emboss(picture, STONE, 1)
    arch(picture, 3, 4, 10, 25, STONE[0])
    picture.rect(3, 10, 2, 18, STONE[3])
    picture.rect(8, 5, 1, 23, STONE[2])
    picture.rect(5, 14, 8, 1, STONE[2])
    block(picture, 0, 28, 16, 3, STONE[4:])
    vine(picture, 12, 2, 17, MOSS[2:])
    return picture


def _pilaster() -> Picture:
    picture = Picture(16, 32)
    cylinder(picture, 3, 0, 10, 32, STONE[3:7])
    picture.step(picture.xs % 3 == 2, STONE, -1)
    picture.rect(2, 0, 1, 32, STONE[0])
    for y, inset in ((0, 0), (3, 2), (26, 2), (29, 0)):
        block(picture, inset, y, 16 - 2 * inset, 3, STONE[3::2])
    return picture


def _fox_seal() -> Picture:
    picture = Picture(32, 32)
    for x, y, radius, tone in ((16, 16, 16, 1), (16.5, 15.5, 14.5, 6), (15.7, 16.3, 14.2, 4),
                               (16, 16, 12, 2), (15.5, 16.7, 11, 3)):
        picture.ellipse(x, y, radius, radius, STONE[tone])
    turn = np.arctan2(picture.ys - 15.5, picture.xs - 15.5) * 6 / np.pi
    picture.fill(picture.coloured(STONE[4]) & (turn % 1 < 0.2), STONE[2])
    for side, tone in ((-1, 5), (1, 6)):
        picture.polygon([(16 + side * x, y) for x, y in
                         ((0, 11), (3, 11), (7, 6), (8, 14), (9, 18), (4, 21), (0, 26))],
                        STONE[tone])
        picture.polygon([(16 + side * x, y) for x, y in ((4, 12), (6.5, 9), (7, 14))], STONE[3])
    picture.stamp(10, 16, "23........32 .23......32.", legend(SPIRIT))
    picture.rect(15, 23, 2, 2, STONE[1])
    return picture


def _ivy() -> Picture:
    picture = Picture(32, 32)
    for x, length in ((4, 20), (11, 29), (19, 23), (27, 15)):
        vine(picture, x, 2, length, MOSS[1:])
    foliage(picture, [(13, 16, 5, 5), (22, 9, 7, 5), (9, 7, 7, 5), (17, 4, 7, 3)],
            MOSS[1:5], 5, 1.7)
    return picture


def _roots() -> Picture:
    picture = Picture(32, 32)
    for bend in (((13, 0), (14, 12), (2, 19)), ((19, 0), (18, 11), (30, 17)),
                 ((15, 12), (24, 20), (23, 29)), ((16, 0), (19, 16), (9, 30))):
        limb(picture, bend, (2.8, 0.6), BARK[1:4])
    picture.outline(STONE[0])
    foliage(picture, [(16, 2, 8, 2.5)], MOSS[2:5], 4, 1.6)
    return picture


def _frieze() -> Picture:
    picture = tile()
    picture.stamp(0, 2, """6666666666666666 4444444444444444 2222222222222222 5555555255555552
                           5333335253333352 5355535253555352 5352225253522252 5355555253555552
                           5333333353333333 4444444444444444 1111111111111111""", legend(STONE))
    return picture


def _rune(glyph: str) -> Picture:
    picture = tile()
    block(picture, 1, 1, 14, 14, STONE[1::2])
    picture.stamp(5, 4, glyph, legend(SPIRIT))
    return picture


def _niche() -> Picture:
    picture = tile()
    arch(picture, 1, 0, 14, 15, STONE[4])
    arch(picture, 3, 2, 10, 12, SPIRIT[0])
    picture.ellipse(8, 8, 4, 4, SPIRIT[1])
    picture.stamp(6, 5, "..c. .cd. .dd. ..0. .78. .78. 6788",
                  legend(STONE) | legend(SPIRIT, "abcd"))
    block(picture, 0, 13, 16, 3, STONE[3:])
    return picture


def _drain() -> Picture:
    picture = tile()
    arch(picture, 1, 1, 14, 12, STONE[5])
    emboss(picture, STONE, 1)
    arch(picture, 3, 3, 10, 9, STONE[0])
    for x in (5, 8, 11):
        picture.rect(x, 4, 1, 8, STONE[3])
    picture.stamp(4, 11, "23343332 .232221. ..21.2.. ..1..1.. ..1.....", legend(MOSS))
    return picture
