"""A lake under a roof of glow-worms, in canvas lines at the floor."""

from random import Random

import numpy as np

from ..noise import facets, noise, ridge
from ..picture import Picture, legend
from ..underground.distance import distant, reflect, stand
from ..underground.shapes import lamplight, wash
from ..world import Layer
from . import props
from .growths import fern, thread
from .palette import DUSK, NIGHT, WORM

SHORE = 176


def draw() -> list[Layer]:
    return [Layer(_lake(), (0.04, 0.03)), Layer(_colonnades(), (0.12, 0.04)),
            Layer(_roof(), (0.22, 0.06)), Layer(_near_shore(), (0.4, 0.14))]


def _lake() -> Picture:
    """The worms lie in a band across the vault, as the stars do in the Milky Way."""
    layer, random = Picture(1024, 390, -50, wraps=True), Random(1)
    turn = layer.xs * 2 * np.pi / layer.width
    band = np.maximum(1 - abs(layer.ys - 62 - 34 * np.sin(2 * turn + 2)
                              + noise(layer, 60, 30, 1) * 22) / 62, 0)
    rough = facets(layer, 18, 9, 2)
    horizon = np.maximum(1 - abs(layer.ys - SHORE) / 70, 0)
    tones = 1.7 + band ** 1.5 * 4.4 + horizon ** 1.3 * 6 + rough * 0.5
    rose = lamplight(layer, [(470, 140, 170, 120)])
    wash(layer, layer.ys < SHORE, NIGHT, tones)
    wash(layer, rose + rough * 0.05 > 0.12, DUSK, 2.6 + rose * 6 + rough * 0.5)
    for _ in range(9000):
        x, line = random.randrange(layer.width), random.randrange(2, 200)
        if random.random() < band[line, x] ** 2 * 0.75 + 0.025:
            layer.dot(x, line + layer.top, WORM[int(random.random() ** 1.6 * 4)])
            if random.random() < 0.025:
                layer.stamp(x - 1, line + layer.top - 1, ".1. 141 .1.", legend(WORM))
    layer.fill(layer.ys > SHORE - 9 + ridge(layer, 70, 3) * 9, NIGHT[3])
    stand(layer, distant(props.landmark(0), DUSK[5], 0.42, 0.42), 470, SHORE)
    reflect(layer, SHORE, NIGHT[3], 4)
    layer.fill((layer.ys >= SHORE) & (noise(layer, 50, 1, 5) > 0.55 + (layer.ys - SHORE) / 160),
               NIGHT[6])
    layer.rect(0, layer.top, layer.width, 1, NIGHT[1])
    layer.rect(0, 339, layer.width, 1, NIGHT[2])
    return layer


def _columns(layer: Picture, centre: int, foot: int, size: tuple[int, int], width: int,
             tone: int) -> None:
    """An island of basalt columns, tallest in the middle."""
    half, height = size
    random = Random(centre)
    for rank in (1, 0.55):
        for x in range(centre - half, centre + half, width):
            tall = height * rank * (1 - abs(x - centre) / half) ** 1.6 * random.uniform(0.7, 1) + 4
            top = foot - int(tall)
            layer.rect(x, top, width, foot - top, NIGHT[tone])
            layer.rect(x + width // 2, top, width // 2 - 1, foot - top, NIGHT[tone + 1])
            layer.polygon([(x, top + 1), (x + width / 2, top - 2), (x + width, top),
                           (x + width / 2, top + 2)], NIGHT[tone + 3])
            for y in range(top + random.randint(8, 20), foot, 23):
                layer.rect(x, y, width, 1, NIGHT[tone - 1])


def _colonnades() -> Picture:
    shore = SHORE + 14
    layer = Picture(1100, 300, 44, wraps=True)
    for x, size in ((110, (90, 140)), (250, (36, 40)), (760, (110, 120)), (930, (44, 62))):
        _columns(layer, x, shore, size, 8, 2)
    stand(layer, distant(props.boat(), NIGHT[3], 0.65, 0.4), 330, shore + 2)
    reflect(layer, shore, NIGHT[2], 6)
    return layer


def _roof() -> Picture:
    layer, random = Picture(960, 230, -80, wraps=True), Random(7)
    edge = 4 + ridge(layer, 160, 8) * 22
    for centre in range(40, layer.width, 120):
        for _ in range(random.randint(9, 20)):
            x = round(random.gauss(centre, 20)) % layer.width
            thread(layer, x, edge[0, x], int(16 + random.random() ** 2 * 92), x)
    layer.pixels = distant(layer, NIGHT[4], 0.25).pixels
    for x in range(0, layer.width, 12):
        end = int(edge[0, x] + random.random() ** 3 * 34)
        layer.polygon([(x, -80), (x, end), (x + 6, end + 4), (x + 12, end), (x + 12, -80)],
                      NIGHT[0])
        layer.rect(x + 7, -80, 4, end + 80, NIGHT[1])
        layer.line([(x + 6, end + 3), (x + 11, end)], NIGHT[5])
        for _ in range(4):
            layer.dot(x + random.randrange(12), random.randint(-79, end), random.choice(WORM[:3]))
    return layer


def _near_shore() -> Picture:
    layer = Picture(1280, 200, 160, wraps=True)
    for x, size in ((60, (110, 150)), (620, (140, 110)), (980, (70, 80))):
        _columns(layer, x, 360, size, 14, 1)
        fern(layer, (x + 46, 330), 64, (NIGHT[2], NIGHT[4], NIGHT[5], WORM[1]))
    for x in (330, 860):
        stand(layer, distant(props.tree_fern(), NIGHT[2], 0.74), x, 338)
    layer.fill(layer.ys > 334 + ridge(layer, 60, 9) * 6, NIGHT[1])
    return layer
