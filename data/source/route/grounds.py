"""World 6's page: one garden on three terraces, in spring, autumn and snow, laid out as a dial."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from .palette import (AUTUMN, BLOSSOM, BRICK, GOLD, INK, JUNGLE, LEAF, LIME, MOON_STONE, PENCIL,
                      SNOW, WATER, WHITE, WOOD, Ramp, ramp)
from .pen import Drawing, Field, Mask, Pen, grown, shifted
from .places import GARDEN, STOPS, WORKSHOP, Spot
from .scenery import firs, trees
from .sheet import Cover, Sheet

HORIZON, WALL_X = 66, 14
DIAL = (346, 202, 262, 122)  # its middle, and how far it reaches across and down
POND = (346, 202, 19, 9)  # which is the hub of the hands
HANDS = (((346, 198), (404, 172), (398, 166), (428, 164), (411, 182), (407, 176), (348, 207)),
         ((342, 201), (328, 181), (321, 183), (323, 166), (342, 175), (335, 178), (351, 200)))


def _flowers(paint: Ramp, pen: Pen, time: float) -> None:
    for x, y in ((-4, 2), (0, 4), (4, 1)):
        pen.flat(pen.line(x, 0, x, y), LEAF[0])
        pen.flat(pen.oval(x + 0.5, y + 1, 1.6), paint[2])


def _bare_tree(pen: Pen, time: float) -> None:
    boughs = (pen.line(0, 0, 0, 15) | pen.line(-5, 13, -4, 9, 0, 6)
              | pen.line(0, 8, 4, 11, 5, 15) | pen.box(0, 0, 2, 7))
    pen.shadow(5)
    pen.flat(shifted(boughs, 0, -1), SNOW[2])
    pen.flat(boughs, WOOD[0])


# From the back: where each terrace begins, its lawn, its hedges and walls, and what grows on it.
TERRACES: tuple[tuple[int, Ramp, Ramp, Ramp, Sequence[Drawing]], ...] = (
    (HORIZON, ramp("98c470 b0d484 c8e09c"), LEAF, LIME,
     [*trees(BLOSSOM), trees(LEAF)[1], partial(_flowers, GOLD), partial(_flowers, WHITE)]),
    (156, ramp("d4a050 e4b868 f0d084"), AUTUMN, BRICK, [*trees(AUTUMN), *trees(BRICK)[:2]]),
    (240, ramp("c4d0e8 e0e8f4 f8fcff"), SNOW, MOON_STONE, [*firs(), firs(SNOW)[0], _bare_tree]),
)


def _roads() -> list[list[Spot]]:
    stops = {stop.number: stop for stop in STOPS}
    roads, last = [], STOPS[0]
    for stop in STOPS:
        if stop.at[0] > GARDEN:
            knots = (stops.get(stop.branches_from, last).at, *stop.via, stop.at)
            roads.append([(x - GARDEN, y) for x, y in knots])
        last = last if stop.branches_from else stop
    return roads


def _dial(sheet: Sheet) -> tuple[Mask, Mask]:
    """Its gravel, and its hedges, which mark the rim and the hours."""
    x, y, across, down = DIAL
    radius = np.sqrt(sheet.reach(*DIAL))
    hours = np.arctan2((sheet.x - x) / across, (sheet.y - y) / down) * 6 / np.pi
    marks = (abs(hours - np.rint(hours)) < 0.05) & (abs(radius - 0.88) < 0.055)
    return abs(radius - 0.89) < 0.11, marks | (abs(radius - 1) < 0.013)


def _sky(sheet: Sheet) -> None:
    """The theatre's night gives way to the dawn."""
    dawn = (sheet.x + sheet.y * 0.8) / 46 + sheet.dither * 0.9
    shades = (*ramp("34346c 584c8c 9470a4"), *ramp("d498a8 f0bca8 f4d8b0"))
    for index, shade in reversed(list(enumerate(shades))):
        sheet.flat(dawn < index + 1, shade)
    for top, paint, seed in ((50, ramp("a8b8b8 b8c8bc c8d4c0"), 41),
                             (60, ramp("88b088 9cc090 b0cc9c"), 42)):
        sheet.wash(sheet.y > top + sheet.noise(54, 999, seed) * 9, paint, rim=PENCIL)


def _wall(sheet: Sheet, shape: Mask, paint: Ramp) -> None:
    joints = (sheet.y % 3 == 0) | ((sheet.x + sheet.y // 3 * 3) % 7 == 0)
    sheet.wash(shape, paint, np.where(joints, -1, 0), INK)
    sheet.flat(shape & ~shifted(shape, 0, 2), paint[2])


def paint_grounds(sheet: Sheet) -> None:
    _sky(sheet)
    roads = np.any([sheet.trace(road, 18) for road in _roads()], axis=0)
    gravel, hedges = _dial(sheet)
    pond = sheet.reach(*POND) < 1
    clear = roads | shifted(roads, 0, 12) | grown(gravel | pond, 3)
    clear |= sheet.reach(366, 202, 80, 46) < 1
    for x, y in (*((stop.at[0] - GARDEN, stop.at[1]) for stop in STOPS), WORKSHOP):
        clear |= sheet.reach(x, y - 14, 42, 46) < 1
    stripes: Field = (sheet.x + sheet.y // 2) // 16 % 2 * 0.5 - 0.25 + sheet.mottle * 0.5
    covers = []
    for age, (top, lawn, hedge, stone, plants) in enumerate(TERRACES):
        depth = sheet.y - top
        sheet.wash(depth >= 0, lawn, stripes)
        sheet.wash((depth >= 0) & gravel, SNOW if hedge is SNOW else LIME, sheet.dither + 0.3)
        sheet.wash((depth >= 0) & hedges & ~roads, JUNGLE if hedge is SNOW else hedge,
                   sheet.noise(3, 3, 44), INK)
        # The one wall is more tumbled on each terrace.
        fallen = np.maximum(0, sheet.noise(13, 999, 45)).round(1) * age * age * 2.5
        _wall(sheet, (depth >= fallen - 4) & (depth < 4) & ~roads, stone)
        covers.append(Cover((depth > 18) & (depth < 78 + 20 * (age == 2)) & ~clear
                            & (sheet.x > WALL_X + 12), plants, 13))
    for hand in HANDS:
        sheet.wash(sheet.trace(hand), JUNGLE, sheet.noise(3, 3, 44), INK)
    sheet.flat(grown(pond, 3), INK)
    sheet.flat(grown(pond, 2), LIME[2])
    sheet.wash(pond, WATER, sheet.noise(16, 2, 46) * 0.7, WATER[0])
    _wall(sheet, (sheet.x < WALL_X) & (sheet.y > HORIZON - 8) & ~roads, BRICK)
    sheet.scatter(covers, 6)
