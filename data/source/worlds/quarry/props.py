"""Firs, huts and gear under snow, and the steam shovel."""

from ..brushes import arch, block, boulder, emboss, limb
from ..picture import CLEAR, Picture, legend
from ..underground import fittings
from ..underground.distance import plume
from ..underground.fittings import FLAME, beam, chain, girder, mount, wheel
from ..underground.shapes import ball, box, inked, outlined, turned
from ..underground.track import STEEL
from ..world import Prop, animated, still
from .palette import FIR, GRANITE, LARCH, PAINT, SNOW
from .terrain import RAILWAY
from .winter import fir, snowed_on


def draw() -> list[Prop]:
    return [*RAILWAY.props(),
            *map(still, (tall_fir, young_fir, derrick, snow_fox, rocks, barrow, snow_fence)),
            animated(hut, 220), animated(windsock, 130), animated(lamp_post, 140),
            animated(landmark, 200)]


def tall_fir() -> Picture:
    return inked(fir(104, FIR[1:], SNOW[1:]), FIR[0])


def young_fir() -> Picture:
    return inked(fir(48, FIR[1:], SNOW[1:]), FIR[0])


def derrick() -> Picture:
    picture = Picture(84, 100)
    picture.line([(1, 99), (20, 5), (70, 22), (70, 56)], STEEL[1])
    beam(picture, (22, 88), (70, 22), 4, LARCH)
    beam(picture, (20, 4), (20, 100), 5, LARCH)
    mount(picture, wheel(8, 6, 0, PAINT), 20, 84)
    mount(picture, wheel(4, 4, 0, STEEL), 69, 22)
    with outlined(picture, STEEL[0]) as part:
        part.line([(62, 68), (64, 62), (70, 56), (76, 62), (78, 68)], STEEL[3])
        boulder(part, (70, 69, 8, 7), GRANITE[3:7], 2)
    return picture


def snow_fox() -> Picture:
    picture = Picture(36, 40)
    limb(picture, [(16, 36), (2, 37), (5, 22)], (4, 2.5), SNOW[1:])
    ball(picture, (20, 31, 10, 10), SNOW[1:])
    for x in (14, 22):
        picture.polygon([(x, 12), (x + 2, 2), (x + 6, 11)], SNOW[2])
    ball(picture, (20, 15, 8, 7), SNOW[1:])
    picture.polygon([(24, 13), (33, 17), (24, 20)], SNOW[3])
    picture.stamp(20, 13, "0...0 0...0 . ...........00", legend(GRANITE))
    picture.stamp(13, 21, "23333333333332 .222222222222. ..23 ..23 ..22", legend(FIR))
    return inked(picture, FIR[1])


def rocks() -> Picture:
    picture = Picture(44, 26)
    for blob in ((18, 18, 13, 12), (32, 22, 9, 7)):
        boulder(picture, blob, GRANITE[2:6], blob[0])
    return inked(snowed_on(picture, 3), GRANITE[1])


def barrow() -> Picture:
    return fittings.barrow(LARCH, PAINT, SNOW)


def snow_fence() -> Picture:
    picture = Picture(52, 26)
    for i, x in enumerate(range(4, 50, 7)):
        beam(picture, (x, 26), (x + i % 3 - 1, 5 + i * 5 % 4), 3, LARCH)
    picture.line([(1, 13), (26, 15), (50, 12)], STEEL[1])
    picture.ellipse(20, 27, 20, 5, SNOW[2])
    return snowed_on(picture, 2)


