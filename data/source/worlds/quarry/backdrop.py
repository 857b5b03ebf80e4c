"""From the peaks to the nearest firs, in canvas lines at the floor.

From high up he looks over the pit to the mountains. As he goes down, its far side rises round him.
"""

from random import Random

import numpy as np

from ..noise import facets, noise, ridge
from ..picture import Picture
from ..underground.distance import distant, plume, stand
from ..underground.shapes import wash, whole
from ..world import Layer
from . import props
from .palette import FROST, SKY
from .winter import fir


def draw() -> list[Layer]:
    return [Layer(_sky(), (0.02, 0.01), -2), Layer(_peaks(), (0.04, 0.04)),
            Layer(_pit(), (0.09, 0.11)), Layer(_trestle(), (0.2, 0.14)),
            Layer(_firs(), (0.38, 0.22))]


def _sky() -> Picture:
    layer = Picture(768, 190, -10, wraps=True)
    wash(layer, whole(layer), SKY[:7], (layer.ys + 4) / 24)
    wisps = noise(layer, 150, 9, 1) + noise(layer, 40, 2.5, 2) * 0.4
    for level in (0.55, 0.85):
        layer.step((wisps > level) & (layer.ys > 0), SKY, 1)
    return layer


def _peaks() -> Picture:
    layer = Picture(1024, 190, 14, wraps=True)
    crags, spurs = facets(layer, 9, 15, 1), noise(layer, 200, 14, 2) * 9
    for x, top, tone in ((40, 66, 5), (330, 58, 5), (620, 70, 5), (850, 52, 5), (180, 24, 4),
                         (480, 62, 4), (740, 44, 4)):
        across = layer.across(x)
        down = layer.ys - top - abs(across) ** 0.9 * 1.15 - ridge(layer, 40, x) * 6
        lit = across + spurs + crags * 5 > (layer.ys - top) * 0.2
        bare = (crags > 0.45 + (layer.ys - top) / 200) & (down > 3)
        layer.shade((down > 0) & (layer.ys >= top), FROST, tone + lit * (8.0 - tone) - bare * 1.5)
    layer.fill(layer.ys > 168 + ridge(layer, 90, 3) * 9, FROST[6])
    return layer


def _pit() -> Picture:
    """Benches, which curve round so that none looks level enough to land on."""
    layer, random = Picture(1024, 352, 8, wraps=True), Random(4)
    bow = np.cos(layer.across(430) * 2 * np.pi / layer.width)
    rim = 106 - bow * 16 + ridge(layer, 120, 5) * 4
    for _ in range(150):
        x = random.randrange(layer.width)
        if abs(x - 430) > 110:
            stand(layer, fir(random.randint(14, 26), FROST[2:5], FROST[5:8]), x, rim[0, x] + 3)
    layer.fill(layer.ys > rim, FROST[7])
    sunward = -0.6 * np.sin(layer.across(430) * 2 * np.pi / layer.width)
    for bench in range(4):
        cuts = facets(layer, 56, 9999, bench)
        under = layer.ys - 124 - bench * 56 + bow * (16 - bench * 10) - np.round(cuts * 2) * 4
        tones = 5.6 - bench * 0.2 + sunward + cuts * 0.5
        drilled = (layer.xs % 5 == 0) & (under % 18 < 9 + cuts * 5)
        layer.shade(under > 0, FROST, tones - (drilled | (under % 18 < 1)) * 0.8
                    - (cuts != np.roll(cuts, 2, 1)))
        drift = under > 44 + ridge(layer, 70, bench + 9) * 9
        layer.shade(drift, FROST, 7.2 - bench * 0.2 - (noise(layer, 30, 3, bench) > 0.4) * 0.6)
    stand(layer, distant(props.landmark(0), FROST[5], 0.64, 0.4), 440, 102)
    for x, y in ((190, 176), (700, 232)):
        stand(layer, distant(props.derrick(), FROST[4], 0.7, 0.5), x, y)
    stand(layer, distant(props.hut(0), FROST[5], 0.55, 0.45), 640, 112)
    layer.fill(layer.ys > 346, FROST[6])
    return layer


def _trestle() -> Picture:
    """A viaduct of poles that runs downhill between two spoil heaps."""
    layer = Picture(1280, 260, 100, wraps=True)

    def deck(x: float) -> float:
        return 150 + (x - 80) * 0.1

    for x in range(80, 620, 30):
        for y in range(360, int(deck(x)) + 20, -28):
            layer.line([(x, y), (x + 30, y - 28), (x, y - 28), (x + 30, y)], FROST[3])
        layer.rect(x, deck(x), 3, 220, FROST[3])
    layer.line([(70, deck(70)), (630, deck(630))], FROST[3], 4)
    for x in (250, 272, 294):
        y = round(deck(x + 9))
        layer.ellipse(x + 9, y - 12, 8, 4, FROST[8])
        layer.polygon([(x, y - 13), (x + 19, y - 11), (x + 16, y - 2), (x + 2, y - 3)], FROST[2])
        layer.stamp(x + 3, y - 3, "xxx.....xxx xxx.....xxx xxx.....xxx", {"x": FROST[2]})
    layer.stamp(316, deck(326) - 18, """xxxxxxxx.......xxx .x..xxx........xx. .x..xxx..xx....xx.
                                        .x..xxx..xx....xx.""", {"x": FROST[2]})
    layer.rect(317, deck(326) - 14, 19, 13, FROST[2])
    plume(layer, ((332, deck(326) - 18), (290, 110)), 10, FROST[6:])
    scree = facets(layer, 12, 7, 8)
    for x, top in ((50, 142), (650, 198), (980, 270)):
        across = layer.across(x)
        heap = layer.ys > top + np.hypot(across, 24) * 0.9 - 24 + ridge(layer, 40, x) * 4
        layer.shade(heap, FROST, 6.2 + np.clip(across / 24 + scree, -1, 1.4) - (scree > 0.86) * 2)
    layer.fill(layer.ys > 344 + ridge(layer, 90, 9) * 6, FROST[6])
    return layer


def _firs() -> Picture:
    layer, random = Picture(1152, 140, 220, wraps=True), Random(10)
    for centre in (90, 520, 860):
        for _ in range(6):
            tree = fir(random.randint(54, 112), (0x4C6488, *FROST[:2]), FROST[4:7])
            stand(layer, tree, centre + random.randint(-80, 80), 346)
    wash(layer, layer.ys > 334 + ridge(layer, 130, 11) * 8, FROST, 7.6 - (layer.ys - 326) / 18)
    layer.rect(0, 359, 1152, 1, FROST[5])
    return layer
