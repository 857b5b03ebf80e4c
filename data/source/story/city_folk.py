"""Mr Stilt, the heron who keeps the station, and Smudge, a mouse who sweeps chimneys."""

from actors.paint import Picture, box, line, polar
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import FEET, Beat, big_eyes, feet, limb, person, small_eye

WHITE, COAT, FUR = "pqrr#", "EEEFF", "PQQRR"


def _heron(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    for across in (2 - 2 * beat.step, 2 * beat.step - 2):
        line(image, [(23 + across / 3, 38), (22 + across / 2, 45), (24 + across, FEET[1] - 2),
                     (28 + across, FEET[1] - 2)], "j")
    limb(image, [(19, 35 + y), (12, 41 + y)], (3.6, 1), "oppq")
    limb(image, [(27, 28 + y), (29, 23 + y), (25, 18 + top), (26, 13 + top)], (3, 2.2, 2, 2.4),
         WHITE)
    limb(image, [(21, 35 + y), (25, 30 + y)], (5.6, 5.4), COAT)
    for button in (29, 32, 35):
        box(image, 29 - (button - 29) // 3, button + y, 1, 1, "l")
    line(image, [(23, 12 + top), (19, 13 + top), (16, 17 + top)], "o")
    oval(image, (22, 9 + top, 11, 8), WHITE)
    polygon(image, [(32, 12 + top), (43, 14 + top - beat.is_open), (32, 14 + top)], "l")
    polygon(image, [(31, 15 + top), (41, 14 + top + 3 * beat.is_open), (32, 14 + top)], "j")
    small_eye(image, 28, 11 + top, beat.blinks)
    polygon(image, [(23, 9 + top), (22, 4 + top), (32, 4 + top), (31, 9 + top)], "E")
    box(image, 23, 8 + top, 9, 1, "l")
    box(image, 25, 4 + top, 7, 1, "F")
    box(image, 28, 9 + top, 7, 1, "n")
    x, up = 27 + 2 * beat.wave, 36 + y - 2 * beat.wave
    line(image, [(x, up + 2), (x + 3, up - 6)], "h")
    polygon(image, [(x + 4, up - 6), (x + 9, up - 4), (x + 8, up), (x + 2, up - 2)], "G", "k")
    limb(image, [(22, 30 + y), (22 + beat.wave, 35 + y), (x, up)], (2.6, 2.2, 1.4), "EFF")


def _heron_face(image: Picture, mood: str, is_open: bool) -> None:
    limb(image, [(18, 46), (20, 37), (14, 29), (15, 23)], (6, 4.6, 4.6, 6), WHITE)
    for y in (33, 36, 39):
        box(image, 21 + (y > 33), y, 1, 2, "o")
    oval(image, (1, 41, 36, 18), COAT, "k")
    line(image, [(11, 43), (19, 45), (27, 43)], "l")
    limb(image, [(9, 19), (3, 24), (2, 34)], (2.4, 1.6, 0.7), "nno")
    oval(image, (6, 12, 24, 18), WHITE)
    limb(image, [(8, 18), (15, 17)], (2, 1), "no", ".")
    if is_open:
        polygon(image, [(25, 24), (39, 25), (37, 29)], "8")
    polygon(image, [(23, 25), (45, 26 + 6 * is_open), (26, 28)], "j", "i")
    polygon(image, [(24, 24), (28, 19), (38, 22), (46, 25)], "l", "i")
    line(image, [(29, 20), (38, 23)], "m")
    big_eyes(image, (17, 17), None, mood, "o")
    if not mood:
        box(image, 17, 17, 6, 3, "q")
        line(image, [(16, 20), (23, 20)], "k")
    polygon(image, [(8, 13), (5, 2), (29, 1), (27, 13)], "E", "k")
    polygon(image, [(6, 2), (29, 1), (28, 4), (14, 4)], "F")
    box(image, 8, 10, 20, 2, "l")
    polygon(image, [(17, 13), (28, 12), (35, 15), (24, 15)], "n", "k")
    oval(image, (20, 4, 5, 5), "jlm")


def _brush(image: Picture, x: float, y: float, reach: float) -> None:
    for heading in range(0, 360, 30):
        line(image, [(x, y), polar((x, y), heading, reach)], "o" if heading % 60 else "p")


def _mouse(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    line(image, [(19, 48), (14, 50), (10, 48), (9, 44 + y), (11, 41 + y)], "5")
    feet(image, beat, "556", 2, 5)
    oval(image, (18, 39 + y, 12, 11 - y), "nnoop", "k")
    oval(image, (20, 38 + y, 10, 4), "BBC", "k")
    oval(image, (26, 25 + top, 7, 8), "PQ")
    oval(image, (19, 29 + top, 13, 11), FUR, "k")
    limb(image, [(28, 36 + top), (34, 36 + top)], (3, 1.3), "QRS", ".")
    oval(image, (34, 34 + top, 3, 3), "556")
    polygon(image, [(22, 29 + top), (21, 21 + top), (28, 20 + top), (28, 28 + top)], "o", "k")
    line(image, [(20, 30 + top), (30, 28 + top)], "n")
    line(image, [(23, 27 + top), (27, 26 + top)], "B")
    oval(image, (13, 26 + top, 10, 10), FUR, "k")
    marking(image, (15, 28 + top, 6, 6), "556")
    small_eye(image, 27, 32 + top, beat.blinks)
    box(image, 23, 36 + top, 3, 1, "O")
    box(image, 29, 38 + top, 3, 1 + beat.is_open, "8" if beat.is_open else "P")
    line(image, [(36, 52 - beat.wave), (40, 26 - beat.wave)], "h")
    _brush(image, 40, 25 - beat.wave, 4.4)
    limb(image, [(25, 43 + y), (31, 45 + y), (37, 43 - beat.wave)], (1.7, 1.4, 1.4), "oop")


def _mouse_face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (9, 39, 28, 20), "nnoop")
    oval(image, (11, 37, 24, 8), "ABBC", "k")
    oval(image, (30, 6, 15, 17), "PQQ")
    marking(image, (33, 9, 9, 11), "5")
    oval(image, (11, 15, 28, 25), FUR, "k")
    limb(image, [(30, 32), (42, 30)], (6, 2.6), "QRRS", ".")
    oval(image, (41, 27, 6, 5), "556")
    polygon(image, [(18, 15), (15, 2), (29, 1), (31, 13)], "o", "k")
    line(image, [(27, 3), (28, 8)], "p")
    polygon(image, [(18, 12), (30, 10), (31, 13), (18, 15)], "B")
    limb(image, [(15, 17), (35, 13)], (1.3, 1.3), "no")
    oval(image, (1, 10, 18, 19), FUR, "k")
    marking(image, (4, 13, 12, 13), "5556")
    big_eyes(image, (23, 21), (34, 20), mood, "O")
    for y in (31, 33):
        line(image, [(17, y), (22, y - 1)], "O")
    line(image, [(26, 36 if mood == "worried" else 33), (29, 35), (35, 36), (40, 34)], "O")
    if is_open:
        polygon(image, [(28, 35), (39, 35), (36, 40), (31, 39)], "8")
    box(image, 35, 36, 3, 2, "#")


def sprites() -> list[Sprite]:
    return person("heron", _heron, _heron_face, 8) + person("mouse", _mouse, _mouse_face, 12)
