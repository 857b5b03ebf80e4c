"""Walls, arches and ironwork: going up, standing, and fallen."""

import numpy as np

from ..brushes import arch, block
from ..common1.building import archway, cornice, tower, vessel
from ..noise import facets
from ..picture import CLEAR, Mask, Picture
from .ageing import break_off, weathered
from .mason import brick_wall, opening, raised, rubble, scaffold, slab
from .season import Season

FINIAL = (4, 8, 10, 10, 10, 10, 8, 4, 4, 8)


def garden_arch(season: Season) -> Picture:
    picture = Picture(96, 96)
    brick_wall(picture, season, (12, 24, 72, 72))
    opening(picture, season, (29, 38, 38, 58), 6)
    cornice(picture, 8, 18, 80, season.stone[3:7])
    for x in (18, 78):
        vessel(picture, x, 8, FINIAL, season.stone[2:])
    return raised(picture, season, 30, (-10, 90))


def gate(season: Season) -> Picture:
    picture = Picture(96, 72)
    for x in range(23, 73 - season.is_ruined * 24, 5):
        top = 30 - 12 * np.sin((x - 22) / 52 * np.pi)
        picture.rect(x, top, 1, 72, season.metal[2])
        picture.stamp(x - 1, top - 3, ".4. 343 .3.", {"3": season.metal[3], "4": season.metal[4]})
    for y in (36, 64):
        picture.rect(20, y, 56 - season.is_ruined * 28, 2, season.metal[2])
    for x in (4, 74):
        brick_wall(picture, season, (x, 18, 18, 54))
        slab(picture, season, x - 2, 15, 22, 4)
        vessel(picture, x + 9, 5, FINIAL, season.stone[2:])
    if season.is_ruined:
        break_off(picture, -60, 52)
        rubble(picture, season, 62, 30, 8)
    return weathered(picture, season, 0.7)


def round_tower(picture: Picture, season: Season, top: int, bottom: int, radius: int) -> None:
    """One storey, with a window and a cornice."""
    x = picture.width // 2
    tower(picture, x, (top, bottom), (radius - 1, radius), season.stone[1:], 6)
    archway(picture, (x - 5, top + 20, 12, 24), 3, season.brick[3:6], season.stone[0])
    slab(picture, season, x - 10, top + 44, 22, 3)
    cornice(picture, x - radius - 3, top, 2 * radius + 6, season.stone[3:7])


def tower_piece(season: Season) -> Picture:
    picture = Picture(80, 96)
    round_tower(picture, season, 14, 96, 26)
    for x in range(12, 62, 16):
        slab(picture, season, x, 5, 9, 10)
    return raised(picture, season, 46, (52, 84))


def scaffolding(season: Season) -> Picture:
    picture = Picture(80, 96)
    scaffold(picture, (8, 2, 64, 94), season.wood)
    if season.is_ruined:
        break_off(picture, 40, 96)
        picture.line([(30, 66), (74, 93)], season.wood[3], 2)
    return weathered(picture, season, 0.8)


def stones(season: Season) -> Picture:
    picture = Picture(48, 32)
    if season.is_ruined:
        rubble(picture, season, 24, 46, 15)
    else:
        for x, y in ((3, 24), (17, 24), (31, 24), (9, 16), (23, 16), (15, 8))[:6 - season.age]:
            slab(picture, season, x, y, 14, 8)
    return weathered(picture, season, 0.8)


def iron_column(season: Season) -> Picture:
    picture = Picture(64, 128)
    dx = abs(picture.xs - 31.5)
    for x, y, radius in ((30, 36, 28), (9, 14, 6), (19, 10, 3)):
        ring = abs(np.hypot(dx - x, picture.ys - y) - radius) < 1
        picture.fill(ring & (dx < 30) & (picture.ys < 36), season.iron[3])
    block(picture, 1, 3, 62, 4, season.iron[2:])
    vessel(picture, 32, 7, (*[4] * 28, 12, 10, 8, *[6] * 66, 8, 10, *[8] * 16, 10, 12, 12, 14, 14,
                            14), season.iron[1:])
    if season.is_ruined:
        break_off(picture, -50, 76, 2)
        rust(picture, season)
    return weathered(picture, season, 0.7)


def rust(picture: Picture, season: Season) -> None:
    picture.fill(picture.coloured(*season.iron) & (facets(picture, 4, 9, 2) > 0.4), season.metal[2])


def glaze(picture: Picture, season: Season, glass: Mask) -> None:
    """Fills what is still clear of `glass`: with glints, or at last with frosted shards."""
    panes, slant = glass & ~picture.opaque, (picture.xs + picture.ys) % 52
    if season.is_ruined:
        shards = facets(picture, 9, 12, 3) > 0.45
        picture.shade(panes & shards, season.water, 3.5 + (slant % 13 < 3))
    else:
        picture.fill(panes & ((slant < 6) | (slant == 9)), season.water[4])


def glass_wall(season: Season) -> Picture:
    picture = Picture(64, 96)
    arch(picture, 2, 2, 60, 94, season.iron[2])
    arch(picture, 5, 5, 54, 91, CLEAR)
    dx, up = picture.xs - 31.5, 32 - picture.ys
    fan = (abs(np.sin(np.arctan2(up, dx) * 6)) * np.hypot(dx, up) > 3) & (
        abs(np.hypot(dx, up) - 12) > 0.6)
    panes = np.where(up > 0, fan, (picture.xs % 14 != 4) & (picture.ys % 16 != 0))
    glass = np.hypot(dx, np.maximum(up, 0)) < 27
    picture.fill(glass & ~panes, season.iron[3])
    block(picture, 0, 82, 64, 14, season.iron[1:4])
    if season.is_ruined:
        break_off(picture, -16, 56, 6)
        rust(picture, season)
    weathered(picture, season, 0.4)
    glaze(picture, season, glass & np.logical_or.accumulate(picture.opaque))
    return picture
