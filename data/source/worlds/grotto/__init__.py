"""Glow-worms over still water."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import NIGHT, WORM

FIREFLY = ("..... ..... ..1.. ..... .....", "..... ..0.. .030. ..0.. .....",
           "..0.. .020. 02420 .020. ..0..", ".000. 01310 03430 01310 .000.",
           "..0.. .020. 02420 .020. ..0..", "..... ..0.. .020. ..0.. .....")


def draw() -> World:
    return World("grotto", terrain.face, terrain.one_way, GLASS, (NIGHT[0], NIGHT[4], *WORM[2:4]),
                 terrain.tops(), terrain.side(), terrain.relief(), decals.draw(), props.draw(),
                 backdrop.draw(), motes(FIREFLY, WORM),
                 Mood(0x1C3868, 0x060814, 36, (4, -3), 4, "mine"))
