"""Logs stacked with their sawn ends showing, under a cap of snow."""

from ..brushes import flecks
from ..cell import Cell, by_column
from ..common1.ground import plain_tile, rim
from ..lineside.freight import boards, gangplank
from ..noise import noise
from ..picture import Picture, Ramp
from ..sheet import TOP_LENGTH, top_band
from .palette import BLUE_SHADE, FIR_SHADE, IRON, SNOW, TIMBER

# By variant: the middle and radius of each log.
GREAT, SMALL = ((8, 8, 7.6),), tuple((x, y, 4.1) for x in (4, 12) for y in (4, 12))
UNEVEN = ((5.5, 5.5, 5.5), (12, 12, 4.2), (13.5, 3.5, 2.8), (3.5, 13.5, 2.8))
STACKS = (GREAT, UNEVEN, tuple((16 - x, y, r) for x, y, r in UNEVEN), SMALL, GREAT)
DRIFTS = ("5566655444556665", "5567776544455555", "5444556778876655", "5566544566654455")


def face(cell: Cell) -> Picture:
    picture = plain_tile(TIMBER[0])
    for x, y, radius in STACKS[cell.variant % len(STACKS)]:
        tone = 5 if cell.depth(x, y) < 14 else 3
        rings = ((0, tone - 2), (1.2, tone), (3, tone - 1), (4, tone), (6, tone - 1))
        for inset, ring in rings:
            if radius - inset > 0.8:
                picture.ellipse(x, y, radius - inset, radius - inset, TIMBER[ring])
        if radius > 5:
            split = (x - radius * 0.6, y + cell.variant % 3 * 2 - 1)
            picture.line([(x, y), split], TIMBER[tone - 2])
    rim(picture, cell, TIMBER)
    hang = by_column(DRIFTS[cell.variant % len(DRIFTS)])
    picture.step(cell.above <= hang + 1, TIMBER, -2)
    for limit, tone in ((hang, 0), (hang - 1, 1), (hang - 2, 2), (hang // 2, 3)):
        picture.fill(cell.above < limit, SNOW[tone])
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    return gangplank(TIMBER[:1] + TIMBER[2:], IRON[1:], left_end, right_end)


def tops() -> list[Picture]:
    return [_snow(1, BLUE_SHADE), _snow(2, SNOW), _snow(3, FIR_SHADE), boards(TIMBER[3:], 3)]


def _snow(seed: int, snow: Ramp) -> Picture:
    """Its far edge is dark, so that it stands out against the peaks."""
    band = top_band(snow[2])
    band.shade(band.opaque, snow[1:], 1.7 + noise(band, 22, 2.5, seed) * 0.9)
    flecks(band, snow[1], 12, (3, 8), seed)
    band.rect(0, 1, TOP_LENGTH, 1, snow[1])
    band.rect(0, 0, TOP_LENGTH, 1, IRON[1])
    return band
