"""The owl postmistress, who is the default character, and the portraits shown beside speech."""

from .grids import grid
from .paint import Picture, blank, box, line, outlined, stamp
from .shapes import lay, marking, oval, polygon
from .sprite import Sprite

PORTRAIT = (48, 48)
OWL_NECK = 15  # the line of her grid above which she nods


def owl(nod: int, eye: str = "eye", beak: str = "shut", wave: int = 0,
        has_letter: bool = True) -> Picture:
    body = grid("characters", "owl")
    for x in (5, 13):
        stamp(body, grid("characters", f"owl_{eye}"), x, 7)
    image = stamp(blank(30, 32), body.crop((0, OWL_NECK, body.width, body.height)), 5, 1 + OWL_NECK)
    stamp(image, body.crop((0, 0, body.width, OWL_NECK)), 5, 1 + nod)
    stamp(image, grid("characters", f"beak_{beak}"), 15, 12 + nod)
    if has_letter:
        lay(image, grid("fox", "letter"), 22, 20 - wave)
    oval(image, (21, 23 - wave, 4, 3), "fgh")
    return outlined(image)


def owl_portrait(beak: str, has_eyes: bool = True) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (3, 33, 42, 28), "JJLLM")
    polygon(image, [(18, 40), (34, 40), (27, 49), (25, 49)], "7", "J")
    polygon(image, [(3, 4), (15, 12), (6, 21)], "f")
    polygon(image, [(44, 4), (33, 12), (42, 21)], "h")
    line(image, [(5, 7), (10, 14)], "g")
    oval(image, (3, 9, 42, 32), "fffggh", "k")
    for x, grow, ramp in ((8, 1, "f"), (25, 1, "f"), (8, 0, "66777"), (25, 0, "66777")):
        marking(image, (x - grow, 16 - grow, 19 + 2 * grow, 21 + 2 * grow), ramp)
    for x in (12, 29):
        stamp(image, grid("characters", "owl_big_eye" if has_eyes else "owl_spectacle"), x, 20)
        box(image, x + 3 * (x > 20) + 1, 32, 4, 1, "5")
    line(image, [(23, 24), (28, 24)], "j")
    lay(image, grid("characters", f"big_beak_{beak}"), 23, 28, "1")
    cap = blank(*PORTRAIT)
    oval(cap, (12, 1, 26, 11), "bbccd")
    box(cap, 14, 9, 22, 3, "b")
    polygon(cap, [(14, 12), (36, 12), (39, 14), (20, 14)], "a")
    line(cap, [(27, 12), (35, 12)], "c")
    oval(cap, (24, 4, 6, 6), "jlm", "a")
    lay(image, cap, 0, 0)
    oval(image, (23, 42, 6, 5), "BCD", "k")
    return outlined(image)


def fox_portrait(speaking: bool, has_eyes: bool = True) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (7, 39, 30, 20), "bbccd")
    line(image, [(28, 43), (22, 47)], "f")
    line(image, [(29, 43), (23, 47)], "g")
    oval(image, (10, 35, 24, 9), "BBCCD", "k")
    polygon(image, [(11, 39), (2, 42), (5, 43), (4, 46), (12, 42)], "B", "k")
    polygon(image, [(34, 1), (36, 2), (38, 19), (25, 14)], "2")
    polygon(image, [(34, 7), (35, 16), (30, 14)], "5")
    polygon(image, [(34, 1), (36, 2), (36, 5), (32, 4)], "9")
    head = blank(*PORTRAIT)
    polygon(head, [(9, 1), (11, 1), (22, 14), (7, 22), (7, 8)], "3")
    oval(head, (5, 12, 34, 27), "2233334")
    polygon(head, [(10, 7), (17, 14), (10, 18)], "5")
    polygon(head, [(11, 10), (16, 14), (11, 17)], "7")
    polygon(head, [(9, 1), (11, 1), (14, 4), (8, 5)], "9")
    polygon(head, [(7, 26), (1, 31), (5, 32), (3, 35), (13, 37)], "6")
    marking(head, (3, 28, 22, 14), "66777")
    marking(head, (18, 30, 24, 11), "66777")
    polygon(head, [(30, 29), (44, 29), (43, 32), (38, 35), (28, 37)], "7")
    polygon(head, [(28, 25), (37, 25), (43, 27), (42, 29), (28, 30)], "3")
    line(head, [(36, 25), (41, 26)], "4")
    oval(head, (41, 26, 5, 4), "889P")
    if has_eyes:
        stamp(head, grid("characters", "fox_eye"), 19, 20)
        stamp(head, grid("characters", "fox_far_eye"), 32, 18)
        line(head, [(18, 18), (20, 17), (23, 17)], "1")
    if speaking:
        oval(head, (28, 34, 11, 6), "677")
        polygon(head, [(25, 32), (29, 33), (40, 33), (36, 37), (30, 37)], "8")
        box(head, 30, 36, 5, 2, "5")
        box(head, 36, 33, 2, 1, "#")
    else:
        line(head, [(25, 31), (27, 33), (30, 34), (35, 34), (39, 33)], "9")
    lay(image, head, 0, 0, "1")
    return outlined(image)


def sprites() -> list[Sprite]:
    resting = [owl(nod) for nod in (0, 0, 1, 1) * 3]
    resting[-2] = owl(1, "blink")
    talking = [owl(0, beak="open", wave=2), owl(1, wave=1), owl(0, beak="open", wave=1), owl(0)]
    return [
        Sprite("thing.character.idle", resting, 5, anchor=(15, 31)),
        Sprite("thing.character.talk", talking, 8, anchor=(15, 31)),
    ]


def portraits() -> list[Sprite]:
    return [
        Sprite("portrait.character", [owl_portrait("shut"), owl_portrait("open")], 8),
        Sprite("portrait.fox", [fox_portrait(False), fox_portrait(True)], 8),
    ]
