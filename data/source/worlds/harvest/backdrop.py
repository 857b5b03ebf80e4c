"""From the sky to the telegraph poles. Lines are canvas lines with the camera at the floor."""

from random import Random

import numpy as np

from ..brushes import arch, cylinder, foliage
from ..common1.colours import fog, tint
from ..common1.landscape import cumulus, grove, plant, skyline, swell
from ..common1.plants import broadleaf, shrub, spire_tree
from ..lineside import rush
from ..noise import facets, noise
from ..picture import Picture
from ..town import sky
from ..town.forms import ball, cone
from ..world import Layer
from .palette import CHALK, CLOUD, DOWNS, HEDGE, NOON, POPPY, TILES, WHEAT

SUN = (470, 26)


def draw() -> list[Layer]:
    return [Layer(_sky(), (0, 0.02)), Layer(_clouds(), (0.006, 0.03)),
            Layer(_downs(), (0.012, 0.04)), Layer(_farms(), (0.04, 0.06)),
            Layer(_stubble(), (0.13, 0.1)), Layer(_wheat(), (0.32, 0.15)),
            Layer(_lineside(), (0.6, 0.22))]


def _sky() -> Picture:
    picture = sky.gradient(NOON, {-40: 0, 40: 3.5, 110: 9, 160: 13, 190: 14}, SUN, 11)
    picture.ellipse(*SUN, 14, 14, CLOUD[3])
    return picture


def _clouds() -> Picture:
    layer = Picture(960, 130, 20, wraps=True)
    for x, y, width, height in ((110, 92, 170, 62), (320, 56, 80, 24), (590, 112, 130, 44),
                                (800, 76, 150, 50), (270, 126, 90, 22), (930, 134, 100, 24)):
        plant(layer, cumulus(width, height, CLOUD, x), x, y)
    return layer


def _downs() -> Picture:
    layer = Picture(1100, 100, 96, wraps=True)
    layer.fill(swell(layer, 142, ((3, 8, 1), (7, 4, 0))) > 0, NOON[9])
    depth = swell(layer, 140, ((1, 12, 2.2), (2, 12, 5.9), (5, 4, 5.2)))
    folds = noise(layer, 46, 70, 3) + noise(layer, 14, 5, 4) * 0.2
    layer.shade(depth > 0, DOWNS[1:4], 2.1 + folds - depth / 70)
    layer.fill((depth > 0) & (depth < 2), DOWNS[4])
    for x in (150, 560, 580, 880):
        foliage(layer, [(x, skyline(layer, depth, x) - 2, 12, 4)], DOWNS[:2], x, 1.6)
    _chalk_fox(layer, 400, 124)
    fog(layer, DOWNS[4], 164, 190, 3)
    return layer


def _chalk_fox(layer: Picture, x: int, y: int) -> None:
    """Cut in the turf at full stretch, as if it raced the trains."""
    for shape in (
            ((26, 11), (40, 7), (56, 8), (63, 5), (63, -1), (67, 3), (70, 0), (71, 5), (81, 9),
             (70, 12), (62, 16), (44, 15), (32, 17)),
            ((28, 12), (18, 5), (8, 4), (-4, 8), (6, 12), (18, 14)),
            ((30, 13), (38, 15), (28, 21), (14, 25), (25, 18)),
            ((54, 14), (62, 13), (68, 18), (80, 22), (65, 21))):
        layer.polygon([(x + dx, y + dy) for dx, dy in shape], CHALK)
    layer.rect(x + 69, y + 6, 2, 1, DOWNS[0])


