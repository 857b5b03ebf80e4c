"""Pumps, buckets and falling water, and the headframe at the top."""

import math

from ..brushes import arch, block, brickwork, foliage, limb
from ..grotto.growths import fern
from ..picture import Picture, legend
from ..underground import fittings
from ..underground.distance import plume
from ..underground.fittings import FLAME, beam, chain, dial, girder, mount, pipe, wheel
from ..underground.shapes import ball, inked, outlined, turned
from ..underground.track import STEEL
from ..world import FRAME_COUNT, Prop, animated, still
from .palette import COPPER, SKY, SLATE, TIMBER, TURF, VERDIGRIS, WATER, WOOD


def draw() -> list[Prop]:
    return [*map(still, (barrel, windlass, kibble, boiler, signal_bell, ferns, rope_coil, bush)),
            animated(lamp_post, 140), animated(spout, 90), animated(waterfall, 80),
            animated(water_wheel, 130), animated(canary, 260), animated(landmark, 130)]


def _stream(picture: Picture, x: int, top: int, width: int, frame: int) -> None:
    """It repeats every 32 lines, so lengths of it can be stacked."""
    for column in range(width):
        picture.rect(x + column, top, 1, picture.height, WATER[0 < column < width - 1])
        for y in range(column * 13 % 32 + frame * 8 - 64, picture.height, 32):
            if y + 10 > top:
                picture.rect(x + column, max(y, top), 1, 10 + min(y - top, 0),
                             WATER[2 + (column % 3 == 1)])


def barrel() -> Picture:
    return fittings.barrel(WOOD, COPPER)


def _bucket(picture: Picture, x: int, y: int, radius: int) -> None:
    with outlined(picture, COPPER[0]) as part:
        part.line([(x - radius + 1, y), (x - 1, y - radius), (x + radius - 2, y)], STEEL[2])
        turned(part, x, ((y, radius), (y + 2, radius - 1), (y + radius, radius),
                         (y + radius * 1.7, radius * 0.6)), COPPER[1:])
        part.rect(x - radius, y, radius * 2, 1, VERDIGRIS[3])


def windlass() -> Picture:
    picture = Picture(52, 48)
    picture.rect(25, 14, 1, 16, TIMBER[7])
    _bucket(picture, 26, 34, 6)
    beam(picture, (8, 12), (44, 12), 7, WOOD)
    for x in range(18, 34, 2):
        picture.rect(x, 8, 1, 9, TIMBER[7])
    for x in (9, 41):
        beam(picture, (x, 5), (x, 48), 4, WOOD)
    picture.line([(44, 12), (48, 12), (48, 21), (51, 21)], STEEL[3], 2)
    return picture


def kibble() -> Picture:
    """Hangs from a roof."""
    picture = Picture(28, 72)
    chain(picture, 13, 0, 40, STEEL)
    _bucket(picture, 14, 50, 11)
    return picture


def boiler() -> Picture:
    picture = Picture(52, 68)
    pipe(picture, [(20, 16), (20, 7), (44, 7), (44, 68)], 4, COPPER, 20)
    with outlined(picture, COPPER[0]) as part:
        turned(part, 20, ((14, 4), (18, 12), (26, 16), (60, 16), (62, 12), (68, 14)), COPPER[1:])
        for y in (27, 56):
            turned(part, 20, ((y, 17), (y + 3, 17)), VERDIGRIS[1:])
    dial(picture, (20, 42), 7, VERDIGRIS, SKY[3:])
    return picture


def signal_bell() -> Picture:
    picture = Picture(32, 52)
    beam(picture, (6, 3), (6, 52), 4, WOOD)
    beam(picture, (4, 8), (26, 5), 2, WOOD)
    picture.rect(20, 22, 1, 20, TIMBER[7])
    with outlined(picture, VERDIGRIS[0]) as part:
        turned(part, 21, ((8, 1), (11, 4), (18, 5), (22, 8)), VERDIGRIS[1:])
    return picture


def ferns() -> Picture:
    picture = Picture(40, 26)
    fern(picture, (19, 25), 22, TURF)
    return picture


def rope_coil() -> Picture:
    picture = Picture(28, 14)
    for y in (11, 8, 5):
        with outlined(picture, TIMBER[1]) as part:
            part.ellipse(13, y, 8 + y / 3, 3, TIMBER[6])
            part.step((part.xs + part.ys) % 3 == 0, TIMBER, 1)
    picture.ellipse(13, 4.5, 5, 1.2, TIMBER[1])
    return picture


def bush() -> Picture:
    """For the surface."""
    picture = Picture(52, 32)
    foliage(picture, [(26, 15, 14, 11), (14, 24, 10, 8), (37, 24, 11, 8)], (VERDIGRIS[1], *TURF), 2)
    return inked(picture, VERDIGRIS[0])


def lamp_post(frame: int) -> Picture:
    return fittings.lamp_post(COPPER, VERDIGRIS, frame)


