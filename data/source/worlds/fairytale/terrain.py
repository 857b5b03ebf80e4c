"""Rostra painted in harlequin diamonds, under a valance of green felt."""

from ..brushes import arch, vine
from ..cell import tile
from ..picture import Picture, legend
from ..repertory import staging
from ..repertory.scenery import star
from ..town.palette import BRASS, FLAME, LEAF, ROSE, WOOD
from ..world import Decal

VIOLET = (0x341C4C, 0x502C6C, 0x643880, 0x6C408C, 0x8858A4, 0xB484C4)
FELT = (0x1C4444, 0x286458, 0x38886C, 0x54AC80, 0xD4ECB0)
ROSTRUM = staging.rostrum(VIOLET, FELT)


def tops() -> list[Picture]:
    return staging.boards((0x342C5C, 0x484078, 0x5C5094, 0x6C60A4),
                          (0x245048, 0x408468, 0x58A47C, 0x74B88C))


def relief() -> Picture:
    wall = Picture(96, 96, wraps=True)
    diamond = abs(wall.xs % 32 - 15.5) / 16 + abs(wall.ys % 48 - 23.5) / 24
    wall.shade(~wall.opaque, VIOLET, 1 + (diamond < 1) * 2.0)
    wall.fill(abs(diamond - 1) < 0.04, VIOLET[4])
    for x, y in ((16, 24), (80, 24), (48, 72)):
        star(wall, (x, y), (6, 2.5), 5, VIOLET[5])
    return ROSTRUM.relief(wall)


def decals() -> list[Decal]:
    return staging.markings(painted_rose, fairy_door, briar)


def painted_rose() -> Picture:
    picture = tile()
    picture.line([(3, 10), (8, 12), (12, 9), (8, 12), (8, 14)], LEAF[3])
    picture.stamp(5, 3, ".2333. 234423 232323 233233 .2222.", legend(ROSE))
    return picture


def fairy_door() -> Picture:
    picture = tile()
    arch(picture, 2, 1, 12, 15, WOOD[3])
    arch(picture, 4, 3, 8, 13, ROSE[2])
    picture.ellipse(8, 7, 2, 2, FLAME[3])
    picture.dot(10, 11, BRASS[4])
    return picture


def briar() -> Picture:
    picture = Picture(16, 32)
    vine(picture, 8, 0, 32, LEAF[2:])
    for x, y in ((3, 6), (10, 15), (4, 24)):
        picture.stamp(x, y, ".3. 343 .2.", legend(ROSE))
    return picture
