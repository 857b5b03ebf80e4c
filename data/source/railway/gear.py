"""What every vehicle runs on and is joined by. All of it is scenery."""

import math
from collections.abc import Iterator, Sequence

from worlds.brushes import block
from worlds.picture import Picture, Point, Ramp

from .palette import BRASS, INK, IRON, TILE, Livery
from .piece import SCENERY, Piece, uniform

FRAMES = 4


def turned(centre: Point, turns: float, reach: float) -> Point:
    """Clockwise, as the wheels of a train that runs to the right."""
    angle = turns * math.tau
    return centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)


def small_wheel(picture: Picture, centre: Point, frame: int, paint: Ramp) -> None:
    for radius, colour in ((8, INK), (7, IRON[4]), (5.8, paint[0])):
        picture.ellipse(*centre, radius, radius, colour)
    hub = (centre[0] - 0.5, centre[1] - 0.5)
    for spoke in range(6):
        picture.line([hub, turned(hub, (spoke + frame / FRAMES) / 6, 5)], paint[3])
    picture.dot(*turned(centre, 0.88, 6.4), IRON[5])
    picture.ellipse(*centre, 2, 2, BRASS[2])


def bogie(livery: Livery, frame: int) -> Picture:
    picture = Picture(3 * TILE, TILE)
    picture.rect(6, 0, 36, 8, INK)
    for x in (11, 37):
        small_wheel(picture, (x, 8), frame, livery.wheels)
    picture.polygon([(12, 0), (36, 0), (30, 11), (18, 11)], INK)
    picture.line([(12, 7), (18, 9), (29, 9), (35, 7)], IRON[3])
    for line, half in enumerate((9, 7, 5)):
        picture.rect(24 - half, 1 + 2 * line, 2 * half, 1, IRON[4 - line // 2])
    picture.rect(23, 0, 2, 9, BRASS[1])
    return picture


def _axle(livery: Livery, frame: int) -> Picture:
    picture = Picture(TILE, TILE)
    picture.rect(1, 0, 14, 4, INK)
    small_wheel(picture, (8, 8), frame, livery.wheels)
    return picture


def _truss() -> Picture:
    picture = Picture(3 * TILE, TILE)
    picture.line([(0, -1), (13, 6), (34, 6), (46, -1)], INK, 2)
    picture.line([(1, -1), (14, 6), (34, 6), (46, -1)], IRON[2])
    picture.rect(16, 0, 16, 7, INK)
    block(picture, 17, 0, 14, 6, IRON[:3])
    return picture


def buffer(picture: Picture, x: int, y: int, way: int) -> None:
    """It grows from `x` to the right if `way` is 1. `y` is the top of its line of tiles."""
    for start, length, top, height, colour in ((0, 5, 10, 5, INK), (0, 5, 11, 2, IRON[4]),
                                               (4, 4, 8, 8, INK), (5, 2, 9, 6, IRON[4]),
                                               (5, 2, 9, 2, IRON[5])):
        picture.rect(x + start if way > 0 else x - start - length, y + top, length, height, colour)


def _coupling(name: str, tiles: int) -> Piece:
    picture = Picture(tiles * TILE, TILE)
    for x in range(0, picture.width, 8):
        picture.rect(x, 11, 8, 3, INK)
        picture.rect(x + 1, 10, 6, 5, INK)
        picture.rect(x + 2, 11, 4, 3, BRASS[1])
        picture.rect(x + 3, 12, 2, 1, INK)
    buffer(picture, 0, 0, 1)
    buffer(picture, picture.width, 0, -1)
    return uniform(name, SCENERY, picture)


def on_wheels(name: str, livery: Livery, body: Picture, cells: Sequence[str]) -> Piece:
    """Adds a line of tiles for the wheels, and a column at each end for the buffers."""
    frames = []
    for frame in range(FRAMES):
        picture = Picture(body.width + 2 * TILE, (len(cells) + 2) * TILE)
        wheels = picture.height - TILE
        picture.paste(body, TILE, TILE)
        buffer(picture, TILE, wheels - TILE, -1)
        buffer(picture, TILE + body.width, wheels - TILE, 1)
        picture.paste(_truss(), (picture.width - 3 * TILE) // 2, wheels)
        for x in (2 * TILE, picture.width - 5 * TILE):
            picture.paste(bogie(livery, frame), x, wheels)
        frames.append(picture)
    clear = SCENERY * (len(cells[0]) + 2)
    return Piece(name, frames, [clear, *(SCENERY + line + SCENERY for line in cells), clear])


def pieces(livery: Livery) -> Iterator[Piece]:
    yield uniform("axle", SCENERY, *(_axle(livery, frame) for frame in range(FRAMES)))
    yield _coupling("coupling", 3)
    yield _coupling("short_coupling", 1)
