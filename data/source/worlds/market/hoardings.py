"""Hoardings to run along. Each is whole tiles, and covers a wall of its own size.

They are painted in dull tones, so that coins and the wares of `adverts` stand out from them.
"""

import numpy as np

from ..brushes import block, limb
from ..picture import Picture, Ramp
from ..town.forms import awning, ball, lattice, outlined, puffs, ring
from ..town.palette import BRASS, INDIGO, INK, LEAF, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, still
from . import bills

TILE = 16


def draw() -> list[Prop]:
    return [*map(still, (mast, wall_boots, wall_shower, wall_rainbow, wall_desert, wall_sea,
                         wall_red_corner, wall_blue_corner, wall_trophy, wall_green_tea,
                         wall_plum_tea, wall_rose_tea)), animated(great_cup, 160)]


def mast() -> Picture:
    """It joins on to itself downwards."""
    picture = Picture(24, 128)
    lattice(picture, (11, 0), (8, 8), 128, WOOD[1:4])
    return picture


def _sheet(columns: int, lines: int, ramp: Ramp) -> Picture:
    return bills.rays(columns * TILE, lines * TILE, ramp)


def _framed(sheet: Picture, ramp: Ramp) -> Picture:
    """Adds a frame with bulbs in it, and a corner that has come unstuck."""
    width, height = sheet.width, sheet.height
    corner = [(5, height - 24), (5, height - 5), (26, height - 5)]
    sheet.polygon(corner, WOOD[1])
    sheet.polygon([corner[0], (22, height - 21), corner[2]], PAPER[2])
    inset = np.minimum(np.minimum(sheet.xs, width - 1 - sheet.xs),
                       np.minimum(sheet.ys, height - 1 - sheet.ys))
    for depth, colour in ((6, ramp[0]), (5, ramp[2]), (2, ramp[3]), (1, INK)):
        sheet.fill(inset < depth, colour)
    for x in range(7, width, TILE):
        for y in (2, height - 4):
            sheet.rect(x, y, 2, 2, PAPER[4])
    return sheet


