"""The pantomime: a painted forest and its castle, under a paper moon."""

from ..common1.air import TWINKLE, motes
from ..repertory.scenery import GOLD
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, flats, props, terrain
from .terrain import ROSTRUM


def draw() -> World:
    return World("fairytale", ROSTRUM.face, ROSTRUM.one_way, GLASS, NEON, terrain.tops(),
                 ROSTRUM.side(), terrain.relief(), terrain.decals(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, GOLD[2:]), Mood(0x9C88C8, 0x241838, 36, (-4, 14), 7, "theatre_2"),
                 flats.draw())
