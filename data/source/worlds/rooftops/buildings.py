"""The architecture of the backdrop. Each takes a ramp whose first tone is its shadow."""

from random import Random

from ..brushes import arch, rope
from ..picture import CLEAR, Picture, Ramp
from .palette import GASLIGHT

STREET = 200  # A wall this tall reaches the bottom of any layer.


def spire(layer: Picture, x: float, y: float, half: float, height: float, ramp: Ramp) -> None:
    """A pointed roof whose base is centred on `x`, `y`."""
    layer.polygon([(x - half, y), (x, y - height), (x + half, y)], ramp[0])
    layer.polygon([(x + half / 3, y), (x, y - height), (x + half, y)], ramp[1])
    layer.rect(x - 0.5, y - height - 2, 1, height / 3, ramp[0])


def far_house(layer: Picture, x: int, y: int, ramp: Ramp, random: Random) -> None:
    width = random.randint(12, 22)
    layer.rect(x, y, width, STREET, ramp[0])
    layer.rect(x + 2, y - 7, 2, 7, ramp[0])
    spire(layer, x + width / 2, y, width / 2, random.choice((4, 6, 7, 9, 9, 26)), [ramp[0]] * 2)
    for _ in range(3):
        layer.rect(x + random.randrange(2, width - 2, 3), y + random.randrange(3, 20, 5), 1, 2,
                   ramp[2])


