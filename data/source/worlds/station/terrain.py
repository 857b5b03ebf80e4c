"""Screens of cast iron and lamplit glass. The glass is amber, because blue glass is slick."""

import numpy as np

from ..picture import Picture
from ..town import floors
from ..town.forms import ring
from ..town.masonry import Masonry
from ..town.palette import PAPER
from .palette import PAINT, PANES

GLOW = (0x6C544C, 0x84644C, 0x9C7450, 0xAC8454, 0xC09458)
RIB = (0x484040, 0x485454, 0x547870)

WALL = Masonry(
    PANES, PAINT, PAPER,
    surface="bbbbbbbb" + " bccccccc" * 3 + " bcccccdc bccccdcc bcccdccc" + " bccccccc" * 9,
    corner="""23212100 23212100 23212100 23212100 23212100 23212100 23212100 23212100
              23212100 23212100 23212100 23212100 DEDDDCB0 BCBBBBA0 00000000 23212100""",
    coping="""55555555 33333333 22222222 00000000 CDDBCDDB CDDBCDDB CD0BCD0B CDDBCDDB 0DC00DC0
              a00aa00a""",
    ledge="55555555 33333333 00000000 23.33.32 3.3..3.3 23.33.32 11111111",
    marks=("...e ..e. .e.. e...", "d. .d"))


def tops() -> list[Picture]:
    return [floors.sheets((0x1C2040, 0x28305C, 0x384478, 0x485890), 16),
            floors.paving((0x8C8470, 0xB8AC8C, 0xDCD0A8, 0xECE4C0), 4, 16),
            floors.sheets((0x244844, 0x387058, 0x50946C, 0x74B084), 16),
            floors.tread_plate(PAINT[1:5])]


def relief() -> Picture:
    """Great arches, each with a fanlight."""
    wall = Picture(384, 128, wraps=True)
    dx, dy = wall.xs % 128 - 63.5, wall.ys - 68
    reach, turn = np.hypot(dx, np.minimum(dy, 0)), np.arctan2(np.minimum(dy, 0), dx)
    pane = np.hypot(wall.xs % 128 // 8 * 8 - 60, wall.ys // 16 * 16 - 72)
    wall.shade(~wall.opaque, GLOW, 5.2 - pane / 17)
    wall.fill(reach > 58, RIB[0])
    iron = wall.blank()
    spoke = (dy < 0) & (reach > 18) & (reach < 58) & (abs(np.sin(turn * 6)) * reach < 7)
    iron.fill(spoke | (abs(reach - 58) < 3) | (abs(reach - 18) < 1.5) | (abs(dy) < 3)
              | (abs(reach - 42) < 1) & (dy < 0) | (wall.ys < 6), RIB[1])
    for x in range(0, 384, 128):
        ring(iron, (x, 22), 14, 3, RIB[1])
        ring(iron, (x, 22), 6, 2, RIB[1])
    iron.fill(iron.edge(1, -1), RIB[2])
    wall.paste(iron)
    return WALL.relief(wall)
