"""What time does to a building: scaffolding, then creeper, then ruin and snow."""

from collections.abc import Sequence

import numpy as np

from ..noise import noise
from ..picture import CLEAR, Picture, Point
from .season import SNOW, TIMBER, Aspect


def scaffold(picture: Picture, left: int, right: int, top: int, foot: int, bay: int) -> None:
    """Poles, boards and braces, in square bays."""
    poles = range(left, right + 1, bay)
    for lift, y in enumerate(range(top + bay // 2, foot, bay)):
        for i, x in enumerate(poles[:-1]):
            if (i + lift) % 3 == 0:
                picture.line([(x, y + bay), (x + bay, y)], TIMBER[1])
        picture.rect(left - 2, y, poles[-1] - left + 5, 1, TIMBER[2])
        picture.rect(left - 2, y + 1, poles[-1] - left + 5, bay > 9, TIMBER[0])
    for i, x in enumerate(poles):
        picture.rect(x, top - i % 2 * 3, 1, foot - top, TIMBER[1])


def crane(picture: Picture, x: int, foot: int, height: int, reach: int, season: Aspect) -> None:
    """A timber jib with a stone on its rope."""
    top = foot - height
    picture.line([(x, foot), (x, top)], TIMBER[0], 2)
    picture.line([(x - reach / 3, top + 12), (x + reach, top + 4)], TIMBER[1], 2)
    picture.line([(x - reach / 3, top + 12), (x, top), (x + reach, top + 4),
                  (x + reach, top + height * 0.6)], TIMBER[0])
    picture.rect(x + reach - 4, top + height * 0.6, 9, 6, season.stone[3])


def break_off(picture: Picture, profile: Sequence[Point], course: int = 4) -> None:
    """Clears all above a line through `profile`, which steps as masonry does."""
    xs, ys = zip(*profile)
    line = np.interp(picture.xs // course * course, xs, ys)
    jag = np.sin(picture.xs // course * 12.9) * course * 0.7
    picture.fill(picture.ys < (line + jag) // course * course, CLEAR)


def creeper(picture: Picture, season: Aspect, foot: int, height: int, seed: int) -> None:
    """It climbs what is drawn, red in autumn and dark in winter."""
    if not season.is_new:
        leaf = noise(picture, 2.5, 2, seed)
        reach = noise(picture, 26, 60, seed) * 1.3 + noise(picture, 7, 7, seed) * 0.3 + leaf * 0.15
        ramp = season.evergreen[:3] if season.is_ruined else season.blossom[1:4]
        picture.shade(picture.opaque & (reach > (foot - picture.ys) / height + 0.15), ramp,
                      1.5 + leaf * 1.3)


def snow_on(picture: Picture, season: Aspect, depth: int = 2) -> None:
    """In winter, snow lies on all that is open to the sky."""
    if season.is_ruined:
        tops = picture.edge(0, -1) & picture.moved(picture.opaque, 0, -1)
        for down in range(depth, -1, -1):
            picture.fill(picture.moved(tops, 0, down - 1), SNOW[1 if down == depth else 3])


def ledge(picture: Picture, x: float, y: float, width: float, season: Aspect) -> None:
    """A moulding and its shadow, with snow and icicles in winter."""
    picture.rect(x, y, width, 2, season.stone[4])
    picture.rect(x + 1, y + 2, width - 2, 1, season.stone[1])
    if season.is_ruined:
        picture.rect(x, y - 1, width, 2, SNOW[3])
        for along in range(1, int(width) - 1, 3):
            picture.rect(x + along, y + 2, 1, (along * along + int(y)) % 7 - 2, SNOW[2])
