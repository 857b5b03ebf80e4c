"""The lamps that throw shadows, and what a card figure is wheeled on.

Each lamp has its flame at the middle of its box, which is where its light comes from.
"""

from collections.abc import Callable

from .paint import (Picture, ball, blank, box, centred, dot, inked, line, outlined, polar,
                    recoloured, shaded, stamp)
from .shapes import polygon
from .sprite import Pixel, Sprite

Flame = tuple[int, int]  # its height, and how far its tip leans

DARK = (0, 0)
STEADY = ((8, 0), (9, 0), (8, 1), (9, 0), (8, 0), (8, -1))
FAILING = ((7, 2), (3, -1), DARK, (5, -2), (2, 0), DARK, DARK, (4, 2))


def _burn(image: Picture, x: int, wick: int, flame: Flame) -> None:
    """A flame over columns `x` - 1 and `x`. A low one burns blue, and a dead one smokes."""
    height, lean = flame
    if not height:
        box(image, x - 1, wick - 1, 1, 2, "k")
    for rise in range(height):
        share = rise / height
        middle = x + round(lean * share)
        ramp = "m#" if height > 7 else "3l" if height > 3 else "cd"
        if 0.1 < share < 0.6:
            box(image, middle - 2, wick - rise, 4, 1, ramp[0])
        box(image, middle - 1, wick - rise, 2 if share < 0.85 else 1, 1, ramp[1])


