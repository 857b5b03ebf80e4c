"""The seedling and its watering can, the tree that it becomes, and the log that the tree leaves."""

import math
import random

from PIL import Image

from .paint import (Picture, Point, ball, blank, box, clipped, dot, inked, line, mirrored, outlined,
                    pick, polar, recoloured, shaded, silhouette, stamp, tube)
from .shapes import lay, limb, oval, polygon
from .slab import DEPTH, SHEAR, face, slab, slab_sprite
from .sprite import Pixel, Sprite

AUTUMN, SNOW = "1ijjlm", "opqr##"
CROWN_FRAME, CROWN_ANCHOR = (112, 72), (56, 32)
BOUGH_FRAME, BOUGH_ANCHOR = (60, 32), (30, 20)
# Across, down from the level that he stands on, and width: first those behind, then those before.
CROWN_CLUMPS = ((-22, -5, 22), (20, -6, 24), (-3, -9, 28), (-14, 19, 24), (15, 20, 24),
                (-27, 9, 22), (27, 9, 22), (0, 17, 26))
APPLES = ((-26, 13), (-11, 22), (6, 15), (18, 24), (29, 12))


def _dashed(solid: Picture) -> Picture:
    """A dashed line round what is yet to be, pale within and dark without, to show anywhere."""
    pale = outlined(silhouette(solid, "#"), "#")
    rim = clipped(outlined(pale, "i"), face(*solid.size, lambda x, y: "#."[(x + y) % 8 > 5]))
    rim.paste((255, 250, 210, 70), mask=solid.getchannel("A"))
    return rim


def _leaf(image: Picture, root: Pixel, degrees: float, length: float) -> None:
    spine = [(*polar(root, degrees, length * step / 8),
              0.8 + length / 4 * math.sin(math.pi * step / 8.5)) for step in range(9)]
    tube(image, spine, lambda _, brightness: pick("FGGH", brightness))


def _sprout(height: int, lift: float, in_flower: bool) -> Picture:
    image = blank(32, 40)
    top = (16, 34 - height)
    limb(image, [(15, 34), (15, top[1])], "F")
    if height > 14:
        _leaf(image, (16, 27), 170, 7)
        _leaf(image, (16, 24), 10, 7)
    _leaf(image, top, 180 - lift, 9)
    _leaf(image, top, lift, 9)
    for petal in range(5 if in_flower else 0):
        x, y = polar((top[0] - 2, top[1] - 7), 90 + 72 * petal, 3)
        oval(image, (round(x), round(y), 4, 4), "vw#")
        box(image, top[0] - 1, top[1] - 6, 2, 2, "l")
    oval(image, (7, 32, 18, 6), "eef" if lift > 0 else "fgh")
    return outlined(image)


def _can(degrees: float, glint: int) -> Picture:
    image = blank(44, 44)
    stamp(image, shaded(14, 14, lambda x, y: "B" if 4.5 < math.hypot(x, y) < 6.5 else "."), 7, 16)
    tube(image, [(26 + step, 29 - step, 1.6) for step in range(9)],
         lambda _, brightness: pick("BC", brightness))
    polygon(image, [(32, 17), (36, 15), (39, 21), (36, 23)], "l", "k")
    lay(image, face(15, 16, lambda x, y: "l" if y in (0, 14) else "ABBBBCCCCCDDCCB"[x]), 13, 18)
    oval(image, (13, 15, 15, 5), "cdD", "A")
    box(image, 18, 25, 4, 4, "#")
    line(image, [(19, 23), (19, 24), (20, 24)], "#")
    image = outlined(image.rotate(-degrees, Image.Resampling.NEAREST, center=(22, 28)))
    line(image, [(24 - glint, 15), (24 + glint, 15)], "#" if glint else ".")
    line(image, [(24, 15 - glint), (24, 15 + glint)], "#" if glint else ".")
    return image


def _axe() -> Picture:
    image = blank(32, 28)
    tube(image, [(3 + step, 18 - step * 0.5, 1.6) for step in range(22)],
         lambda _, brightness: pick("gh7", brightness))
    polygon(image, [(17, 4), (22, 2), (30, 13), (27, 18), (20, 18)], "q", "k")
    line(image, [(29, 13), (27, 17), (21, 18)], "#")
    line(image, [(18, 5), (20, 15)], "p")
    return outlined(image)


