"""The themes of world 2, the Mine."""

from pathlib import Path

from . import build_themes, burrows, foundry, grotto, mine, quarry, shaft, terminus

THEMES = (mine.draw, grotto.draw, terminus.draw, shaft.draw, foundry.draw, quarry.draw,
          burrows.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 2", THEMES)
