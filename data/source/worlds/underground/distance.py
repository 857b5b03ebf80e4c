"""Haze, water, vapour and what drifts in the air."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from ..noise import noise
from ..picture import CLEAR, Colour, Picture, Point, Ramp, legend
from ..world import FRAME_COUNT
from .shapes import ball

SHIFTS = np.array([16, 8, 0])


def distant(picture: Picture, haze: Colour, share: float, scale: float = 1) -> Picture:
    """A smaller copy in the same colours, each moved `share` of the way to `haze`."""
    size = round(picture.width * scale), round(picture.height * scale)
    rgba = np.dstack([picture.pixels[..., None] >> SHIFTS & 255, picture.opaque * 255])
    whole = Image.frombytes("RGBA", (picture.width, picture.height),
                            rgba.astype(np.uint8).tobytes())
    small = np.array(whole.resize(size, Image.Resampling.BOX), dtype=int)
    palette = np.unique(picture.pixels[picture.opaque])[:, None] >> SHIFTS & 255
    nearest = abs(small[..., None, :3] - palette).sum(axis=3).argmin(axis=2)
    hazed = np.round(palette * (1 - share) + (haze >> SHIFTS & 255) * share).astype(int)
    copy = Picture(*size)
    copy.pixels[:] = np.where(small[..., 3] > 110, (hazed << SHIFTS).sum(axis=1)[nearest], CLEAR)
    return copy


def stand(layer: Picture, picture: Picture, x: float, foot: float) -> None:
    layer.paste(picture, round(x - picture.width / 2), round(foot - picture.height))


def reflect(layer: Picture, shore: int, water: Colour, seed: int) -> None:
    """Replaces all below the line `shore` with a dim, rippled image of what is above it."""
    start = shore - layer.top
    image = distant(layer, water, 0.45).pixels[start - 1::-1][:layer.height - start - 1]
    lines = slice(start, start + len(image))
    swell = noise(layer, 40, 1, seed) * (1 + (layer.ys - shore) / 30)
    columns = np.round(layer.xs + swell).astype(int)[lines] % layer.width
    layer.pixels[start:] = CLEAR
    layer.pixels[lines] = np.take_along_axis(image, columns, axis=1)


def plume(picture: Picture, path: tuple[Point, Point], radius: float, ramp: Ramp,
          frame: int = 0) -> None:
    """Puffs that swell along the path, and move up one place in a round of frames."""
    (x0, y0), (x1, y1) = path
    for puff in reversed(range(5)):
        along = (puff + frame / FRAME_COUNT) / 5
        size = radius * min(0.3 + along, (1 - along) * 4.5)
        x, y = x0 + (x1 - x0) * along ** 2, y0 + (y1 - y0) * along
        for dx, dy, share in ((0.5, -0.2, 0.7), (-0.55, 0.1, 0.65), (0, 0.15, 0.85)):
            ball(picture, (x + dx * size, y + dy * size, size * share, size * share * 0.85), ramp)


def motes(poses: Sequence[str], ramp: Ramp) -> list[Picture]:
    """The frames of a theme's air, from stamps of one size."""
    frames = [Picture(len(pose.split()[0]), len(pose.split())) for pose in poses]
    for frame, pose in zip(frames, poses):
        frame.stamp(0, 0, pose, legend(ramp))
    return frames
