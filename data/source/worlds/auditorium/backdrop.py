"""From the dome to the stalls. Lines are canvas lines with the camera at the floor."""

import math
from random import Random

import numpy as np

from ..brushes import arch, curve, cylinder
from ..common1.colours import graded, hazed, tint
from ..lineside.passengers import PIG
from ..picture import Field, Picture, Ramp
from ..repertory import company, scenery
from ..repertory.scenery import WHITE, scroll, star
from ..town.forms import ball, swag
from ..town.palette import DYES
from ..world import Layer

ROSY = graded((0xB87884, 0xD09498, 0xE4B4AC, 0xF4D8C4), 3)
GILDING = (0xD4A888, 0xE0BC90, 0xECD0A0, 0xF8E4BC)
HEAVEN = graded((0xA4BCD4, 0xC4D4DC, 0xF0E0D0), 3)
SILKS = ((0xC4A4BC, 0xCCB0C4), (0xD8A09C, 0xE0ACA4), (0xACB8B8, 0xB8C4BC), (0xDCB494, 0xE4C0A0))
BAY, TIER, CORNICE = 112, 104, -124


def draw() -> list[Layer]:
    return [Layer(_dome(), (0.12, 0.4)), Layer(_tiers(), (0.22, 0.42)),
            Layer(_chandeliers(), (0.3, 0.46)), Layer(_stalls(284, 0.5), (0.38, 0.5)),
            Layer(_stalls(308, 0.3), (0.48, 0.56))]


def _dome() -> Picture:
    """A painted heaven between gilded ribs, where pigs fly."""
    dome = Picture(672, 300, -380, wraps=True)
    dome.shade(~dome.opaque, HEAVEN, (dome.ys + 350) / 34 + np.sin(dome.xs * math.tau / 56) * 0.15)
    for x, y, width in ((20, -200, 110), (120, -262, 80), (250, -236, 96), (340, -190, 100),
                        (470, -206, 120), (560, -270, 72)):
        dome.paste(scenery.cloud(width, (HEAVEN[3], HEAVEN[5], 0xF8F0E4)), x, y)
    for x, y in ((70, -250), (290, -276), (530, -236)):
        cherub = Picture(44, 48)
        for dy in (24, 31):
            ball(cherub, (8, dy), 8, 4, (HEAVEN[6], WHITE))
        cherub.paste(company.player(PIG, DYES[0], (28, 26)))
        cherub.polygon([(24, 25), (42, 15), (43, 24)], GILDING[0])
        dome.paste(hazed(cherub, HEAVEN[6], 0.55), x, y - 10)
    dx = (dome.xs + 112) % 224 - 112
    span: Field = np.hypot((112 - abs(dx)) / 104, np.minimum(dome.ys + 200, 0) / 112)
    dome.fill(span > 1, ROSY[6])
    dome.fill((span > 1) & (abs(dome.xs % 16 - 8) + abs(dome.ys % 16 - 8) < 6), ROSY[7])
    dome.shade((span > 1) & (span < 1.1), GILDING, (span - 1) * 40)
    for x in range(0, 672, 224):
        dome.ellipse(x, -304, 17, 17, GILDING[1])
        star(dome, (x, -304), (15, 8), 10, GILDING[3])
    return dome


def _box(silk: Ramp, random: Random) -> Picture:
    box = Picture(BAY, TIER)
    box.rect(0, 0, BAY, TIER, ROSY[7])
    arch(box, 8, 2, 96, 80, GILDING[2])
    arch(box, 11, 5, 90, 80, silk[0])
    inside, dx = box.coloured(silk[0]), abs(box.xs - 55.5)
    box.fill(inside & (box.xs % 8 < 3), silk[1])
    parting = 38 * np.sqrt(np.clip((box.ys - 10) / 42, 0, 1))
    box.shade(inside & (dx > parting), ROSY, 1.4 + (dx - parting) % 6 / 3)
    box.fill(inside & (abs(dx - parting) < 1), GILDING[1])
    for x, who in zip((23, 45, 67), random.sample(company.PUBLIC, 3)):
        if random.random() < 0.85:
            sitter = company.clapping(company.dressed(who, random.choice(DYES)), x)
            if x > 60:
                sitter.pixels = sitter.pixels[:, ::-1]
            box.paste(hazed(sitter, ROSY[7], 0.48), x, random.randint(44, 47))
    hem = 98 + np.cos(dx / 56 * math.pi) * 3
    rail = 70 + np.cos(dx / 56 * math.pi) * 2
    box.shade((box.ys > rail) & (box.ys < hem), ROSY, 9.4 - (dx / 38) ** 2)
    box.fill(abs(box.ys - rail - 1) < 2, ROSY[4])
    box.fill((abs(box.ys - rail - 4) < 1) | (abs(box.ys - hem) < 1.5), GILDING[1])
    for x in (12, 62):
        for spot in swag(box, (x, 81), (x + 38, 81), 8, 4, GILDING[1]):
            box.ellipse(*spot, 2, 2, GILDING[1])
    box.ellipse(56, 87, 7, 9, GILDING[1])
    star(box, (56, 87), (6, 3), 6, GILDING[3])
    for x in (0, BAY):
        cylinder(box, x - 4, 0, 8, 70, GILDING[1:])
        for side in (-1, 1):
            scroll(box, (x + side * 8, 8), 6, GILDING[1])
        ball(box, (x, 40), 4, 5, (GILDING[3], WHITE))
    return box


