"""A moonlit court before one enormous door."""

from ..common1.air import TWINKLE, motes
from ..common1.building import FIRE
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World
from . import backdrop, door, props, terrain


def draw() -> World:
    landmark = door.landmark()
    return World("threshold", terrain.face, terrain.one_way, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(landmark),
                 backdrop.draw(landmark), motes(TWINKLE, FIRE),
                 Mood(0x2C4478, 0x0E1022, 12, (5, -12), 5, "doorkeeper"))
