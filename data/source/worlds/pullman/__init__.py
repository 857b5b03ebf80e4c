"""Dining and sleeping cars, beside a lake by moonlight."""

from ..common1.air import motes
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, marquetry, props, terrain
from .palette import NIGHT
from .terrain import WALL

GLINTS = ("..000..", ".01110.", "0112110", ".01110.")


def draw() -> World:
    return World("pullman", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 terrain.relief(), marquetry.draw(), props.draw(), backdrop.draw(),
                 motes(GLINTS, NIGHT[7::3]), Mood(0x48509C, 0x1C142C, 7, (-8, 2), 4, "expresses_2"))
