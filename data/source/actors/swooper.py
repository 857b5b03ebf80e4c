"""The swooper is a red kite with a pale, flat back to land on. Its mark is a sight."""

from .paint import Picture, blank, box, dot, line, outlined, overlay, polar
from .shapes import flushed, limb, marking, oval, polygon
from .sprite import Pixel, Sprite

FRAME, ANCHOR = (52, 50), (26, 36)
MIDDLE = (25, 27)
FLAP = (100, 125, 170, 235, 215, 140)


def _at(origin: Pixel, degrees: float, length: float) -> Pixel:
    x, y = polar(origin, degrees, length)
    return round(x), round(y)


def _wing(image: Picture, root: Pixel, degrees: float, ramp: str, spread: float) -> None:
    """A fan of feathers that trails from a leading edge at that angle."""
    wing, back = blank(*FRAME), 1 if degrees <= 180 else -1
    reach = 15 + 5 * abs(polar((0, 0), degrees, 1)[1])
    for feather in range(4, -1, -1):
        angle, length = degrees + back * feather * spread, reach - feather * 1.7
        polygon(wing, [root, _at(root, angle - 10, length - 4), _at(root, angle, length),
                       _at(root, angle + 10, length - 4)], ramp[1 + feather % 2])
        line(wing, [_at(root, angle, length - 3), _at(root, angle, length)], ramp[4])
    polygon(wing, [_at(root, degrees - back * 80, 3), _at(root, degrees - back * 9, reach - 6),
                   _at(root, degrees + back * 2 * spread, 9),
                   _at(root, degrees + back * 4 * spread, 6)], ramp[3])
    overlay(image, wing, ramp[0])


def _head(image: Picture, x: int, y: int, gape: int) -> None:
    polygon(image, [(x - 1, y - 4), (x - 8, y - 7), (x - 5, y - 3), (x - 8, y - 2), (x - 2, y)],
            "L")
    oval(image, (x - 5, y - 5, 10, 10), "5677#", "s")
    polygon(image, [(x + 3, y + 1), (x + 7, y + 2 + gape), (x + 3, y + 3)], "j", "k")
    polygon(image, [(x + 4, y - 2), (x + 7, y - 2 - gape // 2), (x + 9, y - gape // 2),
                    (x + 9, y + 2 - gape), (x + 7, y + 1 - gape // 2), (x + 4, y + 1)], "l", "k")
    box(image, x, y - 2, 3, 3, "l")
    box(image, x + 1, y - 1, 2, 2, "k")
    line(image, [(x - 1, y - 3), (x + 3, y - 2)], "k")


def _bird(pitch: float, wing: float, bob: int = 0, gape: int = 0, talons: int = 0,
          spread: float = 14) -> Picture:
    image, middle = blank(*FRAME), (MIDDLE[0], MIDDLE[1] + bob)
    _wing(image, (middle[0] + 4, middle[1] - 3), wing - 28 if wing <= 180 else wing + 35, "ssttL",
          spread)
    tail = _at(middle, pitch + 180, 6)
    polygon(image, [_at(tail, pitch + 90, 2), _at(tail, pitch + 160, 13), _at(tail, pitch + 180, 8),
                    _at(tail, pitch + 200, 13), _at(tail, pitch - 90, 2)], "u")
    for fork in (162, 198):
        line(image, [_at(tail, pitch + fork, 9), _at(tail, pitch + fork, 12)], "w")
    for dx in (-2, 2):
        foot = (middle[0] + dx + talons, middle[1] + 6 + min(talons, 2))
        limb(image, [(middle[0] + dx, middle[1] + 3), foot], "j")
        line(image, [(foot[0] + x, foot[1] + y) for x, y in ((-1, 1), (3, 0), (3, 1))], "l")
    for along, size in ((-5, 8), (-2, 11), (2, 12)):
        x, y = _at(middle, pitch, along)
        oval(image, (x - size // 2, y - size // 2, size, size), "ttuuv")
    marking(image, (middle[0] + 1, middle[1] + 1, 8, 6), "vvw")
    _head(image, *_at(middle, pitch + 12, 9), gape)
    _wing(image, (middle[0] - 1, middle[1] - 1), wing, "stuvw", spread)
    return image


def _ruffled(frame: int) -> Picture:
    image = _bird(25, (225, 200)[frame % 2], 3, 3)
    for degrees in (50, 95, 140):
        flown = 12 + 3 * frame
        line(image, [_at(MIDDLE, degrees, flown), _at(MIDDLE, degrees + 9, flown + 3)], "w")
    return outlined(image)


def _mark(radius: int, keys: str) -> Picture:
    image, centre = blank(33, 33), (16, 16)
    for degrees in range(45, 360, 90):
        polygon(image, [_at(centre, degrees, radius - 3), _at(centre, degrees - 15, radius + 2),
                        _at(centre, degrees + 15, radius + 2)], keys[0])
    for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)):
        dot(image, 16 + dx, 16 + dy, keys[1])
    return outlined(image)


def sprites() -> list[Sprite]:
    bobs = (1, 1, 0, -1, -1, 0)
    screeching = [_bird(20, 95 + 8 * frame, -frame, 4, 2, 19) for frame in range(2)]
    poses = {
        "idle": [outlined(_bird(15, wing, bob)) for wing, bob in zip(FLAP, bobs)],
        "tell": [outlined(screeching[0]), outlined(flushed(screeching[1]))],
        "dive": [outlined(_bird(-40, wing, spread=6)) for wing in (120, 126)],
        "snatch": [outlined(_bird(5, wing, 0, 2, 4, 10)) for wing in (150, 165, 205, 170)],
        "climb": [outlined(_bird(35, wing, bob)) for wing, bob in zip(FLAP, bobs)],
        "ruffled": [_ruffled(frame) for frame in range(4)],
    }
    return [
        *(Sprite(f"thing.swooper.{pose}", frames, 14, anchor=ANCHOR)
          for pose, frames in poses.items()),
        Sprite("thing.swoop_mark.idle", [_mark(radius, "vv") for radius in (8, 9)], 3,
               anchor=(16, 25)),
        Sprite("thing.swoop_mark.tell", [_mark(radius, keys) for radius, keys in
                                         ((12, "uw"), (10, "w#"), (8, "u#"), (7, "#u"))], 14,
               anchor=(16, 25)),
    ]
