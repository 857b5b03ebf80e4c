"""An orchard in blossom, on a misty spring dawn."""

from ..common1.air import TUMBLE, motes
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World
from . import backdrop, buildings, props, terrain
from .palette import CHERRY, MATERIALS


def draw() -> World:
    mill = buildings.windmill()
    return World("orchard", terrain.face, MATERIALS.boards, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(mill),
                 backdrop.draw(mill.frames[15]), motes(TUMBLE, CHERRY[2:]),
                 Mood(0x9C9CA8, 0x281E2C, 34, (-20, 14), 5, "ruins_2"))
