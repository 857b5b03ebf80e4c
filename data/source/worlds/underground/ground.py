"""The parts of terrain that differ between themes only in their colours."""

from collections.abc import Mapping

import numpy as np

from ..brushes import flecks
from ..cell import TILE, Cell, tile
from ..noise import facets, noise
from ..picture import Colour, Field, Picture, Ramp
from ..sheet import COLUMNS, SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from ..world import Decal
from .distance import SHIFTS
from .shapes import whole

# As in view/terrain/shading.c.
RELIEF_NEUTRAL, BRIGHTEST_MASS = 100, 160
SMALL_DECALS = (*range(92, 96), *range(112, 120))
FIRST_TALL_DECAL = 96


def plain_tile(colour: Colour) -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, TILE, colour)
    return picture


def to_air(cell: Cell) -> Field:
    result: Field = np.minimum.reduce([cell.above, cell.below, cell.left, cell.right])
    return result


def light_edges(picture: Picture, cell: Cell, ramp: Ramp) -> None:
    picture.step(cell.below < 4, ramp[1:], -1)
    picture.step(cell.right == 0, ramp, 2)
    picture.fill((cell.left == 0) | (cell.below == 0), ramp[0])


def as_relief(painting: Picture, base: Colour) -> Picture:
    """The relief that makes a solid of the plain colour `base` look like `painting`."""
    plain = base >> SHIFTS & 255
    share = 1 - (plain * (0.3, 0.59, 0.11)).sum() / BRIGHTEST_MASS
    gain = 1 + ((painting.pixels[..., None] >> SHIFTS & 255) / plain - 1) / share
    channels = np.clip(np.round(gain * RELIEF_NEUTRAL), 1, 255).astype(int)
    relief = painting.blank()
    relief.pixels[:] = (channels << SHIFTS).sum(axis=2)
    return relief


def rough_floor(ramp: Ramp, seed: int) -> Picture:
    """Earth, moss or snow. A floor's ramp has four tones, and is mostly the third."""
    band = top_band(ramp[2])
    lumps = noise(band, 13, 3, seed)
    band.fill(band.moved(lumps > 0.4, -1, 1), ramp[1])
    band.fill(lumps > 0.4, ramp[3])
    flecks(band, ramp[1], 18, (1, 4), seed)
    flecks(band, ramp[0], 6, (1, 2), seed + 1)
    band.fill(band.ys < 1.2 + noise(band, 5, 8, seed) * 1.5, ramp[1])
    return band


def crazed_floor(ramp: Ramp, seed: int) -> Picture:
    band = top_band(ramp[2])
    slabs = facets(band, 14, 6, seed)
    band.fill(slabs > 0.45, ramp[3])
    band.fill((slabs != np.roll(slabs, 1, 0)) | (slabs != np.roll(slabs, 1, 1)), ramp[1])
    flecks(band, ramp[0], 8, (1, 3), seed)
    return band


def laid_floor(ramp: Ramp, length: int, depth: int, seed: int) -> Picture:
    """Boards, plates or tiles, in courses."""
    band = top_band(ramp[2])
    along = band.xs + band.ys // depth * (length * 3 // 8)
    band.fill((along % TOP_LENGTH // length + band.ys // depth * 2) % 3 == 0, ramp[3])
    flecks(band, ramp[1], 12, (2, 6), seed)
    band.fill((band.ys % depth == depth - 1) | (along % length == 0), ramp[1])
    band.fill((band.ys % depth == depth - 1) & (along % length == 0), ramp[0])
    return band


def coursed_side(ramp: Ramp, course: int) -> Picture:
    """Takes three tones."""
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    slanted = (picture.ys + picture.xs // 4) % course
    picture.shade(whole(picture), ramp, 1.0 + (slanted == 1) - (slanted == 0))
    return picture


def numbered(pictures: Mapping[str, Picture]) -> list[Decal]:
    """Finds each decal, which is one or two tiles tall, its place in the terrain sheet."""
    small, tall = iter(SMALL_DECALS), FIRST_TALL_DECAL
    decals = []
    for name, picture in pictures.items():
        decals.append(Decal(name, next(small) if picture.height == TILE else tall, picture))
        tall += picture.width // TILE * (picture.height > TILE)
    if tall > FIRST_TALL_DECAL + COLUMNS:
        raise ValueError(f"the tall decals are over {COLUMNS} tiles wide in all; leave one out")
    return decals
