"""The sleeping giant's head, modelled as a surface and then lit."""

import numpy as np

from ..common1.building import carve
from ..noise import facets, noise
from ..picture import Field, Picture, Ramp

TILT = 0.2  # radians
# Bumps and hollows of half the face: centre, radii and height. The face is 140 wide.
FEATURES = ((30, 4, 21, 13, -13), (30, 9, 16, 8, 12), (39, 36, 20, 17, 7), (12, 43, 7, 6, 10),
            (0, 41, 9, 8, 12), (9, 49, 4, 2.2, -7), (6, 62, 13, 4, 7), (0, 72, 16, 5, 10),
            (25, 65, 5, 5, -4), (0, 81, 14, 3.5, -3), (0, 93, 19, 11, 9), (0, 55, 2.5, 4, -2))


def _dome(across: Field, down: Field) -> Field:
    dome: Field = np.sqrt(np.maximum(1 - across ** 2 - down ** 2, 0))
    return dome


def head(ramp: Ramp, scale: float) -> Picture:
    """An old king, sunk to the beard. Takes seven tones or more."""
    picture = Picture(round(230 * scale), round(226 * scale))
    xs, ys = picture.xs / scale - 118, picture.ys / scale - 124
    along, down = xs * np.cos(TILT) + ys * np.sin(TILT), ys * np.cos(TILT) - xs * np.sin(TILT)
    side = abs(along)
    heights = _dome(side / (76 - np.maximum(down - 30, 0) * 0.1), (down - 8) / 106) * 52
    heights = np.maximum(heights, _locks(side, down))
    heights += _features(side, down) + _beard(side, down) * (heights > 0)
    heights = np.maximum(heights, _crown(along, down))
    broken = along * 0.7 - down + facets(picture, 14 * scale, 14 * scale, 2) * 9 > 138
    body = (heights > 1) & ~broken
    carve(picture, body, (heights + noise(picture, 4, 4, 1) * 0.3) * scale, ramp)
    lashes = (abs(side - 30) < 17) & (abs(down - 16 + (side - 30) ** 2 / 44) < 1.1 / scale)
    mouth = (side < 23) & (abs(down - 67 + side ** 2 / 190) < 1 / scale)
    picture.fill(lashes | mouth, ramp[0])
    picture.step(body & (abs(down + 30) < 4) & (side < 72), ramp, -2)
    jag = facets(picture, 40, 9 * scale, 5) * 2 + np.sin(down / 7) * 3
    crack = abs(along - 52 + down * 0.1 + jag)
    picture.step(body & (crack < 1) & (down < 50), ramp, -3)
    return picture


def _features(side: Field, down: Field) -> Field:
    nose = np.interp(down, (-12, 4, 40, 49), (0, 3, 15, 0))
    total: Field = nose * np.exp(-(side / np.interp(down, (0, 44), (6, 10))) ** 2)
    total += 5 * np.exp(-((down + 13 - (side - 32) ** 2 / 70) / 4.5) ** 2 - (side / 58) ** 8)
    for x, y, rx, ry, height in FEATURES:
        total += height * np.exp(-((side - x) / rx) ** 2 - ((down - y) / ry) ** 2)
    return total


def _locks(side: Field, down: Field) -> Field:
    """Long hair, which spreads as it falls."""
    reach = side - np.maximum(down, 0) * 0.08 + np.sin(down / 8) * 1.6
    mass = _dome(reach / 90, np.minimum(down + 30, 0) / 30)
    heights: Field = (mass * 26 + abs(np.sin(reach / 2.2)) * 2.5) * (mass > 0)
    return heights


def _beard(side: Field, down: Field) -> Field:
    below = down - np.interp(side, (0, 20, 34, 56, 74), (82, 80, 62, 52, 22))
    strands = abs(np.sin((side + np.sin(down / 5) * 1.6) / 2))
    droop = down - 55 - side ** 2 / 75
    moustache = _dome((side - 19) / 20, droop / 6.5) * (7 + np.sin(droop * 1.6))
    heights: Field = np.clip(below / 3, 0, 1) * (4 + strands * 2.4 + below * 0.3) + moustache
    return heights


def _crown(along: Field, down: Field) -> Field:
    """A studded band with points, round the dome of the hair."""
    line = down - along ** 2 / 700
    hair = _dome(along / 84, (down + 30) / 70)
    band = _dome(along / 88, np.zeros_like(along)) * 56 + 6
    points = -58 - abs(along % 40 - 20) * 2.5
    studs = _dome((along % 14 - 7) / 4.5, (line + 46) / 4.5) * 4 + (abs(line + 46) > 7) * 3
    heights: Field = np.where((line < -39) & (hair > 0), hair * 40 + abs(np.sin(along / 2.4)), 0)
    return np.where((line < -35) & (line > points) & (abs(along) < 84), band + studs, heights)