def _farms() -> Picture:
    layer = Picture(1280, 110, 122, wraps=True)
    depth = swell(layer, 176, ((2, 5, 0), (5, 4, 2)))
    fields = facets(layer, 110, 11, 4)
    layer.shade(depth > 0, (HEDGE[5], WHEAT[8], WHEAT[9], HEDGE[6], WHEAT[7]), fields * 2.5 + 2.5)
    layer.fill((depth > 0) & (fields != np.roll(fields, 1, 0)), HEDGE[4])
    grove(layer, [shrub(18, 11, HEDGE[2:6], 1), shrub(26, 15, HEDGE[2:6], 2),
                  spire_tree(7, 26, HEDGE, HEDGE[2:6], 3)], depth, 40, 22, 5)
    for x, kilns in ((170, 3), (700, 2), (1130, 2)):
        _oast(layer, x, skyline(layer, depth, x) + 10, kilns)
    _church(layer, 900, skyline(layer, depth, 900) + 6)
    tint(layer, NOON[12], 0.18)
    fog(layer, WHEAT[8], 206, 230, 6)
    return layer


def _barn(layer: Picture, x: int, y: int) -> None:
    layer.rect(x, y - 12, 40, 12, WHEAT[9])
    layer.polygon([(x - 2, y - 11), (x + 5, y - 23), (x + 36, y - 23), (x + 42, y - 11)], TILES[1])
    layer.rect(x + 5, y - 23, 31, 1, TILES[3])
    for left in range(x + 5, x + 38, 9):
        arch(layer, left, y - 8, 3, 5, TILES[0])


def _oast(layer: Picture, x: int, y: int, kilns: int) -> None:
    _barn(layer, x - 46, y)
    for centre in range(x, x + kilns * 18, 18):
        cylinder(layer, centre - 8, y - 18, 16, 18, TILES[1:])
        cone(layer, (centre, y - 18), 9.5, 25, (TILES[0], TILES[0], TILES[1], TILES[2]))
        layer.stamp(centre - 5, y - 46, ".....xx ....xxx xxxxxxx ....xxx ...xxxx ...xxxx ...xxxx",
                    {"x": CHALK})
        layer.rect(centre, y - 12, 2, 4, TILES[0])
    foliage(layer, [(x - 50, y - 4, 9, 6), (x + kilns * 18, y - 2, 10, 4)], HEDGE[2:6], x, 1.6)


def _church(layer: Picture, x: int, y: int) -> None:
    _barn(layer, x, y)
    cylinder(layer, x - 10, y - 32, 13, 32, WHEAT[7:])
    cone(layer, (x - 3.5, y - 32), 7.5, 22, DOWNS)
    arch(layer, x - 5, y - 28, 3, 7, TILES[0])


def _stubble() -> Picture:
    layer, random = Picture(1200, 112, 154, wraps=True), Random(7)
    rush.bank(layer, 220, WHEAT[6:9], 2)
    rush.dashes(layer, (224, 238), 40, 4, POPPY)
    for x in (90, 128, 620, 1000):
        size = random.randint(46, 62)
        layer.ellipse(x - 5, 225, size / 2, 2, WHEAT[5])
        plant(layer, broadleaf(size, size + 4, HEDGE[1:], HEDGE[2:], x), x, 226)
    for x in (330, 366, 820):
        cylinder(layer, x - 12, 214, 24, 12, WHEAT[4:8])
        cone(layer, (x, 215), 15, 16, WHEAT[3::2])
    for x in (*range(190, 300, 27), *range(430, 580, 27), *range(680, 790, 27), 900, 1100, 1130):
        y = 230 + random.randint(0, 7)
        layer.ellipse(x - 3, y + 4, 8, 1.5, WHEAT[5])
        ball(layer, (x, y), 6, 5, WHEAT[5::2])
    return layer


def _wheat() -> Picture:
    layer = Picture(1024, 92, 220, wraps=True)
    rush.hedge(layer, 250, 24, HEDGE[3:6], 6)
    rush.bank(layer, 252, WHEAT[2:6], 4)
    rush.dashes(layer, (256, 280), 12, 30, WHEAT[6])
    rush.dashes(layer, (256, 298), 30, 10, POPPY)
    return layer


def _lineside() -> Picture:
    layer = Picture(1260, 256, 104, wraps=True)
    rush.telegraph(layer, (106, 320), 420, (0x948878, 0xB0A084, 0x90A8B4))
    rush.hedge(layer, 318, 26, HEDGE[1:4], 3)
    rush.bank(layer, 318, HEDGE[:3], 9)
    return layer
