"""Garden walls of brick with stone dressings, under turf, fallen leaves or snow."""

from random import Random

import numpy as np

from ..brushes import flecks
from ..cell import TILE, Cell, by_column, tile
from ..noise import facets, noise
from ..picture import CLEAR, Field, Picture, Ramp, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from .ageing import ivy_over
from .season import SNOW, Season

COPING = 11
# How far the ground's cover hangs over each column, by age and variant.
HANGS = (("4444344443444434", "4344443444434444"),
         ("4554344565434454", "4345665434456544", "4565434434676544"),
         ("6677766555667776", "6678887655566666", "6555667889987766"))
# The floors of the back, middle and front rows, by age. A garden shows the first of spring's,
# the second of autumn's and the third of winter's, which get lighter in that order.
FLOORS = (((0x1C5830, 0x267434, 0x328838, 0x50A444), (0xB0A488, 0xD8CCAC, 0xE8DEC0, 0xF8F2DC),
           (0x4C9C48, 0x6CB854, 0x7CC65C, 0xA4DC74)),
          ((0x301A1C, 0x48281E, 0x562E20, 0x784424), (0xA87840, 0xD4AC68, 0xE2BE7A, 0xF2D89C),
           (0x7C6C2E, 0x988C36, 0xA89C3E, 0xC4B04C)),
          ((0x54689C, 0x687EB4, 0x748ABE, 0x8CA0CC), (0xD8D4DC, 0xF8F4EC, 0xFFFCF4, 0xFFFFFF),
           (0xACC0E2, 0xCCDAF2, 0xDCE8F8, 0xF8FCFF)))


def face(season: Season, cell: Cell) -> Picture:
    picture = tile()
    depth = np.array([[cell.depth(x + 0.5, y + 0.5) for x in range(TILE)] for y in range(TILE)])
    _bricks(picture, season, cell, depth)
    _dressings(picture, season, cell, depth)
    _wear(picture, season, cell)
    picture.fill((cell.left == 0) | (cell.below == 0), season.stone[0])
    _cover(picture, season, cell)
    return picture


def _bricks(picture: Picture, season: Season, cell: Cell, depth: Field) -> None:
    random = Random(cell.variant)
    for y in range(0, TILE, 4):
        for x in range(-(y % 8), TILE, 8):
            tone = 2 + (depth[y + 1, min(x + 4, TILE - 1)] < 14)
            lot = random.random()
            # A brick that runs off the tile stays plain, to match whichever tile continues it.
            is_whole = 0 <= x <= TILE - 8
            tone += is_whole and lot > 0.6 and cell.variant > 0
            picture.rect(x, y, 8, 4, season.brick[1])
            picture.rect(x, y, 7, 3, season.brick[tone])
            picture.rect(x + 2, y, 5, 1, season.brick[tone + 1])
            if is_whole and cell.variant > 3 and lot < season.age * 0.03:
                picture.rect(x, y, 7, 3, season.brick[0])
                picture.rect(x + 1, y + 3, 6, 1, SNOW[1] if season.is_ruined else season.brick[4])


def _dressings(picture: Picture, season: Season, cell: Cell, depth: Field) -> None:
    """Long and short quoins up each side, a lintel below and a coping above."""
    stone, xs, ys = season.stone, picture.xs, picture.ys
    side, reach = np.minimum(cell.left, cell.right), np.where(ys < 8, 6, 10)
    quoins = (side < reach) & (cell.above >= COPING)
    picture.fill(quoins | (depth < 6), stone[4])
    picture.fill(quoins & (ys % 8 == 0), stone[6])
    picture.fill(quoins & (ys % 8 == 6), stone[3])
    picture.fill(quoins & ((ys % 8 == 7) | (side == reach - 1)), stone[1])
    lintel = (cell.below < 6) & ~quoins
    picture.shade(lintel, stone, 2.5 + cell.below / 2)
    picture.fill(lintel & ((xs % 8 == 0) | (cell.below == 5)), stone[1])
    coping = cell.above < COPING
    picture.fill(coping, stone[5])
    picture.fill(coping & (cell.above == COPING - 4), stone[6])
    picture.fill(coping & ((cell.above == COPING - 1) | (xs == 11)), stone[3])
    picture.fill((cell.above == COPING) | (cell.above == COPING + 1) & ~quoins, season.brick[0])
    picture.fill((cell.above == COPING) & (xs % 4 < 2), stone[3])
    picture.step(cell.right == 0, stone, 1)


def _wear(picture: Picture, season: Season, cell: Cell) -> None:
    if season.is_new:
        return
    picture.step(noise(picture, 3, 2, cell.variant) > 0.55, season.stone, -1)
    if season.is_ruined:
        plates = facets(picture, 8, 12, cell.variant + 1)
        seams = (plates != np.roll(plates, 1, 1)) & (picture.xs > 0)
        picture.step(seams, season.stone, -2)
        picture.step(seams & (cell.variant in (3, 5, 7)), season.brick, -2)
    elif cell.variant in ((8, 9) if cell.enclosed else (2, 4)):
        patch = np.hypot(picture.xs - 8, (picture.ys - 8) * 0.8) < 5.5
        ivy_over(picture, patch)


