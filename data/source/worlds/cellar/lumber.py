"""What is left of old plays."""

from ..backstage.markings import mask
from ..backstage.palette import GILT, MARBLE, VELVET
from ..brushes import arch, block, curve, cylinder, limb
from ..common1.building import vessel
from ..lineside.palette import LEATHER, TIN
from ..picture import Picture, legend
from ..town.forms import ball, outlined
from ..town.palette import INK, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD


def throne() -> Picture:
    """One leg has been replaced by books."""
    picture = Picture(30, 48)
    arch(picture, 5, 3, 20, 34, GILT[2])
    arch(picture, 8, 6, 14, 28, VELVET[2])
    picture.stamp(11, 12, "4..4...4 34.44.43 33333333", legend(GILT))
    for x in (3, 24):
        cylinder(picture, x, 24, 3, 24, GILT[1:])
        ball(picture, (x + 1.5, 24), 2.5, 2.5, GILT[2:])
    ball(picture, (15, 34), 10, 3, VELVET[1:])
    block(picture, 3, 36, 24, 4, GILT[1:4])
    for y, cover in ((42, TEAL), (45, PLUM)):
        block(picture, 19 + y % 2, y, 9, 3, cover[1:4])
    return outlined(picture)


def armour() -> Picture:
    picture = Picture(24, 48)
    limb(picture, ((12, 7), (9, -1), (4, 7)), (2, 1.2), PLUM[2:])
    for x in (9, 15):
        vessel(picture, x, 31, (*[4] * 6, 6, 6, *[4] * 7, 6, 6), TIN[1:])
    for x in (4, 20):
        cylinder(picture, x - 1, 19, 3, 13, TIN[1:])
        ball(picture, (x, 19), 3, 3, TIN[1:])
    vessel(picture, 12, 6, (4, 6, *[8] * 7, 6, 4, 10, 12, 12, 12, 12, 12, 10, 10, 8, 8, 10, 12, 12,
                            14), TIN[1:])
    picture.stamp(9, 10, "0000000 ....... .0.0.0.", legend(TIN))
    return outlined(picture)


def harp() -> Picture:
    picture = Picture(32, 50)
    neck = curve((4, 5), (14, 2), (17, 11), 10) + curve((17, 11), (22, 16), (28, 12), 8)
    picture.line(neck, GILT[3], 3)
    limb(picture, ((9, 46), (19, 31), (28, 14)), (3.5, 1.5), WOOD[2:])
    vessel(picture, 5, 2, (4, 6, 6, 4, *[2] * 38, 4, 6, 8, 8, 8, 8), GILT[1:])
    outlined(picture)
    for x, top in ((9, 8), (12, 9), (15, 13), (18, 16), (21, 17)):
        picture.rect(x, top, 1, 55 - x * 1.55 - top, PAPER[3])
    return picture


def double_bass() -> Picture:
    picture = Picture(24, 54)
    ball(picture, (12, 41), 10, 10, LEATHER[1:])
    ball(picture, (12, 27), 7.5, 7, LEATHER[1:])
    picture.rect(11, 4, 3, 50, WOOD[1])
    ball(picture, (12, 4), 3, 3, LEATHER[2:])
    picture.rect(12, 7, 1, 38, PAPER[2])
    picture.stamp(6, 35, ".0.........0. 0...........0 0...44444...0 .0.........0.", legend(WOOD))
    return outlined(picture)


def swan_boat() -> Picture:
    picture = Picture(62, 46)
    ball(picture, (28, 36), 24, 10, MARBLE[1:])
    limb(picture, ((46, 35), (58, 28), (47, 14)), (5, 3), MARBLE[2:])
    limb(picture, ((47, 14), (43, 3), (52, 6)), (3, 3.5), MARBLE[2:])
    picture.stamp(52, 5, "k..... ...33. ...2333", legend(SAFFRON) | {"k": INK})
    for feather in range(4):
        limb(picture, ((36, 36), (18, 40 - feather), (3 + feather * 5, 27 - feather * 3)),
             (4, 1.5), MARBLE[1:])
    picture.rect(30, 39, 7, 3, WOOD[3])
    return outlined(picture)


def dress_form() -> Picture:
    picture = Picture(26, 44)
    vessel(picture, 13, 1, (2, 4, 2, *[2] * 34, 4, 4, 8, 10, 12, 12), WOOD[2:])
    vessel(picture, 13, 5, (4, 10, 12, 12, 12, 12, 10, 10, 8, 6, 6, 6), ROSE[1:])
    for hoop in range(4):
        vessel(picture, 13, 17 + hoop * 4, [10 + hoop * 4 + line // 2 * 2 for line in range(4)],
               (PAPER, ROSE)[hoop % 2][2:])
    return outlined(picture)


def wig_stands() -> Picture:
    picture = Picture(34, 30)
    for x, hair, tiers in ((9, MARBLE, 4), (25, SAFFRON, 2)):
        vessel(picture, x, 22, (2, 2, 2, 2, 2, 4, 8, 8), WOOD[2:])
        for tier in range(tiers):
            for side in (-1, 1):
                ball(picture, (x + side * (4.5 - tier), 18 - tier * 4.3), 3.4, 3, hair[2:])
        ball(picture, (x, 19), 3, 4, WOOD[3:])
    return outlined(picture)


def kettledrum() -> Picture:
    picture = Picture(28, 24)
    for top, foot in ((8, 4), (18, 22)):
        picture.line([(top, 16), (foot, 23)], TIN[2])
    vessel(picture, 14, 7, (24, 24, 24, 22, 22, 22, 20, 18, 16, 12, 8), LEATHER[2:])
    picture.ellipse(14, 6, 12, 3, PAPER[3])
    picture.line([(9, 5), (13, 7), (14, 5), (19, 6)], PAPER[0])
    return outlined(picture)


def wall_masks() -> Picture:
    picture = Picture(42, 22)
    block(picture, 0, 0, 42, 3, WOOD[2:])
    for i, ramp in enumerate((MARBLE, TEAL, ROSE)):
        picture.rect(7 + i * 13, 3, 1, 8, WOOD[2])
        mask(picture, 3 + i * 13, 6 + i % 2 * 5, ramp, i != 1)
    return picture


def wall_cobweb() -> Picture:
    picture = Picture(30, 30)
    ends = ((29, 0), (26, 12), (19, 20), (11, 26), (0, 29))
    for x, y in ends:
        picture.line([(0, 0), (x, y)], PAPER[3])
    for share in (0.3, 0.55, 0.8):
        picture.line([(x * share, y * share) for x, y in ends], PAPER[2])
    return picture
