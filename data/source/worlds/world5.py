"""The themes of world 5, the Shadow Theatre."""

from pathlib import Path

from . import auditorium, booth, build_themes, cellar, fairytale, flies, foyer, seascape

THEMES = (foyer.draw, seascape.draw, flies.draw, cellar.draw, auditorium.draw, fairytale.draw,
          booth.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 5", THEMES)
