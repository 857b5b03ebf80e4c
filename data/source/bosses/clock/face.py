"""The Clock's features, which are the same at any age."""

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, smoothed, spiral
from ..sorter.materials import PAPER, RED, disc, flat
from .materials import GOLD, INK, VERDIGRIS, ring, sprite_of

MOODS = ("stern", "shouting", "alarmed", "hurt", "glad")
MIDDLE = (0, 0)


def _eye(mood: str) -> Carving:
    eye = Carving(-23, -23, 23, 23)
    if mood == "glad":
        eye.add(eye.stroke(smoothed([(-15, 6), (-8, -7), (8, -7), (15, 6)]), 2.6), INK[:3], 0, 2)
        return eye
    radius = 19 if mood == "alarmed" else 17
    disc(eye, MIDDLE, radius, PAPER[1:], 0, 6)
    eye.tone += 0.2
    eye.add(ring(eye, MIDDLE, radius + 0.5, 2), GOLD, 5, 2)
    flat(eye, ring(eye, MIDDLE, radius - 2, 0.6) > 0, INK[2])
    if mood == "hurt":
        flat(eye, eye.stroke(spiral(MIDDLE, 12, 2.2), 1.3) > 0, INK[1])
    return eye


def _pupil(radius: float) -> Carving:
    pupil = Carving(-10, -10, 10, 10)
    disc(pupil, MIDDLE, radius, VERDIGRIS[1:], 0, 3)
    flat(pupil, pupil.oval(MIDDLE, radius * 0.6, radius * 0.6) > 0, INK[0])
    flat(pupil, pupil.oval((-radius / 3, -radius / 3), radius / 4, radius / 4) > 0, PAPER[5])
    return pupil


def _brow(side: int) -> Carving:
    brow = Carving(-30, -15, 30, 12)
    outline = [(-24, 8), (-24, 8), (-22, -5), (0, -9), (16, -6), (28, -13), (28, -13), (23, 3),
               (4, 5)]
    brow.add(brow.blob([(side * x, y) for x, y in outline]), INK, 0, 5)
    for x in range(-18, 18, 6):
        brow.groove([(side * x, 3), (side * (x + 5), -4)], 0.6)
    return brow


def _mouth(mood: str) -> Carving:
    mouth = Carving(-32, -22, 32, 20)
    half, depth, smile = {"stern": (22, 4.5, -7), "shouting": (20, 13, -5), "alarmed": (9, 9, 0),
                          "hurt": (26, 8, -6), "glad": (22, 8, 11)}[mood]
    ys = mouth.ys + smile * (mouth.xs / half) ** 2
    hole = (1 - ((mouth.xs / half) ** 4 + (ys / depth) ** 2) ** 0.5) * depth
    mouth.add(hole + 1, INK[:1], 0, 1)
    flat(mouth, (hole > 0.5) & (mouth.oval((0, depth), half / 2, depth * 0.7) > 0), RED[1])
    if mood != "alarmed":
        is_bared = ys < 5 - depth if mood in ("shouting", "glad") else np.abs(ys) > 0.6
        flat(mouth, (hole > 0.5) & is_bared & (mouth.xs % 7 > 1), PAPER[4])
    return mouth


def _moustache(side: int) -> Carving:
    """A clock's hand, which points right until it is turned. Its end curls upwards."""
    hand = Carving(-4, -22, 80, 22)
    outline = [(0, -3), (18, -8), (38, -6), (56, -2), (56, 3), (38, 8), (18, 9), (0, 3)]
    hand.add(hand.blob(outline), INK, 0, 6)
    curl = [(x, side * y) for x, y in [(46, 1), (62, 3), (73, -3), (73, -14), (64, -17), (60, -10),
                                       (65, -8)]]
    hand.add(hand.stroke(smoothed(curl), 3.6, 1.6), INK, 0, 3)
    hand.emboss(hand.polygon([(18, 0), (29, -3), (44, 0), (29, 3)]), 1, 1, GOLD)
    return hand


def sprites() -> list[Sprite]:
    return [sprite_of("eye", [_eye(mood) for mood in MOODS]),
            sprite_of("pupil", [_pupil(8), _pupil(4.5)]),
            sprite_of("brow", [_brow(side) for side in (-1, 1)]),
            sprite_of("mouth", [_mouth(mood) for mood in MOODS]),
            sprite_of("moustache", [_moustache(side) for side in (-1, 1)])]
