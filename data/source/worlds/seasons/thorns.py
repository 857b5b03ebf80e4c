"""Brambles, for a level to use in place of spikes. Their thorns keep the red of all danger."""

from pathlib import Path

from actors.sprite import Sprite, write_level_art
from PIL import Image

from ..brushes import curve
from ..picture import Picture, legend
from ..sheet import DANGER

FRAMES = 12
STEM = (0x2A0F24, 0x4A2038, 0x7A3848)
THORNS = ("...4. ..43. ..33. .233. .2330 12230", ".4... .34.. .33.. .233. 02330 01223",
          "..4.. ..4.. .243. .233. .2330 12230")


def _bramble(picture: Picture, y: int, thorns: tuple[tuple[int, int], ...], glint: int) -> None:
    """A cane that arches along the line `y`, under thorns whose tips are at those points."""
    part, left = picture.blank(), thorns[0][0] - 2
    for x, tip in thorns:
        cane = curve((x - 4, y + 1), (x, tip + 2), (x + 4, y + 1), 8)
        part.line(cane, STEM[1], 2)
        part.line(cane, STEM[2])
    for i, (x, tip) in enumerate(thorns):
        ramp = (*DANGER[:2], *DANGER[3:], DANGER[4]) if i == glint else DANGER
        part.stamp(x - 2, tip, THORNS[(i + left) % len(THORNS)], legend(ramp))
    part.outline(STEM[0])
    picture.paste(part)


def _standing(frame: int) -> Image.Image:
    picture = Picture(24, 24)
    for i, (x, y) in enumerate(((4, 2), (8, 7), (10, 12))):
        _bramble(picture, y + 6, ((x, y - 1), (x + 8, y)), frame - 2 * i)
    return picture.image()


def _hanging(frame: int) -> Image.Image:
    picture = Picture(16, 16)
    _bramble(picture, 13, ((4, 3), (12, 5)), frame)
    _bramble(picture, 15, ((0, 8), (8, 8), (16, 8)), frame - 2)
    return picture.image()


def write(folder: Path) -> None:
    write_level_art(folder, "worlds.seasons", (
        Sprite("spikes", [_standing(frame) for frame in range(FRAMES)], anchor=(12, 16),
               file="standing.png"),
        Sprite("spikes.hanging", [_hanging(frame) for frame in range(FRAMES)], anchor=(8, 16),
               file="hanging.png")))
