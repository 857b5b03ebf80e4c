"""What grows in the mine and what the miners left, for props and walls alike."""

import math
from collections.abc import Sequence

import numpy as np

from ..brushes import crystal, limb
from ..picture import CLEAR, Picture, Point, Ramp, legend
from .palette import IRON, LAMP, TIMBER


def cluster(picture: Picture, foot: Point, size: float, ramp: Ramp) -> None:
    """Crystals fanning from one root, the tallest `size` long."""
    x, y = foot
    for lean, height, radius in ((-0.3, 0.72, 0.11), (0.36, 0.64, 0.11), (0.06, 1, 0.15),
                                 (-0.44, 0.34, 0.085), (0.46, 0.28, 0.08), (-0.1, 0.4, 0.1)):
        crystal(picture, (x + lean * size * 0.3, y + 2), (x + lean * size, y - height * size),
                max(radius * size, 1.8), ramp)


def mushroom(picture: Picture, foot: Point, head: Point, radius: float, ramp: Ramp) -> None:
    """A tall bell with glowing gills. Takes five tones."""
    x, y = head
    picture.ellipse(x, y, radius, radius * 0.25 + 0.5, ramp[3])
    limb(picture, [foot, (foot[0], (foot[1] + y) / 2), head],
         (radius * 0.26 + 0.6, radius * 0.14 + 0.6), ramp[1:4])
    cap = picture.blank()
    for tone in range(3):
        size = radius * (1 - tone * 0.2)
        cap.ellipse(x + tone * radius * 0.11, y - tone * radius * 0.19, size, size * 0.95,
                    ramp[tone])
    cap.rect(x - radius - 1, y, radius * 2 + 3, radius + 1, CLEAR)
    for dx, dy in ((-0.5, 0.3), (0.05, 0.65), (0.55, 0.3)):
        cap.ellipse(x + dx * radius, y - dy * radius, radius * 0.1 + 0.4, radius * 0.07 + 0.4,
                    ramp[4])
    picture.paste(cap)


def timber(picture: Picture, ends: Sequence[Point], width: int) -> None:
    """A squared beam, with grain along it and a dark line round it."""
    beam = picture.blank()
    beam.line(ends, TIMBER[2], width)
    (x0, y0), (x1, y1) = ends
    for start, stop, offset in ((0.1, 0.35, 1), (0.45, 0.6, 2), (0.7, 0.92, 1)):
        beam.line([(x0 + (x1 - x0) * t + offset, y0 + (y1 - y0) * t + offset)
                   for t in (start, stop)], TIMBER[1])
    beam.fill(beam.edge(1, 0) | beam.edge(0, -1), TIMBER[3])
    beam.outline(TIMBER[0])
    picture.paste(beam)


def bolt_plate(picture: Picture, x: int, y: int) -> None:
    picture.stamp(x, y, "122222 131131 111111 000000", legend(IRON))


def safety_lamp(picture: Picture, x: int, y: int, frame: int = 0) -> None:
    colours = legend(IRON) | legend(LAMP, "abc")
    picture.stamp(x, y, """...2... ..121.. .11232. 0111220 0aabaa0 0abbba0 0abbba0 0aabaa0
                           0112320 .00000.""", colours)
    picture.stamp(x + 2, y + 4, (".c. .c. ccc", "... .cc .cc", ".c. ccc ccc", "... cc. cc.")[frame],
                  colours)


def wheel(picture: Picture, centre: Point, radius: int, turn: float, ramp: Ramp) -> None:
    """A winding wheel with six spokes, `turn` of the way to its next likeness."""
    x, y = centre
    rim = picture.blank()
    rim.ellipse(x, y, radius, radius, ramp[1])
    rim.ellipse(x - 0.5, y + 0.5, radius - 0.7, radius - 0.7, ramp[0])
    rim.ellipse(x, y, radius - 3, radius - 3, CLEAR)
    for spoke in range(6):
        angle = (spoke + turn) * math.tau / 6
        rim.line([(x - 0.5, y - 0.5), (x - 0.5 + math.cos(angle) * (radius - 2),
                                       y - 0.5 + math.sin(angle) * (radius - 2))], ramp[0])
    rim.ellipse(x, y, 2.5, 2.5, ramp[1])
    picture.paste(rim)


def ammonite(picture: Picture, centre: Point, radius: float, ramp: Ramp) -> None:
    """A ribbed spiral shell. Takes four tones."""
    dx, dy = picture.xs - centre[0], picture.ys - centre[1]
    reach, turn = np.hypot(dx, dy) + 0.01, np.arctan2(dx, dy) / math.tau % 1
    whorl = np.log2(reach / radius / 0.75) - (1 - turn) + 1
    shell = whorl < 1
    ribs = (turn * np.where(whorl > 0, 22, 11) + whorl * 0.6) % 1 < 0.3
    picture.shade(shell, ramp, 2.5 + (dx - dy) / radius * 0.7 - ribs)
    picture.fill(shell & (whorl % 1 * reach < 1.5), ramp[0])
