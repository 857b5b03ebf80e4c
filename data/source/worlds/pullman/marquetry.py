"""Inlay and brass fittings to lay over the partitions."""

import numpy as np

from ..brushes import block
from ..cell import tile
from ..lineside.markings import notice, number_plate, poster
from ..picture import Picture, legend
from ..town.forms import decals, dial
from ..town.palette import BRASS, LEAF, PAPER
from ..world import Decal
from .palette import GILT, MAHOGANY, NIGHT


def draw() -> list[Decal]:
    return decals(notice, number_plate, poster, grille, barometer, banding, bell_push, mirror,
                  lily_panel, sunburst)


def grille() -> Picture:
    picture = tile()
    block(picture, 1, 3, 14, 10, GILT[1::1])
    for y in (5, 7, 9):
        picture.rect(3, y, 10, 1, GILT[0])
    return picture


def barometer() -> Picture:
    picture = tile()
    dial(picture, (8, 8), 7, BRASS, PAPER)
    return picture


def banding() -> Picture:
    picture = tile()
    for x in (0, 8):
        picture.stamp(x, 4, "55555555 00000000 00050000 00545000 05414500 00545000 00050000 "
                      "55555555", legend(MAHOGANY))
    return picture


def bell_push() -> Picture:
    picture = tile()
    block(picture, 5, 3, 6, 10, GILT[1:])
    picture.rect(7, 6, 2, 2, PAPER[4])
    return picture


def _panel(width: int) -> Picture:
    picture = Picture(width, 32)
    block(picture, 1, 1, width - 2, 30, MAHOGANY[3:])
    picture.rect(3, 3, width - 6, 26, MAHOGANY[1])
    return picture


def mirror() -> Picture:
    picture = _panel(16)
    picture.ellipse(8, 16, 5, 12, GILT[3])
    picture.ellipse(8, 16, 4, 11, NIGHT[10])
    picture.step((picture.xs + picture.ys) % 11 < 3, NIGHT, 3)
    return picture


def lily_panel() -> Picture:
    picture = _panel(16)
    picture.line([(8, 27), (7, 18), (8, 11)], LEAF[3])
    picture.line([(4, 18), (7, 25), (11, 20)], LEAF[2])
    picture.stamp(4, 6, "...4... 3.444.3 3344433 .23432. ..232..", legend(PAPER))
    return picture


def sunburst() -> Picture:
    picture = _panel(32)
    dx, dy = picture.xs - 15.5, 29 - picture.ys
    inside = picture.coloured(MAHOGANY[1])
    picture.fill(inside & (np.arctan2(dy, dx) * 13 / np.pi % 2 > 1), MAHOGANY[4])
    picture.fill(inside & (np.hypot(dx, dy) < 8), MAHOGANY[5])
    return picture
