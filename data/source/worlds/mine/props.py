"""Crystals, fungi and abandoned gear."""

import math

from ..brushes import arch, block, boulder, crystal, cylinder, emboss, limb, rope
from ..noise import facets
from ..picture import Picture, Ramp, legend
from ..world import FRAME_COUNT, Prop, animated, still
from .fixtures import ammonite, bolt_plate, cluster, mushroom, safety_lamp, timber, wheel
from .palette import AMETHYST, BERYL, GRAVEL, IRON, ROCK, TIMBER


def draw() -> list[Prop]:
    return [*map(still, (great_amethyst, beryl_cluster, amethyst_rock, giant_mushroom, toadstools,
                         timber_frame, flowstone, rubble, pick_and_shovel, ore_sacks, survey_tripod,
                         great_ammonite, pump)),
            animated(lamp_post, 130), animated(winding_gear, 150), animated(glow_caps, 320)]


def _bedded(picture: Picture, half: int) -> Picture:
    """Beds a prop in loose stones, and outlines it."""
    for i, share in enumerate((-0.8, 0.85, -0.3, 0.35)):
        size = half * (0.3 + 0.04 * i)
        boulder(picture, (picture.width / 2 + share * half, picture.height - 1, size, size * 0.75),
                (ROCK[2], *ROCK[4:7]), i)
    picture.outline(ROCK[0])
    return picture


