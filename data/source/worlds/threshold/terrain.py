"""Dressed slate under a dentilled kerb, with the moon's phases in its panels."""

import math

from ..brushes import block
from ..cell import Cell, tile
from ..common1.ground import (LIGHT, coping, coursed_side, paving, plain_tile, relief_sheet, rim,
                              slab, stones)
from ..picture import Picture
from ..world import Decal
from .palette import BRONZE, MATERIALS, SLATE


def face(cell: Cell) -> Picture:
    picture = plain_tile(SLATE[3])
    for stone in stones(cell, (8, 8), 1):
        if stone.depth < 14:
            block(picture, *stone[:4], (SLATE[2], *SLATE[5 - (stone.depth > 9):]))
    coping(picture, cell, [SLATE[tone] for tone in (8, 7, 6, 6, 2, 1, 1, 2)])
    picture.fill((abs(cell.above - 5) < 2) & (picture.xs % 4 < 2), SLATE[6])
    picture.fill(cell.above == 8, BRONZE[3])
    picture.fill(cell.above == 9, SLATE[1])
    rim(picture, cell, SLATE)
    return picture


def one_way(left_end: bool, right_end: bool) -> Picture:
    return slab(SLATE, BRONZE[3], left_end, right_end)


def tops() -> list[Picture]:
    return [paving((0x222E52, 0x30426C, 0x3A4E7A), 16, 8, 1),
            paving((0xA8A290, 0xD2CCB2, 0xE6E0C8), 32, 8, 2),
            paving((0x38665C, 0x528C74, 0x62A082), 16, 8, 3), paving(SLATE[5:], 16, 16, 4)]


def side() -> Picture:
    return coursed_side(SLATE[1:], 8)


def relief() -> Picture:
    sheet = relief_sheet(2)
    for i in range(8):
        for line in range(4):
            x, y = i * 48 + line % 2 * 24, line * 48
            block(sheet, x, y, 48, 48, (LIGHT[0], LIGHT[3], LIGHT[4]))
            block(sheet, x + 5, y + 5, 38, 38, (LIGHT[4], LIGHT[2], LIGHT[0]))
            if line % 2 == 0:
                sheet.paste(_phase(22, (i + line * 2) / 8, LIGHT[1], LIGHT[5]), x + 13, y + 13)
            else:
                sheet.polygon([(x + 24 + math.cos(n * math.pi / 4) * (3 if n % 2 else 10),
                                y + 24 + math.sin(n * math.pi / 4) * (3 if n % 2 else 10))
                               for n in range(8)], LIGHT[4])
    return sheet


def _phase(size: int, age: float, dark: int, light: int) -> Picture:
    moon = Picture(size, size)
    radius = size / 2
    moon.ellipse(radius, radius, radius, radius, dark)
    half = abs(radius ** 2 - (moon.ys + 0.5 - radius) ** 2) ** 0.5
    across = (moon.xs + 0.5 - radius) * (1 if age % 1 < 0.5 else -1)
    moon.fill(moon.opaque & (across > half * math.cos(age * math.tau)), light)
    return moon


def decals() -> list[Decal]:
    plaques = []
    for number, (name, age) in enumerate((("crescent", 0.17), ("full_moon", 0.5))):
        picture = tile()
        block(picture, 0, 0, 16, 16, SLATE[1::2])
        picture.paste(_phase(10, age, SLATE[2], SLATE[7]), 3, 3)
        plaques.append(Decal(name, 116 + number, picture))
    return [*MATERIALS.decals("pilaster fox_seal ivy crack crack_wide frieze niche"), *plaques]
