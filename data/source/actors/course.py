"""What marks the way: start, checkpoint, exit, sign and switch."""

import math

from .grids import grid
from .paint import (Picture, ball, blank, centred, dot, glinted, inked, line, outlined, pick, polar,
                    recoloured, shaded, stamp)
from .slab import bevelled, face
from .sprite import Sprite


def _pennant(length: int, phase: float, ramp: str) -> Picture:
    def cloth(x: int, y: int) -> str:
        wave = x / 2.2 - math.tau * phase
        offset = y - 5 - min(1.4, x / 4) * math.sin(wave)
        inside = abs(offset) < 4 - 3.3 * x / length
        return pick(ramp, 0.5 + 0.45 * math.cos(wave)) if inside else "."
    return face(length, 11, cloth)


def _start(frame: int) -> Picture:
    """The pennant flies above the fox's ears: level with his face, it looks like a beak."""
    image = stamp(blank(30, 48), grid("course", "post_box"), 8, 25)
    line(image, [(19, 3), (19, 26)], "q")
    return outlined(stamp(image, _pennant(9, frame / 6, "jlm"), 20, 1))


def _checkpoint(frame: int | None) -> Picture:
    """A lamp post. Lit, it flies its pennant; `frame` is None while it is dark."""
    image = blank(36, 40)
    if frame is None:
        stamp(image, grid("course", "furled"), 19, 16)
    else:
        stamp(image, _pennant(14, frame / 6, "BCCD"), 19, 14)
    lamp = grid("course", "lamp_post")
    stamp(image, recoloured(lamp, "lmopq", "abpqr") if frame is None else lamp, 13, 3)
    image = outlined(image)
    if frame is not None:
        stamp(image, grid("course", f"flame_{frame % 3}"), 16, 8)
        for angle in (0, 35, 145, 180):
            near = 8 + frame % 3
            line(image, [polar((17.5, 10), angle, near), polar((17.5, 10), angle, near + 1)], "m")
    return image


def _arch(x: int, y: int, phase: float) -> str:
    """A ring of stones on two pillars, round a well of light."""
    dx, dy = x - 19.5, y - 19.5
    radius = math.hypot(dx, min(dy, 0))
    if radius > 19.5:
        return "."
    if radius < 12:
        glow = 1.05 - math.hypot(dx / 12, (dy - 12) / 27) * 0.72
        swirl = math.sin(math.hypot(dx, (dy - 10) * 0.6) * 0.9 + math.tau * phase)
        return pick("ijlm7#", glow + 0.1 * swirl)
    if radius < 13:
        return "O"
    course = (math.atan2(-dy, dx) / math.pi * 7 if dy < 0 else dy / 7) % 1
    if course < 0.13:
        return "P"
    return "S" if radius < 14.2 or course < 0.28 else "Q" if radius > 18 else "R"


def _exit(frame: int) -> Picture:
    image = stamp(blank(48, 60), face(40, 48, lambda x, y: _arch(x, y, frame / 8)), 4, 7)
    for x in (2, 35):
        for y, height in ((26, 3), (51, 5)):
            stamp(image, bevelled(face(11, height, lambda x, y: "R"), "S", "P"), x, y)
    stamp(image, grid("course", "ivy"), 4, 12)
    stamp(image, inked(glinted(grid("course", "envelope"), frame / 3 - 0.7)), 16, 3)
    for index, x in enumerate((16, 21, 27, 31, 24)):
        dot(image, x, 52 - (3 * frame + 10 * index) % 24, "#")
    return outlined(image)


def _sign(frame: int) -> Picture:
    board = grid("course", "sign")
    return inked(stamp(board, glinted(board.crop((0, 0, 16, 11)), frame / 3 - 0.7, "7")))


def _switch(degrees: int, ramp: str, calling: bool = False) -> Picture:
    """Brass, since steel is lost against every world's stone."""
    image = blank(32, 28)
    tip = polar((15, 23), degrees, 15)
    for dx, key in enumerate("r#"):
        line(image, [(15 + dx, 23), (tip[0] + dx, tip[1])], key)
    stamp(image, ball(8, 8, ramp), round(tip[0]) - 3, round(tip[1]) - 4)
    stamp(image, shaded(18, 14, lambda x, y: "." if y > 0 or math.hypot(x / 9, y / 7) > 1
                        else pick("ijlm", 0.1 - y / 8 + x / 30)), 7, 19)
    image = outlined(centred(image, inked(ball(4, 2, ramp[1:])), dy=9))
    return outlined(image, "N") if calling else image


def sprites() -> list[Sprite]:
    return [
        Sprite("thing.start.idle", [_start(frame) for frame in range(6)], 8, anchor=(15, 46)),
        Sprite("thing.checkpoint.idle", [_checkpoint(None)], anchor=(18, 38)),
        Sprite("thing.checkpoint.lit", [_checkpoint(frame) for frame in range(6)], anchor=(18, 38)),
        Sprite("thing.exit.idle", [_exit(frame) for frame in range(8)], anchor=(24, 55)),
        Sprite("thing.sign.idle", [_sign(frame) for frame in range(24)], 12, anchor=(9, 18)),
        Sprite("thing.switch.idle", [_switch(125, "JLM"), _switch(125, "LMN", calling=True)], 3,
               anchor=(16, 26)),
        Sprite("thing.switch.on", [_switch(degrees, "FGH") for degrees in (105, 75, 45, 55)], 20,
               loop=False, anchor=(16, 26)),
    ]