def _slogan(sheet: Picture, x: int, y: int, width: int, colour: int) -> None:
    bills.small_print(sheet, x, y, width, 5, colour)
    bills.small_print(sheet, x, y + 9, width * 2 // 3, 2, colour)


def _cloud(sheet: Picture, x: int, y: int, ramp: Ramp) -> None:
    for dx, dy, radius in ((-22, 4, 11), (22, 5, 10), (-6, -2, 15), (10, 1, 12)):
        ball(sheet, (x + dx, y + dy), radius * 1.3, radius * 0.8, ramp)


def wall_boots() -> Picture:
    sheet = _sheet(19, 7, TEAL[1:3])
    for x, y in ((50, 24), (190, 30)):
        boot = sheet.blank()
        block(boot, x, y, 26, 44, ROSE[1:])
        ball(boot, (x + 34, y + 46), 25, 13, ROSE[1:4])
        boot.rect(x, y + 40, 26, 14, ROSE[2])
        boot.rect(x - 1, y + 53, 60, 6, WOOD[1])
        boot.rect(x - 2, y - 2, 30, 6, PAPER[2])
        for lace in range(10, 36, 6):
            boot.rect(x + 17, y + lace, 9, 2, PAPER[3])
        for tip in ((-30, -8), (-32, 5), (-25, 18)):
            limb(boot, [(x + 6, y + 26), (x - 12, y + 22), (x + tip[0], y + tip[1])], (6, 2),
                 PAPER[1:4])
        boot.outline(TEAL[0])
        sheet.paste(boot)
    _slogan(sheet, 110, 88, 80, TEAL[3])
    return _framed(sheet, SAFFRON)


def _rain(sheet: Picture, until: int) -> None:
    for i in range(until // 3):
        x, y = i * 37 % until, 30 + i * 23 % (sheet.height - 30)
        sheet.line([(x, y), (x - 2, y + 6)], INDIGO[3])
    for x in range(36, until, 66):
        _cloud(sheet, x, 20, INDIGO[2:])


def wall_shower() -> Picture:
    sheet = _sheet(16, 8, INDIGO[1:3])
    _rain(sheet, sheet.width)
    _slogan(sheet, 36, 102, 110, INDIGO[4])
    return _framed(sheet, ROSE)


def wall_rainbow() -> Picture:
    sheet = _sheet(20, 10, INDIGO[1:3])
    for i, ramp in enumerate((ROSE, SAFFRON, LEAF, TEAL, PLUM)):
        ring(sheet, (210, 170), 140 - i * 8, 9, ramp[2])
    _rain(sheet, 120)
    return _framed(sheet, ROSE)


def wall_desert() -> Picture:
    sheet = _sheet(36, 12, PLUM[1:3])
    ball(sheet, (288, 118), 58, 58, ROSE[2:4])
    for left, width, top in ((20, 70, 84), (170, 44, 104), (370, 60, 96), (500, 56, 76)):
        sheet.polygon([(left - 22, 160), (left, top), (left + width, top),
                       (left + width + 22, 160)], ROSE[1])
    for line, colour in ((142, SAFFRON[0]), (162, SAFFRON[1])):
        sheet.fill(sheet.ys > line + 7 * np.sin(sheet.xs / 34 + line), colour)
    _slogan(sheet, 24, 20, 130, PLUM[3])
    return _framed(sheet, TEAL)


def wall_sea() -> Picture:
    sheet = Picture(28 * TILE, 12 * TILE)
    swell = sheet.ys + 4 * np.sin(sheet.xs / 11)
    sheet.shade(~sheet.opaque, (TEAL[3], TEAL[2], TEAL[1], TEAL[1], TEAL[0]), swell / 40)
    for i in range(14):
        x = 20 + i * 31
        limb(sheet, [(x, 190), (x + 10 - i % 2 * 20, 170), (x, 150 - i * 7 % 22)], (3, 1),
             LEAF[1:4])
        ring(sheet, (x + 9, 50 + i * 47 % 90), 2 + i % 3, 1, TEAL[3])
    _framed(sheet, INDIGO)
    awning(sheet, (0, 0), (sheet.width, 14), 14, (INDIGO, PAPER))
    return sheet


def _boxing_ring(ramp: Ramp) -> Picture:
    sheet = _sheet(20, 7, ramp[:2])
    for y in (66, 78, 90):
        sheet.line([(0, y), (160, y + 4), (320, y)], ramp[2], 2)
    for x in (30, 284):
        block(sheet, x, 58, 7, 50, PAPER[:4])
    for x in (100, 160, 220):
        star = np.arange(10) * np.pi / 5
        reach = np.tile((15, 6), 5)
        sheet.polygon(list(zip(x + reach * np.sin(star), 30 - reach * np.cos(star))), ramp[3])
    return sheet


def wall_red_corner() -> Picture:
    return _framed(_boxing_ring(ROSE), BRASS)


def wall_blue_corner() -> Picture:
    return _framed(_boxing_ring(INDIGO), BRASS)


def wall_trophy() -> Picture:
    sheet = _sheet(24, 8, LEAF[:2])
    for x in (88, 136):
        ring(sheet, (x, 42), 14, 4, BRASS[1])
    block(sheet, 107, 64, 10, 30, BRASS[:4])
    ball(sheet, (112, 42), 25, 30, BRASS[1:4])
    block(sheet, 84, 12, 56, 12, BRASS[1:])
    block(sheet, 90, 92, 44, 14, WOOD[1:])
    _slogan(sheet, 250, 20, 110, LEAF[3])
    return _framed(sheet, BRASS)


def _cup(picture: Picture, x: int, y: int, radius: int) -> None:
    cup = picture.blank()
    ring(cup, (x + radius * 1.05, y + radius * 0.4), radius * 0.4, radius * 0.14, ROSE[2])
    bowl = picture.blank()
    ball(bowl, (x, y), radius, radius, PAPER[1:])
    cup.pixels[cup.ys >= y] = np.where(bowl.opaque, bowl.pixels, cup.pixels)[cup.ys >= y]
    cup.ellipse(x, y, radius, radius * 0.2, PAPER[4])
    cup.ellipse(x, y, radius - 2, radius * 0.2 - 1, WOOD[2])
    cup.ellipse(x, y + radius, radius * 1.3, radius * 0.12, ROSE[3])
    picture.paste(outlined(cup))


def _tea(columns: int, ramp: Ramp) -> Picture:
    """Its cup is 9 tiles along, for a teapot to pour into."""
    sheet = _sheet(columns, 11, ramp[:2])
    sheet.fill((sheet.ys > 156) & ((sheet.xs // 8 + sheet.ys // 8) % 2 == 0), ramp[2])
    _slogan(sheet, 168, 20, sheet.width - 184, ramp[3])
    _framed(sheet, SAFFRON)
    _cup(sheet, 9 * TILE, 148, 22)
    return sheet


def wall_green_tea() -> Picture:
    return _tea(18, TEAL)


def wall_plum_tea() -> Picture:
    return _tea(16, PLUM)


def wall_rose_tea() -> Picture:
    return _tea(16, ROSE)


def great_cup(frame: int) -> Picture:
    """It goes under an updraft 6 tiles wide."""
    picture = Picture(144, 96)
    _cup(picture, 72, 44, 45)
    for x in (46, 72, 98):
        puffs(picture, (x, 42), (2, -36), frame, PAPER[2:])
    return picture
