"""Paints world 5's page: a theatre at night, with its front taken off as a doll's house's is."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from .palette import (BLOSSOM, BLUE, BRICK, DARK, GOLD, INK, IRON, JADE, LIME, MOON_STONE, RED,
                      SLATE, STONE, WHITE, WOOD, Ramp, ramp)
from .parts import flag
from .pen import Field, Mask, Pen, grown, shifted
from .places import LINES
from .sheet import Sheet

UPSTAIRS, DOWNSTAIRS = 168, 280  # the lines of the two floors
BOARDS = 22  # how much of a floor is seen
STREET = 288


class Room(NamedTuple):
    left: int
    top: int
    right: int
    floor: int
    paint: Ramp
    pattern: Callable[[Field, Field], Mask]
    roof: Ramp | None = None


def _stripes(x: Field, y: Field) -> Mask:
    return np.asarray(x % 8 < 2)


def _bricks(x: Field, y: Field) -> Mask:
    return np.asarray((y % 6 == 0) | ((x + y // 6 * 6) % 12 == 0))


def _diamonds(x: Field, y: Field) -> Mask:
    return np.asarray(abs(x % 12 - 6) + abs((y + x // 12 * 7) % 14 - 7) < 2)


AUDITORIUM = Room(352, 76, 454, DOWNSTAIRS, ramp("5c2444 7c3050 a04860"), _stripes)
ROOMS = (
    Room(52, 100, 136, UPSTAIRS, ramp("4c4f86 6468a0 8488b8"), _diamonds, SLATE),
    Room(141, 78, 249, UPSTAIRS, ramp("3c8890 58a8a8 88ccbc"), _stripes, BRICK),
    Room(254, 42, 347, UPSTAIRS, ramp("b8a8a8 d8ccc0 ece4d4"), _bricks, SLATE),
    Room(459, 78, 551, UPSTAIRS, ramp("8c70b4 a88ccc c8b0e0"), _diamonds, BRICK),
    Room(556, 104, 622, UPSTAIRS, ramp("3c3c70 50548c 7074a8"), _stripes, SLATE),
    Room(52, 174, 174, DOWNSTAIRS, ramp("d8b484 ecd4a4 f8ecc8"), _stripes),
    Room(179, 174, 243, DOWNSTAIRS, ramp("486060 5c7c70 80a084"), _bricks),
    Room(248, 174, 347, DOWNSTAIRS, ramp("6c4438 8c5c3c b07c48"), _bricks),
    Room(459, 174, 622, DOWNSTAIRS, ramp("38244c 503060 7c4874"), _diamonds),
    AUDITORIUM,
)


def _box(page: Sheet, left: int, top: int, right: int, bottom: int) -> Mask:
    return np.asarray((page.x >= left) & (page.x < right) & (page.y >= top) & (page.y < bottom))


def _street_lamp(pen: Pen, time: float) -> None:
    pen.flat(pen.oval(0, 0, 15, 4), GOLD[2], 90)
    pen.flat(pen.oval(0, 24, 10), GOLD[2], 80)
    pen.inked(pen.box(0, 0, 1, 20), IRON[1])
    pen.inked(pen.poly(-2, 20, -3, 26, 3, 26, 2, 20), GOLD[2])
    pen.solid(pen.peak(0.5, 27, 5, 32), IRON)


def _playgoer(coat: Ramp, ears: int, pen: Pen, time: float) -> None:
    pen.solid(pen.arch(0, 0, 4, 8), coat)
    pen.solid(pen.oval(0, 10, 3.2) | pen.box(-3, 11, -1, 12 + ears) | pen.box(1, 11, 3, 12 + ears),
              (WOOD, LIME, STONE)[ears % 3])
    pen.flat(pen.box(-2, 10, -1, 11) | pen.box(1, 10, 2, 11) | pen.box(-1, 8, 1, 9), INK)


PLAYGOERS = [partial(_playgoer, coat, ears) for coat, ears in
             ((BLUE, 2), (JADE, 7), (GOLD, 3), (BLOSSOM, 1), (WHITE, 5))]


def _opera_box(seat: int, pen: Pen, time: float) -> None:
    pen.inked(pen.arch(0, 0, 10, 22), DARK, GOLD[0])
    PLAYGOERS[seat % len(PLAYGOERS)](pen, time)
    pen.solid(pen.oval(0, 4, 12, 7) & (pen.y < 4), GOLD, pen.x % 4 == 0)
    pen.flat(pen.box(-12, 3, 12, 5), RED[1])


def _playbill(paint: Ramp, pen: Pen, time: float) -> None:
    pen.inked(pen.box(-6, 0, 6, 17), WHITE[1])
    pen.ball(0, 11, 4, 4, paint)
    pen.flat(pen.box(-4, 2, 4, 5) & (pen.y % 2 == 0), STONE[0])


def _costumes(pen: Pen, time: float) -> None:
    pen.inked(pen.box(-25, 21, 25, 22), WOOD[2])
    for x, paint in ((-17, BLOSSOM), (-6, GOLD), (6, BLUE), (17, RED)):
        pen.solid(pen.peak(x, 2 + x % 3, 6, 20) | pen.box(x - 4, 15, x + 4, 19), paint)


def _mask(paint: Ramp, smile: int, pen: Pen, time: float) -> None:
    pen.solid(pen.oval(0, 9, 7, 9) & (pen.y < 16), paint)
    pen.flat(pen.box(-4, 10, -2, 12) | pen.box(2, 10, 4, 12)
             | pen.line(-3, 5 + smile, -1, 5 - smile, 0, 5 - smile, 2, 5 + smile), INK)


def _marionette(pen: Pen, time: float) -> None:
    pen.flat(pen.line(-8, 19, -5, 52) | pen.line(7, 13, 4, 52) | pen.line(0, 24, 0, 52), STONE[1])
    pen.inked(pen.line(-8, 19, -5, 14, 0, 16, 7, 13) | pen.line(-3, 0, -1, 9, 4, 6, 3, 2), WOOD[2])
    pen.solid(pen.peak(0, 8, 5, 22), JADE)
    pen.solid(pen.oval(0, 21, 3.4), LIME)
    pen.solid(pen.peak(0, 23, 4, 30), JADE)


def _buffers(pen: Pen, time: float) -> None:
    pen.solid(pen.box(0, 0, 4, 11), RED, pen.y % 4 == 0)


def _pennant(pen: Pen, time: float) -> None:
    flag(pen, 0, 0, RED, time)


def _night(page: Sheet) -> None:
    sky = page.x + page.dither * 40 > 60 - page.y
    page.wash(sky, ramp("34346c 4c4484 80609c"), page.y / 90 - 1 + page.mottle / 4 + page.dither)
    page.flat(sky & (page.y < 96) & ((page.x ** 2 * 7 + page.y ** 2 * 13) % 307 == 5), GOLD[2])
    page.flat((page.reach(492, 30, 12, 12) < 1) & (page.reach(486, 27, 11, 11) > 1), GOLD[2])
    street = (page.y >= STREET - 4) | (page.x < 60) & (page.y > 70)
    page.wash(street, MOON_STONE, page.mottle / 3 - 0.1, INK)
    page.flat(street & _bricks(page.x, page.y), MOON_STONE[0])


def _roofs(page: Sheet) -> None:
    dome = (page.reach(403, 72, 50, 36) < 1) & (page.y < 72)
    page.wash(_box(page, 398, 27, 409, 40) | (page.reach(403, 27, 7, 6) < 1), GOLD, rim=INK)
    page.wash(dome, JADE, (page.x - 403) / 45 + page.dither, INK)
    for across in (8, 24, 39):
        rib = page.reach(403, 72, across, 36) < 1
        page.flat(dome & rib & grown(~rib), GOLD[1])
    page.put(_pennant, (403, 21))
    for left, top, right, _, _, _, paint in ROOMS:
        if paint:
            roof = page.trace(((left - 8, top - 5), (left + 12, top - 24), (right - 13, top - 24),
                               (right + 7, top - 5)))
            page.wash(roof, paint, (page.x - (left + right) / 2) / 70 + page.dither, INK)
            page.flat(roof & _bricks(page.x * 2, page.y * 3 // 2), paint[0])


def _room(page: Sheet, room: Room) -> None:
    inside = _box(page, room.left, room.top, room.right, room.floor)
    half = (room.right - room.left) / 2
    glow = 1 - page.reach(room.left + half, room.floor - 40, half, room.floor - room.top - 30) * 1.5
    page.wash(inside, room.paint, glow + page.dither, INK)
    page.wash(inside & room.pattern(page.x, page.y), room.paint, glow - 0.85)
    floor = inside & (page.y >= room.floor - BOARDS)
    page.wash(floor, WOOD, glow + page.dither - 0.2, INK)
    page.flat(floor & (page.y % 6 == 0), WOOD[0])


def _furnish(page: Sheet) -> None:
    for tier, y in enumerate((104, 134, 164)):
        for seat, x in enumerate((366, 391, 416, 441)):
            page.put(partial(_opera_box, seat + tier * 2), (x, y))
    for x, y, paint in ((64, 204, JADE), (138, 204, RED), (66, 130, BLUE)):
        page.put(partial(_playbill, paint), (x, y))
    page.put(_marionette, (476, 227))
    for y in LINES:
        page.put(_buffers, (32, y + 5))
    page.put(_costumes, (211, 204))
    page.put(partial(_mask, GOLD, 1), (292, 37))
    page.put(partial(_mask, WHITE, -1), (308, 38))
    for seat, x in enumerate(range(360, 452, 11)):
        page.put(PLAYGOERS[seat * 2 % len(PLAYGOERS)], (x, 262))
    for x in (44, 132, 508, 612):
        page.put(_street_lamp, (x, 324))
    for seat, x in enumerate((58, 70, 81, 95, 106, 540, 552, 580)):
        page.put(PLAYGOERS[seat % len(PLAYGOERS)], (x, 312 + seat % 3 * 3))


def paint_playhouse(page: Sheet) -> None:
    _night(page)
    _roofs(page)
    walls = np.any([_box(page, room.left - 5, room.top - 5, room.right + 5, room.floor + 7)
                    for room in ROOMS], axis=0)
    page.wash(walls, LIME, page.mottle / 2 + 0.3, INK)
    page.flat(walls & ~shifted(walls, 0, 2), WHITE[2])
    for room in ROOMS:
        _room(page, room)
    for floor, rooms in ((UPSTAIRS, ~_box(page, 350, 0, 456, STREET)), (DOWNSTAIRS, walls)):
        page.flat(walls & rooms & (abs(page.y - floor - 2.5) < 1) & (page.x % 6 < 2), GOLD[1])
    _furnish(page)
