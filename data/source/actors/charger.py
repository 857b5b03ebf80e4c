"""The charger is a ram with a red fleece, as round as a spring, and a great golden horn."""

import math
from collections.abc import Sequence

from .paint import Picture, ball, blank, box, dot, line, outlined, overlay, pick, polar, tube
from .shapes import daze, flushed, lay, limb, marking, oval, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (58, 42), (29, 40)
GROUND = 39
STANDING = ((0, 0),) * 4
# Each hoof's reach and lift: far hind, far fore, near hind and near fore.
GALLOP = (((-6, 3), (7, 4), (-7, 4), (6, 2)), ((-4, 4), (3, 0), (-5, 5), (1, 0)),
          ((1, 3), (-2, 0), (0, 4), (-4, 2)), ((4, 1), (-3, 3), (5, 2), (-4, 4)),
          ((0, 0), (2, 4), (1, 0), (1, 5)), ((-4, 0), (6, 5), (-4, 1), (5, 5)))


def _leg(image: Picture, hip: Pixel, hoof: Pixel, keys: str) -> None:
    x, y = hip[0] + hoof[0], GROUND - hoof[1]
    limb(image, [hip, (hip[0] + hoof[0] * 0.7, (hip[1] + y) / 2), (x, y - 1)], keys[0], 3)
    box(image, x, y - 1, 4, 2, keys[1])


def _fleece(image: Picture, x: int, y: int) -> None:
    for degrees in range(0, 360, 36):
        dx, dy = polar((0, 0), degrees, 1)
        oval(image, (round(x + dx * 10) - 4, round(y + dy * 5.5) - 4, 8, 8),
             "tuuvw" if dy < 0 else "sttu")
    oval(image, (x - 12, y - 7, 24, 14), "ttuuuv")
    for dx, dy in ((-8, -2), (-3, -4), (-4, 2), (2, -1), (3, 4), (-9, 3)):
        line(image, [(x + dx - 1, y + dy), (x + dx, y + dy + 1), (x + dx + 1, y + dy + 1),
                     (x + dx + 2, y + dy)], "t")
        dot(image, x + dx + 1, y + dy - 1, "v")


def _horn(image: Picture, x: int, y: int) -> None:
    """It curls back from the brow, and round under the ear."""
    horn = blank(*FRAME)
    spine = [(*polar((x, y), 40 + step * 9, 5.6 - step * 0.085), 2.7 - step * 0.036)
             for step in range(44)]
    tube(horn, spine,
         lambda along, light: pick("ijllm", light - 0.25 * (int(along * 16) % 2) + 0.2))
    overlay(image, horn, "k")


def _head(image: Picture, x: int, y: int, droop: int, eye: str) -> None:
    oval(image, (x - 6, y - 6, 13, 12), "IJJLL", "k")
    oval(image, (x + 2, y - 2 + droop, 9, 8), "JJLLM")
    marking(image, (x + 7, y - 1 + droop, 5, 7), "567")
    dot(image, x + 9, y + 1 + droop, "k")
    line(image, [(x + 6, y + 4 + droop), (x + 9, y + 4 + droop)], "k")
    lay(image, ball(7, 5, "uuvw"), x - 2, y - 8, "s")
    _horn(image, x - 5, y - 2)
    if eye == "dazed":
        line(image, [(x + 2, y - 3), (x + 4, y - 1)], "#")
        line(image, [(x + 2, y - 1), (x + 4, y - 3)], "#")
        box(image, x + 6, y + 5 + droop, 2, 3, "v")
        return
    box(image, x + 2, y - 3, 3, 3, "#" if eye == "calm" else "m")
    box(image, x + 4, y - 2, 1, 2, "k")
    line(image, [(x + 1, y - 4), (x + 5, y - 3 - (eye == "calm"))], "k")


def _ram(hooves: Sequence[Pixel], lean: int, dip: int, head: Pixel, eye: str,
         droop: int = 0) -> Picture:
    image, x, y = blank(*FRAME), 24 + lean, 25 + dip
    for hip, hoof in zip((-5, 8), hooves):
        _leg(image, (x + hip, y + 6), hoof, "I5")
    polygon(image, [(x - 13, y - 4), (x - 17, y - 7 + dip % 2), (x - 17, y - 3), (x - 13, y)], "v")
    for hip, hoof in zip((-9, 4), hooves[2:]):
        _leg(image, (x + hip, y + 6), hoof, "L7")
    _fleece(image, x, y)
    _head(image, x + head[0], y + head[1], droop, eye)
    return image


def _puffs(image: Picture, places: Sequence[tuple[int, int, int]]) -> Picture:
    for x, y, size in places:
        oval(image, (x, y, size, size), "67#")
    return image


def _pawing(frame: int) -> Picture:
    paw = ((5, 4), (4, 1), (0, 0), (-5, 2))[frame]
    image = _ram(((-2, 0), (1, 0), (-2, 0), paw), -2, frame % 2, (13, 2), "angry", 2)
    _puffs(image, [(47 + frame, 31 + frame // 2, 3 + frame % 3), (20 - 4 * frame, 35 - frame, 4)])
    return outlined(flushed(image) if frame % 2 else image)


def _charging(frame: int) -> Picture:
    image = _ram(GALLOP[frame], 1, (-2, 0, -1, -1, 0, -2)[frame], (13, 2), "angry", 3)
    image = outlined(image)
    for index, y in enumerate((20, 26, 31)):
        x = (frame * 2 + index * 3) % 5
        line(image, [(x, y), (x + 4, y)], "w")
    return image


def _dazed(frame: int) -> Picture:
    sway = (0, 1, 0, -1)[frame]
    image = _ram(((-7, 0), (6, 0), (-6, 0), (7, 0)), -4, 4, (11 + sway, -2 + frame % 2), "dazed", 1)
    daze(image, (31, 13), frame)
    return outlined(image)


def _trotting(frame: int) -> Picture:
    def hoof(lead: float) -> Pixel:
        angle = math.tau * (frame / 6 + lead)
        return round(3 * math.cos(angle)), max(0, round(-3 * math.sin(angle)))
    hooves = [hoof(lead) for lead in (0, 0.5, 0.5, 0)]
    return outlined(_ram(hooves, 0, -(frame % 3 == 1), (12, -6), "calm"))


def sprites() -> list[Sprite]:
    grazing = ((-4, 0), (-4, 1), (-4, 0), (-4, 1), (-4, 0), (-1, 1), (4, 2), (5, 3), (4, 2), (5, 3),
               (0, 1), (-5, 0))
    poses = {
        "idle": ([outlined(_ram(STANDING, 0, index // 3 % 2, (12, y), "calm", droop))
                  for index, (y, droop) in enumerate(grazing)], 6),
        "tell": ([_pawing(frame) for frame in range(4)], 12),
        "charge": ([_charging(frame) for frame in range(6)], 24),
        "skid": ([outlined(_puffs(_ram(((4, 0), (7, 0), (5, 0), (8, 0)), -3, 2, (10, -8 + frame),
                                       "calm", -1), [(41 + 2 * frame, 34 - frame, 5 - frame)]))
                  for frame in range(3)], 12),
        "dazed": ([_dazed(frame) for frame in range(4)], 8),
        "trot": ([_trotting(frame) for frame in range(6)], 14),
    }
    return [Sprite(f"thing.charger.{pose}", frames, fps, anchor=ANCHOR)
            for pose, (frames, fps) in poses.items()]
