"""What time does to a thing. Before it is finished it has scaffolding; later, ivy; last, snow."""

from random import Random

import numpy as np

from ..noise import facets, noise
from ..picture import CLEAR, Mask, Picture, Ramp, legend
from .season import CREEPER, IVY, SNOW, Season

LEAVES = (".23 122 01.", "34. 232 .10", "122 011 .0.")


def weathered(picture: Picture, season: Season, ivy: float = 0.5) -> Picture:
    """Outlines a finished drawing and ages it. Ivy climbs that share of its height."""
    if season.is_ruined:
        crack(picture, season.stone)
    picture.outline(season.stone[0])
    if season.is_mellow and ivy:
        climb = (picture.height - picture.ys) / (picture.height * ivy)
        stems = noise(picture, 6 + picture.width / 16, np.inf, picture.height) * 1.2
        ragged = noise(picture, 4, 5, 1) * 0.3
        ivy_over(picture, picture.opaque & (stems + ragged > climb - 0.3))
    if season.is_ruined:
        snow_on(picture, 2 + (picture.width > 40) + (picture.width > 100))
    litter(picture, season)
    return picture


def crack(picture: Picture, ramp: Ramp) -> None:
    plates = facets(picture, 15, 19, picture.width)
    seams = (plates != np.roll(plates, 1, 0)) | (plates != np.roll(plates, 1, 1))
    picture.step(seams & (noise(picture, 12, 12, 4) > 0.15), ramp, -2)


def creeper(picture: Picture, where: Mask, ramp: Ramp, density: float = 0.2) -> None:
    """Overlapping leaves. Takes five tones."""
    random = Random(picture.width)
    for y, x in zip(*where.nonzero()):
        if random.random() < density:
            picture.stamp(x - 1, y - 1, random.choice(LEAVES), legend(ramp))


def ivy_over(picture: Picture, where: Mask) -> None:
    """Green, and turning in patches. It is never so red that it could be taken for a danger."""
    creeper(picture, where, IVY)
    creeper(picture, where & (noise(picture, 9, 9, 6) > 0.05), CREEPER)


def snow_on(picture: Picture, depth: int) -> None:
    """Snow lies on every ledge wider than a twig, and icicles hang under the widest."""
    tops, eaves = picture.edge(0, -1), picture.edge(0, 1)
    near = tops | picture.moved(tops, 0, 1) | picture.moved(tops, 0, -1)
    ledges = tops & picture.moved(near, 1, 0) & picture.moved(near, -1, 0)
    drift = depth + noise(picture, 5, 40, 2) * 1.3
    solid = picture.opaque
    for down in range(depth + 1, -1, -1):
        layer = picture.moved(ledges, 0, down) & solid & (down <= drift)
        picture.shade(layer, SNOW, np.where(down + 1 > drift, 2, 5 - min(down, 1)).astype(float))
    picture.fill(picture.moved(ledges, 0, -1) & ~solid, SNOW[1])
    random = Random(picture.height)
    for y, x in zip(*(eaves & picture.moved(eaves, 1, 0) & picture.moved(eaves, -1, 0)).nonzero()):
        if random.random() < 0.22:
            length = random.randint(1, depth + 2)
            picture.rect(x, y + 1, 1, length, SNOW[2])
            picture.rect(x, y + 1, 1, length // 2, SNOW[4])


def litter(picture: Picture, season: Season) -> None:
    """Grass, leaves or a drift round the foot of whatever stands on the last line."""
    feet = picture.opaque & (picture.ys == picture.height - 1)
    beside = np.logical_or.reduce([picture.moved(feet, dx, 0) for dx in range(-2, 3)]).any(axis=0)
    up = picture.height - picture.ys
    if season.is_ruined:
        heap = 2.6 + noise(picture, 9, np.inf, 3) * 2 - up
        picture.shade(beside & (heap > 0), SNOW, 5.6 - heap * 0.7)
    else:
        heap = 1.4 + noise(picture, 1 + season.age * 2, np.inf, 3) * 2.4 - up
        picture.shade(beside & (heap > 0), season.ground, 3.6 + noise(picture, 2, 1, 5) * 2)


def break_off(picture: Picture, left: float, right: float, jag: float = 4) -> Picture:
    """Takes away all above a ragged cut that meets the sides at those lines, and returns it."""
    cut = left + (right - left) * picture.xs / picture.width + facets(picture, 7, 5, 6) * jag
    cut += facets(picture, 20, 12, 9) * jag * 1.5 * (jag > 4)
    piece = picture.blank()
    falls = ~_supported(picture, picture.opaque & (picture.ys >= cut))
    piece.pixels = np.where(falls, picture.pixels, CLEAR)
    picture.fill(falls, CLEAR)
    return piece


def _supported(picture: Picture, standing: Mask) -> Mask:
    """The part of `standing` that is joined to its lowest line, so that no chip floats."""
    held: Mask = standing & (picture.ys == picture.ys[standing].max(initial=0))
    while True:
        grown = held | picture.moved(held, 0, -1) | picture.moved(held, 0, 1)
        grown = standing & (grown | picture.moved(grown, 1, 0) | picture.moved(grown, -1, 0))
        if (grown == held).all():
            return held
        held = grown


def tilted(piece: Picture, turn: float) -> Picture:
    """Turned anticlockwise about the middle of what is drawn."""
    y, x = (axis.mean() for axis in piece.opaque.nonzero())
    dx, dy, turned = piece.xs - x, piece.ys - y, piece.blank()
    columns = np.rint(x + dx * np.cos(turn) - dy * np.sin(turn)).astype(int)
    lines = np.rint(y + dx * np.sin(turn) + dy * np.cos(turn)).astype(int)
    turned.pixels = np.pad(piece.pixels, piece.height)[lines + piece.height, columns + piece.height]
    return turned
