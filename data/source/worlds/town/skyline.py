"""The far town, as silhouettes."""

from random import Random

from ..brushes import arch
from ..picture import Colour, Picture, Ramp


def roofline(layer: Picture, y: int, ramp: Ramp, window: Colour, seed: int) -> None:
    """Small houses, domes and steeples whose eaves are near line `y`. Takes two tones."""
    random = Random(seed)
    for x in range(0, layer.width, 13):
        width, eaves, lot = random.randint(12, 22), y + random.randint(-8, 8), random.random()
        if lot < 0.05:
            eaves -= 12
            layer.ellipse(x + width / 2, eaves, width / 2, width * 0.6, ramp[0])
            layer.rect(x + width / 2 - 1, eaves - width, 2, width, ramp[0])
        else:
            width, eaves, pitch = (9, eaves - 16, 22) if lot < 0.11 else (width, eaves, 7)
            layer.polygon([(x - 1, eaves), (x + width / 2, eaves - pitch), (x + width + 1, eaves)],
                          ramp[0])
            layer.rect(x + 2, eaves - 8, 2, 8, ramp[0])
        layer.rect(x, eaves, width, layer.height, ramp[0])
        layer.rect(x + width // 2, eaves + 1, width - width // 2, 22, ramp[1])
        for _ in range(3):
            layer.rect(x + random.randrange(2, width - 2, 3), eaves + random.randrange(3, 20, 5),
                       1, 2, window)


def windows(layer: Picture, corner: tuple[int, int], area: tuple[int, int], width: int,
            panes: Ramp, random: Random) -> None:
    """Fills an area with arched windows, each in one of the colours of `panes`."""
    count = max(area[0] // (width * 2 + 1), 1)
    for y in range(corner[1], corner[1] + area[1], width * 3 + 1):
        for i in range(count):
            arch(layer, corner[0] + (i + 0.5) * area[0] // count - width // 2, y, width,
                 width * 2 - 1, random.choice(panes))
