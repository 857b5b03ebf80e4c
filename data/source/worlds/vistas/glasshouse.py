"""Inside a palm house of white iron. Its palms start in tubs, and end through the roof."""

import math

import numpy as np

from ..brushes import block, cylinder
from ..common1.colours import mix, shrunk, tint
from ..common1.landscape import plant, swell
from ..common1.plants import frond
from ..noise import noise
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .ageing import ledge, scaffold, snow_on
from .distance import hill, lawn, recede, sunlit
from .season import GOLD, SNOW, Aspect
from .tower import clock_tower
from .trees import palm

SKIES = ((0x48A4B8, 0x64BCC0, 0x8CD4C4, 0xBCE8C8, 0xF0FCDC),
         (0x48808C, 0x809C90, 0xCCAC7C, 0xF0C080, 0xFCE8B0),
         (0x4C6498, 0x6480B0, 0x88A4C8, 0xB0C8E0, 0xE4F0F8))
HAZES = (0x88C8B4, 0xC4AC84, 0x8CA4C8)
IRONS = ((0x98C4C4, 0xD8F0E8, 0xFFFFF8), (0xA09C78, 0xE4DCB4, 0xFFF8DC),
         (0x60688C, 0xA0A8C0, 0xD8E0F0))
FRONDS = ((0x2C8060, 0x48A468, 0x78C870, 0xB0E488), (0x245844, 0x3C7C48, 0x6CA048, 0xB4C458),
          (0x4C6484, 0x7890B0, 0xB8CCE4, 0xF0F8FF))
SPRING_LINE = 168  # where the far arches leave their columns
SPAN = 352  # between the near columns


def draw(season: Aspect) -> list[Layer]:
    stops, haze = SKIES[season.age], HAZES[season.age]
    sky = sunlit(stops, 190, (470, 56), 14)
    outside = sky.blank()
    hill(outside, 184, 2, haze, stops[3])
    plant(outside, shrunk(clock_tower(season), 2), 150, 200)
    recede(outside, mix(haze, stops[2], 0.5), 0.62, 170, 20)
    sky.paste(outside)
    return [Layer(sky, (0, 0.02)), Layer(_glazing(season, haze), (0.05, 0.07)),
            Layer(_palms(season, haze), (0.13, 0.1)), Layer(_arcade(season, haze), (0.3, 0.16))]


def _glazing(season: Aspect, haze: int) -> Picture:
    """A great fanlight and a lesser one, over a wall of tall panes."""
    layer, iron = Picture(560, 300, -30, wraps=True), IRONS[season.age]
    up = SPRING_LINE - layer.ys
    bars = (up < 60) & ((layer.xs % 14 == 0) | (up % 20 == 0))
    ribs = (up < 0) & (layer.xs % 70 < 3) | (abs(up) < 2) | (abs(up - 60) < 1)
    for x, radius, spokes in ((70, 100, 8), (350, 180, 12)):
        reach = np.hypot(layer.across(x), up)
        turn = np.arctan2(up, layer.across(x)) / math.pi * spokes
        fan = (reach < radius + 2) & (up > 1)
        from_spoke = abs(turn - turn.round()) * math.pi / spokes * reach
        from_bar = abs(turn * 3 - (turn * 3).round()) * math.pi / spokes / 3 * reach
        petal = np.hypot(from_spoke, reach - radius * 0.36)
        bars = np.where(fan, (reach > radius / 2) & ((from_bar < 0.5) | (reach % 20 < 1))
                        | (abs(petal - radius * 0.56 / spokes) < 0.6), bars)
        ribs = np.where(fan, (from_spoke < 0.9) & (reach > 14) | (reach > radius - 3)
                        | (abs(reach - radius / 2) < 1.5) | (abs(reach - 14) < 1.5), ribs)
    if season.is_new:
        bars &= noise(layer, 90, 70, 3) + up / 260 < 0.6
    if season.is_ruined:
        decay = noise(layer, 60, 50, 5) + noise(layer, 9, 9, 1) * 0.2 + up / 300
        bars, ribs = bars & (decay < 0.3), ribs & (decay < 0.75)
    layer.fill(bars, iron[1])
    layer.fill(layer.moved(ribs, -1, 1), iron[0])
    layer.fill(ribs, iron[2])
    if season.is_new:
        scaffold(layer, 420, 492, 50, 240, 24)
    layer.rect(0, 226, layer.width, 50, season.brick[2])
    recede(layer, haze, 0.25, 222, 30)
    return layer


def _fern(layer: Picture, x: float, y: float, size: float, ramp: Ramp) -> None:
    for i, turn in enumerate((-0.2, 0.3, -0.7, 0.8, -1.2, 1.25)):
        dx, dy = math.sin(turn) * size, -math.cos(turn) * size
        frond(layer, (x, y, x + dx * 0.4, y + dy * 1.1, x + dx, y + dy * 0.8), size / 8,
              ramp[i > 1:], solid=True)


