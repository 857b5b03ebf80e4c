"""Carved stone and cast metal, which is new, then ivied, then thrown down."""

import numpy as np

from ..brushes import block, boulder, foliage, limb, vine
from ..common1.building import pillar, vessel
from ..picture import CLEAR, Picture, legend
from .ageing import break_off, creeper, tilted, weathered
from .mason import plinth, rounded, rubble, scaffold, slab, wheel
from .season import LAMPLIGHT, SNOW, Season


def _fox(season: Season) -> Picture:
    """He sits with a letter in his mouth."""
    figure, flat = Picture(40, 42), season.stone[4]
    tail, body, head = figure.blank(), figure.blank(), figure.blank()
    limb(tail, [(16, 38), (3, 36), (7, 24)], (3, 5.5), [flat])
    tail.polygon([(2, 23), (9, 12), (12, 24)], flat)
    body.ellipse(20, 35, 8, 7, flat)
    body.polygon([(14, 33), (20, 16), (29, 16), (30, 26), (28, 39), (31, 42), (18, 42)], flat)
    head.ellipse(25, 13, 7, 6, flat)
    for shape in (((18, 11), (18, 0), (25, 8)), ((25, 8), (30, 0), (31, 11)),
                  ((28, 10), (38, 14), (36, 17), (26, 19)), ((20, 11), (15, 17), (24, 18))):
        head.polygon(shape, flat)
    for part in (tail, body, head):
        rounded(part, season.stone[2:], 3).outline(season.stone[2])
        figure.paste(part)
    figure.line([(24, 41), (25, 30)], season.stone[2])
    figure.stamp(19, 4, "3 33 33 . . . . .........11 .........1 .................11",
                 legend(season.stone))
    figure.stamp(30, 17, "7377737 7737377 7773777 7777777 3333333", legend(season.stone))
    return figure


def _magpie(season: Season) -> Picture:
    figure, flat = Picture(40, 42), season.stone[4]
    figure.polygon([(1, 38), (15, 21), (20, 27), (5, 41)], flat)
    figure.ellipse(22, 21, 9, 8, flat)
    figure.ellipse(28, 11, 5, 5, flat)
    figure.polygon([(31, 8), (39, 11), (31, 13), (30, 20), (22, 15)], flat)
    figure.ellipse(21, 37, 6, 5.5, flat)
    figure.rect(20, 28, 3, 5, flat)
    wing = figure.blank()
    wing.polygon([(25, 21), (20, 9), (6, 1), (8, 8), (5, 9), (10, 15), (8, 17), (16, 24)], flat)
    rounded(wing, season.stone[2:], 2).outline(season.stone[2])
    rounded(figure, season.stone[2:], 3).paste(wing)
    figure.rect(29, 9, 2, 2, season.stone[1])
    return figure


def _on_plinth(season: Season, figure: Picture) -> Picture:
    picture = Picture(80, 64)
    plinth(picture, season, 40, 30, 20)
    if season.is_ruined:
        head = break_off(figure, 27, 21, 2)
        head.fill(head.xs < 15, CLEAR)
        picture.paste(tilted(head, 0.3), 39, 40)
    picture.paste(figure, 20, 2)
    if season.is_new:
        # Only the head is out of the block so far.
        rough = picture.blank()
        rough.polygon([(22, 44), (22, 14), (30, 13), (35, 22), (47, 25), (54, 29), (54, 44)],
                      season.stone[5])
        rough.step((rough.xs + rough.ys * 2) % 7 + rough.ys % 3 == 0, season.stone, -2)
        rough.step(rough.edge(0, -2) | rough.edge(2, 0), season.stone, 2)
        picture.paste(rough)
        for x in (58, 64):
            picture.line([(x + 8, 63), (x - 2, 26)], season.wood[3], 2)
        for y in range(30, 62, 6):
            picture.rect(57 + (y - 26) * 0.27, y, 6, 1, season.wood[4])
        boulder(picture, (18, 62, 4, 2), season.stone[3:], 1)
    return weathered(picture, season, 0.4)


def fox_statue(season: Season) -> Picture:
    return _on_plinth(season, _fox(season))


def magpie_statue(season: Season) -> Picture:
    return _on_plinth(season, _magpie(season))


def sundial(season: Season) -> Picture:
    picture = Picture(32, 32)
    vessel(picture, 16, 13, (10, 6, 4, 4, 6, 6, 8, 8, 10, 10, 8, 6, 4, 6, 10), season.stone[2:])
    slab(picture, season, 7, 28, 18, 4)
    slab(picture, season, 5, 11, 22, 3)
    picture.polygon([(10, 11), (22, 2), (20, 7), (21, 11)], season.metal[3])
    picture.line([(10, 10), (21, 2)], season.metal[4])
    if season.is_ruined:
        picture.polygon([(4, 10), (11, 10), (8, 15), (4, 15)], CLEAR)
    return weathered(picture, season)


def armillary(season: Season) -> Picture:
    picture = Picture(48, 56)
    plinth(picture, season, 24, 18, 22)
    dx, dy = picture.xs - 23.5, picture.ys - 19.5
    for turn, squash in ((0, 1), (0.5, 0.35), (2.07, 0.45))[:3 - season.is_ruined]:
        along, across = dx * np.cos(turn) + dy * np.sin(turn), dy * np.cos(turn) - dx * np.sin(turn)
        ring = abs(np.hypot(along, across / squash) - 14) < 1.1 / squash ** 0.6
        picture.shade(ring, season.metal, 3 + (dx - dy) / 16)
    picture.line([(14, 36), (33, 3)], season.metal[4])
    picture.polygon([(35, 1), (29, 5), (35, 8)], season.metal[3])
    picture.ellipse(24, 20, 3, 3, season.metal[3])
    return weathered(picture, season)


