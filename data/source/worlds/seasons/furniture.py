"""The gardener's things, of wood and straw."""

import numpy as np

from ..brushes import arch, block, foliage, limb
from ..common1.building import roof, vessel
from ..picture import CLEAR, Picture, Ramp, legend
from .ageing import break_off, creeper, weathered
from .mason import brick_wall, rounded, slab
from .season import AUTUMN, GOLD, SNOW, Season


def _timber(picture: Picture, season: Season, x: int, y: int, width: int, height: int) -> None:
    block(picture, x, y, width, height, season.wood[2:5])


def _ball(picture: Picture, x: float, y: float, rx: float, ry: float, ramp: Ramp) -> None:
    part = picture.blank()
    part.ellipse(x, y, rx, ry, ramp[0])
    picture.paste(rounded(part, ramp, int(ry)))


def bench(season: Season) -> Picture:
    picture, sag = Picture(48, 32), season.is_ruined * 7
    for x in range(9, 40, 4):
        if not season.is_ruined or x < 22 or x > 34:
            picture.rect(x, 12, 2, 9, season.wood[3])
    arc = [(x, 12 - 4 * np.sin((x - 5) / 36 * np.pi)) for x in range(5, 42 - sag * 3, 3)]
    picture.line(arc, season.wood[4], 2)
    for tone, drop in ((2, 1), (4, 0)):
        picture.line([(4, 21 + drop), (26, 21 + sag + drop), (42, 21 + drop)], season.wood[tone], 2)
    for x in (4, 41):
        _timber(picture, season, x, 11, 3, 21)
    return weathered(picture, season, 0.4)


def beehive(season: Season) -> Picture:
    picture = Picture(32, 40)
    straw = season.wood[1:] if season.is_ruined else (season.wood[2], *GOLD[1:4], season.wood[5])
    for x in (8, 21):
        _timber(picture, season, x, 32, 3, 8)
    _timber(picture, season, 4, 30, 24, 3)
    widths = (6, 10, 12, 14, 16, 16, 18, 18, 18, 20, 20, 20, 20, 20, 20, 20, 20, 20)
    skep = picture.blank()
    vessel(skep, 16, 12, widths, straw)
    skep.step(skep.ys % 3 == 2, straw, -1)
    arch(skep, 14, 25, 5, 5, season.wood[0])
    if season.is_ruined:
        break_off(skep, 6, 26, 2)
    picture.paste(skep)
    weathered(picture, season, 0)
    if season.is_mellow:
        picture.stamp(19, 30, "4343 3.33 3..3 ...3 ...2", legend(GOLD))
    for x, y in ((3, 8), (24, 5), (26, 16))[:(3, 1, 0)[season.age]]:
        picture.stamp(x, y, ".w. 303", legend(GOLD) | {"w": SNOW[5]})
    return picture


def _pumpkin(picture: Picture, x: int, y: int, size: float) -> None:
    for across in (-0.55, 0.55, 0):
        _ball(picture, x + across * size, y, size * 0.55, size * 0.8, AUTUMN.leaves[1:5])
    picture.rect(x, y - size * 0.8 - 2, 2, 3, AUTUMN.hedge[2])


def wheelbarrow(season: Season) -> Picture:
    picture = Picture(48, 32)
    if season.is_new:
        for x in (18, 25, 32):
            foliage(picture, [(x, 10, 2, 3)], season.leaves[1:], x, 1.4)
            picture.stamp(x - 1, 6, "34 23", legend(season.bloom))
    if season.is_mellow:
        _pumpkin(picture, 30, 11, 6)
        _pumpkin(picture, 20, 12, 5)
    drop = season.is_ruined * 7
    picture.line([(3, 15), (36, 25 + drop)], season.wood[3], 2)
    picture.line([(15, 20), (13, 30)], season.wood[2], 2)
    picture.polygon([(12, 14), (40, 14 + drop), (34, 24 + drop), (16, 22)], season.wood[3])
    picture.line([(14, 18), (36, 18 + drop)], season.wood[1])
    picture.line([(12, 14), (39, 14 + drop)], season.wood[5])
    if not season.is_ruined:
        for radius, colour in ((6, season.wood[1]), (4.5, season.wood[4]), (2, season.metal[2])):
            picture.ellipse(38, 26, radius, radius, colour)
    return weathered(picture, season, 0)


def pumpkin(season: Season) -> Picture:
    """A seedling under a glass, a prize pumpkin, and then a lantern."""
    picture = Picture(32, 32)
    if season.is_new:
        arch(picture, 9, 17, 14, 15, season.water[4])
        picture.rect(15, 15, 2, 2, season.water[5])
        picture.rect(20, 21, 1, 7, season.water[5])
        picture.stamp(12, 24, "22...33 122.332 .11.22. ...1... ...1... ...1...",
                      legend(season.hedge))
    else:
        _pumpkin(picture, 16, 23, 12)
    if season.is_ruined:
        picture.stamp(10, 20, """.3.......3. 343.....343 .....3..... 3.........3 33.33.33.33
                                 .334444433. ..33.3.33..""", legend(GOLD))
    return weathered(picture, season, 0)


