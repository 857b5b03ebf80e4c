"""City rooftops in a storm."""

from ..picture import Picture
from ..relief import brickwork
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import GLASS, NEON, SLATE, STORM


def draw() -> World:
    return World("rooftops", terrain.face, terrain.one_way, GLASS, NEON, terrain.tops(),
                 terrain.side(), brickwork(), decals.draw(), props.draw(), backdrop.draw(),
                 _raindrop(), Mood(0x4E5C86, 0x12141F, 110, (-130, 390), 8, "rooftops"))


def _raindrop() -> list[Picture]:
    """It slants one in three, as the air's velocity does."""
    frames = [Picture(4, 12) for _ in range(2)]
    for frame, length in zip(frames, (12, 9)):
        for y in range(12 - length, 12):
            frame.dot(3 - y // 3, y, STORM[11] if y > 8 else SLATE[5])
    return frames
