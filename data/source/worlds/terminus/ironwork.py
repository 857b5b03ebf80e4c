"""Scrolls, globes and the station clock."""

import math

from ..brushes import arch, block, brickwork
from ..picture import Colour, Picture, Point
from ..underground.fittings import FLAME, dial
from ..underground.shapes import ball, box, outlined, turned
from .palette import BRASS, CREAM, IRON, OXBLOOD


def scroll(picture: Picture, centre: Point, radius: float, side: int, colour: Colour) -> None:
    """A spiral that starts below its centre, and winds inwards towards `side`."""
    path = [(centre[0] + side * math.sin(i / 4) * radius * (1 - i / 46),
             centre[1] + math.cos(i / 4) * radius * (1 - i / 46)) for i in range(40)]
    picture.line(path, colour, 1 + (radius > 8))


def globe(picture: Picture, x: int, y: int, radius: int) -> None:
    """A lamp that hangs from the point."""
    picture.ellipse(x, y + radius + 3, radius + 1, radius + 1, BRASS[1])
    picture.ellipse(x, y + radius + 3, radius, radius, FLAME[1])
    picture.ellipse(x, y + radius + 3, radius * 0.8, radius * 0.8, FLAME[2])
    picture.ellipse(x, y + radius + 3, radius * 0.5, radius * 0.5, FLAME[3])
    picture.polygon([(x - 1, y), (x + 1, y), (x + radius, y + 5), (x - radius, y + 5)], BRASS[2])


def station_clock(frame: int) -> Picture:
    picture, x = Picture(184, 256), 92
    with outlined(picture, IRON[0]) as part:
        for side in (-1, 1):
            part.line([(x, 136), (x + side * 78 - 1, 136)], IRON[3], 3)
            for away, y, radius in ((38, 156, 17), (64, 147, 9), (30, 184, 10), (56, 124, 11)):
                scroll(part, (x + side * away - 1, y), radius, side, IRON[3])
            scroll(part, (x + side * 24 - 1, 26), 10, side, BRASS[3])
    for side in (-1, 1):
        globe(picture, x + side * 78, 139, 10)
    with outlined(picture, IRON[0]) as part:
        turned(part, x, ((118, 34), (132, 22), (138, 26), (142, 20), (204, 20), (208, 28),
                         (214, 28)), IRON[1:])
        turned(part, x, ((1, 0), (8, 2), (11, 5), (15, 2), (20, 5), (30, 16)), BRASS[1:])
    arch(picture, x - 14, 146, 28, 56, BRASS[3])
    arch(picture, x - 12, 148, 24, 52, IRON[0])
    swing = (0, 5, 0, -5)[frame]
    picture.line([(x - 1, 150), (x - 1 + swing, 186)], BRASS[2], 2)
    ball(picture, (x + swing, 189, 6, 6), BRASS[1:])
    with outlined(picture, OXBLOOD[0]) as part:
        plinth = turned(part, x, ((214, 30), (220, 36), (256, 42)), OXBLOOD[2:6])
        brickwork(part, plinth, OXBLOOD, (8, 4), 1)
        part.fill(plinth & box(part, 0, 222, 184, 8), IRON[2])
        part.fill(part.coloured(IRON[2]) & ((part.xs // 4 + part.ys // 4) % 2 == 0), CREAM[2])
        block(part, x - 31, 212, 62, 4, CREAM[:3])
    with outlined(picture, IRON[0]) as part:
        ball(part, (x, 78, 54, 54), IRON[1:])
        for stud in range(24):
            angle = stud * math.tau / 24
            ball(part, (x + math.sin(angle) * 51, 78 + math.cos(angle) * 51, 2, 2), BRASS[2:])
    dial(picture, (x, 78), 47, BRASS, (FLAME[1], FLAME[2], FLAME[3]))
    return picture
