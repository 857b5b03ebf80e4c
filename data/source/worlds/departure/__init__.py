"""The city's edge in a pink dawn."""

from ..common1.air import motes
from ..relief import brickwork
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .palette import DAWN
from .terrain import WALL

WISPS = ("....1221... .0112222110 ...0110....", "...12221... 01122211.00 ..0110.....",
         "..1221.11.. 011211..000 ...00......", "...1111.... .00121100.0 ....00.....")


def draw() -> World:
    return World("departure", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 brickwork(), terrain.fittings(), props.draw(), backdrop.draw(),
                 motes(WISPS, DAWN[-5::2]), Mood(0x8C7CB8, 0x2A2040, 12, (-14, -7), 5, "expresses"))
