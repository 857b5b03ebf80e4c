"""Inside the great mail van, with the downs going by at twilight.

Its walls are dark and cool, so that the brass of the Sorting Machine and its labels show.
"""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import PAPER
from ..world import Mood, World
from . import backdrop, props, terrain
from .terrain import WALL


def draw() -> World:
    scraps = specks(("333 323", ".3. 32. .3.", "22 33", ".3. .23 .3."), [PAPER])
    return World("sorting", WALL.face, WALL.one_way, GLASS, NEON, terrain.tops(), WALL.side(),
                 terrain.relief(), terrain.markings(), props.draw(), backdrop.draw(), scraps,
                 Mood(0x485888, 0x181428, 8, (-14, 8), 4, "sorter"))
