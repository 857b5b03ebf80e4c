"""Terraces of red sandstone on a windy autumn afternoon."""

from ..common1.air import TUMBLE, motes
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World, animated
from . import amphitheatre, backdrop, props, terrain
from .palette import MAPLE, MATERIALS, STRAW


def draw() -> World:
    landmark = animated(amphitheatre.landmark, 110)
    return World("terraces", terrain.face, MATERIALS.boards, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(landmark),
                 backdrop.draw(landmark.frames[0]), motes(TUMBLE, (*MAPLE[2:4], STRAW[4])),
                 Mood(0x94808C, 0x2A1424, 36, (-130, 22), 12, "ruins"))
