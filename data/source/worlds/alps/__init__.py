"""A high pass among snow peaks, on a clear morning."""

from ..common1.air import TWINKLE, motes
from ..common1.ground import coursed_side
from ..lineside.freight import stowage
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import CHEESE, GENTIAN, INK, SNOW, TIMBER

ICE = (GENTIAN[0], 0x246C98, 0x3498B8, 0x50B8CC, 0x98E4E8, SNOW[3])


def draw() -> World:
    return World("alps", terrain.face, terrain.one_way, ICE, (*TIMBER[:2], *CHEESE[1::2]),
                 terrain.tops(), coursed_side(TIMBER, 8), stowage(8), decals.draw(), props.draw(),
                 backdrop.draw(), motes(TWINKLE, SNOW[1:]),
                 Mood(0x7A9EC8, INK, 40, (-40, 12), 9, "expresses"))
