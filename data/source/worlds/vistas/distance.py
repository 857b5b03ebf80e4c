"""Skies, far hills, and the light and haze that set a layer back."""

from collections.abc import Sequence

import numpy as np

from ..common1.colours import fog, graded, mix, tint
from ..common1.landscape import sky, streaks, swell
from ..noise import noise
from ..picture import Colour, Field, Picture, Point, Ramp
from .season import Aspect


def cropped(picture: Picture) -> Picture:
    """Without the clear lines at its top, or the repeats of its last line."""
    first = int(np.argmax(picture.opaque.any(axis=1)))
    last = int(np.nonzero((picture.pixels != picture.pixels[-1]).any(axis=1))[0][-1]) + 1
    part = Picture(picture.width, last + 1 - first, picture.top + first, picture.wraps)
    part.paste(picture)
    return part


def light(picture: Picture, colour: Colour) -> None:
    """Shows what is drawn as it looks by a light of `colour`."""
    lit = sum((picture.pixels >> shift & 255) * (colour >> shift & 255) // 255 << shift
              for shift in (16, 8, 0))
    picture.pixels = np.where(picture.opaque, lit, picture.pixels)


def recede(picture: Picture, haze: Colour, share: float, foot: int, depth: int = 40) -> None:
    """Hazes a picture, and loses it in mist from the line `foot` down."""
    tint(picture, haze, share)
    fog(picture, haze, foot, foot + depth, foot)


def sunlit(stops: Ramp, horizon: int, sun: Point, radius: int) -> Picture:
    """A sky through five colours, with the sun in a halo."""
    ramp = graded(stops, 4)
    picture = sky(ramp, horizon, sun, 4)
    picture.ellipse(*sun, radius + 5, radius + 5, ramp[-1])
    picture.ellipse(*sun, radius, radius, mix(ramp[-1], 0xFFFFFF, 0.7))
    return picture


def wisps(picture: Picture, lines: Sequence[int], ramp: Ramp, slant: float = 0) -> None:
    """Lays thin cloud over a sky. Takes three tones."""
    clouds = picture.blank()
    streaks(clouds, lines, ramp, slant)
    picture.paste(clouds)


def hill(layer: Picture, line: int, phase: float, colour: Colour, rim: Colour) -> Field:
    """One flat range with the light on its slopes. Returns its `swell`."""
    depth = swell(layer, line, ((2, 11, phase), (5, 5, phase * 2), (11, 1.2, 0)))
    layer.fill(depth > 0, colour)
    layer.fill((depth > 0) & ~layer.moved(depth > 0, -8, 2), rim)
    return depth


def lawn(layer: Picture, depth: Field, season: Aspect) -> None:
    """Grass or snow below a `swell`, palest at its brow."""
    layer.shade(depth > 0, season.grass, 3.3 - depth / 20 + noise(layer, 44, 2.5, 3) * 0.6)


def birds(picture: Picture, x: int, y: int, colour: Colour) -> None:
    for i in range(-3, 4):
        picture.stamp(x + abs(i) * 9 + i % 2, y + i * 4, "xx.xx ..x..", {"x": colour})
