"""The chutes, each with a hood, a label and a pipe to the roof; and the spouts that feed them."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import BRASS, IRON, SOOT, STEEL, rivets, slab
from ..carving import Carving
from .materials import LABELS, PAPER, RED, TIMBER, disc, emblem, flat, sprite_of

STATES = ("open", "shut", "burst")


def _chute(label: int, state: str) -> Carving:
    """Its anchor is on the floor, in its mouth."""
    chute, paint = Carving(-22, -330, 40, 6), LABELS[label]
    swell = 5 * (state == "burst")
    chute.add(slab(chute, 8, -340, 20, -40), paint[:4], 0, 6)
    for y in range(-300, -90, 48):
        chute.add(slab(chute, 6, y, 22, y + 5), BRASS, 4, 2)
        chute.add(chute.oval((14, y + 26), 2 * swell + 0.1, 15), paint[:5], 1, 9)
    chute.add(chute.blob([(-4, 4), (-4, 4), (-6, -50), (-6, -50), (24 + swell, -52),
                          (33 + swell, -22), (31, 4), (31, 4)]), paint[:5], 6, 11)
    rivets(chute, [(25, y) for y in range(-30, 2, 9)])
    mouth = chute.oval((-1, -22), 12, 23)
    chute.add(mouth + 4, BRASS, 16, 3)
    chute.emboss(mouth, -5, 1, SOOT)
    if state == "shut":
        chute.emboss(np.minimum(mouth, 2.4 - np.abs(chute.ys % 6 - 3)), 3, 2, STEEL)
    elif state == "burst":
        chute.add(chute.polygon([(-19, -28), (3, -40), (10, -14), (-9, -2)]), TIMBER, 20, 2)
        chute.groove([(-16, -21), (5, -33)], 0.7)
        chute.groove([(-12, -11), (8, -22)], 0.7)
    disc(chute, (14, -68), 19, paint[1:5], 16, 3)
    face = chute.oval((14, -68), 15.5, 15.5) > 0
    flat(chute, face, paint[3])
    shape = emblem(chute, label, (14, -68), 10)
    flat(chute, shape > -1.2, paint[0])
    flat(chute, shape > 0.3, PAPER[5] if label != 1 else paint[0])
    for lean in (-1, 1) if state == "burst" else ():
        chute.add(chute.stroke([(1, -68 - 13 * lean), (27, -68 + 13 * lean)], 3.5), RED, 22, 2)
    return chute


def _spout() -> Carving:
    spout = Carving(-30, -70, 30, 4)
    spout.add(spout.polygon([(-14, -80), (14, -80), (14, -44), (24, -4), (-24, -4), (-14, -44)]),
              IRON[1:], 0, 14)
    spout.add(spout.stroke([(-24, -3), (24, -3)], 4), BRASS, 10, 4)
    spout.add(spout.stroke([(-14, -42), (14, -42)], 2.5), BRASS, 11, 2)
    rivets(spout, [(x, -12) for x in range(-16, 17, 8)], BRASS)
    return spout


def sprites() -> list[Sprite]:
    return [sprite_of("chute", [_chute(label, state) for label in range(3) for state in STATES]),
            sprite_of("spout", [_spout()])]
