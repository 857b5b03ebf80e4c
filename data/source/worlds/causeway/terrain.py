"""Fish boxes, stacked under a lashed tarpaulin."""

from ..brushes import flecks
from ..cell import TILE, Cell, by_column
from ..common1.ground import plain_tile, rim
from ..lineside.freight import boards, gangplank
from ..noise import noise
from ..picture import Picture, Ramp, legend
from ..sheet import TOP_LENGTH, top_band
from .palette import BLEACHED, DEAL, HEMP, INK, NAVY, TARPAULIN, WEED, WHITE

HEMS = ("9988776666778899", "9998887777888999", "9887665556678899")
PAINTS = {2: (NAVY, DEAL), 4: (DEAL, WEED), 7: (NAVY, NAVY)}
CATCH = {5: "..bb..c.bbb.. .bcccbb.cckb.", 8: "c.c.....c.c.. .b.......b..."}


def face(cell: Cell) -> Picture:
    picture = plain_tile(INK)
    for y, paint in zip((0, 8), PAINTS.get(cell.variant, (DEAL, DEAL))):
        _box(picture, y, paint[cell.depth(8, y + 4) < 14:])
    if cell.enclosed and cell.variant in CATCH:
        picture.stamp(1, 6, CATCH[cell.variant], legend(WHITE[:2], "bc") | {"k": INK})
    rim(picture, cell, DEAL)
    _tarpaulin(picture, cell)
    return picture


def _box(picture: Picture, y: int, paint: Ramp) -> None:
    """Two slats between corner posts, with a hole for a hand. Takes three tones."""
    picture.stamp(0, y, """22...........22 221111111111122 21111.....11112 210000000000012
                           212222222222212 211111111111112 100000000000001""", legend(paint))


def _tarpaulin(picture: Picture, cell: Cell) -> None:
    hem = by_column(HEMS[cell.variant % len(HEMS)])
    picture.fill(cell.above <= hem + 1, INK)
    fold = (cell.above - hem) // 1
    picture.shade(fold <= 0, TARPAULIN, 3.0 - (fold == -3) - (fold == 0))
    picture.fill(cell.above == 0, TARPAULIN[5])
    picture.fill(cell.above == 1, TARPAULIN[4])
    picture.step((cell.above > 1) & (abs(picture.xs - 7.5) // 1 == cell.above + 1), TARPAULIN, 1)
    lashing = (picture.xs == 15) & (cell.above < 14)
    picture.shade(lashing, HEMP, 1 + picture.ys % 2)
    picture.step((picture.xs == 14) & (cell.above > 0), TARPAULIN, -1)


def one_way(left_end: bool, right_end: bool) -> Picture:
    return gangplank(DEAL, HEMP[1:], left_end, right_end)


def tops() -> list[Picture]:
    return [_sheet(TARPAULIN, 1), _sheet(BLEACHED, 3), _sheet(TARPAULIN, 3), boards(DEAL[2:], 2)]


def _sheet(cloth: Ramp, tone: int) -> Picture:
    band = top_band(cloth[tone + 1])
    band.fill(noise(band, 12, 2, tone) < -0.35, cloth[tone])
    flecks(band, cloth[tone + 2], 16, (3, 9), tone)
    for x in range(15, TOP_LENGTH, TILE * 2):
        band.rect(x - 1, 0, 1, TILE, cloth[tone - 1])
        band.rect(x, 0, 1, TILE, HEMP[2])
    band.rect(0, 0, TOP_LENGTH, 1, cloth[tone - 1])
    return band
