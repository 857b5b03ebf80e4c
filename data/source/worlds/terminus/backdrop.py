"""From the tunnels' mouths to the nearest railings, in canvas lines at the floor."""

import numpy as np

from ..brushes import arch, block, brickwork
from ..picture import CLEAR, Picture
from ..underground.distance import distant, plume, stand
from ..underground.fittings import girder, mount, wheel
from ..underground.shapes import (arch_reach, ball, bearing, box, lamplight, reach, relight, turned,
                                  wash)
from ..world import Layer
from . import props
from .ironwork import globe, scroll, station_clock
from .palette import GO, HALL

LIVERY = (0x4A423A, 0x60483E, 0x765646, 0x8C6A52)


def draw() -> list[Layer]:
    return [Layer(_vaults(), (0.05, 0.03)), Layer(_far_platform(), (0.11, 0.04)),
            Layer(_lower_line(), (0.16, 0.06)), Layer(_arcade(), (0.24, 0.07)),
            Layer(_signals(), (0.42, 0.16))]


def _vaults() -> Picture:
    """Three tiled barrel vaults, seen from the end, with the clock in one."""
    layer, floor = Picture(960, 300, -50, wraps=True), 216
    layer.rect(0, -50, 960, 300, HALL[4])
    brickwork(layer, layer.opaque, HALL, (12, 6), 1)
    lamps = []
    for x in (100, 420, 740):
        out, turn = arch_reach(layer, x, 150), bearing(layer, x, 150)
        layer.shade(out < 148, HALL, 5.5 + (turn * 72 % 2 < 1) * (layer.ys < 150))
        depth = np.log(138 / np.maximum(out, 1)) * 5.2
        seam = np.where(layer.ys < 150, turn * 40, (layer.ys - 150) * 6.4 / out) % 1 < 0.13
        wash(layer, out < 138, HALL, 4.9 + np.floor(depth) * 0.7 + depth % 1 * 0.6
             - (depth % 1 < 0.2) * 1.3 - seam * 0.7)
        if x == 420:
            layer.shade(out < 52, HALL, 9.5 - (turn * 16 % 1 < 0.14) - (out % 17 < 2))
        else:
            wash(layer, out < 44, HALL, 2.4 + out / 18 + (out % 9 < 2) * 0.7)
            layer.rect(x + 14, 176, 2, 2, GO[1])
        lamps += [(x + side * away, 170 - away * 0.4, away / 26) for side in (-1, 1)
                  for away in (62, 88, 122)]
    relight(layer, HALL, np.minimum((layer.ys - 90) / 50, 0)
            + lamplight(layer, [(x, y, size * 8, size * 8) for x, y, size in lamps]) * 2)
    for lamp_x, y, size in lamps:
        layer.rect(lamp_x, y - size * 5, 1, size * 5, HALL[5])
        layer.ellipse(lamp_x + 0.5, y, size * 0.7, size, HALL[10])
    layer.fill(layer.ys > floor, HALL[7])
    stand(layer, distant(station_clock(0), HALL[7], 0.6, 0.62), 420, floor + 2)
    layer.rect(0, layer.top, 960, 1, HALL[1])
    return layer


def _carriage(layer: Picture, x: int, foot: int) -> None:
    block(layer, x, foot - 38, 104, 32, LIVERY[:3])
    layer.ellipse(x + 52, foot - 38, 54, 5, HALL[4])
    layer.rect(x + 14, foot - 45, 76, 3, HALL[5])
    layer.rect(x, foot - 17, 104, 1, HALL[7])
    for i, left in enumerate(range(x + 6, x + 98, 14)):
        arch(layer, left, foot - 32, 9, 12, HALL[10])
        if (i + x) % 3 == 0:
            layer.stamp(left + 2, foot - 28, "x...x xx.xx xxxxx xxxxx .xxx. .xxx. xxxxx xxxxx",
                        {"x": HALL[6]})
    for along in (12, 26, 78, 92):
        layer.ellipse(x + along, foot - 4, 5, 5, HALL[3])
    layer.rect(x - 6, foot - 10, 116, 2, HALL[3])


def _engine(layer: Picture, x: int, foot: int) -> None:
    plume(layer, ((x + 76, foot - 54), (x - 10, foot - 118)), 19, HALL[8:11])
    turned(layer, x + 76, ((foot - 54, 6), (foot - 50, 3.5), (foot - 34, 4)), HALL[3:6])
    ball(layer, (x + 48, foot - 37, 6, 9), HALL[6:9])
    for line, tone in enumerate((4, 5, 6, 5, 4, 4, 3, 3)):
        layer.rect(x + 24, foot - 38 + line * 3, 62 + min(line, 7 - line), 3, HALL[tone])
    for along in (38, 56, 70):
        layer.rect(x + along, foot - 38, 1, 22, HALL[7])
    block(layer, x, foot - 46, 27, 36, HALL[3:6])
    layer.rect(x - 3, foot - 48, 33, 3, HALL[3])
    arch(layer, x + 8, foot - 41, 11, 13, HALL[10])
    layer.rect(x, foot - 14, 94, 3, LIVERY[1])
    for along in (22, 46, 70):
        mount(layer, wheel(10, 10, 0, HALL[2:7]), x + along, foot - 9)
    layer.rect(x + 22, foot - 6, 50, 2, HALL[7])
    layer.ellipse(x + 90, foot - 20, 3, 3, HALL[11])


