"""The fly tower: limewashed brick, ropes and hung scenery, under a skylight."""

from ..common1.air import TWINKLE, motes
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .palette import LIME
from .terrain import WALL


def draw() -> World:
    return World("flies", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 terrain.relief(), terrain.fittings(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, LIME[12::2]), Mood(0xA0A4BC, 0x2C2844, 22, (2, 5), 3, "theatre"))
