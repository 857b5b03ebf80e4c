"""A circus train, crossing a desert of mesas at sunset."""

from ..common1.air import motes
from ..common1.ground import coursed_side
from ..lineside.freight import stowage
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import INK, PLUM, ROCK, TEAL

DUST = ("..... 00122 .....", "..... .0012 .....", "00... ..012 .....", "..... 0.011 .....")
LACQUER = (0x14213F, 0x1F4470, 0x2A6A9A, 0x3783AE, 0x72C4D6, 0xE2FDF8)


def draw() -> World:
    return World("circus", terrain.face, terrain.one_way, LACQUER, (*TEAL[:2], TEAL[3], 0xB4F4DC),
                 terrain.tops(), coursed_side((INK, *PLUM), 16), stowage(3), decals.draw(),
                 props.draw(), backdrop.draw(), motes(DUST, ROCK[6:]),
                 Mood(0x8A5070, INK, 18, (-30, -3), 8, "expresses"))
