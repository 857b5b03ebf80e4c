"""A village of mushroom farmers, under the roots of a wood."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import DOOR, EARTH, FLESH

SPORE = ("... .3. ...", ".2. 242 .2.", "... .4. ...", "2.2 .3. ...")


def draw() -> World:
    return World("burrows", terrain.face, terrain.one_way, GLASS,
                 (EARTH[0], DOOR[1], DOOR[3], FLESH[4]), terrain.tops(), terrain.side(),
                 terrain.relief(), decals.draw(), props.draw(), backdrop.draw(),
                 motes(SPORE, FLESH), Mood(0x605478, 0x1A0E16, 30, (5, 6), 3, "mine_2"))
