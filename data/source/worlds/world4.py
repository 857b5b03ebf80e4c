"""The themes of world 4, the Three Expresses."""

from pathlib import Path

from . import build_themes, departure, harvest, pullman

THEMES = (departure.draw, harvest.draw, pullman.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 4", THEMES)
