"""Chains, icicles and a forester's marks to lay over the logs."""

import math

from ..brushes import arch, block, foliage
from ..cell import tile
from ..common1.plants import outlined
from ..picture import Picture, legend
from ..world import Decal
from .palette import BERRY, CHEESE, FIR, FLEECE, GENTIAN, INK, IRON, SNOW, TIMBER


def draw() -> list[Decal]:
    return [
        Decal("chain", 92, _art(6, 0, ".kk. kmnk l..n l..m klmk .mn. .lm. .lm. " * 2)),
        Decal("rime", 93, _art(1, 3, """..3333....33.. .332223.33223. 32211222221122 .11..1211..11.
                                        ......11......""")),
        Decal("blaze", 94, _art(4, 4, "gg...gg .gg.gg. ..ggg.. .gg.gg. gg...gg")),
        Decal("edelweiss", 95, _art(3, 3, """....3.... .2..3..2. ..32323.. ..2yyy2.. 333yyy333
                                             ..22y22.. ..3.3.3.. .2..2..2.""")),
        Decal("wreath", 96, _wreath()), Decal("sawmill_sign", 98, _sawmill_sign()),
        Decal("owl_hole", 100, _owl_hole()), Decal("stanchion", 102, _stanchion()),
        Decal("sprig", 112, _sprig()),
    ]


def _art(x: int, y: int, art: str) -> Picture:
    picture = tile()
    paints = {"g": GENTIAN[2], "y": CHEESE[2]}
    picture.stamp(x, y, art, legend(SNOW) | legend(IRON, "klmn") | paints)
    return picture


def _wreath() -> Picture:
    picture = Picture(32, 32)
    ring = [(16 + math.cos(i * 0.63) * 8, 16 + math.sin(i * 0.63) * 8, 3.0, 3.0) for i in range(10)]
    foliage(picture, ring, FIR, 1, 1.4)
    picture.stamp(12, 22, "33....33 23322332 22.11.22 ..2..2.. .2....2.", legend(BERRY))
    return outlined(picture, INK)


def _sawmill_sign() -> Picture:
    picture = Picture(32, 32)
    block(picture, 2, 8, 28, 17, FLEECE)
    picture.polygon([(5, 22), (13, 10), (18, 17), (21, 14), (27, 22)], GENTIAN[1])
    picture.polygon([(10, 15), (13, 10), (16, 15), (13, 14)], SNOW[3])
    picture.stamp(2, 6, "..33333333....3333333333333. 3332222233333332222222223333", legend(SNOW))
    return outlined(picture, INK)


def _owl_hole() -> Picture:
    picture = Picture(32, 32)
    for radius, tone in ((15, 1), (13.5, 5), (12, 4), (11, 5), (9, 0)):
        picture.ellipse(16, 16, radius, radius, TIMBER[tone])
    arch(picture, 11, 12, 10, 12, FLEECE[0])
    picture.stamp(11, 11, """0........0 .0......0. .222..222. .2k2222k2. .222yy222. ....y.....
                             ..1.1.1.1.""", legend(FLEECE) | {"k": INK, "y": CHEESE[1]})
    return picture


def _stanchion() -> Picture:
    picture = Picture(16, 32)
    block(picture, 5, -1, 6, 34, IRON)
    for y in range(3, 32, 8):
        picture.stamp(7, y, ".3 0.", legend(IRON))
    return picture


def _sprig() -> Picture:
    picture = tile()
    for i in range(2, 13, 2):
        picture.line([(i - 2, i / 2), (i + 1, 4 + i / 2), (i - 2, 7 + i / 2)], FIR[2 + i // 2 % 2])
    return picture
