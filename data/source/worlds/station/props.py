"""What stands on the station's roof, and the clock tower where the magpie nests."""

import math
from random import Random

import numpy as np

from ..brushes import arch, block, brickwork, cylinder
from ..picture import CLEAR, Picture, legend
from ..rooftops.props import vent_cowl
from ..town.forms import around, ball, cone, dial, ladder, lattice, outlined, puffs, ring
from ..town.palette import BRASS, FLAME, IRON, PAPER, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, still
from .ironwork import globe
from .palette import PAINT, PANES, STEAM

SANDSTONE = (0x4C4058, 0x746068, 0x9C847C, 0xC0A890, 0xE0CCA8)


def draw() -> list[Prop]:
    return [*map(still, (roof_lantern, cresting, finial, pillar_clock, nest, luggage, wall_fanlight,
                         vent_cowl)),
            animated(steam_vent, 150), animated(globe_lamp, 210), animated(semaphore, 700),
            still(landmark)]


def fanlight(radius: int) -> Picture:
    """The glazed end of a train shed."""
    picture = Picture(radius * 2, radius)
    dx, dy = picture.xs - radius + 0.5, radius - picture.ys
    reach, turn = np.hypot(dx, dy), np.arctan2(dy, dx)
    band = radius / (2 + radius // 32)
    picture.shade(reach < radius, (*FLAME[3:1:-1], PANES[5], PANES[4]), reach / radius * 4)
    bars = np.where(reach > radius / 2, 8 + radius // 48 * 8, 8)
    spoke = (abs(np.sin(turn * bars)) * reach < bars * 0.6) & (reach > band)
    picture.fill(picture.opaque & (spoke | (reach % band < 1.6) | (dy < 3)), PAINT[2])
    for inset, thickness, tone in ((0, 3 + radius // 20, 2), (0, 1.4, 4)):
        ring(picture, (radius, radius), radius - inset, thickness, PAINT[tone])
    return picture


def wall_fanlight() -> Picture:
    return fanlight(40)


def roof_lantern() -> Picture:
    picture = Picture(52, 52)
    picture.paste(fanlight(22), 4, 14)
    cone(picture, (26, 15), 3, 13, PAINT[2:])
    block(picture, 3, 36, 46, 16, PAINT[1:])
    for x in range(7, 44, 8):
        arch(picture, x, 39, 6, 10, FLAME[2])
    return outlined(picture)


def cresting() -> Picture:
    picture = Picture(64, 24)
    for x in range(8, 64, 16):
        ring(picture, (x, 16), 7, 1.5, PAINT[3])
        ring(picture, (x, 16), 3, 1.2, PAINT[4])
        ball(picture, (x, 7), 2.4, 2.4, PAINT[3:])
    picture.rect(0, 22, 64, 2, PAINT[2])
    return outlined(picture)


def finial() -> Picture:
    picture = Picture(24, 60)
    cone(picture, (12, 60), 8, 30, PAINT[1:])
    cylinder(picture, 11, 4, 2, 34, PAINT[3:])
    for x in (7, 17):
        ring(picture, (x, 24), 4.5, 1.3, PAINT[4])
    ball(picture, (12, 36), 4, 3, PAINT[2:])
    picture.stamp(8, 2, "...44... ...44... 33344444 .333444. ..3344.. .33..44.", legend(PAINT))
    return outlined(picture)


def pillar_clock() -> Picture:
    picture = Picture(32, 72)
    for y, half in ((26, 2), (32, 4), (56, 4), (68, 7)):
        cylinder(picture, 16 - half, y, half * 2, 3 if y == 32 else 72, PAINT[1:5])
    cone(picture, (16, 7), 4, 6, PAINT[2:])
    dial(picture, (16, 18), 13, PAINT, PAPER)
    return outlined(picture)


def nest() -> Picture:
    """With her hoard of spoons."""
    picture, random = Picture(52, 32), Random(3)
    for x, y in ((13, 7), (27, 4), (39, 8)):
        picture.line([(26, 24), (x, y)], IRON[4])
        ball(picture, (x, y), 2.4, 3.2, (IRON[4], PAPER[4]))
    picture.ellipse(26, 23, 20, 8, WOOD[1])
    for i in range(46):
        x, y = random.randint(12, 40), random.randint(17, 28)
        lean = random.randint(-3, 3)
        picture.line([(x - 8, y - lean), (x + 8, y + lean)], WOOD[1 + i // 12])
    return outlined(picture)


def luggage() -> Picture:
    picture = Picture(44, 44)
    picture.line([(3, 8), (6, 36), (40, 36)], PAINT[3], 2)
    for x, y, width, height, ramp in ((9, 23, 30, 13, WOOD), (12, 14, 22, 9, TEAL),
                                      (18, 6, 12, 8, SAFFRON)):
        block(picture, x, y, width, height, ramp[1:])
        for strap in (x + 3, x + width - 5):
            picture.rect(strap, y, 2, height, ramp[0])
    for x in (11, 34):
        ball(picture, (x, 40), 4, 4, IRON[1:])
    return outlined(picture)


def steam_vent(frame: int) -> Picture:
    picture = Picture(32, 64)
    cylinder(picture, 9, 44, 14, 20, PAINT[1:5])
    picture.step((picture.ys % 3 == 0) & (picture.ys < 56), PAINT, -2)
    cylinder(picture, 6, 41, 20, 3, PAINT[2:])
    outlined(picture)
    puffs(picture, (16, 39), (6, -36), frame, STEAM[1:])
    return picture


def globe_lamp(frame: int) -> Picture:
    picture = Picture(40, 64)
    cylinder(picture, 19, 14, 3, 50, PAINT[2:5])
    cylinder(picture, 17, 50, 7, 14, PAINT[1:5])
    picture.line([(8, 25), (12, 31), (28, 31), (32, 25)], PAINT[3], 2)
    for i, (x, y) in enumerate(((8, 21), (20, 10), (33, 21))):
        globe(picture, x, y, i == frame)
    return outlined(picture)


def semaphore(frame: int) -> Picture:
    picture = Picture(44, 88)
    lattice(picture, (10, 14), (2, 4), 74, PAPER[:3])
    cone(picture, (11, 14), 4, 10, PAINT[2:])
    angle = (0, 0, 0.35, 0.7)[frame]
    for start, end, colour in ((0, 28, SAFFRON[3]), (19, 22, IRON[1])):
        picture.line([around((10, 18), reach, angle) for reach in (start, end)], colour, 4)
    ball(picture, (5, 22), 3, 3, TEAL[2:] if frame == 3 else FLAME[2:])
    return outlined(picture)


def landmark() -> Picture:
    """The station's front, with her nest on top."""
    picture = Picture(336, 256)
    for x in (2, 190):
        picture.paste(fanlight(72), x, 140)
        cone(picture, (x + 72, 141), 4, 18, PAINT[2:])
    arcade = picture.blank()
    arcade.rect(2, 212, 332, 44, SANDSTONE[2])
    cylinder(arcade, 138, 72, 60, 184, SANDSTONE[1:4])
    brickwork(arcade, arcade.opaque, SANDSTONE, (10, 5), 1)
    for x in (*range(12, 130, 32), *range(208, 330, 32)):
        arch(arcade, x - 2, 221, 24, 35, SANDSTONE[4])
        arch(arcade, x, 223, 20, 33, FLAME[1])
    for x, y, width, height in ((147, 146, 10, 40), (163, 146, 10, 40), (179, 146, 10, 40),
                                (152, 208, 32, 48)):
        arch(arcade, x - 2, y - 2, width + 4, height + 4, SANDSTONE[4])
        arch(arcade, x, y, width, height, FLAME[2])
    arcade.fill(arcade.coloured(*FLAME) & (arcade.ys % 9 == 0), PAINT[1])
    picture.paste(arcade)
    for x, y, width in ((1, 210, 137), (198, 210, 137), (133, 68, 70), (134, 134, 68),
                        (135, 194, 66)):
        block(picture, x, y, width, 5, SANDSTONE[2:])
    dial(picture, (168, 103), 28, BRASS, PAPER)
    dome = picture.blank()
    ball(dome, (168, 68), 31, 42, PAINT[1:5])
    dome.step(np.sin((dome.xs - 168) / np.sqrt(np.maximum(dome.ys - 24, 1)) * math.pi * 1.4) > 0.8,
              PAINT, -1)
    dome.fill(dome.ys >= 68, CLEAR)
    picture.paste(dome)
    ladder(picture, 198, 72, 104, IRON[1:])
    outlined(picture)
    picture.paste(nest(), 142, 2)
    return picture
