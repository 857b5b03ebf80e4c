"""What sends and takes signals: plate, key, lock, target and lamp, and icons for unseen things."""

import math

from .grids import grid
from .paint import (Picture, blank, box, centred, glinted, inked, line, outlined, polar, recoloured,
                    silhouette, stamp)
from .pickups import BOB
from .shapes import lay
from .slab import DEPTH, SHEAR, bevelled, face, ghost, laid_flat, slab, slab_sprite
from .sprite import Sprite

UNSEEN = ("trigger", "group", "logic", "timeline", "camera", "phase")


def _lying(top: Picture) -> Picture:
    return laid_flat(top).crop((0, 0, top.width + top.height // 2, top.height))


def _plate(height: int, ramp: str) -> Picture:
    """A tile `height` pixels proud of a brass rim. It is square, since the spring is round."""
    image = blank(32, 18)
    rim = _lying(bevelled(face(24, 10, lambda x, y: "l"), "m", "j"))
    for y, part in ((7, silhouette(rim, "i")), (6, silhouette(rim, "j")), (5, rim)):
        stamp(image, part, 1, y)
    top = _lying(bevelled(face(18, 6, lambda x, y: ramp[1]), ramp[2], ramp[1]))
    tile = blank(top.width, top.height + height)
    for y in range(height, 0, -1):
        stamp(tile, silhouette(top, ramp[0]), 0, y)
    lay(image, stamp(tile, top), 5, 7 - height)
    return outlined(image)


def _key(frame: int) -> Picture:
    """Its halo sets it apart from the coins, which are gold too."""
    key = inked(glinted(grid("signals", "key"), frame / 4 - 1))
    return centred(blank(24, 24), inked(key, "#"), dy=BOB[frame])


def _timber(x: int, y: int) -> str:
    return "f" if x % 5 == 0 else "h" if x % 5 == 4 else "g"


def _lock(height: int, glint: float = -2) -> Picture:
    """Timber and the key's gold, so that it is not taken for a steel door."""
    front = bevelled(face(16, height, _timber), "h", "e")
    side = face(SHEAR, height, lambda x, y: "e" if x % 3 == 2 else "f")
    for y in (3, height - 5):
        for offset, (bright, dark) in enumerate(zip("lje", "jie")):
            box(front, 0, y + offset, 16, 1, bright)
            box(side, 0, y + offset, SHEAR, 1, dark)
    if height > 24:
        escutcheon = stamp(glinted(grid("signals", "escutcheon"), glint),
                           grid("signals", "keyhole"))
        stamp(front, inked(escutcheon), 3, height - 25)
    top = bevelled(face(16, DEPTH, lambda x, y: "hhhhhgjllmhhhhhh"[y]), "7", "g")
    return slab(front, top, side)


def _lock_opening() -> list[Picture]:
    """It sinks into the floor, as the door does."""
    shut = slab(*(face(*size, _timber) for size in ((16, 48), (16, DEPTH), (SHEAR, 48))))
    return [stamp(ghost(shut, "l"), _lock(height), 0, 48 - height) for height in (44, 34, 20, 8, 1)]


def _mask(eye: str, glow: str) -> Picture:
    image = stamp(blank(32, 34), grid("signals", "mask"), 4, 8)
    return outlined(stamp(image, recoloured(grid("signals", eye), "BCD", glow), 9, 15))


def _stunned_mask(frame: int) -> Picture:
    image = _mask("eye_dazed", "jlm")
    for star in range(2):
        angle = math.tau * (frame / 12 + star / 2)
        stamp(image, inked(grid("signals", "star")), 13 + round(9 * math.cos(angle)),
              2 + round(2 * math.sin(angle)))
    return image


def _lamp(frame: int | None) -> Picture:
    """Squat and of stone, unlike the checkpoint's post. `frame` is None while it is dark."""
    lantern = grid("signals", "lantern")
    if frame is None:
        return outlined(stamp(blank(32, 34), recoloured(lantern, "jlm", "nab"), 8, 2))
    image = outlined(stamp(blank(32, 34), lantern, 8, 2))
    stamp(image, grid("course", f"flame_{frame % 3}"), 14, 13)
    for angle in (-25, 5, 175, 205):
        near = 9 + frame % 3
        line(image, [polar((15.5, 14), angle, near), polar((15.5, 14), angle, near + 2)], "m")
    return image


def _icon(name: str) -> Picture:
    badge = bevelled(face(14, 14, lambda x, y: "J"), "L", "I")
    return inked(centred(badge, grid("signals", name)))


def sprites() -> list[Sprite]:
    lock = (1, 8, 2, 8)
    glows = ("BCD", "BCD", "CD#", "D##", "CD#", "BCD")
    return [
        Sprite("thing.plate.idle", [_plate(3, "JLM"), _plate(3, "LMN")], 3, anchor=(16, 12)),
        Sprite("thing.plate.on", [_plate(height, "FGH") for height in (2, 1, 0)], 20, loop=False,
               anchor=(16, 12)),
        Sprite("thing.key.idle", [_key(frame) for frame in range(len(BOB))], anchor=(12, 20)),
        Sprite("thing.key.held", [centred(blank(24, 24), inked(grid("signals", "key")))],
               anchor=(12, 20)),
        slab_sprite("lock.idle", [_lock(48, frame / 4 - 1.2) for frame in range(16)], (16, 48),
                    repeat=lock),
        slab_sprite("lock.open", _lock_opening(), (16, 48), 24, repeat=lock, loop=False),
        Sprite("thing.target.idle", [_mask("eye", glow) for glow in glows], 8, anchor=(16, 32)),
        Sprite("thing.target.stunned", [_stunned_mask(frame) for frame in range(6)], 12,
               anchor=(16, 32)),
        Sprite("thing.lamp.idle", [_lamp(None)], anchor=(16, 33)),
        Sprite("thing.lamp.lit", [_lamp(frame) for frame in range(3)], anchor=(16, 33)),
        *[Sprite(f"thing.{name}.idle", [_icon(name)]) for name in UNSEEN],
    ]
