"""Draws the railway: its trains, its tracks and what stands beside them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from actors.sprite import write_level_art
from manifest import replace_part

from . import coaches, engines, gear, interiors, lineside, tracks, vans, wagons
from .palette import LIVERIES, Livery
from .piece import Piece
from .plume import plume
from .tileset import write_prop, write_stock


def _named(livery: Livery, piece: Piece) -> Piece:
    return replace(piece, name=f"{livery.row}_{piece.name}")


def _stock() -> Iterator[Piece]:
    """Maps refer to tiles by their place on the sheet: add new pieces at the end."""
    for family in (coaches.pieces, vans.pieces, wagons.pieces):
        for alike in zip(*map(family, LIVERIES)):
            yield from map(_named, LIVERIES, alike)
    for livery, engine in engines.pieces():
        yield _named(livery, engine)
    for livery in LIVERIES:
        for piece in (*wagons.loads(livery), *gear.pieces(livery)):
            yield _named(livery, piece)
    yield coaches.doorway()
    for livery in LIVERIES:
        for piece in interiors.pieces(livery):
            yield _named(livery, piece)


def _write_usual_art(data_dir: Path) -> None:
    sprites = (lineside.train_icon(), tracks.usual(), lineside.gantry(), lineside.signal())
    for sprite in sprites:
        sprite.save(data_dir)
    path = data_dir / "manifest.ini"
    path.write_text(replace_part(path.read_text(encoding="utf-8"), "Railway",
                                 (sprite.section() for sprite in sprites)), encoding="utf-8")


def build(data_dir: Path) -> None:
    _write_usual_art(data_dir)
    art, tilesets = data_dir / "railway", data_dir.parent / "levels/tilesets"
    write_stock(_stock(), art, tilesets)
    write_prop(plume(), art, tilesets)
    write_level_art(art, "railway", (
        replace(sprite, file=f"{sprite.name.removeprefix('thing.').replace('.', '_')}.png")
        for sprite in (*tracks.others(), *lineside.others())))
