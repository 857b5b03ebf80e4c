"""Vault behind vault, with the stage's machinery between and its boards overhead."""

import numpy as np

from ..backstage.company import cable, spoked_wheel, trestle
from ..backstage.lettering import inscribe
from ..backstage.markings import great_mask
from ..backstage.plaster import courses, raise_up, sunbeams, within
from ..brushes import block, brickwork, cylinder, rope
from ..common1.building import archway
from ..common1.colours import dither, hazed, tint
from ..noise import noise
from ..picture import Picture
from ..town.distance import by_line
from ..town.forms import ladder, ring
from ..world import Layer
from . import lumber
from .palette import DAMP, DUSTY_OAK, JOIST, OCHRE, STAGE_LIGHT

FLOOR = 254


def draw() -> list[Layer]:
    return [Layer(_far_vaults(), (0.18, 0.08)), Layer(_machinery(), (0.34, 0.11)),
            Layer(_piers(), (0.52, 0.14))]


def _plastered(layer: Picture, tones: dict[int, float], seed: int) -> None:
    """Here and there the plaster has fallen from the brick."""
    layer.shade(layer.opaque, OCHRE, by_line(layer, tones) + noise(layer, 40, 26, seed) * 0.5
                + dither(layer) * 0.4)
    bare = layer.opaque & (noise(layer, 46, 30, seed + 1) + noise(layer, 7, 5, seed) * 0.16 > 0.5)
    brickwork(layer, bare, OCHRE, (12, 5), seed)
    raise_up(layer, bare, OCHRE, -1)


def _far_vaults() -> Picture:
    layer = Picture(640, 440, -80, wraps=True)
    layer.rect(0, -80, 640, 440, OCHRE[0])
    _plastered(layer, {-80: 4, 40: 6, 130: 9, 240: 9, 300: 5, 360: 3}, 3)
    for x in range(80, 640, 160):
        archway(layer, (x - 56, 96, 112, 154), 7, OCHRE[7:12:2], OCHRE[7])
        # Each bay beyond is smaller, and nearer to the light.
        for depth, half in enumerate((50, 38, 28, 20)):
            archway(layer, (x - half + 4, 152 - half + depth * 3, 2 * half - 8,
                            92 + half - depth * 10), 3, OCHRE[7 + depth:], OCHRE[8 + depth])
    ground = layer.ys >= 250
    layer.shade(ground, OCHRE, by_line(layer, {250: 7, 350: 3}) + noise(layer, 24, 2, 5) * 0.7
                * (layer.ys < 355))
    gloom = by_line(layer, {-80: 6, 20: 6, 110: 0, 240: 0, 340: 7})
    tint(layer, DAMP, np.rint(gloom + dither(layer) * 0.4) / 20)
    sunbeams(layer, STAGE_LIGHT, 160, {-80: 0, -40: 0.3, 120: 0.2, 260: 0})
    return layer


def _machinery() -> Picture:
    layer = Picture(1024, 400, -120, wraps=True)
    for x, y, radius in ((130, 168, 58), (660, 196, 40)):
        _drum(layer, x, y, radius)
    _trap(layer, 420)
    ladder(layer, 590, -120, FLOOR + 120, DUSTY_OAK)
    great_mask(layer, 900, 204, 40, OCHRE[5:14:2], True)
    for draw_prop, x in ((lumber.swan_boat, 290), (lumber.harp, 500), (lumber.throne, 790),
                         (lumber.armour, 955), (lumber.double_bass, 20)):
        picture = draw_prop()
        layer.paste(hazed(picture, OCHRE[8], 0.62), x, FLOOR - picture.height)
    return layer


