"""The theatre's cream and gilt foyer, at dusk."""

from ..backstage.palette import GILT
from ..common1.air import TWINKLE, motes
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .terrain import WALL


def draw() -> World:
    return World("foyer", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 terrain.relief(), terrain.ornaments(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, GILT[2:]), Mood(0xB898A8, 0x38203C, 14, (-3, 4), 4, "theatre"))
