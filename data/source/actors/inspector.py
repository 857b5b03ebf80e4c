"""The inspector is a stork in a red tailcoat and a spiked helmet, with his bill in the air."""

import math
from dataclasses import dataclass

from PIL import Image

from .paint import Picture, blank, box, dot, line, mirrored, outlined, overlay, polar, stamp
from .palette import COLOURS
from .shapes import daze, flushed, limb, marking, oval, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (64, 62), (32, 60)
GROUND = 59
BEAM = (16, 12)


@dataclass(frozen=True)
class Stance:
    feet: tuple[Pixel, Pixel] = ((-2, 0), (2, 0))  # the reach and lift of the far and the near
    dip: int = 0
    head: Pixel = (0, 0)
    bill: int = 14  # degrees above level
    eye: str = "haughty"
    looks_back: bool = False
    helmet: int = 0  # how far it has jumped off his head
    lens: str = "lm#"  # none if he has dropped the lamp


def _leg(image: Picture, hip: Pixel, foot: Pixel, key: str) -> None:
    x, y = hip[0] + foot[0], GROUND - foot[1]
    limb(image, [hip, ((hip[0] + x) / 2 - 1 + foot[1] / 2, (hip[1] + y) / 2), (x, y)], key)
    box(image, x, y - 2, 2, 2, "7")
    line(image, [(x - 1, y), (x + 4, y - (foot[1] > 2) * 2)], key)


def _coat(image: Picture, x: int, y: int) -> None:
    polygon(image, [(x - 6, y - 2), (x - 13, y + 12), (x - 8, y + 10), (x - 7, y + 13),
                    (x + 1, y + 6)], "t")
    line(image, [(x - 7, y + 2), (x - 12, y + 11)], "j")
    oval(image, (x - 7, y - 9, 16, 18), "sttuuv")
    marking(image, (x + 4, y - 10, 7, 9), "67#")
    line(image, [(x - 6, y + 4), (x + 7, y + 4)], "n")
    for dx, dy in ((5, 0), (6, 2), (4, 4), (3, -3)):
        dot(image, x + dx, y + dy, "l")


def _helmet(image: Picture, x: int, y: int) -> None:
    helmet = blank(*FRAME)
    oval(helmet, (x - 5, y - 5, 10, 10), "nnoop")
    helmet.paste((0, 0, 0, 0), (0, max(y, 0), *FRAME))
    line(helmet, [(x - 6, y), (x + 6, y)], "n")
    line(helmet, [(x - 5, y - 1), (x + 4, y - 1)], "j")
    box(helmet, x + 1, y - 3, 2, 2, "l")
    polygon(helmet, [(x - 2, y - 5), (x - 1, y - 10), (x, y - 5)], "u")
    line(helmet, [(x - 1, y - 10), (x - 1, y - 7)], "w")
    overlay(image, helmet, "k")


def _head(x: int, y: int, stance: Stance) -> Picture:
    image = blank(*FRAME)
    tip = polar((x + 4, y + 1), stance.bill, 13)
    polygon(image, [(x + 3, y - 1), (round(tip[0]), round(tip[1])), (x + 3, y + 3)], "j")
    line(image, [(x + 4, y), tip], "l")
    line(image, [(x - 7, y + 1), (x - 4, y)], "q")
    line(image, [(x - 7, y + 3), (x - 4, y + 2)], "q")
    oval(image, (x - 5, y - 4, 10, 9), "qr##")
    if stance.eye == "haughty":
        line(image, [(x, y - 1), (x + 3, y - 1)], "k")
        box(image, x + 2, y, 1, 2, "k")
        line(image, [(x, y + 1), (x, y + 2), (x + 1, y + 3), (x + 3, y + 3)], "j")
    elif stance.eye == "wide":
        oval(image, (x - 1, y - 2, 5, 5), "m", "k")
        box(image, x + 2, y, 1, 2, "k")
    else:
        line(image, [(x, y), (x + 2, y + 2)], "k")
        line(image, [(x, y + 2), (x + 2, y)], "k")
    _helmet(image, x, y - 3 - stance.helmet)
    return image


