"""Wheat country on a hot noon."""

from ..common1.air import TUMBLE, motes
from ..lineside.palette import STRAW
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, decals, props, terrain


def draw() -> World:
    return World("harvest", terrain.face, terrain.one_way, GLASS, NEON, terrain.tops(),
                 terrain.side(), terrain.relief(), decals.draw(), props.draw(), backdrop.draw(),
                 motes(TUMBLE, STRAW[2:]), Mood(0x7C94BC, 0x33283A, 22, (-20, 6), 10, "expresses"))
