"""What the windows show. Only a band of it is ever seen, so all its interest is at their height."""

from random import Random

from ..noise import noise, ridge
from ..picture import Picture, Ramp
from ..town import sky
from ..town.forms import cone
from ..town.palette import FLAME
from ..world import Layer
from .palette import DOWNS, DUSK


def draw() -> list[Layer]:
    return [Layer(_sky(), (0, 0.04)), Layer(_downs(150, 22, DOWNS[4:], 1), (0.02, 0.05)),
            Layer(_villages(), (0.12, 0.08)), Layer(_poplars(), (0.6, 0.15))]


def _sky() -> Picture:
    picture = sky.gradient(DUSK, {0: 0, 90: 1, 160: 6.4, 200: 7}, (200, 160), 1)
    sky.streaks(picture, (96, 140), DUSK[3::3], 4)
    return picture


def _downs(y: int, height: int, ramp: Ramp, seed: int) -> Picture:
    layer = Picture(1280, 130, 90, wraps=True)
    depth = layer.ys - y - ridge(layer, 160, seed) * height / 2
    layer.shade(depth > 0, ramp, len(ramp) - 0.6 - depth / 16 + noise(layer, 90, 3, seed) * 0.6)
    return layer


def _villages() -> Picture:
    layer, random = _downs(172, 12, DOWNS[2:4], 3), Random(2)
    for middle in (200, 760):
        layer.rect(middle, 146, 9, 30, DOWNS[1])
        cone(layer, (middle + 4.5, 146), 6, 22, DOWNS[:4])
        for x in range(middle - 60, middle + 70, 19):
            y = random.randint(168, 176)
            layer.rect(x, y, 15, 9, DOWNS[4])
            layer.polygon([(x - 2, y), (x + 3, y - 7), (x + 12, y - 7), (x + 17, y)], DOWNS[1])
            layer.rect(x + random.randint(2, 9), y + 3, 3, 3, FLAME[3])
    return layer


def _poplars() -> Picture:
    layer = _downs(190, 10, DOWNS[:3], 5)
    for x, height in ((150, 46), (210, 36), (700, 50), (1010, 40)):
        trees = layer.blank()
        trees.ellipse(x, 186 - height * 0.7, 15, height, DOWNS[1])
        layer.fill(trees.opaque & (noise(layer, 16, 1.5, x) > -0.5), DOWNS[1])
    return layer
