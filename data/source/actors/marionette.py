"""The marionette is a wooden clown with ball joints, and a hat as round and soft as a cushion."""

from typing import NamedTuple

from .paint import Picture, Point, ball, blank, box, dot, line, outlined, polar, stamp
from .shapes import flushed, limb, oval
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (40, 42), (20, 38)
Bend = tuple[int, int]  # the angles of a limb's two halves: 0 hangs down, and 90 is straight out
STRING_COLUMNS = (1, 8, 14)


class Jig(NamedTuple):
    arms: tuple[Bend, Bend] = ((75, 150), (75, 150))
    legs: tuple[Bend, Bend] = ((8, 0), (8, 0))
    head: Pixel = (0, 0)
    dip: int = 0
    jaw: int = 0
    squash: int = 0
    limp: bool = False


def _limb(image: Picture, root: Point, side: int, bend: Bend, length: float) -> Pixel:
    """Returns where it ends."""
    joint = polar(root, side * bend[0] - 90, length)
    end = polar(joint, side * bend[1] - 90, length)
    limb(image, [(x - 1, y) for x, y in (root, joint, end)], "h")
    box(image, round(joint[0]) - 1, round(joint[1]) - 1, 2, 2, "f")
    return round(end[0]), round(end[1])


def _head(image: Picture, x: int, y: int, jig: Jig) -> None:
    for side in (-8, 3):
        oval(image, (x + side, y - 3, 5, 5), "234")
    box(image, x - 2, y + 3, 5, 2 + jig.jaw, "s")
    box(image, x - 2, y + 4 + jig.jaw, 5, 2, "6")
    oval(image, (x - 6, y - 5, 12, 9), "5677")
    for eye in (x - 3, x + 3):
        if jig.limp or jig.squash:
            line(image, [(eye - 1, y - 1), (eye + 1, y - 1)], "k")
        else:
            box(image, eye - 1, y - 2, 2, 2, "k")
            dot(image, eye - 1, y, "c")
    oval(image, (x - 1, y, 3, 3), "tuv")
    oval(image, (x - 7 - jig.squash, y - 9 + jig.squash, 14 + 2 * jig.squash, 6 - jig.squash),
         "BBCD", "A")
    box(image, x - 1, y - 10 + jig.squash, 2, 2, "l")


def _clown(jig: Jig) -> Picture:
    image, x, y = blank(*FRAME), 20, 23 + jig.dip
    for side, leg, arm in zip((-1, 1), jig.legs, jig.arms):
        foot = _limb(image, (x + 2 * side, y + 4), side, leg, 4.5)
        oval(image, (foot[0] - 3 + side, foot[1] - 1, 6, 3), "tuv")
        hand = _limb(image, (x + 4 * side, y - 2), side, arm, 5)
        oval(image, (hand[0] - 2, hand[1] - 2, 4, 4), "r##")
    oval(image, (x - 5, y - 4, 10, 10), "OPQ" if jig.limp else "tuuv")
    for button in (0, 3):
        box(image, x - 1, y + button, 2, 2, "l")
    for frill in range(-6, 6, 3):
        stamp(image, ball(3, 3, "r#"), x + frill, y - 4)
    _head(image, x + jig.head[0], y - 9 + jig.head[1], jig)
    return outlined(image)


def _dancing(frame: int) -> Picture:
    kick = ((40, -20), (85, 30), (100, 100), (60, 0))[frame % 4]
    way = 1 if frame < 4 else -1
    legs, arms = ((5, 0), kick), ((100, 150), (70, -20 + 30 * (frame % 4)))
    return _clown(Jig((arms[0], arms[1]) if way > 0 else (arms[1], arms[0]),
                      (legs[0], legs[1]) if way > 0 else (legs[1], legs[0]),
                      (-way, 0), (1, 0, -1, 0)[frame % 4], frame % 2 * 2))


