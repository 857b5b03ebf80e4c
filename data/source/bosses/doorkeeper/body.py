"""The body and tail, anchored at its feet, and the parts of an arm, each at its upper joint."""

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, Place, smoothed, spiral
from .head import keyhole
from .stone import DARK, GOLD, JADE, MARBLE, STONE, grow_moss, worn

# An arm is drawn as it lies when it is a ramp, so that it is not turned while he is on it.
DOWN_THE_RAMP = (-0.866, 0.5)
UPPER_ARM, FOREARM = 96, 86


def _plinth(body: Carving) -> None:
    body.add(body.polygon([(-70, -18), (122, -18), (122, 6), (-70, 6)]), STONE, 60, 3)
    for x in range(-64, 112, 14):
        body.groove([(x, -4), (x, -13), (x + 9, -13), (x + 9, -7), (x + 4, -7)], 0.8)


def body_sprite() -> Sprite:
    body = Carving(-78, -196, 128, 10)
    body.add(body.blob([(-30, -190), (44, -190), (52, -130), (92, -84), (104, -10), (-44, -10),
                        (-66, -90), (-58, -150)]), STONE, 0, 46, 0.7)
    for y in range(-140, -80, 14):
        x = 44 + (y + 140) * 0.55
        body.groove(smoothed([(x - 14, y + 4), (x - 2, y + 2), (x + 6, y + 12)]), 1.4, 0.5)
    body.add(body.oval((62, -54), 48, 46), STONE, 20, 40, 0.7)
    body.groove(spiral((62, -56), 31, 2.2, -1), 2.2, 1.2, GOLD)
    body.add(body.stroke([(72, -24), (14, -25)], 13, 11), DARK, 42, 12)
    for x in (10, 19):
        body.groove([(x + 4, -31), (x, -25), (x, -17)], 0.9)
    for tier, y in enumerate(range(-58, -150, -19)):
        count = min(tier + 2, 5)
        for index in range(count):
            x = -17 + 19 * (index - (count - 1) / 2)
            lock = body.blob([(x - 13, y - 22), (x + 13, y - 22), (x + 13, y + 4), (x - 3, y + 24),
                              (x - 3, y + 24), (x - 13, y + 2)])
            body.add(lock, MARBLE, 30 + 4 * tier - abs(x + 17) / 5, 9, 0.55)
    collar = smoothed([(-58, -138), (-34, -112), (14, -108), (50, -142)])
    body.add(body.stroke(collar, 6), JADE, 50, 6)
    for centre in collar[1::2]:
        body.add(body.oval(centre, 3, 3), GOLD, 55, 3)
    body.add(body.oval((-4, -96), 14, 14), GOLD, 56, 8)
    body.emboss(keyhole(body, (-4, -96), 7), -3, 1, DARK)
    _plinth(body)
    grow_moss(body, 11, 0.08)
    body.tone -= 0.07
    return worn("body", body, [
        [(96, -84), (70, -70), (48, -36)], [(-40, -96), (-24, -66), (-34, -30)],
        [(46, -150), (30, -110), (40, -84)], [(20, -80), (4, -56), (12, -36)]])


def tail_sprite() -> Sprite:
    tail = Carving(40, -262, 168, 0)
    shape = tail.blob([(70, -14), (132, -24), (166, -100), (156, -176), (118, -212), (122, -256),
                       (122, -256), (72, -214), (62, -160), (92, -104)])
    tail.add(shape, STONE, 0, 30, 0.7)
    tail.paint(tail.ys < -186 + 2.4 * np.abs(tail.xs % 18 - 9) + (tail.xs - 100) / 4, MARBLE)
    for x in (-22, -6, 10, 26):
        tail.groove(smoothed([(104 + x / 2, -40), (126 + x, -96), (112 + x, -146),
                              (100 + x, -172 + abs(x) / 2)]), 0.6, 1.7)
    tail.groove(smoothed([(92, -190), (94, -214), (112, -238)]), 1.3, 0.5)
    grow_moss(tail, 23, 0.1)
    tail.tone -= 0.14
    return worn("tail", tail, [[(156, -130), (126, -140), (100, -120)],
                               [(74, -180), (104, -170), (130, -186)]])


def _along(distance: float, above: float = 0) -> Place:
    x, y = DOWN_THE_RAMP
    return x * distance - y * above, y * distance + x * above


def _band(arm: Carving, distance: float) -> None:
    ring = smoothed([_along(distance, 26), _along(distance + 6), _along(distance, -26)])
    arm.emboss(arm.stroke(ring, 4.5), 2.5, 2, GOLD)
    for above in (-11, 0, 11):
        arm.emboss(arm.oval(_along(distance + 4, above), 2.4, 2.4), 1.5, 2, JADE)


def upper_arm_sprite() -> Sprite:
    arm = Carving(-106, -30, 30, 72)
    arm.add(arm.stroke([_along(0, -2), _along(UPPER_ARM, 1)], 21, 17), STONE, 0, 19, 0.7)
    arm.add(arm.oval((1, 3), 25, 23), STONE, 5, 20, 0.7)
    arm.groove(spiral((1, 3), 16, 1.8), 1.5, 1, GOLD)
    for distance in (40, 54, 68):
        arm.groove(smoothed([_along(distance - 6, 11), _along(distance + 8),
                             _along(distance - 6, -13)]))
    grow_moss(arm, 31, 0.04)
    return worn("upper_arm", arm, [[_along(30, 18), _along(44, 0), _along(36, -18)],
                                   [_along(70, -16), _along(62, 0), _along(76, 16)]])


def forearm_sprite() -> Sprite:
    arm = Carving(-96, -24, 24, 66)
    arm.add(arm.stroke([_along(0), _along(FOREARM, 3)], 19, 16), STONE, 0, 18, 0.7)
    reach = arm.xs * DOWN_THE_RAMP[0] + arm.ys * DOWN_THE_RAMP[1]
    across = arm.ys * DOWN_THE_RAMP[0] - arm.xs * DOWN_THE_RAMP[1]
    arm.paint(reach > 40 + 1.8 * np.abs(across % 12 - 6), MARBLE)
    arm.groove(spiral((0, 0), 11, 1.5), 1.1)
    grow_moss(arm, 43)
    _band(arm, 62)
    return worn("forearm", arm, [[_along(22, -17), _along(30, 0), _along(22, 17)],
                                 [_along(50, 16), _along(42, 0), _along(52, -14)]])


def paw_sprite() -> Sprite:
    paw = Carving(-72, -24, 24, 24)
    paw.add(paw.blob([(20, -14), (-2, -24), (-30, -8), (-50, 4), (-48, 16), (20, 18)]),
            MARBLE, 0, 16, 0.7)
    for toe, (x, y) in enumerate(((-50, 4), (-43, 8), (-31, 11))):
        paw.add(paw.stroke([(x + 20, y - 9), (x, y)], 7, 8.5), MARBLE, 3 + 4 * toe, 8)
        paw.add(paw.stroke([(x - 5, y + 1), (x - 11, y + 3), (x - 15, y + 8)], 3.6, 0.6),
                GOLD, 9 + 4 * toe, 3)
    return worn("paw", paw, [[(4, -18), (-4, -2), (4, 14)], [(-18, -12), (-14, 0), (-20, 8)]])
