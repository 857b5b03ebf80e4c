"""The tin gardener is an oil can in an apron and a boater, with a key through the top of that."""

from dataclasses import dataclass

from .paint import (Picture, blank, box, clipped, dot, line, outlined, overlay, pick, polar,
                    recoloured, silhouette, stamp)
from .shapes import limb, oval, polygon
from .slab import face, ghost
from .sprite import Sprite

FRAME, ANCHOR = (56, 50), (28, 47)
MIDDLE, GROUND, HAT = 26, 46, 15
# The reach and lift of a foot through one stride.
STRIDE = ((4, 0), (2, 0), (-1, 0), (-4, 0), (-2, 2), (2, 3))


@dataclass(frozen=True)
class Age:
    tin: str
    apron: str
    straw: str
    blades: int
    stoop: int


NEW = Age("opqr#r", "FG", "jlm", 11, 0)
OLD = Age("OPQRSR", "EF", "igh", 16, 2)
RUSTED = Age("ef1221", "ef", "e12", 9, 1)


def _drum(width: int, height: int, ramp: str) -> Picture:
    return face(width, height, lambda x, y: pick(ramp, x / width))


def _key(image: Picture, x: int, y: int, turn: int) -> None:
    width = (7, 5, 2, 5)[turn % 4]
    box(image, x - 1, y - 6, 2, 6, "j")
    for left in (x - width, x):
        oval(image, (left, y - 10, width, 7), "jllm")
        if width > 4:
            box(image, left + width // 2 - 1, y - 8, 2, 2, "i")


def _shears(image: Picture, age: Age, y: int, gape: int, tilt: int, edge: str) -> None:
    shears, pivot = blank(*FRAME), (MIDDLE + 8, y)
    for side in (1, -1):
        degrees = tilt + side * gape
        corners = [pivot, polar(pivot, degrees + side * 38, 4), polar(pivot, degrees, age.blades)]
        polygon(shears, [(round(x), round(y)) for x, y in corners], edge[side > 0])
        limb(shears, [pivot, polar(pivot, degrees, -5)], "g")
    dot(shears, *pivot, "l")
    limb(shears, [(MIDDLE - 3, y - 4), (MIDDLE - 2, y), (MIDDLE + 3, y)], age.tin[3], 3)
    overlay(image, shears, "n")


def _figure(age: Age, step: int | None, gape: int, tilt: int, edge: str) -> Picture:
    """It stands at ease, with its eye shut, if it has no `step`."""
    image, bob = blank(*FRAME), int(step is not None and step % 3 == 0)
    for leg in (0, 1):
        reach, lift = (5 * leg - 3, 0) if step is None else STRIDE[(step + 3 * leg) % 6]
        limb(image, [(MIDDLE - 1, 39), (MIDDLE - 1 + reach, GROUND - 2 - lift)], age.tin[leg + 1])
        box(image, MIDDLE - 2 + reach, GROUND - 2 - lift, 6, 3, age.apron[leg])
    body = stamp(blank(*FRAME), _drum(14, 14, age.tin), MIDDLE - 7, 27 + bob)
    box(body, MIDDLE + 1, 29 + bob, 6, 13, age.apron[1])
    box(body, MIDDLE - 7, 36 + bob, 14, 1, age.apron[0])
    for y in (29, 33, 39):
        dot(body, MIDDLE - 5, y + bob, age.tin[4])
    overlay(image, body, "n")
    x, y = MIDDLE + age.stoop, HAT + bob
    head = stamp(blank(*FRAME), _drum(10, 8, age.tin), x - 5, y + 4)
    line(head, [(x + 5, y + 8), (x + 9, y + 6)], age.tin[3])
    line(head, [(x + 5, y + 9), (x + 9, y + 7)], age.tin[1])
    box(head, x + 1, y + 6 + (step is None), 3, 1 if step is None else 3, "k")
    if step is not None:
        box(head, x + 2, y + 7, 2, 1, "u")
    line(head, [(x - 1, y + 11), (x + 2, y + 10), (x + 5, y + 11)], "n")
    stamp(head, _drum(12, 3, age.straw), x - 6, y)
    box(head, x - 6, y + 2, 12, 1, age.apron[0])
    stamp(head, _drum(18, 2, age.straw), x - 9, y + 3)
    overlay(image, head, "n")
    _shears(image, age, 33 + bob, gape, tilt, edge)
    return image


def _keyed(age: Age, figure: Picture, turn: int, shake: int = 0) -> Picture:
    image = blank(*FRAME)
    _key(image, MIDDLE + age.stoop, HAT + 1, turn)
    return outlined(stamp(blank(*FRAME), stamp(image, figure), shake))


def _living(name: str, age: Age, fps: int) -> list[Sprite]:
    walk = [_keyed(age, _figure(age, step % 6, (30, 16, 3)[step % 3], 0, "uv"), step)
            for step in range(12)]
    still = _figure(age, None, 4, -55, "pq")
    wind = [_keyed(age, _figure(age, None, 14, -25, "vw"), turn, turn % 2) for turn in range(4)]
    return [Sprite(f"thing.{name}.idle", walk, fps, anchor=ANCHOR, lazy=True),
            Sprite(f"thing.{name}.stopped", [_keyed(age, still, 0)], anchor=ANCHOR, lazy=True),
            Sprite(f"thing.{name}.wind", wind, 24, anchor=ANCHOR, lazy=True)]


def _statue() -> Picture:
    """The snow on its hat is what he stands on."""
    image = recoloured(_figure(RUSTED, None, 4, -70, "f1"), "l", "2")
    flakes = face(*FRAME, lambda x, y: "3" if (x * 7 + y * y * 3) % 23 == 0 else ".")
    stamp(image, clipped(flakes, image))
    cap = blank(*FRAME)
    oval(cap, (MIDDLE - 10, HAT - 4, 23, 8), "dr##")
    for x, length in ((-8, 4), (-5, 2), (9, 5)):
        box(cap, MIDDLE + x, HAT + 3, 1, length, "D")
    oval(cap, (MIDDLE - 8, GROUND - 2, 19, 4), "dr#")
    return outlined(stamp(image, cap))


def _rusted() -> list[Sprite]:
    statue = _statue()
    mist = clipped(face(*FRAME, lambda x, y: "h" if (x + y) % 2 == y % 2 == 0 else "."), statue)
    outline = stamp(mist, ghost(silhouette(statue, "h"), "l"))
    anchor = (ANCHOR[0] - 1, ANCHOR[1])
    return [Sprite(f"thing.rusted_gardener.{pose}", frames, 12, anchor=anchor, lazy=True)
            for pose, frames in (("idle", [outline]), ("stopped", [statue]),
                                 ("wind", [statue, outline]))]


def sprites() -> list[Sprite]:
    return [*_living("tin_gardener", NEW, 20), *_living("old_gardener", OLD, 12), *_rusted()]