def urn(season: Season) -> Picture:
    picture, pot = Picture(48, 48), Picture(48, 48)
    plinth(picture, season, 24, 14, 14)
    vessel(pot, 24, 16, (20, 20, 16, 14, 14, 14, 14, 16, 18, 18, 16, 12, 6, 4, 4, 6, 10, 12),
           season.stone[2:])
    pot.step((pot.ys > 22) & (pot.ys < 28) & (pot.xs % 3 == 0) | (pot.ys == 18), season.stone, -2)
    if season.is_ruined:
        break_off(pot, 0, 34, 2)
        boulder(picture, (38, 45, 4, 3), season.stone[2::2], 2)
    else:
        clump = (24, 13, 8 + season.age * 3, 3 + season.age * 2)
        foliage(picture, [clump], season.hedge[1:], 2, 1.6)
        creeper(picture, picture.opaque & (picture.ys < 14), season.bloom, 0.12)
    picture.paste(pot)
    if season.is_mellow:
        for x, length in ((13, 18), (34, 12)):
            vine(picture, x, 14, length, season.bloom[1:])
    return weathered(picture, season, 0.2)


def birdbath(season: Season) -> Picture:
    picture = Picture(32, 32)
    vessel(picture, 16, 13, (24, 24, 22, 18, 12, 6, 4, 4, 4, 6, 6, 6, 6, 6, 8, 8, 12, 14, 14),
           season.stone[2:])
    picture.rect(6, 13, 20, 1, season.water[4])
    weathered(picture, season)
    robin = "....dd. ...ddwdy d.ddrr.. ddddrr.. .ddwwr.. ..dww... ...d.d.."
    nest = ". . . ..ee.ee. .eeeeeee dddddddd .dddddd."
    picture.stamp(16, 6, nest if season.is_new else robin,
                  {"d": 0x6C4A38, "r": 0xE4543C, "w": SNOW[5], "y": LAMPLIGHT[1], "e": 0x94DCEC})
    return picture


def obelisk(season: Season) -> Picture:
    picture = Picture(48, 96)
    picture.polygon([(16, 78), (19, 14), (24, 6), (29, 14), (32, 78)], season.stone[4])
    picture.step(picture.xs >= 23, season.stone, 2)
    picture.step(picture.ys % 13 == 1, season.stone, -1)
    picture.shade(picture.opaque & (picture.ys < 14), season.metal, picture.xs / 2 - 9)
    if season.is_ruined:
        break_off(picture, 36, 60)
        rubble(picture, season, 36, 22, 6)
    plinth(picture, season, 24, 24, 18)
    return weathered(picture, season)


def column(season: Season) -> Picture:
    picture = Picture(48, 80)
    pillar(picture, (18, 8, 12, 66), season.stone[3:7])
    slab(picture, season, 12, 4, 24, 4)
    slab(picture, season, 12, 74, 24, 6)
    if season.is_new:
        break_off(picture, 40, 40, 0)
        scaffold(picture, (8, 14, 32, 66))
    if season.is_ruined:
        break_off(picture, 38, 56)
        for radius, tone in ((6, 2), (5, 5), (1.5, 2)):
            picture.ellipse(39, 74, radius, radius, season.stone[tone])
    return weathered(picture, season, 0.7)


def lamp_post(season: Season) -> Picture:
    picture = Picture(32, 64)
    vessel(picture, 16, 19, (6, *[2] * 28, 4, 6, *[4] * 9, 6, 6, 8, 10, 10), season.metal[:4])
    picture.rect(10, 23, 12, 1, season.metal[2])
    vessel(picture, 16, 2, (2, 2, 4, 8, 12, 14), season.metal[1:])
    vessel(picture, 16, 8, (12, 12, 12, 10, 10, 10, 10, 8, 8, 8, 8), season.metal[:2])
    weathered(picture, season)
    vessel(picture, 16, 9, (8, 8, 8, 8, 8, 8, 6, 6, 6), LAMPLIGHT)
    return picture


def cog(season: Season) -> Picture:
    picture = Picture(64, 64)
    if season.is_ruined:
        wheel(picture, season.metal, 32, 46, 26, 0.3)
        picture.polygon([(32, 40), (44, 16), (60, 30)], CLEAR)
    else:
        wheel(picture, season.metal, 32, 29, 26)
        for x in (18, 44):
            picture.line([(31, 29), (x, 61)], season.wood[2], 3)
        block(picture, 12, 60, 40, 4, season.wood[1::2])
        picture.ellipse(32, 29, 3, 3, season.metal[4])
    return weathered(picture, season, 0.4)


def bell(season: Season) -> Picture:
    picture = Picture(64, 64)
    for x, top in ((8, 6), (52, 6 + season.is_ruined * 30)):
        block(picture, x, top, 5, 64, season.wood[1:4])
    picture.line([(5, 6), (55, 6 + season.is_ruined * 26)], season.wood[3], 4)
    widths = (4, 4, 10, 14, 16, *[18] * 7, *[20] * 5, 22, 22, 24, 26, 28, 30, 32, 32)
    top = (35, 10, 40)[season.age]
    vessel(picture, 32, top, widths, season.metal)
    picture.step((picture.ys == top + 7) | (picture.ys == top + 20), season.metal, -1)
    if season.is_new:  # It is still to be hoisted.
        picture.rect(31, 10, 1, 25, season.wood[5])
        block(picture, 14, 60, 36, 4, season.wood[2:5])
    elif season.is_mellow:
        picture.ellipse(32, 37, 2.5, 2.5, season.metal[1])
    else:
        picture.line([(34, 63), (31, 57), (35, 52), (33, 47)], season.metal[0])
    return weathered(picture, season)
