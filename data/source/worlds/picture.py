"""A pixel canvas with no blending: every pixel is one palette colour, or clear."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from png_file import save_png

Colour = int  # 0xRRGGBB
Ramp = Sequence[Colour]  # darkest first
Point = tuple[float, float]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

CLEAR = 0  # No palette holds pure black.


def tone_of(ramp: Ramp, tone: float) -> Colour:
    return ramp[min(max(int(tone), 0), len(ramp) - 1)]


class Picture:
    """Lines are numbered from `top`. One that `wraps` joins its left edge to its right."""

    def __init__(self, width: int, height: int, top: int = 0, wraps: bool = False) -> None:
        self.width, self.height, self.top, self.wraps = width, height, top, wraps
        self.pixels = np.zeros((height, width), np.int32)

    @property
    def xs(self) -> Field:
        return np.broadcast_to(np.arange(self.width, dtype=float), self.pixels.shape)

    @property
    def ys(self) -> Field:
        lines = np.arange(self.height, dtype=float)[:, None] + self.top
        return np.broadcast_to(lines, self.pixels.shape)

    @property
    def opaque(self) -> Mask:
        return self.pixels > CLEAR

    def blank(self) -> "Picture":
        return Picture(self.width, self.height, self.top, self.wraps)

    def across(self, x: float) -> Field:
        """How far right of `x` each pixel is, by the shorter way round."""
        if self.wraps:
            return (self.xs - x + self.width / 2) % self.width - self.width / 2
        return self.xs - x

    def coloured(self, *colours: Colour) -> Mask:
        return np.isin(self.pixels, colours)

    def moved(self, mask: Mask, dx: int, dy: int) -> Mask:
        """`mask` shifted. What enters at a border repeats that border."""
        lines = np.clip(np.arange(self.height) - dy, 0, self.height - 1)
        columns = np.arange(self.width) - dx
        return np.take(mask[lines], columns, axis=1, mode="wrap" if self.wraps else "clip")

    def edge(self, dx: int, dy: int) -> Mask:
        """The opaque pixels that have a clear one `dx`, `dy` away."""
        return self.opaque & ~self.moved(self.opaque, -dx, -dy)

    def fill(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = colour

    def shade(self, mask: Mask, ramp: Ramp, tones: Field) -> None:
        self.pixels[mask] = np.array(ramp)[np.clip(tones, 0, len(ramp) - 1).astype(int)][mask]

    def step(self, mask: Mask, ramp: Ramp, steps: int) -> None:
        """Lightens or darkens the masked pixels that belong to `ramp`, staying on it."""
        before = self.pixels.copy()
        for tone, colour in enumerate(ramp):
            self.pixels[mask & (before == colour)] = tone_of(ramp, tone + steps)

    def outline(self, colour: Colour) -> None:
        near = [self.moved(self.opaque, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))]
        self.fill(np.logical_or.reduce(near) & ~self.opaque, colour)

    def rect(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        left, line = math.floor(x), math.floor(y) - self.top
        lines = slice(max(line, 0), max(line + int(height), 0))
        if self.wraps:
            left %= self.width
            self.pixels[lines, :max(left + int(width) - self.width, 0)] = colour
        self.pixels[lines, max(left, 0):max(left + int(width), 0)] = colour

    def dot(self, x: float, y: float, colour: Colour) -> None:
        self.rect(x, y, 1, 1, colour)

    def line(self, points: Sequence[Point], colour: Colour, thickness: int = 1) -> None:
        for (x0, y0), (x1, y1) in zip(points, points[1:]):
            count = max(math.ceil(max(abs(x1 - x0), abs(y1 - y0))), 1)
            for i in range(count + 1):
                x, y = x0 + (x1 - x0) * i / count, y0 + (y1 - y0) * i / count
                self.rect(x + 0.5, y + 0.5, thickness, thickness, colour)

    def ellipse(self, x: float, y: float, rx: float, ry: float, colour: Colour) -> None:
        for line in range(math.floor(y - ry), math.ceil(y + ry)):
            half = rx * math.sqrt(max(1 - ((line + 0.5 - y) / ry) ** 2, 0))
            self._span(x - half, x + half, line, colour)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        sides = list(zip(points, [*points[1:], points[0]]))
        heights = [y for _, y in points]
        for line in range(math.floor(min(heights)), math.ceil(max(heights))):
            y = line + 0.5
            cuts = sorted(x0 + (x1 - x0) * (y - y0) / (y1 - y0)
                          for (x0, y0), (x1, y1) in sides if (y0 <= y) != (y1 <= y))
            for left, right in zip(cuts[::2], cuts[1::2]):
                self._span(left, right, line, colour)

    def stamp(self, x: float, y: float, art: str, legend: Mapping[str, Colour]) -> None:
        """Draws `art`, whose words are lines of pixels. Letters not in `legend` are skipped."""
        for line, word in enumerate(art.split()):
            for column, letter in enumerate(word):
                if letter in legend:
                    self.dot(x + column, y + line, legend[letter])

    def paste(self, other: "Picture", x: int = 0, y: int = 0) -> None:
        lines, columns = np.nonzero(other.pixels)
        colours = other.pixels[lines, columns]
        lines, columns = lines + y + other.top - self.top, columns + x
        if self.wraps:
            columns %= self.width
        inside = (lines >= 0) & (lines < self.height) & (columns >= 0) & (columns < self.width)
        self.pixels[lines[inside], columns[inside]] = colours[inside]

    def overlay(self, other: "Picture") -> None:
        """Pastes a picture of the same size, but only on to what is already drawn."""
        both = self.opaque & other.opaque
        self.pixels[both] = other.pixels[both]

    def image(self) -> Image.Image:
        channels = [self.pixels >> 16, self.pixels >> 8, self.pixels, self.opaque * 255]
        rgba = np.dstack(channels).astype(np.uint8).tobytes()
        return Image.frombytes("RGBA", (self.width, self.height), rgba)

    def save(self, path: Path) -> None:
        save_png(self.image(), path)

    def _span(self, left: float, right: float, line: int, colour: Colour) -> None:
        start = math.floor(left + 0.5)
        self.rect(start, line, math.floor(right + 0.5) - start, 1, colour)


def legend(ramp: Ramp, letters: str = "0123456789") -> dict[str, Colour]:
    """Names the tones of a ramp, darkest first, for `Picture.stamp`."""
    return dict(zip(letters, ramp))
