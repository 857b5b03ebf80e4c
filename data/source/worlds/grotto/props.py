"""Things that glow, and what the ferryman left."""

import math

from ..brushes import crystal, curve, limb, rope
from ..noise import facets
from ..picture import Picture, legend
from ..underground import fittings
from ..underground.fittings import beam, lantern
from ..underground.shapes import ball, inked, outlined, turned
from ..world import FRAME_COUNT, Prop, animated, still
from .growths import fern, geode, stones, thread
from .palette import BASALT, DRIFTWOOD, MOSS, ROSE, WORM


def draw() -> list[Prop]:
    return [*map(still, (glow_fern, tree_fern, small_geode, rose_quartz, dripstone, boat,
                         mooring_post, cairn)),
            animated(glow_worms, 260), animated(bell_flowers, 300), animated(glow_reeds, 280),
            animated(lamp_post, 140), animated(landmark, 220)]


def glow_fern() -> Picture:
    picture = Picture(44, 30)
    fern(picture, (21, 29), 26, MOSS[1:])
    return picture


def tree_fern() -> Picture:
    picture = Picture(76, 88)
    limb(picture, [(36, 88), (42, 60), (38, 40)], (5, 3), DRIFTWOOD[:4])
    picture.step((picture.ys + picture.xs // 3) % 5 == 0, DRIFTWOOD, -1)
    fern(picture, (38, 42), 44, MOSS[1:])
    for x, y, length in ((12, 26, 22), (22, 27, 34), (56, 28, 28), (66, 26, 15)):
        thread(picture, x, y, length, x)
    return picture


def small_geode() -> Picture:
    picture = Picture(52, 46)
    geode(picture, (26, 24), 22)
    return stones(picture, 20)


def rose_quartz() -> Picture:
    picture = Picture(36, 40)
    for foot, tip, radius in ((15, (7, 14), 4), (21, (30, 18), 4), (18, (20, 2), 6)):
        crystal(picture, (foot, 38), tip, radius, ROSE[1:])
    return stones(picture, 13)


def dripstone() -> Picture:
    picture = Picture(40, 64)
    for x, top in ((17, 6), (28, 34)):
        with outlined(picture, BASALT[0]) as part:
            for y in range(62, top, -6):
                ball(part, (x + math.sin(y) * 0.8, y, 3 + (y - top) / 7, 6), BASALT[3:])
            part.stamp(x - 2, top, ".343. 23332 1.2.1 ..1..", legend(WORM))
    return picture


def boat() -> Picture:
    picture = Picture(84, 48)
    beam(picture, (22, 14), (44, 40), 2, DRIFTWOOD)
    with outlined(picture, DRIFTWOOD[0]) as part:
        limb(part, [(70, 36), (84, 4), (68, 5)], (2.5, 1), DRIFTWOOD[2:])
        for drop, tone in ((0, 4), (2, 3), (6, 1), (7, 2), (11, 1)):
            part.polygon([*curve((3 + drop, 26 + drop), (36, 42 + drop), (78 - drop, 24 + drop)),
                          (62, 47), (18, 47)], DRIFTWOOD[tone])
    lantern(picture, 67, 6, BASALT[2:])
    return picture


def mooring_post() -> Picture:
    picture = Picture(32, 30)
    rope(picture, (8, 12), (24, 19), 5, DRIFTWOOD[4])
    for x, top in ((8, 4), (24, 14)):
        turned(picture, x, ((top, 2), (top + 2, 3.5), (30, 4)), DRIFTWOOD[1:4])
        picture.stamp(x - 4, top + 5, "34444443 .222222. 34444443", legend(DRIFTWOOD))
        picture.stamp(x - 3, top, ".2343. 12.21.", legend(MOSS))
    return inked(picture, BASALT[0])


def cairn() -> Picture:
    picture = Picture(28, 36)
    for x, y, radius in ((14, 31, 12), (13, 23, 9), (15, 16, 7), (14, 10, 4)):
        with outlined(picture, BASALT[0]) as part:
            ball(part, (x, y, radius, 4.5), BASALT[3:7])
    picture.stamp(10, 20, ".2332. 2....2 2.33.2 .2.22.", legend(WORM))
    return picture


def glow_worms(frame: int) -> Picture:
    """Hangs from a roof."""
    picture = Picture(64, 72)
    for i in range(12):
        x = 3 + i * 5 + i % 2
        thread(picture, x, 0, 66 - abs(x - 32) - i * 17 % 29, frame + i)
    return picture


def bell_flowers(frame: int) -> Picture:
    picture = Picture(48, 52)
    for i, (x, y) in enumerate(((8, 24), (37, 8), (40, 32))):
        limb(picture, [(23, 52), (23, y - 16), (x, y)], (1.6, 0.8), MOSS[1:4])
        is_lit = (frame + i) % FRAME_COUNT < 2
        turned(picture, x, ((y, 1), (y + 3, 4), (y + 8, 4.5), (y + 11, 7)), WORM[1 + is_lit:])
        picture.stamp(x - 3, y + 11, "3.44.3 ..33..", legend(WORM))
    fern(picture, (23, 52), 16, MOSS[:4])
    return picture


def glow_reeds(frame: int) -> Picture:
    picture = Picture(36, 40)
    for i, (x, y) in enumerate(((5, 16), (11, 6), (18, 11), (24, 3), (30, 18))):
        tip = x + round(math.sin((frame + i) * math.tau / FRAME_COUNT))
        picture.line(curve((13 + i * 2, 40), (13 + i * 2, 24), (tip, y + 4)), MOSS[2 + i % 2])
        picture.stamp(tip - 1, y - 1, ".3. 343 343 232 232 .1.", legend(ROSE))
    return picture


def lamp_post(frame: int) -> Picture:
    return fittings.lamp_post(DRIFTWOOD, BASALT[2:], frame, WORM[1:])


def landmark(frame: int) -> Picture:
    """The great geode."""
    picture = Picture(272, 212)
    for foot, tip, radius in ((50, (14, 120), 11), (220, (256, 104), 12), (232, (266, 170), 7)):
        crystal(picture, (foot, 208), tip, radius, ROSE[:5])
    geode(picture, (136, 108), 106)
    crown = picture.opaque & ~picture.moved(picture.opaque, 0, 7) & picture.coloured(*BASALT)
    picture.shade(crown & (facets(picture, 6, 5, 1) > -0.4), MOSS[1:4],
                  1.5 + facets(picture, 2, 3, 2) * 1.4)
    stones(picture, 112)
    for x in (40, 226):
        fern(picture, (x, 208), 38, MOSS[1:])
    for i, (x, y) in enumerate(((98, 74), (168, 66), (182, 124), (112, 150), (84, 116), (140, 52))):
        ray = (1, 3, 6, 3)[(frame + i) % FRAME_COUNT]
        picture.rect(x - ray, y, 2 * ray + 1, 1, ROSE[5])
        picture.rect(x, y - ray, 1, 2 * ray + 1, ROSE[5])
    return picture
