"""Long white hands, and the animals that they make."""

from collections.abc import Sequence

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, Field, Place, smoothed
from ..sorter.materials import RED, disc
from .materials import (GOLD, LILAC, MOTLEY, PORCELAIN, SHADOW_INK, VELVET, silhouette,
                        sprite_of)

# A line of points, with its first and last radius. All are in tiles of the shadow, y up.
Limb = tuple[Sequence[Place], float, float]
TILE, HAND_SCALE = 16, 3

# Their level tops are the ledges in puppeteer_shadows.c. Each has its eye last.
RABBIT: Sequence[Limb] = (
    (((1, 1.85), (5, 1.85)), 1.65, 1.65), (((1, 2), (-0.6, 3.4), (-1.2, 5.4)), 1.5, 1.2),
    (((-0.9, 5.65), (-2.4, 5.65)), 1.35, 1.35), (((-2.6, 6), (-4.1, 5.6)), 1, 0.55),
    (((-2.2, 4.7), (-3.9, 4.7)), 0.5, 0.3),
    (((-0.4, 6.2), (0.8, 8.2), (2.4, 9.8)), 0.55, 0.5),
    (((0, 5.9), (1.9, 7.2), (4, 7.9)), 0.55, 0.5),
    (((-1, 3.2), (-2.8, 3.4), (-3.3, 2.3)), 0.42, 0.3),
    (((-0.4, 2.3), (-1.9, 2.3), (-2.3, 1.3)), 0.42, 0.3),
    (((3, 0.4), (-1.2, 0.3)), 0.45, 0.3), (((6.7, 2.8), (6.8, 2.8)), 0.8, 0.8),
    (((-2.6, 6), (-2.3, 6.1)), 0.3, 0.3))
_WOLF_HEAD: Sequence[Limb] = (
    (((1.6, 4.6), (3.4, 3), (5.6, 1.8)), 2.3, 1.7), (((0.6, 5.5), (1.6, 5.2)), 1.5, 1.8),
    (((0, 6.4), (-3.7, 6.5)), 0.6, 0.5), (((-4.2, 6.6), (-4.3, 6.6)), 0.5, 0.5),
    (((1.3, 6.5), (1.7, 8), (2.1, 9.4)), 0.8, 0.1), (((2.5, 6), (3.3, 7.4), (4, 8.6)), 0.8, 0.1),
    *((((x, 6.1), (x + 0.1, 5.2)), 0.35, 0.03) for x in (-3.5, -2.6, -1.7)),
    *((((x, 2.2), (x - 0.2, 0.5), (x - 1.2, 0.3)), 0.55, 0.3) for x in (3, 4.8)),
    (((6, 2), (7.2, 3), (7.4, 4.6)), 0.7, 0.1))
_WOLF_EYE: Limb = (((0.2, 5.9), (1.1, 6.25)), 0.15, 0.33)
WOLF = (*_WOLF_HEAD, (((1.6, 3.2), (0, 2.8), (-3.7, 3.1)), 0.85, 0.4), _WOLF_EYE)
WOLF_BITING = (*_WOLF_HEAD, (((1.6, 3.4), (-1, 3.9), (-3.7, 5)), 1, 0.55),
               (((0.4, 4.9), (-1.4, 4.9)), 0.7, 0.4), _WOLF_EYE)
SWAN: Sequence[Limb] = (
    (((1.6, 1.75), (4.2, 1.75)), 1.75, 1.75),
    (((1, 1.3), (-1.9, 1.2), (-1.5, 3.6), (0.2, 5.2), (-0.6, 6.4)), 1.1, 0.5),
    (((-0.9, 6.25), (-2.4, 6.3)), 0.75, 0.7), (((-2.6, 6.5), (-4.6, 6)), 0.42, 0.1),
    (((-2.5, 5.9), (-4.2, 5.4)), 0.3, 0.1),
    *((((4.6, 1.6), (5.8 + i * 0.3, 2.6 - i * 0.6), (6 + i * 0.75, 5.2 - i * 1.1)), 0.6, 0.2)
      for i in range(4)),
    (((-2.1, 6.4), (-1.9, 6.4)), 0.22, 0.22))
