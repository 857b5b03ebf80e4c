"""The tracks, and the flywheel with its rod."""

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..carving import Carving
from .bit import SPIN_FRAMES
from .metal import BRASS, IRON, PAINT, SOOT, STEEL, spokes, towards

TREAD_FRAMES = 4
REAR, FRONT, AXLE, LINK = -86, 18, 29, 8
HUB = (-46, -4)


def _tracks(turned: float) -> Carving:
    gear = Carving(-104, 10, 36, 46)
    belt = gear.stroke([(REAR, AXLE), (FRONT, AXLE)], 13)
    gear.add(belt, IRON, 8, 2)
    gear.emboss(belt - 3.5, -8, 1, SOOT)
    for x in range(REAR, FRONT + 1, 26):
        wheel = (x, AXLE)
        gear.add(gear.oval(wheel, 9.5, 9.5), PAINT if x in (REAR, FRONT) else STEEL[:5], 4, 3)
        for way in spokes(4, turned):
            gear.emboss(gear.oval(towards(wheel, way, 5.5), 1.9, 1.9), -2, 1, SOOT)
        gear.emboss(gear.oval(wheel, 2.6, 2.6), 2, 2, BRASS)
    cleats = [(REAR + LINK * (link + turned), AXLE - 12.5) for link in range(13)]
    cleats += [(FRONT - LINK * (link + turned), AXLE + 12.5) for link in range(13)]
    cleats += [towards((FRONT if way.real > 0 else REAR, AXLE), way, 12.5)
               for way in spokes(10, turned + 0.5)]
    for cleat in cleats:
        gear.add(gear.oval(cleat, 2.8, 2.4), STEEL[:6], 10, 2)
    return gear


def _flywheel(turned: float) -> Image.Image:
    gear = _flywheel_air()
    disc = gear.oval(HUB, 19, 19)
    gear.add(np.minimum(disc, 4.5 - disc), BRASS, 2, 2.2)
    for way in spokes(6, turned * 2):
        gear.add(gear.stroke([HUB, towards(HUB, way, 16)], 1.7, 1.2), IRON, 0, 2)
    gear.add(gear.oval(HUB, 4.5, 4.5), BRASS, 3, 3)
    crank = towards(HUB, spokes(1, turned)[0], 9)
    head = (crank[0] + 24, 12)
    gear.add(gear.stroke([head, (0, 12)], 1.3), STEEL, 5, 1.5)
    gear.add(gear.stroke([crank, head], 2.4, 1.8), STEEL, 7, 2)
    gear.add(gear.oval(crank, 3.2, 3.2), STEEL, 9, 3)
    gear.add(gear.stroke([(-8, 13), (2, 13)], 4), BRASS, 9, 4)
    return gear.picture(0.02)


def _flywheel_air() -> Carving:
    return Carving(-68, -26, 10, 20)


def sprites() -> list[Sprite]:
    tracks = [_tracks(step / TREAD_FRAMES) for step in range(TREAD_FRAMES)]
    return [Sprite("borer.tracks", [frame.picture(0.02) for frame in tracks],
                   anchor=tracks[0].anchor),
            Sprite("borer.flywheel", [_flywheel(step / SPIN_FRAMES) for step in range(SPIN_FRAMES)],
                   anchor=_flywheel_air().anchor)]
