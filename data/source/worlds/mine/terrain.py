"""A crust of lit boulders round dark rock that is seamed with crystal."""

from itertools import product
from random import Random

from ..brushes import Blob, boulder, flecks
from ..cell import TILE, Cell, by_column, tile
from ..noise import facets, noise
from ..picture import Picture, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from .palette import AMETHYST, BERYL, GRAVEL, IRON, ROCK, TIMBER

# Boulders that straddle the tile's borders are the same in every tile, so that tiles join.
SHARED: tuple[Blob, ...] = ((0, 12, 5, 4), (9, 16, 5, 3.5), (0, 4, 5.5, 5))
CRUST: tuple[tuple[Blob, ...], ...] = (
    ((8, 8, 6.2, 3.6),), ((8, 7, 6.5, 6),), ((6, 10, 3.5, 3), (10, 6, 4, 4)),
    ((9, 9, 5.5, 5),), ((10, 10, 4, 3.5), (6, 6, 4, 4)))
BURIED: tuple[tuple[Blob, ...], ...] = (
    (), ((5, 5, 4.5, 3),), ((11, 11, 4, 3), (4, 13, 2, 1.6)), ((12, 3, 2.5, 2),),
    ((8, 8, 7, 5), (13, 13, 2.5, 2)), ((4, 10, 3.5, 3), (10, 6, 5, 4)), ((6, 11, 5, 3.5),),
    ((9, 9, 5, 4),), ((7, 9, 6, 4.5),), ((8, 10, 5, 4),))
SEAMS = {
    7: (4, 3, "......b ....... .a..... abc.... .a....a"),
    8: (4, 3, ".......ab .....abc. ..abbba.. abca..... ba....ab."),
    9: (5, 4, "fg..... .fgh... ...fggf f.....f"),
}
RIMS = ("3332223333443322", "3344433222333222", "3222334443322332", "3333222233444432",
        "3443322333222332")


def face(cell: Cell) -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, TILE, ROCK[2])
    if cell.enclosed:
        _buried(picture, cell.variant)
        return picture
    shared = [(x + dx, y + dy, rx, ry) for x, y, rx, ry in SHARED
              for dx, dy in product((-TILE, 0, TILE), repeat=2)]
    stones = [(cell.depth(*blob[:2]), blob) for blob in (*shared, *CRUST[cell.variant])]
    for depth, blob in sorted(stones, reverse=True):
        if depth + blob[3] < TILE + 0.6 and depth < 12.6:
            tone = 6 if depth < 4.5 else 5 if depth < 9 else 4
            boulder(picture, blob, (ROCK[1], *ROCK[tone - 1:]), int(blob[2] * 10 + blob[3]))
    picture.step(cell.below < 6, ROCK[1:], -1)
    picture.step(cell.right == 0, ROCK, 2)
    picture.fill((cell.left == 0) | (cell.below == 0), ROCK[0])
    rim = by_column(RIMS[cell.variant])
    picture.fill(cell.above <= rim, ROCK[1])
    picture.fill(cell.above < rim, ROCK[5])
    picture.fill(cell.above < rim - 1, ROCK[6])
    picture.fill(cell.above == 0, ROCK[8])
    if cell.variant == 3:
        picture.stamp(5, 8, "....12 .1221. 11....", legend(AMETHYST))
    return picture


def _buried(picture: Picture, variant: int) -> None:
    random = Random(variant)
    for stratum in ("......333 ..3333111 33111....", "....11 .111.. 1.....", "..33 33.."):
        picture.stamp(random.randrange(8), random.randrange(13), stratum, legend(ROCK))
    for blob in BURIED[variant]:
        boulder(picture, blob, (ROCK[1], ROCK[2], ROCK[3], ROCK[3 + (variant > 3)]), variant)
    if variant in SEAMS:
        picture.stamp(*SEAMS[variant], legend(AMETHYST, "abcd") | legend(BERYL, "fgh"))


def one_way(left_end: bool, right_end: bool) -> Picture:
    picture = tile()
    colours = legend(TIMBER) | legend(IRON, "abcd")
    picture.stamp(0, 0, """444444dddd444444 333223bdcb333333 333333bccb322333 222222bbbb222222
                           000000aaaa000000""", colours)
    if left_end:
        picture.stamp(0, 0, "ddd acb adb abb aaaa abca aba. aa..", colours)
    if right_end:
        picture.stamp(12, 0, ".ddd .bcd .bdc .bbc aaaa acba .aba ..aa", colours)
    return picture


def tops() -> list[Picture]:
    return [_rock_floor(5, 1), _haulage_way(), _rock_floor(7, 5), _boards()]


def _rock_floor(tone: int, seed: int) -> Picture:
    band = top_band(ROCK[tone])
    plates = facets(band, 18, 6, seed)
    band.fill(band.moved(plates > 0.35, 0, 1), ROCK[tone - 1])
    band.fill(plates > 0.35, ROCK[tone])
    band.fill((plates > 0.35) & ~band.moved(plates > 0.35, 0, 2), ROCK[tone + 1])
    flecks(band, ROCK[tone - 1], 14, (2, 5), seed)
    for x, y in ((14, 5), (58, 11), (97, 7)):
        band.stamp(x + seed * 4, y, ".33. 1221", legend(BERYL if x == 58 else AMETHYST))
    band.rect(0, 0, TOP_LENGTH, 1, ROCK[tone - 2])
    return band


def _haulage_way() -> Picture:
    """Trodden gravel, with the sleepers of a lifted track showing through."""
    band = top_band(GRAVEL[2])
    band.fill(noise(band, 12, 3, 2) > 0.5, GRAVEL[3])
    for x in (4, 20, 36, 68, 84, 116):
        band.rect(x, 3 + x % 3, 4, 8, GRAVEL[1])
    for y in (5, 10):
        band.fill((band.ys == y) & (noise(band, 12, 1, y) > -0.4), GRAVEL[1])
    flecks(band, GRAVEL[0], 22, (1, 2), 3)
    verge = noise(band, 5, 8, 4) * 1.6
    band.fill((band.ys < 1.4 + verge) | (band.ys > 14 + verge), GRAVEL[0])
    return band


def _boards() -> Picture:
    band = top_band(TIMBER[3])
    flecks(band, TIMBER[2], 26, (3, 9), 1)
    for y in (0, 5, 10):
        band.rect(0, y, TOP_LENGTH, 1, TIMBER[4])
        band.rect(0, y + 4, TOP_LENGTH, 1, TIMBER[2])
        for x in range(y * 3, TOP_LENGTH + y * 3, 32):
            band.rect(x, y, 1, 5, TIMBER[1])
    return band


def side() -> Picture:
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, ROCK[2])
    for i, y in enumerate(range(0, SIDE_LENGTH + 1, 8)):
        boulder(picture, (3 + i % 2 * 2, y, 4, 5 + i % 2), ROCK[1:5], i % 8)
    return picture
