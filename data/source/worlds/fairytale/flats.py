"""Solid scenery that flies in and out, in stronger paint than the cloths behind it."""

from ..brushes import arch, block
from ..cell import TILE, tile
from ..picture import Picture, legend
from ..repertory.scenery import scroll
from ..repertory.staging import TIMBER
from ..town.forms import ball, ring
from ..town.palette import BRASS, FLAME, IRON, ROSE
from ..world import ExtraTile

GREEN = (0x1C5848, 0x2C7854, 0x449C60, 0x74C070)
STONE = (0x94446C, 0xC86888, 0xE0849C, 0xF8B0B8)
SKY = (0x4C7CC8, 0x74A8E4, 0xB4D8F8, 0xF4FAFF)


def draw() -> list[ExtraTile]:
    """A line for each kind, by the mask N=1 E=2 S=4 W=8 of neighbours, and a line of oddments."""
    framed = [ExtraTile(f"{paint.__name__}_{mask}", "", _framed(paint(), mask))
              for paint in (forest, castle, cloud) for mask in range(16)]
    return [*framed,
            *(ExtraTile(paint.__name__, "", paint())
              for paint in (forest_blossom, castle_window, cloud_bird)),
            *(ExtraTile(part.__name__, "scenery", part()) for part in (wire, shackle))]


def _framed(picture: Picture, mask: int) -> Picture:
    runs = (picture.ys, TILE - 1 - picture.xs, TILE - 1 - picture.ys, picture.xs)
    battens = ((5, 4, 1), (2, 4, 1), (0, 2, 3), (0, 3, 2))
    for depth in (2, 1, 0):
        for side in (3, 2, 1, 0):
            if not mask >> side & 1:
                picture.fill(runs[side] == depth, TIMBER[battens[side][depth]])
    return picture


def forest() -> Picture:
    picture = Picture(TILE, TILE, wraps=True)
    picture.rect(0, 0, TILE, TILE, GREEN[0])
    for y in range(20, -8, -8):
        for x in (0, 8):
            ball(picture, (x + y % 16 // 8 * 4, y), 4, 5.5, GREEN[1:])
    return picture


def castle() -> Picture:
    picture = Picture(TILE, TILE, wraps=True)
    for x, y in ((0, 0), (8, 8)):
        block(picture, x, y, TILE, 8, (STONE[0], STONE[1 + y // 8], STONE[3]))
    return picture


def cloud() -> Picture:
    picture = Picture(TILE, TILE, wraps=True)
    picture.rect(0, 0, TILE, TILE, SKY[1])
    for x, y in ((0, 0), (8, 8), (0, 16), (8, 24)):
        ball(picture, (x, y), 8, 8, SKY[1:])
        scroll(picture, (x, y - 2), 4, SKY[1])
    return picture


def forest_blossom() -> Picture:
    picture = forest()
    for x, y in ((2, 3), (9, 9)):
        picture.stamp(x, y, ".44. 4334 4334 .44.", legend(ROSE))
    return picture


def castle_window() -> Picture:
    picture = castle()
    arch(picture, 3, 1, 10, 14, STONE[0])
    arch(picture, 5, 3, 6, 10, FLAME[3])
    picture.rect(5, 8, 6, 1, STONE[0])
    return picture


def cloud_bird() -> Picture:
    picture = cloud()
    picture.stamp(3, 6, "000...000 ..00.00.. ...000... ....0....", legend(SKY))
    return picture


def wire() -> Picture:
    picture = tile()
    picture.rect(7, 0, 1, TILE, IRON[3])
    picture.rect(8, 0, 1, TILE, IRON[4])
    return picture


def shackle() -> Picture:
    picture = wire()
    ring(picture, (8, 11), 4, 2, BRASS[3])
    block(picture, 4, 13, 8, 3, BRASS[1:])
    return picture