def _giant_column(layer: Picture, x: int) -> None:
    """It rises through all the tiers, with a garland wound round it."""
    cylinder(layer, x - 13, CORNICE, 26, TIER * 4, ROSY[5:])
    dx = layer.across(x)
    layer.step((abs(dx) < 12) & (dx % 4 == 0), ROSY, -1)
    for y in range(CORNICE + 30, CORNICE + TIER * 4 - 30, 52):
        for leaf in curve((x - 13, y), (x - 4, y + 20), (x + 13, y + 24), 7):
            ball(layer, leaf, 3.5, 3, GILDING[:3])
    cylinder(layer, x - 16, CORNICE, 32, 18, GILDING)
    for side in (-1, 1):
        layer.ellipse(x + side * 16, CORNICE + 9, 9, 9, GILDING[2])
        scroll(layer, (x + side * 16, CORNICE + 9), 7, GILDING[0])


def _tiers() -> Picture:
    layer, random = Picture(BAY * 6, TIER * 4 + 40, CORNICE - 30, wraps=True), Random(5)
    layer.rect(0, CORNICE, layer.width, layer.height, ROSY[4])
    for tier, silk in enumerate(SILKS):
        for x in range(0, layer.width, BAY):
            layer.paste(_box(silk, random), x, CORNICE + tier * TIER)
    for x in (BAY * 2, BAY * 5):
        _giant_column(layer, x)
    for x in range(0, layer.width, 8):
        ball(layer, (x, CORNICE - 13), 2.5, 6, GILDING[1:])
    layer.rect(0, CORNICE - 21, layer.width, 3, GILDING[2])
    layer.rect(0, CORNICE - 8, layer.width, 8, GILDING[2])
    layer.fill((abs(layer.ys - CORNICE + 3) < 2) & (layer.xs % 8 < 3), GILDING[0])
    tint(layer, ROSY[7], 0.14)
    return layer


def _chandeliers() -> Picture:
    layer = Picture(840, 300, -420, wraps=True)
    x = 430
    layer.fill((abs(layer.across(x)) < 1 + (layer.ys % 6 < 4)) & (layer.ys < -280), GILDING[0])
    for y, half in ((-262, 30), (-232, 54), (-200, 76)):
        for step in range(-4, 5):
            end = (x + half * step / 4, y + 6 - step * step * 0.3)
            for bead in curve((x, y - 34), (x + half * step / 12, y), end, 12):
                layer.rect(*bead, 2, 2, GILDING[3])
            for bead in curve(end, (end[0], y + half * 0.5), (x, y + half * 0.6), 12):
                layer.rect(*bead, 2, 2, WHITE)
            layer.rect(end[0], end[1] - 8, 2, 8, GILDING[1])
            ball(layer, (end[0] + 1, end[1] - 10), 3, 4, (GILDING[2], WHITE))
        layer.line(curve((x - half, y), (x, y + 11), (x + half, y)), GILDING[0], 3)
    return layer


def _stalls(y: int, haze: float) -> Picture:
    """A row of the public, seen over the backs of their seats."""
    layer, random = Picture(504, 60, y - 24, wraps=True), Random(y)
    for x in range(0, 504, 24):
        who = company.dressed(random.choice(company.PUBLIC), random.choice(DYES))
        layer.paste(hazed(company.clapping(who, x // 24), ROSY[5], haze), x + 1,
                    y - random.randint(18, 22))
        arch(layer, x, y + 2, 24, 34, GILDING[0])
        arch(layer, x + 2, y + 4, 20, 32, ROSY[1])
        layer.stamp(x + 8, y + 10, "0......0 ........ ........ ...00...", {"0": ROSY[0]})
    layer.rect(0, y + 30, 504, 6, ROSY[0])
    return layer
