"""Draws each boss into a folder of its own, with the `art` file that its level names."""

from dataclasses import replace
from pathlib import Path

from actors.sprite import write_level_art

from . import borer, clock, doorkeeper, mirror_magpie, puppeteer, sorter

BOSSES = {"doorkeeper": doorkeeper.sprites, "borer": borer.sprites,
          "mirror_magpie": mirror_magpie.sprites, "sorter": sorter.sprites,
          "puppeteer": puppeteer.sprites, "clock": clock.sprites}


def build(data_dir: Path) -> None:
    for name, draw in BOSSES.items():
        write_level_art(data_dir / "bosses" / name, "bosses", (
            replace(sprite, file=f"{sprite.name.replace('.', '_')}.png") for sprite in draw()))
