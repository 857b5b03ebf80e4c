"""The old seal who keeps the lighthouse, in a sou'wester and a knitted jersey."""

from actors.characters import PORTRAIT
from actors.grids import grid
from actors.paint import Picture, blank, box, dot, line, outlined, stamp
from actors.shapes import lay, marking, oval, polygon

FRAME = (32, 36)


def _standing(nod: int, flap: int) -> Picture:
    image = blank(*FRAME)
    polygon(image, [(1, 27 - flap), (4, 28 - flap), (10, 34), (5, 34), (1, 32), (3, 31)], "p")
    oval(image, (6, 22, 20, 14), "oppqq", "o")
    box(image, 0, 35, 32, 1, ".")
    marking(image, (15, 27, 10, 8), "qrr")
    lay(image, grid("lighthouse", "jersey"), 7, 19, "a")
    oval(image, (8, 32, 8, 3), "opq", "n")
    oval(image, (20, 32, 8, 3), "opq", "n")
    lay(image, grid("lighthouse", "seal_head"), 6, 1 + nod)
    stamp(image, grid("lighthouse", "hand_lamp"), 25, 22 - flap // 2)
    oval(image, (24, 21 - flap // 2, 5, 3), "pqq")
    return outlined(image)


def _portrait(speaking: bool) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (2, 35, 44, 26), "abbbc")
    for x in range(8, 42, 4):
        line(image, [(x, 45), (x + 1, 46), (x + 2, 45)], "7")
    oval(image, (9, 34, 31, 10), "bccd", "a")
    oval(image, (7, 9, 35, 31), "ppqqq", "k")
    for x, y in ((10, 26), (12, 29), (13, 25), (11, 32)):
        dot(image, x, y, "o")
    for x in (16, 32):
        stamp(image, grid("lighthouse", "seal_eye"), x, 20)
    oval(image, (23, 33, 11, 8 if speaking else 5), "qrr", "o")
    if speaking:
        oval(image, (24, 32, 9, 7), "8")
        box(image, 27, 37, 3, 2, "5")
    for x in (16, 28):
        oval(image, (x, 27, 13, 8), "qr##", "o")
    for x, y in ((20, 30), (23, 32), (20, 32), (36, 30), (33, 32), (36, 32)):
        dot(image, x, y, "p")
    for root, tip in (((16, 30), (12, 31)), ((17, 33), (13, 36)), ((40, 29), (45, 28)),
                      ((40, 32), (45, 34))):
        line(image, [root, tip], "#")
    oval(image, (25, 25, 7, 5), "knno")
    hat = blank(*PORTRAIT)
    oval(hat, (11, 1, 26, 20), "jjllm")
    box(hat, 0, 13, 48, 10, ".")
    polygon(hat, [(11, 10), (37, 10), (45, 12), (44, 14), (14, 15), (4, 23), (1, 21)], "l", "i")
    line(hat, [(3, 22), (13, 15), (36, 15), (44, 14)], "j")
    line(hat, [(26, 11), (39, 11)], "m")
    lay(image, hat, 0, 0)
    for x in (14, 31):
        oval(image, (x, 17 - speaking, 8, 3), "r##", "o")
    return outlined(image)


def strips() -> dict[str, list[Picture]]:
    return {
        "keeper": [_standing(nod, flap) for nod, flap in ((0, 0), (0, 2), (1, 3), (1, 1))],
        "keeper_portrait": [_portrait(False), _portrait(True)],
    }
