"""The linen, what hangs behind it, and the awning. It is pale, so that shadows stand out."""

import numpy as np

from ..common1.colours import graded
from ..picture import Picture
from ..repertory import scenery
from ..repertory.scenery import FLIES, GOLD
from ..world import Layer
from .props import puppet_outline
from .terrain import CRIMSON, PLUM

LINEN = graded((0xA08CA0, 0xB8A4A8, 0xCCBCB4, 0xDCD0C0), 3)


def draw() -> list[Layer]:
    return [Layer(_linen(), (0.1, 0.08)), Layer(_awning(), (0.6, 0))]


def _linen() -> Picture:
    """Its old puppets hang behind it, and show faintly through."""
    cloth = scenery.brushed(768, LINEN, {FLIES: 0.5, 60: 3.5, 190: 7, 290: 7.5, 400: 4})
    hung = cloth.blank()
    for index, y in enumerate((70, 120, 48, 96, 140, 60, 110, 84)):
        x = 30 + index * 96
        for string in (5, 20, 35):
            hung.rect(x + string, FLIES, 1, y + 24 - FLIES, GOLD[0])
        hung.paste(puppet_outline(index), x, y)
    cloth.step(hung.opaque, LINEN, -2)
    scenery.sew(cloth, 0x906878, ((120, 230), (420, 200), (660, 250)))
    return cloth


def _awning() -> Picture:
    layer = Picture(192, 36, wraps=True)
    across = layer.xs % 24 / 12 - 1 + 1 / 24
    hem = 19 + 9 * np.sqrt(1 - across ** 2)
    light = 1.0 + layer.ys / 14 - abs(across) * 0.6
    layer.fill(layer.ys < hem + 2, GOLD[1])
    layer.shade(layer.ys < hem, CRIMSON[:4], light)
    layer.shade((layer.ys < hem) & (layer.xs % 48 < 24), PLUM[1:], light)
    for x in range(0, 192, 24):
        layer.ellipse(x, 27, 2.5, 3, GOLD[0])
        layer.dot(x - 1, 26, GOLD[4])
    return layer
