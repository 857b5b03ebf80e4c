"""The clockmaker's work: her workshop, the great Clock's portrait, and what is in the parcel."""

from actors.grids import grid
from actors.paint import Picture, blank, box, dot, line, outlined, polar
from actors.shapes import lay, oval, polygon
from actors.sprite import Pixel, Sprite

from .figure import PORTRAIT, limb, portraits, trimmed
from .houses import courses, door

BRASS, ENAMEL = "ijjlm", "6777"
SWING = (0, 2, 3, 2, 0, -2, -3, -2)
STOPPED = 30  # The minute hands have pointed this way since she left.


def _dial(image: Picture, centre: Pixel, radius: int, minute: int, face: str = ENAMEL) -> None:
    x, y = centre
    for reach, ramp, seam in ((radius, BRASS, "k"), (radius - 1 - radius // 9, face, ".")):
        oval(image, (x - reach, y - reach, 2 * reach + 1, 2 * reach + 1), ramp, seam)
    if radius > 8:
        for hour in range(0, 360, 30):
            dot(image, *polar((x + 0.5, y + 0.5), hour, radius * 0.72), "9")
    line(image, [polar(centre, 140, radius * 0.42), centre, polar(centre, minute, radius * 0.66)],
         "k")


def _pendulum(image: Picture, pivot: Pixel, length: int, swing: int) -> None:
    x, y = pivot[0] + swing, pivot[1] + length
    line(image, [pivot, (x, y)], "j")
    oval(image, (x - 2, y - 1, 5, 5), "jlm")


def _workshop(frame: int | None) -> Picture:
    """It is shaped like a cuckoo clock. With no frame, the lamps are out and the clocks stopped."""
    image = blank(112, 116)
    minute = STOPPED - 45 * (frame or 0)
    swing = 0 if frame is None else SWING[frame]
    glow, face = ("I", "QRRS") if frame is None else ("4", ENAMEL)
    lay(image, courses(10, 26, "PQRRS", (5, 4)), 80, 16)
    wall = courses(88, 105, "efggh", (8, 120))
    for y in range(44):
        for x in (0, 44 + y):
            box(wall, x, y, 44 - y, 1, ".")
    lay(image, wall, 12, 10)
    lay(image, courses(92, 9, "PQRRS", (11, 5)), 10, 106)
    for side in (-1, 1):
        limb(image, [(56, 8), (56 + 50 * side, 58)], (4.4, 4.4), "AABBC")
        for leaf in range(1, 9):
            oval(image, (53 + round(5.6 * leaf) * side, 12 + round(5.6 * leaf), 6, 6), "567", "k")
    oval(image, (52, 1, 9, 9), BRASS, "k")
    _dial(image, (56, 45), 17, minute, face)
    lay(image, courses(92, 4, "effg", (92, 5)), 10, 66)
    lay(image, door("IJJL") if frame is None else door("4mmm"), 23, 81)
    box(image, 20, 113, 24, 2, "S")
    _dial(image, (32, 73), 5, minute, face)
    polygon(image, [(51, 74), (94, 74), (94, 100), (51, 100)], "7", "k")
    box(image, 52, 75, 42, 25, glow)
    for index, (x, y, radius) in enumerate(((60, 82, 5), (73, 84, 7), (86, 81, 4))):
        _pendulum(image, (x, y), radius + 6, swing * (-1) ** index)
        _dial(image, (x, y), radius, minute, face)
    # Hers is the only window box that anybody has watered.
    for index, x in enumerate(range(51, 93, 6)):
        oval(image, (x, 98, 7, 5), "EFG")
        oval(image, (x + 2, 97 - index % 2, 3, 3), ("MN", "lm", "r#")[index % 3])
    polygon(image, [(49, 102), (96, 102), (94, 106), (51, 106)], "B", "k")
    return outlined(image)


def _nursery_clock(frame: int, is_whole: bool) -> Picture:
    """Its bracket is empty until it is given the fox's bell, and the spoon to strike it with."""
    image = blank(44, 48)
    line(image, [(20, 24), (20, 14), (22, 12), (27, 12)], "l")
    if is_whole:
        lay(image, grid("story", "bell"), 23 + (frame % 4 == 0), 12)
        tip = polar((14, 27), 62 + 12 * (frame % 4), 11)
        limb(image, [(14, 27), tip], (0.8, 0.8), "qr")
        oval(image, (round(tip[0]) - 2, round(tip[1]) - 4, 4, 6), "qr#", "k")
    polygon(image, [(22, 24), (29, 31), (29, 44), (15, 44), (15, 31)], "c", "k")
    box(image, 15, 31, 2, 14, "b")
    limb(image, [(13, 32), (22.5, 23), (32, 32)], (1.4, 1.6, 1.4), "LMN")
    box(image, 14, 45, 17, 2, "j")
    _dial(image, (22, 34), 5, 90 - 45 * frame)
    box(image, 21 + SWING[frame], 41, 3, 3, "l")
    return outlined(image)


def _tag() -> Picture:
    image = blank(18, 11)
    polygon(image, [(1, 5), (5, 1), (16, 1), (16, 9), (5, 9)], "7")
    box(image, 4, 5, 1, 1, "k")
    for y, width in ((3, 8), (5, 3), (7, 7)):
        box(image, 7, y, width, 1, "J")
    return outlined(image)


def _clock_face(mood: str, is_open: bool) -> Picture:
    """The hands are its moustache."""
    image = blank(*PORTRAIT)
    for x in (2, 31):
        oval(image, (x, 1, 15, 13), BRASS)
    oval(image, (2, 4, 44, 43), BRASS, "k")
    oval(image, (6, 8, 36, 35), "qrr#" if mood == "worried" else ENAMEL, "i")
    for hour in range(0, 360, 30):
        line(image, [polar((23.5, 25), hour, reach) for reach in (14.5, 16)], "9")
    for x, side in ((13, 1), (27, -1)):
        if mood == "glad":
            line(image, [(x, 21), (x + 2, 19), (x + 5, 19), (x + 7, 21)], "k")
        else:
            oval(image, (x, 17, 8, 8), "D#", "k")
            box(image, x + 3, 20, 3, 4, "k")
        slant = side * {"": 2, "glad": 0, "worried": -2}[mood]
        limb(image, [(x, 16 - slant), (x + 8, 16 + slant)], (1.2, 1.2), "no", ".")
    oval(image, (19, 33, 10, 2 + 5 * is_open), "8")
    for side in (-1, 1):
        tip = polar((24, 28), 90 - side * (72 if mood == "glad" else 116 - 8 * is_open), 13)
        limb(image, [(24, 28), tip], (1.5, 0.8), "nn", ".")
        oval(image, (round(tip[0]) - 2, round(tip[1]) - 2, 4, 4), "no")
    oval(image, (21, 25, 6, 6), BRASS, "k")
    return outlined(image)


def sprites() -> list[Sprite]:
    frames = range(len(SWING))
    return [
        Sprite("thing.workshop.idle", [_workshop(None)], anchor=(32, 115)),
        Sprite("thing.workshop.going", [_workshop(frame) for frame in frames], 8, anchor=(32, 115)),
        *(trimmed(Sprite(f"thing.nursery_clock.{pose}",
                         [_nursery_clock(frame, pose == "ringing") for frame in frames], 8,
                         anchor=(22, 48))) for pose in ("idle", "ringing")),
        Sprite("thing.tag.idle", [_tag()]),
        *portraits("clock", _clock_face),
    ]
