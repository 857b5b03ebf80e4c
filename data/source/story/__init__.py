"""Draws the people and props of the story, and lists them in the manifest."""

from dataclasses import replace
from pathlib import Path

from actors.sprite import Sprite
from manifest import replace_part

from . import (city_folk, clockmaker, clocks, gardener, houses, magpie, marionette, mine_folk,
               post_office, props, puppeteer, railway_folk, ruins_folk, sorter, theatre_folk)

SOURCES = (post_office, magpie, ruins_folk, mine_folk, city_folk, railway_folk, sorter,
           theatre_folk, marionette, puppeteer, gardener, clockmaker, clocks, houses, props)


def all_sprites() -> list[Sprite]:
    # Few of them are ever on screen together, so none is loaded at launch.
    return [replace(sprite, lazy=True, file=f"sprites/story/{sprite.name.replace('.', '_')}.png")
            for source in SOURCES for sprite in source.sprites()]


def build(data_dir: Path) -> None:
    sprites = all_sprites()
    for sprite in sprites:
        sprite.save(data_dir)
    path = data_dir / "manifest.ini"
    manifest = replace_part(path.read_text(encoding="utf-8"), "Story",
                            (sprite.section() for sprite in sprites))
    path.write_text(manifest, encoding="utf-8")
