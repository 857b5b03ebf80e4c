"""Draws the railway: its trains, its tracks and what stands beside them."""

from dataclasses import replace
from pathlib import Path

from actors.sprite import write_level_art
from manifest import replace_part

from . import lineside, tracks


def _write_usual_art(data_dir: Path) -> None:
    sprites = (lineside.train_icon(), tracks.usual(), lineside.gantry(), lineside.signal())
    for sprite in sprites:
        sprite.save(data_dir)
    path = data_dir / "manifest.ini"
    path.write_text(replace_part(path.read_text(encoding="utf-8"), "Railway",
                                 (sprite.section() for sprite in sprites)), encoding="utf-8")


def build(data_dir: Path) -> None:
    _write_usual_art(data_dir)
    write_level_art(data_dir / "railway", "railway", (
        replace(sprite, file=f"{sprite.name.removeprefix('thing.').replace('.', '_')}.png")
        for sprite in (*tracks.others(), *lineside.others())))
