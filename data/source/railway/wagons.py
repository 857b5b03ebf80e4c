"""Goods wagons, the tender, and loads to stack on them."""

from collections.abc import Iterator

from worlds.brushes import block
from worlds.picture import Picture, Ramp

from .body import BAYS, LENGTH, PILLAR, WIDTH, crest, new_body, vehicle
from .fittings import bands, frame, rivets, rounded, star
from .palette import BRASS, CANVAS, GLASS, INK, IRON, TILE, WOOD, Livery
from .piece import ONE_WAY, SCENERY, SLICK, SOLID, Piece, uniform


def _deck(body: Picture, livery: Livery, y: int) -> None:
    paint = livery.paint
    bands(body, y, (4, paint[3]), (1, paint[1]), (5, livery.trim[3]))
    for x in range(6, WIDTH, TILE):
        block(body, x, y + 4, 4, 6, IRON[1:4])


def _boards(body: Picture, livery: Livery, y: int, joints: range) -> None:
    for x in joints:
        body.line([(x + 1, y - 14), (x + 7, y - 3)], livery.paint[2])


def _flat(livery: Livery) -> Piece:
    body = new_body(1)
    _deck(body, livery, 0)
    _boards(body, livery, 0, range(0, WIDTH - 8, 8))
    return vehicle("flat", livery, body)


def _open_wagon(livery: Livery) -> Piece:
    """It has no far side, which would seem to bar a hop."""
    body, paint = new_body(2), livery.paint
    _boards(body, livery, TILE, range(TILE, WIDTH - TILE - 8, 8))
    _deck(body, livery, TILE)
    for x in (0, WIDTH - TILE):
        block(body, x, 0, TILE, 21, paint[1:4])
        body.rect(x, 0, TILE, 4, paint[3])
        rivets(body, (x + 4, x + 11), (7, 12, 17), paint[0])
    ends = SOLID + SCENERY * (LENGTH - 2) + SOLID
    return vehicle("open_wagon", livery, body, ends, SOLID * LENGTH)


def _tanker(livery: Livery) -> Piece:
    """It is blue glass, as all that is slick is. Its second line is even, so that it repeats."""
    body = new_body(4)
    bands(body, 0, (4, GLASS[3]), (2, GLASS[4]), (3, GLASS[5]), (2, GLASS[4]), (4, GLASS[3]),
          (20, GLASS[2]), (7, GLASS[1]), (4, GLASS[0]), (2, GLASS[1]))
    for x in BAYS[::3]:
        for width, offset in ((4, 14), (1, 22)):
            body.polygon([(x + offset, 17), (x + offset + width, 17),
                          (x + offset + width - 9, 31), (x + offset - 9, 31)], GLASS[4])
    for x, way in ((0, 1), (WIDTH, -1)):
        bulge = ((body.xs + 0.5 - x) * way < 4 + (abs(body.ys - 24).clip(8) - 8) ** 2 / 22)
        body.step(bulge & (body.ys >= 4), GLASS, -1)
    for x in (24, PILLAR + 6, WIDTH - 28):
        body.rect(x, 4, 4, 44, livery.paint[1])
        body.rect(x + 1, 4, 2, 44, livery.paint[3])
    for x in BAYS[1:3]:
        body.ellipse(x + 16, -8, 9, 4, GLASS[1])
        body.ellipse(x + 16, -9, 8, 3, GLASS[4])
        body.rect(x + 13, -10, 6, 1, BRASS[1])
    _deck(body, livery, 48)
    return vehicle("tanker", livery, body, *[SLICK * LENGTH] * 4)


def _coal(body: Picture) -> None:
    for x in range(8, WIDTH - TILE, TILE):
        for across, y, radius in ((3, -12, 4), (11, -11, 4), (7, -7, 4), (15, -6, 3.5), (1, -5, 3)):
            body.ellipse(x + across, y, radius + 1, radius, INK)
            body.ellipse(x + across + 0.5, y - 0.5, radius - 0.5, radius - 1, IRON[1])
            body.rect(x + across, y - 2, 2, 1, IRON[3])


def _tender(livery: Livery) -> Piece:
    body, paint = new_body(4), livery.paint
    bands(body, 0, (4, paint[3]), (1, BRASS[3]), (1, BRASS[1]), (3, paint[1]), (42, paint[2]),
          (1, BRASS[2]), (6, livery.trim[2]))
    rounded(body, 6, 12, WIDTH - 12, 35, BRASS[2])
    rounded(body, 7, 13, WIDTH - 14, 33, livery.trim[2])
    frame(body, 11, 15, WIDTH - 22, 28, livery.trim[4])
    for x in BAYS:
        star(body, x + 16, 24, 6, BRASS[2])
    rivets(body, range(4, WIDTH, 8), [49], paint[0])
    crest(body, 35)
    _coal(body)
    return vehicle("tender", livery, body)


def pieces(livery: Livery) -> Iterator[Piece]:
    for draw in (_flat, _open_wagon, _tanker, _tender):
        yield draw(livery)


def _container(livery: Livery) -> Piece:
    picture, paint = Picture(3 * TILE, 3 * TILE), livery.paint
    block(picture, 0, 0, 48, 48, paint[1:4])
    for x in range(4, 44, 4):
        picture.rect(x, 6, 1, 36, paint[1])
        picture.rect(x + 1, 6, 1, 36, paint[3])
    picture.rect(0, 0, 48, 4, paint[3])
    for x in (1, 42):
        for y in (4, 42):
            block(picture, x, y, 5, 5, IRON[2:5])
    frame(picture, 0, -1, 48, 49, INK)
    return uniform("container", SOLID, picture)


def _trunk(columns: int, lines: int, leather: Ramp, livery: Livery) -> Piece:
    width, height = columns * TILE, lines * TILE
    picture, lid = Picture(width, height), 3 + 3 * lines
    block(picture, 0, 0, width, height, leather[1:4])
    picture.rect(0, 0, width, 4, livery.paint[3])
    picture.rect(0, lid, width, 1, leather[0])
    for x in (6, width - 9) if columns > 1 else ():
        block(picture, x, 4, 3, height - 4, WOOD[:3])
        picture.rect(x, lid + 2, 3, 2, BRASS[2])
    block(picture, width // 2 - 2, lid - 1, 4, 5, BRASS[1:4])
    if lines > 1:
        rounded(picture, 12, height - 13, 9, 7, CANVAS[3])
        picture.rect(14, height - 10, 5, 1, leather[1])
    for x in (1, width - 4):
        picture.rect(x, height - 4, 3, 3, BRASS[2])
    frame(picture, 0, -1, width, height + 1, INK)
    return uniform(f"trunk_{columns}x{lines}", SOLID, picture)


def _shelf(livery: Livery) -> Piece:
    picture = Picture(3 * TILE, TILE)
    bands(picture, 0, (3, livery.paint[3]), (1, livery.paint[1]), (1, INK))
    for x in range(0, picture.width, 8):
        picture.line([(x, 5), (x + 4, 8), (x + 7, 5)], BRASS[1])
    return uniform("shelf", ONE_WAY, picture)


def loads(livery: Livery) -> Iterator[Piece]:
    yield _container(livery)
    yield _trunk(3, 2, WOOD, livery)
    yield _trunk(2, 2, livery.trim[1:], livery)
    yield _trunk(2, 1, WOOD[1:], livery)
    yield _trunk(1, 1, livery.paint, livery)
    yield _shelf(livery)
