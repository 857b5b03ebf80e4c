"""The house from within: tiers of rose and gold boxes, under a painted dome."""

from ..common1.air import TUMBLE, motes
from ..rooftops.palette import GLASS, NEON
from ..town.palette import ROSE
from ..world import Mood, World
from . import backdrop, props, terrain
from .terrain import BALCONY


def draw() -> World:
    return World("auditorium", BALCONY.face, BALCONY.one_way, GLASS, NEON, terrain.tops(),
                 BALCONY.side(), terrain.relief(), terrain.decals(), props.draw(), backdrop.draw(),
                 motes(TUMBLE, ROSE[2:]), Mood(0xC08C98, 0x2C1428, 10, (-7, 12), 5, "theatre_2"))
