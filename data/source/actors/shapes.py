"""Brushes for figures too large for a grid, which are built up from balls and polygons."""

from collections.abc import Sequence

from PIL import ImageDraw

from .paint import Picture, ball, blank, clipped, overlay, stamp
from .palette import COLOURS
from .sprite import Pixel

Bounds = tuple[int, int, int, int]  # left, top, width and height


def lay(image: Picture, part: Picture, x: int, y: int, seam: str = "k") -> None:
    """Adds `part` to a figure, with a line of `seam` where it covers something."""
    overlay(image, stamp(blank(*image.size), part, x, y), seam)


def oval(image: Picture, bounds: Bounds, ramp: str, seam: str = ".") -> None:
    x, y, width, height = bounds
    lay(image, ball(width, height, ramp), x, y, seam)


def marking(image: Picture, bounds: Bounds, ramp: str) -> None:
    """An oval that colours the figure and leaves its outline as it is."""
    patch = blank(*image.size)
    oval(patch, bounds, ramp)
    stamp(image, clipped(patch, image))


def polygon(image: Picture, corners: Sequence[Pixel], key: str, seam: str = ".") -> None:
    part = blank(*image.size)
    ImageDraw.Draw(part).polygon(list(corners), fill=COLOURS[key])
    overlay(image, part, seam)
