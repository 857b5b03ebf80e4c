"""Brushes for figures too large for a grid, which are built up from balls and polygons."""

from collections.abc import Sequence

from PIL import ImageDraw

from .paint import Picture, Point, ball, blank, clipped, line, overlay, polar, recoloured, stamp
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


def limb(image: Picture, joints: Sequence[Point], key: str, width: int = 2) -> None:
    """A line that is `width` pixels from side to side."""
    for beside in range(width):
        line(image, [(x + beside, y) for x, y in joints], key)


def flushed(image: Picture) -> Picture:
    """With its reds a step lighter, as every enemy flashes before it attacks."""
    return recoloured(image, "stuv", "uvw#")


def daze(image: Picture, centre: Pixel, frame: int) -> None:
    """Three stars that circle a head once in twelve frames."""
    for star in range(3):
        x, y = polar((0, 0), frame * 30 + star * 120, 8)
        x, y = centre[0] + x, centre[1] + y / 3
        line(image, [(x - 1, y), (x + 1, y)], "l")
        line(image, [(x, y - 1), (x, y + 1)], "m")
