"""Chimney mouths for the updrafts to rise from, dockside gear, and the airship."""

import math

import numpy as np

from ..brushes import block, brickwork, cylinder, emboss, rope
from ..picture import Picture, legend
from ..rooftops.props import vent_cowl
from ..town.distance import dither
from ..town.forms import ball, cone, lattice, outlined, phase, puffs, ring
from ..town.palette import BRASS, FLAME, PAPER, TEAL, WOOD
from ..world import Prop, animated, still
from . import fittings
from .palette import RUST, SOOT, STEEL

CANVAS = (0x5C4458, 0x846068, 0xB0887C, 0xD8B494, 0xF4DCB4)


def draw() -> list[Prop]:
    return [*map(still, (brick_mouth, iron_mouth, wide_mouth, pots, derrick, bollard, mail_sacks,
                         wall_pipes, vent_cowl)),
            animated(whistle, 130), animated(dock_lamp, 170), animated(windsock, 120),
            animated(wall_fan, 90), animated(landmark, 90)]


def _mouth(picture: Picture, half: int) -> Picture:
    """An open lip, lit from the fire below."""
    x = picture.width // 2
    cylinder(picture, x - half, 7, half * 2, 5, STEEL[1:])
    picture.ellipse(x, 7, half, 5, STEEL[4])
    picture.ellipse(x, 7, half - 3, 3.4, SOOT[0])
    picture.ellipse(x, 8.5, half - 7, 1.8, FLAME[0])
    picture.ellipse(x, 9.5, half / 2 - 2, 1, FLAME[1])
    return outlined(picture)


