"""One garden at three times: the terrain and props of world 6, drawn once for each season."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import build_themes
from ..picture import Picture
from ..world import Prop, World
from . import (buildings, decals, furniture, hedging, landmarks, ornaments, terrain, thorns, trees,
               walling, water, weather)
from .season import SEASONS, Season

Painter = Callable[[Season], Picture | list[Picture]]

# Maps refer to these by position: add new ones at the end.
PROPS: tuple[Painter, ...] = (
    trees.apple_tree, trees.great_tree, trees.maple, trees.cypress, trees.rose_bush, trees.border,
    trees.willow, trees.palm, trees.fern, trees.reeds,
    ornaments.fox_statue, ornaments.magpie_statue, ornaments.sundial, ornaments.armillary,
    ornaments.urn, ornaments.birdbath, ornaments.obelisk, ornaments.column, ornaments.lamp_post,
    ornaments.cog, ornaments.bell, water.fountain,
    furniture.bench, furniture.beehive, furniture.wheelbarrow, furniture.pumpkin,
    furniture.scarecrow, furniture.dovecote, furniture.fence, furniture.well, furniture.rose_arch,
    buildings.garden_arch, buildings.gate, buildings.tower_piece, buildings.scaffolding,
    buildings.stones, buildings.iron_column, buildings.glass_wall,
    landmarks.cider_house, landmarks.rotunda, water.great_fountain, landmarks.folly,
    landmarks.palm_dome, landmarks.triumphal_arch, landmarks.great_clock)
FRAME_MS, LAMP_GLOW = 110, 5


def _prop(paint: Painter, season: Season) -> Prop:
    drawn = paint(season)
    return Prop(paint.__name__, drawn if isinstance(drawn, list) else [drawn], FRAME_MS,
                LAMP_GLOW if paint is ornaments.lamp_post else 0)


def draw(season: Season) -> World:
    props = [_prop(paint, season) for paint in PROPS]
    return World(season.name, partial(terrain.face, season), partial(terrain.one_way, season),
                 season.water, season.metal[:4], terrain.tops(season), terrain.side(season),
                 walling.arcade(season), decals.draw(season), props, weather.sky(season),
                 weather.air(season), weather.MOODS[season.age], hedging.draw(season))


def build(data_dir: Path) -> None:
    build_themes(data_dir, "Seasons", [partial(draw, season) for season in SEASONS])
    thorns.write(data_dir / "thorns")
