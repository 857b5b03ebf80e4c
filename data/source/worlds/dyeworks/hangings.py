"""What hangs on a dyer's wall."""

from ..brushes import arch, block, cylinder, limb
from ..cell import tile
from ..picture import Picture, Ramp, legend
from ..town.forms import cloth, decals, outlined, ring
from ..town.palette import DYES, INDIGO, INK, IRON, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from ..world import Decal


def draw() -> list[Decal]:
    return decals(rose_cloth, indigo_cloth, carpet, skeins, loft_door, small_window, swatches,
                  paw_prints, pulley)


def _strip(ramp: Ramp) -> Picture:
    picture = Picture(16, 32)
    cloth(picture, (3, 2), (10, 29), ramp)
    picture.rect(1, 1, 14, 2, WOOD[4])
    return outlined(picture)


def rose_cloth() -> Picture:
    return _strip(ROSE)


def indigo_cloth() -> Picture:
    return _strip(INDIGO)


def woven(width: int, height: int, ground: Ramp, figure: Ramp) -> Picture:
    """A fringed carpet of nested diamonds, on a rod."""
    picture = Picture(width, height)
    picture.rect(3, 2, width - 6, height - 6, figure[1])
    picture.fill(picture.opaque & ((picture.xs + picture.ys) % 4 == 0), figure[3])
    picture.rect(6, 6, width - 12, height - 13, ground[2])
    reach = abs(picture.xs - width / 2 + 0.5) + abs((picture.ys - 4) % 20 - 10)
    picture.shade(picture.coloured(ground[2]),
                  (PAPER[3], figure[2], ground[1], SAFFRON[3], ground[2], ground[2], ground[1]),
                  reach / 2 % 7)
    picture.rect(1, 1, width - 2, 2, WOOD[4])
    outlined(picture)
    for x in range(3, width - 3, 2):
        picture.rect(x, height - 4, 1, 3, PAPER[3])
    return picture


def carpet() -> Picture:
    return woven(32, 32, TEAL, PLUM)


def skein(picture: Picture, x: int, y: int, length: int, ramp: Ramp) -> None:
    limb(picture, [(x, y), (x, y + length / 2), (x, y + length)], (1.6, 3), ramp[1:4])
    for twist in range(y + 3, y + length, 4):
        picture.line([(x - 2, twist + 1), (x + 1, twist - 1)], ramp[1])


def skeins() -> Picture:
    picture = Picture(32, 32)
    block(picture, 1, 2, 30, 3, WOOD[2:])
    for i, ramp in enumerate(DYES[:4]):
        skein(picture, 5 + i * 7, 5, 18 + i % 2 * 4, ramp)
    return outlined(picture)


def loft_door() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 3, 1, 26, 30, WOOD[3])
    arch(picture, 5, 3, 22, 28, TEAL[1])
    picture.step(picture.xs % 4 == 0, TEAL, -1)
    picture.fill(picture.coloured(*TEAL) & (picture.xs > 15), INK)
    for y in (13, 24):
        picture.rect(5, y, 9, 2, IRON[3])
    for y, ramp in ((26, ROSE), (21, SAFFRON), (16, INDIGO)):
        block(picture, 17 + y % 2, y, 9, 5, ramp[1:])
    block(picture, 1, 29, 30, 3, WOOD[2:])
    return picture


def small_window() -> Picture:
    picture = tile()
    block(picture, 1, 1, 14, 14, WOOD[2:])
    picture.rect(3, 3, 10, 10, INK)
    leading = ((picture.xs + picture.ys) % 4 == 0) | ((picture.xs - picture.ys) % 4 == 0)
    picture.fill(picture.coloured(INK) & leading, IRON[2])
    return picture


def swatches() -> Picture:
    picture = tile()
    for i, ramp in enumerate((TEAL, ROSE, INDIGO)):
        cylinder(picture, 1 + i * 5, 3, 4, 9 + i % 2 * 3, ramp[1:4])
    picture.rect(0, 2, 16, 1, PAPER[2])
    return picture


def paw_prints() -> Picture:
    picture = tile()
    for x, y in ((1, 9), (8, 2)):
        picture.stamp(x, y, ".2.2.. 2....2 ..22.. .2222. .2222.", legend(INDIGO))
    return picture


def pulley() -> Picture:
    picture = tile()
    picture.line([(3, 15), (3, 6), (12, 6), (12, 15)], PAPER[2])
    ring(picture, (8, 6), 5, 4, WOOD[4])
    ring(picture, (8, 6), 3.5, 1, WOOD[2])
    return picture
