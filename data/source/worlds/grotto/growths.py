"""What glows in the grotto, for props, walls and backdrop alike."""

import math
from random import Random

import numpy as np

from ..brushes import boulder, crystal, curve
from ..mine.fixtures import cluster
from ..noise import facets
from ..picture import Picture, Point, Ramp, legend
from ..underground.shapes import bearing, outlined, reach, wash
from .palette import BASALT, ROSE, WORM

# How far out the break in a geode reaches, all the way round from the bottom.
BREAK = (0.98, 1.02, 0.9, 1, 0.8, 0.9, 1.04, 0.84, 0.98, 0.88, 1.03, 0.98)


def thread(picture: Picture, x: float, y: float, length: int, phase: int = 0) -> None:
    """A glow-worm's line, beaded with light."""
    picture.rect(x, y, 1, length, WORM[0])
    for bead in range(3 + phase % 4, length - 2, 5):
        picture.dot(x, y + bead, WORM[1 + (bead * 2 > length)])
    picture.stamp(x - 1, y + length - 1, ".3. 141 .1." if phase % 4 < 2 else ".2. 030 .0.",
                  legend(WORM))


def fern(picture: Picture, foot: Point, size: float, ramp: Ramp) -> None:
    """Takes four tones, the last for the tips."""
    x, y = foot
    for lean, height in ((-0.25, 1), (0.35, 0.9), (-0.7, 0.55), (0.72, 0.5)):
        spine = curve(foot, (x + lean * size * 0.2, y - height * size * 1.2),
                      (x + lean * size, y - height * size * 0.85), int(size / 2.4))
        for i, ((x0, y0), (x1, y1)) in enumerate(zip(spine[2:], spine[3:])):
            leaf = (1.1 - i / len(spine)) * size * 0.16 / math.hypot(x1 - x0, y1 - y0)
            dx, dy = (y1 - y0) * leaf, (x0 - x1) * leaf
            picture.line([(x0 - dx, y0 - dy + 1), (x0, y0), (x0 + dx, y0 + dy + 1)],
                         ramp[1 + (i * 2 > len(spine) - 3)])
        picture.line(spine, ramp[0 if size > 30 else 1])
        picture.rect(*spine[-1], 2, 2, ramp[3])


def geode(picture: Picture, centre: Point, radius: float) -> None:
    """Split open: a rind, a band of agate, and a lining of crystals round one bright cluster."""
    x, y = centre
    random, rough = Random(4), facets(picture, 3 + radius / 7, 3 + radius / 8, 2)
    turn = bearing(picture, x, y) * math.tau
    out = reach(picture, (x, y, radius * 1.08, radius))
    wash(picture, out + rough * 0.05 < 0.95, BASALT[1:7],
         2.6 + rough + (picture.across(x) - picture.ys + y) / radius * 1.3)
    hollow = out / np.interp(turn, np.linspace(-math.pi, math.pi, len(BREAK)), BREAK)
    for edge, colour in ((0.86, BASALT[0]), (0.84, BASALT[7]), (0.81, ROSE[1]), (0.785, ROSE[4]),
                         (0.76, ROSE[0])):
        picture.fill(hollow + rough * 0.015 < edge, colour)
    lining = hollow < 0.72
    picture.shade(lining, ROSE[:5], 4.4 - reach(picture, (x, y + radius * 0.2, radius, radius)) * 5
                  + facets(picture, 3 + radius / 20, 3 + radius / 20, 3) * 1.1)
    count = int(7 + radius / 5)
    for i in random.sample(range(count), count):
        angle = (i + 0.5) / count * math.tau - math.pi
        root = radius * 0.74 * float(np.interp(i + 0.5, np.linspace(0, count, len(BREAK)), BREAK))
        tip, aim = root - radius * random.uniform(0.15, 0.3), angle + random.uniform(-0.14, 0.14)
        crystal(picture, (x + math.sin(angle) * root * 1.08, y - math.cos(angle) * root),
                (x + math.sin(aim) * tip * 1.08, y - math.cos(aim) * tip), 1.2 + radius / 16,
                ROSE[:5])
    with outlined(picture, ROSE[1]) as heart:
        cluster(heart, (x, y + radius * 0.68), radius * 0.95, (*ROSE[2:], ROSE[5]))


def stones(picture: Picture, half: float) -> Picture:
    """Beds a prop in stones, and outlines it."""
    for i, share in enumerate((-0.75, 0.8, -0.35, 0.4, 0)):
        size = half * (0.3 - 0.035 * i) + 1.5
        boulder(picture, (picture.width / 2 + share * half, picture.height - 2, size, size * 0.8),
                (BASALT[1], *BASALT[3:6]), i)
    picture.outline(BASALT[0])
    return picture
