"""Pipes that join up, and other ironmongery for the walls."""

from ..brushes import arch, block, cylinder
from ..cell import tile
from ..picture import CLEAR, Picture, legend
from ..town.forms import ball, decals, dial, ring
from ..town.palette import BRASS, FLAME, PAPER, TEAL
from ..world import Decal
from .palette import RUST, SOOT, STEEL


def draw() -> list[Decal]:
    return decals(mill_window, rungs, firebox, anchor, manifold, pipe_upright, pipe_level,
                  pipe_joint, porthole, gauge, grille)


def pipe_upright() -> Picture:
    picture = tile()
    picture.rect(3, 0, 1, 16, SOOT[0])
    cylinder(picture, 4, 0, 8, 16, RUST[1:])
    cylinder(picture, 3, 0, 10, 2, STEEL[2:])
    return picture


def pipe_level() -> Picture:
    picture = tile()
    picture.pixels = pipe_upright().pixels.T[::-1].copy()
    return picture


def pipe_joint() -> Picture:
    picture = tile()
    block(picture, 0, 0, 16, 16, STEEL[1:])
    ring(picture, (8, 8), 6, 2, TEAL[2])
    picture.line([(3, 7), (12, 7)], TEAL[3])
    picture.line([(7, 3), (7, 12)], TEAL[3])
    return picture


def porthole() -> Picture:
    picture = tile()
    ball(picture, (8, 8), 7, 7, STEEL[2:5])
    picture.ellipse(8, 8, 5, 5, SOOT[0])
    picture.ellipse(8, 8, 4, 4, FLAME[0])
    picture.line([(6, 9), (9, 6)], FLAME[1])
    return picture


def gauge() -> Picture:
    picture = tile()
    dial(picture, (8, 8), 7, STEEL, PAPER)
    return picture


def grille() -> Picture:
    picture = tile()
    block(picture, 1, 2, 14, 12, STEEL[1:])
    for x in range(3, 13, 3):
        picture.rect(x, 4, 2, 8, SOOT[0])
    return picture


def mill_window() -> Picture:
    picture = Picture(16, 32)
    arch(picture, 1, 1, 14, 29, STEEL[2])
    arch(picture, 3, 3, 10, 25, FLAME[0])
    panes = picture.coloured(FLAME[0])
    picture.fill(panes & (picture.ys > 14), FLAME[1])
    picture.fill(panes & ((picture.xs % 3 == 0) | (picture.ys % 5 == 0)), SOOT[1])
    block(picture, 0, 28, 16, 3, STEEL[2:])
    return picture


def rungs() -> Picture:
    picture = Picture(16, 32)
    for y in range(1, 32, 8):
        picture.stamp(2, y, "4..........5 344444444444 000000000000", legend(STEEL))
    return picture


def firebox() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 2, 2, 28, 28, STEEL[3])
    arch(picture, 4, 4, 24, 24, STEEL[1])
    for x in range(8, 24, 4):
        for y, tone in ((11, 0), (15, 1), (20, 2)):
            picture.rect(x + 1, y, 2, 24 - y, FLAME[tone])
    for y in (12, 22):
        block(picture, 1, y, 6, 3, STEEL[2:])
    return picture


def anchor() -> Picture:
    """The shipping line's mark, in old paint."""
    picture = Picture(32, 32)
    ring(picture, (16, 17), 12, 3, STEEL[4])
    picture.fill(picture.ys < 20, CLEAR)
    ring(picture, (16, 5), 4, 2, STEEL[4])
    picture.rect(15, 8, 3, 20, STEEL[4])
    picture.rect(10, 11, 13, 2, STEEL[4])
    for x in (6, 26):
        picture.polygon([(x - 4, 22), (x, 15), (x + 4, 22)], STEEL[4])
    return picture


def manifold() -> Picture:
    picture = Picture(32, 32)
    for x in (0, 16):
        for y in (0, 16):
            picture.paste(pipe_upright(), x, y)
    block(picture, 1, 7, 30, 18, STEEL[1:])
    for x in (9, 23):
        dial(picture, (x, 16), 6, BRASS, PAPER)
    return picture
