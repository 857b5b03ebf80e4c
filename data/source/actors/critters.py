"""Harmless animals. They are small and soft in colour, so that none is taken for an enemy."""

import math

from .paint import Picture, blank, box, dot, line, outlined
from .shapes import limb, marking, oval, polygon
from .sprite import Sprite

FRAME, ANCHOR = (32, 30), (16, 28)
# A bound: how high the body is, and how far it is stretched.
BOUND = ((0, 0), (3, 2), (6, 3), (6, 2), (3, 1), (0, -1))
WINGBEAT = (-9, -4, 3, 6, 1, -6)


def _rabbit(lift: int, stretch: int, nod: int = 0, ear: int = 0) -> Picture:
    image, y = blank(*FRAME), 20 - lift
    oval(image, (7 - stretch, y + 2, 4, 4), "7#")
    oval(image, (9 - stretch, y, 11 + stretch, 8), "QRRS")
    limb(image, [(12 - stretch, y + 6), (13 - 2 * stretch, y + 7)], "7", 3)
    limb(image, [(18, y + 5), (18 + stretch, y + 7)], "S")
    for x, key, bend in ((20, "Q", 0), (17, "S", ear)):
        limb(image, [(x, y + nod - 2), (x - 1 - 2 * stretch - bend, y + nod - 8 + stretch + bend)],
             key)
    oval(image, (16, y - 3 + nod, 8, 6), "RRS7")
    dot(image, 21, y - 1 + nod, "k")
    dot(image, 23, y + nod, "5")
    return outlined(image, "O")


