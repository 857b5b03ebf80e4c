"""The aqueduct, and the tower that it feeds."""

from functools import cache

import numpy as np

from ..brushes import foliage, vine
from ..common1.building import archway, cornice, pillar, roof, wall
from ..noise import facets, noise
from ..picture import CLEAR, Picture
from ..world import FRAME_COUNT
from .palette import LIMESTONE, PINE, WATER

TILES = (0x6C3C40, 0x9C5848, 0xC47C58, 0xE0A474)
TRIM = (LIMESTONE[3], *LIMESTONE[6:])


def arcade(spans: int, height: int) -> Picture:
    """Small arches on great ones. Each span is 48 px."""
    picture = Picture(spans * 48, height)
    wall(picture, (0, 4, picture.width, height), LIMESTONE, 6, (12, 6))
    for x in range(0, picture.width, 24):
        archway(picture, (x + 6, 16, 12, 20), 3, LIMESTONE[5:], CLEAR)
    for x in range(0, picture.width, 48):
        archway(picture, (x + 8, 52, 32, height), 5, LIMESTONE[5:], CLEAR)
    picture.fill(picture.edge(-3, 0), LIMESTONE[4])
    for y in (0, 36):
        cornice(picture, 0, y, picture.width, TRIM)
    return picture


def snap(picture: Picture, x: int, half: int) -> None:
    """Knocks out a gap that is widest at the top."""
    ragged = abs(picture.across(x)) + facets(picture, 12, 6, x) * 7 + picture.ys * 0.2
    picture.fill(ragged < half, CLEAR)


def falling_water(width: int, height: int, frame: int) -> Picture:
    """Its streaks move down by a quarter of their length in each frame."""
    picture = Picture(width + 12, height)
    lanes = noise(picture, 1, np.inf, 3)
    wave = np.sin((picture.ys / 24 - frame / FRAME_COUNT + lanes) * 2 * np.pi)
    across = picture.across(picture.width / 2 - 0.5)
    picture.shade(abs(across) < width / 2 + picture.ys / height * 2, WATER,
                  2.1 + wave * 0.9 + across / width)
    for i, x in enumerate(range(4, picture.width - 2, 4)):
        size = 3 + (i + frame) % 3
        picture.ellipse(x, height - 2, 4, size + 1, WATER[2 + i % 2])
    return picture


@cache
def _tower() -> Picture:
    picture = Picture(280, 260)
    bridge = arcade(6, 150)
    snap(bridge, 22, 26)
    snap(bridge, 266, 26)
    bridge.fill(abs(bridge.across(144)) > np.where(bridge.ys < 52, 130, 104), CLEAR)
    picture.paste(bridge, -4, 110)
    for half, top, height in ((32, 30, 54), (42, 82, 80), (52, 160, 100)):
        wall(picture, (140 - half, top, half * 2, height), LIMESTONE, 6, (12, 6))
        picture.step((abs(picture.across(146 - half)) < 7) & (picture.ys >= top)
                     & (picture.ys < top + height), LIMESTONE, -1)
        cornice(picture, 136 - half, top - 2, half * 2 + 8, TRIM)
    roof(picture, [(100, 29), (140, 2), (180, 29)], TILES)
    for x in (116, 134, 152):
        archway(picture, (x, 44, 12, 30), 3, LIMESTONE[5:], LIMESTONE[1])
    for x in (107, 165):
        pillar(picture, (x, 90, 8, 68), LIMESTONE[5:])
    archway(picture, (126, 102, 28, 34), 6, LIMESTONE[5:], LIMESTONE[1])
    archway(picture, (116, 184, 48, 76), 7, LIMESTONE[5:], LIMESTONE[2])
    for x, y, length in ((96, 162, 44), (182, 162, 30), (50, 112, 36), (206, 112, 48)):
        vine(picture, x, y, length, PINE[2:])
        foliage(picture, [(x, y - 2, 9, 4)], PINE[1:6], x, 1.7)
    picture.outline(LIMESTONE[1])
    return picture


def landmark(frame: int) -> Picture:
    picture = _tower().blank()
    picture.paste(_tower())
    picture.paste(falling_water(18, 136, frame), 125, 124)
    return picture
