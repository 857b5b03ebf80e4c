"""The Puppeteer's portrait. The rest of it is drawn with the bosses."""

from actors.paint import Picture, blank, box, line, outlined
from actors.shapes import oval, polygon
from actors.sprite import Sprite

from .figure import PORTRAIT, limb, portraits

HOOD, PORCELAIN = "IIJJL", "q677#"


def _face(mood: str, is_open: bool) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (-2, 36, 46, 26), HOOD)
    for tip in ((4, 12), (43, 9)):
        limb(image, [(23, 15), ((23 + 2 * tip[0]) / 3, 5), tip], (9, 3.6, 1), HOOD)
        oval(image, (tip[0] - 3, tip[1], 6, 6), "jlm", "k")
    oval(image, (9, 8, 28, 31), "II", "k")
    for x in range(5, 36, 6):
        oval(image, (x, 41 - abs(x - 20) // 4, 7, 7), "MN#", "J")
    limb(image, [(24, 22), (24, 28), (25, 38)], (10.5, 9, 3), PORCELAIN)
    for x, side in ((19, -1), (29, 1)):
        polygon(image, [(x - 3 * side, 23), (x - side, 20), (x + 4 * side, 18), (x + 3 * side, 22)],
                "k")
        box(image, x, 21, 2, 1, "l")
        line(image, [(x - 2 * side, 17), (x + side, 14), (x + 3 * side, 15)], "J")
        polygon(image, [(x + side, 24), (x + 2 * side, 26), (x + side, 28), (x, 26)], "L")
    line(image, [(25, 23), (26, 28), (24, 28)], "5")
    polygon(image, [(17, 29), (21, 32), (28, 32), (31, 29), (28, 33 + 2 * is_open),
                    (25, 34 + 3 * is_open), (21, 33 + 2 * is_open)], "k")
    # Its fingers drum as it speaks.
    for finger, (knuckle, tip) in enumerate((((36, 37), (30, 39)), ((39, 31), (34, 30)),
                                             ((44, 28), (41, 22)))):
        limb(image, [(42, 48), knuckle, (tip[0], tip[1] + 2 * ((finger + is_open) % 2))],
             (2, 1.4, 0.8), PORCELAIN)
    return outlined(image)


def sprites() -> list[Sprite]:
    return portraits("puppeteer", _face, ("",))
