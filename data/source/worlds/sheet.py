"""Lays out the terrain sheet, the tops and the sides as docs/assets.md describes them."""

from collections.abc import Sequence

from .brushes import flecks
from .cell import BLOB_MASKS, ENCLOSED, PLAIN_TOP, TILE, Cell, blob_cell, slope_cell, tile
from .picture import CLEAR, Picture, Ramp, legend
from .world import Decal, World

COLUMNS, TILE_COUNT = 8, 120
EXTRA_COLUMNS = 16
TOP_LENGTH, SIDE_WIDTH, SIDE_LENGTH = 128, 8, 64

# Each solid tile's neighbour mask and variant, by id.
SOLIDS = ([(mask, 0) for mask in BLOB_MASKS] + [(ENCLOSED, n) for n in range(1, 10)]
          + [(PLAIN_TOP, n) for n in range(1, 5)])
# The lines at which the surface crosses a tile's left and right sides, by id.
SLOPES = {60: (16, 0), 61: (0, 16), 62: (0, -16), 63: (-16, 0),
          64: (16, 8), 65: (8, 0), 66: (0, 8), 67: (8, 16)}
ONE_WAYS = {68: (True, True), 69: (True, False), 70: (False, False), 71: (False, True)}
SLICKS = range(72, 88)
SPIKES, CHEVRONS = 88, 89

DANGER = (0x2A0F24, 0x7A1738, 0xD42A48, 0xFF6B6B, 0xFFE3DC)


def top_band(colour: int) -> Picture:
    band = Picture(TOP_LENGTH, TILE, wraps=True)
    band.rect(0, 0, TOP_LENGTH, TILE, colour)
    return band


def decals(world: World) -> list[Decal]:
    ends = {"left": (True, False), "middle": (False, False), "right": (False, True)}
    band = [Decal(f"chevrons_{name}", CHEVRONS + i, _chevrons(world.chevrons, *end))
            for i, (name, end) in enumerate(ends.items())]
    return [*band, *world.decals]


def terrain_sheet(world: World) -> Picture:
    tiles = {i: _solid(world, blob_cell(*solid)) for i, solid in enumerate(SOLIDS)}
    tiles |= {i: _solid(world, slope_cell(*lines)) for i, lines in SLOPES.items()}
    tiles |= {i: world.one_way(*ends) for i, ends in ONE_WAYS.items()}
    tiles |= {i: _slick(world.slick, mask) for mask, i in enumerate(SLICKS)}
    tiles |= {SPIKES: _spikes()} | {decal.tile: decal.picture for decal in decals(world)}
    sheet = Picture(COLUMNS * TILE, TILE_COUNT // COLUMNS * TILE)
    for i, picture in tiles.items():
        sheet.paste(picture, i % COLUMNS * TILE, i // COLUMNS * TILE)
    return sheet


def extra_lines(world: World) -> int:
    return -(-len(world.extras) // EXTRA_COLUMNS)


def extras_sheet(world: World) -> Picture:
    sheet = Picture(EXTRA_COLUMNS * TILE, extra_lines(world) * TILE)
    for i, extra in enumerate(world.extras):
        sheet.paste(extra.picture, i % EXTRA_COLUMNS * TILE, i // EXTRA_COLUMNS * TILE)
    return sheet


def tops_sheet(world: World) -> Picture:
    slick = top_band(world.slick[4])
    slick.rect(0, 0, TOP_LENGTH, 4, world.slick[3])
    slick.rect(0, 5, TOP_LENGTH, 1, world.slick[3])
    flecks(slick, world.slick[5], 7, (6, 22), 2)
    slick.rect(0, 0, TOP_LENGTH, 1, world.slick[0])
    bands = [*world.tops[:3], slick, world.tops[3]]
    sheet = Picture(TOP_LENGTH, len(bands) * TILE)
    for i, band in enumerate(bands):
        sheet.paste(band, 0, i * TILE)
    return sheet


def sides_sheet(world: World) -> Picture:
    slick = Picture(SIDE_WIDTH, SIDE_LENGTH)
    for x, tone in enumerate((0, 2, 1, 2, 1, 1, 1, 1)):
        slick.rect(x, 0, 1, SIDE_LENGTH, world.slick[tone])
    slick.rect(3, 8, 1, 22, world.slick[4])
    slick.rect(3, 34, 1, 4, world.slick[4])
    return side_by_side([world.side, slick])


def side_by_side(frames: Sequence[Picture]) -> Picture:
    strip = Picture(frames[0].width * len(frames), frames[0].height)
    for i, frame in enumerate(frames):
        strip.paste(frame, i * frame.width)
    return strip


def _solid(world: World, cell: Cell) -> Picture:
    face = world.face(cell)
    face.fill(~cell.solid, CLEAR)
    return face


def _slick(ramp: Ramp, mask: int) -> Picture:
    """Glassy and jointless in every world, so that it is learnt once."""
    top, right, bottom, left = (not mask & 1 << bit for bit in range(4))
    face = tile()
    xs, ys = face.xs, face.ys
    face.rect(0, 0, TILE, TILE, ramp[2])
    slant = (xs + ys) % TILE
    face.fill((slant >= 9) & (slant < 13) | (slant == 14), ramp[3])
    face.step(top & (ys < 5) | right & (xs > 11), ramp, 1)
    face.step(top & (ys == 6), ramp, 1)
    face.step(bottom & (ys > 11) | left & (xs < 3), ramp, -1)
    face.fill(left & (xs == 1), ramp[4])
    face.fill(top & (ys == 0) | right & (xs == 14), ramp[5])
    face.fill(left & (xs == 0) | bottom & (ys == 15), ramp[0])
    face.fill(right & (xs == 15), ramp[1])
    if top and right:
        face.stamp(7, 2, "..5.. ..5.. 55555 ..5.. ..5..", legend(ramp))
    return face


def _spikes() -> Picture:
    picture = tile()
    for x in (0, 8):
        picture.stamp(x, 3, """...00... ..0440.. ..0340.. ..0230.. .012330. .012330. .012230.
                               01122330 01122330 01122230 00000000 11111111 00000000""",
                      legend(DANGER))
    return picture


def _chevrons(ramp: Ramp, left_end: bool, right_end: bool) -> Picture:
    band = tile()
    for y, height, tone in ((1, 14, 0), (2, 11, 2), (3, 9, 1)):
        inset = 0 if tone == 0 else y - 1
        band.rect(inset * left_end, y, TILE - inset * (left_end + right_end), height, ramp[tone])
    band.stamp(4, 4, "233.... .233... ..233.. ...233. ..233.. .233... 233....", legend(ramp))
    return band
