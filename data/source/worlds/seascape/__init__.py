"""On stage in a sea play, before a painted cloth and waves of card."""

from ..common1.air import motes
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .backdrop import SEA
from .terrain import ROSTRUM

BUBBLE = (".111. 1..21 1...1 0...1 .001.", "..... .1121 1...1 0...1 .001.",
          ".111. 1..21 1...1 0...1 .001.", ".11.. 1.21. 1..1. 0..1. .01..")


def draw() -> World:
    return World("seascape", ROSTRUM.face, ROSTRUM.one_way, GLASS, NEON, terrain.tops(),
                 ROSTRUM.side(), terrain.relief(), terrain.decals(), props.draw(), backdrop.draw(),
                 motes(BUBBLE, SEA[8::2]), Mood(0x68A8B8, 0x1C2038, 9, (-6, -9), 3, "theatre"))
