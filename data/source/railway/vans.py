"""Closed vans. Each is five lines tall: a roof, a plain line, two with a picture, and a floor."""

from collections.abc import Iterator

from worlds.brushes import arch, block, cylinder
from worlds.picture import Picture

from .body import BAYS, ENDS, PILLAR, WIDTH, crest, new_body, ribs, vehicle
from .fittings import bands, frame, nameplate, rivets, roof, rounded, star
from .palette import BRASS, CANVAS, INK, IRON, TILE, WOOD, Livery
from .piece import Piece

PLUM = (0x281838, 0x502868, 0x7C4098)


def _van(livery: Livery) -> Piece:
    body, paint, trim = new_body(5), livery.paint, livery.trim
    for y in range(0, 80, 8):
        bands(body, y, (1, paint[3]), (6, paint[2]), (1, paint[1]))
    roof(body, livery)
    for x, is_rising in zip(ENDS, (True, False)):
        ends = (61, 32) if is_rising else (32, 61)
        body.line([(x + 2, ends[0]), (x + 28, ends[1])], trim[1], 3)
        body.line([(x + 3, ends[0]), (x + 29, ends[1])], trim[3])
    for x in BAYS[::3]:
        block(body, x + 8, 35, 18, 14, (paint[0], paint[0], paint[4]))
        for y in (37, 40, 43, 46):
            body.rect(x + 10, y, 14, 1, paint[3])
    for x in BAYS[1:3]:
        block(body, x + 4, 32, 27, 32, trim[1:4])
        frame(body, x + 7, 35, 21, 26, trim[4])
        body.line([(x + 7, 35), (x + 27, 60)], trim[4])
        body.line([(x + 7, 60), (x + 27, 35)], trim[4])
        body.rect(x + 15, 46, 5, 4, BRASS[2])
    for x in (*ENDS, *BAYS, PILLAR, WIDTH - 4):
        block(body, x, 11, 4, 64, trim[1:4])
        rivets(body, [x + 2], range(20, 74, 8), BRASS[2])
    ribs(body, livery, False)
    return vehicle("van", livery, body)


def _envelope(body: Picture, x: int, y: int) -> None:
    block(body, x, y, 22, 15, (INK, CANVAS[3], CANVAS[3]))
    body.line([(x + 1, y + 1), (x + 11, y + 8), (x + 21, y + 1)], CANVAS[0])
    body.ellipse(x + 11.5, y + 8.5, 2.5, 2.5, PLUM[2])


def _post_horn(body: Picture, x: int, y: int) -> None:
    body.ellipse(x + 10, y + 9, 6, 6, BRASS[2])
    body.ellipse(x + 10, y + 9, 4, 4, INK)
    body.line([(x, y + 3), (x + 14, y + 3)], BRASS[3], 2)
    body.polygon([(x + 13, y + 3), (x + 23, y - 2), (x + 23, y + 10), (x + 13, y + 6)], BRASS[2])
    body.rect(x + 22, y - 2, 1, 12, BRASS[4])


def _mail_van(livery: Livery) -> Piece:
    body, paint, trim = new_body(5), livery.paint, livery.trim
    bands(body, 0, (64, paint[2]), (1, BRASS[3]), (1, BRASS[1]), (10, trim[2]))
    roof(body, livery)
    for x in (*ENDS, *BAYS):
        block(body, x + 3, 18, 26, 11, paint[1:4])
        rounded(body, x + 1, 33, 30, 28, BRASS[2])
        rounded(body, x + 2, 34, 28, 26, trim[1])
    for x in ENDS:
        _post_horn(body, x + 4, 41)
    for x in BAYS[::3]:
        _envelope(body, x + 5, 40)
    for x in BAYS[1:3]:
        nameplate(body, x + 16, 39, "POST", trim[1])
        block(body, x + 7, 52, 18, 5, BRASS[1:4])
        body.rect(x + 9, 54, 14, 1, INK)
    rivets(body, range(4, WIDTH, 8), [70], trim[4])
    crest(body, 68)
    ribs(body, livery, True)
    return vehicle("mail_van", livery, body)


