"""From the backcloth to the pelmet. Lines are canvas lines with the camera at the floor."""

import math
from random import Random

import numpy as np

from ..brushes import arch, curve, cylinder, limb
from ..common1.colours import graded
from ..picture import CLEAR, Picture, Ramp
from ..repertory import scenery
from ..repertory.scenery import BLUSH, FLIES, GOLD, cut_out, hang, scroll, star
from ..town.forms import around, ball, cone
from ..world import Layer

LILAC = graded((0x8C78C0, 0xAC94D4, 0xCCB0E0, 0xE8CCE4, 0xFCECE8), 3)
MINT = (0x98A8CC, 0xA8BCD4, 0xBCD0DC)
PINK = (0xCC9CCC, 0xDCACD0, 0xE8BCD8, 0xF4D0E0)
VELVET = (0x6C3470, 0x88407C, 0xA44C88, 0xC06498, 0xD884A8)


def draw() -> list[Layer]:
    return [Layer(_cloth(), (0.08, 0.08)), Layer(_hung(), (0.13, 0.1)),
            Layer(_copse(), (0.22, 0.14)), Layer(_cut_cloth(), (0.34, 0.18)),
            Layer(_ground_row(), (0.48, 0.26)), scenery.pelmet(VELVET)]


def _cloth() -> Picture:
    cloth = scenery.brushed(896, LILAC, {10: 3, 100: 6.5, 190: 10.5, 260: 10})
    random = Random(4)
    for _ in range(60):
        star(cloth, (random.randrange(896), random.randint(0, 140)), (3.5, 1), 4, LILAC[10])
    turn = cloth.xs * math.tau / 896
    cloth.fill(cloth.ys > 184 + np.sin(turn * 5) * 12 + np.sin(turn * 9) * 5, LILAC[8])
    cloth.polygon(curve((250, 230), (390, 104), (530, 230)), LILAC[7])
    _castle(cloth, 390, 174)
    for i, (x, y) in enumerate(curve((390, 175), (450, 190), (360, 222), 60)):
        cloth.ellipse(x, y, 4 + i / 6, 1.5, LILAC[10])
    cloth.fill(cloth.ys > 220 + np.sin(turn * 7) * 7, LILAC[6])
    scenery.sew(cloth, LILAC[0], ((236, 132), (700, 150)))
    return cloth


