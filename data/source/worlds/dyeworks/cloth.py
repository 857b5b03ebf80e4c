"""Sheets of cloth to run along, and the rigging that they hang from."""

import numpy as np

from ..brushes import block, cylinder
from ..cell import TILE, tile
from ..picture import CLEAR, Picture, Ramp
from ..rooftops.palette import GLASS
from ..town.forms import ring
from ..town.palette import BRASS, INK, IRON, PAPER, WOOD
from ..world import ExtraTile

# Wet from the vat, and so brighter than the town's dyes.
FRESH_DYES = {
    "madder": (0x701838, 0xB82850, 0xDC3C60, 0xF05C78, 0xFFB8B8),
    "verdigris": (0x0C4850, 0x108878, 0x18A88C, 0x38C4A0, 0xB0F4D4),
    "orchil": (0x481870, 0x8030B0, 0x9C44CC, 0xB864E0, 0xECC0F8),
    "safflower": (0x8C2860, 0xE05C9C, 0xF478B0, 0xFF9CC4, 0xFFE4EC),
    "weld": (0x3C5818, 0x6C9C20, 0x88B82C, 0xA8D044, 0xECF8B0),
}
FOLD_TILES = 3


def draw() -> list[ExtraTile]:
    tiles = []
    for dye, ramp in FRESH_DYES.items():
        for part in (roller, plain, figured, border, tassels):
            strip, kind = part(ramp), "scenery" if part is tassels else ""
            tiles += [ExtraTile(f"{dye}_{part.__name__}_{i}", kind, _cut(strip, i))
                      for i in range(FOLD_TILES)]
        tiles.append(ExtraTile(f"{dye}_hem", "slick", hem(ramp)))
    return tiles + [ExtraTile(part.__name__, "scenery", part())
                    for part in (rope, threads, beam, pulley, pole, pole_head, trolley)]


def _cut(strip: Picture, column: int) -> Picture:
    picture = tile()
    picture.paste(strip, -column * TILE)
    return picture


def plain(ramp: Ramp) -> Picture:
    strip = Picture(FOLD_TILES * TILE, TILE)
    turn = strip.xs / strip.width * 2 * np.pi
    folds = 0.75 * np.sin(2 * turn) + 0.45 * np.sin(3 * turn + 1)
    strip.shade(~strip.opaque, ramp[1:4], 1.45 + folds + (strip.xs + strip.ys) % 2 * 0.3)
    return strip


def roller(ramp: Ramp) -> Picture:
    strip = plain(ramp)
    block(strip, -1, 0, strip.width + 2, 7, WOOD[2:])
    strip.rect(0, 7, strip.width, 2, ramp[0])
    for x in range(2, strip.width, 12):
        cylinder(strip, x, 0, 7, 10, ramp[1:4])
    return strip


def figured(ramp: Ramp) -> Picture:
    strip = plain(ramp)
    sag = np.round(np.sin(strip.xs / strip.width * 4 * np.pi))
    reach = abs(strip.xs % 12 - 6) + abs(strip.ys - 8 - sag)
    strip.fill((reach == 4) | (reach == 5) | (reach == 0), ramp[4])
    return strip


def border(ramp: Ramp) -> Picture:
    strip = plain(ramp)
    down = strip.ys - np.round(1.4 * np.sin(strip.xs / strip.width * 4 * np.pi))
    strip.fill((down >= 4) & (down < 8) | (down == 10), ramp[4])
    strip.fill(down == 8, ramp[0])
    return strip


def tassels(ramp: Ramp) -> Picture:
    strip = plain(ramp)
    strip.fill(strip.ys > 7 - abs(strip.xs % 12 - 6), CLEAR)
    strip.outline(ramp[0])
    for x in range(5, strip.width, 12):
        strip.rect(x, 9, 3, 5, ramp[4])
        strip.rect(x, 9, 3, 1, BRASS[2])
    return strip


def hem(ramp: Ramp) -> Picture:
    """Satin, with the colour and sheen of every slick wall."""
    picture = tile()
    picture.rect(0, 0, TILE, TILE, GLASS[2])
    slant = (picture.xs + picture.ys) % TILE
    picture.fill((slant >= 9) & (slant < 13) | (slant == 14), GLASS[3])
    picture.rect(0, 0, 1, TILE, GLASS[4])
    picture.fill(picture.xs > 9 + abs(picture.ys % 8 - 4), ramp[2])
    return picture


def rope() -> Picture:
    picture = tile()
    picture.rect(6, 0, 4, TILE, WOOD[1])
    picture.rect(7, 0, 2, TILE, PAPER[3])
    picture.fill(picture.coloured(PAPER[3]) & ((picture.xs + picture.ys) % 4 == 0), WOOD[3])
    return picture


def threads() -> Picture:
    picture = tile()
    picture.fill(picture.xs % 8 == 3, PAPER[4])
    picture.fill(picture.xs % 8 == 4, PAPER[0])
    return picture


def beam() -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, 7, INK)
    block(picture, -1, 1, TILE + 2, 5, WOOD[2:])
    return picture


def pulley() -> Picture:
    picture = rope()
    picture.paste(beam())
    ring(picture, (8, 8), 8, 8, INK)
    ring(picture, (8, 8), 7, 3, BRASS[3])
    ring(picture, (8, 8), 2, 2, IRON[4])
    return picture


def pole() -> Picture:
    picture = tile()
    cylinder(picture, 6, 0, 4, TILE, WOOD[1:4])
    picture.rect(6, 11, 4, 1, WOOD[1])
    return picture


def pole_head() -> Picture:
    picture = pole()
    picture.paste(beam())
    picture.line([(5, 0), (10, 7)], PAPER[3])
    picture.line([(10, 0), (5, 7)], PAPER[3])
    return picture


def trolley() -> Picture:
    """It runs along a beam, with a sheet that travels sideways."""
    picture = rope()
    ring(picture, (8, 6), 6, 6, INK)
    ring(picture, (8, 6), 5, 3, BRASS[3])
    return picture
