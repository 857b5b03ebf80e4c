"""The themes of world 2, the Mine."""

from pathlib import Path

from . import build_themes, mine

THEMES = (mine.draw,)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 2", THEMES)
