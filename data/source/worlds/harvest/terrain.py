"""Straw bales, one to a tile."""

from random import Random

from ..brushes import flecks
from ..cell import TILE, Cell, by_column, tile
from ..lineside.palette import STRAW
from ..noise import noise
from ..picture import Picture, Ramp, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from ..town import floors
from ..town.palette import WOOD

BALE = (0x3A2220, 0x5A341C, 0x7C4C20, 0x9C6424, 0xB8802C, 0xD8A03C, 0xF8DC80)


def face(cell: Cell) -> Picture:
    picture = tile()
    xs, ys = picture.xs, picture.ys
    dx, dy = (xs - 7.5) / 8, (ys - 7.5) / 8
    strands = noise(picture, 5, 1, cell.variant) * 1.1 + noise(picture, 2, 1, 30) * 0.3
    picture.shade(~picture.opaque, BALE[:6], 4.5 - dy * 0.7 - dy ** 4 * 1.8 - dx ** 8 * 1.6
                  + strands + (cell.above < 12) * 0.4)
    picture.step((abs(xs - 7.5) == 3.5) & (ys % 4 != 3), BALE, -1)
    picture.fill(dx ** 4 + dy ** 4 > 1.15, BALE[1])
    picture.step(cell.right < 2, BALE, 1)
    picture.fill((cell.left == 0) | (cell.right == 0) | (cell.below == 0), BALE[0])
    picture.fill(cell.above < by_column("3242325232423532"), BALE[5])
    picture.fill(cell.above < by_column("1121113111211211"), BALE[6])
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    """A plank with straw caught on it."""
    picture = tile()
    picture.stamp(0, 0, """44ee444444eee444 333d333333d3d333 3223d33322d33333 2222222122222222
                           0000000000000000""", legend(WOOD) | legend(STRAW, "abcde"))
    for x, is_end in ((1, left_end), (12, right_end)):
        if is_end:
            picture.stamp(x, 0, "bdb bcb bdb bcb bdb .c. .d.", legend(STRAW, "abcde"))
    return picture


def tops() -> list[Picture]:
    """Straw in the shade, straw in the sun, and hay that is still green."""
    return [_strewn((0x3C4868, 0x506488, 0x64789C, 0x8094B0)),
            _strewn((0xB09050, 0xDCC47C, 0xF4E0A0, 0xFCF4C8)),
            _strewn((0x3C6838, 0x609844, 0x7CB454, 0xA4D070)), floors.boards(WOOD[1:])]


def _strewn(ramp: Ramp) -> Picture:
    band = top_band(ramp[2])
    flecks(band, ramp[1], 70, (2, 7), 1)
    flecks(band, ramp[3], 70, (2, 7), 2)
    band.step(band.xs % TILE == 0, ramp, -1)
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def side() -> Picture:
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, BALE[3])
    flecks(picture, BALE[2], 70, (1, 2), 3)
    flecks(picture, BALE[4], 40, (1, 1), 4)
    picture.fill(picture.ys % TILE == TILE - 1, BALE[1])
    return picture


def relief() -> Picture:
    """Some bales have weathered more than others."""
    sheet, random = Picture(192, 96, wraps=True), Random(2)
    for y in range(0, sheet.height, TILE):
        for x in range(y % 32, sheet.width + y % 32, 32):
            sheet.rect(x, y, 32, TILE, random.choice((0x646464, 0x7C7870, 0x909078, 0x70806C)))
    return sheet
