"""The magpie on the Puppeteer's strings."""

from dataclasses import replace

from actors.paint import Picture, blank, line, polar, stamp
from actors.sprite import Sprite

from .figure import trimmed
from .magpie import ANCHOR, FRAME, Pose, draw, on_frame

HEADROOM = 260  # enough for the strings to leave the top of the picture
LIMP = Pose((-4, 8), (0, 16), (4, 23), -24, 0, 228, 118, ((-3, -3), (2, -2)), "sad", 170)


def _strung(pose: Pose) -> Picture:
    assert pose.wing is not None
    image = blank(FRAME[0], FRAME[1] + HEADROOM)
    wing = polar(on_frame(pose.chest, 1), pose.wing, 16)
    ties = wing, on_frame(pose.head, 1), on_frame((pose.feet[1][0] + 2, pose.feet[1][1] + 2), 1)
    for (x, y), top in zip(ties, (-14, 4, 22)):
        line(image, [(x + 1, y + HEADROOM), (ANCHOR[0] + top + 1, 0)], "n")
        line(image, [(x, y + HEADROOM), (ANCHOR[0] + top, 0)], "7")
    return stamp(image, draw(pose), 0, HEADROOM)


def sprites() -> list[Sprite]:
    idle = [replace(LIMP, tail=228 + 4 * sway, feet=((-3 - sway, -3), (9 + sway, 4)))
            for sway in (-1, 0, 1, 0)]
    dance = [replace(LIMP, wing=wing, gaze=gaze, gape=30, eye="wide", tail=228 - gaze,
                     feet=((-3, -3), foot))
             for wing, gaze, foot in ((92, 20, (14, 13)), (150, -20, (7, -1)))]
    anchor = ANCHOR[0], ANCHOR[1] + HEADROOM
    return [trimmed(Sprite(f"thing.magpie_strung.{name}", [_strung(pose) for pose in poses], 5,
                           anchor=anchor)) for name, poses in (("idle", idle), ("dance", dance))]
