"""Mr Slocombe, the tortoise next door, and Bramley, a hedgehog who picks pears."""

from actors.paint import Picture, blank, box, clipped, line, polar, stamp
from actors.shapes import lay, marking, oval, polygon
from actors.sprite import Sprite

from .figure import Beat, big_eyes, feet, limb, person, small_eye

SKIN = "EFFGG"


def _shell(image: Picture, x: int, y: int, width: int, height: int) -> None:
    shell, seams = blank(*image.size), blank(*image.size)
    oval(shell, (x, y, width, height), "effggh")
    centre = (x + width * 0.42, y + height / 2)
    plate = [polar(centre, 30 + 60 * corner, width / 4.2) for corner in range(7)]
    line(seams, plate, "e")
    for corner in range(6):
        line(seams, [plate[corner], polar(centre, 30 + 60 * corner, height)], "e")
    stamp(shell, clipped(seams, shell))
    lay(image, shell, 0, 0)


def _tortoise(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    feet(image, beat, SKIN, 4)
    limb(image, [(26, 36 + y), (31, 32 + y), (32, 28 + top)], (3.4, 2.6, 2.6), SKIN)
    oval(image, (19, 32 + y, 13, 18 - y), "gh667", "k")
    for rib in (39, 42, 45):
        line(image, [(27, rib + y), (30, rib + y)], "g")
    _shell(image, 9, 29 + y, 18, 21 - y)
    oval(image, (25, 32 + y, 10, 4), "JLLM", "k")
    box(image, 30, 35 + y, 2, 5, "L")
    oval(image, (26, 21 + top, 15, 11), SKIN, "k")
    small_eye(image, 34, 24 + top, beat.blinks)
    box(image, 32, 23 + top, 5, 1, "#")
    box(image, 35, 29 + top, 5, 1 + beat.is_open, "8" if beat.is_open else "E")
    oval(image, (26, 18 + top, 12, 5), "OPPQ", "k")
    box(image, 35, 21 + top, 6, 1, "P")
    hand = 41 - beat.wave // 2
    line(image, [(38, 52 - beat.wave // 2), (38, hand - 1), (37, hand - 2), (35, hand - 2)], "h")
    limb(image, [(27, 39 + y), (32, 42 + y), (36, hand)], (2.2, 1.8, 1.7), SKIN)


def _tortoise_face(image: Picture, mood: str, is_open: bool) -> None:
    _shell(image, -12, 23, 38, 42)
    limb(image, [(21, 48), (25, 30)], (8, 6.5), SKIN)
    oval(image, (11, 40, 24, 10), "JJLLM", "k")
    for stitch in range(15, 33, 4):
        line(image, [(stitch, 43), (stitch - 1, 47)], "J")
    oval(image, (9, 10, 34, 27), "EFFFGG", "k")
    oval(image, (26, 20, 20, 15), "FFGGG")
    for wrinkle in (27, 30):
        line(image, [(13, wrinkle), (16, wrinkle + 1)], "E")
    big_eyes(image, (21, 18), (34, 17), mood, "#")
    if not mood:
        box(image, 21, 18, 6, 3, "F")
        box(image, 34, 17, 4, 3, "F")
    limb(image, [(17, 18 + 2 * (mood == "worried")), (26, 15)], (1.2, 2), "qr#", ".")
    limb(image, [(34, 14), (41, 16 + 2 * (mood == "worried"))], (1.8, 1), "qr#", ".")
    box(image, 42, 24, 1, 2, "E")
    line(image, [(23, 32 if mood == "worried" else 29), (27, 31), (38, 32), (44, 30)], "E")
    if is_open:
        polygon(image, [(27, 31), (42, 31), (38, 35), (31, 35)], "8")
        box(image, 32, 34, 5, 1, "5")
    oval(image, (8, 3, 29, 11), "OPPQQ", "k")
    polygon(image, [(26, 10), (38, 8), (44, 11), (30, 13)], "P", "k")
    for check in range(13, 33, 5):
        line(image, [(check, 7), (check + 1, 10)], "R")


def _spines(image: Picture, x: float, y: float, reach: float) -> None:
    for layer, (share, key) in enumerate(((1, "e"), (0.8, "f"), (0.56, "g"))):
        for heading in range(50 + 9 * layer, 262, 19):
            corners = (polar((x, y), heading - 32, reach * share * 0.55), (x, y),
                       polar((x, y), heading + 26, reach * share * 0.55),
                       polar((x, y), heading + 8, reach * share))
            polygon(image, [(round(a), round(b)) for a, b in corners], key)


def _pear(image: Picture, x: int, y: int, size: float) -> None:
    limb(image, [(x, y), (x + size * 0.4, y - size * 1.2)], (size, size * 0.55), "FGGHH")
    line(image, [(x + size * 0.5, y - size * 1.7), (x + size * 0.9, y - size * 2.3)], "f")


def _hedgehog(image: Picture, beat: Beat) -> None:
    y, top = beat.sink, beat.sink + beat.nod
    feet(image, beat, "899", width=5)
    _spines(image, 23, 39 + y, 16)
    _pear(image, 12, 32 + y, 3)
    _pear(image, 20, 26 + y, 2.6)
    oval(image, (19, 38 + y, 13, 13 - y), "56677", "e")
    polygon(image, [(24, 42 + y), (30, 42 + y), (32, 49), (23, 50)], "F", "E")
    box(image, 26, 45 + y, 3, 2, "G")
    oval(image, (21, 29 + top, 13, 12), "56677", "e")
    limb(image, [(30, 36 + top), (37, 35 + top)], (3, 1.3), "6677", ".")
    oval(image, (36, 33 + top, 3, 3), "889")
    oval(image, (21, 29 + top, 4, 4), "56", "e")
    small_eye(image, 29, 32 + top, beat.blinks)
    box(image, 26, 36 + top, 2, 1, "5")
    box(image, 31, 38 + top, 3, 1 + beat.is_open, "8" if beat.is_open else "5")
    limb(image, [(22, 43 + y), (26 + beat.wave, 46 - beat.wave)], (1.7, 1.4), "567", "e")


def _hedgehog_face(image: Picture, mood: str, is_open: bool) -> None:
    _spines(image, 25, 29, 27)
    _pear(image, 9, 15, 5)
    oval(image, (13, 38, 25, 18), "56677", "e")
    polygon(image, [(19, 44), (21, 40), (22, 44), (31, 44), (32, 40), (35, 44), (35, 48), (18, 48)],
            "F", "E")
    oval(image, (13, 15, 26, 26), "566777", "e")
    for x in (17, 23, 29):
        polygon(image, [(x - 3, 15), (x + 4, 13), (x + 3, 19 - x // 10)], "g")
    oval(image, (10, 18, 8, 9), "667", "e")
    marking(image, (12, 20, 4, 5), "5")
    limb(image, [(31, 32), (42, 29)], (5.5, 2.6), "66777", ".")
    oval(image, (41, 26, 6, 5), "889P")
    big_eyes(image, (22, 22), (33, 20), mood, "f")
    oval(image, (17, 31, 6, 3), "5")
    line(image, [(26, 36 if mood == "worried" else 33), (29, 35), (34, 36), (39, 34)], "9")
    if is_open:
        polygon(image, [(28, 35), (38, 35), (35, 39), (31, 39)], "8")
        box(image, 32, 38, 3, 1, "5")


def sprites() -> list[Sprite]:
    return (person("tortoise", _tortoise, _tortoise_face, 6)
            + person("hedgehog", _hedgehog, _hedgehog_face))
