"""From the rising sun, over fields and a village, to the nearest trees."""

from random import Random

import numpy as np

from ..brushes import brickwork
from ..common1.colours import fog, hazed, mix, shrunk, tint
from ..common1.landscape import cumulus, grove, plant, sky, skyline, swell
from ..common1.plants import broadleaf, shrub, spire_tree
from ..noise import noise
from ..picture import Field, Picture, Ramp
from ..world import Layer
from .palette import APPLE, BARK, CHERRY, CLOUD, DAWN, GRASS, LIMEWASH, MIST, STONE

SUN = (470, 112)
FAR = 0xB4CCD8  # what the land fades to
CROPS = (0x78B060, 0x9CC468, 0x5C9C60, 0xD8D468, 0x88BC70, 0xC0A880)


def draw(mill: Picture) -> list[Layer]:
    return [Layer(_sky(), (0, 0.02)), Layer(_clouds(), (0.02, 0.03), drift=-3),
            Layer(_downs(), (0.035, 0.05)), Layer(_farmland(mill), (0.07, 0.075)),
            Layer(_orchard(), (0.2, 0.12)), Layer(_near_trees(), (0.42, 0.2))]


def _sky() -> Picture:
    picture = sky(DAWN, 150, SUN, 4)
    across, down = picture.across(SUN[0]), picture.ys - SUN[1]
    rays = np.sin(np.arctan2(down, across) * 13) > np.hypot(across, down) / 190 - 0.3
    picture.step(rays & (down < 20) & (picture.ys > -30), DAWN, 1)
    picture.ellipse(*SUN, 27, 27, DAWN[-1])
    picture.ellipse(*SUN, 21, 21, 0xFFFFF8)
    return picture


def _clouds() -> Picture:
    layer = Picture(1024, 110, 6, wraps=True)
    for x, y, width, height in ((110, 78, 170, 50), (330, 44, 90, 24), (640, 84, 200, 58),
                                (860, 48, 120, 30), (270, 106, 90, 16), (960, 110, 110, 20)):
        plant(layer, cumulus(width, height, CLOUD, x), x, y)
    for x, y in ((400, 66), (412, 60), (421, 69), (790, 80), (802, 75)):
        layer.stamp(x, y, "xx...xx ..x.x.. ...x...", {"x": 0x7888B8})
    return layer


def _downs() -> Picture:
    layer = Picture(900, 100, 104, wraps=True)
    for line, phase, colour in ((130, 1.0, 0xC0C4E0), (148, 3.4, 0xA4B8D8)):
        hills = layer.blank()
        depth = swell(hills, line, ((2, 10, phase), (5, 6, phase * 2), (11, 1.5, 0)))
        hills.fill(depth > 0, colour)
        hills.fill(hills.edge(7, -2), mix(colour, DAWN[-2], 0.45))
        fog(hills, MIST, line + 16, line + 46, line)
        layer.paste(hills)
    return layer


def _fields(layer: Picture, depth: Field, seed: int) -> None:
    """A patchwork that follows the hill, with a hedge round each field."""
    strip = abs(depth) ** 0.8 // 6.5
    slant = np.where(strip % 2 > 0, 1.8, -1.3)
    plot = (layer.xs + depth * slant + strip * 37) % layer.width // (layer.width / 14)
    crop = (plot * plot + strip * (plot + seed)) % len(CROPS)
    layer.shade(depth > 0, CROPS, crop)
    layer.fill((depth > 0) & (crop == 5) & (depth % 3 < 1), 0xA89070)
    hedge = (depth > 0) & ((plot != np.roll(plot, 2, 1)) | (strip != np.roll(strip, 1, 0)))
    layer.fill(hedge | layer.moved(hedge, 0, -1) & (noise(layer, 3, 2, seed) > -0.1), GRASS[2])


def _cottage(width: int, roof: Ramp) -> Picture:
    picture = Picture(width + 2, 15)
    picture.rect(1, 7, width, 8, LIMEWASH[4])
    picture.rect(1, 7, 5, 8, LIMEWASH[1])
    picture.rect(width - 4, 0, 2, 4, STONE[3])
    picture.polygon([(0, 8), (4, 2), (width - 1, 2), (width + 2, 8)], roof[0])
    picture.polygon([(4, 2), (width - 1, 2), (width + 2, 8), (7, 8)], roof[1])
    for x in range(8, width - 1, 4):
        picture.rect(x, 10, 2, 2, STONE[2])
    return picture


