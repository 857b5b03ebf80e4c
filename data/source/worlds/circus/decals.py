"""Bills, labels and swags to lay over the trunks."""

import numpy as np

from ..brushes import block, rope
from ..cell import tile
from ..common1.plants import outlined
from ..picture import Picture, Ramp, legend
from ..world import Decal
from .palette import BRASS, CANVAS, CHERRY, INK, PINK, PLUM, SLATE, TEAL, WOOD

CLOWN = """.....bb..... ....bbbb.... ...bbccbb... ..bbbbbbbb.. pp33333333pp pp3k3333k3pp
           .p333rr333p. ..333rr333.. ..3r3333r3.. ...3rrrr3... ....3333.... ..cbcbcbcb.."""
ELEPHANT = """.......sss....s ..sssssttss...s .sssssstttsk.ss sssssssttsssss. sssssssstss3...
              .sssssssss..... .sss...sss..... .sss...sss..... cccccccccccc... .bbbbbbbbbb...."""
INKS = legend(CANVAS) | {"b": TEAL[2], "c": TEAL[3], "p": BRASS[2], "r": CHERRY[2], "k": INK,
                         "s": SLATE[1], "t": SLATE[3]}


def draw() -> list[Decal]:
    return [
        Decal("swag", 92, _swag()), Decal("pennons", 93, _pennons()),
        Decal("labels", 94, _labels()), Decal("strap", 95, _strap()),
        Decal("clown_bill", 96, _bill(CLOWN, PLUM[2:])),
        Decal("elephant_bill", 98, _bill(ELEPHANT, CANVAS[2:])),
        Decal("cage", 100, _cage()), Decal("sunburst", 102, _sunburst()),
        Decal("star", 112, _star(PLUM)), Decal("teal_star", 113, _star(TEAL)),
    ]


def _swag() -> Picture:
    picture = tile()
    for sag, tone in ((7, 1), (6, 2), (5, 3), (4, 1), (3, 2), (2, 3)):
        rope(picture, (0, 2), (15, 2), sag, CHERRY[tone])
    picture.stamp(0, 1, "3 2 2 1 2 2", legend(BRASS))
    return picture


def _pennons() -> Picture:
    picture = tile()
    picture.rect(0, 3, 16, 1, CANVAS[1])
    picture.stamp(0, 4, "ccccc...ppppp .cccb...pppp. .ccb....ppp.. .cb.....pp... b......p", INKS)
    return picture


def _labels() -> Picture:
    picture = tile()
    picture.stamp(2, 2, "2222222 2rr2rr2 2222222 2000022 222221.", INKS)
    picture.stamp(8, 8, ".ccc. c333c c3b3c c333c .ccc.", INKS)
    return picture


def _strap() -> Picture:
    picture = tile()
    block(picture, 6, -1, 4, 18, WOOD[1:])
    picture.stamp(5, 5, "233333 2....3 2.12.3 2....3 122222", legend(BRASS))
    return picture


def _rays(picture: Picture, y: float, ramp: Ramp) -> None:
    turn = np.arctan2(picture.ys - y, picture.xs - 15.5) * 8 / np.pi
    picture.shade(picture.opaque, ramp, turn % 2)


def _bill(art: str, paper: Ramp) -> Picture:
    picture = Picture(32, 32)
    picture.rect(5, 2, 22, 28, paper[0])
    _rays(picture, 14, paper)
    picture.stamp(16 - len(art.split()[0]) // 2, 9, art, INKS)
    for y in (2, 24):
        picture.rect(5, y, 22, 6, CHERRY[1])
        picture.stamp(7, y + 2, "22.2.22.222.2.2.22 2..2.2..2.2.222..2", INKS)
    picture.outline(CANVAS[1])
    return outlined(picture, INK)


def _cage() -> Picture:
    """Something in the dark is looking out."""
    picture = Picture(32, 32)
    block(picture, 1, 4, 30, 24, BRASS)
    picture.rect(4, 7, 24, 18, INK)
    picture.stamp(10, 13, "pp......pp pk......pk", INKS)
    picture.stamp(4, 22, "..p...1.p....p..1...p... p1p1pp1p1p11p1pp1p1p1pp1", INKS)
    for x in range(7, 28, 6):
        picture.rect(x, 7, 1, 18, SLATE[2])
    return outlined(picture, INK)


def _sunburst() -> Picture:
    picture = Picture(32, 32)
    picture.ellipse(16, 16, 13, 13, PINK[0])
    _rays(picture, 15.5, (CHERRY[2], CANVAS[2]))
    picture.outline(BRASS[2])
    picture.ellipse(16, 16, 8, 8, TEAL[1])
    picture.paste(_star(BRASS), 8, 8)
    return outlined(picture, INK)


def _star(paint: Ramp) -> Picture:
    picture = tile()
    picture.stamp(3, 3, """....23.... ....23.... ...2233... 1222233333 .11223322. ..112222..
                           ..121122.. .121..122. .11....12.""", legend(paint))
    return picture
