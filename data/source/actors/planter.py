"""One plant at three ages: a cutting in a pot, a clipped bush, and topiary under snow."""

import random
import re
from pathlib import Path

from PIL import ImageChops, ImageDraw

from .paint import (Picture, Point, ball, blank, box, clipped, dot, inked, line, outlined, polar,
                    recoloured, stamp)
from .palette import COLOURS
from .shapes import oval, polygon
from .slab import DEPTH, SHEAR, bevelled, face, slab, slab_sprite
from .sprite import Sprite

TILE, MARGIN = 16, 3
# The simulation's own outlines, so that he stands on just what is drawn.
OUTLINES = Path(__file__).resolve().parents[3] / "src/sim/things/kinds/planter_topiary.c"
# In tiles, facing right: the eye, and ovals (x, y, width, height) that are clipped in relief.
EYES = {"elephant": (5.4, 3.8), "peacock": (5.7, 4.5)}
RELIEFS: dict[str, list[tuple[float, ...]]] = {"elephant": [(4, 3.2, 1.7, 2.5)],
                                               "peacock": [(4.1, 2, 2.4, 1.3)]}
# A tusk and a beak.
HORNS = {"elephant": ((5.1, 2.9), (5.2, 2.4), (6, 2.3), (6.7, 2.8), (6, 2.7)),
         "peacock": ((6.2, 4.7), (6.1, 4), (7, 4.2))}
PLUMES = ((0.7, 4), (0.9, 5.6), (1.8, 6.2), (2.8, 5.6), (1.8, 4.6), (2.7, 3.8), (1.5, 2.9))


