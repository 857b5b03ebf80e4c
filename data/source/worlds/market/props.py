"""Stalls, things to hang on a wall, and the great hoarding."""

import math

from ..brushes import block, cylinder, foliage, limb
from ..picture import CLEAR, Picture, Ramp, legend
from ..rooftops.props import pigeon_loft, potted_bay, washing_line
from ..town.forms import (awning, ball, cone, ladder, lattice, outlined, pennants, phase, ring,
                          swag)
from ..town.palette import DYES, IRON, LEAF, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, still
from . import bills


def draw() -> list[Prop]:
    return [*map(still, (greens_stall, flower_stall, poster_column, barrow, parasol, paste_ladder,
                         wall_posters, wall_awning, pigeon_loft, potted_bay)),
            animated(bunting, 160), animated(shop_sign, 260), animated(washing_line, 120),
            still(landmark)]


def _stall(canvas: Ramp, wares: tuple[Ramp, ...]) -> Picture:
    picture = Picture(64, 56)
    for x in (6, 55):
        cylinder(picture, x, 12, 3, 44, WOOD[1:4])
    for i, ramp in enumerate(wares):
        for dx, dy in ((4, -7), (2, -4), (7, -4), (0, -1), (5, -1), (9, -1)):
            ball(picture, (13 + i * 15 + dx, 39 + dy), 2.8, 2.8, ramp[1:])
    block(picture, 7, 42, 50, 14, WOOD[1:])
    picture.step((picture.xs % 7 == 0) & (picture.ys > 42), WOOD, -1)
    awning(picture, (8, 40), (48, 2), 6, (canvas,))
    awning(picture, (2, 2), (60, 13), 6, (canvas, PAPER))
    return outlined(picture)


def greens_stall() -> Picture:
    return _stall(TEAL, (LEAF, PLUM, LEAF))


def flower_stall() -> Picture:
    return _stall(ROSE, (PLUM, PAPER, ROSE))


def poster_column() -> Picture:
    picture = Picture(36, 76)
    cylinder(picture, 6, 22, 24, 54, TEAL[:4])
    for bill, x, y in ((bills.moon_bill, 5, 26), (bills.fish_bill, 16, 31),
                       (bills.torn_bill, 6, 43), (bills.moon_bill, 16, 49)):
        picture.paste(bill(), x, y)
    cone(picture, (18, 12), 3, 11, TEAL[1:])
    ball(picture, (18, 17), 11, 8, TEAL[:4])
    for y, half in ((20, 15), (68, 14), (73, 15)):
        cylinder(picture, 18 - half, y, half * 2, 3, TEAL[1:])
    return outlined(picture)


def barrow() -> Picture:
    picture = Picture(52, 36)
    foliage(picture, [(20, 11, 7, 6), (31, 9, 7, 6), (41, 12, 6, 5)], LEAF, 3, 1.6)
    for i in range(11):
        picture.stamp(14 + i * 3, 4 + i * 5 % 9, ".4. 434 .3.", legend((ROSE, PAPER, PLUM)[i % 3]))
    picture.line([(2, 14), (15, 21), (15, 34)], WOOD[3], 2)
    block(picture, 13, 16, 36, 9, TEAL[1:])
    ring(picture, (35, 27), 9, 2, WOOD[3])
    for dx, dy in ((7, 0), (0, 7), (5, 5), (5, -5)):
        picture.line([(34.5 - dx, 26.5 - dy), (34.5 + dx, 26.5 + dy)], WOOD[4])
    return outlined(picture)


def parasol() -> Picture:
    picture = Picture(48, 52)
    cylinder(picture, 23, 2, 2, 50, WOOD[2:])
    for i in range(7):
        ramp, x = (SAFFRON, PAPER)[i % 2], 3 + i * 6
        picture.ellipse(x + 3, 17, 3, 3, ramp[2])
        picture.polygon([(x, 17), (24, 3), (x + 6, 17)], ramp[3])
    cylinder(picture, 18, 48, 12, 4, IRON[1:])
    return outlined(picture)


def paste_ladder() -> Picture:
    picture = Picture(28, 64)
    ladder(picture, 3, 2, 62)
    picture.line([(21, 56), (24, 38)], WOOD[3])
    block(picture, 21, 34, 6, 5, PAPER[1:])
    cylinder(picture, 16, 55, 10, 9, IRON[2:])
    picture.stamp(16, 55, "4444444444 .44...4... .4........", legend(PAPER))
    return outlined(picture)


