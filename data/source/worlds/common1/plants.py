"""Trees, shrubs and flowers."""

import math
from collections.abc import Mapping
from random import Random

from ..brushes import curve, foliage, limb
from ..noise import noise
from ..picture import Colour, Picture, Ramp
from ..world import FRAME_COUNT

# The place and size of each clump of a tree, from back to front.
_CROWN = ((0.5, 0.18, 1.2), (0.3, 0.25, 1), (0.7, 0.24, 1), (0.19, 0.41, 0.9), (0.81, 0.4, 0.9),
          (0.43, 0.34, 0.9), (0.62, 0.39, 0.8), (0.29, 0.53, 0.6), (0.74, 0.54, 0.6))


def sway(frame: int, phase: float = 0) -> float:
    return math.sin(frame * math.tau / FRAME_COUNT + phase)


def broadleaf(width: int, height: int, bark: Ramp, leaves: Ramp, seed: int,
              lean: float = 0) -> Picture:
    """A crooked trunk that forks to a dome of clumps. `lean` is a share of the width."""
    tree, random = Picture(width, height), Random(seed)
    foot, fork = width * (0.5 - lean), (width * (0.5 - lean / 2), height * 0.68)
    size, girth = width * 0.15, max(width / 19, 1.2)
    clumps = [(width * (x + random.uniform(-0.02, 0.02)),
               height * (y + random.uniform(-0.03, 0.03)), size * scale,
               height * 0.1 * scale)
              for x, y, scale in _CROWN]
    leaf = 1.3 + width / 110
    foliage(tree, [(width / 2, height * 0.38, width * 0.3, height * 0.13)], leaves[:2], seed, leaf)
    for x, y, _, _ in clumps:
        limb(tree, [fork, ((fork[0] + x * 2) / 3, fork[1] - height * 0.08), (x, y)],
             (girth * 0.55, 0.7), bark[:3])
    for side in (-1, 1):
        limb(tree, [(foot, height * 0.88), (foot, height), (foot + side * girth * 2.4, height)],
             (girth * 0.8, 0.8), bark[:3])
    limb(tree, [(foot, height), (foot + random.choice((-1.6, 1.6)) * girth, height * 0.82), fork],
         (girth, girth * 0.75), bark[:4])
    tree.step(noise(tree, 1.5, 7, seed) > 0.5, bark, -1)
    foliage(tree, clumps, leaves, seed, leaf)
    return tree


def shrub(width: int, height: int, leaves: Ramp, seed: int) -> Picture:
    picture = Picture(width, height)
    foliage(picture, [(width * x, height * y, width * rx, height * ry) for x, y, rx, ry in (
        (0.52, 0.5, 0.25, 0.34), (0.29, 0.76, 0.2, 0.28), (0.71, 0.8, 0.2, 0.27))],
        leaves, seed, 1.3 + width / 70)
    return picture


def spire_tree(width: int, height: int, bark: Ramp, leaves: Ramp, seed: int,
               lean: float = 0) -> Picture:
    """A poplar or a cypress, whose tip leans by `lean` pixels."""
    tree = Picture(width + 2 * math.ceil(abs(lean)) + 4, height)
    tree.rect(tree.width / 2 - 1, height * 0.7, max(width // 7, 1), height, bark[1])
    shares = [step / 13 for step in range(13, 0, -1)]
    foliage(tree, [(tree.width / 2 + lean * (1 - share) ** 2 + (i % 2 - 0.5) * width * 0.1,
                    height * share * 0.8, 0.5 + width * 0.4 * math.sin(share * 2.5), height / 15)
                   for i, share in enumerate(shares)], leaves, seed, 1.5)
    return tree


def flower_bed(width: int, height: int, leaves: Ramp, head: str, colours: Mapping[str, Colour],
               seed: int) -> Picture:
    """Stems of uneven height, each under the stamp `head`."""
    bed, random = Picture(width, height), Random(seed)
    half = len(head.split()[0]) // 2
    for x in range(half + 1, width - half, half * 2 + 1):
        top = random.randint(0, height // 3)
        bed.rect(x, top + 2, 1, height, leaves[2])
        for side in (-1, 1):
            bed.line([(x, height), (x + side * 3, height - random.randint(4, 7))],
                     leaves[3 + (side > 0)])
        bed.stamp(x - half, top, head, colours)
    return bed


def frond(picture: Picture, bend: tuple[float, ...], breadth: float, ramp: Ramp,
          solid: bool = False) -> None:
    """A rib along a curve of three points, with leaflets or one blade. Takes three tones."""
    start, pull, end = zip(bend[::2], bend[1::2])
    path = curve(start, pull, end, int(math.dist(start, end) * (2 if solid else 0.5)) + 2)
    for side, tone in ((1, 0), (-1, 1)):
        for i, ((x, y), (next_x, next_y)) in enumerate(zip(path, path[1:])):
            length = breadth * math.sin((i + 1) / len(path) * math.pi) ** 0.6
            angle = math.atan2(next_y - y, next_x - x) + side * math.copysign(1, end[0] - start[0])
            picture.line([(x, y), (x + math.cos(angle) * length,
                                   y + math.sin(angle) * length + length * 0.3)],
                         ramp[tone], 1 + solid)
    picture.line(path, ramp[2])


def outlined(picture: Picture, colour: Colour) -> Picture:
    picture.outline(colour)
    return picture
