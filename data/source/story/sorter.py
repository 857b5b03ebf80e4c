"""The Sorting Machine's portrait. The rest of it is drawn with the bosses."""

from actors.paint import Picture, blank, box, line, outlined
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import PORTRAIT, limb, portraits

BRASS, ENAMEL = "ijjl", "sttu"


def _face(mood: str, is_open: bool) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (1, 40, 46, 20), ENAMEL)
    for x in (1, 42):
        oval(image, (x, 19, 5, 10), BRASS)
    polygon(image, [(8, 11), (39, 11), (42, 36), (37, 43), (10, 43), (5, 36)], "j", "k")
    marking(image, (5, 8, 38, 36), BRASS)
    for x, side in ((10, -1), (25, 1)):
        oval(image, (x, 15, 13, 13), "qr##", "k")
        box(image, x + 4, 21, 3, 4, "k")
        polygon(image, [(x, 20), (x + 1, 17), (x + 4, 15), (x + 8, 15), (x + 11, 17), (x + 12, 20)],
                "j")
        line(image, [(x, 20), (x + 12, 20)], "k")
        limb(image, [(x + 2, 14), (x + 11, 14)], (1.3, 1.3), "qr#")
        oval(image, (22 + 14 * side, 35, 4, 4), ENAMEL)
    polygon(image, [(16, 36), (31, 36), (31, 41), (16, 41)], "q", "k")
    box(image, 17, 37, 14, 4, "k" if is_open else "l")
    box(image, 17, 37, 14, 1, "j")
    for side in (-1, 1):
        curl = [(24 + side * x, y - is_open) for x, y in ((3, 31), (10, 32), (16, 30), (18, 26))]
        limb(image, curl, (2.4, 2.6, 1.4, 0.8), "qr##")
    oval(image, (21, 25, 6, 6), ENAMEL, "k")
    oval(image, (4, 1, 40, 10), "aabb", "k")
    polygon(image, [(8, 8), (39, 8), (39, 10), (8, 10)], "t", "k")
    line(image, [(4, 12), (8, 11), (40, 11)], "o")
    oval(image, (20, 2, 8, 7), "jlm")
    box(image, 22, 4, 4, 3, "#")
    return outlined(image)


def sprites() -> list[Sprite]:
    return portraits("sorter", _face, ("",))