def _drum(layer: Picture, x: int, y: int, radius: int) -> None:
    """Seen a little from one side, wound with rope."""
    length = radius * 3 // 4
    for along in range(length, 0, -2):
        wound = 6 < along < length - 6
        size = radius - 6 * wound
        layer.ellipse(x + along, y, size, size, OCHRE[11 - along % 4] if wound else DUSTY_OAK[3])
    ring(layer, (x + 4, y), radius, 2, DUSTY_OAK[2])
    layer.ellipse(x, y, radius - 2, radius - 2, OCHRE[6])
    spoked_wheel(layer, (x, y), radius, 12, 0, DUSTY_OAK)
    trestle(layer, (x, y), radius * 2 // 3, FLOOR, DUSTY_OAK)
    for along in (12, length - 10):
        cable(layer, x + radius + along - 8, -120, y, OCHRE[4::2])
    rope(layer, (x, y - radius), (x + 270, 20), 22, DUSTY_OAK[1])


def _trap(layer: Picture, x: int) -> None:
    """The lift that shoots a demon up through the boards."""
    for y in range(-110, FLOOR - 60, 62):
        for side in (-1, 1):
            layer.line([(x - side * 26, y), (x + side * 26, y + 60)], DUSTY_OAK[2], 2)
    for left in (x - 32, x + 26):
        cylinder(layer, left, -120, 7, FLOOR + 120, DUSTY_OAK[1:])
    for side in (-1, 1):
        cable(layer, x + side * 46, 92, 200 + side * 24, OCHRE[4::2])
        spoked_wheel(layer, (x + side * 37, 92), 11, 6, 0, DUSTY_OAK)
        block(layer, x + side * 46 - 4, 200 + side * 24, 10, 18, DUSTY_OAK[1:4])
    block(layer, x - 24, 128, 49, 16, OCHRE[7::2])
    inscribe(layer, x, 131, "TRAP", DUSTY_OAK[0], 2)


def _piers() -> Picture:
    span, spring = 384, 128
    layer = Picture(2 * span, 520, -160, wraps=True)
    across, up = (layer.xs + 0.5) % span - span / 2, np.maximum(spring - layer.ys, 0)
    reach = np.hypot(across / 174, up / 96)
    layer.fill(reach > 1, OCHRE[0])
    _plastered(layer, {0: 4, 130: 7.5, 250: 7.5, 360: 3}, 8)
    wedge = np.arctan2(up / 96, across / 174) * 44 // np.pi
    rib = (reach > 1) & (reach < 1.1) & (up > 0)
    layer.shade(rib, OCHRE, 7.5 + wedge % 3 * 0.7 - (wedge != np.roll(wedge, 1, 1)) * 3)
    layer.step(layer.edge(3, 0) | layer.edge(0, 2), OCHRE, 2)
    layer.step(layer.edge(-3, 0), OCHRE, -2)
    for x in (0, span):
        for y, half in ((spring, 24), (spring + 5, 21), (286, 22)):
            block(layer, x - half, y, half * 2, 5, OCHRE[5::3])
        great_mask(layer, x, 78, 11, OCHRE[3:12:2], x > 0)
    tint(layer, DAMP, np.rint(by_line(layer, {10: 7, 150: 3, 360: 6}) + dither(layer) * 0.4) / 20)
    _boards(layer)
    return layer


def _boards(layer: Picture) -> None:
    """The stage from beneath, with the play shining through its cracks."""
    above = within(layer, (0, -160, layer.width, 172))
    layer.shade(above, JOIST, 2.4 + noise(layer, 60, 3, 4) * 0.7)
    crack = above & (layer.ys % 9 == 0)
    layer.fill(crack, JOIST[1])
    for level, colour in ((0.1, OCHRE[11]), (0.35, STAGE_LIGHT)):
        layer.fill(crack & (noise(layer, 40, 4, 6) > level), colour)
    for x in range(12, layer.width, 48):
        cylinder(layer, x, -160, 9, 174, JOIST[1:])
    courses(layer, 12, [JOIST[tone] for tone in (4, 3, 3, 2, 3, 2, 2, 2, 1, 1)])
    for x in range(12, layer.width, 48):
        block(layer, x - 1, 17, 11, 10, JOIST[1:4])
