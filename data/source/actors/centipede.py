"""The centipede is a string of red domes on golden legs, drawn a piece at a time."""

import math
from collections.abc import Callable

from .paint import Picture, blank, box, dot, flipped, line, outlined, turned
from .shapes import limb, marking, oval, polygon
from .sprite import Sprite

SIZE, ANCHOR, FRAMES = 32, (16, 22), 6


def _wave(frame: int, lead: float = 0) -> float:
    return math.sin(math.tau * (frame / FRAMES + lead))


def _segment(frame: int, climbs: bool, width: int = 12) -> Picture:
    """A climbing one is seen from above, with legs on both sides."""
    image, bob = blank(SIZE, SIZE), round(0.7 * _wave(frame))
    for lead, key in ((0.5, "j"), (0, "l")):
        reach, lift = 2.5 * _wave(frame, lead), _wave(frame, lead + 0.25) > 0.3
        line(image, [(16, 15), (15 + reach / 2, 18), (16 + reach, 21 - lift + 2 * climbs)], key)
        if climbs:
            line(image, [(16, 14), (15 - reach / 2, 10), (16 - reach, 7 + lift)], key)
    top = 10 if climbs else 6 + bob
    oval(image, (16 - width // 2, top, width, 11), "stuuv")
    if not climbs:
        marking(image, (9, top + 9, 14, 5), "J")
    line(image, [(15, top + 2), (17, top + 2)], "w")
    dot(image, 16, top + 5, "l")
    return image


def _tail(frame: int, climbs: bool) -> Picture:
    image = _segment(frame, climbs, 10)
    for rise in (-5, 1):
        limb(image, [(11, 14), (7, 13 + rise / 2), (3, 13 + rise + 1.5 * _wave(frame))], "l")
    return image


def _head(frame: int, climbs: bool) -> Picture:
    image, gape = _segment(frame, climbs), frame // 2 % 3
    for root, key in ((19, "j"), (16, "l")):
        sway = 1.5 * _wave(frame, root / 7)
        line(image, [(root, 8), (root + 2, 3), (root + 6 + sway, 1), (root + 8 + sway, 3)], key)
    polygon(image, [(22, 13), (27, 12 - gape), (30, 16 - gape), (26, 14 - gape), (22, 16)], "7")
    polygon(image, [(21, 17), (26, 18 + gape // 2), (29, 17 + gape), (27, 20), (21, 19)], "6")
    oval(image, (10, 5, 15, 14), "ttuuv", "s")
    for x in (16, 21):
        box(image, x, 10, 3, 4, "#")
        box(image, x + 1, 11, 2, 2, "k")
    line(image, [(15, 8), (19, 10), (20, 10), (23, 9)], "k")
    line(image, [(18, 16), (23, 16)], "s")
    return image


def sprites() -> list[Sprite]:
    pieces: dict[str, Callable[[int, bool], Picture]] = {
        "centipede": _head, "centipede_segment": _segment, "centipede_tail": _tail}
    found = []
    for name, draw in pieces.items():
        rising = [turned(outlined(draw(frame, True)), 1) for frame in range(FRAMES)]
        poses = {"idle": [outlined(draw(frame, False)) for frame in range(FRAMES)],
                 "rise": rising, "sink": [flipped(frame) for frame in rising]}
        found += [Sprite(f"thing.{name}.{pose}", frames, 16, anchor=ANCHOR)
                  for pose, frames in poses.items()]
    return found
