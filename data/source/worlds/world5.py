"""The themes of world 5, the Shadow Theatre."""

from pathlib import Path

from . import build_themes

THEMES = ()


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 5", THEMES)
