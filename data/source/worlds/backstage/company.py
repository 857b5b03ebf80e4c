"""The animals who work in the theatre, and the gear that turns up all over it."""

import math

from ..brushes import block, cylinder
from ..common1.building import vessel
from ..common1.plants import sway
from ..lineside import passengers
from ..lineside.passengers import Passenger
from ..picture import Picture, Point, Ramp
from ..town.forms import around, ball, cloth, outlined, ring
from ..town.palette import DYES, IRON, WOOD
from ..world import FRAME_COUNT
from .palette import HEMP, OPAL


def on_stool(sitter: Picture) -> Picture:
    picture = Picture(sitter.width, sitter.height)
    for top, foot in ((5, 3), (11, 12)):
        picture.line([(top, 31), (foot, 36)], WOOD[2], 2)
    block(picture, 2, 29, 13, 3, WOOD[2:])
    outlined(picture).paste(sitter)
    return picture


def standing(picture: Picture, x: int, chin: int, who: Passenger, paw: Point) -> None:
    """Eighteen pixels from chin to foot, with one arm out to `paw`."""
    for left in (x + 2, x + 8):
        picture.rect(left, chin + 12, 3, 6, who.coat[0])
        picture.rect(left, chin + 16, 5, 2, who.fur[1])
    ball(picture, (x + 6, chin + 7), 7, 8, who.coat[1:4])
    picture.line([(x + 6, chin + 4), (x + 11, chin + 6), paw], who.coat[4], 2)
    picture.rect(paw[0], paw[1] - 1, 3, 3, who.fur[3])
    passengers.head(picture, x, chin, who)


def spoked_wheel(picture: Picture, hub: Point, radius: int, spokes: int, frame: int,
                 ramp: Ramp) -> None:
    """It turns by one spoke in the four frames. Takes five tones."""
    stout = 1 + radius // 16
    for spoke in range(spokes):
        angle = (spoke + frame / FRAME_COUNT) * math.tau / spokes
        for shift, tone in ((0, 1), (1, 3))[:stout]:
            start = (hub[0] - stout / 2 + shift, hub[1] - stout / 2 - shift)
            picture.line([start, around(start, radius - stout - 1, angle)], ramp[tone], stout)
    for inset, thickness, tone in ((0, stout * 2 + 1, 1), (0, stout * 2, 2), (1, stout - 1, 3)):
        ring(picture, hub, radius - inset, thickness, ramp[tone])
    ball(picture, hub, stout * 2.2, stout * 2.2, ramp[1:])


def trestle(picture: Picture, apex: Point, half: int, foot: int, ramp: Ramp) -> None:
    stout = 2 + half // 12
    x, y = apex[0] - stout / 2, apex[1]
    for side in (-1, 1):
        for shift, tone in ((0, 1), (1, 3)):
            picture.line([(x + shift, y), (x + shift + side * half, foot - stout)], ramp[tone],
                         stout - shift)
    block(picture, apex[0] - half - stout, foot - stout, 2 * (half + stout), stout, ramp[1:4])


def cable(picture: Picture, x: int, top: int, bottom: int, ramp: Ramp, twist: int = 0) -> None:
    """Two pixels thick, and visibly laid."""
    picture.rect(x, top, 2, bottom - top, ramp[3])
    for y in range(top + twist, bottom - 1, 4):
        picture.dot(x, y + 1, ramp[1])
        picture.dot(x + 1, y, ramp[2])


def rope_coil() -> Picture:
    picture = Picture(30, 12)
    picture.line([(18, 9), (24, 10), (27, 8)], HEMP[2], 2)
    for y in (9, 6.5, 4):
        picture.ellipse(11, y + 0.5, 10, 3, HEMP[1])
        picture.ellipse(11, y - 0.5, 10, 2.5, HEMP[3])
    picture.step((picture.xs + picture.ys) % 3 == 0, HEMP, -1)
    picture.ellipse(11, 3, 5, 1.2, HEMP[0])
    return outlined(picture)


def costume_rail() -> Picture:
    picture = Picture(52, 40)
    for x in (2, 48):
        cylinder(picture, x, 2, 2, 36, IRON[2:])
        picture.rect(x - 1, 38, 4, 2, IRON[2])
    picture.rect(2, 2, 48, 1, IRON[4])
    for i, dye in enumerate(DYES):
        picture.line([(6 + i * 8, 7), (9 + i * 8, 3), (12 + i * 8, 7)], WOOD[4])
        cloth(picture, (5 + i * 8, 7), (9, 20 + i * 7 % 11), dye)
    return outlined(picture)


def wall_cage_lamp(frame: int) -> Picture:
    picture = Picture(18, 34)
    x = 9 + round(sway(frame))
    picture.line([(8, 0), (x - 1, 16)], IRON[3])
    ball(picture, (x, 26), 4.5, 6, OPAL[2:])
    picture.fill(picture.opaque & (picture.ys > 20)
                 & ((picture.ys == 27) | (abs(picture.xs + 0.5 - x) // 1 == 2)), OPAL[0])
    vessel(picture, x, 16, (2, 4, 8, 10, 12), IRON[2:])
    return outlined(picture)