def spout(frame: int) -> Picture:
    picture = Picture(44, 56)
    _stream(picture, 26, 18, 4, frame)
    pipe(picture, [(8, 56), (8, 8), (28, 8), (28, 19)], 4, COPPER, 24)
    mount(picture, wheel(6, 4, 0, VERDIGRIS), 8, 30)
    with outlined(picture, WOOD[0]) as part:
        turned(part, 28, ((45, 11), (56, 9)), WOOD[1:])
        part.rect(18, 45, 20, 1, WATER[2])
        part.rect(18, 50, 20, 1, COPPER[2])
    picture.stamp(22, 41, ("3..........3 ..3......3..", "..3......3.. 3...3..3...3")[frame % 2],
                  legend(WATER))
    return picture


def waterfall(frame: int) -> Picture:
    picture = Picture(12, 96)
    _stream(picture, 1, 0, 10, frame)
    return picture


def water_wheel(frame: int) -> Picture:
    picture = Picture(72, 72)
    for paddle in range(16):
        angle = (paddle + 2 * frame / FRAME_COUNT) * math.tau / 16
        start, end = ((36 + math.sin(angle) * out, 35 - math.cos(angle) * out) for out in (24, 32))
        beam(picture, start, end, 3, WOOD)
    mount(picture, wheel(28, 8, frame / FRAME_COUNT, WOOD), 36, 35)
    for x in (20, 52):
        beam(picture, (x, 72), (36, 36), 4, VERDIGRIS)
    ball(picture, (36, 35, 4, 4), COPPER[1:])
    return picture


def canary(frame: int) -> Picture:
    picture = Picture(24, 44)
    limb(picture, [(12, 44), (12, 34), (12, 26)], (2, 1), WOOD[1:4])
    picture.rect(7, 42, 10, 2, WOOD[2])
    arch(picture, 3, 3, 18, 22, SLATE[1])
    for x in range(3, 22, 3):
        picture.line([(min(x, 20), 24), (min(x, 20), 10), (6 + x / 2, 4)], COPPER[2])
    picture.stamp(8, 13 - (frame == 2), ("....22. ...2210 1.222.. .1222.. ..0.0..",
                                         ".22.... 0122... ..222.1 ..2221. ..0.0..")[frame // 2],
                  legend(FLAME))
    block(picture, 2, 24, 20, 3, COPPER[1:4])
    return inked(picture, COPPER[0])


def landmark(frame: int) -> Picture:
    """The headframe, and the house of its winding engine."""
    picture = Picture(272, 256)
    plume(picture, ((246, 112), (226, 40)), 15, SKY[3:], frame)
    picture.line([(112, 16), (214, 196)], STEEL[1], 2)
    picture.rect(22, 58, 2, 140, STEEL[1])
    with outlined(picture, TIMBER[0]) as part:
        brickwork(part, turned(part, 246, ((112, 9), (118, 9), (119, 6), (230, 10)), COPPER[1:4]),
                  COPPER, (6, 3), 1)
        part.rect(184, 204, 80, 52, SLATE[7])
        brickwork(part, part.coloured(SLATE[7]), SLATE, (10, 5), 2)
        part.polygon([(178, 206), (198, 178), (250, 178), (270, 206)], VERDIGRIS[2])
        part.step((part.xs + (part.ys - 178) * (224 - part.xs) / 90) % 7 < 1.2, VERDIGRIS, 1)
        for x in (194, 218, 242):
            arch(part, x - 1, 215, 14, 26, TIMBER[1])
            arch(part, x + 1, 217, 10, 22, FLAME[1])
            part.rect(x + 1, 227, 10, 1, TIMBER[1])
    mount(picture, wheel(52, 12, frame / FRAME_COUNT, COPPER), 74, 56)
    with outlined(picture, VERDIGRIS[0]) as part:
        girder(part, (84, 74), (170, 256), 11, VERDIGRIS[2], 3)
    with outlined(picture, STEEL[0]) as part:
        part.polygon([(8, 208), (23, 196), (38, 208)], STEEL[2])
        for x in range(8, 38, 7):
            part.rect(x, 208, 2, 44, STEEL[2])
        part.rect(8, 234, 30, 2, STEEL[3])
        part.rect(8, 251, 30, 4, STEEL[2])
    storeys = [(y, 9 + (y - 60) * 0.125) for y in (112, 158, 206, 254)]
    for (upper, narrow), (lower, wide) in zip(storeys, storeys[1:]):
        for side in (-1, 1):
            beam(picture, (74 + side * narrow, upper), (74 - side * wide, lower), 3, WOOD)
        beam(picture, (68 - narrow, upper), (80 + narrow, upper), 5, WOOD)
    for side in (-1, 1):
        beam(picture, (74 + side * 7, 58), (74 + side * 33, 256), 8, WOOD)
    picture.ellipse(74, 56, 12, 12, VERDIGRIS[0])
    ball(picture, (74, 56, 11, 11), VERDIGRIS[1:])
    return picture
