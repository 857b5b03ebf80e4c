"""A market square on a bright morning."""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import PAPER
from ..world import Mood, World
from . import backdrop, bills, hoardings, props
from .terrain import WALL, relief, tops


def draw() -> World:
    scraps = specks(("44. 433 .33", ".4. .43 .3.", "... 443 ...", "..4 433 33."), [PAPER])
    return World("market", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 bills.draw(), [*props.draw(), *hoardings.draw()], backdrop.draw(), scraps,
                 Mood(0x94ACE4, 0x1C1430, 9, (-26, 12), 5, "rooftops_2"))
