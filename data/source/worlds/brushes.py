"""Forms that several worlds draw. Light always comes from the upper right."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from .noise import noise
from .picture import Colour, Mask, Picture, Point, Ramp, tone_of

Blob = tuple[float, float, float, float]  # centre and radii


def curve(start: Point, pull: Point, end: Point, count: int = 24) -> list[Point]:
    """A quadratic Bézier curve."""
    def mix(axis: int, t: float) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t * t * end[axis]
    return [(mix(0, i / count), mix(1, i / count)) for i in range(count + 1)]


def rope(picture: Picture, start: Point, end: Point, sag: float, colour: Colour) -> None:
    count = int(abs(end[0] - start[0]))
    pull = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 2 * sag)
    picture.line([(round(x), round(y)) for x, y in curve(start, pull, end, count)], colour)


def limb(picture: Picture, bend: Sequence[Point], radii: Point, ramp: Ramp) -> None:
    """A trunk, root or branch that tapers along the curve of three points."""
    path = curve(bend[0], bend[1], bend[2], int(math.dist(bend[0], bend[2]) * 1.5) + 2)
    for tone, colour in enumerate(ramp):
        share = tone / len(ramp)
        for i, (x, y) in enumerate(path):
            radius = radii[0] + (radii[1] - radii[0]) * i / len(path)
            size = radius * (1 - share)
            picture.ellipse(x + radius * share * 0.8, y - radius * share * 0.4, size, size, colour)


def foliage(picture: Picture, blobs: Sequence[Blob], ramp: Ramp, seed: int,
            leaf: float = 2.2) -> None:
    """Clumps of sprigs, the later in front. Sprigs nearer the light are lighter, and on top."""
    random = Random(seed)
    for x, y, rx, ry in blobs:
        picture.ellipse(x, y, rx, ry, ramp[0])
        sprigs = []
        for _ in range(int(rx * ry * 2.4 / leaf ** 2) + 3):
            angle, reach = random.uniform(0, math.tau), random.random() ** 0.42
            dx, dy = math.cos(angle) * reach, math.sin(angle) * reach
            light = 0.5 + dx * 0.2 - dy * 0.45 + random.uniform(-0.12, 0.12)
            sprigs.append((light * len(ramp), round(x + dx * rx), round(y + dy * ry)))
        for tone, left, top in sorted(sprigs):
            picture.ellipse(left, top, leaf, leaf * 0.6, tone_of(ramp, tone))
            for dx in (-leaf, 0, leaf - 1):
                picture.dot(left + dx, top + leaf * 0.6 - (dx != 0), tone_of(ramp, tone))


def vine(picture: Picture, x: float, y: float, length: int, ramp: Ramp) -> None:
    """A hanging stem with leaves on alternate sides. Takes three tones."""
    for i in range(length):
        stem = x + round(math.sin((y + i) * math.tau / 16 + x))
        picture.dot(stem, y + i, ramp[0])
        if i % 4 == 1:
            left = stem + (1 if i % 8 == 1 else -2)
            picture.rect(left, y + i, 2, 2, ramp[1])
            picture.dot(left + 1, y + i, ramp[2])


def cylinder(picture: Picture, x: float, y: float, width: int, height: int, ramp: Ramp) -> None:
    for column in range(width):
        light = 1 - abs((column + 0.5) / width - 0.7) / 0.7
        picture.rect(x + column, y, 1, height, tone_of(ramp, light * len(ramp)))


def block(picture: Picture, x: float, y: float, width: float, height: float, ramp: Ramp) -> None:
    """A bevelled slab. Takes three tones."""
    picture.rect(x, y, width, height, ramp[0])
    picture.rect(x + 1, y, width - 1, height - 1, ramp[2])
    picture.rect(x + 1, y + 1, width - 2, height - 2, ramp[1])


def arch(picture: Picture, x: float, y: float, width: int, height: int, colour: Colour) -> None:
    picture.ellipse(x + width / 2, y + width / 2, width / 2, width / 2, colour)
    picture.rect(x, y + width // 2, width, height - width // 2, colour)


def brickwork(picture: Picture, mask: Mask, ramp: Ramp, size: tuple[int, int], seed: int) -> None:
    """Cuts joints into what is drawn, and varies the bricks between them."""
    width, height = size
    course = picture.ys // height
    along = picture.xs + course % 2 * (width // 2)
    random = Random(seed)
    lots = np.array([random.random() for _ in range(251)])
    lot = lots[((along // width * 7 + course * 31) % len(lots)).astype(int)]
    joint = (picture.ys % height == height - 1) | (along % width == 0)
    picture.step(mask & joint & (lot > 0.2), ramp, -1)
    picture.step(mask & ~joint & (lot > 0.8), ramp, 1)
    picture.step(mask & (picture.ys % height == 0) & ~joint & (abs(lot - 0.6) < 0.2), ramp, 1)


def emboss(picture: Picture, ramp: Ramp, shade_width: int = 2) -> None:
    """Lights the top and right of the silhouette and shades its left."""
    lit = picture.edge(1, 0) | picture.edge(0, -1)
    picture.step(picture.edge(-shade_width, 1) & ~lit, ramp, -1)
    picture.step(lit, ramp, 1)


def crystal(picture: Picture, foot: Point, tip: Point, radius: float, ramp: Ramp) -> None:
    """A prism with three long facets and a blunt point. Takes five tones."""
    length = math.dist(foot, tip)
    ux, uy = (tip[0] - foot[0]) / length, (tip[1] - foot[1]) / length
    side = 1 if uy < 0 else -1

    def at(across: float, along: float) -> Point:
        return (foot[0] + ux * along - uy * across * radius * side,
                foot[1] + uy * along + ux * across * radius * side)

    neck = length - radius * 1.25
    cuts = ((-1, neck), (-0.4, neck - radius * 0.35), (0.45, neck - radius * 0.25), (1, neck))
    for facet, ((left, left_top), (right, right_top)) in enumerate(zip(cuts, cuts[1:])):
        picture.polygon([at(left * 0.75, 0), at(left, left_top), at(right, right_top),
                         at(right * 0.75, 0)], ramp[facet])
        picture.polygon([at(left, left_top), tip, at(right, right_top)], ramp[facet + 1])
    if radius >= 3:
        picture.polygon([at(-0.38, neck * 0.55), at(0.42, neck * 0.75), at(0.43, neck * 0.84),
                         at(-0.39, neck * 0.68)], ramp[2])
        picture.line([at(0.38, neck * 0.5), at(0.4, cuts[2][1]), at(0, length - 2)], ramp[4])


def boulder(picture: Picture, blob: Blob, ramp: Ramp, seed: int) -> None:
    """An angular stone with a shaded foot and a lit facet. Takes four tones."""
    x, y, rx, ry = blob
    random = Random(seed)
    turns = [(i + random.uniform(-0.3, 0.3)) * math.tau / 7 for i in range(7)]
    corners = [(math.cos(turn), math.sin(turn)) for turn in turns]
    layers = ((0, 0, 1.2), (0, 0, 0), (0.1, -0.17, -0.9), (0.25, -0.5, -min(rx, ry) * 0.58))
    for colour, (dx, dy, grow) in zip(ramp, layers):
        picture.polygon([(x + dx * rx + cx * (rx + grow), y + dy * ry + cy * (ry + grow))
                         for cx, cy in corners], colour)


def glow(picture: Picture, blob: Blob, ramp: Ramp, rings: int = 2) -> None:
    """Lightens what is drawn round a lamp, by one tone for each ring."""
    x, y, rx, ry = blob
    reach = np.hypot(picture.across(x) / rx, (picture.ys - y) / ry)
    for ring in range(rings):
        picture.step(reach < 1 - ring / rings, ramp, 1)


def mist(picture: Picture, lines: Sequence[int], ramp: Ramp, tone: int, seed: int) -> None:
    """Below each line everything moves a step towards `tone`, along a streaky border."""
    level = picture.ys + noise(picture, 46, 2.5, seed) * 4 + noise(picture, 130, 40, seed + 1) * 7
    for line in lines:
        lighter = picture.coloured(*ramp[tone + 1:])
        picture.step((level > line) & picture.coloured(*ramp[:tone]), ramp, 1)
        picture.step((level > line) & lighter, ramp, -1)


def flecks(picture: Picture, colour: Colour, count: int, lengths: tuple[int, int],
           seed: int) -> None:
    """Level dashes, which keep their shape when the game shears a top face."""
    random = Random(seed)
    for _ in range(count):
        picture.rect(random.randrange(picture.width), picture.top
                     + random.randrange(picture.height), random.randint(*lengths), 1, colour)
