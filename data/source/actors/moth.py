"""The egg, the caterpillar and the moth are all violet with gold eyes, so they read as one."""

import math

from .paint import Picture, Point, blank, box, dot, light, line, mirrored, outlined, overlay, pick
from .paint import polar, shaded, stamp
from .shapes import flushed, marking, oval, polygon
from .sprite import Sprite

EGG, GRUB, MOTH = (32, 32), (46, 38), (72, 72)
BACK = 24  # the line of the moth's picture that he stands on


def _eye_spot(distance: float) -> str:
    """By how far out it is, where 1 is its rim."""
    return pick("Cklmj", distance) if distance < 1 else ""


def _egg(degrees: float) -> Picture:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    lift = math.hypot(13.5 * cos, 11 * sin) - 15

    def shell(x: float, y: float) -> str:
        y += lift
        u, v = x * cos + y * sin, y * cos - x * sin
        reach = (u / (11 + v * 0.13)) ** 2 + (v / 13.5) ** 2
        if reach > 1:
            return "."
        shine = light(x / 12, y / 13) + 0.22 - 0.3 * reach
        band = abs(v - 2.5 + u * u / 60) < 3.4 + abs((u + 20) % 4 - 2) * 0.7
        speckled = any(math.hypot(u - a, v - b) < 1.3 for a, b in ((-3, -8), (3, -6), (1, 10)))
        spot = _eye_spot(math.hypot(u, v - 2.5) / 4.2)
        stud = "l" if math.hypot(abs(u) - 7.5, v - 1.5) < 1.3 else ""
        return spot or stud or pick("JJLLM" if band or speckled else "LMN77#", shine)

    return outlined(shaded(*EGG, shell))


def _segment(image: Picture, centre: Point, spines: float | None) -> None:
    x, y = round(centre[0]), round(centre[1])
    if spines is not None:
        for lean in (-22, 20):
            tip = polar(centre, spines + lean, 12)
            corners = [polar(centre, spines + lean + side, 5) for side in (-24, 24)] + [tip]
            polygon(image, [(round(a), round(b)) for a, b in corners], "u")
            line(image, [polar(centre, spines + lean, 10), tip], "w")
    oval(image, (x - 5, y - 6, 10, 12), "IJLLM", "I")
    box(image, x - 4, y - 1, 3, 3, "l")
    dot(image, x - 3, y, "k")


def _head(image: Picture, x: int, y: int, is_awake: bool) -> None:
    for lean in (-1, 3):
        line(image, [(x + lean, y - 5), (x + 2 * lean, y - 9)], "j")
        box(image, x + 2 * lean - 1, y - 11, 2, 2, "m")
    oval(image, (x - 6, y - 6, 12, 12), "5677#", "I")
    for dx in (-1, 3):
        if is_awake:
            box(image, x + dx, y - 2, 2, 4, "k")
            dot(image, x + dx, y - 1, "#")
        else:
            line(image, [(x + dx - 1, y + 1), (x + dx + 1, y + 1)], "k")
    if is_awake:
        line(image, [(x, y + 3), (x + 3, y + 3)], "t")


