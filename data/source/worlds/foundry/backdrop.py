"""From the far stacks to the nearest gears, in canvas lines at the floor."""

from random import Random

import numpy as np

from ..brushes import arch
from ..noise import noise
from ..picture import CLEAR, Picture
from ..underground.distance import distant, plume, stand
from ..underground.fittings import chain, girder, mount, pipe, wheel
from ..underground.shapes import arch_reach, bearing, box, lamplight, relight, turned, wash, whole
from ..world import Layer
from . import props
from .furnace import blast_furnace, hooped
from .palette import MELT, SMOKE

GLARE = (*SMOKE, 0xC87444, 0xDC9456)


def draw() -> list[Layer]:
    return [Layer(_glare(), (0.03, 0.02)), Layer(_furnaces(), (0.08, 0.04)),
            Layer(_channels(), (0.17, 0.07)), Layer(_cranes(), (0.28, 0.08)),
            Layer(_gears(), (0.44, 0.18))]


def _glare() -> Picture:
    layer, random = Picture(768, 270, -30, wraps=True), Random(1)
    billows = noise(layer, 96, 22, 1) * 0.7 + noise(layer, 30, 8, 2) * 0.3
    wash(layer, whole(layer), GLARE, np.interp(layer.ys, (-30, 70, 200), (1.2, 3.6, 8.4))
         + billows)
    for tone, tall in ((6, 110), (5, 70)):
        for x in range(tone * 9, 768, 96):
            top, left = 214 - int(tall * random.uniform(0.5, 1)), x + random.randint(-20, 20)
            if tone == 6:
                plume(layer, ((left, top), (left + 46, top - 90)), 19, SMOKE[4:6])
            turned(layer, left, ((top, 5), (top + 4, 5), (top + 5, 3), (240, 7)), [SMOKE[tone]])
            for shed in range(left + 4, left + 60, 20):
                layer.polygon([(shed, 240), (shed, 240 - tone * 9), (shed + 20, 252 - tone * 9),
                               (shed + 20, 240)], SMOKE[tone])
                layer.rect(shed + 5, 256 - tone * 9, 3, 5, GLARE[9])
    layer.rect(0, -30, 768, 1, SMOKE[1])
    layer.rect(0, 226, 768, 14, SMOKE[5])
    return layer


def _furnaces() -> Picture:
    layer, floor = Picture(1024, 210, 40, wraps=True), 226
    for x, top in ((110, 124), (160, 110), (210, 124), (760, 140), (808, 140)):
        hooped(layer, x, [(top, 5), (top + 5, 14), (top + 18, 21), (floor, 21)], SMOKE[2:7])
    pipe(layer, [(60, floor), (60, 176), (300, 176), (300, 150), (400, 150)], 4, SMOKE[3:8])
    pipe(layer, [(520, 190), (660, 190), (660, 166), (880, 166), (880, floor)], 6, SMOKE[3:8])
    furnace = blast_furnace(0)
    stand(layer, distant(furnace, SMOKE[4], 0.66, 0.68), 450, floor)
    furnace.fill(~furnace.coloured(*MELT), CLEAR)
    stand(layer, distant(furnace, SMOKE[8], 0.35, 0.68), 450, floor)
    layer.fill(layer.ys >= floor, SMOKE[4])
    return layer


def _channels() -> Picture:
    """Iron falls from a row of culverts into a river."""
    layer, river = Picture(640, 150, 210, wraps=True), 300
    layer.fill(layer.ys > 232, SMOKE[3])
    layer.fill((layer.ys > 232) & ((layer.ys % 6 == 0) | ((layer.xs + layer.ys // 6 * 8) % 16 < 1)),
               SMOKE[2])
    for x in range(0, 640, 10):
        layer.rect(x, 222, 1, 11, SMOKE[2])
    layer.rect(0, 222, 640, 1, SMOKE[2])
    for x in range(40, 640, 80):
        out = arch_reach(layer, x, 270)
        layer.shade(out < 26, SMOKE, 3.2 + bearing(layer, x, 270) * 24 % 2)
        layer.fill(out < 20, SMOKE[1])
    falls = (120, 360, 520)
    relight(layer, SMOKE, lamplight(layer, [(x, 282, 64, 60) for x in falls]) * 4
            + np.clip((layer.ys - 270) / 16, 0, 2))
    flow = (*SMOKE[3:], *GLARE[9:], MELT[3])
    swirl = noise(layer, 34, 2.5, 3) + lamplight(layer, [(x, river, 70, 26) for x in falls]) * 4
    wash(layer, layer.ys >= river, flow, 5.6 + swirl * np.clip((358 - layer.ys) / 30, 0, 1.2)
         - (layer.ys - river) / 13)
    for x in falls:
        layer.shade(box(layer, x - 5, 266, 10, 36), flow, 7.6 + noise(layer, 2, 14, x) * 1.4)
        turned(layer, x, ((260, 10), (268, 7)), SMOKE[1:4])
    return layer


def _cranes() -> Picture:
    layer, ramp = Picture(768, 440, -80, wraps=True), SMOKE[:5]
    layer.fill(layer.ys < -30, SMOKE[0])
    for x in (30, 414):
        girder(layer, (x, 360), (x, -30), 18, SMOKE[1], 3)
        for side in (-1, 1):
            girder(layer, (x, 64), (x + side * 192, -30), 12, SMOKE[1])
    girder(layer, (0, 4), (768, 4), 16, SMOKE[1], 3)
    for x, drop in ((190, 44), (640, 12)):
        arch(layer, x - 16, 8, 32, 22, ramp[1])
        mount(layer, wheel(10, 5, 0, ramp), x, 26)
        chain(layer, x - 1, 32, 32 + drop, ramp)
        stand(layer, distant(props.ladle(), SMOKE[2], 0.68), x, 112 + drop)
    for x, foot in ((300, 92), (316, 60), (530, 124)):
        chain(layer, x, 12, foot, ramp)
        stand(layer, distant(props.hook(), SMOKE[1], 0.8), x + 1, foot + 24)
    return layer


def _gears() -> Picture:
    layer = Picture(1280, 130, 230, wraps=True)
    ramp = (SMOKE[0], SMOKE[1], SMOKE[1], SMOKE[2], SMOKE[4])
    for x, y, radius in ((120, 318, 62), (208, 342, 34), (760, 330, 48), (694, 352, 26)):
        mount(layer, wheel(radius, 6, 0.3, ramp, radius // 11), x, y)
    hooped(layer, 420, [(300, 5), (312, 5), (322, 20), (360, 22)], ramp)
    hooped(layer, 1040, [(262, 8), (280, 8), (296, 30), (360, 32)], ramp)
    layer.rect(0, 354, 1280, 6, SMOKE[1])
    return layer
