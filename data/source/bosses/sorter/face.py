"""A brass face: dials for eyes, a letterbox for a mouth, brushes for whiskers, and a peaked cap."""

from copy import deepcopy

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import BRASS, IRON, SOOT, STEEL, rivets, slab, spokes, towards
from ..carving import Carving, Place, smoothed, spiral
from .materials import ENAMEL, NAVY, PAPER, RED, disc, flat, lettering, sprite_of

EYES = ("shut", "open", "narrow", "red", "cracked")
MOUTHS = ("shut", "grin", "grit", "agape", "stuffed")
HUB = (0, 0)


def _heads() -> list[Carving]:
    """It is the worse for each phase that it has lost."""
    head = Carving(-90, -76, 90, 78)
    for side in (-1, 1):
        head.add(slab(head, side * 72 - 9, -22, side * 72 + 9, 16), IRON, 0, 5)
        head.add(head.oval((side * 80, -3), 6, 13), BRASS, 4, 5)
    skull = head.blob([(-62, -66), (62, -66), (70, -10), (80, 44), (46, 76), (-46, 76), (-80, 44),
                       (-70, -10)])
    head.add(skull, BRASS, 6, 26, 0.7)
    head.tone[skull > 0] += (0.03 - head.xs / 900 - head.ys / 1100)[skull > 0]
    head.emboss(np.minimum(0.9 - np.abs(skull - 9), 1), -1.5, 1)
    for side in (-1, 1):
        head.emboss(head.oval((side * 30, -14), 28, 28), -3, 6)
        cheek = (side * 54, 40)
        head.emboss(head.oval(cheek, 11, 11), 3, 3, IRON)
        head.emboss(head.oval(cheek, 8, 8), 2, 7, ENAMEL[2:])
        rivets(head, [(side * x, y) for x, y in ((60, -44), (63, -28), (66, 8), (69, 22), (56, 61),
                                                 (42, 68), (26, 71), (9, 71))])
    head.add(head.stroke([(0, -14), (0, 4)], 4, 8), BRASS, 26, 6)
    disc(head, (0, 6), 10, ENAMEL[1:], 28, 10)
    frames = [deepcopy(head)]
    for x, y in ((-52, 14), (56, -40), (34, 62)):
        dent = head.oval((x, y), 15, 12) + 3 * head.noise(5, x)
        head.emboss(np.where(head.solid, dent, -1), -5, 7)
        for lean in (-1, 1):
            plaster = head.stroke([(x - 9, y - 6 * lean), (x + 9, y + 6 * lean)], 3.4)
            head.add(plaster, PAPER[:5], 27 + lean, 1.5)
        head.tone -= 0.025
        frames.append(deepcopy(head))
    return frames


def _eye(mood: str) -> Carving:
    eye = Carving(-27, -27, 27, 27)
    disc(eye, HUB, 25, STEEL[:6], 0, 4)
    glass = eye.oval(HUB, 20.5, 20.5)
    eye.emboss(glass, -2, 1, (*RED[2:], "ffb8a0") if mood == "red" else PAPER[1:])
    eye.tone[glass > 0] = 0.12
    flat(eye, (glass > 1.5) & (glass < 6) & (eye.xs > 8) & (eye.ys < 4), RED[2])
    for way in spokes(12, 0):
        flat(eye, eye.stroke([towards(HUB, way, 15), towards(HUB, way, 18.5)], 0.7) > 0, NAVY[1])
    if mood == "cracked":
        for way in spokes(5, 0.3):
            crack = [(6, -6), towards((4, -3), way, 9), towards(HUB, way * (1 + 0.3j), 19)]
            flat(eye, eye.stroke(crack, 0.6) > 0, NAVY[3])
    lid = {"shut": 13, "narrow": -9, "cracked": -6}.get(mood, -30)
    above = lid - eye.ys - (eye.xs ** 2 / 50 if mood == "shut" else 0)
    eye.add(np.minimum(glass + 1, above * 3), BRASS[:5], 2, 9, 0.5)
    eye.add(np.minimum(glass + 1, 1.6 - np.abs(above)), IRON, 7, 1.5)
    return eye


def _needle() -> Carving:
    """It points right, and its weight is the eye's pupil."""
    needle = Carving(-12, -9, 22, 9)
    needle.add(needle.polygon([(-8, -1.5), (2, -2.5), (20, 0), (2, 2.5), (-8, 1.5)]), SOOT, 0, 1)
    disc(needle, (5, 0), 6.5, SOOT, 1, 3)
    flat(needle, needle.oval((4, 2), 2, 2) > 0, PAPER[5])
    return needle


