"""A limestone gorge at noon, with waterfalls and a broken aqueduct."""

from ..common1.air import TWINKLE, motes
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World, animated
from . import aqueduct, backdrop, props, terrain
from .palette import MATERIALS, WATER


def draw() -> World:
    tower = animated(aqueduct.landmark, 110)
    return World("gorge", terrain.face, MATERIALS.boards, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(tower),
                 backdrop.draw(tower.frames[0]), motes(TWINKLE, WATER[1:]),
                 Mood(0x7C84A0, 0x20243C, 22, (-26, 10), 7, "ruins"))
