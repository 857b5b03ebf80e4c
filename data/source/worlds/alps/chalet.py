"""A cuckoo clock as big as a chalet, on its way to be delivered."""

import math

from ..brushes import arch, block, foliage
from ..common1.plants import outlined, sway
from ..noise import noise
from ..picture import Picture, legend
from .palette import BERRY, CHEESE, FIR, FLEECE, GENTIAN, INK, SNOW, TIMBER

MIDDLE = 64


def snowed_on(picture: Picture, depth: int = 1) -> Picture:
    picture.fill(picture.edge(0, -depth - 1) & (noise(picture, 5, 9, 1) > -0.2), SNOW[1])
    picture.fill(picture.edge(0, -depth), SNOW[3])
    return outlined(picture, INK)


def landmark(frame: int) -> Picture:
    picture = Picture(128, 136)
    picture.polygon([(22, 136), (22, 52), (MIDDLE, 16), (106, 52), (106, 136)], TIMBER[4])
    picture.step(picture.ys % 6 == 0, TIMBER, -2)
    picture.step(picture.ys % 6 == 1, TIMBER, 1)
    gable = picture.ys - abs(picture.xs - MIDDLE + 0.5) * 0.8
    picture.step(gable < 28, TIMBER, -1)
    for y in range(56, 132, 6):
        for x in (18, 103):
            block(picture, x, y, 7, 5, TIMBER[3:])
    _dial(picture, 78)
    _cuckoo(picture, frame)
    for x in (31, 85):
        _window(picture, x, 108)
    arch(picture, 52, 106, 24, 26, TIMBER[0])
    bob = MIDDLE + sway(frame) * 6
    picture.line([(MIDDLE, 106), (bob, 122)], CHEESE[0])
    picture.stamp(bob - 3, 120, "..222.. 1.222.3 1122233 .11223. ..112.. ...1...", legend(FIR))
    block(picture, 14, 131, 100, 5, TIMBER[1:])
    eaves = abs(picture.xs - MIDDLE + 0.5) < 60
    picture.shade(eaves & (gable > 3) & (gable < 19 + abs(picture.xs % 6 - 2.5) // -1 + 3), TIMBER,
                  2.0 + (gable < 16))
    picture.shade(eaves & (gable > 3) & (gable < 13 + noise(picture, 7, 40, 2) * 2), SNOW,
                  3.9 - (gable - 3) / 4.5)
    return outlined(picture, INK)


def _dial(picture: Picture, y: int) -> None:
    for radius, colour in ((23, TIMBER[1]), (22, TIMBER[3]), (19, TIMBER[1]), (18, FLEECE[2])):
        picture.ellipse(MIDDLE, y, radius, radius, colour)
    for hour in range(12):
        dx, dy = math.sin(hour * math.tau / 12), math.cos(hour * math.tau / 12)
        picture.line([(MIDDLE - 0.5 + dx * reach, y - 0.5 + dy * reach) for reach in (13, 15)],
                     TIMBER[2] if hour % 3 else BERRY[1])
    picture.line([(MIDDLE - 8, y + 3), (MIDDLE - 1, y - 1), (MIDDLE - 1, y - 13)], INK, 2)
    for side in (-1, 1):
        for x, dy in ((26, 0), (24, 10), (17, 19)):
            foliage(picture, [(MIDDLE + side * x, y + dy, 4, 4)], FIR, x, 1.6)


def _cuckoo(picture: Picture, frame: int) -> None:
    arch(picture, 55, 31, 18, 21, TIMBER[6])
    arch(picture, 57, 33, 14, 19, TIMBER[0])
    block(picture, 52, 51, 28, 3, TIMBER[3:])
    x = 57 + (0, 4, 8, 4)[frame]
    colours = legend(GENTIAN) | {"k": INK, "y": CHEESE[2], "w": FLEECE[3]}
    picture.stamp(x, 41, """......333.. .....333k3. .....33333y 2...2333w.. 22222233ww. .2111223ww.
                            ..22222ww.. ....2ww.... .....y.y... .....y.y...""", colours)
    picture.stamp(x + 11, 42, "y . y" if frame == 2 else ". y", colours)


def _window(picture: Picture, x: int, y: int) -> None:
    block(picture, x - 4, y, 20, 14, BERRY)
    picture.rect(x + 1, y, 10, 14, FLEECE[2])
    for dx, dy in ((2, 1), (7, 1), (2, 7), (7, 7)):
        picture.rect(x + dx, y + dy, 3, 5, GENTIAN[0])
    block(picture, x - 4, y + 14, 20, 2, SNOW[1:])
