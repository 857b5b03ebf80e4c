"""A jungle temple of jade and gold, in a downpour."""

from ..picture import Picture
from ..ruins.palette import GLAZE, SPIRIT
from ..world import Mood, World
from . import backdrop, props, pyramid, terrain
from .palette import RAIN


def draw() -> World:
    landmark = pyramid.landmark()
    return World("temple", terrain.face, terrain.one_way, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), terrain.relief(), terrain.decals(), props.draw(landmark),
                 backdrop.draw(landmark.frames[0]), [_raindrops()],
                 Mood(0x3C6868, 0x0C181E, 60, (-70, 400), 1, "ruins_2"))


def _raindrops() -> Picture:
    """Three to a sprite, since each sprite costs a draw."""
    picture = Picture(44, 44)
    for x, y in ((3, 12), (24, 0), (41, 28)):
        picture.line([(x, y), (x - 1.4, y + 8)], RAIN[9])
        picture.line([(x - 1.4, y + 8), (x - 2.4, y + 14)], RAIN[12])
    return picture
