"""Pale relief and daylight, for walls on which nothing may look like a shadow."""

from collections.abc import Sequence

import numpy as np

from ..common1.building import Box
from ..common1.colours import dither, tint
from ..picture import Colour, Mask, Picture, Ramp
from ..town.distance import by_line


def raise_up(wall: Picture, shape: Mask, ramp: Ramp, steps: int = 1) -> None:
    """Makes `shape` stand out of the wall, or sink into it if `steps` is negative."""
    wall.step(shape, ramp, steps)
    wall.step(shape & ~wall.moved(shape, -1, 1), ramp, 2 * steps)
    wall.step(wall.moved(shape, -1, 1) & ~shape, ramp, -2 * steps)


def within(wall: Picture, box: Box) -> Mask:
    x, y, width, height = box
    return ((wall.xs - x) % wall.width < width) & (wall.ys >= y) & (wall.ys < y + height)


def panel(wall: Picture, box: Box, ramp: Ramp) -> None:
    x, y, width, height = box
    raise_up(wall, within(wall, box) & ~within(wall, (x + 2, y + 2, width - 4, height - 4)), ramp)


def courses(wall: Picture, top: int, colours: Sequence[Colour]) -> None:
    """A moulding along all that is drawn, with a colour for each line."""
    for line, colour in enumerate(colours, top):
        wall.fill(wall.opaque & (wall.ys == line), colour)


def sunbeams(wall: Picture, colour: Colour, spacing: int, shares: dict[int, float]) -> None:
    """Slanting shafts, whose strength is given by line. `spacing` divides the wall's width."""
    along = (wall.xs + wall.ys // 2) % spacing
    beam = (along < 30) * 0.6 + (abs(along - 14) < 8) * 0.4 + (abs(along - 44) < 4) * 0.7
    strength = beam * by_line(wall, shares) * 12 + dither(wall) * 0.6
    tint(wall, colour, np.clip(np.rint(strength), 0, 12) / 12)