def _swaying(swing: int, lean: int = 0) -> Picture:
    leg = swing - lean
    return _clown(Jig(legs=((8 - leg, -2 * leg), (8 + leg, 2 * leg)), head=(lean // 15, 0)))


def _rattling(frame: int) -> Picture:
    shake = (1, -1)[frame % 2]
    image = _clown(Jig(((90 + 30 * shake, 150), (90 - 30 * shake, 150)),
                       ((40 + 25 * shake, -20), (40 - 25 * shake, -20)), (shake, 0), 0, 1 + shake))
    return flushed(image) if frame % 2 else image


def _collapsing(dip: int) -> Picture:
    return _clown(Jig(((40, 60), (60, 20)), ((dip * 12, dip * 7), (dip * 14, dip * 4)),
                      (dip * 2 // 3, dip * 3 // 4), dip, 1, limp=True))


def _cross_bar(tip: int, is_cut: bool = False) -> Picture:
    image = blank(36, 56)
    for shift, key in ((1, "f"), (0, "h")):
        line(image, [(12, 41 + shift - tip), (23, 45 + shift + tip)], "f")
        line(image, [(4, 44 + shift + tip), (31, 44 + shift - tip)], key)
    for x, y in ((2, 43 + tip), (30, 43 - tip), (16, 42)):
        stamp(image, ball(4, 4, "jlm"), x, y)
    image = outlined(image)
    # Its rope goes up into the dark.
    for y in range(41):
        if y > 20 or y % (5 - y // 6) == 0:
            box(image, 17, y, 2, 1, "g" if y % 3 else "e")
    for index, x in enumerate(STRING_COLUMNS) if is_cut else ():
        line(image, [(x + 10, 47), (x + 10, 50 + index), (x + 12, 52 + index)], "7")
    return image


def _strings() -> Picture:
    """Each has a dark side, to show against a pale backcloth."""
    image = blank(16, 16)
    for x in STRING_COLUMNS:
        box(image, x - 1, 0, 1, 16, "P")
        box(image, x, 0, 1, 16, "7")
    return image


def _mark(frame: int) -> Picture:
    """He is standing on it, so the ring is wider than he is, and the arrow is over his ears."""
    image = blank(48, 64)
    oval(image, (2, 54, 44, 9), "uw"[frame // 2])
    oval(image, (7, 56, 34, 5), "s")
    for row in range(4):
        y = 2 + frame + row
        line(image, [(18, y), (23, y + 5), (24, y + 5), (29, y)], "wuuu"[row])
    return outlined(image)


def sprites() -> list[Sprite]:
    slack = ((15, 5), (15, 5))
    poses = {
        "idle": ([_swaying(swing) for swing in (0, 6, 9, 6, 0, -6, -9, -6)], 7),
        "follow": ([_swaying(swing, 22) for swing in (0, 8, 0, -8)], 10),
        "tell": ([_rattling(frame) for frame in range(2)], 16),
        "drop": ([_clown(Jig(((110, 150), (110, 150)), ((45, 10), (45, 10)), jaw=2))], 10),
        "dance": ([_dancing(frame) for frame in range(8)], 12),
        "haul": ([_clown(Jig(slack, ((swing, 0), (-swing, 0)), (1, 1), limp=True))
                  for swing in (6, -6)], 6),
        "heap": ([_collapsing(dip) for dip in (2, 5, 9, 8, 9)], 14),
        "bounce": ([_clown(Jig(((100, 110), (100, 110)), ((dip * 15, -dip * 10),) * 2,
                               (0, dip // 2), dip, 0, dip // 2)) for dip in (5, 4, 1)], 15),
    }
    bars = {"idle": [_cross_bar(0)], "jiggle": [_cross_bar(tip) for tip in (2, 0, -2, 0)],
            "cut": [_cross_bar(0, True)]}
    return [
        *(Sprite(f"thing.marionette.{pose}", frames, fps, pose != "heap", ANCHOR)
          for pose, (frames, fps) in poses.items()),
        *(Sprite(f"thing.cross_bar.{pose}", frames, 12, anchor=(18, 46))
          for pose, frames in bars.items()),
        Sprite("thing.puppet_strings.idle", [_strings()], repeat=(0, 0, 16, 16)),
        Sprite("thing.drop_mark.idle", [_mark(frame) for frame in range(4)], 12, anchor=(24, 60)),
    ]
