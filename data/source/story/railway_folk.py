"""Mr Buffer, the walrus who is guard of the mail, and Cinders, a stoat who stokes the engines."""

from actors.paint import Picture, box, line
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import FEET, Beat, big_eyes, feet, limb, person, small_eye

HIDE, COAT, WHISKERS = "OPQQR", "aaabb", "RSS7"
FUR, BIB, DENIM = "e1ggh", "5677", "noop"


def _lantern(image: Picture, x: int, y: int) -> None:
    """It hangs from x, y."""
    line(image, [(x, y), (x, y + 2)], "j")
    polygon(image, [(x - 1, y + 2), (x + 1, y + 2), (x + 2, y + 4), (x + 2, y + 8), (x - 2, y + 8),
                    (x - 2, y + 4)], "j", "k")
    box(image, x - 1, y + 4, 3, 4, "G")
    box(image, x, y + 5, 1, 2, "H")


def _walrus(image: Picture, beat: Beat) -> None:
    y, top, sole = beat.sink, beat.sink + beat.nod, FEET[1] - 3
    for across in (3 - beat.step, beat.step - 8):
        limb(image, [(24 + across, sole - 1), (31 + across, sole + 0.5)], (2.6, 1.5), HIDE)
    oval(image, (8, 23 + y, 29, 27 - y), COAT, "k")
    marking(image, (26, 27 + y, 14, 21), "ABBB")
    for button in (38, 41, 44):
        box(image, 33 - (button - 38) // 3, button + y, 1, 1, "l")
    line(image, [(27, 39 + y), (28, 42 + y), (31, 42 + y)], "j")
    oval(image, (16, 23 + y, 17, 7), "qr#", "k")
    oval(image, (16, 12 + top, 19, 16), HIDE, "k")
    if beat.is_open:
        oval(image, (28, 25 + top, 8, 5), "8")
    for x in (28, 34):
        limb(image, [(x, 26 + top), (x, 31 + top), (x - 1, 35 + top)], (1.3, 1.2, 0.7), "7#")
    oval(image, (31, 20 + top - beat.is_open, 8, 7), WHISKERS, "P")
    oval(image, (23, 20 + top - beat.is_open, 10, 8), WHISKERS, "P")
    oval(image, (31, 18 + top, 5, 3), "889")
    small_eye(image, 26, 16 + top, beat.blinks)
    polygon(image, [(18, 13 + top), (16, 8 + top), (31, 7 + top), (31, 12 + top)], "a", "k")
    line(image, [(18, 8 + top), (30, 7 + top)], "c")
    line(image, [(18, 13 + top), (31, 12 + top)], "l")
    box(image, 28, 9 + top, 2, 2, "l")
    box(image, 28, 13 + top, 8, 1, "n")
    x, up = 20 + beat.wave, 40 + y - beat.wave
    limb(image, [(16, 31 + y), (15 + beat.wave / 2, 36 + y), (x - 1, up - 1)],
         (3.4, 3, 2.4), "abbc")
    _lantern(image, x + 2, up + 1)
    oval(image, (x - 1, up - 3, 6, 5), HIDE, "k")


def _walrus_face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (-4, 33, 54, 28), COAT)
    oval(image, (5, 31, 36, 13), "qr#", "k")
    oval(image, (3, 9, 38, 31), HIDE, "k")
    line(image, [(7, 28), (9, 32), (12, 34)], "O")
    big_eyes(image, (17, 17), (32, 16), mood, "7")
    oval(image, (23, 33, 14, 7 + 4 * is_open), "PQQ", "k")
    if is_open:
        oval(image, (24, 33, 12, 9), "8")
        box(image, 28, 39, 4, 2, "5")
    for x in (22, 37):
        limb(image, [(x, 34), (x, 41), (x - 1, 46)], (2.2, 2, 0.9), "677#")
    # His moustache smiles and droops for him.
    tips = {"glad": 28, "worried": 35}.get(mood, 32) - is_open
    for middle, end in ((34, 44), (25, 14)):
        limb(image, [(middle, 30 - is_open), ((middle + end) / 2, (31 + tips) / 2), (end, tips)],
             (5, 4.6, 2), WHISKERS, "O")
    for x in (19, 22, 25, 35, 38, 41):
        line(image, [(x, 31), (x + (1 if x > 30 else -1), 33)], "R")
    oval(image, (26, 23, 9, 5), "889P")
    polygon(image, [(9, 12), (5, 3), (16, 1), (30, 1), (37, 2), (35, 11)], "a", "k")
    polygon(image, [(6, 3), (20, 1), (36, 2), (35, 4), (16, 4)], "b")
    polygon(image, [(9, 10), (35, 9), (35, 10), (9, 11)], "l")
    polygon(image, [(19, 12), (35, 11), (43, 14), (30, 14)], "n", "k")
    oval(image, (26, 3, 5, 5), "jlm")


