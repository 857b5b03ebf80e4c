"""What is tied to the bales, and what lives in them."""

from random import Random

from ..brushes import block
from ..cell import tile
from ..lineside.markings import label, notice, number_plate
from ..lineside.palette import RACING_GREEN, STRAW, TIN
from ..picture import Picture, legend
from ..town.forms import decals, outlined, ring
from ..town.palette import INK, LEAF, PAPER, ROSE, WOOD
from ..world import Decal


def draw() -> list[Decal]:
    return decals(label, number_plate, notice, loose_straw, poppies, mouse_hole, nest, horseshoe,
                  tarpaulin, cartwheel)


def loose_straw() -> Picture:
    picture, random = tile(), Random(3)
    for i in range(9):
        picture.line([(random.randint(5, 10), random.randint(2, 5)),
                      (random.randint(1, 14), random.randint(8, 14))], STRAW[3 + i % 2])
    return picture


def poppies() -> Picture:
    picture = tile()
    for x, y in ((2, 5), (7, 2), (11, 6)):
        picture.line([(8, 14), (x + 1, y + 2)], LEAF[2])
        picture.stamp(x, y, "232 202 .1.", legend(ROSE))
    return picture


def mouse_hole() -> Picture:
    picture = tile()
    picture.ellipse(8, 9, 6, 5, WOOD[0])
    picture.stamp(3, 5,
                  "33....33.. 3p3..3p3.. .333333... .33k33k3.. .2333334p. ..22344... .4....4...",
                  legend(WOOD) | {"p": ROSE[3], "k": INK})
    return picture


def nest() -> Picture:
    picture = tile()
    picture.ellipse(8, 9, 7, 5, STRAW[0])
    for x in (4, 9):
        picture.stamp(x, 7, ".4. 344 344 233", legend(PAPER))
    picture.stamp(1, 10, "4.3........3.4 .434.343.434.. ..3343433433..", legend(STRAW))
    return picture


def horseshoe() -> Picture:
    picture = tile()
    picture.stamp(4, 4, "23...34 12...23 2.....3 12...23 12...23 .12223. ..112..", legend(TIN))
    return outlined(picture)


def tarpaulin() -> Picture:
    picture = Picture(32, 32)
    picture.polygon([(1, 1), (31, 1), (29, 21), (16, 17), (3, 22)], RACING_GREEN[2])
    picture.step((picture.ys + abs(picture.xs - 16) // 2) % 7 < 2, RACING_GREEN, -1)
    block(picture, 19, 6, 6, 6, RACING_GREEN[2:])
    for x, end in ((4, 1), (27, 30)):
        picture.line([(x, 19), (end, 30)], PAPER[2])
    return outlined(picture)


def cartwheel() -> Picture:
    picture = Picture(32, 32)
    for dx, dy in ((12, 0), (0, 12), (8, 8), (8, -8)):
        picture.line([(15 - dx, 15 - dy), (15 + dx, 15 + dy)], WOOD[2], 2)
    ring(picture, (16, 16), 14, 3, WOOD[3])
    ring(picture, (16, 16), 3.5, 2.5, WOOD[4])
    return outlined(picture)