def _showmans_trim(body: Picture, livery: Livery) -> None:
    roof(body, livery)
    bands(body, 64, (2, BRASS[3]), (1, BRASS[0]), (8, PLUM[1]))
    for x in range(0, WIDTH, 8):
        body.ellipse(x + 4, 11, 4, 5, livery.paint[3] if x % TILE else PLUM[2])
        body.rect(x + 3, 69, 2, 2, BRASS[4 if x % TILE else 2])
    bands(body, 5, (3, livery.roof[2]), (1, BRASS[3]), (1, BRASS[1]))
    for x in (1, WIDTH - 7):
        cylinder(body, x, TILE, 6, 48, BRASS[:4])
    ribs(body, livery, False)


def _circus_van(livery: Livery) -> Piece:
    body = new_body(5)
    bands(body, 0, (80, livery.paint[2]))
    body.fill(body.opaque & (body.xs % TILE >= 8), CANVAS[3] if livery.row != "middle"
              else livery.trim[3])
    for index, x in enumerate(BAYS):
        for radius, colour in ((15, INK), (14, BRASS[2]), (12, PLUM[1])):
            body.ellipse(x + 16, 48, radius, radius, colour)
        if index % 3:
            star(body, x + 16, 48.5, 11, BRASS[3])
        else:
            body.polygon([(x + 16, 38), (x + 26, 48), (x + 6, 48)], livery.paint[3])
            body.polygon([(x + 16, 38), (x + 19, 48), (x + 13, 48)], CANVAS[3])
            body.rect(x + 8, 48, 16, 7, CANVAS[3])
            arch(body, x + 13, 49, 6, 6, INK)
    _showmans_trim(body, livery)
    return vehicle("circus_van", livery, body)


def _lion(body: Picture, x: int) -> None:
    body.ellipse(x + 13, 60, 12, 7, WOOD[3])
    body.ellipse(x + 16, 47, 12, 12, WOOD[2])
    body.ellipse(x + 16, 48, 7, 8, WOOD[4])
    body.stamp(x + 11, 44, "kk......kk .......... ....kk.... ..wwkkww.. ..wkwwkw.. ...wwww...",
               {"k": INK, "w": CANVAS[3]})


def _elephant(body: Picture, x: int) -> None:
    body.ellipse(x + 16, 59, 11, 9, IRON[2])
    for ear in (x + 7, x + 25):
        body.ellipse(ear, 45, 6, 9, IRON[3])
    body.ellipse(x + 16, 45, 8, 9, IRON[4])
    body.line([(x + 14, 50), (x + 14, 58), (x + 18, 59)], IRON[4], 4)
    rivets(body, (x + 12, x + 19), (44, 45), INK)
    body.polygon([(x + 12, 38), (x + 16, 33), (x + 20, 38)], BRASS[2])


def _cage(livery: Livery) -> Piece:
    body = new_body(5)
    bands(body, 0, (80, PLUM[0]))
    for x in range(0, WIDTH, 4):
        body.line([(x, 63), (x + 2, 60 - x % 3)], BRASS[1], 2)
    _lion(body, BAYS[0])
    _elephant(body, BAYS[2])
    for x in range(0, WIDTH, TILE // 2):
        body.rect(x, 10, 1, 54, livery.paint[3])
    for x in (0, WIDTH - 24):
        block(body, x, 10, 24, 55, livery.paint[1:4])
        for y in (24, 40, 56):
            star(body, x + (15 if x == 0 else 9), y, 5, PLUM[2])
    _showmans_trim(body, livery)
    return vehicle("cage", livery, body)


def pieces(livery: Livery) -> Iterator[Piece]:
    for draw in (_van, _mail_van, _circus_van, _cage):
        yield draw(livery)
