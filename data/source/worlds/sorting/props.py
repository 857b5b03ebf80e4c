"""The van's wall, a bay at a time, and the mail that lies about in it."""

from random import Random

from ..brushes import block, cylinder, glow
from ..picture import CLEAR, Picture
from ..town.forms import ball, outlined, ring
from ..town.palette import BRASS, FLAME, IRON, PAPER, ROSE, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, glowing, still
from .palette import CANVAS, OAK, PANEL

BAY_WIDTH, BAY_HEIGHT = 160, 288
SWAY = (0, 1, 0, -1)


def draw() -> list[Prop]:
    return [*map(still, (wall_window, wall_pigeonholes, sacks, parcels, trolley, scales, wheels)),
            animated(hung_sack, 260), glowing(animated(lamp, 260), 4)]


def _bay() -> Picture:
    bay = Picture(BAY_WIDTH, BAY_HEIGHT)
    bay.fill(~bay.opaque, PANEL[2])
    bay.fill((bay.xs % 10 == 0) | (bay.ys < 30), PANEL[1])
    bay.fill((bay.ys < 30) & (bay.ys % 8 == 5), PANEL[0])
    for x in range(10, BAY_WIDTH - 10, 36):
        block(bay, x, 228, 32, 50, PANEL[1:4])
    for y in (28, 216, 282):
        block(bay, -1, y, BAY_WIDTH + 2, 6, PANEL[0:5:2])
    return bay


def _ribbed(bay: Picture) -> Picture:
    for x in (-5, BAY_WIDTH - 5):
        cylinder(bay, x, 0, 10, BAY_HEIGHT, PANEL[:5])
        ring(bay, (x + 5 + (26 if x < 0 else -26), 56), 25, 3, PANEL[3])
    bay.fill((bay.xs == 1) & (bay.ys % 16 == 8), PANEL[5])
    return bay


def _pigeonholes(bay: Picture, top: int, lines: int, seed: int) -> None:
    random = Random(seed)
    block(bay, 14, top, 132, lines * 16 + 4, OAK[:3])
    for y in range(top + 3, top + lines * 16, 16):
        for x in range(17, 140, 16):
            bay.rect(x, y, 14, 13, PANEL[0])
            bay.rect(x + 4, y + 14, 6, 1, OAK[4])
            for letter in range(random.choice((0, 1, 2, 3, 4))):
                colour = random.choice((CANVAS[0], CANVAS[1], CANVAS[1], ROSE[0], PANEL[4]))
                bay.line([(x + 1 + letter * 3, y + 12), (x + letter * 3, y + random.randint(3, 6))],
                         colour, 2)
            bay.rect(x - 1, y + 13, 15, 1, OAK[3])


def wall_window() -> Picture:
    bay = _bay()
    glow(bay, (80, 160, 96, 74), PANEL, 1)
    for grown, colour in ((6, PANEL[0]), (5, BRASS[1]), (2, BRASS[0]), (0, CLEAR)):
        bay.rect(20 - grown, 128, 120 + 2 * grown, 60, colour)
        bay.rect(32, 116 - grown, 96, 84 + 2 * grown, colour)
        for x in (32, 128):
            for y in (128, 188):
                bay.ellipse(x, y, 12 + grown, 12 + grown, colour)
    cylinder(bay, 78, 116, 4, 84, BRASS[:2])
    _ribbed(bay)
    _pigeonholes(bay, 46, 3, 1)
    return bay


def wall_pigeonholes() -> Picture:
    bay = _ribbed(_bay())
    _pigeonholes(bay, 46, 10, 2)
    return bay


def _sack(picture: Picture, x: float, foot: float, size: float) -> None:
    sack = picture.blank()
    neck = foot - size * 2.1
    sack.polygon([(x - 5, neck - 5), (x + 6, neck - 6), (x + 1, neck + 3), (x - 1, neck + 3)],
                 CANVAS[3])
    ball(sack, (x, foot - size), size * 0.9, size * 1.1, CANVAS[1:])
    sack.fill(sack.opaque & (abs(sack.ys - foot + size * 0.8) < 2), ROSE[1])
    sack.rect(x - 3, neck - 1, 6, 2, WOOD[1])
    sack.outline(CANVAS[0])
    picture.paste(sack)


def sacks() -> Picture:
    picture = Picture(56, 44)
    for x, foot, size in ((28, 32, 11), (14, 43, 12), (42, 43, 11)):
        _sack(picture, x, foot, size)
    return outlined(picture)


def _parcel(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    block(picture, x, y, width, height, (WOOD[2:], CANVAS[1:], TEAL[1:])[x % 3])
    picture.rect(x + width // 2, y, 1, height, PAPER[3])
    picture.rect(x, y + height // 2, width, 1, PAPER[3])
    picture.rect(x + width - 5, y + 2, 3, 3, ROSE[2])


def parcels() -> Picture:
    picture = Picture(40, 36)
    for place in ((3, 22, 20, 13), (22, 25, 15, 10), (7, 12, 22, 10), (14, 4, 12, 8)):
        _parcel(picture, *place)
    return outlined(picture)


def trolley() -> Picture:
    picture = Picture(52, 44)
    _sack(picture, 18, 28, 10)
    _parcel(picture, 27, 8, 16, 12)
    picture.rect(4, 18, 44, 19, SAFFRON[1])
    picture.fill((picture.ys > 19) & (picture.ys < 36) & picture.opaque
                 & ((picture.xs + picture.ys // 2 * 3) % 6 < 3), SAFFRON[0])
    block(picture, 2, 16, 48, 4, SAFFRON[:3])
    for x in (11, 41):
        ball(picture, (x, 39), 4, 4, IRON[1:4])
    return outlined(picture)


def scales() -> Picture:
    picture = Picture(36, 56)
    cylinder(picture, 15, 20, 6, 30, IRON[1:4])
    block(picture, 2, 49, 32, 6, IRON[1:4])
    ball(picture, (18, 14), 13, 13, BRASS[1:4])
    picture.ellipse(18, 14, 10, 10, PAPER[3])
    picture.line([(17, 14), (23, 8)], ROSE[1])
    return outlined(picture)


def wheels() -> Picture:
    """A bogie, for under the floor."""
    picture = Picture(76, 28)
    for x in (15, 61):
        ball(picture, (x, 14), 13, 13, IRON[:3])
        ring(picture, (x, 14), 13, 2, IRON[4])
    block(picture, 8, 11, 60, 6, IRON[:3])
    for x in (11, 57):
        block(picture, x, 10, 8, 8, BRASS[:3])
    return outlined(picture)


def hung_sack(frame: int) -> Picture:
    picture = Picture(32, 84)
    picture.line([(15, 0), (15 + 2 * SWAY[frame], 56)], IRON[3])
    _sack(picture, 16 + 2 * SWAY[frame], 81, 11)
    return picture


def lamp(frame: int) -> Picture:
    picture, x = Picture(32, 56), 16 + SWAY[frame]
    picture.line([(15, 0), (x - 1, 40)], IRON[3])
    ball(picture, (x, 49), 5, 5, FLAME[3:])
    picture.polygon([(x - 12, 49), (x - 3, 39), (x + 3, 39), (x + 12, 49)], TEAL[2])
    picture.rect(x - 12, 48, 24, 1, TEAL[3])
    return outlined(picture)