def _lamp(image: Picture, shoulder: Pixel, lens: str) -> None:
    """It stays level however he bobs, since the beam does."""
    x, y = ANCHOR[0] + 7, ANCHOR[1] - 24
    lamp = blank(*FRAME)
    line(lamp, [(x + 2, y), (x + 2, y - 3)], "j")
    oval(lamp, (x - 3, y + 1, 8, 9), "noop")
    polygon(lamp, [(x + 1, y + 3), (x + 4, y - 1), (x + 4, y + 10), (x + 1, y + 7)], "j")
    oval(lamp, (x + 3, y - 1, 5, 12), lens[0] + lens[1])
    box(lamp, x + 5, y + 2, 2, 6, lens[2])
    overlay(image, lamp, "k")
    arm = blank(*FRAME)
    limb(arm, [shoulder, (shoulder[0] + 2, y - 2), (x - 2, y - 3)], "u", 3)
    line(arm, [(shoulder[0] + 3, y - 1), (x, y - 2)], "t")
    box(arm, x + 1, y - 5, 3, 3, "#")
    overlay(image, arm, "s")


def _stork(stance: Stance) -> Picture:
    image, x, y = blank(*FRAME), 30, 37 + stance.dip
    for hip, foot, key in zip((1, -1), stance.feet, "ij"):
        _leg(image, (x + hip, y + 7), foot, key)
    head_x, head_y = x + 1 + stance.head[0], y - 15 + stance.head[1]
    limb(image, [(x + 1, y - 7), (x + 1, y - 10), (head_x - 2, head_y + 2)], "r", 4)
    _coat(image, x, y)
    box(image, x, y - 10, 6, 2, "n")
    head = _head(head_x, head_y, stance)
    if stance.looks_back:
        head = stamp(blank(*FRAME), mirrored(head), 2 * head_x - FRAME[0])
    stamp(image, head)
    if stance.lens:
        _lamp(image, (x - 3, y - 5), stance.lens)
    box(image, x - 5, y - 7, 6, 2, "l")
    line(image, [(x - 5, y - 5), (x - 5, y - 4)], "j")
    return image


def _strutting(frame: int) -> Picture:
    def foot(lead: float) -> Pixel:
        angle = math.tau * (frame / 8 + lead)
        return round(6 * math.cos(angle)), max(0, round(-7 * math.sin(angle)))
    return outlined(_stork(Stance((foot(0), foot(0.5)), int(frame % 4 == 0),
                                  ((2, 1, -1, 0)[frame % 4], 0))))


