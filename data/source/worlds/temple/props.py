"""Palms, broad leaves, idols and running water."""

import math

from ..brushes import block, cylinder, emboss, foliage, limb, rope, vine
from ..common1.building import flame, vessel
from ..common1.plants import flower_bed, frond, outlined, sway
from ..picture import Picture, Ramp, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .carvings import FRET, MASK, inscribe
from .palette import GOLD, JADE, LEAF, MATERIALS, ORCHID, SIGHT, TRUNK

WATER = (0x4898A8, 0x80C8CC, 0xC8F0E8)


def draw(pyramid: Prop) -> list[Prop]:
    return [*map(still, (palm, banana, bamboo, orchids, stela, totem, hanging_lianas)),
            animated(elephant_ears, 200), animated(frog_spout, 100), animated(spirit_lamp, 120),
            MATERIALS.prop(still(ruins.fern)), pyramid]


def palm_tree(width: int, height: int, bark: Ramp, leaves: Ramp) -> Picture:
    tree = Picture(width, height)
    x, y, reach = width / 2, width * 0.3, width * 0.44
    limb(tree, [(x - width * 0.12, height), (x + width * 0.1, height * 0.6), (x, y)],
         (width / 22 + 0.4, width / 40 + 0.4), bark[1:4])
    tree.step(tree.ys % 4 == 0, bark, -1)
    for i, (dx, dy) in enumerate(((-0.6, 0.7), (0.6, 0.75), (-0.45, -0.45), (0.5, -0.45), (-1, 0.3),
                                  (1, 0.35), (-0.9, -0.15), (0.92, -0.1))):
        frond(tree, (x, y, x + dx * reach * 0.6, y + (dy * 0.5 - 0.45) * reach, x + dx * reach,
                     y + dy * reach), width / 13, leaves[1 + i // 4:])
    return tree


def fan_of_leaves(width: int, height: int, leaves: Ramp, nod: float = 0) -> Picture:
    picture, middle = Picture(width, height), width / 2
    for i, (dx, rise) in enumerate(((-0.14, 0.9), (0.2, 0.86), (-0.38, 0.6), (0.4, 0.55),
                                    (-0.3, 0.25), (0.32, 0.22))):
        start = (middle + dx * width * 0.15, height * (1 - rise * 0.4))
        picture.line([(middle, height), start], leaves[2])
        frond(picture, (*start, middle + dx * width * 0.4, height * (0.9 - rise),
                        middle + dx * width, height * (1 - rise) + nod * math.cos(i)),
              width / 12, leaves[1 + i // 2 % 2:], solid=True)
    return picture


def palm() -> Picture:
    return outlined(palm_tree(88, 116, TRUNK, LEAF[1:]), LEAF[0])


def banana() -> Picture:
    return outlined(fan_of_leaves(72, 68, LEAF[1:]), LEAF[0])


def elephant_ears(frame: int) -> Picture:
    return outlined(fan_of_leaves(40, 30, LEAF[1:], sway(frame) * 1.2), LEAF[0])


def bamboo() -> Picture:
    picture = Picture(44, 88)
    for x, top in ((12, 18), (27, 10), (19, 2)):
        cylinder(picture, x, top, 4, 88, LEAF[3:])
        for y in range(top + 6, 84, 13):
            picture.rect(x, y, 4, 1, LEAF[1])
            side = 1 if y % 2 else -1
            for dy in (-4, 2) if y < 60 else ():
                limb(picture, [(x + 2, y), (x + 2 + side * 6, y + dy - 2),
                               (x + 2 + side * 12, y + dy)], (1.3, 0.5), LEAF[3:5])
    return outlined(picture, LEAF[0])


def orchids() -> Picture:
    return flower_bed(24, 20, LEAF, "1.1.1 .121. 11211 .0.0.", legend(ORCHID), 6)


def stela() -> Picture:
    picture = Picture(28, 64)
    picture.polygon([(2, 64), (3, 8), (7, 8), (7, 2), (21, 2), (21, 8), (25, 8), (26, 64)], JADE[4])
    emboss(picture, JADE)
    inscribe(picture, 8, 10, MASK, 1, (JADE[2], GOLD[3], GOLD[3]))
    for y in (28, 45):
        inscribe(picture, 6, y, FRET, 2, JADE[2::2])
    vine(picture, 4, 8, 30, LEAF[3:])
    return outlined(picture, JADE[0])


def totem() -> Picture:
    picture = Picture(44, 108)
    for ray in range(-2, 3):
        block(picture, 19 + ray * 7, 2 + abs(ray) * 4, 6, 14, GOLD[1:])
    for y, ramp in ((12, JADE[2::2]), (44, GOLD[::2]), (76, JADE[2::2])):
        block(picture, 6, y, 32, 32, (JADE[1], JADE[3], JADE[6]))
        inscribe(picture, 9, y + 3, MASK, 2, ramp)
        for x in (13, 29):
            picture.rect(x, y + 13, 2, 2, SIGHT[2])
    foliage(picture, [(9, 102, 6, 4)], LEAF[1:6], 1, 1.7)
    return outlined(picture, JADE[0])


def hanging_lianas() -> Picture:
    picture = Picture(64, 64)
    for left, right, sag in ((4, 44, 30), (20, 60, 18)):
        rope(picture, (left, 0), (right, 0), sag, TRUNK[3])
        rope(picture, (left, 1), (right, 1), sag, TRUNK[1])
    for x, length in ((10, 44), (33, 62), (52, 36)):
        vine(picture, x, 0, length, LEAF[2:])
    foliage(picture, [(14, 1, 10, 3), (44, 1, 14, 4)], LEAF[1:6], 2, 1.8)
    return picture


def frog_spout(frame: int) -> Picture:
    """A stone frog on a pedestal, which spits out the rain."""
    picture = Picture(40, 52)
    block(picture, 7, 26, 26, 26, JADE[3:])
    inscribe(picture, 12, 32, FRET, 2, JADE[2::2])
    for x, y, rx, ry, tone in ((8, 21, 6, 5, 4), (32, 21, 6, 5, 5), (20, 16, 12, 10, 5),
                               (21, 13, 10, 6, 6), (13, 6, 4, 4, 6), (27, 6, 4, 4, 7)):
        picture.ellipse(x, y, rx, ry, JADE[tone])
    picture.stamp(12, 5, "33............33 11............11", legend(GOLD))
    rope(picture, (11, 12), (29, 12), 3, JADE[1])
    picture.outline(JADE[0])
    for y in range(15, 52):
        for x in range(17, 24):
            picture.dot(x, y, WATER[(y // 3 - frame + x * x % 5) % 4 // 2 + (x > 21)])
    for x in range(12, 30, 4):
        picture.ellipse(x, 52, 3, 2 + (x // 4 + frame) % 3, WATER[1 + x // 4 % 2])
    return picture


def spirit_lamp(frame: int) -> Picture:
    """Its fire burns on in the rain."""
    picture = Picture(24, 48)
    vessel(picture, 12, 26, (*[8, 8, 6] * 6, 10, 14, 16, 16), JADE[3:7])
    vessel(picture, 12, 20, (20, 20, 16, 16, 12, 12), GOLD[1:])
    picture.outline(JADE[0])
    flame(picture, 12, 20, 19, frame, SIGHT)
    return picture
