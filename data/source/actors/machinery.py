"""Seesaws, pulleys, pendulums and barrels, what holds them up, and moving terrain's icon."""

import math

from .paint import Picture, ball, blank, box, centred, inked, line, pick, polar, shaded, stamp
from .shapes import polygon
from .slab import DEPTH, SHEAR, bevelled, face, slab, slab_sprite
from .sprite import Sprite

BARREL_FRAMES, STAVES = 24, 6


def _grain(x: int, y: int) -> str:
    return "f" if y % 4 == 3 else "h" if (x + 5 * (y // 4)) % 16 < 3 and y % 4 == 1 else "g"


def _beam(width: int, height: int, cap: str) -> Picture:
    """Timber, whose ends are shod in the metal of `cap`."""
    front = bevelled(face(width, height, _grain), "h", "e")
    top = bevelled(face(width, DEPTH, _grain), "7", "g")
    for x in (0, width - 4):
        stamp(front, bevelled(face(4, height, lambda x, y: cap[1]), cap[2], cap[0]), x)
        stamp(top, bevelled(face(4, DEPTH, lambda x, y: cap[2]), cap[3], cap[1]), x)
    return slab(front, top, face(SHEAR, height, lambda x, y: cap[0]))


def _pan(height: int) -> Picture:
    """Riveted brass."""
    front = bevelled(face(48, height, lambda x, y: "m" if x % 8 == 4 and y % 8 == 3 else "j"),
                     "l", "i")
    top = bevelled(face(48, DEPTH, lambda x, y: "l"), "m", "j")
    return slab(front, top, face(SHEAR, height, lambda x, y: "i"))


def _sandbag() -> Picture:
    """Burlap, bound with rope."""
    def sacking(x: int, y: int) -> str:
        if x % 16 in (7, 8):
            return "e" if (x + y) % 3 == 0 else "f"
        return "g" if (x + 2 * y) % 4 == 0 and y % 2 else "h"

    front = bevelled(face(48, 24, sacking), "7", "f")
    top = bevelled(face(48, DEPTH, lambda x, y: "f" if x % 16 in (7, 8) else "h"), "7", "g")
    return slab(front, top, face(SHEAR, 24, lambda x, y: "f" if (x + y) % 4 else "e"))


def _barrel(frame: int) -> Picture:
    """It lies across its row, so discs are stacked from the back to its lid in front."""
    turn = math.tau * frame / BARREL_FRAMES

    def wall(depth: int) -> Picture:
        def shader(x: float, y: float) -> str:
            if math.hypot(x, y) > 8:
                return "."
            ramp = "nopq" if depth in (3, 4, 12, 13) else "efgh"
            is_seam = (math.atan2(y, x) - turn) * STAVES / math.tau % 1 < 0.2
            return ramp[0] if is_seam and ramp == "efgh" else pick(ramp, 0.5 - y / 18 + x / 20)
        return shaded(16, 16, shader)

    def lid(x: float, y: float) -> str:
        reach = math.hypot(x, y)
        along = x * math.cos(turn) + y * math.sin(turn)
        across = y * math.cos(turn) - x * math.sin(turn)
        if reach > 6.4:
            return "." if reach > 8 else "q" if y < 0 else "o"
        if math.hypot(along - 3.5, across) < 1.5:
            return "e"
        return "f" if abs(abs(across) - 2.5) < 0.55 else "h" if abs(across) < 2.5 else "g"

    image = blank(16 + SHEAR, 16 + DEPTH)
    for depth in range(DEPTH):
        stamp(image, wall(depth), depth // 2, depth)
    return inked(stamp(image, shaded(16, 16, lid), SHEAR, DEPTH))


def _wheel(frame: int) -> Picture:
    image = centred(ball(15, 15, "ijl"), ball(11, 11, "n"))
    for spoke in (0, 90):
        degrees = spoke - 15 * frame
        line(image, [polar((7, 7), degrees, 5), polar((7, 7), degrees, -5)], "l")
    return inked(centred(image, ball(3, 3, "qr")))


def _pivot() -> Picture:
    image = blank(19, 17)
    polygon(image, [(7, 2), (11, 2), (18, 14), (0, 14)], "p")
    polygon(image, [(9, 8), (12, 12), (6, 12)], "n")
    box(image, 0, 14, 19, 1, "q")
    box(image, 0, 15, 19, 2, "o")
    return inked(stamp(image, inked(ball(5, 5, "jlm")), 6, 0))


def _hook() -> Picture:
    image = stamp(blank(14, 10), bevelled(face(14, 4, lambda x, y: "p"), "r", "o"))
    return inked(stamp(image, centred(ball(8, 8, "jlm"), ball(4, 4, "k")), 3, 2))


def _icon() -> Picture:
    image = bevelled(face(64, 64, lambda x, y: "."), "L", "L")
    badge = bevelled(face(14, 14, lambda x, y: "J"), "L", "I")
    box(badge, 2, 9, 10, 3, "N")
    line(badge, [(2, 5), (11, 5), (9, 3), (11, 5), (9, 7)], "N")
    return stamp(image, inked(badge), 1, 1)


def sprites() -> list[Sprite]:
    thin, thick = (4, 4, 16, 1), (4, 4, 16, 8)
    barrels = [_barrel(frame) for frame in range(BARREL_FRAMES)]
    weight = bevelled(face(8, 12, lambda x, y: "o" if y % 4 == 3 else "p"), "q", "n")
    return [
        slab_sprite("seesaw.idle", [_beam(96, 8, "opqr")], (96, 8), repeat=thin),
        slab_sprite("seesaw.idle.thick", [_beam(96, 24, "opqr")], (96, 24), repeat=thick),
        slab_sprite("pulley.idle", [_pan(8)], (48, 8), repeat=thin),
        slab_sprite("pulley.idle.thick", [_pan(24)], (48, 24), repeat=thick),
        slab_sprite("pendulum.idle", [_beam(48, 8, "ABCD")], (48, 8), repeat=thin),
        slab_sprite("pendulum.idle.thick", [_sandbag()], (48, 24), repeat=thick),
        slab_sprite("barrel.idle", barrels[:1], (16, 16)),
        slab_sprite("barrel.roll", barrels, (16, 16), BARREL_FRAMES),
        Sprite("thing.moving_terrain.idle", [_icon()]),
        Sprite("machine.pivot", [_pivot()], anchor=(10, 4)),
        Sprite("machine.post", [face(8, 8, lambda x, y: "kopppqok"[x] if y else "knoooonk"[x])],
               anchor=(4, 0)),
        Sprite("machine.wheel", [_wheel(frame) for frame in range(6)], anchor=(8, 8)),
        Sprite("machine.hook", [_hook()], anchor=(7, 8)),
        Sprite("machine.eye", [inked(centred(ball(6, 6, "pqr"), ball(2, 2, "k")))], anchor=(3, 6)),
        Sprite("machine.weight", [inked(weight)], anchor=(4, 0)),
    ]
