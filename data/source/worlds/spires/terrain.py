"""Ashlar with blind arcades, between white buttresses."""

from ..noise import noise
from ..picture import Picture
from ..town import floors
from ..town.forms import lancet, ring
from ..town.masonry import Masonry
from .palette import SHADE, STONE, VERDIGRIS

CARVING = (0x4C4C74, 0x5C5C84, 0x747498, 0x7C7CA0, 0xA8A4BE)

WALL = Masonry(
    SHADE, STONE, VERDIGRIS,
    surface="""dddddddddddddddb cccccccccccccccb cccccccccccccccb ccccdccccccccccb
               cccccccccccccccb cccccccccccdcccb cccccccccccccccb bbbbbbbbbbbbbbbb
               dddddddbdddddddd cccccccbcccccccc cccccccbcccccccc cdcccccbcccccccc
               cccccccbcccccccc cccccccbccccdccc cccccccbcccccccc bbbbbbbbbbbbbbbb""",
    corner="""45544245431a 45444245431a 45444245431a 45444245431a 45444245431a 45444245431a
              45444245431a 33333233321a""",
    coping="""55555555 44444444 44444444 22222222 33333333 44444444 44211244 42000024 41000014
              41000014 31000013 3aaaaaa3 2aaaaaa2""",
    ledge="55555555 44444444 22222222 DDDDDDDD BCAAAACB CA....AC A......A",
    marks=("bb.. .bbb", "eee. ..ee", "b... .b.. .bb."))


def tops() -> list[Picture]:
    return [floors.sheets((0x181C3C, 0x202850, 0x2E3864, 0x3E4A80), 8),
            floors.paving((0xB0A0A0, 0xDCCCBC, 0xF6EAD2, 0xFFF8E8), 32, 8),
            floors.sheets((0x24505C, 0x40907C, 0x58AC90, 0x80CCA8), 8),
            floors.paving(STONE[1:5], 16, 8)]


def relief() -> Picture:
    """A storey of tall arches over one of short ones, with a band of quatrefoils between."""
    wall = Picture(384, 192, wraps=True)
    wall.shade(~wall.opaque, CARVING[2:4], 1 + noise(wall, 40, 24, 3))
    for x in range(0, 384, 64):
        for inset, tone in ((6, 4), (8, 0), (10, 2)):
            lancet(wall, x + inset, inset + 2, 64 - 2 * inset, 108 - inset, CARVING[tone])
        for left in (x + 13, x + 33):
            _niche(wall, left, 48, 18, 60)
        _quatrefoil(wall, x + 32, 36, 5)
        wall.rect(x - 2, 0, 4, 112, CARVING[4])
        wall.rect(x - 3, 0, 1, 112, CARVING[0])
    for x in range(0, 384, 16):
        _quatrefoil(wall, x + 8, 124, 3)
    for x in range(0, 384, 32):
        _niche(wall, x + 6, 144, 20, 42)
    for y in (0, 112, 133):
        wall.rect(0, y, 384, 3, CARVING[4])
        wall.rect(0, y + 3, 384, 1, CARVING[0])
    wall.fill((wall.ys > 136) & (wall.ys < 128 + noise(wall, 3, 999, 2) * 12
                                 + noise(wall, 50, 999, 4) * 34), 0x6C989C)
    return WALL.relief(wall)


def _niche(wall: Picture, x: int, y: int, width: int, height: int) -> None:
    lancet(wall, x - 1, y - 1, width + 2, height + 2, CARVING[4])
    lancet(wall, x, y, width, height, CARVING[0])
    lancet(wall, x, y + 3, width - 3, height - 3, CARVING[1])


def _quatrefoil(wall: Picture, x: int, y: int, size: int) -> None:
    ring(wall, (x, y), size * 2 + 2, 1.5, CARVING[4])
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        wall.ellipse(x + dx * size, y + dy * size, size * 0.8, size * 0.8, CARVING[0])
