"""Mrs Brock, the badger next door, and Pip, a canary who inspects the mine for safety."""

from actors.paint import Picture, box, line
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import FEET, Beat, big_eyes, feet, limb, person, small_eye

GREY, WHITE, YELLOW = "noopp", "pqrr#", "jjllm"


def _helmet(image: Picture, x: int, y: int, width: int, ramp: str) -> None:
    """Its brim runs from x, y."""
    height, lamp = width * 2 // 5, width // 4 + 1
    polygon(image, [(x + 1, y), (x + 2, y - height * 2 // 3), (x + width // 3, y - height),
                    (x + width * 2 // 3, y - height), (x + width - 3, y - height // 2),
                    (x + width - 2, y)],
            ramp[2], "k")
    marking(image, (x + 2, y - height, width - 4, height + 1), ramp)
    limb(image, [(x, y), (x + width, y)], (width / 20, width / 20), ramp[:3])
    oval(image, (x + width - lamp - 2, y - height + 1, lamp, lamp + 1), "Dm##", "k")


def _badger(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    feet(image, beat, "eff", 4, 7)
    oval(image, (10, 43, 7, 5), WHITE)
    oval(image, (13, 28 + y, 22, 22 - y), GREY, "k")
    marking(image, (13, 39 + y, 23, 12), "AABB")
    polygon(image, [(25, 34 + y), (32, 34 + y), (34, 42), (24, 42)], "B", "A")
    box(image, 26, 35 + y, 1, 1, "l")
    box(image, 31, 35 + y, 1, 1, "l")
    oval(image, (16, 20 + top, 5, 5), "nr", "k")
    oval(image, (18, 20 + top, 16, 13), WHITE, "k")
    limb(image, [(30, 28 + top), (37, 29 + top)], (3.6, 2), WHITE, ".")
    limb(image, [(20, 24 + top), (28, 25 + top), (35, 28 + top)], (2.4, 2.2, 0.6), "nno", ".")
    oval(image, (37, 27 + top, 4, 3), "889")
    small_eye(image, 28, 24 + top, beat.blinks, "r")
    box(image, 30, 31 + top, 5, 1 + 2 * beat.is_open, "8" if beat.is_open else "o")
    _helmet(image, 18, 21 + top, 16, YELLOW)
    hand = (27 + 2 * beat.wave, 42 + y - beat.wave)
    box(image, hand[0], hand[1] - 3, 5, 5, "7")
    box(image, hand[0], hand[1] - 1, 5, 1, "c")
    limb(image, [(19, 35 + y), (20 + beat.wave, 41 + y), hand], (3.2, 2.6, 2), GREY)


def _badger_face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (-2, 33, 46, 28), GREY)
    for x in (9, 29):
        polygon(image, [(x, 38), (x + 4, 38), (x + 5, 48), (x + 1, 48)], "B", "A")
    oval(image, (2, 13, 10, 10), WHITE, "k")
    marking(image, (5, 16, 5, 5), "n")
    oval(image, (5, 12, 34, 29), WHITE, "k")
    polygon(image, [(7, 28), (2, 35), (7, 35), (6, 39), (15, 38)], "q")
    limb(image, [(28, 31), (41, 31)], (8, 4.2), WHITE, ".")
    limb(image, [(10, 19), (22, 23), (36, 30)], (5, 6, 1), "noop", ".")
    limb(image, [(34, 18), (36, 22), (41, 27)], (3, 3, 0.8), "oop", ".")
    oval(image, (40, 27, 7, 6), "889P")
    if mood != "glad":
        oval(image, (19, 19, 8, 10), "r")
    big_eyes(image, (20, 20), (34, 19), mood, "r", "#")
    line(image, [(22, 37 if mood == "worried" else 33), (26, 36), (35, 37), (41, 35)], "n")
    if is_open:
        oval(image, (23, 36, 17, 9), "pqr", "k")
        polygon(image, [(24, 35), (40, 36), (36, 42), (28, 42)], "8")
        box(image, 29, 40, 6, 2, "5")
        box(image, 36, 36, 2, 2, "#")
    _helmet(image, 7, 14, 32, YELLOW)


def _canary(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    for across in (2 - beat.step, beat.step - 2):
        line(image, [(24 + across / 2, 47), (24 + across, FEET[1] - 2), (26 + across, FEET[1] - 2)],
             "2")
    limb(image, [(20, 45 + y), (12, 42 - beat.wave)], (2.6, 1.2), YELLOW)
    oval(image, (17, 38 + y, 14, 12 - y), YELLOW)
    oval(image, (19, 30 + top, 13, 12), "jlllm")
    polygon(image, [(31, 35 + top), (35, 36 + top - beat.is_open), (31, 37 + top)], "3")
    polygon(image, [(31, 38 + top), (34, 37 + top + 2 * beat.is_open), (31, 37 + top)], "2")
    small_eye(image, 27, 34 + top, beat.blinks)
    box(image, 24, 38 + top, 2, 1, "3")
    _helmet(image, 18, 32 + top, 14, WHITE)
    polygon(image, [(29, 42 + y), (34, 41 + y), (34, 47 + y), (29, 48 + y)], "g", "k")
    box(image, 30, 43 + y, 4, 4, "7")
    line(image, [(31, 44 + y), (32, 44 + y)], "p")
    limb(image, [(22, 43 + y), (19 - beat.wave, 46 + y - 2 * beat.wave)], (2.6, 1.2), "jjl", "i")


def _canary_face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (8, 35, 30, 24), YELLOW)
    oval(image, (6, 11, 34, 30), "jjllllm", "i")
    for y in (27, 32):
        polygon(image, [(9, y - 3), (2, y + 1), (11, y + 4)], "j")
    big_eyes(image, (20, 21), (33, 20), mood, "i")
    oval(image, (14, 30, 7, 4), "3")
    if is_open:
        polygon(image, [(31, 31), (38, 31), (36, 34), (32, 34)], "8")
    polygon(image, [(31, 32 + is_open), (39, 32 + 3 * is_open), (33, 34 + 2 * is_open)], "5", "i")
    polygon(image, [(30, 31), (33, 28), (42, 31)], "6", "i")
    _helmet(image, 6, 15, 34, WHITE)
    box(image, 17, 6, 2, 6, "F")
    box(image, 15, 8, 6, 2, "F")
    polygon(image, [(27, 42), (44, 39), (46, 48), (27, 48)], "g", "k")
    polygon(image, [(30, 44), (42, 42), (43, 48), (30, 48)], "7")
    box(image, 33, 40, 6, 3, "q")


def sprites() -> list[Sprite]:
    return (person("badger", _badger, _badger_face)
            + person("canary", _canary, _canary_face, 14, flies=True))