def _frog(lift: int, stretch: int, throat: int = 0) -> Picture:
    image, y = blank(*FRAME), 22 - lift
    limb(image, [(13, y + 3), (11 - stretch, y + 3 + stretch), (12 - 2 * stretch, y + 5 + stretch)],
         "F")
    oval(image, (11, y, 10, 6), "FGGH")
    oval(image, (17, y + 3 - throat // 2, 4 + throat, 2 + throat), "6m7")
    line(image, [(17, y + 4), (18 + stretch, y + 5)], "F")
    for x in (15, 18):
        box(image, x, y - 1, 2, 2, "m")
        dot(image, x + 1, y, "k")
    return outlined(image, "E")


def _cat_head(image: Picture, x: int, y: int, blinks: bool) -> None:
    for ear in (0, 5):
        polygon(image, [(x + ear, y + 2), (x + ear + ear // 3, y - 2), (x + ear + 2, y + 1)], "P")
    oval(image, (x, y, 8, 7), "OPPQ")
    box(image, x + 3, y + 5, 4, 1, "7")
    for eye in (2, 6):
        box(image, x + eye, y + 2 + blinks, 1, 2 - blinks, "k" if blinks else "H")


def _sitting_cat(frame: int) -> Picture:
    image, sway = blank(*FRAME), 2 * math.sin(math.tau * frame / 8)
    limb(image, [(12, 27), (8, 26), (7 + sway / 2, 22), (7 + sway, 18)], "P")
    oval(image, (11, 17, 10, 12), "OPPQ")
    marking(image, (17, 19, 4, 6), "67")
    box(image, 16, 27, 5, 1, "7")
    _cat_head(image, 14, 12, frame == 5)
    return outlined(image, "8")


def _running_cat(lift: int, stretch: int) -> Picture:
    image, y = blank(*FRAME), 19 - lift // 2
    limb(image, [(9, y + 2), (5, y), (2, y - 3 + stretch)], "P")
    for hip, way in ((10, -1), (19, 1)):
        paw = (hip + way * (2 * stretch - 1), y + 8 - max(stretch, 0) // 2)
        limb(image, [(hip, y + 4), paw], "Q")
    oval(image, (8, y, 15, 6), "OPPQ")
    _cat_head(image, 20, y - 3, False)
    return outlined(image, "8")


def _butterfly(frame: int, drift: float) -> Picture:
    image, angle = blank(*FRAME), math.tau * frame / 16
    x, y = round(16 + drift * math.sin(angle)), round(16 + 2.5 * math.sin(2 * angle))
    width = (5, 4, 2, 3)[frame % 4]
    for left in (x - width, x + 1):
        oval(image, (left, y - 4, width, 5), "cdD#")
        oval(image, (left + (left < x), y + 1, width - 1, 3), "MN")
    line(image, [(x, y - 2), (x, y + 2)], "a")
    return outlined(image, "a")


def _bat_face(image: Picture, x: int, y: int, up: int, is_awake: bool) -> None:
    for side in (-2, 2):
        line(image, [(x + side, y), (x + side, y - 4 * up)], "Q")
    oval(image, (x - 3, y - 2, 7, 5), "PPQ")
    for side in (-1, 1):
        dot(image, x + side, y, "m" if is_awake else "O")


def _hanging_bat(frame: int) -> Picture:
    image, sway = blank(*FRAME), (0, 1, 1, 0, -1, -1)[frame]
    for x in (15, 17):
        line(image, [(x, 12), (x, 15)], "R")
    oval(image, (12 + sway, 14, 9, 10), "OOPQ")
    line(image, [(14 + sway, 16), (17 + sway, 21)], "8")
    _bat_face(image, 16 + sway, 23, -1, frame in (1, 2))
    return outlined(image, "8")


def _flying_bat(tip: int) -> Picture:
    image = blank(*FRAME)
    for side in (-1, 1):
        corners = ((1, 18), (5, 16 + tip // 2), (11, 19 + tip), (8, 20 + tip // 2),
                   (6, 22 + tip // 2), (4, 20), (1, 22))
        polygon(image, [(16 + side * x, y) for x, y in corners], "P")
        line(image, [(16 + side * x, y) for x, y in corners[:3]], "R")
    oval(image, (14, 18, 5, 6), "OPQ")
    _bat_face(image, 16, 18, 1, True)
    return outlined(image, "8")


def _bird(is_gull: bool, nod: int, tip: int | None = None) -> Picture:
    """It stands unless it is given the height of its wing's tip."""
    image, size = blank(*FRAME), 2 * is_gull
    body, wing, y = ("qr##", "q", 18) if is_gull else ("opqq", "p", 20)
    if tip is None:
        for x in (15, 17):
            line(image, [(x, 24), (x, 27), (x + 1, 27)], "j" if is_gull else "5")
    polygon(image, [(12, y + 1), (7 - size, y + 1), (8 - size, y + 3), (13, y + 5)], "o")
    oval(image, (10 - size // 2, y - 1, 11 + size, 7 + size // 2), body)
    x, top = 17 + (nod > 0) * 2 + (tip is not None), y - 5 + nod
    oval(image, (x, top + 3, 4, 4), body if is_gull else "BL")
    oval(image, (x, top, 5, 5), body)
    line(image, [(x + 5, top + 2), (x + 6 + size // 2, top + 2 + (nod > 0))],
         "l" if is_gull else "6")
    dot(image, x + 3, top + 1, "k")
    if tip is None:
        oval(image, (10 - size, y, 8 + size, 4), "op" + wing)
    else:
        end = (11 - size, y + tip * (4 + size // 2) // 4)
        polygon(image, [(18, y + 1), (16, (y + end[1]) // 2 + tip // 3), end, (12, y + 2)],
                "r", "p")
        box(image, *end, 2, 2, "o")
    return outlined(image, "n")


def sprites() -> list[Sprite]:
    nibbles = ((0, 0), (0, 0), (0, 2), (0, 0), (2, 0), (4, 1), (3, 1), (4, 1), (3, 1), (1, 0))
    animals = {
        "critter": ([_rabbit(0, 0, *nibble) for nibble in nibbles], 6,
                    [_rabbit(*bound) for bound in BOUND]),
        "frog": ([_frog(0, 0, throat) for throat in (0, 0, 0, 0, 1, 3, 1, 3)], 6,
                 [_frog(2 * lift, max(stretch, 0)) for lift, stretch in BOUND]),
        "cat": ([_sitting_cat(frame) for frame in range(8)], 6,
                [_running_cat(*bound) for bound in BOUND]),
        "butterfly": ([_butterfly(frame, 6) for frame in range(16)], 11,
                      [_butterfly(frame, 2) for frame in range(16)]),
        "bat": ([_hanging_bat(frame) for frame in range(6)], 4,
                [_flying_bat(tip) for tip in WINGBEAT]),
        "pigeon": ([_bird(False, nod) for nod in (0, 0, -1, 0, 4, 7, 4, 7, 0)], 7,
                   [_bird(False, 2, tip) for tip in WINGBEAT]),
        "gull": ([_bird(True, nod) for nod in (0, 0, 0, -1, -1, 0, 0, 1)], 4,
                 [_bird(True, 3, tip) for tip in WINGBEAT]),
    }
    return [sprite for name, (resting, fps, fleeing) in animals.items() for sprite in (
        Sprite(f"thing.{name}.idle", resting, fps, anchor=ANCHOR),
        Sprite(f"thing.{name}.flee", fleeing, 18, anchor=ANCHOR))]
