"""Draws the worlds: terrain, props, backdrops and weather, and their Tiled tilesets."""

from pathlib import Path

from manifest import replace_part

from . import mine, rooftops, ruins, sheet, tilesets
from .world import Layer, World


def build(data_dir: Path) -> None:
    """Writes `data_dir`/sprites/THEME, the manifest's Backdrops, and levels/tilesets."""
    tileset_dir = data_dir.resolve().parent / "levels" / "tilesets"
    worlds = (ruins.draw(), mine.draw(), rooftops.draw())
    for world in worlds:
        _write_pictures(world, data_dir / "sprites" / world.name)
        tilesets.write_terrain_tileset(world, tileset_dir)
        tilesets.write_props_tileset(world, tileset_dir)
    sections = [_section(world.name, number, layer)
                for world in worlds for number, layer in enumerate(world.backdrop, 1)]
    path = data_dir / "manifest.ini"
    path.write_text(replace_part(path.read_text(encoding="utf-8"), "Backdrops", sections),
                    encoding="utf-8")


def _section(theme: str, number: int, layer: Layer) -> str:
    return (f"[backdrop {theme}.{number}]\nfile = sprites/{theme}/backdrop{number}.png\n"
            f"parallax = {layer.parallax[0]},{layer.parallax[1]}\ntop = {layer.picture.top}\n"
            + (f"drift = {layer.drift}\n" if layer.drift else ""))


def _write_pictures(world: World, folder: Path) -> None:
    sheet.terrain_sheet(world).save(folder / "terrain.png")
    sheet.tops_sheet(world).save(folder / "tops.png")
    sheet.sides_sheet(world).save(folder / "sides.png")
    world.relief.save(folder / "relief.png")
    sheet.side_by_side(world.air).save(folder / "air.png")
    for number, layer in enumerate(world.backdrop, 1):
        layer.picture.save(folder / f"backdrop{number}.png")
    for prop in world.props:
        for frame, picture in enumerate(prop.frames):
            picture.save(folder / tilesets.prop_file(prop, frame))