def _signs(image: Picture, centre: Pixel, radius: int, flame: Flame, frame: int) -> Picture:
    """Rays while it is bright, and smoke while it fails."""
    x, y = centre
    if flame in STEADY:
        for index, angle in enumerate((10, 45, 135, 170)):
            near = radius + (frame // 2 + index) % 2
            line(image, [polar((x - 0.5, y), angle, reach) for reach in (near, near + 3)], "m")
    elif frame >= 0:
        for puff in (frame, (frame + 4) % 8):
            size = 2 + puff // 3
            stamp(image, ball(size, size, "opq"), x - 3 + puff % 3 * 2, y - radius + 2 - puff)
    return image


def _limelight(flame: Flame, frame: int) -> Picture:
    """A scallop of brass behind the burner."""
    ribs = "lj" if flame in STEADY else "if" if flame[0] > 3 else "fe"
    image = stamp(blank(32, 32), ball(16, 14, "ijlm"), 8, 13)
    stamp(image, ball(12, 11, ribs[1]), 10, 15)
    for angle in range(10, 180, 40):
        line(image, [(15.5, 24), polar((15.5, 21), angle, 5)], ribs[0])
        dot(image, *polar((16, 20), angle, 8.4), "m")
    for x, y, width, key in ((11, 25, 10, "m"), (12, 26, 8, "j"), (14, 27, 4, "i"),
                             (10, 28, 12, "l"), (9, 29, 14, "i")):
        box(image, x, y, width, 1, key)
    _burn(image, 16, 24, flame)
    return _signs(outlined(image), (16, 21), 11, flame, frame)


def _lantern(flame: Flame, frame: int) -> Picture:
    """Pleated paper, with a ring on top to take it by."""
    paper = "34lm" if flame in STEADY else "1234" if flame[0] > 3 else "OPQR"
    globe = ball(16, 14, paper[1:])
    for y in (2, 5, 8, 11):
        pleat = recoloured(globe.crop((0, y, 16, y + 1)), paper[1:], paper[:3])
        stamp(globe, pleat, 0, y)
    image = stamp(blank(32, 36), globe, 8, 13)
    stamp(image, shaded(8, 8, lambda x, y: "l" if 6 < x * x + y * y < 16 else "."), 12, 5)
    for y in (12, 26):
        box(image, 12, y, 8, 2, "A")
        box(image, 15, y, 4, 1, "C")
    sway = (0, 1, 1, 0, -1, -1)[frame % 6]
    line(image, [(15, 28), (15 + sway, 30)], "l")
    box(image, 14 + sway, 31, 3, 3, "B")
    _burn(image, 16, 23, flame)
    return _signs(outlined(image), (16, 20), 11, flame, frame)


def _chandelier(flame: Flame, frame: int) -> Picture:
    """One great globe, in a ring of candles and cut glass."""
    bright = flame in STEADY
    image = blank(60, 48)
    box(image, 29, 8, 2, 30, "j")
    stamp(image, ball(10, 4, "ijlm"), 25, 9)
    candles = [(30 + side * reach, top) for side in (-1, 1) for reach, top in ((22, 24), (13, 21))]
    for x, top in candles:
        line(image, [(29.5, 11), ((x + 29) / 2, top - 3), (x - 0.5, top + 4)], "q")
        for drop, key in ((1, "i"), (0, "l")):
            line(image, [(29.5, 33 + drop), ((x * 2 + 29) / 3, top + 11 + drop),
                         (x - 0.5, top + 6 + drop)], key)
        box(image, x - 1, top, 2, 5, "7")
        stamp(image, ball(8, 3, "ijlm"), x - 4, top + 4)
    stamp(image, ball(14, 7, "ijlm"), 23, 30)
    stamp(image, ball(14, 14, "lm" if bright else "i2" if flame[0] > 3 else "nop"), 23, 17)
    for index, (x, y) in enumerate(((8, 32), (15, 35), (22, 36), (30, 38), (38, 36), (45, 35),
                                    (52, 32))):
        glint = bright and (index + frame) % 3 == 0
        stamp(image, ball(4, 6, "D#" if glint else "pqr"), x - 2, y)
    _burn(image, 30, 27, flame)
    for x, top in candles:
        _burn(image, x, top - 1, flame)
    return _signs(outlined(image), (30, 22), 12, flame, frame)


def _trolley(frame: int) -> Picture:
    image = blank(36, 18)
    for x, inward in ((1, 1), (34, -1)):
        line(image, [(x, 3), (x + 2 * inward, 3), (x + 4 * inward, 8)], "l")
        line(image, [(x, 4), (x + 2 * inward, 4), (x + 3 * inward, 8)], "j")
    for y, key in enumerate("hggf", 8):
        box(image, 3, y, 30, 1, key)
    box(image, 15, 5, 6, 4, "j")
    box(image, 16, 5, 5, 1, "m")
    wheel = shaded(8, 8, lambda x, y: "." if x * x + y * y > 17 else "l" if x * x + y * y > 8
                   else "e")
    line(wheel, [polar((3.5, 3.5), -45 * frame, reach) for reach in (-3, 3)], "m")
    for x in (5, 21):
        stamp(image, inked(wheel), x, 8)
    return outlined(image)


def _card_star() -> Picture:
    card = blank(30, 30)
    points = [polar((14.5, 15.5), 90 + 36 * i, 7 if i % 2 else 15) for i in range(10)]
    polygon(card, [(round(x), round(y)) for x, y in points], "6")
    return outlined(centred(blank(32, 32), card))


def _poses(kind: str, draw: Callable[[Flame, int], Picture], anchor: Pixel) -> list[Sprite]:
    burning = (("lit", STEADY, 10), ("gutter", FAILING, 14))
    return [Sprite(f"thing.{kind}.idle", [draw(DARK, -1)], anchor=anchor),
            *(Sprite(f"thing.{kind}.{pose}", [draw(flame, i) for i, flame in enumerate(flames)],
                     fps, anchor=anchor) for pose, flames, fps in burning)]


def sprites() -> list[Sprite]:
    return [
        *_poses("limelight", _limelight, (16, 30)),
        *_poses("lantern", _lantern, (16, 28)),
        *_poses("chandelier", _chandelier, (30, 40)),
        Sprite("thing.cutout.idle", [_card_star()]),
        Sprite("thing.cutout.trolley", [_trolley(frame) for frame in range(4)], 12),
    ]
