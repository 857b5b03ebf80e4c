"""The plan that every body shares, so that a designer can make it any length.

From the left it has an end, two bays, a pillar, two bays and an end. The pillar is one tile wide
and the rest are two, and any of them joins on to any other.
"""

from worlds.picture import Picture

from .fittings import ink_ends, underframe
from .gear import on_wheels
from .palette import BRASS, INK, TILE, Livery
from .piece import SOLID, Piece

LENGTH = 13
WIDTH, BAY = LENGTH * TILE, 2 * TILE
ENDS, BAYS, PILLAR = (0, 176), (32, 64, 112, 144), 96


def new_body(lines: int) -> Picture:
    """It has a line of tiles above line 0, which is drawn over the top face."""
    return Picture(WIDTH, (lines + 1) * TILE, top=-TILE)


def ribs(body: Picture, livery: Livery, has_vents: bool) -> None:
    for x in (*ENDS, *BAYS):
        body.line([(x + 2, -14), (x + 8, -3)], livery.roof[2])
        body.line([(x + 3, -14), (x + 9, -3)], livery.roof[4])
    for x in BAYS if has_vents else ():
        body.ellipse(x + 20, -8, 5, 2.5, livery.roof[1])
        body.ellipse(x + 21, -10, 4, 2.5, livery.roof[0])
        body.ellipse(x + 21, -10.5, 3, 1.5, BRASS[2])


def crest(body: Picture, y: int) -> None:
    body.stamp(PILLAR + 3, y, "b...bb...b bb.bllb.bb bbbbllbbbb .bbbbbbbb. .dddddddd.",
               {"b": BRASS[2], "l": BRASS[4], "d": INK})


def vehicle(name: str, livery: Livery, body: Picture, *cells: str) -> Piece:
    """It is solid throughout, unless `cells` are given."""
    underframe(body)
    lines = body.height // TILE - 1
    return on_wheels(name, livery, ink_ends(body), cells or [SOLID * LENGTH] * lines)