def _brick_stack(width: int) -> Picture:
    picture = Picture(width, 32)
    cylinder(picture, 4, 10, width - 8, 22, RUST[1:4])
    brickwork(picture, picture.opaque, RUST, (6, 3), 1)
    picture.step(picture.ys < 15 + picture.xs * 7 % 5, RUST, -2)
    return _mouth(picture, width // 2 - 1)


def brick_mouth() -> Picture:
    """For an updraft three tiles wide."""
    return _brick_stack(48)


def wide_mouth() -> Picture:
    """For one of four tiles."""
    return _brick_stack(64)


def iron_mouth() -> Picture:
    """For one of two tiles."""
    picture = Picture(32, 32)
    cylinder(picture, 5, 10, 22, 22, STEEL[1:5])
    cylinder(picture, 5, 17, 22, 6, TEAL[:4])
    cylinder(picture, 3, 29, 26, 3, STEEL[2:])
    return _mouth(picture, 15)


def pots() -> Picture:
    picture = Picture(44, 44)
    for x, y in ((5, 10), (14, 3), (23, 13), (32, 7)):
        cylinder(picture, x, y, 7, 30, RUST[1:])
        cylinder(picture, x - 1, y, 9, 3, SOOT[2:])
        picture.rect(x, y + 8, 7, 1, RUST[1])
    cylinder(picture, 2, 29, 40, 15, STEEL[1:4])
    brickwork(picture, picture.ys > 28, STEEL, (8, 4), 2)
    return outlined(picture)


def derrick() -> Picture:
    picture = Picture(80, 96)
    lattice(picture, (16, 20), (3, 9), 76, RUST[1:4])
    picture.line([(18, 66), (70, 8)], RUST[3], 3)
    picture.line([(3, 95), (16, 19), (71, 8), (71, 40)], STEEL[4])
    ball(picture, (71, 9), 4, 4, STEEL[2:])
    picture.paste(mail_sacks(), 44, 30)
    return outlined(picture)


def bollard() -> Picture:
    picture = Picture(36, 20)
    cylinder(picture, 6, 6, 10, 14, STEEL[1:5])
    ball(picture, (11, 5), 8, 3.5, STEEL[2:])
    for y in (11, 14):
        cylinder(picture, 5, y, 12, 2, WOOD[2:])
    rope(picture, (16, 13), (33, 18), 3, WOOD[4])
    return outlined(picture)


def mail_sacks() -> Picture:
    picture = Picture(36, 28)
    for x, size in ((10, 8), (26, 9)):
        picture.polygon([(x - 4, 22 - size * 2), (x + 4, 22 - size * 2), (x, 30 - size * 2)],
                        CANVAS[2])
        ball(picture, (x, 27 - size), size - 1, size + 1, CANVAS[:4])
        picture.stamp(x - 3, 17, "1111111 11...11 1.1.1.1 1..1..1 1111111", legend(TEAL))
    return outlined(picture)


def wall_pipes() -> Picture:
    picture = Picture(80, 80)
    for i in range(0, 80, 16):
        picture.paste(fittings.pipe_upright(), 16, i)
        picture.paste(fittings.pipe_level(), i, 32)
    picture.paste(fittings.pipe_joint(), 16, 32)
    picture.paste(fittings.manifold(), 48, 48)
    picture.paste(fittings.gauge(), 16, 6)
    return picture


def whistle(frame: int) -> Picture:
    picture = Picture(32, 64)
    cylinder(picture, 20, 40, 4, 24, RUST[1:])
    cylinder(picture, 18, 30, 8, 12, BRASS[1:])
    picture.rect(19, 38, 6, 1, SOOT[0])
    picture.line([(24, 46), (29, 44), (29, 54)], STEEL[4])
    outlined(picture)
    puffs(picture, (19, 30), (-14, -26), frame, STEEL[2:5])
    return picture


def dock_lamp(frame: int) -> Picture:
    picture = Picture(32, 64)
    cylinder(picture, 4, 8, 3, 56, STEEL[2:5])
    cylinder(picture, 3, 50, 5, 14, STEEL[2:5])
    picture.line([(4, 8), (9, 2), (17, 2), (21, 6)], STEEL[3], 2)
    ball(picture, (22, 15), 4, 5, FLAME[2 - (frame == 2):])
    cone(picture, (22, 14), 8, 8, TEAL[:4])
    return outlined(picture)


def windsock(frame: int) -> Picture:
    picture = Picture(40, 56)
    for i in range(30):
        droop = i * i / 150 + math.sin(i / 5 - phase(frame)) * i / 18
        ramp = (TEAL, PAPER)[i // 6 % 2]
        picture.rect(33 - i, 4 + i / 10 + droop, 1, 11 - i // 5, ramp[2])
        picture.rect(33 - i, 4 + i / 10 + droop, 1, 3, ramp[3])
    cylinder(picture, 35, 2, 2, 54, STEEL[3:])
    return outlined(picture)


def wall_fan(frame: int) -> Picture:
    """Behind bars, so that nobody takes it for a saw."""
    picture = Picture(48, 48)
    block(picture, 1, 1, 46, 46, STEEL[1:])
    picture.ellipse(24, 24, 20, 20, FLAME[0])
    turn = np.arctan2(picture.ys - 23.5, picture.xs - 23.5)
    picture.fill(picture.coloured(FLAME[0]) & (np.sin(turn * 4 + phase(frame)) > -0.2), SOOT[1])
    picture.fill(picture.coloured(FLAME[0], SOOT[1]) & (picture.ys % 6 == 0), STEEL[3])
    ring(picture, (24, 24), 21, 2, STEEL[3])
    return outlined(picture)


def landmark(frame: int) -> Picture:
    """The mail airship, moored by its nose."""
    picture = Picture(368, 240)
    lattice(picture, (326, 70), (7, 34), 170, RUST[2:])
    cylinder(picture, 314, 48, 26, 24, STEEL[1:])
    cone(picture, (327, 48), 16, 20, TEAL[1:])
    for x in (318, 325, 332):
        picture.rect(x, 53, 4, 7, FLAME[3])
    picture.paste(airship(frame), 0, 6)
    picture.line([(214, 141), (310, 141)], STEEL[4], 2)
    for x in range(216, 310, 8):
        picture.line([(x, 140), (x + 4, 133), (x + 8, 140)], STEEL[3])
    picture.line([(214, 133), (312, 133)], STEEL[4])
    return outlined(picture)


def airship(frame: int) -> Picture:
    ship = Picture(320, 150)
    for side in (-1, 1):
        ship.polygon([(84, 56 + side * 30), (34, 56 + side * 53), (8, 56 + side * 50),
                      (18, 56)], TEAL[1])
        ship.line([(22, 56 + side * 50), (29, 56)], TEAL[0])
    emboss(ship, TEAL)
    along = np.clip((ship.xs - 10) / 304, 0.001, 0.999)
    latitude = (ship.ys - 56) / (94 * np.sqrt(along ** 1.25 * (1 - along ** 1.25)))
    hull = (abs(latitude) < 1) & (ship.xs > 10) & (ship.xs < 314)
    light = 2.3 - latitude * 1.9 + along * 0.9 + dither(ship) * 0.4
    ship.shade(hull, CANVAS, light)
    ship.shade(hull & ((abs(along - 0.27) < 0.03) | (along > 0.95)), TEAL, light - 0.5)
    gore = np.floor(np.arcsin(np.clip(latitude, -1, 1)) * 3.2)
    ship.step(hull & ((gore != np.roll(gore, 1, 0)) | (ship.xs % 38 == 0)), CANVAS, -1)
    ship.ellipse(196, 56, 25, 25, TEAL[1])
    ring(ship, (196, 56), 23, 1, TEAL[3])
    block(ship, 180, 45, 32, 22, PAPER[2:])
    ship.line([(181, 46), (195, 58), (211, 46)], PAPER[0])
    for x in range(132, 212, 19):
        ship.line([(x - 8, 99), (x, 117), (x + 9, 101)], STEEL[3])
    ship.polygon([(120, 116), (222, 116), (218, 134), (206, 142), (134, 142), (124, 132)], WOOD[2])
    ship.step(ship.ys % 4 == 0, WOOD, -1)
    block(ship, 118, 115, 106, 3, BRASS[1:])
    for x in range(134, 208, 13):
        ball(ship, (x, 126), 4, 4, FLAME[2:])
    ship.rect(108, 126, 16, 3, STEEL[3])
    ship.ellipse(108, 127, 2, (17, 11, 4, 11)[frame], BRASS[3])
    return ship