def _crystals(width: int, height: int, ramp: Ramp) -> Picture:
    picture = Picture(width, height)
    cluster(picture, (width / 2, height - 4), height - 6, ramp)
    return _bedded(picture, width // 3)


def great_amethyst() -> Picture:
    return _crystals(80, 80, AMETHYST)


def beryl_cluster() -> Picture:
    return _crystals(48, 48, BERYL)


def amethyst_rock() -> Picture:
    picture = Picture(40, 32)
    crystal(picture, (20, 22), (30, 2), 4.5, AMETHYST)
    crystal(picture, (18, 22), (12, 7), 3.5, AMETHYST)
    boulder(picture, (19, 26, 14, 9), ROCK[3:7], 5)
    return _bedded(picture, 14)


def giant_mushroom() -> Picture:
    picture = Picture(64, 72)
    mushroom(picture, (34, 73), (27, 25), 23, BERYL)
    mushroom(picture, (41, 73), (51, 50), 10, BERYL)
    return _bedded(picture, 15)


def toadstools() -> Picture:
    picture = Picture(24, 24)
    mushroom(picture, (11, 24), (9, 9), 7, AMETHYST)
    mushroom(picture, (15, 24), (18, 17), 4, AMETHYST)
    picture.outline(ROCK[0])
    return picture


def timber_frame() -> Picture:
    """Pitched, so that nobody tries to stand on it."""
    picture = Picture(72, 80)
    picture.rect(35, 8, 1, 18, IRON[2])
    safety_lamp(picture, 32, 26)
    for foot, shoulder, brace in ((5, 9, 24), (61, 57, 45)):
        timber(picture, [(shoulder + 1, 42), (brace, 12)], 3)
        timber(picture, [(foot, 80), (shoulder, 22)], 6)
    for x in (2, 64):
        timber(picture, [(x, 25), (33, 2)], 6)
    for x, y in ((33, 4), (9, 21), (57, 21), (6, 66), (60, 66)):
        bolt_plate(picture, x, y)
    return picture


def flowstone() -> Picture:
    picture = Picture(40, 56)
    for x, top, radius in ((18, 5, 9), (29, 27, 7), (9, 35, 6)):
        stack = picture.blank()
        limb(stack, [(x, 56), (x - 1, 40), (x + 1, top)], (radius, 3), ROCK[4:8])
        stack.step((stack.ys + facets(stack, 4, 9, x) * 2) % 9 < 1.2, ROCK, -1)
        stack.outline(ROCK[2])
        picture.paste(stack)
    return picture


def rubble() -> Picture:
    picture = Picture(32, 16)
    boulder(picture, (15, 11, 8, 7), ROCK[3:7], 8)
    return _bedded(picture, 12)


def pick_and_shovel() -> Picture:
    picture = Picture(32, 32)
    picture.line([(13, 28), (8, 7)], TIMBER[3], 2)
    limb(picture, [(8, 6), (4, 7), (2, 12)], (2, 0.7), IRON[1:])
    limb(picture, [(8, 6), (12, 3), (17, 5)], (2, 0.7), IRON[1:])
    picture.line([(20, 22), (24, 6)], TIMBER[3], 2)
    picture.stamp(23, 2, "44444 3...3 3...3 .333.", legend(TIMBER))
    picture.polygon([(16, 19), (25, 21), (23, 30), (15, 28)], IRON[2])
    emboss(picture, IRON)
    return _bedded(picture, 11)


def ore_sacks() -> Picture:
    picture = Picture(32, 24)
    for x, y in ((11, 14), (22, 18)):
        sack = picture.blank()
        limb(sack, [(x, 21), (x, y + 3), (x, y - 3)], (8, 4), (TIMBER[2], *GRAVEL[:2]))
        sack.polygon([(x - 2, y - 6), (x - 4, y - 11), (x + 4, y - 10), (x + 2, y - 6)], GRAVEL[1])
        sack.rect(x - 3, y - 7, 6, 1, TIMBER[1])
        sack.stamp(x - 1, y + 1, "2.2 .2. 2.2", legend(TIMBER))
        sack.outline(TIMBER[0])
        picture.paste(sack)
    return picture


def survey_tripod() -> Picture:
    picture = Picture(24, 40)
    for x, tone in ((12, 2), (3, 3), (19, 3)):
        picture.line([(11, 14), (x, 39)], TIMBER[tone], 2)
    block(picture, 8, 11, 8, 4, IRON[1:])
    picture.line([(4, 9), (16, 4)], IRON[2], 4)
    emboss(picture, IRON, 1)
    picture.rect(19, 4, 2, 4, BERYL[3])
    picture.outline(ROCK[0])
    return picture


def great_ammonite() -> Picture:
    picture = Picture(48, 44)
    ammonite(picture, (22, 22), 14.5, (ROCK[4], *GRAVEL[:3]))
    return _bedded(picture, 16)


def pump() -> Picture:
    picture = Picture(40, 56)
    limb(picture, [(24, 30), (36, 26), (34, 56)], (2.5, 2.5), IRON[1:])
    cylinder(picture, 13, 2, 5, 18, IRON[1:])
    cylinder(picture, 11, 2, 9, 2, IRON[1:])
    boiler = picture.blank()
    arch(boiler, 4, 16, 23, 40, IRON[1])
    sheen = picture.blank()
    cylinder(sheen, 4, 16, 23, 40, (*IRON[:3], IRON[2], IRON[3]))
    boiler.overlay(sheen)
    boiler.step((boiler.ys % 12 == 4) | (boiler.ys % 12 == 2) & (boiler.xs % 3 == 0), IRON, -1)
    picture.paste(boiler)
    picture.stamp(12, 31, ".aaaa. a3303a a3033a a3333a .aaaa.", legend(GRAVEL) | {"a": TIMBER[3]})
    arch(picture, 10, 44, 10, 10, BERYL[0])
    for x in (12, 14, 16):
        picture.rect(x, 47, 1, 6, BERYL[2])
    picture.outline(ROCK[0])
    return picture


def lamp_post(frame: int) -> Picture:
    picture = Picture(32, 56)
    timber(picture, [(12, 20), (21, 7)], 2)
    timber(picture, [(10, 56), (10, 2)], 4)
    timber(picture, [(7, 8), (26, 4)], 3)
    picture.rect(25, 8, 1, 5, IRON[2])
    safety_lamp(picture, 22, 13, frame)
    boulder(picture, (11, 55, 7, 4), ROCK[3:7], 2)
    return picture


def winding_gear(frame: int) -> Picture:
    picture = Picture(56, 72)
    picture.rect(45, 20, 1, 26, GRAVEL[1])
    rope(picture, (41, 50), (49, 50), -4, IRON[2])
    cylinder(picture, 41, 50, 9, 8, TIMBER[1:4])
    picture.rect(41, 55, 9, 1, IRON[1])
    wheel(picture, (28, 20), 18, frame / FRAME_COUNT, IRON[2:])
    picture.outline(ROCK[0])
    timber(picture, [(14, 56), (34, 56)], 3)
    for x in (8, 38):
        timber(picture, [(x, 72), (26, 19)], 4)
    bolt_plate(picture, 25, 18)
    return picture


def glow_caps(frame: int) -> Picture:
    picture = Picture(32, 24)
    for i, (foot, head, radius) in enumerate(((10, (6, 15), 4), (15, (15, 8), 6),
                                              (21, (25, 16), 4))):
        lit = math.sin((frame + i) * math.tau / FRAME_COUNT) > 0.5
        mushroom(picture, (foot, 24), head, radius, (*BERYL[1:], BERYL[4]) if lit else BERYL)
    picture.outline(ROCK[0])
    return picture