def wall_posters() -> Picture:
    picture = Picture(80, 48)
    for bill, x, y in ((bills.torn_bill, 0, 22), (bills.tea_poster, 10, 2),
                       (bills.moon_bill, 64, 6), (bills.magpie_poster, 37, 13),
                       (bills.fish_bill, 22, 31)):
        picture.paste(bill(), x, y)
    return picture


def wall_awning() -> Picture:
    """A shop window."""
    picture = Picture(64, 48)
    block(picture, 6, 8, 52, 40, TEAL)
    picture.rect(9, 12, 46, 27, IRON[1])
    picture.fill(picture.coloured(IRON[1]) & ((picture.xs + picture.ys) % 23 < 5), IRON[2])
    for x, ramp in ((20, PAPER), (43, ROSE)):
        bills.teapot(picture, x, 34, 5, ramp)
    awning(picture, (2, 2), (60, 14), 6, (PLUM, PAPER))
    return outlined(picture)


def bunting(frame: int) -> Picture:
    picture = Picture(128, 32)
    pennants(picture, swag(picture, (0, 1), (127, 1), 16, 10, PAPER[3]), 4, phase(frame))
    return picture


def shop_sign(frame: int) -> Picture:
    picture = Picture(36, 36)
    picture.line([(2, 1), (2, 14), (12, 4), (2, 4), (33, 4)], IRON[3])
    x = 21 + round(math.sin(phase(frame)))
    for dx in (-6, 6):
        picture.line([(21 + dx, 5), (x + dx, 13)], IRON[3])
    ball(picture, (x, 21), 12, 11, WOOD[2:4])
    picture.ellipse(x, 21, 10, 9, PAPER[3])
    bills.teapot(picture, x, 22, 5, ROSE)
    return outlined(picture)


def landmark() -> Picture:
    """A hoarding for tea, whose last sheet is still being pasted up."""
    picture = Picture(272, 224)
    for x in (40, 136, 232):
        lattice(picture, (x, 150), (9, 13), 74, WOOD[1:4])
    ball(picture, (136, 27), 42, 24, TEAL[1:4])
    picture.paste(bills.rays(36, 14, SAFFRON[2:4]), 118, 12)
    block(picture, 6, 26, 260, 136, TEAL[1:])
    block(picture, 11, 31, 250, 126, TEAL[2::-1])
    picture.paste(_advertisement(), 14, 34)
    for x in (9, 263):
        ball(picture, (x, 21), 6, 6, SAFFRON[1:])
    awning(picture, (8, 162), (256, 2), 8, (ROSE, PAPER))
    ladder(picture, 246, 112, 112)
    outlined(picture)
    for start, end in (((9, 16), (136, 3)), ((136, 3), (263, 16))):
        pennants(picture, swag(picture, start, end, 6, 11, PAPER[1]), 3)
    return picture


def _advertisement() -> Picture:
    sheet = bills.rays(244, 120, (SAFFRON[3], SAFFRON[4]))
    sheet.ellipse(122, 64, 56, 56, ROSE[3])
    ring(sheet, (122, 64), 52, 2, ROSE[4])
    bills.teapot(sheet, 110, 60, 38, TEAL)
    for i in range(7):
        sheet.stamp(80 + i * 9, 66 - (i - 3) ** 2 // 2, "..4.. .444. 44344 .444. ..4..",
                    legend(PAPER))
    limb(sheet, [(171, 36), (192, 36), (196, 76)], (2, 2.5), WOOD[2:])
    ring(sheet, (217, 81), 8, 3, ROSE[1])
    cup = sheet.blank()
    ball(cup, (196, 74), 19, 22, PAPER[1:])
    cup.fill(cup.ys < 72, CLEAR)
    cup.ellipse(196, 72, 18, 3, WOOD[2])
    cup.ellipse(196, 96, 27, 3, PAPER[3])
    cup.outline(ROSE[0])
    sheet.paste(cup)
    for i, (x, y) in enumerate(((22, 22), (28, 52), (20, 80), (218, 20))):
        sheet.stamp(x, y, "...2... ...2... ..222.. 2222222 ..222.. ...2... ...2...",
                    legend(DYES[i]))
    sheet.rect(0, 102, 244, 18, ROSE[1])
    for x in range(4, 244, 12):
        sheet.stamp(x, 108, "...3... ..343.. .34443. ..343.. ...3...", legend(PAPER))
    sheet.polygon([(244, 84), (244, 120), (204, 120)], WOOD[2])
    sheet.polygon([(244, 84), (214, 92), (204, 120)], PAPER[3])
    return sheet
