"""An open-cast quarry in the snow."""

from ..mine.palette import GLASS
from ..underground.distance import motes
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import GRANITE, PAINT, SNOW

FLAKE = (".3. 333 .2.", "33. 32. ...", "3.3 .3. 2.2", ".33 .32 ...")


def draw() -> World:
    return World("quarry", terrain.face, terrain.RAILWAY.one_way, GLASS,
                 (GRANITE[0], GRANITE[0], PAINT[3], SNOW[3]), terrain.tops(), terrain.side(),
                 terrain.relief(), decals.draw(), props.draw(), backdrop.draw(), motes(FLAKE, SNOW),
                 Mood(0x7C94C0, 0x1E2244, 60, (-22, 30), 3, "mine"))
