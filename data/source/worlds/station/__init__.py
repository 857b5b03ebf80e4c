"""The railway station's roof under the stars.

It is all in middle tones, so that both the black and the white of the magpie show.
"""

from ..rooftops.palette import GLASS, NEON
from ..town.forms import specks
from ..town.palette import IRON
from ..world import Mood, World
from . import backdrop, ironwork, props
from .terrain import WALL, relief, tops


def draw() -> World:
    wisps = specks((".44. 4..4", ".444 4...", "444. ...4", "..4. 44.4"), [IRON])
    return World("station", WALL.face, WALL.one_way, GLASS, NEON, tops(), WALL.side(), relief(),
                 ironwork.draw(), props.draw(), backdrop.draw(), wisps,
                 Mood(0x6450C4, 0x1C2038, 14, (6, -18), 3, "magpie"))
