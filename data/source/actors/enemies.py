"""The walker is a beetle, the hopper a toad and the spitter a bulb."""

import math

from .grids import grid
from .paint import (Picture, ball, blank, centred, dot, line, mirrored, outlined, overlay, pick,
                    shaded, stamp)
from .shapes import flushed
from .sprite import Sprite

FRAME, ANCHOR = (28, 30), (14, 28)


def _stand(image: Picture, part: Picture, dx: int = 0, lift: int = 0) -> None:
    x, y = ANCHOR[0] - part.width // 2 + dx, ANCHOR[1] - part.height - lift
    overlay(image, stamp(blank(*FRAME), part, x, y), "k")


def _walker(frame: int) -> Picture:
    image, bob = blank(*FRAME), frame % 3 // 2
    stride = ((2, 0), (1, 0), (-1, 0), (-2, 0), (-1, 1), (1, 1))
    for index, x in enumerate((8, 12, 16)):
        reach, lift = stride[(frame + 3 * index) % 6]
        line(image, [(x, 23), (x + reach, 27 - lift), (x + reach + 1, 27 - lift)], "M")
    _stand(image, grid("enemies", "shell"), -2, 3 + bob)
    _stand(image, grid("enemies", "beetle_head"), 6, 3 + (frame + 2) % 3 // 2)
    return outlined(image)


def _hopper(width: int, height: int, lift: int = 0) -> Picture:
    image, leg = blank(*FRAME), grid("enemies", "leg_long" if lift else "leg_folded")
    _stand(image, leg, 1 - width // 2)
    _stand(image, mirrored(leg), width // 2 - 1)
    body = ball(width, height, "ttuuv")
    centred(body, ball(width - 6, height // 2 - 1, "566"), 1, height // 4 + 1)
    line(body, [(4, height // 2 - 1), (5, height // 2), (width - 3, height // 2)], "k")
    for x in (6, width - 5):
        dot(body, x, height // 2 + 1, "#")
    _stand(image, body, 0, lift + 1)
    stamp(image, grid("enemies", "toad_eyes"), 9, ANCHOR[1] - lift - height - 3)
    return outlined(image)


def _spitter(width: int, height: int, lift: int, mouth: str, sway: int = 0) -> Picture:
    """It faces the viewer, since it shoots across the rows."""
    image = blank(*FRAME)
    for x in (13, 14):
        line(image, [(x, 27), (x + sway, 26 - lift)], "FG"[x - 13])
    _stand(image, grid("enemies", "leaves"))
    bulb = ball(width, height, "ttuuv")
    centred(bulb, grid("enemies", f"mouth_{mouth}"), 0, 2)
    centred(bulb, grid("enemies", "bulb_eyes"), 0, -3)
    _stand(image, grid("enemies", "crest"), sway, lift + height - 1)
    _stand(image, bulb, sway, lift)
    return outlined(image)


def _shot(frame: int) -> Picture:
    """A spinning burr: its points tell it from a coin without the help of colour."""
    def burr(x: float, y: float) -> str:
        radius = math.hypot(x, y)
        point = abs((5 * math.atan2(y, x) / math.tau - frame / 4) % 1 - 0.5)
        return pick("#wuuv", radius / 6) if radius < 2.8 + 7.5 * point else "."
    return outlined(shaded(16, 16, burr))


def sprites() -> list[Sprite]:
    def enemy(name: str, frames: list[Picture], fps: int, loop: bool = True) -> Sprite:
        return Sprite(f"thing.{name}", frames, fps, loop, ANCHOR)

    crouched, swollen = _hopper(18, 10), _spitter(18, 15, 4, "shut")
    leaping = [_hopper(12, 15, 4), _hopper(14, 13, 5), _hopper(14, 12, 3)]
    return [
        enemy("walker.idle", [_walker(frame) for frame in range(6)], 12),
        enemy("hopper.idle", [_hopper(14 + 2 * (h < 12), h) for h in (12, 12, 13, 13, 12, 11)], 7),
        enemy("hopper.tell", [crouched, flushed(_hopper(18, 9))], 12),
        enemy("hopper.hop", leaping, 12, False),
        enemy("spitter.idle", [_spitter(14, 13, 5 + (sway == 0), "pursed", sway)
                               for sway in (0, 1, 1, 0, -1, -1)], 6),
        enemy("spitter.tell", [swollen, flushed(_spitter(20, 16, 3, "shut"))], 12),
        enemy("spitter.spit", [_spitter(14, 17, 6, "wide"), _spitter(16, 15, 5, "wide"),
                               _spitter(14, 13, 5, "pursed")], 12, False),
        Sprite("thing.shot.idle", [_shot(frame) for frame in range(4)], 16, anchor=(8, 12)),
    ]
