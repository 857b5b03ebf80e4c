"""The themes of world 4, the Three Expresses."""

from pathlib import Path

from . import alps, build_themes, causeway, circus, departure, harvest, pullman, sorting

THEMES = (departure.draw, harvest.draw, pullman.draw, circus.draw, causeway.draw, alps.draw,
          sorting.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 4", THEMES)
