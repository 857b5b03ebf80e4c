"""Three storeys of arches round an oval, fallen on one side to show the seats."""

from functools import cache

import numpy as np

from ..brushes import brickwork
from ..common1.building import archway, cornice, pillar, streamer
from ..common1.landscape import plant
from ..common1.plants import shrub
from ..noise import facets
from ..picture import CLEAR, Picture
from .palette import SANDSTONE, STRAW, TEAL, WOOD

WIDTH, HEIGHT, RADIUS = 392, 216, 188
BAY, BAYS = 34, 15


def _unrolled() -> Picture:
    """The outer wall, laid flat."""
    wall = Picture(BAY * BAYS, HEIGHT)
    wall.rect(0, 40, wall.width, HEIGHT, SANDSTONE[6])
    brickwork(wall, wall.opaque, SANDSTONE, (12, 6), 2)
    for x in range(0, wall.width, BAY):
        wall.rect(x + 14, 54, 6, 8, SANDSTONE[2])
        for y in (72, 120, 168):
            archway(wall, (x + 8, y + 14, 18, 34), 3, SANDSTONE[5:], SANDSTONE[1])
            wall.rect(x + 8, y + 23, 4, 25, SANDSTONE[4])
            pillar(wall, (x - 2, y + 6, 4, 42), SANDSTONE[5:])
    for y in (40, 70, 118, 166):
        cornice(wall, -4, y, wall.width + 8, (SANDSTONE[3], *SANDSTONE[6:]))
    fallen = np.clip((wall.xs - 290) * 0.9, 0, 78) + np.clip((wall.xs - 430) * 1.1, 0, 48)
    wall.fill((fallen > 0) & (wall.ys < 36 + fallen + facets(wall, 12, 6, 1) * 6), CLEAR)
    return wall


@cache
def _stonework() -> Picture:
    picture, flat = Picture(WIDTH, HEIGHT), _unrolled()
    across = picture.across(WIDTH / 2) / RADIUS
    bulge = np.sqrt(np.maximum(1 - across ** 2, 0))
    seats = picture.ys - 84 + across ** 2 * 6 - np.maximum(across - 0.6, 0) * 110
    picture.shade((abs(across) < 0.94) & (seats > 0), SANDSTONE,
                  3 + (seats % 6 < 2) * 2.0 - ((picture.xs - seats * across) % 44 < 5))
    columns = (np.arcsin(np.clip(across * 0.96, -1, 1)) / 2.6 + 0.5) * flat.width
    lines = picture.ys - (1 - bulge) * (HEIGHT - picture.ys) * 0.1
    outer = picture.blank()
    outer.pixels = flat.pixels[np.clip(lines, 0, HEIGHT - 1).astype(int),
                               np.clip(columns, 0, flat.width - 1).astype(int)]
    outer.fill(abs(across) > 1, CLEAR)
    for edge in (-0.35, -0.75):
        outer.step(across < edge, SANDSTONE, -1)
    outer.fill(outer.edge(1, -1), SANDSTONE[8])
    picture.paste(outer)
    for x in (30, 120, 300, 366):
        plant(picture, shrub(40, 18, STRAW[1:6], x), x, HEIGHT)
    picture.outline(SANDSTONE[1])
    return picture


def landmark(frame: int) -> Picture:
    picture = _stonework().blank()
    for number, x in enumerate((40, 96, 156, 216)):
        y = 6 + (3 - number) ** 2
        picture.rect(x, y, 2, 50, WOOD[1])
        streamer(picture, (x - 1, y + 1, 30, 9), frame + number, TEAL)
    picture.paste(_stonework())
    return picture
