"""Madame Plume, the peacock who runs the theatre, and Wick, the dormouse who lights its lamps."""

from actors.paint import Picture, Point, box, line, polar
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import Beat, big_eyes, feet, limb, person, small_eye

PLUMES, NECK, GOWN, BOA = "EEFF", "abbcc", "IJJL", "MNN#"
FUR, BIB, NIGHTCAP = "gghh4", "5677", "JLLM"


def _fan(image: Picture, root: Point, headings: range, length: float, size: int) -> None:
    """Each feather ends in an eye that is `size` pixels across."""
    for heading in headings:
        limb(image, [root, polar(root, heading, length)], (1.5, size / 2 + 1.3), PLUMES, "A")
    for heading in headings:
        x, y = (round(part - size / 2) for part in polar(root, heading, length))
        oval(image, (x, y, size, size), "jll")
        oval(image, (x + 1, y + 1, size - 2, size - 2), "BC")
        box(image, x + size // 2 - 1, y + size // 2 - 1, 2, 2, "a")


def _crest(image: Picture, root: Point, lean: int, length: int, size: int) -> None:
    for heading in (lean - 30, lean, lean + 30):
        x, y = polar(root, heading, length)
        line(image, [root, (x, y)], "l")
        oval(image, (round(x) - 1, round(y) - 1, size, size), "CD")


def _peacock(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    _fan(image, (23, 37), range(52 + 3 * y, 215, 26), 17, 6)
    feet(image, beat, "ijl", 3, 6)
    limb(image, [(26, 36 + y), (24 - beat.step / 3, 44)], (5, 6.5), GOWN)
    polygon(image, [(19, 44), (12, 51), (31, 51), (30, 44)], "J")
    line(image, [(12, 51), (31, 51)], "l")
    for x, hem in ((21, 17), (25, 23)):
        line(image, [(x, 44), (hem - beat.step / 3, 50)], "I")
    line(image, [(29, 43), (30, 50)], "L")
    limb(image, [(28, 34 + y), (29, 27 + y), (27, 21 + top), (28, 15 + top)],
         (4.6, 3.2, 2.2, 2.4), NECK)
    for x, down in ((25, 22), (27, 24), (29, 24)):
        box(image, x, down + y, 1, 1, "#")
    for x, down in ((19, 36), (20, 32), (23, 29), (27, 30), (30, 29)):
        oval(image, (x, down + y, 5, 5), BOA)
    _crest(image, (28, 11 + top), 115 + 8 * beat.nod, 7, 2)
    oval(image, (24, 10 + top, 10, 9), NECK, "k")
    polygon(image, [(33, 13 + top), (38, 13 + top), (33, 15 + top)], "l")
    polygon(image, [(33, 16 + top), (36, 15 + top + 2 * beat.is_open)], "j")
    box(image, 28, 13 + top, 4, 3, "#")
    small_eye(image, 30, 13 + top, beat.blinks)
    line(image, [(27, 11 + top), (28, 12 + top), (31, 12 + top)], "M")
    # She plays every line to the gallery.
    hand = (38 + beat.wave, 35 + y - 3 * beat.wave)
    limb(image, [(28, 36 + y), (34, 38 + y - beat.wave), hand], (2.4, 2.2, 1.2), "BBC")


def _peacock_face(image: Picture, mood: str, is_open: bool) -> None:
    _fan(image, (24, 36), range(62, 200, 31), 18, 8)
    limb(image, [(24, 50), (25, 38), (23, 28)], (9, 6, 6), NECK)
    for x, y in ((18, 35), (21, 37), (24, 38), (27, 37), (30, 35)):
        oval(image, (x - 1, y - 1, 3, 3), "r#")
    for x, y in ((3, 41), (36, 41), (9, 39), (30, 40), (15, 42), (23, 42)):
        oval(image, (x, y, 9, 9), BOA, "L")
    _crest(image, (24, 12), {"worried": 140, "glad": 92}.get(mood, 108), 9, 3)
    oval(image, (12, 10, 25, 23), NECK, "k")
    marking(image, (18, 14, 16, 14), "r##")
    big_eyes(image, (23, 17), None, mood, "a")
    if mood != "glad":
        box(image, 22, 16, 8, 2 if mood else 4, "L")
    for tip in (14, 17):
        line(image, [(22, 19), (18, tip + 1)], "k")
    drop = 4 * is_open + (mood == "glad")
    polygon(image, [(32, 25), (41, 24), (40, 26 + drop), (33, 28)], "8")
    polygon(image, [(31, 27), (41, 26 + drop), (34, 30)], "j", "k")
    polygon(image, [(31, 25), (35, 19), (42, 20), (46, 24), (38, 24)], "l", "k")
    line(image, [(36, 20), (41, 21)], "m")
    box(image, 26, 29, 1, 1, "k")


def _taper(image: Picture, foot: Point, x: int, y: int, sway: int) -> None:
    """The lamplighter's pole, with its flame standing on x, y."""
    line(image, [foot, (x, y)], "h")
    box(image, x - 1, y, 3, 2, "j")
    polygon(image, [(x - 1, y - 1), (x - 2, y - 3), (x + sway, y - 7), (x + 2, y - 3),
                    (x + 1, y - 1)], "4")
    box(image, x, y - 3, 1, 3, "#")


def _dormouse(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, 2 * beat.sink + beat.nod
    limb(image, [(20, 49), (13, 49), (9, 44), (11, 40 + y)], (1.8, 2.8, 3.2, 2.4), FUR)
    feet(image, beat, "556", 3, 5)
    oval(image, (16, 37 + y, 16, 14 - y), "qr##", "k")
    for x in (19, 22, 25, 28):
        line(image, [(x, 41 + y), (x, 49)], "d")
    oval(image, (18, 27 + top, 16, 13), FUR, "k")
    marking(image, (24, 34 + top, 13, 8), BIB)
    oval(image, (32, 33 + top, 3, 3), "59")
    # He is asleep, except when he blinks.
    small_eye(image, 28, 30 + top, not (beat.blinks or beat.is_open))
    box(image, 29, 37 + top, 2, 1 + beat.is_open, "8" if beat.is_open else "5")
    limb(image, [(26, 24 + top), (21, 22 + top), (16, 23 + top), (13, 29 + y)],
         (4.4, 3.6, 2.2, 1), NIGHTCAP)
    limb(image, [(21, 28 + top), (30, 26 + top)], (1.4, 1.4), "N#")
    oval(image, (10, 29 + y, 5, 5), "lm", "k")
    oval(image, (17, 29 + top, 6, 6), FUR, "k")
    box(image, 19, 31 + top, 2, 2, "5")
    _taper(image, (36, 52 - beat.wave), 39 + y, 17 - beat.wave, beat.nod - y + beat.is_open)
    limb(image, [(25, 42 + y), (34, 43 - beat.wave)], (2, 1.6), "qr#", "p")
    oval(image, (35, 41 - beat.wave, 4, 4), "56")


def _dormouse_face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (4, 37, 36, 24), "qr##")
    for x in range(11, 36, 5):
        line(image, [(x, 42), (x, 47)], "d")
    oval(image, (7, 13, 34, 29), FUR, "k")
    limb(image, [(31, 31), (40, 31)], (6, 3.4), FUR, ".")
    marking(image, (16, 31, 32, 12), BIB)
    oval(image, (41, 27, 5, 5), "955")
    big_eyes(image, (21, 21), (33, 20), mood, "f")
    if not mood:
        for x, y, width in ((21, 21, 6), (33, 20, 4)):
            box(image, x, y, width, 4, "g")
            box(image, x - 1, y + 4, width + 2, 1, "k")
    for tip in (31, 35):
        line(image, [(22, 33), (14, tip)], "7")
    if is_open:
        oval(image, (29, 34, 8, 7), "8")
        box(image, 31, 39, 4, 1, "5")
    else:
        line(image, [(28, 37 if mood == "worried" else 34), (31, 36), (38, 35)], "9")
    box(image, 33, 35 + (not is_open), 2, 2, "#")
    limb(image, [(25, 11), (15, 7), (7, 9), (4, 16)], (8, 5.6, 3.4, 1.6), NIGHTCAP)
    limb(image, [(12, 18), (23, 15), (35, 14)], (2.4, 2.6, 2.2), "MN##")
    oval(image, (1, 15, 7, 7), "jlm", "k")
    oval(image, (4, 21, 11, 11), FUR, "k")
    marking(image, (7, 24, 6, 6), "556")


def sprites() -> list[Sprite]:
    return (person("peacock", _peacock, _peacock_face, 9)
            + person("dormouse", _dormouse, _dormouse_face, 7))
