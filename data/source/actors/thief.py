"""The thief is a raccoon that holds its loot over its head. It is harmless, so it has no red."""

import math

from .paint import Picture, blank, box, dot, line, outlined, pick, tube
from .shapes import limb, marking, oval, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (44, 34), (24, 32)
GROUND = 31


def _tail(image: Picture, root: Pixel, rise: float, wag: float) -> None:
    spine = [(root[0] - step * 0.62, root[1] - rise * (step / 22) ** 2 + wag * math.sin(step / 5),
              1.8 + 1.9 * math.sin(step / 8.4)) for step in range(23)]
    tube(image, spine,
         lambda along, light: pick("noo" if int(along * 6) % 2 else "pqrr", light))


def _head(image: Picture, x: int, y: int, mood: str) -> None:
    for ear in (-5, 3):
        polygon(image, [(x + ear - 1, y - 3), (x + ear, y - 8), (x + ear + 4, y - 4)], "r")
        line(image, [(x + ear + 1, y - 6), (x + ear + 1, y - 4)], "o")
    polygon(image, [(x - 9, y + 2), (x - 5, y - 2), (x - 3, y + 4)], "r")
    oval(image, (x - 7, y - 5, 15, 11), "pqqrr")
    marking(image, (x - 7, y - 2, 16, 5), "n")
    oval(image, (x + 1, y + 1, 9, 4), "r##")
    box(image, x + 8, y + 1, 2, 2, "k")
    for eye in (-2, 4):
        box(image, x + eye, y - 1 - (mood == "scared"), 3, 2 + (mood == "scared"), "#")
        dot(image, x + eye + {"sly": 2, "back": 0, "scared": 1}[mood], y - (mood == "scared"), "k")
    if mood == "scared":
        box(image, x + 3, y + 4, 2, 2, "k")
    else:
        line(image, [(x, y + 3), (x + 2, y + 4), (x + 5, y + 4)], "k")


def _thief(feet: tuple[Pixel, Pixel], dip: int, lean: int, tail: tuple[float, float],
           mood: str) -> Picture:
    image, top = blank(*FRAME), 19 + dip
    _tail(image, (20, min(top + 7, 28)), *tail)
    limb(image, [(27, top + 3), (31 + lean, top - 3), (28, top - 11)], "o")
    for hip, (reach, lift), key in zip((25, 21), feet, "op"):
        limb(image, [(hip, top + 8), (hip + reach, GROUND - lift)], key)
        box(image, hip + reach, GROUND - lift - 1, 4, 2, "o")
    oval(image, (19, top, 11, 11 - max(dip, 0) // 2), "ABBC", "k")
    for stripe in (4, 7):
        line(image, [(20, top + stripe), (28, top + stripe)], "D")
    _head(image, 25 + lean, top - 3, mood)
    limb(image, [(20, top + 3), (16, top - 2), (17, top - 8), (19, top - 11)], "p")
    for x in (18, 27):
        box(image, x, top - 12, 3, 2, "r")
    return outlined(image)


def _running(frame: int) -> Picture:
    def foot(lead: float) -> Pixel:
        angle = math.tau * (frame / 6 + lead)
        return round(5.5 * math.cos(angle)), max(0, round(1 - 3 * math.sin(angle)))
    return _thief((foot(0), foot(0.5)), -(frame % 3 == 0), 2, (2, 1.5 * math.cos(frame)), "back")


def _sack() -> Picture:
    image = blank(18, 18)
    polygon(image, [(6, 1), (12, 1), (9, 6)], "h")
    oval(image, (2, 5, 14, 12), "fgghh")
    line(image, [(7, 5), (11, 5)], "e")
    oval(image, (7, 9, 5, 5), "jlm", "f")
    return outlined(image)


def sprites() -> list[Sprite]:
    jig = ((0, 0, 0), (3, 0, -1), (2, 0, 0), (0, 0, 1), (0, 3, -1), (0, 2, 0))
    poses = {
        "idle": ([_thief(((left, left), (-right, right)), dip, 0, (9 + left - right, 0.6), "sly")
                  for left, right, dip in jig], 9),
        "run": ([_running(frame) for frame in range(6)], 22),
        "hop": ([_thief(((5, 5), (-5, 4)), -1, 1, (-2, 1), "sly")], 10),
        "cower": ([_thief(((1, 0), (-1, 0)), 5, shake, (3, shake), "scared") for shake in (-1, 0)],
                  16),
    }
    return [*(Sprite(f"thing.thief.{pose}", frames, fps, anchor=ANCHOR)
              for pose, (frames, fps) in poses.items()),
            Sprite("thing.loot.idle", [_sack()], anchor=(9, 17))]
