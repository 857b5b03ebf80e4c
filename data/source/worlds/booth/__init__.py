"""The Puppeteer's great striped booth, and its lit linen screen."""

from ..common1.air import TWINKLE, motes
from ..repertory.scenery import GOLD
from ..rooftops.palette import GLASS, NEON
from ..world import Mood, World
from . import backdrop, props, terrain
from .terrain import ROSTRUM


def draw() -> World:
    return World("booth", ROSTRUM.face, ROSTRUM.one_way, GLASS, NEON, terrain.tops(),
                 ROSTRUM.side(), terrain.relief(), terrain.decals(), props.draw(), backdrop.draw(),
                 motes(TWINKLE, GOLD[2:]), Mood(0x9080A8, 0x241838, 10, (3, -4), 4, "puppeteer"))
