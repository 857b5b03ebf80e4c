"""The docks under a smoky sunset. The sky is kept dark, so that a white updraft shows."""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..world import Mood, World
from . import backdrop, fittings, props
from .palette import SOOT
from .terrain import WALL, relief, tops


def draw() -> World:
    smuts = specks(("12 01", "2. 10", "21 ..", ".2 01"), [SOOT])
    return World("chimneys", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 fittings.draw(), props.draw(), backdrop.draw(), smuts,
                 Mood(0x4C4C80, 0x140E1C, 36, (-22, 9), 4, "rooftops_2"))
