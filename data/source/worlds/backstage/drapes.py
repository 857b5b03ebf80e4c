"""Curtains and pelmets. Each ramp has five tones."""

import numpy as np

from ..common1.building import Box
from ..picture import Picture, Ramp
from .plaster import within


def festoons(picture: Picture, box: Box, span: int, cloth: Ramp, fringe: Ramp) -> None:
    """Swags of that span, with a tassel where two meet."""
    x, y, width, depth = box
    across = (picture.xs - x) % span / span * 2 - 1
    hem = depth * (0.35 + 0.65 * np.sqrt(1 - across ** 2))
    down, under = picture.ys - y, within(picture, (x, y, width, depth + 4))
    picture.shade(under & (down < hem + 3), fringe, 2 + picture.xs % 2)
    picture.shade(under & (down < hem), cloth, 1.1 + down / hem * 3.99 % 1 * 2.4 + across * 0.4)
    for left in range(x + span, x + width, span):
        picture.rect(left, y, 1, depth * 0.8, fringe[3])
        picture.ellipse(left + 0.5, y + depth * 0.8 + 2, 2, 4, fringe[2])
        picture.rect(left, y + depth * 0.8, 2, 2, fringe[4])


def tied_curtain(picture: Picture, box: Box, side: int, cloth: Ramp, cord: Ramp) -> None:
    """Gathered to the left of its box if `side` is -1, and to the right if it is 1."""
    x, y, width, height = box
    down = np.clip((picture.ys - y) / height, 0, 1)
    breadth = width * np.where(down < 0.62, 1 - 0.72 * (down / 0.62) ** 2.4, down * 0.5 - 0.03)
    out = (picture.xs - x if side < 0 else x + width - 1 - picture.xs) % picture.width
    body = within(picture, box) & (out < breadth)
    picture.shade(body, cloth, 2.4 + np.sin(out / np.maximum(breadth, 1) * 17) * 1.1)
    picture.fill(body & (out >= breadth - 1), cord[2])
    picture.fill(body & (abs(down - 0.62) * height < 1.5), cord[3])