def _castle(cloth: Picture, x: int, foot: int) -> None:
    for dx, width, height in ((-7, 16, 72), (-26, 12, 52), (16, 12, 58), (-46, 14, 32),
                              (33, 14, 36)):
        left, top = x + dx, foot - height
        cylinder(cloth, left, top, width, height + 3, LILAC[9:])
        cone(cloth, (left + width / 2, top), width / 2 + 3, width * 1.7, PINK)
        tip = (left + width / 2, top - width * 1.7)
        cloth.polygon([tip, (tip[0], tip[1] - 6), (tip[0] + 9, tip[1] - 4)], GOLD[3])
        arch(cloth, left + width // 2 - 2, top + 6, 4, 8, GOLD[2])
    cloth.rect(x - 32, foot - 22, 65, 24, LILAC[10])
    for left in range(x - 32, x + 32, 6):
        cloth.rect(left, foot - 25, 4, 4, LILAC[11])
    arch(cloth, x - 6, foot - 15, 12, 17, LILAC[6])


def _moon() -> Picture:
    flat = Picture(72, 76)
    flat.ellipse(37, 38, 33, 35, GOLD[4])
    flat.ellipse(19, 31, 25, 28, CLEAR)
    flat.polygon([(45, 30), (35, 41), (45, 44)], GOLD[4])
    flat.line(curve((49, 30), (53, 35), (58, 30)), GOLD[0])
    flat.line(curve((40, 50), (47, 54), (51, 47)), GOLD[0])
    flat.ellipse(57, 42, 5, 4, BLUSH)
    flat.fill(flat.edge(3, 2) & (flat.xs > 30), GOLD[3])
    return cut_out(flat, GOLD[2])


def _hung() -> Picture:
    layer = Picture(900, 190, FLIES, wraps=True)
    hang(layer, _moon(), 560, 104, LILAC[1])
    for x, y in ((60, 100), (170, 84), (280, 108), (462, 80), (610, 118), (700, 88), (830, 112)):
        flat = Picture(22, 22)
        star(flat, (12, 11), (8 + x % 3, 4), 5, LILAC[12])
        hang(layer, cut_out(flat, LILAC[4]), x, y, LILAC[2])
    for x, y in ((220, 104), (770, 96)):
        hang(layer, scenery.cloud(72, LILAC[5::3]), x, y, LILAC[2])
    return layer


def _crown(layer: Picture, x: float, y: float, radius: float, ramp: Ramp) -> None:
    """A scalloped disc of leaves. Takes three tones."""
    for tone, share in ((0, 1), (1, 0.72)):
        centre = (x + tone * 2, y - tone * 2)
        layer.ellipse(*centre, radius * share, radius * share, ramp[tone])
        for lobe in range(11):
            layer.ellipse(*around(centre, radius * share * 0.9, lobe * math.tau / 11),
                          radius * 0.27, radius * 0.27, ramp[tone])
    scroll(layer, (x + 2, y - 2), radius * 0.55, ramp[2])


def _copse() -> Picture:
    layer, random = Picture(800, 140, 150, wraps=True), Random(6)
    for i, x in enumerate(range(0, 800, 40)):
        y = random.randint(186, 216) + 14 * (8 < i < 12)
        layer.rect(x - 2, y, 4, 70, LILAC[5])
        if i % 3 == 1:
            for tier in (2, 1, 0):
                cone(layer, (x, y + tier * 14), 11 + tier * 4, 26, (*MINT, MINT[1]))
        else:
            _crown(layer, x, y, random.randint(13, 19), PINK if i % 3 else LILAC[5:10:2])
    layer.fill(layer.ys > 250 - abs(np.sin(layer.xs * math.pi / 25)) * 8, LILAC[5])
    for x in range(0, 800, 25):
        _crown(layer, x, random.randint(256, 268), 13, LILAC[4:9:2] if x % 100 else PINK)
    return cut_out(layer, LILAC[4])


def _cut_cloth() -> Picture:
    """Tall trees, whose leaves meet overhead."""
    layer, random = Picture(960, 350, FLIES, wraps=True), Random(3)
    for x, lean in ((70, 14), (330, -12), (720, 10)):
        limb(layer, ((x, 310), (x + lean * 2, 170), (x, 30)), (14, 7), LILAC[4:7])
        for side, y in ((-1, 128), (1, 104)):
            limb(layer, ((x + lean * 0.8, y), (x + side * 44, y - 14), (x + side * 52, 40)),
                 (5, 2), LILAC[4:7])
        for y in range(140, 290, 44):
            scroll(layer, (x + lean * 0.8, y), 5, LILAC[3])
        for dx, y, radius in ((-56, 50, 22), (58, 46, 22), (-24, 50, 26), (20, 56, 26)):
            _crown(layer, x + dx, y, radius, PINK if abs(dx) < 30 else MINT)
    for y in (22, -6):
        for x in range(y, 960 + y, 32):
            _crown(layer, x, y + random.randint(-4, 6), 19, LILAC[2:7:2])
    layer.rect(0, FLIES, 960, 24, LILAC[2])
    layer.rect(0, 300, 960, 10, LILAC[4])
    return cut_out(layer, LILAC[3])


def _ground_row() -> Picture:
    layer, random = Picture(384, 110, 258, wraps=True), Random(8)
    for x in range(0, 384, 32):
        _crown(layer, x, random.randint(290, 302), 20, MINT if x % 96 else LILAC[2:7:2])
    layer.rect(0, 310, 384, 14, MINT[0])
    for x in (40, 62, 180, 290):
        y = 296 + x % 14
        cylinder(layer, x - 3, y, 6, 24, LILAC[8:])
        ball(layer, (x, y), 12, 7, PINK[:3])
        layer.stamp(x - 7, y - 4, "......ww.... ww....ww.... ww........ww ..........ww",
                    {"w": LILAC[12]})
    scenery.floor(cut_out(layer, LILAC[1]), 322)
    return layer
