"""From the sump to the sky, in canvas lines at the floor.

The far wall's lip comes into view some 45 tiles up, and by 120 every layer has ended in the open.
"""

from random import Random

import numpy as np

from ..brushes import arch, foliage, vine
from ..noise import facets, noise, ridge
from ..picture import CLEAR, Picture
from ..underground.distance import distant, stand
from ..underground.fittings import FLAME, beam, chain, mount, pipe, wheel
from ..underground.shapes import lamplight, relight, wash
from ..world import Layer
from . import props
from .palette import COPPER, SKY, SLATE, TURF

LIP = -110


def draw() -> list[Layer]:
    return [Layer(_sky(), (0.02, 0.11), 3), Layer(_far_wall(), (0.08, 0.16)),
            Layer(_timbering(), (0.2, 0.25)), Layer(_mains(), (0.36, 0.35))]


def _sky() -> Picture:
    layer = Picture(464, 170, -220, wraps=True)
    wash(layer, layer.ys < 0, SKY[:5], (layer.ys + 214) / 36)
    for x, y in ((60, -170), (250, -120), (390, -186)):
        for drop, colour in ((0, SKY[5]), (9, SKY[4]), (16, SKY[3])):
            cloud, lobes = layer.blank(), Random(x + drop)
            for dx in range(-42, 43, 12):
                size = 17 - abs(dx) / 4 + lobes.uniform(-4, 4)
                cloud.ellipse(x + dx - drop / 3, y + drop - size / 3, size * 1.2, size, colour)
            cloud.fill(cloud.ys >= y + 3, CLEAR)
            layer.paste(cloud)
    return layer


def _far_wall() -> Picture:
    layer = Picture(704, 610, -250, wraps=True)
    layer.fill(layer.ys > LIP - 26 + ridge(layer, 170, 1) * 14, SLATE[9])
    stand(layer, distant(props.landmark(0), SKY[2], 0.45, 0.5), 430, LIP - 2)
    for x in (60, 110, 250, 600):
        foliage(layer, [(x, LIP - 12, 14, 11), (x + 14, LIP - 6, 11, 7)], TURF, x)
    under = layer.ys - LIP - ridge(layer, 90, 2) * 4
    slabs = facets(layer, 44, 17, 3)
    tones = np.interp(layer.ys, (LIP, 0, 160, 360), (9.4, 7.2, 5, 3.4)) + slabs * 0.6
    layer.shade(under > 0, SLATE, tones)
    layer.step((under > 0) & (slabs > np.roll(slabs, 1, 0) + 0.5), SLATE, 1)
    layer.step((under > 0) & (slabs < np.roll(slabs, 2, 0) - 0.5), SLATE, -1)
    layer.shade((under > -3) & (under < 7 + noise(layer, 4, 40, 4) * 6), TURF, 3.4 - under / 3)
    adits = ((110, -30), (560, 20), (300, 96), (640, 170), (60, 200), (400, 250))
    for x, y in adits:
        tone = int(tones[y - layer.top, x])
        arch(layer, x - 15, y - 30, 30, 36, SLATE[tone + 1])
        arch(layer, x - 11, y - 26, 22, 32, SLATE[tone - 2])
        arch(layer, x - 5, y - 15, 11, 21, SLATE[tone - 3])
        layer.rect(x - 1, y - 21, 3, 4, FLAME[1])
    slant = (layer.xs + layer.ys * 0.3) % 176
    rays = ((slant < 34) | (abs(slant - 50) < 5)) * np.clip((190 - layer.ys) / 200, 0, 1.2)
    relight(layer, SLATE, rays * (under > 0)
            + lamplight(layer, [(x, y - 19, 26, 26) for x, y in adits]) * 2.4)
    streaks = noise(layer, 2, 26, 5)
    for x, top, half in ((190, LIP, 9), (560, 24, 6), (300, 100, 5)):
        fall = (abs(layer.across(x)) < half + (layer.ys - top) / 60 + streaks) & (layer.ys > top)
        layer.shade(fall, SLATE, tones - slabs * 0.6 + 2.6 + streaks * 1.2)
    sump = layer.ys > 300
    layer.shade(sump, SLATE, 4.4 + (noise(layer, 30, 1, 6) > (layer.ys - 290) / 60))
    return layer


def _timbering() -> Picture:
    """A tower of ladders and pump rods."""
    layer, ramp = Picture(512, 720, -360, wraps=True), SLATE[1:6]
    for storey, y in enumerate(range(-300, 360, 84)):
        beam(layer, (40 + storey % 2 * 90, y), (130 - storey % 2 * 90, y + 84), 4, ramp)
        beam(layer, (40, y), (130, y), 2, SLATE[2:7])
        x = 58 + storey % 2 * 42
        for rail in (x, x + 10):
            layer.rect(rail, y, 1, 84, ramp[1])
        for rung in range(y + 4, y + 84, 6):
            layer.rect(x, rung, 10, 1, ramp[2])
        if storey % 3 == 1:
            beam(layer, (130, y + 40), (196, y - 8), 4, ramp)
            mount(layer, wheel(14, 6, 0, ramp), 196, y - 8)
            layer.rect(209, y - 8, 1, 70, ramp[1])
            stand(layer, distant(props.kibble(), SLATE[4], 0.65, 0.7), 210, y + 104)
        elif storey < 5:
            for dx in (0, 7, 19):
                vine(layer, 46 + dx + storey * 9, y + 3, 34 - dx, (SLATE[3], TURF[0], TURF[0]))
    for x in (40, 130):
        beam(layer, (x, -320), (x, 364), 8, ramp)
        beam(layer, (x * 1.3 - 25, -312), (85, -354), 6, ramp)
    mount(layer, wheel(58, 10, 0, ramp), 350, 290)
    for x in (316, 384):
        beam(layer, (350, 290), (x, 364), 7, ramp)
    relight(layer, SLATE, np.interp(layer.ys, (layer.top, 0), (4, 0)))
    return layer


def _mains() -> Picture:
    """The rising mains: thin, and of the rock's colour, so that none is taken for a wall."""
    layer = Picture(448, 840, -480, wraps=True)
    iron = (0x284450, 0x2C4A56, 0x30525A, 0x365A60, 0x3C6466)
    chain(layer, 130, -440, 360, SLATE[1:])
    beam(layer, (124, -444), (244, -390), 4, SLATE[3:8])
    pipe(layer, [(244, 384), (244, 60), (276, 60), (276, -210), (244, -210), (244, -456)], 6,
         iron, 48)
    for x, y in ((244, 250), (276, -60), (244, -290)):
        mount(layer, wheel(11, 5, 0, iron), x, y)
        layer.rect(x - 1, y - 1, 2, 2, COPPER[3])
    return layer
