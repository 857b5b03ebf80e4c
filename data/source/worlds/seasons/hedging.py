"""Solid hedge, as tiles that are chosen by their neighbours."""

import numpy as np

from ..cell import TILE, by_column, tile
from ..picture import Picture, legend
from ..world import ExtraTile
from .season import SNOW, Season
from .terrain import clipped


def draw(season: Season) -> list[ExtraTile]:
    return [ExtraTile(f"hedge_{mask}", "", _hedge(season, mask)) for mask in range(16)]


def _hedge(season: Season, mask: int) -> Picture:
    top, right, bottom, left = (not mask & 1 << bit for bit in range(4))
    picture = tile()
    xs, ys = picture.xs, picture.ys
    picture.rect(0, 0, TILE, TILE, season.hedge[2])
    tones = np.full(xs.shape, 2.4)
    for is_open, light in ((top, 7 - ys), (right, xs - 11)):
        tones += np.maximum(light, 0) * 0.35 * is_open
    for is_open, shade in ((bottom, ys - 10), (left, 4 - xs)):
        tones -= np.maximum(shade, 0) * 0.35 * is_open
    clipped(picture, season.hedge, tones, 5)
    picture.fill(left & (xs == 0) | bottom & (ys == TILE - 1), season.hedge[0])
    if top and season.is_ruined:
        picture.shade(ys < by_column("5566544566765445"), SNOW, 5.8 - ys * 0.6)
    elif top:
        picture.stamp(5, 5, "34 23", legend(season.bloom))
    return picture