def _turning(frame: int) -> Picture:
    """He looks over his shoulder, and lifts a foot for the about-turn."""
    lift = (0, 0, 2, 4, 6, 7)[frame]
    image = _stork(Stance(((0, 0), (lift // 2, lift)), 0, (-min(frame, 2), 0), 0, "wide", True))
    x, y = 16, 6 - frame % 2
    limb(image, [(x, y + 1), (x + 1, y), (x + 3, y), (x + 4, y + 2), (x + 2, y + 4),
                 (x + 2, y + 5)], "l")
    box(image, x + 2, y + 7, 2, 2, "l")
    return outlined(image)


def _whistling(frame: int) -> Picture:
    jump = (3, 4, 1, 0, 0, 0)[frame]
    image = _stork(Stance(((-4, jump), (4, jump)), -jump // 2, (0, -1), -4, "wide",
                          helmet=(3, 5, 4, 2, 3, 2)[frame], lens="uvw"))
    oval(image, (30, 22 - jump // 2, 6, 5), "uvw")
    oval(image, (46, 21 - jump // 2, 6, 5), "pqr#", "k")
    for degrees in (65, 25, -15):
        line(image, [polar((51, 21), degrees, reach + frame % 2 * 2) for reach in (4, 7)], "#")
    box(image, 41, 4, 2, 6, "u")
    box(image, 41, 12, 2, 2, "u")
    return outlined(flushed(image) if frame % 2 else image)


def _flashing(frame: int) -> Picture:
    return outlined(_stork(Stance(((-6, 0), (5, 0)), 2, (3 + frame, 1), -12, "wide", lens="w##")))


def _toppling(frame: int) -> Picture:
    """His helmet flies up, his legs go from under him, and it comes down over his eyes."""
    dip, reach, lift, helmet = ((-3, 5, 5, 4), (0, 10, 12, 10), (7, 13, 12, 18), (13, 15, 7, 22),
                                (11, 15, 3, 14), (13, 15, 0, 4), (14, 15, 2, -5), (13, 15, 0, -4),
                                (13, 15, 0, -4), (13, 15, 0, -4))[frame]
    image = _stork(Stance(((reach - 2, lift + 2), (reach, lift)), dip, (0, 2 * (helmet < 0)),
                          30 if helmet > 0 else -25, "wide" if frame < 3 else "dazed",
                          helmet=helmet, lens=""))
    image.paste((0, 0, 0, 0), (0, GROUND + 1, *FRAME))
    for side, rise in ((-1, 0), (1, 5), (-0.6, 11), (0.7, -6)):
        x, y = 30 + side * (9 + 2 * frame), 28 - rise + (frame - 3) ** 2 / 3
        line(image, [(x, y), (x + 2, y + (-1) ** frame)], "#")
    if helmet < 0:
        daze(image, (31, 25), frame * 2)
    return outlined(image)


def _flying(frame: int) -> Picture:
    """He flies to the left, flat out, with his whistle going."""
    image, x, y = blank(*FRAME), 30, 34
    lift = round(19 * math.cos(math.tau * frame / 6))
    for drop, key in ((1, "i"), (4, "j")):
        limb(image, [(x - 8, y + drop), (x - 18, y + drop + 1), (x - 27, y + 2 * drop)], key)
    polygon(image, [(x - 4, y - 5), (x - 20, y - 4 + frame % 2), (x - 14, y), (x - 4, y + 4)], "t")
    limb(image, [(x + 7, y - 1), (x + 14, y - 4)], "r", 4)
    oval(image, (x - 11, y - 7, 22, 14), "sttuuv")
    line(image, [(x - 4, y - 6), (x - 4, y + 5)], "n")
    stamp(image, _head(x + 15, y - 6, Stance(bill=-8, eye="wide", helmet=frame % 2)))
    wing = blank(*FRAME)
    polygon(wing, [(x + 6, y - 2), (x + 5, y - lift), (x - 14, y - 4 - lift), (x - 6, y)], "#")
    limb(wing, [(x - 13, y - 4 - lift), (x - 7, y - 1 - lift // 3)], "n", 3)
    overlay(image, wing, "k")
    return mirrored(outlined(image))


def _beam(keys: str, opacity: int, frame: int, is_jagged: bool = False) -> Picture:
    """Its edges are firm, to show just what he sees. It is alike both ways, and repeats."""
    width, height = BEAM
    image = Image.new("RGBA", BEAM, (*COLOURS[keys[0]][:3], opacity))
    for top, bottom, key, more in ((0, 1, 0, 120), (height - 1, height, 0, 120), (3, 9, 1, 30),
                                   (5, 7, 2, 55)):
        image.paste((*COLOURS[keys[key]][:3], min(opacity + more, 255)), (0, top, width, bottom))
    if is_jagged:
        line(image, [(x - 3 * frame, 1 + x // 4 % 2 * 9) for x in range(0, 2 * width, 4)], "#")
    return image


def sprites() -> list[Sprite]:
    poses = {
        "idle": ([outlined(_stork(Stance(head=(0, -(bill > 16)), bill=bill)))
                  for bill in (14, 14, 14, 20, 26, 26, 20, 14)], 5, True),
        "walk": ([_strutting(frame) for frame in range(8)], 10, True),
        "turn": ([_turning(frame) for frame in range(6)], 8, False),
        "tell": ([_whistling(frame) for frame in range(6)], 12, True),
        "flash": ([_flashing(frame) for frame in range(2)], 16, True),
        "topple": ([_toppling(frame) for frame in range(10)], 16, False),
    }
    beams = {
        "idle": [_beam("lmm", 175, 0)],
        "tell": [_beam("uvw", opacity, 0) for opacity in (200, 130)],
        "flash": [_beam("uvw", opacity, frame % 3, frame < 4)
                  for frame, opacity in enumerate((255, 255, 200, 140, 80, 40))],
    }
    return ([Sprite(f"thing.inspector.{pose}", frames, fps, loops, ANCHOR)
             for pose, (frames, fps, loops) in poses.items()]
            + [Sprite("thing.flying_inspector.idle", [_flying(frame) for frame in range(6)], 12,
                      True, (32, 46))]
            + [Sprite(f"thing.lamp_beam.{pose}", frames, 20 if pose == "flash" else 12,
                      repeat=(0, 0, *BEAM))
               for pose, frames in beams.items()])
