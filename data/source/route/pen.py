"""Draws a small picture out of outlined, shaded solids, lit from above and to the right.

A shape is a mask, so `&`, `|` and `~` combine them. The origin is where the picture stands, and y
is up.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from actors.sprite import Sprite

from .palette import INK, Colour, Ramp

Mask = NDArray[np.bool_]
Field = NDArray[Any]
Place = tuple[float, float]


def shifted(mask: Mask, right: int, down: int) -> Mask:
    margin = max(abs(right), abs(down))
    height, width = mask.shape
    top, left = margin - down, margin - right
    return np.pad(mask, margin)[top:top + height, left:left + width]


def grown(mask: Mask, by: int = 1) -> Mask:
    for _ in range(by):
        mask = (mask | shifted(mask, 1, 0) | shifted(mask, -1, 0)
                | shifted(mask, 0, 1) | shifted(mask, 0, -1))
    return mask


def around(x: float, y: float, radius: float, turns: float) -> Place:
    """Clockwise from the top."""
    return x + radius * math.sin(math.tau * turns), y + radius * math.cos(math.tau * turns)


def wave(turns: float) -> float:
    return math.sin(math.tau * turns)


class Pen:
    def __init__(self, width: int = 112, height: int = 112, below: int = 12) -> None:
        self.origin = width // 2, height - below
        self.pixels = np.zeros((height, width, 4), np.uint8)
        lines, columns = np.indices((height, width))
        self.x: Field = columns - self.origin[0]
        self.y: Field = self.origin[1] - 1 - lines

    def box(self, left: float, bottom: float, right: float, top: float) -> Mask:
        mask: Mask = (self.x >= left) & (self.x < right) & (self.y >= bottom) & (self.y < top)
        return mask

    def oval(self, x: float, y: float, across: float, up: float = 0) -> Mask:
        mask: Mask = (((self.x + 0.5 - x) / across) ** 2
                      + ((self.y + 0.5 - y) / (up or across)) ** 2 <= 1)
        return mask

    def ring(self, x: float, y: float, radius: float, thickness: float) -> Mask:
        return self.oval(x, y, radius) & ~self.oval(x, y, radius - thickness)

    def arch(self, x: float, bottom: float, half: float, top: float) -> Mask:
        crown: Mask = self.oval(x, top - half, half) & (self.y >= bottom)
        return crown | self.box(x - half, bottom, x + half, top - half)

    def _trace(self, numbers: tuple[float, ...], width: int) -> Mask:
        image = Image.new("1", (self.pixels.shape[1], self.pixels.shape[0]))
        points = [(round(self.origin[0] + x), round(self.origin[1] - 1 - y))
                  for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if width:
            ImageDraw.Draw(image).line(points, 1, width)
        else:
            ImageDraw.Draw(image).polygon(points, 1)
        return np.array(image)

    def poly(self, *numbers: float) -> Mask:
        """The corners, as x, y, x, y and so on."""
        return self._trace(numbers, 0)

    def line(self, *numbers: float, width: int = 1) -> Mask:
        return self._trace(numbers, width)

    def peak(self, x: float, bottom: float, half: float, top: float) -> Mask:
        reach = half * (top - self.y) / (top - bottom)
        mask: Mask = (self.y >= bottom) & (abs(self.x + 0.5 - x) <= reach)
        return mask

    def courses(self, length: int = 7, height: int = 4) -> Mask:
        """The joints of a wall."""
        stagger = self.y // height * (length // 2 + 1)
        mask: Mask = (((self.y % height == 0) & ((self.x + stagger) % 11 > 1))
                      | ((self.x + stagger) % length == 0))
        return mask

    def flat(self, mask: Mask, colour: Colour, alpha: int = 255) -> None:
        self.pixels[mask] = (*colour, alpha)

    def inked(self, mask: Mask, colour: Colour, ink: Colour = INK) -> None:
        self.flat(grown(mask), ink)
        self.flat(mask, colour)

    def solid(self, mask: Mask, ramp: Ramp, lines: Mask | None = None, ink: Colour = INK) -> None:
        """Each line of it is shaded as if round. `lines` are a tone darker than where they lie."""
        before = np.cumsum(mask, axis=1)
        share = before / np.maximum(before[:, -1:], 1) + (self.x + self.y) % 2 * 0.05
        tone = np.digitize(share, (0.3, 0.8))
        tone[~shifted(mask, 0, 1)] = 2
        if lines is not None:
            tone = np.where(lines, np.where(tone > 0, tone - 1, 3), tone)
        deep = tuple((shade * 2 + dark) // 3 for shade, dark in zip(ramp[0], INK))
        self.flat(grown(mask), ink)
        self.pixels[mask] = np.array([(*colour, 255) for colour in (*ramp, deep)])[tone[mask]]

    def ball(self, x: float, y: float, across: float, up: float, ramp: Ramp) -> None:
        """With no outline, so that several make one mass."""
        whole = self.oval(x, y, across, up)
        self.flat(whole, ramp[0])
        self.flat(whole & self.oval(x + across / 5, y + up / 3, across, up), ramp[1])
        self.flat(whole & self.oval(x + across / 3, y + up / 2, across / 2, up / 2.4), ramp[2])

    def puffs(self, ramp: Ramp, *balls: tuple[float, float, float], ink: Colour = INK) -> None:
        for x, y, radius in balls:
            self.flat(grown(self.oval(x, y, radius, radius * 0.85)), ink)
        for x, y, radius in balls:
            self.ball(x, y, radius, radius * 0.85, ramp)

    def shadow(self, half: float) -> None:
        self.flat(self.oval(-half / 6, 0, half, max(2, half / 7)), (88, 56, 84), 70)

    def image(self) -> Image.Image:
        return Image.fromarray(self.pixels)


# Draws one frame, given how far through its loop it is, from 0 to 1.
Drawing = Callable[[Pen, float], None]


def animate(name: str, drawing: Drawing, frames: int = 1, fps: int = 6) -> Sprite:
    """Cut down to what is drawn, and anchored at the pen's origin."""
    pens = [Pen(160, 128, 24) for _ in range(frames)]
    for index, pen in enumerate(pens):
        drawing(pen, index / frames)
    lines, columns = np.nonzero(sum(pen.pixels[..., 3] > 0 for pen in pens))
    box = int(columns.min()), int(lines.min()), int(columns.max()) + 1, int(lines.max()) + 1
    x, y = pens[0].origin
    return Sprite(name, [pen.image().crop(box) for pen in pens], fps,
                  anchor=(x - box[0], y - box[1]))
