"""Vehicles for passengers. Each is seven lines tall, and lower ones leave lines out."""

from collections.abc import Iterator

from worlds.brushes import arch, block
from worlds.picture import CLEAR, Picture

from .body import BAY, BAYS, ENDS, LENGTH, PILLAR, WIDTH, crest, new_body, ribs, vehicle
from .fittings import bands, frame, roof, rounded, star
from .palette import BRASS, CANVAS, INK, IRON, LAMPLIGHT, TILE, WOOD, Livery
from .piece import SCENERY, SOLID, Piece, uniform

DECKS = (16, 64)
PANE = (0x282444, 0x38385C, 0x505480)
CURTAIN = (0x6C3058, 0xA05078)
COLOURS = {"k": INK, "w": CANVAS[3], "c": CANVAS[1], "p": CURTAIN[1], "b": WOOD[3], "d": WOOD[1],
           "g": IRON[4], "i": IRON[2], "l": LAMPLIGHT[3], "o": LAMPLIGHT[1], "y": BRASS[1]}
RABBIT = """..ww.ww... ..wp.wp... ..wp.wp... ..wwwww... .wwwwwww.. .wwwwkww.. .wwwwwwwp. .cwwwwww..
    ..cwwww... ..ppppp... .ppppppp.. .ppppppp.."""
BEAR = """...iiii... ...iiii... ...pppp... .iiiiiiii. bbbbbbbbbb .bbkbbkbb. .bbbwwbbb. .bbwkkwbb.
    ..bwwwwb.. .ddgppgdd. dddggggddd dddggggddd"""
READER = """.......... .g......g. .gg....gg. .gggggggg. .gkggggkg. wwwwcwwwww wiiwcwiiiw wiiwcwwwww
    wwwwcwiiiw giiwcwwwwg wwwwcwiiww wwwwcwwwww"""
LAMP = """.......... .......... ...llll... ..llllll.. ..llllll.. .oooooooo. .o.o..o.o. ....yy....
    ....yy.... ...yyyy... wwwwwwwwww cwwwwwwwwc"""
SEATED = ((LAMP, "", READER, ""), (RABBIT, LAMP, BEAR, ""))


def _pane(body: Picture, x: int, y: int, width: int, height: int) -> None:
    rounded(body, x - 2, y - 2, width + 4, height + 4, BRASS[0])
    rounded(body, x - 1, y - 2, width + 3, height + 3, BRASS[2])
    rounded(body, x, y, width, height, PANE[0])
    rounded(body, x, y + 2, width - 1, height - 2, PANE[1])
    slant = body.xs - x + body.ys - y
    body.fill(body.coloured(PANE[1]) & (body.xs >= x) & (body.ys >= y)
              & ((abs(slant - 11) < 2) | (slant == 15)), PANE[2])


def _curtains(body: Picture, x: int, y: int, width: int, height: int) -> None:
    for edge, way in ((x, 1), (x + width, -1)):
        body.polygon([(edge, y), (edge + 8 * way, y), (edge + 2 * way, y + height * 0.6),
                      (edge + 3 * way, y + height), (edge, y + height)], CURTAIN[0])
        body.line([(edge + 4 * way, y), (edge + way - (way < 0), y + height * 0.5)], CURTAIN[1])


def _skirt(body: Picture, livery: Livery) -> None:
    bands(body, 92, (1, BRASS[3]), (1, BRASS[1]), (2, livery.trim[1]), (10, livery.trim[2]))


def _coach(livery: Livery) -> Piece:
    body, paint, trim = new_body(7), livery.paint, livery.trim
    bands(body, 0, (96, paint[2]))
    roof(body, livery)
    for y, seated in zip(DECKS, SEATED):
        for x in (*ENDS, *BAYS, PILLAR):
            body.rect(x, y, 1, 28, paint[1])
            body.rect(x + 1, y, 1, 28, paint[3])
        for x, passenger in zip(BAYS, seated):
            _pane(body, x + 6, y + 3, 21, 20)
            body.stamp(x + 12, y + 11, passenger, COLOURS)
            _curtains(body, x + 6, y + 3, 21, 20)
        for x in ENDS:
            block(body, x + 6, y, 20, 28, (paint[0], paint[3], paint[4]))
            _pane(body, x + 11, y + 4, 10, 12)
            body.rect(x + 19, y + 21, 4, 2, BRASS[1])
        body.rect(PILLAR + 6, y + 6, 5, 8, BRASS[0])
        body.rect(PILLAR + 7, y + 8, 3, 5, LAMPLIGHT[3])
    bands(body, 44, (1, BRASS[3]), (1, BRASS[1]), (2, trim[1]), (13, trim[2]), (1, BRASS[2]),
          (2, paint[1]))
    _skirt(body, livery)
    for x in (*ENDS, *BAYS):
        frame(body, x + 4, 97, 25, 7, trim[4])
        frame(body, x + 4, 50, 25, 9, trim[4])
        body.polygon([(x + 11, 54.5), (x + 16.5, 52), (x + 22, 54.5), (x + 16.5, 57)], BRASS[2])
    crest(body, 98)
    ribs(body, livery, True)
    return vehicle("coach", livery, body)


