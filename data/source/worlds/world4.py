"""The themes of world 4, the Three Expresses."""

from pathlib import Path

from . import build_themes

THEMES = ()


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 4", THEMES)
