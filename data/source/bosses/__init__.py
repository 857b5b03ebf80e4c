"""Draws each boss into a folder of its own, with the `art` file that its level names."""

from dataclasses import replace
from pathlib import Path

from . import borer, doorkeeper, mirror_magpie

BOSSES = {"doorkeeper": doorkeeper.sprites, "borer": borer.sprites,
          "mirror_magpie": mirror_magpie.sprites}


def build(data_dir: Path) -> None:
    for name, draw in BOSSES.items():
        folder = data_dir / "bosses" / name
        sprites = [replace(sprite, file=f"{sprite.name.replace('.', '_')}.png")
                   for sprite in draw()]
        for sprite in sprites:
            sprite.save(folder)
        sections = "\n".join(sprite.section() for sprite in sprites)
        (folder / "art.ini").write_text(f"; Written by data/source/rebuild bosses.\n\n{sections}",
                                        encoding="utf-8")
