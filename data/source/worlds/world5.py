"""The themes of world 5, the Shadow Theatre."""

from pathlib import Path

from . import auditorium, build_themes, fairytale, seascape

THEMES = (seascape.draw, auditorium.draw, fairytale.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 5", THEMES)
