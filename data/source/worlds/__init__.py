"""Draws the worlds: terrain, props, backdrops and weather, and their Tiled tilesets."""

from pathlib import Path

from . import mine, rooftops, ruins, sheet, tilesets
from .world import World


def build(data_dir: Path) -> None:
    """Writes `data_dir`/sprites/THEME, and the tilesets in levels/ beside `data_dir`."""
    tileset_dir = data_dir.resolve().parent / "levels" / "tilesets"
    for world in (ruins.draw(), mine.draw(), rooftops.draw()):
        _write_pictures(world, data_dir / "sprites" / world.name)
        tilesets.write_terrain_tileset(world, tileset_dir)
        tilesets.write_props_tileset(world, tileset_dir)


def _write_pictures(world: World, folder: Path) -> None:
    sheet.terrain_sheet(world).save(folder / "terrain.png")
    sheet.tops_sheet(world).save(folder / "tops.png")
    sheet.sides_sheet(world).save(folder / "sides.png")
    sheet.side_by_side(world.air).save(folder / "air.png")
    for number, layer in enumerate(world.backdrop, 1):
        layer.save(folder / f"backdrop{number}.png")
    for prop in world.props:
        for frame, picture in enumerate(prop.frames):
            picture.save(folder / tilesets.prop_file(prop, frame))
