"""Its hoses, its gloved fists round their rubber stamps, and the word that those leave."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import BRASS, STEEL, slab
from ..carving import Carving
from .materials import LABELS, PAPER, TIMBER, VIOLET, flat, lettering, sprite_of


def _link() -> Carving:
    link = Carving(-20, -8, 20, 8)
    link.add(link.stroke([(-13, 0), (13, 0)], 4.5), STEEL[:5], 0, 4)
    for x in (-12, 0, 12):
        link.add(link.stroke([(x, -3), (x, 3)], 2.6), STEEL[1:6] if x else BRASS, 3, 2)
    return link


def _stamp(row: int) -> Carving:
    """Its cuff and its trim have the colour of the row that it is over."""
    stamp = Carving(-50, -76, 50, 4)
    stamp.add(slab(stamp, -46, -7, 46, 2), VIOLET, 0, 2)
    stamp.add(slab(stamp, -48, -26, 48, -5), TIMBER, 3, 4)
    stamp.emboss(slab(stamp, -48, -10, 48, -5), 1, 1, LABELS[row][1:])
    stamp.emboss(slab(stamp, -43, -23, 43, -12), 0.5, 1, PAPER[3:])
    flat(stamp, lettering(stamp, "FRAGILE", (0, -17), 2), VIOLET[1])
    stamp.add(stamp.polygon([(-16, -25), (-6, -31), (-6, -44), (6, -44), (6, -31), (16, -25)]),
              TIMBER, 1, 5)
    stamp.add(stamp.oval((0, -50), 19, 14), PAPER, 6, 10)
    for x in (-13, -4, 5):
        stamp.add(stamp.stroke([(x, -50), (x - 1, -38)], 4.8), PAPER, 12, 4)
    stamp.add(stamp.stroke([(15, -52), (18, -43), (13, -37)], 4.5), PAPER, 12, 4)
    stamp.add(stamp.stroke([(-10, -66), (10, -66)], 5), LABELS[row][1:], 14, 4)
    return stamp


def _mark() -> Carving:
    """It lies on the floor, so it leans as the floor does."""
    mark = Carving(-50, -8, 50, 8)
    edge = np.minimum(45 - np.abs(mark.xs - mark.ys / 2), 7 - np.abs(mark.ys))
    mark.add(np.where(edge > 1, edge, -1), VIOLET[2:3], 0, 1)
    flat(mark, lettering(mark, "FRAGILE", (0, 0), 2) & (mark.noise(2, 3) < 0.7), PAPER[3])
    return mark


def sprites() -> list[Sprite]:
    return [sprite_of("link", [_link()]), sprite_of("stamp", [_stamp(row) for row in range(3)]),
            sprite_of("mark", [_mark()])]
