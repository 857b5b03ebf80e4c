"""Haze, which turns a picture in full colour into part of a backdrop."""

from collections.abc import Mapping

import numpy as np

from ..picture import Colour, Field, Picture, Ramp

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47
HAZE_STEPS = 8


def dither(picture: Picture) -> Field:
    """An ordered pattern between -0.5 and 0.5."""
    pattern: Field = _BAYER[picture.ys.astype(int) % 4, picture.xs.astype(int) % 4]
    return pattern


def by_line(picture: Picture, values: Mapping[int, float]) -> Field:
    """Runs evenly between the values that are given for some lines."""
    field: Field = np.interp(picture.ys, list(values), list(values.values()))
    return field


def fade(picture: Picture, haze: Colour, shares: Mapping[int, float]) -> Picture:
    """Mixes in a share of haze that is given by line, in a few steps with dithered borders."""
    steps = np.floor(by_line(picture, shares) * HAZE_STEPS + 0.5 + dither(picture) * 0.5)
    faded = np.zeros_like(picture.pixels)
    for shift in (16, 8, 0):
        own = picture.pixels >> shift & 255
        faded |= (own + ((haze >> shift & 255) - own) * steps // HAZE_STEPS).astype(int) << shift
    picture.pixels = np.where(picture.opaque, faded, picture.pixels)
    return picture


def distant(picture: Picture, ramp: Ramp) -> Picture:
    """The picture at half its size, with its lights and darks in the tones of `ramp`."""
    small = Picture(picture.width // 2, picture.height // 2)
    light = sum((picture.pixels >> shift & 255) * weight
                for shift, weight in ((16, 3), (8, 6), (0, 1)))
    blocks = (small.height, 2, small.width, 2)
    covered = picture.opaque.reshape(blocks).sum(axis=(1, 3))
    mean = np.reshape(light, blocks).sum(axis=(1, 3)) / np.maximum(covered, 1) / 2560
    small.shade(covered >= 2, ramp, mean * len(ramp))
    return small
