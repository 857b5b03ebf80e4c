"""The landmark: a bell tower that only its timber shores keep up."""

import math

import numpy as np

from ..brushes import arch, brickwork, cylinder, limb
from ..picture import Picture
from ..town.forms import cone
from .palette import BRICK, COPPER, GASLIGHT, LIME, PLANK, SLATE

LEAN = 0.15  # pixels across for each one up


def landmark() -> Picture:
    picture = Picture(176, 248)
    for top, foot in (((106, 116), (168, 248)), ((98, 170), (138, 248))):
        limb(picture, [top, ((top[0] + foot[0]) / 2, (top[1] + foot[1]) / 2), foot], (3, 3),
             PLANK[1:])
    picture.line([(118, 210), (140, 190), (104, 180)], PLANK[1], 3)
    picture.paste(_leaning(_tower()))
    picture.outline(SLATE[0])
    return picture


def _leaning(upright: Picture) -> Picture:
    """Two shears, which turn it without losing a pixel. Its low side sinks into the ground."""
    for y in range(upright.height):
        upright.pixels[y] = np.roll(upright.pixels[y], round((upright.height - y) * LEAN))
    leaning = Picture(upright.width, upright.height)
    for x in range(upright.width):
        sunk = max(round((x - 16) * LEAN), 0)
        leaning.pixels[sunk:, x] = upright.pixels[:upright.height - sunk, x]
    return leaning


def _tower() -> Picture:
    tower = Picture(176, 248)
    cylinder(tower, 20, 76, 72, 172, LIME[1:5])
    brickwork(tower, tower.ys > 188, LIME, (10, 5), 3)
    cylinder(tower, 31, 42, 50, 34, LIME[1:5])
    cone(tower, (56, 43), 31, 40, SLATE[2:])
    tower.step(tower.ys % 4 == 0, SLATE, -1)
    tower.stamp(60, 28, "0b00b0.. 0b00b00b 0b00b00b ...0b00b", {"0": SLATE[0], "b": PLANK[2]})
    arch(tower, 47, 49, 20, 26, SLATE[0])
    for y, half in enumerate((1, 3, 4, 4, 4, 5, 5, 5, 6, 7, 7)):
        cylinder(tower, 57 - half, 56 + y, half * 2, 1, COPPER[2:])
    for storey, y in enumerate(range(76, 188, 37)):
        for bay in range(7):
            left, right = (56 - 35 * math.cos((bay + end) * math.pi / 7) for end in (0.14, 0.9))
            is_lit = (storey, bay) in ((0, 4), (2, 2))
            arch(tower, left, y + 9, max(round(right - left), 2), 27,
                 GASLIGHT[2] if is_lit else SLATE[1 + (bay > 3)])
    for y in range(74, 190, 37):
        cylinder(tower, 17, y, 78, 4, LIME[2:])
        tower.rect(20, y + 4, 72, 1, LIME[0])
    arch(tower, 43, 208, 28, 40, LIME[4])
    arch(tower, 46, 211, 22, 37, BRICK[4])
    tower.step(tower.xs % 4 == 0, BRICK, -2)
    tower.line([(84, 191), (79, 203), (83, 212), (76, 226), (78, 238)], LIME[0])
    return tower