def _leaves(width: int, height: int, ramp: str) -> Picture:
    """Rows of sprigs, each lit from the top right."""
    chance, image = random.Random(width * height), face(width, height, lambda x, y: ramp[1])
    for y in range(-2, height, 4):
        for x in range(y % 8 // 2 - 4, width, 5):
            left, top = x + chance.randrange(3), y + chance.randrange(2)
            line(image, [(left, top + 2), (left + 1, top + 3), (left + 2, top + 3)], ramp[0])
            line(image, [(left + 1, top), (left + 2, top), (left + 3, top + 1)], ramp[2])
            if chance.random() < 0.25:
                dot(image, left + 2, top, ramp[3])
    return image


def _fringe(width: int, height: int) -> Picture:
    return face(width, height, lambda x, y: "k" if y < 2 + x * x // 3 % (height - 1) else ".")


def _castor(turn: int) -> Picture:
    image = ball(5, 5, "jlm")
    line(image, [polar((2, 2), -45 * turn, 2), polar((2, 2), -45 * turn, -2)], "i")
    return inked(image)


def _pot(turn: int, lean: int) -> Picture:
    image = blank(30, 38)
    top = (15 + lean, 9)
    line(image, [(15, 19), (15 + lean // 2, 13), top], "F")
    for dx, dy in ((-7, 2), (1, 0), (-3, -6)):
        oval(image, (top[0] + dx, top[1] + dy, 7, 5), "FGGH")
    polygon(image, [(7, 20), (22, 20), (20, 30), (9, 30)], "2")
    polygon(image, [(7, 20), (10, 20), (11, 30), (9, 30)], "1")
    line(image, [(19, 22), (18, 28)], "3")
    stamp(image, bevelled(face(18, 4, lambda x, y: "3"), "4", "1"), 6, 17)
    box(image, 6, 29, 18, 3, "B")
    image = outlined(image)
    for x in (5, 18):
        stamp(image, _castor(turn), x, 30)
    return image


def _bush(turn: int) -> Picture:
    front, side = _leaves(32, 48, "EFG3"), _leaves(SHEAR, 48, "aEEF")
    stamp(front, bevelled(face(32, 10, lambda x, y: "A" if x % 8 == 7 else "B"), "C", "A"), 0, 38)
    box(front, 0, 37, 32, 1, "a")
    stamp(front, clipped(_leaves(32, 6, "ijl4"), _fringe(32, 6)))
    box(side, 0, 38, SHEAR, 10, "A")
    image = slab(front, _leaves(32, DEPTH, "jl4m"), side)
    image = stamp(blank(image.width + 2, image.height + 2), image, 1, 1)
    for x in (11, 34):
        stamp(image, _castor(turn), x, image.height - 7)
    return image


def _outlines() -> dict[str, list[Point]]:
    tables = re.findall(r"const Vec (\w+)\[\] = (.*?);", OUTLINES.read_text("utf-8"), re.DOTALL)
    return {name.lower(): [(float(x), float(y))
                           for x, y in re.findall(r"([\d.]+),\s+([\d.]+)}", corners)]
            for name, corners in tables}


def _moved(image: Picture, x: int, y: int) -> Picture:
    return stamp(blank(*image.size), image, x, y)


def _without(image: Picture, hole: Picture) -> Picture:
    result = image.copy()
    result.paste((0, 0, 0, 0), mask=ImageChops.darker(image.getchannel("A"), hole.getchannel("A")))
    return result


def _extruded(front: Picture) -> Picture:
    """Snow lies on every face that looks up, and hangs a little over the front."""
    size = front.size
    drips = face(*size, lambda x, y: "#" if x * x // 3 % 7 < 4 else ".")
    tops = _without(front, _moved(front, 0, 2))
    layer = clipped(_leaves(*size, "naEE"), front)
    image = blank(*size)
    for depth in range(DEPTH, 0, -1):
        snow = face(*size, lambda x, y: "r" if depth > 12 else "#")
        stamp(image, stamp(layer.copy(), clipped(snow, tops)), -(depth // 2), -depth)
    stamp(image, front)
    lip = stamp(_moved(tops, 0, 1), clipped(_moved(tops, 0, 3), drips))
    stamp(image, clipped(clipped(face(*size, lambda x, y: "d"), _moved(lip, 0, 1)), front))
    stamp(image, clipped(clipped(face(*size, lambda x, y: "r"), stamp(lip, tops)), front))
    return outlined(image)


def _topiary(name: str, corners: list[Point], facing: str) -> Sprite:
    width, height = (round(TILE * max(axis)) for axis in zip(*corners))
    size = (width + SHEAR + 2 * MARGIN, height + DEPTH + 2 * MARGIN)
    floor = size[1] - MARGIN

    def at(x: float, y: float) -> tuple[int, int]:
        along = x * TILE if facing == "right" else width - x * TILE
        return round(MARGIN + SHEAR + along), round(floor - y * TILE)

    shape = blank(*size)
    ImageDraw.Draw(shape).polygon([at(*corner) for corner in corners], fill=COLOURS["k"])
    front = _leaves(*size, "aEFG")
    for x, y, wide, tall in RELIEFS.get(name, ()):
        left, top = at(x, y)
        relief = ball(round(wide * TILE), round(tall * TILE), "k")
        relief = inked(clipped(_leaves(*relief.size, "EFGH"), relief), "a")
        stamp(front, relief, left - relief.width // 2, top - relief.height // 2)
    for plume in PLUMES if name == "peacock" else ():
        left, top = at(*plume)
        for radius, ramp in ((5, "jl"), (4, "BC"), (2, "ab")):
            oval(front, (left - radius, top - radius, 2 * radius, 2 * radius), ramp)
    if name in EYES:
        left, top = at(*EYES[name])
        stamp(front, inked(ball(4, 4, "r#")), left - 3, top - 3)
        box(front, left - 1, top - 1, 2, 2, "k")
    if name in HORNS:
        polygon(front, [at(*corner) for corner in HORNS[name]], "7" if name == "elephant" else "l")
    box(front, 0, floor - 7, size[0], 8, "A")
    box(front, 0, floor - 7, size[0], 1, "B")
    stamp(front, recoloured(_without(shape, _moved(shape, -1, 0)), "k", "G"))
    image = _extruded(clipped(front, shape))
    for x, y in corners:
        if y == 0:
            left = at(x, y)[0]
            is_left_end = shape.getpixel((left - 4, floor - 2)) == COLOURS["."]
            stamp(image, _castor(0), left + (1 if is_left_end else -7), floor - 5)
    anchor = (MARGIN + SHEAR // 2 + width // 2, floor - DEPTH // 2)
    return Sprite(f"thing.topiary.{name}_{facing}", [image], anchor=anchor, lazy=True)


def sprites() -> list[Sprite]:
    swaying = [_pot(0, lean) for lean in (0, 1, 1, 0, -1, -1)]
    rolling = [_pot(turn, -2 - turn % 2) for turn in range(4)]
    return [Sprite("thing.planter.idle", swaying, 5, anchor=(15, 36), lazy=True),
            Sprite("thing.planter.roll", rolling, 20, anchor=(15, 36), lazy=True),
            slab_sprite("bush.idle", [_bush(0)], (32, 48)),
            slab_sprite("bush.roll", [_bush(turn) for turn in range(4)], (32, 48), 20),
            *(_topiary(name, corners, facing) for name, corners in _outlines().items()
              for facing in ("left", "right"))]
