"""Partitions of panelled mahogany, bound in brass and carpeted."""

from ..picture import Picture, Ramp
from ..sheet import TOP_LENGTH, top_band
from ..town import floors
from ..town.masonry import Masonry
from ..town.palette import PAPER
from .palette import GILT, MAHOGANY

WALL = Masonry(
    MAHOGANY, GILT, PAPER,
    surface="""ccdcccbcccdccccc ccdcccbccccdcccc ccdccccbcccdcccc cccdcccbcccdcccc
               cccdcccbcccdcbcc cccdccbcccdccbcc ccdcccbcccdccbcc ccdcccbcccdccccc""",
    corner="342aedb 342aedb 342aedb 352aefb 312aefb 342aedb 342aedb 342aedb",
    coping="""55555555 33343333 22212222 aaaaaaaa ddfdddfd dfbfdfbf ddfdddfd bbbbbbbb""",
    ledge="55555555 33333333 11111111 2...2... .2.2.2.2 ..2...2. 33333333",
    marks=(".b. bdb bdb .b.", "e e d e"))


def tops() -> list[Picture]:
    return [_carpet((0x1C2450, 0x2C3C78, 0x3A5094, 0x5C74B0)),
            _carpet((0x94745C, 0xC49C7C, 0xDCC49C, 0xF0E0B8)),
            _carpet((0x1C4038, 0x307454, 0x449060, 0x6CAC70)), floors.sheets(GILT[1:5], 4)]


def _carpet(ramp: Ramp) -> Picture:
    band = top_band(ramp[2])
    lozenge = abs(band.xs % 16 - 8) / 2 + abs(band.ys - 8)
    band.fill((abs(lozenge - 3.5) < 0.6) | (abs(band.ys - 8) == 6), ramp[1])
    band.fill((lozenge < 1.2) | (abs(band.ys - 8) == 7), ramp[3])
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def relief() -> Picture:
    """Quartered veneer in raised frames, with a lozenge of satinwood in each."""
    wall = Picture(96, 96, wraps=True)
    dx, dy = wall.xs % 32 - 15.5, wall.ys % 48 - 23.5
    inset = (abs(dx) < 13) & (abs(dy) < 21)
    wall.shade(~wall.opaque, MAHOGANY, 2 + (dx * dy > 0) * 1.0)
    wall.fill(abs(dx) * 1.7 + abs(dy) < 11, GILT[2])
    wall.fill(abs(dx) * 1.7 + abs(dy) < 8, MAHOGANY[1])
    wall.fill(abs(dx) * 1.7 + abs(dy) < 4, GILT[3])
    wall.fill((abs(dx) > 11) | (abs(dy) > 19), MAHOGANY[4])
    wall.fill(~inset, MAHOGANY[1])
    return WALL.relief(wall)
