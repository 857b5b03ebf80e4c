"""Draws the hero, the things, the effects and the interface, and lists them in the manifest."""

from pathlib import Path

from . import font
from .sprite import replace_part


def build(data_dir: Path) -> None:
    parts = {
        "Interface": font.sprites(),
    }
    path = data_dir / "manifest.ini"
    manifest = path.read_text(encoding="utf-8")
    for heading, sprites in parts.items():
        manifest = replace_part(manifest, heading, sprites)
        for sprite in sprites:
            sprite.save(data_dir)
    path.write_text(manifest, encoding="utf-8")
