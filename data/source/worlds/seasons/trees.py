"""Trees and shrubs, which are young, then full, then bare or felled."""

import math
from random import Random

import numpy as np

from ..brushes import curve, foliage, limb
from ..common1.building import vessel
from ..common1.plants import broadleaf, frond, shrub, spire_tree
from ..picture import CLEAR, Picture, Point, legend, tone_of
from .ageing import creeper, litter, snow_on, weathered
from .season import GOLD, SNOW, Season


def _standing(width: int, height: int, plant: Picture, season: Season) -> Picture:
    picture = Picture(width, height)
    picture.paste(plant, (width - plant.width) // 2, height - plant.height)
    picture.outline(season.wood[0])
    if season.is_ruined:
        snow_on(picture, 2)
    litter(picture, season)
    return picture


def _bough(picture: Picture, season: Season, start: Point, turn: float, length: float,
           random: Random) -> None:
    """Forks until it is a twig."""
    end = (start[0] + math.sin(turn) * length, start[1] - math.cos(turn) * length)
    if length < 9:
        picture.line([start, end], season.wood[3])
    else:
        pull = ((start[0] + end[0]) / 2 + random.uniform(-3, 3), (start[1] + end[1]) / 2)
        limb(picture, [start, pull, end], (length / 6, length / 8.5), season.wood[1:5])
    if length > 6.5:
        for side in (-1, 1):
            _bough(picture, season, end, turn * 0.85 + side * random.uniform(0.35, 0.75),
                   length * random.uniform(0.64, 0.78), random)


def _bare(width: int, height: int, season: Season, seed: int) -> Picture:
    picture = Picture(width, height)
    _bough(picture, season, (width / 2, height), 0, height * 0.3, Random(seed))
    snow_on(picture, 1)
    litter(picture, season)
    return picture


def _staked(width: int, height: int, season: Season, seed: int) -> Picture:
    tree = broadleaf(width, height, season.wood, season.bloom, seed)
    tree.rect(width // 2 + 5, height * 0.72, 2, height, season.wood[4])
    tree.rect(width // 2 - 2, height * 0.78, 9, 1, season.wood[5])
    return tree


def apple_tree(season: Season) -> Picture:
    if season.is_ruined:
        return _bare(80, 80, season, 3)
    if season.is_new:
        return _standing(80, 80, _staked(44, 54, season, 2), season)
    tree, random = broadleaf(76, 78, season.wood, season.hedge, 2), Random(1)
    for y, x in zip(*tree.coloured(*season.hedge[1:4]).nonzero()):
        if random.random() < 0.02:
            tree.stamp(x - 1, y - 1, ".34 233 122", legend(season.bloom))
    return _standing(80, 80, tree, season)


def great_tree(season: Season) -> Picture:
    if season.is_ruined:
        return _bare(128, 128, season, 8)
    size, leaves = (96, season.bloom) if season.is_new else (124, season.leaves)
    return _standing(128, 128, broadleaf(size, size, season.wood, leaves, 5), season)


def maple(season: Season) -> Picture:
    if season.is_new:
        return _standing(64, 80, _staked(24, 38, season, 4), season)
    if season.is_mellow:
        return _standing(64, 80, broadleaf(62, 78, season.wood, season.leaves, 4), season)
    stump = Picture(64, 80)
    for side in (-1, 1):
        limb(stump, [(32, 72), (32, 80), (32 + side * 13, 80)], (4, 1), season.wood[1:4])
    stump.polygon([(26, 80), (27, 66), (35, 66), (37, 59), (38, 67), (39, 80)], season.wood[2])
    for x, tone in ((28, 1), (31, 3), (33, 1), (36, 4)):
        stump.rect(x, 68, 1, 10, season.wood[tone])
    return weathered(stump, season)


def cypress(season: Season) -> Picture:
    width, height = ((14, 46), (22, 84), (22, 90))[season.age]
    tree = spire_tree(width, height, season.wood, season.hedge, 3, season.is_ruined * 3)
    return _standing(32, 96, tree, season)


def rose_bush(season: Season) -> Picture:
    bush, random = shrub(*((26, 18), (38, 28), (36, 24))[season.age], season.hedge, 6), Random(4)
    for y, x in zip(*bush.coloured(*season.hedge[2:4]).nonzero()):
        if random.random() < 0.04:
            bush.stamp(x - 1, y - 1, "3 2" if season.is_ruined else ".34 323 .2.",
                       legend(season.bloom))
    return _standing(48, 32, bush, season)


def border(season: Season) -> Picture:
    """Tulips, then sunflowers, then dry stalks."""
    picture, random = Picture(48, 32), Random(7)
    stems = season.leaves if season.is_ruined else season.hedge
    head = ("4.4.3 43332 33322 .221.", ".cdd. cd0dd c000d bc0dc .bcc.", ".332. 32221 .1.1.")
    colours = legend(season.wood if season.is_ruined else season.bloom) | legend(GOLD, "abcde")
    for x in range(6, 44, 6):
        top = random.randint(0, 7) + (14, 3, 9)[season.age]
        picture.rect(x, top, 1, 32, stems[3])
        picture.stamp(x - 2, top, head[season.age], colours)
        if not season.is_ruined:
            foliage(picture, [(x, 29, 3, 3)], stems[1:], x, 1.5)
    if season.is_ruined:
        snow_on(picture, 1)
    litter(picture, season)
    return picture


def willow(season: Season) -> Picture:
    size = (64, 108, 108)[season.age]
    tree, random = Picture(size, size), Random(2)
    x, fork = size / 2, size * 0.55
    limb(tree, [(x - 3, size), (x + 7, size * 0.8), (x, fork)], (size / 16, size / 24),
         season.wood[1:5])
    crowns = [(x + size * across, size * down) for across, down in (
        (0, 0.1), (-0.17, 0.17), (0.18, 0.15), (-0.29, 0.33), (0.29, 0.32))]
    for crown in crowns:
        limb(tree, [(x, fork), (x, crown[1]), crown], (size / 30, 0.8), season.wood[1:4])
    tree.outline(season.wood[0])
    ramp = (season.leaves[:5], GOLD, SNOW[1:])[season.age]
    for left, top in crowns:
        for i in range(size // (7 if season.is_ruined else 3)):
            reach = random.uniform(-0.19, 0.19) * size
            drop = random.uniform(0.25, 0.55) * size
            strand = curve((left, top + i % 5), (left + reach, top - size * 0.12),
                           (left + reach, top + drop), int(drop * 1.6))
            for j, point in enumerate(strand):
                tone = 3.4 + reach / size * 5 - j / len(strand) * 1.6 - (j // 3 + i) % 3 * 0.5
                tree.rect(*point, 2 - season.is_ruined, 1, tone_of(ramp, tone))
    picture = Picture(112, 112)
    picture.paste(tree, 56 - size // 2, 112 - size)
    litter(picture, season)
    return picture


def palm_of(width: int, height: int, season: Season) -> Picture:
    picture, span = Picture(width, height), width * 0.44
    x, y = width / 2 + 2, span * 0.72
    limb(picture, [(x - 2, height), (x - width / 8, height * 0.6), (x, y)],
         (width / 22 + 1, width / 34 + 1), season.wood[1:5])
    picture.step(picture.ys % 4 == 0, season.wood, -1)
    droop = (0, 0.05, 0.3)[season.age]
    for i, turn in enumerate((-1.9, 1.9, -0.3, 0.35, -1.4, 1.4, -0.85, 0.9)):
        dx, dy = math.sin(turn) * span, -math.cos(turn) * span
        frond(picture, (x, y, x + dx * 0.6, y + dy * 0.8 - span * 0.2, x + dx,
                        y + dy * 0.62 + span * (droop + abs(turn) * 0.1)),
              width / 17, season.hedge[2 + i // 4:])
    if season.is_mellow:
        creeper(picture, np.hypot(picture.xs - x, picture.ys - y - 5) < 5, GOLD)
    return picture


def palm(season: Season) -> Picture:
    width, height = ((48, 48), (88, 116), (80, 124))[season.age]
    return _standing(96, 128, palm_of(width, height, season), season)


def fern(season: Season) -> Picture:
    picture, span = Picture(48, 40), (12, 20, 15)[season.age]
    for turn in (-1.3, 1.3, -0.7, 0.7, 0.1):
        dx, dy = math.sin(turn) * span, -math.cos(turn) * span
        frond(picture, (24, 28, 24 + dx * 0.5, 22 + dy, 24 + dx, 24 + dy + season.is_ruined * 12),
              3, season.leaves[2:])
    vessel(picture, 24, 28, (16, 16, 16, 12, 12, 12, 12, 10, 10, 10, 8, 8), season.brick[3:])
    if season.is_ruined:
        picture.polygon([(26, 28), (33, 28), (28, 36)], CLEAR)
    return weathered(picture, season, 0)


def reeds(season: Season) -> Picture:
    picture, random = Picture(32, 40), Random(3)
    stems = (season.hedge[1:], GOLD, season.leaves[1:])[season.age]
    for x in range(7, 26, 2):
        tip = (x + (x - 16) * 0.5 + season.is_ruined * random.randint(-4, 4),
               random.randint(6, 22) + (10, 0, 8)[season.age])
        picture.line(curve((x, 39), (x, tip[1] + 8), tip), stems[1 + x % 3])
        if x % 3 == 1:
            heads = ("43 32 .2", "12 12 12 12 01", "55 43 43 32")
            picture.stamp(tip[0], tip[1] - 3, heads[season.age],
                          legend((season.bloom, season.wood, SNOW)[season.age]))
    litter(picture, season)
    return picture
