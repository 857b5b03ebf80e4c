"""A causeway low over the sea, in a gale."""

from ..common1.air import motes
from ..common1.ground import coursed_side
from ..lineside.freight import stowage
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import DEAL, INK, NAVY, OILSKIN, SEA, WHITE

SPRAY = ("......00 ...011.. 122.....", "........ ....0.00 1221....", ".....0.. ..011... 22......")
WET = (INK, *NAVY[1:3], 0x4C88AC, 0x88C8D8, WHITE[3])


def draw() -> World:
    return World("causeway", terrain.face, terrain.one_way, WET, (INK, DEAL[1], *OILSKIN[1::2]),
                 terrain.tops(), coursed_side(DEAL, 8), stowage(5), decals.draw(), props.draw(),
                 backdrop.draw(), motes(SPRAY, SEA[6:]),
                 Mood(0x4A6A6C, INK, 46, (-90, 44), 10, "expresses_2"))
