"""Shapes that recur in the town's props, decals and backdrops."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from ..brushes import curve, cylinder, rope
from ..picture import Colour, Picture, Point, Ramp, tone_of
from ..world import FRAME_COUNT, Decal
from .palette import DYES, INK, WOOD

# The free places on the terrain sheet, by a decal's width and height.
_DECAL_TILES = {(16, 16): (92, 93, 94, 95, *range(112, 120)), (16, 32): (96, 97),
                (32, 32): (98, 100, 102)}


def decals(*drawings: Callable[[], Picture]) -> list[Decal]:
    """Gives each the next place of its size. Maps refer to these: add new ones at the end."""
    free = {size: iter(tiles) for size, tiles in _DECAL_TILES.items()}
    pictures = {draw.__name__: draw() for draw in drawings}
    return [Decal(name, next(free[picture.width, picture.height]), picture)
            for name, picture in pictures.items()]


def outlined(picture: Picture) -> Picture:
    picture.outline(INK)
    return picture


def phase(frame: int) -> float:
    return frame * math.tau / FRAME_COUNT


def around(centre: Point, radius: float, angle: float) -> Point:
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def ring(picture: Picture, centre: Point, radius: float, thickness: float, colour: Colour) -> None:
    reach = np.hypot(picture.across(centre[0] - 0.5), picture.ys + 0.5 - centre[1])
    picture.fill((reach <= radius) & (reach > radius - thickness), colour)


def lancet(picture: Picture, x: float, y: float, width: float, height: float,
           colour: Colour) -> None:
    """A pointed arch."""
    for line in range(int(height)):
        rise = max(width * 0.866 - line - 0.5, 0)
        inset = round(width - math.sqrt(width ** 2 - rise ** 2))
        picture.rect(x + inset, y + line, width - 2 * inset, 1, colour)


def cone(picture: Picture, foot: Point, half: float, height: float, ramp: Ramp) -> None:
    """A pointed roof with four facets. Takes four tones."""
    x, y = foot
    for tone, share in ((0, -1), (1, -0.5), (3, 0.1), (2, 0.65)):
        picture.polygon([(x + share * half, y), (x, y - height), (x + half, y)], ramp[tone])


def ball(picture: Picture, centre: Point, rx: float, ry: float, ramp: Ramp) -> None:
    for tone, colour in enumerate(ramp):
        share = tone / len(ramp)
        picture.ellipse(centre[0] + rx * share * 0.5, centre[1] - ry * share * 0.5,
                        rx * (1 - share * 0.8), ry * (1 - share * 0.8), colour)


def lattice(picture: Picture, top: Point, halves: Point, height: int, ramp: Ramp) -> None:
    """A braced mast, with a half width at its top and another at its foot. Takes three tones."""
    x, y = top

    def leg(side: int, down: float) -> Point:
        return x + side * (halves[0] + (halves[1] - halves[0]) * down / height), y + down

    down = 0.0
    while down < height:
        below = min(down + (leg(1, down)[0] - x) * 1.8 + 2, height)
        picture.line([leg(-1, down), leg(1, below), leg(-1, below), leg(1, down)], ramp[0])
        down = below
    for side, colour in ((-1, ramp[1]), (1, ramp[2])):
        picture.line([leg(side, 0), leg(side, height)], colour, 2 + (halves[1] > 20))


def ladder(picture: Picture, x: int, y: int, height: int, ramp: Ramp = WOOD) -> None:
    for rung in range(y + 3, y + height, 6):
        picture.rect(x, rung, 9, 1, ramp[3])
    for rail in (x, x + 8):
        cylinder(picture, rail, y, 2, height, ramp[1:4])


def cloth(picture: Picture, corner: Point, size: tuple[int, int], ramp: Ramp,
          sway: float = 0) -> None:
    """It hangs in folds, and has a pale band above its hem. Takes five tones."""
    width, length = size
    for y in range(length):
        shift = math.sin(y / 13 - sway + corner[0]) * min(y / 22, 2.2)
        banded = length - 11 < y < length - 7 or y == length - 5
        for x in range(width):
            fold = math.sin(x * 0.62 + corner[0] + shift * 0.5) * min(0.45 + y / 50, 0.95)
            if y < length - 1 - fold:
                tone = 2.45 + fold + banded * 1.6 + (y < 2) - (x == 0)
                picture.dot(corner[0] + x + round(shift), corner[1] + y, tone_of(ramp, tone))


def awning(picture: Picture, corner: tuple[int, int], size: tuple[int, int], stripe: int,
           ramps: Sequence[Ramp]) -> None:
    """Striped canvas with a scalloped edge. Its stripes take the ramps in turn."""
    (x, y), (width, height) = corner, size
    for i, left in enumerate(range(x, x + width, stripe)):
        ramp, lean = ramps[i % len(ramps)], height * 0.8 / width
        tops = [edge + (x + width / 2 - edge) * lean for edge in (left, left + stripe)]
        picture.ellipse(left + stripe / 2, y + height + 1, stripe / 2, stripe / 2 + 1, ramp[2])
        picture.polygon([(tops[0], y), (tops[1], y), (left + stripe, y + height),
                         (left, y + height)], ramp[3])


def swag(picture: Picture, start: Point, end: Point, sag: float, spacing: int,
         colour: Colour) -> list[Point]:
    """Draws a sagging cord, and returns places along it to hang things from."""
    rope(picture, start, end, sag, colour)
    pull = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    places = curve(start, pull, end, int(end[0] - start[0]) // spacing)[1:-1]
    return [(round(x), round(y)) for x, y in places]


def pennants(picture: Picture, places: Sequence[Point], size: int, sway: float = 0) -> None:
    for i, (x, y) in enumerate(places):
        ramp, tip = DYES[i % len(DYES)], (x + math.sin(sway + i * 2) * 1.6, y + size * 2.6)
        picture.polygon([(x - size, y + 1), (x + size, y + 1), tip], ramp[2])
        picture.polygon([(x, y + 1), (x + size, y + 1), tip], ramp[3])


def puffs(picture: Picture, mouth: Point, reach: Point, frame: int, ramp: Ramp) -> None:
    """Smoke or steam that swells and thins as it goes by `reach`. Takes three tones."""
    for puff in range(3, -1, -1):
        age = (puff + frame / FRAME_COUNT) / 4
        radius = 1.2 + 4.2 * math.sin(age ** 1.4 * math.pi)
        ball(picture, (mouth[0] + reach[0] * age ** 2 + math.sin(age * 9) * 1.5,
                       mouth[1] + reach[1] * age), radius * 1.2, radius, ramp)


def dial(picture: Picture, centre: Point, radius: float, rim: Ramp, face: Ramp) -> None:
    """A clock or a gauge. Each ramp has five tones."""
    x, y = centre
    ball(picture, centre, radius, radius, rim[1:4])
    picture.ellipse(x, y, radius * 0.84, radius * 0.84, rim[0])
    picture.ellipse(x, y, radius * 0.84 - 1, radius * 0.84 - 1, face[3])
    picture.ellipse(x, y, radius * 0.5, radius * 0.5, face[4])
    hub, bold = (x - 0.5, y - 0.5), 1 + (radius > 20)
    for hour in range(12 if radius > 9 else 0):
        picture.line([around(hub, radius * share, hour * math.tau / 12) for share in (0.58, 0.68)],
                     rim[0], bold)
    picture.line([around(hub, radius * 0.38, -2.6), hub, around(hub, radius * 0.55, -1.1)], INK,
                 bold)


def specks(arts: Sequence[str], ramps: Sequence[Ramp]) -> list[Picture]:
    """The frames of a theme's air, from patterns of the digits of five tones."""
    frames = [Picture(5, 5) for _ in arts]
    for i, (frame, art) in enumerate(zip(frames, arts)):
        frame.stamp(0, 0, art, dict(zip("01234", ramps[i % len(ramps)])))
    return frames
