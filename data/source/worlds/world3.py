"""The themes of world 3, the Rooftops."""

from pathlib import Path

from . import build_themes, rooftops

THEMES = (rooftops.draw,)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 3", THEMES)
