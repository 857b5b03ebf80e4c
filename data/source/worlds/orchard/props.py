"""Fruit trees, spring flowers and the things of a farm."""

from ..brushes import block, cylinder, limb, rope
from ..common1.building import roof, tower, vessel
from ..common1.plants import broadleaf, flower_bed, outlined, shrub, sway
from ..picture import Picture, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .buildings import post_office
from .palette import (APPLE, BARK, CHERRY, GRASS, LIMEWASH, MATERIALS, POST_BLUE, PRIMROSE, STONE,
                      THATCH)


def draw(mill: Prop) -> list[Prop]:
    return [*map(still, (post_office, cherry_tree, apple_tree, sapling, hawthorn, daffodils,
                         foxgloves, field_gate, well, scarecrow)),
            animated(beehive, 140), animated(washing_line, 220),
            MATERIALS.prop(animated(ruins.tall_grass, 260)), mill, still(trunk)]


def cherry_tree() -> Picture:
    return outlined(broadleaf(120, 112, BARK, CHERRY, 3), 0x583050)


def apple_tree() -> Picture:
    """With a ladder against it."""
    picture = broadleaf(96, 88, BARK, APPLE, 5)
    for y in range(52, 86, 6):
        picture.rect(54 + (y - 46) * 0.3, y, 7, 1, BARK[3])
    for x in (54, 61):
        picture.line([(x, 46), (x + 12, 87)], BARK[4])
    return outlined(picture, GRASS[0])


def sapling() -> Picture:
    return outlined(broadleaf(40, 48, BARK, CHERRY, 8), 0x583050)


def trunk() -> Picture:
    """For a treetop that is a spring."""
    picture = Picture(72, 112)
    for side in (-1, 1):
        limb(picture, [(36, 52), (36 + side * 20, 40), (36 + side * 28, 10)], (4, 2), BARK[:4])
        limb(picture, [(36, 96), (36, 112), (36 + side * 15, 112)], (5, 1), BARK[:3])
    limb(picture, [(36, 112), (30, 64), (38, 10)], (7, 4), BARK[:4])
    return outlined(picture, BARK[0])


def hawthorn() -> Picture:
    return outlined(shrub(44, 26, (*GRASS[1:5], *APPLE[3:]), 2), GRASS[0])


def daffodils() -> Picture:
    return flower_bed(26, 15, GRASS, ".2.2. 22122 .101. 2.2.2", legend(PRIMROSE), 1)


def foxgloves() -> Picture:
    return flower_bed(20, 28, GRASS, "..3.. ..2.. .32.. ..23. .321. .1.32 32.21 21.1. .1.32 ...21",
                      legend(CHERRY), 4)


def field_gate() -> Picture:
    """It stands ajar."""
    picture = Picture(44, 28)
    for y in range(8, 24, 5):
        picture.line([(6, y), (32, y + 2)], BARK[4], 2)
    picture.line([(6, 23), (31, 10)], BARK[3], 2)
    picture.rect(31, 8, 2, 19, BARK[3])
    for x in (2, 38):
        cylinder(picture, x, 3, 5, 25, BARK[1:4])
    return outlined(picture, BARK[0])


def well() -> Picture:
    picture = Picture(44, 56)
    for x in (8, 33):
        cylinder(picture, x, 14, 3, 28, BARK[1:4])
    block(picture, 8, 21, 32, 3, BARK[2:])
    picture.rect(21, 21, 1, 9, THATCH[3])
    vessel(picture, 22, 29, (8, 8, 8, 6, 6, 6), POST_BLUE[1:])
    tower(picture, 22, (39, 56), (16, 16), STONE[2:8], 4)
    roof(picture, [(2, 17), (11, 2), (33, 2), (42, 17)], THATCH)
    return outlined(picture, BARK[0])


def scarecrow() -> Picture:
    picture = Picture(36, 52)
    cylinder(picture, 17, 20, 3, 32, BARK[1:4])
    picture.line([(2, 22), (33, 20)], THATCH[3], 2)
    picture.polygon([(6, 20), (30, 18), (30, 24), (24, 25), (26, 40), (21, 37), (18, 41), (15, 37),
                     (11, 40), (13, 25), (6, 26)], POST_BLUE[2])
    picture.step(picture.xs < 17, POST_BLUE, -1)
    picture.rect(20, 29, 3, 4, CHERRY[2])
    picture.ellipse(18.5, 14, 5, 5, LIMEWASH[3])
    picture.stamp(16, 13, "x...x ..... .x.x. ..x..", {"x": BARK[1]})
    vessel(picture, 18, 4, (6, 8, 8, 8, 10, 18, 20), THATCH[1:])
    return outlined(picture, BARK[0])


def beehive(frame: int) -> Picture:
    picture = Picture(32, 34)
    for x in (9, 21):
        picture.rect(x, 28, 2, 6, BARK[2])
    block(picture, 6, 26, 20, 3, BARK[2:])
    vessel(picture, 16, 12, (4, 8, 10, 12, 14, 14, 14, *[16] * 7), THATCH[1:])
    picture.step(picture.ys % 3 == 2, THATCH, -1)
    picture.rect(15, 23, 3, 3, BARK[0])
    picture.outline(BARK[0])
    for y, phase in ((4, 0.4), (9, 2.6), (15, 4.4)):
        picture.stamp(15 + sway(frame, phase) * 12, y + sway(frame, phase + 1.5) * 2, ".w. yky",
                      {"w": LIMEWASH[4], "y": PRIMROSE[1], "k": BARK[0]})
    return picture


def washing_line(frame: int) -> Picture:
    picture = Picture(84, 46)
    for x in (2, 79):
        cylinder(picture, x, 3, 3, 43, BARK[1:4])
    for x, y, width, height, ramp in ((11, 8, 22, 24, LIMEWASH[2:]), (39, 11, 12, 14, CHERRY[2:]),
                                      (56, 9, 6, 22, POST_BLUE[1:]), (67, 8, 6, 9, PRIMROSE)):
        for line in range(height):
            left = x + sway(frame, x - line / 5) * line / 11
            picture.rect(left, y + line, width, 1, ramp[2])
            picture.rect(left, y + line, width // 3, 1, ramp[1])
            picture.dot(left + width * 0.6, y + line, ramp[1])
    picture.outline(STONE[2])
    rope(picture, (4, 5), (79, 5), 5, BARK[1])
    return picture
