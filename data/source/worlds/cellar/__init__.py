"""Under the stage: ochre vaults, wooden machinery and the props of forgotten plays."""

from ..common1.air import TWINKLE, motes
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .palette import OCHRE
from .terrain import WALL


def draw() -> World:
    return World("cellar", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 terrain.relief(), terrain.fittings(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, OCHRE[12::2]),
                 Mood(0xA8886C, 0x30203C, 26, (-2, 7), 3, "theatre_2"))