def _church() -> Picture:
    picture = Picture(36, 46)
    picture.paste(_cottage(26, STONE[2:5:2]), 7, 31)
    picture.rect(2, 20, 9, 26, LIMEWASH[3])
    picture.rect(2, 20, 3, 26, LIMEWASH[1])
    picture.polygon([(1, 21), (6.5, 0), (12, 21)], STONE[2])
    picture.polygon([(6, 21), (6.5, 0), (12, 21)], STONE[4])
    picture.rect(7, 24, 2, 4, STONE[1])
    return picture


def _farmland(mill: Picture) -> Picture:
    layer, random = Picture(1120, 190, 60, wraps=True), Random(2)
    copses = [shrub(15, 10, ramp, 1) for ramp in (GRASS[1:5], GRASS[2:6], CHERRY[1:])]
    copses.append(spire_tree(6, 20, BARK, GRASS[1:5], 1))
    far = swell(layer, 162, ((2, 14, 1.1), (5, 5, 2.6)))
    _fields(layer, far, 1)
    grove(layer, copses, far, 19, 26, 1)
    tint(layer, FAR, 0.35)
    fog(layer, MIST, 186, 226, 1)
    near = swell(layer, 184, ((2, 15, 4.5), (3, 9, 5.6)))
    _fields(layer, near, 2)
    grove(layer, copses, near, 24, 30, 2)
    plant(layer, shrunk(mill, 3), 590, skyline(layer, near, 590) + 5)
    plant(layer, _church(), 190, skyline(layer, near, 190) + 6)
    for i, x in enumerate((140, 226, 162, 248, 204, 120, 180, 630, 900, 920)):
        roof = random.choice(((0x8C4C48, 0xC07860), (0x8C6840, 0xC8A058)))
        plant(layer, _cottage(random.randint(14, 20), roof), x, skyline(layer, near, x) + 7 + i)
    tint(layer, FAR, 0.42)
    fog(layer, MIST, 204, 238, 3)
    return layer


def _orchard() -> Picture:
    layer = Picture(896, 140, 170, wraps=True)
    for line, size, share in ((222, 34, 0.58), (250, 52, 0.46)):
        rank = layer.blank()
        depth = swell(rank, line, ((2, 7, line), (3, 4, 1)))
        rank.shade(depth > 0, GRASS[3:6], 2.6 - depth / 14 + noise(rank, 26, 2, line) * 0.7)
        trees = [broadleaf(size, size - 4, BARK, leaves, seed)
                 for seed, leaves in enumerate((CHERRY, APPLE, CHERRY))]
        grove(rank, trees, depth, size + 4, 7, line)
        tint(rank, FAR, share)
        fog(rank, mix(MIST, FAR, 0.5), line + 14, line + 46, line)
        layer.paste(rank)
    return layer


def _near_trees() -> Picture:
    layer = Picture(1280, 230, 130, wraps=True)
    depth = swell(layer, 296, ((3, 8, 0), (7, 3, 2)))
    layer.shade(depth > 0, GRASS[2:5], 2.7 - depth / 22 + noise(layer, 20, 2, 5) * 0.6)
    dyke = (depth > -13 + noise(layer, 4, 99, 1) * 1.5) & (depth <= 0)
    layer.fill(dyke, STONE[5])
    brickwork(layer, dyke, STONE, (8, 4), 2)
    for x, size, leaves in ((90, 156, CHERRY), (420, 116, APPLE), (760, 140, CHERRY),
                            (1040, 124, APPLE)):
        plant(layer, broadleaf(size, size - 6, BARK, leaves, x), x, skyline(layer, depth, x) + 6)
    bushes = [shrub(46, 26, ramp, 3) for ramp in (GRASS[2:6], (*GRASS[2:5], APPLE[3]))]
    grove(layer, bushes, depth, 64, 26, 4)
    fog(layer, GRASS[2], 330, 352, 5)
    return hazed(layer, 0xA8C0CC, 0.46)