def _express(livery: Livery) -> Piece:
    body, paint, trim = new_body(7), livery.paint, livery.trim
    bands(body, 0, (2, paint[3]), (3, paint[4]), (5, paint[3]), (86, paint[2]))
    for y, seated in zip(DECKS, SEATED):
        rounded(body, 20, y, WIDTH - 40, 23, trim[1])
        for x, passenger in zip(BAYS, seated):
            _pane(body, x + 3, y + 4, 26, 15)
            body.stamp(x + 11, y + 7, passenger, COLOURS)
        for x in (20, WIDTH - 20):
            for radius, colour in ((11.5, trim[1]), (8, BRASS[2]), (6, PANE[1])):
                body.ellipse(x, y + 11.5, radius, radius, colour)
            body.line([(x - 4, y + 11), (x, y + 7)], PANE[2], 2)
        star(body, PILLAR + 8, y + 12, 6, BRASS[3])
        bands(body, y + 26, (1, IRON[5]), (1, paint[1]), (1, paint[2]), (1, IRON[5]), (1, paint[1]))
    bands(body, 50, (2, paint[3]), (1, BRASS[3]), (5, trim[3]), (1, BRASS[1]), (2, paint[1]))
    for x in (*ENDS, *BAYS):
        for tip in (x + 12, x + 18, x + 24):
            body.line([(tip - 3, 53), (tip - 1, 55), (tip - 3, 57)], BRASS[3])
    bands(body, 96, *[(1, trim[4]), (2, trim[2]), (1, trim[0])] * 3)
    bands(body, -10, (1, paint[4]), (2, paint[3]), (1, paint[2]))
    body.rect(WIDTH - 6, -TILE, 6, TILE, CLEAR)
    return vehicle("express", livery, body)


def _back_wall(body: Picture, livery: Livery) -> None:
    """It is at the back of the slab, so it ends a tile above the floor and short of the right."""
    bands(body, TILE, (46, WOOD[1]), (1, BRASS[1]), (17, livery.trim[1]))
    for x in (*ENDS, *BAYS):
        frame(body, x + 3, 66, 20, 11, livery.trim[2])
        frame(body, x + 3, 19, 20, 10, WOOD[2])
    for x in BAYS:
        arch(body, x + 1, 32, 30, 30, WOOD[2])
        arch(body, x + 3, 34, 26, 26, CLEAR)
        _curtains(body, x + 3, 34, 26, 26)
    for x in (12, PILLAR + 8, WIDTH - 20):
        body.ellipse(x, 43, 7, 8, WOOD[2])
        body.stamp(x - 5, 36, " ".join(LAMP.split()[:10]), COLOURS)
    body.rect(WIDTH - 8, TILE, 8, 5 * TILE, CLEAR)


def _saloon(name: str, livery: Livery, has_wall: bool) -> Piece:
    body = new_body(7)
    roof(body, livery)
    bands(body, 11, (3, livery.paint[2]), (1, BRASS[2]), (1, INK))
    if has_wall:
        _back_wall(body, livery)
    for x, way in ((1, 1), (WIDTH - 3, -1)):
        body.rect(x, TILE, 2, 5 * TILE, BRASS[2])
        body.line([(x + 0.5, 26), (x + 4 * way, 19), (x + 11 * way, TILE)], BRASS[2])
    bands(body, 96, (2, livery.paint[3]), (2, livery.paint[2]), (1, BRASS[2]), (5, livery.trim[2]))
    crest(body, 101)
    ribs(body, livery, True)
    return vehicle(name, livery, body, SOLID * LENGTH, *[SCENERY * LENGTH] * 5, SOLID * LENGTH)


def pieces(livery: Livery) -> Iterator[Piece]:
    yield _coach(livery)
    yield _express(livery)
    yield _saloon("saloon", livery, True)
    yield _saloon("open_saloon", livery, False)


def doorway() -> Piece:
    """The frame for a hole that is cut through a body."""
    picture = Picture(BAY + TILE, BAY + TILE)
    for inset, colour in enumerate((INK, BRASS[3], BRASS[1])):
        frame(picture, inset, inset, picture.width - 2 * inset, picture.height + TILE, colour)
    for x, way in ((2, 1), (picture.width - 2, -1)):
        picture.polygon([(x, 2), (x + 7 * way, 2), (x + 2 * way, 5), (x, 10)], BRASS[2])
    return uniform("doorway", SCENERY, picture)
