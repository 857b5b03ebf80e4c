"""One great thing for each place in the garden."""

import numpy as np

from ..brushes import arch, block, cylinder
from ..common1.building import archway, cornice, pillar, roof, vessel
from ..noise import noise
from ..picture import CLEAR, Picture, legend
from . import trees
from .ageing import break_off, ivy_over, weathered
from .buildings import FINIAL, glaze, round_tower, rust
from .mason import brick_wall, dial, opening, raised, rubble, scaffold, slab, wheel
from .season import LAMPLIGHT, SNOW, WINTER, Season


def _window(picture: Picture, season: Season, x: int, y: int) -> None:
    glass = (season.water[3], LAMPLIGHT[1], season.stone[0])[season.age]
    archway(picture, (x, y, 13, 20), 3, season.stone[3::2], glass)
    picture.rect(x + 6, y, 1, 20, season.wood[1])
    picture.rect(x, y + 9, 13, 1, season.wood[1])
    slab(picture, season, x - 4, y + 20, 21, 3)


def cider_house(season: Season) -> Picture:
    picture = Picture(192, 144)
    brick_wall(picture, season, (124, 12, 18, 54))
    slab(picture, season, 122, 9, 22, 4)
    brick_wall(picture, season, (28, 78, 128, 66))
    tiles = picture.blank()
    roof(tiles, [(18, 82), (46, 30), (138, 30), (166, 82)], season.brick[2:6])
    # The rafters show before the tiles go on, and again when they have come off.
    rafters = ((picture.xs - 92) / (picture.ys + 56) * 10 % 1 < 0.25) | (picture.ys % 16 >= 14)
    bare = (picture.xs + picture.ys // 4 * 4 < 150, picture.ys < 0,
            np.hypot(picture.xs - 120, picture.ys - 40) < 44)[season.age]
    picture.fill(tiles.opaque & rafters, season.wood[3])
    tiles.fill(bare, CLEAR)
    if season.is_ruined:
        blanket = tiles.ys < 70 + noise(tiles, 12, np.inf, 2) * 7
        tiles.shade(tiles.opaque & blanket, SNOW, 4.3 + noise(tiles, 24, 5, 1) * 1.3)
    picture.paste(tiles)
    picture.polygon([(66, 84), (92, 52), (118, 84)], season.stone[6])
    picture.line([(63, 84), (90, 50), (117, 84), (63, 84)], season.wood[2], 4)
    picture.stamp(88, 64, """....a... ...a.bb. .22a33.. 2223343. 2223333. 1222333. 1122222.
                             .11122..""",
                  legend(WINTER.bloom) | {"a": season.wood[1], "b": season.hedge[3]})
    archway(picture, (77, 100, 30, 44), 5, season.stone[3::2], season.wood[3 - season.age // 2 * 3])
    picture.step((picture.ys > 100) & (picture.xs % 5 == 2), season.wood, -1)
    for x in (45, 126):
        _window(picture, season, x, 100)
    for x, y in ((12, 126), (166, 126), (182, 126), (174, 108))[:(2, 4, 1)[season.age]]:
        vessel(picture, x, y, (12, 12, *[14] * 3, *[16] * 8, *[14] * 3, 12, 12), season.wood[1:5])
        for hoop in (4, 13):
            cylinder(picture, x - 7, y + hoop, 14, 1, season.metal[:3])
    if season.is_new:
        scaffold(picture, (18, 56, 40, 88))
    if season.is_ruined:
        break_off(picture, -110, 150, 6)
        rubble(picture, season, 156, 70, 22)
    return weathered(picture, season)


def rotunda(season: Season) -> Picture:
    picture = Picture(176, 176)
    dx, up = picture.xs - 87.5, 70 - picture.ys
    half = np.sqrt(np.maximum(1 - (up / 48) ** 2, 0.001)) * 54
    dome = (abs(dx) < half) & (up > 0) & (up < 48)
    picture.shade(dome, season.metal, 4.3 - abs(dx / half - 0.35) * 2.2)
    picture.step(dome & (np.arcsin(np.clip(dx / half, -1, 1)) * 4 % 1 < 0.16), season.metal, -1)
    vessel(picture, 88, 4, (2, 2, 2, 4, 6, 6, 4, 2, 2, 6, 10, 14, *[10] * 6, 16), season.metal[1:])
    for x in (47, 83, 119):
        pillar(picture, (x, 88, 9, 70), season.stone[1:5])
    for x in (31, 63, 102, 134):
        pillar(picture, (x, 88, 11, 70), season.stone[3:7])
    cylinder(picture, 29, 74, 118, 14, season.stone[3:])
    swags = abs(picture.ys - 79 - abs(np.sin(dx * np.pi / 19)) * 5) < 1
    picture.step(swags, season.stone, -2)
    cornice(picture, 24, 68, 128, season.stone[3:7])
    for step in range(3):
        slab(picture, season, 24 - step * 8, 158 + step * 6, 128 + step * 16, 6)
    return raised(picture, season, 44, (-10, 170))


def folly(season: Season) -> Picture:
    picture = Picture(128, 288)
    for top, bottom, radius in ((56, 124, 24), (124, 200, 32), (200, 288, 40)):
        round_tower(picture, season, top, bottom, radius)
    roof(picture, [(34, 58), (54, 34), (64, 10), (74, 34), (94, 58)], season.metal[1:])
    picture.stamp(63, 1, "3.... 34444 3444. 34444 3.... 3.... 3.... 3.... 3.... 3....",
                  legend(season.metal))
    for x, y in ((34, 114), (94, 114), (26, 190), (102, 190)):
        vessel(picture, x, y, FINIAL, season.stone[2:])
    archway(picture, (52, 258, 26, 30), 4, season.brick[3:6], season.wood[1])
    return raised(picture, season, 132, (110, 250))


def palm_dome(season: Season) -> Picture:
    """The palm outgrows its dome."""
    picture, shell = Picture(192, 224), Picture(192, 224)
    dx, up = shell.xs - 95.5, 140 - shell.ys
    half = np.sqrt(np.maximum(1 - (np.maximum(up, 0) / 88) ** 2, 0.001)) * 80
    glass = (abs(dx) < half) & (up < 88)
    ribs = (np.arcsin(np.clip(dx / half, -1, 1)) * 3.2 + 0.5) % 1 * half > 6
    shell.fill(glass & ~(ribs & (shell.ys % 22 > 0) & (abs(dx) < half - 2)), season.iron[3])
    vessel(shell, 96, 34, (2, 2, 2, 4, 6, 4, 2, 2, 6, 12, 18, 22, *[18] * 6, 28, 32),
           season.iron[1:])
    cornice(shell, 12, 138, 168, season.iron[1:])
    if season.is_ruined:
        break_off(shell, 40, 170, 14)
        rust(shell, season)
    width, height = ((60, 70), (120, 144), (150, 204))[season.age]
    brick_wall(shell, season, (14, 206, 164, 18))
    slab(shell, season, 11, 203, 170, 4)
    glaze(picture, season, glass & np.logical_or.accumulate(shell.opaque))
    palm = trees.palm_of(width, height, season)
    picture.paste(weathered(palm, season, 0), 96 - width // 2, 210 - height)
    picture.paste(weathered(shell, season, 0.3))
    return picture


def triumphal_arch(season: Season) -> Picture:
    picture = Picture(208, 192)
    brick_wall(picture, season, (18, 62, 172, 130))
    brick_wall(picture, season, (26, 32, 156, 28))
    opening(picture, season, (72, 84, 64, 108), 8)
    for x in (33, 153):
        opening(picture, season, (x + 1, 138, 20, 54), 3)
        for radius, tone in ((11, 2), (10, 6), (7, 3), (5, 5)):
            picture.ellipse(x + 11, 104, radius, radius, season.stone[tone])
    for x in (20, 59, 140, 179):
        pillar(picture, (x, 70, 9, 104), season.stone[4:])
        slab(picture, season, x - 3, 174, 15, 18)
    cornice(picture, 11, 60, 186, season.stone[3:7])
    slab(picture, season, 14, 66, 180, 5)
    cornice(picture, 21, 28, 166, season.stone[3:7])
    arch(picture, 77, 8, 54, 52, season.stone[3])
    arch(picture, 79, 9, 51, 50, season.stone[6])
    dial(picture, season, 104, 35, 21)
    for x in (32, 58, 150, 176):
        vessel(picture, x, 18, FINIAL, season.stone[2:])
    return raised(picture, season, 62, (-30, 170))


def great_clock(season: Season) -> Picture:
    """Its wheels before it has a face, then whole, then with half its face gone."""
    picture, face = Picture(192, 208), Picture(192, 208)
    for x in (26, 156):
        block(picture, x, 60, 10, 140, season.wood[1:4])
    for y in (84, 150):
        block(picture, 20, y, 152, 8, season.wood[1:4])
    sway = (0, 14, -4)[season.age]
    picture.line([(95, 90), (95 + sway, 176)], season.metal[2], 3)
    for radius, tone in ((13, 1), (11, 3), (6, 4)):
        picture.ellipse(96 + sway, 178, radius, radius, season.metal[tone])
    for x, y, radius in ((38, 138, 32), (154, 140, 26), (150, 44, 30), (44, 46, 22), (96, 84, 44)):
        wheel(picture, season.metal, x, y, radius, x)
    dial(face, season, 96, 84, 66)
    reach = np.hypot(face.xs - 96, face.ys - 84)
    if season.is_new:
        face.fill((reach < 56) & ((face.xs > 97) | (face.ys < 84)), CLEAR)
    if season.is_mellow:
        ivy_over(face, (abs(reach - 63) < 4) & (face.xs < face.ys - 30))
    if season.is_ruined:
        break_off(face, -70, 170, 10)
        rubble(picture, season, 150, 70, 24)
    picture.paste(face)
    slab(picture, season, 12, 198, 168, 10)
    if season.is_new:
        scaffold(picture, (140, 84, 42, 124))
    return weathered(picture, season, 0.35)