def _cover(picture: Picture, season: Season, cell: Cell) -> None:
    hangs, ground = HANGS[season.age], season.ground
    hang = by_column(hangs[cell.variant % len(hangs)])
    picture.step(cell.above <= hang + 1, season.stone, -1)
    if season.is_ruined:
        icicles = by_column(("0020000400010000", "0000503000000200", "0300000002060100")
                            [cell.variant % 3])
        picture.shade(cell.above <= hang + icicles, SNOW, 4.4 - (cell.above - hang) / 2.5)
    for limit, tone in ((hang + 1, 0), (hang, 2), (hang - 1, 3), (hang // 2, 4)):
        picture.fill(cell.above < limit, ground[tone + season.is_ruined])
    picture.fill(cell.above == 0, ground[5])
    if season.is_mellow:
        mottle = noise(picture, 2, 1.5, cell.variant) > 0.25
        picture.step((cell.above < hang) & mottle, ground, -1)
    if season.is_new and cell.variant % 2:
        picture.fill((cell.above == 2) & (picture.xs % 7 == cell.variant), season.bloom[4])


def clipped(picture: Picture, ramp: Ramp, tones: Field, seed: int) -> None:
    """Covers what is drawn with the small leaves of a clipped hedge."""
    grain = noise(picture, 2, 1.5, seed) * 1.1 + noise(picture, 4, 4, seed + 1) * 0.4
    picture.shade(picture.opaque, ramp, tones + grain)


def one_way(season: Season, left_end: bool, right_end: bool) -> Picture:
    """A thin hedge, trained along a rail."""
    picture = tile()
    xs, ys = picture.xs, picture.ys
    picture.fill(ys < by_column("7887678877678876"), season.hedge[2])
    picture.fill((left_end & (xs < ys - 4)) | (right_end & (TILE - 1 - xs < ys - 4)), CLEAR)
    clipped(picture, season.hedge, 4.8 - ys * 0.45, 3)
    picture.fill(picture.edge(0, 1) | picture.opaque & left_end & (xs == 0), season.hedge[0])
    if season.is_ruined:
        picture.shade(ys < by_column("3344332233444332"), SNOW, 5.5 - ys * 0.8)
    else:
        picture.rect(0, 0, TILE, 1, season.hedge[5])
    for x, y in ((4, 4), (11, 3 + season.age)):
        picture.stamp(x, y, "34 23" if season.is_new else "3 2", legend(season.bloom))
    return picture


def tops(season: Season) -> list[Picture]:
    floors = [_floor(season, row, ramp) for row, ramp in enumerate(FLOORS[season.age])]
    hedge = top_band(season.hedge[3])
    clipped(hedge, season.hedge, 3.4 + hedge.ys * 0.04, 7)
    if season.is_ruined:
        hedge.shade(hedge.ys > 1 + noise(hedge, 3, 2, 1), SNOW, 3.5 + noise(hedge, 9, 2, 2))
    hedge.rect(0, 0, TOP_LENGTH, 1, season.hedge[1])
    return [*floors, hedge]


def _floor(season: Season, row: int, ramp: Ramp) -> Picture:
    band, random = top_band(ramp[2]), Random(row)
    if season.is_ruined:
        drifts = noise(band, 20, 3, row)
        band.shade(band.opaque, ramp[1:], 1.5 + drifts * 1.2)
        flecks(band, ramp[0], 7, (3, 8), row)
        for x in range(20, 64, 6):  # A bird has been this way.
            band.stamp(x, 6 + x // 6 % 2 * 2, "0.0 .0.", legend(ramp))
    else:
        is_path = row == 1
        stripes = noise(band, 9, 2, 3) < -0.2 if is_path else band.xs // 16 % 2 == 0
        band.fill(stripes, ramp[1])
        flecks(band, ramp[3], 50, (1, 2), row)
        flecks(band, ramp[0], 22, (1, 2), row + 3)
        for _ in range(12 + season.age * 26):
            strewn = season.bloom[2:] if season.is_new else season.leaves[random.randint(1, 3):]
            y = random.choice((1, 2, 3, 12, 13, random.randrange(14)))
            band.stamp(random.randrange(TOP_LENGTH), y, "12" if season.is_new else ".11 00.",
                       legend(strewn))
    band.rect(0, 0, TOP_LENGTH, 1, season.ground[0 if season.is_ruined else 1])
    return band


def side(season: Season) -> Picture:
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, season.stone[1])
    for course, tone in enumerate((3, 3, 2, 3, 3, 2, 3, 2)):
        picture.rect(0, course * 8, SIDE_WIDTH, 7, season.stone[tone])
        picture.rect(2 + course % 2 * 3, course * 8, 1, 8, season.stone[1])
    if season.is_mellow:
        ivy_over(picture, noise(picture, 8, 12, 2) > 0.3)
    if season.is_ruined:
        picture.fill((picture.ys % 8 == 0) & (noise(picture, 4, 8, 2) > 0), SNOW[2])
    return picture