ANIMALS = (RABBIT, WOLF, WOLF_BITING, SWAN)


def _limb(part: Carving, limb: Limb, scale: float) -> Field:
    points, first, last = limb
    return part.stroke(smoothed([(x * scale, -y * scale) for x, y in points]), first * scale,
                       last * scale)


def _animals() -> Sprite:
    wall = Carving(-84, -170, 140, 2)
    frames = []
    for *limbs, eye in ANIMALS:
        whole = np.maximum.reduce([_limb(wall, limb, TILE) for limb in limbs])
        frames.append(silhouette((whole > 0) & (_limb(wall, eye, TILE) <= 0), SHADOW_INK))
    return Sprite("puppeteer.animal", frames, anchor=wall.anchor)


def _cuff(hand: Carving, centre: Place, along: Place, base: float) -> None:
    for step in (-2, 2, -1, 1, 0):
        disc(hand, (centre[0] + step * along[0], centre[1] + step * along[1]), 4.2, LILAC, base, 4)


def _mime(animal: Sequence[Limb]) -> Carving:
    hand = Carving(-30, -58, 48, 4)
    for limb in animal[:-1]:
        hand.add(_limb(hand, limb, TILE / HAND_SCALE) + 0.4, PORCELAIN[1:], 0, 4)
    hand.cut(_limb(hand, animal[-1], TILE / HAND_SCALE) + 0.5)
    _cuff(hand, (27, -11), (0.6, 4), 5)
    return hand


def _finger(hand: Carving, joints: Sequence[Place], base: float) -> None:
    finger = hand.stroke(joints, 3.8, 1.4)
    hand.add(finger, PORCELAIN, base, 3.5)
    for joint in joints[1:-1]:
        disc(hand, joint, 3.4, PORCELAIN, base + 1, 3)
    # Red nails tell the hand that hurts from the one that mimes.
    hand.paint((hand.oval(joints[-1], 12, 12) > 0) & (finger > 0), RED)


def _spider(step: int, spread: float) -> Carving:
    """It stands on its fingertips."""
    hand = Carving(-46, -66, 46, 4)
    for index, x in enumerate((-26, -14, 0, 14, 26)):
        lift = 5 * (index % 2 == step)
        _finger(hand, [(x * 0.4, -38), (x * 0.9 * spread, -32 - abs(x) * 0.45 - lift),
                       (x * 1.1 * spread, -17 - lift), (x * spread, -lift)], 4 - abs(x) / 8)
    hand.add(hand.oval((0, -44), 14, 11), PORCELAIN, 4, 8)
    for x in (-6, 0, 6):
        hand.groove([(x * 0.7, -49), (x, -40)], 0.6)
    disc(hand, (0, -26), 3, GOLD, 9, 3)
    _cuff(hand, (0, -56), (5.5, 0), 12)
    return hand


def _scissors(gape: int) -> Carving:
    """Two fingers are the blades, and the rest run."""
    hand = Carving(-34, -56, 46, 4)
    for x, stride in ((12, gape), (20, 18 - gape)):
        _finger(hand, [(x, -22), (x + 7 - stride / 2, -11), (x + 9 - stride, 0)], 0)
    for side in (-1, 1):
        _finger(hand, [(8, -23 + side * 4), (-8, -22 + side * (3 + gape / 2)),
                       (-29, -21 + side * gape)], 3)
    hand.add(hand.stroke([(13, -25), (26, -37)], 11, 7), PORCELAIN, 4, 8)
    disc(hand, (9, -24), 3, GOLD, 11, 3)
    _cuff(hand, (30, -41), (3.4, 3.4), 12)
    return hand


def _puff(index: int) -> Carving:
    puff = Carving(-8, -8, 8, 8)
    disc(puff, (0, 0), 5.5, (VELVET, MOTLEY)[index // 2][1:], 0, 5)
    return puff


def sprites() -> list[Sprite]:
    return [_animals(), sprite_of("mime", [_mime(animal) for animal in ANIMALS]),
            sprite_of("spider", [_spider(0, 1), _spider(1, 1), _spider(2, 1.42)]),
            sprite_of("scissors", [_scissors(17), _scissors(3)]),
            sprite_of("sleeve", [_puff(index) for index in range(4)])]
