"""Paints the three railway lines, which fan out from the city's station and cross world 4."""

import numpy as np

from .palette import INK, LIME, STONE, WOOD
from .pen import Mask, grown, shifted
from .places import COUNTRY, LINES, TOWN, Spot
from .sheet import Sheet

STATION = (COUNTRY - 34, 236)


def _bend(start: Spot, end: Spot) -> list[Spot]:
    """It is level at both ends."""
    shares = [step / 24 for step in range(25)]
    return [(round(start[0] + (end[0] - start[0]) * share),
             round(start[1] + (end[1] - start[1]) * share * share * (3 - 2 * share)))
            for share in shares]


def paint_lines(sheet: Sheet, water: Mask) -> Mask:
    """Returns the ground that they take."""
    courses = [_bend(STATION, (COUNTRY + 34, y)) + [(TOWN + 30, y)] for y in LINES]
    bed, rails = (np.any([sheet.trace(course, width) for course in courses], axis=0)
                  for width in (7, 3))
    along = np.where(sheet.x > COUNTRY + 22, sheet.x, sheet.y)
    wall = shifted(bed, 0, 7) & grown(water, 2) & (sheet.x > COUNTRY + 200)
    arches = (abs(sheet.x % 12 - 5.5) < 3) & ~shifted(bed, 0, 2)
    sheet.flat(grown(wall & ~arches), INK)
    sheet.flat(wall & ~arches, LIME[1])
    sheet.flat(bed, STONE[2])
    sheet.flat(bed & (along % 4 == 0), WOOD[1])
    sheet.flat(rails & grown(~rails), INK)
    taken: Mask = bed
    return taken
