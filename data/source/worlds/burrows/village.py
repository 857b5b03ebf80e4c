"""Round doors, round windows and mushrooms, at any size."""

import math
from random import Random

import numpy as np

from ..picture import CLEAR, Picture, Point, Ramp
from ..underground.fittings import FLAME
from ..underground.shapes import ball, bearing, outlined, reach, turned
from .palette import DOOR, FLESH, ROOT


def round_door(picture: Picture, centre: Point, radius: int, paint: Ramp) -> None:
    x, y = centre
    out = reach(picture, (x, y, radius, radius))
    picture.fill(out < 1 + 1 / radius, ROOT[0])
    picture.shade(out < 1, ROOT, 2.0 + bearing(picture, x, y) * (radius // 2 * 2 + 4) % 2)
    picture.fill(out < 0.8, paint[0])
    picture.shade(out < 0.8 - 1 / radius, paint, 2.0 - (picture.across(x) % (3 + radius // 9) < 1)
                  + (reach(picture, (x - 2, y + 3, radius, radius)) < 0.68))
    ball(picture, (x, y + 1, 1 + radius / 12, 1 + radius / 12), FLAME[:3])


def round_window(picture: Picture, centre: Point, radius: int) -> None:
    x, y = centre
    for grow, colour in ((2.5, ROOT[0]), (1.5, DOOR[2]), (0, FLAME[1]), (-radius / 3, FLAME[2])):
        picture.ellipse(x, y, radius + grow, radius + grow, colour)
    picture.rect(x - radius, y - 1, radius * 2, 2, DOOR[1])
    picture.rect(x - 1, y - radius, 2, radius * 2, DOOR[1])


def cap(picture: Picture, centre: Point, size: Point, ramp: Ramp, spots: int) -> None:
    """A dome on the line through `centre`, with its gills showing below."""
    (x, y), (half, height) = centre, size
    random = Random(spots)
    with outlined(picture, ramp[0]) as part:
        ball(part, (x, y, half, height), ramp[1:])
        for spot in range(spots):
            # Each turn of the golden angle lands in the widest gap that is left.
            across, up = (spot * 0.618 + 0.2) % 1 * 1.8 - 0.9, 0.2 + 0.7 * (spot + 0.5) / spots
            radius = half * random.uniform(0.04, 0.075) * (1.2 - across ** 2 * 0.6) + 0.8
            part.ellipse(x + across * half * math.sqrt(1 - up ** 2), y - height * up, radius * 1.25,
                         radius * 0.8, FLESH[3 + (across > -0.3)])
        part.fill(part.ys >= y, CLEAR)
        under = reach(part, (x, y, half, half * 0.16 + 1))
        part.fill(under < 1, ramp[1])
        rays = np.arctan2(part.across(x - 0.5), abs(part.ys - y) * 3 + half / 5) * half / 11
        part.shade(under < 0.9, FLESH, 1.0 + (rays % 1 < 0.6) * (under > 0.4))


def mushroom(picture: Picture, x: float, foot: int, size: tuple[int, int], ramp: Ramp,
             spots: int = 0) -> None:
    half, height = size
    y = foot - height + half * 0.8
    cap(picture, (x, y), (half, half * 0.8), ramp, spots)
    with outlined(picture, FLESH[0]) as part:
        turned(part, x, ((y + 1, half * 0.17 + 0.6), (foot - half * 0.3, half * 0.3 + 0.6),
                         (foot, half * 0.24 + 0.6)), FLESH[1:])
        part.step(part.ys < y + 2 + half * 0.3, FLESH[1:], -1)