def _bark(along: int, across: int, ramp: str) -> str:
    """For a round trunk 16 across, lit on its far side. It repeats every 32 along."""
    wander = round(1.2 * math.sin(math.tau * along / 32 + across // 5 * 2))
    is_furrow = (across + wander) % 5 == 0 and (along + across * 7) % 32 < 24
    return pick(ramp, 0.2 + 0.75 * math.sin(math.pi * (across + 0.5) / 22) - 0.3 * is_furrow)


def _trunk() -> Picture:
    def shader(x: int, y: int) -> str:
        flare = max(0, y - 38) ** 2 / 16
        across = (x - 16 + 0.5) / (8 + flare) * 8 + 8
        return _bark(y, int(across), "eeffgh") if 0 <= across < 16 and y < 50 else "."
    return outlined(face(32, 52, shader))


def _clump(width: int, height: int, ramp: str, seed: int) -> Picture:
    """A ball of leaves, which break up its edge and its shading."""
    chance, smooth = random.Random(seed), ball(width, height, ramp)
    image = stamp(blank(width + 4, height + 4), smooth, 2, 2)
    for _ in range(width * height // 7):
        x, y = chance.randrange(width), chance.randrange(height)
        colour = smooth.getpixel((x, y))
        if colour != (0, 0, 0, 0):
            x, y = x + chance.randrange(3), y + chance.randrange(4)
            image.paste(colour, (x, y, x + 3, y + 1))
            image.paste(colour, (x + 1, y + 1, x + 2, y + 2))
    return image


def _set_clump(image: Picture, centre: Pixel, size: Pixel, ramp: str, seed: int) -> None:
    clump = _clump(max(size[0], 2), max(size[1], 2), ramp, seed)
    lay(image, clump, centre[0] - clump.width // 2, centre[1] - clump.height // 2, ramp[0])


def _crown(ramp: str, spread: float, fruit: int = 0) -> Picture:
    """Its top is flat and pale, to show where he can stand."""
    image, (x, y) = blank(*CROWN_FRAME), (CROWN_ANCHOR[0], CROWN_ANCHOR[1] - 8)
    for seed, (across, down, width) in enumerate(CROWN_CLUMPS):
        _set_clump(image, (x + round(across * spread), y + round(down * spread)),
                   (round(width * spread), round(width * 0.75 * spread)), ramp[:-1], seed)
    _set_clump(image, (x, y + 2), (round(70 * spread), round(15 * spread)), ramp[1] + ramp[3:], 9)
    for across, down in APPLES[:fruit]:
        oval(image, (x + across - 3, y + down - 3, 6, 6), "FGH", "e")
    return outlined(image)


def _crown_settling(ramp: str, frame: int) -> Picture:
    """It springs open, throws off some leaves, and bears fruit."""
    spread = (1.16, 1.1, 0.95, 0.97, 1.03)[frame] if frame < 5 else 1
    image = _crown(ramp, spread, max(frame - 2, 0) if ramp == AUTUMN else 0)
    for leaf in range(14 if frame < 8 else 0):
        x, y = polar((0, 0), leaf * 360 / 14, 36 + leaf % 3 * 3 + 4.5 * math.sqrt(frame))
        stamp(image, inked(face(3, 2, lambda x, y: ramp[3 + leaf % 3]), ramp[0]),
              round(CROWN_ANCHOR[0] - 2 + x), round(24 + y * 0.5 + frame * frame / 4))
    return image


def _bough(ramp: str, spread: float) -> Picture:
    """It grows to the right."""
    image, (x, y) = blank(*BOUGH_FRAME), (BOUGH_ANCHOR[0] - 21, BOUGH_ANCHOR[1] - 8)
    tube(image, [(x + step * spread, y + 5 + 7 * (1 - step / 34) ** 3, 4 - step / 15)
                 for step in range(35)], lambda _, brightness: pick("efg", brightness))
    for seed, (along, width) in enumerate(((9, 14), (34, 15), (22, 18))):
        _set_clump(image, (x + round(along * spread), y + 1),
                   (round(width * spread), round(9 * spread)), ramp[1:], seed)
    return outlined(image)


def _log() -> Picture:
    def front(x: int, y: int) -> str:
        if y < 2 + (x * 7 % 32 < 12) + 3 * (x % 32 == 20):
            return "r"
        is_end = not 3 <= x < 45
        return "gh7h"[y * 5 // 8 % 4] if is_end else _bark(x, 15 - y, "eeffgg")
    rings = shaded(SHEAR, 16, lambda x, y: "fhgh"[int(math.hypot(2 * x, y) / 2) % 4])
    return slab(face(48, 16, front), face(48, DEPTH, lambda x, y: "f" if y < 2 else "r"), rings)


def _log_outline() -> Picture:
    shape = blank(*_log().size)
    box(shape, SHEAR + 3, DEPTH + 3, 44, 12, "#")
    return _dashed(shape)


def _twig(image: Picture, root: Point, degrees: float, length: float, forks: int) -> None:
    tip = polar(root, degrees, length)
    limb(image, [root, tip], "gff"[forks], forks + 1)
    line(image, [(x, y - 1) for x, y in (root, tip)], "r" if forks else "g")
    for turn in (-27, 24) if forks else ():
        _twig(image, tip, degrees + turn, length * 0.68, forks - 1)


def _bare_crown() -> Picture:
    image = blank(64, 64)
    for degrees, length in ((62, 11), (5, 12), (-55, 12)):
        _twig(image, (28, 32), degrees, length, 2)
    return outlined(image)


def _roots() -> Picture:
    image = blank(40, 44)
    for degrees in (115, 150, 185, 220, 255):
        _twig(image, (20, 22), degrees, 10, 1)
    oval(image, (13, 9, 13, 27), "eefg", "k")
    oval(image, (13, 8, 12, 6), "qr#")
    return outlined(image)


def _foliage(prefix: str, ramp: str) -> list[Sprite]:
    crown, bough = f"thing.{prefix}crown", f"thing.{prefix}bough"
    unfurling = [_bough(ramp, spread) for spread in (0.35, 0.7, 1.1, 1)]
    return [
        Sprite(f"{crown}.idle", [_dashed(_crown(ramp, 0.95))], anchor=CROWN_ANCHOR),
        Sprite(f"{crown}.growing", [_crown(ramp, spread) for spread in (0.3, 0.55, 0.75, 0.9)], 24,
               False, CROWN_ANCHOR),
        Sprite(f"{crown}.grown", [_crown_settling(ramp, frame) for frame in range(9)], 20, False,
               CROWN_ANCHOR),
        Sprite(f"{bough}.idle", [_dashed(mirrored(unfurling[-1]))], anchor=BOUGH_ANCHOR),
        Sprite(f"{bough}.right", [_dashed(unfurling[-1])], anchor=BOUGH_ANCHOR),
        Sprite(f"{bough}.left_grown", [mirrored(frame) for frame in unfurling], 24, False,
               BOUGH_ANCHOR),
        Sprite(f"{bough}.right_grown", unfurling, 24, False, BOUGH_ANCHOR),
    ]


def sprites() -> list[Sprite]:
    perking = [(11, 5), (16, 60), (21, 45), (19, 20), (19, 30)]
    tipping = [_can(degrees, 0) for degrees in (25, 50, 60, 45, 60, 55)]
    drop = inked(recoloured(ball(5, 6, "cdD"), "D", "#"), "b")
    dot(drop, 4, 2, "#")
    trunks = {"idle": _dashed(_trunk()), "grown": _trunk()}
    logs = {"idle": _log_outline(), "fallen": _log()}
    return [
        Sprite("thing.seedling.idle", [_sprout(10, lift, False) for lift in (-25, -32)], 2,
               anchor=(16, 36)),
        Sprite("thing.seedling.watered", [_sprout(*shape, shape[0] == 19) for shape in perking], 16,
               False, (16, 36)),
        Sprite("thing.watering_can.idle", [_can(0, glint) for glint in (0, 0, 0, 0, 0, 2, 4, 2)],
               anchor=(21, 34)),
        Sprite("thing.watering_can.tipped", tipping, 20, False, (21, 36)),
        Sprite("thing.water_drop.idle", [drop]),
        Sprite("thing.axe.idle", [_axe()], anchor=(14, 22)),
        Sprite("thing.log_end.idle", [_roots()], anchor=(20, 24)),
        Sprite("thing.log_end.twigs", [_bare_crown()], anchor=(34, 34)),
        *(Sprite(f"thing.trunk.{pose}", [picture], anchor=(16, 48), size=(16, 48),
                 repeat=(15, 4, 1, 32)) for pose, picture in trunks.items()),
        *_foliage("", AUTUMN),
        *_foliage("snowy_", SNOW),
        *(slab_sprite(f"log.{pose}", [picture], (48, 16), repeat=(8, 8, 32, 1))
          for pose, picture in logs.items()),
    ]
