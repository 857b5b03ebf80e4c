"""A cathedral's towers above the clouds, at sunrise."""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import PAPER
from ..world import Mood, World
from . import backdrop, props, tracery
from .terrain import WALL, relief, tops


def draw() -> World:
    down = specks(("4... .44. ...3", ".... 4443 ....", "...4 .44. 3...", ".... 3444 ...."), [PAPER])
    return World("spires", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 tracery.draw(), props.draw(), backdrop.draw(), down,
                 Mood(0x9478C0, 0x201C44, 12, (-44, 6), 3, "rooftops"))
