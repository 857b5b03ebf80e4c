"""The themes of world 1, the Ruins."""

from pathlib import Path

from . import build_themes, ruins, threshold

THEMES = (ruins.draw, threshold.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 1", THEMES)
