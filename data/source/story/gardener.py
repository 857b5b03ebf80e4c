"""Sorrel, the hare who keeps the Clock Garden, at the three ages at which she is met there."""

from dataclasses import dataclass
from functools import partial

from actors.paint import Picture, Point, box, line, polar
from actors.shapes import marking, oval, polygon
from actors.sprite import Sprite

from .figure import Beat, big_eyes, feet, limb, person, small_eye

BIB, OVERALLS, STRAW, SCARF = "5677", "EFFG", "ijlm", "jllm"


@dataclass(frozen=True)
class Age:
    """At every age she has green overalls, a yellow scarf and one ear that will not stand up."""

    name: str
    fur: str
    waist: int  # the top of her body
    head: tuple[int, int]  # its top-left corner
    ears: tuple[int, int]  # the ways that the far and the near one point, in degrees
    ear_length: int
    pace: int


YOUNG = Age("hare_young", "ghh44", 38, (19, 28), (84, 112), 17, 13)
GROWN = Age("hare", "fgghh", 29, (20, 17), (86, 116), 15, 10)
OLD = Age("hare_old", "QRSS7", 32, (23, 23), (108, 138), 15, 6)


def _ears(image: Picture, age: Age, root: Point, length: float, width: float, sway: int) -> None:
    for heading, across, fold in zip(age.ears, (width, -width), (4, 75)):
        base = (root[0] + across, root[1])
        bend = polar(base, heading + sway, 0.62 * length)
        tip = polar(bend, heading + fold + 2 * sway, 0.42 * length)
        limb(image, [base, bend, tip], (0.6 * width, 1.1 * width, 0.6 * width), age.fur)
        limb(image, [polar(base, heading, 2), bend], (0.2 * width, 0.45 * width), "55", ".")
        limb(image, [polar(tip, heading + fold, -1), tip], (0.7 * width, 0.55 * width), "89", ".")


def _tool(image: Picture, age: Age, x: int, y: int) -> None:
    """What she holds at x, y: a watering can, then a rake, then a stick."""
    if age is YOUNG:
        limb(image, [(x + 5, y + 5), (x + 10, y)], (1.2, 1), "pq")
        oval(image, (x + 9, y - 2, 3, 4), "qr")
        polygon(image, [(x - 1, y + 1), (x + 5, y + 1), (x + 6, y + 7), (x - 2, y + 7)], "q", "k")
        line(image, [(x + 4, y + 2), (x + 4, y + 6)], "r")
        line(image, [(x - 1, y + 7), (x + 5, y + 7)], "p")
    elif age is GROWN:
        line(image, [(x, y + 14), (x + 3, y - 22)], "h")
        box(image, x - 1, y - 22, 9, 1, "q")
        for tine in range(-1, 8, 2):
            box(image, x + tine, y - 25, 1, 3, "r")
    else:
        line(image, [(x + 2, 52), (x + 2, y - 1), (x + 1, y - 2), (x - 2, y - 2)], "g")


def _body(age: Age, image: Picture, beat: Beat) -> None:
    waist, x, y = age.waist + beat.sink, age.head[0], age.head[1] + beat.sink + beat.nod
    oval(image, (13, 42, 7, 7), BIB)
    feet(image, beat, age.fur, 3, 8)
    limb(image, [(x + 5, waist + 4), (23.5, 44)], (4.2, 5 if age is YOUNG else 6), OVERALLS)
    box(image, 25, 43, 3, 2, "E")
    if age is OLD:
        limb(image, [(26, waist + 2), (21, waist + 5), (19, waist + 10)], (4, 5, 2.5), "IJJL")
    limb(image, [(x + 2, y + 12), (x - 3, y + 14 + beat.nod), (x - 6, y + 13)], (1.5, 1.7, 0.8),
         SCARF)
    limb(image, [(x + 2, y + 11), (x + 9, y + 12)], (2, 2), SCARF)
    _ears(image, age, (x + 6, y + 2), age.ear_length, 2.3, 5 * beat.nod + 2 * beat.step)
    oval(image, (x, y, 13, 11), age.fur, "k")
    limb(image, [(x + 9, y + 6.5), (x + 13, y + 7)], (3.4, 2.6), age.fur, ".")
    marking(image, (x + 6, y + 7, 11, 5), BIB)
    box(image, x + 14, y + 5, 2, 2, "5")
    if age is OLD:
        oval(image, (x + 6, y + 2, 6, 5), "Dr", "j")
    small_eye(image, x + 8, y + 3, beat.blinks)
    box(image, x + 11, y + 9, 3, 1 + beat.is_open, "8" if beat.is_open else "5")
    box(image, x + 13, y + 9, 1, 2, "#")
    if age is GROWN:
        oval(image, (x + 1, y - 3, 11, 6), STRAW, "k")
        limb(image, [(x - 3, y + 2.5), (x + 15, y + 0.5)], (1.1, 1.1), "jlm")
    elif age is YOUNG:
        oval(image, (x + 1, y - 1, 4, 4), "N#", "k")
        box(image, x + 2, y, 2, 2, "l")
    hand = (x + 13, max(waist + 6, 38) - (beat.wave // 2 if age is OLD else beat.wave))
    _tool(image, age, *hand)
    limb(image, [(x + 5, waist + 5), (x + 8, waist + 8), hand], (1.9, 1.6, 1.7), age.fur)


def _face(age: Age, image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (7, 39, 30, 20), "IJJL" if age is OLD else OVERALLS)
    limb(image, [(12, 41), (22, 44), (31, 42)], (2.6, 3, 2.4), SCARF)
    _ears(image, age, (22, 21), 21, 4.2, {"worried": 14, "glad": -6}.get(mood, 0))
    oval(image, (8, 15, 31, 27), age.fur, "k")
    limb(image, [(30, 32), (38 - 2 * (age is YOUNG), 32)], (7, 5), age.fur, ".")
    marking(image, (18, 32, 30, 12), BIB)
    oval(image, (40 - 2 * (age is YOUNG), 27, 5, 4), "955")
    if age is OLD:
        for x, width in ((16, 12), (30, 9)):
            oval(image, (x, 20, width, 12), "jl")
            oval(image, (x + 1, 21, width - 2, 10), "rD#")
        line(image, [(16, 25), (9, 23)], "j")
    big_eyes(image, (19, 22), (32, 21), mood, "#" if age is OLD else "e")
    for tip in (33, 37):
        line(image, [(20, 35), (12, tip)], "#" if age is OLD else "7")
    if is_open:
        oval(image, (28, 35, 9, 7), "8")
    else:
        line(image, [(26, 38 if mood == "worried" else 34), (29, 36), (39, 35)], "9")
    polygon(image, [(33, 36), (36, 36), (36, 38), (33, 38)], "#", "9")
    if age is GROWN:
        oval(image, (12, 9, 23, 11), STRAW, "k")
        limb(image, [(13, 15), (34, 14)], (1.3, 1.3), "EF", ".")
        limb(image, [(3, 21), (14, 17.5), (32, 16), (44, 17)], (1.2, 1.8, 1.8, 1.2), "jlm")
    elif age is YOUNG:
        for petal in range(0, 360, 72):
            left, top = polar((10, 16), petal, 3)
            oval(image, (round(left), round(top), 4, 4), "N#", "M")
        oval(image, (10, 16, 4, 4), "jl")


def sprites() -> list[Sprite]:
    return [sprite for age in (YOUNG, GROWN, OLD)
            for sprite in person(age.name, partial(_body, age), partial(_face, age), age.pace)]