def _crawling(frame: int) -> Picture:
    image = blank(*GRUB)
    for index in range(5):
        hump = max(0.0, math.sin((index / 5 - frame / 8) * 2 * math.pi))
        x, y = 9 + index * 5.5, 29 - 4 * hump
        box(image, round(x) - 1, round(y) + 5, 2, 3, "j")
        _segment(image, (x, y), 120 - index * 9)
    _head(image, 37, 27 + frame // 4, True)
    return outlined(image)


def _snore(image: Picture, x: int, y: int, frame: int) -> Picture:
    x, y = x + frame, y - 2 * frame
    line(image, [(x, y), (x + 3, y), (x, y + 3), (x + 3, y + 3)], "D")
    return image


def _curled(frame: int, bristles: bool) -> Picture:
    image, centre = blank(*GRUB), (22 + bristles * (frame % 2), 25)
    for degrees in (250, 195, 140, 85, 30):
        _segment(image, polar(centre, degrees, 6), degrees if bristles and degrees < 200 else None)
    _head(image, centre[0] + 5, 30, False)
    return outlined(image if bristles else _snore(image, 34, 14, frame))


def _wings(lift: float) -> Picture:
    """The right pair, with the tips raised by that many pixels."""
    def droop(x: float, y: float, share: float) -> tuple[float, float]:
        return x, y + MOTH[1] / 2 - BACK + share * lift * (x / 28) ** 1.4

    def fore(x: float, y: float) -> str:
        if x < 0:
            return "."
        u, v = droop(x, y, 1)
        top, bottom = 2 - 4 * math.sin(u / 20), 7 + 6 * math.sin(u / 11)
        edge = min(bottom - v, 29 - u - max(v, 0) * 0.55 + math.sin(v * 1.6) * 0.6)
        if v < top or edge < 0:
            return "."
        vein = (math.atan2(v - 2, u + 4) * 9) % 2 < 0.4
        return (_eye_spot(math.hypot(u - 18, (v - 4.5) * 1.15) / 4.8)
                or ("N" if v < top + 1.6 else "C" if edge < 1.3 else "I" if edge < 2.8
                    else "J" if vein else pick("JLLMM", u / 27)))

    def hind(x: float, y: float) -> str:
        if x < 0:
            return "."
        u, v = droop(x, y, 0.6)
        reach = math.hypot((u - 9) / 9.5, (v - 12 - u * 0.15) / 6.5)
        tail = 16 < v < 27 and abs(u - 12 - (v - 16) ** 2 / 22) < 2.6 - (v - 16) / 7
        if reach > 1:
            return ("C" if v > 22 else "B") if tail else "."
        return _eye_spot(math.hypot(u - 11, v - 15) / 2.6) or ("B" if reach > 0.8 else "J")

    image = shaded(*MOTH, hind)
    overlay(image, shaded(*MOTH, fore), "k")
    return image


def _moth(lift: float, is_awake: bool) -> Picture:
    image, x = _wings(lift), MOTH[0] // 2
    stamp(image, mirrored(image))
    for ring in range(3, -1, -1):
        oval(image, (x - 5 + ring, BACK + 8 + 3 * ring, 10 - 2 * ring, 6), "jlm" if ring % 2
             else "567", "I")
    oval(image, (x - 8, BACK + 1, 16, 12), "5677#", "I")
    marking(image, (x - 5, BACK + 2, 10, 8), "77#")
    feeler = blank(*MOTH)
    for step in range(8):
        at = (x + 1 + step * (0.7 if is_awake else 1.2), BACK + 1 - step * (1 if is_awake else 0.5))
        line(feeler, [at, (at[0] + (2 if step % 2 and step > 2 else 0), at[1])], "l")
    if is_awake:
        box(feeler, x + 1, BACK + 4, 4, 4, "k")
        dot(feeler, x + 2, BACK + 5, "C")
    else:
        line(feeler, [(x + 1, BACK + 6), (x + 2, BACK + 7), (x + 3, BACK + 7), (x + 4, BACK + 6)],
             "k")
    return outlined(stamp(stamp(image, feeler), mirrored(feeler)))


def _dusted(image: Picture, frame: int) -> Picture:
    """The dust falls once in eight frames, over as much as hurts."""
    dust = blank(*MOTH)
    for mote in range(20):
        fallen = (mote * mote * 5 % 23 + frame * 2.5) % 20
        x, y = MOTH[0] // 2 - 14 + mote * 3 // 2, BACK + 17 + int(fallen)
        if mote % 2 and fallen < 17:
            line(dust, [(x - 1, y), (x + 1, y)], "u")
            line(dust, [(x, y - 1), (x, y + 1)], "u")
        dot(dust, x, y, "w" if mote % 2 else "v")
    return stamp(outlined(dust, "t"), image)


def sprites() -> list[Sprite]:
    egg, grub, moth = (16, 31), (23, 37), (36, BACK + 12)
    rocking = (0, 0, 0, 0, 0, 0, 8, 13, 6, -7, -11, -5, 4, 0)
    beats = (11, 8, 2, -4, -7, -4, 3, 9)
    asleep = _moth(-1, False)
    return [
        Sprite("thing.moth_egg.idle", [_egg(lean) for lean in rocking], 10, anchor=egg),
        Sprite("thing.moth_egg.roll", [_egg(30 * step) for step in range(12)], 12, anchor=egg),
        Sprite("thing.caterpillar.idle", [_crawling(step) for step in range(8)], 12, anchor=grub),
        Sprite("thing.caterpillar.asleep", [_curled(step, False) for step in range(4)], 4,
               anchor=grub),
        Sprite("thing.caterpillar.stir", [_curled(0, True), flushed(_curled(1, True))], 12,
               anchor=grub),
        Sprite("thing.moth.idle", [_dusted(_moth(lift, True), step)
                                   for step, lift in enumerate(beats)], 14, anchor=moth),
        Sprite("thing.moth.asleep", [stamp(outlined(_snore(blank(*MOTH), 58, 14, step)), asleep)
                                     for step in range(4)], 4, anchor=moth),
        Sprite("thing.moth.stir", [_moth(3, True), _moth(-2, True)], 14, anchor=moth),
    ]
