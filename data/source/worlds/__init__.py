"""Draws the themes: terrain, props, backdrops and weather, and their Tiled tilesets."""

from collections.abc import Callable, Sequence
from pathlib import Path

from manifest import replace_part

from . import sheet, tilesets
from .world import Layer, World


def build_themes(data_dir: Path, heading: str, themes: Sequence[Callable[[], World]]) -> None:
    """Writes the themes' files, and the part of the manifest under `heading`."""
    sections = []
    for draw in themes:
        world = draw()
        write_files(world, data_dir)
        sections += _sections(world)
    path = data_dir / "manifest.ini"
    path.write_text(replace_part(path.read_text(encoding="utf-8"), heading, sections),
                    encoding="utf-8")


def write_files(world: World, data_dir: Path) -> None:
    """Writes `data_dir`/sprites/THEME, and the theme's files in levels/tilesets."""
    tileset_dir = data_dir.resolve().parent / "levels" / "tilesets"
    _write_pictures(world, data_dir / "sprites" / world.name)
    tilesets.write_terrain_tileset(world, tileset_dir)
    tilesets.write_props_tileset(world, tileset_dir)
    if world.extras:
        sheet.extras_sheet(world).save(data_dir / "sprites" / world.name / "extras.png")
        tilesets.write_extras_tileset(world, tileset_dir)


def _sections(world: World) -> list[str]:
    name, mood = world.name, world.mood
    sheets = "".join(f"{key} = sprites/{name}/{key}.png\n"
                     for key in ("terrain", "tops", "sides", "relief"))
    return [f"[theme {name}]\n{sheets}haze = #{mood.haze:06X}\nshadow = #{mood.shadow:06X}\n"
            f"air = air.{name}\nair_count = {mood.air_count}\n"
            f"air_velocity = {mood.air_velocity[0]},{mood.air_velocity[1]}\n"
            f"music = {mood.music}\n",
            f"[sprite air.{name}]\nfile = sprites/{name}/air.png\nframes = {len(world.air)}\n"
            f"fps = {mood.air_fps}\n",
            *(backdrop_section(name, number, layer)
              for number, layer in enumerate(world.backdrop, 1))]


def backdrop_section(theme: str, number: int, layer: Layer) -> str:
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
