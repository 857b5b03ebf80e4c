"""Pinnacles, bells and banners, and the great spire."""

import math

from ..brushes import block, brickwork, cylinder, emboss, limb
from ..picture import CLEAR, Picture, Ramp, legend
from ..rooftops.props import gargoyle, weathervane
from ..town.forms import ball, cloth, cone, ladder, lancet, outlined, phase
from ..town.palette import BRASS, IRON, PLUM, WOOD
from ..world import Prop, animated, still
from . import tracery
from .palette import STONE, VERDIGRIS


def draw() -> list[Prop]:
    return [*map(still, (pinnacle, fleche, angel, balustrade, jack_ladder, wall_rose, wall_lancets,
                         gargoyle)),
            animated(bell, 240), animated(wall_banner, 200), animated(streamer, 110),
            animated(weathervane, 190), still(landmark)]


def crocketed(picture: Picture, foot: tuple[int, int], half: int, height: int, ramp: Ramp) -> None:
    """A spire with leaves carved up its edges. Takes four tones."""
    x, y = foot
    for rise in range(4, height - 3, 5 + height // 24):
        reach = half * (1 - rise / height)
        picture.rect(x - reach - 2, y - rise - 1, 3, 2, ramp[1])
        picture.rect(x + reach - 1, y - rise - 1, 3, 2, ramp[3])
    cone(picture, foot, half, height, ramp)
    picture.rect(x - 1, y - height - 2, 2, 9, ramp[2])
    picture.rect(x - 2, y - height, 4, 2, ramp[3])


def pinnacle() -> Picture:
    picture = Picture(24, 72)
    cylinder(picture, 5, 40, 14, 32, STONE[2:])
    crocketed(picture, (12, 40), 7, 36, STONE[2:])
    lancet(picture, 9, 46, 6, 18, STONE[1])
    for y in (40, 68):
        cylinder(picture, 3, y, 18, 3, STONE[2:])
    return outlined(picture)


def fleche() -> Picture:
    picture = Picture(36, 112)
    crocketed(picture, (18, 76), 13, 72, VERDIGRIS[1:])
    cylinder(picture, 6, 76, 24, 36, VERDIGRIS[:4])
    for x in (9, 20):
        lancet(picture, x, 83, 7, 20, CLEAR)
    for y in (76, 105):
        cylinder(picture, 3, y, 30, 3, VERDIGRIS[1:])
    return outlined(picture)


def angel() -> Picture:
    picture = Picture(44, 64)
    for i in range(5):
        limb(picture, [(19, 23), (10 + i, 2 + i * 3), (3 + i * 3, 24 + i * 4)], (3, 1), STONE[2:5])
    picture.polygon([(18, 20), (25, 20), (29, 52), (15, 52)], STONE[4])
    for x in (17, 21, 25):
        picture.line([(20 + x // 8, 30), (x, 51)], STONE[2])
    ball(picture, (22, 15), 4, 4.5, STONE[3:])
    picture.line([(25, 15), (38, 8)], BRASS[3])
    picture.polygon([(35, 10), (39, 3), (42, 11)], BRASS[3])
    limb(picture, [(22, 23), (30, 23), (31, 13)], (2.2, 1.4), STONE[3:])
    block(picture, 12, 52, 20, 3, STONE[3:])
    block(picture, 14, 55, 16, 9, STONE[2:])
    return outlined(picture)


def balustrade() -> Picture:
    picture = Picture(64, 28)
    block(picture, 2, 12, 60, 16, STONE[2:])
    for x in range(9, 54, 8):
        lancet(picture, x, 16, 6, 10, CLEAR)
    for x in (4, 60):
        crocketed(picture, (x, 13), 3, 9, STONE[2:])
    return outlined(picture)


def jack_ladder() -> Picture:
    picture = Picture(32, 80)
    ladder(picture, 3, 2, 78)
    picture.line([(12, 8), (24, 4), (24, 44)], WOOD[4])
    ball(picture, (24, 6), 3, 3, IRON[2:])
    cylinder(picture, 20, 44, 9, 8, IRON[2:])
    return outlined(picture)


def wall_rose() -> Picture:
    return tracery.rose(32)


def wall_lancets() -> Picture:
    picture = Picture(64, 80)
    for x, y in ((0, 16), (21, 0), (42, 16)):
        picture.paste(tracery.stained_lancet(22, 80 - y), x, y)
    return picture


def bell(frame: int) -> Picture:
    picture = Picture(48, 68)
    cylinder(picture, 5, 20, 38, 48, STONE[2:])
    cone(picture, (24, 21), 22, 19, VERDIGRIS[1:])
    lancet(picture, 11, 24, 26, 44, CLEAR)
    picture.rect(13, 33, 22, 2, WOOD[2])
    for y, half in enumerate((2, 4, 5, 5, 6, 6, 6, 6, 6, 7, 7, 8, 9, 9)):
        cylinder(picture, 24 - half + round(math.sin(phase(frame)) * y / 4), 35 + y, half * 2, 1,
                 BRASS)
    picture.rect(23 - round(math.sin(phase(frame)) * 2), 49, 2, 3, IRON[2])
    return outlined(picture)


def wall_banner(frame: int) -> Picture:
    picture = Picture(32, 80)
    cloth(picture, (6, 4), (20, 73), PLUM, phase(frame))
    picture.stamp(12, 16, "...3.... ..343... 3334333. .34443.. .33.33.. 3.....3.", legend(BRASS))
    block(picture, 2, 2, 28, 3, BRASS[1:])
    return outlined(picture)


def streamer(frame: int) -> Picture:
    picture = Picture(48, 64)
    for i in range(40):
        wave = math.sin(i / 5 - phase(frame))
        picture.rect(42 - i, 6 + i / 9 + wave * i / 14, 1, 10 - i // 4.4, PLUM[2 + (wave > 0)])
    cylinder(picture, 43, 3, 2, 61, STONE[3:])
    return outlined(picture)


def steeple() -> Picture:
    """The spire and the top of its tower, with no outline."""
    picture = Picture(112, 260)
    cylinder(picture, 22, 168, 68, 92, STONE[2:])
    brickwork(picture, picture.opaque, STONE[1:5], (10, 5), 2)
    crocketed(picture, (56, 168), 28, 134, VERDIGRIS[1:])
    picture.step((picture.ys + abs(picture.xs - 56) // 2) % 9 == 0, VERDIGRIS, -1)
    for y, half in ((150, 8), (108, 5)):
        cone(picture, (56, y - half), half + 2, half * 2, STONE[2:])
        picture.rect(56 - half, y - half, half * 2, half * 3, STONE[4])
        lancet(picture, 58 - half, y - half, half * 2 - 4, half * 3 - 2, STONE[0])
    for x in (34, 58):
        tracery.belfry_opening(picture, x, 178, 20, 40)
    picture.paste(tracery.rose(16), 40, 225)
    for x in (18, 94):
        cylinder(picture, x - 7, 166, 14, 94, STONE[2:])
        crocketed(picture, (x, 164), 8, 44, STONE[2:])
        for y in (176, 228):
            lancet(picture, x - 3, y, 5, 26, STONE[1])
    for y in (164, 219):
        cylinder(picture, 8, y, 96, 4, STONE[3:])
        picture.fill(picture.opaque & (picture.ys == y + 4), STONE[1])
    picture.paste(_weathercock(), 36)
    return picture


def _weathercock() -> Picture:
    picture = Picture(40, 40)
    picture.rect(19, 18, 2, 22, BRASS[2])
    for i in range(4):
        limb(picture, [(17, 14), (11 - i, i * 3 - 2), (4 + i, 8 + i * 3)], (1.6, 0.8), BRASS[2:4])
    limb(picture, [(18, 15), (27, 18), (27, 6)], (4.5, 2), BRASS[2:4])
    picture.stamp(25, 1, "3.3.3... 33333... .3333... .33.3333 ....33.. ....3...", legend(BRASS))
    picture.line([(7, 25), (33, 25), (30, 22), (30, 28), (33, 25)], BRASS[3])
    emboss(picture, BRASS, 1)
    ball(picture, (20, 32), 4, 4, BRASS[1:])
    return picture


def landmark() -> Picture:
    return outlined(steeple())
