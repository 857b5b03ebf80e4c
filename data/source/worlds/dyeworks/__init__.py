"""A dyers' quarter on its canals, on a hot afternoon."""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import PAPER
from ..world import Mood, World
from . import backdrop, cloth, hangings, props
from .terrain import WALL, relief, tops


def draw() -> World:
    lint = specks((".3. 343 .3.", "... .43 .3.", "... .4. ...", ".3. 34. ..."), [PAPER])
    return World("dyeworks", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 hangings.draw(), props.draw(), backdrop.draw(), lint,
                 Mood(0x7484C0, 0x301C30, 18, (10, -5), 3, "rooftops_2"), cloth.draw())
