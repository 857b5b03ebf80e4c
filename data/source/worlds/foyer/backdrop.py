"""Tall windows on the dusk, the grand stair, and an arcade hung with velvet."""

import numpy as np

from ..backstage.drapes import festoons, tied_curtain
from ..backstage.markings import bill, great_mask
from ..backstage.palette import GILT, VELVET
from ..backstage.plaster import courses, panel, raise_up, within
from ..brushes import arch, block
from ..common1.building import pillar, vessel
from ..common1.colours import dither, hazed
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG, waving
from ..noise import noise
from ..picture import CLEAR, Picture
from ..town import sky
from ..town.distance import by_line
from ..town.forms import ball, ring, swag
from ..town.palette import INDIGO, PLUM, ROSE, TEAL
from ..town.skyline import roofline
from ..world import Layer
from .palette import CREAM, DUSK, FADED_ROSE, LEAF_GOLD, SAGE

BAY, DADO, FLOOR = 192, 214, 262
BILLS = (("SWAN", GOOSE, INDIGO), ("PIGLET", PIG, TEAL), ("HARE", HARE, ROSE),
         ("EWE TOO", EWE, PLUM))


def draw() -> list[Layer]:
    return [Layer(_dusk(), (0.08, 0.1)), Layer(_wall(), (0.3, 0.16)), Layer(_stair(), (0.38, 0.18)),
            Layer(_arcade(), (0.52, 0.22))]


def _dusk() -> Picture:
    layer = sky.gradient(DUSK, {-40: 0, 70: 2, 190: 14, 240: 16}, (420, 190), 3)
    sky.stars(layer, 130, 90, (DUSK[6], DUSK[10], CREAM[16]))
    sky.streaks(layer, (110, 160), DUSK[10:14:3], 4)
    roofline(layer, 178, DUSK[6:8], CREAM[16], 3)
    roofline(layer, 198, DUSK[3:5], LEAF_GOLD[4], 8)
    return layer


def _wall() -> Picture:
    wall = Picture(4 * BAY, 560, -200, wraps=True)
    wall.shade(~wall.opaque, CREAM, by_line(wall, {-200: 6, 30: 7, 110: 9.5, 215: 9.5, 260: 6})
               + dither(wall) * 0.4)
    _coffers(wall)
    courses(wall, 36, [LEAF_GOLD[tone] for tone in (4, 3, 1, 2, 2, 2, 3, 0)])
    wall.fill((abs(wall.ys - 40) < 2) & (wall.xs % 6 < 2), LEAF_GOLD[0])
    courses(wall, DADO, [CREAM[tone] for tone in (14, 12, 11, 6, 7)])
    for x in range(0, wall.width, 48):
        panel(wall, (x + 4, DADO + 10, 40, 30), CREAM)
    _chequers(wall)
    for bay, (title, star, ink) in enumerate(BILLS):
        x = bay * BAY
        _window(wall, x + 48)
        _pier(wall, x + 144)
        block(wall, x + 125, 125, 38, 50, LEAF_GOLD[1:4])
        wall.paste(hazed(bill(title, star, ink), CREAM[10], 0.58), x + 128, 128)
        great_mask(wall, x + 144, 90, 9, CREAM[6:15:2], bay % 2 == 0)
    return wall


def _coffers(wall: Picture) -> None:
    dx, dy = abs(wall.xs % 32 - 15.5), abs((wall.ys - 4) % 32 - 15.5)
    sunk = (wall.ys < 36) & (np.maximum(dx, dy) < 13) & (dx + dy < 20)
    raise_up(wall, sunk, CREAM, -1)
    wall.fill(sunk & (np.maximum(dx, dy) < 10) & (dx + dy < 15), SAGE[0])
    wall.shade(sunk & (np.hypot(dx, dy) < 4 + np.cos(np.arctan2(dy, dx) * 8)), LEAF_GOLD,
               4.5 - np.hypot(dx, dy) / 2)


