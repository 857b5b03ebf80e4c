"""A playboard hung with striped ticking."""

import numpy as np

from ..picture import Picture
from ..repertory import staging
from ..world import Decal

PLUM = (0x281438, 0x3C1C50, 0x542468, 0x683080, 0x8848A0, 0xB078C4)
CRIMSON = (0x501C38, 0x7C2440, 0xA83448, 0xCC5058, 0xF8DC90)
ROSTRUM = staging.rostrum(PLUM, CRIMSON)


def tops() -> list[Picture]:
    return staging.boards((0x342C54, 0x4C4474, 0x5A5288, 0x686098),
                          (0x783C3C, 0xB06458, 0xCC7868, 0xDC907C))


def relief() -> Picture:
    wall = Picture(192, 96, wraps=True)
    wall.shade(~wall.opaque, PLUM, 2.2 + np.sin(wall.xs * np.pi / 8) * 0.8)
    wall.shade(wall.xs % 32 < 16, CRIMSON, 1.4 + np.sin(wall.xs * np.pi / 8) * 0.7)
    return ROSTRUM.relief(wall)


def decals() -> list[Decal]:
    return staging.markings()
