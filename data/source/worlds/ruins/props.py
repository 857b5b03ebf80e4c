"""Trees, statues and fallen stonework."""

import math
from random import Random

import numpy as np

from ..brushes import (arch, block, boulder, brickwork, curve, cylinder, emboss, foliage, limb,
                       vine)
from ..noise import noise
from ..picture import CLEAR, Picture, legend
from ..world import FRAME_COUNT, Prop, animated, still
from .carvings import broken_shaft, seated_fox
from .gatehouse import landmark
from .palette import BARK, BLOOM, MOSS, SPIRIT, STONE


def draw() -> list[Prop]:
    return [*map(still, (oak, wisteria, cypress, ruined_arch, column, column_stump, fox_statue,
                         obelisk, ruined_wall, bush, fern, flowers, urn)),
            animated(stone_lantern, 140), animated(banner, 180), animated(tall_grass, 260),
            still(landmark)]


def _overgrown(picture: Picture, seed: int) -> Picture:
    """Moss on whatever faces the sky, and a tuft at the foot."""
    damp = noise(picture, 7, 9, seed) + noise(picture, 2, 2, seed) * 0.3
    picture.fill(picture.edge(0, -3) & (damp > 0.3), MOSS[2])
    picture.fill(picture.edge(0, -1) & (damp > 0.2), MOSS[4])
    picture.outline(STONE[1])
    feet = np.nonzero(picture.opaque[-1])[0]
    for x in (feet[0], feet[-1] - 5):
        picture.stamp(x, picture.height - 4, ".4..5. .3.4.. 433343 232232", legend(MOSS))
    return picture


def oak() -> Picture:
    picture = Picture(96, 96)
    foliage(picture, [(32, 38, 18, 10), (66, 38, 18, 10)], MOSS[:2], 1)
    for end in ((20, 40), (76, 38), (38, 24), (60, 22)):
        limb(picture, [(47, 68), (48, 48), end], (4, 1.5), BARK[:3])
    for x in (31, 64):
        limb(picture, [(47, 80), (47, 94), (x, 96)], (5, 1.5), BARK[:3])
    limb(picture, [(46, 96), (52, 76), (46, 58)], (7, 5), BARK[:4])
    picture.step((noise(picture, 1.5, 9, 2) > 0.45), BARK, -1)
    picture.ellipse(48, 73, 2, 3, BARK[0])
    for x, length in ((14, 22), (27, 16), (72, 26), (84, 14)):
        vine(picture, x, 42, length, MOSS[1:])
    foliage(picture, [(48, 15, 20, 11), (27, 24, 17, 10), (69, 24, 17, 10), (16, 39, 12, 7),
                      (80, 38, 12, 7), (47, 31, 15, 8), (63, 43, 9, 5)], MOSS[1:6], 3)
    picture.outline(MOSS[0])
    return picture


def wisteria() -> Picture:
    picture = Picture(64, 72)
    for end in ((12, 22), (52, 20), (32, 12)):
        limb(picture, [(34, 46), (33, 28), end], (2.6, 1), BARK[:3])
    limb(picture, [(28, 73), (22, 58), (34, 44)], (5, 2.8), BARK[:4])
    random = Random(4)
    for x in (*range(5, 27, 4), *range(40, 60, 4)):
        length = random.randint(13, 24)
        for y in range(length):
            width = 3 if y < length * 0.6 else 2 if y < length - 3 else 1
            picture.rect(x, 22 + y, width, 1, BLOOM[0])
            picture.dot(x + y % width, 22 + y, BLOOM[1 + (y % 5 == 0)])
    foliage(picture, [(32, 11, 15, 7), (15, 20, 11, 6), (49, 19, 11, 6)], MOSS[1:5], 6, 2)
    picture.outline(STONE[1])
    return picture


def cypress() -> Picture:
    picture = Picture(24, 72)
    cylinder(picture, 10, 56, 4, 16, BARK[:3])
    foliage(picture, [(12 + y % 3 - 1, y, 1 + 7.5 * math.sin(y / 25), 5) for y in range(58, 4, -5)],
            MOSS[1:5], 2, 1.5)
    picture.outline(MOSS[0])
    return picture


