"""Brick walls with stone quoins, under a dentilled cornice."""

from random import Random

from ..brushes import block, flecks
from ..cell import TILE, Cell, tile
from ..noise import noise
from ..picture import Picture, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from .palette import BRICK, COPPER, LIME, PLANK, SLATE, STORM

COURSE, BRICK_LENGTH = 4, 8
MARKS = {
    7: (4, 4, "0000000 0101010 0101010 4444444"),
    8: (3, 1, """..444444.. .40000004. 400bb0bc04 40bbb0cb04 40bbb0bb04 4000000004 40bbc0bb04
                 40bcb0bb04 40bbb0bb04 4000000004 5555555555 .00000000."""),
    9: (4, 8, "0000000.... 0111111.... 01111110000 44440111111 ....0111111 ....4444444"),
}


def face(cell: Cell) -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, TILE, BRICK[1])
    random = Random(cell.variant + 40)
    for y in range(0, TILE, COURSE):
        for x in range(-(y % 8), TILE, BRICK_LENGTH):
            _brick(picture, cell, x, y, random)
    if cell.enclosed and cell.variant in MARKS:
        picture.stamp(*MARKS[cell.variant], legend(BRICK) | legend(SLATE, "abc"))
    _quoins(picture, cell)
    picture.fill(cell.below < 3, LIME[1])
    picture.fill(cell.below == 2, LIME[2])
    picture.fill((cell.left == 0) | (cell.below == 0), BRICK[0])
    _cornice(picture, cell)
    return picture


def _brick(picture: Picture, cell: Cell, x: int, y: int, random: Random) -> None:
    depth = cell.depth(x + BRICK_LENGTH / 2, y + COURSE / 2)
    tone = 5 if depth < 9 else 4 if depth < 12 else 3 if depth < 15 else 2
    # A brick cut by the tile's side must look the same in the next tile.
    lot = random.random() if 0 <= x <= TILE - BRICK_LENGTH else 0.5
    tone += lot > (0.8 if y % 8 == 0 else 0.55)
    picture.rect(x, y, BRICK_LENGTH - 1, COURSE - 1, BRICK[tone])
    if tone > 2:
        picture.rect(x + 3, y, 4, 1, BRICK[tone + (lot > 0.9 or tone > 3)])
    elif lot < 0.3:
        picture.rect(x, y, BRICK_LENGTH - 1, COURSE, BRICK[2])


def _quoins(picture: Picture, cell: Cell) -> None:
    for y, width in ((0, 8), (8, 5)):
        for run, x, edge in ((cell.left, 0, 0), (cell.right, TILE - width, TILE - 1)):
            if (run[:, edge] == 0).all() and cell.solid.all():
                picture.rect(x - 1, y, width + 2, 8, BRICK[1])
                block(picture, x, y, width, 7, LIME[1:] if edge else LIME)


def _cornice(picture: Picture, cell: Cell) -> None:
    for line, colour in enumerate((LIME[5], LIME[3], LIME[3], LIME[1], LIME[2], LIME[0], LIME[0],
                                   BRICK[0])):
        picture.fill(cell.above == line, colour)
    picture.fill((cell.above >= 5) & (cell.above < 7) & (picture.xs % 4 < 2), LIME[2])
    picture.fill((cell.above > 0) & (cell.above < 3) & (picture.xs == 15), LIME[2])
    if cell.variant in (2, 4):
        x = cell.variant * 3 - 2
        picture.step((abs(picture.xs - x) < 2) & (cell.above < 14 - abs(picture.xs - x) * 3),
                     BRICK, -1)
        picture.fill((abs(picture.xs - x) < 2) & (cell.above > 0) & (cell.above < 3), COPPER[3])


def one_way(left_end: bool, right_end: bool) -> Picture:
    """A scaffold board on a lattice girder."""
    picture = tile()
    colours = legend(SLATE) | legend(PLANK, "abcd")
    picture.stamp(0, 0, """dddddddddddddddd bbbbbbbabbbbbbba 0000000000000000 .41..41..41..41.
                           ..441.....441... 3333333333333333 0000000000000000""", colours)
    for x, is_end in ((0, left_end), (13, right_end)):
        if is_end:
            picture.stamp(x, 2, "034 035 034 034 000", colours)
    return picture


def tops() -> list[Picture]:
    return [_slates(), _walkway(), _copper_sheets(), _scaffold_boards()]


def _slates() -> Picture:
    band = top_band(SLATE[1])
    random = Random(1)
    for y in range(0, TILE, 4):
        for x in range(y, TOP_LENGTH + y, 8):
            tone = random.choice((2, 3, 3))
            band.rect(x, y, 7, 3, SLATE[tone])
            band.rect(x + 2, y + 2, random.choice((0, 3, 5)), 1, SLATE[tone + 1])
    band.rect(0, 0, TOP_LENGTH, 1, SLATE[0])
    return band


def _walkway() -> Picture:
    band = top_band(LIME[4])
    band.fill(noise(band, 16, 4, 2) > 0.55, LIME[5])
    for y in (0, 8):
        band.rect(0, y + 7, TOP_LENGTH, 1, LIME[3])
        for x in range(y, TOP_LENGTH, 16):
            band.rect(x, y, 1, 8, LIME[3])
    flecks(band, LIME[3], 16, (1, 3), 3)
    for x, y, half in ((30, 9, 11), (38, 6, 7), (96, 7, 9)):
        band.ellipse(x, y, half, 2.4, STORM[9])
        band.rect(x - 2, y - 1, 6, 1, STORM[11])
    band.rect(0, 0, TOP_LENGTH, 1, LIME[2])
    return band


def _copper_sheets() -> Picture:
    band = top_band(COPPER[3])
    band.fill(noise(band, 13, 5, 4) + noise(band, 4, 1, 5) * 0.3 < -0.45, COPPER[2])
    flecks(band, COPPER[4], 16, (3, 7), 6)
    for x in range(6, TOP_LENGTH, 16):
        band.rect(x, 0, 1, TILE, COPPER[2])
        band.rect(x + 1, 0, 1, TILE, COPPER[4])
    band.rect(0, 0, TOP_LENGTH, 1, COPPER[1])
    return band


def _scaffold_boards() -> Picture:
    band = top_band(PLANK[2])
    flecks(band, PLANK[1], 22, (3, 9), 7)
    for y in (0, 8):
        band.rect(0, y, TOP_LENGTH, 1, PLANK[0])
        band.rect(0, y + 1, TOP_LENGTH, 1, PLANK[3])
        for x in range(y * 2, TOP_LENGTH, 32):
            band.rect(x, y + 1, 2, 7, SLATE[3])
    return band


def side() -> Picture:
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, BRICK[1])
    for y in range(0, SIDE_LENGTH, COURSE):
        picture.rect(0, y, SIDE_WIDTH, COURSE - 1, BRICK[3 + (y % 20 == 8)])
        picture.rect(2 + y % 8 * 3 // 4, y, 1, COURSE, BRICK[1])
    return picture
