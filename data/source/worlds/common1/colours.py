"""Ramps, haze and dither."""

from collections.abc import Sequence

import numpy as np

from ..noise import noise
from ..picture import Colour, Field, Picture, Ramp

_SHIFTS = (16, 8, 0)
_BAYER = np.array(((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))) / 16 - 0.47


def mix(first: Colour, second: Colour, share: float) -> Colour:
    return sum(round((first >> shift & 255) * (1 - share) + (second >> shift & 255) * share)
               << shift for shift in _SHIFTS)


def graded(stops: Ramp, steps: int) -> Ramp:
    """A longer ramp that takes `steps` tones from each stop to the next."""
    return [*(mix(low, high, step / steps) for low, high in zip(stops, stops[1:])
              for step in range(steps)), stops[-1]]


def dither(picture: Picture) -> Field:
    """An ordered pattern between -0.5 and 0.5, to add to tones."""
    pattern: Field = _BAYER[picture.ys.astype(int) % 4, picture.xs.astype(int) % 4]
    return pattern


def tint(picture: Picture, colour: Colour, share: Field | float) -> None:
    """Moves what is drawn towards `colour`. A share with few values keeps the palette small."""
    mixed = sum(np.rint((picture.pixels >> shift & 255) * (1 - share)
                        + (colour >> shift & 255) * share).astype(np.int32) << shift
                for shift in _SHIFTS)
    picture.pixels = np.where(picture.opaque, mixed, picture.pixels)


def hazed(picture: Picture, haze: Colour, share: float) -> Picture:
    copy = picture.blank()
    copy.paste(picture)
    tint(copy, haze, share)
    return copy


def fog(picture: Picture, haze: Colour, start: int, end: int, seed: int) -> None:
    """Between two lines everything fades to `haze`, in four streaky bands."""
    level = picture.ys + noise(picture, 50, 2.5, seed) * 3 + noise(picture, 140, 40, seed + 1) * 7
    bands = np.floor((level - start) / (end - start) * 3 + 1 + dither(picture) * 0.3)
    tint(picture, haze, np.clip(bands, 0, 4) / 4)
    picture.rect(0, picture.top + picture.height - 1, picture.width, 1, haze)


def shrunk(picture: Picture, divisor: int) -> Picture:
    """Each block becomes its pixel of middling brightness, so no new colour appears."""
    small = Picture(picture.width // divisor, picture.height // divisor)
    blocks = np.dstack([picture.pixels[y::divisor, x::divisor][:small.height, :small.width]
                        for y in range(divisor) for x in range(divisor)])
    order = np.argsort(sum(blocks >> shift & 255 for shift in _SHIFTS), kind="stable")
    middle = divisor * divisor // 2
    small.pixels = np.take_along_axis(blocks, order[..., middle:middle + 1], 2)[..., 0]
    return small


def recoloured(picture: Picture, old: Sequence[Colour], new: Sequence[Colour]) -> Picture:
    copy = picture.blank()
    copy.paste(picture)
    for before, after in zip(old, new, strict=True):
        copy.fill(picture.pixels == before, after)
    return copy
