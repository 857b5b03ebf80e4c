"""Nets, weed and stencils to lay over the boxes."""

import numpy as np

from ..brushes import block, limb, vine
from ..cell import tile
from ..common1.plants import outlined
from ..picture import Picture, legend
from ..world import Decal
from .palette import DEAL, HEMP, INK, NAVY, RUST, TARPAULIN, WEED, WHITE


def draw() -> list[Decal]:
    return [
        Decal("lashing", 92, _lashing()), Decal("wrack", 93, _wrack()),
        Decal("starfish", 94, _mark("""....3.... ....3.... ...232... 233333332 .1233321. ..23232..
                                       .221.122. .1.....1.""")),
        Decal("barnacles", 95, _mark(""".cd....... c.bd..cd.. .bb..c.bd. ......bb.. ..cd......
                                        .c.bd..cd. ..bb...bb.""")),
        Decal("net", 96, _net()), Decal("lifebelt", 98, _lifebelt()),
        Decal("herring_sign", 100, _herring_sign()), Decal("fenders", 102, _fenders()),
        Decal("anchor_stencil", 112, _mark("""...bbb... ...b.b... ...bbb... ..bbbbb.. ....b....
                                              b...b...b bb..b..bb .bbbbbbb. ...bbb...""")),
        Decal("chalk_tally", 113, _mark("b.b.b.b.b b.b.b.bb. b.b.bbb.. b.bbb.b.. bbb.b.b..")),
    ]


def _mark(art: str) -> Picture:
    picture = tile()
    picture.stamp(3, 4, art, legend(RUST) | legend(WHITE, "abcd"))
    return picture


def _lashing() -> Picture:
    picture = tile()
    picture.shade(abs(picture.xs - 14.5) < 1, HEMP, (picture.ys - picture.xs) % 4 * 0.7)
    return picture


def _wrack() -> Picture:
    picture = tile()
    for x, length in ((3, 9), (7, 15), (12, 11)):
        vine(picture, x, 0, length, WEED)
    return picture


def _net() -> Picture:
    picture = Picture(32, 32)
    hem = 29 - (picture.xs - 15.5) ** 2 / 13
    mesh = ((picture.xs + picture.ys) % 5 == 0) | ((picture.xs - picture.ys) % 5 == 0)
    picture.fill(mesh & (picture.ys < hem), WEED[2])
    picture.fill(abs(picture.ys - hem) < 0.8, HEMP[1])
    for x in range(2, 30, 6):
        picture.stamp(x, hem[0, x + 1] - 1, "233 122", legend(RUST))
    return picture


def _lifebelt() -> Picture:
    picture = Picture(32, 32)
    dx, dy = picture.xs - 15.5, picture.ys - 15.5
    off_centre = np.hypot(dx, dy) - 8.5
    tones = 2.6 - off_centre * (dy - dx) / 30 - abs(off_centre) * 0.15
    picture.shade(abs(off_centre) < 3, WHITE, tones)
    picture.shade(picture.opaque & (abs(abs(dx) - abs(dy)) < 3.5), NAVY, tones)
    picture.outline(INK)
    picture.line([(16, 0), (16, 9)], HEMP[1])
    return picture


def _herring_sign() -> Picture:
    picture = Picture(32, 32)
    block(picture, 1, 8, 30, 16, DEAL[2:])
    picture.rect(3, 10, 26, 12, NAVY[1])
    picture.stamp(5, 12, """..........111......... 22.....111111111...... .22.111222222222211...
                            ..2222222222222.2k22.. .22.333333333333.333.. 22.....333333333......
                            ..........22..........""", legend(WHITE) | {"k": INK})
    return outlined(picture, INK)


def _fenders() -> Picture:
    picture = Picture(32, 32)
    for x, y, paint in ((10, 12, WHITE), (24, 8, TARPAULIN[1:5])):
        picture.line([(x + 3, 0), (x, y)], HEMP[1])
        limb(picture, [(x, y), (x - 1, y + 6), (x - 3, y + 13)], (4, 4), paint)
    return outlined(picture, INK)