def _far_platform() -> Picture:
    layer, rail = Picture(1152, 160, 100, wraps=True), 232
    for x in (-104, 6, 116, 730, 840):
        _carriage(layer, x, rail)
    _engine(layer, 228, rail)
    for x in (380, 640, 990):
        stand(layer, distant(props.lamp_standard(), HALL[7], 0.5, 0.7), x, rail)
    stand(layer, distant(props.kiosk(), HALL[7], 0.6, 0.6), 690, rail)
    wash(layer, layer.ys >= rail, HALL, 4.6 + (layer.ys - rail) / 14)
    return layer


def _lower_line() -> Picture:
    """A second railway runs below the first, behind a row of arches."""
    layer, rail = Picture(672, 136, 224, wraps=True), 334
    layer.rect(0, 236, 672, 124, HALL[3])
    for x in (60, 170, 280):
        _carriage(layer, x, rail)
    layer.pixels = distant(layer, HALL[3], 0.45).pixels
    wall = layer.blank()
    wall.rect(0, 236, 672, 124, HALL[5])
    brickwork(wall, wall.opaque, HALL, (8, 4), 4)
    for x in range(0, 672, 96):
        out = arch_reach(wall, x, 298)
        wall.shade(out < 45, HALL, 5.6 + bearing(wall, x, 298) * 38 % 2 * (wall.ys < 298))
        wall.fill(out < 38, HALL[2])
        wall.fill(arch_reach(wall, x - 2, 299) < 35, CLEAR)
    relight(wall, HALL, lamplight(wall, [(x, 268, 30, 30) for x in range(48, 672, 96)]) * 3
            - np.maximum(wall.ys - 290, 0) / 36)
    for x in range(48, 672, 96):
        arch(wall, x - 2, 264, 4, 7, HALL[10])
    layer.paste(wall)
    for x in range(0, 672, 6):
        layer.rect(x, 229, 2, 7, HALL[5])
        if x % 96 == 48:
            ball(layer, (x + 1, 230, 3, 5), HALL[4:7])
    layer.rect(0, 228, 672, 1, HALL[5])
    layer.rect(0, rail + 6, 672, 30, HALL[3])
    return layer


def _arcade() -> Picture:
    """Iron arches with pierced spandrels, on slender columns."""
    bay = 384
    layer = Picture(bay, 440, -80, wraps=True)
    out = reach(layer, (bay / 2 + 60, 112, bay / 2 - 6, 112))
    spandrel = (out > 1) & (layer.ys < 112)
    lattice = ((layer.xs + layer.ys) % 16 < 2) | ((layer.xs - layer.ys) % 16 < 2)
    layer.fill(spandrel & (lattice | (out < 1.07) | (layer.ys < -14)), HALL[2])
    layer.fill(spandrel & (out < 1.015), HALL[5])
    layer.fill(spandrel & (abs(out - 1.04) < 0.007) & (layer.xs % 6 == 0), HALL[4])
    for side in (-1, 1):
        for away, y, radius in ((30, 20, 21), (72, 6, 12)):
            layer.ellipse(60 + side * away, y, radius + 2, radius + 2, HALL[2])
            layer.ellipse(60 + side * away, y, radius - 1, radius - 1, CLEAR)
            scroll(layer, (60 + side * away, y), radius - 2, side, HALL[2])
    for y in (-70, -44, -18):
        layer.rect(0, y, bay, 2, HALL[3])
        layer.fill(box(layer, 0, y + 5, bay, 1) & (layer.xs % 6 == 0), HALL[4])
    turned(layer, 60, ((-80, 6), (96, 6), (98, 14), (104, 12), (116, 6), (120, 8), (123, 5),
                       (268, 6), (272, 10), (278, 8), (310, 9), (316, 13), (360, 13)), HALL[2:6])
    lamp = Picture(20, 24)
    globe(lamp, 10, 0, 8)
    for x, y in ((186, 52), (318, 52)):
        layer.rect(x - 1, 4, 1, y - 3, HALL[2])
        layer.paste(distant(lamp, HALL[8], 0.5), x - 10, y)
    return layer


def _signals() -> Picture:
    layer = Picture(1280, 190, 170, wraps=True)
    for x in (150, 900):
        girder(layer, (x, 360), (x, 252), 10, HALL[2])
        layer.line([(x - 32, 250), (x, 276), (x + 32, 250), (x - 32, 250)], HALL[2], 2)
        for side, frame in ((-1, 0), (1, 2)):
            stand(layer, distant(props.signal(frame), HALL[4], 0.55, 0.8), x + 9 + side * 30, 251)
    for x in range(0, 1280, 20):
        layer.rect(x, 310, 2, 50, HALL[2])
        scroll(layer, (x + 10, 322), 7, x % 40 // 10 - 1, HALL[2])
    layer.rect(0, 312, 1280, 2, HALL[2])
    layer.rect(0, 332, 1280, 28, HALL[2])
    return layer
