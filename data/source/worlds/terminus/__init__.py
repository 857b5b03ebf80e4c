"""An underground railway station."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import CREAM, HALL, IRON

DUST = ("... .0. ...", "... .1. ...", ".0. 020 .0.", "... .2. ...")


def draw() -> World:
    return World("terminus", terrain.face, terrain.RAILWAY.one_way, GLASS,
                 (IRON[0], IRON[1], IRON[3], CREAM[3]), terrain.tops(), terrain.side(),
                 terrain.relief(), decals.draw(), props.draw(), backdrop.draw(),
                 motes(DUST, HALL[9:]), Mood(0x4A5470, 0x140C18, 22, (-9, -2), 3, "mine_2"))
