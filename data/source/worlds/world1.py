"""The themes of world 1, the Ruins."""

from pathlib import Path

from . import build_themes, crypt, gorge, orchard, ruins, temple, terraces, threshold

# The manifest's first theme is the default, so the ruins lead.
THEMES = (ruins.draw, orchard.draw, gorge.draw, crypt.draw, temple.draw, terraces.draw,
          threshold.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 1", THEMES)