def _chequers(wall: Picture) -> None:
    depth = np.sqrt(np.maximum(wall.ys - FLOOR, 0)) // 1.4
    floor = wall.ys >= FLOOR
    wall.shade(floor, CREAM, 5 + (wall.xs // 24 + depth) % 2 * 2 * (wall.ys < 340) - depth / 2.5)
    courses(wall, FLOOR, [CREAM[3], CREAM[4]])


def _window(wall: Picture, x: int) -> None:
    for grow, colour in ((6, CREAM[6]), (5, CREAM[13]), (2, LEAF_GOLD[2]), (0, CLEAR)):
        arch(wall, x - 28 - grow, 64 - grow, 56 + 2 * grow, 150 + grow, colour)
    glass = within(wall, (x - 28, 64, 56, 150)) & ~wall.opaque
    across, up = wall.across(x), 92 - wall.ys
    fan = (abs(abs(across) - up) < 1) | (abs(np.hypot(across, up) - 12) < 0.7)
    bars = np.where(up > 0, fan, (abs(across) == 14) | (up % 24 == 0))
    wall.fill(glass & (bars | (across == 0)), CREAM[11])
    tied_curtain(wall, (x - 40, 58, 26, 176), -1, FADED_ROSE[1:], LEAF_GOLD)
    tied_curtain(wall, (x + 14, 58, 26, 176), 1, FADED_ROSE[1:], LEAF_GOLD)
    festoons(wall, (x - 42, 54, 84, 14), 28, FADED_ROSE, LEAF_GOLD)
    block(wall, x - 45, 51, 90, 4, LEAF_GOLD[1:])


def _pier(wall: Picture, x: int) -> None:
    """A panel of damask under a plaster garland."""
    silk = within(wall, (x - 34, 114, 68, 90))
    lattice = abs(wall.xs % 12 - 6) + abs(wall.ys % 18 - 9) * 0.67
    wall.shade(silk, SAGE, 2 + ((abs(lattice - 6) < 0.6) | (lattice < 1.5)) * 1.0)
    for box in ((x - 37, 111, 74, 96), (x - 37, 56, 74, 50)):
        panel(wall, box, CREAM)
    garland = wall.blank()
    for left in (x - 30, x):
        for bead in swag(garland, (left, 64), (left + 30, 64), 8, 4, CREAM[0]):
            garland.ellipse(*bead, 2, 2, CREAM[0])
    for left in (x - 30, x + 30):
        for drop in range(5):
            garland.ellipse(left, 66 + drop * 6, 3 - drop * 0.4, 2.5, CREAM[0])
    raise_up(wall, garland.opaque, CREAM)


def _stair() -> Picture:
    """Two flights meet at a landing, over the door to the stalls."""
    layer, middle = Picture(1152, 250, 60, wraps=True), 430
    out = abs(layer.across(middle - 0.5))
    slope = 168 + np.maximum(out - 46, 0) * 0.62
    tread = 168 + np.ceil(np.maximum(out - 46, 0) / 8) * 8 * 0.62
    body = (layer.ys >= tread) & (layer.ys < 276) & (out < 216)
    layer.shade(body, CREAM, 10.5 + noise(layer, 14, 5, 3) * 0.8 - (layer.ys - 168) / 40)
    layer.step(body & (layer.ys % 14 == 0), CREAM, -1)
    layer.fill(body & (layer.ys < slope + 15), CREAM[7])
    layer.fill(body & (layer.ys < slope + 13), CREAM[13])
    layer.shade(body & (layer.ys < tread + 6), FADED_ROSE, 3.5 - (layer.ys - tread) / 2)
    arch(layer, middle - 30, 196, 60, 80, LEAF_GOLD[2])
    arch(layer, middle - 27, 199, 54, 77, FADED_ROSE[0])
    for side, left in ((-1, middle - 24), (1, middle)):
        tied_curtain(layer, (left, 214, 24, 62), side, FADED_ROSE, LEAF_GOLD)
    for who, dx in ((BADGER, -150), (GOOSE, -30), (HARE, 4), (BEAR, 104)):
        foot = 168 + round(max(abs(dx + 9) - 46, 0) * 0.62)
        layer.paste(hazed(waving(who, dx % 4), CREAM[9], 0.68), middle + dx, foot - 34)
    height = slope - layer.ys
    swell = out % 8 < 2 + (abs(height - 4) < 3) * 2
    balusters = (out < 212) & (height < 16) & (layer.ys < tread) & swell
    layer.fill(balusters, CREAM[14])
    layer.step(balusters & (out % 8 > 1), CREAM, -4)
    layer.shade((out < 212) & (abs(height - 16) < 2), LEAF_GOLD, height - 13.5)
    for side in (-1, 1):
        block(layer, middle + side * 214 - 6, 244, 12, 32, CREAM[6::4])
        vessel(layer, middle + side * 214, 232, (2, 4, 8, 10, 10, 10, 8, 6, 4, 2, 4, 8),
               LEAF_GOLD[1:])
    return layer


def _arcade() -> Picture:
    span = 320
    layer = Picture(2 * span, 620, -260, wraps=True)
    across = (layer.xs + 0.5) % span - span / 2
    reach = np.hypot(across / 146, np.minimum(layer.ys - 66, 0) / 62)
    vault = (reach > 1) & (layer.ys < 66)
    layer.shade(vault, CREAM, 6.5 + noise(layer, 30, 9, 5) * 0.7)
    layer.step(vault & (layer.ys % 16 == 0), CREAM, -1)
    layer.shade(vault & (reach < 1.1), LEAF_GOLD, 3.9 - abs(reach - 1.04) * 55)
    layer.step(vault & (layer.xs % 8 < 2), LEAF_GOLD, -1)
    for x in (0, span):
        _gallery(layer, x + span // 2)
        pillar(layer, (x - 11, 66, 22, 226), CREAM[6:13:2])
        layer.step(within(layer, (x - 11, 84, 22, 200)) & (abs(noise(layer, 9, 22, 7)) < 0.06),
                   CREAM, -1)
        vessel(layer, x, 62, (34, 34, 30, 32, 32, 30, 28, 26, 26, 28, 26, 24, 24, 22, 24, 24),
               LEAF_GOLD)
        for side in (-1, 1):
            ring(layer, (x + side * 14, 68), 4.5, 2, LEAF_GOLD[3 + (side > 0)])
        block(layer, x - 17, 292, 34, 70, CREAM[3::3])
        ball(layer, (x, 33), 13, 13, SAGE[:3])
        great_mask(layer, x, 33, 7, LEAF_GOLD, x == 0)
    festoons(layer, (0, -4, layer.width + 1, 20), 64, VELVET[2:] + FADED_ROSE[4:], GILT)
    courses(layer, -10, [GILT[tone] for tone in (4, 3, 2, 1, 2, 3, 1)])
    return layer


def _gallery(layer: Picture, middle: int) -> None:
    """The upper storeys: arches through which the coffers show."""
    for top in (-112, -232):
        for x in range(middle - 144, middle + 144, 80):
            arch(layer, x - 3, top - 3, 54, 93, LEAF_GOLD[2])
            arch(layer, x, top, 48, 90, CLEAR)
            for left in range(x + 3, x + 48, 6):
                vessel(layer, left, top + 77, (4, 2, 2, 2, 2, 4, 4, 4, 4, 4, 2, 2, 4), CREAM[9::3])
            block(layer, x, top + 74, 48, 3, CREAM[7::3])
