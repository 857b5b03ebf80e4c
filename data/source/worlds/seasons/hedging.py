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
    light = top * np.maximum(7 - ys, 0) + right * np.maximum(xs - 11, 0)
    shade = bottom * np.maximum(ys - 10, 0) + left * np.maximum(4 - xs, 0)
    clipped(picture, season.hedge, 2.4 + (light - shade) * 0.35, 5)
    picture.fill(left & (xs == 0) | bottom & (ys == TILE - 1), season.hedge[0])
    if top and season.is_ruined:
        picture.shade(ys < by_column("5566544566765445"), SNOW, 5.8 - ys * 0.6)
    elif top:
        picture.stamp(5, 5, "34 23", legend(season.bloom))
    return picture
