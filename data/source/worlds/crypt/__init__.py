"""Vaults under the roots, where a stone giant sleeps."""

from ..common1.air import TWINKLE, motes
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World
from . import backdrop, props, terrain
from .palette import WAX


def draw() -> World:
    return World("crypt", terrain.face, terrain.one_way, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, WAX), Mood(0x40384C, 0x120F1A, 26, (-3, 5), 3, "ruins_2"))
