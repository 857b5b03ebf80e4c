"""The themes of world 3, the Rooftops."""

from pathlib import Path

from . import build_themes, chimneys, dyeworks, festival, market, rooftops, spires, station

THEMES = (market.draw, spires.draw, dyeworks.draw, rooftops.draw, chimneys.draw, festival.draw,
          station.draw)


def build(data_dir: Path) -> None:
    build_themes(data_dir, "World 3", THEMES)