def _brow() -> Carving:
    brow = Carving(-27, -10, 27, 9)
    brow.add(brow.blob([(-27, 5), (-22, -7), (0, -9), (22, -7), (27, 5), (0, 4)]), PAPER[:5], 0, 5)
    for x in range(-20, 22, 5):
        brow.groove([(x, 4), (x * 1.12, -3)], 0.6)
    return brow


def _whiskers(side: int) -> Carving:
    half = Carving(-72, -22, 72, 20)
    outline = [(1, -4), (1, -4), (14, -8), (34, 1), (52, 0), (62, -12), (62, -12), (60, 8),
               (40, 17), (14, 13), (1, 6), (1, 6)]
    half.add(half.blob([(side * x, y) for x, y in outline]), PAPER[:5], 0, 7)
    half.add(half.stroke(spiral((side * 58, -12), 7, 1, side), 2, 1.4), PAPER[:5], 1, 2)
    for y in (-2, 3, 7):
        strand = [(side * 6, y), (side * 20, y), (side * 38, y * 0.6 + 8), (side * 54, 4)]
        half.groove(smoothed(strand), 0.6)
    return half


def _letter(mouth: Carving, centre: Place, way: complex, base: float) -> None:
    corners = [towards(centre, way * corner, 1) for corner in (-9 - 6j, 9 - 6j, 9 + 6j, -9 + 6j)]
    mouth.add(mouth.polygon(corners), PAPER, base, 1)
    mouth.groove([corners[0], centre, corners[1]], 0.6)
    flat(mouth, mouth.oval(centre, 2, 2) > 0, RED[1])


def _mouth(mood: str) -> Carving:
    mouth = Carving(-48, -22, 48, 36)
    half, depth, smile = {"shut": (28, 13, 0), "grin": (36, 20, 13), "grit": (34, 19, -5),
                          "agape": (21, 29, -3), "stuffed": (33, 22, -2)}[mood]
    ys = mouth.ys + smile * (mouth.xs / half) ** 2
    hole = np.minimum(half - np.abs(mouth.xs), np.minimum(ys + 2, depth - ys))
    mouth.add(hole + 4, STEEL[:6], 0, 3)
    mouth.emboss(hole, -4, 1, SOOT)
    if mood == "shut":
        mouth.emboss(hole - 1, 4, 2, BRASS)
        flat(mouth, lettering(mouth, "LETTERS", (0, 6)), BRASS[0])
    elif mood == "stuffed":
        for index, (x, y) in enumerate(((-26, 12), (25, 9), (-10, 8), (12, 12), (-18, 22), (3, 24),
                                        (24, 22))):
            _letter(mouth, (x, y), spokes(7, 0.4)[index * 3 % 7], 3 + 2 * index)
    else:
        open_by = {"grin": 3, "grit": 1, "agape": 9}[mood]
        teeth = (hole > 0) & (np.abs(ys - depth / 2) > open_by * 0.9) & ((mouth.xs + 4) % 9 > 1)
        flat(mouth, teeth, PAPER[4])
        flat(mouth, teeth & ((mouth.xs + 4) % 9 > 7), PAPER[2])
        flat(mouth, (mouth.oval((0, 23), 11, 7) > 0) & ~teeth & (hole > 0) & (open_by > 5), RED[1])
    return mouth


def _cap() -> Carving:
    cap = Carving(-80, -46, 80, 14)
    cap.add(cap.blob([(-58, -4), (-78, -30), (-30, -45), (40, -42), (76, -26), (58, -4)]), NAVY, 0,
            14)
    band = np.minimum(60 - np.abs(cap.xs), 5.5 - np.abs(cap.ys + 6 + 4 - cap.xs ** 2 / 800))
    cap.add(band, ENAMEL[1:], 11, 2)
    cap.add(cap.blob([(-74, 9), (-74, 9), (-52, -5), (0, -7), (52, -4), (62, 4), (62, 4), (0, 2)]),
            IRON, 14, 4)
    disc(cap, (0, -24), 12, BRASS, 14, 3)
    cap.emboss(slab(cap, -7, -29, 7, -19), 1.5, 1, PAPER)
    cap.groove([(-7, -29), (0, -23), (7, -29)], 0.6)
    return cap


def sprites() -> list[Sprite]:
    return [sprite_of("head", _heads()), sprite_of("eye", [_eye(mood) for mood in EYES], 0.01),
            sprite_of("needle", [_needle()]), sprite_of("brow", [_brow()]),
            sprite_of("whiskers", [_whiskers(-1), _whiskers(1)]),
            sprite_of("mouth", [_mouth(mood) for mood in MOUTHS]), sprite_of("cap", [_cap()])]
