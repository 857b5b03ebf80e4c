"""Masks, and ways to shade them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from ..brushes import Blob
from ..picture import Colour, Field, Mask, Picture, Ramp


def whole(picture: Picture) -> Mask:
    return np.ones(picture.pixels.shape, bool)


def box(picture: Picture, x: float, y: float, width: float, height: float) -> Mask:
    mask = picture.blank()
    mask.rect(x, y, width, height, 1)
    return mask.opaque


def reach(picture: Picture, blob: Blob) -> Field:
    """0 at the blob's centre and 1 on its edge."""
    x, y, rx, ry = blob
    result: Field = np.hypot(picture.across(x - 0.5) / rx, (picture.ys + 0.5 - y) / ry)
    return result


def arch_reach(picture: Picture, x: float, spring: float) -> Field:
    """The radius of the round arch through each pixel, whose sides drop from the line `spring`."""
    result: Field = np.hypot(picture.across(x - 0.5), np.minimum(picture.ys + 0.5 - spring, 0))
    return result


def bearing(picture: Picture, x: float, y: float) -> Field:
    """The turns clockwise from straight up, from -0.5 to 0.5."""
    result: Field = np.arctan2(picture.across(x - 0.5), y - picture.ys - 0.5) / (2 * np.pi)
    return result


def wash(picture: Picture, mask: Mask, ramp: Ramp, tones: Field) -> None:
    """Shades in bands whose borders are chequered."""
    picture.shade(mask, ramp, tones + (picture.xs + picture.ys) % 2 * 0.16 - 0.08)


def relight(picture: Picture, ramp: Ramp, steps: Field) -> None:
    """Moves every pixel of `ramp` along it."""
    tones = np.zeros(picture.pixels.shape)
    for tone, colour in enumerate(ramp):
        tones[picture.pixels == colour] = tone + 0.5
    wash(picture, tones > 0, ramp, tones + steps)


def lamplight(picture: Picture, lamps: Sequence[Blob]) -> Field:
    """1 at a lamp, falling to 0 at the edge of its blob."""
    light = np.zeros(picture.pixels.shape)
    for lamp in lamps:
        light += np.maximum(1 - reach(picture, lamp), 0) ** 1.5
    return light


def ball(picture: Picture, blob: Blob, ramp: Ramp) -> None:
    """A rounded form, lit from the upper right."""
    x, y, rx, ry = blob
    for tone, colour in enumerate(ramp):
        share = (tone / len(ramp)) ** 1.5
        picture.ellipse(x + rx * share * 0.5, y - ry * share * 0.6, rx * (1 - share * 0.9),
                        ry * (1 - share * 0.9), colour)


def turned(picture: Picture, x: float, profile: Sequence[tuple[float, float]], ramp: Ramp) -> Mask:
    """A form off a lathe. The profile is pairs of a line and a radius, from the top down."""
    lines, radii = zip(*profile)
    across = picture.across(x - 0.5) / np.maximum(np.interp(picture.ys, lines, radii), 0.01)
    mask: Mask = (abs(across) < 1) & (picture.ys >= lines[0]) & (picture.ys < lines[-1])
    wash(picture, mask, ramp, np.interp(across, (-1, -0.5, 0.45, 1), (0.1, 0.3, 0.92, 0.45))
         * len(ramp))
    return mask


@contextmanager
def outlined(picture: Picture, ink: Colour) -> Iterator[Picture]:
    """What is drawn on the picture that this gives is outlined, and then laid on `picture`."""
    part = picture.blank()
    yield part
    part.outline(ink)
    picture.paste(part)


def inked(picture: Picture, ink: Colour) -> Picture:
    picture.outline(ink)
    return picture


def mirrored(picture: Picture) -> Picture:
    copy = picture.blank()
    copy.pixels[:] = picture.pixels[:, ::-1]
    return copy
