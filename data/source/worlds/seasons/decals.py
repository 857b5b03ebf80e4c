"""Scenery tiles: what grows on a wall or is set into it, and what stands along its top."""

import numpy as np

from ..brushes import arch, block, foliage, vine
from ..cell import TILE, tile
from ..common1.building import archway, vessel
from ..common1.plants import flower_bed
from ..picture import CLEAR, Picture, legend
from ..wear import crack
from ..world import Decal
from .ageing import break_off, creeper, ivy_over, snow_on, weathered
from .season import CREEPER, GOLD, SNOW, Season


def draw(season: Season) -> list[Decal]:
    places = {92: tuft, 93: flowers, 94: hanging, 95: mask, 96: dial, 98: espalier, 100: niche,
              102: climber, 103: window, 115: frieze, 116: plaque, 117: trellis, 118: patch,
              119: grate}
    rails = [Decal(f"balustrade_{name}", 112 + i, _balustrade(season, i))
             for i, name in enumerate(("left", "middle", "right"))]
    return [Decal(paint.__name__, place, paint(season)) for place, paint in places.items()] + rails


def _snowy(picture: Picture, season: Season) -> Picture:
    if season.is_ruined:
        snow_on(picture, 1)
    return picture


def tuft(season: Season) -> Picture:
    picture = tile()
    for x, lean, height in ((4, -2, 5), (6, -1, 8), (8, 0, 6), (9, 2, 9), (11, 3, 5)):
        picture.line([(x, 15), (x + lean, 15 - height)], season.leaves[2 + x % 3])
    if season.is_ruined:
        picture.ellipse(8, 16, 7, 3, SNOW[4])
    return picture


def flowers(season: Season) -> Picture:
    if season.is_ruined:
        return flower_bed(TILE, TILE, season.wood, "555 343 .0.", legend(SNOW), 2)
    return flower_bed(TILE, TILE, season.hedge, "4.3 332 .1." if season.is_new else "343 4a3 .2.",
                      legend(season.bloom) | {"a": GOLD[3]}, 2)


def hanging(season: Season) -> Picture:
    picture = tile()
    for x, length in ((3, 10), (8, 15), (13, 7)):
        if season.is_ruined:
            picture.polygon([(x - 2, 0), (x + 2, 0), (x + 0.5, length + 1)], SNOW[2])
            picture.rect(x, 0, 1, length - 3, SNOW[5])
        else:
            vine(picture, x, 0, length, season.bloom[1:] if season.is_new else CREEPER[2:])
    return picture


def mask(season: Season) -> Picture:
    picture = tile()
    picture.ellipse(8, 8, 7, 7, season.stone[3])
    picture.stamp(3, 2, """66......66 656....656 6566666656 .66666666. .60566506. .66655666.
                           .55666655. ..556655.. ...5005... ....44....""", legend(season.stone))
    picture.outline(season.stone[0])
    return _snowy(picture, season)


def dial(season: Season) -> Picture:
    picture = Picture(32, 32)
    block(picture, 3, 4, 26, 25, season.stone[3::2])
    for turn in np.linspace(0.1, np.pi - 0.1, 7):
        picture.line([(15.5 + np.cos(turn) * reach, 11 + np.sin(turn) * reach * 1.3)
                      for reach in (7, 10)], season.stone[2])
    picture.line([(15, 11), (7 + season.age * 8, 21)], season.stone[1], 2)
    picture.ellipse(16, 10, 4, 4, season.metal[1])
    picture.ellipse(16.5, 9.5, 3, 3, season.metal[3])
    return weathered(picture, season, 0.4)


def espalier(season: Season) -> Picture:
    picture = Picture(32, 32)
    picture.rect(15, 5, 2, 27, season.wood[3])
    for tier, y in enumerate((24, 16, 8)):
        reach = (13 - tier * 2) * (0.7 if season.is_new else 1)
        picture.line([(16 - reach, y - 2), (13, y), (18, y), (15 + reach, y - 2)], season.wood[4])
        for x in np.linspace(17 - reach, 15 + reach, 4):
            if not season.is_ruined:
                foliage(picture, [(x, y - 2, 2.4, 1.6)], season.leaves[1:5], int(x) + y, 1.4)
                picture.stamp(x, y - 2 + season.age * 2, "34 23", legend(season.bloom))
    return _snowy(picture, season)