def _palms(season: Aspect, haze: int) -> Picture:
    layer, ramp = Picture(800, 370, -70, wraps=True), FRONDS[season.age]
    for x, height, lean in ((400, 84, 8), (690, 110, 14), (60, 160, 18), (250, 128, -16),
                            (560, 170, -14)):
        plant(layer, palm(int(height * season.pick(0.5, 1, 1.15)), lean, ramp,
                          season.pick(0.05, 0.2, 0.6), x), x, 240)
        if x == 690:
            tint(layer, haze, 0.35)
        if season.is_new:
            block(layer, x - 9, 222, 18, 18, season.brick[1:4])
    for x in range(0, layer.width, season.pick(100, 50, 160)):
        _fern(layer, x, 246, (44 + x % 3 * 8) * min(season.growth, 1), ramp)
    lawn(layer, swell(layer, 240, ((5, 2, 0),)), season)
    recede(layer, haze, 0.46, 232, 36)
    return layer


def _sundial(layer: Picture, x: int, is_sphere: bool, season: Aspect) -> None:
    dial = Picture(56, 130)
    brass = season.pick(GOLD, GOLD, season.copper[:3])
    cylinder(dial, 22, 50, 12, 74, season.stone[1:])
    block(dial, 15, 100, 26, 30, season.stone[1:4])
    if is_sphere:
        across, down = dial.across(28), dial.ys - 28
        slant, along = across * 0.87 + down * 0.5, down * 0.87 - across * 0.5
        for tone, (wide, tall) in enumerate(((9, 21), (21, 21), (21, 7))):
            reach = np.hypot(slant / wide, along / tall)
            dial.fill((reach < 1) & (np.hypot(slant / (wide - 2), along / (tall - 2)) > 1),
                      brass[tone])
        dial.line([(15, 50), (41, 4)], brass[2])
        dial.ellipse(28, 28, 3, 3, brass[2])
    else:
        dial.ellipse(28, 46, 22, 5, brass[1])
        dial.polygon([(15, 46), (38, 24), (35, 36), (38, 46)], brass[2])
    ledge(dial, 17, 50, 22, season)
    snow_on(dial, season, 1)
    dial.fill(dial.edge(-1, 1), season.stone[0])
    plant(layer, dial, x, 276 if is_sphere else 290)


def _arcade(season: Aspect, haze: int) -> Picture:
    """Columns whose arches meet above the picture, with rings in the spandrels."""
    layer, iron = Picture(SPAN * 2, 400, -60, wraps=True), IRONS[season.age]
    across = abs((layer.xs + SPAN / 2) % SPAN - SPAN / 2)
    reach = np.hypot((across - SPAN / 2) / (SPAN / 2 - 2), (layer.ys - 96) / 112)
    ironwork = (layer.ys < 96) & ((abs(reach - 1) < 0.016) | (abs(reach - 1.07) < 0.008))
    for x, y, radius in ((25, 2, 20), (60, -14, 13), (12, 32, 8), (84, -20, 8)):
        ironwork |= abs(np.hypot(across - x, layer.ys - y) - radius) < 1.1
    ironwork = ironwork & (layer.ys > -30) | (abs(layer.ys + 30) < 3)
    ironwork |= (across % 16 < 1) & (abs(layer.ys + 36) < 5)
    layer.fill(layer.moved(ironwork, -1, 1), iron[0])
    layer.fill(ironwork, iron[2])
    if season.is_ruined:
        hang = noise(layer, 2, np.inf, 1) * 14
        for down in range(10):
            layer.fill(layer.moved(ironwork, 0, down) & ~layer.opaque & (hang > down + 3), SNOW[2])
        layer.fill(abs(layer.across(SPAN * 1.55)) < 50, CLEAR)
    for x in (0, SPAN):
        cylinder(layer, x - 4, -30, 8, 310, iron)
        for y, half in ((92, 9), (96, 7), (100, 5), (226, 6), (230, 7)):
            cylinder(layer, x - half, y, half * 2, 3 if y < 230 else 46, iron)
        basket = x + 72
        layer.line([(basket, 8), (basket, 52), (basket - 9, 68), (basket + 9, 68), (basket, 52)],
                   iron[0])
        layer.ellipse(basket, 70, 10, 7, season.brick[2])
        _fern(layer, basket, 69, season.pick(16, 26, 18), FRONDS[season.age])
        _sundial(layer, x + 140, True, season)
        _sundial(layer, x + 262, False, season)
    lawn(layer, swell(layer, 274, ((4, 2, 0),)), season)
    recede(layer, mix(haze, FRONDS[season.age][0], 0.2), 0.3, 282)
    return layer
