"""The shield-bearer is a newt in a steel hat, behind a shield as tall as it is. Only its flank is
bare, which is where it can be hit."""

from .paint import (Picture, ball, blank, box, dot, line, outlined, overlay, pick, polar,
                    recoloured, shaded, stamp)
from .shapes import daze
from .sprite import Sprite

FRAME, ANCHOR = (44, 42), (22, 40)


def _put(image: Picture, part: Picture, x: int, y: int) -> None:
    overlay(image, stamp(blank(*FRAME), part, x, y), "k")


def _shield(cracked: bool) -> Picture:
    def plate(x: float, y: float) -> str:
        if abs(x) / 4.2 + max(abs(y) - 7, 0) ** 2 / 22 > 1:
            return "."
        return pick("rqqpo", (x + 3.5) / 9 + (y + 11) / 70)
    shield = shaded(8, 22, plate)
    line(shield, [(4, 2), (4, 19)], "j")
    stamp(shield, ball(4, 6, "ijlm"), 3, 8)
    if cracked:
        line(shield, [(1, 3), (4, 6), (2, 9), (5, 14), (3, 18)], "k")
        box(shield, 4, 0, 4, 4, ".")
    return shield


def _helmet() -> Picture:
    helmet = stamp(blank(17, 8), ball(11, 13, "opqqr"), 3, 0)
    line(helmet, [(0, 7), (16, 7)], "p")
    line(helmet, [(1, 6), (15, 6)], "r")
    return helmet


def _spear(image: Picture, grip: tuple[int, int], degrees: float) -> None:
    spear = blank(*FRAME)
    line(spear, [polar(grip, degrees, -8), polar(grip, degrees, 9)], "h")
    for aside in (-12, 0, 12):
        line(spear, [polar(grip, degrees + aside, 8), polar(grip, degrees, 13)], "v")
    overlay(image, spear, "k")


def _body(lean: int, dip: int, dizzy: bool = False) -> Picture:
    image = blank(*FRAME)
    for x, y, size in ((9, 35, 3), (11, 33, 5), (13, 31, 6)):
        stamp(image, ball(size + 2, size, "ttuu"), x, y)
    for x in (16, 22):
        _put(image, ball(6, 5, "sttu"), x, 35)
    _put(image, ball(13, 16 - dip, "ttuuv"), 14 + lean // 2, 21 + dip)
    _put(image, ball(12, 10, "ttuuv"), 16 + lean, 15 + dip)
    for x in (21 + lean, 25 + lean):
        box(image, x, 19 + dip, 2, 3, "#")
        dot(image, x + (not dizzy or x == 21 + lean), 20 + dip + (dizzy and x > 21 + lean), "k")
    _put(image, _helmet(), 13 + lean - 2 * dizzy, 11 + dip)
    return image


def _armed(lean: int, dip: int, cracked: bool, spear: tuple[int, int, float] | None) -> Picture:
    image = _body(lean, dip)
    if spear:
        for beside in (0, 1):
            line(image, [(15 + beside + lean, 26), (spear[0] - 1 + beside, spear[1])], "tu"[beside])
        _spear(image, spear[:2], spear[2])
        _put(image, ball(4, 4, "uuv"), spear[0] - 2, spear[1] - 1)
    _put(image, _shield(cracked), 25 + max(lean, 0), 18)
    return outlined(image)


def _stunned(frame: int) -> Picture:
    image = _body((-2, -1, 0, -1)[frame], 5, dizzy=True)
    _put(image, _shield(True).rotate(90, expand=True), 20, 33)
    daze(image, (20, 11), frame)
    return outlined(image)


def _flying(frame: int) -> Picture:
    image = blank(22, 9)
    line(image, [(2, 4), (14, 4)], "h")
    line(image, [(2, 3 + 2 * frame), (4, 3 + 2 * frame)], "u")
    for reach, key in ((2, "u"), (1, "v"), (0, "w")):
        line(image, [(14, 4 - reach), (19, 4), (14, 4 + reach)], key)
    return outlined(image)


def sprites() -> list[Sprite]:
    def pose(name: str, frames: list[Picture], fps: int, loop: bool = True) -> Sprite:
        return Sprite(f"thing.shield_bearer.{name}", frames, fps, loop, ANCHOR)

    found = [pose("stunned", [_stunned(frame) for frame in range(4)], 10),
             Sprite("thing.spear.idle", [_flying(0), _flying(1)], 12, anchor=(11, 6))]
    for cracked, ending in ((False, ""), (True, "_cracked")):
        aiming = _armed(-2, 0, cracked, (12, 9, 0))
        standing = [_armed(0, dip, cracked, (12, 26, 90)) for dip in (0, 0, 1, 1)]
        throwing = [_armed(lean, 1, cracked, None) for lean in (3, 2, 1)]
        found += [
            pose(f"idle{ending}", standing, 5),
            pose(f"tell{ending}", [aiming, recoloured(aiming, "stuv", "uvw#")], 12),
            pose(f"throw{ending}", throwing, 12, False),
        ]
    return found