def ruined_arch() -> Picture:
    picture = Picture(80, 80)
    for x in (7, 61):
        picture.rect(x, 36, 12, 44, STONE[5])
    brickwork(picture, picture.opaque, STONE, (12, 6), 1)
    reach = np.hypot(picture.xs - 39.5, picture.ys - 37)
    wedge = np.arctan2(37 - picture.ys, picture.xs - 39.5) / np.pi * 11
    ring = (picture.ys < 37) & (reach > 21) & (reach < 33 - (wedge // 1 == 3) * 5
                                               + (wedge // 1 == 5) * 3)
    picture.shade(ring, STONE, 5 + (wedge // 1 % 3 == 2) - (wedge % 1 < 0.13) * 2.0)
    emboss(picture, STONE, 3)
    for x in (5, 59):
        block(picture, x, 36, 16, 4, STONE[4:])
        block(picture, x, 74, 16, 6, STONE[4:])
    _overgrown(picture, 3)
    for x, y, length in ((24, 18, 24), (31, 14, 14), (9, 24, 34), (54, 20, 13)):
        vine(picture, x, y, length, MOSS[2:])
    foliage(picture, [(24, 11, 9, 5), (13, 21, 7, 6), (68, 68, 6, 5)], MOSS[1:6], 1, 1.8)
    return picture


def _column(height: int) -> Picture:
    picture = Picture(24, height)
    broken_shaft(picture, 5, 1, 14, height, STONE[3:8])
    block(picture, 3, height - 8, 18, 3, STONE[4:])
    block(picture, 1, height - 5, 22, 5, STONE[4:])
    return _overgrown(picture, height)


def column() -> Picture:
    picture = _column(64)
    vine(picture, 7, 13, 34, MOSS[2:])
    foliage(picture, [(8, 13, 4, 3)], MOSS[2:6], 1, 1.5)
    return picture


def column_stump() -> Picture:
    return _column(32)


def fox_statue() -> Picture:
    picture = Picture(44, 68)
    seated_fox(picture, 2, 1, 1, STONE[4:8])
    block(picture, 6, 57, 34, 7, STONE[3:])
    block(picture, 3, 63, 39, 5, STONE[4:])
    picture.rect(29, 15, 3, 1, SPIRIT[3])
    return _overgrown(picture, 8)


def obelisk() -> Picture:
    picture = Picture(24, 56)
    picture.polygon([(4, 52), (7, 9), (12, 1), (17, 9), (20, 52)], STONE[5])
    emboss(picture, STONE, 3)
    picture.polygon([(12, 1), (17, 9), (11, 10)], STONE[7])
    for y, glyph in ((15, ".2. 232 .2."), (22, "2.2 .3. .2. 222"), (30, "222 2.. 232 ..2"),
                     (38, ".2. 2.2 .3. .2.")):
        picture.rect(10, y - 1, 5, 6, STONE[3])
        picture.stamp(11, y, glyph, legend(SPIRIT))
    block(picture, 2, 50, 20, 6, STONE[4:])
    return _overgrown(picture, 2)


def ruined_wall() -> Picture:
    picture = Picture(56, 56)
    picture.polygon([(2, 56), (3, 38), (9, 30), (10, 15), (17, 9), (22, 1), (27, 8), (35, 13),
                     (38, 28), (46, 35), (48, 46), (54, 56)], STONE[5])
    brickwork(picture, picture.opaque, STONE, (8, 5), 6)
    arch(picture, 15, 16, 16, 24, STONE[6])
    arch(picture, 17, 18, 12, 20, CLEAR)
    emboss(picture, STONE)
    boulder(picture, (46, 53, 5, 4), STONE[3:7], 1)
    _overgrown(picture, 5)
    vine(picture, 33, 13, 26, MOSS[2:])
    foliage(picture, [(10, 47, 7, 6)], MOSS[1:5], 3, 1.8)
    return picture


def bush() -> Picture:
    picture = Picture(40, 24)
    foliage(picture, [(21, 12, 10, 8), (11, 18, 8, 6), (29, 19, 8, 6)], MOSS[1:6], 8, 1.9)
    picture.outline(MOSS[0])
    return picture


def fern() -> Picture:
    picture = Picture(32, 20)
    for tone, end in ((2, (9, 3)), (3, (22, 2)), (3, (2, 12)), (4, (29, 11)), (4, (14, 6))):
        path = curve((16, 20), ((end[0] + 32) / 3, end[1] - 3), end, 8)
        for i, (x, y) in enumerate(path[1:]):
            picture.line([(x - 1, y + 2 - i // 4), (x, y), (x + 2 - i // 4, y + 1)], MOSS[tone - 1])
        picture.line(path, MOSS[tone + 1])
    picture.outline(MOSS[0])
    return picture


def flowers() -> Picture:
    picture = Picture(24, 16)
    for x, y in ((3, 7), (8, 2), (13, 6), (18, 4)):
        picture.rect(x + 1, y, 1, 16, MOSS[2])
        picture.stamp(x - 1, 12, "3...4 .3.3. .222. .121.", legend(MOSS))
        picture.stamp(x, y - 1, ".2. .12 121 011 .0.", legend(BLOOM))
    return picture


def urn() -> Picture:
    picture = Picture(16, 24)
    for y, width in enumerate((10, 8, 6, 6, 8, 10, 12, 14, 14, 14, 14, 14, 12, 12, 10, 10, 8, 6, 6,
                               8, 10), 3):
        cylinder(picture, 8 - width // 2, y, width, 1, STONE[4:8])
    picture.step((picture.ys == 10) | (picture.ys == 14)
                 | (picture.ys == 12) & (picture.xs % 3 > 0), STONE, -2)
    picture.polygon([(3, 2), (8, 2), (6, 6)], CLEAR)
    return _overgrown(picture, 1)


def stone_lantern(frame: int) -> Picture:
    picture = Picture(24, 40)
    cylinder(picture, 9, 22, 6, 14, STONE[4:7])
    block(picture, 5, 35, 14, 5, STONE[4:])
    block(picture, 5, 21, 14, 3, STONE[4:])
    block(picture, 6, 11, 12, 10, STONE[4:])
    picture.polygon([(1, 10), (8, 7), (12, 1), (16, 7), (23, 10), (21, 12), (3, 12)], STONE[5])
    picture.polygon([(12, 1), (16, 7), (23, 10), (13, 10)], STONE[7])
    picture.rect(8, 13, 8, 8, SPIRIT[1])
    flame = ("..2... ..22.. .2332. .2332. 223322 .2332.",
             "...2.. ...2.. ..232. .2332. 233332 .2332.",
             "...... ..22.. .2332. 233332 233332 .2332.",
             ".2.... ..2... .232.. .2332. 223332 .2332.")
    picture.stamp(9, 14, flame[frame], legend(SPIRIT))
    return _overgrown(picture, 4)


def banner(frame: int) -> Picture:
    picture = Picture(32, 64)
    cylinder(picture, 6, 3, 3, 61, BARK[1:4])
    picture.line([(4, 7), (27, 7)], BARK[3])
    picture.ellipse(7.5, 3, 2.5, 2.5, STONE[7])
    emblem = "2.....2 22...22 2222222 2.222.2 .22222. ..222.. ...2...".split()
    for y in range(34):
        wave = math.sin(y / 5 - frame * math.tau / FRAME_COUNT)
        left = 11 + round(wave * y / 18)
        picture.rect(left, 8 + y, 15, 1, BLOOM[0])
        picture.rect(left + 1, 8 + y, 1, 1, BLOOM[1])
        picture.rect(left + 13, 8 + y, 1, 1, BLOOM[1])
        picture.rect(left + 7 - (y - 27), 8 + y, max(2 * (y - 27) + 1, 0), 1, CLEAR)
        if 0 <= y - 9 < len(emblem):
            picture.stamp(left + 4, 8 + y, emblem[y - 9], legend(BLOOM))
    boulder(picture, (8, 62, 5, 4), STONE[3:7], 2)
    picture.outline(STONE[1])
    return picture


def tall_grass(frame: int) -> Picture:
    picture = Picture(24, 20)
    random = Random(3)
    for i, x in enumerate((5, 17, 8, 14, 11, 7, 15, 12)):
        lean = (x - 11) * 0.5 + math.sin(frame * math.tau / FRAME_COUNT + x / 6) * 1.4
        top = random.randint(2, 9)
        blade = curve((x, 20), (x, top + 4), (x + lean, top), 6)
        picture.line(blade, MOSS[1 + i // 3])
        picture.line(blade[4:], MOSS[3 + i // 3])
    return picture
