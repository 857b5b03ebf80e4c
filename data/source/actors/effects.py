"""Particles and bursts. Most are a function of their age, from 0 towards 1."""

import math
from collections.abc import Callable

from .grids import grid
from .paint import (Picture, ball, blank, centred, dot, inked, line, pick, polar, shaded, stamp,
                    turned)
from .sprite import Sprite


def _ease_out(age: float) -> float:
    return 1 - (1 - age) ** 2


def crescent(width: int, height: int, age: float, ramp: str) -> Picture:
    """The smear of a swipe round the right of an ellipse, from top to bottom."""
    start, end = -1.7 + 2.0 * age, 1.0 + 0.7 * age

    def shader(x: float, y: float) -> str:
        nx, ny = 2 * x / width, 2 * y / height
        along = (math.atan2(ny, nx) - start) / (end - start)
        if not 0 < along < 1:
            return "."
        thickness = (0.42 - 0.35 * age) * math.sin(math.pi * along ** 1.6)
        depth = 1 - math.hypot(nx, ny)
        return pick(ramp, 1.1 - depth / thickness) if 0 <= depth < thickness else "."
    return shaded(width, height, shader)


def _cloud(size: int, age: float) -> Picture:
    """A ball of smoke that swells, and is then eaten away from below."""
    radius = size / 2 * min(1, 0.6 + 1.6 * age)
    bite = radius * (2.3 - 2.1 * age)

    def shader(x: float, y: float) -> str:
        if math.hypot(x, y) > radius or math.hypot(x + 0.5 * bite, y - 0.85 * bite) < radius:
            return "."
        return "7" if math.hypot(x - 0.2 * radius, y + 0.35 * radius) < radius else "6"
    return shaded(size, size, shader)


def _puff(age: float) -> Picture:
    image = blank(28, 28)
    for angle, size in ((270, 8), (200, 10), (335, 9), (125, 9), (50, 11)):
        x, y = polar((0, 0), angle, 3 + 5 * _ease_out(age))
        centred(image, _cloud(size, age), round(x), round(y))
    return image


def _ring(size: int, age: float, ramp: str) -> Picture:
    radius = size / 2 * (0.3 + 0.7 * _ease_out(age))
    thickness = max(1, 4 * (1 - age))

    def shader(x: float, y: float) -> str:
        broken = age > 0.7 and math.sin(10 * math.atan2(y, x)) < 0
        inside = 0 <= radius - math.hypot(x, y) < thickness
        return pick(ramp, 1 - age) if inside and not broken else "."
    return shaded(size, size, shader)


def _burst(age: float) -> Picture:
    """A white flash, then a wheel of embers."""
    image, flash = blank(72, 72), round(30 - 90 * age)
    if 0 < age < 0.6:
        centred(image, _ring(68, age / 0.6, "47#"))
    size = max(2, round(11 * (1 - age * age)))
    for index in range(8 if age > 0 else 0):
        x, y = polar((0, 0), 45 * index + 40 * age, 9 + 23 * _ease_out(age))
        orb = ball(size, size, "7##") if age < 0.25 else inked(ball(size, size, "2347"), "1")
        centred(image, orb, round(x), round(y))
    if flash > 3:
        centred(image, shaded(72, 72, lambda x, y: "#" if abs(x) ** 0.6 + abs(y) ** 0.6
                              < flash ** 0.6 else "."))
    return image


def _spark(age: float) -> Picture:
    image = blank(17, 17)
    for index in range(8):
        reach = (8 if index % 2 == 0 else 6) * (0.5 + 0.5 * _ease_out(age))
        ray = [polar((8, 8), 45 * index, length) for length in (reach * min(1, 1.2 * age), reach)]
        line(image, ray, pick("#mlj", age))
    return image


def _shield(age: float) -> Picture:
    def shader(x: float, y: float) -> str:
        depth, angle = 20 - math.hypot(x, y), math.atan2(-y, x)
        if 0 <= depth < 1.2:
            return "D" if math.cos(2 * angle - math.tau * age) > 0.4 else "d"
        if 3 <= depth < 4.8 and (0.6 < angle < 1.15 or 1.3 < angle < 1.42):
            return "#"
        return "d" if 2.5 <= depth < 3.5 and -2.7 < angle < -1.7 else "."
    image = shaded(42, 42, shader)
    dot(image, *polar((21, 21), 360 * age, 20.4), "#")
    return image


def _alert() -> list[Picture]:
    mark = inked(grid("effects", "alert"))
    return [stamp(blank(8, 16), mark, 1, drop) for drop in (3, 0, 1, 2, 2, 2)]


def _ages(draw: Callable[[float], Picture], count: int) -> list[Picture]:
    return [draw(frame / count) for frame in range(count)]


def _effect(name: str, frames: list[Picture], fps: int, loop: bool = False) -> Sprite:
    return Sprite(f"fx.{name}", frames, fps, loop, (frames[0].width // 2, frames[0].height // 2))


def sprites() -> list[Sprite]:
    sparkle = [grid("effects", f"sparkle_{size}") for size in (1, 2, 3, 2, 1, 0)]
    star = [inked(grid("effects", f"star_{turn}"), "i") for turn in (0, 1, 2, 1)]
    debris = [turned(inked(grid("effects", "debris")), quarter) for quarter in range(4)]
    return [
        _effect("dust", _ages(lambda age: _cloud(8, age), 6), 16),
        _effect("puff", _ages(_puff, 7), 20),
        _effect("sparkle", sparkle, 18),
        _effect("spark", _ages(_spark, 5), 24),
        _effect("burst", _ages(_burst, 10), 24),
        _effect("ring", _ages(lambda age: _ring(36, age, "dD#"), 7), 26),
        _effect("star", star, 12, loop=True),
        _effect("debris", debris, 12, loop=True),
        _effect("shield", _ages(_shield, 12), 14, loop=True),
        _effect("alert", _alert(), 18),
        _effect("swipe", _ages(lambda age: crescent(40, 28, age, "47##"), 4), 24),
    ]
