"""The shade is a wolf of violet smoke, with no hind legs and no straight edge.

Its pale rim shows it against a solid shadow. Its eyes are red only while it is about to bite.
"""

import math
from typing import NamedTuple

from .paint import Picture, Point, blank, box, dot, line, outlined, pick, polar, recoloured, tube
from .shapes import limb, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (68, 48), (44, 40)
FRAMES = 6


class Prowl(NamedTuple):
    head: Pixel = (50, 22)
    tilt: int = 0  # of its muzzle, in degrees
    gape: int = 0
    tail: int = 24  # its length
    arch: int = 0
    stride: int = 0
    paws: int = 0  # how far ahead they are
    eye: str = "#"


def _spike(image: Picture, corners: list[Point], key: str) -> None:
    polygon(image, [(round(x), round(y)) for x, y in corners], key)


def _body(image: Picture, pose: Prowl, phase: float) -> None:
    spine = []
    for step in range(24):
        back = step / 23
        y = 27 - pose.arch * math.sin(back * math.pi) + 4 * back * math.sin(back * 7 - phase)
        spine.append((43 - back * (pose.tail + 8), y, 7 - 6 * back ** 0.9))
    for index, (x, y, radius) in enumerate(spine[:21:4]):
        lick = 4 + 2 * math.sin(phase - index * 1.7)
        _spike(image, [(x + 3, y - radius + 2), (x - 5, y - radius - lick), (x - 3, y)], "J")
        _spike(image, [(x, y + radius - 2), (x - 7, y + radius + 6 - lick), (x - 4, y)], "I")
    for side, key in ((-1, "J"), (1, "I")):
        paw = 44 + pose.paws + side * (2 + pose.stride * math.sin(phase))
        limb(image, [(42, 30), ((paw + 40) / 2, 35), (paw, 39 - pose.paws / 3),
                     (paw + 2, 39 - pose.paws / 3)], key)
    neck = [(43 + (pose.head[0] - 43) * i / 4, 27 + (pose.head[1] - 27) * i / 4, 5.0)
            for i in range(4, 0, -1)]
    tube(image, neck + spine,
         lambda along, lit: pick("kIIJ", lit + 0.3 * math.sin(along * 26 - phase + lit * 7)))


def _head(image: Picture, pose: Prowl) -> None:
    def at(degrees: float, length: float) -> Point:
        return polar(pose.head, pose.tilt + degrees, length)

    for lean, key in ((0, "J"), (32, "I")):
        _spike(image, [at(55 + lean, 4), at(98 + lean, 12), at(130 + lean, 4)], key)
    if pose.gape:
        _spike(image, [at(0, 0), at(0, 10), at(-12 - pose.gape, 10)],
               "t" if pose.eye != "#" else "k")
    _spike(image, [at(-20, 1), at(-14 - pose.gape, 11), at(-26 - pose.gape, 10), at(-110, 5)], "I")
    _spike(image, [at(80, 4), at(22, 6), at(8, 13), at(-3, 12), at(-90, 1)], "I")
    for reach in (6, 9) if pose.gape else ():
        line(image, [at(-6, reach), at(-16, reach)], "#")
    x, y = (round(value) for value in at(50, 2.5))
    box(image, x - 1, y, 4, 2, pose.eye)
    box(image, x - 2, y - 1, 3, 1, pose.eye)
    dot(image, x + 1, y, "#")


def _wolf(pose: Prowl, frame: int) -> Picture:
    image = blank(*FRAME)
    _body(image, pose, frame * 2 * math.pi / FRAMES)
    _head(image, pose)
    image = outlined(outlined(image, "L" if pose.eye == "#" else "v"), "I")
    for wisp in range(5):
        age = (frame + wisp * 5) % FRAMES
        size = 2 if age < 3 else 1
        box(image, 38 - wisp * pose.tail // 4 - age, 15 + wisp - age * 2 + wisp % 2 * 3, size, size,
            "M" if wisp % 2 else "L")
    return image


def _thinned(image: Picture, share: float) -> Picture:
    """With that share of it blown away in streaks, from the tail forwards."""
    for y in range(image.height):
        for x in range(image.width):
            if (math.sin(y * 1.9 + x * 0.35) + 1) * 0.3 + x / image.width * 0.45 < share:
                dot(image, x, y, ".")
    return image


def sprites() -> list[Sprite]:
    def loop(pose: Prowl) -> list[Picture]:
        return [_wolf(pose, frame) for frame in range(FRAMES)]

    crouching = loop(Prowl((47, 28), -5, 24, 17, 7, paws=6, eye="u"))
    fading = [_thinned(image, 0.2 + frame * 0.15) for frame, image in enumerate(loop(Prowl()))]
    poses = {
        "idle": (loop(Prowl()), 7),
        "howl": (loop(Prowl((48, 17), 55, 18, 20)), 14),
        "hunt": (loop(Prowl((51, 24), -5, 10, 27, stride=6)), 14),
        "tell": ([recoloured(image, "v", "w") if frame % 2 else image
                  for frame, image in enumerate(crouching)], 16),
        "lunge": (loop(Prowl((51, 25), 14, 42, 28, paws=11, eye="u")), 20),
        "spent": ([_thinned(image, 0.28) for image in loop(Prowl((49, 28), -25, 14, 20))], 10),
        "slink": (loop(Prowl((50, 29), -18, 0, 22, 2, stride=3)), 8),
        "fade": (fading, 15),
        "form": (fading[::-1], 15),
    }
    return [Sprite(f"thing.shade.{pose}", frames, fps, pose not in ("fade", "form"), ANCHOR)
            for pose, (frames, fps) in poses.items()]
