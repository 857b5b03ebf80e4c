"""The crop, the farmers' things, and the toadstool that they live in."""

from ..brushes import foliage, limb, rope
from ..noise import noise
from ..picture import CLEAR, Picture, legend
from ..underground import fittings
from ..underground.distance import plume
from ..underground.fittings import beam, lantern, pipe
from ..underground.shapes import ball, inked, outlined, turned
from ..underground.track import STEEL
from ..world import Prop, animated, still
from .palette import BLEWIT, CAP, DOOR, EARTH, FLESH, LEAF, ROOT
from .village import cap, mushroom, round_door, round_window


def draw() -> list[Prop]:
    return [*map(still, (tall_blewit, ink_caps, mushroom_bed, oyster_log, basket, barrow,
                         watering_can, hanging_roots)),
            animated(cottage, 240), animated(washing, 260), animated(lamp_post, 140),
            animated(landmark, 220)]


def tall_blewit() -> Picture:
    picture = Picture(60, 72)
    mushroom(picture, 26, 72, (23, 70), BLEWIT, 7)
    mushroom(picture, 46, 72, (11, 30), BLEWIT, 3)
    return picture


def ink_caps() -> Picture:
    """Tall and narrow, so that nobody takes them for springs."""
    picture = Picture(32, 40)
    for x, top in ((15, 2), (7, 17), (24, 13)):
        with outlined(picture, FLESH[0]) as part:
            part.rect(x - 1, top + 10, 2, 40, FLESH[3])
            turned(part, x, ((top, 1), (top + 3, 3.5), (top + 15, 5.5)), FLESH[1:])
            part.step((part.ys % 4 == 0) & (part.xs % 3 == 0), FLESH, -1)
            part.rect(x - 5, top + 14, 10, 1, BLEWIT[1])
    return picture


def mushroom_bed() -> Picture:
    picture = Picture(60, 24)
    for i, x in enumerate(range(9, 54, 8)):
        mushroom(picture, x, 20, (4 + i % 2, 12 + i * 5 % 7), FLESH)
    with outlined(picture, EARTH[0]) as part:
        ball(part, (30, 25, 28, 7), EARTH[3:7])
    return picture


def oyster_log() -> Picture:
    picture = Picture(40, 48)
    beam(picture, (32, 48), (20, 16), 3, ROOT)
    beam(picture, (11, 48), (22, 4), 10, (EARTH[0], *EARTH[3:7]))
    for x, y in ((27, 14), (12, 21), (24, 27), (8, 35), (21, 39)):
        cap(picture, (x, y), (6, 3), DOOR, 0)
    return picture


def basket() -> Picture:
    picture = Picture(28, 26)
    rope(picture, (4, 15), (23, 15), -13, ROOT[3])
    for x, ramp in ((9, FLESH), (19, FLESH), (14, BLEWIT)):
        cap(picture, (x, 13), (4, 4), ramp, 0)
    with outlined(picture, ROOT[0]) as part:
        turned(part, 14, ((15, 11), (26, 8)), ROOT[2:])
        part.step((part.xs // 3 + part.ys // 2) % 2 == 0, ROOT, -1)
    return picture


def barrow() -> Picture:
    return fittings.barrow(ROOT, DOOR, FLESH[1:])


def watering_can() -> Picture:
    picture = Picture(30, 20)
    picture.line([(9, 7), (3, 6), (2, 11), (8, 16)], DOOR[2], 2)
    picture.line([(17, 16), (25, 6)], DOOR[3], 2)
    picture.line([(23, 3), (27, 7)], DOOR[4], 2)
    turned(picture, 13, ((4, 3), (7, 5.5), (20, 6.5)), DOOR[1:])
    return inked(picture, DOOR[0])


def hanging_roots() -> Picture:
    """Hangs from a roof."""
    picture = Picture(56, 72)
    for x, pull, tip, radius in ((14, 4, (9, 40), 2.5), (40, 54, (46, 50), 3),
                                 (27, 14, (32, 70), 4.5)):
        limb(picture, [(x, 0), (pull, tip[1] / 2), tip], (radius, 0.6), ROOT[1:4])
    return inked(picture, ROOT[0])


def cottage(frame: int) -> Picture:
    picture = Picture(96, 88)
    plume(picture, ((68, 32), (82, 0)), 6, FLESH[1:4], frame)
    pipe(picture, [(68, 32), (68, 56)], 4, STEEL, 8)
    with outlined(picture, EARTH[0]) as part:
        ball(part, (48, 90, 46, 48), EARTH[3:7])
        foliage(part, [(46, 47, 20, 7), (26, 55, 11, 6), (68, 54, 12, 6)], LEAF[1:], 3)
    round_door(picture, (40, 73), 15, CAP)
    round_window(picture, (71, 72), 5)
    return picture


def washing(frame: int) -> Picture:
    picture = Picture(72, 40)
    rope(picture, (4, 6), (67, 6), 4, FLESH[2])
    for i, (x, width, height, ramp) in enumerate(((12, 12, 15, FLESH), (29, 5, 11, CAP),
                                                  (37, 5, 11, CAP), (47, 13, 13, DOOR))):
        with outlined(picture, ramp[0]) as part:
            for line in range(height):
                sway = (0, 1, 2, 1)[(frame + i) % 4] * line // 9
                part.rect(x + sway, 10 + line, width + 3 * (width < 6 and line > 7), 1,
                          ramp[3 + (line % 4 < 2)])
    for x in (4, 68):
        beam(picture, (x, 3), (x, 40), 2, ROOT)
    return picture


def lamp_post(frame: int) -> Picture:
    return fittings.lamp_post(ROOT, DOOR, frame)


def landmark(frame: int) -> Picture:
    """The giant toadstool."""
    picture, x = Picture(272, 256), 136
    plume(picture, ((204, 42), (232, 0)), 10, FLESH[1:4], frame)
    pipe(picture, [(204, 42), (204, 80)], 8, STEEL, 12)
    cap(picture, (x, 116), (130, 92), CAP, 21)
    for window in ((96, 84), (166, 70)):
        round_window(picture, window, 9)
    with outlined(picture, FLESH[0]) as part:
        turned(part, x, ((116, 27), (160, 30), (214, 44), (240, 50), (256, 44)), FLESH[1:])
        part.step(noise(part, 2, 26, 1) > 0.62, FLESH[1:], -1)
        part.step((part.ys < 128) | (abs(part.ys - 156) < 6), FLESH[1:], -1)
    with outlined(picture, FLESH[0]) as part:
        turned(part, x, ((134, 28), (144, 33), (156, 42)), FLESH[2:])
        part.fill(part.ys > 151 + noise(part, 5, 99, 2) * 4, CLEAR)
        part.step(part.xs % 6 == 0, FLESH, -1)
    round_door(picture, (x, 231), 25, DOOR)
    for window in ((120, 176), (154, 190)):
        round_window(picture, window, 7)
    for hook, drop in ((34, 18), (70, 34), (206, 28), (242, 12)):
        picture.rect(hook, 124, 1, drop, ROOT[1])
        lantern(picture, hook, 124 + drop, DOOR, (frame + hook) % 4)
    for left, size, ramp in ((62, (22, 54), CAP), (36, (11, 26), CAP), (208, (17, 40), BLEWIT)):
        mushroom(picture, left, 256, size, ramp, 5)
    with outlined(picture, LEAF[0]) as part:
        foliage(part, [(92, 252, 15, 7), (180, 252, 14, 8)], LEAF[1:], 4)
    picture.stamp(174, 246, "4.....4 . ...4", legend(FLESH))
    return picture
