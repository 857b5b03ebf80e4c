"""From the backcloth to the pelmet. Lines are canvas lines with the camera at the floor."""

import math
from random import Random

import numpy as np

from ..brushes import arch, curve, cylinder
from ..common1.colours import graded
from ..picture import CLEAR, Picture, Ramp
from ..repertory import scenery
from ..repertory.scenery import BLUSH, FLIES, GOLD, WHITE, cut_out, hang, scroll, star
from ..town.forms import ring
from ..world import Layer

SEA = graded((0x50A4B4, 0x6CC4C4, 0x98DCD0, 0xCCECD8, 0xF8F8E4), 3)
PALM = (0x84C8A8, 0x9CD8B0)
HULL = (0xC4A890, 0xDCBC98, 0xECD4AC)
VELVET = (0x8C3C54, 0xA8485C, 0xC45864, 0xD87070, 0xE88C80)
HORIZON = 172


def draw() -> list[Layer]:
    return [Layer(_cloth(), (0.1, 0.08)), Layer(_hung(), (0.16, 0.1)),
            Layer(_far_waves(), (0.22, 0.13), 4),
            Layer(_waves(288, 222, 48, (SEA[2], SEA[4], SEA[7], SEA[10])), (0.3, 0.17), -6),
            Layer(_waves(256, 246, 64, (SEA[1], SEA[3], SEA[6], SEA[10])), (0.38, 0.21), 8),
            Layer(_rollers(), (0.48, 0.26)), scenery.pelmet(VELVET)]


def _cloth() -> Picture:
    cloth = scenery.brushed(896, SEA, {20: 4.5, 90: 7.5, HORIZON: 11.4, HORIZON + 1: 7.5, 240: 6})
    random = Random(2)
    for x, size in ((130, 46), (215, 22), (700, 36)):
        _island(cloth, x, size)
    _lighthouse(cloth, 430)
    for _ in range(90):
        cloth.stamp(random.randrange(896), random.randint(HORIZON + 4, 225),
                    "...w....w... w.w.w..w.w.w .w...ww...w.", {"w": SEA[9]})
    ring(cloth, (800, 104), 19, 1, SEA[10])
    ring(cloth, (800, 104), 23, 2, SEA[10])
    star(cloth, (800, 104), (17, 6), 8, SEA[6])
    star(cloth, (800, 104), (31, 6), 4, SEA[11])
    scenery.sew(cloth, SEA[0], ((316, 128), (610, 150), (40, 96)))
    return cloth


def _island(cloth: Picture, x: int, size: int) -> None:
    for reach, colour in ((1.3, GOLD[3]), (1, PALM[0]), (0.7, PALM[1])):
        cloth.polygon(curve((x - size * reach, HORIZON + 3), (x + 6, HORIZON - size * 0.7),
                            (x + size * reach, HORIZON + 3)), colour)
    for lean in (-0.35, 0.3):
        top = (x + lean * size, HORIZON - size * (0.95 + lean * 0.3))
        cloth.line(curve((x + lean * 12, HORIZON - size * 0.25), (x, top[1] + 8), top), HULL[1], 2)
        for dx, dy in ((-1, 0.5), (-0.9, -0.1), (-0.3, -0.5), (0.5, -0.4), (1, 0), (0.9, 0.6)):
            tip = (top[0] + dx * size * 0.33, top[1] + dy * size * 0.3)
            cloth.line(curve(top, ((top[0] + tip[0]) / 2, min(top[1], tip[1]) - 4), tip),
                       PALM[0], 2)


