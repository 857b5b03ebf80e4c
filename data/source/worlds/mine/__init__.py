"""A crystal mine."""

from ..picture import Picture, legend
from ..relief import strata
from ..world import Mood, World
from . import backdrop, decals, props, terrain
from .palette import BERYL, CAVE, GLASS


def draw() -> World:
    chevrons = (CAVE[0], CAVE[3], BERYL[1], BERYL[3])
    return World("mine", terrain.face, terrain.one_way, GLASS, chevrons, terrain.tops(),
                 terrain.side(), strata(), decals.draw(), props.draw(), backdrop.draw(),
                 _twinkling_mote(), Mood(0x35609A, 0x120E22, 26, (3, -7), 5, "mine"))


def _twinkling_mote() -> list[Picture]:
    faint, bright = "..... ..... ..2.. ..... .....", "..... ..... ..3.. ..... ....."
    cross, star = "..... ..2.. .232. ..2.. .....", "..1.. ..3.. 13431 ..3.. ..1.."
    poses = (faint, faint, bright, cross, star, cross, bright, faint)
    frames = [Picture(5, 5) for _ in poses]
    for frame, pose in zip(frames, poses):
        frame.stamp(0, 0, pose, legend(BERYL))
    return frames
