"""The lantern fair, on a clear night."""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import PLUM, ROSE, TEAL
from ..world import Mood, World
from . import backdrop, lanterns, props
from .terrain import WALL, relief, tops


def draw() -> World:
    confetti = specks(("44 33", "4. .3", "43 ..", ".4 3.", "34 33", "4. 3."),
                      [ROSE, ROSE, PLUM, PLUM, TEAL, TEAL])
    return World("festival", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 lanterns.draw(), props.draw(), backdrop.draw(), confetti,
                 Mood(0x505098, 0x160E28, 40, (-10, 24), 4, "rooftops"))