def niche(season: Season) -> Picture:
    picture = Picture(32, 32)
    archway(picture, (8, 6, 16, 23), 4, season.stone[3:], season.brick[0])
    block(picture, 2, 28, 28, 3, season.stone[3::2])
    widths = (10, 8, 6, 8, 10, 10, 8, 6, 4, 2, 4, 8)[season.is_ruined * 5:]
    vessel(picture, 16, 28 - len(widths), widths, season.stone[3:])
    return weathered(picture, season, 0.6)


def climber(season: Season) -> Picture:
    picture = Picture(TILE, 32)
    for x in (5, 10):
        vine(picture, x, 12 - x, 32, season.leaves[1:] if season.is_ruined else season.hedge[2:])
    spread = (abs(picture.xs - 8) < 6) & (abs(picture.ys - 16) < 14)
    if season.is_mellow:
        ivy_over(picture, spread)
    else:
        creeper(picture, spread, season.bloom, 0.03 if season.is_new else 0.008)
    return picture


def window(season: Season) -> Picture:
    picture = Picture(TILE, 32)
    arch(picture, 1, 3, 14, 25, season.stone[5])
    arch(picture, 3, 5, 10, 22, season.water[3 - season.age])
    picture.line([(4, 17), (11, 10)], season.water[4])
    if season.is_ruined:
        picture.polygon([(3, 12), (12, 9), (9, 17), (13, 24), (5, 22)], season.stone[0])
    picture.rect(7, 5, 1, 22, season.iron[2])
    for y in (12, 19):
        picture.rect(3, y, 10, 1, season.iron[2])
    block(picture, 0, 27, TILE, 3, SNOW[2:] if season.is_ruined else season.stone[3::2])
    return picture


def frieze(season: Season) -> Picture:
    picture = tile()
    picture.stamp(0, 4, """7777777777777777 5555555555555555 3663333333333663 3356633333366533
                           3333566666653333 3333335555333333 5555555555555555 1111111111111111""",
                  legend(season.stone))
    return picture


def plaque(season: Season) -> Picture:
    """An hourglass, whose sand runs down from one season to the next."""
    picture = tile()
    block(picture, 2, 1, 12, 14, season.stone[2::2])
    picture.stamp(5, 4, "111111 1aaaa1 .1bb1. ..11.. ..11.. .1cc1. 1dddd1 111111",
                  legend(season.stone) | dict.fromkeys(("ab", "bd", "cd")[season.age], GOLD[3]))
    return picture


def trellis(season: Season) -> Picture:
    picture = tile()
    picture.fill((picture.xs + picture.ys) % 8 == 0, season.wood[3])
    picture.fill((picture.xs - picture.ys) % 8 == 0, season.wood[4])
    picture.fill(season.is_ruined & (np.hypot(picture.xs - 9, picture.ys - 7) < 5), CLEAR)
    if not season.is_ruined:
        middle = np.hypot(picture.xs - 8, picture.ys - 8) < 6
        creeper(picture, middle, season.bloom if season.is_new else CREEPER, 0.08)
    return picture


def patch(season: Season) -> Picture:
    """One stone: with its mason's mark, then mossy, then split."""
    picture = tile()
    block(picture, 1, 3, 14, 10, season.stone[2::2])
    picture.stamp(6, 5, "..2.. .2.2. 22222 2...2", legend(season.stone))
    if season.is_mellow:
        foliage(picture, [(6, 12, 4, 1.5)], season.hedge[1:5], 1, 1.4)
    if season.is_ruined:
        picture.overlay(crack(season.stone, 3))
    return picture


def grate(season: Season) -> Picture:
    picture = tile()
    archway(picture, (3, 4, 10, 10), 2, season.stone[3:], season.brick[0])
    for x in (5, 8, 11)[:3 - season.is_ruined]:
        picture.rect(x, 5, 1, 9, season.metal[2])
    return _snowy(picture, season)


def _balustrade(season: Season, place: int) -> Picture:
    picture = tile()
    for x in (4, 12):
        vessel(picture, x, 6, (4, 2, 2, 4, 6, 6, 4, 2), season.stone[2:7])
    picture.stamp(0, 3, " ".join(tone * TILE for tone in "752"), legend(season.stone))
    picture.stamp(0, 14, " ".join(tone * TILE for tone in "63"), legend(season.stone))
    if season.is_ruined and place == 1:
        break_off(picture, 7, 11, 3)
    if place != 1:
        block(picture, place * 4, 3, 8, 13, season.stone[2::2])
        block(picture, place * 4, 1, 8, 3, season.stone[3::2])
    if season.is_mellow and place == 0:
        ivy_over(picture, np.hypot(picture.xs - 7, picture.ys - 12) < 5)
    return _snowy(picture, season)