def _lighthouse(cloth: Picture, x: int) -> None:
    for side in (-1, 1):
        cloth.polygon([(x, 122), (x + side * 70, 110), (x + side * 70, 130)], SEA[11])
    cloth.ellipse(x, HORIZON, 26, 7, HULL[2])
    for y in range(128, HORIZON - 3):
        half = 5 + (y - 128) // 10
        cloth.rect(x - half, y, half * 2, 1, (BLUSH, WHITE)[y // 8 % 2])
    arch(cloth, x - 5, 114, 10, 14, BLUSH)
    cloth.rect(x - 3, 119, 6, 7, GOLD[3])


def _sun() -> Picture:
    flat, centre = Picture(92, 92), (46, 46)
    star(flat, centre, (44, 25), 12, GOLD[2])
    flat.ellipse(46, 46, 28, 28, GOLD[4])
    flat.ellipse(46, 46, 26, 26, GOLD[3])
    for side in (-1, 1):
        x = 46 + side * 10
        flat.ellipse(x + side * 6, 50, 5, 4, BLUSH)
        flat.line(curve((x - 5, 42), (x, 35), (x + 4, 42)), GOLD[0], 2)
    flat.line(curve((35, 53), (45, 68), (56, 53)), GOLD[0], 2)
    flat.line([(46, 43), (48, 49), (45, 50)], GOLD[1])
    return cut_out(flat, GOLD[1])


def _gull() -> Picture:
    flat = Picture(28, 20)
    flat.polygon([(3, 5), (10, 5), (14, 10), (19, 4), (27, 3), (20, 8), (15, 14), (9, 9)], WHITE)
    flat.rect(16, 12, 3, 1, GOLD[1])
    return cut_out(flat, SEA[4])


def _hung() -> Picture:
    layer = Picture(960, 190, FLIES, wraps=True)
    hang(layer, _sun(), 520, 88, SEA[2])
    for x, y, width in ((90, 68, 96), (330, 60, 72), (592, 112, 64), (770, 62, 104)):
        hang(layer, scenery.cloud(width, (SEA[5], SEA[9], SEA[12])), x, y, SEA[2])
    for x, y in ((205, 78), (240, 98), (420, 66), (680, 92), (900, 104)):
        hang(layer, _gull(), x, y, SEA[3])
    return layer


def _waves(width: int, y: int, period: int, ramp: Ramp) -> Picture:
    """A row of curling crests. Takes four tones."""
    height = period * 0.42
    layer = Picture(width, int(height) + 30, y - 2, wraps=True)
    layer.rect(0, y + height, width, 30, ramp[1])
    for x in range(0, width, period):
        layer.polygon([*curve((x - 4, y + height), (x + period * 0.25, y + height),
                              (x + period * 0.45, y + height * 0.22)),
                       (x + period * 0.7, y + height + 1), (x, y + height + 1)], ramp[1])
        layer.ellipse(x + period * 0.65, y + height * 0.55, period * 0.27, height * 0.55, ramp[1])
        layer.ellipse(x + period * 0.87, y + height * 0.72, period * 0.15, height * 0.3, CLEAR)
        scroll(layer, (x + period * 0.58, y + height * 0.72), height * 0.32, ramp[2])
    for depth, colour in ((5, ramp[2]), (2, ramp[3])):
        layer.fill(layer.edge(0, -depth), colour)
    swell = layer.ys - y - height + np.sin(layer.xs * math.tau / period) * 2
    layer.fill((abs(swell - 8) < 0.6) | (abs(swell - 14) < 0.6), ramp[2])
    return cut_out(layer, ramp[0])


def _galleon() -> Picture:
    flat = Picture(84, 80)
    for x, top in ((24, 20), (44, 6), (63, 24)):
        flat.rect(x, top, 1, 60 - top, HULL[0])
        flat.polygon([(x, top), (x + 9, top + 2), (x, top + 5)], BLUSH)
        for y in range(top + 7, 44, 14):
            flat.polygon([*curve((x - 8, y), (x - 4, y + 6), (x - 8, y + 12)),
                          *curve((x + 8, y + 12), (x + 14, y + 6), (x + 7, y))], WHITE)
    flat.polygon([(6, 50), (20, 52), (22, 58), (66, 58), (82, 51), (68, 72), (14, 72)], HULL[1])
    flat.rect(12, 61, 61, 2, HULL[2])
    for x in range(22, 66, 8):
        flat.rect(x, 65, 3, 3, HULL[0])
    return cut_out(flat, HULL[0])


def _whale() -> Picture:
    flat = Picture(84, 60)
    flat.ellipse(56, 46, 25, 19, SEA[3])
    flat.polygon([(40, 58), (16, 52), (12, 36), (3, 27), (15, 30), (26, 25), (19, 37), (36, 42)],
                 SEA[3])
    flat.line(curve((60, 44), (68, 50), (79, 44)), SEA[9])
    flat.rect(64, 37, 2, 3, SEA[11])
    for dx in (-13, -6, 7, 14):
        flat.line(curve((56, 26), (56 + dx / 3, abs(dx) - 6), (56 + dx, 8 + abs(dx) / 2)), WHITE, 2)
    return cut_out(flat, SEA[2])


def _far_waves() -> Picture:
    layer = Picture(1024, 104, 140, wraps=True)
    layer.paste(_galleon(), 250, 146)
    layer.paste(_whale(), 760, 162)
    layer.paste(_waves(1024, 204, 32, SEA[5:12:2]))
    return layer


def _rollers() -> Picture:
    """Twisted drums on trestles, as a stagehand would crank them."""
    layer = Picture(384, 84, 284, wraps=True)
    layer.rect(0, 302, 384, 30, SEA[0])
    scenery.floor(layer, 322)
    twist = (layer.xs + layer.ys * 1.5) % 32
    down = (layer.ys - 299) / (11 + np.sin(twist * math.tau / 32) * 2)
    layer.shade(abs(down) < 1, SEA, 4 - down * 2.6 + (twist < 9) * 3 + (twist < 3) * 3)
    for x in (60, 252):
        layer.line([(x - 13, 328), (x - 1, 298), (x + 11, 328)], scenery.DEAL[1], 3)
        cylinder(layer, x - 4, 286, 8, 27, GOLD[:4])
        layer.line([(x, 299), (x + 9, 312), (x + 16, 312)], GOLD[0], 2)
    return layer
