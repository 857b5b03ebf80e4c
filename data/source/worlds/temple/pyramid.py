"""The stepped pyramid, whose eye opens, looks about and shuts."""

import numpy as np

from ..brushes import block, brickwork, emboss, foliage, vine
from ..picture import Picture
from ..world import Prop
from .carvings import FRET, MASK, inscribe
from .palette import GOLD, JADE, LEAF, SIGHT

WIDTH, HEIGHT, MIDDLE, EYE_LINE = 360, 252, 180, 62
# For each frame, how far the eye is open and how far it looks to the right.
GLANCES = ((1, 0), (1, -8), (1, -8), (1, 8), (0.5, 0), (0, 0), (0, 0), (0.4, 0))


def landmark() -> Prop:
    body = _body()
    return Prop("landmark", [_with_eye(body, *glance) for glance in GLANCES], 380)


def _tier(picture: Picture, y: int, half: int) -> None:
    tier = Picture(WIDTH, 34, y - 1)
    tier.polygon([(MIDDLE - half + 8, y), (MIDDLE + half - 8, y), (MIDDLE + half, y + 32),
                  (MIDDLE - half, y + 32)], JADE[4])
    tier.step(tier.xs > MIDDLE, JADE, 1)
    brickwork(tier, tier.opaque, JADE, (14, 6), y)
    emboss(tier, JADE, 3)
    tier.rect(MIDDLE - half + 8, y + 4, half * 2 - 16, 11, JADE[2])
    for x in range(MIDDLE - half + 10, MIDDLE + half - 16, 8):
        inscribe(tier, x, y + 6, FRET, 1, (JADE[1], GOLD[2], GOLD[2]))
    block(tier, MIDDLE - half + 4, y, half * 2 - 8, 4, JADE[3::2])
    picture.paste(tier)


def _body() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    for step in range(5):
        _tier(picture, 92 + step * 32, 76 + step * 25)
    for ray in range(-4, 5):
        height = 30 - abs(ray) * 5
        block(picture, MIDDLE - 4 + ray * 10, 33 - height, 8, height, GOLD[1 + ray % 2:])
    block(picture, MIDDLE - 48, 34, 96, 58, JADE[3:])
    block(picture, MIDDLE - 54, 30, 108, 7, GOLD[1:])
    block(picture, MIDDLE - 42, 41, 84, 43, (JADE[6], JADE[2], JADE[1]))
    for y in range(92, HEIGHT, 4):
        half = 17 + (y - 92) // 8
        picture.rect(MIDDLE - half, y, half * 2, 4, JADE[4])
        picture.rect(MIDDLE - half, y, half * 2, 2, JADE[6])
        for x in (MIDDLE - half - 6, MIDDLE + half):
            block(picture, x, y, 6, 5, GOLD[1:])
    block(picture, MIDDLE - 22, 204, 44, 48, GOLD[1:])
    picture.polygon([(MIDDLE - 16, HEIGHT), (MIDDLE - 16, 222), (MIDDLE - 8, 210),
                     (MIDDLE + 8, 210), (MIDDLE + 16, 222), (MIDDLE + 16, HEIGHT)], JADE[0])
    for x in (MIDDLE - 72, MIDDLE + 40):
        block(picture, x, 220, 32, 32, JADE[2:])
        inscribe(picture, x + 3, 223, MASK, 2, (JADE[1], GOLD[2], GOLD[3]))
    for x, y, length in ((118, 92, 44), (70, 156, 50), (258, 124, 38), (312, 188, 40),
                         (30, 220, 20)):
        vine(picture, x, y, length, LEAF[2:])
        vine(picture, x + 7, y, length // 2, LEAF[2:])
        foliage(picture, [(x + 3, y - 1, 13, 5)], LEAF[1:6], x, 2)
    picture.outline(JADE[0])
    return picture


def _with_eye(body: Picture, opening: float, glance: int) -> Picture:
    picture = body.blank()
    picture.paste(body)
    across, down = picture.across(MIDDLE - 0.5), picture.ys - EYE_LINE
    lid = 16 * (1 - (across / 35) ** 2)
    picture.shade(abs(down) < lid + 3, GOLD, 3.4 - down / 14)
    picture.fill(abs(down) < lid, GOLD[1])
    picture.fill(abs(down) < lid - 1, GOLD[2])
    iris = np.hypot(across - glance, down)
    picture.shade((down < lid - 1) & (down > lid * (1 - 2 * opening)),
                  (JADE[0], SIGHT[2], SIGHT[1], SIGHT[0], SIGHT[3], SIGHT[2]),
                  np.interp(iris, (0, 5, 9, 12, 13.5, 27, 35), (0, 1, 2, 3, 4, 5, 5)))
    return picture
