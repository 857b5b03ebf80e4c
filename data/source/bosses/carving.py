"""Models a large figure as a field of heights, and lights it into a few colours.

Places are in pixels from the sprite's anchor, y down. A shape is a field of depths: how far each
pixel is inside it, which is negative outside.
"""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Place = tuple[float, float]
Ramp = Sequence[str]  # colours as RRGGBB, from dark to light

OUTLINE = "1d1128"
LIGHT = (-0.5, -0.66, 0.56)
EMPTY = -1000.0


def rgba(code: str) -> tuple[int, int, int, int]:
    return int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255


def smoothed(points: Sequence[Place], closed: bool = False) -> list[Place]:
    """Cuts every corner twice. A point that is given twice stays sharp."""
    result = list(points)
    for _ in range(2):
        pairs = zip(result, result[1:] + result[:1] * closed)
        cut = [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
               for a, b in pairs for share in (0.25, 0.75)]
        result = cut if closed else [result[0], *cut, result[-1]]
    return result


def spiral(centre: Place, radius: float, turns: float, way: int = 1) -> list[Place]:
    """From the outside in."""
    steps = round(turns * 16)
    spoke, points = complex(radius, 0), []
    for step in range(steps + 1):
        point = spoke * (1 - 0.88 * step / steps)
        points.append((centre[0] + way * point.real, centre[1] + point.imag))
        spoke *= complex(0.92388, 0.38268)
    return points


def shifted(field: Field, right: int, down: int) -> Field:
    return np.roll(field, (down, right), (0, 1))


class Carving:
    def __init__(self, left: int, top: int, right: int, bottom: int) -> None:
        self.anchor = (-left, -top)
        self.xs, self.ys = np.meshgrid(np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5)
        self.height: Field = np.full(self.xs.shape, EMPTY)
        self.tone: Field = np.zeros(self.xs.shape)  # added to the light
        self.ramps: list[Ramp] = []
        self.material = np.zeros(self.xs.shape, dtype=int)

    @property
    def solid(self) -> Mask:
        return self.height > EMPTY / 2

    def oval(self, centre: Place, across: float, down: float) -> Field:
        x, y = (self.xs - centre[0]) / across, (self.ys - centre[1]) / down
        return np.asarray((1 - np.sqrt(x * x + y * y)) * min(across, down))

    def stroke(self, points: Sequence[Place], first: float, last: float | None = None) -> Field:
        """A line whose radius runs from `first` to `last`."""
        radii = np.linspace(first, first if last is None else last, len(points))
        depth = np.full(self.xs.shape, EMPTY)
        for (ax, ay), (bx, by), start, end in zip(points, points[1:], radii, radii[1:]):
            x, y, dx, dy = self.xs - ax, self.ys - ay, bx - ax, by - ay
            share = np.clip((x * dx + y * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
            x, y = x - share * dx, y - share * dy
            depth = np.maximum(depth, start + (end - start) * share - np.sqrt(x * x + y * y))
        return depth

    def polygon(self, corners: Sequence[Place]) -> Field:
        ring = [*corners, corners[0]]
        inside = np.zeros(self.xs.shape, dtype=bool)
        for (ax, ay), (bx, by) in zip(ring, ring[1:]):
            if ay != by:
                crossing = ax + (self.ys - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.ys) != (by > self.ys)) & (self.xs < crossing)
        return np.asarray(self.stroke(ring, 0) * np.where(inside, -1, 1))

    def blob(self, corners: Sequence[Place]) -> Field:
        return self.polygon(smoothed(corners, closed=True))

    def noise(self, size: float, seed: int) -> Field:
        """Blotches between -1 and 1."""
        random = Random(seed)
        knots = np.array([random.uniform(-1, 1) for _ in range(32 * 32)]).reshape(32, 32)
        x, y = self.xs / size, self.ys / size
        column, line = np.floor(x).astype(int), np.floor(y).astype(int)
        upper, lower = (knots[row % 32, column % 32] * (1 - x + column)
                        + knots[row % 32, (column + 1) % 32] * (x - column)
                        for row in (line, line + 1))
        return np.asarray(upper * (1 - y + line) + lower * (y - line))

    def paint(self, where: Mask, ramp: Ramp) -> None:
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        self.material[where] = self.ramps.index(ramp)

    def add(self, shape: Field, ramp: Ramp, base: float, bevel: float, rise: float = 0.8) -> None:
        """A mass that stands on `base`, and is rounded for `bevel` pixels in from its edge."""
        from_flat = 1 - np.clip(shape / bevel, 0, 1)
        top = base + rise * bevel * np.sqrt(1 - from_flat * from_flat)
        shows = (shape > 0) & (top > self.height)
        self.height[shows] = top[shows]
        self.tone[shows] = 0
        self.paint(shows, ramp)

    def emboss(self, shape: Field, rise: float, bevel: float, ramp: Ramp | None = None) -> None:
        """Raises the surface that is there, or with a negative `rise` sinks it."""
        self.height += rise * np.clip(shape / bevel, 0, 1)
        if ramp:
            self.paint(shape > 0, ramp)

    def groove(self, points: Sequence[Place], first: float = 1.1, last: float | None = None,
               ramp: Ramp | None = None) -> None:
        shape = self.stroke(points, first, last)
        self.emboss(shape, -1.6, 1, ramp)
        self.tone[shape > 0] = 0.05 if ramp else -0.3

    def cut(self, shape: Field) -> None:
        self.height[shape > 0] = EMPTY

    def lit(self) -> Field:
        """From about 0 to 1. Higher parts cast short shadows."""
        height = np.where(self.solid, self.height, self.height[self.solid].min() - 2)
        across = np.clip(shifted(height, -1, 0) - shifted(height, 1, 0), -5, 5) / 2
        down = np.clip(shifted(height, 0, -1) - shifted(height, 0, 1), -5, 5) / 2
        facing = ((LIGHT[2] - across * LIGHT[0] - down * LIGHT[1])
                  / np.sqrt(1 + across * across + down * down))
        shaded = np.zeros(height.shape, dtype=bool)
        for step in range(1, 7):
            shaded |= shifted(height, (step + 1) // 2, step) > height + 1.3 * step + 1
        bounce = 0.22 * np.clip(across - 0.9, 0, 1) * ~shaded
        return np.asarray(0.2 + 0.7 * np.maximum(facing, -0.1) - 0.2 * shaded + bounce + self.tone)

    def picture(self, grain: float = 0.05) -> Image.Image:
        checks = (np.floor(self.xs) + np.floor(self.ys)) % 2 - 0.5
        light = self.lit() + grain * (self.noise(9, 1) + 0.5 * self.noise(2.5, 2) + 0.4 * checks)
        pixels = np.zeros((*light.shape, 4), dtype=np.uint8)
        solid = self.solid
        for axis in (0, 1):
            pixels[np.roll(solid, 1, axis) | np.roll(solid, -1, axis)] = rgba(OUTLINE)
        for index, ramp in enumerate(self.ramps):
            where = solid & (self.material == index)
            steps = np.clip((light[where] * len(ramp)).astype(int), 0, len(ramp) - 1)
            pixels[where] = np.array([rgba(code) for code in ramp], dtype=np.uint8)[steps]
        return Image.fromarray(pixels, "RGBA")

    def glow(self, strength: Field, colour: str) -> Image.Image:
        """Light, to be added to the picture in a few bands."""
        pixels = np.zeros((*strength.shape, 4), dtype=np.uint8)
        pixels[:] = rgba(colour)
        pixels[..., 3] = np.floor(np.clip(strength, 0, 1) * 6) * 30
        return Image.fromarray(pixels, "RGBA")