def cathedral(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    layer.rect(x - 62, y - 28, 124, STREET, ramp[0])
    for tone, dx, half in ((2, 0, 24), (1, -2, 22), (0, -8, 16)):
        layer.ellipse(x + dx, y - 52, half, 30 - (24 - half) / 2, ramp[tone])
    layer.rect(x - 3, y - 90, 6, 10, ramp[0])
    spire(layer, x, y - 90, 5, 12, ramp)
    layer.rect(x - 25, y - 52, 50, 26, ramp[0])
    layer.rect(x - 27, y - 53, 54, 2, ramp[1])
    for left in range(x - 21, x + 22, 6):
        arch(layer, left, y - 47, 3, 12, ramp[2])
    for dx in (-54, 54):
        layer.rect(x + dx - 8, y - 56, 16, 40, ramp[0])
        layer.rect(x + dx + 5, y - 56, 3, 70, ramp[1])
        spire(layer, x + dx, y - 56, 9, 34, ramp)
        arch(layer, x + dx - 3, y - 50, 4, 12, ramp[3])
    for dx in (16, 25, 34, 52):
        for side in (-1, 1):
            arch(layer, x + side * dx - 2, y - 21, 4, 15, ramp[1])
    layer.ellipse(x, y - 14, 7, 7, ramp[3])
    for dx, dy in ((7, 0), (0, 7), (5, 5), (5, -5)):
        layer.line([(x - dx, y - 14 - dy), (x + dx, y - 14 + dy)], ramp[0])


def clock_tower(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    spire(layer, x, y + 24, 7, 21, ramp)
    layer.polygon([(x - 14, y + 42), (x - 6, y + 24), (x + 6, y + 24), (x + 14, y + 42)], ramp[0])
    for half, top, height in ((11, 42, STREET), (14, 42, 28)):
        layer.rect(x - half, y + top, half * 2, height, ramp[0])
        layer.rect(x + half - 3, y + top, 3, height, ramp[1])
    for dx in (-13, 13):
        spire(layer, x + dx, y + 42, 2, 10, ramp)
    for dx in (-7, -2, 3):
        for top in (76, 96, 116):
            layer.rect(x + dx, y + top, 2, 15, ramp[1])
    layer.ellipse(x - 1, y + 56, 10, 10, ramp[2])
    layer.ellipse(x - 1, y + 56, 8, 8, ramp[5])
    layer.line([(x - 5, y + 52), (x - 1, y + 56), (x - 1, y + 49)], ramp[0])


def bridge(layer: Picture, left: int, right: int, y: int, ramp: Ramp) -> None:
    towers = (left + 60, right - 60)
    cables = layer.blank()
    rope(cables, (left, y), (towers[0], y - 52), 7, ramp[0])
    rope(cables, (towers[0], y - 52), (towers[1], y - 52), 42, ramp[0])
    rope(cables, (towers[1], y - 52), (right, y), 7, ramp[0])
    under = (cables.opaque.cumsum(axis=0) > 0) & (layer.ys < y)
    layer.fill(under & (layer.xs % 7 == 0), ramp[1])
    layer.paste(cables)
    layer.rect(left, y, right - left, 4, ramp[0])
    for x in towers:
        layer.rect(x - 7, y - 54, 14, STREET, ramp[0])
        spire(layer, x, y - 54, 8, 16, ramp)
        for top in (46, 24):
            arch(layer, x - 3, y - top, 6, 16, CLEAR)


def airship(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    for side in (-1, 1):
        layer.polygon([(x + 20, y), (x + 35, y + side * 12), (x + 41, y + side * 12), (x + 38, y)],
                      ramp[0])
    for tone, rise, height in ((2, 0, 11), (1, 1, 10), (0, 4, 7)):
        layer.ellipse(x, y + rise, 36 - tone % 2 - (tone == 0) * 3, height, ramp[tone])
    layer.rect(x - 12, y + 11, 19, 5, ramp[0])
    for dx in range(-10, 6, 3):
        layer.dot(x + dx, y + 13, GASLIGHT[2])


def town_house(layer: Picture, corner: tuple[int, int], width: int, scale: int, ramp: Ramp,
               random: Random) -> None:
    x, y = corner
    stack = x + random.randrange(scale, width - 4 * scale)
    layer.rect(stack, y - 12 * scale, 3 * scale, 12 * scale, ramp[0])
    layer.rect(stack - 1, y - 12 * scale, 3 * scale + 2, 2, ramp[1])
    for dx in (0, 2 * scale):
        layer.rect(stack + dx, y - 14 * scale, scale, 2 * scale, ramp[0])
    layer.rect(x, y, width, STREET, ramp[1])
    layer.rect(x, y, scale, STREET, ramp[0])
    random.choice((_gable, _gable, _mansard, _mansard, _turret))(layer, corner, width, scale, ramp)
    for top in range(y + 3 * scale, y + 17 * scale, 6 * scale):
        for left in range(x + 2 * scale, x + width - scale, 4 * scale):
            lit = random.random() < 0.14 and top < y + 13 * scale
            arch(layer, left, top, 2 * scale, 3 * scale + 1, GASLIGHT[2] if lit else ramp[0])
            layer.rect(left + scale, top, 1, 3 * scale + 1, ramp[1])
            layer.rect(left, top + scale + 1, 2 * scale, 1, ramp[1])


def _gable(layer: Picture, corner: tuple[int, int], width: int, scale: int, ramp: Ramp) -> None:
    x, y = corner
    half = width // 2
    layer.polygon([(x, y), (x + half, y - half), (x + width, y)], ramp[1])
    layer.line([(x - 2, y), (x + half - 1, y - half - 1), (x + width, y)], ramp[0], scale)
    layer.line([(x + half, y - half - 1), (x + width + 1, y)], ramp[2])
    layer.ellipse(x + half, y - half // 3, scale + 0.5, scale + 0.5, ramp[0])


def _mansard(layer: Picture, corner: tuple[int, int], width: int, scale: int, ramp: Ramp) -> None:
    x, y = corner
    knee = y - 6 * scale
    outline = [(x - 2, y), (x + 2 * scale, knee), (x + width // 2, knee - 3 * scale),
               (x + width - 2 * scale, knee), (x + width + 2, y)]
    layer.polygon(outline, ramp[0])
    layer.line(outline[2:], ramp[2])
    for left in range(x + 4 * scale, x + width - 4 * scale, 6 * scale):
        arch(layer, left - 1, knee + scale, 2 * scale + 2, 4 * scale, ramp[1])
        arch(layer, left + 1, knee + scale + 2, 2 * scale - 2, 3 * scale - 1, ramp[0])


def _turret(layer: Picture, corner: tuple[int, int], width: int, scale: int, ramp: Ramp) -> None:
    x, y = corner
    spire(layer, x + width / 2, y, width / 2 + 2, 8 * scale, ramp)
    layer.rect(x + width - 6 * scale, y - 8 * scale, 6 * scale, 8 * scale, ramp[1])
    arch(layer, x + width - 4 * scale, y - 6 * scale, 2 * scale, 4 * scale, ramp[0])
    spire(layer, x + width - 3 * scale, y - 8 * scale, 4 * scale, 13 * scale, ramp)