def scarecrow(season: Season) -> Picture:
    """Bare sticks in a hat, then dressed, and at last a snowman."""
    picture = Picture(48, 56)
    _timber(picture, season, 23, 12, 3, 44)
    picture.line([(6, 24), (41, 22)], season.wood[3], 2)
    if season.is_mellow:
        for x in (5, 39):
            picture.stamp(x, 21, "3.43 .33. 4334 .23. 3..3", legend(GOLD))
        picture.polygon([(9, 22), (39, 20), (39, 26), (31, 27), (33, 43), (28, 39), (24, 44),
                         (20, 39), (15, 42), (18, 28), (9, 28)], season.water[1])
        picture.step(picture.xs > 24, season.water, 1)
        picture.rect(19, 32, 4, 4, season.bloom[3])
        _ball(picture, 24, 15, 6, 6, season.stone[4:])
    if season.is_ruined:
        for y, radius in ((45, 13), (29, 9.5), (15, 7)):
            _ball(picture, 24, y, radius, radius, SNOW[1:])
    if not season.is_new:
        picture.stamp(21, 13, "0...0 0...0 ..ccccc ..ccc", {"0": season.wood[0], "c": 0xE8822C})
    picture.stamp(18, 20, "333333333333 .2222222332. ........332. ........22..",
                  legend(AUTUMN.bloom))
    vessel(picture, 24, 3, (8, 10, 10, 10, 10, 20, 18), AUTUMN.wood[1:5])
    return weathered(picture, season, 0)


def dovecote(season: Season) -> Picture:
    picture = Picture(48, 80)
    _timber(picture, season, 22, 38, 4, 42)
    for x in (14, 32):
        picture.line([(x, 40), (23, 51)], season.wood[3], 2)
    vessel(picture, 24, 19, [22] * 20, season.iron[1:])
    for x, y in ((16, 22), (27, 22), (22, 31)):
        arch(picture, x, y, 5, 6, season.wood[0])
        picture.rect(x - 1, y + 6, 7, 1, season.wood[3])
    _timber(picture, season, 9, 38, 30, 3)
    roof(picture, [(8, 20), (24, 4), (40, 20)], season.brick[3:])
    if season.is_ruined:
        break_off(picture, -8, 30, 3)
    weathered(picture, season)
    if not season.is_ruined:
        picture.stamp(34, 32, "....55. ....505 4.4555. 444555. .33445. ...0.0.", legend(SNOW))
    return picture


def fence(season: Season) -> Picture:
    picture = Picture(48, 24)
    for y in (11, 18):
        picture.line([(0, y), (47, y)], season.iron[1], 2)
    for i, x in enumerate(range(2, 48, 8)):
        lean, top = ((0, 4), (3, 6), (0, 15), (-2, 5), (0, 4), (1, 12))[i * season.is_ruined]
        picture.polygon([(x, 24), (x + lean, top + 3), (x + lean + 2, top), (x + lean + 4, top + 3),
                         (x + 4, 24)], season.iron[3])
    picture.step(picture.edge(-1, 0), season.iron, -1)
    return weathered(picture, season, 0.7)


def well(season: Season) -> Picture:
    picture = Picture(64, 64)
    for x in (16, 45):
        _timber(picture, season, x, 18, 3, 30)
    vessel(picture, 32, 27, [26] * 3, season.wood[1:4])
    picture.rect(31, 30, 1, 6, season.wood[5])
    vessel(picture, 32, 36, (8, 8, 8, 6, 6, 6), season.metal[1:])
    roof(picture, [(8, 23), (18, 7), (46, 7), (56, 23)], season.brick[3:])
    if season.is_ruined:
        break_off(picture, -4, 56)
    brick_wall(picture, season, (14, 46, 36, 18))
    slab(picture, season, 12, 44, 40, 4)
    return weathered(picture, season)


def rose_arch(season: Season) -> Picture:
    picture = Picture(64, 72)
    arch(picture, 8, 8, 48, 64, season.iron[3])
    arch(picture, 15, 15, 34, 64, CLEAR)
    frame = picture.opaque
    lattice = ((picture.xs + picture.ys) % 6 > 0) & ((picture.xs - picture.ys) % 6 > 0)
    picture.fill(lattice & picture.moved(frame, 1, 1) & picture.moved(frame, -1, 1)
                 & picture.moved(frame, 0, -1), CLEAR)
    if season.is_ruined:
        picture.polygon([(34, 0), (62, 0), (62, 34), (40, 22)], CLEAR)
        for bend in (((9, 72), (20, 40), (9, 26)), ((54, 72), (44, 50), (56, 36))):
            limb(picture, bend, (1.6, 0.8), season.wood[1:3])
        return weathered(picture, season)
    grown = frame & (picture.ys > (40, 0)[season.age])
    creeper(picture, grown, season.hedge[1:], 0.12 + season.age * 0.15)
    creeper(picture, grown, season.bloom, 0.05)
    return weathered(picture, season, 0)
