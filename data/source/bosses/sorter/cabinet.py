"""Its body: a pillar box in a waistcoat, with clockwork behind glass, and a whistle."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import BRASS, IRON, SOOT, STEEL, rivets, slab, spokes, towards
from ..carving import Carving, Place, Ramp
from .materials import ENAMEL, LABELS, NAVY, PAPER, disc, flat, lettering, sprite_of

FRAMES = 4


def _cog(body: Carving, centre: Place, radius: float, turned: float, ramp: Ramp) -> None:
    """It shows only through the window."""
    cog = body.oval(centre, radius, radius)
    for way in spokes(int(radius * 0.6), turned):
        cog = np.maximum(cog, body.stroke([centre, towards(centre, way, radius + 1.5)], 2.2))
    cog = np.minimum(cog, np.maximum(-body.oval(centre, radius * 0.6, radius * 0.6),
                                     body.oval(centre, 4, 4)))
    body.add(np.minimum(cog, slab(body, -38, -68, 38, -26)), ramp, 12, 2)


def _shell() -> Carving:
    body = Carving(-104, -136, 104, 2)
    body.add(body.stroke([(-76, -80), (-94, -86), (-94, -104)], 3), BRASS, 0, 3)
    body.add(body.stroke([(-94, -106), (-94, -120)], 6), BRASS, 2, 6)
    body.add(slab(body, -30, -122, 30, -90), IRON, 0, 12)
    trunk = body.blob([(-84, 0), (-84, 0), (-90, -70), (-66, -104), (66, -104), (90, -70), (84, 0),
                       (84, 0)])
    body.add(trunk, ENAMEL, 4, 30, 0.6)
    body.add(slab(body, -94, -14, 94, 1), IRON, 22, 4)
    rivets(body, [(x, -7) for x in range(-86, 90, 12)], BRASS)
    body.emboss(slab(body, -42, -72, 42, -22), 3, 3, BRASS)
    window = slab(body, -38, -68, 38, -26) > 0
    body.height[window] = 10
    body.paint(window, SOOT)
    for side in (-1, 1):
        body.add(body.polygon([(0, -92), (side * 44, -108), (side * 30, -80)]), PAPER, 23, 3)
        body.add(body.blob([(0, -87), (side * 26, -100), (side * 26, -72)]), NAVY, 27, 4)
        disc(body, (side * 63, -66), 13, BRASS, 20, 3)
        body.emboss(body.oval((side * 63, -66), 10, 10), -1, 1, PAPER[2:])
    disc(body, (0, -86), 5, NAVY, 30, 4)
    body.add(slab(body, 46, -42, 80, -28), BRASS, 21, 2)
    flat(body, lettering(body, "POST", (63, -35)), BRASS[0])
    return body


def _cabinet(frame: int) -> Carving:
    body, turned = _shell(), frame / FRAMES
    _cog(body, (-20, -42), 17, turned, BRASS)
    _cog(body, (11, -58), 13, -turned, STEEL)
    _cog(body, (28, -34), 12, turned, BRASS)
    for side in (-1, 1):
        dial = (side * 63, -66)
        way = spokes(16, 0)[11 + side + abs(frame - 2) * side]
        flat(body, body.stroke([dial, towards(dial, way, 8)], 1.3, 0.6) > 0, SOOT[0])
    for index, ramp in enumerate(LABELS):
        disc(body, (-75 + index * 12, -35), 5, ramp[2:] if frame == index + 1 else ramp[:3], 22, 4)
    return body


def _steam(frame: int) -> Carving:
    puff = Carving(-22, -20, 22, 20)
    for index, way in enumerate(spokes(5, frame / 5)):
        disc(puff, towards((0, 0), way, 3 + 2.2 * frame), 4 + frame * 1.4, PAPER[2:], index, 6)
    return puff


def sprites() -> list[Sprite]:
    return [sprite_of("cabinet", [_cabinet(frame) for frame in range(FRAMES)]),
            sprite_of("steam", [_steam(frame) for frame in range(4)])]
