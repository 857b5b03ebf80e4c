"""The terrier is all beard and ears, in a quilted red coat as plump as a cushion."""

from collections.abc import Sequence

from .paint import Picture, blank, box, clipped, dot, line, outlined, overlay, polar, stamp
from .shapes import flushed, limb, oval, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (44, 32), (22, 30)
GROUND = 29
# The reach and lift of its hind paws and of its fore paws.
Paws = tuple[Pixel, Pixel]
STANDING = ((0, 0), (0, 0))
SCAMPER = (((-5, 3), (5, 3)), ((-3, 3), (2, 0)), ((3, 1), (-3, 1)), ((0, 0), (3, 3)))


def _coat(image: Picture, x: int, y: int, squash: int) -> None:
    coat, checks = blank(*FRAME), blank(*FRAME)
    oval(coat, (x - 8 - squash, y - 7 + squash, 15 + 2 * squash, 10 - squash), "ttuuv")
    for dx in (-5, -1, 3):
        line(checks, [(x + dx, y - 8), (x + dx, y + 3)], "t")
    line(checks, [(x - 12, y - 3), (x + 12, y - 3)], "v")
    box(checks, x - 12, y + 1, 24, 2, "l")
    overlay(image, stamp(coat, clipped(checks, coat)), "s")


def _head(image: Picture, x: int, y: int, gape: int, mood: str) -> None:
    head = blank(*FRAME)
    sweep = 3 if mood in ("cross", "squashed") else 0
    for dx, key in ((1, "q"), (-3, "#")):
        polygon(head, [(x + dx - 1, y - 3), (x + dx - sweep, y - 9 + sweep), (x + dx + 3, y - 3)],
                key)
    line(head, [(x - 2 - sweep // 2, y - 6 + sweep // 2), (x - 2, y - 4)], "v")
    oval(head, (x - 4, y - 4, 9, 9), "qr##")
    polygon(head, [(x + 2, y + 1), (x + 8, y + 1 + gape), (x + 8, y + 5 + gape),
                   (x + 6, y + 4 + gape), (x + 5, y + 6 + gape // 2), (x + 1, y + 4)], "r")
    if gape:
        polygon(head, [(x + 2, y + 2), (x + 8, y), (x + 8, y + 1 + gape)], "s")
        dot(head, x + 7, y + 2, "#")
    box(head, x + 3, y - 1 - gape // 3, 6, 3, "#")
    box(head, x + 8, y - 2 - gape // 3, 2, 2, "n")
    if mood == "squashed":
        line(head, [(x, y - 2), (x + 2, y - 1), (x, y)], "k")
    else:
        box(head, x + 1, y - 2, 2, 2, "k")
        line(head, [(x, y - 4), (x + 3, y - 3 - (mood != "cross"))], "p")
    if mood == "puffed":
        box(head, x + 6, y + 3, 2, 3 + gape, "v")
    overlay(image, head, "o")


def _dog(paws: Paws, dip: int, head: Pixel, wag: int, gape: int = 0, mood: str = "keen") -> Picture:
    image, x, y = blank(*FRAME), 19, 22 + dip
    limb(image, [(x - 8, y - 2), (x - 10, y - 5), (x - 10 + wag, y - 9)], "#")
    for beside, key in ((2, "p"), (0, "r")):
        for hip, (reach, lift) in zip((-7, 3), paws):
            limb(image, [(x + hip + beside, y + 2), (x + hip + beside + reach, GROUND - lift)],
                 key, 3)
    oval(image, (x - 9, y - 4, 18, 9), "qr#")
    _coat(image, x, y, max(dip - 1, 0) if mood == "squashed" else 0)
    _head(image, x + 8 + head[0], y - 4 + head[1], gape, mood)
    return image


def _yapping(frame: int) -> Picture:
    """Two yaps to a loop, each of which lifts it off its paws."""
    lift, gape = ((0, 0), (0, 0), (0, 0), (3, 4), (2, 3), (0, 0), (2, 4), (1, 2), (0, 0), (0, 0),
                  (0, 0), (0, 0))[frame]
    image = _dog(((0, lift // 2), (1, lift)), -lift, (0, -(gape > 0)), (-2, 2)[frame % 2], gape)
    for degrees in (45, 5, -35) if gape > 2 else ():
        line(image, [polar((36, 15), degrees, reach) for reach in (4, 6)], "m")
    return outlined(image)


def _crouching(frame: int) -> Picture:
    image = _dog(((-1, 0), (5, 0)), 1, (frame % 2 - 1, 4), (-2, 2)[frame % 2], 1, "cross")
    box(image, 27, 2, 2, 5, "u")
    box(image, 27, 9, 2, 2, "u")
    return outlined(flushed(image) if frame % 2 else image)


def _pouncing(frame: int) -> Picture:
    image = outlined(_dog(((-6, 4), (7, 4)), -2, (2, 2), -4, 4 - 3 * frame, "cross"))
    for y in (18, 22):
        line(image, [(frame * 2, y), (frame * 2 + 3, y)], "w")
    return image


def _inked(frames: Sequence[Picture]) -> list[Picture]:
    return [outlined(frame) for frame in frames]


def sprites() -> list[Sprite]:
    poses = {
        "idle": (_inked([_dog(STANDING, 0, (0, sniff), (-1, 1)[frame % 2])
                         for frame, sniff in enumerate((0, 0, 0, 0, 3, 5, 4, 5, 2, 0))]), 6),
        "run": (_inked([_dog(paws, (-2, -1, 0, -1)[frame], (1, frame // 2), -3 + frame % 2,
                             2 * (frame < 2)) for frame, paws in enumerate(SCAMPER)]), 20),
        "yap": ([_yapping(frame) for frame in range(12)], 15),
        "tell": ([_crouching(frame) for frame in range(2)], 14),
        "pounce": ([_pouncing(frame) for frame in range(2)], 14),
        "pant": (_inked([_dog(((-1, 0), (1, 0)), frame, (0, 2), -3, frame + 1, "puffed")
                         for frame in range(2)]), 8),
        "bounce": (_inked([_dog(((-dip, 0), (dip, 0)), dip, (1, -1), -3, 2, "squashed")
                           for dip in (4, 3, -1)]), 15),
    }
    return [Sprite(f"thing.terrier.{pose}", frames, fps, anchor=ANCHOR)
            for pose, (frames, fps) in poses.items()]
