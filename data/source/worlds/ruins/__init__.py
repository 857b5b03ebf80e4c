"""Overgrown ruins at dusk."""

from ..picture import Picture, legend
from ..relief import ashlar
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import GLAZE, MOSS, SPIRIT


def draw() -> World:
    return World("ruins", terrain.face, terrain.one_way, GLAZE, SPIRIT, terrain.tops(),
                 terrain.side(), ashlar(), decals.draw(), props.draw(), backdrop.draw(),
                 _tumbling_leaf(), Mood(0x665894, 0x1C182B, 14, (-16, 13), 6, "ruins"))


def _tumbling_leaf() -> list[Picture]:
    poses = ("..... ..55. .554. .43.. .....", "..... ..... 4555. .3443 .....",
             "..... .5... .454. ..43. .....", "..... ..5.. ..4.. ..3.. .....",
             "..... ...4. ..43. .3... .....", "..... ..... .454. ..... .....")
    frames = [Picture(5, 5) for _ in poses]
    for frame, pose in zip(frames, poses):
        frame.stamp(0, 0, pose, legend(MOSS))
    return frames
