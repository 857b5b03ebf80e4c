"""Trees and shrubs, which are young, then full, then bare or felled."""

import math
from random import Random

from ..brushes import foliage, limb
from ..common1.plants import broadleaf, shrub, spire_tree
from ..picture import Picture, Point, legend
from .ageing import litter, snow_on, weathered
from .season import GOLD, Season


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
