"""The magpie's mother: rounder and greyer, with a shawl, an apron and an eyeglass."""

from dataclasses import replace

from actors.paint import Picture, blank, box, line, mirrored, outlined, stamp
from actors.shapes import lay, marking, oval, polygon
from actors.sprite import Sprite

from . import magpie
from .figure import Beat, big_eyes, feet, limb, person, small_eye, trimmed

BLACK, GREY, SHAWL, APRON = magpie.BLACK, "pqr#", "JLLM", "fggh"


def _figure(image: Picture, beat: Beat) -> None:
    """All of her but the near wing."""
    y, top = beat.sink, beat.sink + beat.nod
    for tip, ramp in (((5, 43), "AABB"), ((3, 48), "IJJL")):
        limb(image, [(19, 43), (10, tip[1] - 1), (tip[0], tip[1] - y)], (2.4, 2.4, 1), ramp, "n")
    feet(image, beat, "opp", 3, 5)
    oval(image, (14, 26 + y, 22, 23 - y), BLACK, "k")
    marking(image, (21, 33 + y, 17, 18), "qr##")
    marking(image, (26, 37 + y, 14, 15), APRON)
    box(image, 29, 42, 4, 3, "f")
    box(image, 30, 39, 1, 3, "r")
    box(image, 32, 40, 1, 2, "l")
    limb(image, [(18, 32 + y), (23, 29 + y), (31, 31 + y)], (3.4, 4, 2.6), SHAWL)
    oval(image, (18, 11 + top, 8, 8), GREY, "k")
    line(image, [(16, 16 + top), (25, 9 + top)], "l")
    oval(image, (21, 15 + top, 14, 13), "nnnaabc", "k")
    limb(image, [(23, 20 + top), (25, 17 + top), (30, 16 + top)], (1.6, 1.8, 1.1), GREY, ".")
    polygon(image, [(34, 24 + top), (39, 24 + top + 2 * beat.is_open), (33, 26 + top)], "p")
    polygon(image, [(34, 21 + top), (41, 23 + top), (34, 24 + top)], "r")
    oval(image, (27, 19 + top, 7, 7), "jl")
    oval(image, (28, 20 + top, 5, 5), "D#")
    small_eye(image, 30, 21 + top, beat.blinks)
    oval(image, (30, 30 + y, 4, 4), "jlm", "k")


def _body(image: Picture, beat: Beat) -> None:
    _figure(image, beat)
    y = beat.sink
    tip = (32 + beat.wave, 39 - 2 * beat.wave) if beat.wave > 1 else (15, 45 - beat.wave)
    limb(image, [(22, 36 + y), (21 + max(beat.wave, 0), 39 + y), tip], (3.2, 3.8, 1), magpie.BLUE)
    oval(image, (20, 34 + y, 5, 4), "r#")


def _embrace(sink: int) -> Picture:
    """She has her daughter under her wing, and both have their eyes shut."""
    held = replace(magpie.PERCH, head=(5, 24 - sink), gaze=-50, eye="shut",
                   crest=175, tail=184 - 8 * sink)
    mother = blank(80, 56)
    _figure(mother, Beat(sink=sink, nod=1, blinks=True))
    image = outlined(mother)
    stamp(image, mirrored(magpie.draw(held)), 10, -2)
    wing = blank(*image.size)
    for down, length in ((6, 44), (3, 49), (0, 52)):
        limb(wing, [(23, 37 + sink), (35, 41 + down / 2), (length, 40 + down)], (3, 2.8, 1.2),
             "qr#", "o")
    limb(wing, [(22, 35 + sink), (30, 39), (39, 39)], (3.4, 3.2, 1.4), magpie.BLUE, "n")
    lay(image, wing, 0, 0)
    return image


def _face(image: Picture, mood: str, is_open: bool) -> None:
    oval(image, (1, 33, 42, 30), SHAWL)
    for x in range(6, 40, 5):
        box(image, x, 43 + x % 2 * 2, 2, 1, "N")
    marking(image, (19, 37, 15, 16), "qr##")
    oval(image, (3, 2, 15, 14), GREY)
    line(image, [(1, 12), (16, 1)], "l")
    line(image, [(2, 12), (17, 1)], "j")
    oval(image, (5, 9, 32, 30), "nnnaabc", "k")
    limb(image, [(8, 24), (11, 15), (20, 11), (30, 13)], (2, 3.6, 3, 1.4), GREY, ".")
    line(image, [(9, 20), (13, 14), (22, 11)], "p")
    oval(image, (14, 16, 16, 16), "ijlm", "k")
    oval(image, (16, 18, 12, 12), "rD##")
    line(image, [(15, 28), (12, 34), (14, 40), (22, 43)], "l")
    big_eyes(image, (20, 20), None, mood, "q")
    if mood == "worried":
        box(image, 21, 33, 2, 3, "d")
    drop = 4 * is_open + (mood == "glad")
    polygon(image, [(31, 28), (42, 28), (41, 29 + drop), (31, 32)], "8")
    polygon(image, [(30, 30), (43, 29 + drop), (36, 33 + drop // 2), (30, 34)], "o", "k")
    polygon(image, [(31, 28), (33, 22), (39, 23), (46, 29), (38, 29)], "p", "k")
    polygon(image, [(34, 23), (39, 24), (43, 27), (33, 26)], "q")
    oval(image, (22, 40, 8, 7), "jlm", "k")
    line(image, [(25, 41), (25, 43), (27, 43)], "k")


def sprites() -> list[Sprite]:
    embrace = Sprite("thing.clockmaker.embrace", [_embrace(sink) for sink in (0, 1)], 1)
    return [*person("clockmaker", _body, _face, 8), trimmed(embrace)]
