"""One garden at three times: the terrain and props of world 6, drawn once for each season."""

from functools import partial
from pathlib import Path

from .. import build_themes
from ..world import Prop, World
from . import decals, hedging, terrain, trees, walling, weather
from .season import SEASONS, Season

# Maps refer to these by position: add new ones at the end.
PROPS = (trees.apple_tree, trees.great_tree, trees.maple, trees.cypress, trees.rose_bush,
         trees.border)


def draw(season: Season) -> World:
    props = [Prop(paint.__name__, [paint(season)]) for paint in PROPS]
    return World(season.name, partial(terrain.face, season), partial(terrain.one_way, season),
                 season.water, season.metal[:4], terrain.tops(season), terrain.side(season),
                 walling.arcade(season), decals.draw(season), props, weather.sky(season),
                 weather.air(season), weather.MOODS[season.age], hedging.draw(season))


def build(data_dir: Path) -> None:
    build_themes(data_dir, "Seasons", [partial(draw, season) for season in SEASONS])