def _cabin(picture: Picture, x: int, y: int, size: tuple[int, int], windows: range) -> None:
    """Boarded walls with lit windows."""
    picture.shade(box(picture, x, y, *size), LARCH, 2.0 + (picture.xs % 6 == 1)
                  - (picture.xs % 6 == 0) - (picture.ys < y + 5))
    side = size[1] // 3
    for left in windows:
        block(picture, left - 2, y + 8, side + 4, side + 4, PAINT[1:4])
        picture.rect(left, y + 10, side, side, FLAME[2])
        picture.rect(left + side // 2, y + 10, 1, side, LARCH[1])
        picture.rect(left, y + 10 + side // 2, side, 1, LARCH[1])


def hut(frame: int) -> Picture:
    picture = Picture(72, 92)
    plume(picture, ((50, 34), (32, 0)), 7, SNOW[1:], frame)
    with outlined(picture, LARCH[0]) as part:
        turned(part, 50, ((33, 4), (36, 2.5), (54, 2.5)), STEEL[1:4])
        part.polygon([(10, 62), (35, 42), (60, 62)], LARCH[1])
        _cabin(part, 10, 60, (50, 32), range(41, 42))
        block(part, 17, 68, 14, 24, FIR[1:])
        for x in (5, 65):
            limb(part, [(35, 42), ((35 + x) / 2, 50), (x, 61)], (4, 3.5), SNOW[1:])
    return picture


def windsock(frame: int) -> Picture:
    picture = Picture(32, 52)
    with outlined(picture, LARCH[0]) as part:
        for x in range(22):
            wave = (0, 1, 0, -1)[(x // 4 + frame) % 4] * (x > 3)
            part.rect(25 - x, 4 + x // 4 + wave, 1, 9 - x // 4,
                      (FIR[3], SNOW[3])[x // 5 % 2])
    beam(picture, (27, 2), (27, 52), 2, LARCH)
    return picture


def lamp_post(frame: int) -> Picture:
    return snowed_on(fittings.lamp_post(LARCH, STEEL, frame), 2)


def _bucket(picture: Picture) -> None:
    with outlined(picture, STEEL[0]) as part:
        for x, y in ((22, 100), (40, 97), (54, 103)):
            ball(part, (x, y, 12, 9), SNOW[1:])
        part.polygon([(6, 102), (66, 106), (64, 136), (52, 148), (26, 146), (14, 130)], STEEL[2])
        emboss(part, STEEL[1:], 4)
        part.step((abs(part.ys - part.xs / 15 - 109) < 1) | (part.xs % 16 == 0), STEEL[1:], -1)
        part.step((abs(part.ys - part.xs / 15 - 106) < 0.6) & (part.xs % 4 == 0), STEEL, 2)


def landmark(frame: int) -> Picture:
    """The steam shovel. It faces left."""
    picture = Picture(336, 224)
    with outlined(picture, LARCH[0]) as part:
        _cabin(part, 184, 118, (136, 62), range(196, 260, 34))
        part.rect(184, 166, 136, 14, PAINT[2])
        part.fill(box(part, 184, 168, 136, 10) & ((part.xs + part.ys) % 16 < 8), LARCH[0])
        part.ellipse(252, 120, 76, 13, FIR[2])
        part.rect(170, 120, 14, 16, CLEAR)
        part.rect(320, 120, 14, 16, CLEAR)
        part.fill(part.coloured(FIR[2]) & (part.ys >= 120), LARCH[1])
        snowed_on(part, 7)
        turned(part, 296, ((66, 10), (72, 10), (76, 6), (104, 6), (110, 9)), STEEL[1:4])
        turned(part, 296, ((116, 8), (124, 20), (166, 20)), STEEL[1:4])
        part.step(box(part, 276, 124, 40, 42) & (part.ys % 14 == 2), STEEL, 1)
        arch(part, 288, 146, 16, 16, STEEL[0])
        part.fill(box(part, 290, 151, 12, 9) & (part.xs % 3 > 0), FLAME[frame % 2])
        block(part, 206, 180, 92, 9, STEEL[:3])
    plume(picture, ((296, 66), (232, 0)), 18, SNOW[1:], frame)
    picture.line([(220, 106), (196, 66), (74, 22)], STEEL[1], 2)
    beam(picture, (196, 66), (188, 170), 4, STEEL)
    chain(picture, 60, 30, 104, STEEL)
    with outlined(picture, PAINT[0]) as part:
        girder(part, (184, 170), (72, 28), 17, PAINT[3], 4)
        emboss(part, PAINT[1:], 1)
    beam(picture, (58, 126), (168, 84), 9, LARCH)
    _bucket(picture)
    mount(picture, wheel(13, 6, 0, STEEL), 72, 28)
    mount(picture, wheel(14, 5, 0, STEEL, 3), 130, 99)
    with outlined(picture, STEEL[0]) as part:
        for inset, tone in ((0, 2), (5, 0)):
            part.rect(190, 189 + inset, 124, 34 - inset * 2, STEEL[tone])
            for x in (190, 314):
                part.ellipse(x, 206, 17 - inset, 17 - inset, STEEL[tone])
        part.step(part.xs % 7 == 0, STEEL[1:], -1)
    for x in range(192, 320, 24):
        mount(picture, wheel(11, 6, 0, PAINT), x, 206)
    return picture
