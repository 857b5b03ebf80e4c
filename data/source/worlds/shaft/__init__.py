"""A wet mine shaft that rises to daylight."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import TIMBER, VERDIGRIS, WATER

DROP = ("0 . 0 1 1 2 3", ". . 0 0 1 2 2")


def draw() -> World:
    return World("shaft", terrain.face, terrain.one_way, GLASS,
                 (TIMBER[0], *VERDIGRIS[1:3], WATER[3]), terrain.tops(), terrain.side(),
                 terrain.relief(), decals.draw(), props.draw(), backdrop.draw(), motes(DROP, WATER),
                 Mood(0x406080, 0x0E1018, 40, (0, 170), 6, "mine"))
