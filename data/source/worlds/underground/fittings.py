"""Beams, pipes, wheels and lamps. Their ramps have five tones, of which the first is the ink."""

import math

import numpy as np

from ..brushes import arch, cylinder, emboss
from ..picture import CLEAR, Colour, Picture, Point, Ramp, legend
from .shapes import ball, bearing, outlined, reach, turned

FLAME = (0xC98A45, 0xF2C670, 0xFFE9A8, 0xFFFCE6)


def beam(picture: Picture, start: Point, end: Point, width: float, ramp: Ramp) -> None:
    """Squared, with a lit edge and some grain."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    side = 1 if dx + dy > 0 else -1

    def strip(near: float, far: float, first: float, last: float, tone: int) -> None:
        corners = ((near, first), (far, first), (far, last), (near, last))
        picture.polygon([(start[0] + dx * along + dy * across * side,
                          start[1] + dy * along - dx * across * side)
                         for across, along in corners], ramp[tone])

    half = width / 2
    strip(-half - 1, half + 1, -1, length + 1, 0)
    strip(-half, half, 0, length, 2)
    strip(half - 1, half, 0, length, 3)
    if width > 4:
        strip(-half, 1 - half, 0, length, 1)
        for along in range(3, int(length) - 9, 11):
            across = along * 7 % (width - 3) - half + 1
            strip(across, across + 1, along, along + 8, 1)


def girder(picture: Picture, start: Point, end: Point, depth: float, colour: Colour,
           thickness: int = 2) -> None:
    """Two chords with a zigzag between them."""
    length = math.dist(start, end)
    dx, dy = end[0] - start[0], end[1] - start[1]
    bays = max(round(length / depth), 1)

    def at(bay: int, side: int) -> Point:
        return (start[0] + dx * bay / bays - dy / length * side * depth / 2,
                start[1] + dy * bay / bays + dx / length * side * depth / 2)

    for side in (-1, 1):
        picture.line([at(0, side), at(bays, side)], colour, thickness)
    picture.line([at(bay, bay % 2 * 2 - 1) for bay in range(bays + 1)], colour,
                 max(thickness - 1, 1))


def pipe(picture: Picture, corners: list[tuple[int, int]], bore: int, ramp: Ramp,
         flanges: int = 32) -> None:
    """Level and upright runs, with a flange every so often and a knuckle at each corner."""
    def length_of(x: int, y: int, length: int, width: int, is_level: bool) -> None:
        piece = Picture(width + 2, length)
        piece.rect(0, 0, width + 2, length, ramp[0])
        cylinder(piece, 1, 0, width, length, ramp[1:])
        if is_level:
            turned_over = Picture(length, width + 2)
            turned_over.pixels[:] = piece.pixels.T[::-1]
            picture.paste(turned_over, x, y - width // 2 - 1)
        else:
            picture.paste(piece, x - width // 2 - 1, y)

    for run in zip(corners, corners[1:]):
        (x0, y0), (x1, y1) = sorted(run)
        is_level, length = y0 == y1, x1 - x0 + y1 - y0
        length_of(x0, y0, length, bore, is_level)
        for along in range(flanges // 2, length - 4, flanges):
            length_of(x0 + along * is_level, y0 + along * (not is_level), 3, bore + 4, is_level)
    for x, y in corners[1:-1]:
        picture.ellipse(x, y, bore / 2 + 2.5, bore / 2 + 2.5, ramp[0])
        ball(picture, (x, y, bore / 2 + 1.5, bore / 2 + 1.5), ramp[1:])


def wheel(radius: int, spokes: int, turn: float, ramp: Ramp, teeth: int = 0) -> Picture:
    """It is `turn` of the way to its next likeness. Each spoke has `teeth` on the rim."""
    centre = radius + 2
    picture = Picture(2 * centre, 2 * centre)
    out = reach(picture, (centre, centre, 1, 1))
    round_it = bearing(picture, centre, centre) * spokes - turn
    off_spoke = abs((round_it + 0.5) % 1 - 0.5) * out * math.tau / spokes
    rim, tooth = max(radius * 0.15, 2), max(radius * 0.11, 2) * (teeth > 0)
    edge = radius - tooth * (round_it * teeth % 1 < 0.5)
    light = (picture.xs - picture.ys) / radius
    picture.fill((out < radius - tooth - 1) & (off_spoke < 0.6 + radius / 34), ramp[2])
    picture.shade((out < edge) & (out > radius - tooth - rim), ramp[1:4], 1.6 + light)
    emboss(picture, ramp[1:], 1)
    ball(picture, (centre, centre, 1 + radius / 6, 1 + radius / 6), ramp[1:])
    if radius > 9:
        picture.outline(ramp[0])
    return picture


def mount(picture: Picture, part: Picture, x: int, y: int) -> None:
    """Lays `part` on the picture by its centre."""
    picture.paste(part, x - part.width // 2, y - part.height // 2)


def lantern(picture: Picture, x: int, y: int, metal: Ramp, frame: int = 0,
            flame: Ramp = FLAME) -> None:
    """A storm lantern, 9 by 14, that hangs from the point."""
    colours = legend(metal) | legend(flame, "abcd")
    picture.stamp(x - 4, y, """...020... ..0.2.0.. ..01230.. .0122330. 011223340 0abbbbba0
                               0abcccba0 0abcccba0 0abcccba0 0abbbbba0 .0abbba0. 011223340
                               .0000000.""", colours)
    picture.stamp(x - 1, y + 5, (".d. .d. ddd .d.", "... .dd .dd .d.", ".d. ddd ddd .d.",
                                 "... dd. dd. .d.")[frame], colours)


def chain(picture: Picture, x: int, top: int, foot: int, ramp: Ramp) -> None:
    for y in range(top, foot, 8):
        picture.stamp(x - 2, y, ".123. 1...3 1...3 1.2.2 .122. ..3.. ..2.. ..2..", legend(ramp))


def dial(picture: Picture, centre: Point, radius: float, metal: Ramp, face: Ramp) -> None:
    """A clock or a gauge, with its hands at ten past ten. The face takes three tones."""
    x, y = centre
    picture.ellipse(x, y, radius + 1, radius + 1, metal[0])
    ball(picture, (x, y, radius, radius), metal[1:])
    inner = radius * 0.86 - 1
    picture.ellipse(x, y, inner + 1, inner + 1, metal[0])
    picture.ellipse(x, y, inner, inner, face[0])
    picture.ellipse(x - inner * 0.04, y + inner * 0.05, inner * 0.93, inner * 0.93, face[1])
    picture.ellipse(x, y, inner * 0.58, inner * 0.58, face[2])
    out, hours = reach(picture, (x, y, inner, inner)), bearing(picture, x, y) * 12
    if radius > 9:
        off_hour = abs((hours + 0.5) % 1 - 0.5) * out * inner * math.tau / 12
        is_quarter = np.round(hours) % 3 == 0
        picture.fill((out > 0.68) & (out < 0.88) & (off_hour < 0.5 + inner / 50 * (1 + is_quarter)),
                     metal[0])
    for turn, length in ((-0.16, 0.5), (0.15, 0.8)):
        ux, uy = math.sin(turn * math.tau), -math.cos(turn * math.tau)
        tip, half = (x + ux * inner * length, y + uy * inner * length), inner / 12
        picture.line([(x - 0.5, y - 0.5), (tip[0] - 0.5, tip[1] - 0.5)], metal[0])
        tail = (x - ux * half * 3, y - uy * half * 3)
        picture.polygon([tip, (x - uy * half, y + ux * half), tail, (x + uy * half, y - ux * half)],
                        metal[0])


def barrel(wood: Ramp, metal: Ramp) -> Picture:
    picture = Picture(22, 26)
    with outlined(picture, wood[0]) as part:
        staves = turned(part, 11, ((2, 7), (8, 9.5), (19, 9.5), (26, 7)), wood[1:])
        part.step(staves & (part.xs % 4 == 1), wood, -1)
        for y in (6, 20):
            turned(part, 11, ((y, 9.6), (y + 2, 9.6)), metal[1:])
        part.ellipse(11, 3, 6.5, 1.5, wood[1])
    return picture


def barrow(wood: Ramp, metal: Ramp, load: Ramp) -> Picture:
    picture = Picture(44, 28)
    with outlined(picture, wood[0]) as part:
        for x, y in ((22, 8), (16, 11), (28, 11), (22, 12)):
            ball(part, (x, y, 5, 4), load)
    beam(picture, (12, 17), (10, 28), 2, wood)
    beam(picture, (2, 12), (34, 22), 2, wood)
    with outlined(picture, metal[0]) as part:
        part.polygon([(10, 12), (37, 12), (29, 21), (14, 19)], metal[2])
        emboss(part, metal[1:])
    mount(picture, wheel(6, 6, 0, wood), 35, 22)
    return picture


def lamp_post(wood: Ramp, metal: Ramp, frame: int, flame: Ramp = FLAME) -> Picture:
    """A crook with a lantern on it."""
    picture = Picture(32, 60)
    with outlined(picture, wood[0]) as part:
        arch(part, 8, 2, 19, 12, wood[2])
        arch(part, 11, 5, 14, 12, CLEAR)
        part.rect(8, 12, 3, 48, wood[2])
        part.rect(7, 52, 5, 8, wood[2])
        emboss(part, wood[1:], 1)
    lantern(picture, 26, 14, metal, frame, flame)
    return picture
