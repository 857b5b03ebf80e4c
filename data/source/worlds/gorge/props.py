"""Pines, cairns, springs and what is left of the road."""

from random import Random

from ..brushes import arch, block, boulder, cylinder, emboss, foliage, limb, rope
from ..common1.building import archway, roof, wall
from ..common1.plants import flower_bed, outlined, shrub, sway
from ..picture import Picture, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .aqueduct import TILES, arcade, falling_water, snap
from .palette import GENTIAN, LIMESTONE, MATERIALS, PINE, RAINBOW, WATER, WOOD


def draw(tower: Prop) -> list[Prop]:
    return [*map(still, (fir, stone_pine, juniper, cairn, milestone, broken_span, bridge_post,
                         gentians, shrine)),
            animated(fountain, 110), animated(flags, 160), MATERIALS.prop(still(ruins.fern)), tower]


def conifer(width: int, height: int, seed: int) -> Picture:
    tree, random = Picture(width, height), Random(seed)
    middle, tiers = width / 2, height // 9 + 1
    cylinder(tree, middle - 1 - width // 40, height / 2, 2 + width // 20, height, WOOD[1:4])
    for tier in range(tiers, 0, -1):
        y, half = 3 + tier / tiers * height * 0.8, (middle - 2) * (tier + 0.4) / (tiers + 0.4)
        hem = [(middle + half * (i / 4 - 1), y - i % 2 * 3 + random.uniform(-1, 1))
               for i in range(9)]
        peak = (middle, max(y - 18, 1))
        tree.polygon([peak, *((x, line + 2) for x, line in hem)], PINE[1])
        tree.polygon([peak, *hem], PINE[2])
        tree.polygon([peak, *hem[4:]], PINE[3])
        tree.polygon([peak, *hem[7:]], PINE[4])
    return tree


def fir() -> Picture:
    return outlined(conifer(48, 92, 1), PINE[0])


def stone_pine() -> Picture:
    picture = Picture(100, 92)
    for end in ((22, 28), (52, 18), (82, 28)):
        limb(picture, [(48, 52), (50, 36), end], (2.6, 1), WOOD[1:4])
    limb(picture, [(36, 93), (32, 68), (48, 50)], (5, 2.6), WOOD[1:])
    foliage(picture, [(52, 12, 24, 7), (24, 22, 19, 6), (78, 22, 18, 6), (50, 23, 14, 4)],
            PINE[1:6], 2, 1.7)
    return outlined(picture, PINE[0])


def juniper() -> Picture:
    picture = shrub(44, 20, PINE[1:5], 5)
    for x, y in ((14, 13), (22, 7), (26, 12), (33, 15)):
        picture.dot(x, y, GENTIAN[2])
    return outlined(picture, PINE[0])


def cairn() -> Picture:
    picture = Picture(26, 30)
    for seed, blob in enumerate(((13, 26, 10, 4), (12, 19, 8, 3.5), (14, 13, 6, 3), (13, 7, 3, 3))):
        boulder(picture, blob, (LIMESTONE[1], *LIMESTONE[5:]), seed)
    return picture


def milestone() -> Picture:
    picture = Picture(16, 22)
    arch(picture, 1, 1, 14, 21, LIMESTONE[6])
    emboss(picture, LIMESTONE)
    picture.stamp(4, 8, "3.3.3.3 3.3.3.3 .3..3.3 3.3.3.3 3.3.3.3 ....... 4444444",
                  legend(LIMESTONE))
    return outlined(picture, LIMESTONE[1])


def broken_span() -> Picture:
    span = arcade(2, 110)
    snap(span, 96, 50)
    snap(span, -2, 16)
    picture = Picture(100, 112)
    picture.paste(span, 2, 2)
    foliage(picture, [(26, 40, 9, 4), (52, 104, 10, 6)], PINE[1:6], 1, 1.7)
    return outlined(picture, LIMESTONE[1])


def bridge_post() -> Picture:
    """The rope bridge that hung from it is gone."""
    picture = Picture(28, 36)
    cylinder(picture, 5, 3, 6, 33, WOOD[1:])
    for y in (8, 10, 12, 24, 26):
        picture.rect(4, y, 8, 1, LIMESTONE[7])
    rope(picture, (11, 10), (24, 28), 4, LIMESTONE[7])
    picture.stamp(22, 29, ".77. 7.7. 7..7", legend(LIMESTONE))
    return outlined(picture, WOOD[0])


def gentians() -> Picture:
    return flower_bed(26, 13, PINE, "1.1.1 .121. .010. ..0..", legend(GENTIAN), 3)


def shrine() -> Picture:
    picture = Picture(32, 48)
    wall(picture, (6, 14, 20, 34), LIMESTONE, 6, (8, 5))
    archway(picture, (11, 20, 10, 15), 2, LIMESTONE[5:], GENTIAN[0])
    picture.stamp(13, 25, "7...7 77.77 78887 .787. ..7.. .777. 77877 77877 66666",
                  legend(LIMESTONE))
    roof(picture, [(1, 16), (16, 2), (31, 16)], TILES)
    return outlined(picture, LIMESTONE[1])


def fountain(frame: int) -> Picture:
    picture = Picture(40, 56)
    archway(picture, (9, 7, 22, 49), 5, LIMESTONE[5:], LIMESTONE[4])
    picture.ellipse(20, 17, 5, 5, LIMESTONE[7])
    picture.ellipse(20, 18, 3, 2, LIMESTONE[1])
    picture.paste(falling_water(2, 28, frame), 13, 18)
    block(picture, 4, 47, 32, 9, LIMESTONE[4:])
    block(picture, 2, 45, 36, 4, LIMESTONE[5:])
    picture.rect(8, 45, 24, 1, WATER[1])
    return outlined(picture, LIMESTONE[1])


def flags(frame: int) -> Picture:
    picture = Picture(72, 56)
    cylinder(picture, 3, 2, 3, 54, WOOD[1:4])
    cylinder(picture, 66, 24, 3, 32, WOOD[1:4])
    picture.outline(WOOD[0])
    rope(picture, (5, 4), (66, 26), 5, WOOD[1])
    for i, colour in enumerate(RAINBOW):
        share = (i + 0.8) / 7
        for line in range(8):
            picture.rect(3 + share * 61 + sway(frame, i - line / 3) * line / 5,
                         5 + share * 22 + 20 * share * (1 - share) + line, 6, 1, colour)
    return picture
