"""Stained glass and carving."""

import math

import numpy as np

from ..brushes import block
from ..cell import tile
from ..noise import facets
from ..picture import Picture, legend
from ..town.forms import around, ball, decals, dial, lancet, ring
from ..town.palette import BRASS, INDIGO, INK, PAPER, PLUM, ROSE, SAFFRON, TEAL
from ..world import Decal
from .palette import STONE, VERDIGRIS

STAINED = (INDIGO[1], PLUM[2], INDIGO[2], ROSE[2], INDIGO[2], TEAL[2], SAFFRON[3])


def draw() -> list[Decal]:
    return decals(window, louvres, rose_window, twin_window, clock, small_window, quatrefoil,
                  shield, grotesque, string_course)


def stained_lancet(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    lancet(picture, 1, 0, width - 2, height - 1, STONE[3])
    picture.fill(picture.edge(1, -1), STONE[5])
    lancet(picture, 3, 3, width - 6, height - 6, STONE[0])
    lancet(picture, 4, 5, width - 8, height - 9, INK)
    picture.shade(picture.coloured(INK) & (picture.ys % 8 != 3), STAINED,
                  3.5 + facets(picture, 3, 3.5, height) * 3.5)
    block(picture, 0, height - 3, width, 3, STONE[2:])
    return picture


def rose(radius: int) -> Picture:
    picture, centre = Picture(radius * 2, radius * 2), (radius, radius)
    ball(picture, centre, radius, radius, STONE[2:])
    picture.ellipse(radius, radius, radius - 2, radius - 2, STONE[0])
    dx, dy = picture.xs - radius + 0.5, picture.ys - radius + 0.5
    reach = np.hypot(dx, dy) / radius
    picture.shade(reach < 1 - 3 / radius, (ROSE[2], PLUM[2], INDIGO[2], INDIGO[1]), reach * 5 - 1)
    petals = 8 if radius < 20 else 12
    for i in range(petals):
        angle = i * math.tau / petals
        picture.line([around((radius - 0.5, radius - 0.5), share * radius, angle)
                      for share in (0.2, 0.86)], STONE[3])
        jewel = around(centre, radius * 0.7, angle + math.pi / petals)
        ball(picture, jewel, radius * 0.13, radius * 0.13, (TEAL, SAFFRON)[i % 2][2:4])
        if radius >= 20:
            ring(picture, jewel, radius * 0.18, 1, STONE[3])
    picture.ellipse(radius, radius, radius * 0.22, radius * 0.22, TEAL[3])
    ring(picture, centre, radius * 0.26, 1.2, STONE[4])
    return picture


def belfry_opening(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    lancet(picture, x, y, width, height, STONE[4])
    lancet(picture, x + 2, y + 3, width - 4, height - 5, INK)
    for line, tone in ((0, 3), (1, 1)):
        picture.fill(picture.coloured(INK) & (picture.ys % 4 == line), VERDIGRIS[tone])


def window() -> Picture:
    return stained_lancet(16, 32)


def small_window() -> Picture:
    return stained_lancet(16, 16)


def louvres() -> Picture:
    picture = Picture(16, 32)
    belfry_opening(picture, 1, 0, 14, 32)
    return picture


def rose_window() -> Picture:
    return rose(16)


def twin_window() -> Picture:
    picture = Picture(32, 32)
    lancet(picture, 2, 0, 28, 32, STONE[2])
    for x in (2, 15):
        picture.paste(stained_lancet(15, 22), x, 10)
    ball(picture, (16, 8), 3, 3, ROSE[1:4])
    return picture


def clock() -> Picture:
    picture = Picture(32, 32)
    dial(picture, (16, 16), 15, BRASS, PAPER)
    return picture


def quatrefoil() -> Picture:
    picture = tile()
    ball(picture, (8, 8), 8, 8, STONE[2:5])
    for x, y in ((5, 8), (11, 8), (8, 5), (8, 11)):
        picture.ellipse(x, y, 2.6, 2.6, STONE[0])
    return picture


def shield() -> Picture:
    picture = tile()
    picture.stamp(3, 2, """4444444445 3bbbddccc4 3bbbddccc4 3dddddddd4 3dddddddd4 3cccddbbb4
                           3cccddbbb4 03ccddbb40 .03cddb40. ..03dd40.. ...0340...""",
                  legend(STONE) | legend(VERDIGRIS, "abcde"))
    return picture


def grotesque() -> Picture:
    picture = tile()
    picture.stamp(2, 2, """4..........5 34.344444.54 .3334444454. .2333444444. .2003440044.
                           .2333444444. ..23300444.. ..20333304.. ..22000034.. ...223333...
                           ....0000....""",
                  legend(STONE))
    return picture


def string_course() -> Picture:
    picture = tile()
    for x in (0, 8):
        picture.stamp(x, 5, "55555555 33333333 14411441 13311331 00000000", legend(STONE))
    return picture
