"""The painted cloths and pieces that wait overhead for their plays."""

import math
from collections.abc import Callable

import numpy as np

from ..backstage.palette import GILT, MARBLE
from ..brushes import arch, foliage
from ..common1.building import battlements
from ..picture import CLEAR, Picture, Ramp
from ..town.forms import around, ball, cone
from ..town.palette import INDIGO, LEAF, PAPER, PLUM, ROSE, TEAL, WOOD

WIDTH, HEIGHT = 136, 84


def _cloth(sky: Ramp) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    picture.shade(~picture.opaque, sky, picture.ys / 50 * len(sky) + picture.ys % 2 * 0.3)
    return picture


def sea() -> Picture:
    picture = _cloth((TEAL[4], PAPER[3]))
    picture.polygon([(48, 42), (88, 42), (80, 54), (54, 54)], WOOD[2])
    for x, height in ((58, 24), (74, 32)):
        cone(picture, (x, 40), 9, height, ROSE[1:])
    for tone, y in ((3, 50), (2, 62), (1, 74)):
        crest = y + abs(np.sin(picture.xs / 6 + y)) * 5
        picture.fill(picture.ys > crest, PAPER[4])
        picture.fill(picture.ys > crest + 2, TEAL[tone])
    return picture


def forest() -> Picture:
    picture = _cloth((LEAF[4], GILT[4]))
    picture.ellipse(60, 88, 100, 20, LEAF[3])
    for x in (10, 38, 96, 124):
        picture.rect(x - 3, 20, 5 + x % 3, 56, WOOD[2])
        foliage(picture, [(x, 16 + x % 9, 22, 17)], LEAF[1:], x, 3)
    return picture


def castle() -> Picture:
    picture = _cloth((PLUM[3], PLUM[4], ROSE[4]))
    picture.rect(40, 48, 56, 30, MARBLE[3])
    battlements(picture, 40, 48, 56, 4, MARBLE[2:])
    for x, top in ((38, 36), (68, 24), (98, 36)):
        picture.rect(x - 6, top, 12, 44, MARBLE[4])
        cone(picture, (x, top), 9, 18, INDIGO[1:])
        arch(picture, x - 2, top + 6, 4, 7, INDIGO[2])
    picture.ellipse(68, 92, 90, 20, PLUM[2])
    return picture


def cloud(picture: Picture, x: int, y: int, size: int, ramp: Ramp) -> None:
    for dx, dy, share in ((-0.6, -0.4, 0.8), (0.5, -0.5, 0.9), (-1.5, 0.2, 0.6), (1.5, 0.2, 0.65),
                          (-0.6, 0.4, 0.7), (0.5, 0.4, 0.75)):
        ball(picture, (x + dx * size, y + dy * size), size * share, size * share * 0.8, ramp)


def sun(picture: Picture, x: int, y: int, radius: int, turn: float = 0) -> None:
    """Fast asleep. `turn` is in pairs of rays."""
    for ray in range(20):
        angle = (ray + turn * 2) * math.tau / 20
        picture.polygon([around((x, y), radius, angle - 0.2), around((x, y), radius, angle + 0.2),
                         around((x, y), radius * (1.8 - ray % 2 * 0.35), angle)], GILT[2 + ray % 2])
    picture.ellipse(x, y, radius + 1, radius + 1, GILT[1])
    ball(picture, (x, y), radius, radius, GILT[2:])
    for dx, dy, half in ((-0.4, -0.2, 0.2), (0.4, -0.2, 0.2), (0, 0.25, 0.35)):
        middle = (x + dx * radius, y + dy * radius)
        picture.line([around(middle, half * radius, step * 0.4) for step in range(1, 8)], GILT[0])
    for side in (-1, 1):
        picture.ellipse(x + side * radius * 0.62, y + radius / 4, radius / 7, radius / 9, ROSE[4])


def sunrise() -> Picture:
    picture = Picture(WIDTH, HEIGHT + 10)
    sun(picture, 68, 40, 22)
    cloud(picture, 68, 72, 17, MARBLE[2:])
    return picture


def moonrise() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    ball(picture, (68, 32), 30, 30, INDIGO[3:] + PAPER[4:])
    picture.fill(np.hypot(picture.xs - 55, picture.ys - 26) < 24, CLEAR)
    picture.line([(84, 28), (86, 30), (89, 28)], INDIGO[1])
    cloud(picture, 68, 64, 16, PLUM[4:] + MARBLE[3:])
    return picture


CLOTHS: tuple[Callable[[], Picture], ...] = (sea, forest, castle)
