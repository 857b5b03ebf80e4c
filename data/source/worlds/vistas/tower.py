"""The clock tower, at any size: in scaffolding, whole, and stopped."""

import math

from ..brushes import arch, brickwork
from ..picture import Picture, Point
from .ageing import break_off, crane, creeper, ledge, scaffold, snow_on
from .season import GOLD, TIMBER, Aspect

WIDTH, HEIGHT = 150, 330
MIDDLE = WIDTH // 2
DIAL_LINE = 135


def hand_tip(centre: Point, hour: float, length: float) -> Point:
    turn = hour * math.tau / 12
    return centre[0] + math.sin(turn) * length, centre[1] - math.cos(turn) * length


def hours_shown(season: Aspect) -> tuple[float, float]:
    """Where the short and the long hand point. By winter both have dropped."""
    return season.pick((9, 12), (10.2, 2), (6.7, 5.8))


def _stage(picture: Picture, top: int, foot: int, half: int, season: Aspect) -> None:
    left, stone = MIDDLE - half, season.stone
    picture.rect(left, top, half * 2, foot - top, stone[2])
    picture.rect(left, top, half // 3, foot - top, stone[1])
    picture.rect(MIDDLE + half - half // 5, top, half // 5, foot - top, stone[3])
    picture.rect(left, top, half * 2, 6, stone[1])
    picture.rect(left - 3, top - 3, half * 2 + 6, 4, stone[3])
    ledge(picture, left - 3, top, half * 2 + 6, season)


def _roof(picture: Picture, x: int, lines: tuple[int, int], halves: Point, season: Aspect) -> None:
    """A hollow-sided roof between two lines. In spring it is only rafters."""
    down = ((picture.ys - lines[0]) / (lines[1] - lines[0])).clip(0, 1)
    across = picture.across(x - 0.5) / (halves[0] + (halves[1] - halves[0]) * down ** 1.7)
    body = (abs(across) <= 1) & (picture.ys >= lines[0]) & (picture.ys < lines[1])
    if season.is_new and halves[1] > 8:
        picture.fill(body & ((abs(across * 2 - (across * 2).round()) < 0.13)
                             | (picture.ys % 10 < 2)), TIMBER[1])
    else:
        picture.shade(body, season.copper, 2.1 + across * 1.5 - (across * 3 % 1 < 0.2) * 0.7)


def _dial(picture: Picture, season: Aspect) -> None:
    centre, ink = (MIDDLE, DIAL_LINE), season.stone[0]
    face = season.pick(0xFFFCEC, 0xFFF0B8, 0xC0D4EC)
    for radius, colour in ((28, ink), (27, GOLD[1]), (24, face), (16, GOLD[1]), (15, face)):
        picture.ellipse(*centre, radius, radius, colour)
    pivot = (MIDDLE - 1, DIAL_LINE - 1)
    for hour in range(12):
        picture.line([hand_tip(pivot, hour, 18), hand_tip(pivot, hour, 21)], ink, 2)
    for points_at, length in zip(hours_shown(season), (13, 20)):
        picture.line([pivot, hand_tip(pivot, points_at, length)], 0x302840, 3)
    if season.is_ruined:
        picture.polygon([(80, 130), (85, 113), (93, 119), (90, 125), (98, 129)], ink)


def clock_tower(season: Aspect) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for top, foot, half in ((270, HEIGHT, 31), (206, 270, 27), (172, 206, 29), (100, 170, 34)):
        _stage(picture, top, foot, half, season)
    brickwork(picture, picture.opaque, season.stone[1:4], (10, 5), 1)
    for x in (-14, -1, 12):
        for top, width, height in ((181, 9, 20), (218, 4, 40), (282, 4, 30)):
            arch(picture, MIDDLE + x + 2 - width // 2, top, width, height, season.stone[0])
    _dial(picture, season)
    _roof(picture, MIDDLE, (66, 97), (13, 32), season)
    if not season.is_new:
        _stage(picture, 49, 66, 12, season)
        for x in (-7, 2):
            arch(picture, MIDDLE + x, 54, 6, 11, season.stone[0])
        _roof(picture, MIDDLE, (10, 46), (1, 14), season)
        picture.stamp(MIDDLE - 5, 2, "....xx....x xxxxxxxxxxx xx..xx....x ....xx ....xx ...xxxx "
                      "...xxxx ....xx", {"x": GOLD[1]})
    for x in (-32, 32):
        picture.rect(MIDDLE + x - 3, 86, 6, 12, season.stone[2 + (x > 0)])
        _roof(picture, MIDDLE + x, (70, 86), (0.6, 5), season)
    creeper(picture, season, HEIGHT, season.pick(0, 110, 190), 4)
    if season.is_new:
        scaffold(picture, MIDDLE - 42, MIDDLE + 42, 166, HEIGHT, 21)
        for x in (-50, 36):
            scaffold(picture, MIDDLE + x, MIDDLE + x + 14, 92, 178, 14)
        crane(picture, MIDDLE, 68, 44, 56, season)
    if season.is_ruined:
        break_off(picture, [(60, 40), (70, 28), (78, 62), (92, 84), (112, 112)])
    snow_on(picture, season, 3)
    return picture
