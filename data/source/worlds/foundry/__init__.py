"""An ironworks at full blast."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import IRON, MELT

EMBER = ("... .1. ...", "..2 .1. ...", ".3. .2. .0.", "3.. .2. ...", "... .2. ...", "... .0. ...")


def draw() -> World:
    return World("foundry", terrain.face, terrain.one_way, GLASS,
                 (IRON[0], IRON[1], MELT[2], MELT[4]), terrain.tops(), terrain.side(),
                 terrain.relief(), decals.draw(), props.draw(), backdrop.draw(), motes(EMBER, MELT),
                 Mood(0x4C4468, 0x120A14, 48, (10, -34), 8, "mine_2"))
