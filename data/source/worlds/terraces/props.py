"""Trees that lean from the wind, the harvest, and monuments to rams."""

import math

from ..brushes import block, curve, cylinder, emboss, foliage, limb
from ..common1.building import pillar, streamer
from ..common1.plants import broadleaf, outlined, shrub, spire_tree, sway
from ..noise import noise
from ..picture import Picture, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .palette import MAPLE, MATERIALS, PLUME, SANDSTONE, STRAW, TEAL, WOOD


def draw(amphitheatre: Prop) -> list[Prop]:
    return [*map(still, (maple, poplar, sumac, hoodoo, sheaf, ram_column, mask_stone, grapevine)),
            animated(pampas, 130), animated(pennant, 90),
            MATERIALS.prop(animated(ruins.tall_grass, 120)),
            MATERIALS.prop(still(ruins.column_stump)), amphitheatre]


def maple() -> Picture:
    return outlined(broadleaf(108, 96, WOOD, MAPLE, 4, -0.14), SANDSTONE[0])


def poplar() -> Picture:
    return outlined(spire_tree(26, 108, WOOD, STRAW[2:], 3, -10), STRAW[0])


def sumac() -> Picture:
    return outlined(shrub(40, 22, MAPLE, 6), SANDSTONE[0])


def hoodoo() -> Picture:
    picture = Picture(40, 84)
    across = picture.across(20) - noise(picture, 99, 20, 2) * 2
    half = 4 + (picture.ys / 84) ** 2 * 12 + noise(picture, 99, 5, 1) * 2
    picture.shade((abs(across) < half) & (picture.ys > 10), SANDSTONE[3:8],
                  2.4 + across / half * 1.3 + noise(picture, 40, 2.5, 3))
    picture.ellipse(20, 9, 13, 7, SANDSTONE[4])
    picture.ellipse(21, 7, 11, 4.5, SANDSTONE[6])
    emboss(picture, SANDSTONE)
    return outlined(picture, SANDSTONE[0])


def sheaf() -> Picture:
    picture = Picture(24, 30)
    for i in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        stalk = curve((11 + i * 2, 30), (11 - i * 0.6, 14), (11 + i * 2, 3 + abs(i)), 8)
        picture.line(stalk, STRAW[2 + i % 2], 2)
        picture.line(stalk[7:], PLUME[i % 2], 2)
    picture.rect(8, 15, 8, 2, WOOD[2])
    return outlined(picture, STRAW[0])


def ram_column() -> Picture:
    picture = Picture(44, 88)
    pillar(picture, (15, 28, 14, 60), SANDSTONE[4:8])
    for side in (-1, 1):
        for step in range(40):
            turn, reach = step * 0.2 - 2.4, 8.5 - step * 0.16
            x, y = 22 + side * (10 + math.cos(turn) * reach), 13 + math.sin(turn) * reach
            girth = 3 - step / 22
            picture.ellipse(x, y, girth, girth, PLUME[step // 2 % 2 + (side > 0)])
    picture.polygon([(16, 7), (28, 7), (29, 15), (25, 28), (19, 28), (15, 15)], SANDSTONE[6])
    picture.polygon([(22, 7), (28, 7), (29, 15), (25, 28), (22, 28)], SANDSTONE[7])
    picture.stamp(17, 14, "11......11 .1......1.", legend(SANDSTONE))
    picture.stamp(20, 24, "2..2 .22.", legend(SANDSTONE))
    return outlined(picture, SANDSTONE[0])


def mask_stone() -> Picture:
    """A laughing mask from the theatre."""
    picture = Picture(28, 36)
    picture.ellipse(14, 15, 11, 14, SANDSTONE[6])
    emboss(picture, SANDSTONE, 3)
    picture.stamp(7, 8, """.444......444. 4...4....4...4 .111..77..111. 11111.77.11111
                           .....477......
                           .....4777..... .....4444..... 1............1 111........111
                           .111111111111. ..1111111111.. ....111111....""", legend(SANDSTONE))
    block(picture, 4, 28, 20, 8, SANDSTONE[4:])
    return outlined(picture, SANDSTONE[0])


def grapevine() -> Picture:
    picture = Picture(60, 40)
    for x in (5, 52):
        cylinder(picture, x, 6, 3, 34, WOOD[1:4])
    for x in (10, 50):
        limb(picture, [(29, 40), (32, 14), (x, 13)], (2.4, 1), WOOD[1:4])
    foliage(picture, [(13, 11, 9, 4), (30, 9, 10, 5), (47, 11, 9, 4)],
            (MAPLE[2], *STRAW[3:6]), 1, 2)
    for x in (12, 21, 40):
        picture.stamp(x, 16, "01010 10101 .010. .101. ..0..", legend((0x402858, 0x785898)))
    return outlined(picture, WOOD[0])


def pampas(frame: int) -> Picture:
    picture = Picture(44, 44)
    for x in (12, 18, 24, 36, 41):
        picture.line(curve((30, 44), (30, 26), (x + sway(frame, x), 30 + abs(x - 28) / 3), 8),
                     STRAW[3 + x % 3])
    for x, y in ((5, 14), (10, 5), (20, 3), (17, 16)):
        stem = curve((30, 44), (34, y + 2), (x + sway(frame, y) * 2, y + sway(frame, y + 1)), 10)
        picture.line(stem, STRAW[4])
        limb(picture, stem[6::2], (2.8, 0.8), PLUME)
    return picture


def pennant(frame: int) -> Picture:
    picture = Picture(44, 68)
    cylinder(picture, 38, 3, 3, 65, WOOD[1:4])
    streamer(picture, (37, 6, 35, 11), frame, TEAL)
    streamer(picture, (37, 20, 22, 5), frame + 1, PLUME)
    return outlined(picture, WOOD[0])
