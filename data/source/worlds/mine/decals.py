"""Shoring, ore and fossils to lay over the rock."""

from ..brushes import boulder, crystal, glow
from ..cell import tile
from ..noise import facets
from ..picture import Picture, Ramp, legend
from ..wear import crack
from ..world import Decal
from .fixtures import ammonite, bolt_plate, cluster, mushroom, safety_lamp, timber
from .palette import AMETHYST, BERYL, IRON, ROCK


def draw() -> list[Decal]:
    return [
        Decal("post", 92, _shoring(True, False)), Decal("lintel", 93, _shoring(False, True)),
        Decal("joint", 94, _shoring(True, True)), Decal("chain", 95, _chain()),
        Decal("seam", 96, _seam()), Decal("seep", 97, _seep()), Decal("geode", 98, _geode()),
        Decal("boarded_adit", 100, _boarded_adit()), Decal("ammonite", 102, _ammonite()),
        Decal("crack", 112, crack(ROCK, 2)), Decal("crack_wide", 113, crack(ROCK, 7)),
        Decal("amethyst_ore", 114, _ore(AMETHYST)), Decal("beryl_ore", 115, _ore(BERYL)),
        Decal("fungus", 116, _fungus()), Decal("lamp", 117, _lamp()),
        Decal("fish_fossil", 118, _fish_fossil()), Decal("tally", 119, _tally()),
    ]


def _shoring(upright: bool, level: bool) -> Picture:
    picture = tile()
    if upright:
        timber(picture, [(5, -6), (5, 18)], 6)
    if level:
        timber(picture, [(-6, 5), (18, 5)], 6)
    if upright and level:
        bolt_plate(picture, 5, 6)
    return picture


def _chain() -> Picture:
    picture = tile()
    for y in (0, 8):
        picture.stamp(6, y, ".121. 1.2.2 1...3 1...2 1.2.2 .121. ..3.. ..2..", legend(IRON))
    return picture


def _seam() -> Picture:
    picture = Picture(16, 32)
    path = [(11, 1), (8, 7), (9, 12), (5, 19), (7, 24), (4, 30)]
    picture.line(path, AMETHYST[0], 2)
    picture.line([*path[1:3], (14, 17)], AMETHYST[1])
    picture.line(path[2:5], AMETHYST[2])
    for x, y in path[1:5:2]:
        crystal(picture, (x, y + 3), (x + 4, y - 4), 2.2, AMETHYST)
    picture.outline(ROCK[0])
    return picture


def _seep() -> Picture:
    picture = Picture(16, 32)
    boulder(picture, (8, 4, 6, 3), (ROCK[4], ROCK[0], ROCK[0], ROCK[0]), 2)
    for x, length in ((5, 12), (7, 25), (8, 19), (11, 15)):
        picture.rect(x, 5, 1, length, BERYL[0])
        picture.rect(x, 5, 1, length // 3, BERYL[1])
        picture.dot(x, 6 + length, BERYL[2])
    return picture


def _geode() -> Picture:
    picture = Picture(32, 32)
    boulder(picture, (16, 16, 14.5, 14), (ROCK[0], ROCK[4], ROCK[5], ROCK[6]), 3)
    picture.ellipse(16, 16, 11.5, 10.5, ROCK[7])
    picture.ellipse(16, 16, 10.5, 9.5, AMETHYST[0])
    picture.shade(picture.coloured(AMETHYST[0]), AMETHYST[:4],
                  1.2 + facets(picture, 3, 3, 1) * 1.4 + (picture.ys - 16) / 9)
    picture.ellipse(16, 15, 5, 4, ROCK[1])
    cluster(picture, (16, 21), 11, AMETHYST)
    return picture


def _boarded_adit() -> Picture:
    picture = Picture(32, 32)
    picture.rect(4, 4, 24, 28, ROCK[0])
    for x in (2, 26):
        timber(picture, [(x, 4), (x, 32)], 4)
    timber(picture, [(1, 1), (27, 1)], 4)
    for ends in (((3, 13), (26, 10)), ((3, 18), (26, 24))):
        timber(picture, ends, 3)
    return picture


def _ammonite() -> Picture:
    picture = Picture(32, 32)
    ammonite(picture, (14, 14), 10.5, ROCK[3:7])
    picture.outline(ROCK[0])
    return picture


def _ore(ramp: Ramp) -> Picture:
    """Scattered and dull, so that nobody takes it for a gem."""
    picture = tile()
    for x, y, grain in ((1, 8, "..01 0121 010."), (6, 4, "...12 .0121 0110. 00..."),
                        (11, 2, ".12 01."), (8, 10, ".011 0120"), (3, 13, "01")):
        picture.stamp(x, y, grain, legend(ramp))
    picture.outline(ROCK[1])
    return picture


def _fungus() -> Picture:
    picture = tile()
    mushroom(picture, (7, 14), (5, 6), 4, BERYL)
    mushroom(picture, (9, 14), (12, 10), 3, BERYL)
    return picture


def _lamp() -> Picture:
    picture = tile()
    picture.ellipse(7.5, 8.5, 7.5, 7.5, ROCK[3])
    glow(picture, (7, 8, 6, 6), ROCK, 1)
    picture.rect(7, 0, 1, 3, IRON[2])
    safety_lamp(picture, 4, 3)
    return picture


def _fish_fossil() -> Picture:
    picture = tile()
    picture.stamp(0, 4, """.......5.5..... 5....5.6.6.66.. .6.5.6.6.6.6.6. .56666666666666
                           .6.5.6.6.6.665. 5....5.5.5.55.. .......5.5.....""", legend(ROCK))
    return picture


def _tally() -> Picture:
    picture = tile()
    for x in (3, 6, 9, 12):
        picture.rect(x, 4 + x % 2, 1, 8, ROCK[6])
    picture.line([(1, 11), (14, 6)], ROCK[7])
    return picture
