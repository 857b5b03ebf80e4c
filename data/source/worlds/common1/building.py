"""Walls, towers, arches, roofs, cloth and fire."""

import math
from collections.abc import Sequence

import numpy as np

from ..brushes import arch, block, brickwork, cylinder, emboss
from ..noise import noise
from ..picture import Colour, Field, Mask, Picture, Point, Ramp
from .colours import dither
from .plants import sway

Box = tuple[int, int, int, int]  # left, top, width, height
FIRE = (0x8A3C2A, 0xE08434, 0xFFC85C, 0xFFF4C8)


def wall(picture: Picture, box: Box, ramp: Ramp, tone: int, brick: tuple[int, int]) -> None:
    x, y, width, height = box
    part = Picture(width + 2, height + 1)
    part.rect(1, 1, width, height, ramp[tone])
    brickwork(part, part.opaque, ramp, brick, x + y)
    emboss(part, ramp, 3)
    picture.paste(part, x - 1, y - 1)


def tower(picture: Picture, x: float, lines: tuple[int, int], radii: Point, ramp: Ramp,
          course: int) -> None:
    """Round, and tapering between two lines. Its stones narrow towards each side."""
    part = picture.blank()
    share = (part.ys - lines[0]) / (lines[1] - lines[0])
    across = part.across(x - 0.5) / np.interp(share, (0, 1), radii)
    body = (share >= 0) & (share < 1) & (abs(across) < 1)
    turn = np.arcsin(np.clip(across, -1, 1)) * radii[1] / (course * 2) + part.ys // course % 2 / 2
    lot = np.sin(turn // 1 * 12.9 + part.ys // course * 78.2)
    part.shade(body, ramp[1:], (1 - abs(across - 0.45) / 1.5) * (len(ramp) - 1.4) + lot * 0.35)
    joint = (part.ys % course == 0) | (turn // 1 != np.roll(turn // 1, 1, 1))
    part.step(body & joint & (lot > -0.5), ramp, -1)
    picture.paste(part)


def archway(picture: Picture, box: Box, ring: int, ramp: Ramp, inside: Colour) -> None:
    """An opening in a ring of wedges. Takes three tones."""
    x, y, width, height = box
    part = Picture(width + 2 * ring, height + ring)
    arch(part, 0, 0, part.width, part.height, ramp[1])
    middle = part.width / 2
    wedge = np.where(part.ys < middle, np.arctan2(middle - part.ys, part.xs + 0.5 - middle) / np.pi
                     * (width // (ring + 3) * 2 + 3), part.ys / (ring + 2)) // 1
    part.fill(part.opaque & (wedge % 3 == 1), ramp[2])
    part.fill(part.opaque & ((wedge != np.roll(wedge, 1, 0)) | (wedge != np.roll(wedge, 1, 1))),
              ramp[0])
    picture.paste(part, x - ring, y - ring)
    arch(picture, x, y, width, height, inside)


def cornice(picture: Picture, x: int, y: int, width: int, ramp: Ramp) -> None:
    """Seven lines deep, with dentils. Takes four tones."""
    picture.rect(x + 2, y + 4, width - 4, 3, ramp[0])
    for left in range(x + 3, x + width - 4, 5):
        picture.rect(left, y + 4, 3, 2, ramp[2])
    block(picture, x, y, width, 4, ramp[1:])


def battlements(picture: Picture, x: int, y: int, width: int, size: int, ramp: Ramp) -> None:
    """Merlons that stand on the line `y`. Takes three tones."""
    count = max(round((width / size + 0.6) / 1.6), 2)
    for i in range(count):
        block(picture, x + round(i * (width - size) / (count - 1)), y - size, size, size + 1, ramp)


def pillar(picture: Picture, box: Box, ramp: Ramp) -> None:
    """Fluted, with a capital and a base. Takes four tones."""
    x, y, width, height = box
    cylinder(picture, x, y, width, height, ramp)
    for flute in range(2, width - 1, 3):
        picture.rect(x + flute, y, 1, height, ramp[min(flute * 4 // width, 2)])
    for line, grow in ((y, 3), (y + 3, 1), (y + height - 6, 1), (y + height - 3, 3)):
        block(picture, x - grow, line, width + 2 * grow, 3, (ramp[0], *ramp[2:]))


def roof(picture: Picture, corners: Sequence[Point], ramp: Ramp) -> None:
    """Scalloped tiles. Takes four tones."""
    part = picture.blank()
    part.polygon(corners, ramp[2])
    along = (part.xs + part.ys // 4 % 2 * 3) % 6
    part.step(noise(part, 6, 4, 2) > 0.45, ramp, 1)
    part.step((part.ys % 4 == 3) & (along > 0) | (part.ys % 4 > 0) & (along == 0), ramp, -1)
    emboss(part, ramp)
    part.fill(part.edge(0, 1), ramp[0])
    picture.paste(part)


def vessel(picture: Picture, x: int, y: int, widths: Sequence[int], ramp: Ramp) -> None:
    """Something turned on a wheel, with a width for each line."""
    for line, width in enumerate(widths):
        cylinder(picture, x - width // 2, y + line, width, 1, ramp)


def carve(picture: Picture, body: Mask, heights: Field, ramp: Ramp) -> None:
    """Shades a surface that stands `heights` pixels out of the picture."""
    down, across = np.gradient(heights)
    light = (down * 0.62 - across * 0.52 + 0.58) / np.sqrt(down ** 2 + across ** 2 + 1)
    picture.shade(body, ramp, (light * 0.72 + 0.26) * len(ramp) + dither(picture) * 0.5)


def flame(picture: Picture, x: float, y: float, size: float, frame: int,
          ramp: Ramp = FIRE) -> None:
    """Three tongues that stand on a point, `size` pixels tall at most."""
    for tone, scale in ((1, 1), (2, 0.72), (3, 0.4)):
        for side in (-1, 1, 0):
            wave = sway(frame, side * 2.2)
            height = size * scale * (0.86 - abs(side) * 0.26 + wave * 0.14)
            for line in range(math.ceil(height)):
                share = line / height
                middle = (x + side * size * scale * 0.17
                          + sway(frame, side - share * 5) * share * size * 0.09)
                picture.ellipse(middle, y - line - 0.5,
                                size * scale * 0.19 * math.sin(0.8 + share * 2.3) + 0.2, 0.5,
                                ramp[tone])


def streamer(picture: Picture, box: Box, frame: int, ramp: Ramp) -> None:
    """A tapering flag that flies left from the box's corner. Takes three tones."""
    x, y, length, breadth = box
    for i in range(length):
        phase = -i / length * 8
        half = breadth / 2 * (1 - i / length)
        picture.rect(x - i, y + breadth / 2 - half + sway(frame, phase) * i / length * 2.5, 1,
                     max(round(half * 2), 1), ramp[1 + round(sway(frame, phase + 1.5))])