def _shovel(image: Picture, x: int, y: int) -> None:
    """The blade is uppermost, with a live coal on it."""
    line(image, [(x - 4, y + 17), (x, y + 5)], "h")
    polygon(image, [(x - 2, y - 2), (x + 4, y - 1), (x + 3, y + 5), (x, y + 6), (x - 3, y + 4)],
            "p", "k")
    line(image, [(x - 2, y - 2), (x + 4, y - 1)], "r")
    box(image, x - 1, y + 1, 3, 2, "n")
    box(image, x, y + 1, 1, 1, "4")


def _stoat(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    limb(image, [(21, 47), (15, 47), (12, 43 + y)], (1.6, 2, 2.2), FUR)
    limb(image, [(12, 43 + y), (11, 38 + y - beat.nod)], (2.4, 1.4), "nno", ".")
    feet(image, beat, "889", 2, 5)
    limb(image, [(23, 43), (24, 37 + y), (25, 31 + top)], (4, 3.4, 3), FUR)
    marking(image, (25, 31 + top, 5, 9), BIB)
    oval(image, (18, 40 + y, 11, 10 - y), DENIM, "k")
    line(image, [(22, 35 + y), (26, 41 + y)], "q")
    box(image, 26, 41 + y, 1, 1, "l")
    oval(image, (19, 23 + top, 13, 10), FUR, "k")
    limb(image, [(28, 29 + top), (33, 29 + top)], (2.8, 1.5), FUR, ".")
    marking(image, (23, 29 + top, 13, 6), BIB)
    box(image, 34, 27 + top, 2, 2, "8")
    small_eye(image, 27, 26 + top, beat.blinks)
    box(image, 23, 29 + top, 3, 1, "o")
    box(image, 29, 31 + top, 3, 1 + beat.is_open, "8" if beat.is_open else "5")
    oval(image, (20, 19 + top, 11, 6), DENIM, "k")
    oval(image, (27, 20 + top, 5, 5), "jl", "k")
    box(image, 29, 21 + top, 2, 2, "D")
    oval(image, (17, 22 + top, 5, 5), "gh6", "k")
    limb(image, [(22, 34 + y), (27, 34 + y)], (1.4, 1.4), "jll")
    polygon(image, [(21, 33 + y), (17, 33 + y - beat.nod), (18, 36 + y)], "l")
    _shovel(image, 41, 32 - beat.wave)
    limb(image, [(24, 38 + y), (30, 42 + y), (37, 43 - beat.wave)], (1.6, 1.4, 1.5), "e1g")
    oval(image, (37, 41 - beat.wave, 4, 4), "no")


def _stoat_face(image: Picture, mood: str, is_open: bool) -> None:
    limb(image, [(20, 50), (21, 32)], (11, 8), FUR)
    marking(image, (20, 32, 14, 22), BIB)
    polygon(image, [(10, 43), (14, 43), (17, 48), (11, 48)], "o", "k")
    polygon(image, [(13, 39), (4, 36), (6, 41), (3, 45)], "j", "k")
    limb(image, [(14, 39), (22, 42), (29, 40)], (2.4, 2.8, 2.2), "jjll")
    oval(image, (31, 9, 9, 10), "e1g")
    oval(image, (7, 11, 32, 27), FUR, "k")
    limb(image, [(30, 29), (41, 29)], (6, 3), FUR, ".")
    marking(image, (13, 29, 34, 14), BIB)
    oval(image, (40, 25, 6, 5), "889P")
    for x, y, length in ((11, 29, 7), (13, 31, 6), (33, 28, 3)):
        line(image, [(x, y), (x + length, y - 1)], "o")
        line(image, [(x + 1, y + 1), (x + length - 2, y)], "n")
    big_eyes(image, (21, 20), (33, 19), mood, "k")
    line(image, [(25, 35 if mood == "worried" else 31), (28, 33), (35, 34), (41, 32)], "9")
    if is_open:
        polygon(image, [(27, 33), (39, 34), (35, 39), (30, 38)], "8")
        box(image, 30, 37, 4, 2, "5")
    box(image, 36, 34, 1, 2, "#")
    limb(image, [(15, 10), (29, 8)], (6, 6), DENIM)
    line(image, [(10, 13), (24, 11)], "f")
    line(image, [(10, 12), (24, 10)], "g")
    for x, width in ((31, 7), (22, 9)):
        oval(image, (x, 6, width, 9), "ijl", "k")
        oval(image, (x + 2, 8, width - 4, 5), "BCD")
    oval(image, (2, 11, 11, 12), FUR, "k")
    marking(image, (5, 14, 6, 7), "556")


def sprites() -> list[Sprite]:
    return person("walrus", _walrus, _walrus_face, 8) + person("stoat", _stoat, _stoat_face, 14)
